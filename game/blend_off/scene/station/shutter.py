"""The shutter that says why a seat cannot play, and for how long."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.blend_off.rules.fruit import Mix
from game.blend_off.rules.view import Station
from game.blend_off.scene.orders.fruit_art import draw_row
from game.blend_off.scene.orders.tickets import MEDALS
from game.core.text import Words, tr
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    ALERT,
    BODY,
    CHIP,
    FLAT,
    INK,
    LARGE,
    PAPER,
    PLUM,
    SKY,
    SMALL,
    light,
    mix,
    shade,
)
from game.stage.motion.easing import ease_out
from game.stage.table import Player

_PLACED = {1: tr("1st place!"), 2: tr("2nd place!"), 3: tr("3rd place!"), 4: tr("4th place!")}
_SLAT = 26
_TALL = 280


class Shutter(NamedTuple):
    title: Words
    reason: Words
    icon: str
    colour: str
    fruit: Mix = ()
    """The mix that was at fault."""
    span: tuple[int, int] | None = None
    """The ticks on which it began and will end."""


def shutter_for(station: Station, players: Sequence[Player]) -> Shutter | None:
    if frozen := station.frozen:
        span = frozen.since, frozen.until
        return Shutter(
            tr("False call!"), tr("No rival had blundered."), "icons/ice", SKY, span=span
        )
    if out := station.out:
        caller = "Becca" if out.caller is None else players[out.caller].seat.name
        wrong = tr("is no order.") if out.blunder.cause == "blend" else tr("fits no order.")
        wait = None if out.until is None else (out.since, out.until)
        return Shutter(
            tr("Caught by {name}!", name=caller), wrong, "icons/zzz", ALERT, out.blunder.mix, wait
        )
    if station.place:
        title = _PLACED[station.place]
        return Shutter(title, tr("Over the line."), "icons/medal", MEDALS[station.place])
    if not station.playing:
        return Shutter(tr("Watching"), tr("Only the leaders play the tiebreak."), "icons/eye", PLUM)
    return None


def draw_shutter(canvas: Canvas, shutter: Shutter, area: FRect, tick: int, shown: float) -> None:
    """A shutter that rolls down as `shown` goes from 0 to 1, with the reason on a sign."""
    sign = _sign(area)
    with canvas.clipped(FRect(area.x, area.y, area.w, area.h * ease_out(shown))):
        canvas.cached(_paint_shutter, shutter._replace(span=None), area)
        if shutter.span:
            since, until = shutter.span
            bar = FRect(sign.x + 16, sign.bottom - 18, sign.w - 32, 10)
            canvas.well(bar, light(shutter.colour), radius=5)
            left = FRect(bar.x, bar.y, bar.w * max(0, until - tick) / (until - since), bar.h)
            with canvas.clipped(left):
                canvas.well(bar, mix(shutter.colour, INK, 0.3), radius=5)


def _sign(area: FRect) -> FRect:
    return area.inflate(-32, -28 if area.h < _TALL else -48)


def _paint_shutter(canvas: Canvas, shutter: Shutter, area: FRect) -> None:
    canvas.panel(area, shade(shutter.colour), FLAT, radius=18)
    slats, sign = round(area.h / _SLAT), _sign(area)
    for slat in range(slats):
        top = area.y + 6 + slat * (area.h - 9) / slats
        canvas.well(FRect(area.x + 6, top, area.w - 12, _SLAT - 5), shutter.colour, radius=8)
    canvas.panel(sign, PAPER, CHIP, radius=14)
    _paint_words(canvas, shutter, FRect(sign.x + 10, sign.y + 6, sign.w - 20, sign.h - 28))


def _paint_words(canvas: Canvas, shutter: Shutter, plot: FRect) -> None:
    tall = plot.h > _TALL / 2 + 20
    title = FRect(plot.x, plot.y, plot.w, 72 if tall else 38 if shutter.fruit else 56)
    canvas.text(shutter.title, title, BODY if shutter.fruit else LARGE, INK)
    if not shutter.fruit:
        reason = FRect(plot.x, title.bottom, plot.w, plot.bottom - title.bottom)
        canvas.text(shutter.reason, reason, BODY, PLUM)
        return
    if tall:
        row = FRect(plot.x, title.bottom, plot.w, 56)
        reason = FRect(plot.x, row.bottom, plot.w, 36)
    else:
        width = min(plot.w - 190, 54 * len(shutter.fruit))
        row = FRect(plot.centerx - (width + 190) / 2, title.bottom, width, 48)
        reason = FRect(row.right + 6, row.y, 184, row.h)
    draw_row(canvas, shutter.fruit, row, min(52, row.h))
    canvas.text(shutter.reason, reason, SMALL)
    wait = FRect(plot.x, reason.bottom, plot.w, plot.bottom - reason.bottom)
    canvas.text(tr("Sit out until a rival blends"), wait, SMALL, PLUM)
