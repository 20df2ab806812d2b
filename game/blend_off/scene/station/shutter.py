"""The shutter that says why a seat cannot play, and for how long."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.blend_off.rules.fruit import Mix
from game.blend_off.rules.view import Station
from game.blend_off.scene.orders.fruit_art import draw_row
from game.blend_off.scene.orders.tickets import MEDALS, PLACES
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    ALERT,
    BODY,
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

_SLAT = 26
_TALL = 280


class Notice(NamedTuple):
    title: str
    reason: str
    icon: str
    colour: str
    fruit: Mix = ()
    """The mix that was at fault."""
    span: tuple[int, int] | None = None
    """The ticks on which it began and will end."""


def notice_for(station: Station, players: Sequence[Player]) -> Notice | None:
    if frozen := station.frozen:
        span = frozen.since, frozen.until
        return Notice("False call!", "No rival had blundered.", "icons/ice", SKY, span=span)
    if out := station.out:
        caller = "Becca" if out.caller is None else players[out.caller].seat.name
        wrong = "is no order." if out.blunder.cause == "blend" else "fits no order."
        wait = None if out.until is None else (out.since, out.until)
        return Notice(f"Caught by {caller}!", wrong, "icons/zzz", ALERT, out.blunder.mix, wait)
    if station.place:
        title = f"{PLACES[station.place]} place!"
        return Notice(title, "Over the line.", "icons/medal", MEDALS[station.place])
    if not station.playing:
        return Notice("Watching", "Only the leaders play the tiebreak.", "icons/eye", PLUM)
    return None


def draw_notice(canvas: Canvas, notice: Notice, area: FRect, tick: int, shown: float) -> None:
    """A shutter that rolls down as `shown` goes from 0 to 1, with the reason on a sign."""
    sign = area.inflate(-32, -28 if area.h < _TALL else -48)

    def paint(canvas: Canvas) -> None:
        canvas.panel(area, shade(notice.colour), radius=18, lip=0, shadow=0)
        slats = round(area.h / _SLAT)
        for slat in range(slats):
            top = area.y + 6 + slat * (area.h - 9) / slats
            canvas.well(FRect(area.x + 6, top, area.w - 12, _SLAT - 5), notice.colour, radius=8)
        canvas.panel(sign, PAPER, radius=14, stroke=4, lip=0, shadow=0)
        _paint_words(canvas, notice, FRect(sign.x + 10, sign.y + 6, sign.w - 20, sign.h - 28))

    with canvas.clipped(FRect(area.x, area.y, area.w, area.h * ease_out(shown))):
        canvas.layer(notice[:5], area, paint)
        if notice.span:
            since, until = notice.span
            bar = FRect(sign.x + 16, sign.bottom - 18, sign.w - 32, 10)
            canvas.well(bar, light(notice.colour), radius=5)
            left = FRect(bar.x, bar.y, bar.w * max(0, until - tick) / (until - since), bar.h)
            with canvas.clipped(left):
                canvas.well(bar, mix(notice.colour, INK, 0.3), radius=5)


def _paint_words(canvas: Canvas, notice: Notice, plot: FRect) -> None:
    tall = plot.h > _TALL / 2 + 20
    title = FRect(plot.x, plot.y, plot.w, 72 if tall else 38 if notice.fruit else 56)
    canvas.text(notice.title, title, BODY if notice.fruit else LARGE, INK)
    if not notice.fruit:
        reason = FRect(plot.x, title.bottom, plot.w, plot.bottom - title.bottom)
        canvas.text(notice.reason, reason, BODY, PLUM)
        return
    if tall:
        row = FRect(plot.x, title.bottom, plot.w, 56)
        reason = FRect(plot.x, row.bottom, plot.w, 36)
    else:
        width = min(plot.w - 190, 54 * len(notice.fruit))
        row = FRect(plot.centerx - (width + 190) / 2, title.bottom, width, 48)
        reason = FRect(row.right + 6, row.y, 184, row.h)
    draw_row(canvas, notice.fruit, row, min(52, row.h))
    canvas.text(notice.reason, reason, SMALL)
    wait = FRect(plot.x, reason.bottom, plot.w, plot.bottom - reason.bottom)
    canvas.text("Sit out until a rival blends", wait, SMALL, PLUM)
