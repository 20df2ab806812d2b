"""A smoothie's way from the blender to a customer."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.blend_off.rules import events as ev
from game.blend_off.rules.view import View
from game.blend_off.scene.orders.fruit_art import smoothie_colour
from game.blend_off.scene.station.pour import FIRST_DROP, GLASS, POUR, draw_pour
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.effects import BlendEffects, pop
from game.blend_off.scene.tables.layout import JarPlan, Layout
from game.blend_off.scene.tables.part import TablePart
from game.core.match import Event, ticks
from game.stage.cast.acts import Act
from game.stage.cast.customers import Temper, customer
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, WIDTH, Point, box
from game.stage.motion.easing import clamp, ease_out

_STEP = 84
"""Its maker stands this far from the glass, so the jar hides no face."""
_HOLD, _RAISED = ticks(0.3), 130
_TO_COUNTER, _SLIDE = 0.28, 0.3
_GAIN = ticks(0.9)
_SIP, _DUCK = ticks(1), ticks(0.2)
_SUNK = 6


class Recipient(NamedTuple):
    """Whoever a smoothie is for."""

    glass: Point
    take: Callable[[str], None]
    """Called with the drink's colour, when it arrives there."""
    gain: Point | None = None
    """Where the stars that it wins are lettered, if not beside the glass."""


class _Customer:
    """One place at the counter. Whoever is served drinks and ducks away, and the next comes up."""

    def __init__(self, area: FRect, number: int, glass: float) -> None:
        self.area, self._number, self._glass = area, number, glass
        self.temper: Temper = "happy"
        self.expecting = 0
        self._drink: str | None = None
        self._age = _SIP + 2 * _DUCK

    @property
    def glass(self) -> Point:
        inwards = 1 if self.area.centerx < WIDTH / 2 else -1
        return self.area.centerx + inwards * 104, self.area.bottom - 70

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
        if self._age == _SIP + _DUCK:
            self._number, self._drink, self.temper = self._number + 1, None, "happy"

    def draw(self, canvas: Canvas, *, calm: bool) -> None:
        area = self.area
        if self._age > _SIP + 2 * _DUCK:
            canvas.cached(_paint_waiting, customer(self._number, self.temper), area)
            return
        away = clamp(1 - abs(self._age - _SIP - _DUCK) / _DUCK)
        hop = 12 * abs(math.sin(self._age * math.tau / _SIP)) if self._age < _SIP else 0
        sunk = _SUNK + (0 if calm else area.h * away**2 - hop)
        with canvas.clipped(area):
            picture = customer(self._number, self.temper)
            canvas.sprite(
                picture, (area.centerx, area.centery + sunk), area.w, alpha=1 - away if calm else 1
            )

    def draw_drink(self, canvas: Canvas) -> None:
        if self._drink:
            fade = (_SIP + _DUCK - self._age) / _DUCK
            way, lift = (1 if self.area.centerx > self.glass[0] else -1), min(3, self._age // 4)
            at = self.glass[0] + way * 13 * lift, self.glass[1] - 2 * lift
            canvas.sprite(
                "bar/glass", at, self._glass, tint=self._drink, angle=way * 10 * lift, alpha=fade
            )


@dataclass
class _Pouring:
    station: StationDisplay
    jar: JarPlan
    glass: Point
    colour: str
    stars: int
    recipient: Recipient
    age: int = 0

    @property
    def length(self) -> int:
        """A glass that wins stars is held up before it goes."""
        return POUR + _HOLD * bool(self.stars)

    @property
    def held(self) -> Point:
        return self.glass[0], self.glass[1] - _RAISED * ease_out((self.age - POUR) / 8)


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

    def nearest_customer(self, seat: int) -> Recipient:
        x = self._stations[seat].plan.feet[0]
        waiting = min(self._customers, key=lambda c: (c.busy, abs(c.area.centerx - x)))
        waiting.expecting += 1
        return Recipient(waiting.glass, waiting.take)

    def serve(self, event: ev.Blended, stars: int, recipient: Recipient) -> None:
        station = self._stations[event.seat]
        jar = station.jars[event.side]
        jar.empty()
        jar.lift()
        glass, colour = station.plan.glass, smoothie_colour(event.fruit)
        pour = _Pouring(station, jar.plan, glass, colour, stars, recipient)
        way = 1 if jar.plan.centre[0] > glass[0] else -1
        station.character.step_aside(-way * _STEP, pour.length)
        station.character.act(Act.TAKE, jar.plan.centre)
        station.owe(stars)
        self._pouring.append(pour)
        self._fx.play("serve", station.plan.note)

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
            if pour.age == FIRST_DROP:
                self._fx.splash(pour.glass, pour.colour, 6, 520)
            elif pour.age == POUR:
                pour.station.character.act(Act.CHEER)
                self._fx.sparkle(pour.glass)
            if pour.age == pour.length:
                self._send(pour)
        if self._pouring or self._gains:
            self._pouring = [pour for pour in self._pouring if pour.age < pour.length]
            self._gains = [gain for gain in self._gains if self._clock - gain[2] < _GAIN]

    def _send(self, pour: _Pouring) -> None:
        fx, start = self._fx, pour.held
        end = pour.recipient.glass
        counter = (start[0] + end[0]) / 2 + (240 if end[0] < WIDTH / 2 else -240), end[1]
        fx.fly(
            "bar/glass",
            self._glass,
            start,
            counter,
            _TO_COUNTER,
            arc=120,
            swell=0.6,
            tint=pour.colour,
        )
        fx.after(_TO_COUNTER, partial(fx.play, "slide-glass", counter))
        fx.fly(
            "bar/glass",
            self._glass,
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
        if pour.stars:
            x, y = recipient.glass
            pour.station.pay(pour.stars, recipient.glass)
            at = recipient.gain or (x + (130 if x < WIDTH / 2 else -130), y)
            self._gains.append((pour.stars, at, self._clock))
        self._fx.sparkle(recipient.glass, 5)
        self._fx.play("customer-bell", recipient.glass, 0.6)

    def warm(self, canvas: Canvas) -> None:
        canvas.sprite("bar/glass", (0, 0), self._glass, tint=GLASS)
        for stars in range(2, 5):
            canvas.cached(_paint_gain, stars)

    def draw_customers(self, canvas: Canvas) -> None:
        for waiting in self._customers:
            waiting.draw(canvas, calm=self._fx.calm)

    def draw_over(self, canvas: Canvas) -> None:
        calm = self._fx.calm
        for waiting in self._customers:
            waiting.draw_drink(canvas)
        for pour in self._pouring:
            if pour.age < POUR:
                draw_pour(canvas, pour.jar, pour.glass, self._glass, pour.colour, pour.age)
            else:
                canvas.sprite("bar/glass", pour.held, self._glass, tint=pour.colour, zoom=1.25)
        for stars, (x, y), since in self._gains:
            age = self._clock - since
            at = x, y - 10 - (0 if calm else 30 * ease_out(age / 20))
            zoom, fade = 1 if calm else pop(age), (_GAIN - age) / 8
            canvas.cached(_paint_gain, stars, at=at, zoom=zoom, alpha=fade)


def _paint_waiting(canvas: Canvas, picture: str, area: FRect) -> None:
    with canvas.clipped(area):
        canvas.sprite(picture, (area.centerx, area.centery + _SUNK), area.w)


def _paint_gain(canvas: Canvas, stars: int) -> None:
    canvas.logo_text(f"+{stars}", box((0, 0), 170, 150), 130, GOLD)
