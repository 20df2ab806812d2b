"""Junior's orders: big fruit and a star, with no name and nothing that a special struck out."""

from pygame import FRect

from game.blend_off.rules.fruit import FACES, Recipe, lacking
from game.blend_off.rules.view import View
from game.blend_off.scene.orders.fruit_art import art, draw_grid, grid_places, in_order
from game.blend_off.scene.orders.rail import OrderRail
from game.blend_off.scene.orders.tickets import star_place
from game.blend_off.scene.orders.ticks import paint_ticks
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import CHIP, GOLD, LARGE, WHITE, Point, box

_FRUIT, _USUAL_COUNTS = 104, range(2, 7)


class PictureRail(OrderRail):
    """The order that the seat is nearest to is lit, with ticks on what it holds already."""

    _nearest: tuple[int, Recipe] | None = None

    def light(self, view: View, seat: int) -> None:
        gaps = [
            (len(gap), -order.stars, order.id, gap)
            for order in view.orders
            for blender in view.seats[seat].blenders
            if blender.fruit and (gap := lacking(blender.fruit, order.recipe)) is not None
        ]
        self._nearest = min(gaps)[2:] if gaps else None

    def warm(self, canvas: Canvas) -> None:
        plot = _plot(self._slots[0])
        for size in {grid_places(plot, count, _FRUIT)[0] for count in _USUAL_COUNTS}:
            for face in FACES:
                canvas.sprite(art(face), (0, 0), size)

    def draw(self, canvas: Canvas, *, calm: bool = False) -> None:
        for number, hung in self._hung.items():
            (x, y), drop = hung.area.center, hung.sway[0][1] if hung.sway and not calm else 0
            missing = self._nearest[1] if self._nearest and self._nearest[0] == number else None
            order, at = hung.order, (x, y + drop)
            canvas.cached(_paint, order.recipe, order.stars, missing, hung.area.size, at=at)


def _plot(ticket: FRect) -> FRect:
    return FRect(ticket.x + 12, ticket.y + 18, ticket.w - 24, ticket.h - 42)


def _paint(canvas: Canvas, recipe: Recipe, stars: int, missing: Recipe | None, size: Point) -> None:
    area, faces = box((0, 0), *size), in_order(recipe)
    if missing is not None:
        canvas.panel(area.inflate(22, 22), GOLD, CHIP, radius=22, edge=WHITE)
    canvas.sprite("bar/ticket", (0, 0), *size)
    canvas.sprite("bar/peg", (0, area.top - 6), 26)
    draw_grid(canvas, faces, _plot(area), _FRUIT)
    if missing is not None:
        paint_ticks(canvas, faces, missing, _plot(area), _FRUIT)
    x, y = star_place(area)
    canvas.sprite("icons/star", (x, y), 84)
    canvas.text(str(stars), box((x, y + 3), 56, 58), LARGE)
