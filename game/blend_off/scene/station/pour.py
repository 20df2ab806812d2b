"""A jar that is lifted overhead, pours into a glass on its own base, and goes back."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.blend_off.scene.tables.effects import pop
from game.blend_off.scene.tables.layout import JAR_HEIGHT, JAR_WIDTH, STEM, JarPlan, StationPlan
from game.core.match import ticks
from game.stage.cast.ink import line, picture
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import INK, SKY, WHITE, WIDTH, Point, box, mix
from game.stage.motion.easing import TICKS_A_DRAWING, between, clamp, ease_in_out

POUR = ticks(0.55)
FIRST_DROP, _LAST_DROP = 8, POUR - 8
GLASS = mix(SKY, WHITE, 0.62)

_OUTLINE = ((21, 24), (179, 24), (156, 273), (44, 273))
_RIM = 0.65
"""How far up its picture the glass ends. The foam and the garnish come with the drink."""
_FOOT = 0.17
"""How far up it the bowl begins."""
_STREAM = 46
_EDGE = 112
"""A glass is held up at least this far from the screen's."""
_GRIPS = (62, 84), (58, 236)
"""Towards the lip, and down the jar's picture."""
_DRAWINGS = ((35, 14), (80, -62), (90, -44), (100, -24), (100, None))
"""The jar's tilt, and how far below its lip the smoothie stands while there is any."""
_WAY_BACK = (80, None), (35, None)


@dataclass(frozen=True)
class _Stream:
    length: int

    def svg(self) -> str:
        strokes = "".join(
            line(f"M14 14Q24 30 24 90V{self.length}", width, ink)
            for ink, width in ((INK, 26), ("#ff00ff", 19), ("#ff88ff", 5))
        )
        return picture(40, self.length, strokes)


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
    surface: int | None
    lifted: float
    poured: float


def _stage(jar: JarPlan, station: StationPlan, size: float, age: int) -> _Stage:
    way, (x, y) = _way(jar), glass_on_base(jar, size)
    lifted = ease_in_out(min(age, POUR - age) / FIRST_DROP)
    poured = clamp((age - FIRST_DROP) / (_LAST_DROP - FIRST_DROP))
    tilt, surface = _DRAWINGS[age >= FIRST_DROP / 2 and 1 + round(poured * 2.6)]
    if poured == 1 and lifted < 0.9:
        tilt, surface = _WAY_BACK[lifted < 0.5]
    above = x - way * 10, min(y - size * 0.62, station.spout or y)
    lip = between(jar.at(*_OUTLINE[way > 0]), above, lifted)
    return _Stage(lip, way * tilt, surface, lifted, poured)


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
    canvas.cached(_paint_tilted, angle, surface, colour, jar.scale, jar.flip, at=lip)
    if poured == 1:
        canvas.sprite("bar/glass", between(held_up(jar, station), glass, lifted), size, tint=colour)
    elif poured:
        _draw_glass(canvas, glass, size, colour, _FOOT + (_RIM - _FOOT) * poured)
    elif age:
        foot = glass[0], glass[1] + size * 0.8
        canvas.cached(_paint_empty, size, at=foot, zoom=pop(age - 2) if age > 2 else 0.375)
    if poured and surface:
        level = glass[1] + size * 1.7 * (0.5 - _FOOT - (_RIM - _FOOT) * poured)
        length = round(level - lip[1] + 20, -1)
        at = lip[0] + way * 4, lip[1] - 14 + length / 2
        stream = _Stream(round(length * 40 / _STREAM))
        canvas.sprite(stream, at, _STREAM, tint=colour, flip=way < 0)


def warm_pour(canvas: Canvas, jar: JarPlan) -> None:
    for tilt, _ in _DRAWINGS:
        _paint_tilted(canvas, _way(jar) * tilt, None, GLASS, jar.scale, jar.flip)


def _paint_tilted(
    canvas: Canvas, angle: int, surface: int | None, colour: str, scale: float, flip: bool
) -> None:
    """About the lip that it pours from."""
    place = partial(_from_lip, angle=angle, scale=scale)
    middle, width = place((JAR_WIDTH / 2, JAR_HEIGHT / 2)), JAR_WIDTH * scale
    canvas.sprite("bar/jar-back", middle, width, flip=flip, angle=angle)
    if surface is not None:
        canvas.polygon(_below(list(map(place, _OUTLINE)), surface * scale), colour)
    canvas.sprite("bar/jar-front", middle, width, flip=flip, angle=angle)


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


def _below(corners: list[Point], level: float) -> list[Point]:
    """The part of a convex shape that a liquid fills to this height."""
    wet = []
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        if start[1] >= level:
            wet.append(start)
        if (start[1] >= level) != (end[1] >= level):
            wet.append(between(start, end, (level - start[1]) / (end[1] - start[1])))
    return wet
