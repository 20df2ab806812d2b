"""The mark of "do this now". It is dark inside white, so it shows on every seat's colour."""

from pygame import FRect

from game.stage.draw.canvas import Canvas
from game.stage.draw.look import CHIP, PLUM, WHITE


def draw_glow(canvas: Canvas, area: FRect, radius: float = 20) -> None:
    canvas.panel(area, PLUM, radius=radius, edge=WHITE, style=CHIP)
