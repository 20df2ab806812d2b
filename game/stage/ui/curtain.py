"""The wave of smoothie that covers a change of scene."""

from dataclasses import dataclass

from game.stage.draw.canvas import Canvas, Frame
from game.stage.draw.look import BLEED, HEIGHT, PINK, WIDTH
from game.stage.motion.easing import TICK, clamp, ease_in_out, wave

_SWEEP_SECONDS = 0.24
_CREST = 640, 120
_FRUIT_WIDTH = 116
_FRUIT = ("banana", "strawberry", "orange", "blueberry", "mango")


@dataclass(frozen=True)
class _Crest:
    def svg(self) -> str:
        curve = "M-160 60Q0-20 160 60T480 60T800 60"
        return (
            f'<svg viewBox="0 0 640 120"><path d="{curve}V130H-160Z" fill="{PINK}" stroke="none"/>'
            f'<path d="{curve}" fill="none" stroke="#ffd3e4" stroke-width="26"/></svg>'
        )


class Curtain:
    def __init__(self) -> None:
        self.closing = False
        self._cover = 0.0
        self._last_frame: Frame | None = None

    def warm(self, canvas: Canvas) -> None:
        """For the frame that ends a match."""
        canvas.sprite(_Crest(), (0, 0), _CREST[0])
        for fruit in _FRUIT:
            canvas.sprite(f"fruit/{fruit}", (0, 0), _FRUIT_WIDTH)

    def close_over(self, canvas: Canvas) -> None:
        """The scene that is leaving is shown as a still, since its party may have moved on."""
        self.closing, self._last_frame = True, canvas.last_frame

    @property
    def closed(self) -> bool:
        return self._cover >= 1

    @property
    def open(self) -> bool:
        return self._cover <= 0 and not self.closing

    def update(self) -> None:
        self._cover = clamp(self._cover + (TICK if self.closing else -TICK) / _SWEEP_SECONDS)

    def draw(self, canvas: Canvas, sway: float) -> None:
        """With `sway` at 0, for reduced motion, it is a plain fade."""
        if self.closed or not self.closing:
            self._last_frame = None
        if (still := self._last_frame) and still.backdrop:
            if still.backdrop.size == canvas.surface.size:
                canvas.repeat(still)
            else:  # The window was resized on the way.
                canvas.flood(PINK)
        if self._cover <= 0:
            return
        if not sway:
            canvas.dim(self._cover)
            return
        top, bottom = canvas.visible.top, canvas.visible.bottom
        level = bottom + _CREST[1] - (bottom - top + _CREST[1]) * ease_in_out(self._cover)
        for x in range(int(BLEED.x), int(BLEED.right) + _CREST[0], _CREST[0] - 4):
            centre = x - sway * 900 % (_CREST[0] - 4) + _CREST[0] / 2, level - _CREST[1] / 2 + 3
            canvas.sprite(_Crest(), centre, _CREST[0])
        canvas.flood(PINK, level)
        for index, fruit in enumerate(_FRUIT):
            hop = abs(wave(sway, 0.9, index / 9)) * 50
            centre = WIDTH / 2 + (index - 2) * 150, level - top + HEIGHT / 2 - hop
            canvas.sprite(f"fruit/{fruit}", centre, _FRUIT_WIDTH)
