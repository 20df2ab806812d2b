"""A seat's cart, and the orders above it."""

import pytest

from game.blend_off.rules.fruit import CAPACITY, SMALLEST_ORDER
from game.blend_off.scene.orders.fruit_art import grid_places
from game.blend_off.scene.orders.tickets import LARGEST_FRUIT, recipe_plot
from game.blend_off.scene.tables.layout import BOARD, SKIRT
from game.stage.draw.look import SCREEN
from tests.blend_off.scene.crowded import roll_for
from tests.blend_off.scene.seating import seat_table

DIE = 1.3
"""The height of a resting die's picture, in its edges."""


def start(rig, seats):
    sitting = seat_table(rig, "blend-off", ["human"] * seats, scenario={"rolls": ["any"] * 9})
    sitting.match.skip()
    rig.step(2)
    return sitting


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_cart_carries_its_jars_and_a_deep_tray_just_over_its_cook(rig, seats):
    layout = start(rig, seats).table.layout
    for plan in layout.stations:
        tray, ledge = plan.die.tray, plan.ledge
        assert all(ledge.collidepoint(jar.area.midbottom) for jar in plan.jars)
        assert tray.h >= 1.5 * DIE * plan.die.edge
        assert tray.centery < plan.feet[1] - plan.stature < tray.bottom
        assert 0 <= tray.y - BOARD - layout.crates.bottom < 20
        assert ledge.bottom + SKIRT < SCREEN.bottom


def test_a_throw_goes_off_the_far_rim_and_comes_back_to_the_other_end(rig):
    seat = start(rig, 4).table.play.seats[0]
    rig.pads[0].tap("a")
    path = [seat.die_place]
    for _ in range(30):
        rig.step()
        path.append(seat.die_place)
    across, down = zip(*path, strict=True)
    assert across[0] - across[-1] > 1.5 * seat.plan.edge
    assert min(down[0], down[-1]) - min(down) > 25


def test_an_open_wheel_is_before_the_cook_and_a_die_at_rest_is_not(rig):
    sitting = start(rig, 2)
    roll_for(sitting, 0, "wild")
    rig.step(2)
    assert [seat.in_front for seat in sitting.table.play.seats] == [True, False]


def test_an_orders_fruit_is_large_and_clear_of_the_torn_edge(rig):
    ticket = start(rig, 4).table.layout.tickets[0]
    for count in range(SMALLEST_ORDER, CAPACITY + 1):
        size, places = grid_places(recipe_plot(ticket), count, LARGEST_FRUIT)
        assert size >= (84 if count <= 6 else 64)
        assert max(y for _, y in places) + size / 2 <= ticket.bottom - 28
