import pytest

from game.core.match import Result, rank
from game.core.simulation import Bots, play_out, rematch, series_winners, simulate
from game.registry import find_game
from tests.playthrough import seats


def won_by(*winners, seats=3):
    return Result((0,) * seats, tuple(1 if seat in winners else 2 for seat in range(seats)))


def test_seats_that_tie_share_a_place():
    assert rank((5, 9, 5, 1)) == (2, 1, 2, 4)


@pytest.mark.parametrize(
    ("results", "best_of", "winners"),
    [
        ([], 1, ()),
        ([won_by(1)], 1, (1,)),
        ([won_by(0, 1)], 1, (0, 1)),
        ([won_by(1)], 3, ()),
        ([won_by(1), won_by(1)], 3, (1,)),
        ([won_by(0), won_by(1), won_by(2)], 3, (0, 1, 2)),
        ([won_by(0), won_by(1), won_by(0), won_by(1)], 5, ()),
    ],
)
def test_a_series_ends_on_a_majority_or_its_last_match(results, best_of, winners):
    assert series_winners(results, best_of) == winners


def test_a_rematch_deals_again_and_passes_the_start_on():
    setup = find_game("kittens").set_up(seats("easy", "easy"), 1)
    following = rematch(setup)
    assert following.seed != setup.seed
    assert (following.first, rematch(following).first) == (1, 0)


def test_a_series_counts_once_and_takes_more_actions():
    game = find_game("kittens")
    single, series = (
        simulate(game, game.set_up(seats("random", "random"), 1, options={"best-of": n}), 5)
        for n in "15"
    )
    assert sum(series.wins) + series.ties == 5
    assert series.actions > 2 * single.actions


@pytest.mark.parametrize("key", ["blend-off", "race", "junior"])
def test_passing_over_idle_ticks_changes_nothing(key):
    game = find_game(key)
    setup = game.set_up(seats("easy", "hard", "champion"), 5)
    match, log = game.start(setup), []
    bots = Bots(game, match)
    while match.result is None:
        log += match.step(bots.moves())
    assert play_out(game, setup) == (match.result, log)
