"""A smoothie's way from the blender to a customer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.blend_off.rules import events as ev
from game.blend_off.rules.view import View
from game.blend_off.scene.orders.fruit_art import SMOOTHIES, smoothie_colour
from game.blend_off.scene.station.pour import (
    FIRST_DROP,
    GLASS,
    POUR,
    draw_pour,
    glass_on_base,
    warm_pour,
)
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.effects import BlendEffects, warm_each
from game.blend_off.scene.tables.layout import JarPlan, Layout
from game.blend_off.scene.tables.part import TablePart
from game.core.match import Event, ticks
from game.stage.cast.acts import Act
from game.stage.cast.customers import CUSTOMERS, Temper, customer
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import WHITE, WIDTH, Point, box
from game.stage.motion.easing import between, clamp, ease_in_out, ease_out

_HOLD = ticks(0.25)
_TO_COUNTER, _SLIDE = 0.28, 0.42
_STREAKS = 7
_IN_FLIGHT = 1.15
_GAIN = ticks(0.9)
_SIP, _DUCK = ticks(1), ticks(0.2)
_SCARE = ticks(1)
_SHAPE = 400 / 320


class Recipient(NamedTuple):
    """Whoever a smoothie is for."""

    glass: Point
    take: Callable[[str], None]
    """Called with the drink's colour, when it arrives there."""


class _Customer:
    """One place at the counter. Whoever is served drinks and ducks away, and the next comes up."""

    def __init__(self, area: FRect, number: int, glass: float) -> None:
        self.area, self._number, self._glass = area, number, glass
        self._seen = FRect(area.x, 0, area.w, area.bottom)
        self.temper: Temper = "happy"
        self.expecting = 0
        self._drink: str | None = None
        self._age = _SIP + 2 * _DUCK
        self.startled_for = 0

    @property
    def glass(self) -> Point:
        inwards = 1 if self.area.centerx < WIDTH / 2 else -1
        return self.area.centerx + inwards * 124, self.area.bottom - 62

    @property
    def busy(self) -> bool:
        return bool(self.expecting) or self._age < _SIP

    def take(self, drink: str | None) -> None:
        """With no drink, they leave cross."""
        self._drink, self._age = drink, 0
        self.expecting -= drink is not None
        self.temper = "happy" if drink else "cross"

    def update(self) -> None:
        self._age += 1
        self.startled_for -= 1
        if self._age == _SIP + _DUCK:
            self._number, self._drink, self.temper = self._number + 1, None, "happy"

    def draw(self, canvas: Canvas, *, calm: bool) -> None:
        area = self.area
        away, sunk = 0.0, 0
        if self._age < _SIP + 2 * _DUCK:
            away = clamp(1 - abs(self._age - _SIP - _DUCK) / _DUCK)
            hop = 12 * (self._age < _SIP and self._age // 8 % 2)
            sunk = 0 if calm else round(area.h * away**2 - hop)
        picture = customer(self._number, "cross" if self.startled_for > 0 else self.temper)
        at = area.centerx, area.top + area.w * _SHAPE / 2 + sunk
        with canvas.clipped(self._seen):
            canvas.sprite(picture, at, area.w, alpha=1 - away if calm else 1)

    def draw_drink(self, canvas: Canvas) -> None:
        if self._drink and self._age < _SIP:
            way, sipping = 1 if self.area.centerx > self.glass[0] else -1, self._age > 6
            at = self.glass[0] + way * 24 * sipping, self.glass[1] - 12 * sipping
            canvas.sprite("bar/glass", at, self._glass, tint=self._drink, angle=way * 20 * sipping)


@dataclass
class _Pouring:
    station: StationDisplay
    jar: JarPlan
    glass: Point
    """Where it is held up."""
    colour: str
    stars: int
    recipient: Recipient
    length: int
    age: int = 0


class Serving(TablePart):
    def __init__(
        self, stations: Sequence[StationDisplay], layout: Layout, fx: BlendEffects
    ) -> None:
        self._stations, self._glass, self._fx = stations, layout.glass, fx
        self._customers = [
            _Customer(area, 4 * index, layout.glass) for index, area in enumerate(layout.customers)
        ]
        self._pouring: list[_Pouring] = []
        self._gains: list[tuple[int, Point, int]] = []
        """Stars that were paid, where, and on which tick."""
        self._clock = 0

    def next_customer(self, seat: int) -> Recipient:
        """The one at the far end if they are free, so that the glass slides the whole bar."""
        x = self._stations[seat].plan.feet[0]
        waiting = min(self._customers, key=lambda c: (c.busy, -abs(c.area.centerx - x)))
        waiting.expecting += 1
        return Recipient(waiting.glass, waiting.take)

    def serve(self, event: ev.Blended, stars: int, recipient: Recipient) -> None:
        station = self._stations[event.seat]
        jar = station.jars[event.side]
        jar.empty()
        jar.lift()
        glass, colour = station.plan.glass, smoothie_colour(event.fruit)
        held_up = bool(stars) and not self._fx.calm
        pour = _Pouring(station, jar.plan, glass, colour, stars, recipient, POUR + _HOLD * held_up)
        station.character.act(Act.LIFT)
        station.owe(stars)
        self._pouring.append(pour)
        self._fx.play("serve", station.plan.note)

    def startle(self) -> None:
        for waiting in self._customers:
            waiting.startled_for = _SCARE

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
            if pour.age == FIRST_DROP and not self._fx.calm:
                self._fx.splash(glass_on_base(pour.jar, self._glass), pour.colour, 6, 520)
            elif pour.age == POUR:
                self._toast(pour)
            if pour.age == pour.length:
                self._send(pour)
        if self._pouring or self._gains:
            self._pouring = [pour for pour in self._pouring if pour.age < pour.length]
            self._gains = [gain for gain in self._gains if self._clock - gain[2] < _GAIN]

    def _toast(self, pour: _Pouring) -> None:
        station, fx = pour.station, self._fx
        station.shine()
        if not fx.calm:
            fx.sparkle(pour.glass)
        if pour.stars:
            x, y = pour.jar.at(80 if pour.jar.flip else 120, 90)
            self._gains.append((pour.stars, (clamp(x, 96, WIDTH - 96), y), self._clock))
        if pour.stars and self._customers:
            station.pay(pour.stars, pour.jar.base)
        rivals = [other for other in self._stations if other is not station]
        for turn, rival in enumerate(() if station.score_goal else rivals):
            fx.after(0.07 * (turn + 1), partial(rival.character.envy, pour.glass, 1))

    def _send(self, pour: _Pouring) -> None:
        fx, start = self._fx, pour.glass
        end = pour.recipient.glass
        pour.station.character.act(Act.CHEER)
        if fx.calm:
            self._hand_over(pour)
            return
        counter = start[0] + clamp(end[0] - start[0], -160, 160), end[1]
        fx.fly(
            "bar/glass",
            self._glass * _IN_FLIGHT,
            start,
            counter,
            _TO_COUNTER,
            arc=120,
            tint=pour.colour,
        )
        fx.after(_TO_COUNTER, partial(fx.play, "slide-glass", counter))
        for share in (n / _STREAKS for n in range(1, _STREAKS)):
            splash = partial(fx.splash, between(counter, end, ease_in_out(share)), pour.colour, 1)
            fx.after(_TO_COUNTER + _SLIDE * share, splash)
        fx.fly(
            "bar/glass",
            self._glass * _IN_FLIGHT,
            counter,
            end,
            _SLIDE,
            wait=_TO_COUNTER,
            arc=0,
            tint=pour.colour,
            arrive=partial(self._hand_over, pour),
        )

    def _hand_over(self, pour: _Pouring) -> None:
        recipient = pour.recipient
        recipient.take(pour.colour)
        if pour.stars and not self._customers:
            pour.station.pay(pour.stars, recipient.glass)
        self._fx.sparkle(recipient.glass, 5)
        self._fx.play("customer-bell", recipient.glass, 0.6)

    def warm(self, canvas: Canvas) -> None:
        if not self._glass:
            return
        for size in (self._glass, self._glass * _IN_FLIGHT):
            warm_each(canvas, ("bar/glass",), size, (GLASS, *SMOOTHIES))
        for station in self._stations:
            for jar in station.plan.jars:
                warm_pour(canvas, jar)
        for waiting in self._customers[:1]:
            for number in range(len(CUSTOMERS)):
                pictures = customer(number, "happy"), customer(number, "cross")
                warm_each(canvas, pictures, waiting.area.w)
        for stars in range(1, 8):
            canvas.cached(_paint_gain, stars)

    def draw_customers(self, canvas: Canvas) -> None:
        for waiting in self._customers:
            waiting.draw(canvas, calm=self._fx.calm)

    def draw_over(self, canvas: Canvas) -> None:
        calm = self._fx.calm
        for waiting in self._customers:
            waiting.draw_drink(canvas)
        for pour in self._pouring:
            if calm:
                at = glass_on_base(pour.jar, self._glass)
                canvas.sprite("bar/glass", at, self._glass, tint=pour.colour)
            elif pour.age < POUR:
                draw_pour(canvas, pour.jar, pour.station.plan, self._glass, pour.colour, pour.age)
            else:
                canvas.sprite("bar/glass", pour.glass, self._glass * _IN_FLIGHT, tint=pour.colour)
        for stars, (x, y), since in self._gains:
            age = self._clock - since
            at = x, y - (0 if calm else round(50 * ease_out(age // 3 / 3)))
            canvas.cached(_paint_gain, stars, at=at)


def _paint_gain(canvas: Canvas, stars: int) -> None:
    canvas.logo_text(f"+{stars}", box((0, 0), 156, 150), 130, WHITE)
