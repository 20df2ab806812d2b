"""The bar's counter, across the whole window."""

from dataclasses import dataclass

from game.stage.cast.ink import line, picture, shape
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BLEED, DARK_WOOD, INK, WOOD, light, mix, shade

TOP_DEPTH = 44
"""From the counter's far edge to the foot of its lip."""
_BOARD, _POLE = 160, 40
_BAMBOO = "#4f2a45", "#472641"


@dataclass(frozen=True)
class _Board:
    """A few of the upright poles, under their share of the top."""

    height: float

    def svg(self) -> str:
        def band(top: float, bottom: float, colour: str) -> str:
            return shape(f"M-2 {top}H{_BOARD + 2}V{bottom}H-2Z", colour)

        poles = "".join(
            _pole(number * _POLE, self.height, _BAMBOO[number % 2], 90 + number * 67 % 150)
            for number in range(_BOARD // _POLE)
        )
        return picture(
            _BOARD,
            self.height,
            band(-2, self.height + 2, INK),
            poles,
            shape(f"M-2 0H{_BOARD + 2}v{TOP_DEPTH + 18}H-2Z", INK, opacity=0.45),
            band(-2, TOP_DEPTH, INK),
            band(5, TOP_DEPTH - 5, DARK_WOOD),
            band(5, 25, WOOD),
            band(21, 25, light(WOOD)),
        )


def _pole(x: float, height: float, colour: str, first_knot: int) -> str:
    knots = "".join(f"M{x + 2} {y}q18 7 36 0" for y in range(first_knot, round(height), 170))
    return (
        shape(f"M{x + 2} 0h{_POLE - 4}V{height}H{x + 2}Z", colour)
        + line(f"M{x + 11} 0V{height}", 6, mix(colour, WOOD, 0.08))
        + line(knots, 4, shade(colour))
    )


def paint_counter(canvas: Canvas, top: float) -> None:
    board = _Board(BLEED.bottom - top)
    # Boards overlap, so that rounding leaves no seam.
    for x in range(int(BLEED.x), int(BLEED.right) + _BOARD, _BOARD - 2):
        canvas.sprite(board, (x, top + board.height / 2), _BOARD)
