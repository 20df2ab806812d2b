"""Junior's orders: big fruit and a star, with no name and nothing that a special struck out."""

import math
from collections import Counter

from pygame import FRect

from game.blend_off.rules.cards import Order
from game.blend_off.rules.fruit import FACES, Fruit, Recipe, lacking
from game.blend_off.rules.view import View
from game.blend_off.scene.orders.fruit_art import art, grid_places, in_order
from game.blend_off.scene.orders.rail import OrderRail
from game.blend_off.scene.orders.ticks import paint_ticks
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import CHIP, GOLD, LARGE, WHITE, Point, box

_FRUIT, _USUAL_COUNTS = 104, range(2, 7)


class PictureRail(OrderRail):
    """The order that the seat is nearest to is lit, and what it lacks stands out."""

    nearest: tuple[int, Recipe] | None = None
    """That order's id, and the fruit that it lacks."""

    def light(self, view: View, seat: int, take: tuple[int, Fruit] | None) -> None:
        """While a take is being weighed, only an order that it would help is lit."""
        mixes = [blender.fruit for blender in view.seats[seat].blenders]
        gaps = [
            (len(gap), -order.stars, order.id, gap)
            for order in view.orders
            for mix in ([mixes[take[0]]] if take else filter(None, mixes))
            if (gap := lacking(mix, order.recipe)) is not None and (not take or take[1] in gap)
        ]
        self.nearest = min(gaps)[2:] if gaps else None

    def warm(self, canvas: Canvas) -> None:
        for size in {_places(self.slots[0], count)[0] for count in _USUAL_COUNTS}:
            for face in FACES:
                canvas.sprite(art(face), (0, 0), size)

    def draw_order(self, canvas: Canvas, number: int, order: Order, size: Point, at: Point) -> None:
        missing = self.nearest[1] if self.nearest and self.nearest[0] == number else None
        canvas.cached(_paint, order.recipe, order.stars, missing, size, at=at)


def _places(ticket: FRect, count: int) -> tuple[int, list[Point]]:
    """In two rows as soon as that shows the fruit larger."""
    plot = FRect(ticket.x + 12, ticket.y + 16, ticket.w - 24, ticket.h - 36)
    if plot.w / count < plot.h / 2:
        plot = box(plot.center, min(plot.w, math.ceil(count / 2) * plot.h / 2), plot.h)
    return grid_places(plot, count, _FRUIT)


def _paint(canvas: Canvas, recipe: Recipe, stars: int, missing: Recipe | None, size: Point) -> None:
    area, faces = box((0, 0), *size), in_order(recipe)
    if missing is not None:
        canvas.panel(area.inflate(22, 22), GOLD, CHIP, radius=22, edge=WHITE)
    canvas.sprite("bar/ticket", (0, 0), *size)
    canvas.sprite("bar/peg", (0, area.top - 6), 26)
    fruit, places = _places(area, len(faces))
    held = Counter(() if missing is None else faces) - Counter(missing)
    for face, (x, y) in zip(faces, places, strict=True):
        if held[face]:
            held[face] -= 1
            canvas.sprite(art(face), (x, y), fruit, alpha=0.5)
            plot = box((x - fruit * 0.1, y - fruit * 0.1), fruit * 1.35, fruit * 1.35)
            paint_ticks(canvas, (face,), (), plot, round(plot.w))
        else:
            canvas.sprite(art(face), (x, y), fruit)
    x, y = area.left + 30, area.bottom - 6  # The other corner is for stamps and the clock.
    canvas.sprite("icons/star", (x, y), 78)
    canvas.text(str(stars), box((x, y + 3), 56, 58), LARGE)
