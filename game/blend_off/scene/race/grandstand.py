"""Those who watch: they cheer each lap, and go wild for whoever is first over the line."""

from itertools import product

from pygame import FRect

from game.blend_off.scene.race.layout import GRANDSTAND, Lane
from game.blend_off.scene.station.rays import Rays
from game.blend_off.scene.tables.effects import BlendEffects
from game.core.match import ticks
from game.stage.cast.customers import customer
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import WHITE, columns

_CHEERING, _OVATION, _HOP = ticks(1.2), ticks(2.4), 7
_RAYS, _FLASH, _PHOTO_FLASH = 440, 84, 460
_PHOTO = ticks(0.3)
"""A flash holds the line for this long, while the winner runs clear of the arch."""
_CAMERAS = 0.1, 0.62, 0.34, 0.9, 0.2, 0.76, 0.48


class Grandstand:
    def __init__(self, becca: FRect, fx: BlendEffects) -> None:
        self._row = becca.right, becca.y, GRANDSTAND - 30 - becca.right, becca.h
        self._fx = fx
        self._cheering = self._ovation = 0
        self._first: Lane | None = None

    def cheer(self) -> None:
        self._cheering = max(self._cheering, _CHEERING)

    def hail(self, first: Lane) -> None:
        self._first, self._ovation, self._cheering = first, _OVATION, _OVATION
        self._fx.play("firework", first.tape)

    def update(self) -> None:
        if self._cheering:
            self._cheering, self._ovation = self._cheering - 1, max(0, self._ovation - 1)

    def warm(self, canvas: Canvas) -> None:
        for hopping, standing in product((1, 2), (False, True)):
            canvas.cached(_paint_crowd, self._row, hopping, standing)
        canvas.sprite(Rays(), (0, 0), _RAYS)
        canvas.sprite("fx/sparkle", (0, 0), _PHOTO_FLASH, tint=WHITE)

    def draw(self, canvas: Canvas) -> None:
        calm, row = self._fx.calm, self._row
        hopping = self._cheering and not calm and 1 + self._cheering // _HOP % 2
        canvas.cached(_paint_crowd, row, hopping, bool(self._ovation))
        if hopping:
            shot = self._cheering // _HOP
            at = (GRANDSTAND - 30) * _CAMERAS[shot % len(_CAMERAS)], row[1] + 14 * (shot % 3)
            canvas.sprite("fx/sparkle", at, _FLASH, tint=WHITE)
        if not (self._ovation and self._first):
            return
        lane, age = self._first, _OVATION - self._ovation
        if age >= _PHOTO or calm:
            canvas.sprite(Rays(), (lane.finish, lane.floor - lane.stature / 2), _RAYS)
        else:
            fading = 1 - age * 4 // _PHOTO / 4
            canvas.sprite("fx/sparkle", lane.tape, _PHOTO_FLASH, tint=WHITE, zoom=fading)


def _paint_crowd(canvas: Canvas, area: tuple[float, ...], hopping: int, standing: bool) -> None:
    """While `hopping` is 1 or 2, every other one is off the ground."""
    row = FRect(area)
    width = row.h * 0.72 // 1
    with canvas.clipped(row.inflate(80, 80).move(0, -40)):
        for number, place in enumerate(columns(row, round(row.w / width * 1.15))):
            up = (18 if hopping == 1 + number % 2 else 6 * bool(hopping)) + 6 * standing
            at = place.centerx, row.bottom - width * 0.625 + 24 - up
            canvas.sprite(customer(number, "happy"), at, width)
