"""The shutter over a tray, which shows why its seat cannot play and for how long."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.blend_off.rules.fruit import Mix
from game.blend_off.rules.view import Station
from game.blend_off.scene.orders.fruit_art import draw_row
from game.core.match import ticks
from game.core.text import Words, tr
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    ALERT,
    BODY,
    FLAT,
    INK,
    LARGE,
    PAPER,
    PLUM,
    SKY,
    WHITE,
    Point,
    box,
    mix,
)
from game.stage.draw.pictures import Art
from game.stage.motion.easing import ease_out
from game.stage.table import Player

_SLAT = 26
_BADGE = 96
_LINE = 46
_DEEPEST = 164
"""All that it says is within this of its top, since a cook's head comes up over its foot."""
_REASON = ticks(2)
"""How long a shutter says why it came down, before it says what will lift it."""


class Shutter(NamedTuple):
    title: Words
    icon: Art
    colour: str
    fruit: Mix = ()
    """The mix that was at fault."""
    span: tuple[int, int] | None = None
    """The ticks on which it began and will end."""
    since: int | None = None
    """The tick on which it began, if only a rival can end it."""


def shutter_for(station: Station, players: Sequence[Player]) -> Shutter | None:
    if frozen := station.frozen:
        return Shutter(tr("False call!"), "icons/ice", SKY, span=(frozen.since, frozen.until))
    if out := station.out:
        wrong = tr("Wrong blend") if out.blunder.cause == "blend" else tr("Fits no order")
        shutter = Shutter(wrong, "icons/cross", ALERT, out.blunder.mix)
        if out.until is None:
            return shutter._replace(since=out.since)
        return shutter._replace(span=(out.since, out.until))
    if not (station.playing or station.place):
        return Shutter(tr("Watching"), "icons/eye", PLUM)
    return None


def draw_shutter(canvas: Canvas, shutter: Shutter, area: FRect, tick: int, shown: float) -> None:
    """It rolls down as `shown` goes from 0 to 1."""
    rolled_up = area.h * (1 - ease_out(shown))
    face = shutter._replace(span=None, since=None)
    if shutter.since is not None and tick - shutter.since > _REASON:
        face = face._replace(title=tr("Out until a rival blends"))
    with canvas.clipped(area):
        at = area.centerx, area.centery - rolled_up
        canvas.cached(_paint, face, area.size, not shutter.span, at=at)
    if shutter.span and not rolled_up:
        since, until = shutter.span
        bar = FRect(area.x + 24, area.y + 18, area.w - 48, 14)
        canvas.well(bar.inflate(6, 6), INK, radius=10)
        left = FRect(bar.x, bar.y, bar.w * max(0, until - tick) / (until - since), bar.h)
        with canvas.clipped(left):
            canvas.well(bar, WHITE, radius=7)


def _paint(canvas: Canvas, shutter: Shutter, size: Point, open_ended: bool) -> None:
    area = box((0, 0), *size)
    canvas.panel(area, mix(shutter.colour, INK, 0.8), FLAT, radius=26, edge=shutter.colour)
    slats, paint = round(area.h / _SLAT), mix(shutter.colour, INK, 0.66)
    for slat in range(slats):
        top = area.y + 8 + slat * (area.h - 13) / slats
        canvas.well(FRect(area.x + 9, top, area.w - 18, _SLAT - 6), paint, radius=10)
    margin = 14 if open_ended else 38
    sign = FRect(area.x + 20, area.y + margin, area.w - 40, min(area.h - 12, _DEEPEST) - margin)
    if shutter.fruit:
        _paint_bad_mix(canvas, shutter, sign)
        return
    icon = sign.x + 12 + _BADGE / 2, sign.centery
    canvas.sprite(shutter.icon, icon, min(_BADGE, sign.h), tint=shutter.colour)
    plot = FRect(sign.x + _BADGE + 22, sign.y + 6, sign.w - _BADGE - 34, sign.h - 12)
    canvas.text(shutter.title, plot, LARGE, WHITE, outline=INK)


def _paint_bad_mix(canvas: Canvas, shutter: Shutter, sign: FRect) -> None:
    top = sign.y + _LINE
    size = min(68, sign.bottom - top - 12)
    width = min(sign.w - 90, size * len(shutter.fruit))
    row = FRect(-width / 2 - 28, (sign.bottom + top - size) / 2, width, size)
    canvas.well(box((0, row.centery), width + 84, size + 8), PAPER, radius=16)
    draw_row(canvas, shutter.fruit, row, size)
    canvas.sprite(shutter.icon, (row.right + 32, row.centery), 50)
    canvas.text(shutter.title, FRect(sign.x, sign.y, sign.w, _LINE), BODY, WHITE, outline=INK)
