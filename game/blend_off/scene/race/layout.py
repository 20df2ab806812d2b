"""Where everything stands in a race."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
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

TAPE = 1728
NAME_BAND = 44
LEGS, MARGIN = 24, 9
"""Under a hurdle's board, and round its fruit."""
FRUIT_SIZES = (84, 70, 58, 48, 40, 32, 26)
"""Few enough to draw beforehand."""
_FINAL_FRUIT = 58
_LAP_FOR_EACH_ORDER = 55
"""The longest that a lap may be, for each order of the course."""
_CREEP = 16
"""How far a full blender takes its runner towards the next hurdle."""
_LEAST_GAP, _SIGNS_GAP = 6, 26
_RAIL = 60
"""Under the tray, for the prompts."""
_NESTED = 0.8
"""The share of its width that a bare hurdle needs, since they stand aslant."""


class _Build(NamedTuple):
    lane: float
    stature: float
    tray: Point
    die: float
    jar: float


_BUILDS = {
    4: _Build(238, 202, (328, 134), 76, 0.64),
    3: _Build(296, 244, (342, 188), 88, 0.78),
    2: _Build(410, 292, (352, 284), 100, 0.92),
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
    def bare(self) -> float:
        """The width of a hurdle with no sign."""
        return min(self.stature * 0.42, self.ahead(0).w / self.laps) // 1

    @property
    def glass(self) -> float:
        """The width of one that is left on the pier."""
        return min(self.stature * 0.22, (self.mark(1) - self.mark(0)) * 0.8) // 1

    @property
    def hut(self) -> FRect:
        """At the left end, round the tray."""
        height, _, (tray, _), _, _ = self._build
        top = HEIGHT - 2 - height * (self.racers - self.seat) - 140 * (self.racers == 1)
        return FRect(0, top, tray + 32, height)

    @property
    def stall(self) -> FRect:
        """The hut, and the blender beside it."""
        hut = self.hut
        return FRect(hut.topleft, (hut.w + JAR_WIDTH * self._build.jar // 1 + 16, hut.h))

    @property
    def blocks(self) -> float:
        """As far back as a runner can stand."""
        return self.stall.right + self.stature * 0.32 // 1

    @property
    def floor(self) -> float:
        return self.stall.bottom - self.stall.h * 0.15 // 1

    def mark(self, laps: int) -> float:
        """Where a runner stands after so many. A short course starts further down the pier."""
        first = self.blocks + 26
        boards = sum(board_size(n, _FINAL_FRUIT, math.ceil(n / 3))[0] + 19 for n in self.finals)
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
    def fan(self) -> tuple[float, float]:
        """The middle and the width of the customer who waits beyond the tape."""
        width = min(128, self.stature * 0.56 // 1)
        return WIDTH - 2 - width * 0.54, width

    @property
    def finish(self) -> float:
        """Where a runner stops, through the tape, with a raised paw short of that customer."""
        x, width = self.fan
        return max(self.tape_reached, round(x - width * 0.28 - self.stature * 0.44))

    @property
    def _nose(self) -> float:
        return self.stature * 0.46 + _CREEP

    def ahead(self, laps: int) -> FRect:
        """The room for hurdles, in front of a runner who has done so many.

        The finals have no legs, which leaves their fruit more of it.
        """
        left, top = self.mark(laps) + self._nose, self.stall.y + 6 - LEGS * (laps == self.laps - 1)
        return FRect(left, top, self.tape_reached - left, self.floor - top)

    def station(self) -> StationPlan:
        stall, (_, stature, size, edge, scale) = self.stall, self._build
        spare = stall.h - NAME_BAND - size[1] - _RAIL
        die = die_plan(FRect((20, stall.y + NAME_BAND + spare * 0.6 // 1), size), edge)
        die = replace(die, roll=(die.tray.centerx, die.tray.bottom + _RAIL / 2 - 7))
        tall = (JAR_HEIGHT - JAR_SINKS + BASE_HEIGHT) * scale
        foot = min(stall.bottom - 4, max(self.floor + 16, stall.y + tall + 3))
        jar = JarPlan((stall.right - JAR_WIDTH * scale / 2, foot - tall), scale)
        tip = stall.right + 8 + stall.w / 2, stall.y + 56
        return StationPlan(
            area=stall,
            plate=box(tip, stall.w, 66),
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
    becca = standing(roof.right - 76, roof.y, min(190, roof.y - 6))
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


def _grids(room: FRect) -> Iterator[tuple[int, int]]:
    """Each size of fruit with each number of rows that the room is tall enough for, best first."""
    for fruit in FRUIT_SIZES:
        for rows in range(2, int((room.h - LEGS - 2 * MARGIN) // fruit) + 1):
            yield fruit, rows


def footings(room: FRect, counts: Sequence[int], bare: float) -> list[Footing]:
    """For hurdles with so many fruit each. Those with none come last, and are `bare` wide.

    Signs stand together by the runner, and the first is a size larger if there is room. The bare
    hurdles share what is left.
    """
    signs, grids = [count for count in counts if count], list(_grids(room))
    bares, largest = len(counts) - len(signs), grids[0][0]
    choices = (
        [(first, rows), *[(fruit, rows)] * len(signs)][: len(signs)]
        for fruit, rows in grids
        for first in (FRUIT_SIZES[max(0, FRUIT_SIZES.index(fruit) - 1)], fruit)
        if (first, rows) in grids and (fruit < largest or len(signs) < 2)
    )
    for choice in choices:
        boards = [(f, math.ceil(n / rows)) for n, (f, rows) in zip(signs, choice, strict=True)]
        widths = [board_size(1, *board)[0] for board in boards]
        spare = room.w - sum(widths) - bare * _NESTED * bares
        if spare >= len(signs) * max(_LEAST_GAP, boards[-1][0] - 40 if boards else 0):
            break
    gap, x, placed = min(_SIGNS_GAP, spare / max(1, len(signs))), room.x, []
    for board, width in zip(boards, widths, strict=True):
        placed.append(Footing(round(x + gap / 2 + width / 2), *board))
        x += gap + width
    pitch = (room.right - x) / max(1, bares)
    return placed + [Footing(round(x + pitch * (n + 0.5)), 0, 0) for n in range(bares)]
