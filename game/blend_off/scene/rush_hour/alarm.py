"""The news of the shift, lettered between the orders and the trays. Customers duck under it."""

from game.blend_off.scene.tables.decor import COUNTER
from game.blend_off.scene.tables.effects import BlendEffects
from game.core.match import ticks
from game.core.text import tr
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import ALERT, GOLD, WHITE, WIDTH, box
from game.stage.motion.easing import clamp, ease_out

_WALK_OUT, _FASTER = tr("Walk-out!"), tr("Faster!")
_LEVEL, _WORD = COUNTER - 122, (640, 170)
_LASTS = {_WALK_OUT: ticks(0.85), _FASTER: ticks(1.2)}
_ENTRY, _EXIT = ticks(0.2), ticks(0.12)
_DROP = (40, 40, -12, -12, -12, 4, 4)
_RUN = 460
"""How far "Faster!" comes from the door's side, and goes on."""


class Alarm:
    def __init__(self, fx: BlendEffects) -> None:
        self._fx = fx
        self._words, self._x, self._age = _FASTER, WIDTH / 2, _LASTS[_FASTER]

    @property
    def _showing(self) -> bool:
        return self._age < _LASTS[self._words]

    def walk_out(self, x: float) -> None:
        self._words, self._x, self._age = _WALK_OUT, x, 0
        self._fx.say("walk-out")

    def faster(self) -> None:
        """A walk-out is the greater news, and keeps its place."""
        if not self._showing:
            self._words, self._x, self._age = _FASTER, WIDTH / 2, 0
            self._fx.say("rush")

    def is_over(self, x: float) -> bool:
        reach = WIDTH if self._words is _FASTER else _WORD[0] / 2 + 40
        return self._showing and abs(x - self._x) < reach

    def update(self) -> None:
        self._age += 1

    def warm(self, canvas: Canvas) -> None:
        canvas.cached(_paint_walk_out)
        canvas.cached(_paint_faster)

    def draw(self, canvas: Canvas) -> None:
        age, moves = self._age, not self._fx.calm
        if not self._showing:
            return
        if self._words is _WALK_OUT:
            drop = _DROP[age] if moves and age < len(_DROP) else 0
            canvas.cached(_paint_walk_out, at=(self._x, _LEVEL + drop))
        else:
            off = 1 - ease_out(age / _ENTRY) - clamp((age - _LASTS[_FASTER]) / _EXIT + 1) ** 2
            canvas.cached(_paint_faster, at=(self._x + round(_RUN * off) * moves, _LEVEL))


def _paint_walk_out(canvas: Canvas) -> None:
    canvas.logo_text(_WALK_OUT, box((0, 0), *_WORD), 136, WHITE)


def _paint_faster(canvas: Canvas) -> None:
    for side in (-1, 1):
        canvas.sprite("blend-off/flame", (side * 345, 0), 104, tint=ALERT, angle=side * 20)
    canvas.logo_text(_FASTER, box((0, 0), *_WORD), 164, GOLD)
