"""The shutter over a tray, which shows why its seat cannot play and for how long."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.blend_off.rules.fruit import Mix
from game.blend_off.rules.view import Station
from game.blend_off.scene.orders.fruit_art import draw_row
from game.blend_off.scene.orders.tickets import MEDALS
from game.core.text import Words, tr
from game.stage.cast.head import Head, Mood
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    ALERT,
    CHIP,
    FLAT,
    INK,
    LARGE,
    PAPER,
    PLUM,
    SKY,
    SMALL,
    WHITE,
    Point,
    box,
    shade,
)
from game.stage.draw.pictures import Art
from game.stage.motion.easing import ease_out
from game.stage.table import Player

_PLACED = {1: tr("1st place!"), 2: tr("2nd place!"), 3: tr("3rd place!"), 4: tr("4th place!")}
_SLAT = 26
_BADGE = 96


class Shutter(NamedTuple):
    title: Words
    icon: Art
    colour: str
    fruit: Mix = ()
    """The mix that was at fault."""
    span: tuple[int, int] | None = None
    """The ticks on which it began and will end."""


def shutter_for(station: Station, players: Sequence[Player]) -> Shutter | None:
    if frozen := station.frozen:
        return Shutter(tr("False call!"), "icons/ice", SKY, span=(frozen.since, frozen.until))
    if out := station.out:
        caller: Art = "cast/becca-cross"
        if out.caller is not None:
            seat = players[out.caller].seat
            caller = Head(seat.avatar, seat.colour, Mood.GLEE)
        wrong = tr("Wrong blend") if out.blunder.cause == "blend" else tr("Fits no order")
        wait = None if out.until is None else (out.since, out.until)
        return Shutter(wrong, caller, ALERT, out.blunder.mix, wait)
    if station.place:
        return Shutter(_PLACED[station.place], "icons/medal", MEDALS[station.place])
    if not station.playing:
        return Shutter(tr("Watching"), "icons/eye", PLUM)
    return None


def draw_shutter(canvas: Canvas, shutter: Shutter, area: FRect, tick: int, shown: float) -> None:
    """It rolls down as `shown` goes from 0 to 1."""
    rolled_up = area.h * (1 - ease_out(shown))
    with canvas.clipped(area):
        at = area.centerx, area.centery - rolled_up
        canvas.cached(_paint, shutter._replace(span=None), area.size, not shutter.span, at=at)
    if shutter.span and not rolled_up:
        since, until = shutter.span
        bar = FRect(area.x + 24, area.bottom - 28, area.w - 48, 14)
        canvas.well(bar.inflate(6, 6), INK, radius=10)
        left = FRect(bar.x, bar.y, bar.w * max(0, until - tick) / (until - since), bar.h)
        with canvas.clipped(left):
            canvas.well(bar, WHITE, radius=7)


def _paint(canvas: Canvas, shutter: Shutter, size: Point, open_ended: bool) -> None:
    area = box((0, 0), *size)
    canvas.panel(area, shade(shutter.colour), FLAT, radius=26)
    slats = round(area.h / _SLAT)
    for slat in range(slats):
        top = area.y + 8 + slat * (area.h - 13) / slats
        canvas.well(FRect(area.x + 9, top, area.w - 18, _SLAT - 6), shutter.colour, radius=10)
    sign = box((0, 0), area.w - 40, min(130, area.h - 64))
    canvas.panel(sign, PAPER, CHIP, radius=18)
    badge = sign.x + 12 + _BADGE / 2, 0
    canvas.sprite(shutter.icon, badge, _BADGE, tint=shutter.colour)
    plot = FRect(sign.x + _BADGE + 22, sign.y + 6, sign.w - _BADGE - 34, sign.h - 12)
    if not shutter.fruit:
        canvas.text(shutter.title, plot, LARGE)
        return
    if open_ended:
        wait = FRect(area.x + 20, sign.bottom - 4, area.w - 160, 38)
        canvas.text(tr("Until a rival blends"), wait, SMALL, WHITE, outline=INK, align="left")
    canvas.sprite("icons/megaphone", (badge[0] + 30, 34), 48)
    row = FRect(plot.x, plot.y + 2, plot.w - 52, plot.h - 44)
    width = min(row.w, row.h * len(shutter.fruit))
    row = box(row.center, width, row.h)
    draw_row(canvas, shutter.fruit, row, row.h)
    canvas.sprite("icons/cross", (row.right + 28, row.centery), 50)
    canvas.text(shutter.title, FRect(plot.x, plot.bottom - 42, plot.w, 42), SMALL)
