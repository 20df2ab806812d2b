"""The Dog, who takes every hand on its back and brings each to somebody else."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from game.core.match import ticks
from game.core.setup import Colour
from game.kittens.scene.art.cards import BACK
from game.kittens.scene.layout import CARD_WIDTH, WORKTOP
from game.kittens.scene.playback.effects import CardPlace
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BLEED,
    CHIP,
    CREAM,
    SEAT_COLOURS,
    WIDTH,
    box,
    pan,
    seat_shape,
)
from game.stage.motion.easing import between, ease_in_out
from game.stage.scene import Stage

_WIDTH = 500
_GROUND = WORKTOP + 140
_LOAD_Y, _LOAD_PITCH = -108, 76
_FLIGHT_TICKS = 20
_OUTSIDE = BLEED.w / 2 + _WIDTH / 2
_STOPS = 330
"""How far either side of the middle it takes on its load, and sets it down."""


@dataclass
class _Bundle:
    """One seat's hand."""

    colour: Colour
    place: CardPlace
    """Where it came from or, once `leaving`, is going."""
    leaving: bool = False
    flown: int = 0


class Dog:
    def __init__(self, stage: Stage, seats: int) -> None:
        self._stage, self._seats = stage, seats
        self._way = 1
        self._from = self._to = _OUTSIDE
        self._run = self._run_ticks = 1
        self._bundles: dict[int, _Bundle] = {}

    @property
    def running(self) -> bool:
        return self._run < self._run_ticks

    @property
    def present(self) -> bool:
        return self.running or self._to != _OUTSIDE

    @property
    def nose(self) -> float:
        return self._x + self._way * _WIDTH / 2

    @property
    def _x(self) -> float:
        along = ease_in_out(self._run / self._run_ticks)
        return WIDTH / 2 + self._way * (self._from + (self._to - self._from) * along)

    def come_in(self, way: int, seconds: float) -> None:
        self._way, self._to = way, -_OUTSIDE
        self._run_to(-_STOPS, seconds)

    def cross(self, seconds: float) -> None:
        self._run_to(_STOPS, seconds)

    def leave(self, seconds: float) -> None:
        self._run_to(_OUTSIDE, seconds)

    def _run_to(self, place: float, seconds: float) -> None:
        self._from, self._to, self._run, self._run_ticks = self._to, place, 0, ticks(seconds)

    def load(self, seat: int, colour: Colour, origin: CardPlace) -> None:
        self._bundles[seat] = _Bundle(colour, origin)

    def unload(self, seat: int, home: CardPlace) -> None:
        self._bundles[seat] = _Bundle(self._bundles[seat].colour, home, leaving=True)

    def update(self, pace: int) -> None:
        if self.running:
            self._run += pace
            if self._run % 24 < pace:
                self._stage.sound.play("scamper", pan(self._x))
        for seat, bundle in list(self._bundles.items()):
            bundle.flown += pace
            if bundle.leaving and bundle.flown >= _FLIGHT_TICKS:
                del self._bundles[seat]

    def draw(self, canvas: Canvas) -> None:
        if not self.present:
            return
        calm = self._stage.settings.reduced_motion  # it is then simply there, until it is gone
        stride = self._run // 5 % 2 if self.running and not calm else 0
        x, y = WIDTH / 2 - self._way * _STOPS if calm else self._x, _GROUND - 20 * stride
        for seat, bundle in self._bundles.items():
            aboard = ease_in_out(bundle.flown / _FLIGHT_TICKS)
            aboard = 1 - aboard if bundle.leaving else aboard
            fanned = seat - (self._seats - 1) / 2
            back = x - 90 * self._way + fanned * _LOAD_PITCH, y + _LOAD_Y + 14 * abs(fanned)
            zoom = round((bundle.place.size + (1 - bundle.place.size) * aboard) * 4) / 4
            at = between(bundle.place.at, back, aboard)
            canvas.cached(_paint_bundle, bundle.colour, at=at, zoom=zoom)
        canvas.sprite(f"kittens/dog-{stride}", (x, y), _WIDTH, flip=self._way < 0)


def _paint_bundle(canvas: Canvas, colour: Colour) -> None:
    for x, angle in ((-16, -10), (16, 10), (0, 0)):
        canvas.sprite(BACK, (x, 0), CARD_WIDTH, angle=angle)
    canvas.panel(box((-44, -70), 76, 76), SEAT_COLOURS[colour], CHIP, radius=38)
    canvas.dot((-44, -70), 27, CREAM)
    canvas.sprite(seat_shape(colour), (-44, -70), 44)


def warm(canvas: Canvas, colours: Sequence[Colour]) -> None:
    for stride, flip in product((0, 1), (False, True)):
        canvas.sprite(f"kittens/dog-{stride}", (0, 0), _WIDTH, flip=flip)
    for colour in colours:
        canvas.cached(_paint_bundle, colour)
