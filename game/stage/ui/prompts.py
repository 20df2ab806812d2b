"""Buttons drawn as they look on each player's own device."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.core.text import Words
from game.input.buttons import Button, Glyph
from game.input.device import Device
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import text_width
from game.stage.draw.look import (
    CREAM,
    DARK_PLUM,
    INK,
    PAPER,
    SMALL,
    WHITE,
    Point,
    Relief,
    box,
)

GLYPH = 48
"""A glyph's height, and its least width."""
_GAP = 8
_BETWEEN_PROMPTS = 34

Prompt = tuple[Button | Sequence[Button | Glyph], Words]
"""A button, or several side by side, and what they do."""

_SYMBOLS = {
    "cross": "M15 15L33 33M33 15L15 33",
    "circle": "M13 24a11 11 0 1 0 22 0a11 11 0 1 0-22 0",
    "square": "M14.5 14.5H33.5V33.5H14.5Z",
    "triangle": "M24 12L35 32H13Z",
    "up": "M24 35V14M15 22L24 13L33 22",
    "down": "M24 13V34M15 26L24 35L33 26",
    "left": "M35 24H14M22 15L13 24L22 33",
    "right": "M13 24H34M26 15L35 24L26 33",
    # The font's own are too small to tell apart from a couch.
    ".": "M21.5 29a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
    ",": "M27 26a2.5 2.5 0 1 0-5 0a2.5 2.5 0 1 0 5 0q1 8-7 12",
    ";": "M22.5 12a2 2 0 1 0 4 0a2 2 0 1 0-4 0M26.5 27a2 2 0 1 0-4 0a2 2 0 1 0 4 0q1 8-6 11",
    "'": "M23 11L24 24L25.5 11Z",
}
_RADII = {
    "round": 24, "key": 10, "shoulder": 16, "trigger": 12, "pill": 24, "dpad": 10, "stick": 24,
}  # fmt: skip


@dataclass(frozen=True)
class _Symbol:
    name: str

    def svg(self) -> str:
        return (
            f'<svg viewBox="0 0 48 48"><path d="{_SYMBOLS[self.name]}" fill="none" '
            'stroke="#ff00ff" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"'
            "/></svg>"
        )


def glyph_width(glyph: Glyph) -> float:
    if glyph.symbol or len(glyph.label) < 2:
        return GLYPH
    return max(GLYPH, round(text_width(glyph.words, SMALL)) + 22)


def draw_glyph(
    canvas: Canvas,
    glyph: Glyph,
    centre: Point,
    *,
    size: float = 1,
    zoom: float = 1,
    alpha: float = 1,
) -> None:
    canvas.cached(_paint_glyph, glyph, size, at=centre, zoom=zoom, alpha=alpha)


def _paint_glyph(canvas: Canvas, glyph: Glyph, size: float) -> None:
    cap = box((0, 0), round(glyph_width(glyph) * size), round(GLYPH * size))
    key = glyph.shape == "key"
    ink, fill, edge = (INK, PAPER, INK) if key else (glyph.colour or WHITE, DARK_PLUM, CREAM)
    relief = Relief(3 * size, 5 * size * key, 0)
    canvas.panel(cap, fill, relief, radius=_RADII[glyph.shape] * size, edge=edge)
    face = cap.move(0, -2 if key else 0)
    if (symbol := glyph.symbol or glyph.label) in _SYMBOLS:
        canvas.sprite(_Symbol(symbol), face.center, cap.h - 4 * key, tint=ink)
    else:
        canvas.text(glyph.words, face.inflate(-6, -14), round(SMALL * size), ink)


def draw_prompts(
    canvas: Canvas,
    device: Device,
    prompts: Sequence[Prompt],
    centre: Point,
    *,
    colour: str = CREAM,
    outline: str | None = INK,
    zoom: float = 1,
    alpha: float = 1,
) -> None:
    """A centred row such as "(A) Choose  (B) Back"."""
    row = _glyphs(device, prompts)
    canvas.cached(_paint_row, row, colour, outline, at=centre, zoom=zoom, alpha=alpha)


def prompts_width(device: Device, prompts: Sequence[Prompt]) -> float:
    return _width(_glyphs(device, prompts))


_Row = tuple[tuple[tuple[Glyph, ...], Words], ...]


def _glyphs(device: Device, prompts: Sequence[Prompt]) -> _Row:
    def glyph(button: Button | Glyph) -> Glyph:
        return device.glyph(button) if isinstance(button, Button) else button

    return tuple(
        (tuple(map(glyph, [buttons] if isinstance(buttons, Button) else buttons)), label)
        for buttons, label in prompts
    )


def _paint_row(canvas: Canvas, row: _Row, colour: str, outline: str | None) -> None:
    x = -_width(row) / 2
    for glyphs, label in row:
        for glyph in glyphs:
            draw_glyph(canvas, glyph, (x + glyph_width(glyph) / 2, 0))
            x += glyph_width(glyph) + _GAP
        width = text_width(label, SMALL)
        canvas.text(label, FRect(x, -16, width + 1, 32), SMALL, colour, outline=outline)
        x += width + _BETWEEN_PROMPTS


def _width(row: _Row) -> float:
    widths = (
        sum(glyph_width(glyph) + _GAP for glyph in glyphs) + text_width(label, SMALL)
        for glyphs, label in row
    )
    return round(sum(widths) + _BETWEEN_PROMPTS * max(0, len(row) - 1))
