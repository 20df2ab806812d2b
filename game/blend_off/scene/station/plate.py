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
_LARGER, _POP = 1.2, 1.5


def sign_in(plate: FRect, name: str, *, scored: bool, large: bool) -> FRect:
    """It is no wider than its name needs."""
    letters = round(text_width(name, BODY) * (_LARGER if large else 1))
    width = _SHAPE_WIDTH + letters + 20 + _SCORE_WIDTH * scored
    return box(plate.center, min(plate.w, width), plate.h)


def score_place(sign: FRect) -> Point:
    return sign.right - _SCORE_WIDTH + 26, sign.centery - 3


def draw_sign(
    canvas: Canvas, plate: FRect, seat: Seat, stars: int | None, *, leading: bool, popping: bool
) -> None:
    """With no `stars` it bears only the name. It is one picture, unless its score is `popping`."""
    size, scored = plate.size, stars is not None
    if stars is None or popping:
        canvas.cached(_paint_board, size, seat.colour, seat.name, scored, leading, at=plate.center)
    if stars is not None and popping:
        sign = sign_in(plate, seat.name, scored=True, large=canvas.large_text)
        canvas.cached(_paint_score, stars, at=_figure_place(sign), zoom=_POP)
    elif stars is not None:
        canvas.cached(_paint_sign, size, seat.colour, seat.name, stars, leading, at=plate.center)


def warm_sign(canvas: Canvas, plate: FRect, seat: Seat) -> None:
    for leading in (False, True):
        draw_sign(canvas, plate, seat, 0, leading=leading, popping=True)


def _figure_place(sign: FRect) -> Point:
    return sign.right - 48, sign.centery - 2


def _paint_sign(
    canvas: Canvas, size: Point, colour: Colour, name: str, stars: int, leading: bool
) -> None:
    canvas.cached(_paint_board, size, colour, name, True, leading)
    sign = sign_in(box((0, 0), *size), name, scored=True, large=canvas.large_text)
    canvas.cached(_paint_score, stars, at=_figure_place(sign))


def _paint_score(canvas: Canvas, stars: int) -> None:
    size = _LARGER_FIGURES if canvas.large_text else _FIGURES
    canvas.text(str(stars), box((0, 0), 80, 80), size, WHITE, outline=INK)


def _paint_board(
    canvas: Canvas, size: Point, colour: Colour, name: str, scored: bool, leading: bool
) -> None:
    sign = sign_in(box((0, 0), *size), name, scored=scored, large=canvas.large_text)
    paint = SEAT_COLOURS[colour]
    canvas.panel(sign, mix(paint, INK, 0.62), TILE, radius=18, edge=light(paint))
    canvas.sprite(seat_shape(colour), (sign.x + 32, -2), 40)
    room = sign.w - _SHAPE_WIDTH - (_SCORE_WIDTH if scored else 12)
    canvas.text(name, FRect(sign.x + _SHAPE_WIDTH, -27, room, 50), BODY, WHITE)
    if scored:
        canvas.sprite("icons/crown" if leading else "icons/star", score_place(sign), 52)
