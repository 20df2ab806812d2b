import pytest

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Blend, Call, Dump, Pour, Roll, Take, Throw
from tests.blend_off.tables import BA, BL, FILLER, MA, OR, ST, Couch, recipe

CARDS = [recipe(BA, OR, ST), recipe(MA, MA, OR), *[FILLER] * 5]


def blunder(couch, seat, side=0):
    """Each of these fruits is on some card, but no card has both."""
    couch.collect(seat, BA, MA, side=side)


def test_it_is_the_mix_that_must_fit_an_order():
    couch = Couch(CARDS)
    blunder(couch, 0)
    (made,) = couch.view.blunders
    assert (made.seat, made.side, made.cause, made.mix) == (0, 0, "take", (BA, MA))


def test_a_pour_that_spoils_the_mix_is_a_blunder():
    couch = Couch(CARDS)
    couch.collect(0, BA)
    couch.collect(0, MA, side=1)
    couch.do(0, Pour(1))
    assert couch.seat(0).blenders[1].blunder.cause == "pour"


def test_pouring_a_blunder_across_does_not_hide_it():
    couch = Couch(CARDS)
    blunder(couch, 0)
    couch.do(0, Pour(1))
    couch.do(1, Call())
    assert (couch.held(0), bool(couch.seat(0).out)) == ([[], []], True)


def test_fruit_for_an_order_that_a_rival_took_is_stale_and_no_blunder():
    couch = Couch(CARDS)
    couch.collect(0, BA, ST)
    couch.fill(1)
    couch.wait(2)
    couch.do(0, Pour(1))
    assert couch.seat(0).blenders[1].stale
    assert not couch.view.blunders


@pytest.mark.parametrize(("delay", "blunders"), [(0.9, 0), (1.1, 1)])
def test_an_order_counts_for_a_second_after_it_has_gone(delay, blunders):
    couch = Couch(CARDS)
    couch.collect(0, BA)
    couch.roll(0, ST)
    couch.fill(1)
    couch.wait(delay)
    couch.do(0, Take(0))
    assert len(couch.view.blunders) == blunders


def test_a_blunder_lasts_until_a_new_order_fits_it():
    couch = Couch([*CARDS[:3], recipe(BA, MA, BL)])
    blunder(couch, 0)
    couch.wait(20)
    assert couch.view.blunders
    couch.fill(1)
    assert not couch.view.blunders
    assert couch.events(ev.BlunderCleared) == [ev.BlunderCleared(0, 0)]


@pytest.mark.parametrize("smoke", ["on", "off"])
def test_an_open_blunder_smokes_after_a_second_and_a_half(smoke):
    couch = Couch(CARDS, smoke=smoke)
    blunder(couch, 0)
    couch.wait(1.4)
    assert not couch.view.blunders[0].smoking
    couch.wait(0.1)
    assert couch.view.blunders[0].smoking == (smoke == "on")


def test_becca_referees_whoever_does_not_put_it_right_in_time():
    couch = Couch(CARDS, referee="on")
    blunder(couch, 1)
    couch.do(1, Dump(0))
    blunder(couch, 0)
    couch.wait(1.5)
    assert couch.seat(0).out.caller is None
    assert not couch.seat(1).out


def test_one_call_catches_every_rival_and_empties_only_the_offending_blenders():
    couch = Couch(CARDS, seats=3)
    couch.fill(0, couch.view.orders[2])
    couch.collect(0, OR, side=1)
    blunder(couch, 0)
    blunder(couch, 1, side=1)
    couch.do(2, Call())
    assert [couch.held(0), couch.held(1)] == [[[], [OR]], [[], []]]
    assert [(s.stars, bool(s.out)) for s in couch.view.seats] == [(2, True), (0, True), (0, False)]
    assert (couch.seat(1).out.caller, couch.seat(1).out.blunder.mix) == (2, (BA, MA))


def test_a_false_call_freezes_the_caller_for_two_seconds():
    couch = Couch(CARDS)
    blunder(couch, 0)
    couch.do(0, Call())
    assert couch.refusal(0, Roll()) == couch.refusal(0, Call()) == "frozen"
    couch.wait(1.9)
    assert couch.seat(0).frozen
    couch.wait(0.1)
    couch.do(0, Roll())
    assert couch.held(0)[0] == [BA, MA]


@pytest.mark.parametrize("settling", [(1, Call()), (0, Dump(0))])
def test_a_call_just_after_the_blunder_was_settled_is_not_false(settling):
    couch = Couch(CARDS, seats=3)
    blunder(couch, 0)
    couch.do(*settling)
    couch.wait(0.9)
    assert couch.refusal(2, Call()) == "settled"
    couch.wait(0.1)
    couch.do(2, Call())
    assert couch.seat(2).frozen


def test_a_blunderer_sits_out_until_a_rival_blends_successfully():
    couch = Couch(CARDS)
    blunder(couch, 0)
    couch.do(1, Call())
    assert couch.match.legal(0) == []
    couch.stock(1, ST)
    couch.do(1, Blend())
    assert couch.refusal(0, Roll()) == "sitting-out"
    couch.fill(1)
    couch.do(0, Roll())


@pytest.mark.parametrize("strict", ["off", "on"])
def test_sitting_out_ends_after_eight_seconds_unless_the_rulebook_is_strict(strict):
    couch = Couch(CARDS, strict=strict)
    blunder(couch, 0)
    couch.do(1, Call())
    couch.wait(7.9)
    assert couch.seat(0).out
    couch.wait(0.1)
    assert bool(couch.seat(0).out) == (strict == "on")


def test_the_other_blender_can_be_hit_while_sitting_out():
    couch = Couch(CARDS)
    couch.stock(0, BL, BL, BL, BL, side=1)
    blunder(couch, 0)
    couch.do(1, Call())
    couch.roll(1, BL)
    couch.do(1, Throw(0, 1))
    assert couch.held(0) == [[], []]


def test_when_everyone_sits_out_all_start_again_at_an_unchanged_table():
    couch = Couch(CARDS)
    couch.collect(0, OR, side=1)
    blunder(couch, 0)
    blunder(couch, 1)
    orders = couch.view.orders
    couch.do(1, Call())
    couch.do(0, Call())
    assert couch.view.countdown.occasion == "restart"
    couch.wait_for_go()
    couch.together((0, Roll()), (1, Roll()))
    assert (couch.view.orders, couch.held(0)) == (orders, [[], [OR]])
    assert all(station.die.outcome is None for station in couch.view.seats)


def test_the_guard_turns_down_every_kind_of_blunder():
    couch = Couch(CARDS, helps={0: ("guard",)})
    couch.collect(0, BA)
    couch.roll(0, MA)
    assert couch.refusal(0, Take(0)) == "guarded"
    couch.do(0, Take(1))
    assert couch.refusal(0, Pour(0)) == couch.refusal(0, Blend()) == "guarded"


@pytest.mark.parametrize("cause", ["expiry", "faulty blend"])
def test_any_new_order_that_fits_a_blunder_clears_it(cause):
    couch = Couch([*CARDS[:3], recipe(BA, MA, BL)])
    blunder(couch, 0)
    if cause == "expiry":
        couch.wait(45)
    else:
        couch.stock(1, BL, BL)
        couch.do(1, Blend())
    assert (couch.held(0)[0], couch.seat(0).blenders[0].blunder) == ([BA, MA], None)


def test_a_blunderer_caught_while_blending_wins_the_stars_and_still_sits_out():
    couch = Couch(CARDS)
    blunder(couch, 0)
    couch.stock(0, BL, BL, BL, side=1)
    couch.do(0, Blend())
    couch.do(1, Call())
    couch.wait(1)
    assert (couch.seat(0).stars, bool(couch.seat(0).out)) == (2, True)


def test_a_roll_does_not_outlast_sitting_out():
    couch = Couch(CARDS)
    blunder(couch, 0)
    couch.roll(0, OR)
    couch.do(1, Call())
    couch.fill(1)
    assert couch.refusal(0, Take(0)) == "roll-first"


@pytest.mark.parametrize(
    ("held", "rules", "restarts"),
    [
        (5, {"strict": "on", "cheese": "off"}, True),
        (4, {"strict": "on", "cheese": "off"}, False),
        (5, {"strict": "off", "cheese": "off"}, False),
        (4, {"strict": "on", "cheese": "on"}, False),
    ],
)
def test_all_start_again_when_nothing_else_can_free_the_fruit_of_those_sitting_out(
    held, rules, restarts
):
    couch = Couch([recipe(MA, MA, OR)], **rules)
    couch.stock(0, *[MA] * held, side=1)
    couch.collect(0, BA)
    couch.do(1, Call())
    assert couch.events(ev.Released) == [ev.Released(0, "restart")] * restarts
    assert (couch.view.phase == "countdown", couch.held(0)[1]) == (restarts, [MA] * held)


def test_there_is_no_restart_while_one_order_can_still_be_filled():
    couch = Couch([recipe(MA, MA, OR), FILLER], strict="on", cheese="off")
    couch.stock(0, *[MA] * 6, side=1)
    couch.collect(0, BA)
    couch.do(1, Call())
    assert couch.seat(0).out
