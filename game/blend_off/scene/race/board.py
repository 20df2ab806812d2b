"""A racer's own orders. Those that are left share the board, and those out of reach shrink."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Literal, NamedTuple

from pygame import FRect

from game.blend_off.rules.cards import Order
from game.blend_off.rules.fruit import FACES, Recipe, lacking
from game.blend_off.rules.view import Station
from game.blend_off.scene.orders.fruit_art import art, grid_places, in_order
from game.blend_off.scene.orders.tickets import MEDALS
from game.blend_off.scene.orders.ticks import paint_ticks
from game.blend_off.scene.race.layout import LARGEST_FRUIT, slip_places
from game.blend_off.scene.tables.effects import BlendEffects
from game.core.match import ticks
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CHIP,
    CREAM,
    GOLD,
    INK,
    PAPER,
    SAND,
    THIN,
    TILE,
    Point,
    box,
    light,
    mix,
)
from game.stage.motion.easing import between, ease_out

_SLIDE = ticks(0.25)
_FRUIT_SIZES = (LARGEST_FRUIT, 66, 58, 52, 44, 38, 34)
"""Few enough to draw beforehand."""
_ASIDE = 0.8
"""The size of a slip's fruit while the blender cannot make it."""
_BOARD = mix(SAND, CREAM, 0.45)


class Slip(NamedTuple):
    recipe: Recipe
    place: int | None
    state: Literal["open", "aside", "ready"]
    missing: Recipe
    """What the blender still lacks for it."""
    size: Point


@dataclass
class _Pinned:
    slip: Slip
    at: Point
    came_from: Point


def _slip(order: Order, state: Station, size: Point) -> Slip:
    recipe = in_order(order.recipe)
    gaps = [gap for b in state.blenders if (gap := lacking(b.fruit, recipe)) is not None]
    if not gaps:
        return Slip(recipe, order.place, "aside", recipe, size)
    missing = min(gaps, key=len)
    return Slip(recipe, order.place, "open" if missing else "ready", missing, size)


class Board:
    def __init__(self, area: FRect, fx: BlendEffects) -> None:
        self.area, self._fx = area, fx
        self._pinned: dict[int, _Pinned] = {}
        self._seen: object = None
        self._age = _SLIDE
        self._at_rest: tuple[tuple[Slip, Point], ...] = ()

    @property
    def slips(self) -> list[Slip]:
        return [pinned.slip for pinned in self._pinned.values()]

    def place_of(self, order: int) -> Point:
        return self._pinned[order].at if order in self._pinned else self.area.center

    def follow(self, state: Station, finals: Sequence[Order]) -> None:
        """The finals take the place of the last slip. Short recipes come first."""
        orders: Sequence[Order] = state.orders or (finals if state.playing else ())
        if (orders, state.blenders) == self._seen:
            return
        self._seen, before = (orders, state.blenders), self._pinned
        orders = sorted(orders, key=lambda order: (order.place or 0, len(order.recipe)))
        longest = max((len(order.recipe) for order in orders), default=1)
        self._pinned, reshuffled = {}, before.keys() != {order.id for order in orders}
        for order, place in zip(orders, slip_places(self.area, len(orders), longest), strict=True):
            was = before.get(order.id)
            start = was and (was.at if reshuffled else was.came_from)
            slip = _slip(order, state, place.size)
            self._pinned[order.id] = _Pinned(slip, place.center, start or place.center)
        self._at_rest = tuple((pinned.slip, pinned.at) for pinned in self._pinned.values())
        if before and reshuffled and not self._fx.calm:
            self._age = 0

    def update(self) -> None:
        self._age += 1

    def warm(self, canvas: Canvas) -> None:
        for face, size in product(FACES, _FRUIT_SIZES):
            canvas.sprite(art(face), (0, 0), size)

    def draw_furniture(self, canvas: Canvas) -> None:
        canvas.cached(_paint_board, self.area)

    def draw(self, canvas: Canvas) -> None:
        if self._age >= _SLIDE:
            canvas.cached(_paint_slips, self._at_rest)
            return
        for pinned in self._pinned.values():
            at = between(pinned.came_from, pinned.at, ease_out(self._age / _SLIDE))
            canvas.cached(_paint_slip, pinned.slip, at=at)


def _paint_board(canvas: Canvas, area: FRect) -> None:
    canvas.panel(area.inflate(8, 8), _BOARD, CHIP, radius=16)


def _paint_slips(canvas: Canvas, slips: tuple[tuple[Slip, Point], ...]) -> None:
    for slip, at in slips:
        canvas.cached(_paint_slip, slip, at=at)


def _paint_slip(canvas: Canvas, slip: Slip) -> None:
    area, aside = box((0, 0), slip.size[0] - 4, slip.size[1] - 3), slip.state == "aside"
    paper = light(MEDALS[slip.place]) if slip.place else PAPER
    if aside:
        area = area.inflate(-area.w * 0.12 // 1, -area.h * 0.14 // 1)
        canvas.well(area, CREAM, radius=12)
    elif slip.state == "ready":
        canvas.panel(area, GOLD, CHIP, radius=14, stroke=6)
    else:
        canvas.panel(area, paper, TILE if area.h > 70 else THIN, radius=12)
    plot = box((0, -1), slip.size[0] - 18, slip.size[1] - 9)
    if slip.place:
        paint_medal(canvas, slip.place, (area.x + 36, 0))
        plot = FRect(area.x + 66, plot.y, area.w - 74, plot.h)
    room = grid_places(plot, len(slip.recipe), LARGEST_FRUIT)[0] * (_ASIDE if aside else 1)
    largest = next((size for size in _FRUIT_SIZES if size <= room), int(room))
    size, places = grid_places(plot, len(slip.recipe), largest)
    for face, place in zip(slip.recipe, places, strict=True):
        canvas.sprite(art(face), place, size)
    paint_ticks(canvas, slip.recipe, slip.missing, plot, largest)


def paint_medal(canvas: Canvas, place: int, at: Point) -> None:
    canvas.panel(box(at, 56, 56), MEDALS[place], TILE, radius=28)
    canvas.text(str(place), box((at[0], at[1] - 1), 46, 52), BODY, INK)
