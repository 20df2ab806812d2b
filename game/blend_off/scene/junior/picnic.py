"""The picnic round Junior's dice: a guest who drinks what is served, and the things on the rug."""

import math
from dataclasses import dataclass

from pygame import FRect

from game.blend_off.scene.junior.layout import GUEST
from game.blend_off.scene.orders.fruit_art import row_places
from game.core.match import ticks
from game.stage.cast.customers import customer
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import INK, Point, light

_SIP = ticks(1.1)
_GLASS = 130
_GRANNY = customer(1, "happy")


class Guest:
    glass: Point = GUEST.centerx + 70, GUEST.bottom - 80

    def __init__(self) -> None:
        self.drink: str | None = None
        self._age = 0

    def take(self, drink: str) -> None:
        self.drink, self._age = drink, 0

    def update(self) -> None:
        self._age += 1
        if self._age >= _SIP:
            self.drink = None

    def draw(self, canvas: Canvas, *, calm: bool) -> None:
        sipping = self.drink and not calm
        hop = round(14 * abs(math.sin(self._age * math.tau / _SIP))) if sipping else 0
        canvas.sprite(_GRANNY, (GUEST.centerx, GUEST.centery - hop), GUEST.w)
        canvas.sprite("blend-off/hamper", (GUEST.centerx, GUEST.bottom + 22), 250)
        if self.drink:
            tilt = -15 * min(2, self._age // 6) if sipping else 0
            at = self.glass[0], self.glass[1] - hop
            canvas.sprite("bar/glass", at, _GLASS, tint=self.drink, angle=tilt)


@dataclass(frozen=True)
class Doily:
    def svg(self) -> str:
        scallops = "".join(
            f'<ellipse cx="{130 + 106 * math.cos(turn):.1f}" cy="{50 + 34 * math.sin(turn):.1f}" '
            'rx="21" ry="13"/>'
            for turn in (math.tau * step / 18 for step in range(18))
        )
        return (
            f'<svg viewBox="0 0 260 100"><g fill="#ff88ff" stroke="{INK}" stroke-width="4">'
            f'{scallops}</g><ellipse cx="130" cy="50" rx="110" ry="36" fill="#ff00ff"/></svg>'
        )


def paint_doilies(canvas: Canvas, spots: tuple[Point, ...], colour: str) -> None:
    for x, y in spots:
        canvas.sprite(Doily(), (x, y - 8), 240, tint=colour)


def paint_drinks(canvas: Canvas, colours: tuple[str, ...], mat: FRect, tint: str) -> None:
    """What the seat on the rug has served stands on the mat that it has left."""
    canvas.sprite(Doily(), (mat.centerx, mat.y + 128), min(420, mat.w - 60), 90, tint=light(tint))
    shelf = FRect(mat.x + 24, mat.y + 10, mat.w - 48, 130)
    for colour, (x, y) in zip(colours, row_places(shelf, len(colours), 80), strict=True):
        canvas.sprite("fx/shadow", (x, y + 56), 70, 18)
        canvas.sprite("bar/glass", (x, y), 80, tint=colour)
