"""What hangs about the rail: the deck, the clocks, and the stamps on tickets."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.blend_off.rules.view import View
from game.blend_off.scene.tables.layout import CLOCK, DECK
from game.core.match import TICKS_PER_SECOND
from game.core.setup import Colour, Seat
from game.core.text import Words, tr
from game.stage.cast.head import Head, Mood
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    ALERT,
    BODY,
    CREAM,
    FLAT,
    INK,
    INSET,
    LARGE,
    SEAT_COLOURS,
    WHITE,
    Point,
    box,
    seat_shape,
)

HURRY_SECONDS = 10


def seconds_between(tick: int, later: int) -> int:
    return max(0, math.ceil((later - tick) / TICKS_PER_SECOND))


def paint_deck(canvas: Canvas, cards: int) -> None:
    canvas.panel(DECK, CREAM, INSET, radius=24)
    canvas.sprite("icons/cards", (DECK.x + 44, DECK.centery - 3), 50)
    canvas.text(str(cards), FRect(DECK.x + 72, DECK.y + 2, DECK.w - 84, 58), LARGE)


def draw_clock(canvas: Canvas, view: View, tick: int, shift: Point = (0, 0)) -> None:
    if view.rinse is not None:
        warning = tr("Rinse {seconds}", seconds=seconds_between(tick, view.rinse))
        canvas.cached(_paint_clock, "icons/pour", warning, ALERT, at=shift)
    elif view.deadline is not None:
        left = seconds_between(view.countdown.until if view.countdown else tick, view.deadline)
        ink = ALERT if left <= HURRY_SECONDS else INK
        canvas.cached(_paint_clock, "icons/clock", f"{left // 60}:{left % 60:02}", ink, at=shift)


def _paint_clock(canvas: Canvas, icon: str, words: Words, ink: str) -> None:
    canvas.panel(CLOCK, CREAM, INSET, radius=24)
    canvas.sprite(icon, (CLOCK.x + 36, CLOCK.centery - 3), 50)
    canvas.text(words, FRect(CLOCK.x + 62, CLOCK.y + 2, CLOCK.w - 72, 58), LARGE, ink)


def draw_expiry(canvas: Canvas, ticket: FRect, count: int) -> None:
    canvas.cached(paint_expiry, count, at=(ticket.right - 50, ticket.bottom + 4))


def paint_expiry(canvas: Canvas, count: int) -> None:
    canvas.sprite("icons/clock", (0, -4), 84)
    canvas.panel(box((0, 2), 52, 52), ALERT, radius=26, edge=None, style=FLAT)
    canvas.text(str(count), box((0, 2), 50, 46), BODY, WHITE)


def draw_ready(canvas: Canvas, ticket: FRect, colours: Sequence[Colour]) -> None:
    """The shapes of the seats that could blend it now."""
    for index, colour in enumerate(colours):
        at = ticket.right - 42 - 46 * index, ticket.bottom - 6
        canvas.sprite(seat_shape(colour), at, 58)


def draw_claim(canvas: Canvas, seat: Seat, at: Point, size: int, zoom: float = 1) -> None:
    """A seat's stamp, on an order that is theirs."""
    canvas.cached(_paint_claim, seat.colour, seat.avatar, size, at=at, zoom=zoom)


def _paint_claim(canvas: Canvas, colour: Colour, avatar: str, size: int) -> None:
    canvas.panel(box((0, 0), size, size), SEAT_COLOURS[colour], INSET, radius=size / 2)
    canvas.dot((0, -2), size * 0.38, CREAM)
    canvas.sprite(Head(avatar, colour, Mood.GLEE), (0, -2), round(size * 0.9))
