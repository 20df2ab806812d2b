"""A word or two across the whole screen, in the logo's lettering."""

from pygame import FRect

from game.core.text import Words
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, HEIGHT, WIDTH, Point, box
from game.stage.moments.spotlight import lights_down
from game.stage.motion.easing import TICK, clamp, overshoot

_WIDEST = WIDTH - 160
_ENTRY_SECONDS, _EXIT_SECONDS = 0.28, 0.16
_DIM_SECONDS = 0.1
_BEAT = 0.6
_HOPS = 0, 0.55, 0.9, 1, 0.9, 0.55, 0, 0.3, 0.3, 0
"""A hop and its rebound, in few drawings, since each repaints the whole word."""
_HOP_DRAWING, _HOP_HEIGHT = 2 * TICK, 0.08
_LIVELY_SECONDS = 4
_SLAM = -0.16, 0.07, -0.03
"""How far below its place a stamp is, drawing by drawing, as a share of its size."""


class Headline:
    """It swoops in from the left, bounces, and leaves to the right. Only its place changes."""

    def __init__(
        self,
        words: Words,
        seconds: float = 1.4,
        *,
        colour: str = GOLD,
        y: float = HEIGHT / 2,
        size: int = 340,
        dims: bool = True,
        calm: bool = False,
    ) -> None:
        """`seconds` may be `math.inf`. With `calm` it appears and goes without moving."""
        self.words, self.seconds = words, seconds
        self._colour, self._size, self._dims, self._calm = colour, size, dims, calm
        self._area: FRect = box((WIDTH / 2, y), _WIDEST, size * 1.1)
        self._age = 0.0

    @property
    def done(self) -> bool:
        return self._age >= self.seconds

    def update(self) -> None:
        self._age += TICK

    def warm(self, canvas: Canvas) -> None:
        """Call from a scene's `warm`: the lettering takes more than a frame to make."""
        canvas.logo_text(self.words, self._area, self._size, self._colour)

    def _hop(self) -> float:
        held = self._age - _ENTRY_SECONDS
        drawing = int(held % _BEAT / _HOP_DRAWING)
        if drawing >= len(_HOPS) or not 0 < held < _LIVELY_SECONDS:
            return 0
        return min(_HOPS[drawing] * _HOP_HEIGHT * self._size, max(0, self._area.top))

    def _offset(self) -> Point:
        left = self.seconds - self._age
        off = overshoot(self._age / _ENTRY_SECONDS) - 1 + clamp(1 - left / _EXIT_SECONDS) ** 2
        return off * WIDTH * 0.8, -self._hop()

    def draw(self, canvas: Canvas) -> None:
        if self.done:
            return
        left = self.seconds - self._age
        if self._dims:
            lights_down(canvas, min(self._age + _DIM_SECONDS / 2, left) / _DIM_SECONDS)
        area = self._area if self._calm else self._area.move(self._offset())
        canvas.logo_text(self.words, area, self._size, self._colour)


class Stamp(Headline):
    """It slams down in its place and vanishes, for a word with no time to travel."""

    def _offset(self) -> Point:
        drawing = int(self._age / _HOP_DRAWING + 0.01)
        return 0, _SLAM[drawing] * self._size if drawing < len(_SLAM) else 0
