"""Monte Carlo search over re-dealt hidden cards.

Every candidate is tried on the same deals, so that luck cancels between them, and the worse half
is dropped after each round. A search is a generator that yields after each slice of its work.
"""

import math
import random
from collections.abc import Callable, Generator, Sequence
from typing import TypeVar

from game.kittens.bots.judgement import POINT, WAITING, Judgement
from game.kittens.bots.position import Position
from game.kittens.bots.reading import Reading
from game.kittens.bots.tableau import (
    BLEND,
    BLEND_PULSE,
    COLOURS,
    DOG_LEFT,
    DOG_RIGHT,
    MOVE_1,
    MOVE_3,
    Play,
    after_blend,
    counts,
    outcomes,
)

PLAYOUTS_A_CARD = 400
PLAYOUTS_A_PULSE = 140
PLAYOUTS_A_SLICE = 7

_CANDIDATES = 16
TURNS_AHEAD = 4
"""Counting the turn in progress."""
CERTAIN = 1_000_000
_FINAL_DOUBT = 0.6
"""In points. Above zero, so that a bot that is sure of the result still plays for score."""
_TIEBREAK = 0.2
"""What a Blend card counts for at the end, in points."""
_HANDS_FADE = 3
"""With fewer Blends left than this, there is less and less time to use a good hand."""

T = TypeVar("T")
Search = Generator[None, None, T]
_Plan = tuple[Play, ...]


def best_play(reading: Reading, chance: random.Random) -> Search[Play]:
    def follow(position: Position, plan: _Plan) -> None:
        for play in plan:
            position.play(*play)

    plans = yield from _plans(reading)
    plan = yield from _race(reading, chance, plans, follow, PLAYOUTS_A_CARD)
    return plan[0]


def should_pulse(reading: Reading, chance: random.Random) -> Search[bool]:
    seat, window, seats = reading.seat, reading.view.window, len(reading.view.hands)
    assert window is not None
    rivals = [(window.seat + offset) % seats for offset in range(1, seats)]
    others = [rival for rival in rivals if rival != seat and rival not in window.answered]

    def follow(position: Position, pulse: bool) -> None:
        if pulse:
            position.pulse(seat)
        else:
            position.settle_blend(others)

    return (yield from _race(reading, chance, (False, True), follow, PLAYOUTS_A_PULSE))


def prospects(position: Position, seat: int) -> int:
    """A seat's chance of winning, in millionths."""
    if position.blends_left:
        held = counts(position.table)
        fade = min(1, position.blends_left / _HANDS_FADE) / POINT
        blender, counter, box = WAITING
        expected = [
            position.scores[owner]
            + blender * held[owner]
            + counter * held[COLOURS + owner]
            + box * held[2 * COLOURS + owner]
            + fade * (sum(map(judge.keep.__getitem__, hand)) - POINT * len(hand))
            for owner, (judge, hand) in enumerate(zip(position.judges, position.hands, strict=True))
        ]
        doubt = math.sqrt(1 + position.blends_left)
    else:
        tallies = zip(position.scores, position.blend_cards, strict=True)
        expected = [score + _TIEBREAK * cards for score, cards in tallies]
        doubt = _FINAL_DOUBT
    best = max(expected)
    odds = [math.exp((score - best) / doubt) for score in expected]
    return round(CERTAIN * odds[seat] / math.fsum(odds))


def _race(
    reading: Reading,
    chance: random.Random,
    candidates: Sequence[T],
    follow: Callable[[Position, T], None],
    playouts: int,
) -> Search[T]:
    """Successive halving. Of equals, the earlier candidate wins."""
    totals = dict.fromkeys(candidates, 0)
    alive = list(candidates)
    rounds = (len(alive) - 1).bit_length()
    done = 0
    for _ in range(rounds):
        for _ in range(playouts // rounds // len(alive)):
            deal = reading.guess(chance)
            for candidate in alive:
                if done % PLAYOUTS_A_SLICE == 0:
                    yield
                done += 1
                position = deal.copy()
                follow(position, candidate)
                position.play_on(TURNS_AHEAD)
                totals[candidate] += prospects(position, reading.seat)
        alive.sort(key=totals.__getitem__, reverse=True)
        del alive[(len(alive) + 1) // 2 :]
    return alive[0]


def _plans(reading: Reading) -> Search[list[_Plan]]:
    """The likeliest ways to play the rest of this turn, best first, as far as can be foreseen."""
    judge, hand = reading.judge, reading.hand
    by_result: dict[object, tuple[int, _Plan]] = {}
    for card in dict.fromkeys(hand):
        rest = hand[:]
        rest.remove(card)
        blends = card in (BLEND, BLEND_PULSE)
        for table in uses(judge, reading.table, card):
            first = card, table
            merit = judge.worth(table, blends) - judge.keep[card]
            if reading.view.cards_left == 1 or card in (DOG_LEFT, DOG_RIGHT):
                by_result[first] = merit, (first,)
            elif blends:
                gain = max(judge.best_use(after_blend(table), then, False)[0] for then in rest)
                by_result[first] = merit + gain, (first,)
            else:
                for then in rest:
                    gain, after = judge.best_use(table, then, False)
                    result = frozenset((card, then)), after
                    by_result.setdefault(result, (merit + gain, (first, (then, after))))
        yield
    ranked = sorted(by_result.values(), key=lambda plan: -plan[0])
    return [plan for _, plan in ranked[:_CANDIDATES]]


def uses(judge: Judgement, table: int, card: int) -> list[int]:
    """Of a Move card's many uses, the best that follows each helpful first step."""
    if not MOVE_1 <= card <= MOVE_3:
        return list(dict.fromkeys(outcomes(table, card, judge.colours)))
    steps = card - MOVE_1 + 1
    tables = [judge.walk(table, steps, blending)[1] for blending in (False, True)]
    tables += [judge.walk(start, steps - 1, False)[1] for start in judge.helpful_steps(table)]
    return list(dict.fromkeys(tables))
