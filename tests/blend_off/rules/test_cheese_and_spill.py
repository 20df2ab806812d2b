import pytest

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Blend, Call, Roll, Spill, Take, Throw
from game.blend_off.rules.advice.hints import cheese_aim, cheese_targets
from game.blend_off.rules.fruit import FRUITS
from tests.blend_off.tables import ANY, BA, BL, FILLER, MA, OR, ST, Couch, recipe

CARDS = [recipe(BA, OR, ST), recipe(MA, MA, BA), FILLER]
SPILLS = {0: ("spill",), 1: ("spill",)}


def no_mangos(**more):
    couch = Couch(CARDS, **more)
    couch.stock(1, *[MA] * couch.view.pile)
    return couch


def test_a_sold_out_fruit_brings_the_cheese_which_empties_one_rival_blender():
    couch = no_mangos()
    couch.stock(1, BA, side=1)
    assert couch.roll(0, MA) == "cheese"
    assert couch.refusal(0, Take(0)) == "blank"
    assert couch.refusal(0, Throw(0, 0)) == couch.refusal(0, Throw(2, 0)) == "not-a-rival"
    couch.do(0, Throw(1, 0))
    assert (couch.held(1), couch.view.supply[MA], couch.seat(1).out) == ([[], [BA]], 4, None)


def test_the_pile_is_judged_when_the_die_lands():
    couch = Couch(CARDS)
    couch.throw(0, Roll(), MA)
    couch.stock(1, MA, MA, MA, MA)
    couch.wait(0.5)
    assert couch.view.cheese.holder == 0


def test_a_wild_brings_no_cheese():
    couch = no_mangos()
    couch.roll(0, ANY)
    assert couch.refusal(0, Throw(1, 0)) == "no-cheese"


def test_there_is_one_cheese_and_a_reroll_gives_it_up():
    couch = no_mangos(seats=3)
    assert [couch.roll(0, MA), couch.roll(2, MA)] == ["cheese", "blank"]
    couch.roll(0, BA)
    assert couch.refusal(0, Throw(1, 0)) == "no-cheese"
    assert couch.roll(2, MA) == "cheese"


def test_dice_that_land_together_have_an_even_chance_of_the_cheese():
    holders = []
    for seed in range(40):
        couch = no_mangos(seats=3, seed=seed, scenario={"rolls": [MA]})
        couch.together((0, Roll()), (2, Roll()))
        couch.wait(0.5)
        holders.append(couch.view.cheese.holder)
    assert min(holders.count(0), holders.count(2)) >= 12


def test_a_thrown_cheese_is_away_for_three_seconds():
    couch = no_mangos()
    couch.stock(1, BA, side=1)
    couch.roll(0, MA)
    couch.do(0, Throw(1, 1))
    couch.wait(2.5)
    assert [couch.roll(0, MA), couch.roll(0, MA)] == ["blank", "cheese"]


def test_the_aim_starts_on_the_fullest_blender_with_the_missing_fruit():
    couch = Couch(CARDS, seats=3)
    couch.stock(1, BA, OR, ST, BL, BL)
    couch.stock(1, MA, MA, side=1)
    couch.stock(2, MA, MA, MA, side=1)
    couch.roll(0, MA)
    assert cheese_targets(couch.view, 0) == (Throw(1, 0), Throw(1, 1), Throw(2, 1))
    assert cheese_aim(couch.view, 0) == Throw(2, 1)


def test_a_blending_player_is_safe_and_the_thrower_keeps_the_cheese():
    couch = no_mangos()
    couch.stock(1, BA, OR, ST, side=1)
    couch.roll(0, MA)
    couch.do(1, Blend())
    assert couch.refusal(0, Throw(1, 0)) == couch.refusal(0, Throw(1, 1)) == "victim-blending"
    couch.wait(1)
    couch.do(0, Throw(1, 0))


def test_emptying_a_pile_yourself_earns_no_cheese():
    assert no_mangos().roll(1, MA) == "blank"


@pytest.mark.parametrize("seats", [2, 4])
def test_without_cheese_there_are_two_more_of_each_fruit_and_an_empty_pile_is_a_blank(seats):
    assert Couch(seats=seats, cheese="off").view.supply == dict.fromkeys(FRUITS, seats + 4)
    assert no_mangos(seats=seats, cheese="off").roll(0, MA) == "blank"


def test_a_spill_is_a_help_that_empties_every_rival_once_and_leaves_dice_alone():
    couch = Couch(CARDS, seats=3, helps={0: ("spill",)})
    for seat in range(3):
        couch.stock(seat, BA)
        couch.stock(seat, MA, side=1)
    couch.roll(1, OR)
    assert couch.refusal(1, Spill()) == "no-spill"
    couch.do(0, Spill())
    assert [couch.held(seat) for seat in range(3)] == [[[BA], [MA]], [[], []], [[], []]]
    assert couch.refusal(0, Spill()) == "no-spill"
    couch.do(1, Take(0))


def test_a_spill_cancels_a_blend_even_of_the_last_order():
    couch = Couch(CARDS[:1], seats=3, helps=SPILLS)
    couch.collect(2, MA)
    couch.do(1, Call())
    couch.stock(1, BA, OR, ST)
    couch.do(1, Blend())
    couch.wait(0.5)
    couch.do(0, Spill())
    couch.wait(1)
    assert (couch.match.result, couch.view.orders[0].reserved_by) == (None, None)
    assert (couch.seat(1).stars, couch.view.blunders, bool(couch.seat(2).out)) == (0, [], True)
    assert couch.events(ev.BlendCancelled) == [ev.BlendCancelled(1, 0, 0)]


def test_two_spills_at_once_both_work():
    couch = Couch(CARDS, helps=SPILLS)
    couch.stock(0, BA)
    couch.stock(1, BA)
    couch.together((0, Spill()), (1, Spill()))
    assert (couch.view.supply[BA], [s.spill for s in couch.view.seats]) == (4, ["spent"] * 2)


def test_no_spill_while_sitting_out_or_frozen():
    couch = Couch(CARDS, helps=SPILLS)
    couch.collect(0, BA, BL)
    couch.do(1, Call())
    couch.wait(2)
    couch.do(1, Call())
    assert [couch.refusal(0, Spill()), couch.refusal(1, Spill())] == ["sitting-out", "frozen"]


def test_losing_the_race_for_the_last_fruit_brings_no_cheese():
    couch = Couch(CARDS)
    couch.roll(0, MA)
    couch.stock(1, MA, MA, MA, MA)
    assert couch.refusal(0, Throw(1, 0)) == "no-cheese"
