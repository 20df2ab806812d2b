"""The bar's counter, across the whole window."""

from dataclasses import dataclass

from game.stage.cast.ink import line, picture, shape
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BLEED, DARK_PLUM, DARK_WOOD, INK, WOOD, light, mix

TOP_DEPTH = 44
"""From the counter's far edge to the foot of its lip."""
_BOARD = 160


@dataclass(frozen=True)
class _Board:
    """One of the upright boards, under its share of the top."""

    height: float

    def svg(self) -> str:
        def band(top: float, bottom: float, colour: str) -> str:
            return shape(f"M-2 {top}H{_BOARD + 2}V{bottom}H-2Z", colour)

        groove = mix(DARK_PLUM, INK, 0.7)
        return picture(
            _BOARD,
            self.height,
            band(-2, self.height + 2, DARK_PLUM),
            line(f"M{_BOARD / 4} 0V{self.height}m{_BOARD / 2} 0V0", 5, groove),
            band(0, TOP_DEPTH + 16, groove),
            band(-2, TOP_DEPTH, INK),
            band(5, TOP_DEPTH - 5, DARK_WOOD),
            band(5, 25, WOOD),
            band(21, 25, light(WOOD)),
        )


def paint_counter(canvas: Canvas, top: float) -> None:
    board = _Board(BLEED.bottom - top)
    # Boards overlap, so that rounding leaves no seam.
    for x in range(int(BLEED.x), int(BLEED.right) + _BOARD, _BOARD - 4):
        canvas.sprite(board, (x, top + board.height / 2), _BOARD)
