"""A row of orders that come, change and go."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from msgspec import structs
from pygame import FRect

from game.blend_off.rules.cards import Order, RecipeCard, plain_order
from game.blend_off.rules.fruit import CAPACITY, FACES, SMALLEST_ORDER
from game.blend_off.scene.orders.fruit_art import art, grid_places
from game.blend_off.scene.orders.tickets import (
    LARGEST_FRUIT,
    paint_ticket,
    paint_torn_off,
    recipe_plot,
)
from game.core.match import ticks
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point, box
from game.stage.motion.easing import between, ease_in_out

_LEAVING = ticks(0.18)
_DROP = tuple((0, y) for y in (-300, -300, -220, -140, -70, -20, 14, 14, 6, 6))
_TUG = ((9, 0),) * 3 + ((-9, 0),) * 3
"""How far from its place a ticket is, tick by tick. Each change repaints all of it."""
_GLIDE = tuple(1 - ease_in_out(step // 2 / 8) for step in range(16))


@dataclass
class _Hung:
    order: Order
    area: FRect
    sway: tuple[Point, ...] = ()
    """What is left of its movement."""
    age: int = 0
    goal: Point = (0, 0)


class OrderRail:
    def __init__(self, slots: Sequence[FRect], orders: Sequence[Order]) -> None:
        self._slots = slots
        self._hung = {order.id: _Hung(_printed(order), slots[order.slot]) for order in orders}
        self._leaving: list[_Hung] = []

    @property
    def slots(self) -> Sequence[FRect]:
        return self._slots

    def area(self, order: int) -> FRect | None:
        return self._hung[order].area if order in self._hung else None

    def send(self, order: int, goal: Point) -> None:
        """Take an order down, and let it fly somewhere."""
        if hung := self._hung.pop(order, None):
            hung.age, hung.goal = 0, goal
            self._leaving.append(hung)

    def tug(self, order: int) -> None:
        if hung := self._hung.get(order):
            hung.sway = hung.sway or _TUG

    def follow(self, orders: Sequence[Order], slots: Sequence[FRect] = ()) -> None:
        self._slots = slots or self._slots
        before, self._hung = self._hung, {}
        for order in orders:
            if (hung := before.get(order.id)) is None:
                hung = _Hung(order, self._slots[order.slot], _DROP)
            elif hung.area != (slot := self._slots[order.slot]):
                gap = hung.area.centerx - slot.centerx
                hung.area, hung.sway = slot, tuple((gap * share, 0) for share in _GLIDE)
            hung.order = _printed(order)
            self._hung[order.id] = hung

    def update(self) -> None:
        for hung in self._hung.values():
            hung.sway = hung.sway[1:]
        for hung in list(self._leaving):
            hung.age += 1
            if hung.age >= _LEAVING:
                self._leaving.remove(hung)

    def warm(self, canvas: Canvas) -> None:
        """Each fruit at each size that an order shows it."""
        area = box((0, 0), *self._slots[0].size)
        paint_ticket(canvas, plain_order(RecipeCard(name=" ", fruit=FACES[:2], stars=1)), area)
        for half in (FACES[:3], FACES[3:]):
            paint_torn_off(canvas, half)
        counts = range(SMALLEST_ORDER, CAPACITY + 1)
        sizes = {grid_places(recipe_plot(area), count, LARGEST_FRUIT)[0] for count in counts}
        for face, size in product(FACES, sizes):
            canvas.sprite(art(face), (0, 0), size)

    def draw(self, canvas: Canvas, *, calm: bool = False) -> None:
        for number, hung in self._hung.items():
            x, y = hung.area.center
            right, drop = hung.sway[0] if hung.sway and not calm else (0, 0)
            if drop > -hung.area.h:
                self.draw_order(canvas, number, hung.order, hung.area.size, (x + right, y + drop))

    def draw_order(self, canvas: Canvas, number: int, order: Order, size: Point, at: Point) -> None:
        """`number` is its id, which the `order` as printed lacks."""
        canvas.cached(_paint_hung, order, size, at=at)

    def draw_leaving(self, canvas: Canvas) -> None:
        for hung in self._leaving:
            at = between(hung.area.center, hung.goal, hung.age / _LEAVING)
            canvas.cached(paint_torn_off, hung.order.recipe, at=at)


def _paint_hung(canvas: Canvas, order: Order, size: Point) -> None:
    paint_ticket(canvas, order, box((0, 0), *size))
    canvas.sprite("bar/peg", (0, -size[1] / 2 - 2), 26)


def _printed(order: Order) -> Order:
    """Without what its ticket does not show, so that a claim repaints nothing."""
    return structs.replace(order, id=0, slot=0, since=0, owner=None, reserved_by=None, expires=None)
