"""The supply, in crates that visibly run out."""

from dataclasses import dataclass
from itertools import product

from pygame import FRect

from game.blend_off.rules.fruit import FRUITS, Fruit
from game.blend_off.rules.view import Supply
from game.blend_off.scene.orders.fruit_art import CHEESE, art
from game.stage.cast.ink import line, oval, picture, shape
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    ALERT,
    BODY,
    CREAM,
    DARK_WOOD,
    INK,
    THIN,
    WHITE,
    WOOD,
    Point,
    box,
    columns,
    mix,
    shade,
)

_HEAP = ((0, 0.02), (-0.25, 0), (0.25, 0), (-0.14, -0.17), (0.14, -0.17))
"""Where each fruit lies, in crate widths. The last is the first to go."""
_BOW = 4
_HOP = (7, 7, 7, 10, 10, 10, 4, 4)
_FRUIT, _LONE_FRUIT = 0.52, 0.7
"""Their sizes, in crate widths."""
_SCARCE = 2
"""Above this the heap tells enough, and a figure would be one more thing to read."""


@dataclass(frozen=True)
class _Crate:
    """It leans towards the eye, so that its dark inside sets off the fruit."""

    front: bool

    def svg(self) -> str:
        if self.front:
            return picture(
                200,
                150,
                shape("M4 108H196L190 146H10Z", DARK_WOOD, 6),
                line("M14 116H186", 4, WOOD),
                *(oval(x, 131, 4, 4, INK) for x in (24, 176)),
            )
        return picture(
            200,
            150,
            shape("M18 22H182L196 112H4Z", shade(DARK_WOOD), 6),
            shape("M28 33H172L184 112H16Z", mix(DARK_WOOD, INK, 0.8)),
        )


class Crates:
    def __init__(self, area: FRect, supply: Supply, *, cheese: bool = False) -> None:
        """In a bow, or in a rack of three shelves if the area is tall."""
        self.counts = {fruit: supply[fruit] for fruit in FRUITS}
        self.cheese_in = cheese
        count = len(FRUITS) + cheese
        if area.h > area.w:
            shelves = (FRect(area.x, area.y + area.h / 3 * n, area.w, area.h / 3) for n in range(3))
            boxes = [place for shelf in shelves for place in columns(shelf, 2)][:count]
        else:
            boxes = [
                place.move(0, -round(_BOW * (2 * (place.centerx - area.centerx) / area.w) ** 2))
                for place in columns(area, count, widest=area.h * 1.2)
            ]
        self._boxes = dict(zip(FRUITS, boxes, strict=False))
        self._width = boxes[0].w
        self._hops: dict[Fruit, int] = {}
        """How long each crate that is moving has been."""
        self._resting = [(f, art(f), *place.midbottom) for f, place in self._boxes.items()]
        self._cheese = boxes[-1].midbottom if cheese else None

    def place(self, fruit: Fruit) -> Point:
        return self._boxes[fruit].center

    def bump(self, fruit: Fruit) -> None:
        self._hops[fruit] = 0

    def update(self) -> None:
        if self._hops:
            self._hops = {f: age + 1 for f, age in self._hops.items() if age + 1 < len(_HOP)}

    def warm(self, canvas: Canvas) -> None:
        for fruit, count in product(FRUITS, (0, 1, _SCARCE, len(_HEAP))):
            canvas.cached(_paint_crate, art(fruit), count, self._width)

    def draw(self, canvas: Canvas) -> None:
        for fruit, picture_of_it, x, y in self._resting:
            at = x, y - _HOP[self._hops[fruit]] if fruit in self._hops else y
            count = min(len(_HEAP), self.counts[fruit])
            canvas.cached(_paint_crate, picture_of_it, count, self._width, at=at)
        if self._cheese:
            canvas.cached(_paint_crate, CHEESE, self.cheese_in, self._width, at=self._cheese)


def _paint_crate(canvas: Canvas, fruit: str, count: int, width: float) -> None:
    """It stands on the origin."""
    middle, size = (0, -width * 0.375), round(width * (_LONE_FRUIT if fruit == CHEESE else _FRUIT))
    canvas.sprite(_Crate(front=False), middle, width)
    for across, down in reversed(_HEAP[: max(1, count)]):
        at = (across + 0.125 * (count == 2)) * width, (down - 0.42) * width
        canvas.sprite(fruit, at, size, alpha=1 if count else 0.3)
    canvas.sprite(_Crate(front=True), middle, width)
    if fruit != CHEESE and count <= _SCARCE:
        tag = box((width / 2 - 34, -25), 52, 48)
        canvas.panel(tag, CREAM if count else ALERT, radius=10, style=THIN)
        canvas.text(str(count), tag, BODY, INK if count else WHITE)
