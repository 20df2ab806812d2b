"""A line of text as runs of one font, script and direction, in order from left to right.

SDL shapes a run, but leaves the rest to us. The order is Unicode's bidirectional algorithm,
less its control characters, which no name may hold.
"""

import unicodedata
from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from game.core.names import characters
from game.stage.draw.fonts import Face

_SCRIPTS = {
    "ARABIC": "Arab", "BENGALI": "Beng", "CYRILLIC": "Cyrl", "DEVANAGARI": "Deva", "GREEK": "Grek",
    "GUJARATI": "Gujr", "GURMUKHI": "Guru", "HANGUL": "Hang", "HEBREW": "Hebr", "KANNADA": "Knda",
    "KHMER": "Khmr", "LAO": "Laoo", "MALAYALAM": "Mlym", "MYANMAR": "Mymr", "SINHALA": "Sinh",
    "TAMIL": "Taml", "TELUGU": "Telu", "THAI": "Thai",
}  # fmt: skip
_LETTER, _RIGHT_TO_LEFT, _NUMBER, _NEUTRAL = "LRN."
_KINDS = {"L": _LETTER, "R": _RIGHT_TO_LEFT, "AL": _RIGHT_TO_LEFT, "EN": _NUMBER, "AN": _NUMBER}


class Run(NamedTuple):
    text: str
    face: Face
    script: str
    """Its ISO 15924 code, or "" for one that needs no shaping of its own."""
    right_to_left: bool


def runs(line: str, face_of: Callable[[str], Face]) -> list[Run]:
    parts = characters(line)
    levels = _levels(parts)
    styles = [
        (level, face_of(part), _script(part)) for part, level in zip(parts, levels, strict=True)
    ]
    found = [
        (level, Run("".join(part for _, part in group), face, script, level == 1))
        for (level, face, script), group in groupby(zip(styles, parts, strict=True), lambda x: x[0])
    ]
    for lowest in (2, 1):
        ordered = []
        for turned, stretch in groupby(found, lambda pair: pair[0] >= lowest):  # noqa: B023
            ordered += list(stretch)[:: -1 if turned else 1]
        found = ordered
    return [run for _, run in found]


def reads_right_to_left(line: str) -> bool:
    kinds = _kinds(characters(line))
    return _RIGHT_TO_LEFT in kinds and _LETTER not in kinds


def _script(character: str) -> str:
    return _SCRIPTS.get(unicodedata.name(character[0], "").partition(" ")[0], "")


def _levels(parts: list[str]) -> list[int]:
    """0 reads left to right, 1 right to left, and 2 is a number inside the latter.

    The game's languages read left to right, so a line does unless all its letters do not.
    """
    kinds = _kinds(parts)
    if _RIGHT_TO_LEFT not in kinds:
        return [0] * len(parts)
    edge = _LETTER if _LETTER in kinds else _RIGHT_TO_LEFT
    latest, sides = edge, []
    for kind in kinds:
        latest = kind if kind in (_LETTER, _RIGHT_TO_LEFT) else latest
        sides.append(kind if kind == _NEUTRAL else latest)
    _pair_brackets(parts, sides)
    levels: list[int] = []
    for side, group in groupby(sides):
        start = len(levels)
        stop = start + len(list(group))
        around = sides[start - 1] if start else edge, sides[stop] if stop < len(sides) else edge
        turned = side == _RIGHT_TO_LEFT or (side == _NEUTRAL and _LETTER not in around)
        levels += [(2 if kind == _NUMBER else 1) * turned for kind in kinds[start:stop]]
    return levels


def _kinds(parts: list[str]) -> list[str]:
    """A number takes in its separators and signs, as in 1.5 and 20%."""
    classes = [unicodedata.bidirectional(part[0]) for part in parts]
    kinds = [_KINDS.get(each, _NEUTRAL) for each in classes]
    padded = [_NEUTRAL, *kinds, _NEUTRAL]
    for at, each in enumerate(classes):
        numbers = (padded[at], padded[at + 2]).count(_NUMBER)
        if (each in ("CS", "ES") and numbers == 2) or (each == "ET" and numbers):
            kinds[at] = _NUMBER
    return kinds


def _pair_brackets(parts: list[str], sides: list[str]) -> None:
    """Brackets that follow right-to-left letters, and hold only such, go with them."""
    opened: list[int] = []
    for at, part in enumerate(parts):
        category = unicodedata.category(part[0])
        if category == "Ps":
            opened.append(at)
        elif category == "Pe" and opened:
            start = opened.pop()
            before = next((side for side in reversed(sides[:start]) if side != _NEUTRAL), _LETTER)
            inside = sides[start:at]
            if before == _RIGHT_TO_LEFT and before in inside and _LETTER not in inside:
                sides[start] = sides[at] = _RIGHT_TO_LEFT
