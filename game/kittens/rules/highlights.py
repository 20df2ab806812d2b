"""What a finished match is remembered for: each seat's feats, and the moment that decided it."""

from collections import Counter
from collections.abc import Sequence

from game.core.game import Feat
from game.core.match import Entry, Result, ticks
from game.core.setup import Setup
from game.kittens.rules import events as ev
from game.kittens.rules.cards import Kitten, Zone

_LEAD_IN = ticks(1.0)
_AFTERMATH = ticks(2.0)

_AWARDS = {
    "Guardian Angel": ("{} kitten(s) home safe", "cast/kitten"),
    "Smoothie Operator": ("Blended {} rival kitten(s)", "kittens/icon-blender"),
    "Finger on the Pulse": ("Stopped {} Blend(s)", "kittens/bolt"),
    "Dog Person": ("Let in {} Dog(s)", "kittens/dog-face"),
    "Cat Herder": ("Moved {} kitten(s)", "kittens/paw"),
    "Good Neighbour": ("Saved {} rival kitten(s)", "icons/people"),
    "Up in Smoke": ("Lost {} kitten(s)", "fx/puff"),
    "Foiled Again": ("Had {} Blend(s) stopped", "icons/cross"),
    "Oops-a-Daisy": ("Blended {} of their own", "fruit/banana"),
    "Box Packer": ("Tucked in {} kitten(s)", "kittens/icon-box"),
}


def feats(setup: Setup, log: Sequence[Entry]) -> list[Feat]:
    seat_of = {seat.colour: index for index, seat in enumerate(setup.seats)}
    counts: Counter[tuple[int, str]] = Counter()
    biggest: Counter[int] = Counter()
    for event in (event for entry in log for event in entry.events):
        match event:
            case ev.Blended(seat, saved, blended):
                biggest[seat] = max(biggest[seat], len(saved) + len(blended))
                for owner in (seat_of.get(kitten.colour) for kitten in saved):
                    counts[seat, "Good Neighbour"] += owner != seat
                    if owner is not None:
                        counts[owner, "Guardian Angel"] += 1
                for owner in (seat_of.get(kitten.colour) for kitten in blended):
                    counts[seat, "Oops-a-Daisy" if owner == seat else "Smoothie Operator"] += 1
                    if owner is not None:
                        counts[owner, "Up in Smoke"] += 1
            case ev.Pulsed(seat, against):
                counts[seat, "Finger on the Pulse"] += 1
                counts[against, "Foiled Again"] += 1
            case ev.HandsPassed(seat):
                counts[seat, "Dog Person"] += 1
            case ev.Moved(seat, hops):
                counts[seat, "Cat Herder"] += len(hops)
            case ev.StepUndone(seat):
                counts[seat, "Cat Herder"] -= 1
            case ev.Played(seat, Kitten(), Zone.BOX):
                counts[seat, "Box Packer"] += 1
    return [
        Feat(seat, title, caption, counts[seat, title], "most", picture)
        for title, (caption, picture) in _AWARDS.items()
        for seat in range(len(setup.seats))
        if counts[seat, title]
    ] + [
        Feat(seat, "Big Whirl", "{} kitten(s) in one Blend", size, "highest", "icons/blend")
        for seat, size in sorted(biggest.items())
        if size
    ]


def deciding_moment(log: Sequence[Entry], result: Result) -> range:
    """The Blend that did most for the winner against the runner-up; the later of equals."""
    winner, *others = sorted(range(len(result.places)), key=result.places.__getitem__)
    revved = 0
    blends = []
    for entry in log:
        for event in entry.events:
            if isinstance(event, ev.Revved):
                revved = entry.tick
            elif isinstance(event, ev.Blended):
                swing = event.points[winner] - (event.points[others[0]] if others else 0)
                blends.append((swing, revved, entry.tick))
    last = log[-1].tick if log else 0
    _, start, end = max(blends, default=(0, revved, last))
    return range(max(0, start - _LEAD_IN), min(end + _AFTERMATH, last) + 1)
