"""An order as a ticket on Becca's rail, or as a racer's slip."""

from collections import Counter

from pygame import FRect

from game.blend_off.rules.cards import Order
from game.blend_off.rules.fruit import Recipe
from game.blend_off.scene.orders.fruit_art import (
    draw_grid,
    draw_row,
    grid_places,
    in_order,
    row_places,
)
from game.core.text import Words, card_name, tr
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import fit
from game.stage.draw.look import (
    ALERT,
    BODY,
    GOLD,
    INK,
    PAPER,
    PLUM,
    SKY,
    SMALL,
    TILE,
    Point,
    box,
    mix,
)  # fmt: skip

LARGEST_FRUIT = 110
_LEGIBLE_FRUIT = 32
_BESIDE_NAME = 66
"""The width of a ticket that its margin and its star take."""
_TORN = 0.11
"""The share of a ticket's height that its torn edge takes."""
TAB_HEIGHT = 68
"""How far specials hang below a ticket."""
PLACES = {1: tr("1st"), 2: tr("2nd"), 3: tr("3rd"), 4: tr("4th")}
MEDALS = {1: GOLD, 2: "#cfd6e6", 3: "#e09a5f", 4: "#cfd6e6"}


def star_place(ticket: FRect) -> Point:
    return ticket.right - 27, ticket.y + 25


def recipe_plot(ticket: FRect, name: Words = "") -> FRect:
    """A long name takes a second line."""
    top = 60 + 24 * fit(name, ticket.w - _BESIDE_NAME, 42, SMALL).cut
    return FRect(
        ticket.x + 14, ticket.y + top, ticket.w - 28, ticket.h - top - round(ticket.h * _TORN)
    )


def paint_ticket(canvas: Canvas, order: Order, area: FRect) -> None:
    """The fruit shown is what a blender must hold, with every special already counted."""
    _paint_held(canvas, order, area)
    canvas.sprite("bar/ticket", area.center, area.w, area.h)
    plot = recipe_plot(area, card_name(order.name))
    paint_recipe(canvas, order, plot)
    badge = star_place(area)
    if order.place:
        canvas.panel(box(badge, 72, 56), MEDALS[order.place], radius=28, stroke=4, lip=5, shadow=0)
    else:
        canvas.sprite("icons/star", badge, 72)
    name = FRect(area.x + 12, area.y + 14, area.w - _BESIDE_NAME, plot.y - area.y - 12)
    if plot.y > recipe_plot(area).y:
        name.inflate_ip(-16, 0)
    canvas.text(card_name(order.name), name, SMALL, PLUM)
    worth = PLACES[order.place] if order.place else str(order.stars)
    size = SMALL if order.place else BODY if order.stars < 10 else SMALL
    canvas.text(worth, box((badge[0], badge[1] + 3 * (not order.place)), 64, 58), size)


def paint_torn_off(canvas: Canvas, recipe: Recipe) -> None:
    """An order on its way out, with no words to cross those of the next."""
    canvas.sprite("bar/ticket", (0, 0), 180, 130)
    draw_grid(canvas, in_order(recipe), box((0, -4), 164, 84), 40)


def paint_recipe(canvas: Canvas, order: Order, plot: FRect) -> None:
    """Fruit that a special added lies on a disc, and wears a plus."""
    faces, added = in_order(order.recipe), Counter[str](order.added)
    size, places = grid_places(plot, len(faces), LARGEST_FRUIT)
    extras = []
    for face, place in reversed(list(zip(faces, places, strict=True))):
        if added[face]:
            added[face] -= 1
            extras.append(place)
            canvas.dot(place, size * 0.52, SKY)
    draw_grid(canvas, faces, plot, size)
    for x, y in extras:
        _paint_sign(canvas, (x - size * 0.31, y - size * 0.3), max(15, size * 0.2), adds=True)


def _paint_sign(canvas: Canvas, at: Point, radius: float, *, adds: bool) -> None:
    """A plus or a minus. Dark, since a green one passes for a mango from across the room."""
    (x, y), reach, thickness = at, radius * 0.52, radius * 0.4
    canvas.dot(at, radius + 3, PAPER)
    canvas.dot(at, radius, INK)
    canvas.line((x - reach, y), (x + reach, y), PAPER, thickness)
    if adds:
        canvas.line((x, y - reach), (x, y + reach), PAPER, thickness)


def _paint_held(canvas: Canvas, order: Order, area: FRect) -> None:
    """A tab that shows what specials struck out."""
    if not (fruit := in_order([order.printed[index] for index in order.held])):
        return
    width = min(62 * len(fruit) + 68, area.w - 84)
    tab = FRect(area.x + 8, area.bottom - 40, width, 40 + TAB_HEIGHT - 4)
    canvas.panel(tab, mix(ALERT, PAPER, 0.78), radius=16, style=TILE, edge=ALERT)
    row = FRect(tab.x + 56, tab.bottom - 68, width - 66, 60)
    _paint_sign(canvas, (tab.x + 31, row.centery), 20, adds=False)
    size = min(60, row.w // len(fruit) + 4)
    if size < _LEGIBLE_FRUIT:
        canvas.text(str(len(fruit)), row, SMALL)
        return
    draw_row(canvas, fruit, row, size)
    for x, y in row_places(row, len(fruit), size):
        for colour, thickness in ((PAPER, 12), (ALERT, 8)):
            reach = size * 0.36
            canvas.line((x - reach, y + reach), (x + reach, y - reach), colour, thickness)
