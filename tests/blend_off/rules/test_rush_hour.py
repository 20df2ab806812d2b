import pytest

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Blend, Call, Pass, Spill
from game.blend_off.rules.advice.team_plan import helpful_pass, pass_choice
from game.blend_off.rules.cards import RecipeCard
from game.core.errors import BadInput
from game.core.match import ticks
from game.core.simulation import Bots
from tests.blend_off.tables import BA, BL, GAME, MA, OR, ST, Couch, recipe, set_up, with_deck

MENU = [recipe(BA, OR, ST, MA), recipe(BL, BL), recipe(BL, BL, MA), *[recipe(ST, ST, ST)] * 9]


def shift(seats=2, cards=MENU, **more):
    return Couch(cards, "rush-hour", seats, **more)


def test_a_pass_joins_two_halves_of_an_order():
    couch = shift()
    couch.stock(0, BA, OR, side=1)
    couch.stock(1, ST, MA)
    couch.do(0, Pass(1, 1, 0))
    assert (couch.held(0), couch.held(1)) == ([[], []], [[ST, MA, BA, OR], []])
    couch.blend(1)
    assert couch.view.shift.stars == 3


@pytest.mark.parametrize(
    ("theirs", "way", "reason"),
    [
        ((BA,), Pass(0, 1, 0), "no-use"),
        ((BL, BL), Pass(0, 1, 0), "no-use"),
        ((), Pass(1, 1, 0), "empty"),
        ((), Pass(0, 1, 2), "no-such-blender"),
        ((), Pass(-1, 1, 0), "no-such-blender"),
        *(((), Pass(0, to, 0), "not-a-neighbour") for to in (-1, 0, 2, 4)),
    ],
)
def test_a_pass_never_spoils_a_mix_and_goes_only_to_a_neighbour(theirs, way, reason):
    couch = shift(4)
    couch.stock(0, MA, *[BA] * (theirs == (BA,)))
    couch.stock(1, *theirs)
    assert couch.refusal(0, way) == reason


def test_nothing_can_be_passed_into_a_blender_that_is_whirring():
    couch = shift()
    couch.stock(0, MA)
    couch.stock(1, BL, BL)
    couch.do(1, Blend())
    assert couch.refusal(0, Pass(0, 1, 0)) == "no-use"
    couch.do(0, Pass(0, 1, 1))


@pytest.mark.parametrize("action", [Call(), Spill()])
def test_partners_cannot_call_or_spill(action):
    assert shift().refusal(0, action) == "not-in-this-game"


def test_one_press_picks_the_pass_that_fills_an_order():
    couch = shift(3)
    couch.stock(0, BA, OR, side=1)
    couch.stock(1, ST)
    couch.stock(2, ST, MA, side=1)
    assert pass_choice(couch.view, 0) == helpful_pass(couch.view, 0) == Pass(1, 2, 1)
    assert pass_choice(couch.view, 0, side=0) is None


def test_a_pass_that_gains_nothing_is_allowed_but_not_pointed_out():
    couch = shift()
    couch.stock(0, BA)
    assert pass_choice(couch.view, 0)
    assert not helpful_pass(couch.view, 0)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_one_press_finds_a_pass_exactly_when_the_rules_allow_one(seats):
    couch = shift(seats, None)
    bots, found = Bots(GAME["rush-hour"], couch.match, ["easy"] * seats), 0
    while couch.match.tick < ticks(30):
        if couch.together(*bots.moves()) and not couch.seat(0).blending:
            allowed = [move for move in couch.match.legal(0) if isinstance(move, Pass)]
            assert pass_choice(couch.view, 0) in (allowed or [None])
            found += bool(allowed)
    assert found


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_the_third_walk_out_ends_the_shift_and_every_seat_has_the_teams_score(seats):
    couch = shift(seats)
    couch.fill(0)
    couch.wait(300)
    assert len(couch.events(ev.OrderExpired)) == couch.view.shift.walk_outs == 3
    result = couch.match.result
    assert (result.scores, result.places) == ((3,) * seats, (1,) * seats)


def test_a_customer_waits_for_an_order_that_is_being_blended():
    couch = shift()
    first = min(couch.view.orders, key=lambda order: order.expires)
    couch.stock(0, *first.recipe)
    couch.run_to(first.expires)
    couch.blend(0)
    assert (couch.view.shift.walk_outs, couch.view.shift.stars) == (0, first.stars)


def test_a_blend_begun_before_the_last_walk_out_still_counts():
    couch = shift()
    while couch.view.shift.walk_outs < 2:
        couch.wait(0.1)
    last, other, _ = sorted(couch.view.orders, key=lambda order: order.expires)
    couch.stock(0, *other.recipe)
    couch.run_to(last.expires)
    couch.blend(0)
    assert couch.match.result.scores[0] == other.stars


def test_each_wave_brings_less_patient_customers_and_the_deck_never_runs_out():
    card = RecipeCard(name="Only", fruit=(BA, OR), stars=1)
    couch = Couch(setup=with_deck(set_up("rush-hour"), [card]))
    patience = {}
    while couch.view.shift.wave < 4:
        couch.fill(0, min(couch.view.orders, key=lambda order: order.id))
        newest = couch.events(ev.OrderDealt)[-1].order
        patience.setdefault(couch.view.shift.wave, newest.expires - newest.since)
        assert len(couch.view.orders) == 3
        couch.wait(3)
    assert patience[1] > patience[2] > patience[3]
    assert [event.wave for event in couch.events(ev.Quickened)] == [2, 3, 4]


def test_a_lesson_has_patient_customers_and_ends_with_its_cards():
    couch = shift(cards=MENU[:1], scenario={"clocks": False})
    couch.wait(600)
    couch.fill(0)
    assert couch.events(ev.Ended)[0].cause == "last-order"


def test_content_without_the_shifts_table_is_refused_by_name():
    setup = set_up("rush-hour")
    del setup.content["rush_hour"]
    with pytest.raises(BadInput, match="rush_hour"):
        GAME["rush-hour"].start(setup)
