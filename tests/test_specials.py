from datetime import date, timedelta

import pytest

from game.core.challenge import ladder
from game.core.setup import Colour, Seat
from game.core.simulation import play_out
from game.core.steps import at_once
from game.registry import find_game
from game.specials import find_challenge, specials
from game.stage.draw.pictures import art_names

MONDAY = date(2027, 1, 4)
FORTNIGHT = [MONDAY + timedelta(days) for days in range(14)]


def stars(challenge, kind):
    game = find_game(challenge.game)
    result, _ = play_out(game, challenge.set_up(game, Seat(kind, Colour.RED)))
    return challenge.stars_for(challenge.score(result))


def test_a_date_gives_the_same_specials_on_every_machine_and_in_every_release():
    shift, puzzle = at_once(specials(MONDAY))
    assert (shift.key, shift.seed) == ("special-2027-01-04-blend-off", 8227477778316589699)
    assert (puzzle.key, puzzle.stars) == ("special-2027-01-04-kittens", (8, 15, 17))
    assert puzzle.scenario == {
        "goal": "lead",
        "turns": 2,
        "hands": [
            ["all-to-counter", "blend", "all-to-box", "move-3", "blend", "colour-to-blender"]
        ],
        "blender": ["red", "green", "green"],
        "counter": ["red", "red", "green"],
        "box": ["red", "green", "green", "red", "red"],
    }


def test_each_day_has_a_deal_and_a_puzzle_of_its_own():
    shifts, puzzles = zip(*(at_once(specials(day)) for day in FORTNIGHT), strict=True)
    assert len({shift.seed for shift in shifts}) == len(FORTNIGHT)
    assert len({shift.title for shift in shifts}) == 7
    assert len({str(puzzle.scenario) for puzzle in puzzles}) == len(FORTNIGHT)


@pytest.mark.parametrize("day", [*FORTNIGHT[:7], date.min, date.max], ids=str)
def test_a_shifts_third_star_can_be_earned_and_idling_earns_none(day):
    shift = find_challenge(f"special-{day}-blend-off")
    assert (stars(shift, "human"), stars(shift, "champion")) == (0, 3)
    assert shift.picture in art_names()
    assert shift.unit in find_game(shift.game).challenge_units


def test_progress_only_rises():
    shares = list(specials(MONDAY))
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] < 1


def test_a_stored_key_finds_its_challenge_on_any_later_day():
    for challenge in [*at_once(specials(MONDAY)), ladder()[2]]:
        assert find_challenge(challenge.key) == challenge


@pytest.mark.parametrize("key", ["", "special-2027-02-30-kittens", "special-2027-01-04-chess"])
def test_a_key_that_names_nothing_finds_nothing(key):
    assert find_challenge(key) is None
