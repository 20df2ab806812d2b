"""Each person's buttons, on a sheet of their own. A button lights up when it is tried."""

from collections.abc import Callable, Collection, Sequence

from pygame import FRect

from game.core.setup import Seat
from game.core.text import tr
from game.input.buttons import Button, Glyph
from game.input.device import Device
from game.party.widgets.figures import draw_badge
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CREAM,
    DARK_TEAL,
    GOLD,
    INK,
    LEAF,
    SEAT_COLOURS,
    SMALL,
    box,
    columns,
    light,
)
from game.stage.scene import Stage
from game.stage.table import Control, Player
from game.stage.ui.prompts import draw_glyph, draw_prompts, glyph_width

_HEADER = 62
_ROW = 49
_GLOW_SECONDS = 0.45
_TWO_COLUMNS_FROM = 800
_PORTRAIT = 220
_FEW_CONTROLS = 5
"""So few leave room for a portrait on a narrow sheet."""


class ControlSheets:
    def __init__(
        self,
        stage: Stage,
        people: Sequence[Player],
        controls: Callable[[Device, Seat], Sequence[Control]],
    ) -> None:
        self._stage, self._people, self._controls = stage, people, controls
        self._tried: dict[tuple[Device, Control], float] = {}
        self._latest: dict[Device, tuple[Button, ...]] = {}

    def update(self) -> None:
        for player in self._people:
            if (device := player.device) and device.presses:
                latest = (*self._latest.get(device, ()), *device.presses)[-2:]
                self._latest[device] = latest
                for control in self._controls(device, player.seat):
                    in_turn = latest[-len(control.buttons) :] == control.buttons
                    if in_turn if control.in_turn else any(map(device.pressed, control.buttons)):
                        self._tried[device, control] = self._stage.seconds
                        self._stage.sound.play("tick")
                        device.rumble(0, 0.3, 0.05)

    def draw(self, canvas: Canvas, area: FRect, ready: Collection[Device] | None = None) -> None:
        """With `ready`, each sheet also shows how to say so, or that its player has."""
        sheets = columns(area, len(self._people), 18, widest=900)
        for player, sheet in zip(self._people, sheets, strict=True):
            device = player.device or self._stage.last_used
            self._draw_sheet(canvas, sheet, player.seat, device)
            if ready is not None:
                _draw_readiness(canvas, sheet, device, ready=device in ready)

    def _draw_sheet(self, canvas: Canvas, sheet: FRect, seat: Seat, device: Device) -> None:
        controls = tuple(self._controls(device, seat))
        glyphs = tuple(tuple(map(device.glyph, control.buttons)) for control in controls)
        now = self._stage.seconds
        lit = tuple(now - self._tried.get((device, c), -1) < _GLOW_SECONDS for c in controls)

        canvas.cached(_paint_sheet, sheet, seat, device.icon, controls, glyphs, lit)


def _paint_sheet(
    canvas: Canvas,
    sheet: FRect,
    seat: Seat,
    icon: str,
    controls: Sequence[Control],
    glyphs: Sequence[Sequence[Glyph]],
    lit: Sequence[bool],
) -> None:
    canvas.panel(sheet)
    header = FRect(sheet.x + 8, sheet.y + 8, sheet.w - 16, _HEADER - 10)
    canvas.well(header, light(SEAT_COLOURS[seat.colour]))
    draw_badge(canvas, seat, (header.x + 32, header.centery - 4), 64)
    name = FRect(header.x + 76, header.y, header.w - 90, header.h)
    canvas.text(seat.name, name, BODY, align="left")
    if sheet.w >= _TWO_COLUMNS_FROM:
        x, y = sheet.x + _PORTRAIT / 2 + 16, sheet.centery + 20
        draw_badge(canvas, seat, (x, y - 50), _PORTRAIT - 50)
        canvas.sprite(icon, (x, y + 100), 130, tint=SEAT_COLOURS[seat.colour])
    elif len(controls) <= _FEW_CONTROLS:
        draw_badge(canvas, seat, (sheet.right - 96, sheet.centery + 20), 136)
    for index, row in enumerate(_rows(sheet, len(controls))):
        if lit[index]:
            canvas.well(row, GOLD)
        x = row.x + 8
        for order, glyph in enumerate(glyphs[index]):
            if order and controls[index].in_turn:
                canvas.sprite("icons/arrow", (x + 9, row.centery), 24, tint=GOLD)
                x += 22
            draw_glyph(canvas, glyph, (x + glyph_width(glyph) / 2, row.centery))
            x += glyph_width(glyph) + 4
        label = FRect(x + 8, row.y, row.right - x - 10, row.h)
        canvas.text(controls[index].label, label, SMALL + 2, INK, align="left")


def _draw_readiness(canvas: Canvas, sheet: FRect, device: Device, *, ready: bool) -> None:
    plate = box((sheet.centerx, sheet.bottom + 16), 250, 68)
    canvas.panel(plate, LEAF if ready else DARK_TEAL, radius=34, stroke=4, lip=0, shadow=4)
    if ready:
        canvas.sprite("icons/check", (plate.x + 50, plate.centery - 4), 64)
        canvas.text(tr("Ready!"), plate.move(26, 0).inflate(-100, -20), BODY, CREAM, outline=INK)
    else:
        draw_prompts(canvas, device, [(Button.SOUTH, tr("Ready?"))], plate.center)


def _rows(sheet: FRect, count: int) -> list[FRect]:
    body = FRect(sheet.x + 12, sheet.y + _HEADER + 2, sheet.w - 24, sheet.h - _HEADER - 18)
    lanes = [FRect(body.x, body.y, body.w - 160 * (count <= _FEW_CONTROLS), body.h)]
    if sheet.w >= _TWO_COLUMNS_FROM:
        lanes = columns(FRect(body.x + _PORTRAIT + 10, body.y, body.w - _PORTRAIT - 10, body.h), 2)
    each = max(1, -(-count // len(lanes)))
    pitch = min(body.h / each, _ROW * 1.9)
    top = body.centery - pitch * each / 2 + (pitch - _ROW) / 2
    return [
        FRect(lanes[index // each].x, top + index % each * pitch, lanes[0].w, _ROW)
        for index in range(count)
    ]
