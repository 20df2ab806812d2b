"""What cards do to the kittens on the table, and what that scores. Nothing here changes state."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from game.core.setup import Colour
from game.kittens.rules.cards import ZONES, Kitten, Zone

Places = Mapping[Kitten, Zone]


class Hop(Struct, frozen=True):
    kitten: Kitten
    source: Zone | None
    """None is a hand."""
    target: Zone


class Goal(StrEnum):
    """What a score counts. Only a scenario departs from points."""

    POINTS = "points"
    OWN_SAVED = "own-saved"
    ALL_SAVED = "all-saved"
    LEAD = "lead"


class Worth(NamedTuple):
    """What one kitten adds to a seat's score."""

    own_saved: int
    own_blended: int
    other_saved: int
    other_blended: int


WORTH = {
    Goal.POINTS: Worth(2, -1, 0, 0),
    Goal.OWN_SAVED: Worth(1, 0, 0, 0),
    Goal.ALL_SAVED: Worth(1, 0, 1, 0),
    Goal.LEAD: Worth(2, -1, -2, 1),
}


def by_zone(places: Places) -> dict[Zone, tuple[Kitten, ...]]:
    return {zone: tuple([kitten for kitten in places if places[kitten] is zone]) for zone in ZONES}


def sweep(places: Places, target: Zone, colour: Colour | None) -> tuple[Hop, ...]:
    """The hops that bring every kitten, or every kitten of one colour, to a zone."""
    return tuple(
        Hop(kitten, zone, target)
        for kitten, zone in places.items()
        if zone is not target and colour in (None, kitten.colour)
    )


def points(
    goal: Goal, colours: Sequence[Colour], saved: Sequence[Kitten], blended: Sequence[Kitten]
) -> tuple[int, ...]:
    """What these kittens are worth to the seat of each colour."""
    worth = WORTH[goal]
    safe, lost = [kitten.colour for kitten in saved], [kitten.colour for kitten in blended]
    scores = []
    for colour in colours:
        own_safe, own_lost = safe.count(colour), lost.count(colour)
        scores.append(
            own_safe * worth.own_saved
            + own_lost * worth.own_blended
            + (len(safe) - own_safe) * worth.other_saved
            + (len(lost) - own_lost) * worth.other_blended
        )
    return tuple(scores)
