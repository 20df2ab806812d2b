"""The parts that tell one kitten from another, as SVG in a 160 by 160 box.

The magentas are the fur, its shade and its light. Nothing worn has a seat's colour.
"""

from game.core.setup import Colour
from game.stage.draw.look import CREAM, DARK_PLUM, GOLD, INK, PINK, PLUM, SAND, WHITE

FUR, DARK, PALE = "#ff00ff", "#aa00aa", "#ff88ff"
BLUSH = "#ffb3cb"
LILAC = "#c9a3ee"


def shape(outline: str, fill: str, stroke: float = 4.5) -> str:
    edge = f' stroke="{INK}" stroke-width="{stroke}"' if stroke else ""
    return f'<path d="{outline}" fill="{fill}"{edge}/>'


def patch(outline: str, fill: str) -> str:
    return shape(outline, fill, 0)


def line(course: str, width: float = 4, colour: str = INK) -> str:
    return f'<path d="{course}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def oval(x: float, y: float, across: float, down: float, fill: str, stroke: float = 0) -> str:
    start, span = f"M{x - across} {y}", 2 * across
    arc = f"a{across} {down} 0 1 0"
    return shape(f"{start}{arc} {span} 0{arc} {-span} 0Z", fill, stroke)


def mirrored(markup: str) -> str:
    return f'<g transform="translate(160 0) scale(-1 1)">{markup}</g>'


def pair(markup: str) -> str:
    return markup + mirrored(markup)


def _tail(course: str, width: float) -> str:
    return line(course, width + 10) + line(course, width, FUR)


SHAPES = {
    Colour.RED: "M0 13C-9 6-14 1-14-5C-14-14-3-15 0-7C3-15 14-14 14-5C14 1 9 6 0 13Z",
    Colour.BLUE: "M0-15L13 0L0 15L-13 0Z",
    Colour.YELLOW: "M0-14L14 10H-14Z",
    Colour.GREEN: "M-5 14L-2 4A7 7 0 1 1-5-5A7 7 0 1 1 5-5A7 7 0 1 1 2 4L5 14Z",
}

_POINTED = shape("M32 58C26 40 26 22 32 10C48 12 62 22 70 34Z", FUR, 5) + patch(
    "M38 44C35 36 35 28 37 20C45 23 52 28 56 33Z", BLUSH
)
_ROUND = oval(42, 34, 19, 19, FUR, 5) + oval(42, 34, 10, 10, BLUSH)
_FOLDED = shape("M62 32C48 16 24 18 12 46C22 54 36 54 46 50Z", DARK, 5)
_TUFTED = (
    line("M26 14L21 4M28 13L30 4")
    + shape("M32 62C22 46 20 28 26 12C46 14 62 22 70 34Z", DARK, 5)
    + patch("M36 46C31 38 30 30 32 22C42 24 50 28 55 33Z", CREAM)
)
_WIDE = shape("M32 70C16 58 8 42 8 26C28 22 48 26 62 34Z", FUR, 5) + patch(
    "M32 56C24 50 19 42 18 34C28 33 38 34 46 38Z", BLUSH
)
EARS = (pair(_POINTED), pair(_ROUND), pair(_TUFTED), _POINTED + mirrored(_FOLDED), pair(_WIDE))

TAILS = (
    _tail("M112 138C140 140 148 120 142 102", 10),
    _tail("M112 140C146 144 152 116 138 114", 8),
    oval(126, 134, 14, 14, PALE, 5),
    mirrored(_tail("M112 138C134 138 142 126 142 112", 16) + oval(142, 111, 8, 8, CREAM)),
)

_MUZZLE = oval(80, 93, 21, 14, CREAM)
MARKINGS = (
    _MUZZLE
    + line("M80 32V50M66 34L68 47M94 34L92 47", 6, DARK)
    + pair(line("M31 68H40M32 80H41", 5, DARK)),
    patch("M80 42C74 70 62 84 42 100C60 115 100 115 118 100C98 84 86 70 80 42Z", CREAM),
    patch("M28 74C28 42 50 28 80 28C82 62 76 92 31 88Z", DARK) + _MUZZLE,
    oval(80, 82, 38, 26, PALE) + _MUZZLE,
    _MUZZLE
    + oval(52, 47, 8, 6, DARK)
    + oval(74, 39, 6, 5, DARK)
    + oval(100, 45, 10, 7, DARK)
    + oval(121, 62, 5, 7, DARK)
    + oval(38, 64, 4, 5, DARK),
    patch("M132 74C132 42 110 28 80 28C76 62 84 92 129 88Z", CREAM) + oval(80, 93, 21, 14, PALE),
    patch(
        "M29 64C50 50 70 56 80 64C90 56 110 50 131 64L130 84C110 92 92 88 80 80C68 88 50 92 30 84Z",
        DARK,
    )
    + _MUZZLE,
    pair(oval(58, 52, 8, 5, CREAM))
    + patch("M30 86C50 80 66 90 80 82C94 90 110 80 130 86C118 120 42 120 30 86Z", CREAM),
)

_PETALS = ((0, -12), (12, -4), (7, 10), (-7, 10), (-12, -4))
HATS = {
    "bow": shape("M106 32L84 14Q76 30 84 46ZM106 32L130 18Q136 34 126 50Z", PINK)
    + oval(106, 32, 7, 7, BLUSH, 4),
    "party": shape("M62 36L82 7L100 36Q80 44 62 36Z", LILAC)
    + line("M73 24L92 29", 4, CREAM)
    + oval(82, 8, 5, 5, PINK, 3.5),
    "chef": shape("M60 40V28C42 24 50 4 66 10C72 0 90 0 95 10C112 4 118 24 100 28V40Z", WHITE)
    + line("M61 31H99", 3),
    "crown": shape("M58 38L54 10L69 22L80 5L91 22L106 10L102 38Q80 44 58 38Z", CREAM)
    + oval(80, 30, 5, 5, PINK, 3),
    "flower": "".join(oval(48 + x, 34 + y, 9, 9, WHITE, 3.5) for x, y in _PETALS)
    + oval(48, 34, 7, 7, GOLD, 3.5),
    "beanie": oval(80, 11, 8, 8, CREAM, 4)
    + shape("M46 44C48 8 112 8 114 44Z", PINK)
    + shape("M42 40Q80 28 118 40V52Q80 40 42 52Z", CREAM),
    "top hat": shape("M62 34L59 5H101L98 34Z", DARK_PLUM)
    + line("M65 27H95", 6, PINK)
    + shape("M48 34H112Q114 42 106 42H54Q46 42 48 34Z", DARK_PLUM),
    "headphones": line("M28 66C26 10 134 10 132 66", 13)
    + line("M28 66C26 10 134 10 132 66", 5, CREAM)
    + pair(oval(26, 74, 11, 18, LILAC, 4.5)),
    "bandana": shape("M128 52L150 42L146 60L152 74Z", PLUM)
    + shape("M30 58C36 18 124 18 130 58Q80 42 30 58Z", PLUM)
    + oval(60, 41, 4, 4, CREAM)
    + oval(80, 36, 4, 4, CREAM)
    + oval(100, 41, 4, 4, CREAM),
    "horn": shape("M69 40L80 4L91 40Q80 46 69 40Z", CREAM)
    + line("M73 31L87 26M77 20L84 17", 3, PINK),
    "sailor": shape("M62 24C62 4 98 4 98 24Z", WHITE)
    + shape("M48 20Q80 28 112 20L104 42Q80 48 56 42Z", WHITE)
    + line("M58 34Q80 40 102 34", 4, PLUM),
    "sun hat": oval(80, 38, 48, 10, SAND, 4.5)
    + shape("M58 37C56 6 104 6 102 37Q80 44 58 37Z", SAND)
    + line("M62 32Q80 38 98 32", 6, PINK),
}

DISGUISES = {
    "spectacles": pair(
        oval(58, 73, 18, 18, "none", 8) + line("M40 73a18 18 0 1 0 36 0a18 18 0 1 0-36 0", 3, CREAM)
    ),
    "shades": shape("M42 36H118L114 52Q98 60 85 50L80 44L75 50Q62 60 46 52Z", DARK_PLUM)
    + line("M54 48L60 42M94 48L100 42", 3, WHITE),
    "patch": line("M52 35L130 86", 4)
    + oval(102, 73, 16, 16, DARK_PLUM, 4)
    + line("M93 70q2-6 8-7", 3, PLUM),
    "moustache": pair(shape("M80 89C68 82 62 96 46 86C48 104 72 106 80 94Z", DARK_PLUM, 3)),
}
"""Worn over the face."""

EXTRAS = (*HATS, *DISGUISES)
