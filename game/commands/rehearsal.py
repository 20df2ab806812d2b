"""The real game with a virtual pad in its hands, stepped as fast as it will go."""

import itertools
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import pygame

from game.app import App
from game.core.match import ticks
from game.input.virtual_pad import XBOX, VirtualPad
from game.party.front.shelf import Shelf
from game.party.navigation import title_scene
from game.stage.scene import Scene
from game.stage.ui.curtain import Curtain
from game.stage.ui.menu import Menu
from game.storage.home import Home

_DRAW_EVERY = 30
_PATIENCE = ticks(120)
_TAP_EVERY = ticks(0.3)
_QUIET = 1
_MEDDLING = (
    pygame.KEYDOWN,
    pygame.MOUSEMOTION,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEWHEEL,
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWMINIMIZED,
)
"""Someone using the computer meanwhile must not steer or pause the game."""
_FEWEST_COLOURS = 50
_SAMPLES_A_SIDE = 100

S = TypeVar("S", bound=Scene)


class Failed(Exception):
    """The game did something other than it should, without raising an error itself."""


class Stopped(Exception):
    """The window was closed, or the frames that were asked for have been played."""


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise Failed(otherwise)


class Rehearsal:
    def __init__(
        self, folder: Path, size: tuple[int, int], frames: int | None, language: str
    ) -> None:
        home = Home(folder)
        home.settings.music = home.settings.effects = home.settings.voice = _QUIET
        self.app = App(home, size, language)
        self.stage = self.app.stage
        self._frames_left = frames
        self.heard = False
        """Whether an effect has played since this was last cleared."""
        self._frames = itertools.count(1)
        pygame.event.set_blocked(_MEDDLING)
        self._pad = VirtualPad("Self-test", XBOX)
        self._pad.plug()

    def step(self, frames: int = 1) -> None:
        for _ in range(frames):
            if self._frames_left == 0 or not self.stage.running:
                raise Stopped
            if self._frames_left is not None:
                self._frames_left -= 1
            self.app.frame(draw=next(self._frames) % _DRAW_EVERY == 0 or self._frames_left == 0)
            self.heard |= bool(pygame.mixer.get_init() and pygame.mixer.get_busy())
            # The game tells the player of a fault that it survives, such as a failed save.
            told = self.app.notices.text
            expect(not told, f"the game says: {told}")

    def until(self, happened: Callable[[], object], what: str, tapping: str = "") -> None:
        for frame in range(_PATIENCE):
            if happened():
                return
            if tapping and frame % _TAP_EVERY == 0:
                self._pad.tap(tapping)
            self.step()
        raise Failed(f"waited in vain for {what}, on {type(self.app.scene).__name__}")

    def reach(self, kind: type[S]) -> S:
        """Wait until a scene of this class is in full view, and look at it."""
        app = self.app
        self.until(lambda: isinstance(app.scene, kind) and app.curtain.open, kind.__name__)
        assert isinstance(app.scene, kind)
        self.look()
        return app.scene

    def look(self) -> None:
        self.stage.canvas.surface.fill(0)
        self.stage.canvas.repaint_all()
        self.app.draw()
        self.app.display.present()
        picture = self.app.display.picture
        across, down = (range(0, side, max(1, side // _SAMPLES_A_SIDE)) for side in picture.size)
        colours = {picture.get_at_mapped(point) for point in itertools.product(across, down)}
        expect(len(colours) >= _FEWEST_COLOURS, f"{type(self.app.scene).__name__} is blank")

    def tap(self, button: str) -> None:
        self._pad.tap(button)
        self.step(2)

    def title_menu(self) -> Shelf:
        title = title_scene(self.stage)
        self.app.open(title)
        self.step()  # The pad is noticed on a frame, and a tap before that would be lost.
        return title.menu

    def choose(self, menu: Menu | Shelf, key: str) -> None:
        keys = [item.key for item in menu.items]
        expect(key in keys, f"the menu has no {key}")
        self.press(menu, keys.index(key))

    def press(self, menu: Menu | Shelf, index: int) -> None:
        for _ in menu.items:
            if menu.index == index:
                self.tap("a")
                return
            self.tap("dpright" if isinstance(menu, Shelf) else "dpdown")
        raise Failed(f"the pad cannot reach {menu.items[index].label} in the menu")

    def recover(self) -> None:
        """Drop whatever a failed check left under way, or it would fail the next one too."""
        self.stage.notices.clear()
        self.app.curtain, self.stage.arriving = Curtain(), None

    def close(self) -> None:
        self._pad.unplug()
        pygame.event.set_allowed(_MEDDLING)  # A block outlives pygame.quit().
        self.app.close()
