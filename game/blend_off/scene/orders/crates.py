"""The supply, in crates that visibly run out."""

from itertools import product

from pygame import FRect

from game.blend_off.rules.fruit import FRUITS, Fruit
from game.blend_off.rules.view import Supply
from game.blend_off.scene.orders.fruit_art import CHEESE, art
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, CREAM, INK, SMALL, THIN, Point, box, columns

_HEAP = (
    (-0.11, 0), (0.11, 0.01), (-0.32, 0.01), (0.32, 0), (0, -0.14), (-0.2, -0.13), (0.2, -0.12),
    (-0.09, -0.23),
)  # fmt: skip
"""Where each fruit lies, in crate widths. The last is the first to go."""
_HOP = (7, 7, 7, 10, 10, 10, 4, 4)
_SHAPE = 130 / 200
_HEADROOM = 24
_SMALL_CRATE = 130
_SCARCE = 2
"""Above this the heap tells enough, and a figure would be one more thing to read."""


class Crates:
    def __init__(self, area: FRect, supply: Supply, *, cheese: bool = False) -> None:
        """In a row, or on three shelves if the area is tall."""
        self.counts = {fruit: supply[fruit] for fruit in FRUITS}
        self.cheese_in = cheese
        boxes = columns(area, len(FRUITS) + cheese, gap=6, widest=area.h * 1.7)
        self._shelves: tuple[FRect, ...] = ()
        if area.h > area.w:
            height = area.h / 3
            self._shelves = tuple(
                FRect(area.x, area.y + height * n, area.w, height) for n in range(3)
            )
            boxes = [place for shelf in self._shelves for place in columns(shelf, 2, gap=6)]
            boxes = boxes[: len(FRUITS) + cheese]
        self._boxes = dict(zip(FRUITS, boxes, strict=False))
        self._cheese = boxes[-1] if cheese else None
        self._width = min(boxes[0].w, boxes[0].h * 1.36)
        self._size = self._width, boxes[0].h + _HEADROOM
        self._hops: dict[Fruit, int] = {}
        """How long each crate that is moving has been."""
        self._resting = [
            (f, art(f), p.centerx, p.centery - _HEADROOM / 2) for f, p in self._boxes.items()
        ]

    def place(self, fruit: Fruit) -> Point:
        return self._boxes[fruit].center

    def bump(self, fruit: Fruit) -> None:
        self._hops[fruit] = 0

    def update(self) -> None:
        if self._hops:
            self._hops = {f: age + 1 for f, age in self._hops.items() if age + 1 < len(_HOP)}

    def warm(self, canvas: Canvas) -> None:
        for fruit, count in product(FRUITS, (0, 1, _SCARCE, len(_HEAP))):
            canvas.cached(_paint_at_origin, art(fruit), count, self._size)

    def draw_furniture(self, canvas: Canvas) -> None:
        for shelf in self._shelves[:-1]:
            canvas.cached(_paint_shelf, shelf)

    def draw(self, canvas: Canvas) -> None:
        for fruit, picture, x, y in self._resting:
            at = x, y - _HOP[self._hops[fruit]] if fruit in self._hops else y
            canvas.cached(_paint_at_origin, picture, self.counts[fruit], self._size, at=at)
        if self._cheese:
            at = self._cheese.centerx, self._cheese.centery - _HEADROOM / 2
            canvas.cached(_paint_at_origin, CHEESE, self.cheese_in, self._size, at=at)


def _paint_shelf(canvas: Canvas, shelf: FRect) -> None:
    canvas.panel(FRect(shelf.x - 4, shelf.bottom - 6, shelf.w + 8, 16), CREAM, THIN, radius=7)


def _paint_at_origin(canvas: Canvas, picture: str, count: int, size: Point) -> None:
    paint_crate(canvas, picture, count, box((0, 0), *size))


def paint_crate(canvas: Canvas, picture: str, count: int, area: FRect) -> None:
    width = area.w
    x, y = area.centerx, area.bottom - width * _SHAPE / 2
    canvas.sprite("bar/crate-back", (x, y), width)
    small = width < _SMALL_CRATE
    perch = y - width * (0.27 if small else 0.19 if count else 0.12)
    if small or picture == CHEESE:
        size = round(width * (0.6 if small else 0.54))
        shown = min(count, 3)
        for index in range(shown):
            offset = (index - (shown - 1) / 2) * 0.42 / max(1, shown - 1)
            canvas.sprite(picture, (x + offset * width, perch), size)
    else:
        size = round(width * 0.36)
        for across, down in sorted(_HEAP[:count], key=lambda place: place[1]):
            canvas.sprite(picture, (x + across * width, y + (down - 0.1) * width), size)
    if not count:
        canvas.sprite(picture, (x, perch), size, alpha=0.4)
    canvas.sprite("bar/crate-front", (x, y), width)
    if picture != CHEESE and (small or count <= _SCARCE):
        tag = box(
            (x, area.bottom - (17 if small else 0.15 * width)), *((40, 34) if small else (58, 48))
        )
        canvas.panel(tag, CREAM if count else INK, radius=10, style=THIN)
        canvas.text(str(count), tag, SMALL if small else BODY, INK if count else CREAM)
