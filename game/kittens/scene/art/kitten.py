"""A kitten's picture: a body of its own, under a face that all kittens in that mood share."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import cycle

from pygame import FRect

from game.core.setup import Colour
from game.kittens.rules.cards import KITTENS_A_COLOUR, Kitten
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
    mirrored,
    oval,
    pair,
    patch,
    shape,
)
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import CREAM, INK, PINK, SEAT_COLOURS, SKY, WHITE, Point
from game.stage.draw.pictures import Drawing

WIDTH = 160
"""The side of the square that a kitten is designed in, and its usual width."""
LARGEST = 191
"""Kittens are rasterised at this width alone, and smaller ones are scaled from it."""
FURS = SEAT_COLOURS | {Colour.RED: "#e2353b", Colour.GREEN: "#7fe8b0"}
"""A deep red and a pale mint, which differ in lightness for eyes that confuse the two hues."""
_TOKEN_FILLS = FURS | {Colour.RED: "#c4182c", Colour.GREEN: "#bfffdc"}
_TOKEN_WIDTH, _TOKEN_SHARE = 60, 2 / 3

_HEAD = "M28 74C28 42 50 28 80 28C110 28 132 42 132 74C132 100 110 112 80 112C50 112 28 100 28 74Z"
_CHEEKS = pair(shape("M32 64L17 76L26 81L18 92L42 100Z", FUR, 5))
_TRUNK = "M52 100C38 116 36 134 44 146Q80 156 116 146C124 134 122 116 108 100Z"
_FEET = pair(oval(52, 146, 13, 8, CREAM, 4.5))


class KittenMood(StrEnum):
    CALM = "calm"
    BLINK = "blink"
    WORRIED = "worried"
    SMUG = "smug"
    DIZZY = "dizzy"
    TOSSED = "tossed"
    FLAILING = "flailing"
    """The other half of TOSSED's wriggle."""
    AGAINST_GLASS = "against-glass"
    HIDING = "hiding"
    CHEERING = "cheering"
    WAVING = "waving"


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


_FACES |= {
    KittenMood.FLAILING: pair(oval(58, 72, 14, 15.5, WHITE, 3) + oval(59, 70, 4.5, 5, INK))
    + oval(80, 102, 12, 10, "#7a2444", 3)
    + oval(80, 107, 7, 4, PINK),
    KittenMood.AGAINST_GLASS: pair(
        oval(57, 70, 16, 17, WHITE, 3)
        + oval(59, 71, 4.5, 5, INK)
        + line("M42 50Q56 50 68 42")
        + oval(44, 96, 17, 10, BLUSH, 3)
    )
    + shape("M64 106C62 90 98 90 96 106Q80 101 64 106Z", "#7a2444", 3),
    KittenMood.HIDING: pair(line("M47 65L68 75L47 83", 5.5) + line("M48 55Q60 55 69 47"))
    + line("M66 102q3.5-5 7 0t7 0t7 0t7 0", 3.5)
    + shape("M128 34C136 46 137 54 128 55C119 54 120 46 128 34Z", SKY, 3),
    KittenMood.CHEERING: pair(line("M47 77Q58 61 69 77", 5))
    + shape("M66 93Q80 96 94 93C94 116 66 116 66 93Z", "#7a2444", 3)
    + oval(80, 105, 7, 4, PINK),
    KittenMood.WAVING: _FACES[KittenMood.CALM],
}


def _limb(x: float, y: float, bend: str, paw: Point, size: float = 12) -> str:
    course = f"M{x} {y}Q{bend} {paw[0]} {paw[1]}"
    return line(course, 24) + line(course, 15, FUR) + oval(*paw, size, size, CREAM, 4.5)


def _padded(x: float, y: float, bend: str, paw: Point, size: float = 13) -> str:
    """With the underside of its paw towards us."""
    toes = ((-0.48, -0.28), (0, -0.55), (0.48, -0.28))
    pads = (oval(paw[0] + a * size, paw[1] + b * size, size / 5.5, size / 5, PINK) for a, b in toes)
    heel = oval(paw[0], paw[1] + size / 4, size * 0.42, size / 3, PINK)
    return _limb(x, y, bend, paw, size) + heel + "".join(pads)


_ARM_UP, _ARM_OUT = _padded(48, 116, "12 108", (2, 70)), _padded(48, 118, "20 130", (-6, 112))
_KICK, _DANGLE = _padded(54, 142, "34 156", (16, 152)), _limb(58, 144, "58 160", (50, 172))
_LIMBS = {
    KittenMood.CALM: _FEET,
    KittenMood.TOSSED: _ARM_UP + _DANGLE + mirrored(_ARM_OUT + _KICK),
    KittenMood.FLAILING: _ARM_OUT + _KICK + mirrored(_ARM_UP + _DANGLE),
    KittenMood.AGAINST_GLASS: pair(
        _padded(56, 144, "46 148", (36, 146), 15) + _padded(48, 120, "20 118", (14, 84), 20)
    ),
    KittenMood.HIDING: _FEET
    + pair(_limb(48, 120, "4 100", (27, 50), 14) + line("M27 40l5 6M34 45l4 5", 3)),
    KittenMood.CHEERING: _FEET + pair(_padded(48, 116, "10 104", (4, 58))),
    KittenMood.WAVING: _FEET + _ARM_UP,
}
"""In the other moods a kitten sits as it does when calm."""


_FEET_ONLY, _ALL_LIMBS = FRect(32, 132, 96, 28), FRect(-24, 52, 208, 136)
_REACH = {
    KittenMood.CALM: _FEET_ONLY,
    KittenMood.HIDING: FRect(2, 30, 156, 130),
    KittenMood.AGAINST_GLASS: FRect(-10, 60, 180, 106),
    KittenMood.CHEERING: FRect(-14, 40, 188, 120),
    KittenMood.WAVING: FRect(-16, 52, 144, 108),
}


@dataclass(frozen=True)
class KittenLimbs:
    mood: KittenMood

    @property
    def reach(self) -> FRect:
        return _REACH.get(self.mood, _ALL_LIMBS)

    def svg(self) -> str:
        x, y, width, height = self.reach
        style = f'stroke-linejoin="round" stroke-linecap="round" transform="translate({-x} {-y})"'
        return f'<svg viewBox="0 0 {width} {height}"><g {style}>{_LIMBS[self.mood]}</g></svg>'


@dataclass(frozen=True)
class _Disguise:
    name: str

    def svg(self) -> str:
        return _svg(DISGUISES[self.name])


@dataclass(frozen=True)
class _Token:
    """Its owner's shape. Red's is dark and green's nearly white, for eyes that confuse hues."""

    colour: Colour

    def svg(self) -> str:
        fill = _TOKEN_FILLS[self.colour]
        mark = shape(SHAPES[self.colour], fill, 2.5)
        return _svg(f'<g transform="translate(80 80) scale(4.6)">{mark}</g>')


def _svg(*markup: str) -> str:
    style = 'stroke-linejoin="round" stroke-linecap="round"'
    return f'<svg viewBox="0 0 160 160"><g {style}>{"".join(markup)}</g></svg>'


@dataclass(frozen=True)
class KittenFigure:
    colour: Colour
    number: int
    sitting: bool = True
    """Without, it has no feet of its own, and takes them from its `KittenLimbs`."""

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
            _FEET if self.sitting else "",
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
            shape(SHAPES[self.colour], SEAT_COLOURS[self.colour], 3),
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


@dataclass(frozen=True)
class _Hat:
    name: str

    def svg(self) -> str:
        return _svg(HATS[self.name]).replace("0 0 160 160", "0 0 160 96")


def hats_of(kittens: Iterable[Kitten]) -> list[Drawing]:
    extras = (KittenFigure(kitten.colour, kitten.number).extra for kitten in kittens)
    return [_Hat(extra) for extra in extras if extra in HATS]


def warm_kittens(canvas: Canvas, colour: Colour, widths: tuple[int, ...]) -> None:
    """Their parts, from which any mood is quickly put together, most of all at these widths."""
    for number in range(KITTENS_A_COLOUR):
        canvas.sprite(
            KittenFigure(colour, number, sitting=False), (0, 0), LARGEST, tint=FURS[colour]
        )
    canvas.sprite(_Token(colour), (0, 0), _TOKEN_WIDTH)
    canvas.later(_scale_parts, colour, widths)


def _scale_parts(canvas: Canvas, colour: Colour, widths: tuple[int, ...]) -> Iterator[None]:
    # One picture a step. A face, its limbs and their scaling at once would make a slow frame.
    for mood in KittenMood:
        canvas.sprite(KittenFace(mood, ""), (0, 0), LARGEST)
        yield
        _paint_limbs(canvas, colour, mood, LARGEST)
        yield
    for width in widths:
        for number, mood in zip(range(KITTENS_A_COLOUR), cycle(KittenMood)):
            _paint_kitten(canvas, colour, number, mood, width)
            yield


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
    token: bool = False,
) -> None:
    """With `token` it holds its owner's shape, for a crowd in which bibs are too small to read."""
    canvas.cached(
        _paint_kitten, colour, number, mood, width, token,
        at=centre, angle=angle, squash=squash, zoom=zoom,
    )  # fmt: skip


def _paint_limbs(canvas: Canvas, colour: Colour, mood: KittenMood, width: float) -> None:
    limbs = KittenLimbs(mood if mood in _LIMBS else KittenMood.CALM)
    x, y = ((place / WIDTH - 0.5) * width for place in limbs.reach.center)
    largest = limbs.reach.w * LARGEST / WIDTH
    canvas.sprite(limbs, (x, y), largest, tint=FURS[colour], zoom=width / LARGEST)


def _paint_kitten(
    canvas: Canvas, colour: Colour, number: int, mood: KittenMood, width: float, token: bool = False
) -> None:
    figure, fur, zoom = KittenFigure(colour, number, sitting=False), FURS[colour], width / LARGEST
    canvas.sprite(figure, (0, 0), LARGEST, tint=fur, zoom=zoom)
    canvas.sprite(KittenFace(mood, ""), (0, 0), LARGEST, zoom=zoom)
    if figure.extra in DISGUISES:
        canvas.sprite(_Disguise(figure.extra), (0, 0), LARGEST, zoom=zoom)
    _paint_limbs(canvas, colour, mood, width)
    if token:
        zoom = width * _TOKEN_SHARE / _TOKEN_WIDTH
        canvas.sprite(_Token(colour), (0, 0.24 * width), _TOKEN_WIDTH, zoom=zoom)
