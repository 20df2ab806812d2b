"""Text fitted to a box: wrapped, shrunk, narrowed, and only as a last resort cut."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, islice
from typing import Literal, NamedTuple

import pygame
from pygame import Surface

from game.core.names import characters, is_plain, shortened
from game.core.text import Words, translated
from game.stage.draw import fonts
from game.stage.draw.line_art import ems_wide, is_latin, render_line
from game.stage.draw.look import SMALL

Align = Literal["left", "centre", "right"]

LINE_HEIGHT = 1.08
_CAP_MIDDLE = 0.79
"""How far below the top of the main font's tall line box the middle of a word lies, in ems."""
_ROOM_FOR_ACCENTS, _ROOM_FOR_ANY_SCRIPT = 0.12, 0.4
_SLACK_PIXELS = 4
_MOST_LETTERS = 1500
"""More than any box can show."""
_NARROWEST, _NARROWED_WHEN_CUT = 0.7, 0.8
_STAND_INS = str.maketrans("\u202f\u2007\u2011", "\u00a0\u00a0-")
"""No-break spaces and the no-break hyphen that the main font lacks."""
_UNSPACED = "[\u0e00-\u0eff\u3000-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]"
"""It takes milliseconds to compile, so that waits for its first use."""
_NEVER_FIRST, _NEVER_LAST = "ぁぃぅぇぉっゃゅょァィゥェォッャュョะาฯ", "เแโใไ\u0e31"


class Fit(NamedTuple):
    lines: tuple[str, ...]
    size: int
    width: float
    cut: bool
    edition: int = 0
    """Of the fonts, for text that is not all Latin."""


def text_width(text: Words, size: int) -> float:
    """The logical width of one line."""
    return ems_wide(_printable(translated(text))) * size


def _printable(text: str) -> str:
    shown = shortened(text, _MOST_LETTERS) if len(text) > _MOST_LETTERS else text
    if shown.isprintable() and is_latin(shown):
        return shown
    shown = shown.translate(_STAND_INS)
    return "".join(c if c == "\n" or (is_plain(c) and c != "\ufffe") else " " for c in shown)


def fit(words: Words, width: float, height: float, size: int) -> Fit:
    return _fit(translated(words), width, height, size, fonts.finder.edition)


@lru_cache(maxsize=1024)
def _fit(text: str, width: float, height: float, size: int, edition: int) -> Fit:
    text = _printable(text)
    fitted = _squeeze(text, width, height, size)
    return fitted if all(map(is_latin, fitted.lines)) else fitted._replace(edition=edition)


def _squeeze(text: str, width: float, height: float, size: int) -> Fit:
    for trial in (*range(size, SMALL, -2), SMALL):
        lines = _wrap(text, width / trial)
        rows = max(1, int(height / (trial * LINE_HEIGHT)))
        widest = max(map(ems_wide, lines)) * trial
        if len(lines) <= rows and widest <= width + 0.5 and (trial <= height or trial == SMALL):
            return Fit(tuple(lines), trial, widest, cut=False)
    lines = _wrap(text, width / SMALL / _NARROWEST) if len(lines) > rows else lines
    if len(lines) <= rows and (widest := max(map(ems_wide, lines)) * SMALL) * _NARROWEST <= width:
        return Fit(tuple(lines), SMALL, min(width, widest), cut=False)
    ems = width / SMALL / _NARROWED_WHEN_CUT
    lines = _wrap(text, ems)
    pieces = list(islice((piece for line in lines for piece in _break(line, ems)), rows + 1))
    cut = len(pieces) > rows
    if cut:
        last = next(_break(_rejoined(pieces[rows - 1 :]), ems - ems_wide("…")))
        pieces[rows - 1 :] = [f"{last.rstrip()}…"]
    return Fit(tuple(pieces), SMALL, min(width, max(map(ems_wide, pieces)) * SMALL), cut)


def _rejoined(pieces: list[str]) -> str:
    last, beyond = pieces
    return last + " " * (not re.match(_UNSPACED, beyond)) + beyond


def _wrap(text: str, ems: float) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line, *words = _words(paragraph)
        for word in words:
            if ems_wide(line + word) > ems + 0.01:
                lines.append(line)
                line = word.removeprefix(" ")
            else:
                line += word
        lines.append(line)
    return lines


def _words(paragraph: str) -> list[str]:
    """The pieces between which a line may end, each with the space before it."""
    first, *others = paragraph.split(" ")
    words = [first, *(f" {word}" for word in others)]
    if is_latin(paragraph):
        return words
    pieces = []
    for word in words:
        pieces.append(last := "")
        for character in characters(word):
            if _may_part(last, character):
                pieces.append("")
            pieces[-1] += (last := character)
    return pieces


def _may_part(before: str, after: str) -> bool:
    """Chinese, Japanese and Thai have no spaces, but keep punctuation with its word."""
    if not before.strip() or not after.strip() or not re.search(_UNSPACED, before + after):
        return False
    opens = any(map(_NEVER_LAST.count, before)) or unicodedata.category(before[0]) in ("Ps", "Pi")
    closes = after[0] in _NEVER_FIRST or unicodedata.category(after[0]) in ("Pe", "Pf", "Po", "Lm")
    return not opens and not closes


def _break(line: str, ems: float) -> Iterator[str]:
    """Pieces that fit, for a word that is wider than its box."""
    while ems_wide(line) > ems + 0.02 and len(parts := characters(line)) > 1:
        lengths = list(accumulate(map(len, parts[:-1])))
        fitting = max(1, bisect_right(lengths, ems, key=lambda length: ems_wide(line[:length])))
        yield line[: lengths[fitting - 1]]
        line = line[lengths[fitting - 1] :]
    yield line


def _headroom(fitted: Fit, pixels: int) -> int:
    latin = all(map(is_latin, fitted.lines))
    return round(pixels * (_ROOM_FOR_ACCENTS if latin else _ROOM_FOR_ANY_SCRIPT))


def render_text(
    fitted: Fit, scale: float, colour: str, outline: str | None, align: Align
) -> Surface:
    """The lines as one surface, whose centre is the optical centre of the text."""
    pixels = max(1, round(fitted.size * scale))
    rim = max(1, round(pixels * (0.085 if fitted.size < 60 else 0.065))) if outline else 0
    pitch, margin = pixels * LINE_HEIGHT, 2 * rim + _headroom(fitted, pixels)
    faces = [render_line(line, pixels, colour) for line in fitted.lines]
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
            edge = render_line(line, pixels, outline, rim)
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
    margin = rim + _headroom(fitted, pixels)
    faces = [render_line(line, pixels, colour, rim) for line in fitted.lines]
    width = max(face.width for face in faces)
    block = Surface((width, round(pitch * len(faces)) + 2 * margin), pygame.SRCALPHA)
    for row, face in enumerate(faces):
        top = round(margin + pitch * (row + 0.5) - pixels * _CAP_MIDDLE) - rim
        block.blit(face, ((width - face.width) // 2, top))
    return block
