"""The buttons with which someone can take a seat."""

from collections.abc import Sequence

from pygame import FRect

from game.core.text import Words, tr
from game.input.buttons import Button, Glyph
from game.input.device import Device
from game.party.model.lineup import Lineup
from game.stage.draw.canvas import Canvas
from game.stage.scene import Stage
from game.stage.ui.prompts import draw_glyph, glyph_width

_ICON = 88
_SIZE = 1.6
_GAP = 8


def take_claims(stage: Stage, lineup: Lineup, *, clicked: bool = False) -> bool:
    """Seat each free device that confirms, while a seat has none. A click stands for free keys."""
    claimed = False
    for device in (free := lineup.free(stage.devices)):
        by_mouse = clicked and device.types and not claimed
        if lineup.stranded and (device.consume(Button.SOUTH) or by_mouse):
            lineup.claim(device, free)
            lineup.fit_keyboard(stage.devices)
            stage.sound.play("join")
            device.rumble(0.4, 0.4, 0.15)
            claimed = True
    return claimed


def device_with_start(stage: Stage) -> Device:
    """Whose picture of Start to show. Escape serves a pad that has none."""
    device = stage.last_used
    return device if device.types or device.has(Button.START) else stage.devices.keyboards[0]


def how_phones_return(stage: Stage) -> Words:
    """It leads in to the buttons."""
    if stage.phones:
        return tr("Wake the phone and open the game's page. Or take the seat with one of these:")
    return tr("Choose Use phones to let the phone back in. Or take the seat with one of these:")


def draw_join_prompts(
    canvas: Canvas, free: Sequence[Device], area: FRect, *, zoom: float = 1
) -> None:
    """A row for each kind of device, with the confirm buttons still free."""
    rows: dict[str, list[Glyph]] = {}
    for icon, glyph in dict.fromkeys((device.icon, device.glyph(Button.SOUTH)) for device in free):
        rows.setdefault(icon, []).append(glyph)
    for index, (icon, glyphs) in enumerate(rows.items()):
        y = area.y + area.h * (index + 0.5) / len(rows)
        while len(glyphs) > 1 and _width(glyphs) > area.w:
            glyphs.pop()
        x = area.centerx - _width(glyphs) / 2
        canvas.sprite(icon, (x + _ICON / 2 - 4, y), _ICON)
        x += _ICON + _GAP
        for glyph in glyphs:
            width = glyph_width(glyph) * _SIZE
            draw_glyph(canvas, glyph, (x + width / 2, y), size=_SIZE, zoom=zoom)
            x += width + _GAP


def _width(glyphs: Sequence[Glyph]) -> float:
    return _ICON + sum(glyph_width(glyph) * _SIZE + _GAP for glyph in glyphs)
