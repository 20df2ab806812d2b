"""A racer's orders, which hang over their tray.

The few that their blender is nearest to are large tickets. The rest are small slips underneath,
dimmed if the blender cannot make them, so that a racer can see what a dump would open up.
"""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from pygame import FRect

from game.blend_off.rules.cards import Order
from game.blend_off.rules.fruit import FACES, Recipe, lacking
from game.blend_off.rules.view import Station
from game.blend_off.scene.orders.fruit_art import art, in_order
from game.blend_off.scene.orders.tickets import MEDALS
from game.blend_off.scene.orders.ticks import paint_ticks
from game.blend_off.scene.race.layout import Pit
from game.blend_off.scene.tables.effects import BlendEffects
from game.core.match import ticks
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, CREAM, GOLD, INK, SAND, TILE, Point, box, columns
from game.stage.motion.easing import ease_out

_TICKET_FRUIT, _SLIP_FRUIT = (96, 82, 68, 54, 40, 30), (48, 40, 34, 29, 22, 16, 12)
"""Few enough sizes to draw beforehand."""
_LARGE = 54
"""An order that would have smaller fruit than this is a slip."""
_MOST_TICKETS = 3
_MARGIN, _GAP = 8, 10
_SLIP_PITCH = 0.94
_SLIP, _SHADED, _DIM = "#b99cc0", "#54386c", 0.66
_SLIDE, _RISE = ticks(0.2), 30


class Need(NamedTuple):
    recipe: Recipe
    place: int | None
    missing: Recipe | None
    """What the blender still lacks for it, or None if it cannot make it."""


class Grid(NamedTuple):
    fruit: int
    across: int
    down: int

    @property
    def size(self) -> Point:
        return self.across * self.fruit + 2 * _MARGIN, self.down * self.fruit + 2 * _MARGIN


class _Ticket(NamedTuple):
    need: Need
    grid: Grid
    at: Point
    """The middle of its top edge."""
    came_from: Point


def grids(room: FRect, counts: Sequence[int]) -> list[Grid]:
    """For a row of tickets with so many fruit each. The first may be larger than the others."""

    def grid(count: int, fruit: int) -> Grid:
        across = math.ceil(count / ((room.h - 2 * _MARGIN) // fruit))
        return Grid(fruit, across, math.ceil(count / across))

    row: list[Grid] = []
    for rest, first in product(_TICKET_FRUIT, repeat=2):
        if first >= rest:
            row = [grid(count, rest if n else first) for n, count in enumerate(counts)]
            if _width(row) <= room.w:
                break
    return row


def _width(row: Sequence[Grid]) -> float:
    return sum(grid.size[0] + _GAP for grid in row) - _GAP


def slip_areas(room: FRect, counts: Sequence[int], *, dim: bool = False) -> tuple[int, list[FRect]]:
    """The size of their fruit, which is less if all are `dim`, and their places in rows."""
    for fruit in _SLIP_FRUIT[dim:]:
        rows: list[list[FRect]] = []
        areas = [FRect(0, 0, count * fruit * _SLIP_PITCH + 8, fruit + 2) for count in counts]
        for area in areas:
            row = next((row for row in rows if row[-1].right + _GAP + area.w <= room.w), None)
            if row:
                area.topleft = row[-1].right + _GAP, row[-1].y
                row.append(area)
            else:
                area.y = len(rows) * (fruit + 6)
                rows.append([area])
        if len(rows) * (fruit + 6) - 4 <= room.h:
            break
    for row in rows:
        left = room.centerx - row[-1].right / 2
        for area in row:
            area.move_ip(left, room.y)
    return fruit, areas


class Board:
    def __init__(self, pit: Pit, fx: BlendEffects) -> None:
        self._pegs, self._area, self._fx = pit.pegs, pit.board, fx
        self._shelf: tuple[float, ...] = ()
        """What the tickets leave for the slips."""
        self._tickets: dict[int, _Ticket] = {}
        self.slips: tuple[Need, ...] = ()
        self._seen: object = None
        self._age = _SLIDE

    @property
    def tickets(self) -> list[Need]:
        return [ticket.need for ticket in self._tickets.values()]

    def follow(self, state: Station, finals: Sequence[Order]) -> None:
        orders: Sequence[Order] = state.orders or (finals if state.playing else ())
        mix, claimed = state.blenders[0].fruit, state.blending and state.blending.order
        if (orders, mix, claimed) == self._seen:
            return
        lively, self._seen = self._seen and not self._fx.calm, (orders, mix, claimed)
        gaps = {order.id: lacking(mix, in_order(order.recipe)) for order in orders}

        def nearness(order: Order) -> tuple[int, ...]:
            gap = gaps[order.id]
            return order.place or 0, order.id != claimed, gap is None, len(order.recipe)

        needs = {
            order.id: Need(in_order(order.recipe), order.place, gaps[order.id])
            for order in sorted(orders, key=nearness)
        }
        row = self._row(list(needs.values()))
        before, self._tickets = self._tickets, {}
        x, y = self._pegs.centerx - _width(row) / 2, self._pegs.y
        for (key, need), grid in zip(needs.items(), row, strict=False):
            at = round(x + grid.size[0] / 2), y
            came_from = before[key].at if key in before else (at[0], y + _RISE)
            self._tickets[key] = _Ticket(need, grid, at, came_from)
            x += grid.size[0] + _GAP
        area, top = self._area, y + max((grid.size[1] + _GAP for grid in row), default=0)
        self._shelf = area.x, top, area.w, area.bottom - top
        self.slips = tuple(
            need._replace(missing=None if need.missing is None else need.recipe)
            for need in list(needs.values())[len(row) :]
        )
        if lively and any(ticket.at != ticket.came_from for ticket in self._tickets.values()):
            self._age = 0

    def _row(self, needs: Sequence[Need]) -> list[Grid]:
        """The finals are all tickets, since each needs its medal."""
        counts = [len(need.recipe) for need in needs if need.place or need.missing is not None]
        row = grids(self._pegs, counts[:_MOST_TICKETS])
        while len(row) > 1 and row[-1].fruit < _LARGE and not needs[0].place:
            row = grids(self._pegs, counts[: len(row) - 1])
        return row

    def update(self) -> None:
        self._age += 1

    def warm(self, canvas: Canvas) -> None:
        for face, size in product(FACES, (*_TICKET_FRUIT[:4], *_SLIP_FRUIT[:4])):
            canvas.sprite(art(face), (0, 0), size)

    def draw(self, canvas: Canvas) -> None:
        if self.slips:
            canvas.cached(_paint_slips, self.slips, self._shelf)
        left = 0 if self._age >= _SLIDE else 1 - ease_out(self._age / _SLIDE)
        for need, grid, (x, y), (from_x, from_y) in self._tickets.values():
            at = x + (from_x - x) * left, y + (from_y - y) * left
            canvas.cached(paint_ticket, need, grid, at=at)


def _paint_slips(canvas: Canvas, slips: tuple[Need, ...], room: tuple[float, ...]) -> None:
    counts = [len(slip.recipe) for slip in slips]
    size, areas = slip_areas(FRect(room), counts, dim=slips[0].missing is None)
    for (recipe, _, missing), area in zip(slips, areas, strict=True):
        canvas.well(area, _SHADED if missing is None else _SLIP, radius=8)
        for face, place in zip(recipe, columns(area.inflate(-8, 0), len(recipe)), strict=True):
            canvas.sprite(art(face), place.center, size, alpha=_DIM if missing is None else 1)


def paint_ticket(canvas: Canvas, need: Need, grid: Grid) -> None:
    """From the middle of its top edge. Fruit that the blender holds is ticked."""
    (recipe, place, missing), (size, across, _) = need, grid
    paper, dim = box((0, grid.size[1] / 2), *grid.size), missing is None
    for side in (-1, 1):
        canvas.well(box((side * (paper.w / 2 - 24), -4), 8, 20), SAND, radius=3)
    if missing == ():
        canvas.panel(paper.inflate(16, 16), GOLD, TILE, radius=20)
    canvas.panel(paper, _SHADED if dim else CREAM, TILE, radius=14)
    held = Counter(recipe) - Counter(missing or recipe)
    for index, face in enumerate(recipe):
        row, column = divmod(index, across)
        abreast = min(across, len(recipe) - row * across)
        at = (column - (abreast - 1) / 2) * size, _MARGIN + (row + 0.5) * size - 1
        canvas.sprite(art(face), at, size, alpha=_DIM if dim else 1)
        if held[face] > 0:
            held[face] -= 1
            plot = box((at[0] - size * 0.1, at[1] - size * 0.1), size * 1.25, size * 1.25)
            paint_ticks(canvas, (face,), (), plot, round(plot.w))
    if place:
        medal = box((0, paper.bottom + 18), 52, 52)
        canvas.panel(medal, MEDALS[place], TILE, radius=26)
        canvas.text(str(place), medal, BODY, INK)
