from collections import Counter

import pytest

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Blend, Dump, EndTurn, Pour, Roll, Take
from game.blend_off.rules.fruit import FACES, FRUITS
from game.core.errors import BadInput
from tests.blend_off.tables import ANY, BA, FILLER, GAME, MA, OR, ST, Couch, recipe, set_up

CARDS = [recipe(BA, OR, ST), recipe(MA, MA, BA), FILLER, FILLER]


@pytest.mark.parametrize(("seats", "cards"), [(2, 20), (3, 28), (4, 36)])
def test_setup_has_the_seated_colours_one_more_order_and_two_more_of_each_fruit(seats, cards):
    couch = Couch(seats=seats)
    row = couch.match.row
    dealt = [*row.deck, *row.discards, *(card for o in couch.view.orders for card in o.cards)]
    assert len(dealt) == cards
    assert {card.colour for card in dealt} == {"orange", *(s.colour for s in couch.setup.seats)}
    assert len(couch.view.orders) == seats + 1
    assert couch.view.supply == dict.fromkeys(FRUITS, seats + 2)
    assert couch.held(0) == [[], []]


def test_the_showdown_deals_every_card_to_a_table_set_for_two():
    couch = Couch(key="showdown")
    laid = sum(len(order.cards) for order in couch.view.orders) + len(couch.match.row.discards)
    assert (couch.view.deck + laid, len(couch.view.orders), couch.view.pile) == (36, 3, 4)


@pytest.mark.parametrize(("key", "seats"), [("blend-off", 1), ("showdown", 3), ("junior", 1)])
def test_a_table_of_the_wrong_size_is_refused(key, seats):
    with pytest.raises(BadInput, match="seats"):
        set_up(key, seats)


def test_nobody_acts_before_ready_set_blend():
    match = GAME["blend-off"].start(set_up())
    assert match.view(0).phase == "countdown"
    assert match.step([(0, Roll())])[0].events[0].reason == "countdown"


@pytest.mark.parametrize(("speed", "roll", "face"), [("normal", 21, 15), ("slow", 29, 21)])
def test_mashing_roll_gains_nothing(speed, roll, face):
    couch = Couch(CARDS, speed=speed)
    start = couch.match.tick
    entries = [couch.together((0, Roll()))[0] for _ in range(3 * (roll + face))]
    assert [e.tick - start for e in entries if not e.refused] == [0, roll + face, 2 * (roll + face)]
    assert entries[1].events[0].reason == "rolling"
    assert entries[roll + 1].events[0].reason == "too-soon"


def test_a_fruit_cannot_be_taken_before_the_die_lands():
    couch = Couch(CARDS)
    assert couch.refusal(0, Take(0)) == "roll-first"
    couch.throw(0, Roll(), BA)
    couch.run_to(couch.seat(0).die.lands)
    assert couch.refusal(0, Take(0)) == "rolling"
    couch.do(0, Take(0))


def test_a_roll_gives_one_fruit_and_waits_to_be_taken():
    couch = Couch(CARDS)
    couch.roll(0, BA)
    couch.wait(10)
    assert couch.refusal(0, Take(1, MA)) == "not-rolled"
    couch.do(0, Take(1))
    assert (couch.held(0), couch.view.supply[BA]) == ([[], [BA]], 3)
    assert couch.refusal(0, Take(1)) == "roll-first"


def test_a_wild_is_any_fruit_in_stock():
    couch = Couch(CARDS)
    couch.stock(1, BA, BA, BA, BA)
    assert couch.roll(0, ANY) == "wild"
    assert couch.refusal(0, Take(0)) == "choose-fruit"
    assert couch.refusal(0, Take(0, BA)) == "sold-out"
    couch.do(0, Take(0, MA))
    assert couch.held(0)[0] == [MA]


def test_rolling_reserves_nothing():
    couch = Couch(CARDS, scenario={"supply": 3})
    couch.stock(1, BA, BA, side=1)
    couch.roll(0, BA)
    couch.collect(1, BA)
    assert couch.refusal(0, Take(0)) == "sold-out"


def test_a_blender_holds_eight_fruits():
    couch = Couch(CARDS)
    couch.stock(0, *[BA, OR] * 4)
    couch.stock(0, ST, side=1)
    couch.roll(0, MA)
    assert couch.refusal(0, Take(0)) == "full"
    assert couch.refusal(0, Pour(0)) == "full"


def test_a_dump_returns_the_whole_blender_to_the_supply():
    couch = Couch(CARDS)
    couch.collect(0, BA, OR)
    couch.do(0, Dump(0))
    assert couch.view.supply == dict.fromkeys(FRUITS, 4)
    assert couch.refusal(0, Dump(0)) == "empty"


@pytest.mark.parametrize("into", [0, 1])
def test_a_pour_moves_everything_either_way(into):
    couch = Couch(CARDS)
    couch.collect(0, BA, OR)
    couch.collect(0, ST, side=1)
    couch.do(0, Pour(into))
    assert (sorted(couch.held(0)[into]), couch.held(0)[1 - into]) == ([BA, OR, ST], [])
    assert couch.seat(0).blenders[into].match == couch.view.orders[0].id


def test_actions_that_make_no_sense_here_name_their_reason():
    couch = Couch(CARDS)
    assert couch.refusal(0, Dump(2)) == couch.refusal(0, Pour(-1)) == "no-such-blender"
    assert couch.refusal(0, EndTurn()) == "not-in-this-game"
    assert couch.refusal(0, Blend()) == "empty"


@pytest.mark.parametrize(("helps", "wilds"), [((), 1), (("second-wild",), 2)])
def test_the_die_is_fair_to_every_fruit(helps, wilds):
    couch = Couch(CARDS, helps={0: helps}, strict="on")
    for _ in range(3000):
        couch.do(0, Roll())
        couch.wait(0.6)
    faces = Counter(event.face for event in couch.events(ev.Rolled))
    for face in FACES:
        expected = 500 * (wilds if face == ANY else (6 - wilds) / 5)
        assert faces[face] == pytest.approx(expected, rel=0.15)


def test_loaded_dice_give_each_seat_the_same_first_faces():
    couch = Couch(CARDS, scenario={"rolls": [MA, ANY]})
    for _ in range(2):
        couch.together((0, Roll()), (1, Roll()))
        couch.wait(1)
    assert [event.face for event in couch.events(ev.Rolled)] == [MA, MA, ANY, ANY]


def test_head_starts_add_up():
    helps = {0: ("head-start",), 1: ("big-head-start",), 2: ("head-start", "big-head-start")}
    assert [station.stars for station in Couch(seats=4, helps=helps).view.seats] == [3, 6, 9, 0]


def test_the_view_is_built_once_until_something_happens():
    couch = Couch(CARDS)
    before = couch.view
    couch.wait(1)
    couch.refusal(0, Dump(0))
    assert couch.view is before
    couch.collect(0, BA)
    assert (before.supply[BA], couch.view.supply[BA]) == (4, 3)


def test_the_seed_shuffles_the_deck():
    rows = [Couch(seed=seed).view.orders for seed in (1, 1, 2)]
    assert rows[0] == rows[1] != rows[2]
