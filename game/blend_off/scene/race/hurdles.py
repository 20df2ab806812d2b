"""A racer's orders, which stand between them and the tape.

The one that their blender is nearest to stands first and largest. Those that it cannot make fold
their signs away, until the blender is empty again.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from game.blend_off.rules.cards import Order
from game.blend_off.rules.fruit import FACES, Recipe, lacking
from game.blend_off.rules.view import Station
from game.blend_off.scene.orders.fruit_art import art, in_order
from game.blend_off.scene.orders.tickets import MEDALS
from game.blend_off.scene.orders.ticks import paint_ticks
from game.blend_off.scene.race.layout import (
    FRUIT_SIZES,
    LEGS,
    MARGIN,
    Lane,
    board_size,
    footings,
)
from game.blend_off.scene.race.pier_art import BareHurdle, Crossbar, Legs
from game.blend_off.scene.tables.effects import BlendEffects
from game.core.match import ticks
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, CREAM, GOLD, INK, TILE, box
from game.stage.motion.easing import ease_out

_SLIDE = ticks(0.2)
_DROP = 36


class Sign(NamedTuple):
    recipe: Recipe
    place: int | None
    missing: Recipe
    """What the blender still lacks for it."""
    fruit: int
    across: int


@dataclass
class _Hurdle:
    sign: Sign | None
    x: float
    came_from: float
    fresh: bool
    """Whether its sign has only just been put up."""


class Hurdles:
    def __init__(self, lane: Lane, colour: str, fx: BlendEffects) -> None:
        self._lane, self._colour, self._fx, self._floor = lane, colour, fx, lane.floor
        self._bare = BareHurdle(), lane.bare
        self._standing: dict[int, _Hurdle] = {}
        self._seen: object = None
        self._age = _SLIDE

    @property
    def signs(self) -> list[Sign | None]:
        """From the runner to the tape. A hurdle that is out of reach has none."""
        return [hurdle.sign for hurdle in self._standing.values()]

    def follow(self, state: Station, finals: Sequence[Order]) -> None:
        orders: Sequence[Order] = state.orders or (finals if state.playing else ())
        mix, claimed = state.blenders[0].fruit, state.blending and state.blending.order
        if (orders, mix, claimed) == self._seen:
            return
        before, lively = self._standing, self._seen is not None and not self._fx.calm
        self._seen, self._standing = (orders, mix, claimed), {}
        gaps = {order.id: lacking(mix, in_order(order.recipe)) for order in orders}

        def nearness(order: Order) -> tuple[int, ...]:
            gap = gaps[order.id]
            return order.id != claimed, gap is None, bool(gap), order.place or 0, len(order.recipe)

        orders = sorted(orders, key=nearness)
        counts = [0 if gaps[order.id] is None else len(order.recipe) for order in orders]
        places = footings(self._lane.ahead(len(state.filled)), counts, self._bare[1])
        for order, (x, fruit, across) in zip(orders, places, strict=True):
            was, gap, sign = before.get(order.id), gaps[order.id], None
            if gap is not None:
                sign = Sign(in_order(order.recipe), order.place, gap, fruit, across)
            fresh = bool(sign) and not (was and was.sign)
            self._standing[order.id] = _Hurdle(sign, x, was.x if was else x, fresh)
        if lively and any(h.fresh or h.x != h.came_from for h in self._standing.values()):
            self._age = 0

    @property
    def first(self) -> tuple[float, Sign] | None:
        """Where the nearest sign stands, and what it shows."""
        return next(((h.x, h.sign) for h in self._standing.values() if h.sign), None)

    def update(self) -> None:
        self._age += 1

    def warm(self, canvas: Canvas) -> None:
        for face, size in product(FACES, FRUIT_SIZES):
            canvas.sprite(art(face), (0, 0), size)

    def draw(self, canvas: Canvas) -> None:
        floor, colour, (bare, width) = self._floor, self._colour, self._bare
        left = 0 if self._age >= _SLIDE else 1 - ease_out(self._age / _SLIDE)
        for hurdle in reversed(self._standing.values()):
            x = hurdle.x + (hurdle.came_from - hurdle.x) * left
            if hurdle.sign is None:
                canvas.sprite(bare, (x, floor - width * 0.4), width, tint=colour)
            else:
                at = x, floor - _DROP * left * hurdle.fresh
                canvas.cached(paint_hurdle, hurdle.sign, colour, at=at)


def paint_hurdle(canvas: Canvas, sign: Sign, colour: str) -> None:
    """About the middle of its feet. Fruit that the blender holds is ticked."""
    recipe, place, missing, size, across = sign
    width, height = board_size(len(recipe), size, across)
    board = box((0, -(0 if place else LEGS) - height / 2), width, height)
    canvas.sprite(Legs(width), (0, -10), width + 16)
    if not missing:
        canvas.panel(board.inflate(22, 22), GOLD, TILE, radius=24)
    canvas.panel(board, CREAM, TILE, radius=16)
    if not place:
        canvas.sprite(Crossbar(width + 10), (0, board.y - 2), width + 10, tint=colour)
    held = Counter(recipe) - Counter(missing or recipe)
    for index, face in enumerate(recipe):
        row, column = divmod(index, across)
        abreast = min(across, len(recipe) - row * across)
        at = (column - (abreast - 1) / 2) * size, board.y + MARGIN + (row + 0.5) * size
        canvas.sprite(art(face), at, size)
        if held[face] > 0:
            held[face] -= 1
            plot = box((at[0] - size * 0.1, at[1] - size * 0.1), size * 1.25, size * 1.25)
            paint_ticks(canvas, (face,), (), plot, round(plot.w))
    if place:
        medal = box((0, board.bottom + 6), 48, 48)
        canvas.panel(medal, MEDALS[place], TILE, radius=24)
        canvas.text(str(place), medal, BODY, INK)
