"""Strength and manners. scripts/measure_kittens.py measures the hard bot."""

import pickle
import random
from itertools import pairwise

import pytest

from game.core.match import Vantage
from game.core.setup import Colour, Seat
from game.core.simulation import Bots, play_out, simulate
from game.kittens.bots.reading import Reading
from game.kittens.bots.tableau import MOVE_1, MOVE_3
from game.kittens.box import KITTENS
from game.kittens.rules.actions import LetGo, PlayTrick, Pulse
from game.kittens.rules.cards import Trick
from tests.kittens.tables import SPARE, dealt, play, random_moments, table, words
from tests.playthrough import seats


def first_move(match, *kinds):
    bots = Bots(KITTENS, match, kinds)
    while not (moves := bots.moves()):
        match.step()
    return moves[0][1]


@pytest.mark.parametrize(
    ("better", "worse", "share"),
    [("normal", "random", 0.85), ("normal", "easy", 0.65), ("easy", "random", 0.65)],
)
def test_each_level_beats_the_one_below(better, worse, share):
    tally = simulate(KITTENS, KITTENS.set_up(seats(better, worse), 11), 40)
    assert tally.wins[0] >= share * tally.games


def test_hard_plays_a_legal_match_in_about_a_second_a_card_and_beats_easy():
    result, log = play_out(KITTENS, KITTENS.set_up(seats("hard", "easy"), 3))
    assert not any(entry.refused for entry in log)
    gaps = [
        entry.tick - before.tick
        for before, entry in pairwise(log)
        if entry.seat == 0 and entry.action not in (Pulse(), LetGo())
    ]
    assert 30 < max(gaps) <= 66
    assert result.winners == (0,)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seed", range(4))
def test_bots_pick_on_no_seat_so_moving_everyone_along_changes_no_score(players, seed):
    deal = dealt(players, seed)
    hands, pile = [words(hand).split() for hand in deal.hands], words(deal.pile).split()
    people = [Seat("normal", colour) for colour in list(Colour)[:players]]
    scores = []
    for first in (0, 1):
        scenario = {"hands": hands[-first:] + hands[:-first], "pile": pile}
        moved = people[-first:] + people[:-first]
        setup = KITTENS.set_up(moved, seed, first=first, scenario=scenario)
        result, _ = play_out(KITTENS, setup)
        scores.append(result.scores[first:] + result.scores[:first])
    assert scores[0] == scores[1]


def test_a_seed_gives_the_same_match_with_a_hard_bot():
    scenario = {"hands": [["own", "move-2", "blend-pulse"]], "pile": ["own", "blend", "dog-left"]}
    setup = KITTENS.set_up(seats("hard", "easy", "hard"), 5, scenario=scenario)
    assert play_out(KITTENS, setup) == play_out(KITTENS, setup)


@pytest.mark.parametrize("kind", ["normal", "hard"])
def test_a_bot_lays_the_table_before_it_blends(kind):
    match = table("blend all-to-box move-1", "blend blue", blender="red red red")
    assert first_move(match, kind, "human") == PlayTrick(Trick.ALL_TO_BOX)


def test_hard_does_not_end_a_match_that_it_is_losing():
    match = table("blend all-to-counter move-1", "move-1", box="red blue blue", counter="red red")
    assert first_move(match, "hard", "human") != PlayTrick(Trick.BLEND)


@pytest.mark.parametrize("kind", ["normal", "hard"])
@pytest.mark.parametrize(("zone", "answer"), [("blender", Pulse()), ("box", LetGo())])
def test_a_bot_pulses_only_a_blend_that_hurts_it(kind, zone, answer):
    match = table("blend", "blend-pulse", **{zone: "blue blue blue"})
    play(match, "blend")
    assert first_move(match, "human", kind) == answer


@pytest.mark.parametrize("kind", ["easy", "normal", "hard"])
@pytest.mark.parametrize(("window", "tick"), [("normal", 126), ("long", 276), ("wait", 126)])
@pytest.mark.parametrize("hand", ["blend-pulse", "move-1"])
def test_a_bot_answers_late_and_on_the_same_tick_whatever_it_holds(kind, window, tick, hand):
    match = table(SPARE, hand, blender="blue", options={"pulse-window": window})
    play(match, "blend")
    first_move(match, "human", kind)
    assert match.tick == tick


def test_a_bot_takes_its_turn_at_once_after_a_person_cuts_the_window_short():
    match = table("blend", "blend red", "blend-pulse")
    bots = Bots(KITTENS, match, ["human", "normal", "human"])
    play(match, "blend")
    match.step([*bots.moves(), (2, Pulse())])
    assert [seat for seat, _ in bots.moves()] == [1]


@pytest.mark.parametrize("kind", ["easy", "normal", "hard"])
def test_a_bot_can_be_seated_in_the_middle_of_a_move_or_a_window(kind):
    match, tried = dealt(3), 0
    for seat, _ in random_moments(match, random.Random(2)):
        if match.view(seat).moving or match.view(seat).window:
            twin = pickle.loads(pickle.dumps(match))
            twin.skip()
            bot = KITTENS.bot(kind, KITTENS.open_setup(twin.setup), random.Random(1))
            assert bot.act(Vantage(twin, seat)) in twin.legal(seat)
            tried += 1
    assert tried > 30


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seed", range(5))
def test_the_position_that_bots_search_follows_the_real_rules(players, seed):
    match = dealt(players, seed, "normal", options={"hands": "open"})
    reading = Reading(match.view(0))
    position = reading.guess(random.Random(0))
    position.pile = [reading.code(card) for card in reversed(match.pile)]
    bots = Bots(KITTENS, match)
    while position.blends_left:
        seat = position.turn
        card, after = position.judges[seat].choose(
            position.table, position.hands[seat], position.cards_left
        )
        position.play(card, after)
        match.step([(seat, Reading(match.view(seat)).action((card, after)))])
        while match.view(seat).moving:
            assert MOVE_1 <= card <= MOVE_3
            match.step([(seat, Reading(match.view(seat)).step_towards(after))])
        while match.view(seat).window:
            match.skip()
            match.step(bots.moves())
        real = Reading(match.view(0)).guess(random.Random(0))
        assert (real.table, real.scores) == (position.table, position.scores)
        assert match.result or (real.hands, real.turn) == (position.hands, position.turn)
    assert tuple(position.blend_cards) == match.view(0).blend_cards
    assert match.result is not None
