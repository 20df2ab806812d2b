"""News in the middle of play, lettered where it hides nothing that a rival needs."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.blend_off.scene.orders.fruit_art import CHEESE_COLOUR
from game.blend_off.scene.tables.effects import BlendEffects
from game.blend_off.scene.tables.part import TablePart
from game.core.match import ticks
from game.core.text import Words, tr
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, SKY, WHITE, WIDTH, Point, box
from game.stage.motion.easing import clamp

_ENTRY = (-60, -60, -60, 16, 16, 16)
"""How far from its place a shout is, tick by tick. A zoom would resample all of it."""
_IN_A_WING = 104
"""The size of a shout there."""


class Shout(NamedTuple):
    text: Words
    colour: str
    line: str | None = None
    """What the announcer says with it."""
    seconds: float = 1.1
    size: int = 96
    width: int = 410


BLUNDERER = Shout(tr("Blunderer!"), WHITE, "blunderer", 1.1, 140, 760)
SPILL = Shout(tr("Spill!"), WHITE, "spill", 1.1, 140, 560)
LAST_ORDER = Shout(tr("Last order!"), GOLD, "last-order", 1.4, 190, 1200)
CHEESED = Shout(tr("Cheesed!"), CHEESE_COLOUR, "cheese", 1, 140, 680)
RINSE = Shout(tr("Rinse!"), SKY, None, 1.1, 140, 560)


class Shouts(TablePart):
    def __init__(self, wings: Sequence[FRect], fx: BlendEffects) -> None:
        self._wings, self._fx = wings, fx
        self._showing: dict[Point, tuple[Shout, int]] = {}
        self._clock = 0

    def shout(self, shout: Shout, at: Point) -> None:
        """It keeps to the screen or the nearest wing, and replaces any that it would cross."""
        shout = self._fitted(shout)
        if self._wings:
            at = min(self._wings, key=lambda wing: abs(wing.centerx - at[0])).center
        x, y = clamp(at[0], shout.width / 2, WIDTH - shout.width / 2), at[1]
        for place, (other, _) in list(self._showing.items()):
            if _area(other, place).colliderect(_area(shout, (x, y))):
                del self._showing[place]
        self._showing[x, y] = shout, self._clock
        if shout.line:
            self._fx.say(shout.line)

    def _fitted(self, shout: Shout) -> Shout:
        if not self._wings:
            return shout
        return shout._replace(size=_IN_A_WING, width=round(self._wings[0].w))

    def update(self) -> None:
        self._clock += 1
        for at, (shout, since) in list(self._showing.items()):
            if self._clock - since > ticks(shout.seconds):
                del self._showing[at]

    def warm(self, canvas: Canvas, shouts: tuple[Shout, ...] = ()) -> None:
        for shout in shouts:
            canvas.cached(_paint, self._fitted(shout))

    def draw_over(self, canvas: Canvas) -> None:
        for (x, y), (shout, since) in self._showing.items():
            age = self._clock - since
            drop = _ENTRY[age] if age < len(_ENTRY) and not self._fx.calm else 0
            if self._wings:
                slack = (self._wings[0].h - _area(shout, (x, y)).h) // 2
                drop = round(clamp(drop, -slack, slack))
            canvas.cached(_paint, shout, at=(x, y + drop))


def draw_within(canvas: Canvas, shout: Shout, area: FRect, zoom: float = 1) -> None:
    canvas.cached(_paint, _within(shout, area), at=area.center, zoom=zoom)


def _within(shout: Shout, area: FRect) -> Shout:
    return shout._replace(size=min(shout.size, int(area.h / 1.15)), width=round(area.w))


def _area(shout: Shout, at: Point) -> FRect:
    return box(at, shout.width, shout.size * 1.15)


def _paint(canvas: Canvas, shout: Shout) -> None:
    canvas.logo_text(shout.text, _area(shout, (0, 0)), shout.size, shout.colour)
