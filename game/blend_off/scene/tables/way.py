"""The dotted way that fruit would take to a blender."""

from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, INK


def paint_dot(canvas: Canvas) -> None:
    for radius, ink in ((12, INK), (9, GOLD)):
        canvas.dot((0, 0), radius, ink)
