import pytest
from msgspec import structs

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Blend, Call, Dump, Pour, Roll, Spill, Throw
from game.blend_off.rules.fruit import FRUITS, most_of_a_kind
from game.core.match import ticks
from tests.blend_off.tables import BA, BL, MA, OR, ST, Couch, recipe

NIRVANA, DULCITA = (ST, ST, BA, MA, OR, BL), (MA, OR, BA, BL)


def on_the_last_order(seats):
    couch = Couch([recipe(BA, OR)], "race", seats)
    for seat in range(seats):
        couch.fill(seat)
    return couch


def finish(couch, seat, fruit):
    couch.stock(seat, *fruit)
    couch.blend(seat)


def test_each_racer_has_one_blender_two_of_each_fruit_and_the_cards_of_their_colour():
    couch = Couch(key="race", seats=4)
    assert (couch.view.supply, couch.view.cheese, couch.view.laps) == (None, None, 7)
    for station, seat in zip(couch.view.seats, couch.setup.seats, strict=True):
        assert (len(station.blenders), station.supply) == (1, dict.fromkeys(FRUITS, 2))
        assert sorted(len(order.specials) for order in station.orders) == [0, 0, 0, 0, 1, 1]
        assert {card.colour for order in station.orders for card in order.cards} == {seat.colour}


@pytest.mark.parametrize("key", ["race", "showdown-race"])
def test_the_deal_is_mirrored_and_never_needs_three_of_a_kind(key):
    deals = set()
    for seed in range(40):
        seats = Couch(key=key, seed=seed).view.seats
        (shape,) = {tuple((len(o.added), len(o.held)) for o in s.orders) for s in seats}
        assert max(most_of_a_kind(order.recipe) for s in seats for order in s.orders) == 2
        deals.add(shape)
    assert len(deals) > 10


def test_the_showdown_race_is_yellow_and_blue_against_red_and_green():
    seats = Couch(key="showdown-race").view.seats
    for station, colours in zip(seats, [{"yellow", "blue"}, {"red", "green"}], strict=True):
        assert (len(station.orders), sum(len(o.specials) for o in station.orders)) == (12, 4)
        assert {order.card.colour for order in station.orders} == colours
        assert all(len({card.colour for card in order.cards}) == 1 for order in station.orders)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_there_is_one_final_fewer_than_racers_and_la_dulcita_has_its_blueberry(seats):
    finals = [(o.place, o.name, len(o.recipe)) for o in Couch(key="race", seats=seats).view.orders]
    every = [(1, "Sweet Nirvana", 6), (2, "La Dulcita", 4), (3, "Surprise Me", 4)]
    assert finals == every[: seats - 1]


def test_own_orders_go_in_any_sequence_and_last_order_opens_the_finals():
    couch = Couch(key="race")
    couch.stock(0, *NIRVANA)
    assert couch.seat(0).blenders[0].match is None
    couch.do(0, Dump(0))
    for order in reversed(couch.seat(0).orders):
        assert not couch.events(ev.LastOrder)
        couch.fill(0, order)
    assert couch.events(ev.LastOrder) == [ev.LastOrder(0)]
    finish(couch, 0, NIRVANA)
    assert (couch.match.result.scores, couch.match.result.places) == ((7, 0), (1, 2))


def test_the_card_decides_the_place_and_a_better_place_wins_over_surprise_me():
    couch = on_the_last_order(4)
    finish(couch, 0, (BA, BA, MA, MA))
    assert couch.refusal(0, Roll()) == "watching"
    finish(couch, 1, NIRVANA)
    finish(couch, 3, DULCITA)
    assert couch.match.result.places == (3, 1, 4, 2)
    couch = on_the_last_order(4)
    finish(couch, 2, DULCITA)
    assert couch.seat(2).place == 2


def test_a_race_has_no_nastiness():
    couch = Couch([recipe(BA, OR, ST), recipe(BA, BL)], "race")
    couch.collect(0, MA, MA)
    assert (couch.roll(0, MA), couch.seat(1).supply[MA], couch.view.blunders) == ("blank", 2, [])
    for action in (Call(), Spill(), Throw(0, 0), Pour(0)):
        assert couch.refusal(1, action) == "not-in-this-game"


def test_a_wrong_blend_only_empties_the_blender():
    couch = Couch([recipe(BA, OR, ST)], "race")
    orders = couch.seat(0).orders
    couch.stock(0, BA, OR)
    couch.do(0, Blend())
    assert (couch.held(0), couch.seat(0).orders, couch.view.blunders) == ([[]], orders, [])


def test_when_nobody_is_pressing_any_more_orders_filled_decide():
    couch = Couch(key="race", seats=3)
    couch.fill(1)
    couch.wait(44)
    assert couch.match.result is None
    couch.wait(1)
    assert couch.match.result.places == (2, 1, 2)


def dawdle(couch, seat, seconds):
    for _ in range(seconds // 10):
        couch.wait(10)
        couch.do(seat, Roll())


def test_one_slow_racer_keeps_the_race_going_after_third_place_has_gone():
    couch = on_the_last_order(4)
    finish(couch, 0, (BA, BA, MA, MA))
    for fruit in NIRVANA:
        dawdle(couch, 1, 100)
        couch.collect(1, fruit)
    couch.blend(1)
    couch.wait(45)
    assert couch.match.result.places == (3, 1, 2, 2)


def test_the_third_place_card_is_third_though_nobody_else_finishes():
    couch = Couch([recipe(BA, OR), recipe(MA, BL)], "race", 4)
    for seat in (0, 0, 1, 1, 3):
        couch.fill(seat)
    finish(couch, 0, (BA, BA, MA, MA))
    couch.wait(45)
    assert couch.match.result.places == (3, 1, 4, 2)


def test_taking_and_dumping_the_same_fruit_does_not_keep_a_race_going():
    couch = on_the_last_order(2)
    while not couch.match.result:
        assert couch.match.tick < ticks(130)
        couch.collect(0, BA)
        couch.do(0, Dump(0))
        couch.wait(25)
    assert couch.events(ev.Ended)[0].cause == "idle"


@pytest.mark.parametrize("key", ["race", "showdown-race"])
def test_a_strict_race_has_no_clock(key):
    assert Couch(key=key, strict="on").match.next_timer() is None


def test_a_strict_race_has_no_clock_after_first_place_either():
    couch = Couch([recipe(BA, OR)], "race", 3, strict="on")
    couch.fill(0)
    finish(couch, 0, NIRVANA)
    assert (couch.seat(0).place, couch.match.next_timer()) == (1, None)


def test_a_race_in_which_nobody_gets_further_for_two_minutes_is_called_off():
    couch = Couch(key="race")
    couch.fill(1)
    for _ in range(12):
        assert couch.match.result is None
        couch.together((0, Roll()), (1, Roll()))
        couch.wait(10)
    assert couch.match.result.places == (2, 1)


def test_the_rest_have_five_minutes_once_first_place_has_gone():
    couch = on_the_last_order(3)
    finish(couch, 2, NIRVANA)
    for fruit in DULCITA[:2]:
        dawdle(couch, 0, 100)
        couch.collect(0, fruit)
    dawdle(couch, 0, 90)
    assert couch.match.result is None
    couch.wait(10)
    assert (couch.match.result.places, couch.events(ev.Ended)[0].cause) == ((2, 2, 1), "time-up")


def test_a_head_start_in_a_race_fills_the_shortest_orders():
    couch = Couch(key="race", helps={0: ("big-head-start",)}, specials="off")
    assert [len(order.recipe) for order in couch.seat(0).filled] == [3, 3]
    assert [len(station.orders) for station in couch.view.seats] == [4, 6]


def test_a_blender_shows_the_best_final_that_it_matches_whatever_the_stars():
    couch = on_the_last_order(4)
    couch.stock(0, *DULCITA)
    second, third = couch.view.orders[1:]
    couch.match.row.orders[third.id] = structs.replace(third, stars=20)
    assert couch.seat(0).blenders[0].match == second.id


def test_of_two_racers_who_blend_one_final_together_one_gets_it_and_one_keeps_the_fruit():
    couch = on_the_last_order(3)
    couch.stock(0, *NIRVANA)
    couch.stock(1, *NIRVANA)
    first, second = couch.together((0, Blend()), (1, Blend()))
    couch.wait(1)
    assert (couch.seat(first.seat).place, second.events[0].reason) == (1, "too-late")
    assert couch.held(second.seat) == [list(NIRVANA)]
