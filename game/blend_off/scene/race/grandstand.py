"""Those who watch: they cheer each lap, and go wild for whoever is first over the line."""

from functools import partial

from pygame import FRect

from game.blend_off.scene.orders.tickets import PLACES
from game.blend_off.scene.race.layout import GRANDSTAND, Lane
from game.blend_off.scene.station.rays import Rays
from game.blend_off.scene.tables.effects import BlendEffects, pop
from game.core.match import TICKS_PER_SECOND, ticks
from game.stage.cast.customers import customer
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, WHITE, box, columns

_CHEERING, _OVATION, _HOP = ticks(1.2), ticks(2.4), 7
_RAYS, _FLASH, _PHOTO_FLASH = 440, 120, 460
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
        arch, fx = first.track.arch, self._fx
        fx.play("firework", arch.center)
        # Beyond the line, where it falls on nobody who is still racing.
        for y in range(first.track.near, first.track.far + 100, -130):
            at = first.track.finish(1), y
            burst = partial(fx.particles.confetti, at, 6, heading=-80, speed=900)
            fx.after(_PHOTO / TICKS_PER_SECOND, burst)

    def update(self) -> None:
        if self._cheering:
            self._cheering, self._ovation = self._cheering - 1, max(0, self._ovation - 1)

    def warm(self, canvas: Canvas) -> None:
        for hopping in (1, 2):
            canvas.cached(_paint_crowd, self._row, hopping, False)
        canvas.cached(_paint_first)
        canvas.sprite(Rays(), (0, 0), _RAYS)
        canvas.sprite("fx/sparkle", (0, 0), _PHOTO_FLASH, tint=WHITE)

    def draw(self, canvas: Canvas) -> None:
        calm, row = self._fx.calm, self._row
        hopping = self._cheering and not calm and 1 + self._cheering // _HOP % 2
        canvas.cached(_paint_crowd, row, hopping, bool(self._ovation))
        if not (self._ovation and self._first):
            return
        lane, age = self._first, _OVATION - self._ovation
        arch = lane.track.arch
        if age >= _PHOTO or calm:
            canvas.sprite(Rays(), (lane.finish, lane.floor - lane.stature / 2), _RAYS)
            zoom = 1 if calm else pop(age - _PHOTO)
            canvas.cached(_paint_first, at=(arch.centerx, 100), zoom=zoom)
        else:
            fading = 1 - age * 4 // _PHOTO / 4
            canvas.sprite("fx/sparkle", lane.tape, _PHOTO_FLASH, tint=WHITE, zoom=fading)
        if not calm:
            shot = age // _HOP
            at = (GRANDSTAND - 30) * _CAMERAS[shot % len(_CAMERAS)], row[1] + 14 * (shot % 3)
            canvas.sprite("fx/sparkle", at, _FLASH, tint=WHITE)


def _paint_first(canvas: Canvas) -> None:
    canvas.logo_text(PLACES[1], box((0, 0), 400, 240), 200, GOLD)


def _paint_crowd(canvas: Canvas, area: tuple[float, ...], hopping: int, standing: bool) -> None:
    """While `hopping` is 1 or 2, every other one is off the ground."""
    row = FRect(area)
    width = row.h * 0.72 // 1
    with canvas.clipped(row.inflate(80, 80).move(0, -40)):
        for number, place in enumerate(columns(row, round(row.w / width * 1.15))):
            up = 12 * (hopping == 1 + number % 2) + 12 * standing
            at = place.centerx, row.bottom - width * 0.625 + 24 - up
            canvas.sprite(customer(number, "happy"), at, width)
