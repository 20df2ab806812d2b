"""The match as far as the screen has told it, which trails the rules while things move."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.core.match import Match
from game.kittens.rules.actions import KittensAction
from game.kittens.rules.cards import Card, Trick
from game.kittens.rules.events import Played, Pulsed
from game.kittens.rules.match import KittensMatch
from game.kittens.rules.view import View


class HandsAndView(NamedTuple):
    view: View
    """A spectator's."""
    hands: tuple[tuple[Card, ...], ...]
    """Each from its own seat's view."""


def snapshot(match: Match[KittensAction, View]) -> HandsAndView:
    seats = range(len(match.setup.seats))
    assert isinstance(match, KittensMatch)
    return HandsAndView(match.view(None), tuple(match.view(seat).hand for seat in seats))


def card_played(play: Played | Pulsed) -> Card:
    return Trick.BLEND_PULSE if isinstance(play, Pulsed) else play.card


class ShownMatch:
    def __init__(self, start: HandsAndView) -> None:
        self.view = start.view
        self.latest = start.view
        """Where the rules have got to."""
        self.hands = [list(hand) for hand in start.hands]
        """In the order in which they lie. Only `Peeking` says which may be drawn."""
        self.discards = [
            card for card in map(card_played, start.view.recent) if isinstance(card, Trick)
        ]
        """The top of the pile, oldest first."""

    def amend(self, **changes: object) -> None:
        self.view = replace(self.view, **changes)

    def take_up(self, seat: int, hand: Sequence[Card]) -> None:
        """Cards stay where they lay, since people pick them face down from memory."""
        fresh, kept = list(hand), []
        for card in self.hands[seat]:
            if card in fresh:
                fresh.remove(card)
                kept.append(card)
        self.hands[seat] = kept + fresh

    def catch_up(self, after: HandsAndView) -> None:
        self.view = after.view
        for seat, hand in enumerate(after.hands):
            self.take_up(seat, hand)
