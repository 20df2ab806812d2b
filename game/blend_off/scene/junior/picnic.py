"""The soft toys at the picnic, who drink what is served."""

import math

from pygame import FRect

from game.blend_off.scene.tables.effects import BlendEffects
from game.blend_off.scene.tables.part import TablePart
from game.core.match import ticks
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import WIDTH, Point

_SIP = ticks(1.6)


class Guest(TablePart):
    def __init__(self, toy: str, area: FRect, glass: float, fx: BlendEffects) -> None:
        self._waiting, self._glad = f"blend-off/{toy}-waiting", f"blend-off/{toy}-glad"
        self._area, self._glass, self._fx = area, glass, fx
        self._inwards = 1 if area.centerx < WIDTH / 2 else -1
        self.glass: Point = area.centerx + 84 * self._inwards, area.centery + 30
        self.drink: str | None = None
        self._age = 0

    def take(self, drink: str) -> None:
        self.drink, self._age = drink, 0

    def update(self) -> None:
        self._age += 1
        if self._age >= _SIP:
            self.drink = None

    def warm(self, canvas: Canvas) -> None:
        canvas.sprite(self._glad, (0, 0), self._area.w, flip=self._inwards < 0)

    def draw_furniture(self, canvas: Canvas) -> None:
        canvas.cached(_paint_toy, "" if self.drink else self._waiting, self._area)

    def draw(self, canvas: Canvas) -> None:
        if self.drink:
            area, way, calm = self._area, self._inwards, self._fx.calm
            hop = 0 if calm else round(22 * abs(math.sin(self._age * 3 * math.pi / _SIP)))
            canvas.sprite(self._glad, (area.centerx, area.centery - hop), area.w, flip=way < 0)
            tilt = 0 if calm else -10 * way * min(2, self._age // 6)
            at = self.glass[0], self.glass[1] - hop
            canvas.sprite("bar/glass", at, self._glass, tint=self.drink, angle=tilt)


def _paint_toy(canvas: Canvas, toy: str, area: FRect) -> None:
    canvas.sprite("fx/shadow", (area.centerx, area.bottom - 8), area.w * 1.2, 50)
    if toy:
        canvas.sprite(toy, area.center, area.w, flip=area.centerx > WIDTH / 2)
