"""The first screen."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from game.core.match import ticks
from game.core.text import tr
from game.input.buttons import Button
from game.party.front import acting
from game.party.front.shelf import LEDGE, Shelf
from game.party.widgets.counter import paint_counter
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, GOLD, INK, WIDTH, box
from game.stage.draw.pictures import extent
from game.stage.motion.easing import TICK, ease_out, wave
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import Item
from game.stage.ui.prompts import Prompt, draw_prompts, prompts_width

_BACKDROP = "backdrops/title"
_LOGO, _LOGO_WIDTH = (WIDTH / 2, 200), 600
_LOGO_TICKS = 10
"""Each of its pieces is made on an odd tick before this, between the posters."""
_BLURB_Y = 956
_PROMPTS: list[Prompt] = [((Button.LEFT, Button.RIGHT), tr("Move")), (Button.SOUTH, tr("Choose"))]
_LOOK_FOR_SAVES_EVERY = 60
"""Ticks. Another copy of the game may have quit and left one."""
_PREPARE_AT = ticks(0.6)
"""Once the logo and the posters have landed, which it would otherwise slow."""
_IDLE_TICKS = ticks(25)


class Ways(NamedTuple):
    """Where the title screen leads."""

    items: Callable[[], list[Item]]
    """Posters, signs and plain items for the small row. The first is chosen at the start."""
    when_idle: Callable[[], None]
    on_drop: Callable[[Path], None]
    prepare: Callable[[], None]
    """Starts the slow work that the other screens need."""


class TitleScene(Scene):
    """`ways` loads every game, so it is asked while a thread paints the backdrop."""

    def __init__(self, stage: Stage, ways: Callable[[], Ways]) -> None:
        super().__init__(stage)
        self._ways = cache(ways)
        self._age = self._idle = 0

    @cached_property
    def menu(self) -> Shelf:
        return Shelf(self.stage, self._ways().items(), dealt=False)

    def load(self) -> Iterator[object]:
        self.stage.canvas.order_backdrop(_BACKDROP)
        yield self.menu

    def update(self) -> None:
        self._age += 1
        stage = self.stage
        stage.sound.music("menu")
        if self._age % _LOOK_FOR_SAVES_EVERY == 0 and stage.home.autosave.look_again():
            self.menu = Shelf(stage, self._ways().items(), dealt=True)
        if self._age == _PREPARE_AT:
            self._ways().prepare()
        elif self._age == 2 * _PREPARE_AT:
            stage.home.history.prepare()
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
            self._draw_logo(canvas, 1)
            Shelf(self.stage, self._ways().items(), dealt=True).warm(canvas)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(_BACKDROP)
        canvas.cached(paint_counter, LEDGE - 16)
        if self._age >= _LOGO_TICKS:
            self._draw_logo(canvas, ease_out((self._age - _LOGO_TICKS) * TICK / 0.4))
        elif self._age % 2 and self._age > 1:
            acting.warm_piece(canvas, "logo", self._age // 2 - 1, _LOGO_WIDTH)
        self.menu.draw(canvas)
        if self._age > _LOGO_TICKS:
            self._draw_blurb(canvas)

    def _draw_blurb(self, canvas: Canvas) -> None:
        device = self.stage.last_used
        room = prompts_width(device, _PROMPTS) + 60
        words = box((WIDTH / 2, _BLURB_Y), WIDTH - 2 * room, 72)
        canvas.text(self.menu.current.about, words, BODY + 4, GOLD, outline=INK)
        if self._age > _LOGO_TICKS + 2:
            draw_prompts(canvas, device, _PROMPTS, (WIDTH - room / 2 - 14, _BLURB_Y))

    def _draw_logo(self, canvas: Canvas, arrived: float) -> None:
        sway = self.stage.sway
        arrived = arrived if sway else 1
        y = _LOGO[1] + 6 * wave(sway, 4) - 460 * (1 - arrived)
        canvas.cached(_paint_logo, at=(_LOGO[0], y))


def _paint_logo(canvas: Canvas) -> None:
    across, down = extent("logo")
    canvas.sprite(acting.ground("logo"), (0, 0), _LOGO_WIDTH)
    acting.draw_figures(canvas, "logo", (0, _LOGO_WIDTH * down / across / 2), _LOGO_WIDTH, 0, 1)
