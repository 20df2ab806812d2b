"""Those who watch: they cheer each lap, and go wild for whoever is first over the line."""

from pygame import FRect

from game.blend_off.scene.orders.tickets import PLACES
from game.blend_off.scene.race.layout import GRANDSTAND, Lane
from game.blend_off.scene.station.rays import Rays
from game.blend_off.scene.tables.effects import BlendEffects, pop
from game.core.match import ticks
from game.stage.cast.customers import customer
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, WHITE, box, columns

_CHEERING, _OVATION, _HOP = ticks(1.2), ticks(2.2), 7
_RAYS, _FLASH = 440, 120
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
        # Away from the finish, where it would hide the winner.
        for x, heading in (GRANDSTAND / 2, -40), (arch.left - 120, -160):
            fx.particles.confetti((x, arch.centery), 12, heading=heading, speed=900)

    def update(self) -> None:
        if self._cheering:
            self._cheering, self._ovation = self._cheering - 1, max(0, self._ovation - 1)

    def warm(self, canvas: Canvas) -> None:
        for hopping in (1, 2):
            canvas.cached(_paint_crowd, self._row, hopping, False)
        canvas.cached(_paint_first)
        canvas.sprite(Rays(), (0, 0), _RAYS)

    def draw(self, canvas: Canvas) -> None:
        calm, row = self._fx.calm, self._row
        hopping = self._cheering and not calm and 1 + self._cheering // _HOP % 2
        canvas.cached(_paint_crowd, row, hopping, bool(self._ovation))
        if not (self._ovation and self._first):
            return
        lane, age = self._first, _OVATION - self._ovation
        arch = lane.track.arch
        canvas.sprite(Rays(), (lane.finish, lane.floor - lane.stature / 2), _RAYS)
        canvas.cached(_paint_first, at=(arch.centerx, 100), zoom=1 if calm else pop(age))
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
