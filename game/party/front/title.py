"""The first screen."""

from pathlib import Path

from pygame import FRect

from game.core.match import ticks
from game.input.buttons import Button
from game.party.widgets.cast import draw_cast
from game.stage.draw.canvas import Canvas
from game.stage.motion.easing import TICK, ease_out, wave
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import Menu, draw_footer
from game.stage.ui.prompts import Prompt

_BACKDROP = "backdrops/title"
_MENU = FRect(1200, 110, 520, 830)
_LOGO = 600, 350
_COUNTER = 946
_PROMPTS: list[Prompt] = [((Button.UP, Button.DOWN), "Move"), (Button.SOUTH, "Choose")]
_LOOK_FOR_SAVES_EVERY = 60
"""Ticks. Another copy of the game may have quit and left one."""
_IDLE_TICKS = ticks(25)


class TitleScene(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.menu: Menu | None = None
        self._age = self._idle = 0

    def update(self) -> None:
        self._age += 1
        if self._age == 1:
            return
        # Imported late: the first frame is shown before the games and other screens are loaded.
        from game.party import navigation

        stage = self.stage
        stage.sound.music("menu")
        freed = self._age % _LOOK_FOR_SAVES_EVERY == 2 and stage.home.autosave.look_again()
        if self.menu is None or freed:
            stage.home.history.prepare()
            self.menu = Menu(stage, navigation.title_items(stage), _MENU, row=74, size=40)
        self._idle = 0 if stage.devices.active else self._idle + 1
        if self._idle > _IDLE_TICKS:
            navigation.show_demo(stage)
        elif stage.devices.escape:
            self.menu.select(len(self.menu.items) - 1)
        else:
            self.menu.update()

    def drop(self, path: Path) -> None:
        from game.party.lobby.decks import add_deck

        add_deck(self.stage, path)

    def warm(self, canvas: Canvas) -> None:
        if self.stage.seconds:  # at launch, the first frame comes before all else
            _draw_billing(canvas, 0, 0)

    def draw(self, canvas: Canvas) -> None:
        if self.menu is None:
            canvas.backdrop(_BACKDROP)
            return
        with canvas.steady(_BACKDROP):
            _draw_billing(canvas, self.stage.sway, ease_out(self._age * TICK / 0.5))
            self.menu.draw(canvas)
            draw_footer(canvas, self.stage, _PROMPTS, self.menu.current.about)


def _draw_billing(canvas: Canvas, sway: float, alpha: float) -> None:
    """The logo and the cast."""
    canvas.sprite("logo", (_LOGO[0], _LOGO[1] + 8 * wave(sway, 4)), 1000, alpha=alpha)
    draw_cast(canvas, (560, 880), _COUNTER, sway, alpha)
    hop = 14 * abs(wave(sway, 2.2))
    canvas.sprite("cast/kitten", (1080, _COUNTER - 30 - hop), 170, alpha=alpha)
