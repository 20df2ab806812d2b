import pytest

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Blend
from tests.blend_off.tables import ANY, BA, BL, FILLER, MA, OR, ST, Couch, recipe

TWINS = recipe(BA, BA, OR, ST)
EIGHT = recipe(BA, BA, OR, OR, ST, ST, MA, MA)


@pytest.mark.parametrize(
    ("stack", "fruit", "stars"),
    [
        ([{"add": MA}, TWINS], [BA, BA, OR, ST, MA], 4),
        ([{"hold": 3}, TWINS], [BA, BA, ST], 2),
        ([{"hold": 1}, TWINS], [BA, OR, ST], 2),
        ([{"hold": 1}, {"hold": 3}, TWINS], [BA, ST], 1),
        ([{"hold": 3}, {"add": OR}, TWINS], [BA, BA, ST, OR], 3),
        (["Surprise Me"], [ANY] * 4, 2),
        ([{"hold": 2}, "Surprise Me"], [ANY] * 3, 1),
        ([{"hold": 2}, {"hold": 1}, "Surprise Me"], [ANY] * 2, 1),
        (["Add Mango", "Surprise Me"], [*[ANY] * 4, MA], 3),
    ],
)
def test_specials_change_the_recipe_and_its_stars(stack, fruit, stars):
    couch = Couch([*stack, FILLER, FILLER, FILLER])
    order = couch.view.orders[0]
    assert (list(order.recipe), order.stars, len(couch.view.orders)) == (fruit, stars, 3)
    couch.fill(0, order)
    assert couch.seat(0).stars == stars
    assert not any(order.specials for order in couch.view.orders)


def test_an_order_says_which_printed_slot_is_held():
    order = Couch([{"add": MA}, {"hold": 3}, TWINS]).view.orders[0]
    assert (order.printed, order.held, order.added) == ((BA, BA, OR, ST), (2,), (MA,))


@pytest.mark.parametrize(
    "stack",
    [
        [{"hold": 2}, {"hold": 2}, TWINS],
        [{"hold": 1}, {"hold": 2}, recipe(BA, OR, ST)],
        [{"add": MA}, {"hold": 5}, TWINS],
        [{"add": BL}, EIGHT],
        [{"add": BA}, {"add": BA}, {"add": BA}, TWINS],
    ],
    ids=["slot held", "too small", "no such slot", "too large", "beyond the supply"],
)
def test_a_special_that_cannot_apply_is_set_aside(stack):
    couch = Couch(stack)
    assert len(couch.match.row.discards) == 1
    assert couch.view.orders == Couch([*stack[:-2], stack[-1]]).view.orders


def test_a_last_special_goes_under_the_newest_order_that_can_take_it():
    couch = Couch([FILLER, TWINS, EIGHT, {"add": BL}])
    couch.stock(1, *TWINS["fruit"])
    couch.fill(0)
    assert couch.recipes() == [[*TWINS["fruit"], BL], EIGHT["fruit"]]
    assert couch.events(ev.OrderChanged)[0].order.id == 1
    assert couch.refusal(1, Blend()) == "too-late"


def test_a_last_special_is_discarded_if_the_other_orders_are_being_blended():
    couch = Couch([FILLER, TWINS, {"add": BL}], scenario={"row": 2})
    couch.stock(0, *FILLER["fruit"])
    couch.stock(1, *TWINS["fruit"])
    couch.together((0, Blend()), (1, Blend()))
    couch.wait(1)
    assert couch.match.result.scores == (2, 3)
    assert len(couch.events(ev.SpecialSetAside)) == 1


def test_while_surprise_me_shows_any_four_fruits_fit():
    couch = Couch(["Surprise Me", FILLER])
    couch.collect(0, MA, MA, ST, BA)
    assert couch.seat(0).blenders[0].match == 0
    assert not couch.view.blunders
    couch.collect(0, OR)
    assert couch.view.blunders


def test_without_special_orders_only_recipes_are_dealt():
    couch = Couch(seats=4, specials="off")
    assert couch.view.deck + len(couch.view.orders) == 27


def test_an_order_is_worth_at_least_one_star():
    assert Couch([{"hold": 1}, recipe(BA, OR, ST, stars=1)]).view.orders[0].stars == 1


def test_a_last_special_passes_over_an_older_order_that_could_take_it():
    couch = Couch([FILLER, TWINS, recipe(MA, OR), {"add": BL}])
    couch.fill(0)
    assert couch.recipes() == [TWINS["fruit"], [MA, OR, BL]]
