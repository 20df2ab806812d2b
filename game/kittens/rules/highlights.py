"""What a finished match is remembered for: each seat's feats, and the moment that decided it."""

from collections import Counter
from collections.abc import Sequence

from game.core.awards import Award, Feat
from game.core.match import Entry, Result, ticks
from game.core.setup import Setup
from game.core.text import tr
from game.kittens.rules import events as ev
from game.kittens.rules.cards import Kitten, Zone

_LEAD_IN = ticks(1.0)
_AFTERMATH = ticks(2.0)

NOTES = {
    "level": tr("Level on points and on Blend cards"),
    "most-blends-wins": tr("Level on points: most Blend cards wins"),
    "more-blends-places": tr("On equal points, more Blend cards places higher"),
}
AWARDS = {
    "guardian-angel": Award(
        tr("Guardian Angel"),
        tr("{count} kitten home safe", "{count} kittens home safe"),
        "cast/kitten",
    ),
    "smoothie-operator": Award(
        tr("Smoothie Operator"),
        tr("Blended {count} rival kitten", "Blended {count} rival kittens"),
        "kittens/icon-blender",
    ),
    "finger-on-the-pulse": Award(
        tr("Finger on the Pulse"),
        tr("Stopped {count} Blend", "Stopped {count} Blends"),
        "kittens/bolt",
    ),
    "dog-person": Award(
        tr("Dog Person"), tr("Let in {count} Dog", "Let in {count} Dogs"), "kittens/dog-face"
    ),
    "cat-herder": Award(
        tr("Cat Herder"), tr("Moved {count} kitten", "Moved {count} kittens"), "kittens/paw"
    ),
    "good-neighbour": Award(
        tr("Good Neighbour"),
        tr("Saved {count} rival kitten", "Saved {count} rival kittens"),
        "icons/people",
    ),
    "up-in-smoke": Award(
        tr("Up in Smoke"), tr("Lost {count} kitten", "Lost {count} kittens"), "fx/puff"
    ),
    "foiled-again": Award(
        tr("Foiled Again"),
        tr("Had {count} Blend stopped", "Had {count} Blends stopped"),
        "icons/cross",
    ),
    "oops-a-daisy": Award(
        tr("Oops-a-Daisy"),
        tr("Blended {count} of their own", "Blended {count} of their own"),
        "fruit/banana",
    ),
    "box-packer": Award(
        tr("Box Packer"),
        tr("Tucked in {count} kitten", "Tucked in {count} kittens"),
        "kittens/icon-box",
    ),
    "big-whirl": Award(
        tr("Big Whirl"),
        tr("{count} kitten in one Blend", "{count} kittens in one Blend"),
        "icons/blend",
        "highest",
    ),
}


def feats(setup: Setup, log: Sequence[Entry]) -> list[Feat]:
    seat_of = {seat.colour: index for index, seat in enumerate(setup.seats)}
    counts: Counter[tuple[int, str]] = Counter()
    for event in (event for entry in log for event in entry.events):
        match event:
            case ev.Blended(seat, saved, blended):
                size = len(saved) + len(blended)
                counts[seat, "big-whirl"] = max(counts[seat, "big-whirl"], size)
                for owner in (seat_of.get(kitten.colour) for kitten in saved):
                    counts[seat, "good-neighbour"] += owner != seat
                    if owner is not None:
                        counts[owner, "guardian-angel"] += 1
                for owner in (seat_of.get(kitten.colour) for kitten in blended):
                    counts[seat, "oops-a-daisy" if owner == seat else "smoothie-operator"] += 1
                    if owner is not None:
                        counts[owner, "up-in-smoke"] += 1
            case ev.Pulsed(seat, against):
                counts[seat, "finger-on-the-pulse"] += 1
                counts[against, "foiled-again"] += 1
            case ev.HandsPassed(seat):
                counts[seat, "dog-person"] += 1
            case ev.Moved(seat, hops):
                counts[seat, "cat-herder"] += len(hops)
            case ev.StepUndone(seat):
                counts[seat, "cat-herder"] -= 1
            case ev.Played(seat, Kitten(), Zone.BOX):
                counts[seat, "box-packer"] += 1
    return [
        Feat(seat, award, counts[seat, award])
        for award in AWARDS
        for seat in range(len(setup.seats))
        if counts[seat, award]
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
