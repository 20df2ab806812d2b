"""Where everything stands, in plans that every way to play fills in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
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
    row: FRect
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
    def area(self) -> FRect:
        height = JAR_HEIGHT - JAR_SINKS + BASE_HEIGHT
        return FRect(self.at(0, 0), (JAR_WIDTH * self.scale, height * self.scale))


@dataclass(frozen=True, kw_only=True)
class DiePlan:
    tray: FRect
    edge: float
    """The length of the die's edge."""
    roll: Point
    """Where the prompt to roll stands. The next two are for those to call and to spill."""
    call: Point
    spill: Point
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
    action: Point
    """Where the prompt to blend or to pour stands."""
    glass: Point
    """Where a smoothie is poured, give or take a step towards its jar."""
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
        crates=FRect(480, 340, 960, 126),
        customers=tuple(FRect(x - 76, 244, 152, 190) for x in (352, 1568)),
    )


def station_areas(seats: int, top: float) -> list[FRect]:
    return columns(FRect(_MARGIN, top, WIDTH - 2 * _MARGIN, _FLOOR - top), seats, GAP)


def standing(x: float, floor: float, width: float) -> FRect:
    return FRect(x - width / 2, floor - width * _CAST_SHAPE, width, width * _CAST_SHAPE)


def plate_above(area: FRect, widest: float = 640) -> FRect:
    return box((area.centerx, area.y + _PLATE_HEIGHT / 2), min(widest, area.w - 16), _PLATE_HEIGHT)


def jar_plans(
    xs: tuple[float, ...], top: float, scale: float, row: tuple[float, float]
) -> tuple[JarPlan, ...]:
    """A pair of jars have their handles outwards."""
    below = top + (JAR_HEIGHT - JAR_SINKS + BASE_HEIGHT) * scale + row[1] / 2
    return tuple(
        JarPlan((x, top), scale, box((x, below), *row), flip=side == 0) for side, x in enumerate(xs)
    )


def die_plan(tray: FRect, edge: float) -> DiePlan:
    """Its prompts sit on the rim."""
    return DiePlan(
        tray=tray,
        edge=edge,
        roll=(tray.centerx, tray.bottom + 2),
        call=(tray.right - 66, tray.bottom + 2),
        spill=(tray.x + 30, tray.y + 2),
        shutter=tray,
    )


def _plate_beneath(area: FRect) -> FRect:
    return plate_above(area).move(0, area.h - _PLATE_HEIGHT)


def _narrow_station(area: FRect, blenders: int) -> StationPlan:
    x, y, roomy = area.centerx, area.y, area.w > 560
    reach = area.w / 2 - (112 if roomy else 74)
    jars = jar_plans((x - reach, x + reach)[:blenders], y + 214, 0.67, (area.w / 2 - 14, 68))
    halves = columns(FRect(area.x + 9, jars[0].row.y, area.w - 18, 68), 2, GAP)
    die = die_plan(FRect(area.x + 2, y, area.w - 4, 206), 108)
    return StationPlan(
        area=area,
        plate=_plate_beneath(area),
        jars=tuple(replace(jar, row=half) for jar, half in zip(jars, halves, strict=False)),
        feet=(x, y + 452),
        stature=226,
        note=die.roll,
        action=(x, y + 424),
        glass=(x, y + 436),
        die=die,
        bare=150,
    )


def _wide_station(area: FRect, blenders: int) -> StationPlan:
    x, y, spare = area.centerx, area.y, (area.w - WIDEST_MAT) / 2
    mat = area.inflate(-2 * max(0, spare), 0)
    die = die_plan(FRect(x - 270, y, 540, 240), 112)
    jars = jar_plans((x - 366, x + 366)[:blenders], y + 106, 0.96, (290, 72))
    return StationPlan(
        area=mat,
        plate=_plate_beneath(area),
        jars=tuple(replace(jar, row=jar.row.clamp(mat.inflate(-24, 0))) for jar in jars),
        feet=(x, y + 518),
        stature=262,
        note=die.roll,
        action=(x, y + 490),
        glass=(x, y + 440),
        die=die,
        bare=70,
        shelves=tuple(
            FRect(left, y + 40, spare - 40, area.h - 80)
            for left in (area.x + 30, area.right - spare + 10)
            if spare > 0
        ),
    )
