"""The card that says why a seat cannot play, and for how long."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.blend_off.rules.fruit import Mix
from game.blend_off.rules.view import Station
from game.blend_off.scene.fruit_art import draw_row
from game.blend_off.scene.tickets import MEDALS, PLACES
from game.stage.canvas import Canvas
from game.stage.look import ALERT, BODY, CREAM, INK, PLUM, SKY, SMALL, box, light, mix
from game.stage.table import Player

_CONTENT_HEIGHT = 162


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


def draw_notice(canvas: Canvas, notice: Notice, area: FRect, tick: int, alpha: float) -> None:
    def paint(canvas: Canvas) -> None:
        canvas.panel(area, mix(notice.colour, CREAM, 0.8), radius=22, shadow=0)
        inside = box(area.center, area.w - 32, _CONTENT_HEIGHT)
        if notice.fruit:
            canvas.text(notice.title, FRect(inside.x, inside.y, inside.w, 40), BODY, INK)
            width = min(inside.w - 190, 54 * len(notice.fruit))
            row = FRect(inside.centerx - (width + 190) / 2, inside.y + 42, width, 56)
            draw_row(canvas, notice.fruit, row, 52)
            canvas.text(notice.reason, FRect(row.right + 6, row.y, 184, row.h), SMALL, align="left")
            wait = FRect(inside.x, row.bottom, inside.w, 34)
            canvas.text("Sit out until a rival blends", wait, SMALL, PLUM)
        else:
            canvas.sprite(notice.icon, (inside.x + 50, inside.centery - 8), 100, tint=notice.colour)
            words = FRect(inside.x + 108, inside.y + 4, inside.w - 108, 52)
            canvas.text(notice.title, words, BODY + 10, INK)
            canvas.text(notice.reason, FRect(words.x, words.bottom, words.w, 76), SMALL, PLUM)

    canvas.layer(notice[:5], area, paint, alpha=alpha)
    if notice.span:
        since, until = notice.span
        bar = FRect(area.x + 26, area.centery + _CONTENT_HEIGHT / 2 - 19, area.w - 52, 14)
        canvas.well(bar, light(notice.colour), radius=7)
        left = FRect(bar.x, bar.y, bar.w * max(0, until - tick) / (until - since), bar.h)
        with canvas.clipped(left):
            canvas.well(bar, mix(notice.colour, INK, 0.3), radius=7)
