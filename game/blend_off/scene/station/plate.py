"""A seat's name and score, lettered on the front of the bench."""

from pygame import FRect

from game.core.setup import Colour, Seat
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import text_width
from game.stage.draw.look import (
    BODY,
    CREAM,
    INK,
    SEAT_COLOURS,
    TILE,
    WHITE,
    Point,
    box,
    light,
    seat_shape,
    shade,
)

_SCORE_WIDTH, _FIGURES, _LARGER_FIGURES = 150, 60, 68


def score_place(plate: FRect) -> Point:
    return plate.right - _SCORE_WIDTH + 24, plate.centery - 3


def draw_name(canvas: Canvas, plate: FRect, seat: Seat, *, scored: bool) -> None:
    canvas.cached(_paint_name, plate.size, seat.colour, seat.name, scored, at=plate.center)


def draw_score(canvas: Canvas, plate: FRect, stars: int, *, leading: bool, zoom: float) -> None:
    canvas.sprite("icons/crown" if leading else "icons/star", score_place(plate), 56)
    canvas.cached(_paint_score, stars, at=(plate.right - 54, plate.centery - 2), zoom=zoom)


def _paint_score(canvas: Canvas, stars: int) -> None:
    size = _LARGER_FIGURES if canvas.large_text else _FIGURES
    canvas.text(str(stars), box((0, 0), 88, 84), size, WHITE, outline=INK)


def _paint_name(canvas: Canvas, size: Point, colour: Colour, name: str, scored: bool) -> None:
    plate, paint = box((0, 0), *size), SEAT_COLOURS[colour]
    room = plate.w - 50 - (_SCORE_WIDTH + 24) * scored
    width = min(room, text_width(name, BODY) * (1.2 if canvas.large_text else 1) + 12)
    # A name keeps close to its own score, and away from its neighbour's.
    left = plate.x + 50 + (room - width) * (1 if scored else 0.5)
    canvas.sprite(seat_shape(colour), (left - 26, -2), 42)
    canvas.text(name, FRect(left, plate.y + 6, width, 50), BODY, CREAM, outline=INK)
    if scored:
        score = FRect(plate.right - _SCORE_WIDTH - 12, plate.y, _SCORE_WIDTH + 8, plate.h)
        canvas.panel(score, shade(paint), TILE, radius=16, edge=light(paint))
