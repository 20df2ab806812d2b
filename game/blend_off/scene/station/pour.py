"""A jar that is lifted overhead, pours into a glass on its own base, and goes back."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Vector2

from game.blend_off.scene.orders.fruit_art import SMOOTHIES
from game.blend_off.scene.tables.effects import pop
from game.blend_off.scene.tables.layout import JAR_HEIGHT, JAR_WIDTH, STEM, JarPlan, StationPlan
from game.core.match import ticks
from game.stage.cast.ink import line, picture
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import INK, SKY, WHITE, WIDTH, Point, box, mix
from game.stage.motion.easing import TICKS_A_DRAWING, between, clamp, ease_in_out

POUR = ticks(0.55)
FIRST_DROP, _LAST_DROP = 6, POUR - 6
GLASS = mix(SKY, WHITE, 0.62)

_OUTLINE = ((21, 24), (179, 24), (156, 273), (44, 273))
_RIM = 0.65
"""How far up its picture the glass ends. The foam and the garnish come with the drink."""
_FOOT = 0.17
"""How far up it the bowl begins."""
_STREAM, _LONGEST_STREAM = 30, 300
_EDGE = 112
"""A glass is held up at least this far from the screen's."""
_GRIPS = (62, 84), (58, 236)
"""Towards the lip, and down the jar's picture."""
_LIFTING, _POURING = 35, 100
"""The jar's tilts. The second is held for as long as anything flows."""
_FULL, _BRIMMING, _DRY = 14, -124, -36
"""How far below the lip the smoothie stands: as it is lifted, and as the flow begins and ends."""


@dataclass(frozen=True)
class _Stream:
    def svg(self) -> str:
        strokes = (
            line(f"M15 15V{_LONGEST_STREAM}", width, ink)
            for ink, width in ((INK, 29), ("#ff00ff", 21), ("#ff88ff", 6))
        )
        return picture(_STREAM, _LONGEST_STREAM, *strokes)


def glass_on_base(jar: JarPlan, size: float) -> Point:
    x, y = jar.at(JAR_WIDTH / 2, JAR_HEIGHT - 4)
    return x, y - size * 0.8


def held_up(jar: JarPlan, station: StationPlan) -> Point:
    (x, y), middle = station.glass, station.feet[0]
    return clamp(middle + _way(jar) * (x - middle), _EDGE, WIDTH - _EDGE), y


def _way(jar: JarPlan) -> int:
    """Outwards, so that the jar lies over whoever holds it and the glass is beside them."""
    return -1 if jar.flip else 1


class _Stage(NamedTuple):
    """Of a pour."""

    lip: Point
    angle: int
    surface: float | None
    lifted: float
    poured: float


def _stage(jar: JarPlan, station: StationPlan, size: float, age: int) -> _Stage:
    way, (x, y) = _way(jar), glass_on_base(jar, size)
    lifted = ease_in_out(min(age, POUR - age) / FIRST_DROP)
    poured = clamp((age - FIRST_DROP) / (_LAST_DROP - FIRST_DROP))
    tilt = _POURING if lifted > 0.5 else _LIFTING
    surface = _FULL if tilt == _LIFTING else _BRIMMING + (_DRY - _BRIMMING) * poured
    above = x - way * 10, min(y - size * 0.62, station.spout or y)
    lip = between(jar.at(*_OUTLINE[way > 0]), above, lifted)
    return _Stage(lip, way * tilt, surface if poured < 1 else None, lifted, poured)


def _from_lip(point: Point, angle: int, scale: float) -> Point:
    """Where a point of a tilted jar's picture is."""
    x, y = ((Vector2(point) - _OUTLINE[angle > 0]) * scale).rotate(angle)
    return x, y


def grips(jar: JarPlan, station: StationPlan, size: float, age: int) -> tuple[Point, ...]:
    """Where the paws are: on the jar's side and foot, and then on the stem of the glass."""
    age = min(POUR, age - age % TICKS_A_DRAWING)
    (x, y), angle, _, lifted, poured = _stage(jar, station, size, age)
    if poured == 1:
        x, y = between(held_up(jar, station), glass_on_base(jar, size), lifted)
        return ((x, y + size * STEM),)
    spots = ((100 + _way(jar) * out, down) for out, down in _GRIPS)
    return tuple((x + dx, y + dy) for dx, dy in (_from_lip(s, angle, jar.scale) for s in spots))


def draw_pour(
    canvas: Canvas, jar: JarPlan, station: StationPlan, size: float, colour: str, age: int
) -> None:
    """The glass springs up as the jar leaves, and rises to be held as the jar goes back."""
    age -= age % TICKS_A_DRAWING
    way, glass = _way(jar), glass_on_base(jar, size)
    lip, angle, surface, lifted, poured = _stage(jar, station, size, age)
    _draw_tilted(canvas, jar, lip, angle, surface, colour)
    if poured == 1:
        canvas.sprite("bar/glass", between(held_up(jar, station), glass, lifted), size, tint=colour)
    elif poured:
        _draw_glass(canvas, glass, size, colour, _FOOT + (_RIM - _FOOT) * poured)
    elif age:
        foot = glass[0], glass[1] + size * 0.8
        canvas.cached(_paint_empty, size, at=foot, zoom=pop(age - 2) if age > 2 else 0.375)
    if 0 < poured < 1:
        level = glass[1] + size * 1.7 * (0.5 - _FOOT - (_RIM - _FOOT) * poured)
        x, top = lip[0] + way * 8, lip[1] - 14
        with canvas.clipped(FRect(x - _STREAM, top, 2 * _STREAM, level + 10 - top)):
            canvas.sprite(_Stream(), (x, top + _LONGEST_STREAM / 2), _STREAM, tint=colour)


def warm_pour(canvas: Canvas, jar: JarPlan) -> None:
    for colour in SMOOTHIES:
        canvas.sprite(_Stream(), (0, 0), _STREAM, tint=colour)
        for tilt in (_LIFTING, _POURING):
            _draw_tilted(canvas, jar, (0, 0), _way(jar) * tilt, _FULL, colour)


def _draw_tilted(
    canvas: Canvas, jar: JarPlan, lip: Point, angle: int, surface: float | None, colour: str
) -> None:
    """Its smoothie is one picture at every level, cut off at the `surface`."""
    x, y = Vector2(lip) + _from_lip((JAR_WIDTH / 2, JAR_HEIGHT / 2), angle, jar.scale)
    width, reach = JAR_WIDTH * jar.scale, 2 * JAR_HEIGHT * jar.scale
    canvas.sprite("bar/jar-back", (x, y), width, flip=jar.flip, angle=angle)
    if surface is not None:
        with canvas.clipped(FRect(x - reach / 2, lip[1] + surface * jar.scale, reach, reach)):
            canvas.cached(_paint_smoothie, angle, colour, jar.scale, at=lip)
    canvas.sprite("bar/jar-front", (x, y), width, flip=jar.flip, angle=angle)


def _paint_smoothie(canvas: Canvas, angle: int, colour: str, scale: float) -> None:
    canvas.polygon([_from_lip(corner, angle, scale) for corner in _OUTLINE], colour)


def draw_drained(
    canvas: Canvas, at: Point, size: float, colour: str, left: float, *, flip: bool = False,
    angle: int = 0,
) -> None:  # fmt: skip
    """A glass with a share of its smoothie `left`. Its straw points right unless flipped."""
    level = 1 if left == 1 else _FOOT + (_RIM - _FOOT) * left
    for tint, share in ((GLASS, 1), (colour, level if left else 0)):
        with canvas.clipped(_lowest(at, size, share)):
            canvas.sprite("bar/glass", at, size, tint=tint, flip=flip, angle=angle)


def _paint_empty(canvas: Canvas, size: float) -> None:
    _draw_glass(canvas, (0, -size * 0.8), size, GLASS, _FOOT)


def _draw_glass(canvas: Canvas, at: Point, size: float, colour: str, level: float) -> None:
    for tint, share in ((GLASS, _RIM), (colour, level)):
        with canvas.clipped(_lowest(at, size, share)):
            canvas.sprite("bar/glass", at, size, tint=tint)


def _lowest(at: Point, size: float, share: float) -> FRect:
    """That share of a glass's picture."""
    whole = box(at, size * 2, size * 1.7)
    level = round(whole.h * share)
    return FRect(whole.x, whole.bottom - level, whole.w, level)
