"""A winner's crown."""

from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point

_WIDTH, _LIFT = 0.27, 0.26


def draw_crown(canvas: Canvas, head: Point, height: float) -> None:
    """`head` is the middle of its wearer's, and `height` is theirs."""
    canvas.sprite("icons/crown", (head[0], head[1] - height * _LIFT), height * _WIDTH)
