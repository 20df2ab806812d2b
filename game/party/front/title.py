"""The first screen."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.core.match import ticks
from game.core.text import tr
from game.input.buttons import Button
from game.party.widgets.cast import draw_cast
from game.stage.draw.canvas import Canvas
from game.stage.motion.easing import TICK, ease_out, wave
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import GAP, Item, Menu, draw_footer
from game.stage.ui.prompts import Prompt

_BACKDROP = "backdrops/title"
_MENU = FRect(1200, 110, 520, 830)
_ROW, _LEAST_ROW = 74, 60
_LOGO = 600, 350
_COUNTER = 946
_PROMPTS: list[Prompt] = [((Button.UP, Button.DOWN), tr("Move")), (Button.SOUTH, tr("Choose"))]
_LOOK_FOR_SAVES_EVERY = 60
"""Ticks. Another copy of the game may have quit and left one."""
_IDLE_TICKS = ticks(25)


class Ways(NamedTuple):
    """Where the title screen leads."""

    items: Callable[[], list[Item]]
    when_idle: Callable[[], None]
    on_drop: Callable[[Path], None]
    mascot: str


class TitleScene(Scene):
    """`ways` is not asked until the first frame has been shown, since it loads every game."""

    def __init__(self, stage: Stage, ways: Callable[[], Ways]) -> None:
        super().__init__(stage)
        self._ways = cache(ways)
        self.menu: Menu | None = None
        self._age = self._idle = 0

    def update(self) -> None:
        self._age += 1
        if self._age == 1:
            return
        stage = self.stage
        stage.sound.music("menu")
        freed = self._age % _LOOK_FOR_SAVES_EVERY == 2 and stage.home.autosave.look_again()
        if self.menu is None or freed:
            stage.home.history.prepare()
            items = self._ways().items()
            row = min(_ROW, (_MENU.h + GAP) // len(items) - GAP)
            self.menu = Menu(stage, items, _MENU, row=max(_LEAST_ROW, row), size=40)
        self._idle = 0 if stage.devices.active else self._idle + 1
        if self._idle > _IDLE_TICKS:
            self._ways().when_idle()
        elif stage.devices.escape:
            self.menu.select(len(self.menu.items) - 1)
        else:
            self.menu.update()

    def drop(self, path: Path) -> None:
        self._ways().on_drop(path)

    def warm(self, canvas: Canvas) -> None:
        if self.stage.seconds:  # at launch, the first frame comes before all else
            _draw_logo_and_cast(canvas, self._ways().mascot, 0, 0)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(_BACKDROP)
        if self.menu is not None:
            alpha = ease_out(self._age * TICK / 0.5)
            _draw_logo_and_cast(canvas, self._ways().mascot, self.stage.sway, alpha)
            self.menu.draw(canvas)
            draw_footer(canvas, self.stage, _PROMPTS, self.menu.current.about)


def _draw_logo_and_cast(canvas: Canvas, mascot: str, sway: float, alpha: float) -> None:
    canvas.sprite("logo", (_LOGO[0], _LOGO[1] + 8 * wave(sway, 4)), 1000, alpha=alpha)
    draw_cast(canvas, (560, 880), _COUNTER, sway, alpha)
    hop = 14 * abs(wave(sway, 2.2))
    canvas.sprite(mascot, (1080, _COUNTER - 30 - hop), 170, alpha=alpha)
