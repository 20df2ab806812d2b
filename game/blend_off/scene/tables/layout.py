"""Where everything stands, in plans that every way to play fills in."""

from dataclasses import dataclass, replace
from functools import cached_property

from pygame import FRect

from game.blend_off.rules.view import View
from game.blend_off.scene.tables.decor import COUNTER, Decor
from game.blend_off.scene.tables.islands import STALL, BeachHut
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
_CAST_SHAPE = 360 / 320
_BERTHS = {2: (440, 236, 0.85, 330), 3: (390, 196, 0.8, 320), 4: (352, 154, 0.75, 308)}
"""By the number of seats: a tray's width, how far out and how large the jars are, and the cook."""
_BOW = 14
"""How much lower the nearest seat is than the farthest."""
_TRAYS_CLOSE_IN = 0.935
"""Trays are farther off than their cooks, and so nearer the middle."""
_FEET = 978
_GLASS = 170
_BEACH_HUT = BeachHut()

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
    shout: FRect | None = None
    """For news of this seat, which takes the place of its prompts."""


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
    """That of the bar that is painted over the backdrop, with the seats' trays on it."""
    glass: float = 110
    """The width of a smoothie that is served, or 0 if the table serves its own way."""
    count_level: float = 690
    """The height of the words that count the players in."""
    go_level: float | None = None
    """That of the last word, on which play begins, if not the height of a shout."""
    winner_stays: bool = False
    """Whether the table lights its winner where they stand."""


def lay_out(view: View, decor: Decor = _BEACH_HUT) -> Layout:
    """The standard game: each die is at the top of its station, under the orders."""
    seats, blenders = len(view.seats), len(view.seats[0].blenders)
    areas = station_areas(seats, COUNTER + 6)
    return Layout(
        stations=tuple(_at_the_bar(area, seats, blenders, decor) for area in areas),
        tickets=tuple(columns(FRect(226, 20, 1468, 220), view.slots, GAP, widest=380)),
        becca=standing(372, COUNTER - 2, 160),
        kevin=standing(WIDTH - 372, COUNTER - 2, 160),
        shout=(WIDTH / 2, 360),
        crates=STALL,
        customers=tuple(FRect(x - 115, 146, 230, COUNTER - 148) for x in (118, WIDTH - 118)),
        counter=decor,
        glass=_GLASS,
        count_level=550,
        go_level=960,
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
        spill=(tray.x + 26, tray.y + 34),
        shutter=tray,
    )


def _at_the_bar(area: FRect, seats: int, blenders: int, decor: Decor) -> StationPlan:
    x, spare = area.centerx, (area.w - _WIDEST_BERTH) / 2
    tray, reach, scale, stature = _BERTHS[max(2, seats)]
    drop = round(_BOW * decor.nearness(x))
    middle, feet = round(WIDTH / 2 + (x - WIDTH / 2) * _TRAYS_CLOSE_IN), _FEET + drop
    die = die_plan(FRect(middle - tray / 2, area.y + 2 * drop - 4, tray, 160), 96)
    die = replace(
        die, shutter=die.tray.inflate(28, 0).move(0, -5), rail=max(tray, min(area.w - 24, 464))
    )
    jar_top = feet + 12 - (JAR_HEIGHT - JAR_SINKS + BASE_HEIGHT) * scale
    return StationPlan(
        area=area.inflate(-2 * max(0, spare), 0),
        plate=box((x, feet + 32), min(520, area.w - 16), _PLATE_HEIGHT),
        jars=jar_plans((x - reach, x + reach)[:blenders], jar_top, scale),
        feet=(x, feet),
        stature=stature,
        note=die.roll,
        glass=(x + stature * 0.52, feet - stature * 0.6 - _GLASS * STEM),
        die=die,
        spout=feet - stature * 0.92,
        shout=box((middle, die.tray.bottom + 36), 430, 104),
        rays=(x, feet - stature * 0.6),
        shelves=tuple(
            FRect(left, feet - 190, spare - 40, 170)
            for left in (area.x + 90, area.right - spare - 50)
            if spare > 0
        ),
    )
