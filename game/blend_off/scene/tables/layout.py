"""Where everything stands, in plans that every way to play fills in."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from pygame import FRect

from game.blend_off.rules.view import View
from game.stage.draw.look import WIDTH, Point, box, columns

JAR_WIDTH, JAR_HEIGHT = 200, 280
BASE_HEIGHT = 90
JAR_SINKS = 12
"""How far a jar sits down in its base, in the units of the art."""
_MARGIN, GAP = 10, 10
_FLOOR = 1070
_PLATE_HEIGHT = 66
_WIDEST_BERTH = 1000
_CAST_SHAPE = 360 / 320
_BERTHS = {2: (420, 300, 1.0, 332), 3: (380, 200, 0.84, 320), 4: (352, 146, 0.78, 300)}
"""By the number of seats: a tray's width, how far out and how large the jars are, and the cook."""
_BELOW_THE_BENCH = 0.15

ROPE = 12
"""The height of the line that tickets are pegged to."""
DECK = FRect(26, 8, 170, 66)
CLOCK = FRect(1706, 8, 204, 66)
COUNTER, BENCH = 434, 958
"""The far edges of the bar's counter, and of the bench in front of the cooks."""


class Finish(NamedTuple):
    """The colours of a bar."""

    top: str
    trim: str
    front: str
    edge: str


TEAK = Finish("#a5643c", "#f0b56e", "#33203f", "#a5643c")


@dataclass(frozen=True)
class JarPlan:
    top: Point
    """The middle of the top edge of the jar's picture."""
    scale: float
    flip: bool = False

    def at(self, x: float, y: float) -> Point:
        """A point of the jar's picture, on screen."""
        return self.top[0] + (x - JAR_WIDTH / 2) * self.scale, self.top[1] + y * self.scale

    @cached_property
    def centre(self) -> Point:
        return self.at(JAR_WIDTH / 2, JAR_HEIGHT / 2)

    @cached_property
    def mouth(self) -> Point:
        return self.at(JAR_WIDTH / 2, 40)

    @cached_property
    def base(self) -> Point:
        return self.at(JAR_WIDTH / 2, JAR_HEIGHT - JAR_SINKS + BASE_HEIGHT / 2)

    @property
    def button(self) -> Point:
        """On the side of the base that is away from the handle."""
        return self.at(140 if self.flip else 60, JAR_HEIGHT + 26)

    @property
    def area(self) -> FRect:
        height = JAR_HEIGHT - JAR_SINKS + BASE_HEIGHT
        return FRect(self.at(0, 0), (JAR_WIDTH * self.scale, height * self.scale))


@dataclass(frozen=True, kw_only=True)
class DiePlan:
    tray: FRect
    edge: float
    """The length of the die's edge."""
    roll: Point
    """The middle of the rail of prompts."""
    spill: Point
    """Where the Spill card lies."""
    shutter: FRect
    """For the card that says why this seat cannot play."""
    rail: float | None = None
    """The width that prompts may take, if not the tray's."""


@dataclass(frozen=True, kw_only=True)
class StationPlan:
    area: FRect
    plate: FRect
    jars: tuple[JarPlan, ...]
    feet: Point
    stature: float
    """The height of the seat's character."""
    note: Point
    glass: Point
    """Where a smoothie is held up, once it is poured."""
    die: DiePlan | None = None
    shelves: tuple[FRect, ...] = ()
    """Room to line up the smoothies served."""
    bench: float | None = None
    """The height below which the bench hides its character."""
    tip: FRect | None = None
    """Where a tip stands, if not over the plate."""


@dataclass(frozen=True, kw_only=True)
class Layout:
    stations: tuple[StationPlan, ...]
    tickets: tuple[FRect, ...]
    becca: FRect
    kevin: FRect
    shout: Point
    wings: tuple[FRect, ...] = ()
    """Where shouts keep to, if the middle holds something that players need."""
    crates: FRect | None = None
    rope: bool = True
    """Whether the orders hang from one as tickets. If not, the table draws them its own way."""
    customers: tuple[FRect, ...] = ()
    backdrop: str = "backdrops/bar"
    counter: Finish | None = None
    """That of the bar that is painted over the backdrop, with the seats' trays sunk in it."""
    glass: float = 110
    """The width of a smoothie that is served."""
    count_level: float = 690
    """The height of the words that count the players in."""
    winner_stays: bool = False
    """Whether the table lights its winner where they stand."""


def lay_out(view: View) -> Layout:
    """The standard game: each die is at the top of its station, under the orders."""
    seats, blenders = len(view.seats), len(view.seats[0].blenders)
    return Layout(
        stations=tuple(_at_the_bar(area, seats, blenders) for area in station_areas(seats, 454)),
        tickets=tuple(columns(FRect(226, 20, 1468, 220), view.slots, GAP, widest=380)),
        becca=standing(116, COUNTER - 2, 216),
        kevin=standing(1804, COUNTER - 2, 216),
        shout=(WIDTH / 2, 360),
        wings=tuple(FRect(x, 302, 512, 148) for x in (10, WIDTH - 522)),
        crates=FRect(530, 324, 860, 124),
        customers=tuple(FRect(x - 73, 284, 146, COUNTER - 286) for x in (326, 1566)),
        counter=TEAK,
        glass=124,
        count_level=570,
    )


def station_areas(seats: int, top: float) -> list[FRect]:
    return columns(FRect(_MARGIN, top, WIDTH - 2 * _MARGIN, _FLOOR - top), seats, GAP)


def standing(x: float, floor: float, width: float) -> FRect:
    return FRect(x - width / 2, floor - width * _CAST_SHAPE, width, width * _CAST_SHAPE)


def jar_plans(xs: tuple[float, ...], top: float, scale: float) -> tuple[JarPlan, ...]:
    """A pair of jars have their handles outwards."""
    return tuple(JarPlan((x, top), scale, flip=side == 0) for side, x in enumerate(xs))


def die_plan(tray: FRect, edge: float) -> DiePlan:
    """Its prompts sit on the rim."""
    return DiePlan(
        tray=tray,
        edge=edge,
        roll=(tray.centerx, tray.bottom + 10),
        spill=(tray.x + 22, tray.y + 26),
        shutter=tray,
    )


def _at_the_bar(area: FRect, seats: int, blenders: int) -> StationPlan:
    x, spare = area.centerx, (area.w - _WIDEST_BERTH) / 2
    tray, reach, scale, stature = _BERTHS[max(2, seats)]
    die = die_plan(FRect(x - tray / 2, area.y, tray, 160), 96)
    die = replace(
        die,
        roll=(x, 647),
        shutter=die.tray.inflate(50, 16).move(0, -4),
        rail=max(tray, min(area.w, 464)),
    )
    jar_top = BENCH + 26 - (JAR_HEIGHT - JAR_SINKS + BASE_HEIGHT) * scale
    return StationPlan(
        area=area.inflate(-2 * max(0, spare), 0),
        plate=box((x - 50 * (seats < 4), BENCH + 70), min(520, area.w - 8), _PLATE_HEIGHT),
        jars=jar_plans((x - reach, x + reach)[:blenders], jar_top, scale),
        feet=(x, BENCH + round(stature * _BELOW_THE_BENCH)),
        stature=stature,
        note=die.roll,
        glass=(x, BENCH - stature - 40),
        die=die,
        bench=BENCH,
        shelves=tuple(
            FRect(left, BENCH - 148, spare - 40, 170)
            for left in (area.x + 30, area.right - spare + 10)
            if spare > 0
        ),
    )
