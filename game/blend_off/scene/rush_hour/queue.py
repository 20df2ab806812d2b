"""The customers: each steps up from the queue, says what they want, and is served or storms off."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import get_args

from pygame import FRect

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move
from game.blend_off.rules.cards import Order
from game.blend_off.rules.fruit import Recipe
from game.blend_off.rules.view import View
from game.blend_off.scene.orders.fruit_art import draw_grid, in_order
from game.blend_off.scene.orders.signs import draw_claim
from game.blend_off.scene.rush_hour.layout import COUNTER
from game.blend_off.scene.rush_hour.outfits import OUTFITS, dressed, least_seen
from game.blend_off.scene.tables.effects import BlendEffects, pop
from game.blend_off.scene.tables.part import TablePart
from game.blend_off.scene.tables.serving import Recipient
from game.core.match import TICKS_PER_SECOND, Event, Match, ticks
from game.stage.cast.customers import Temper
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    ALERT,
    AMBER,
    BLEED,
    BODY,
    INK,
    LEAF,
    PAPER,
    SIGN,
    WHITE,
    Point,
    box,
    mix,
)
from game.stage.motion.easing import TICK, clamp
from game.stage.table import Player

_WIDTH, _QUEUEING_WIDTH = 200, 150
_ASIDE = 124
_SHAPE = 400 / 320
_QUEUE = (232, 132, 32)
_IMPATIENT, _CROSS = 0.5, ticks(6)
"""The share of their patience, and then the ticks of it, that are left when the temper turns."""
_WALK, _STORM = 900, 760
_SIP, _FUME = ticks(0.5), ticks(0.7)
_ROOM = FRect(BLEED.x, BLEED.y, BLEED.w, COUNTER - BLEED.y)
_BAR_STEP = 3


@dataclass(eq=False)
class _Customer:
    outfit: int
    x: float
    goal: float
    temper: Temper = "happy"
    drink: str | None = None
    leaves_in: int | None = None


class Queue(TablePart):
    def __init__(
        self,
        match: Match[Move, View],
        players: Sequence[Player],
        slots: Sequence[FRect],
        fx: BlendEffects,
    ) -> None:
        self._match, self._players, self._slots, self._fx = match, players, slots, fx
        self._view = view = match.view(0)
        self.waiting = {o.id: _Customer(o.slot, self._x(o), self._x(o)) for o in view.orders}
        self.leaving: list[_Customer] = []
        self._recipes: dict[int, Recipe] = {}
        self._queueing = [(len(slots) + place) % OUTFITS for place in range(len(_QUEUE))]
        self._shuffle = 0.0
        """How far the queue still has to move up."""
        self._clock = 0

    def _x(self, order: Order) -> float:
        return self._slots[order.slot].centerx

    def _left(self, order: Order) -> tuple[float, float]:
        """A customer's patience, as a share and in ticks."""
        shift = self._view.shift
        if order.expires is None or shift is None:
            return 1, math.inf
        since = max(order.since, shift.opened)
        left = order.expires - max(since, self._match.tick)
        return clamp(left / (order.expires - since)), left

    def recipient(self, order: Order) -> Recipient:
        """They step aside for the next customer, and wait there for the glass."""
        served = self.waiting.pop(order.id)
        served.temper, served.goal = "happy", self._x(order) + _ASIDE
        self.leaving.append(served)
        return Recipient((served.goal + 62, COUNTER - 62), partial(self._drink, served))

    def _drink(self, served: _Customer, colour: str) -> None:
        served.drink, served.leaves_in = colour, _SIP

    def answer(self, event: Event) -> None:
        if isinstance(event, ev.OrderDealt):
            self._step_up(event.order)
        elif isinstance(event, ev.OrderExpired):
            cross = self.waiting.pop(event.order.id)
            cross.temper, cross.leaves_in, cross.goal = "cross", _FUME, cross.x + _ASIDE
            self.leaving.append(cross)
            self._fx.particles.burst(
                "fx/puff", (cross.x + _ASIDE, COUNTER - 200), 6, tints=(WHITE,), size=44,
                speed=420, heading=0, gravity=0, drag=3,
            )  # fmt: skip

    def follow(self, view: View) -> None:
        self._view = view
        self._recipes = {order.id: in_order(order.recipe) for order in view.orders}
        for order in view.orders:
            if order.id not in self.waiting:
                self._step_up(order)

    def _step_up(self, order: Order) -> None:
        start = self._x(order) if self._fx.calm else _QUEUE[0]
        self.waiting[order.id] = _Customer(self._queueing.pop(0), start, self._x(order))
        present = [each.outfit for each in self.waiting.values()] + self._queueing
        self._queueing.append(least_seen(present))
        self._shuffle = 0 if self._fx.calm else _QUEUE[0] - _QUEUE[1]

    def update(self) -> None:
        self._clock += 1
        self._shuffle = max(0, self._shuffle - 4)
        for order in self._view.orders if self._view.phase == "play" else ():
            (share, left), waiting = self._left(order), self.waiting[order.id]
            waiting.temper = (
                "cross" if left <= _CROSS else "impatient" if share < _IMPATIENT else "happy"
            )
            if 0 < left <= _CROSS and left % TICKS_PER_SECOND == 0 and order.reserved_by is None:
                self._fx.play("alarm" if left == _CROSS else "tick", (waiting.x, 0), 0.6)
        for gone in self.leaving:
            if gone.leaves_in is not None:
                gone.leaves_in -= 1
                if gone.leaves_in == 0:
                    gone.goal = BLEED.right
        for each in (*self.waiting.values(), *self.leaving):
            step = (_STORM if each.temper == "cross" else _WALK) * TICK
            gap = each.goal - each.x
            each.x = (
                each.goal if self._fx.calm or abs(gap) < step else each.x + step * gap / abs(gap)
            )
        self.leaving = [gone for gone in self.leaving if gone.x < BLEED.right]

    def warm(self, canvas: Canvas) -> None:
        for number, temper in product(range(OUTFITS), get_args(Temper)):
            canvas.sprite(dressed(number, temper), (0, 0), _WIDTH)
        for number in range(OUTFITS):
            canvas.sprite(dressed(number, "impatient"), (0, 0), _QUEUEING_WIDTH)

    def draw_customers(self, canvas: Canvas) -> None:
        with canvas.clipped(_ROOM):
            for outfit, x in reversed(list(zip(self._queueing, _QUEUE, strict=True))):
                at = x - self._shuffle, COUNTER - _QUEUEING_WIDTH * _SHAPE / 2 + 6
                canvas.sprite(dressed(outfit, "impatient"), at, _QUEUEING_WIDTH)
            # Those on the move pass behind those who stand.
            for each in sorted((*self.waiting.values(), *self.leaving), key=_is_still):
                self._draw_customer(canvas, each)

    def _draw_customer(self, canvas: Canvas, each: _Customer) -> None:
        x, y = each.x, COUNTER - _WIDTH * _SHAPE / 2 + 20
        if not self._fx.calm and (not _is_still(each) or each.drink):
            y -= round(14 * abs(math.sin(self._clock * 0.3)))
        elif not self._fx.calm and each.temper == "cross":
            x += 3 * (self._clock // 4 % 2)
        canvas.sprite(dressed(each.outfit, each.temper), (x, y), _WIDTH)
        if each.drink:
            canvas.sprite("bar/glass", (x + 62, y + 43), 100, tint=each.drink)

    def draw_orders(self, canvas: Canvas) -> None:
        """An order shows at once, however far its customer has still to walk."""
        tick, calm = self._match.tick, self._fx.calm
        for order in self._view.orders:
            slot, (share, left) = self._slots[order.slot], self._left(order)
            urgent = left <= _CROSS and order.reserved_by is None
            canvas.cached(
                _paint_bubble, self._recipes[order.id], order.stars, slot.size, urgent,
                at=slot.center, zoom=1 if calm or not order.since else pop(tick - order.since),
            )  # fmt: skip
            bar = _bar(slot)
            colour = ALERT if left <= _CROSS else AMBER if share < _IMPATIENT else LEAF
            width = math.ceil(bar.w * share / _BAR_STEP) * _BAR_STEP
            with canvas.clipped(FRect(bar.x, bar.y, width, bar.h)):
                canvas.well(bar, colour, radius=10)
            if order.reserved_by is not None:
                seat = self._players[order.reserved_by].seat
                draw_claim(canvas, seat, (slot.centerx, slot.centery - 16), 110)


def _is_still(each: _Customer) -> bool:
    return each.x == each.goal


def _bar(bubble: FRect) -> FRect:
    return FRect(bubble.x + 22, bubble.bottom - 42, bubble.w - 98, 20)


def _paint_bubble(canvas: Canvas, recipe: Recipe, stars: int, size: Point, urgent: bool) -> None:
    area, fill = box((0, 0), *size), mix(PAPER, ALERT, 0.2) if urgent else PAPER
    edge = ALERT if urgent else INK
    canvas.panel(area, fill, SIGN, radius=34, edge=edge, lip=0)
    tail = (-74, area.bottom - 7), (-52, area.bottom + 30), (-30, area.bottom - 7)
    canvas.polygon(tail, fill)
    for corner in (tail[0], tail[2]):
        canvas.line((corner[0], corner[1] + 4), tail[1], edge, 6)
    draw_grid(canvas, recipe, FRect(area.x + 14, area.y + 10, area.w - 28, area.h - 60), 84)
    canvas.well(_bar(area).inflate(8, 8), INK, radius=14)
    canvas.well(_bar(area), mix(INK, WHITE, 0.25), radius=10)
    star = area.right - 36, area.bottom - 26
    canvas.sprite("icons/star", star, 72)
    canvas.text(str(stars), box((star[0], star[1] + 3), 56, 52), BODY)
