"""The Race's own pictures, for the shelf of games and the card before a match."""

from pygame import FRect

from game.blend_off.rules.fruit import Recipe
from game.blend_off.scene.race.props import Hurdle, Tape, paint_cup
from game.blend_off.scene.race.slips import Grid, Need, paint_slip
from game.core.setup import Colour
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, SEAT_COLOURS, TEAL, TILE, WOOD, Point, box, light

_WIDTH, _HEIGHT, _FLOOR = 500, 300, 112
_DUSK = "#ff8f8a"
_RED = SEAT_COLOURS[Colour.RED]


def own_orders(canvas: Canvas, area: FRect) -> None:
    canvas.cached(_paint_own_orders, _scale(area), at=area.center)


def final_order(canvas: Canvas, area: FRect) -> None:
    canvas.cached(_paint_final_order, _scale(area), at=area.center)


def _scale(area: FRect) -> float:
    return min(area.w / _WIDTH, area.h / _HEIGHT)


def _sprinter(animal: str, colour: Colour) -> Actor:
    runner = Actor(f"avatars/{animal}", colour, calm=True)
    runner.act(Act.RUN)
    runner.update()
    return runner


def _paint_runner(canvas: Canvas, x: float, scale: float) -> None:
    deck = box((0, (_FLOOR + 6) * scale), _WIDTH * scale, 52 * scale)
    canvas.panel(deck, WOOD, TILE, radius=14 * scale)
    _sprinter("fox", Colour.RED).draw(canvas, (x * scale, _FLOOR * scale), 200 * scale)


def _paint_own_orders(canvas: Canvas, scale: float) -> None:
    ready: Recipe = ("banana", "strawberry", "blueberry")
    _paint_runner(canvas, -150, scale)
    grid = Grid(round(62 * scale), 3, 1)
    canvas.cached(paint_slip, Need(ready, None, ()), grid, at=(110 * scale, -70 * scale))
    for x in (10, 105, 200):
        canvas.sprite(Hurdle(), (x * scale, (_FLOOR - 32) * scale), 80 * scale, tint=_RED)


def _paint_final_order(canvas: Canvas, scale: float) -> None:
    final: Recipe = ("banana", "orange", "strawberry", "mango")
    _paint_runner(canvas, -150, scale)
    grid = Grid(round(52 * scale), 2, 2)
    canvas.cached(paint_slip, Need(final, 1, final), grid, at=(10 * scale, -60 * scale))
    canvas.sprite(Tape(0), (116 * scale, 32 * scale), 220 * scale)
    canvas.cached(paint_cup, 96 * scale, at=(202 * scale, (_FLOOR + 6) * scale))


def cover(canvas: Canvas, area: FRect) -> None:
    canvas.cached(_paint_cover, area.size, 3, at=area.center)


def showdown_cover(canvas: Canvas, area: FRect) -> None:
    canvas.cached(_paint_cover, area.size, 2, at=area.center)


def _paint_cover(canvas: Canvas, size: Point, racers: int) -> None:
    scale = min(size[0] / 640, size[1] / 400)
    whole = box((0, 0), 640 * scale, 400 * scale)
    canvas.well(whole, _DUSK, radius=20 * scale)
    canvas.dot((40 * scale, 0), 170 * scale, light(GOLD))
    canvas.well(box((0, 90 * scale), whole.w, 100 * scale), TEAL, radius=2)
    canvas.panel(box((0, 160 * scale), whole.w, 80 * scale), WOOD, TILE, radius=14 * scale)
    canvas.sprite(Tape(1), (190 * scale, 50 * scale), 260 * scale)
    field = (("fox", Colour.RED), ("toucan", Colour.BLUE), ("frog", Colour.GREEN))[:racers]
    for place, (animal, colour) in reversed(list(enumerate(field))):
        feet = (150 - 340 * place / (racers - 1)) * scale, 166 * scale
        _sprinter(animal, colour).draw(canvas, feet, (290 - 40 * place) * scale)
