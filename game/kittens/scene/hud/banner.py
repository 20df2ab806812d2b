"""The ribbon that says whose turn it is, the calls to act, and the list of buttons."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.core.setup import Seat
from game.core.text import Words, translated
from game.input.buttons import Button, Glyph
from game.input.device import Device
from game.kittens.scene.art.cards import BACK
from game.kittens.scene.art.kitten_parts import DARK, shape
from game.kittens.scene.controls.people import Verb, buttons
from game.kittens.scene.layout import CALL, HINTS
from game.stage.cast.head import Head
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import text_width
from game.stage.draw.look import (
    BODY,
    CHIP,
    CREAM,
    GOLD,
    INK,
    INSET,
    LARGE,
    PLUM,
    SEAT_COLOURS,
    SMALL,
    WHITE,
    WIDTH,
    Point,
    box,
)
from game.stage.draw.pictures import Art
from game.stage.ui.prompts import draw_glyph, glyph_width

BOLT, _ZAP = "kittens/bolt", "kittens/zap"

_RIBBON_HEIGHT, _WIDEST_HEADING, _LINE_WIDTH = 68, 360, 690
_PIP = 52
_PILL_HEIGHT, _PILL_GAP, _PILL_PADDING = 48, 4, 26


class BannerText(NamedTuple):
    heading: Words
    line: Words
    """Beneath the ribbon. Most of the time there is none."""
    colour: str
    icon: Art
    pips: tuple[bool, ...] = ()
    """The cards or steps of this turn, true for each that is still to come."""
    pip: str = BACK


class ActionCall(NamedTuple):
    """Something to do right now, large, and with a picture for those who cannot read."""

    verb: Verb | None
    words: Words
    icon: str
    colour: str
    area: FRect
    glyphs: tuple[Glyph, ...] = ()


class ButtonHint(NamedTuple):
    """A button that does something now. The mouse can click it."""

    verb: Verb
    label: Words


def ribbon_of(seat: Seat, heading: Words, line: Words) -> BannerText:
    return BannerText(heading, line, SEAT_COLOURS[seat.colour], Head(seat.avatar, seat.colour))


def draw_banner(canvas: Canvas, notice: BannerText, at: Point) -> None:
    """Its parts change at different times, so each is a picture."""
    heading, line, colour, icon, pips, pip = notice
    if line:
        canvas.cached(_paint_line, line, at=at)
    canvas.cached(_paint_ribbon, heading, colour, icon, len(pips), at=at)
    if pips:
        canvas.cached(_paint_pips, heading, pips, pip, at=at)


def _band(canvas: Canvas, heading: Words, pips: int) -> FRect:
    room = min(_WIDEST_HEADING + 84 * (not pips), _room(canvas, heading, LARGE))
    return box((0, 0), math.ceil(room / 20) * 20 + 110 + _PIP * pips, _RIBBON_HEIGHT)


def _paint_ribbon(canvas: Canvas, heading: Words, colour: str, icon: Art, pips: int) -> None:
    band = _band(canvas, heading, pips)
    for side in (-1, 1):
        canvas.sprite(_RibbonTail(), (side * (band.w / 2 + 4), 12), 80, tint=colour, flip=side > 0)
    canvas.panel(band, colour, INSET, radius=16)
    canvas.dot((band.x + 44, -2), 27, CREAM)
    canvas.sprite(icon, (band.x + 44, -2), 46 if isinstance(icon, str) else 78)
    letter_heading(canvas, heading, pips)


def letter_heading(canvas: Canvas, heading: Words, pips: int = 0) -> None:
    band = _band(canvas, heading, pips)
    words = FRect(band.x + 86, band.y + 1, band.w - 106 - _PIP * pips, 60)
    canvas.text(heading, words, LARGE, WHITE, outline=INK)


def _paint_pips(canvas: Canvas, heading: Words, pips: tuple[bool, ...], pip: str) -> None:
    right = _band(canvas, heading, len(pips)).right
    for index, left in enumerate(reversed(pips)):
        at = right - 40 - _PIP * index, -3
        if not left:
            canvas.well(box(at, 30, 38), INK, radius=8, alpha=0.6)
        elif pip == BACK:
            canvas.panel(box(at, _PIP - 2, 72), WHITE, CHIP, radius=10)
            canvas.sprite("kittens/paw", at, 32, tint=PLUM)
        else:
            canvas.sprite(pip, at, _PIP + 8, tint=WHITE)


def draw_verdict(canvas: Canvas, heading: Words, line: Words) -> None:
    canvas.logo_text(heading, box((WIDTH / 2, 368), WIDTH - 320, 200), 170, GOLD)
    canvas.text(line, box((WIDTH / 2, 472), 1200, 60), LARGE, WHITE, outline=INK)


def _paint_line(canvas: Canvas, line: Words) -> None:
    """A long one is broken into rows of about one length."""
    widths = [_room(canvas, part, BODY) for part in translated(line).split("\n")]
    breaks = [math.ceil(width / (_LINE_WIDTH - 50)) for width in widths]
    longest = max(
        width / rows + 90 * (rows > 1) for width, rows in zip(widths, breaks, strict=True)
    )
    height = min(3, sum(breaks)) * (48 if canvas.large_text else 40)
    plate = FRect(0, _RIBBON_HEIGHT / 2 + 8, min(_LINE_WIDTH, longest + 50), height + 20)
    plate.centerx = 0
    canvas.well(plate, INK, radius=24, alpha=0.85)
    canvas.text(line, plate.inflate(-30, -10), BODY, CREAM)


@dataclass(frozen=True)
class _RibbonTail:
    def svg(self) -> str:
        tail = shape("M76 4H6L26 30L6 56H76Z", DARK, 5)
        return f'<svg viewBox="0 0 80 60"><g stroke-linejoin="round">{tail}</g></svg>'


def draw_call(canvas: Canvas, call: ActionCall, bob: float) -> None:
    _, words, icon, colour, area, glyphs = call
    canvas.cached(
        _paint_call, words, icon, colour, glyphs, area.h, at=(area.centerx, area.centery + bob)
    )


def _paint_call(
    canvas: Canvas, words: Words, icon: str, colour: str, glyphs: tuple[Glyph, ...], height: float
) -> None:
    size, button = round(height * 0.62), height / 80
    widths = [glyph_width(glyph) * button + 8 for glyph in glyphs]
    room = min(CALL.w - 100, text_width(words, size) + 12)
    plate = box((0, 0), height * 1.4 + room + sum(widths), height)
    if icon == BOLT:
        canvas.sprite(_ZAP, (0, 0), max(plate.w + 130, 640), 156)
    else:
        canvas.panel(plate, colour, INSET, radius=height / 2)
    canvas.sprite(icon, (plate.x + height * 0.6, -3), height * 0.8)
    x = plate.x + height * 1.05
    canvas.text(words, FRect(x, -height / 2, room, height - 8), size, WHITE, outline=INK)
    x += room + 8
    for glyph, width in zip(glyphs, widths, strict=True):
        draw_glyph(canvas, glyph, (x + width / 2, -3), size=button)
        x += width


def _glyphs(device: Device, hint: ButtonHint) -> tuple[Glyph, ...]:
    shown = (
        (Button.LEFT, Button.RIGHT) if hint.verb is Verb.NEXT else buttons(device, hint.verb)[:1]
    )
    return tuple(map(device.glyph, shown))


def _room(canvas: Canvas, words: Words, size: int) -> float:
    """The width of one line, at the size that the player has asked for."""
    return text_width(words, size) * (1.25 if canvas.large_text else 1) + 8


def hint_areas(canvas: Canvas, device: Device, hints: Sequence[ButtonHint]) -> list[FRect]:
    widths = [
        round(
            sum(glyph_width(glyph) + 6 for glyph in _glyphs(device, hint))
            + _room(canvas, hint.label, SMALL)
        )
        + _PILL_PADDING
        for hint in hints
    ]
    pitch = _PILL_HEIGHT + _PILL_GAP
    top = HINTS[1] - _PILL_HEIGHT / 2 - pitch * (len(widths) - 1)
    return [
        FRect(HINTS[0], top + pitch * row, width, _PILL_HEIGHT) for row, width in enumerate(widths)
    ]


def draw_hints(canvas: Canvas, device: Device, hints: Sequence[ButtonHint], pointer: Point) -> None:
    for hint, area in zip(hints, hint_areas(canvas, device, hints), strict=True):
        lit = area.collidepoint(pointer)
        canvas.cached(_paint_hint, _glyphs(device, hint), hint.label, area.w, lit, at=area.midleft)


def _paint_hint(
    canvas: Canvas, glyphs: tuple[Glyph, ...], label: Words, width: float, lit: bool
) -> None:
    canvas.well(FRect(0, -_PILL_HEIGHT / 2, width, _PILL_HEIGHT), PLUM if lit else INK, radius=27)
    x = 8.0
    for glyph in glyphs:
        draw_glyph(canvas, glyph, (x + glyph_width(glyph) / 2, 0))
        x += glyph_width(glyph) + 6
    canvas.text(label, FRect(x, -22, width - x - 14, 44), SMALL, CREAM)
