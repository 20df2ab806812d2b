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
from game.stage.draw.look import HEIGHT, WIDTH, Point, box, columns

TAPE = 1500
"""Along the track. Such lengths are true on the screen at its near edge."""
GRANDSTAND = 490
"""Where it ends, on the right."""
_FAR_SCALE = 0.95
_CREEP = 0.14
"""The share of a lap that a full blender is worth."""
_FINISHERS = 1830, 1700
"""Neighbours celebrate apart, since they leap higher than a lane is deep."""
_BANNER, _TRAY_FOOT = 46, 1020


class _Build(NamedTuple):
    edges: tuple[int, ...]
    """The lines along the track, from the far one."""
    floors: tuple[int, ...]
    """They are a runner's height apart, so that none covers another."""
    stature: int
    tray: Point
    die: float
    jar: float
    slots: tuple[int, int]
    """For orders, across and down."""


_BUILDS = {
    4: _Build((166, 258, 396, 536, 678), (222, 367, 512, 657), 160, (308, 130), 76, 0.76, (1, 2)),
    3: _Build((180, 298, 480, 668), (262, 452, 642), 210, (420, 136), 80, 0.92, (1, 2)),
    2: _Build((226, 392, 624), (326, 594), 284, (560, 150), 92, 1.06, (2, 2)),
    1: _Build((300, 636), (540,), 340, (560, 150), 92, 1.06, (2, 2)),
}


class Track(Struct, frozen=True, cache_hash=True):
    """It is seen from far off, so that runners who are level stand one above another."""

    racers: int

    @property
    def build(self) -> _Build:
        return _BUILDS[self.racers]

    @property
    def far(self) -> int:
        return self.build.edges[0]

    @property
    def near(self) -> int:
        return self.build.edges[-1]

    @property
    def start(self) -> int:
        """There is room behind it for a lane's emblem and its runner."""
        return 130 + self.build.stature

    @property
    def arch(self) -> FRect:
        """It stands at the far end of the finishing line."""
        return FRect(self.at(TAPE + 80, self.far)[0] - 190, 6, 380, self.far - 6)

    def finish(self, seat: int) -> float:
        """Where this seat's runner celebrates."""
        apart = _FINISHERS[seat % 2 * (self.racers > 2)]
        return min(apart, WIDTH - self.build.stature * 0.58 // 1)

    def at(self, along: float, y: float) -> Point:
        scale = _FAR_SCALE + (1 - _FAR_SCALE) * (y - self.far) / (self.near - self.far)
        return round(WIDTH / 2 + (along - WIDTH / 2) * scale), y


class Lane(Struct, frozen=True, cache_hash=True):
    track: Track
    seat: int
    laps: int

    @property
    def top(self) -> float:
        return self.track.build.edges[self.seat]

    @property
    def bottom(self) -> float:
        return self.track.build.edges[self.seat + 1]

    @property
    def floor(self) -> float:
        return self.track.build.floors[self.seat]

    @property
    def stature(self) -> float:
        return self.track.build.stature

    @property
    def middle(self) -> Point:
        """Where its news is lettered, which is well behind a runner who has any."""
        return WIDTH / 2 - 140, self.floor - min(60, self.stature * 0.3) // 1

    def along(self, laps: float) -> float:
        """The line that a runner has reached after so many."""
        start = self.track.start
        last = TAPE - max(self.stature * 0.7, 0.6 * (TAPE - start) / self.laps)
        return TAPE if laps >= self.laps else start + (last - start) * laps / max(1, self.laps - 1)

    def _x(self, along: float) -> float:
        return self.track.at(along, self.floor)[0]

    def mark(self, laps: int, share: float = 0) -> float:
        """Where a runner stands after so many, with this share of the next in their blender."""
        creep = _CREEP * share * min(200, self.along(1) - self.along(0))
        return self._x(self.along(laps) + creep) - self.stature * 0.42 // 1

    def hurdle(self, lap: int) -> float:
        """It is clear of the nose of a runner who waits for it."""
        room = max(self.stature * 0.36, (self.along(1) - self.along(0)) / 2 - self.stature * 0.2)
        return self._x(self.along(lap) + room)

    @property
    def hurdle_width(self) -> float:
        """Those of a long course are low, so that they stand apart."""
        return min(self.stature * 0.38, (self.along(1) - self.along(0)) * 0.74) // 1

    @property
    def tape(self) -> Point:
        return self._x(TAPE), self.floor - self.stature * 0.3 // 1

    @property
    def tape_reached(self) -> float:
        """Where a runner's feet are as their chest meets it."""
        return self._x(TAPE) - self.stature * 0.2 // 1

    @property
    def finish(self) -> float:
        return self.track.finish(self.seat)


class Pit(Struct, frozen=True, cache_hash=True):
    """A racer's banner and orders hang from the boardwalk, over their tray."""

    track: Track
    seat: int

    @property
    def area(self) -> FRect:
        near = self.track.near
        row = FRect(10, near, WIDTH - 20, HEIGHT - 6 - near)
        return columns(row, self.track.racers, 12, widest=940)[self.seat]

    @property
    def banner(self) -> FRect:
        area = self.area
        return box((area.centerx, area.y + _BANNER / 2), min(600, area.w - 24), _BANNER)

    @property
    def board(self) -> FRect:
        """For its orders, beside its blender."""
        area, top = self.area, self.area.y + _BANNER + 6
        return FRect(area.x, top, (self.jar.area.x - area.x) // 1, self.tray.y - 12 - top)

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
