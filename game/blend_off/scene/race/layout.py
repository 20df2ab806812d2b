"""Where everything stands in a race: the lanes of the track, and a pit under it for each racer."""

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
from game.stage.draw.look import WIDTH, Point, box, columns

_TAPE = 1580
"""Along the track. Such lengths are true on the screen at its near edge."""
GRANDSTAND = 490
"""Where it ends, on the right."""
_FAR_SCALE = 0.95
_CREEP = 0.14
"""The share of a lap that a full blender is worth."""
_BANNER, _TRAY_FOOT, _PIT_FOOT = 48, 1012, 1066
_HEAP = 78
"""The most that one fruit adds to the heap in a jar, in the units of its art."""


class _Build(NamedTuple):
    far: int
    depth: int
    """Of each lane."""
    stature: int
    """A runner's head may cover the legs of the one beyond, but not the face."""
    tray: Point
    die: float
    jar: float


_BUILDS = {
    4: _Build(140, 128, 204, (308, 128), 76, 0.74),
    3: _Build(166, 160, 250, (420, 136), 80, 0.86),
    2: _Build(212, 208, 306, (560, 150), 92, 1.0),
    1: _Build(300, 328, 340, (560, 150), 92, 1.0),
}


class Track(Struct, frozen=True, cache_hash=True):
    """It is seen from far off, so that runners who are level stand one above another."""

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
        return self.edge(seat + 1) - self.build.depth // 5

    @property
    def start(self) -> int:
        """There is just room behind it for a runner."""
        return round(self.build.stature * 0.98)

    @property
    def tape(self) -> int:
        """Larger runners need more room beyond it."""
        return _TAPE - (self.build.stature - _BUILDS[4].stature) * 2 // 3

    @property
    def finish(self) -> float:
        """Where the runners celebrate."""
        return WIDTH - self.build.stature * 0.53 // 1

    def at(self, along: float, y: float) -> Point:
        scale = _FAR_SCALE + (1 - _FAR_SCALE) * (y - self.far) / (self.near - self.far)
        return round(WIDTH / 2 + (along - WIDTH / 2) * scale), y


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

    def news(self, rival: float) -> Point:
        """Where it is lettered: behind its runner, and away from the next lane's, at `rival`."""
        near, far = self.mark(self.laps - 1) - self.stature // 2 - 290, 420
        gaps = {x: min(400, abs(x - rival - self.stature * 0.2)) for x in (near, far)}
        x = max(gaps, key=gaps.__getitem__)
        return x, (self.top + self.bottom) // 2 - 8

    def along(self, laps: float) -> float:
        """The line that a runner has reached after so many."""
        start, tape = self.track.start, self.track.tape
        last = tape - max(self.stature * 0.5, 0.6 * (tape - start) / self.laps)
        return tape if laps >= self.laps else start + (last - start) * laps / max(1, self.laps - 1)

    def _x(self, along: float) -> float:
        return self.track.at(along, self.floor)[0]

    def mark(self, laps: int, share: float = 0) -> float:
        """Where a runner stands after so many, with this share of the next in their blender."""
        creep = _CREEP * share * min(200, self.along(1) - self.along(0))
        return self._x(self.along(laps) + creep) - self.stature * 0.42 // 1

    def hurdle(self, lap: int) -> float:
        """It is clear of the nose of a runner who waits for it."""
        room = max(self.stature * 0.32, (self.along(1) - self.along(0)) / 2 - self.stature * 0.2)
        return self._x(self.along(lap) + room)

    def splash(self, lap: int) -> float:
        """Where this lap's juice lands: on its hurdle, or short of the tape."""
        return self.hurdle(lap) if lap < self.laps - 1 else self.tape_reached

    @property
    def hurdle_width(self) -> float:
        """Those of a long course are low, so that they stand apart."""
        return min(self.stature * 0.42, (self.along(1) - self.along(0)) * 0.7) // 1

    @property
    def leap(self) -> float:
        """How high a runner's feet go over a hurdle."""
        return self.stature / 2

    @property
    def tape(self) -> Point:
        return self._x(self.track.tape), self.floor - self.stature * 0.3 // 1

    @property
    def tape_reached(self) -> float:
        """Where a runner's feet are as their chest meets it."""
        return self._x(self.track.tape) - self.stature * 0.2 // 1

    @property
    def finish(self) -> float:
        return self.track.finish


class Pit(Struct, frozen=True, cache_hash=True):
    """A racer's stall: their name on its awning, orders on its wall, and a counter to work at."""

    track: Track
    seat: int

    @property
    def area(self) -> FRect:
        near = self.track.near
        row = FRect(10, near, WIDTH - 20, _PIT_FOOT - near)
        return columns(row, self.track.racers, 12, widest=940)[self.seat]

    @property
    def banner(self) -> FRect:
        area = self.area
        return box((area.centerx, area.y + _BANNER / 2 - 4), min(560, area.w - 24), _BANNER)

    @property
    def board(self) -> FRect:
        """For its orders. The top of the blender reaches into it."""
        area, top = self.area, self.banner.bottom + 6
        return FRect(area.x + 4, top, area.w - 8, self.tray.y - 4 - top)

    @property
    def niche(self) -> Point:
        """The middle of the wall beside the blender."""
        return (self.area.x + self.jar.area.x) // 2, self.board.centery // 1

    def heap(self, fruit: int) -> FRect:
        """The part of the blender that so many may fill."""
        area = self.jar.area
        top = max(area.y, self.jar.at(0, JAR_HEIGHT - JAR_SINKS - _HEAP * fruit)[1])
        return FRect(area.x, top, area.w, area.bottom - top)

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
    becca = standing(64, track.far - 22, min(124, track.far // 2 + 10))
    return Layout(
        stations=tuple(map(_station, lanes_of(view))),
        tickets=(FRect(),) * view.slots,
        becca=becca,
        kevin=becca,
        shout=(WIDTH / 2, 110),
        glass=0,
        count_level=400,
        winner_stays=True,
        rope=False,
    )
