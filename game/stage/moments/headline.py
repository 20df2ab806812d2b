"""A word or two across the whole screen, in the logo's lettering."""

from pygame import FRect

from game.core.text import Words
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, HEIGHT, WIDTH, box
from game.stage.moments.spotlight import lights_down
from game.stage.motion.easing import TICK, clamp, overshoot

_WIDEST = WIDTH - 160
_ENTRY_SECONDS, _EXIT_SECONDS = 0.28, 0.16
_DIM_SECONDS = 0.1


class Headline:
    """It swoops in from the left, holds, and leaves to the right. Only its place changes."""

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

    def draw(self, canvas: Canvas) -> None:
        if self.done:
            return
        left = self.seconds - self._age
        if self._dims:
            lights_down(canvas, min(self._age + _DIM_SECONDS / 2, left) / _DIM_SECONDS)
        off = overshoot(self._age / _ENTRY_SECONDS) - 1 + clamp(1 - left / _EXIT_SECONDS) ** 2
        area = self._area if self._calm else self._area.move(off * WIDTH * 0.8, 0)
        canvas.logo_text(self.words, area, self._size, self._colour)
