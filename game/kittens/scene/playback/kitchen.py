"""The furniture that moves: the blender, its lid, and the Counter's board."""

import math

from pygame import FRect

from game.kittens.rules.cards import Zone
from game.kittens.scene.layout import MIDDLES, WORKTOP
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, INK, PINK, PLUM, WHITE, WIDTH, Point, box
from game.stage.motion.easing import Spring, between, clamp, ease_out
from game.stage.scene import Stage

BACKDROP = "kittens/kitchen"

_X = MIDDLES[Zone.BLENDER][0]
_LID_SHUT, _LID_AWAY = 212, 70
_BELOW_CUPBOARDS = FRect(0, 136, WIDTH, WORKTOP)
_LID_WIDTH, _BOARD_WIDTH = 570, 620
_WHIRL = box((_X, 418), 520, 344)
_BLADE_WIDTHS = (300, 200, 90)
_BASE = box((_X, 645), 500, 130)
_JAR_STRIPS = (FRect(0, 270, 180, 316), FRect(470, 270, 150, 316), FRect(0, 228, 620, 42))
"""The glass is clear in the middle, so only its sides and rim are worth drawing."""
_WHIRL_FRAMES = 3
_WHIRL_RISES_TICKS = 14
_TIPPED_DEGREES, _TIP_STEPS = -10, 2
_POP_TICKS = 22
_POP_ANGLES = (10, 25, 40)
_POP_END = _X + 420, -260

_RING_MIDDLE, _RING_RADIUS, _LAMPS = (_X - 2, 448), 282, 30
_GLOW = "#fff1cf"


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
        self._whirled = self._age = 0
        self._popped = _POP_TICKS

    def shut_lid(self) -> None:
        self._lid = Spring(self._lid.value, 520, 34)
        self._lid.target = 1

    def pop_lid(self) -> None:
        """It flies off or, under reduced motion, is lifted."""
        if self._stage.settings.reduced_motion:
            self._lid = Spring(self._lid.value, 130, 20)
            self._lid.target = 0
        else:
            self._lid, self._popped = Spring(), 0

    def update(self, pace: int) -> None:
        self._age += 1
        self._popped += pace
        self._lid.update()
        self.board.update()
        self._whirled = self._whirled + pace if self.whirling else 0

    @property
    def _beat(self) -> int:
        return 0 if self._stage.settings.reduced_motion else self._age // 2

    @property
    def _shake(self) -> float:
        return (0, 1, 0, -1)[self._beat % 4] * (16 if self.whirling else 3 if self.revving else 0)

    def draw_furniture(self, canvas: Canvas) -> None:
        canvas.cached(_paint_base)
        canvas.cached(_paint_rack)
        canvas.cached(_paint_board, clamp(round(self.board.value * _TIP_STEPS) / _TIP_STEPS))

    def draw_lamps(self, canvas: Canvas, time_left: float) -> None:
        """They go out as the time to Pulse runs down, and chase each other through a Blend."""
        lit = (
            range(self._beat // 3 % 3, _LAMPS, 3)
            if self.whirling
            else range(math.ceil(time_left * _LAMPS))
        )
        for lamp in lit:
            canvas.cached(_paint_lamp, GOLD if time_left > 1 / 3 else PINK, at=_lamp_place(lamp))

    def draw_behind(self, canvas: Canvas) -> None:
        spin = self._beat % 3 if self.revving or self.whirling else 0
        canvas.sprite("kittens/blades", (_X + self._shake, 556), _BLADE_WIDTHS[spin], 72)
        if self.whirling:
            frame = f"kittens/whirl-{self._beat // 2 % _WHIRL_FRAMES}"
            risen = _WHIRL.h * ease_out(self._whirled / _WHIRL_RISES_TICKS)
            with canvas.clipped(FRect(0, _WHIRL.bottom - risen, WIDTH, risen)):
                canvas.sprite(frame, (_X + self._shake, _WHIRL.centery), _WHIRL.w)

    def draw_glass(self, canvas: Canvas) -> None:
        x = _X + self._shake
        for strip in _JAR_STRIPS:
            with canvas.clipped(strip):
                canvas.sprite("kittens/jar", (x - 20, 420), 620)
        if self._lid.value > 0.02:
            y = _LID_AWAY + (_LID_SHUT - _LID_AWAY) * min(1.02, self._lid.value)
            with canvas.clipped(_BELOW_CUPBOARDS):
                canvas.sprite("kittens/lid", (x, y - abs(self._shake)), _LID_WIDTH)

    def draw_flying_lid(self, canvas: Canvas) -> None:
        if (along := self._popped / _POP_TICKS) < 1:
            at = between((_X, _LID_SHUT), _POP_END, along, 60)
            canvas.sprite(
                "kittens/lid", at, _LID_WIDTH, angle=_POP_ANGLES[int(along * len(_POP_ANGLES))]
            )


def draw_pool(canvas: Canvas) -> None:
    """The light in which the blender stands while the rest of the kitchen is dark."""
    canvas.cached(_lay_pool)


def _lay_pool(canvas: Canvas) -> None:
    """Its parts are slow to make, so even on the ground it is one picture, which can be warmed."""
    canvas.cached(_paint_pool)


def draw_darkness(canvas: Canvas, amount: float) -> None:
    """Straight after the furniture, so that it costs nothing under whatever moves."""
    canvas.cached(_paint_darkness, amount, at=canvas.visible.topleft)


def _paint_darkness(canvas: Canvas, amount: float) -> None:
    canvas.dim(amount)


def paint_jar(canvas: Canvas) -> None:
    canvas.sprite("kittens/jar", (_X - 20, 420), 620)


def paint_box_front(canvas: Canvas) -> None:
    canvas.sprite("kittens/box-front", (MIDDLES[Zone.BOX][0], 652), 540)


def _paint_base(canvas: Canvas) -> None:
    canvas.sprite("kittens/base", _BASE.center, _BASE.w)


def _paint_rack(canvas: Canvas) -> None:
    canvas.sprite("kittens/rack", (MIDDLES[Zone.COUNTER][0], WORKTOP - 86), 600)


def _paint_board(canvas: Canvas, tipped: float) -> None:
    centre = MIDDLES[Zone.COUNTER][0] + 4, WORKTOP + 10 - 44 * tipped
    canvas.sprite("kittens/board", centre, _BOARD_WIDTH, angle=_TIPPED_DEGREES * tipped)


def _lamp_place(lamp: int) -> Point:
    turn = math.tau * lamp / _LAMPS
    return _RING_MIDDLE[0] - _RING_RADIUS * math.sin(turn), _RING_MIDDLE[
        1
    ] - _RING_RADIUS * math.cos(turn)


def _paint_pool(canvas: Canvas) -> None:
    canvas.dot(_RING_MIDDLE, _RING_RADIUS + 26, INK)
    canvas.dot(_RING_MIDDLE, _RING_RADIUS - 26, _GLOW)
    for lamp in range(_LAMPS):
        canvas.dot(_lamp_place(lamp), 12, PLUM)
    _paint_base(canvas)


def _paint_lamp(canvas: Canvas, colour: str) -> None:
    canvas.dot((0, 0), 23, INK)
    canvas.dot((0, 0), 19, colour)
    canvas.dot((-5, -6), 7, WHITE)


def warm(canvas: Canvas) -> None:
    for width in _BLADE_WIDTHS:
        canvas.sprite("kittens/blades", (0, 0), width, 72)
    for frame in range(_WHIRL_FRAMES):
        canvas.sprite(f"kittens/whirl-{frame}", (0, 0), _WHIRL.w)
    for angle in (0, *_POP_ANGLES):
        canvas.sprite("kittens/lid", (0, 0), _LID_WIDTH, angle=angle)
    for step in range(_TIP_STEPS + 1):
        _paint_board(canvas, step / _TIP_STEPS)
    canvas.cached(_paint_pool)
