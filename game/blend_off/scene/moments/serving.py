"""A smoothie's way from the blender to a customer."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.blend_off.rules import events as ev
from game.blend_off.rules.view import View
from game.blend_off.scene.bar.patron import Patron
from game.blend_off.scene.orders.fruit_art import SMOOTHIES, smoothie_colour
from game.blend_off.scene.station.pour import (
    FIRST_DROP,
    GLASS,
    POUR,
    draw_pour,
    glass_on_base,
    grips,
    held_up,
    warm_pour,
)
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.effects import BlendEffects, pop, warm_each
from game.blend_off.scene.tables.layout import JarPlan, Layout
from game.blend_off.scene.tables.part import TablePart
from game.core.match import Event, ticks
from game.stage.cast.acts import Act
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, INK, WIDTH, Point, box
from game.stage.motion.easing import TICKS_A_DRAWING, between, clamp, ease_in_out, ease_out

_HOLD, _TOSS, _TOSS_ARC = ticks(0.45), ticks(0.5), 110
_SWING = 16
"""How far a tossed glass swings towards the middle, so that it comes in beside a face."""
_DROPS_EVERY = 6
_RECEDING = 1, 0.75, 0.75, 0.625
"""The size of a glass on its way to the far side of the bar."""
_GAIN, _APRON = ticks(0.7), 0.17


class Recipient(NamedTuple):
    """Whoever a smoothie is for."""

    glass: Point
    take: Callable[[str], None]
    """Called with the drink's colour, when it arrives there."""
    reach: Callable[[int], None] | None = None
    """Called with the ticks of its flight, as it is tossed."""
    size: float | None = None
    """The width that the glass has there, if not three quarters of its own."""
    arc: float = _TOSS_ARC


@dataclass
class _Pouring:
    station: StationDisplay
    jar: JarPlan
    glass: Point
    """Where it is held up."""
    colour: str
    stars: int
    recipient: Recipient
    sent: int
    """The age at which it leaves its cook."""
    length: int
    age: int = 0


class Serving(TablePart):
    def __init__(
        self, stations: Sequence[StationDisplay], layout: Layout, fx: BlendEffects
    ) -> None:
        self._stations, self._glass, self._fx = stations, layout.glass, fx
        self._customers = [Patron(area, 4 * index) for index, area in enumerate(layout.customers)]
        self._pouring: list[_Pouring] = []
        self._gains: list[tuple[int, Point, int]] = []
        """Stars that were paid, where, and on which tick."""
        self._clock = 0

    def next_customer(self, seat: int) -> Recipient:
        """The nearer one if they are free, so that the glass crosses little."""
        x = self._stations[seat].plan.feet[0]
        waiting = min(self._customers, key=lambda c: (c.busy, abs(c.area.centerx - x)))
        waiting.expecting += 1
        return Recipient(waiting.glass, waiting.take, waiting.reach, waiting.glass_size)

    def serve(self, event: ev.Blended, stars: int, recipient: Recipient) -> None:
        station = self._stations[event.seat]
        jar = station.jars[event.side]
        jar.empty()
        jar.lift()
        glass, colour = held_up(jar.plan, station.plan), smoothie_colour(event.fruit)
        sent = POUR + _HOLD * bool(stars)
        length = sent + _TOSS * (not self._fx.calm)
        pour = _Pouring(station, jar.plan, glass, colour, stars, recipient, sent, length)
        station.character.act(Act.LIFT, jar.plan.centre)
        station.carrying = partial(self._draw_carried, pour)
        station.owe(stars)
        self._pouring.append(pour)
        self._fx.play("serve", station.plan.note)

    def startle(self, x: float, speed: float) -> None:
        """Each customer takes fright as a blow from `x` reaches them."""
        for waiting in self._customers:
            self._fx.after(abs(waiting.area.centerx - x) / speed, waiting.startle)

    def answer(self, event: Event) -> None:
        if isinstance(event, ev.OrderExpired) and self._customers:
            self._customers[event.order.id % len(self._customers)].take(None)

    def follow(self, view: View) -> None:
        late = any(order.expires is not None for order in view.orders)
        for waiting in self._customers:
            if not waiting.busy:
                waiting.temper = "impatient" if late else "happy"

    def update(self) -> None:
        self._clock += 1
        for waiting in self._customers:
            waiting.update()
        for pour in self._pouring:
            pour.age += 1
            if pour.age == FIRST_DROP + 2 and not self._fx.calm:
                self._fx.splash(glass_on_base(pour.jar, self._glass), pour.colour, 6, 520)
            elif pour.age == POUR:
                self._toast(pour)
            if pour.age == pour.sent:
                self._send(pour)
            elif pour.age < pour.sent and (pour.age >= POUR or not self._fx.calm):
                pour.station.character.hold(
                    *grips(pour.jar, pour.station.plan, self._glass, pour.age)
                )
            if pour.age == pour.length:
                self._hand_over(pour)
            elif pour.age > pour.sent and pour.age % _DROPS_EVERY == 0:
                self._fx.splash(_tossed(pour), pour.colour, 1)
        if self._pouring or self._gains:
            self._pouring = [pour for pour in self._pouring if pour.age < pour.length]
            self._gains = [gain for gain in self._gains if self._clock - gain[2] < _GAIN]

    def _toast(self, pour: _Pouring) -> None:
        station, fx = pour.station, self._fx
        station.shine()
        if not fx.calm:
            fx.sparkle(pour.glass)
        if pour.stars:
            (x, y), middle = pour.glass, station.plan.feet[0]
            across = math.copysign(station.plan.glass[0] - middle, middle - x)
            self._reward(pour, (middle + across, y))
        rivals = [other for other in self._stations if other is not station]
        for turn, rival in enumerate(() if station.score_goal else rivals):
            fx.after(0.07 * (turn + 1), partial(rival.character.envy, pour.glass, 1))

    def _reward(self, pour: _Pouring, at: Point) -> None:
        """The figure is on the cook's apron, clear of jars and dice. The stars start below `at`."""
        plan = pour.station.plan
        apron = plan.feet[0], plan.feet[1] - round(plan.stature * _APRON)
        self._gains.append((pour.stars, apron, self._clock))
        below = 226 if plan.ledge else 120
        pour.station.pay(pour.stars, (clamp(at[0], 96, WIDTH - 96), at[1] + below))

    def _send(self, pour: _Pouring) -> None:
        station = pour.station
        if not any(other.station is station and other.age < other.sent for other in self._pouring):
            station.carrying = None
        station.character.hold()
        station.character.act(Act.CHEER)
        if pour.recipient.reach:
            pour.recipient.reach(pour.length - pour.sent)
        self._fx.play("slide-glass", pour.glass)

    def _hand_over(self, pour: _Pouring) -> None:
        recipient = pour.recipient
        recipient.take(pour.colour)
        self._fx.sparkle(recipient.glass, 3)
        self._fx.play("customer-bell", recipient.glass, 0.6)

    def warm(self, canvas: Canvas) -> None:
        if not self._glass:
            return
        warm_each(canvas, ("bar/glass",), self._glass, (GLASS, *SMOOTHIES))
        warm_each(canvas, ("bar/glass",), round(self._glass * _RECEDING[1]), SMOOTHIES)
        for station in self._stations:
            for jar in station.plan.jars:
                warm_pour(canvas, jar)
        for waiting in self._customers[:1]:
            warm_each(canvas, ("bar/glass",), waiting.glass_size, (GLASS, *SMOOTHIES))
            waiting.warm(canvas)
        for stars in range(1, 8):
            canvas.cached(_paint_gain, stars)

    def draw_customers(self, canvas: Canvas) -> None:
        for waiting in self._customers:
            waiting.draw(canvas, calm=self._fx.calm)

    def _draw_carried(self, pour: _Pouring, canvas: Canvas) -> None:
        if pour.age >= POUR:
            canvas.sprite("bar/glass", pour.glass, self._glass, tint=pour.colour)
        elif self._fx.calm:
            at = glass_on_base(pour.jar, self._glass)
            canvas.sprite("bar/glass", at, self._glass, tint=pour.colour)
        else:
            draw_pour(canvas, pour.jar, pour.station.plan, self._glass, pour.colour, pour.age)

    def draw_over(self, canvas: Canvas) -> None:
        calm = self._fx.calm
        for pour in self._pouring:
            if pour.age >= pour.sent:
                zoom = _RECEDING[min(len(_RECEDING) - 1, (pour.age - pour.sent) // 4)]
                least = pour.recipient.size or round(self._glass * 0.75)
                size = max(least, round(self._glass * zoom)) if zoom > _RECEDING[-1] else least
                canvas.sprite("bar/glass", _tossed(pour), size, tint=pour.colour)
        for stars, (x, y), since in self._gains:
            age = self._clock - since
            at = x, y - (0 if calm else round(24 * ease_out(age // 3 / 3)))
            canvas.cached(_paint_gain, stars, at=at, zoom=1 if calm else min(1, pop(age)))


def _tossed(pour: _Pouring) -> Point:
    flown = pour.age - pour.sent
    share = (flown - flown % TICKS_A_DRAWING) / _TOSS
    start, end = pour.glass, pour.recipient.glass
    swing = math.copysign(4 * _SWING * share * (1 - share), WIDTH / 2 - end[0])
    x, _ = between(start, end, ease_in_out(1.5 * share))
    return x + swing, between(start, end, share, pour.recipient.arc)[1]


def _paint_gain(canvas: Canvas, stars: int) -> None:
    canvas.well(box((0, 4), 164, 116), INK, radius=44)
    canvas.logo_text(f"+{stars}", box((0, 0), 140, 130), 112, GOLD)
