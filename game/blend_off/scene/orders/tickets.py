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
from game.core.text import Words, card_name, tr, translated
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
TAB_HEIGHT = 32
"""How far specials hang below a ticket."""
PLACES = {1: tr("1st"), 2: tr("2nd"), 3: tr("3rd"), 4: tr("4th")}
MEDALS = {1: GOLD, 2: "#cfd6e6", 3: "#e09a5f", 4: "#cfd6e6"}


def star_place(ticket: FRect) -> Point:
    return ticket.right - 27, ticket.y + 25


def _name_plots(ticket: FRect, name: Words) -> list[tuple[Words, FRect]]:
    """One line or two beside the star. The longest names have one there, and two below it."""
    line = FRect(ticket.x + 12, ticket.y + 14, ticket.w - _BESIDE_NAME, 48)
    for plot in (line, FRect(line.x + 8, line.y, line.w - 16, 72)):
        if not fit(name, plot.w, plot.h, SMALL).cut:
            return [(name, plot)]
    first, _, rest = translated(name).partition(" ")
    if not rest or fit(first, line.w, line.h, SMALL).cut:
        return [(name, plot)]
    return [(first, line), (rest, FRect(ticket.x + 12, ticket.y + 56, ticket.w - 24, 66))]


def recipe_plot(ticket: FRect, name: Words = "") -> FRect:
    """It begins below the name."""
    top = _name_plots(ticket, name)[-1][1].bottom - ticket.y - 2
    return FRect(
        ticket.x + 14, ticket.y + top, ticket.w - 28, ticket.h - top - round(ticket.h * _TORN)
    )


def paint_ticket(canvas: Canvas, order: Order, area: FRect) -> None:
    """The fruit shown is what a blender must hold, with every special already counted."""
    canvas.sprite("bar/ticket", area.center, area.w, area.h)
    _paint_held(canvas, order, area)
    plot = recipe_plot(area, card_name(order.name))
    paint_recipe(canvas, order, plot)
    badge = star_place(area)
    if order.place:
        canvas.panel(box(badge, 72, 56), MEDALS[order.place], radius=28, stroke=4, lip=5, shadow=0)
    else:
        canvas.sprite("icons/star", badge, 72)
    for words, line in _name_plots(area, card_name(order.name)):
        canvas.text(words, line, SMALL, PLUM)
    worth = PLACES[order.place] if order.place else str(order.stars)
    size = SMALL if order.place else BODY if order.stars < 10 else SMALL
    canvas.text(worth, box((badge[0], badge[1] + 3 * (not order.place)), 64, 58), size)


def paint_torn_off(canvas: Canvas, recipe: Recipe) -> None:
    """An order on its way out, with no words to cross those of the next."""
    canvas.sprite("bar/ticket", (0, 0), 150, 108)
    draw_grid(canvas, in_order(recipe), box((0, -4), 136, 68), 34)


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
        _paint_sign(canvas, (x - size * 0.37, y - size * 0.36), max(13, size * 0.17), adds=True)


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
    tab = FRect(area.x + 8, area.bottom - 32, width, 32 + TAB_HEIGHT)
    canvas.panel(tab, mix(ALERT, PAPER, 0.78), radius=16, style=TILE, edge=ALERT)
    row = FRect(tab.x + 56, tab.y + 2, width - 66, 56)
    _paint_sign(canvas, (tab.x + 31, row.centery), 20, adds=False)
    size = min(56, row.w // len(fruit) + 4)
    if size < _LEGIBLE_FRUIT:
        canvas.text(str(len(fruit)), row, SMALL)
        return
    draw_row(canvas, fruit, row, size)
    for x, y in row_places(row, len(fruit), size):
        reach = size * 0.4
        canvas.line((x - reach, y + reach), (x + reach, y - reach), INK, 5)
