"""Even it out, as plain Python."""

import itertools
from datetime import date

import pytest

from game.core.match import Result
from game.core.setup import BOT_LEVELS
from game.party.model import scoring
from game.party.model.evener import Evener
from game.party.model.streak import days_passed, streak
from game.registry import find_game, games
from game.storage.evening import Round
from game.storage.history import Best

RACE = find_game("race")
WIN, LOSS = (1, 2), (2, 1)


def played(places, scores=None):
    return Round("race", tuple(range(len(places))), Result(scores or (0,) * len(places), places))


def after(*results, on=True):
    evener = Evener(on=on)
    for places in results:
        evener.note(played(places))
    return evener


def helps(evener, guest=0, seats=2):
    return set(evener.helps(RACE, guest, range(seats)))


def test_helps_grow_with_losses_and_ease_off_with_wins():
    once, twice = helps(after(LOSS)), helps(after(LOSS, LOSS))
    assert set() < once < twice
    assert helps(after(LOSS, LOSS, WIN)) == once
    assert not helps(after(LOSS, LOSS, WIN, WIN))
    assert not helps(after(LOSS, LOSS), guest=1)


def test_switched_off_it_gives_nothing_but_keeps_count():
    evener = after(LOSS, on=False)
    assert not helps(evener)
    evener.on = True
    assert helps(evener) == helps(after(LOSS))


def test_losing_badly_earns_no_more_than_losing_narrowly():
    rout, hair = Evener(on=True), Evener(on=True)
    rout.note(played(LOSS, (0, 50)))
    hair.note(played(LOSS, (24, 25)))
    assert rout.form == hair.form


def test_between_two_nobody_who_is_ahead_or_level_on_points_is_ever_helped():
    for run in itertools.product((WIN, LOSS), repeat=5):
        if abs(run.count(WIN) - run.count(LOSS)) < 3:
            ahead = 0 if run.count(WIN) > run.count(LOSS) else 1
            assert not helps(after(*run), ahead), run


def test_a_long_losing_run_is_forgotten_after_three_wins():
    assert not helps(after(*[LOSS] * 9, WIN, WIN, WIN))


def test_at_four_seats_a_middle_place_gets_less_than_the_last():
    evener = after((1, 2, 3, 4))
    first, second, _, last = (helps(evener, guest, 4) for guest in range(4))
    assert set() == first < second < last


def test_a_latecomer_is_helped_only_for_results_of_their_own():
    evener = after(WIN, WIN, WIN)
    assert not helps(evener, 2, 3)
    evener.note(played((2, 3, 1)))
    assert not helps(evener, 2, 3)


def test_a_team_game_changes_nothing():
    assert after(LOSS, (1, 1)).form == after(LOSS).form


def test_level_points_are_shared_on_a_night_that_is_evened_out():
    rounds = [played(LOSS), played(WIN)]
    assert scoring.places(rounds, [0, 1]) == (1, 2)
    assert scoring.places(rounds, [0, 1], split=False) == (1, 1)


def test_alone_the_bot_follows_the_results_and_helps_come_only_below_easy():
    evener, level, seen = Evener(on=True), "normal", []
    for places in (WIN, LOSS, LOSS, LOSS, WIN, WIN):
        (level,) = evener.note_alone(played(places), 0, [level], BOT_LEVELS)
        seen.append((level, bool(helps(evener))))
    assert seen == [
        ("hard", False),
        ("normal", False),
        ("easy", False),
        ("easy", True),
        ("easy", False),
        ("normal", False),
    ]


@pytest.mark.parametrize("game", games(), ids=lambda game: game.key)
def test_each_step_holds_the_last_and_only_helps_that_the_game_has(game):
    assert bool(game.help_steps) != game.cooperative
    steps = [*map(set, game.help_steps), {assist.name for assist in game.assists}]
    assert all(weaker <= stronger for weaker, stronger in itertools.pairwise(steps))


@pytest.mark.parametrize(("today", "days"), [(1, 2), (2, 2), (3, 0)])
def test_a_streak_lives_until_a_whole_day_is_missed(today, days):
    bests = {
        "special-2026-12-29-kittens": Best(9, 3, ""),
        "special-2026-12-30-kittens": Best(0, 0, ""),
        "special-2026-12-31-kittens": Best(3, 1, ""),
        "special-2027-01-01-blend-off": Best(3, 1, ""),
        "01-first-shift": Best(9, 3, ""),
    }
    assert streak(days_passed(bests), date(2027, 1, today)) == days
