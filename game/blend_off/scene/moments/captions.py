"""The word for a blow, across the ledge of the cart that it is about, between jars and score."""

import math
from collections.abc import Sequence

from msgspec import Struct
from pygame import FRect

from game.blend_off.scene.moments.shouts import BLUNDERER, CHEESED, SPILL, Shout
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.effects import BlendEffects
from game.blend_off.scene.tables.layout import JAR_HEIGHT, JAR_SINKS
from game.core.match import ticks
from game.stage.cast.ink import line, oval, picture, shape
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import ALERT, INK, PINK, WHITE, Point, box, mix, shade
from game.stage.draw.pictures import Art

_WIDTH, _HEIGHT, _LETTERS = 576, 116, 122
_DRAWN = 600, 190
"""The frame of a backing's drawing."""
_SLAM = ((-70, 0),) * 2 + ((12, 0),) * 2 + ((-6, 10), (-6, 10), (0, -6), (0, -6))
"""How far down and across a word is from its place, tick by tick."""
_MOULD, _EMBERS = "#4f7a2a", "#8c1626"
_GOO = (
    "M50 58Q30 14 84 26Q120 40 150 20Q190 0 222 24Q260 38 300 16Q344 0 372 24Q410 40 446 20"
    "Q500 2 516 36Q586 20 566 70Q604 96 568 120Q580 160 524 150v14a14 14 0 0 1-28 0q-4-16-40-12"
    "q-50 6-56 4v14a15 15 0 0 1-30 0q0-18-40-14T250 156v8a12 12 0 0 1-24 0q-6-14-50-8t-50 0v14"
    "a15 15 0 0 1-30 0q2-22-24-20Q18 158 32 118Q-4 88 28 72Z"
)
_SURF = (
    "M40 70Q14 60 12 30Q48 44 76 40Q60 26 66 8Q110 44 160 34Q150 22 158 8Q200 40 262 32Q284 28 "
    "300 8Q316 28 338 32Q400 40 442 8Q450 22 440 34Q490 44 534 8Q540 26 524 40Q552 44 588 30"
    "Q586 60 560 70Q580 80 594 76Q580 170 480 170Q440 184 390 172T300 174T210 172T120 170"
    "Q20 170 6 76Q20 80 40 70Z"
)


def _spikes(across: float, down: float) -> str:
    """A blast, squarer than an oval so that a word fits in it."""
    points = []
    for n in range(40):
        turn, reach = math.tau * n / 40, (1, 0.78, 0.93, 0.8)[n % 4]
        x, y = (math.copysign(abs(way) ** 0.75, way) for way in (math.cos(turn), math.sin(turn)))
        points.append(f"{300 + x * across * (1 + reach) / 2:.0f} {95 + y * down * reach**1.5:.0f}")
    return f"M{'L'.join(points)}Z"


class _Blast(Struct, frozen=True, cache_hash=True):
    def svg(self) -> str:
        rings = shape(_spikes(296, 92), ALERT, 6) + shape(_spikes(282, 80), _EMBERS)
        return picture(*_DRAWN, rings)


class _Goo(Struct, frozen=True, cache_hash=True):
    def svg(self) -> str:
        spots = (86, 44, 11), (190, 28, 7), (336, 26, 9), (480, 34, 10), (44, 132, 7), (556, 96, 9)
        holes = (oval(x, y, size, size * 0.7, shade(_MOULD)) for x, y, size in spots)
        return picture(*_DRAWN, shape(_GOO, _MOULD, 6), *holes)


class _Surf(Struct, frozen=True, cache_hash=True):
    colour: str

    def svg(self) -> str:
        curls = line("M50 104q12 40 60 44M550 104q-12 40-60 44", 8, self.colour)
        juice = shape(_SURF, mix(self.colour, INK, 0.6)) + line(_SURF, 5, WHITE)
        return picture(*_DRAWN, line(_SURF, 13), juice, curls)


class Captions:
    def __init__(self, stations: Sequence[StationDisplay], fx: BlendEffects) -> None:
        self._stations, self._fx = stations, fx
        self._showing: dict[int, tuple[Shout, int]] = {}
        self._clock = 0

    def show(self, shout: Shout, seat: int) -> None:
        self._showing[seat] = shout, self._clock
        self._stations[seat].captioned = True

    def update(self) -> None:
        self._clock += 1
        for seat, (shout, since) in list(self._showing.items()):
            if self._clock - since > ticks(shout.seconds):
                del self._showing[seat]
                self._stations[seat].captioned = False

    def area(self, seat: int) -> FRect:
        """Its foot is tucked behind the name plate."""
        plan = self._stations[seat].plan
        width, (_, top) = min(_WIDTH, int(plan.area.w)), plan.jars[0].at(0, JAR_HEIGHT - JAR_SINKS)
        return FRect(plan.feet[0] - width / 2, round(top), width, _HEIGHT)

    def warm(self, canvas: Canvas, shout: Shout) -> None:
        canvas.cached(_paint, shout, self.area(0).size)

    def draw(self, canvas: Canvas) -> None:
        for seat, (shout, since) in self._showing.items():
            area = self.area(seat)
            age = self._clock - since
            down, across = _SLAM[age] if age < len(_SLAM) and not self._fx.calm else (0, 0)
            canvas.cached(_paint, shout, area.size, at=area.move(across, down).center)


def _paint(canvas: Canvas, shout: Shout, size: Point) -> None:
    backings: dict[Shout, Art] = {BLUNDERER: _Blast(), CHEESED: _Goo(), SPILL: _Surf(PINK)}
    canvas.sprite(backings.get(shout, _Surf(shout.colour)), (0, 0), *size)
    canvas.logo_text(
        shout.text, box((0, -12), size[0] * 0.92, _LETTERS * 1.1), _LETTERS, shout.colour
    )
