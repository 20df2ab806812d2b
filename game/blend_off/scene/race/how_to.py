"""The Race's own pictures, for the card before a match."""

from pygame import FRect

from game.blend_off.rules.fruit import Recipe
from game.blend_off.scene.race.hurdles import Slip, paint_hurdle
from game.blend_off.scene.race.pier_art import Tape, paint_cup
from game.core.setup import Colour
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import SEAT_COLOURS, TILE, WOOD, box

_WIDTH, _HEIGHT, _FLOOR = 500, 300, 112
_RED = SEAT_COLOURS[Colour.RED]


def own_orders(canvas: Canvas, area: FRect) -> None:
    canvas.cached(_paint_own_orders, _scale(area), at=area.center)


def final_order(canvas: Canvas, area: FRect) -> None:
    canvas.cached(_paint_final_order, _scale(area), at=area.center)


def _scale(area: FRect) -> float:
    return min(area.w / _WIDTH, area.h / _HEIGHT)


def _paint_runner(canvas: Canvas, x: float, scale: float) -> None:
    deck = box((0, (_FLOOR + 6) * scale), _WIDTH * scale, 52 * scale)
    canvas.panel(deck, WOOD, TILE, radius=14 * scale)
    runner = Actor("avatars/fox", Colour.RED, calm=True)
    runner.act(Act.RUN)
    runner.update()
    runner.draw(canvas, (x * scale, _FLOOR * scale), 200 * scale)


def _paint_order(canvas: Canvas, slip: Slip, x: float, scale: float) -> None:
    sized = slip._replace(fruit=round(slip.fruit * scale))
    canvas.cached(paint_hurdle, sized, _RED, at=(x * scale, _FLOOR * scale))


def _paint_own_orders(canvas: Canvas, scale: float) -> None:
    ready: Recipe = ("banana", "strawberry", "blueberry")
    other: Recipe = ("orange", "orange", "strawberry", "mango")
    _paint_runner(canvas, -150, scale)
    _paint_order(canvas, Slip(ready, None, "ready", (), 58, 2), 30, scale)
    _paint_order(canvas, Slip(other, None, "aside", other, 42, 2), 180, scale)


def _paint_final_order(canvas: Canvas, scale: float) -> None:
    final: Recipe = ("banana", "orange", "strawberry", "mango")
    _paint_runner(canvas, -150, scale)
    _paint_order(canvas, Slip(final, 1, "open", final, 48, 2), 10, scale)
    canvas.sprite(Tape(0), (116 * scale, 32 * scale), 220 * scale)
    canvas.cached(paint_cup, 1, 96 * scale, at=(202 * scale, (_FLOOR + 6) * scale))
