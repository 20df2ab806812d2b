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

FAR, SAND = 262, 872
"""The track's far edge, and where the beach comes out from under it."""
START, TAPE = 300, 1716
"""Along the track. Such lengths are true on the screen at its near edge."""
GRANDSTAND = FRect(-320, 44, 810, FAR - 44)
_FAR_SCALE = 0.7
_FORESHORTENING = 0.18
_LAST_LAP = 210
"""The least that it may be, so that whoever waits for a final stands clear of the tape."""
_CREEP = 0.2
"""The share of a lap that a full blender is worth."""
_STAGGER = 38
"""Each nearer lane starts this much further back, so that every face shows."""
_FAN_STEP, _WIDEST_FAN = 84, 150
_BANNER = 48


class _Build(NamedTuple):
    near: float
    stature: float
    tray: Point
    die: float
    jar: float
    tickets: float
    """The height of the row of them."""


_BUILDS = {
    4: _Build(612, 292, (322, 140), 76, 0.62, 124),
    3: _Build(612, 326, (420, 148), 84, 0.68, 124),
    2: _Build(562, 376, (540, 160), 98, 0.92, 112),
}


class Track(Struct, frozen=True, cache_hash=True):
    """It is seen from beside its middle, so lines across it lean inwards at both ends."""

    racers: int

    @property
    def build(self) -> _Build:
        return _BUILDS[max(2, self.racers)]

    @property
    def near(self) -> float:
        return self.build.near

    def level(self, lanes: float) -> float:
        """The height on screen of a line so many lanes from the far edge."""
        share = lanes / self.racers
        return FAR + (self.near - FAR) * share * (1 - _FORESHORTENING * (1 - share))

    def scale(self, y: float) -> float:
        return _FAR_SCALE + (1 - _FAR_SCALE) * (y - FAR) / (self.near - FAR)

    def at(self, along: float, y: float) -> Point:
        return round(WIDTH / 2 + (along - WIDTH / 2) * self.scale(y)), y


class Lane(Struct, frozen=True, cache_hash=True):
    track: Track
    seat: int
    laps: int

    @property
    def top(self) -> float:
        return self.track.level(self.seat)

    @property
    def bottom(self) -> float:
        return self.track.level(self.seat + 1)

    @property
    def floor(self) -> float:
        return round(self.track.level(self.seat + 0.7))

    @property
    def stature(self) -> float:
        """Far runners shrink less than the track does, to keep their faces clear."""
        return round(self.track.build.stature * (0.25 + 0.75 * self.track.scale(self.floor)))

    def along(self, laps: float) -> float:
        """The line that a runner has reached after so many."""
        last = TAPE - max(_LAST_LAP, (TAPE - START) / self.laps)
        return TAPE if laps >= self.laps else START + (last - START) * laps / max(1, self.laps - 1)

    def _x(self, along: float) -> float:
        return self.track.at(along, self.floor)[0]

    def mark(self, laps: int, share: float = 0) -> float:
        """Where a runner stands after so many, with this share of the next in their blender."""
        stagger = 0 if laps else _STAGGER * self.seat
        creep = _CREEP * share * min(_LAST_LAP, self.along(1) - START)
        return self._x(self.along(laps) + creep) - self.stature * 0.13 // 1 - stagger

    def fan(self, laps: int, runners: int) -> list[float]:
        """How far short of their marks so many level neighbours stand, from this lane inwards.

        They spread the way that the track leans there, so that none hides another's face.
        """
        widest = min(_WIDEST_FAN, 0.7 * (self.along(1) - START)) if laps else 0
        step = min(_FAN_STEP, widest // max(1, runners - 1))
        ways = [step * number for number in range(runners)]
        return ways if self.along(laps) < WIDTH / 2 else ways[::-1]

    def hurdle(self, lap: int) -> float:
        """It is clear of the nose of a runner who waits for it."""
        return max(
            self._x(self.along(lap + 0.5)), self._x(self.along(lap)) + self.stature * 0.34 // 1
        )

    @property
    def hurdle_width(self) -> float:
        """Those of a long course are low, so that they stand apart."""
        return min(self.stature * 0.29, (self._x(self.along(1)) - self._x(START)) * 0.74) // 1

    @property
    def tape_reached(self) -> float:
        """Where a runner's feet are as their chest meets it."""
        return self._x(TAPE) - self.stature * 0.2 // 1

    @property
    def finish(self) -> float:
        return min(self._x(TAPE + 150), WIDTH - self.stature * 0.4 // 1)


class Pit(Struct, frozen=True, cache_hash=True):
    """A racer's banner and orders hang from the boardwalk, over their tray and blender."""

    track: Track
    seat: int

    @property
    def area(self) -> FRect:
        near = self.track.near
        row = FRect(10, near, WIDTH - 20, HEIGHT - 6 - near)
        return columns(row, self.track.racers, 20, widest=920)[self.seat]

    @property
    def banner(self) -> FRect:
        board = self.board
        return box((board.centerx, self.area.y + _BANNER / 2), min(560, board.w - 30), _BANNER)

    @property
    def board(self) -> FRect:
        """For its orders. A tall blender stands beside them."""
        area, jar = self.area, self.jar.area
        width = area.w if jar.y > SAND - 50 else jar.x - area.x - 8
        return FRect(area.x, area.y + _BANNER + 12, width, SAND - 22 - area.y - _BANNER)

    @property
    def pegs(self) -> FRect:
        """The top of the board, for the orders that are shown large."""
        board = self.board
        return FRect(board.x + 4, board.y, board.w - 8, self.track.build.tickets)

    @property
    def tray(self) -> FRect:
        size = self.track.build.tray
        return box(((self.area.x + self.jar.area.x) // 2, 1014 - size[1] / 2), *size)

    @property
    def jar(self) -> JarPlan:
        area, scale = self.area, self.track.build.jar
        tall = (JAR_HEIGHT - JAR_SINKS + BASE_HEIGHT) * scale
        return JarPlan((area.right - JAR_WIDTH * scale / 2 - 4, area.bottom - 2 - tall), scale)


def _station(lane: Lane) -> StationPlan:
    pit = Pit(lane.track, lane.seat)
    die = die_plan(pit.tray, lane.track.build.die)
    die = replace(die, roll=(die.tray.centerx, die.tray.bottom + 34))
    return StationPlan(
        area=pit.area,
        plate=pit.banner.move(0, -14),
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
    becca = standing(78, FAR - 34, 124)
    return Layout(
        stations=tuple(map(_station, lanes_of(view))),
        tickets=(FRect(),) * view.slots,
        becca=becca,
        kevin=becca,
        shout=(WIDTH / 2, 130),
        glass=0,
        count_level=400,
        winner_stays=True,
        rope=False,
    )
