"""Players and games as they appear outside a match: badges and covers."""

from collections.abc import Sequence

from pygame import FRect

from game.core.setup import Colour, Seat
from game.core.text import Words, listed
from game.stage.cast.head import Head
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    CHIP,
    FLAT,
    INK,
    SEAT_COLOURS,
    WOOD,
    Point,
    box,
    light,
    seat_shape,
)
from game.stage.table import Picture


def draw_badge(canvas: Canvas, seat: Seat, centre: Point, size: float, *, zoom: float = 1) -> None:
    """An avatar on a disc of its seat's colour, with the colour's shape."""

    canvas.cached(_paint_badge, seat.avatar, seat.colour, size, at=centre, zoom=zoom)


def _paint_badge(canvas: Canvas, avatar: str, colour: Colour, size: float) -> None:
    canvas.panel(box((0, 0), size, size), light(SEAT_COLOURS[colour]), CHIP, radius=size / 2)
    canvas.sprite(Head(avatar, colour), (0, -size * 0.02), size * 1.03)
    canvas.sprite(seat_shape(colour), (size * 0.36, size * 0.34), max(30, size * 0.34))


def paint_cover(canvas: Canvas, cover: Picture, area: FRect) -> None:
    """A game's cover, in a frame that reaches 12 beyond `area`."""
    canvas.panel(area.inflate(24, 24), WOOD, FLAT, radius=30)
    canvas.well(area.inflate(8, 8), INK, radius=22)
    cover(canvas, area)


def names(seats: Sequence[Seat]) -> Words:
    return listed([seat.name for seat in seats])
