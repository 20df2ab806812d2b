"""A seat's own buttons, drawn beside the things that they work."""

from collections.abc import Sequence

from pygame import FRect

from game.blend_off.scene.station.glow import draw_glow
from game.core.text import Words
from game.input.buttons import Button, Glyph
from game.input.device import Device
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import text_width
from game.stage.draw.look import INK, SMALL, WHITE, Point, box
from game.stage.ui.prompts import GLYPH, draw_glyph, glyph_width

Glyphs = tuple[Glyph, ...]
_REREAD = 20
_STACKED = 80
_FAINT = 0.35


class Keycaps:
    """Asking a keyboard for its letters is slow, and they change only in the pause menu."""

    def __init__(self) -> None:
        self._device: Device | None = None
        self._known: dict[tuple[Button, ...], Glyphs] = {}
        self._age = 0

    def update(self) -> None:
        self._age += 1
        if self._age % _REREAD == 0:
            self._known.clear()

    def of(self, device: Device, buttons: tuple[Button, ...]) -> Glyphs:
        if device is not self._device:
            self._device, self._known = device, {}
        if buttons not in self._known:
            self._known[buttons] = tuple(map(device.glyph, buttons))
        return self._known[buttons]


def glyphs_width(glyphs: Sequence[Glyph]) -> float:
    return sum(glyph_width(glyph) + 2 for glyph in glyphs)


def draw_glyphs(canvas: Canvas, glyphs: Sequence[Glyph], centre: Point, zoom: float = 1) -> None:
    x = centre[0] - glyphs_width(glyphs) / 2
    for glyph in glyphs:
        width = glyph_width(glyph) + 2
        draw_glyph(canvas, glyph, (x + width / 2, centre[1]), zoom=zoom)
        x += width


def draw_prompt(
    canvas: Canvas,
    glyphs: Glyphs,
    label: Words,
    place: FRect,
    *,
    live: bool = True,
    urged: bool = False,
    dip: float = 0,
) -> None:
    """In a tall place the label goes beneath the buttons; in a low one, beside them."""
    at, alpha = (place.centerx, place.centery + dip), 1 if live else _FAINT
    canvas.cached(_paint_prompt, glyphs, label, place.size, urged, at=at, alpha=alpha)


def _paint_prompt(canvas: Canvas, glyphs: Glyphs, label: Words, size: Point, urged: bool) -> None:
    area, ink = box((0, 0), *size), WHITE if urged else INK
    if urged:
        draw_glow(canvas, area)
    if area.h >= _STACKED:
        draw_glyphs(canvas, glyphs, (0, area.y + GLYPH / 2 + 5))
        canvas.text(label, FRect(area.x + 10, area.bottom - 37, area.w - 20, 32), SMALL, ink)
        return
    caps = glyphs_width(glyphs)
    words = min(area.w - caps - 12, text_width(label, SMALL) * 1.2)
    left = -(caps + words + 4) / 2
    draw_glyphs(canvas, glyphs, (left + caps / 2, 0))
    canvas.text(label, FRect(left + caps + 4, -20, words, 40), SMALL, ink)
