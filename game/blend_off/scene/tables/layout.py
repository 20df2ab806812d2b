"""Where everything stands, for each way to play and each number of seats."""

import math
from dataclasses import dataclass, replace

from pygame import FRect

from game.blend_off.rules.view import View
from game.stage.draw.look import WIDTH, Point, box, columns

JAR_WIDTH, JAR_HEIGHT = 200, 280
BASE_HEIGHT = 90
_JAR_SINKS = 12
"""How far a jar sits down in its base, in the units of the art."""
_MARGIN, _GAP = 10, 10
_FLOOR = 1070
_PLATE_HEIGHT = 66
_WIDEST_MAT = 1000
_CAST_SHAPE = 360 / 320

ROPE = 12
"""The height of the line that tickets are pegged to."""
DECK = FRect(26, 8, 180, 104)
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

    @property
    def centre(self) -> Point:
        return self.at(JAR_WIDTH / 2, JAR_HEIGHT / 2)

    @property
    def mouth(self) -> Point:
        return self.at(JAR_WIDTH / 2, 40)

    @property
    def base(self) -> Point:
        return self.at(JAR_WIDTH / 2, JAR_HEIGHT - _JAR_SINKS + BASE_HEIGHT / 2)

    @property
    def area(self) -> FRect:
        height = JAR_HEIGHT - _JAR_SINKS + BASE_HEIGHT
        return FRect(self.at(0, 0), (JAR_WIDTH * self.scale, height * self.scale))


@dataclass(frozen=True, kw_only=True)
class DiePlan:
    tray: FRect
    edge: float
    """The length of the die's edge."""
    face: Point
    face_size: float
    spill: Point
    prompts: tuple[FRect, ...]
    shutter: FRect
    """For the card that says why this seat cannot play."""


@dataclass(frozen=True, kw_only=True)
class StationPlan:
    area: FRect
    plate: FRect
    jars: tuple[JarPlan, ...]
    note: Point
    glass: Point
    """Where a smoothie is poured."""
    die: DiePlan | None = None
    board: FRect | None = None
    """A racer's own orders."""
    stock: FRect | None = None
    """A racer's own fruit."""
    shelves: tuple[FRect, ...] = ()
    """Room to line up the smoothies served."""

    @property
    def mat(self) -> FRect:
        return FRect(self.area.x, self.area.y + 22, self.area.w, self.area.h - 22)


@dataclass(frozen=True, kw_only=True)
class Layout:
    stations: tuple[StationPlan, ...]
    tickets: tuple[FRect, ...]
    becca: FRect
    kevin: FRect
    shout: Point
    crates: FRect | None = None
    track: FRect | None = None


LESSON_CRATES = FRect(440, 226, 1040, 118)
JUNIOR_TRAY = FRect(14, 478, 656, 222)
JUNIOR_CHOICES = FRect(684, 478, 1222, 222)
JUNIOR_DIE = 92


def lay_out(view: View) -> Layout:
    seats, blenders = len(view.seats), len(view.seats[0].blenders)
    if view.mode == "race":
        return _race(seats, blenders, view.slots)
    if view.mode == "junior":
        stations = [_junior_station(area, blenders) for area in _areas(seats, 712)]
    else:
        station = _wide_station if seats <= 2 else _narrow_station
        stations = [station(area, blenders) for area in _areas(seats, 480)]
    return Layout(
        stations=tuple(stations),
        tickets=tuple(columns(FRect(226, 22, 1468, 244), view.slots, _GAP, widest=380)),
        becca=_standing(128, 432, 270),
        kevin=_standing(1792, 432, 270),
        shout=(WIDTH / 2, 392),
        crates=FRect(290, 322, 1340, 150),
    )


def lay_out_lesson(view: View) -> Layout:
    """Shorter tickets and crates on a shelf leave room for the coach above each name."""
    layout = lay_out(view)
    tickets = tuple(FRect(slot.x, slot.y, slot.w, 200) for slot in layout.tickets)
    shout = LESSON_CRATES.centerx, LESSON_CRATES.centery - 10
    return replace(layout, tickets=tickets, crates=LESSON_CRATES, shout=shout)


def _areas(seats: int, top: float) -> list[FRect]:
    return columns(FRect(_MARGIN, top, WIDTH - 2 * _MARGIN, _FLOOR - top), seats, _GAP)


def _standing(x: float, floor: float, width: float) -> FRect:
    return FRect(x - width / 2, floor - width * _CAST_SHAPE, width, width * _CAST_SHAPE)


def _plate(area: FRect, widest: float = 640) -> FRect:
    return box((area.centerx, area.y + _PLATE_HEIGHT / 2), min(widest, area.w - 16), _PLATE_HEIGHT)


def _jars(
    xs: tuple[float, ...], top: float, scale: float, row: tuple[float, float]
) -> tuple[JarPlan, ...]:
    """A pair of jars have their handles outwards."""
    below = top + (JAR_HEIGHT - _JAR_SINKS + BASE_HEIGHT) * scale + row[1] / 2
    return tuple(
        JarPlan((x, top), scale, box((x, below), *row), flip=side == 0) for side, x in enumerate(xs)
    )


def _narrow_station(area: FRect, blenders: int) -> StationPlan:
    x, y, roomy = area.centerx, area.y, area.w > 560
    reach = area.w / 2 - (116 if roomy else 82)
    row = (area.w / 2 - 14, 74)
    jars = _jars((x - reach, x + reach)[:blenders], y + 71, 0.72, row)
    halves = columns(FRect(area.x + 9, jars[0].row.y, area.w - 18, row[1]), 2, _GAP)
    tray = box((x, y + 495), 280 if roomy else 212, 168)
    side = (area.w - tray.w) / 2 - 8
    return StationPlan(
        area=area,
        plate=_plate(area),
        jars=tuple(
            JarPlan(jar.top, jar.scale, half, jar.flip)
            for jar, half in zip(jars, halves, strict=False)
        ),
        note=(x, y + 210),
        glass=(x, y + 256),
        die=DiePlan(
            tray=tray,
            edge=92,
            face=(x, y + 164),
            spill=(x, y + 263),
            face_size=156 if roomy else 136,
            prompts=tuple(
                FRect(left, tray.y - 4 + 86 * down, side, 88)
                for down in (0, 1)
                for left in (area.x + 6, tray.right + 2)
            ),
            shutter=FRect(area.x + 8, y + 405, area.w - 16, 179),
        ),
    )


def _wide_station(area: FRect, blenders: int) -> StationPlan:
    x, y = area.centerx, area.y
    if blenders == 1:
        jars, middle = _jars((x - 220,), y + 76, 1, (340, 74)), x + 190
    else:
        jars, middle = _jars((x - 320, x + 320), y + 76, 1, (282, 74)), x
    spare = (area.w - _WIDEST_MAT) / 2
    return StationPlan(
        area=area.inflate(-2 * max(0, spare), 0),
        plate=_plate(area),
        jars=jars,
        note=(middle, y + 276),
        glass=(middle, y + 186),
        die=DiePlan(
            tray=box((middle, y + 382), 320, 230),
            edge=110,
            face=(middle, y + 164),
            face_size=176,
            spill=(middle + 162, y + 150),
            prompts=tuple(columns(box((x, y + 546), 900, 60), 3 if spare > 0 else 4)),
            shutter=box((middle, y + 416), 344, 312),
        ),
        shelves=tuple(
            FRect(left, y + 40, spare - 40, area.h - 80)
            for left in (area.x + 30, area.right - spare + 10)
            if spare > 0
        ),
    )


def _junior_station(area: FRect, blenders: int) -> StationPlan:
    x, y = area.centerx, area.y
    if area.w > 900:
        jars = _jars((x - 326, x + 326)[:blenders], y + 30, 0.69, (272, 72))
        plate, shelves = _plate(area, 470), (box((x, y + 240), 360, 200),)
        return StationPlan(
            area=area, plate=plate, jars=jars, note=(x, y + 130), glass=(x, y + 240),
            shelves=shelves,
        )  # fmt: skip
    reach = area.w / 4 - 2
    jars = _jars((x - reach, x + reach)[:blenders], y + 70, 0.58, (area.w / 2 - 14, 72))
    return StationPlan(
        area=area, plate=_plate(area), jars=jars, note=(x, y + 200), glass=(x, y + 250)
    )


def _race(seats: int, blenders: int, finals: int) -> Layout:
    width = finals * (380 if finals < 3 else 326)
    tickets = columns(FRect(1706 - width, 22, width, 192), finals, _GAP)
    track = FRect(216, 22, tickets[0].x - 232, min(228, 70 + 50 * seats))
    return Layout(
        stations=tuple(_race_station(area, blenders) for area in _areas(seats, 266)),
        tickets=tuple(tickets),
        becca=_standing(108, 290, 216),
        kevin=_standing(1812, 290, 216),
        shout=(track.centerx, 136),
        track=track,
    )


def _race_station(area: FRect, blenders: int) -> StationPlan:
    """The orders hang in a list beside the blender, above the die and the crates."""
    area = box(area.center, min(area.w, _WIDEST_MAT), area.h)
    x, y, inside = area.centerx, area.y, area.inflate(-24, 0)
    board = FRect(inside.x, y + 76, inside.w * 0.65 // 1, 444)
    beside = FRect(board.right + 8, board.y, inside.right - board.right - 8, board.h)
    jars = []
    for side, column in enumerate(columns(beside, blenders)):
        scale = min(1, column.w / 184)
        tall = 74 if column.w > 280 else 108 if column.w > 180 else 140
        row = FRect(column.x, column.bottom - tall - 6, column.w, tall)
        top = row.y - (JAR_HEIGHT - _JAR_SINKS + BASE_HEIGHT) * scale - 4
        if top < board.y:
            scale, top = scale * (row.y - 4 - board.y) / (row.y - 4 - top), board.y
        jars.append(JarPlan((column.centerx, top), scale, row, flip=side < blenders - 1))
    roomy = area.w > 560
    tray = FRect(inside.x, y + 526, 250 if roomy else 190, 172)
    keys = FRect(inside.right - 112, tray.y - 2, 112, 88)
    prompts = [keys, keys.move(0, 88)]
    if roomy:
        tray.x += (inside.w - 600) / 3
        prompts = [FRect(beside.centerx - 95, tray.y + down, 190, 64) for down in (14, 92)]
    face = (tray.right + prompts[0].x) / 2, tray.centery
    return StationPlan(
        area=area,
        plate=_plate(area),
        jars=tuple(jars),
        note=(x, tray.y),
        glass=(board.right - 60, y + 330),
        die=DiePlan(
            tray=tray,
            edge=88,
            face=face,
            face_size=164 if area.w > 900 else 136,
            spill=face,
            prompts=tuple(prompts),
            shutter=box((x, board.centery), min(inside.w, 560), 182),
        ),
        board=board,
        stock=box((x, y + 750), min(inside.w - 8, 640), 68),
    )


def slip_grid(board: FRect, count: int) -> list[FRect]:
    """The places of a racer's orders."""
    across = max(2 if board.w > 560 and count > 3 else 1, math.ceil(count / 8))
    down = math.ceil(count / across)
    height = min(148, board.h // down)
    top = board.centery - height * down / 2
    return [
        slip
        for row in range(down)
        for slip in columns(
            FRect(board.x, top + row * height, board.w, height - 4),
            min(across, count - row * across),
            gap=8,
            widest=min(440, (board.w + 8) / across - 8),
        )
    ]
