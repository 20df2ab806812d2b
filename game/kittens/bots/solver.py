"""Solving a puzzle for one player by trying everything, and what obvious play makes of it."""

from collections.abc import Iterator, Sequence

from game.kittens.bots.judgement import judgement
from game.kittens.bots.tableau import (
    BLEND,
    BLEND_PULSE,
    BLENDER,
    BOX,
    COLOURS,
    MOVE_1,
    MOVE_3,
    ONE,
    STEPS,
    Play,
    after_blend,
    counts,
    outcomes,
)
from game.kittens.rules.cards import CARDS_A_TURN
from game.kittens.rules.table import Worth

Hand = tuple[int, ...]
_BLENDS = frozenset({BLEND, BLEND_PULSE})


class Solver:
    """For a table with no pile, where colour 0 is the player's. `cards` is how many get played."""

    def __init__(self, worth: Worth, colours: int) -> None:
        self._worth, self._colours = worth, range(colours)
        self._best: dict[tuple[int, Hand, int], int] = {}
        self._reached: dict[tuple[int, int], Sequence[int]] = {}

    def _blend_now(self, table: int) -> int:
        held, worth = counts(table), self._worth
        own_saved, *others_saved = held[BOX * COLOURS :]
        own_blended, *others_blended = held[BLENDER * COLOURS : (BLENDER + 1) * COLOURS]
        return (
            own_saved * worth.own_saved
            + own_blended * worth.own_blended
            + sum(others_saved) * worth.other_saved
            + sum(others_blended) * worth.other_blended
        )

    def _tables(self, table: int, card: int) -> Sequence[int]:
        if (table, card) not in self._reached:
            if MOVE_1 <= card <= MOVE_3:
                before = [table] if card == MOVE_1 else self._tables(table, card - 1)
                tables = [after for each in before for after in _one_step(each)]
            else:
                tables = outcomes(table, card, self._colours)
            self._reached[table, card] = sorted(set(tables))
        return self._reached[table, card]

    def plays(self, table: int, hand: Hand) -> Iterator[Play]:
        for card in dict.fromkeys(hand):
            for after in self._tables(table, card):
                yield card, after

    def _then(self, play: Play, hand: Hand) -> tuple[int, int, Hand]:
        """What a play scores, and the table and hand that follow."""
        card, table = play
        index = hand.index(card)
        rest = hand[:index] + hand[index + 1 :]
        if card in _BLENDS:
            return self._blend_now(table), after_blend(table), rest
        return 0, table, rest

    def best_after(self, play: Play, hand: Hand, cards: int) -> int:
        gain, table, rest = self._then(play, hand)
        return gain + self.best(table, rest, cards - 1)

    def best(self, table: int, hand: Hand, cards: int) -> int:
        if not cards or _BLENDS.isdisjoint(hand):
            return 0
        if cards == 1:  # Any card but a Blend scores nothing.
            return max(self._blend_now(table) if card in _BLENDS else 0 for card in hand)
        key = table, hand, cards
        if key not in self._best:
            plays = self.plays(table, hand)
            self._best[key] = max(self.best_after(play, hand, cards) for play in plays)
        return self._best[key]

    def obvious(self, table: int, hand: Hand, cards: int) -> int:
        """The most that is scored without looking ahead."""
        return max(self._grasping(table, hand, cards), self._by_rule_of_thumb(table, hand, cards))

    def _by_rule_of_thumb(self, table: int, hand: Hand, cards: int) -> int:
        """As the normal bot plays."""
        judge, score = judgement(0, len(self._colours)), 0
        for played in range(min(cards, len(hand))):
            left = min(CARDS_A_TURN - played % CARDS_A_TURN, len(hand))
            gain, table, hand = self._then(judge.choose(table, hand, left), hand)
            score += gain
        return score

    def _grasping(self, table: int, hand: Hand, cards: int) -> int:
        """The most that comes of always blending, or else making the next Blend worth most."""
        if cards < 2 or _BLENDS.isdisjoint(hand):
            return self.best(table, hand, cards)
        plays = list(self.plays(table, hand))
        worths = {play: self._blend_now(play[1]) for play in plays if play[0] not in _BLENDS}
        most = max(worths.values(), default=0)
        tempting = (self._then(play, hand) for play in plays if worths.get(play, most) == most)
        return max(gain + self._grasping(after, rest, cards - 1) for gain, after, rest in tempting)

    def only_blending(self, table: int, hand: Hand, cards: int) -> int:
        """What "Blend, Blend" scores."""
        return self.best(table, tuple(card for card in hand if card in _BLENDS), cards)


def _one_step(table: int) -> list[int]:
    held = counts(table)
    return [table - ONE[old] + ONE[new] for old, new in STEPS if held[old]] or [table]
