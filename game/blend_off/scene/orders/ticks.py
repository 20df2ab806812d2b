"""Ticks on the fruit of an order that a blender holds already."""

from collections import Counter

from pygame import FRect

from game.blend_off.rules.fruit import Recipe
from game.blend_off.scene.orders.fruit_art import grid_places
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import INK, LEAF, WHITE, Point, mix


def paint_ticks(canvas: Canvas, faces: Recipe, missing: Recipe, plot: FRect, largest: int) -> None:
    """Over what `draw_grid` drew with the same plot and size."""
    size, places = grid_places(plot, len(faces), largest)
    held = Counter(faces) - Counter(missing)
    for face, (x, y) in zip(faces, places, strict=True):
        if held[face]:
            held[face] -= 1
            _paint_tick(canvas, (x + size * 0.26, y + size * 0.26), max(11, size // 5))


def _paint_tick(canvas: Canvas, at: Point, radius: float) -> None:
    x, y = at
    canvas.dot(at, radius + 2, WHITE)
    canvas.dot(at, radius, mix(LEAF, INK, 0.3))
    corner = x - radius * 0.15, y + radius * 0.4
    for end in ((x - radius * 0.5, y), (x + radius * 0.5, y - radius * 0.35)):
        canvas.line(corner, end, WHITE, radius / 3)
