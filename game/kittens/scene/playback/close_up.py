"""The blender at work, which looms over the kitchen for as long as it whirls."""

from pygame import FRect

from game.kittens.scene.layout import CLOSE_UP
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point, box

_Strip = tuple[int, int, int, int]

_X, _Y = CLOSE_UP
_VORTEX = box((_X, _Y - 6), 702, 550)
_JAR = box((_X - 27, _Y - 4), 837, 642)
_JAR_STRIPS = (0, 420, 230, 510), (660, 420, 190, 510), (0, 345, 850, 75)
"""The glass is clear in the middle, so only its sides and rim are worth drawing."""
_UPROAR_SIDES = (690, 340, 370, 740), (-110, 340, 320, 740)
_VORTEX_FRAMES = 3
_SWOOSH_WIDTHS = 560, 500, 430
_LID_RATTLE: tuple[Point, ...] = (0, 0), (12, -14), (-4, -4), (-14, -18), (6, -6)


def draw_uproar(canvas: Canvas, beats: int) -> None:
    """It is large, so it comes a side at a time, and without what the jar would hide."""
    for side in _UPROAR_SIDES[: max(0, beats - 1)]:
        canvas.cached(_lay_uproar, side)


def _lay_uproar(canvas: Canvas, side: _Strip) -> None:
    canvas.cached(_paint_uproar, side)


def _paint_uproar(canvas: Canvas, side: _Strip) -> None:
    with canvas.clipped(FRect(side)):
        canvas.sprite("kittens/uproar", (_X + 20, _Y + 30), 1160, 900)


def paint_base(canvas: Canvas) -> None:
    canvas.sprite("kittens/base", (_X, _Y + 344), 675)
    canvas.sprite("icons/blend", (_X, _Y + 354), 70)
    for side in (-1, 1):
        for step in (90, 170):
            canvas.sprite("kittens/bolt", (_X + side * step, _Y + 354), 64)


def draw_vortex(canvas: Canvas, beat: int) -> None:
    canvas.sprite(f"kittens/whirl-{beat % _VORTEX_FRAMES}", _VORTEX.center, *_VORTEX.size)


def draw_glass(canvas: Canvas, beat: int) -> None:
    for row, width in enumerate(_SWOOSH_WIDTHS):
        at = _X + 30 * (-1) ** (row + beat), _VORTEX.y + 170 + 150 * row + 20 * (beat % 3)
        canvas.sprite("kittens/swoosh", at, width)
    for strip in _JAR_STRIPS:
        canvas.cached(_paint_glass, strip)
    right, down = _LID_RATTLE[beat % len(_LID_RATTLE)]
    canvas.sprite("kittens/lid", (_X + right, _Y - 326 + down), 770)


def _paint_glass(canvas: Canvas, strip: _Strip) -> None:
    with canvas.clipped(FRect(strip)):
        canvas.sprite("kittens/jar", _JAR.center, *_JAR.size)


def warm(canvas: Canvas) -> None:
    for side in _UPROAR_SIDES:
        _lay_uproar(canvas, side)
    paint_base(canvas)
    draw_glass(canvas, 0)
    for beat in range(_VORTEX_FRAMES):
        draw_vortex(canvas, beat)
