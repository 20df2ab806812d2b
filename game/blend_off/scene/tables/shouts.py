"""News in the middle of play, lettered where it hides nothing that a rival needs."""

from typing import NamedTuple

from game.blend_off.scene.orders.fruit_art import CHEESE_COLOUR
from game.blend_off.scene.tables.effects import BlendEffects, pop
from game.blend_off.scene.tables.part import TablePart
from game.core.match import ticks
from game.core.text import Words, tr
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import AMBER, GOLD, SKY, Point, box

_FADE = ticks(0.15)


class Shout(NamedTuple):
    text: Words
    colour: str
    line: str | None = None
    """What the announcer says with it."""
    seconds: float = 1.1
    size: int = 96
    width: int = 410


BLUNDERER = Shout(tr("Blunderer!"), AMBER, "blunderer")
SPILL = Shout(tr("Spill!"), SKY, "spill", 0.9, width=340)
LAST_ORDER = Shout(tr("Last order!"), GOLD, "last-order", 1.2, 190, 1300)
CHEESED = Shout(tr("Cheesed!"), CHEESE_COLOUR, "cheese", 0.9)
RINSE = Shout(tr("Rinse!"), SKY)


class Shouts(TablePart):
    def __init__(self, fx: BlendEffects) -> None:
        self._fx = fx
        self._showing: dict[Point, tuple[Shout, int]] = {}
        self._clock = 0

    def shout(self, shout: Shout, at: Point) -> None:
        self._showing[at] = shout, self._clock
        if shout.line:
            self._fx.say(shout.line)

    def update(self) -> None:
        self._clock += 1
        for at, (shout, since) in list(self._showing.items()):
            if self._clock - since > ticks(shout.seconds):
                del self._showing[at]

    def warm(
        self,
        canvas: Canvas,
        shouts: tuple[Shout, ...] = (BLUNDERER, SPILL, CHEESED, LAST_ORDER, RINSE),
    ) -> None:
        for shout in shouts:
            canvas.cached(_paint, shout)

    def draw_over(self, canvas: Canvas) -> None:
        for at, (shout, since) in self._showing.items():
            age = self._clock - since
            zoom, alpha = 1 if self._fx.calm else pop(age), (ticks(shout.seconds) - age) / _FADE
            canvas.cached(_paint, shout, at=at, zoom=zoom, alpha=alpha)


def _paint(canvas: Canvas, shout: Shout) -> None:
    canvas.logo_text(
        shout.text, box((0, 0), shout.width, shout.size * 1.15), shout.size, shout.colour
    )
