"""Where everything stands in a race: the lanes of the track, and a pit under it for each racer."""

from dataclasses import replace
from typing import NamedTuple

from msgspec import Struct
from pygame import FRect

from game.blend_off.rules.view import View
from game.blend_off.scene.tables.layout import (
    BASE_HEIGHT,
    CLOCK,
    JAR_HEIGHT,
    JAR_SINKS,
    JAR_WIDTH,
    JarPlan,
    Layout,
    StationPlan,
    die_plan,
    standing,
)
from game.stage.draw.look import WIDTH, Point, box, columns

GRANDSTAND = 490
"""Where it ends, on the right."""
RACE_CLOCK = CLOCK.move_to(x=GRANDSTAND + 20)
"""The finish has the clock's usual corner."""
_KERB, _BANNER, _TRAY_FOOT, _PIT_FOOT = 18, 52, 1012, 1066
_STEPS = 0, 0.26, 0.5, 0.72, 0.86, 0.92, 0.95, 0.97
"""How much of the way to its hurdle a runner has come, by the fruit in its blender."""
_RUN_UP = 0.44
"""The share of a lap that fruit can gain. The leap is longer, so filled orders decide who leads."""
_SHORTEST_LEAP = 100
"""On a course of many laps, fruit gains less to leave room for it."""
STEP_WIDTH, PODIUM_FOOT = 124, 478
_PODIUM = {1: (1708, 340), 2: (1708 - STEP_WIDTH, 382), 3: (1708 + STEP_WIDTH, 410)}
"""The middle of the top of each step."""


class _Build(NamedTuple):
    far: int
    depth: int
    """Of each lane."""
    slant: int
    """How far to the right each lane lies of the one beyond."""
    stature: int
    tray: Point
    die: float
    jar: float


_BUILDS = {
    4: _Build(110, 103, 11, 166, (308, 128), 76, 0.74),
    3: _Build(128, 131, 15, 200, (420, 136), 80, 0.86),
    2: _Build(174, 172, 11, 220, (560, 150), 92, 1.06),
    1: _Build(260, 256, 30, 320, (560, 150), 92, 1.06),
}


class Spot(NamedTuple):
    """Where a finisher celebrates, and how tall they are there."""

    feet: Point
    stature: int


class Track(Struct, frozen=True, cache_hash=True):
    """Its slant is slight, so that whoever is further right on the screen is ahead.

    Lengths along it are true on the screen at the feet of the farthest runner.
    """

    racers: int

    @property
    def build(self) -> _Build:
        return _BUILDS[self.racers]

    @property
    def far(self) -> int:
        return self.build.far

    @property
    def near(self) -> int:
        return self.edge(self.racers)

    def edge(self, seat: int) -> int:
        """The far side of this seat's lane."""
        return self.far + seat * self.build.depth

    def floor(self, seat: int) -> int:
        return self.edge(seat + 1) - self.build.depth // 6

    @property
    def start(self) -> int:
        """There is just room behind it for a runner."""
        return round(self.build.stature * 0.74)

    @property
    def tape(self) -> int:
        return 1456

    @property
    def places(self) -> range:
        return range(1, max(2, self.racers))

    def spot(self, place: int) -> Spot:
        return Spot(_PODIUM[place], 244 if place == 1 else _BUILDS[4].stature)

    def at(self, along: float, y: float) -> Point:
        return round(along + self.build.slant * (y - self.floor(0)) / self.build.depth), y


class Lane(Struct, frozen=True, cache_hash=True):
    track: Track
    seat: int
    laps: int

    @property
    def top(self) -> float:
        return self.track.edge(self.seat)

    @property
    def bottom(self) -> float:
        return self.track.edge(self.seat + 1)

    @property
    def floor(self) -> float:
        return self.track.floor(self.seat)

    @property
    def stature(self) -> float:
        return self.track.build.stature

    @property
    def _first_mark(self) -> float:
        return self.track.at(self.track.start - self.stature * 0.2, self.floor)[0]

    @property
    def _lap(self) -> float:
        """The last is shorter, since it has no hurdle."""
        course = self.tape_reached - self.stature * 0.3 - self._first_mark
        return course / (self.laps - 1 + _RUN_UP)

    @property
    def reach(self) -> float:
        """How far before a hurdle a runner takes off, and how far beyond it they land."""
        leap = max(self._lap * (1 - _RUN_UP), min(self._lap * 0.88, _SHORTEST_LEAP))
        return min(leap / 2, self.stature * 0.55)

    def mark(self, laps: int, fruit: int = 0) -> float:
        """Where a runner stands after so many, with this much fruit in its blender."""
        start = self._first_mark + laps * self._lap
        return round(start + _STEPS[min(fruit, len(_STEPS) - 1)] * self._way_on(laps))

    def take_off(self, lap: int) -> float:
        """Where it crouches, once its blender is ready."""
        return round(self.mark(lap) + self._way_on(lap))

    def _way_on(self, lap: int) -> float:
        return self._lap - 2 * self.reach if lap < self.laps - 1 else self._lap * _RUN_UP

    def hurdle(self, lap: int) -> float:
        return self.take_off(lap) + self.reach // 1

    def splash(self, lap: int) -> float:
        """Where this lap's juice lands: on its hurdle, or short of the tape."""
        if lap == self.laps - 1:
            return self.tape_reached - self.stature * 0.3 // 1
        return self.hurdle(lap)

    @property
    def hurdle_width(self) -> float:
        """Those of a long course are low, so that they stand apart."""
        return min(self.stature * 0.38, self._lap * 0.62) // 1

    @property
    def leap(self) -> float:
        """How high a runner's feet go over a hurdle."""
        return self.stature * 0.48

    @property
    def tape(self) -> Point:
        return self.track.at(self.track.tape, self.floor)[0], self.floor - self.stature * 0.3 // 1

    @property
    def tape_reached(self) -> float:
        """Where a runner's feet are as their chest meets it."""
        return self.tape[0] - self.stature * 0.1 // 1


class Pit(Struct, frozen=True, cache_hash=True):
    """A racer's stall: their name on its awning, orders on its wall, and a counter to work at."""

    track: Track
    seat: int

    @property
    def area(self) -> FRect:
        top = self.track.near + _KERB
        row = FRect(10, top, WIDTH - 20, _PIT_FOOT - top)
        return columns(row, self.track.racers, 12, widest=940)[self.seat]

    @property
    def banner(self) -> FRect:
        area = self.area
        return box((area.centerx, area.y + _BANNER / 2 - 4), min(560, area.w - 24), _BANNER)

    @property
    def board(self) -> FRect:
        """For its orders. They keep clear of the blender, which stands in one corner."""
        area, top = self.area, self.banner.bottom + 6
        return FRect(area.x + 4, top, area.w - 8, self.tray.y - 4 - top)

    @property
    def tray(self) -> FRect:
        size = self.track.build.tray
        return box(((self.area.x + self.jar.at(10, 0)[0]) // 2, _TRAY_FOOT - size[1] / 2), *size)

    @property
    def jar(self) -> JarPlan:
        area, scale = self.area, self.track.build.jar
        tall = (JAR_HEIGHT - JAR_SINKS + BASE_HEIGHT) * scale
        return JarPlan((area.right - JAR_WIDTH * scale / 2 - 1, area.bottom - 2 - tall), scale)


def _station(lane: Lane) -> StationPlan:
    pit = Pit(lane.track, lane.seat)
    die = die_plan(pit.tray, lane.track.build.die)
    die = replace(die, roll=(die.tray.centerx, die.tray.bottom + 28))
    return StationPlan(
        area=pit.area,
        plate=pit.banner.move(0, -10),
        jars=(pit.jar,),
        feet=(lane.mark(0), lane.floor),
        stature=lane.stature,
        note=die.roll,
        glass=pit.jar.base,
        die=die,
    )


def lanes_of(view: View) -> list[Lane]:
    return [Lane(Track(len(view.seats)), seat, view.laps) for seat in range(len(view.seats))]


def lay_out_race(view: View) -> Layout:
    track = Track(len(view.seats))
    becca = standing(64, track.far - 22, min(124, track.far // 2 + 22))
    return Layout(
        stations=tuple(map(_station, lanes_of(view))),
        tickets=(FRect(),) * view.slots,
        becca=becca,
        kevin=becca,
        shout=(WIDTH / 2, 110),
        glass=0,
        count_level=330,
        winner_stays=True,
        rope=False,
    )
