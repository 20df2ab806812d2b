"""The slip of one of a racer's orders, and how several are packed into a pit."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from pygame import FRect

from game.blend_off.rules.fruit import Face, Recipe
from game.blend_off.scene.orders.fruit_art import art
from game.blend_off.scene.orders.tickets import MEDALS
from game.blend_off.scene.race.layout import Pit
from game.blend_off.scene.race.props import Tick
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, GOLD, INK, PAPER, TILE, Point, box

SIZES = 128, 100, 84, 72, 60
"""Of fruit. They are few enough to draw beforehand."""
_CRAMPED = 52, 44, 36, 28, 22, 16
"""For a home-made deck of very long orders."""
_PITCH, _MARGIN, _GAP, _APART, _MEDAL = 0.86, 4, 4, 14, 44
_READY, _HELD = "#fff3b8", "#8fdc84"


class Need(NamedTuple):
    recipe: Recipe
    place: int | None
    missing: Recipe
    """What the blender still lacks for it."""


class Grid(NamedTuple):
    fruit: int
    across: int
    down: int

    def size(self, *, medal: bool) -> Point:
        """A medal is beside one row of fruit, or over several."""
        width, height = (self.fruit * (1 + (n - 1) * _PITCH) for n in (self.across, self.down))
        beside, over = medal and self.down == 1, medal and self.down > 1
        spare = 4 if self.fruit <= SIZES[-1] else 12
        return round(width) + 2 * _MARGIN + _MEDAL * beside, round(height) + spare + _MEDAL * over


class Slip(NamedTuple):
    need: Need
    grid: Grid
    at: Point
    """Its middle."""

    @property
    def area(self) -> FRect:
        return box(self.at, *self.grid.size(medal=bool(self.need.place)))


def lay_out_slips(pit: Pit, needs: Sequence[Need]) -> list[Slip]:
    """All of them, as large as they fit. They use the wall above the blender only to be larger."""
    wall, jar = pit.board, pit.jar.area
    beside = FRect(wall.topleft, (jar.x - wall.x, wall.h))
    for fruit, room, rows in product(SIZES + _CRAMPED, (beside, wall), (1, 2)):
        slips = [Slip(need, _grid(fruit, len(need.recipe), rows), (0, 0)) for need in needs]
        if packed := _packed(slips, room, jar):
            return packed
    return []


def _grid(fruit: int, count: int, rows: int) -> Grid:
    """Pairs stay abreast, since two upright ones would read as one order of four."""
    across = max(min(count, 2), math.ceil(count / rows))
    return Grid(fruit, across, math.ceil(count / across))


def _packed(slips: Sequence[Slip], room: FRect, avoid: FRect) -> list[Slip]:
    """On the fewest shelves, or nothing if they do not fit. Finals keep their order."""
    pitch = max(slip.area.h for slip in slips) + _GAP
    waiting = sorted(slips, key=lambda slip: (slip.need.place or 0, -slip.area.w))
    for count in range(1, int((room.h + _GAP) // pitch) + 1):
        top = room.y + (room.h + _GAP - count * pitch) // 2 * (room.right <= avoid.x)
        shelves = [FRect(room.x, top + n * pitch, room.w, pitch - _GAP) for n in range(count)]
        for shelf in shelves:
            shelf.w = avoid.x - room.x if shelf.colliderect(avoid) else room.w
        if (rows := _shared_out(waiting, shelves)) and all(rows):
            return list(_spread(rows, shelves))
    return []


def _spread(rows: Sequence[Sequence[Slip]], shelves: Sequence[FRect]) -> Iterator[Slip]:
    """Neighbours stand as far apart as there is room for, so that they do not read as one."""
    spare = [shelf.w - _length(row) for shelf, row in zip(shelves, rows, strict=True)]
    more = [min(_APART, free // max(1, len(r) - 1)) for free, r in zip(spare, rows, strict=True)]
    widest = max(_length(row) + gap * (len(row) - 1) for row, gap in zip(rows, more, strict=True))
    indent = max(0, min(shelf.w for shelf in shelves) - widest) // 2
    for shelf, row, gap in zip(shelves, rows, more, strict=True):
        x = shelf.x + indent
        for slip in row:
            yield slip._replace(at=(x + slip.area.w // 2, shelf.centery // 1))
            x += slip.area.w + _GAP + gap


def _shared_out(slips: Sequence[Slip], shelves: Sequence[FRect]) -> list[list[Slip]]:
    """Each takes the shortest row that has room for it."""
    rows: list[list[Slip]] = [[] for _ in shelves]
    for slip in slips:
        free = [r for r, s in zip(rows, shelves, strict=True) if _length([*r, slip]) <= s.w]
        if not free:
            return []
        min(free, key=_length).append(slip)
    return rows


def _length(row: Sequence[Slip]) -> float:
    return sum(slip.area.w + _GAP for slip in row) - _GAP


def draw_wanted(canvas: Canvas, face: Face, at: Point, size: int) -> None:
    """No wider than its place on the slip, so that neighbours do not touch."""
    canvas.sprite(art(face), at, size * _PITCH // 1)


def draw_held(canvas: Canvas, face: Face, at: Point, size: int) -> None:
    canvas.sprite(art(face), (at[0] - size * 0.03, at[1] - size * 0.04), size * 0.68 // 1)
    canvas.sprite(Tick(), (at[0] + size * 0.25, at[1] + size * 0.28), size * 0.36 // 1)


def paint_slip(canvas: Canvas, need: Need, grid: Grid) -> None:
    """About its middle. Fruit that the blender holds is smaller, on green, and ticked."""
    (recipe, place, missing), (size, across, down) = need, grid
    paper = box((0, 0), *grid.size(medal=bool(place)))
    canvas.panel(paper, PAPER if missing else GOLD, TILE, radius=12)
    plot = paper.copy()
    if place:
        if down == 1:
            medal = FRect(paper.topleft, (_MEDAL, paper.h))
            plot = paper.inflate(-_MEDAL, 0).move(_MEDAL / 2, 0)
        else:
            medal = FRect(paper.topleft, (paper.w, _MEDAL + 2))
            plot = paper.inflate(0, -_MEDAL).move(0, _MEDAL / 2)
        canvas.panel(medal, MEDALS[place], TILE, radius=12)
        canvas.text(str(place), box(medal.center, _MEDAL, 56).move(0, -2), BODY + 8, INK)
    if not missing:
        canvas.well(plot.inflate(-20, -22).move(0, -2), _READY, radius=8)
    held, wanted = Counter(recipe) - Counter(missing), []
    for index, face in enumerate(recipe):
        row, column = divmod(index, across)
        abreast = min(across, len(recipe) - row * across)
        x = plot.centerx + (column - (abreast - 1) / 2) * size * _PITCH
        at = x, plot.centery + (row - (down - 1) / 2) * size * _PITCH - 1
        if missing and held[face] > 0:
            canvas.well(box(at, size * _PITCH - 2, size * _PITCH + 2), _HELD, radius=10)
            draw_held(canvas, face, at, size)
        else:
            wanted.append((face, at))
        held[face] -= 1
    for face, at in wanted:
        draw_wanted(canvas, face, at, size)
