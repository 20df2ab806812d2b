"""The picnic: its food, and the soft toys who drink what is served."""

import math

from pygame import FRect

from game.blend_off.scene.junior.layout import TRAY
from game.blend_off.scene.moments.serving import Recipient
from game.blend_off.scene.station.pour import draw_drained
from game.blend_off.scene.tables.effects import BlendEffects
from game.blend_off.scene.tables.part import TablePart
from game.core.match import ticks
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import WIDTH, Point
from game.stage.motion.easing import between

_WALK, _SIP = ticks(0.7), ticks(1)
_BOUNCES, _BOUNCE = 3, 30
_FORWARD, _LOB = 44, 180
"""How far it comes from its tree, and how high a glass goes to clear those who sit between."""
_CLOSE, _SIZES = 176, 4
"""Its width when it has come, and the steps in which it grows to that."""


class Guest(TablePart):
    """It bounces forward at the blanket's edge, catches a glass, drinks, and bounces home."""

    def __init__(self, toy: str, area: FRect, glass: float, fx: BlendEffects) -> None:
        self._waiting, self._glad = f"blend-off/{toy}-waiting", f"blend-off/{toy}-glad"
        self._area, self._glass, self._fx = area, round(glass * 0.75), fx
        self._inwards = 1 if area.centerx < WIDTH / 2 else -1
        self._goal = area.centerx, area.bottom + _FORWARD
        self._walked = self._sipped = self._expected = 0
        self.drink: str | None = None

    @property
    def is_home(self) -> bool:
        return not self._walked

    def invite(self) -> Recipient:
        self._expected += 1
        return Recipient(self._hand(self._goal), self._take, size=self._glass, arc=_LOB)

    def _hand(self, feet: Point) -> Point:
        return feet[0] + 52 * self._inwards, feet[1] - 70

    def _take(self, drink: str) -> None:
        self.drink, self._sipped = drink, 0
        self._expected -= 1

    def update(self) -> None:
        if self.drink:
            self._sipped += 1
            self.drink = self.drink if self._sipped < _SIP else None
        elif self._expected or self._walked:
            step = (1 if self._expected else -1) * (_WALK if self._fx.calm else 1)
            self._walked = max(0, min(_WALK, self._walked + step))

    def warm(self, canvas: Canvas) -> None:
        for toy in (self._waiting, self._glad):
            canvas.sprite(toy, (0, 0), _CLOSE, flip=self._inwards < 0)

    def draw_furniture(self, canvas: Canvas) -> None:
        if self.is_home:
            canvas.cached(_paint_toy, self._waiting, self._area)

    def draw(self, canvas: Canvas) -> None:
        if self.is_home:
            return
        area, way, calm = self._area, self._inwards, self._fx.calm
        share = self._walked / _WALK
        x, y = between(area.midbottom, self._goal, share)
        canvas.sprite("fx/shadow", (x, y - 8), _CLOSE, 50)
        beat = self._sipped / _SIP if self.drink else share
        y -= 0 if calm else round(_BOUNCE * abs(math.sin(_BOUNCES * math.pi * beat)))
        toy = self._waiting if self._expected else self._glad
        width = area.w + (_CLOSE - area.w) * round(_SIZES * share) / _SIZES
        at = x, y - width * area.h / area.w / 2
        canvas.sprite(toy, at, _CLOSE, flip=way < 0, zoom=width / _CLOSE)
        if self.drink:
            left = 1 - min(4, int(beat * 6)) / 4
            draw_drained(canvas, self._hand((x, y)), self._glass, self.drink, left, flip=way > 0)


def paint_stage(canvas: Canvas, feet: Point, colour: str) -> None:
    """The mat and the tray, in the colour of whoever is playing."""
    canvas.sprite("blend-off/picnic-mat", feet, 880, tint=colour)
    canvas.sprite("blend-off/picnic-tray", (TRAY.centerx, TRAY.centery + 9), 1080, tint=colour)


def paint_food(canvas: Canvas, places: tuple[Point, ...]) -> None:
    for food, (x, y) in zip(("blend-off/hamper", "blend-off/cakes"), places, strict=False):
        canvas.sprite(food, (x, y - 60), 210)


def _paint_toy(canvas: Canvas, toy: str, area: FRect) -> None:
    canvas.sprite("fx/shadow", (area.centerx, area.bottom - 8), area.w * 1.2, 50)
    canvas.sprite(toy, area.center, area.w, flip=area.centerx > WIDTH / 2)
