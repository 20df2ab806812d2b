"""A seat's name and score."""

from pygame import FRect

from game.core.setup import Colour, Seat
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CREAM,
    DARK_PLUM,
    INK,
    INSET,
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


def draw_plate(
    canvas: Canvas,
    plate: FRect,
    seat: Seat,
    score: str,
    *,
    starred: bool,
    zoom: float,
    framed: bool = True,
) -> None:
    """Without a frame, it is lettered straight onto the furniture."""
    canvas.cached(_paint, plate.size, seat.colour, seat.name, starred, framed, at=plate.center)
    width = 74 if starred else 116
    at = plate.right - 14 - width / 2, plate.y + 32
    canvas.cached(_paint_score, score, width, at=at, zoom=zoom)


def draw_team_plate(canvas: Canvas, plate: FRect, seat: Seat, *, framed: bool = True) -> None:
    """With no score of its own."""
    canvas.cached(_paint_name, plate.size, seat.colour, seat.name, 24, framed, at=plate.center)


def _paint_score(canvas: Canvas, score: str, width: int) -> None:
    canvas.text(score, box((0, 0), width, 58), LARGE, WHITE)


def _paint_name(
    canvas: Canvas, size: Point, colour: Colour, name: str, margin: int, framed: bool
) -> None:
    plate = box((0, 0), *size)
    if framed:
        canvas.panel(plate, SEAT_COLOURS[colour], INSET, radius=30)
        canvas.dot((plate.x + 36, -2), 22, CREAM)
    canvas.sprite(seat_shape(colour), (plate.x + 36, -2), 36 if framed else 46)
    place = FRect(plate.x + 66, plate.y + 6, plate.w - 66 - margin, 50)
    canvas.text(
        name,
        place,
        BODY,
        WHITE if framed else light(SEAT_COLOURS[colour]),
        outline=INK,
        align="left",
    )


def _paint(
    canvas: Canvas, size: Point, colour: Colour, name: str, starred: bool, framed: bool
) -> None:
    _paint_name(canvas, size, colour, name, 152, framed)
    plate = box((0, 0), *size)
    if framed:
        canvas.well(FRect(plate.right - 138, plate.y + 8, 130, 47), DARK_PLUM, radius=23)
    if starred:
        canvas.sprite("icons/star", score_place(plate), 54)
