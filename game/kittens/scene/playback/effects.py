"""What passes over the table for a moment: a played card, a shout, cards in the air, fur."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.text import Text, tr
from game.kittens.rules.cards import Card, Kitten, Zone
from game.kittens.rules.options import GENTLE
from game.kittens.scene.art.cards import draw_card, draw_token
from game.kittens.scene.layout import MIDDLES, SHOUT, SHOWCASE
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, INK, PINK, SEAT_COLOURS, SKY, TEAL, WHITE, Point, box, light
from game.stage.motion.easing import between, ease_in_out
from game.stage.motion.particles import Particles
from game.stage.scene import Stage

SHOWCASE_SIZE = 1.35
TOKEN_TICKS = 18
BLEND, PULSE, THE_END = (tr("Blend!"), PINK), (tr("Pulse!"), TEAL), (tr("All done!"), GOLD)

_POP = (0.5, 0.5, 0.8125, 0.8125)
_SHOUT_TICKS = 50
_SHOUT_SIZE = 96
_PUFF, _TUFT, _DROP, _SPARKLE = "fx/puff", "kittens/tuft", "fx/drop", "fx/sparkle"


@dataclass
class _CardFlight:
    card: Card | None
    start: Point
    end: Point
    length: int
    flown: int
    """Below zero while it waits."""


class KitchenEffects:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._particles = Particles()
        self._flights: list[_CardFlight] = []
        self.showcased: Card | None = None
        self._shout: tuple[Text, str] | None = None
        self._showcase_age = self._shout_age = 0

    @property
    def fills_centre(self) -> bool:
        return self.showcased is not None or bool(self._shout and self._shout_age < _SHOUT_TICKS)

    def showcase(self, card: Card | None) -> None:
        self.showcased, self._showcase_age = card, 0

    def shout(self, shout: tuple[Text, str]) -> None:
        """Also the caption of what the announcer says."""
        self._shout, self._shout_age = shout, 0

    def fly(
        self, card: Card | None, start: Point, end: Point, delay: int = 0, length: int = TOKEN_TICKS
    ) -> None:
        self._flights.append(_CardFlight(card, start, end, length, -delay))

    def puff(self, kittens: Sequence[Kitten]) -> None:
        x, y = MIDDLES[Zone.BLENDER]
        burst = self._particles.burst
        burst(_PUFF, (x, y), 12, size=190, speed=620, gravity=-300, drag=4, life=0.7)
        if not kittens:
            return
        if self._stage.settings.on(GENTLE):
            burst(_DROP, (x, y - 150), 22, tints=(SKY,), size=40, speed=900, spread=130, life=1)
            return
        furs = sorted({light(SEAT_COLOURS[kitten.colour]) for kitten in kittens})
        burst(
            _TUFT, (x, y - 120), min(40, 10 + 5 * len(kittens)), tints=furs, size=56, speed=1150,
            spread=170, gravity=560, drag=3.2, life=1.7, spin=240,
        )  # fmt: skip

    def sparkle(self, at: Point, count: int = 8) -> None:
        self._particles.burst(_SPARKLE, at, count, tints=(GOLD, WHITE), size=48, gravity=200)

    def confetti(self, at: Point) -> None:
        self._particles.confetti(at, 36, heading=90, speed=900)

    def update(self, pace: int) -> None:
        self._particles.sparse = self._stage.settings.reduced_motion
        self._particles.update()
        self._showcase_age += 1
        self._shout_age += pace
        for flight in self._flights:
            flight.flown += pace
        self._flights = [flight for flight in self._flights if flight.flown < flight.length]

    def draw(self, canvas: Canvas) -> None:
        self._particles.draw(canvas)
        for flight in self._flights:
            if flight.flown >= 0:
                along = ease_in_out(flight.flown / flight.length)
                draw_token(canvas, flight.card, between(flight.start, flight.end, along, -60))
        if self.showcased is not None:
            zoom = self._pop(self._showcase_age)
            draw_card(canvas, self.showcased, SHOWCASE, size=SHOWCASE_SIZE, zoom=zoom)
        elif self._shout and self._shout_age < _SHOUT_TICKS:
            _draw_shout(canvas, self._shout, self._pop(self._shout_age))

    def _pop(self, age: int) -> float:
        return _POP[age] if age < len(_POP) and not self._stage.settings.reduced_motion else 1


def _draw_shout(canvas: Canvas, shout: tuple[Text, str], zoom: float = 1) -> None:
    words, colour = shout
    canvas.sprite("fx/burst", SHOUT.center, *SHOUT.size, tint=colour, zoom=zoom)
    canvas.text(words, box(SHOUT.center, 380, 110), _SHOUT_SIZE, WHITE, outline=INK, zoom=zoom)


def warm(canvas: Canvas) -> None:
    for shout in (BLEND, PULSE, THE_END):
        _draw_shout(canvas, shout)
