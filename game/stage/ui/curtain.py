"""The wave of smoothie that covers a change of scene."""

from dataclasses import dataclass

from pygame import FRect

from game.stage.draw.canvas import Canvas, Frame
from game.stage.draw.look import BLEED, HEIGHT, PINK, WIDTH
from game.stage.motion.easing import TICK, clamp, ease_in_out, wave

_SWEEP_SECONDS = 0.24
_CREST = 640, 120
_FRUIT_WIDTH, _BUBBLE_WIDTH = 200, 130
_LAYERS = ("#ffc93c", 0), ("#ff9a5c", 130), (PINK, 260)
"""Each flavour, and how far below the first it starts."""
_FRUIT = ("banana", "strawberry", "orange", "blueberry", "mango")
_SPOTS = [
    (WIDTH * (column + 0.5) / 6, HEIGHT * (0.2 + 0.27 * row + 0.11 * (column % 2)), column + row)
    for row in range(3)
    for column in range(6)
]


@dataclass(frozen=True)
class _Crest:
    colour: str

    def svg(self) -> str:
        curve = "M-160 60Q0-20 160 60T480 60T800 60"
        return (
            f'<svg viewBox="0 0 640 120"><path d="{curve}V130H-160Z" fill="{self.colour}"/>'
            f'<path d="{curve}" fill="none" stroke="#fff0f0" stroke-width="26"/></svg>'
        )


@dataclass(frozen=True)
class _Bubbles:
    def svg(self) -> str:
        rings = "".join(
            f'<circle cx="{x}" cy="{y}" r="{r}" fill="#ff9cc2" stroke="#ffd3e4" stroke-width="4"/>'
            for x, y, r in ((36, 62, 30), (80, 28, 16), (44, 12, 8))
        )
        return f'<svg viewBox="0 0 100 100">{rings}</svg>'


class Curtain:
    def __init__(self) -> None:
        self.closing = False
        self._cover = 0.0
        self._last_frame: Frame | None = None

    def warm(self, canvas: Canvas) -> None:
        """For the frame that ends a match."""
        for colour, _ in _LAYERS:
            canvas.sprite(_Crest(colour), (0, 0), _CREST[0])
        canvas.sprite(_Bubbles(), (0, 0), _BUBBLE_WIDTH)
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
        rise = bottom - top + _CREST[1] + _LAYERS[-1][1]
        first = bottom + _CREST[1] - rise * ease_in_out(self._cover)
        level = first + _LAYERS[-1][1]
        for index, (colour, depth) in enumerate(_LAYERS):
            if top < first + depth < bottom + _CREST[1]:
                _draw_crest(canvas, colour, first + depth, sway * (-700 if index % 2 else 900))
            if depth == _LAYERS[-1][1]:
                canvas.flood(colour, level)
            elif level > top:
                with canvas.clipped(FRect(BLEED.x, first + depth - 2, BLEED.w, _LAYERS[1][1] + 4)):
                    canvas.flood(colour, first + depth)
        for index, (x, y, turn) in enumerate(_SPOTS):
            at = (
                x + wave(sway, 1.3, index / 5) * 24,
                level - top + y + wave(sway, 0.7, x / 900) * 40,
            )
            if turn % 2:
                canvas.sprite(_Bubbles(), at, _BUBBLE_WIDTH)
            else:
                canvas.sprite(f"fruit/{_FRUIT[index // 2 % len(_FRUIT)]}", at, _FRUIT_WIDTH)


def _draw_crest(canvas: Canvas, colour: str, level: float, drift: float) -> None:
    width, height = _CREST
    for x in range(int(BLEED.x), int(BLEED.right) + width, width - 4):
        centre = x - drift % (width - 4) + width / 2, level - height / 2 + 3
        canvas.sprite(_Crest(colour), centre, width)
