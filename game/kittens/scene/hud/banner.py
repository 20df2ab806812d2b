"""The sign that says whose turn it is and what to do, and the row of buttons that do it."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.text import Words, tr
from game.input.buttons import Button, Glyph
from game.input.device import Device
from game.kittens.rules.cards import CARDS_A_TURN
from game.kittens.scene.art.cards import BACK
from game.kittens.scene.controls.people import Verb, buttons
from game.kittens.scene.layout import BANNER, CALL, PROMPTS_Y
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import text_width
from game.stage.draw.look import (
    CHIP,
    CREAM,
    DARK_PLUM,
    GOLD,
    HEADING,
    INK,
    INSET,
    LARGE,
    PINK,
    PLUM,
    SMALL,
    TEAL,
    WHITE,
    WIDTH,
    Point,
    box,
)
from game.stage.ui.prompts import Prompt, draw_glyph, draw_prompts, glyph_width, prompts_width

_FUSE = FRect(BANNER.x + 40, BANNER.bottom - 8, BANNER.w - 80, 24)
_PILL_HEIGHT, _PILL_GAP, _PILL_PADDING = 54, 12, 26


class BannerText(NamedTuple):
    heading: Words
    line: Words
    colour: str
    icon: str
    cards_left: int | None = None


class ButtonHint(NamedTuple):
    """A button that does something now. The mouse can click it."""

    verb: Verb
    label: Words


def paint_banner(canvas: Canvas, notice: BannerText) -> None:
    area = BANNER

    canvas.panel(area, CREAM, lip=0, shadow=6)
    head = FRect(area.x + 9, area.y + 9, area.w - 18, 58)
    canvas.well(head, notice.colour)
    canvas.dot((head.x + 30, head.centery), 25, CREAM)
    canvas.sprite(notice.icon, (head.x + 30, head.centery), 40)
    words = FRect(head.x + 58, head.y, head.w - 128, head.h)
    if text_width(notice.heading, SMALL) > words.w:
        words.w = head.right - words.x
    elif notice.cards_left is not None:
        for index in range(CARDS_A_TURN):
            place = head.right - 22 - 28 * index, head.centery
            canvas.sprite(BACK, place, 34, alpha=1 if index < notice.cards_left else 0.25)
    canvas.text(notice.heading, words, LARGE, WHITE, outline=INK)
    canvas.text(notice.line, FRect(head.x + 8, head.bottom + 7, head.w - 16, 74), SMALL + 4)


def draw_fuse(canvas: Canvas, left: float) -> None:
    """How much of the time to Pulse remains, from 1 down to 0."""
    canvas.panel(_FUSE, DARK_PLUM, CHIP, radius=12)
    inside = _FUSE.inflate(-10, -10)
    with canvas.clipped(FRect(inside.x, inside.y, inside.w * left, inside.h)):
        canvas.well(inside, GOLD, radius=7)
    canvas.sprite("kittens/bolt", (inside.x + inside.w * left, inside.centery + 4), 48)


def draw_call(canvas: Canvas, glyphs: tuple[Glyph, ...], bob: float) -> None:
    """The one thing to do right now, large: Pulse with these buttons or, with none, look away."""
    canvas.cached(_paint_call, glyphs, at=(CALL.centerx, CALL.centery + 4 * bob))


def _paint_call(canvas: Canvas, glyphs: tuple[Glyph, ...]) -> None:
    words = tr("Pulse!") if glyphs else tr("Look away!")
    widths = [glyph_width(glyph) + 8 for glyph in glyphs]
    room = text_width(words, HEADING) + 12
    plate = box((0, 0), 130 + room + sum(widths), CALL.h)
    canvas.panel(plate, TEAL if glyphs else PINK, INSET, radius=46)
    canvas.sprite("kittens/bolt" if glyphs else "icons/eye", (plate.x + 56, -3), 72)
    canvas.text(words, FRect(plate.x + 98, -42, room, 78), HEADING, WHITE, outline=INK)
    x = plate.x + 106 + room
    for glyph, width in zip(glyphs, widths, strict=True):
        draw_glyph(canvas, glyph, (x + width / 2, -3))
        x += width


def _prompt(device: Device, hint: ButtonHint) -> Prompt:
    if hint.verb is Verb.NEXT:
        return (Button.LEFT, Button.RIGHT), hint.label
    return buttons(device, hint.verb)[0], hint.label


def hint_areas(device: Device, hints: Sequence[ButtonHint]) -> list[FRect]:
    widths = [prompts_width(device, [_prompt(device, hint)]) + _PILL_PADDING for hint in hints]
    x = (WIDTH - sum(widths) - _PILL_GAP * (len(widths) - 1)) / 2
    areas = []
    for width in widths:
        areas.append(box((x + width / 2, PROMPTS_Y), width, _PILL_HEIGHT))
        x += width + _PILL_GAP
    return areas


def draw_hints(canvas: Canvas, device: Device, hints: Sequence[ButtonHint], pointer: Point) -> None:
    for hint, area in zip(hints, hint_areas(device, hints), strict=True):
        canvas.well(area, PLUM if area.collidepoint(pointer) else INK, radius=27)
        draw_prompts(canvas, device, [_prompt(device, hint)], area.move(-4, 0).center, outline=None)
