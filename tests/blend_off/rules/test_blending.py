import pickle
from collections import Counter
from itertools import permutations

import pytest

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Blend, Call, Roll, Take
from tests.blend_off.tables import ANY, BA, BL, FILLER, MA, OR, ST, Couch, recipe

SMALL, LARGE, NEXT = recipe(BA, OR, ST), recipe(MA, MA, BA, OR), recipe(ST, ST, BL)
CARDS = [SMALL, LARGE, FILLER, NEXT, FILLER]


def test_a_blend_reserves_its_order_and_pays_when_it_ends():
    couch = Couch(CARDS)
    couch.collect(0, ST, BA, OR)
    began = couch.match.tick
    couch.do(0, Blend())
    assert (couch.view.orders[0].reserved_by, couch.seat(0).stars) == (0, 0)
    assert couch.refusal(0, Roll()) == "blending"
    couch.run_to(began + 36)
    assert couch.seat(0).stars == 0
    couch.together()
    assert (couch.seat(0).stars, couch.held(0), couch.view.supply[ST]) == (2, [[], []], 4)
    assert couch.recipes()[0] == NEXT["fruit"]


def test_when_both_blenders_match_the_better_order_goes_first():
    couch = Couch(CARDS)
    couch.stock(0, *SMALL["fruit"])
    couch.stock(0, *LARGE["fruit"], side=1)
    couch.blend(0)
    assert (couch.seat(0).stars, couch.held(0)) == (3, [SMALL["fruit"], []])


def test_of_two_identical_orders_one_blend_fills_the_older():
    couch = Couch([SMALL, SMALL, FILLER])
    couch.fill(0)
    assert [order.id for order in couch.view.orders] == [1, 2]


@pytest.mark.parametrize("delay", [0, 0.3, 1.0])
def test_losing_the_race_for_a_card_by_a_hair_costs_nothing(delay):
    couch = Couch(CARDS)
    couch.stock(0, *SMALL["fruit"])
    couch.stock(1, *SMALL["fruit"])
    couch.do(0, Blend())
    couch.wait(delay)
    assert couch.refusal(1, Blend()) == "too-late"
    assert couch.held(1)[0] == SMALL["fruit"]


def test_blending_for_an_order_that_is_long_gone_is_faulty():
    couch = Couch(CARDS)
    couch.stock(1, *SMALL["fruit"])
    couch.fill(0)
    couch.wait(0.5)
    couch.do(1, Blend())
    assert couch.held(1)[0] == []


@pytest.mark.parametrize("mix", [(BA, OR), (BA, OR, ST, ST), (BA, OR, BL)])
def test_a_blend_one_fruit_off_sends_its_order_back_to_the_deck(mix):
    couch = Couch(CARDS)
    couch.stock(0, *mix)
    couch.do(0, Blend())
    assert couch.events(ev.BlendFailed)[0].nearest.name == SMALL["name"]
    assert (couch.held(0)[0], couch.recipes()[0]) == ([], NEXT["fruit"])
    couch.fill(1, couch.view.orders[1])
    assert couch.recipes()[1] == SMALL["fruit"]


def test_a_returned_order_keeps_its_specials():
    couch = Couch([{"add": BL}, {"hold": 1}, *CARDS])
    couch.stock(0, OR, ST)
    couch.do(0, Blend())
    couch.fill(1, couch.view.orders[1])
    assert couch.recipes()[1] == [OR, ST, BL]


@pytest.mark.parametrize("rest", [[], [{"add": BL}]])
def test_with_no_recipe_to_come_a_failed_order_stays(rest):
    couch = Couch([SMALL, LARGE, FILLER, *rest])
    before = couch.view.orders
    couch.stock(0, BA, OR)
    couch.do(0, Blend())
    assert couch.view.orders == before


def test_a_blend_further_off_loses_the_fuller_blender_and_moves_no_card():
    couch = Couch(CARDS)
    before = couch.view.orders
    couch.stock(0, BA)
    couch.stock(0, MA, MA, side=1)
    couch.do(0, Blend())
    assert (couch.held(0), couch.view.orders) == ([[BA], []], before)


@pytest.mark.parametrize(("delay", "caught"), [(2.9, True), (4.1, False)])
def test_a_faulty_blend_can_be_called_for_three_seconds(delay, caught):
    couch = Couch(CARDS)
    couch.stock(0, BA)
    couch.do(0, Blend())
    couch.wait(delay)
    couch.do(1, Call())
    assert (bool(couch.seat(0).out), bool(couch.seat(1).frozen)) == (caught, not caught)


def test_the_row_shrinks_and_leftover_fruit_is_worth_nothing():
    couch = Couch([SMALL, LARGE])
    couch.fill(0)
    assert len(couch.view.orders) == 1
    couch.stock(0, BL, BL, BL)
    couch.fill(1)
    assert (couch.match.result.scores, couch.match.result.places) == ((2, 3), (2, 1))
    assert couch.view.phase == "over"
    assert couch.refusal(0, Roll()) == "match-over"


def _claim_the_card(couch):
    for seat in range(4):
        couch.stock(seat, *SMALL["fruit"])
    return Blend()


def _take_the_last_fruit(couch):
    couch.stock(0, *[ST] * 5, side=1)
    for seat in range(4):
        couch.roll(seat, ANY)
    return Take(0, ST)


@pytest.mark.parametrize("prepare", [_claim_the_card, _take_the_last_fruit])
def test_over_a_thousand_ties_each_seat_wins_its_share_whatever_the_device_order(prepare):
    couch = Couch(CARDS, seats=4, strict="on")
    action = prepare(couch)
    frozen, wins = pickle.dumps(couch.match), Counter()
    orders = list(permutations(range(4)))
    for tie in range(1000):
        winners = []
        for devices in (orders[0], orders[tie % len(orders)]):
            match = pickle.loads(frozen)
            match.skip(match.tick + tie)
            entries = match.step([(seat, action) for seat in devices])
            winners += [entry.seat for entry in entries if not entry.refused]
        first, shuffled = winners
        assert first == shuffled
        wins[first] += 1
    assert all(205 <= wins[seat] <= 295 for seat in range(4))


def test_a_faulty_blend_cannot_send_back_an_order_that_a_rival_is_blending():
    couch = Couch(CARDS)
    couch.stock(0, BA, OR)
    couch.stock(1, *SMALL["fruit"])
    couch.do(1, Blend())
    couch.do(0, Blend())
    couch.wait(1)
    assert (couch.seat(1).stars, couch.events(ev.OrderReturned)) == (2, [])


def test_the_time_to_call_a_faulty_blend_ends_with_a_second_of_grace():
    couch = Couch(CARDS)
    couch.stock(0, BA)
    couch.do(0, Blend())
    couch.wait(3)
    assert couch.refusal(1, Call()) == "settled"


def test_a_call_just_after_a_faulty_blend_was_caught_is_not_false():
    couch = Couch(CARDS, seats=3)
    couch.stock(0, BA)
    couch.do(0, Blend())
    couch.do(1, Call())
    assert couch.refusal(2, Call()) == "settled"
