"""Those who watch: they cheer each lap, and rise for a new leader or a winner."""

from itertools import product

from pygame import FRect

from game.blend_off.scene.race.layout import GRANDSTAND
from game.blend_off.scene.tables.effects import BlendEffects
from game.core.match import ticks
from game.stage.cast.customers import customer
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import WHITE, columns

_CHEERING, _HOP = ticks(1.2), 7
_FLASH = 84
_CAMERAS = 0.1, 0.62, 0.34, 0.9, 0.2, 0.76, 0.48


class Grandstand:
    def __init__(self, becca: FRect, fx: BlendEffects) -> None:
        self._row = becca.right, becca.y, GRANDSTAND - 30 - becca.right, becca.h
        self._fx = fx
        self._cheering = self._standing = 0

    def cheer(self) -> None:
        self._cheering = max(self._cheering, _CHEERING)

    def rise(self, seconds: float) -> None:
        self._cheering = self._standing = max(self._cheering, ticks(seconds))

    def update(self) -> None:
        if self._cheering:
            self._cheering, self._standing = self._cheering - 1, max(0, self._standing - 1)

    def warm(self, canvas: Canvas) -> None:
        for hopping, standing in product((1, 2), (False, True)):
            canvas.cached(_paint_crowd, self._row, hopping, standing)

    def draw(self, canvas: Canvas) -> None:
        row = self._row
        hopping = self._cheering and not self._fx.calm and 1 + self._cheering // _HOP % 2
        canvas.cached(_paint_crowd, row, hopping, bool(self._standing))
        if hopping:
            shot = self._cheering // _HOP
            at = (GRANDSTAND - 30) * _CAMERAS[shot % len(_CAMERAS)], row[1] + 14 * (shot % 3)
            canvas.sprite("fx/sparkle", at, _FLASH, tint=WHITE)


def _paint_crowd(canvas: Canvas, area: tuple[float, ...], hopping: int, standing: bool) -> None:
    """While `hopping` is 1 or 2, every other one is off the ground."""
    row = FRect(area)
    width = row.h * 0.72 // 1
    with canvas.clipped(row.inflate(80, 80).move(0, -40)):
        for number, place in enumerate(columns(row, round(row.w / width * 1.15))):
            high = hopping == 1 + number % 2
            up = (18 + 14 * standing if high else 6 * bool(hopping)) + 6 * standing
            at = place.centerx, row.bottom - width * 0.625 + 24 - up
            canvas.sprite(customer(number, "happy"), at, width)
