"""Text fitted to a box: wrapped, shrunk, narrowed, and only as a last resort cut."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Literal, NamedTuple

import pygame
from pygame import Font, Surface

from game.core.names import is_plain
from game.core.text import Words, translated
from game.paths import ASSETS
from game.stage.draw.look import SMALL

Align = Literal["left", "centre", "right"]

LINE_HEIGHT = 1.08
_FILE = ASSETS / "fonts" / "Baloo2-ExtraBold.ttf"
_OPEN_FONTS = 8
_MEASURING_SIZE = 100
_CAP_MIDDLE = 0.79
"""How far below the top of this font's tall line box the middle of a word lies, in ems."""
_ROOM_FOR_ACCENTS = 0.12
_SLACK_PIXELS = 4
_MOST_LETTERS = 1500
"""More than any box can show."""
_NARROWEST, _NARROWED_WHEN_CUT = 0.7, 0.8


class Fit(NamedTuple):
    lines: tuple[str, ...]
    size: int
    width: float
    cut: bool


_fonts: dict[tuple[int, int], Font] = {}


def _font(pixels: int, outline: int = 0) -> Font:
    """An open font takes 0.4 MB and opening one 3 ms, so the stalest of a few is resized."""
    font = _fonts.pop((pixels, outline), None)
    if font is None:
        font = _fonts.pop(next(iter(_fonts))) if len(_fonts) == _OPEN_FONTS else Font(_FILE)
        font.point_size, font.outline = pixels, outline
    _fonts[pixels, outline] = font
    return font


def forget_fonts() -> None:
    """Fonts die with pygame.quit(), and using a dead one crashes."""
    _fonts.clear()


@lru_cache(maxsize=4096)
def _ems(text: str) -> float:
    return _font(_MEASURING_SIZE).size(text)[0] / _MEASURING_SIZE


def text_width(text: Words, size: int) -> float:
    """The logical width of one line."""
    return _ems(_printable(translated(text))) * size


def _printable(text: str) -> str:
    shown = text[:_MOST_LETTERS]
    if shown.isprintable():
        return shown
    return "".join(c if c == "\n" or (is_plain(c) and c != "\ufffe") else " " for c in shown)


def _line(font: Font, line: str, colour: str) -> Surface:
    """SDL refuses to draw a line with no width, such as a joiner or an accent alone."""
    return font.render(line if font.size(line)[0] else " ", True, colour)


def fit(words: Words, width: float, height: float, size: int) -> Fit:
    return _fit(translated(words), width, height, size)


@lru_cache(maxsize=1024)
def _fit(text: str, width: float, height: float, size: int) -> Fit:
    text = _printable(text)
    for trial in (*range(size, SMALL, -2), SMALL):
        lines = _wrap(text, width / trial)
        rows = max(1, int(height / (trial * LINE_HEIGHT)))
        widest = max(map(_ems, lines)) * trial
        if len(lines) <= rows and widest <= width + 0.5 and (trial <= height or trial == SMALL):
            return Fit(tuple(lines), trial, widest, cut=False)
    lines = _wrap(text, width / SMALL / _NARROWEST) if len(lines) > rows else lines
    if len(lines) <= rows and (widest := max(map(_ems, lines)) * SMALL) * _NARROWEST <= width:
        return Fit(tuple(lines), SMALL, min(width, widest), cut=False)
    ems = width / SMALL / _NARROWED_WHEN_CUT
    lines = _wrap(text, ems)
    pieces = list(islice((piece for line in lines for piece in _break(line, ems)), rows + 1))
    cut = len(pieces) > rows
    if cut:
        last = next(_break(" ".join(pieces[rows - 1 :]), ems - _ems("…")))
        pieces[rows - 1 :] = [f"{last.rstrip()}…"]
    return Fit(tuple(pieces), SMALL, min(width, max(map(_ems, pieces)) * SMALL), cut)


def _wrap(text: str, ems: float) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line, *words = paragraph.split(" ")
        for word in words:
            if _ems(f"{line} {word}") > ems + 0.01:
                lines.append(line)
                line = word
            else:
                line = f"{line} {word}"
        lines.append(line)
    return lines


def _break(line: str, ems: float) -> Iterator[str]:
    """Pieces that fit, for a word that is wider than its box."""
    while _ems(line) > ems + 0.02 and len(line) > 1:
        lengths = range(1, len(line))
        fitting = max(1, bisect_right(lengths, ems, key=lambda length: _ems(line[:length])))
        yield line[:fitting]
        line = line[fitting:]
    yield line


def render_text(
    fitted: Fit, scale: float, colour: str, outline: str | None, align: Align
) -> Surface:
    """The lines as one surface, whose centre is the optical centre of the text."""
    pixels = max(1, round(fitted.size * scale))
    rim = max(1, round(pixels * (0.085 if fitted.size < 60 else 0.065))) if outline else 0
    pitch, margin = pixels * LINE_HEIGHT, 2 * rim + round(pixels * _ROOM_FOR_ACCENTS)
    faces = [_line(_font(pixels), line, colour) for line in fitted.lines]
    measured = round(fitted.width * scale)
    width = max(measured, *(face.width for face in faces))
    block = Surface((width + 2 * rim, round(pitch * len(faces)) + 2 * margin), pygame.SRCALPHA)
    places = [
        (
            {"left": 0, "centre": (width - face.width) // 2, "right": width - face.width}[align],
            round(margin + pitch * (row + 0.5) - pixels * _CAP_MIDDLE),
        )
        for row, face in enumerate(faces)
    ]
    if outline:
        for line, (x, y) in zip(fitted.lines, places, strict=True):
            edge = _line(_font(pixels, rim), line, outline)
            block.blit(edge, (x, y - rim))
            block.blit(edge, (x, y - rim // 3))
    block.blits([(face, (x + rim, y)) for face, (x, y) in zip(faces, places, strict=True)])
    if width > measured + _SLACK_PIXELS:  # Narrowed, or widened by rounding to whole pixels.
        return pygame.transform.smoothscale(block, (measured + 2 * rim or 1, block.height))
    return block


def render_shape(fitted: Fit, scale: float, colour: str, swell: float) -> Surface:
    """The lines in one colour, `swell` ems fatter all round, and centred as by `render_text`."""
    pixels = max(1, round(fitted.size * scale))
    rim, pitch = round(pixels * swell), pixels * LINE_HEIGHT
    margin = rim + round(pixels * _ROOM_FOR_ACCENTS)
    faces = [_line(_font(pixels, rim), line, colour) for line in fitted.lines]
    width = max(face.width for face in faces)
    block = Surface((width, round(pitch * len(faces)) + 2 * margin), pygame.SRCALPHA)
    for row, face in enumerate(faces):
        top = round(margin + pitch * (row + 0.5) - pixels * _CAP_MIDDLE) - rim
        block.blit(face, ((width - face.width) // 2, top))
    return block
