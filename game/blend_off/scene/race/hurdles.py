"""A racer's orders, which stand between them and the tape. Those out of reach go dark."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Literal, NamedTuple

from pygame import FRect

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
    Footing,
    Lane,
    board_size,
    footings,
    rows_in,
)
from game.blend_off.scene.race.pier_art import Crossbar, Legs
from game.blend_off.scene.tables.effects import BlendEffects
from game.core.match import ticks
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, CREAM, GOLD, INK, THIN, TILE, WHITE, Point, box, light
from game.stage.motion.easing import between, ease_out

_SLIDE, _FLIGHT = ticks(0.25), ticks(0.5)
_TUMBLES = 6
_LEGIBLE = 32
_DARK = "#4b3c7c"


class Slip(NamedTuple):
    recipe: Recipe
    place: int | None
    state: Literal["open", "aside", "ready"]
    missing: Recipe
    """What the blender still lacks for it."""
    fruit: int
    across: int


@dataclass
class _Hurdle:
    slip: Slip
    x: float
    came_from: float | None
    """None for one that is coming up through the deck."""
    since: int = 0


def _slip(order: Order, state: Station, footing: Footing) -> Slip:
    recipe, (_, fruit, across) = in_order(order.recipe), footing
    missing = lacking(state.blenders[0].fruit, recipe)
    if missing is None:
        return Slip(recipe, order.place, "aside", recipe, _dimmed(fruit), across)
    return Slip(recipe, order.place, "open" if missing else "ready", missing, fruit, across)


def _dimmed(fruit: int) -> int:
    return min(fruit, max(_LEGIBLE, *(size for size in (*FRUIT_SIZES, 0) if size <= fruit * 0.75)))


class Hurdles:
    def __init__(self, lane: Lane, colour: str, fx: BlendEffects) -> None:
        self._colour = colour
        self._lane, self._fx, self._floor = lane, fx, lane.floor
        self._standing: dict[int, _Hurdle] = {}
        self._struck: list[_Hurdle] = []
        self._seen: object = None
        self._clock = 0
        self._moved = -_SLIDE

    @property
    def slips(self) -> list[Slip]:
        """From the runner to the tape."""
        return [hurdle.slip for hurdle in self._standing.values()]

    def follow(self, state: Station, finals: Sequence[Order]) -> None:
        """Short recipes come first, but the one being blended steps up to the runner."""
        orders: Sequence[Order] = state.orders or (finals if state.playing else ())
        claimed = state.blending and state.blending.order
        if (seen := (orders, state.blenders[0].fruit, claimed)) == self._seen:
            return
        before, first = self._standing, self._seen is None
        orders = sorted(orders, key=lambda o: (o.id != claimed, o.place or 0, len(o.recipe)))
        room = self._lane.ahead(len(state.filled))
        self._seen, self._standing = seen, {}
        moving = list(before) != [order.id for order in orders]
        if moving and not (first or self._fx.calm):
            self._moved = self._clock
        places = footings(room, [len(order.recipe) for order in orders])
        for order, footing in zip(orders, places, strict=True):
            was, x = before.get(order.id), footing.x
            if order.id == claimed:
                x = room.x + board_size(1, footing.fruit, footing.across)[0] / 2
            start = None
            if was:
                start = was.x if moving or x != was.x else was.came_from
                if x != was.x and not self._fx.calm:
                    self._moved = self._clock
            self._standing[order.id] = _Hurdle(_slip(order, state, footing), x, start)

    def strike(self, order: int) -> Point | None:
        """Knock one over the runner's head, where it hides nothing. Returns where it was hit."""
        if (hurdle := self._standing.get(order)) is None:
            return None
        if not self._fx.calm:
            self._struck.append(_Hurdle(hurdle.slip, hurdle.x, hurdle.x, self._clock))
        return hurdle.x, self._floor - self._lane.stature * 0.3

    def update(self) -> None:
        self._clock += 1
        if self._struck and self._clock - self._struck[0].since >= _FLIGHT:
            del self._struck[0]

    def warm(self, canvas: Canvas) -> None:
        for face, size in product(FACES, FRUIT_SIZES):
            canvas.sprite(art(face), (0, 0), size)
        canvas.later(_rehearse, self._lane, tuple(self.slips), self._colour)

    def draw_struck(self, canvas: Canvas) -> None:
        for hurdle in self._struck:
            share = (self._clock - hurdle.since) / _FLIGHT
            step = int(share * _TUMBLES) + 1
            start = hurdle.x, self._floor - 100
            end = max(self._lane.hut.right + 40, hurdle.x - 420), self._floor - 50
            at = between(start, end, share, self._lane.stature * 0.7)
            zoom = 1 - step / (_TUMBLES + 2)
            canvas.cached(_paint_board, hurdle.slip, at=at, angle=-35 * step, zoom=zoom)

    def draw(self, canvas: Canvas) -> None:
        floor, age = self._floor, self._clock - self._moved
        if age >= _SLIDE:
            for hurdle in self._standing.values():
                canvas.cached(paint_hurdle, hurdle.slip, self._colour, at=(hurdle.x, floor))
            return
        left, hut = 1 - ease_out(age / _SLIDE), self._lane.hut
        for hurdle in reversed(self._standing.values()):
            if hurdle.came_from is None:
                with canvas.clipped(FRect(hurdle.x - 200, hut.y - 30, 400, floor - hut.y + 40)):
                    canvas.cached(
                        paint_hurdle,
                        hurdle.slip,
                        self._colour,
                        at=(hurdle.x, floor + hut.h * left),
                    )
            else:
                x = hurdle.x + (hurdle.came_from - hurdle.x) * left
                canvas.cached(paint_hurdle, hurdle.slip, self._colour, at=(x, floor))


def _rehearse(canvas: Canvas, lane: Lane, slips: tuple[Slip, ...], colour: str) -> Iterator[None]:
    """A whole row lights up or goes dark on one frame, at each size that it grows through."""
    for fruit, slip in product(reversed(FRUIT_SIZES), slips):
        if fruit >= slip.fruit and (rows := rows_in(lane.ahead(0), fruit)) > 1:
            across = math.ceil(len(slip.recipe) / rows)
            lit = Slip(slip.recipe, slip.place, "open", slip.recipe, fruit, across)
            for look in (lit, lit._replace(state="aside", fruit=_dimmed(fruit))):
                canvas.cached(paint_hurdle, look, colour)
                yield


def paint_hurdle(canvas: Canvas, slip: Slip, colour: str) -> None:
    """About the middle of its feet."""
    width, height = board_size(len(slip.recipe), slip.fruit, slip.across)
    lit = slip.state != "aside"
    canvas.sprite(Legs(width, lit), (0, -10), width + 16)
    _paint_board(canvas, slip, -(LEGS if lit else LEGS / 2) - height / 2)
    if lit:
        canvas.sprite(Crossbar(width + 10), (0, -LEGS - height - 2), width + 10, tint=colour)


def _paint_board(canvas: Canvas, slip: Slip, y: float = 0) -> None:
    recipe, size, across = slip.recipe, slip.fruit, slip.across
    board = box((0, y), *board_size(len(recipe), size, across))
    if slip.state == "aside":
        canvas.panel(board, _DARK, THIN, radius=12)
    elif slip.state == "ready":
        canvas.well(board.inflate(14, 14), WHITE, radius=22)
        canvas.panel(board, GOLD, TILE, radius=16)
    else:
        canvas.panel(board, light(MEDALS[slip.place]) if slip.place else CREAM, TILE, radius=16)
    held = Counter(recipe) - Counter(slip.missing)
    for index, face in enumerate(recipe):
        row, column = divmod(index, across)
        abreast = min(across, len(recipe) - row * across)
        at = (column - (abreast - 1) / 2) * size, board.y + MARGIN - 1 + (row + 0.5) * size
        got = held[face] > 0 and slip.state == "open"
        canvas.sprite(art(face), at, size, alpha=0.8 if slip.state == "aside" else 1 - 0.45 * got)
        if got:
            held[face] -= 1
            paint_ticks(canvas, (face,), (), box(at, size, size), size)
    if slip.place:
        medal = 0, board.bottom + 14
        canvas.panel(box(medal, 52, 52), MEDALS[slip.place], TILE, radius=26)
        canvas.text(str(slip.place), box(medal, 44, 50), BODY, INK)
