"""The furniture that moves: the blender, its lid, and the Counter's board."""

import math
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from game.kittens.rules.cards import Zone
from game.kittens.scene.art.kitten_parts import FUR, oval
from game.kittens.scene.layout import BOARD_LIFT, BOARD_TILT, MIDDLES, WORKTOP
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, PINK, PLUM, WHITE, box
from game.stage.motion.easing import Spring, between, clamp
from game.stage.scene import Stage

BACKDROP = "kittens/kitchen"

_X = MIDDLES[Zone.BLENDER][0]
_LID_SHUT, _LID_AWAY = 306, -60
_LID_WIDTH, _BOARD_WIDTH = 570, 620
_BLADE_WIDTHS = (300, 200, 90)
_JAR, _JAR_BACK = box((_X - 20, 547), 620, 476), box((_X, 550), 520, 420)
_BASE = box((_X, 805), 500, 130)
_JAR_STRIPS = (0, 368, 160, 378), (490, 368, 130, 378), (0, 320, 620, 48)
"""The glass is clear in the middle, so only its sides and rim are worth drawing."""
_TICKS_A_BEAT = 3
"""All of the blender moves on the same tick, so that it is repainted once for each drawing."""
_TIP_STEPS = 2
_STILL_WHIRL = box((_X, 542), 520, 408)
_STILL_SWOOSHES = (-12, 470, 420), (14, 580, 380), (-8, 680, 330)
_POP_TICKS = 22
_POP_ANGLE = 15
_POP_END = _X + 420, -260

_LAMP_WIDTH = 50
_LAMP_CORNERS = (98, 722), (52, 330), (608, 330), (562, 722)
_LAMPS = [
    between(start, end, step / steps)
    for (start, end), steps in zip(pairwise(_LAMP_CORNERS), (7, 9, 7), strict=True)
    for step in range(steps)
] + [_LAMP_CORNERS[-1]]
"""Up one side of the jar, along its lid and down the other."""


class Kitchen:
    def __init__(self, stage: Stage, *, revving: bool) -> None:
        self._stage = stage
        self._lid = Spring(revving)
        """1 is shut."""
        self.board = Spring()
        """1 is tipped."""
        self.revving = revving
        self.whirling = False
        self.dark = revving
        """Whether the lights are down on all but the blender."""
        self.beats_whirled = self._age = 0
        self._popped = _POP_TICKS

    def shut_lid(self) -> None:
        self._lid = Spring(1 if self._stage.settings.reduced_motion else self._lid.value, 520, 34)
        self._lid.target = 1

    def pop_lid(self) -> None:
        """It flies off or, under reduced motion, is simply gone."""
        self._lid = Spring()
        if not self._stage.settings.reduced_motion:
            self._popped = 0

    def update(self, pace: int) -> None:
        self._age += 1
        self._popped += pace
        self._lid.update()
        self.board.update()
        self.beats_whirled = self.beats_whirled + self.on_beat if self.looming else 0

    @property
    def looming(self) -> bool:
        """Whether it is seen in close-up. Under reduced motion it works where it stands."""
        return self.whirling and not self._stage.settings.reduced_motion

    @property
    def on_beat(self) -> bool:
        return self._age % _TICKS_A_BEAT == 0

    @property
    def beat(self) -> int:
        return 0 if self._stage.settings.reduced_motion else self._age // _TICKS_A_BEAT

    @property
    def tipped(self) -> float:
        return clamp(round(self.board.value * _TIP_STEPS) / _TIP_STEPS)

    def draw_lamps(self, canvas: Canvas, time_left: float) -> None:
        """They go out as the time to Pulse runs down."""
        if self.revving:
            lit, colour = math.ceil(time_left * len(_LAMPS)), GOLD if time_left > 1 / 3 else PINK
            for index, place in enumerate(_LAMPS):
                canvas.sprite(
                    _Lamp(index < lit), place, _LAMP_WIDTH, tint=colour if index < lit else PLUM
                )

    def draw_blades(self, canvas: Canvas) -> None:
        if self.whirling:
            _draw_still_whirl(canvas)
            return
        canvas.sprite("kittens/blades", (_X, 716), _BLADE_WIDTHS[self.beat % 3 * self.revving], 72)

    def draw_glass(self, canvas: Canvas) -> None:
        if self.whirling:
            _draw_still_swooshes(canvas)
        for strip in _JAR_STRIPS:
            canvas.cached(_paint_glass, strip)
        if self._lid.value > 0.02:
            y = _LID_AWAY + (_LID_SHUT - _LID_AWAY) * min(1.02, self._lid.value)
            canvas.sprite("kittens/lid", (_X, y), _LID_WIDTH)

    def draw_flying_lid(self, canvas: Canvas) -> None:
        if (along := self._popped / _POP_TICKS) < 1:
            at = between((_X, _LID_SHUT), _POP_END, along, 60)
            canvas.sprite("kittens/lid", at, _LID_WIDTH, angle=_POP_ANGLE)


def _draw_still_whirl(canvas: Canvas) -> None:
    canvas.sprite("kittens/whirl-0", _STILL_WHIRL.center, *_STILL_WHIRL.size)


def _draw_still_swooshes(canvas: Canvas) -> None:
    for right, y, width in _STILL_SWOOSHES:
        canvas.sprite("kittens/swoosh", (_X + right, y), width)


def paint_jar(canvas: Canvas) -> None:
    canvas.sprite("kittens/jar", _JAR.center, *_JAR.size)


def _paint_glass(canvas: Canvas, strip: tuple[int, int, int, int]) -> None:
    with canvas.clipped(FRect(strip)):
        paint_jar(canvas)


def paint_box_front(canvas: Canvas) -> None:
    canvas.sprite("kittens/box-front", (MIDDLES[Zone.BOX][0], 804), 540)


def paint_blender(canvas: Canvas) -> None:
    """All of it that is behind the kittens."""
    canvas.sprite("kittens/jar-back", _JAR_BACK.center, _JAR_BACK.w)
    canvas.sprite("kittens/base", _BASE.center, _BASE.w)


def paint_board(canvas: Canvas, tipped: float) -> None:
    centre = MIDDLES[Zone.COUNTER][0], WORKTOP - 10 - BOARD_LIFT * tipped
    canvas.sprite("kittens/board", centre, _BOARD_WIDTH, angle=-BOARD_TILT * tipped)


class _Lamp(NamedTuple):
    lit: bool

    def svg(self) -> str:
        size = 20 if self.lit else 10
        glint = oval(19, 18, 6, 6, WHITE) * self.lit
        return f'<svg viewBox="0 0 50 50">{oval(25, 25, size, size, FUR, 5)}{glint}</svg>'


def warm(canvas: Canvas, *, calm: bool) -> None:
    if calm:
        _draw_still_whirl(canvas)
        _draw_still_swooshes(canvas)
    for lit, tint in ((True, GOLD), (True, PINK), (False, PLUM)):
        canvas.sprite(_Lamp(lit), (0, 0), _LAMP_WIDTH, tint=tint)
    for paint in (paint_jar, paint_blender, paint_box_front):
        paint(canvas)
    for width in _BLADE_WIDTHS:
        canvas.sprite("kittens/blades", (0, 0), width, 72)
    for angle in (0, _POP_ANGLE):
        canvas.sprite("kittens/lid", (0, 0), _LID_WIDTH, angle=angle)
    for step in range(_TIP_STEPS + 1):
        paint_board(canvas, step / _TIP_STEPS)
