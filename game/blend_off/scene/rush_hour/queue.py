"""The queue: who has ordered what, and how long each will wait."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import product
from operator import attrgetter
from typing import get_args

from pygame import FRect

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move
from game.blend_off.rules.cards import Order
from game.blend_off.rules.fruit import Mix, Recipe, lacking
from game.blend_off.rules.view import View
from game.blend_off.scene.orders.fruit_art import in_order
from game.blend_off.scene.orders.signs import draw_claim
from game.blend_off.scene.rush_hour import bubble
from game.blend_off.scene.rush_hour.customer import ROOM, WIDTH, Customer, draw_rage, is_mirrored
from game.blend_off.scene.rush_hour.door import WALK_OUT, Door
from game.blend_off.scene.rush_hour.layout import DOOR
from game.blend_off.scene.tables.decor import COUNTER
from game.blend_off.scene.tables.effects import BlendEffects, pop
from game.blend_off.scene.tables.part import TablePart
from game.blend_off.scene.tables.serving import Recipient
from game.core.match import TICKS_PER_SECOND, Event, Match, ticks
from game.core.setup import Colour
from game.stage.cast.customers import CUSTOMERS, Temper, customer
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import WHITE
from game.stage.motion.easing import clamp
from game.stage.table import Player

_IMPATIENT, _CROSS = 0.5, ticks(bubble.LAST_SECONDS)
"""The share of their patience, and then the ticks of it, that are left when the temper turns."""
_DOOR_OPENS = 300
_RIPPLE, _JOSTLE = 40, ticks(0.25)
"""A new wave shoves along the queue from the door: how far in a tick, and for how long."""
_BAR_STEP = 3
_SHAKE = (0, 4, -4, 3, -3)
"""Of an urgent order, as each second passes."""


class Queue(TablePart):
    """An order is up as soon as the rules offer it. Its customer waits for the last to go."""

    def __init__(
        self,
        match: Match[Move, View],
        players: Sequence[Player],
        slots: Sequence[FRect],
        door: Door,
        fx: BlendEffects,
    ) -> None:
        self._match, self._players, self._slots, self._fx = match, players, slots, fx
        self._view = view = match.view(0)
        self._door = door
        self.waiting = {o.id: Customer(o.slot, self._x(o), inside=True) for o in view.orders}
        self.leaving: list[Customer] = []
        self._recipes: dict[int, Recipe] = {}
        self.close: dict[int, tuple[Colour, ...]] = {}
        """The seats that are at most one fruit from each order."""
        self._bars = [bubble.patience_bar(slot) for slot in slots]
        self._last_face = len(slots) - 1
        self._clock = 0
        self._quickened = -math.inf

    def _x(self, order: Order) -> float:
        return self._slots[order.slot].centerx + 8

    def _left(self, order: Order) -> tuple[float, float]:
        """A customer's patience, as a share and in ticks."""
        shift = self._view.shift
        if order.expires is None or shift is None:
            return 1, math.inf
        since = max(order.since, shift.opened)
        left = order.expires - max(since, self._match.tick)
        return clamp(left / (order.expires - since)), left

    @property
    def in_uproar(self) -> bool:
        """From someone's losing their temper until their glass has smashed."""
        return not self._door.settled or any(each.raging for each in self.leaving)

    def recipient(self, order: Order) -> Recipient:
        served = self.waiting.pop(order.id)
        served.serve()
        self.leaving.append(served)
        gain = served.place - 146, COUNTER - 90
        # At the rack it would hide a crate.
        return Recipient(served.hand, served.take, gain if gain[0] > ROOM.x + 70 else None)

    def answer(self, event: Event) -> None:
        if isinstance(event, ev.OrderDealt):
            self._step_up(event.order)
        elif isinstance(event, ev.Quickened):
            self._quickened = self._clock
        elif isinstance(event, ev.OrderExpired):
            cross = self.waiting.pop(event.order.id)
            cross.give_up()
            self.leaving.append(cross)
            self._fx.after(0.05, partial(self._door.cry, WALK_OUT, "walk-out"))
            self._fx.play("thud", (cross.x, 0))
            for side in () if self._fx.calm else (-1, 1):
                self._fx.puff((cross.x + 150 * side, COUNTER - 100), WHITE, 1, 160)

    def follow(self, view: View) -> None:
        self._view = view
        self._recipes = {order.id: in_order(order.recipe) for order in view.orders}
        self.close = {order.id: self._seats_close_to(order) for order in view.orders}
        for order in view.orders:
            if order.id not in self.waiting:
                self._step_up(order)

    def _seats_close_to(self, order: Order) -> tuple[Colour, ...]:
        return tuple(
            player.seat.colour
            for player, station in zip(self._players, self._view.seats, strict=True)
            if any(_is_close(blender.fruit, order.recipe) for blender in station.blenders)
        )

    def _step_up(self, order: Order) -> None:
        """The next face in turn that is not in the room, if there is one."""
        present = [each.face for each in (*self.waiting.values(), *self.leaving)]
        turns = ((self._last_face + 1 + step) % len(CUSTOMERS) for step in range(len(CUSTOMERS)))
        self._last_face = min(turns, key=present.count)
        self.waiting[order.id] = Customer(self._last_face, self._x(order), inside=False)

    def _must_wait(self, coming: Customer) -> bool:
        """Outside: for their place, and for whoever is about to slam the door."""
        return not coming.shown and any(
            each.raging or (each.place == coming.place and not each.has_made_room)
            for each in self.leaving
        )

    def update(self) -> None:
        self._clock += 1
        for order in self._view.orders if self._view.phase == "play" else ():
            (share, left), waiting = self._left(order), self.waiting[order.id]
            waiting.temper = (
                "cross" if left <= _CROSS else "impatient" if share < _IMPATIENT else "happy"
            )
            if 0 < left <= _CROSS and left % TICKS_PER_SECOND == 0 and order.reserved_by is None:
                self._fx.play("alarm" if left == _CROSS else "tick", (waiting.x, 0), 0.6)
        door, calm = self._door, self._fx.calm
        for each in self.waiting.values():
            if each.shown or (door.settled and not self._must_wait(each)):
                each.update(calm=calm)
        for each in list(self.leaving):
            each.update(calm=calm)
            if each.gone:
                self.leaving.remove(each)
                if each.raging:
                    door.slam()
        door.open = any(
            each.shown and not each.arrived and each.x > DOOR.x - _DOOR_OPENS
            for each in (*self.waiting.values(), *self.leaving)
            if not each.drink
        )
        door.update()

    def warm(self, canvas: Canvas) -> None:
        draw_rage(canvas, 0)
        bubble.paint_bubble(canvas, (), 1, self._slots[0].size, "happy", spoken=False)
        for number, temper in product(range(len(CUSTOMERS)), get_args(Temper)):
            canvas.sprite(customer(number, temper), (0, 0), WIDTH, flip=is_mirrored(number))

    def draw_customers(self, canvas: Canvas) -> None:
        calm = self._fx.calm
        with canvas.clipped(ROOM):
            for each in sorted((*self.waiting.values(), *self.leaving), key=attrgetter("depth")):
                jostled = (self._clock - self._quickened - (DOOR.x - each.x) / _RIPPLE) / _JOSTLE
                lift = round(24 * math.sin(math.pi * jostled)) if 0 < jostled < 1 else 0
                if each.shown:
                    each.draw(canvas, 0 if calm else lift, calm=calm)

    def draw_orders(self, canvas: Canvas) -> None:
        tick, calm = self._match.tick, self._fx.calm
        for order in self._view.orders:
            slot, (share, left) = self._slots[order.slot], self._left(order)
            waiting, bar = self.waiting[order.id], self._bars[order.slot]
            temper = waiting.temper if order.reserved_by is None else "happy"
            urgent = left <= _CROSS and order.reserved_by is None
            beat = -int(left) % TICKS_PER_SECOND // 2 if urgent and not calm else 0
            at = slot.centerx + (_SHAKE[beat] if beat < len(_SHAKE) else 0), slot.centery
            canvas.cached(
                bubble.paint_bubble, self._recipes[order.id], order.stars, slot.size, temper,
                waiting.arrived, at=at,
                zoom=1 if calm or not order.since else pop(tick - order.since),
            )  # fmt: skip
            if urgent:
                seconds = math.ceil(left / TICKS_PER_SECOND)
                canvas.cached(bubble.paint_last_seconds, seconds, bar.w, at=bar.center)
            else:
                width = math.ceil(bar.w * share / _BAR_STEP) * _BAR_STEP
                with canvas.clipped(FRect(bar.x, bar.y, width, bar.h)):
                    canvas.well(bar, bubble.COLOURS[temper], radius=8)
            if order.reserved_by is not None:
                seat = self._players[order.reserved_by].seat
                draw_claim(canvas, seat, bubble.badge_place(slot), 92)
            elif (close := self.close[order.id]) and waiting.arrived:
                canvas.cached(bubble.paint_close, close, at=bubble.badge_place(slot))


@lru_cache(maxsize=512)
def _is_close(held: Mix, recipe: Recipe) -> bool:
    """At most one fruit away."""
    return bool(held) and len(recipe) - len(held) <= 1 and lacking(held, recipe) is not None
