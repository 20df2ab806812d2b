"""Where everything stands, in plans that every way to play fills in."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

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
WIDEST_MAT = 1000
_CAST_SHAPE = 360 / 320

ROPE = 12
"""The height of the line that tickets are pegged to."""
DECK = FRect(26, 8, 170, 66)
CLOCK = FRect(1706, 8, 204, 66)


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
    """Where a smoothie is poured."""
    die: DiePlan | None = None
    shelves: tuple[FRect, ...] = ()
    """Room to line up the smoothies served."""
    bare: float = 22
    """How far down the mat begins."""

    @property
    def mat(self) -> FRect:
        top = self.area.y + self.bare
        return FRect(self.area.x, top, self.area.w, self.area.bottom - top)


@dataclass(frozen=True, kw_only=True)
class Layout:
    stations: tuple[StationPlan, ...]
    tickets: tuple[FRect, ...]
    becca: FRect
    kevin: FRect
    shout: Point
    crates: FRect | None = None
    rope: bool = True
    """Whether the orders hang from one as tickets. If not, the table draws them its own way."""
    customers: tuple[FRect, ...] = ()
    backdrop: str = "backdrops/bar"
    dark: bool = False
    """Whether it is night there."""
    glass: float = 110
    """The width of a smoothie that is served."""
    count_level: float = 690
    """The height of the words that count the players in."""
    winner_stays: bool = False
    """Whether the table lights its winner where they stand."""


def lay_out(view: View) -> Layout:
    """The standard game: each die is at the top of its station, under the orders."""
    seats, blenders = len(view.seats), len(view.seats[0].blenders)
    station = _wide_station if seats <= 2 else _narrow_station
    return behind_the_bar(view, [station(area, blenders) for area in station_areas(seats, 478)])


def behind_the_bar(view: View, stations: Sequence[StationPlan]) -> Layout:
    return Layout(
        stations=tuple(stations),
        tickets=tuple(columns(FRect(226, 22, 1468, 232), view.slots, GAP, widest=380)),
        becca=standing(128, 432, 270),
        kevin=standing(1792, 432, 270),
        shout=(WIDTH / 2, 372),
        crates=FRect(500, 340, 920, 126),
        customers=tuple(FRect(x - 105, 234, 210, 200) for x in (366, 1554)),
    )


def station_areas(seats: int, top: float) -> list[FRect]:
    return columns(FRect(_MARGIN, top, WIDTH - 2 * _MARGIN, _FLOOR - top), seats, GAP)


def standing(x: float, floor: float, width: float) -> FRect:
    return FRect(x - width / 2, floor - width * _CAST_SHAPE, width, width * _CAST_SHAPE)


def plate_above(area: FRect, widest: float = 640) -> FRect:
    return box((area.centerx, area.y + _PLATE_HEIGHT / 2), min(widest, area.w - 16), _PLATE_HEIGHT)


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


def _plate_beneath(area: FRect) -> FRect:
    return plate_above(area).move(0, area.h - _PLATE_HEIGHT)


def _narrow_station(area: FRect, blenders: int) -> StationPlan:
    x, y, roomy = area.centerx, area.y, area.w > 560
    reach = area.w / 2 - (112 if roomy else 84)
    die = die_plan(FRect(area.x + 2, y, area.w - 4, 198), 106)
    return StationPlan(
        area=area,
        plate=_plate_beneath(area),
        jars=jar_plans((x - reach, x + reach)[:blenders], y + 236, 0.8),
        feet=(x, y + 520),
        stature=260 if roomy else 240,
        note=die.roll,
        glass=(x, y + 450),
        die=die,
        bare=150,
    )


def _wide_station(area: FRect, blenders: int) -> StationPlan:
    x, y, spare = area.centerx, area.y, (area.w - WIDEST_MAT) / 2
    mat = area.inflate(-2 * max(0, spare), 0)
    die = die_plan(FRect(x - 222, y, 444, 198), 106)
    return StationPlan(
        area=mat,
        plate=_plate_beneath(area),
        jars=jar_plans((x - 344, x + 344)[:blenders], y + 92, 1.2),
        feet=(x, y + 524),
        stature=290,
        note=die.roll,
        glass=(x, y + 450),
        die=die,
        bare=70,
        shelves=tuple(
            FRect(left, y + 40, spare - 40, area.h - 80)
            for left in (area.x + 30, area.right - spare + 10)
            if spare > 0
        ),
    )
