"""An order: a ticket until its customer has come up to the counter, and then what they say."""

from pygame import FRect

from game.blend_off.rules.fruit import Recipe
from game.blend_off.scene.orders.fruit_art import draw_grid
from game.core.setup import Colour
from game.stage.cast.customers import Temper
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
    columns,
    mix,
    seat_shape,
)

LAST_SECONDS = 6
COLOURS: dict[Temper, str] = {"happy": LEAF, "impatient": AMBER, "cross": ALERT}
_SPENT = mix(INK, WHITE, 0.1)


def patience_bar(bubble: FRect) -> FRect:
    return FRect(bubble.x + 26, bubble.bottom - 32, bubble.w - 98, 16)


def badge_place(bubble: FRect) -> Point:
    """For the seats that are after an order: beside its customer's head."""
    return bubble.centerx + 138, bubble.bottom + 64


def paint_bubble(
    canvas: Canvas, recipe: Recipe, stars: int, size: Point, temper: Temper, spoken: bool
) -> None:
    """Its rim flushes as its customer tires."""
    area = box((0, 0), *size)
    if spoken:
        _paint_balloon(canvas, area, temper)
    else:
        canvas.sprite("bar/ticket", (0, 6), area.w + 4, area.h + 16)
    draw_grid(canvas, recipe, FRect(area.x + 10, area.y + 10, area.w - 20, area.h - 48), 104)
    canvas.well(patience_bar(area).inflate(6, 6), INK, radius=11)
    canvas.well(patience_bar(area), _SPENT, radius=8)
    star = area.right - 36, area.bottom - 10
    canvas.sprite("icons/star", star, 66)
    canvas.text(str(stars), box((star[0], star[1] + 3), 56, 52), BODY)


def _paint_balloon(canvas: Canvas, area: FRect, temper: Temper) -> None:
    """Its tail comes down beside the tallest hat."""
    tired = temper != "happy"
    rim = COLOURS[temper] if tired else INK
    edge = area.inflate(8 * tired, 8 * tired)
    canvas.panel(edge, PAPER, CHIP, radius=30, edge=rim, stroke=10 if tired else 5)
    tail = (-112, area.bottom - 6), (-84, area.bottom + 40), (-78, area.bottom - 6)
    canvas.polygon(tail, rim if tired else PAPER)
    for corner in (tail[0], tail[2]):
        canvas.line((corner[0], corner[1] + 4), tail[1], rim, 6)


def paint_last_seconds(canvas: Canvas, seconds: int, width: float) -> None:
    """A lamp for each, over the bar. A figure would be taken for the stars."""
    strip = box((0, 0), width + 12, 30)
    canvas.well(strip, INK, radius=15)
    for index, lamp in enumerate(columns(strip.inflate(-10, -8), LAST_SECONDS, 4)):
        canvas.well(lamp, mix(ALERT, AMBER, 0.2) if index < seconds else _SPENT, radius=9)


def paint_close(canvas: Canvas, colours: tuple[Colour, ...]) -> None:
    """From the top down."""
    for index, colour in enumerate(colours):
        at = 0, min(64, 124 // max(1, len(colours) - 1)) * index
        canvas.panel(box(at, 70, 70), PAPER, CHIP, radius=35)
        canvas.sprite(seat_shape(colour), at, 54)
