"""Scenarios, and the puzzles that are made of them."""

from datetime import date, timedelta
from functools import cache

import pytest

from game.core.challenge import read_challenge
from game.core.errors import BadInput
from game.core.setup import Colour, Seat
from game.core.simulation import play_out
from game.core.steps import at_once
from game.kittens.bots.reading import Reading
from game.kittens.bots.solver import Solver
from game.kittens.bots.tableau import (
    BLEND,
    BLEND_PULSE,
    MOVE_1,
    MOVE_3,
    ONE,
    STEPS,
    after_blend,
    counts,
    outcomes,
)
from game.kittens.box import KITTENS
from game.kittens.content.special import special
from game.kittens.rules.table import WORTH
from game.paths import LEVELS
from tests.kittens.tables import BOX, blend, play, put, table, words, zones

PUZZLES = [
    challenge
    for path in sorted((LEVELS / "challenges").glob("*.toml"))
    if (challenge := read_challenge(path)).game == KITTENS.key
]
SPECIALS = [at_once(special(date(2027, 1, 1) + timedelta(days=37 * n))) for n in range(30)]
each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES + SPECIALS, ids=lambda puzzle: puzzle.key)


def stepped(kittens):
    return [kittens - ONE[old] + ONE[new] for old, new in STEPS if counts(kittens)[old]]


def best_line(view):
    """By trying everything, from what the player can see: (score, plays)."""
    assert not view.unseen
    worth, reading = WORTH[view.goal], Reading(view)

    @cache
    def best(kittens, hand, cards):
        lines = [(0, ())]
        if not cards or {BLEND, BLEND_PULSE}.isdisjoint(hand):
            return lines[0]
        lines.clear()
        for index, card in enumerate(hand):
            rest = hand[:index] + hand[index + 1 :]
            if card in (BLEND, BLEND_PULSE):
                held = counts(kittens)
                tally = held[8], held[0], sum(held[9:]), sum(held[1:4])
                gain = sum(count * each for count, each in zip(tally, worth, strict=True))
                score, line = best(after_blend(kittens), rest, cards - 1)
                lines.append((gain + score, ((card, kittens), *line)))
                continue
            tables = set(outcomes(kittens, card, range(len(view.colours))))
            for _ in range(card - MOVE_1 + 1 if MOVE_1 <= card <= MOVE_3 else 0):
                tables = {after for before in tables for after in stepped(before) or [before]}
            for after in tables:
                score, line = best(after, rest, cards - 1)
                lines.append((score, ((card, after), *line)))
        return max(lines)

    return best(reading.table, tuple(reading.hand), 2 * view.turns_left)


def test_the_ladder_has_four_kittens_puzzles():
    assert len(PUZZLES) >= 4


@each_puzzle
def test_three_stars_take_the_best_line_that_there_is(puzzle):
    match = KITTENS.start(puzzle.set_up(KITTENS, Seat("human", Colour.RED)))
    score, line = best_line(match.view(0))
    for card, after in line:
        match.step([(0, Reading(match.view(0)).action((card, after)))])
        while match.view(0).moving:
            match.step([(0, Reading(match.view(0)).step_towards(after))])
    assert puzzle.score(match.result) == score == puzzle.stars[2]


@each_puzzle
def test_doing_nothing_earns_no_star(puzzle):
    match = KITTENS.start(puzzle.set_up(KITTENS, Seat("human", Colour.RED)))
    for _ in range(600):
        match.step()
    assert match.result is None
    assert puzzle.stars_for(match.view(0).scores[0]) == 0


@each_puzzle
def test_obvious_play_misses_the_third_star_and_blending_alone_earns_none(puzzle):
    view = KITTENS.start(puzzle.set_up(KITTENS, Seat("human", Colour.RED))).view(0)
    solver, reading = Solver(WORTH[view.goal], len(view.colours)), Reading(view)
    position = reading.table, tuple(reading.hand), 2 * view.turns_left
    assert solver.only_blending(*position) < puzzle.stars[0]
    assert solver.obvious(*position) < puzzle.stars[2] == solver.best(*position)


@each_puzzle
def test_rules_of_thumb_miss_the_third_star(puzzle):
    result, _ = play_out(KITTENS, puzzle.set_up(KITTENS, Seat("normal", Colour.RED)))
    assert puzzle.stars_for(puzzle.score(result)) < 3


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_one_scenario_gives_any_number_of_seats_a_turn_with_their_own_kitten(players):
    match = table("own blend move-1", players=players, counter="own", turns=1)
    assert len(match.places) == players
    for colour in list(Colour)[:players]:
        assert match.view(None).turns_left == 1
        put(match, colour, BOX)
        blend(match)
    assert match.result.scores == (1 if players > 1 else 2,) * players


@pytest.mark.parametrize(
    ("goal", "score"), [("points", 3), ("own-saved", 2), ("all-saved", 3), ("lead", 4)]
)
def test_a_goal_says_what_is_scored(goal, score):
    match = table("blend", goal=goal, box="red red blue", blender="red green green green")
    blend(match)
    assert match.result.scores == (score,)


def test_the_pile_is_drawn_from_its_first_word_and_the_limit_of_turns_ends_the_match():
    match = table("red red blend", pile="move-1 move-2 move-3 move-1 move-1 blend", turns=2)
    put(match, "red", BOX)
    put(match, "red", BOX)
    assert words(match.hands[0]) == "blend move-1 move-2 move-3 move-1 move-1"
    assert match.view(0).turns_left == 1
    blend(match)
    play(match, "move-1")
    assert match.result.scores == (4,)


def test_scenario_words_take_any_case():
    assert zones(table("BLEND Move_1", box="Red", goal="Own Saved")) == "||r"


@pytest.mark.parametrize(
    ("hands", "scenario", "message"),
    [
        (["blend"], {"box": "rde"}, 'did you mean "red"'),
        (["blend"], {"box": "move-1"}, "only kittens go in the box"),
        (["blend"], {"box": "red " * 17}, "only 16 red kittens"),
        (["blend"], {"goal": "leed"}, 'did you mean "lead"'),
        (["blend"], {"turn": 1}, 'did you mean "turns"'),
        (["blend"], {"turns": 0}, "turns"),
        (["red"], {}, "no blend"),
        (["blend " * 7], {}, "hands"),
        (["blend", "red"], {"players": 3}, "too few for 3 seats"),
    ],
)
def test_a_faulty_scenario_is_named(hands, scenario, message):
    with pytest.raises(BadInput, match=message):
        table(*hands, **scenario)
