"""The flash and burst where a blow lands. Its first drawing is held, to give it weight."""

from typing import NamedTuple

from game.blend_off.scene.moments.mishap_art import Bang
from game.blend_off.scene.orders.fruit_art import CHEESE, CHEESE_COLOUR
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.layout import JarPlan, Layout
from game.core.match import ticks
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point
from game.stage.draw.pictures import Art
from game.stage.motion.easing import between

HOLD = 0.1
"""The seconds between a blow's landing and all that it scatters."""
CHEESE_SIZE = 170
_DRAWING = 5
_SQUASHED = 0.375


class Burst(NamedTuple):
    drawings: tuple[tuple[Art, int], ...]
    """Each with its width. Reduced motion shows only the last."""
    tint: str | None = None
    missile: Art | None = None
    """What lies squashed on the jar through the hold."""


SPLAT = Burst(((Bang(0), 420), ("fx/splat", 400), ("fx/splat", 340)), CHEESE_COLOUR, CHEESE)
BANG = Burst(((Bang(0), 420), (Bang(1), 420), (Bang(2), 400), (Bang(3), 360)))


class Bursts:
    def __init__(self, layout: Layout) -> None:
        """Away from the bar stations are smaller, and a cook may be far from their jar."""
        self._scale = 1 if layout.counter else 0.7
        self._inwards = 0.45 if layout.counter else 0
        self._live: list[tuple[Burst, StationDisplay, JarPlan, int]] = []
        """Each with the tick on which it began."""
        self._clock = 0

    def strike(self, burst: Burst, station: StationDisplay, jar: JarPlan) -> None:
        self._live.append((burst, station, jar, self._clock))

    @property
    def struck(self) -> list[StationDisplay]:
        return list(dict.fromkeys(station for _, station, _, _ in self._live))

    def _drawing(self, since: int) -> int:
        return max(0, 1 + (self._clock - since - ticks(HOLD)) // _DRAWING)

    def update(self) -> None:
        self._clock += 1
        self._live = [each for each in self._live if self._drawing(each[3]) < len(each[0].drawings)]

    def warm(self, canvas: Canvas, burst: Burst) -> None:
        for index in range(len(burst.drawings)):
            self._draw(canvas, burst, index, (0, 0))

    def draw(self, canvas: Canvas, *, calm: bool) -> None:
        """Between the jar and its cook, so that little of it reaches a neighbour."""
        for burst, station, jar, since in self._live:
            at = between(jar.mouth, station.character.face, self._inwards)
            self._draw(canvas, burst, -1 if calm else self._drawing(since), at)

    def draw_missiles(self, canvas: Canvas) -> None:
        for burst, _, jar, since in self._live:
            if burst.missile and not self._drawing(since):
                canvas.sprite(burst.missile, jar.mouth, CHEESE_SIZE, squash=_SQUASHED)

    def _draw(self, canvas: Canvas, burst: Burst, index: int, at: Point) -> None:
        art, width = burst.drawings[index]
        canvas.sprite(art, at, round(width * self._scale), tint=burst.tint if index else None)
