"""The jar that a shift's stars are poured into."""

import random

from msgspec import Struct
from pygame import FRect

from game.stage.cast.ink import line, oval, picture, shape, tube
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, INK, WHITE, Point, box, columns

WIDTH, HEIGHT, STAR = 380, 500, 96
TILTS = -20, 0, 20
_ROWS = (5, 4, 5, 4, 5, 4, 5, 3)
HOLDS = sum(_ROWS)
_ROW, _DIGIT = 50, 104
_PILE = [
    (60 * (place - (count - 1) / 2), -66 - _ROW * row)
    for row, count in enumerate(_ROWS)
    for place in sorted(range(count), key=lambda place: abs(2 * place - count + 1))
]
_RIM = "#d9f4fc"
_GLASS = "M310 44V78Q366 100 366 160V436Q366 486 316 486H64Q14 486 14 436V160Q14 100 70 78V44"


class _Glass(Struct, frozen=True, cache_hash=True):
    front: bool

    def svg(self) -> str:
        if not self.front:
            shadow = oval(190, 484, 188, 15, INK, opacity=0.5)
            mouth = oval(190, 36, 130, 20, "#6c9cb0") + tube("M58 38Q190-6 322 38", 12, _RIM, 6)
            return picture(WIDTH, HEIGHT, shadow, shape(_GLASS, "#bfe8f4", opacity=0.6), mouth)
        return picture(
            WIDTH,
            HEIGHT,
            line(_GLASS, 18) + line(_GLASS, 7, _RIM),
            line("M48 170V300M48 330v24", 14, WHITE),
            tube("M58 38Q190 72 322 38", 16, _RIM, 6),
        )


def level(foot: Point, stars: int) -> float:
    """The height of the top of a pile of so many."""
    return foot[1] + _PILE[max(0, stars - 1)][1]


def warm(canvas: Canvas) -> None:
    for angle in TILTS:
        canvas.sprite("icons/star", (0, 0), STAR, angle=angle)
    paint_back(canvas, (0, 0))
    canvas.cached(paint_front, (0, 0))
    draw_count(canvas, (0, 0), 1234567890)


def paint_back(canvas: Canvas, foot: Point) -> None:
    canvas.sprite(_Glass(front=False), (foot[0], foot[1] - HEIGHT / 2), WIDTH)


def paint_star(canvas: Canvas, foot: Point, number: int) -> None:
    """One of the pile, which grows from the middle of the bottom."""
    chance, (x, y) = random.Random(number), _PILE[number]
    at = foot[0] + x + chance.randint(-6, 6), foot[1] + y + chance.randint(-8, 8)
    canvas.sprite("icons/star", at, STAR, angle=chance.choice(TILTS))


def paint_front(canvas: Canvas, foot: Point) -> None:
    canvas.sprite(_Glass(front=True), (foot[0], foot[1] - HEIGHT / 2), WIDTH)


def draw_count(canvas: Canvas, at: Point, stars: int) -> None:
    """A digit at a time, so that counting makes no pictures."""
    digits = str(stars)
    for digit, place in zip(
        digits, columns(_draw_star(canvas, at, stars), len(digits)), strict=True
    ):
        canvas.cached(_paint_digit, digit, at=place.center)


def draw_total(canvas: Canvas, at: Point, stars: int) -> None:
    canvas.text(str(stars), _draw_star(canvas, at, stars).inflate(60, 20), 190, GOLD, outline=INK)


def _draw_star(canvas: Canvas, at: Point, stars: int) -> FRect:
    """Returns the room for the figure beside it."""
    figure = box((at[0] + 90, at[1]), _DIGIT * len(str(stars)), 210)
    canvas.sprite("icons/star", (figure.x - 100, figure.centery - 4), 170)
    return figure


def _paint_digit(canvas: Canvas, digit: str) -> None:
    canvas.text(digit, box((0, 0), 150, 200), 170, GOLD, outline=INK)
