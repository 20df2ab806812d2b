"""A jar that leaves its base, tips its smoothie into a glass, and goes back."""

from pygame import FRect, Vector2

from game.blend_off.scene.tables.effects import pop
from game.blend_off.scene.tables.layout import JAR_HEIGHT, JAR_WIDTH, JarPlan
from game.core.match import ticks
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import INK, SKY, WHITE, Point, box, light, mix
from game.stage.motion.easing import between, clamp, ease_in_out

POUR = ticks(0.55)
FIRST_DROP, _LAST_DROP = 8, POUR - 8
GLASS = mix(SKY, WHITE, 0.62)

_TICKS_A_DRAWING = 2
"""As for the characters: the liquid is drawn afresh each time."""
_OUTLINE = ((21, 24), (179, 24), (156, 273), (44, 273))
_RIM = 0.65
"""How far up its picture the glass ends. The foam and the garnish come with the drink."""
_FIRST_TILT, _LAST_TILT = 45, 97
_TILT_STEP = 15
"""In degrees. Each step is a picture to keep."""


def draw_pour(
    canvas: Canvas, jar: JarPlan, glass: Point, size: float, colour: str, age: int
) -> None:
    age -= age % _TICKS_A_DRAWING
    way = 1 if glass[0] > jar.top[0] else -1
    lifted = ease_in_out(min(age, POUR - age) / FIRST_DROP)
    poured = clamp((age - FIRST_DROP) / (_LAST_DROP - FIRST_DROP))
    tilt = (_FIRST_TILT + (_LAST_TILT - _FIRST_TILT) * poured) * lifted
    angle = way * round(tilt / _TILT_STEP) * _TILT_STEP
    spout = _OUTLINE[way > 0]
    lip = between(jar.at(*spout), (glass[0] - way * 10, glass[1] - size * 0.95), lifted)

    def place(point: Point) -> Point:
        x, y = lip + ((Vector2(point) - spout) * jar.scale).rotate(angle)
        return x, y

    _draw_glass(canvas, glass, size, colour, poured, pop(age))
    corners = list(map(place, _OUTLINE))
    middle, width = place((JAR_WIDTH / 2, JAR_HEIGHT / 2)), JAR_WIDTH * jar.scale
    canvas.sprite("bar/jar-back", middle, width, flip=jar.flip, angle=angle)
    if poured < 1:
        surface = lip[1] + jar.scale * (-10 - 16 * poured if poured else 40 * (1 - lifted))
        canvas.polygon(_below(corners, surface), colour)
    canvas.sprite("bar/jar-front", middle, width, flip=jar.flip, angle=angle)
    if 0 < poured < 1:
        end, width = (glass[0], glass[1] - size * 0.2), size * 0.2 * (1 - poured / 2)
        for ink, thickness in ((INK, width + 8), (colour, width), (light(colour), width / 4)):
            canvas.line(lip, end, ink, thickness)


def _draw_glass(
    canvas: Canvas, at: Point, size: float, colour: str, poured: float, zoom: float
) -> None:
    whole = box(at, size * 1.2, size * 1.7)
    for tint, share in ((GLASS, _RIM), (colour, 0.15 + 0.85 * poured)):
        level = whole.h * share
        with canvas.clipped(FRect(whole.x, whole.bottom - level, whole.w, level)):
            canvas.sprite("bar/glass", at, size, tint=tint, zoom=zoom)


def _below(corners: list[Point], level: float) -> list[Point]:
    """The part of a convex shape that a liquid fills to this height."""
    wet = []
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        if start[1] >= level:
            wet.append(start)
        if (start[1] >= level) != (end[1] >= level):
            wet.append(between(start, end, (level - start[1]) / (end[1] - start[1])))
    return wet
