"""One line of text in any scripts: how wide it is, and its picture."""

import math
import re
from collections.abc import Hashable
from contextlib import suppress
from functools import lru_cache

import pygame
from pygame import Font, Surface

from game.core.names import characters
from game.stage.draw import fonts
from game.stage.draw.font_files import FontFile
from game.stage.draw.fonts import NoFont
from game.stage.draw.runs import Run, runs

EMOJI_ALONE = ""
"""In place of a colour, it leaves out all that has no colours of its own."""
_OPEN_FONTS = 5
_MEASURING_SIZE = 100
_UNUSUAL = re.compile("[^ -\u017e\u2013\u2014\u2018-\u201a\u201c-\u201e\u2022\u2026\u20ac]")
"""The main font is known to have the rest, so its file need not be asked."""
_SYSTEM_SIZE = 0.86
"""Other fonts' letters are larger than the main font's, size for size."""
_SIZES = {fonts.MAIN: 1.0, fonts.ARABIC: 1.0, fonts.CYRILLIC_AND_GREEK: 0.9}
_EMOJI_PIXELS = 128
"""A colour font may have only one size, so its pictures are scaled."""
_EMOJI_EMS, _EMOJI_DROP = 0.92, 0.16
_BOX_EMS = 0.7
_RIM_STEPS = 16

_main_fonts: dict[tuple[int, int], Font] = {}
_other_fonts: dict[Hashable, Font] = {}


def is_latin(line: str) -> bool:
    """Whether the main font can draw it all as it stands, which is far quicker."""
    return line.isascii() or all(map(_is_latin_letter, _UNUSUAL.findall(line)))


@lru_cache(maxsize=1024)
def _is_latin_letter(letter: str) -> bool:
    other_script = "\u0370" <= letter < "\u1e00" or letter > "\u2fff"
    return not other_script and fonts.bundled()[0].has(letter)


def forget_fonts() -> None:
    """Fonts die with pygame.quit(), and using a dead one crashes."""
    _main_fonts.clear()
    _other_fonts.clear()


def _main_font(pixels: int, outline: int = 0) -> Font:
    """An open font takes 0.4 MB and opening one 3 ms, so the stalest of a few is resized."""
    font = _main_fonts.pop((pixels, outline), None)
    if font is None:
        full = len(_main_fonts) == _OPEN_FONTS
        font = _main_fonts.pop(next(iter(_main_fonts))) if full else Font(fonts.MAIN)
        font.point_size, font.outline = pixels, outline
    _main_fonts[pixels, outline] = font
    return font


def _open(file: FontFile) -> Font:
    """For a damaged file pygame raises nothing, and gives a font that crashes when it is used."""
    pygame.set_error("")
    font = Font(file.path, _EMOJI_PIXELS)
    if failure := pygame.get_error():
        raise pygame.error(failure)
    return font


def _shaper(run: Run, file: FontFile) -> Font:
    key = file, run.script, run.right_to_left
    if (font := _other_fonts.pop(key, None)) is None:
        font = _open(file)
        font.set_script(run.script or "Zyyy")
        font.set_direction(pygame.DIRECTION_RTL if run.right_to_left else pygame.DIRECTION_LTR)
        if len(_other_fonts) == _OPEN_FONTS:
            del _other_fonts[next(iter(_other_fonts))]
    _other_fonts[key] = font
    return font


def _run_font(run: Run, file: FontFile, pixels: int, outline: int = 0) -> Font:
    if file.path == fonts.MAIN and not run.script and not run.right_to_left:
        return _main_font(pixels, outline)
    font = _shaper(run, file)
    if not file.in_colour:
        font.point_size = max(1, round(pixels * _SIZES.get(file.path, _SYSTEM_SIZE)))
        font.outline = outline
    return font


def ems_wide(line: str) -> float:
    return _ems(line, fonts.finder.edition)


@lru_cache(maxsize=4096)
def _ems(line: str, edition: int) -> float:
    if is_latin(line):
        return _main_font(_MEASURING_SIZE).size(line)[0] / _MEASURING_SIZE
    return sum(_width(run, _MEASURING_SIZE) for run in _runs(line)) / _MEASURING_SIZE


def _runs(line: str) -> list[Run]:
    return [
        run if _works(run) else run._replace(face=NoFont.SEEKING)
        for run in runs(line, fonts.finder.face)
    ]


def _works(run: Run) -> bool:
    """The system's files may be damaged, gone, or of a kind that SDL cannot draw."""
    if isinstance(run.face, FontFile) and run.face not in fonts.bundled():
        with suppress(OSError, pygame.error):
            _shaper(run, run.face)
            if _draws(run._replace(text=characters(run.text)[0]), run.face):
                return True
        fonts.finder.reject(run.face)
        return False
    return True


@lru_cache(maxsize=1024)
def _draws(run: Run, file: FontFile) -> bool:
    picture = _run_font(run, file, _MEASURING_SIZE).render(f"{run.text} ", True, "white")
    return bool(picture.get_bounding_rect()) or not file.in_colour


def _width(run: Run, pixels: int) -> int:
    if isinstance(run.face, NoFont):
        return round(pixels * _BOX_EMS) * len(characters(run.text))
    font = _run_font(run, run.face, pixels)
    width = font.size(run.text)[0]
    return round(width * pixels * _EMOJI_EMS / font.get_height()) if run.face.in_colour else width


def _render(font: Font, text: str, colour: str) -> Surface:
    """SDL refuses to draw a line with no width, such as a joiner or an accent alone."""
    return font.render(text if font.size(text)[0] else " ", True, colour)


def render_line(line: str, pixels: int, colour: str, rim: int = 0) -> Surface:
    """In the main font's line box. With a `rim` it is a silhouette, that much fatter all round."""
    if is_latin(line) and colour != EMOJI_ALONE:
        return _render(_main_font(pixels, rim), line, colour)
    baseline, height = _main_font(pixels).get_ascent(), _main_font(pixels).get_height()
    x, pieces = 0, []
    for run in _runs(line):
        emoji = isinstance(run.face, FontFile) and run.face.in_colour
        shows = emoji if colour == EMOJI_ALONE else run.face is not NoFont.SEEKING
        if (width := _width(run, pixels)) and shows:
            picture, ascent = _render_run(run, width, pixels, colour, rim)
            pieces.append((picture, (x, baseline - ascent)))
        x += width
    whole = Surface((max(1, x) + 2 * rim, height + 2 * rim), pygame.SRCALPHA)
    whole.blits(pieces)
    return whole


def _render_run(run: Run, width: int, pixels: int, colour: str, rim: int) -> tuple[Surface, int]:
    """Its picture, and how far that reaches above the baseline without its rim."""
    if isinstance(run.face, NoFont):
        picture = _boxes(len(characters(run.text)), pixels, colour)
        return _fattened(picture, colour, rim), picture.height
    font = _run_font(run, run.face, pixels)
    if run.face.in_colour:
        size = width, max(1, round(pixels * _EMOJI_EMS))
        picture = pygame.transform.smoothscale(_render(font, run.text, "white"), size)
        return _fattened(picture, colour, rim), picture.height - round(pixels * _EMOJI_DROP)
    ascent = font.get_ascent()
    return _render(_run_font(run, run.face, pixels, rim), run.text, colour), ascent


def _boxes(count: int, pixels: int, colour: str) -> Surface:
    """What stands for letters that no font has."""
    pitch, stroke = round(pixels * _BOX_EMS), max(1, round(pixels * 0.09))
    picture = Surface((pitch * count, max(1, round(pixels * 0.64))), pygame.SRCALPHA)
    for left in range(0, picture.width, pitch):
        area = left + stroke, 0, pitch - 2 * stroke, picture.height
        pygame.draw.rect(picture, colour, area, stroke, border_radius=stroke)
    return picture


def _fattened(picture: Surface, colour: str, rim: int) -> Surface:
    if not rim:
        return picture
    fat = Surface((picture.width + 2 * rim, picture.height + 2 * rim), pygame.SRCALPHA)
    turns = (math.tau * step / _RIM_STEPS for step in range(_RIM_STEPS))
    offsets = [(0, 0), *((round(rim * math.cos(a)), round(rim * math.sin(a))) for a in turns)]
    fat.blits([(picture, (rim + x, rim + y)) for x, y in offsets])
    fat.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    fat.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return fat
