"""A racer's orders, which hang over their tray.

It shows those that the blender can still make, all at one size. If they outnumber its slots, the
nearest stay put and the rest take turns on top of a stack.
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
from game.blend_off.scene.race.layout import Pit
from game.blend_off.scene.tables.effects import BlendEffects
from game.core.match import ticks
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, CREAM, GOLD, INK, PAPER, SMALL, TILE, Point, box

_FRUIT = 80, 70, 62, 54
"""Few enough sizes to draw beforehand."""
_PITCH, _MARGIN, _GAP, _MEDAL = 0.9, 6, 6, 26
_HELD, _SHADED, _DIM = 0.28, "#d9c3c0", 0.6
_READY = "#fff3b8"
_DROP = -14, -14, -6, -6, 3, 3
"""How far from its place a slip that has just come up is, tick by tick."""
TURN = ticks(1.6)
"""How long each of a stack is on top."""


class Need(NamedTuple):
    recipe: Recipe
    place: int | None
    missing: Recipe | None
    """What the blender still lacks for it, or None if it cannot make it."""


class Grid(NamedTuple):
    fruit: int
    across: int
    down: int

    def size(self, *, medal: bool) -> Point:
        width = self.fruit * (1 + (self.across - 1) * _PITCH) + 2 * _MARGIN + _MEDAL * medal
        return round(width), round(self.fruit * (1 + (self.down - 1) * _PITCH)) + 8


class Slip(NamedTuple):
    need: Need
    grid: Grid
    at: Point
    """Its middle."""

    @property
    def area(self) -> FRect:
        return box(self.at, *self.grid.size(medal=bool(self.need.place)))


def lay_out_slips(pit: Pit, needs: Sequence[Need]) -> list[list[Slip]]:
    """What each slot shows in turn.

    Long orders take fewer and larger slots. If only one is long, it reaches over the blender.
    """
    room, (across, down), medal = pit.board, pit.track.build.slots, bool(needs[0].place)
    long = [n for n in needs if Grid(_FRUIT[-1], len(n.recipe), 1).size(medal=medal)[0] > room.w]
    reaching = long if len(long) == 1 < len(needs) else []
    rest = [need for need in needs if need not in reaching]
    longest = max(len(need.recipe) for need in rest)
    plans = [(across, down, 1)] * (len(needs) > down) + [(1, down, 1), (across, 1, 2)]
    shapes = list(product(plans, _FRUIT[-1:] if reaching else _FRUIT))
    if len(needs) == 1:
        shapes = [((1, 1, rows), fruit) for fruit in _FRUIT for rows in (1, 2)]
    for (across, down, rows), fruit in shapes:
        width, height = (room.w + _GAP) / across, (room.h + _GAP) / down
        wide, high = Grid(fruit, math.ceil(longest / rows), rows).size(medal=medal)
        if wide <= width - _GAP and high <= height - _GAP:
            break
    slots: list[list[Slip]] = [[] for _ in needs[: across * down]]
    for index, need in enumerate(reaching + rest):
        slot, count = min(index, len(slots) - 1), len(need.recipe)
        abreast = count if count <= math.ceil(longest / rows) else math.ceil(count / rows)
        grid = Grid(fruit, abreast, math.ceil(count / abreast))
        row, column = divmod(slot, across)
        x = max(width * (column + 0.5) - _GAP / 2, grid.size(medal=medal)[0] / 2)
        at = round(room.x + x), round(room.y + height * (row + 0.5) - _GAP / 2)
        slots[slot].append(Slip(need, grid, at))
    return slots


class Board:
    def __init__(self, pit: Pit, fx: BlendEffects) -> None:
        self._pit, self._fx = pit, fx
        self._slots: list[list[Slip]] = []
        self.slips: list[Slip] = []
        """Those in sight."""
        self._fresh: list[Slip] = []
        self._tab: Point = 0, 0
        self._seen: object = None
        self._age = self._turns = 0

    @property
    def needs(self) -> list[Need]:
        """All that it shows, in sight or in the stack."""
        return [slip.need for slot in self._slots for slip in slot]

    def follow(self, state: Station, finals: Sequence[Order]) -> None:
        """A blender that can make nothing shows every order, dimmed, for what a dump would open."""
        orders: Sequence[Order] = state.orders or (finals if state.playing else ())
        mix, claimed = state.blenders[0].fruit, state.blending and state.blending.order
        if (orders, mix, claimed) == self._seen:
            return
        self._seen = orders, mix, claimed
        needs = [
            Need(recipe := in_order(order.recipe), order.place, lacking(mix, recipe))
            for order in sorted(orders, key=lambda o: (o.place or 0, len(o.recipe)))
            if claimed in (None, order.id)
        ]
        needs = [need for need in needs if need.missing is not None] or needs
        self._slots = lay_out_slips(self._pit, needs) if needs else []
        self._turns = 0
        self._turn_up()

    def _turn_up(self) -> None:
        """An order that is ready to blend stays on top of its stack."""
        before = {(slip.need.recipe, slip.at) for slip in self.slips}
        self.slips = [
            next((slip for slip in slot if slip.need.missing == ()), slot[self._turns % len(slot)])
            for slot in self._slots
        ]
        self._fresh = [slip for slip in self.slips if (slip.need.recipe, slip.at) not in before]
        self._age = 0
        if self.slips:
            last = self.slips[-1].area
            self._tab = last.x + 30, last.bottom + 20

    def update(self) -> None:
        self._age += 1
        if self._age == TURN:
            self._turns += 1
            self._turn_up()

    def warm(self, canvas: Canvas) -> None:
        for face, size in product(FACES, _FRUIT):
            canvas.sprite(art(face), (0, 0), size)

    def draw(self, canvas: Canvas) -> None:
        moving = self._age < len(_DROP) and not self._fx.calm
        for slip in self.slips:
            x, y = slip.at
            if moving and slip in self._fresh:
                y += _DROP[self._age]
            stacked = slip is self.slips[-1] and len(self._slots[-1]) > 1
            canvas.cached(paint_slip, slip.need, slip.grid, stacked, at=(x, y))
        if self.slips and (more := len(self._slots[-1]) - 1):
            canvas.cached(_paint_count, more, at=self._tab)


def _paint_count(canvas: Canvas, more: int) -> None:
    tab = box((0, 0), 68, 42)
    canvas.panel(tab, CREAM, TILE, radius=12)
    canvas.text(f"+{more}", tab.move(0, -2), SMALL, INK)


def paint_slip(canvas: Canvas, need: Need, grid: Grid, stacked: bool = False) -> None:
    """About its middle. Fruit that the blender holds has faded, which leaves what to roll for."""
    (recipe, place, missing), (size, across, down) = need, grid
    paper, dim = box((0, 0), *grid.size(medal=bool(place))), missing is None
    for sheet in (2, 1) if stacked else ():
        canvas.panel(paper.inflate(-18 * sheet, 0).move(0, 8 * sheet), CREAM, TILE, radius=14)
    canvas.panel(paper, _SHADED if dim else PAPER if missing else GOLD, TILE, radius=14)
    if missing == ():
        canvas.well(paper.inflate(-20, -22).move(0, -2), _READY, radius=8)
    held = Counter(recipe) - Counter(missing or recipe)
    for index, face in enumerate(recipe):
        row, column = divmod(index, across)
        abreast = min(across, len(recipe) - row * across)
        x = (column - (abreast - 1) / 2) * size * _PITCH + _MEDAL / 2 * bool(place)
        at, faded = (x, (row - (down - 1) / 2) * size * _PITCH - 2), held[face] > 0
        held[face] -= 1
        canvas.sprite(art(face), at, size, alpha=_DIM if dim else _HELD if faded else 1)
    if place:
        medal = box((paper.x + 16, -1), 40, 46)
        canvas.panel(medal, MEDALS[place], TILE, radius=20)
        canvas.text(str(place), medal.move(0, -2), BODY, INK)
