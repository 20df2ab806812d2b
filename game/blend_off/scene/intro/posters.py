"""Still pictures of each way to play, for the shelf of games and the card before a match."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pygame import FRect

from game.blend_off.content.deck_file import read_deck
from game.blend_off.rules.cards import RecipeCard, plain_order
from game.blend_off.rules.deal import recipes
from game.blend_off.rules.fruit import Face, Mix, Recipe
from game.blend_off.scene.dice import cube
from game.blend_off.scene.orders.fruit_art import art, draw_row, smoothie_colour
from game.blend_off.scene.orders.tickets import paint_ticket
from game.core.setup import Colour
from game.stage.cast.customers import Temper, customer
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    AMBER,
    GOLD,
    INK,
    LEAF,
    MUTED,
    PINK,
    PLUM,
    SAND,
    SEAT_COLOURS,
    TEAL,
    TILE,
    WHITE,
    WOOD,
    Point,
    box,
    columns,
)  # fmt: skip
from game.stage.table import Picture

RED, BLUE, YELLOW, GREEN = (SEAT_COLOURS[colour] for colour in Colour)
_MIX: Mix = ("banana", "strawberry", "blueberry")


class _Easel:
    """Draws in the units of a poster's own size, scaled into the box that it is given."""

    def __init__(self, canvas: Canvas, area: FRect, size: Point) -> None:
        self._canvas, self._scale = canvas, min(area.w / size[0], area.h / size[1])
        self._corner = box(area.center, size[0] * self._scale, size[1] * self._scale).topleft

    def _at(self, x: float, y: float) -> Point:
        return self._corner[0] + x * self._scale, self._corner[1] + y * self._scale

    def _box(self, x: float, y: float, width: float, height: float) -> FRect:
        return box(self._at(x, y), width * self._scale, height * self._scale)

    def put(
        self,
        picture: str | cube.CubePose,
        x: float,
        y: float,
        width: float,
        tint: str | None = None,
        angle: float = 0,
    ) -> None:
        self._canvas.sprite(picture, self._at(x, y), width * self._scale, tint=tint, angle=angle)

    def plank(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        area = self._box(x, y, width, height)
        self._canvas.panel(area, colour, radius=14 * self._scale, style=TILE)

    def setting(self, colour: str) -> None:
        self._canvas.well(self._box(320, 200, 640, 400), colour, radius=20 * self._scale)
        with self._canvas.clipped(self._box(320, 200, 630, 390)):
            self.put("fx/rays", 320, 220, 760, WHITE)
        self.plank(320, 366, 640, 68, WOOD)

    def die(self, face: Face, x: float, y: float, edge: float, angle: float = 0) -> None:
        self.put(cube.resting(face), x, y, edge * cube.SPAN, angle=angle)

    def blender(self, x: float, y: float, width: float, colour: str, fruit: Mix) -> None:
        unit = width / 200
        self.put("bar/base", x, y + 173 * unit, width, colour)
        self.put("bar/jar-back", x, y, width)
        for index, kind in enumerate(fruit):
            across, down = 22 * (-1) ** index, 94 - 42 * index
            self.put(art(kind), x + across * unit, y + down * unit, 76 * unit, angle=25 * index)
        self.put("bar/jar-front", x, y, width)

    def ticket(self, x: float, y: float, width: float, recipe: Recipe, stars: int = 0) -> None:
        area = self._box(x, y, width, width * 0.7)
        self._canvas.sprite("bar/ticket", area.center, area.w, area.h)
        self.put("bar/peg", x, y - width * 0.36, width * 0.1)
        row = area.inflate(-area.w * 0.12, 0).move(0, -area.h * (0.14 if stars else 0.03))
        draw_row(self._canvas, recipe, row, row.w // max(3, len(recipe)))
        for star in range(stars):
            self.put("icons/star", x + (star - (stars - 1) / 2) * width * 0.2, y + width * 0.15, 38)


@dataclass(frozen=True)
class _Poster:
    size: Point
    paint: Callable[[_Easel], None]

    def __call__(self, canvas: Canvas, area: FRect) -> None:
        canvas.cached(_paint_poster, self, area.size, at=area.center)


def _paint_poster(canvas: Canvas, poster: _Poster, size: Point) -> None:
    poster.paint(_Easel(canvas, box((0, 0), *size), poster.size))


_cover, _step = partial(_Poster, (640, 400)), partial(_Poster, (500, 300))


@_cover
def standard_cover(easel: _Easel) -> None:
    easel.setting(TEAL)
    easel.put("cast/becca-happy", 120, 205, 230)
    easel.put("logo-blend-off", 345, 100, 300)
    easel.blender(545, 215, 150, RED, (*_MIX, "orange"))
    easel.die("strawberry", 300, 300, 84)
    easel.put("bar/glass", 420, 290, 100, PINK)


@_cover
def showdown_cover(easel: _Easel) -> None:
    easel.setting(PLUM)
    easel.blender(125, 180, 180, RED, (*_MIX, "orange", "mango"))
    easel.blender(515, 180, 180, BLUE, ("mango", "orange", "banana", "banana", "strawberry"))
    easel.put("fx/burst", 320, 150, 270, GOLD)
    easel.put("icons/crown", 320, 146, 120)
    easel.die("any", 320, 310, 76)


@_cover
def junior_cover(easel: _Easel) -> None:
    easel.setting(PINK)
    easel.put("cast/kevin-happy", 150, 182, 270)
    easel.die("banana", 380, 110, 84, -15)
    easel.die("banana", 530, 130, 84, 20)
    easel.die("strawberry", 360, 280, 84, 10)
    easel.die("any", 520, 296, 84)


@_cover
def rush_hour_cover(easel: _Easel) -> None:
    easel.setting(LEAF)
    tempers: tuple[Temper, ...] = ("happy", "impatient", "cross")
    for number, temper in enumerate(tempers):
        easel.put(customer(number, temper), 130 + 190 * number, 210, 200)
    easel.put("icons/clock", 570, 70, 110)
    easel.put("bar/glass", 225, 316, 96, PINK)
    easel.put("bar/glass", 415, 316, 96, AMBER)


@_step
def pass_along(easel: _Easel) -> None:
    easel.blender(90, 134, 144, RED, ())
    easel.blender(410, 134, 144, BLUE, _MIX[:2])
    easel.put("icons/arrow", 250, 180, 100, GOLD)
    easel.put(art("blueberry"), 250, 70, 84)


@_step
def walk_out(easel: _Easel) -> None:
    easel.put(customer(0, "happy"), 110, 170, 200)
    easel.put("bar/glass", 210, 220, 90, smoothie_colour(_MIX))
    easel.put(customer(2, "cross"), 390, 170, 200)
    easel.put("icons/clock", 286, 64, 96)


@_step
def roll_and_take(easel: _Easel) -> None:
    easel.die("strawberry", 100, 180, 96)
    easel.put("icons/arrow", 240, 180, 84, GOLD)
    easel.blender(385, 134, 144, RED, ("banana",))
    easel.put(art("strawberry"), 350, 44, 76, angle=-20)


@_step
def match_and_blend(easel: _Easel) -> None:
    easel.blender(80, 126, 144, RED, _MIX)
    easel.ticket(272, 140, 216, _MIX, stars=2)
    easel.put("icons/check", 170, 216, 76)
    easel.put("bar/glass", 438, 170, 110, smoothie_colour(_MIX))


@_step
def blunder(easel: _Easel) -> None:
    easel.blender(130, 146, 130, BLUE, ("mango", "mango", "mango"))
    for x, y, size in ((130, 66, 70), (166, 40, 60), (100, 34, 50)):
        easel.put("fx/puff", x, y, size, MUTED)
    easel.put("icons/warning", 200, 210, 80)
    easel.put("cast/becca-cross", 370, 160, 240)


@_step
def four_dice(easel: _Easel) -> None:
    faces: Recipe = ("banana", "mango", "banana", "blueberry")
    for index, face in enumerate(faces):
        easel.die(face, 72 + 119 * index, 190 - 60 * (index % 2), 76)
        if index % 2:
            easel.put("icons/again", 72 + 119 * index, 240, 76)


@_step
def pair_up(easel: _Easel) -> None:
    easel.die("banana", 90, 84, 76)
    easel.die("banana", 90, 216, 76)
    easel.put("icons/arrow", 230, 150, 84, GOLD)
    easel.blender(385, 134, 144, GREEN, ())
    easel.put(art("banana"), 385, 150, 90)


def deck_sample(path: Path) -> Picture:
    """Its shortest, a middling and its longest recipe, on the line, over their smoothies."""
    cards = sorted(recipes(read_deck(path).cards), key=lambda card: len(card.fruit))
    return _Sample(tuple(cards[index] for index in sorted({0, len(cards) // 2, len(cards) - 1})))


@dataclass(frozen=True)
class _Sample:
    cards: tuple[RecipeCard, ...]

    def __call__(self, canvas: Canvas, area: FRect) -> None:
        shown = self.cards
        for colour, width in ((INK, 11), (SAND, 5)):
            canvas.line((area.x + 8, area.y + 44), (area.right - 8, area.y + 44), colour, width)
        places = columns(box((area.centerx, area.y + 174), area.w - 16, 244), len(shown), 4, 300)
        shelf = FRect(area.x + 8, area.bottom - 26, area.w - 16, 20)
        canvas.panel(shelf, WOOD, radius=8, style=TILE)
        tall = shelf.y - places[0].bottom
        for card, place in zip(shown, places, strict=True):
            at, colour = (place.centerx, shelf.y - tall / 2 + 6), smoothie_colour(card.fruit)
            canvas.sprite("bar/glass", at, round(tall * 0.6), tint=colour)
            paint_ticket(canvas, plain_order(card), place)
            canvas.sprite("bar/peg", (place.centerx, place.y - 2), 26)
