"""For a guest who sits a match out: the standings, and their tip."""

from game.core.match import ticks
from game.core.text import Words, number, tr
from game.input.device import Device
from game.party.model.guest import Guest
from game.party.model.night import Night
from game.party.model.programme import Programme
from game.party.widgets.wording import figure
from game.stage.draw.look import CREAM, GOLD, PAPER
from game.stage.page import PAUSE, Key, Layout, Page, Panel, picture

_LAYOUT = Layout(
    upright=("tips", *["standings"] * 3),
    sideways=("tips tips standings standings standings",),
)
_NO_TIPS = Layout(("standings",), ("standings",))
_TIPS_CLOSE = ticks(10)
"""Into a match. After that a tip would be no guess."""
_MOST_STANDINGS = 10


def waiting_page(programme: Programme, device: Device, tick: int | None = None) -> Page | None:
    """None unless the device's guest is waiting. `tick` is the match's, once it has begun.

    A tip is a tap whose value is the favourite.
    """
    guest = next((each for each in programme.waiting if each.screen is device), None)
    if guest is None:
        return None
    line: Words = tr("You sit this one out.")
    if isinstance(programme, Night):
        panels = [_standings(programme, guest)]
        if programme.takes_tips:
            open_yet = (tick or 0) < _TIPS_CLOSE
            line = tr("Who will win? Tap your tip.") if open_yet else line
            panels.insert(0, _tips(programme, guest, open_yet))
    else:
        seats = (each.seat for each in programme.lineup.guests)
        rows = (Key(f"at {n}", seat.name, picture(seat.avatar)) for n, seat in enumerate(seats))
        panels = [Panel("standings", tuple(rows), "rows")]
    return Page(
        heading=guest.name,
        line=line,
        emblem=picture(guest.seat.avatar),
        corner=None if tick is None else PAUSE,
        panels=tuple(panels),
        for_paired=True,
        layout=_LAYOUT if len(panels) > 1 else _NO_TIPS,
    )


def _tips(night: Night, guest: Guest, open_yet: bool) -> Panel:
    keys = (
        Key(
            f"tip {each.id}", each.name, picture(each.seat.avatar), GOLD if tipped else PAPER,
            value=each if open_yet else None, lit=tipped, dim=not (open_yet or tipped),
        )
        for each in night.lineup.guests
        for tipped in [night.tips.get(guest.id) == each.id]
    )  # fmt: skip
    return Panel("tips", tuple(keys))


def _standings(night: Night, reader: Guest) -> Panel:
    rows = (
        Key(
            f"standing {guest.id}",
            tr("{place}. {name}", place=place, name=guest.name),
            picture(guest.seat.avatar),
            GOLD if guest is reader else CREAM,
            figure=number(figure(points)),
        )
        for guest, place, points in night.standings()[:_MOST_STANDINGS]
    )
    return Panel("standings", tuple(rows), "rows")
