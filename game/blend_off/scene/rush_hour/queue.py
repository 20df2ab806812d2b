"""The customers: each steps up to the counter, says what they want, and is served or storms off."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import product
from typing import get_args

from pygame import FRect

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move
from game.blend_off.rules.cards import Order
from game.blend_off.rules.fruit import Mix, Recipe, lacking
from game.blend_off.rules.view import View
from game.blend_off.scene.orders.fruit_art import draw_grid, in_order
from game.blend_off.scene.orders.signs import draw_claim, seconds_between
from game.blend_off.scene.rush_hour.door import FUMING, Door
from game.blend_off.scene.rush_hour.layout import DOOR
from game.blend_off.scene.tables.decor import COUNTER
from game.blend_off.scene.tables.effects import BlendEffects, pop
from game.blend_off.scene.tables.part import TablePart
from game.blend_off.scene.tables.serving import Recipient
from game.core.match import TICKS_PER_SECOND, Event, Match, ticks
from game.core.setup import Colour
from game.stage.cast.customers import CUSTOMERS, Temper, customer
from game.stage.cast.ink import line, oval, picture, shape
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    ALERT,
    AMBER,
    BLEED,
    BODY,
    CHIP,
    INK,
    LARGE,
    LEAF,
    PAPER,
    WHITE,
    Point,
    box,
    mix,
    seat_shape,
)
from game.stage.motion.easing import TICK, clamp
from game.stage.table import Player

_WIDTH, _HEIGHT = 210, 262
_IMPATIENT, _CROSS = 0.5, ticks(6)
"""The share of their patience, and then the ticks of it, that are left when the temper turns."""
_STORM = 1500
_SIP, _FUME, _RISE = ticks(0.7), ticks(FUMING), ticks(0.16)
_DOOR_OPENS = 420
_ROOM = FRect(BLEED.x, BLEED.y, BLEED.w, COUNTER - 2 - BLEED.y)
_MAKES_WAY = 130
"""How far aside someone who is served steps, for the next in the queue."""
_RIPPLE, _JOSTLE = 40, ticks(0.25)
"""A new wave shoves along the queue from the door: how far in a tick, and for how long."""
_BAR_STEP = 3
_COLOURS: dict[Temper, str] = {"happy": LEAF, "impatient": AMBER, "cross": ALERT}
_SHAKE = (0, 4, -4, 3, -3)
"""Of an urgent order, as each second passes."""


@dataclass(eq=False)
class _Customer:
    face: int
    x: float
    risen: int = _RISE
    """How far they have come up behind the counter, in ticks."""
    temper: Temper = "happy"
    drink: str | None = None
    leaves_in: int | None = None
    aside: float = 0
    """How far they have yet to step."""

    @property
    def storming(self) -> bool:
        return self.temper == "cross" and self.leaves_in == 0


class Queue(TablePart):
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
        self.waiting = {o.id: _Customer(o.slot, self._x(o)) for o in view.orders}
        self.leaving: list[_Customer] = []
        self._recipes: dict[int, Recipe] = {}
        self.close: dict[int, tuple[Colour, ...]] = {}
        """The seats that are at most one fruit from each order."""
        self._bars = [_bar(slot) for slot in slots]
        self._last_face = len(slots) - 1
        self._clock = 0
        self._quickened = -math.inf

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
        """They step aside, and wait there for their drink."""
        served = self.waiting.pop(order.id)
        served.temper, served.aside = "happy", _MAKES_WAY
        self.leaving.append(served)
        glass = served.x + served.aside + 76, COUNTER - 50
        return Recipient(glass, partial(self._drink, served))

    def _is_blocked(self, x: float) -> bool:
        """By someone who is about to storm off. The next customer and their order wait."""
        return any(
            each.temper == "cross" and each.leaves_in and each.x == x for each in self.leaving
        )

    def _drink(self, served: _Customer, colour: str) -> None:
        served.drink, served.leaves_in = colour, _SIP

    def answer(self, event: Event) -> None:
        if isinstance(event, ev.OrderDealt):
            self._step_up(event.order)
        elif isinstance(event, ev.Quickened):
            self._quickened = self._clock
        elif isinstance(event, ev.OrderExpired):
            cross = self.waiting.pop(event.order.id)
            cross.temper, cross.leaves_in = "cross", _FUME
            self.leaving.append(cross)
            self._door.walk_out(self._slots[event.order.slot])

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
        self.waiting[order.id] = _Customer(self._last_face, self._x(order), risen=0)

    def update(self) -> None:
        self._clock += 1
        for order in self._view.orders if self._view.phase == "play" else ():
            (share, left), waiting = self._left(order), self.waiting[order.id]
            waiting.temper = (
                "cross" if left <= _CROSS else "impatient" if share < _IMPATIENT else "happy"
            )
            if 0 < left <= _CROSS and left % TICKS_PER_SECOND == 0 and order.reserved_by is None:
                self._fx.play("alarm" if left == _CROSS else "tick", (waiting.x, 0), 0.6)
        for each in (*self.leaving, *self.waiting.values()):
            if each.aside:
                step = each.aside if self._fx.calm else math.ceil(each.aside / 4)
                each.x, each.aside = each.x + step, each.aside - step
            if each.leaves_in == 0:
                self._leave(each)
            elif each.risen < _RISE:
                each.risen += each in self.leaving or not self._is_blocked(each.x)
            elif each.leaves_in:
                each.leaves_in -= 1
        self._door.open = any(g.storming and g.x > DOOR.x - _DOOR_OPENS for g in self.leaving)
        self._door.update()

    def _leave(self, gone: _Customer) -> None:
        if gone.storming and not self._fx.calm and gone.x < DOOR.centerx:
            gone.x = min(DOOR.centerx, gone.x + _STORM * TICK)
            return
        gone.risen -= _RISE if gone.storming and not self._fx.calm else 1
        if gone.risen <= 0:
            self.leaving.remove(gone)
            if gone.storming:
                self._door.slam()

    def warm(self, canvas: Canvas) -> None:
        for number, temper in product(range(len(CUSTOMERS)), get_args(Temper)):
            canvas.sprite(customer(number, temper), (0, 0), _WIDTH, flip=_is_mirrored(number))

    def draw_customers(self, canvas: Canvas) -> None:
        with canvas.clipped(_ROOM):
            for each in sorted((*self.waiting.values(), *self.leaving), key=_is_in_front):
                if each.risen:
                    self._draw_customer(canvas, each)

    def _draw_customer(self, canvas: Canvas, each: _Customer) -> None:
        x, y, shown = each.x, COUNTER - _HEIGHT / 2 + 48, each.risen / _RISE
        if not (self._fx.calm or each.storming):
            y, shown = y + _HEIGHT * (1 - shown) ** 2, 1
        if not self._fx.calm and (each.storming or each.drink):
            y -= round(16 * abs(math.sin(self._clock * 0.3)))
        elif not self._fx.calm and each.temper == "cross":
            x += 3 * (self._clock // 4 % 2)
        jostled = (self._clock - self._quickened - (DOOR.x - x) / _RIPPLE) / _JOSTLE
        if 0 < jostled < 1 and not self._fx.calm:
            y -= round(24 * math.sin(math.pi * jostled))
        lean = 10 * (each.storming and not self._fx.calm)
        picture, flip = customer(each.face, each.temper), _is_mirrored(each.face)
        canvas.sprite(picture, (x, y), _WIDTH, flip=flip, angle=lean, alpha=shown)
        if each.drink:
            canvas.sprite(
                "bar/glass", (x + 76, y + 56), 110, tint=each.drink, angle=-15, alpha=shown
            )

    def draw_orders(self, canvas: Canvas) -> None:
        tick, calm = self._match.tick, self._fx.calm
        for order in self._view.orders:
            slot, (share, left) = self._slots[order.slot], self._left(order)
            if self.leaving and self._is_blocked(slot.centerx):
                continue
            temper = self.waiting[order.id].temper if order.reserved_by is None else "happy"
            urgent = left <= _CROSS and order.reserved_by is None
            beat = -int(left) % TICKS_PER_SECOND // 2 if urgent and not calm else 0
            at = slot.centerx + (_SHAKE[beat] if beat < len(_SHAKE) else 0), slot.centery
            canvas.cached(
                _paint_bubble, self._recipes[order.id], order.stars, slot.size, temper,
                at=at, zoom=1 if calm or not order.since else pop(tick - order.since),
            )  # fmt: skip
            if urgent and order.expires:
                watch = slot.x + 42, slot.bottom + 24
                canvas.cached(_paint_watch, seconds_between(tick, order.expires), at=watch)
            elif temper != "cross":
                bar = self._bars[order.slot]
                width = math.ceil(bar.w * share / _BAR_STEP) * _BAR_STEP
                with canvas.clipped(FRect(bar.x, bar.y, width, bar.h)):
                    canvas.well(bar, _COLOURS[temper], radius=8)
            if close := self.close[order.id]:
                canvas.cached(_paint_close, close, at=(slot.right - 30, slot.bottom + 58))
            if order.reserved_by is not None:
                seat = self._players[order.reserved_by].seat
                draw_claim(canvas, seat, (slot.centerx, slot.centery - 16), 110)


@lru_cache(maxsize=512)
def _is_close(held: Mix, recipe: Recipe) -> bool:
    """At most one fruit away."""
    return bool(held) and len(recipe) - len(held) <= 1 and lacking(held, recipe) is not None


def _is_mirrored(face: int) -> bool:
    """So that a queue does not all wave alike."""
    return face % 2 == 1


def _is_in_front(each: _Customer) -> bool:
    """Whoever storms off goes behind the queue, and hides no face."""
    return not each.storming


def _bar(bubble: FRect) -> FRect:
    return FRect(bubble.x + 26, bubble.bottom - 28, bubble.w - 92, 16)


@dataclass(frozen=True)
class _Stopwatch:
    seconds: int

    def svg(self) -> str:
        turn = math.tau * min(0.999, ticks(self.seconds) / _CROSS)
        end = f"{50 + 35 * math.sin(turn):.1f} {58 - 35 * math.cos(turn):.1f}"
        return picture(
            100,
            104,
            shape("M38 3H62V20H38Z", ALERT, 5),
            oval(50, 58, 43, 43, ALERT, 5),
            line(f"M50 23A35 35 0 {int(turn > math.pi)} 1 {end}", 8, WHITE),
        )


def _paint_watch(canvas: Canvas, seconds: int) -> None:
    canvas.sprite(_Stopwatch(seconds), (0, -6), 96)
    canvas.text(str(seconds), box((0, 2), 50, 66), LARGE + 8, WHITE)


def _paint_close(canvas: Canvas, colours: tuple[Colour, ...]) -> None:
    """From the top down."""
    for index, colour in enumerate(colours):
        canvas.panel(box((0, 44 * index), 56, 56), PAPER, CHIP, radius=28)
        canvas.sprite(seat_shape(colour), (0, 44 * index), 40)


def _paint_bubble(canvas: Canvas, recipe: Recipe, stars: int, size: Point, temper: Temper) -> None:
    """Its rim flushes as its customer tires."""
    area, colour, tired = box((0, 0), *size), _COLOURS[temper], temper != "happy"
    rim = colour if tired else INK
    canvas.panel(area.inflate(10 * tired, 10 * tired), PAPER, CHIP, radius=36, edge=rim,
                 stroke=11 if tired else 5)  # fmt: skip
    tail = (-70, area.bottom - 5), (-40, area.bottom + 24), (-30, area.bottom - 5)
    canvas.polygon(tail, colour if tired else PAPER)
    for corner in (tail[0], tail[2]):
        canvas.line((corner[0], corner[1] + 4), tail[1], rim, 6)
    draw_grid(canvas, recipe, FRect(area.x + 8, area.y + 8, area.w - 16, area.h - 38), 104)
    if temper != "cross":
        canvas.well(_bar(area).inflate(6, 6), INK, radius=11)
        canvas.well(_bar(area), mix(INK, WHITE, 0.1), radius=8)
    star = area.right - 30, area.bottom - 2
    canvas.sprite("icons/star", star, 66)
    canvas.text(str(stars), box((star[0], star[1] + 3), 56, 52), BODY)
