"""Any card of a deck as a ticket, with what a table never shows: its colour and its number."""

from pygame import FRect

from game.blend_off.content.draft import is_unfinished
from game.blend_off.rules.cards import AddCard, Card, CardColour, HoldCard, RecipeCard, plain_order
from game.blend_off.scene.orders.fruit_art import art, grid_places
from game.blend_off.scene.orders.tickets import MEDALS, PLACES, paint_ticket
from game.core.setup import Colour
from game.core.text import Words, tr
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    ALERT,
    BODY,
    INK,
    LEAF,
    MUTED,
    PAPER,
    PINK,
    PLUM,
    SAND,
    SEAT_COLOURS,
    SMALL,
    THIN,
    TILE,
    box,
    light,
    seat_shape,
)

COLOURS: dict[CardColour, Words] = {
    "orange": tr("Orange", context="colour"),
    "red": tr("Red"),
    "blue": tr("Blue"),
    "yellow": tr("Yellow"),
    "green": tr("Green"),
}
_ORANGE = "#ff9a2e"
_TAB = 48
_BLANKS = 4


def colour_fill(colour: CardColour) -> str:
    return light(_ORANGE if colour == "orange" else SEAT_COLOURS[Colour(colour)])


def paint_rail(canvas: Canvas, left: float, right: float, y: float) -> None:
    for colour, width in ((INK, 11), (SAND, 5)):
        canvas.line((left, y), (right, y), colour, width)


def paint_card(canvas: Canvas, card: Card, number: int, size: tuple[float, float]) -> None:
    """About the origin. The size takes in the tab that hangs below the ticket."""
    whole = box((0, 0), *size)
    ticket = FRect(whole.x, whole.y, whole.w, whole.h - _TAB)
    _paint_tab(canvas, card, number, FRect(whole.x + 10, ticket.bottom - 40, whole.w - 20, 88))
    if isinstance(card, RecipeCard) and card.fruit:
        paint_ticket(canvas, plain_order(card), ticket)
    else:
        canvas.sprite("bar/ticket", ticket.center, ticket.w, ticket.h)
        _paint_face(canvas, card, ticket)
    if is_unfinished(card):
        canvas.sprite("icons/warning", (ticket.x + 40, ticket.bottom - 52), 52)
    canvas.sprite("bar/peg", (0, whole.y - 2), 26)


def _paint_tab(canvas: Canvas, card: Card, number: int, tab: FRect) -> None:
    canvas.panel(tab, colour_fill(card.colour), TILE, radius=16)
    y = tab.bottom - 29
    canvas.text(str(number), FRect(tab.x + 12, y - 18, 54, 36), SMALL, align="left")
    # The ticket's star hangs over the right end.
    label = FRect(tab.x + 100, y - 18, tab.w - 172, 36)
    if card.place:
        medal = box((tab.x + 120, y), 96, 40)
        canvas.panel(medal, MEDALS[card.place], THIN, radius=20)
        canvas.text(PLACES[card.place], medal.inflate(-16, -4), SMALL)
    elif card.colour == "orange":
        canvas.text(COLOURS[card.colour], label.inflate(32, 0).move(-16, 0), SMALL, align="left")
    else:
        colour = Colour(card.colour)
        canvas.sprite(seat_shape(colour), (tab.x + 82, y), 30, tint=SEAT_COLOURS[colour])
        canvas.text(COLOURS[card.colour], label, SMALL, align="left")


def _paint_hold(canvas: Canvas, slot: int, plot: FRect) -> None:
    """A recipe of blanks, with the one that goes struck out."""
    size, places = grid_places(plot, max(slot, _BLANKS), 90)
    for number, (x, y) in enumerate(places, start=1):
        canvas.dot((x, y), size * 0.46, INK)
        canvas.dot((x, y), size * 0.46 - 4, PAPER)
        if number == slot:
            canvas.sprite("icons/cross", (x, y), size * 0.9, tint=ALERT)


def _paint_face(canvas: Canvas, card: Card, ticket: FRect) -> None:
    title = FRect(ticket.x + 18, ticket.y + 14, ticket.w - 36, 68)
    plot = FRect(ticket.x + 22, ticket.y + 84, ticket.w - 48, ticket.h - 116)
    side = min(150, plot.h - 12)
    if isinstance(card, AddCard):
        canvas.text(tr("Add", context="special"), title, BODY, PLUM)
        canvas.well(plot, light(LEAF))
        canvas.sprite(
            "icons/plus", (plot.centerx - side * 0.62, plot.centery), side * 0.5, tint=LEAF
        )
        canvas.sprite(art(card.fruit), (plot.centerx + side * 0.3, plot.centery), side)
    elif isinstance(card, HoldCard):
        canvas.text(tr("Hold fruit {slot}", slot=card.slot), title, BODY, PLUM)
        canvas.well(plot, light(PINK))
        _paint_hold(canvas, card.slot, plot.inflate(-20, -12))
    else:
        canvas.text(card.name, title, BODY, PLUM)
        canvas.text(tr("No fruit yet"), plot, BODY, MUTED)


def paint_new_card(canvas: Canvas, size: tuple[float, float]) -> None:
    ticket = box((0, -_TAB / 2), size[0], size[1] - _TAB)
    canvas.sprite("bar/ticket", ticket.center, ticket.w, ticket.h)
    canvas.sprite("icons/plus", (0, ticket.centery - 30), 96, tint=LEAF)
    canvas.text(tr("New card"), box((0, ticket.centery + 56), ticket.w - 40, 56), BODY)
    canvas.sprite("bar/peg", (0, ticket.y - 2), 26)
