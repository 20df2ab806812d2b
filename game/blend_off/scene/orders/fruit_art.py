"""Fruit as it is drawn everywhere: alone, in a sorted row, and blended."""

import math
from collections.abc import Sequence
from functools import lru_cache

from pygame import Color, FRect

from game.blend_off.rules.fruit import FACES, Face, Recipe
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point

CHEESE = "fruit/cheese"
CHEESE_COLOUR = "#c5dd6a"
JUICE: dict[Face, str] = {
    "banana": "#ffe066",
    "orange": "#ff9a2e",
    "strawberry": "#ff4f6d",
    "mango": "#a9d83e",
    "blueberry": "#6f62e0",
    "any": "#ff8fc0",
}
SMOOTHIES = (*JUICE.values(), "#ffbe55", "#ff8468", "#c566c0", "#62c9a0")
"""Few enough to cache, and none of them the mud that a true average gives."""
_ONE_ROW_BIAS = 1.08
"""How much larger another row must make the fruit, to be worth it."""


def art(face: Face) -> str:
    return f"fruit/{face}"


def in_order(faces: Sequence[Face]) -> Recipe:
    return tuple(sorted(faces, key=FACES.index))


@lru_cache(maxsize=256)
def smoothie_colour(mix: Recipe) -> str:
    juices = [Color(JUICE[face]) for face in mix]
    average = Color(*(sum(juice[part] for juice in juices) // len(juices) for part in range(3)))

    def hue_gap(colour: str) -> float:
        return abs((Color(colour).hsva[0] - average.hsva[0] + 180) % 360 - 180)

    return min(SMOOTHIES, key=hue_gap)


def row_places(area: FRect, count: int, size: float) -> list[Point]:
    """Centred, and overlapping when there is no room."""
    pitch = min(size * 1.02, (area.w - size) / max(1, count - 1))
    return [(area.centerx + (at - (count - 1) / 2) * pitch, area.centery) for at in range(count)]


def draw_row(canvas: Canvas, faces: Sequence[Face], area: FRect, size: float) -> None:
    """A crowded row has smaller fruit."""
    if len(faces) * size * 0.72 > area.w:
        size = round(size * 0.8)
    for face, place in zip(faces, row_places(area, len(faces), size), strict=True):
        canvas.sprite(art(face), place, size)


def grid_places(area: FRect, count: int, largest: float) -> tuple[int, list[Point]]:
    """The size and places of fruit that never overlap, in the rows that show it largest."""

    def size_in(rows: int) -> float:
        return min(largest, area.h / rows, area.w / math.ceil(count / rows))

    rows = max((1, 2, 3), key=lambda rows: size_in(rows) * _ONE_ROW_BIAS**-rows)
    size, across = int(size_in(rows)) // 2 * 2, math.ceil(count / rows)
    lines = [min(across, count - first) for first in range(0, count, across)]
    return size, [
        place
        for row, length in enumerate(lines)
        for place in row_places(area.move(0, (row - (len(lines) - 1) / 2) * size), length, size)
    ]


def draw_grid(canvas: Canvas, faces: Sequence[Face], area: FRect, largest: float) -> None:
    if faces:
        size, places = grid_places(area, len(faces), largest)
        for face, place in zip(faces, places, strict=True):
            canvas.sprite(art(face), place, size)
