"""A seat's name and score, lettered on the front of the bench."""

from pygame import FRect

from game.core.setup import Colour, Seat
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    INK,
    LARGE,
    SEAT_COLOURS,
    WHITE,
    Point,
    box,
    light,
    seat_shape,
)


def score_place(plate: FRect) -> Point:
    return plate.right - 112, plate.centery - 4


def draw_name(canvas: Canvas, plate: FRect, seat: Seat, *, scored: bool) -> None:
    canvas.cached(_paint_name, plate.size, seat.colour, seat.name, scored, at=plate.center)


def draw_score(canvas: Canvas, plate: FRect, stars: int, zoom: float) -> None:
    canvas.cached(_paint_score, stars, at=(plate.right - 51, plate.y + 32), zoom=zoom)


def _paint_score(canvas: Canvas, stars: int) -> None:
    canvas.text(str(stars), box((0, 0), 74, 58), LARGE, WHITE)


def _paint_name(canvas: Canvas, size: Point, colour: Colour, name: str, scored: bool) -> None:
    plate = box((0, 0), *size)
    canvas.sprite(seat_shape(colour), (plate.x + 36, -2), 46)
    place = FRect(plate.x + 66, plate.y + 6, plate.w - 66 - (152 if scored else 24), 50)
    canvas.text(name, place, BODY, light(SEAT_COLOURS[colour]), outline=INK, align="left")
    if scored:
        canvas.sprite("icons/star", score_place(plate), 54)
