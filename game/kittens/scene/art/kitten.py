"""A kitten's picture: a body of its own, under a face that all kittens in that mood share."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from game.core.setup import Colour
from game.kittens.scene.art.kitten_parts import (
    BLUSH,
    DARK,
    DISGUISES,
    EARS,
    EXTRAS,
    FUR,
    HATS,
    MARKINGS,
    PALE,
    SHAPES,
    TAILS,
    line,
    oval,
    pair,
    patch,
    shape,
)
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import CREAM, INK, PINK, SEAT_COLOURS, SKY, WHITE, Point

WIDTH = 160
"""Kittens are rasterised at this width alone, and smaller ones are scaled from it."""

_HEAD = "M28 74C28 42 50 28 80 28C110 28 132 42 132 74C132 100 110 112 80 112C50 112 28 100 28 74Z"
_CHEEKS = pair(shape("M32 64L17 76L26 81L18 92L42 100Z", FUR, 5))
_TRUNK = "M52 100C38 116 36 134 44 146Q80 156 116 146C124 134 122 116 108 100Z"


class KittenMood(StrEnum):
    CALM = "calm"
    BLINK = "blink"
    WORRIED = "worried"
    SMUG = "smug"
    DIZZY = "dizzy"
    TOSSED = "tossed"


_SMILE = line("M69 93Q75 100 80 92Q85 100 91 93", 3.5)
_FACES = {
    KittenMood.CALM: pair(oval(58, 73, 12, 13.5, WHITE, 3) + oval(59.5, 73.5, 9, 11, INK))
    + "".join(oval(x, 68, 4, 4, WHITE) + oval(x + 6, 78, 2, 2, WHITE) for x in (56, 97))
    + _SMILE,
    KittenMood.BLINK: pair(line("M47 74Q58 83 69 74", 4.5)) + _SMILE,
    KittenMood.WORRIED: pair(
        oval(58, 73, 13, 14.5, WHITE, 3)
        + oval(60, 74, 6.5, 7.5, INK)
        + oval(58, 71, 2.5, 2.5, WHITE)
        + line("M46 57Q58 56 68 48")
    )
    + shape("M71 103C71 91 89 91 89 103Q80 100 71 103Z", "#7a2444", 3)
    + shape("M124 42C132 54 133 62 124 63C115 62 116 54 124 42Z", SKY, 3),
    KittenMood.TOSSED: pair(line("M47 64L67 74L47 83", 5)) + oval(80, 101, 9, 8, "#7a2444", 3),
    KittenMood.SMUG: pair(line("M47 77Q58 63 69 77", 5))
    + shape("M72 96Q80 112 88 96L80 93Z", PINK, 3)
    + _SMILE,
    KittenMood.DIZZY: pair(
        oval(58, 73, 13, 13.5, WHITE, 3)
        + line("M58 73a2.5 2.5 0 0 1 5 0a5 5 0 0 1-10 0a7.5 7.5 0 0 1 14-3", 2.5)
        + shape("M30 96C37 107 37 114 30 114C23 114 23 107 30 96Z", SKY, 3)
    )
    + line("M68 98q4-5 8 0t8 0t8 0", 3.5)
    + shape("M80 40C87 50 87 57 80 57C73 57 73 50 80 40Z", SKY, 3),
}


def _svg(*markup: str) -> str:
    style = 'stroke-linejoin="round" stroke-linecap="round"'
    return f'<svg viewBox="0 0 160 160"><g {style}>{"".join(markup)}</g></svg>'


@dataclass(frozen=True)
class KittenFigure:
    colour: Colour
    number: int

    @property
    def _shift(self) -> int:
        """Each colour pairs the parts differently, so that no two kittens are twins."""
        return list(Colour).index(self.colour)

    @property
    def extra(self) -> str:
        return EXTRAS[(self.number * 7 + 5 * self._shift) % len(EXTRAS)]

    def svg(self) -> str:
        number = self.number
        return _svg(
            TAILS[(number // 2 + self._shift) % len(TAILS)],
            shape(_TRUNK, FUR, 0),
            patch(
                "M50 102L44 116Q80 128 104 116Q114 134 104 149L116 146C124 134 122 116 108 100Z",
                DARK,
            ),
            line(_TRUNK, 5),
            pair(oval(52, 146, 13, 8, CREAM if number % 3 else PALE, 4.5)),
            EARS[(number + self._shift) % len(EARS)],
            _CHEEKS if number % 3 == 1 else "",
            patch(_HEAD, FUR),
            patch("M118 44C140 70 136 112 80 112C60 112 44 107 36 97C80 116 134 96 118 44Z", DARK),
            line("M42 52Q48 41 60 37", 5, PALE),
            MARKINGS[(number + 2 * self._shift) % len(MARKINGS)],
            line(_HEAD, 5),
            pair(oval(45, 90, 7, 4.5, BLUSH) + line("M34 88L16 85M35 94L19 99", 2.5)),
            HATS.get(self.extra, ""),
            oval(80, 131, 23, 22, CREAM, 4),
            '<g transform="translate(80 131) scale(1.1)">',
            shape(SHAPES[self.colour], FUR, 3),
            "</g>",
        )


@dataclass(frozen=True)
class KittenFace:
    mood: KittenMood
    disguise: str

    def svg(self) -> str:
        nose = shape("M75 85H85L80 91Z", PINK, 2.5)
        return _svg(_FACES[self.mood], DISGUISES.get(self.disguise, ""), nose)


@cache
def parts(colour: Colour, number: int, mood: KittenMood) -> tuple[KittenFigure, KittenFace]:
    body = KittenFigure(colour, number)
    return body, KittenFace(mood, body.extra if body.extra in DISGUISES else "")


def _draw_parts(canvas: Canvas, body: KittenFigure, face: KittenFace, width: float = WIDTH) -> None:
    drawn = max(width, WIDTH)
    canvas.sprite(body, (0, 0), drawn, tint=SEAT_COLOURS[body.colour], zoom=width / drawn)
    canvas.sprite(face, (0, 0), drawn, zoom=width / drawn)


def warm_kitten(canvas: Canvas, colour: Colour, number: int) -> None:
    """Its parts, from which any mood and size is quickly put together."""
    for mood in KittenMood:
        _draw_parts(canvas, *parts(colour, number, mood))


def draw_kitten(
    canvas: Canvas,
    colour: Colour,
    number: int,
    centre: Point,
    width: float = WIDTH,
    mood: KittenMood = KittenMood.CALM,
    *,
    angle: float = 0,
    squash: float = 0,
    zoom: float = 1,
) -> None:
    canvas.cached(
        _paint_kitten, colour, number, mood, width, at=centre, angle=angle, squash=squash, zoom=zoom
    )


def _paint_kitten(
    canvas: Canvas, colour: Colour, number: int, mood: KittenMood, width: float
) -> None:
    _draw_parts(canvas, *parts(colour, number, mood), width)
