"""What passes over the table for a moment: cards and points in the air, lettering, a bolt, fur."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import NamedTuple

from pygame import FRect

from game.core.setup import Colour
from game.core.text import Text, tr
from game.kittens.rules.cards import Card, Kitten, Zone
from game.kittens.scene.art.cards import draw_card
from game.kittens.scene.art.kitten import FURS, hats_of
from game.kittens.scene.art.kitten_parts import patch, shape
from game.kittens.scene.hud.wording import signed
from game.kittens.scene.layout import DECK, DISCARDS, LETTERING, MIDDLES, PILE_SIZE
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    GOLD,
    INK,
    LEAF,
    PINK,
    SKY,
    WHITE,
    Point,
    box,
    light,
    seat_shape,
)
from game.stage.motion.easing import between, clamp, ease_in_out, overshoot
from game.stage.motion.particles import Particles
from game.stage.scene import Stage

FLIGHT_TICKS, POINTS_TICKS, DEAL_GAP = 18, 44, 5
BLEND, PULSE = (tr("Blend!"), PINK), (tr("Pulse!"), GOLD)
IN_HAND, IN_FAN = 1.0, 0.5
"""How large a card is there, as a share of its full size."""

_POP = (0.5, 0.5, 0.5)
_LETTERING_TICKS, _EXIT_TICKS, _BOLT_TICKS = 52, 8, 26
_POINTS_LINGER = 0.45
_USUAL_GAINS = -1, 2, -2, 4, -3, 6, -4, 8, -5, 10
_PUFF_SIZE, _TUFT_SIZE, _SPARKLE_SIZE = 190, 96, 48
_FLYING_HATS = 3
_STILL_PUFF_TICKS = 28
_STILL_PUFFS = (-120, -80), (120, -80), (0, -130), (-110, 60), (110, 60), (0, -20), (0, 100)
_STILL_TUFTS = (-170, -170), (160, -180), (-60, -40), (80, 30), (-150, 130), (150, 140)
_BOLT = box((MIDDLES[Zone.BLENDER][0] + 20, 360), 420, 860)
_PUFF, _TUFT, _DROP, _SPARKLE = "fx/puff", "kittens/tuft", "fx/drop", "fx/sparkle"


@dataclass(frozen=True)
class _Bolt:
    def svg(self) -> str:
        outline = "M250 10H520L360 330H500L300 660H420L190 1130L230 770H90L220 440H70Z"
        core = "M310 10H430L280 380H400L220 715H330L250 900L285 730H170L300 395H170Z"
        return (
            '<svg viewBox="0 0 560 1140"><g stroke-linejoin="round">'
            f"{shape(outline, GOLD, 14)}{patch(core, WHITE)}</g></svg>"
        )


class CardPlace(NamedTuple):
    at: Point
    size: float


ON_DECK, ON_DISCARDS = CardPlace(DECK, PILE_SIZE), CardPlace(DISCARDS, PILE_SIZE)


@dataclass
class _CardFlight:
    card: Card | None
    start: CardPlace
    end: CardPlace
    length: int
    flown: int
    """Below zero while it waits."""
    dealt: int = 0
    """How many cards it brings from the deck to a hand."""


@dataclass
class _Points:
    gain: int
    colour: Colour
    start: Point
    end: Point
    flown: int = 0


class KitchenEffects:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._particles = Particles()
        self._flights: list[_CardFlight] = []
        self._points: list[_Points] = []
        self.showcased: tuple[Card, Point] | None = None
        self._lettering = BLEND
        self._lettering_age, self._bolt_age = _LETTERING_TICKS, _BOLT_TICKS
        self._still_furs: Sequence[str] = ()
        self._puff_age = _STILL_PUFF_TICKS

    @property
    def shouting(self) -> bool:
        return self._lettering_age < _LETTERING_TICKS

    @property
    def discarding(self) -> int:
        """How many cards have yet to land on the discard pile."""
        return sum(flight.end is ON_DISCARDS for flight in self._flights)

    def on_the_way(self, at: Point) -> int:
        """How many cards have yet to reach the hand that is held there."""
        if not self._flights:
            return 0
        return sum(flight.dealt for flight in self._flights if flight.end.at == at)

    def showcase(self, card: Card | None, at: Point) -> None:
        self.showcased = None if card is None else (card, at)

    def shout(self, lettering: tuple[Text, str]) -> None:
        """Also the caption of what the announcer says."""
        self._lettering, self._lettering_age = lettering, 0

    def strike(self) -> None:
        self._bolt_age = 0

    def fly(self, card: Card, start: CardPlace, end: CardPlace, length: int = FLIGHT_TICKS) -> None:
        self._flights.append(_CardFlight(card, start, end, length, 0))

    def deal(self, count: int, hand: CardPlace, wait: int) -> None:
        """In pairs, since a hand is drawn afresh whenever it grows."""
        for first in range(0, count, 2):
            flown, cards = -wait - first * DEAL_GAP, min(2, count - first)
            self._flights.append(_CardFlight(None, ON_DECK, hand, FLIGHT_TICKS, flown, cards))

    def send_points(self, gain: int, colour: Colour, start: Point, end: Point) -> None:
        """Under reduced motion they stay where they were won or lost."""
        calm = self._stage.settings.reduced_motion
        self._points.append(_Points(gain, colour, start, start if calm else end))

    def puff(self, kittens: Sequence[Kitten], *, gentle: bool) -> None:
        furs = sorted({FURS[kitten.colour] for kitten in kittens})
        if self._stage.settings.reduced_motion:
            self._still_furs, self._puff_age = () if gentle else furs, 0
            return
        x, y = MIDDLES[Zone.BLENDER]
        burst = self._particles.burst
        burst(
            _PUFF, (x, y), 6, size=_PUFF_SIZE, speed=700, spread=150, gravity=-300, drag=4, life=0.5
        )
        if not kittens:
            return
        if gentle:
            burst(_DROP, (x, y - 150), 22, tints=(SKY,), size=40, speed=900, spread=130, life=1)
            return
        # Across the room, and gone before the points come.
        burst(
            _TUFT, (x, y - 100), 16, tints=furs, size=_TUFT_SIZE, speed=4200, heading=-12,
            spread=64, gravity=700, drag=3, life=0.8,
        )  # fmt: skip
        for hat in hats_of(kittens)[:_FLYING_HATS]:
            burst(
                hat, (x, y - 120), 1, size=260, speed=2700, heading=-24, spread=50, gravity=1300,
                drag=2.2, life=0.8,
            )  # fmt: skip

    def sparkle(self, at: Point, count: int = 8) -> None:
        self._particles.burst(
            _SPARKLE, at, count, tints=(GOLD, WHITE), size=_SPARKLE_SIZE, gravity=200
        )

    def confetti(self, at: Point, heading: float) -> None:
        self._particles.confetti(at, 20, heading=heading, speed=2100)

    def update(self, pace: int) -> None:
        self._particles.sparse = self._stage.settings.reduced_motion
        self._particles.update()
        self._lettering_age += pace
        self._bolt_age += pace
        self._puff_age += pace
        for flight in self._flights:
            flight.flown += pace
        self._flights = [flight for flight in self._flights if flight.flown < flight.length]
        for points in self._points:
            points.flown += pace
        self._points = [points for points in self._points if points.flown < POINTS_TICKS]

    def draw_behind_words(self, canvas: Canvas) -> None:
        self._particles.draw(canvas)
        if self._puff_age < _STILL_PUFF_TICKS:
            x, y = MIDDLES[Zone.BLENDER]
            for right, down in _STILL_PUFFS:
                canvas.sprite(_PUFF, (x + right, y + down), _PUFF_SIZE)
            for (right, down), fur in zip(_STILL_TUFTS, cycle(self._still_furs)):
                canvas.sprite(_TUFT, (x + right, y + down), _TUFT_SIZE, tint=fur)

    def draw(self, canvas: Canvas) -> None:
        for points in self._points:
            along = ease_in_out(
                (points.flown / POINTS_TICKS - _POINTS_LINGER) / (1 - _POINTS_LINGER)
            )
            at, zoom = between(points.start, points.end, along), self._pop(points.flown)
            canvas.cached(_paint_points, points.gain, points.colour, at=at, zoom=zoom)
        if self._bolt_age < _BOLT_TICKS:
            struck, spent = (self._bolt_age + 1) / 3, (self._bolt_age - _BOLT_TICKS + 5) / 5
            top, foot = (
                (0, 1) if self._stage.settings.reduced_motion else map(clamp, (spent, struck))
            )
            lit = FRect(_BOLT.x, _BOLT.y + _BOLT.h * top, _BOLT.w, _BOLT.h * (foot - top))
            with canvas.clipped(lit):
                canvas.sprite(_Bolt(), _BOLT.center, *_BOLT.size)
        for flight in self._flights:
            if flight.flown >= 0:
                start, end, along = (
                    flight.start,
                    flight.end,
                    ease_in_out(flight.flown / flight.length),
                )
                size = round((start.size + (end.size - start.size) * along) * 4) / 4
                draw_card(canvas, flight.card, between(start.at, end.at, along, 50), zoom=size)
        if self.showcased:
            draw_card(canvas, *self.showcased)
        if self._lettering_age < _LETTERING_TICKS:
            age = self._lettering_age | 1
            leaving = clamp((age - _LETTERING_TICKS) / _EXIT_TICKS + 1) ** 2
            offset = 400 * (overshoot(age / 8) - 1) + 1000 * leaving
            calm = self._stage.settings.reduced_motion
            _draw_lettering(canvas, *self._lettering, offset=0 if calm else offset)

    def _pop(self, age: int) -> float:
        return _POP[age] if age < len(_POP) and not self._stage.settings.reduced_motion else 1


def _paint_points(canvas: Canvas, gain: int, colour: Colour) -> None:
    canvas.sprite(seat_shape(colour), (-76, 0), 84)
    ink = light(LEAF) if gain > 0 else PINK
    canvas.text(signed(gain), box((46, 0), 160, 116), 104, ink, outline=INK)


def _draw_lettering(canvas: Canvas, words: Text, colour: str, offset: float = 0) -> None:
    canvas.logo_text(words, box(LETTERING, 900, 250).move(offset, 0), 210, colour)


def _letter_points(canvas: Canvas, colour: Colour) -> Iterator[None]:
    for gain in _USUAL_GAINS:
        _paint_points(canvas, gain, colour)
        yield


def warm(canvas: Canvas, colours: Sequence[Colour]) -> None:
    canvas.later(_letter_points, colours[0])
    furs = [FURS[colour] for colour in colours]
    for fur in furs:
        canvas.sprite(_TUFT, (0, 0), _TUFT_SIZE, tint=fur)
    for tint in (GOLD, WHITE):
        canvas.sprite(_SPARKLE, (0, 0), _SPARKLE_SIZE, tint=tint)
    canvas.sprite(_PUFF, (0, 0), _PUFF_SIZE)
    canvas.sprite(_Bolt(), _BOLT.center, *_BOLT.size)
    for lettering in (BLEND, PULSE):
        _draw_lettering(canvas, *lettering)
