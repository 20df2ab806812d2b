"""What hangs about the rail: the deck, the clocks, and the stamps on tickets."""

import math

from pygame import FRect

from game.blend_off.rules.view import View
from game.blend_off.scene.tables.layout import CLOCK, DECK
from game.core.match import TICKS_PER_SECOND
from game.core.setup import Seat
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import ALERT, CREAM, INK, LARGE, SEAT_COLOURS, SMALL, WHITE, Point, box

HURRY_SECONDS = 10


def seconds_between(tick: int, later: int) -> int:
    return max(0, math.ceil((later - tick) / TICKS_PER_SECOND))


def draw_deck(canvas: Canvas, cards: int) -> None:
    def paint(canvas: Canvas) -> None:
        canvas.panel(DECK, CREAM, radius=24, shadow=0)
        canvas.sprite("icons/cards", (DECK.x + 50, DECK.y + 34), 50)
        canvas.text(str(cards), FRect(DECK.x + 76, DECK.y + 8, DECK.w - 92, 50), LARGE)
        label = "card left" if cards == 1 else "cards left"
        canvas.text(label, FRect(DECK.x + 10, DECK.y + 58, DECK.w - 20, 32), SMALL)

    canvas.layer(("deck", cards), DECK, paint)


def draw_signs(canvas: Canvas, view: View, tick: int) -> None:
    if view.rinse is not None:
        _draw_sign(canvas, CLOCK, "icons/pour", f"Rinse {seconds_between(tick, view.rinse)}", ALERT)
    elif view.deadline is not None:
        left = seconds_between(view.countdown.until if view.countdown else tick, view.deadline)
        ink = ALERT if left <= HURRY_SECONDS else INK
        _draw_sign(canvas, CLOCK, "icons/clock", f"{left // 60}:{left % 60:02}", ink)


def _draw_sign(canvas: Canvas, area: FRect, icon: str, text: str, ink: str = INK) -> None:
    def paint(canvas: Canvas) -> None:
        canvas.panel(area, CREAM, radius=24, shadow=0)
        canvas.sprite(icon, (area.x + 36, area.centery - 3), 50)
        canvas.text(text, FRect(area.x + 62, area.y + 6, area.w - 72, 50), LARGE, ink)

    canvas.layer(("sign", icon, text, ink), area, paint)


def draw_expiry(canvas: Canvas, ticket: FRect, count: int) -> None:
    at = ticket.x + 14, ticket.bottom - 34
    canvas.sprite("icons/clock", (at[0], at[1] - 4), 84)
    canvas.panel(box((at[0], at[1] + 2), 52, 52), ALERT, radius=26, edge=None, lip=0, shadow=0)
    canvas.text(str(count), box((at[0], at[1] + 2), 46, 40), LARGE - 8, WHITE)


def draw_claim(canvas: Canvas, seat: Seat, at: Point, size: int, zoom: float = 1) -> None:
    """A seat's stamp, on an order that is theirs."""
    area = box((0, 0), size, size)

    def paint(canvas: Canvas) -> None:
        canvas.panel(area, SEAT_COLOURS[seat.colour], radius=size / 2, shadow=0)
        canvas.dot((0, -2), size * 0.38, CREAM)
        canvas.sprite(seat.avatar, (0, -2), round(size * 0.72))

    canvas.layer(("claim", seat.colour, seat.avatar), area, paint, centre=at, zoom=zoom)
