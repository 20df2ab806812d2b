"""Rules of thumb: what a table and a card are worth to a seat, and so what to play.

Worths are whole numbers, so that a choice never rests on how a machine rounds.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from operator import mul, sub
from typing import NamedTuple

from game.kittens.bots.tableau import (
    BLEND,
    BLEND_PULSE,
    CELLS,
    COLOURS,
    DOG_RIGHT,
    MOVE_1,
    MOVE_3,
    ONE,
    STEPS,
    Play,
    counts,
    outcomes,
)
from game.kittens.rules.cards import Trick

POINT = 60
"""Tenths of a point still divide evenly among one, two or three rivals."""

# A kitten's prospects in the Blender, on the Counter and in the Box, in points.
WAITING = (-0.5, 0.0, 1.1)
_BLENDING = (-1.0, WAITING[0], 2.0)

# What a card is worth unplayed, in points. A card is played when it gains the most over this.
_OWN_KITTEN, _OTHER_KITTEN = 1.3, 0.8
_TRICKS = {
    Trick.MOVE_1: 0.9,
    Trick.MOVE_2: 1.2,
    Trick.MOVE_3: 1.7,
    Trick.BLEND: 0.3,
    Trick.BLEND_PULSE: 1.4,
    Trick.DOG_LEFT: 0.0,
    Trick.DOG_RIGHT: 0.0,
    Trick.ALL_TO_BLENDER: 1.0,
    Trick.COLOUR_TO_BLENDER: 1.4,
    Trick.ALL_TO_COUNTER: 1.1,
    Trick.ALL_TO_BOX: 1.8,
}

_WORST = -(1 << 29)
_REMEMBERED_USES = 1024


class _Prices(NamedTuple):
    cells: tuple[int, ...]
    homes: tuple[int, ...]
    """The best cell for a kitten of each colour."""
    steps: tuple[tuple[int, int, int], ...]
    """The cell that a step leaves, its gain and its change to the table, best first."""


class Judgement:
    """One seat's interest: its own kittens, against the average of the other colours.

    `blending` prices a table as if a Blend came next.
    """

    def __init__(self, seat: int, colours: int) -> None:
        self.colours = tuple((seat + 1 + offset) % colours for offset in range(colours))
        """Equal choices go in this order, from the left, so that bots gang up on no one seat."""
        rival = -POINT / max(1, colours - 1)
        sides = [POINT if colour == seat else rival for colour in range(COLOURS)]
        self._prices = [
            _prices([round(prospect * side) for prospect in zones for side in sides], self.colours)
            for zones in (WAITING, _BLENDING)
        ]
        kittens = [_OWN_KITTEN if colour == seat else _OTHER_KITTEN for colour in range(COLOURS)]
        tricks = [_TRICKS[trick] for trick in Trick]
        self.keep = tuple(round(POINT * points) for points in kittens + tricks)
        self._swings = tuple(map(sub, self._prices[True].cells, self._prices[False].cells))
        self.best_use = lru_cache(_REMEMBERED_USES)(self._best_use)
        """A search meets the same tables again and again."""
        self._kitten_gains = [
            [self._best_use(0, kitten, blending)[0] for kitten in range(COLOURS)]
            for blending in (False, True)
        ]
        """Most cards are kittens, and they gain the same on any table."""

    def choose(self, table: int, hand: Sequence[int], cards_left: int) -> Play:
        """The card that gains most, unless laying the table for a Blend beats the best two."""
        best_use, best, second, blending = self.best_use, _WORST, _WORST, False
        kittens = self._kitten_gains[False]
        for card in hand:
            gain = kittens[card] if card < COLOURS else best_use(table, card, False)[0]
            if gain > best:
                best, second, chosen = gain, best, card
            elif gain > second:
                second = gain
        if cards_left > 1 and (BLEND in hand or BLEND_PULSE in hand):
            best += second - best_use(table, BLEND if BLEND in hand else BLEND_PULSE, False)[0]
            kittens = self._kitten_gains[True]
            for card in hand:
                if not BLEND <= card <= DOG_RIGHT:
                    gain = kittens[card] if card < COLOURS else best_use(table, card, True)[0]
                    if gain > best:
                        best, chosen, blending = gain, card, True
        use = self._best_use if chosen < COLOURS else best_use
        return chosen, use(table, chosen, blending)[1]

    def _best_use(self, table: int, card: int, blending: bool) -> tuple[int, int]:
        """The most that a card gains over keeping it, and the table that it then leaves."""
        keep = self.keep[card]
        if card < COLOURS:
            cells, homes, _ = self._prices[blending]
            return cells[homes[card]] - keep, table + ONE[homes[card]]
        if card <= MOVE_3:
            gain, after = self.walk(table, card - MOVE_1 + 1, blending)
            return gain - keep, after
        if card <= BLEND_PULSE:
            return self._swing(table) - keep, table
        if card <= DOG_RIGHT or not table:
            return -keep, table
        tables = outcomes(table, card, self.colours)
        worths = [self.worth(outcome, blending) for outcome in tables]
        best = max(worths)
        return best - self.worth(table, blending) - keep, tables[worths.index(best)]

    def would_pulse(self, table: int) -> bool:
        return self._swing(table) < 0

    def worth(self, table: int, blending: bool) -> int:
        return sum(map(mul, counts(table), self._prices[blending].cells))

    def walk(self, table: int, steps: int, blending: bool) -> tuple[int, int]:
        """The gain and the table after taking the best step, this many times."""
        total = 0
        for _ in range(steps):
            held = counts(table)
            for source, gain, change in self._prices[blending].steps:
                if held[source]:
                    total += gain
                    table += change
                    break
        return total, table

    def helpful_steps(self, table: int) -> list[int]:
        """The tables that one step can improve this one to."""
        held, steps = counts(table), self._prices[False].steps
        return [table + change for source, gain, change in steps if held[source] and gain > 0]

    def _swing(self, table: int) -> int:
        """What a Blend gains."""
        return sum(map(mul, counts(table), self._swings))


@cache
def judgement(seat: int, colours: int) -> Judgement:
    return Judgement(seat, colours)


def _prices(cells: Sequence[int], colours: Sequence[int]) -> _Prices:
    homes = [max(range(colour, CELLS, COLOURS), key=cells.__getitem__) for colour in range(COLOURS)]
    steps = [
        (old, cells[new] - cells[old], ONE[new] - ONE[old])
        for colour in colours
        for old, new in STEPS[colour::COLOURS]
    ]
    return _Prices(tuple(cells), tuple(homes), tuple(sorted(steps, key=lambda step: -step[1])))
