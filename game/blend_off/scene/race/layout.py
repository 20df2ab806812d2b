"""Where everything stands in a race."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from pygame import FRect

from game.blend_off.rules.view import View
from game.blend_off.scene.tables.layout import (
    BASE_HEIGHT,
    JAR_HEIGHT,
    JAR_SINKS,
    JAR_WIDTH,
    JarPlan,
    Layout,
    StationPlan,
    die_plan,
    standing,
)
from game.stage.draw.look import HEIGHT, WIDTH, Point, box

TAPE, CUP = 1736, 1860
AWNING = 48
LEGS, MARGIN = 24, 9
"""Under a hurdle's board, and round its fruit."""
FRUIT_SIZES = (84, 70, 58, 48, 40, 32, 26)
"""Few enough to draw beforehand."""
_FINAL_FRUIT = 48
_LAP_FOR_EACH_ORDER = 55
"""The longest that a lap may be, for each order of the course."""
_CREEP = 26
"""How far a full blender takes its runner towards the next hurdle."""
_LEAST_GAP = 6


class _Build(NamedTuple):
    lane: float
    stature: float
    tray: Point
    die: float
    jar: float


_BUILDS = {
    4: _Build(240, 204, (356, 152), 86, 0.62),
    3: _Build(300, 236, (372, 180), 92, 0.74),
    2: _Build(420, 284, (380, 198), 96, 0.92),
}


class Lane(Struct, frozen=True, cache_hash=True):
    racers: int
    seat: int
    laps: int
    finals: tuple[int, ...]
    """How many fruit each holds."""

    @property
    def _build(self) -> _Build:
        return _BUILDS[max(2, self.racers)]

    @property
    def stature(self) -> float:
        return self._build.stature

    @property
    def cup(self) -> float:
        return min(124, self.stature * 0.52 // 1)

    @property
    def glass(self) -> float:
        """The width of one that is left on the pier."""
        return min(self.stature * 0.22, (self.mark(1) - self.mark(0)) * 0.8) // 1

    @property
    def hut(self) -> FRect:
        """At the left end, round the tray and the blender."""
        height, _, (tray, _), _, jar = self._build
        top = HEIGHT - height * (self.racers - self.seat) - 140 * (self.racers == 1)
        return FRect(0, top, tray + JAR_WIDTH * jar // 1 + 30, height)

    @property
    def floor(self) -> float:
        return self.hut.bottom - self.hut.h * 0.15 // 1

    def mark(self, laps: int) -> float:
        """Where a runner stands after so many. A short course starts further down the pier."""
        first = self.hut.right + self.stature * 0.48
        boards = sum(board_size(n, _FINAL_FRUIT, math.ceil(n / 3))[0] + 14 for n in self.finals)
        last = self.tape_reached - boards * self.stature / _BUILDS[4].stature - self._nose
        orders = max(1, self.laps - 1)
        lap = min(_LAP_FOR_EACH_ORDER * orders, (last - first) / orders)
        return round(last - lap * (orders - laps))

    def creeping(self, laps: int, share: float) -> float:
        return self.mark(laps) + round(_CREEP * share)

    @property
    def tape_reached(self) -> float:
        """Where a runner's feet are as their chest meets it. No hurdle stands further."""
        return TAPE - self.stature * 0.22 // 1

    @property
    def _nose(self) -> float:
        return self.stature * 0.38 + _CREEP

    def ahead(self, laps: int) -> FRect:
        """The room for hurdles, in front of a runner who has done so many."""
        left, top = self.mark(laps) + self._nose, self.hut.y + 6
        return FRect(left, top, self.tape_reached - left, self.floor - top)

    def station(self) -> StationPlan:
        hut, (_, stature, size, edge, scale) = self.hut, self._build
        spare = hut.h - AWNING - size[1] - 40
        die = die_plan(FRect((12, hut.y + AWNING + spare * 0.6 // 1), size), edge)
        tall = (JAR_HEIGHT - JAR_SINKS + BASE_HEIGHT) * scale
        jar = JarPlan((hut.right - 10 - JAR_WIDTH * scale / 2, hut.bottom - 8 - tall), scale)
        tip = hut.right + 8 + hut.w / 2, hut.y + 56
        return StationPlan(
            area=hut,
            plate=box(tip, hut.w, 66),
            jars=(jar,),
            feet=(self.mark(0), self.floor),
            stature=stature,
            note=die.roll,
            glass=jar.base,
            die=die,
        )


def lanes_of(view: View) -> list[Lane]:
    orders = (*view.orders, *(order for station in view.seats for order in station.filled))
    finals = tuple(sorted(len(order.recipe) for order in orders if order.place))
    return [Lane(len(view.seats), seat, view.laps, finals) for seat in range(len(view.seats))]


def lay_out_race(view: View) -> Layout:
    lanes = lanes_of(view)
    roof = lanes[0].hut
    becca = standing(roof.right - 84, roof.y, min(200, roof.y + 4))
    return Layout(
        stations=tuple(lane.station() for lane in lanes),
        tickets=(FRect(),) * view.slots,
        becca=becca,
        kevin=becca,
        shout=(WIDTH / 2, max(96, roof.y / 2)),
        count_level=HEIGHT / 2,
        winner_stays=True,
        rope=False,
        backdrop="backdrops/boardwalk",
    )


class Footing(NamedTuple):
    x: float
    fruit: int
    """The size of its fruit."""
    across: int
    """How many of them stand abreast."""


def board_size(count: int, fruit: int, across: int) -> Point:
    return across * fruit + 2 * MARGIN, math.ceil(count / across) * fruit + 2 * MARGIN


def rows_in(room: FRect, fruit: int) -> int:
    return int((room.h - LEGS - 2 * MARGIN) // fruit)


def footings(room: FRect, counts: Sequence[int]) -> list[Footing]:
    """For hurdles with so many fruit each: evenly spaced, and as large as they all can be."""
    for fruit in FRUIT_SIZES:
        rows = rows_in(room, fruit)
        abreast = [math.ceil(count / rows) for count in counts]
        widths = [board_size(1, fruit, across)[0] for across in abreast]
        gap = (room.w - sum(widths)) / max(1, len(counts))
        if gap >= _LEAST_GAP and rows > 1:
            break
    return [
        Footing(round(room.x + gap * (n + 0.5) + sum(widths[:n]) + widths[n] / 2), fruit, across)
        for n, across in enumerate(abreast)
    ]
