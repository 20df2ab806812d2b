"""The lights, which go down at the end. Dice and faces stay lit."""

from pygame import FRect

from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BLEED

_DEPTH, _BANDS = 0.4, 5
_LAG = 8
"""Ticks, so that the first band does not fall on the frame of an outburst."""


class Gloom:
    """It goes a band a tick from the top, since the whole room is too much to repaint at once."""

    def __init__(self) -> None:
        self._age = 0

    def update(self, *, down: bool) -> None:
        self._age = min(_LAG + _BANDS, self._age + 1) if down else max(0, self._age - 1)

    def draw(self, canvas: Canvas) -> None:
        """Straight after the furniture."""
        for band in range(self._age - _LAG):
            canvas.cached(_paint_band, band, at=canvas.visible.topleft)


def _paint_band(canvas: Canvas, band: int) -> None:
    """A whole number of pixels high, or it would leave a seam."""
    height = round(BLEED.h / _BANDS * canvas.scale) / canvas.scale
    depth = 2 * BLEED.h if band == _BANDS - 1 else height
    with canvas.clipped(FRect(0, band * height, 2 * BLEED.w, depth)):
        canvas.dim(_DEPTH)
