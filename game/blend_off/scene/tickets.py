"""An order as a ticket on Becca's rail, or as a racer's slip."""

import math

from pygame import FRect

from game.blend_off.rules.cards import AddCard, Order
from game.blend_off.scene.fruit_art import art, draw_row, in_order
from game.stage.canvas import Canvas
from game.stage.look import (
    BODY,
    GOLD,
    INK,
    LARGE,
    LEAF,
    PAPER,
    PINK,
    SMALL,
    Point,
    box,
    columns,
    light,
)  # fmt: skip

TAB_HEIGHT = 54
"""How far specials hang below a ticket."""
PLACES = {1: "1st", 2: "2nd", 3: "3rd", 4: "4th"}
MEDALS = {1: GOLD, 2: "#cfd6e6", 3: "#e09a5f", 4: "#cfd6e6"}
_NAMED_SLIP = 96


def paint_ticket(canvas: Canvas, order: Order, area: FRect, *, words: bool = True) -> None:
    """The fruit shown is what a blender must hold, with every special already counted."""
    _paint_specials(canvas, order, area, words)
    canvas.sprite("bar/ticket", area.center, area.w, area.h)
    badge = area.right - 52, area.y + 48
    if order.place:
        canvas.panel(box(badge, 72, 56), MEDALS[order.place], radius=28, stroke=4, lip=5, shadow=0)
    else:
        canvas.sprite("icons/star", badge, 84)
    if words:
        name = FRect(area.x + 18, area.y + 14, area.w - 110, 68)
        canvas.text(order.name, name, BODY, align="left")
        worth = PLACES[order.place] if order.place else str(order.stars)
        size = SMALL if order.place else LARGE if order.stars < 10 else BODY
        canvas.text(worth, box((badge[0], badge[1] + 3 * (not order.place)), 60, 48), size)
    faces = in_order(order.recipe)
    plot = FRect(area.x + 14, area.y + 84, area.w - 28, area.h - 108)
    if plot.w / len(faces) >= plot.h / 2 - 6:
        draw_row(canvas, faces, plot, min(100, plot.w // len(faces)))
        return
    split, half = math.ceil(len(faces) / 2), plot.h / 2
    for row, part in enumerate((faces[:split], faces[split:])):
        draw_row(canvas, part, FRect(plot.x, plot.y + row * half, plot.w, half), half + 2)


def _paint_specials(canvas: Canvas, order: Order, area: FRect, words: bool) -> None:
    count = len(order.specials)
    strip = FRect(area.x + 8, area.bottom - 40, area.w - 16, 40 + TAB_HEIGHT - 4)
    for special, tab in zip(order.specials, columns(strip, count, 2), strict=True):
        adds = isinstance(special, AddCard)
        face = special.fruit if isinstance(special, AddCard) else order.printed[special.slot - 1]
        fill = light(LEAF if adds else PINK)
        canvas.panel(tab, fill, radius=min(16, tab.w // 3), stroke=4, lip=4, shadow=0)
        y, size = tab.bottom - 32, min(50, tab.w + 6)
        x = tab.centerx
        if tab.w >= 120:
            x += 37 if tab.w < 220 else -4
            if words:
                word = box((x - 63, y), 72, 36)
                canvas.text("Add" if adds else "Hold", word, SMALL)
        if tab.w >= 220:
            canvas.sprite("icons/star", (x + 96, y - 2), 36)
            if words:
                canvas.text("+1" if adds else "-1", box((x + 58, y), 44, 36), SMALL)
        canvas.sprite(art(face), (x, y), size)
        _mark(canvas, (x, y), size, adds)


def _mark(canvas: Canvas, at: Point, size: float, adds: bool) -> None:
    if adds:
        canvas.sprite("icons/plus", (at[0] + size * 0.26, at[1] + size * 0.24), size * 0.52)
    else:
        canvas.sprite("icons/cross", (at[0] + size * 0.14, at[1] + size * 0.12), size * 0.7)


def paint_slip(canvas: Canvas, order: Order, area: FRect, *, words: bool = True) -> None:
    fill = light(MEDALS[order.place]) if order.place else PAPER
    canvas.panel(area, fill, radius=12, stroke=4, lip=4, shadow=0)
    plot = area.inflate(-14, -12).move(0, -2)
    if area.h >= _NAMED_SLIP:
        if words:
            title = f"{PLACES[order.place]} place" if order.place else order.name
            canvas.text(title, FRect(plot.x, plot.y + 2, plot.w, 32), SMALL, INK)
        plot = FRect(plot.x, plot.y + 32, plot.w, plot.h - 32)
    faces = in_order(order.recipe)
    size = min(plot.h, 72, max(44, plot.w // len(faces) + 4))
    draw_row(canvas, faces, plot, size)
