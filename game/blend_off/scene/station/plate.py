"""The sign at a cook's feet, with their name and score."""

from pygame import FRect

from game.core.setup import Colour, Seat
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import text_width
from game.stage.draw.look import (
    BODY,
    INK,
    SEAT_COLOURS,
    TILE,
    WHITE,
    Point,
    box,
    light,
    mix,
    seat_shape,
)

_SHAPE_WIDTH, _SCORE_WIDTH, _FIGURES, _LARGER_FIGURES = 56, 136, 56, 64
_LARGER = 1.2


def sign_in(plate: FRect, name: str, *, scored: bool, large: bool) -> FRect:
    """It is no wider than its name needs."""
    letters = round(text_width(name, BODY) * (_LARGER if large else 1))
    width = _SHAPE_WIDTH + letters + 20 + _SCORE_WIDTH * scored
    return box(plate.center, min(plate.w, width), plate.h)


def score_place(sign: FRect) -> Point:
    return sign.right - _SCORE_WIDTH + 26, sign.centery - 3


def draw_name(canvas: Canvas, sign: FRect, seat: Seat, *, scored: bool) -> None:
    canvas.cached(_paint_name, sign.size, seat.colour, seat.name, scored, at=sign.center)


def draw_score(canvas: Canvas, sign: FRect, stars: int, *, leading: bool, zoom: float) -> None:
    canvas.sprite("icons/crown" if leading else "icons/star", score_place(sign), 52)
    canvas.cached(_paint_score, stars, at=(sign.right - 48, sign.centery - 2), zoom=zoom)


def _paint_score(canvas: Canvas, stars: int) -> None:
    size = _LARGER_FIGURES if canvas.large_text else _FIGURES
    canvas.text(str(stars), box((0, 0), 80, 80), size, WHITE, outline=INK)


def _paint_name(canvas: Canvas, size: Point, colour: Colour, name: str, scored: bool) -> None:
    sign, paint = box((0, 0), *size), SEAT_COLOURS[colour]
    canvas.panel(sign, mix(paint, INK, 0.62), TILE, radius=18, edge=light(paint))
    canvas.sprite(seat_shape(colour), (sign.x + 32, -2), 40)
    room = sign.w - _SHAPE_WIDTH - (_SCORE_WIDTH if scored else 12)
    canvas.text(name, FRect(sign.x + _SHAPE_WIDTH, -27, room, 50), BODY, WHITE)
