import pytest

from game.blend_off.rules.actions import Pour, Roll, Take
from game.blend_off.rules.advice import hints
from game.blend_off.rules.advice.plan import rolls_to_collect
from tests.blend_off.tables import ANY, BA, BL, MA, OR, ST, Couch, recipe

CARDS = [recipe(BA, OR, ST), recipe(MA, MA, OR)]


def test_hints_name_the_fruit_and_the_sides_that_fit():
    couch = Couch(CARDS)
    couch.stock(0, BA, ST, side=1)
    assert hints.fitting_fruit(couch.view, 0, 1) == (OR,)
    assert hints.fitting_sides(couch.view, 0, OR) == (1, 0)
    assert hints.fitting_sides(couch.view, 0, MA) == (0,)
    assert hints.fitting_sides(couch.view, 0, BL) == ()


def test_the_wheel_starts_on_the_fruit_that_helps_most_and_is_in_stock():
    couch = Couch(CARDS)
    couch.stock(0, BA, OR, side=1)
    assert hints.wild_choice(couch.view, 0) == Take(1, ST)
    couch.stock(1, ST, ST, ST, ST)
    assert hints.wild_choice(couch.view, 0).fruit != ST


@pytest.mark.parametrize(("face", "stops"), [(ANY, True), (MA, True), (BL, False)])
def test_hold_to_roll_stops_on_a_landed_wild_or_a_fruit_that_fits(face, stops):
    couch = Couch(CARDS)
    couch.throw(0, Roll(), face)
    assert not hints.stops_rolling(couch.view, 0)
    couch.wait(1)
    assert hints.stops_rolling(couch.view, 0) == stops


def test_the_pour_button_always_has_something_to_pour():
    couch = Couch(CARDS)
    couch.stock(0, BA, OR, side=1)
    assert hints.pour_choice(couch.view, 0) == Pour(0)
    couch.stock(0, ST)
    assert hints.pour_choice(couch.view, 0) == Pour(1)


@pytest.mark.parametrize(
    ("missing", "rolls"), [((BA,), 3), ((BA, BA), 6), ((BA, OR), 5), ((ANY, ANY), 2)]
)
def test_the_rolls_that_an_order_still_needs_count_the_wild_side(missing, rolls):
    assert rolls_to_collect(missing) == pytest.approx(rolls)
