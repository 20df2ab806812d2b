"""A seat's own buttons, drawn beside the things that they work."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.blend_off.scene.controls.schemes import Scheme, scheme
from game.core.text import Words
from game.input.buttons import Button, Glyph
from game.input.device import Device
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import text_width
from game.stage.draw.look import CREAM, GOLD, INK, SMALL, THIN, Point, box
from game.stage.ui.prompts import GLYPH, draw_glyph, glyph_width

Glyphs = tuple[Glyph, ...]
_REREAD = 20
_LARGER = 1.2
_ICON = 42
_RAIL_GAP = 12
_LONGEST_LABEL = 180


class Keycaps:
    """Asking a keyboard for its letters is slow, and they change only in the pause menu."""

    def __init__(self) -> None:
        self._device: Device | None = None
        self._known: dict[tuple[Button, ...], Glyphs] = {}
        self._scheme: tuple[Device, Scheme] | None = None
        self._age = 0

    def update(self) -> None:
        self._age += 1
        if self._age % _REREAD == 0:
            self._known.clear()
            self._scheme = None

    def scheme(self, device: Device) -> Scheme:
        if self._scheme is None or self._scheme[0] is not device:
            self._scheme = device, scheme(device)
        return self._scheme[1]

    def of(self, device: Device, buttons: tuple[Button, ...]) -> Glyphs:
        if device is not self._device:
            self._device, self._known = device, {}
        if buttons not in self._known:
            self._known[buttons] = tuple(map(device.glyph, buttons))
        return self._known[buttons]


def glyphs_width(glyphs: Sequence[Glyph]) -> float:
    return sum(glyph_width(glyph) + 2 for glyph in glyphs)


def draw_glyphs(canvas: Canvas, glyphs: Sequence[Glyph], centre: Point) -> None:
    size = _enlargement(canvas)
    x = centre[0] - glyphs_width(glyphs) * size / 2
    for glyph in glyphs:
        width = (glyph_width(glyph) + 2) * size
        draw_glyph(canvas, glyph, (x + width / 2, centre[1]), size=size)
        x += width


def _enlargement(canvas: Canvas) -> float:
    return _LARGER if canvas.large_text else 1


class Chip(NamedTuple):
    """A prompt: its buttons, and then a word or a picture."""

    glyphs: Glyphs
    label: Words = ""
    icon: str = ""
    urged: bool = False
    backed: bool = False
    """Whether it has a panel even when it is not urged, to cover what it lies on."""

    def width(self, canvas: Canvas) -> float:
        words = min(_LONGEST_LABEL, text_width(self.label, SMALL)) + 12 if self.label else 0
        picture = _ICON + 4 if self.icon else 0
        return round((glyphs_width(self.glyphs) + words) * _enlargement(canvas) + picture + 14)


def draw_chip(canvas: Canvas, chip: Chip, at: Point, within: FRect, dip: float = 0) -> None:
    place = box(at, chip.width(canvas), GLYPH).clamp(within)
    canvas.cached(_paint_chip, chip, at=(place.centerx, at[1] + dip))


def fit(canvas: Canvas, left: Chip, right: Chip, room: float) -> bool:
    return left.width(canvas) + right.width(canvas) + 2 * _RAIL_GAP <= room


def paint_rail(
    canvas: Canvas, left: Chip | None, right: Chip | None, room: float, tray: float
) -> None:
    """Each keeps to its own side of the middle, as far as the width of the `tray` allows.

    With no `room` for both, the urged one stays.
    """
    widths = [chip.width(canvas) + _RAIL_GAP if chip else 0 for chip in (left, right)]
    if left and right and not fit(canvas, left, right, room):
        left, right = (None, right) if right.urged else (left, None)
        paint_rail(canvas, left, right, room, tray)
        return
    half = max(tray, sum(widths)) / 2
    middle = max(0, widths[0] - half) - max(0, widths[1] - half)
    for chip, x in ((left, middle - widths[0] / 2), (right, middle + widths[1] / 2)):
        if chip:
            canvas.cached(_paint_chip, chip, at=(x, 0))


def paint_keys(canvas: Canvas, glyphs: Glyphs) -> None:
    draw_glyphs(canvas, glyphs, (0, 0))


def _paint_chip(canvas: Canvas, chip: Chip) -> None:
    size = _enlargement(canvas)
    area, caps = (
        box((0, 0), chip.width(canvas), GLYPH * size + 10),
        glyphs_width(chip.glyphs) * size,
    )
    if chip.urged or chip.backed:
        canvas.panel(area, GOLD if chip.urged else CREAM, THIN, radius=18)
    draw_glyphs(canvas, chip.glyphs, (area.x + 6 + caps / 2, 0))
    if chip.icon:
        canvas.sprite(chip.icon, (area.right - 10 - _ICON / 2, 0), _ICON)
    ink, outline = (INK, None) if chip.urged else (CREAM, INK)
    words = FRect(area.x + 8 + caps, -22, area.w - caps - 18, 44)
    canvas.text(chip.label, words, SMALL, ink, outline=outline)
