"""A whole match in small integers, with a guess at the hidden cards, for playing ahead."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.kittens.bots.judgement import Judgement
from game.kittens.bots.tableau import (
    BLEND,
    BLEND_PULSE,
    BOX,
    COLOURS,
    DOG_LEFT,
    DOG_RIGHT,
    after_blend,
    counts,
)
from game.kittens.rules.cards import CARDS_A_TURN, HAND_SIZE
from game.kittens.rules.table import WORTH, Goal

_SAVED, _BLENDED, *_ = WORTH[Goal.POINTS]


@dataclass(slots=True)
class Position:
    judges: Sequence[Judgement]
    """How each seat is supposed to play."""
    table: int
    hands: list[list[int]]
    pile: Sequence[int]
    """Shared between copies and never changed; `drawn` counts from its start."""
    drawn: int
    scores: list[int]
    blend_cards: list[int]
    blends_left: int
    turn: int
    cards_left: int
    turns_played: int = 0

    def copy(self) -> "Position":
        return Position(
            self.judges,
            self.table,
            [hand[:] for hand in self.hands],
            self.pile,
            self.drawn,
            self.scores[:],
            self.blend_cards[:],
            self.blends_left,
            self.turn,
            self.cards_left,
            self.turns_played,
        )

    def play(self, card: int, table: int) -> None:
        """The active seat plays a card. Rivals Pulse as their judgement tells them."""
        turn, hands = self.turn, self.hands
        hands[turn].remove(card)
        self.table = table
        self.cards_left -= 1
        if BLEND <= card <= DOG_RIGHT:
            seats = len(hands)
            if card <= BLEND_PULSE:
                self.blend_cards[turn] += 1
                self.blends_left -= 1
                self.settle_blend([(turn + offset) % seats for offset in range(1, seats)])
                return
            if card == DOG_LEFT:
                hands.insert(0, hands.pop())
            else:
                hands.append(hands.pop(0))
            for offset in range(seats):
                self._refill((turn + offset) % seats)
        self._carry_on()

    def settle_blend(self, rivals: Sequence[int]) -> None:
        """Blend, unless one of these rivals Pulses."""
        for seat in rivals:
            if BLEND_PULSE in self.hands[seat] and self.judges[seat].would_pulse(self.table):
                self.pulse(seat)
                return
        held = counts(self.table)
        for seat in range(len(self.hands)):
            self.scores[seat] += _SAVED * held[BOX * COLOURS + seat] + _BLENDED * held[seat]
        self.table = after_blend(self.table)
        self._carry_on()

    def pulse(self, seat: int) -> None:
        self.hands[seat].remove(BLEND_PULSE)
        self.blend_cards[seat] += 1
        self.blends_left -= 1
        self._refill(seat)
        self._carry_on()

    def play_on(self, turns: int) -> None:
        """Play by rule of thumb until `turns_played` reaches this, or the match ends."""
        while self.blends_left and self.turns_played < turns:
            turn = self.turn
            self.play(*self.judges[turn].choose(self.table, self.hands[turn], self.cards_left))

    def _refill(self, seat: int) -> None:
        hand, start = self.hands[seat], self.drawn
        self.drawn = start + HAND_SIZE - len(hand)
        hand += self.pile[start : self.drawn]

    def _carry_on(self) -> None:
        if self.cards_left and self.hands[self.turn]:
            return
        self._refill(self.turn)
        self.cards_left = CARDS_A_TURN
        self.turns_played += 1
        while self.blends_left:
            self.turn = (self.turn + 1) % len(self.hands)
            if self.hands[self.turn]:
                return
