"""The queue: who has ordered what, and how long each will wait."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import pairwise, product
from typing import NamedTuple

from pygame import FRect

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move
from game.blend_off.rules.cards import Order
from game.blend_off.rules.fruit import CAPACITY, FACES, Mix, Recipe, lacking
from game.blend_off.rules.view import View
from game.blend_off.scene.moments.serving import Recipient
from game.blend_off.scene.orders.fruit_art import SMOOTHIES, in_order
from game.blend_off.scene.orders.signs import draw_claim
from game.blend_off.scene.rush_hour import bubble, customer
from game.blend_off.scene.rush_hour.alarm import Alarm
from game.blend_off.scene.rush_hour.customer import (
    CHEERS,
    DOORWAY,
    FUMES,
    ROOM,
    SLAMS,
    STEPS_UP,
    Customer,
    Leaver,
    Served,
    Spot,
    WalkOut,
)
from game.blend_off.scene.rush_hour.door import Door
from game.blend_off.scene.station.pour import GLASS
from game.blend_off.scene.tables.effects import BlendEffects
from game.blend_off.scene.tables.part import TablePart
from game.core.match import TICKS_PER_SECOND, Event, Match, ticks
from game.core.setup import Colour
from game.stage.cast.customers import CUSTOMERS
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import ALERT, AMBER, PAPER, Point
from game.stage.motion.easing import clamp
from game.stage.table import Player

_IMPATIENT, _CROSS = 0.35, ticks(6)
"""The share of a full bar, and then the ticks, that are left when the temper turns."""
_BAR_STEP, _BAR_CURVE = 3, 0.8
_SHAKE = (0, 5, -5, 5, -5, 3, -3)
"""Of the most urgent order, twice a second."""
_SHRINKS, _GROWS = (*[1.0] * 6, 0.75, 0.75, 0.5, 0.5), (0.5, 0.5, 0.75, 0.75)
"""The zooms of an old order, and then of the new one, tick by tick."""
_CLEARS, _AFTER_BURST, _TICK = len(_SHRINKS), 2, 150
_CLAIM, _STAMPS_EVERY = 76, 9
_in_order = lru_cache(maxsize=32)(in_order)


class _Over(NamedTuple):
    """An order that is on its way out."""

    order: Order
    leaver: Leaver


class Queue(TablePart):
    """Whoever is served or gives up makes for the door, and the next steps up with their order."""

    def __init__(
        self,
        match: Match[Move, View],
        players: Sequence[Player],
        slots: Sequence[FRect],
        door: Door,
        alarm: Alarm,
        fx: BlendEffects,
    ) -> None:
        self._match, self._players, self._slots, self._fx = match, players, slots, fx
        self._view = view = match.view(0)
        self._door, self._alarm = door, alarm
        self.waiting = {o.id: Customer(o.slot, self._x(o), 2 * STEPS_UP) for o in view.orders}
        self._over: list[_Over] = []
        self.close: dict[int, tuple[Colour, ...]] = {}
        """The seats that are at most one fruit from each order."""
        self.urgent: int | None = None
        """The order with the least time, once its customer tires."""
        self._full = min(map(self._patience, view.orders), default=math.inf)
        """The ticks in a full bar. All share it, so that the shortest bar runs out first."""
        self._bar = bubble.patience_bar(slots[0].size)
        self._booths = [Spot((a.right + b.left) / 2) for a, b in pairwise(slots)]
        self._last_face = len(slots) - 1

    def _x(self, order: Order) -> float:
        return self._slots[order.slot].centerx

    def _patience(self, order: Order) -> float:
        """In ticks, when they stepped up."""
        shift = self._view.shift
        if order.expires is None or shift is None:
            return math.inf
        return order.expires - max(order.since, shift.opened)

    def _left(self, order: Order) -> float:
        return min(self._patience(order), (order.expires or math.inf) - self._match.tick)

    def bar_share(self, order: Order) -> float:
        left = self._left(order)
        return 1 if left >= self._full else math.pow(clamp(left / self._full), _BAR_CURVE)

    @property
    def leaving(self) -> list[Leaver]:
        return [each.leaver for each in self._over]

    @property
    def in_uproar(self) -> bool:
        """From someone's losing their temper until they and their glass have gone."""
        return not self._door.settled or any(isinstance(each, WalkOut) for each in self.leaving)

    def _free_spot(self, x: float) -> Spot:
        """The doorway, or if someone is bound for that, the nearest empty booth."""
        taken = [each.spot for each in self.leaving]
        return min(DOORWAY, *sorted(self._booths, key=lambda s: abs(s.x - x)), key=taken.count)

    def recipient(self, order: Order) -> Recipient:
        served = Served(self.waiting.pop(order.id), self._free_spot(self._x(order)))
        self._over.append(_Over(order, served))
        return Recipient(served.hand, served.take, served.reach, served.spot.glass_width)

    def answer(self, event: Event) -> None:
        if isinstance(event, ev.OrderDealt):
            self._step_up(event.order)
        elif isinstance(event, ev.OrderExpired):
            self._walk_out(event.order)

    def _walk_out(self, order: Order) -> None:
        cross = WalkOut(self.waiting.pop(order.id))
        self._over.append(_Over(order, cross))
        self._alarm.walk_out()
        self._door.lose_glass()
        self._fx.after(SLAMS / TICKS_PER_SECOND, partial(self._fx.play, "thud", (cross.x, 0)))

    def follow(self, view: View) -> None:
        self._view = view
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
        present = [e.face for e in self.waiting.values()] + [e.face for e in self.leaving]
        turns = ((self._last_face + 1 + step) % len(CUSTOMERS) for step in range(len(CUSTOMERS)))
        self._last_face = min(turns, key=present.count)
        fuming = (e for old, e in self._over if old.slot == order.slot and isinstance(e, WalkOut))
        age = min([0, *(each.age - FUMES for each in fuming)])
        glad = (e for old, e in self._over if old.slot == order.slot and isinstance(e, Served))
        gives_way = 0 if self._fx.calm else max([0, *(CHEERS - each.age for each in glad)])
        self.waiting[order.id] = Customer(self._last_face, self._x(order), age, gives_way)

    def update(self) -> None:
        if self._view.phase == "play":
            self._tire()
        for waiting in self.waiting.values():
            waiting.age += 1
            if self._match.result:
                waiting.temper = "cross"
        for each in self.leaving:
            each.update()
            if not isinstance(each, WalkOut):
                continue
            if each.gone:
                self._door.slam()
            elif each.running and each.age % _STAMPS_EVERY == 0:
                self._fx.play("thud", (each.x, 0), 0.4)
        self._over = [each for each in self._over if not each.leaver.gone]
        self._door.open = any(each.at_door for each in self.leaving)
        self._door.update()

    def _tire(self) -> None:
        tired = []
        for order in self._view.orders:
            left, waiting = self._left(order), self.waiting[order.id]
            if order.reserved_by is not None or left > max(_CROSS, _IMPATIENT * self._full):
                waiting.temper = "happy"
                continue
            waiting.temper = "cross" if left <= _CROSS else "impatient"
            tired.append((left, order.id))
            if 0 < left <= _CROSS and left % TICKS_PER_SECOND == 0:
                self._fx.play("alarm" if left == _CROSS else "tick", (waiting.x, 0), 0.6)
        self.urgent = min(tired)[1] if tired else None

    def warm(self, canvas: Canvas) -> None:
        size = self._slots[0].size
        for count in range(1, CAPACITY + 1):
            for fruit in FACES:
                bubble.paint_bubble(canvas, (fruit,) * count, count, size, PAPER)
        canvas.cached(bubble.paint_rim, size, AMBER)
        canvas.cached(bubble.paint_rim, size, ALERT)
        canvas.cached(bubble.paint_burst, size)
        for zoom in set(_SHRINKS):
            canvas.sprite("icons/check", (0, 0), _TICK * zoom)
        for player in self._players:
            draw_claim(canvas, player.seat, (0, 0), _CLAIM)
        for tint, spot in product((GLASS, *SMOOTHIES), (DOORWAY, self._booths[0])):
            canvas.sprite("bar/glass", (0, 0), spot.glass_width, tint=tint)
        for face in range(len(CUSTOMERS)):
            customer.warm(canvas, face)

    def draw_customers(self, canvas: Canvas) -> None:
        calm = self._fx.calm
        with canvas.clipped(ROOM):
            for each in sorted(self.leaving, key=lambda each: not each.running):
                each.draw(canvas, calm=calm)
            for order, waiting in self.waiting.items():
                waiting.draw(canvas, urgent=order == self.urgent, calm=calm)

    def draw_orders(self, canvas: Canvas) -> None:
        calm = self._fx.calm
        for order in self._view.orders:
            waiting = self.waiting[order.id]
            grown = waiting.age - (0 if calm else _AFTER_BURST if waiting.held_back else _CLEARS)
            if grown >= len(_GROWS) * (not calm):
                self._draw_order(canvas, order)
            elif grown >= 0:
                self._draw_small(canvas, order, _GROWS[grown])
        for order, leaver in self._over:
            at, age = self._slots[order.slot].center, leaver.age
            if isinstance(leaver, WalkOut):
                if age < FUMES:
                    canvas.cached(bubble.paint_burst, self._slots[0].size, at=at)
            elif age < len(_SHRINKS) and not calm:
                at = self._draw_small(canvas, order, _SHRINKS[age])
                canvas.sprite("icons/check", at, _TICK * _SHRINKS[age])

    def _draw_small(self, canvas: Canvas, order: Order, zoom: float) -> Point:
        """Returns its middle."""
        slot = self._slots[order.slot]
        at = slot.centerx, slot.bottom - slot.h * zoom / 2
        self._draw_bubble(canvas, order, at, PAPER, zoom)
        return at

    def _draw_bubble(
        self, canvas: Canvas, order: Order, at: Point, paper: str, zoom: float = 1
    ) -> None:
        recipe, size = _in_order(order.recipe), self._slots[0].size
        canvas.cached(bubble.paint_bubble, recipe, order.stars, size, paper, at=at, zoom=zoom)

    def _draw_order(self, canvas: Canvas, order: Order) -> None:
        slot, waiting = self._slots[order.slot], self.waiting[order.id]
        (x, y), paper, colour = slot.center, PAPER, bubble.COLOURS[waiting.temper]
        if order.id == self.urgent:
            if waiting.temper == "cross":
                beat = -int(self._left(order)) % (TICKS_PER_SECOND // 2) // 2
                x += _SHAKE[beat] if beat < len(_SHAKE) and not self._fx.calm else 0
                paper = bubble.FLUSHED
            canvas.cached(bubble.paint_rim, self._slots[0].size, colour, at=(x, y))
        self._draw_bubble(canvas, order, (x, y), paper)
        bar = self._bar.move(x, y)
        width = math.ceil(bar.w * self.bar_share(order) / _BAR_STEP) * _BAR_STEP
        with canvas.clipped(FRect(bar.x, bar.y, width, bar.h)):
            canvas.well(bar, colour, radius=10)
        star = bubble.star_place(slot)
        if order.reserved_by is not None:
            draw_claim(canvas, self._players[order.reserved_by].seat, star, _CLAIM)
        elif close := self.close[order.id]:
            canvas.cached(bubble.paint_close, close, at=star)


@lru_cache(maxsize=512)
def _is_close(held: Mix, recipe: Recipe) -> bool:
    """At most one fruit away."""
    return bool(held) and len(recipe) - len(held) <= 1 and lacking(held, recipe) is not None
