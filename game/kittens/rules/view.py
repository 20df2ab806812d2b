"""The list of what a seat may see, and what a move would do to it."""

from msgspec import Struct

from game.core.setup import Colour
from game.kittens.rules.actions import KittensAction, PlayKitten, PlayTrick, Step, Undo
from game.kittens.rules.cards import BLENDS, DOGS, SWEEPS, Card, Kitten, Trick, Zone
from game.kittens.rules.events import Played, Pulsed
from game.kittens.rules.table import Goal, Hop, by_zone, points, sweep

RECENT_PLAYS = 8


class Moving(Struct, frozen=True):
    """A Move card in progress. Its steps have been made, but the last one settles them."""

    card: Trick
    steps_left: int
    made: tuple[Hop, ...] = ()


class Window(Struct, frozen=True):
    """A Blend that rivals may still Pulse."""

    seat: int
    card: Trick
    opened: int
    closes: int | None
    """The last tick for an answer, or None while it waits for every rival's."""
    answered: tuple[int, ...] = ()


class View(Struct, frozen=True, kw_only=True):
    """Tuples without a note of their own have an item for each seat."""

    seat: int | None
    """None for a spectator."""
    seat_colours: tuple[Colour, ...]
    colours: tuple[Colour, ...]
    """Every colour in this game. A scenario may have more than are seated."""
    hands: tuple[tuple[Card, ...] | None, ...]
    """None for a hidden hand. Drawn cards join a hand at its end."""
    hand_sizes: tuple[int, ...]
    deck_size: int
    unseen: tuple[Card, ...]
    """What counting cards tells: the deck and the hidden hands together, sorted."""
    zones: dict[Zone, tuple[Kitten, ...]]
    saved: tuple[Kitten, ...]
    """Of every colour, oldest first."""
    blended: tuple[Kitten, ...]
    """Of every colour, oldest first."""
    goal: Goal
    scores: tuple[int, ...]
    blend_cards: tuple[int, ...]
    """How many lie in front of each seat, for the tiebreak."""
    blends_left: int
    turn: int
    cards_played: int
    """On this turn, counting a Move card or Blend that is in progress."""
    cards_left: int
    """Still to come from the hand on this turn."""
    turns_left: int | None
    """In a scenario with a limit: the turns that the active seat has, this one included."""
    moving: Moving | None
    window: Window | None
    recent: tuple[Played | Pulsed, ...]
    """The last few plays, oldest first."""
    all_scored: bool
    """Every kitten is saved or blended, so only the tiebreak can still change."""
    over: bool

    @property
    def hand(self) -> tuple[Card, ...]:
        return () if self.seat is None else self.hands[self.seat] or ()

    @property
    def places(self) -> dict[Kitten, Zone]:
        return {kitten: zone for zone, kittens in self.zones.items() for kitten in kittens}


class Preview(Struct, frozen=True, kw_only=True):
    hops: tuple[Hop, ...]
    """For a Blend, the Counter's kittens tipping into the Blender."""
    saved: tuple[Kitten, ...]
    blended: tuple[Kitten, ...]
    points: tuple[int, ...]
    """The change in each seat's score."""
    zones: dict[Zone, tuple[Kitten, ...]]
    """The table afterwards."""
    at_stake: tuple[int, ...]
    """What the next Blend would then add to each seat's score."""
    shift: int
    """How many seats along the hands would go, or 0."""


def preview(view: View, action: KittensAction) -> Preview:
    """What a legal action would do, supposing that nobody Pulses a Blend."""
    places = view.places
    hops: tuple[Hop, ...] = ()
    saved: tuple[Kitten, ...] = ()
    blended: tuple[Kitten, ...] = ()
    shift = 0
    match action:
        case PlayKitten(kitten, zone) | Step(kitten, zone):
            hops = (Hop(kitten, places.get(kitten), zone),)
        case Undo() if view.moving and view.moving.made:
            hops = (way_back(view.moving.made[-1]),)
        case PlayTrick(card, colour) if card in SWEEPS:
            hops = sweep(places, SWEEPS[card], colour)
        case PlayTrick(card) if card in DOGS:
            shift = DOGS[card]
        case PlayTrick(card) if card in BLENDS:
            saved, blended = view.zones[Zone.BOX], view.zones[Zone.BLENDER]
            places = dict.fromkeys(view.zones[Zone.COUNTER], Zone.COUNTER)
            hops = sweep(places, Zone.BLENDER, None)
    zones = by_zone(places | {hop.kitten: hop.target for hop in hops})
    return Preview(
        hops=hops,
        saved=saved,
        blended=blended,
        points=points(view.goal, view.seat_colours, saved, blended),
        zones=zones,
        at_stake=points(view.goal, view.seat_colours, zones[Zone.BOX], zones[Zone.BLENDER]),
        shift=shift,
    )


def way_back(step: Hop) -> Hop:
    assert step.source is not None
    return Hop(step.kitten, step.target, step.source)
