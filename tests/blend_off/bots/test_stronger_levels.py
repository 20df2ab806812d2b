from itertools import pairwise

import pytest
from msgspec import structs

from game.blend_off.bots.contest import ContestPlan, costliest_hit
from game.blend_off.bots.course import CoursePlan
from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Throw
from game.blend_off.rules.advice.plan import Plan
from game.blend_off.rules.fruit import FRUITS
from game.core.match import ticks
from game.core.simulation import Bots, play_out
from game.registry import find_game
from scripts.measure_blend_off import at_hards_pace, duel
from scripts.yardsticks import Greedy, with_script
from tests.blend_off.tables import BA, BL, GAME, MA, OR, ST, Couch, recipe, set_up
from tests.playthrough import seats

STANDARD = GAME["blend-off"]


@pytest.mark.parametrize("key", ["blend-off", "race"])
@pytest.mark.parametrize(("stronger", "weaker"), [("expert", "hard"), ("champion", "expert")])
def test_each_level_usually_beats_the_one_below_but_not_always(key, stronger, weaker):
    assert 0.6 < duel(GAME[key], stronger, weaker, games=30).wins < 1


def test_champion_beats_the_greedy_script_that_beats_hard():
    scripted = with_script(STANDARD, Greedy)
    assert duel(scripted, "hard", "normal", games=10).wins == 0
    assert duel(scripted, "champion", "normal", games=30).wins > 0.5


def test_champion_beats_hard_without_being_quicker():
    assert at_hards_pace(STANDARD, games=40) >= 0.6


@pytest.mark.parametrize("key", ["blend-off", "race", "rush-hour"])
def test_no_level_reacts_sooner_than_a_person_even_at_top_speed(key):
    game = GAME[key]
    setup = game.set_up(seats("champion", "expert"), 1, options={"speed": "fast"})
    setup.content["expert"] |= {"reaction": 0.05}
    _, log = play_out(game, setup)
    for seat in range(2):
        moments = [
            entry.tick
            for entry in log
            if entry.seat == seat
            or any(isinstance(e, ev.Landed) and e.seat == seat for e in entry.events)
        ]
        assert min(later - earlier for earlier, later in pairwise(moments)) == ticks(0.25)


@pytest.mark.parametrize("key", ["junior", "kittens"])
def test_in_a_game_of_turns_the_stronger_levels_play_exactly_as_hard(key):
    game = find_game(key)
    assert game.levels == ("easy", "normal", "hard")

    def opening(kind):
        match = game.start(game.set_up(seats(kind, kind), 3))
        bots = Bots(game, match)
        return [entry for _ in range(700) for entry in match.step(bots.moves())]

    assert opening("hard") == opening("expert") == opening("champion") != opening("normal")


@pytest.mark.parametrize("kind", ["expert", "champion"])
def test_a_match_from_before_a_level_existed_can_be_handed_to_it(kind):
    today = set_up()
    content = {key: today.content[key] for key in today.content.keys() - {"expert", "champion"}}

    def opening(setup):
        match = STANDARD.start(setup)
        bots = Bots(STANDARD, match, [kind, "human"])
        return [entry for _ in range(600) for entry in match.step(bots.moves())]

    assert opening(structs.replace(today, rules=1, content=content)) == opening(today)


def test_champion_leaves_an_order_that_a_rival_is_about_to_blend():
    couch = Couch([recipe(BA, BA, OR, stars=3), recipe(ST, ST, MA)])
    couch.stock(1, BA, BA, OR)
    assert Plan(couch.seat(0)).best_take(FRUITS).fruit == BA
    assert ContestPlan(couch.view, 0).best_take(FRUITS).fruit == ST


def test_champion_leaves_an_order_for_which_too_little_fruit_is_left():
    couch = Couch([recipe(BA, BA, OR, stars=3), recipe(ST, ST, MA)])
    couch.stock(1, BA, BA, BA)
    assert Plan(couch.seat(0)).best_take([OR, MA]).fruit == OR
    assert ContestPlan(couch.view, 0).best_take([OR, MA]).fruit == MA


def test_champion_throws_the_cheese_at_what_is_worth_most_and_not_at_what_is_fullest():
    couch = Couch([recipe(BA, OR, ST)])
    couch.stock(1, BL, BL, BL, BL)
    couch.stock(1, BA, OR, side=1)
    assert costliest_hit(couch.view, 0) == Throw(1, 1)


def test_in_a_race_a_mix_that_could_become_two_orders_is_worth_more():
    couch = Couch([recipe(BA, OR), recipe(BA, ST), recipe(MA, BL)], "race")
    plan = CoursePlan(couch.seat(0))
    assert plan.worth([(BA,)]) == pytest.approx(5 - 2)
    assert plan.worth([(MA,)]) == pytest.approx(5 - 3)
    assert plan.best_take(FRUITS).fruit == BA
