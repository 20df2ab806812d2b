"""Where everything stands, in plans that every way to play fills in."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from pygame import FRect

from game.blend_off.rules.view import View
from game.blend_off.scene.bar.decor import COUNTER, Decor
from game.blend_off.scene.bar.islands import STALL, BeachHut
from game.stage.draw.look import WIDTH, Point, box, columns

JAR_WIDTH, JAR_HEIGHT = 200, 280
BASE_HEIGHT = 90
STEM = 0.5
"""How far below its middle a glass is held, in its widths."""
JAR_SINKS = 12
"""How far a jar sits down in its base, in the units of the art."""
_MARGIN, GAP = 10, 10
_FLOOR = 1070
_PLATE_HEIGHT = 60
_WIDEST_BERTH = 1000
CAST_SHAPE = 360 / 320
BOARD, SKIRT = 54, 96
"""The heights of the board behind a cart's tray, and of all that is below its ledge."""
_TRAY_TOP, _LEDGE_TOP, _LEDGE_DEPTH = COUNTER + BOARD + 8, 924, 48
_BOW = 6
"""How much lower the nearest seat is than the farthest."""
_GLASS = 170
_BEACH_HUT = BeachHut()

ROPE = 12
"""The height of the line that tickets are pegged to."""
DECK = FRect(26, 8, 170, 66)
CLOCK = FRect(1706, 8, 204, 66)


class _Build(NamedTuple):
    """The sizes of a cart, and of what it carries."""

    width: float
    tray: Point
    edge: float
    reach: float
    """How far each jar is from the middle."""
    jar: float
    stature: float
    sunk: float
    """How much of the cook the ledge hides."""


_BUILDS = {
    2: _Build(740, (560, 214), 108, 246, 0.84, 384, 102),
    3: _Build(570, (470, 212), 98, 188, 0.8, 344, 68),
    4: _Build(450, (372, 204), 92, 148, 0.75, 308, 34),
}
"""By the number of seats."""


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
    """Where a smoothie from the right jar is held up. One from the left mirrors it."""
    die: DiePlan | None = None
    shelves: tuple[FRect, ...] = ()
    """Room to line up the smoothies served."""
    rays: Point | None = None
    """The middle of the sunburst behind its character, if there is room for one."""
    spout: float | None = None
    """The height to pour from, if the rim of the glass is too low to clear the cook's face."""
    ledge: FRect | None = None
    """The part of its cart that the jars stand on. Its far edge hides the cook's legs."""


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
    counter: Decor | None = None
    """That of the bar that is painted over the backdrop, with the seats' carts before it."""
    glass: float = 110
    """The width of a smoothie that is served, or 0 if the table serves its own way."""
    count_level: float = 690
    """The height of the words that count the players in."""
    winner_stays: bool = False
    """Whether the table lights its winner where they stand."""


def lay_out(view: View, decor: Decor = _BEACH_HUT) -> Layout:
    """The standard game: each die is at the top of its station, under the orders."""
    seats, blenders = len(view.seats), len(view.seats[0].blenders)
    areas = station_areas(seats, COUNTER - 4)
    return Layout(
        stations=tuple(_at_a_cart(area, seats, blenders, decor) for area in areas),
        tickets=tuple(columns(FRect(226, 20, 1468, 258), view.slots, GAP, widest=450)),
        becca=_behind_the_bar(404, 180, 262),
        kevin=_behind_the_bar(WIDTH - 416, 196, 250),
        shout=(WIDTH / 2, 360),
        crates=STALL,
        customers=tuple(_behind_the_bar(x, 168, 236) for x in (128, WIDTH - 128)),
        counter=decor,
        glass=_GLASS,
        count_level=550,
    )


def station_areas(seats: int, top: float) -> list[FRect]:
    return columns(FRect(_MARGIN, top, WIDTH - 2 * _MARGIN, _FLOOR - top), seats, GAP)


def _behind_the_bar(x: float, width: float, top: float) -> FRect:
    """As much of someone as shows."""
    return FRect(x - width / 2, top, width, COUNTER - 2 - top)


def standing(x: float, floor: float, width: float) -> FRect:
    return FRect(x - width / 2, floor - width * CAST_SHAPE, width, width * CAST_SHAPE)


def jar_plans(xs: tuple[float, ...], top: float, scale: float) -> tuple[JarPlan, ...]:
    """A pair of jars have their handles outwards."""
    return tuple(JarPlan((x, top), scale, flip=side == 0) for side, x in enumerate(xs))


def die_plan(tray: FRect, edge: float) -> DiePlan:
    """Its prompts sit on the rim."""
    return DiePlan(
        tray=tray,
        edge=edge,
        roll=(tray.centerx, tray.bottom + 10),
        spill=(tray.x + 26, tray.y + 34),
        shutter=tray,
    )


def _at_a_cart(area: FRect, seats: int, blenders: int, decor: Decor) -> StationPlan:
    x, spare = round(area.centerx), (area.w - _WIDEST_BERTH) / 2
    build, drop = _BUILDS[max(2, seats)], round(_BOW * decor.nearness(x))
    tray = FRect((x - build.tray[0] / 2, _TRAY_TOP + drop), build.tray)
    ledge = FRect(x - build.width / 2, _LEDGE_TOP + drop, build.width, _LEDGE_DEPTH)
    board = x, tray.y - BOARD / 2 + 1
    die = replace(
        die_plan(tray, build.edge),
        roll=board,
        shutter=tray.inflate(8, 0),
        rail=min(area.w - 12, tray.w + 84),
    )
    jar_top = ledge.bottom - 4 - (JAR_HEIGHT - JAR_SINKS + BASE_HEIGHT) * build.jar
    feet, stature = ledge.y + build.sunk, build.stature
    return StationPlan(
        area=area.inflate(-2 * max(0, spare), 0),
        plate=box((x, ledge.bottom + 46), min(520, area.w - 16), _PLATE_HEIGHT),
        jars=jar_plans((x - build.reach, x + build.reach)[:blenders], jar_top, build.jar),
        feet=(x, feet),
        stature=stature,
        note=board,
        glass=(x + stature * 0.52, feet - stature * 0.46 - _GLASS * STEM),
        die=die,
        spout=feet - stature * 0.92,
        ledge=ledge,
        rays=(x, feet - stature * 0.6),
        shelves=tuple(
            FRect(left, ledge.bottom - 170, spare - 40, 170)
            for left in (area.x + 90, area.right - spare - 50)
            if spare > 0
        ),
    )
