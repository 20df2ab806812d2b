"""What a match's log has to tell: each seat's feats, and the moment that decided it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

from game.blend_off.rules import events as ev
from game.core.game import Feat
from game.core.match import TICKS_PER_SECOND, Entry, Event, Result, ticks
from game.core.setup import Setup

_RUN_UP = ticks(6)
_FOLLOW_THROUGH = ticks(1.5)

_AWARDS: dict[str, tuple[str, Literal["most", "highest", "lowest"], str]] = {
    "Quick Hands": ("Blended in {} second(s)", "lowest", "icons/clock"),
    "Star Server": ("Earned {} star(s)", "most", "icons/star"),
    "Regulars' Favourite": ("Filled {} order(s)", "most", "bar/glass"),
    "Tall Order": ("{} fruits in one glass", "highest", "icons/crown"),
    "Specialist": ("Filled {} special(s)", "most", "icons/plus"),
    "Butterfingers": ("Made {} blunder(s)", "most", "fruit/banana"),
    "Eagle Eye": ("Spotted {} blunder(s)", "most", "icons/eye"),
    "Cried Wolf": ("Made {} false call(s)", "most", "icons/ice"),
    "Big Cheese": ("Threw {} cheese(s)", "most", "fruit/cheese"),
    "Cheese Magnet": ("Hit by {} cheese(s)", "most", "fruit/cheese"),
    "High Roller": ("Rolled {} time(s)", "most", "icons/die"),
    "Kevin's Pet": ("Rolled {} wild(s)", "most", "fruit/any"),
    "Fruit Picker": ("Picked {} fruit(s)", "most", "fruit/strawberry"),
    "Clean Slate": ("Dumped {} blender(s)", "most", "icons/bin"),
    "Mixologist": ("Poured {} time(s)", "most", "icons/pour"),
}


def _counts(event: Event) -> Iterator[tuple[int, str, int]]:
    """What an event adds to a seat's figure for an award."""
    match event:
        case ev.Blended(seat, _, order):
            yield seat, "Star Server", order.stars
            yield seat, "Regulars' Favourite", 1
            yield seat, "Specialist", bool(order.specials)
        case ev.Blundered(blunder):
            yield blunder.seat, "Butterfingers", 1
        case ev.Caught(caller, blunders) if caller is not None:
            yield caller, "Eagle Eye", len(blunders)
        case ev.FalseCall(seat):
            yield seat, "Cried Wolf", 1
        case ev.CheeseThrown(seat, victim):
            yield seat, "Big Cheese", 1
            yield victim, "Cheese Magnet", 1
        case ev.Rolled(seat) | ev.DiceRolled(seat):
            yield seat, "High Roller", 1
        case ev.Landed(seat, _, "wild"):
            yield seat, "Kevin's Pet", 1
        case ev.Took(seat):
            yield seat, "Fruit Picker", 1
        case ev.Emptied(seat, _, _, "dump"):
            yield seat, "Clean Slate", 1
        case ev.Poured(seat):
            yield seat, "Mixologist", 1


def _blend_times(log: Sequence[Entry]) -> Iterator[tuple[int, float]]:
    """For each blend, its seat and the seconds from its first fruit to the poured glass."""
    begun: dict[tuple[int, int], int] = {}
    for entry in log:
        for event in entry.events:
            match event:
                case ev.Took(seat, side):
                    begun.setdefault((seat, side), entry.tick)
                case ev.Poured(seat, into):
                    moved = begun.pop((seat, 1 - into), entry.tick)
                    begun[seat, into] = min(moved, begun.get((seat, into), moved))
                case ev.Blended(seat, side) if (seat, side) in begun:
                    yield seat, round((entry.tick - begun[seat, side]) / TICKS_PER_SECOND, 1)
                case ev.Emptied(seat, side):
                    begun.pop((seat, side), None)


def feats(setup: Setup, log: Sequence[Entry]) -> list[Feat]:
    """Only figures above zero are feats."""
    figures: dict[tuple[int, str], float] = defaultdict(int)
    for entry in log:
        for event in entry.events:
            for seat, title, count in _counts(event):
                figures[seat, title] += count
            if isinstance(event, ev.Blended):
                key = event.seat, "Tall Order"
                figures[key] = max(figures[key], len(event.fruit))
    for seat, seconds in _blend_times(log):
        figures[seat, "Quick Hands"] = min(seconds, figures.get((seat, "Quick Hands"), seconds))
    return [
        Feat(seat, title, caption, figures[seat, title], best, picture)
        for title, (caption, best, picture) in _AWARDS.items()
        for seat in range(len(setup.seats))
        if figures[seat, title]
    ]


def deciding_moment(log: Sequence[Entry], result: Result) -> range:
    """The blend that won a race or tiebreak, or that took the winner past every rival's total."""
    end = log[-1].tick + 1 if log else 0
    winner = result.winners[0]
    blends = [
        (entry.tick, event.order)
        for entry in log
        for event in entry.events
        if isinstance(event, ev.Blended) and event.seat == winner
    ]
    moment = blends[-1][0] if blends else end
    if not any(order.owner is not None for _, order in blends):
        rivals = [score for seat, score in enumerate(result.scores) if seat != winner]
        lead = result.scores[winner] - max(rivals, default=result.scores[winner])
        for tick, order in reversed(blends):
            moment, lead = tick, lead - order.stars
            if lead <= 0:
                break
    return range(max(0, moment - _RUN_UP), min(end, moment + _FOLLOW_THROUGH))
