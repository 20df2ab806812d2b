"""An order, as what its customer says."""

from msgspec import Struct
from pygame import FRect

from game.blend_off.rules.fruit import Recipe
from game.blend_off.scene.orders.fruit_art import draw_grid
from game.core.setup import Colour
from game.stage.cast.customers import Temper
from game.stage.cast.ink import picture, tube
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    ALERT,
    AMBER,
    BODY,
    CHIP,
    INK,
    LEAF,
    PAPER,
    WHITE,
    Point,
    box,
    mix,
    seat_shape,
)

COLOURS: dict[Temper, str] = {"happy": LEAF, "impatient": AMBER, "cross": ALERT}
_SPENT = mix(INK, WHITE, 0.1)
FLUSHED = mix(PAPER, ALERT, 0.2)
"""The paper of an order that is about to run out."""
RIM = 11


class _Cross(Struct, frozen=True, cache_hash=True):
    def svg(self) -> str:
        return picture(150, 150, tube("M32 32L118 118M118 32L32 118", 32, WHITE, 7))


def patience_bar(size: Point) -> FRect:
    """From the bubble's middle."""
    return FRect(24 - size[0] / 2, size[1] / 2 - 35, size[0] - 94, 20)


def star_place(area: FRect) -> Point:
    return area.right - 36, area.bottom - 14


def paint_bubble(canvas: Canvas, recipe: Recipe, stars: int, size: Point, paper: str) -> None:
    area = box((0, 0), *size)
    canvas.panel(area, paper, CHIP, radius=30, stroke=5)
    tail = _tail(area)
    canvas.polygon(tail, paper)
    for x, y in (tail[0], tail[2]):
        canvas.line((x, y + 6), tail[1], INK, 6)
    draw_grid(canvas, recipe, FRect(area.x + 10, area.y + 8, area.w - 20, area.h - 48), 104)
    canvas.well(patience_bar(size).inflate(6, 6), _SPENT, radius=13)
    star = star_place(area)
    canvas.sprite("icons/star", star, 66)
    canvas.text(str(stars), box((star[0], star[1] + 3), 56, 52), BODY)


def _tail(area: FRect) -> tuple[Point, Point, Point]:
    """It leans in to the head, beside the tallest hat."""
    return (-104, area.bottom - 8), (-72, area.bottom + 30), (-58, area.bottom - 8)


def paint_rim(canvas: Canvas, size: Point, colour: str) -> None:
    """Behind the one order that is most urgent."""
    area = box((0, 0), *size)
    left, tip, right = _tail(area)
    canvas.panel(area.inflate(2 * RIM, 2 * RIM), colour, CHIP, radius=30 + RIM, edge=colour)
    for corner in (left, right):
        canvas.line(corner, tip, colour, 2 * RIM)
    canvas.dot(tip, RIM, colour)


def paint_burst(canvas: Canvas, size: Point) -> None:
    """In place of an order that has run out."""
    canvas.sprite("fx/burst", (0, 0), size[0] + 30, size[1] + 40, tint=ALERT)
    canvas.sprite(_Cross(), (0, 0), 150)


def paint_close(canvas: Canvas, colours: tuple[Colour, ...]) -> None:
    """They hang from the order's star."""
    for index, colour in enumerate(colours):
        at = 8, 54 + 44 * index
        canvas.panel(box(at, 54, 54), PAPER, CHIP, radius=27)
        canvas.sprite(seat_shape(colour), at, 42)
