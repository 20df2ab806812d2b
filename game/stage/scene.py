"""A screen, and the stage that screens stand on."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol, TypeVar

from pygame.system import get_pref_locales

from game.core import languages
from game.core.text import tr, use_catalogue
from game.input.buttons import Button
from game.input.device import Device
from game.input.devices import Devices, set_single_joy_cons
from game.stage.audio.sound import Sound
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point
from game.stage.page import Page
from game.stage.ui.notices import Notice, Notices
from game.storage.home import Home
from game.storage.settings import Settings

T = TypeVar("T")


class Scene(ABC):
    restful = True
    """Whether the frame rate may drop while nobody touches anything."""

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage

    @abstractmethod
    def update(self) -> None:
        """One tick. Only the top scene is updated."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Paint the whole window. Only the top scene is drawn, and not after every tick."""

    def load(self) -> Iterator[object]:
        """Slow work to finish behind the transition. Each yield lets a frame go by."""
        return iter(())

    def warm(self, canvas: Canvas) -> None:  # noqa: B027
        """Draw whatever will show later and is slow to make, such as large art or a shout.

        It runs unseen behind the transition, perhaps several times, so it must change nothing.
        """

    def page(self, device: Device) -> Page | None:
        """What a device with a screen of its own shows. With None it is a plain pad."""
        return None

    def uncover(self) -> None:  # noqa: B027
        """The scene that was pushed over this one has gone."""

    def interrupt(self) -> None:  # noqa: B027
        """The window lost focus, or the whole process stood still for a while."""

    def drop(self, path: Path) -> None:
        self.stage.tell(tr("To add a deck, drop it on the title screen or in the lobby."))

    def close(self) -> None:  # noqa: B027
        """The scene has left the stage for good."""


class Phones(Protocol):
    """What looks after phones, whichever scene is on stage."""

    def listen(self) -> None:
        """Before each tick: latch what they have sent."""

    def show(self) -> None:
        """After each frame: send each its page, if that has changed."""

    def close(self) -> None: ...


def _system_languages() -> list[str]:
    return [f"{each['language']}_{each['country'] or ''}" for each in get_pref_locales()]


class Stage:
    """The services that scenes share, and the stack of scenes. Changes wait for the tick's end."""

    def __init__(self, canvas: Canvas, devices: Devices, sound: Sound, home: Home) -> None:
        self.canvas, self.devices, self.sound, self.home = canvas, devices, sound, home
        self.seconds = 0.0
        """Time on stage, for idle motion."""
        self.scenes: list[Scene] = []
        self.changes: list[Callable[[], None]] = []
        self.arriving: Scene | None = None
        self.arrives_on_top = False
        self.running = True
        self.notices = Notices(home.notices)
        self.phones: Phones | None = None
        """None until somebody asks for them."""
        self.passing_language = ""
        """From the command line. It wins over the setting until the player changes that."""
        self._last_used: Device | None = None
        self._lasting: dict[type, Any] = {}

    def lasting(self, kind: type[T]) -> T:
        """The one of its kind, which outlives every scene."""
        if kind not in self._lasting:
            self._lasting[kind] = kind()
        found: T = self._lasting[kind]
        return found

    @property
    def settings(self) -> Settings:
        """Change a field and call `apply_settings`."""
        return self.home.settings

    def apply_settings(self, *, save: bool = True) -> None:
        settings = self.settings
        self.sound.set_volumes(settings.music, settings.effects, settings.voice)
        self.devices.rumble_on = settings.rumble
        set_single_joy_cons(settings.single_joy_cons)
        self.canvas.large_text = settings.large_text
        wishes = self.passing_language, settings.language, *_system_languages()
        use_catalogue(languages.load(languages.first_known(wishes) or languages.SOURCE))
        if save:
            self.home.save_settings()

    @property
    def sway(self) -> float:
        """The clock for decorative motion, which stands still under reduced motion."""
        return 0 if self.settings.reduced_motion else self.seconds

    @property
    def pointer(self) -> Point:
        return self.canvas.to_logical(self.devices.mouse.pos)

    @property
    def last_used(self) -> Device:
        """The device whose glyphs a shared menu shows."""
        if self._last_used is not None and self._last_used.connected:
            return self._last_used
        return max(self.devices.all, key=lambda device: device.touched)

    @property
    def chooser(self) -> Device:
        """The device of whoever steers the menus. Someone who only clicks gets the first keys."""
        return self.last_used if self.last_used.touched else self.devices.keyboards[0]

    def note_presses(self) -> None:
        self._last_used = next((d for d in self.devices.all if d.presses), self._last_used)

    def pressed(self, *buttons: Button) -> bool:
        """Whether anyone pressed one of these on this tick."""
        for device in self.devices.all:
            if device.presses and not set(buttons).isdisjoint(device.presses):
                return True
        return False

    @property
    def confirmed(self) -> bool:
        return self.pressed(Button.SOUTH) or self.devices.mouse.clicked

    @property
    def backed_out(self) -> bool:
        return self.pressed(Button.EAST) or self.devices.escape or self.devices.mouse.right_clicked

    @contextmanager
    def hushed(self) -> Iterator[None]:
        """No effects and no announcer for what happens inside."""
        self.sound.muted = True
        try:
            yield
        finally:
            self.sound.muted = False

    def tell(self, notice: Notice) -> None:
        """Show a notice for a few seconds, over whatever is on screen."""
        self.notices.post(notice)

    def go(self, scene: Scene) -> None:
        """Replace every scene with this one, behind a transition."""
        self.arriving, self.arrives_on_top = scene, False

    def go_over(self, scene: Scene) -> None:
        """Push a scene that is slow to get ready, behind a transition."""
        self.arriving, self.arrives_on_top = scene, True

    def push(self, scene: Scene) -> None:
        self.changes.append(lambda: self.scenes.append(scene))

    def pop(self) -> None:
        leaving = self.scenes[-1]

        def leave() -> None:
            if leaving in self.scenes[1:]:
                self.scenes.remove(leaving)
                leaving.close()
                self.scenes[-1].uncover()

        self.changes.append(leave)

    def back_out(self) -> None:
        """Pop the scene at the player's wish."""
        self.sound.play("back")
        self.pop()

    def quit(self) -> None:
        self.running = False
