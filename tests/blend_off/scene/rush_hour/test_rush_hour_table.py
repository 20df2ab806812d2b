from itertools import pairwise, permutations, product
from unittest.mock import patch

import pytest

from game.blend_off.rules.actions import Blend, Pass
from game.blend_off.scene.controls import schemes
from game.blend_off.scene.rush_hour import bustle
from game.blend_off.scene.rush_hour.alarm import BAND
from game.blend_off.scene.rush_hour.bubble import RIM, paint_bubble, paint_rim
from game.blend_off.scene.rush_hour.customer import DOORWAY, FUMES
from game.blend_off.scene.rush_hour.figure import Figure, Pose
from game.blend_off.scene.rush_hour.kitchen import lane_along
from game.blend_off.scene.rush_hour.throw import CAUGHT, DROPPED, LETS_GO, Throw
from game.input.buttons import Button
from game.stage.cast.acts import Act
from game.stage.cast.customers import CUSTOMERS
from game.stage.cast.head import Mood
from game.stage.draw.pictures import render
from tests.blend_off.scene.crowded import act, fill, wait
from tests.blend_off.scene.seating import lettering, seat_table

TRIO = ("banana", "strawberry", "mango")
SCENARIO = {"cards": [{"name": "Trio", "fruit": list(TRIO)}] * 20, "rolls": ["any"] * 99}


def start(rig, seats=2, **more):
    sitting = seat_table(rig, "rush-hour", ["human"] * seats, scenario=SCENARIO, **more)
    wait(sitting, 200)
    return sitting


def halves(rig, **more):
    sitting = start(rig, **more)
    fill(sitting, 0, 0, TRIO[:1])
    fill(sitting, 1, 1, TRIO[1:])
    wait(sitting, 30)
    return sitting


@pytest.mark.parametrize("device", ["pad", "two buttons", "six keys"])
def test_every_scheme_passes_with_the_button_that_calls_elsewhere(rig, monkeypatch, device):
    sitting = halves(rig, pads=device != "six keys")
    if device == "two buttons":
        small = {Button.SOUTH, Button.EAST, Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT}
        monkeypatch.setattr(sitting.players[0].device, "has", small.__contains__)
        assert len(schemes.scheme(sitting.players[0].device).call) == 2
    assert "Pass" in rig.words()
    rig.check_text()
    if device == "six keys":
        rig.key("E")
    else:
        rig.tap(rig.pads[0], *(("b",) if device == "pad" else ("b", "dpdown")))
    assert sitting.actions() == [Pass(0, 1, 1)]
    assert sorted(sitting.table.stations[1].jars[1].fruit) == sorted(TRIO)
    assert not sitting.table.stations[0].jars[0].fruit


def test_a_phone_has_a_pass_key_in_place_of_call(rig):
    key = start(rig).table.page(0).keys["call"]
    assert (str(key.label), key.button, key.dim) == ("Pass", Button.EAST, False)


def test_of_two_who_could_pass_to_each_other_only_one_is_asked(rig):
    assert halves(rig).table.passing.offers == {0: Pass(0, 1, 1)}


def test_a_pass_that_cannot_be_made_says_why_and_costs_nothing(rig):
    sitting = start(rig)
    rig.tap(rig.pads[0], "b")
    assert "Nothing to pass" in rig.words()
    assert not sitting.actions()


@pytest.mark.parametrize("calm", [False, True])
def test_whoever_is_served_makes_way_and_the_next_is_there_in_half_a_second(rig, calm):
    rig.stage.settings.reduced_motion = calm
    sitting = start(rig, 1)
    queue = sitting.table.queue
    fill(sitting, 0, 0, TRIO)
    place = queue.waiting[sitting.view.seats[0].blenders[0].match].x
    act(sitting, 0, Blend())
    rig.until(lambda: queue.leaving, 200)
    (served,) = queue.leaving
    wait(sitting, 14)
    assert served.x == place
    wait(sitting, 16)
    (after,) = (each for each in queue.waiting.values() if each.x == place)
    assert after.arrived
    assert abs(served.x - place) > 130
    assert len(drawn(rig, queue, paint_bubble)) == 3
    wait(sitting, 200)
    assert served.drink
    assert not queue.leaving


def test_of_two_who_are_served_at_once_one_has_the_doorway_and_one_a_booth(rig):
    sitting = start(rig)
    for seat in (0, 1):
        fill(sitting, seat, 0, TRIO)
    for seat in (0, 1):
        act(sitting, seat, Blend())
    queue = sitting.table.queue
    rig.until(lambda: len(queue.leaving) == 2, 200)
    first, second = (each.spot for each in queue.leaving)
    assert first == DOORWAY
    assert second.zoom < 1
    assert all(abs(each.x - second.x) > 130 for each in queue.waiting.values())


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_no_rim_reaches_the_next_order_and_no_alarm_reaches_a_jar_or_the_belt(rig, seats):
    layout = start(rig, seats).table.layout
    assert all(b.left - a.right > RIM + 5 for a, b in pairwise(layout.tickets))
    assert all(jar.button[1] + 20 < BAND.top for each in layout.stations for jar in each.jars)
    assert all(lane_along(each.ledge, each.ledge).bottom <= BAND.top for each in layout.stations)


def drawn(rig, queue, paint):
    with patch.object(rig.stage.canvas, "cached") as cached:
        queue.draw_orders(rig.stage.canvas)
    return [call for call in cached.call_args_list if call.args[0] is paint]


def test_the_shortest_bar_runs_out_first_and_only_its_order_stands_out(rig):
    sitting = start(rig, 4)
    queue = sitting.table.queue
    assert not drawn(rig, queue, paint_rim)
    for _ in range(2):
        wait(sitting, min(order.expires for order in sitting.view.orders) - sitting.match.tick - 30)
        orders = sorted(sitting.view.orders, key=lambda order: order.expires)
        assert sorted(orders, key=queue.bar_share) == orders
        assert queue.urgent == orders[0].id
        assert len(drawn(rig, queue, paint_rim)) == 1
        wait(sitting, 60)


def test_every_customer_has_every_pose(rig):
    for face, pose in product(range(len(CUSTOMERS)), Pose):
        assert render(Figure(face, pose), 48, 40, None).get_bounding_rect().h > 20


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_pass_keeps_to_the_foot_of_the_trays_and_ends_at_its_jar(rig, seats):
    for giver, taker in permutations(start(rig, seats).table.stations, 2):
        for source, goal in product(giver.plan.jars, taker.plan.jars):
            throw = Throw(TRIO, giver.plan, source, goal, giver.colour)
            assert throw.place(CAUGHT) == pytest.approx(goal.mouth)
            tray = giver.plan.die.tray
            assert all(throw.place(age)[1] > tray.centery + 30 for age in range(DROPPED))


def test_a_pass_is_thrown_and_caught_and_blend_is_offered_as_it_lands(rig):
    sitting = halves(rig)
    giver, taker = (station.character.actor for station in sitting.table.stations)
    act(sitting, 0, Pass(0, 1, 1), LETS_GO)
    assert giver.doing is Act.HURL
    wait(sitting, CAUGHT - LETS_GO)
    assert taker.doing is Act.REACH
    assert "Blend!" not in rig.words()
    wait(sitting, DROPPED - CAUGHT + 2)
    assert "Blend!" in rig.words()


def test_customers_lose_their_temper_and_the_shift_ends_on_the_team_score(rig):
    sitting = start(rig)
    first, tempers = sitting.table.queue.waiting[0], []
    while sitting.match.result is None:
        sitting.update()
        tempers.append(first.temper)
    assert list(dict.fromkeys(tempers)) == ["happy", "impatient", "cross"]
    closing = sitting.table.ceremony
    rig.until(lambda: closing.shut, 300)
    assert {each.temper for each in sitting.table.queue.waiting.values()} == {"cross"}
    assert sitting.table.door.lost == 3
    wait(sitting, 60)
    assert "Closed" in rig.words()
    wait(sitting, 100)
    assert [actor.mood for actor in closing.crew] == [Mood.SULK] * 2


@pytest.mark.parametrize(("served", "dancing"), [(2, False), (3, True)])
def test_only_a_good_shift_ends_in_a_dance(rig, served, dancing):
    cards = [{"name": "Trio", "fruit": list(TRIO), "stars": 9}] * 20
    sitting = seat_table(rig, "rush-hour", ["human"], scenario={**SCENARIO, "cards": cards})
    wait(sitting, 200)
    for _ in range(served):
        fill(sitting, 0, 0, TRIO)
        act(sitting, 0, Blend(), 70)
    while not sitting.table.finished:
        sitting.update()
    assert (sitting.table.ceremony.counted, sitting.table.ceremony.dancing) == (9 * served, dancing)


@pytest.mark.parametrize("calm", [False, True])
def test_a_walk_out_keeps_the_place_to_itself_and_costs_a_glass_at_once(rig, calm):
    rig.stage.settings.reduced_motion = calm
    sitting = start(rig)
    queue, door = sitting.table.queue, sitting.table.door
    wait(sitting, min(order.expires for order in sitting.view.orders) - sitting.match.tick + 5)
    (cross,) = queue.leaving
    assert (sitting.view.shift.walk_outs, door.lost) == (1, 1)
    assert "Walk-out!" in lettering(rig)
    assert len({each.face for each in (cross, *queue.waiting.values())}) == 4
    assert len(drawn(rig, queue, paint_bubble)) == 2
    assert sum(each.age >= 0 for each in queue.waiting.values()) == 2
    wait(sitting, FUMES + 10)
    assert len(drawn(rig, queue, paint_bubble)) == 3
    assert all(each.arrived for each in queue.waiting.values())
    wait(sitting, 30)
    assert (cross.gone, door.lost) == (True, 1)
    wait(sitting, 150)
    assert not queue.in_uproar


def test_the_sign_counts_the_waves_and_the_room_follows(rig):
    sitting = start(rig)
    assert "Wave 1" in rig.words()
    wait(sitting, sitting.view.shift.next_wave - sitting.match.tick + 90)
    assert "Wave 2" in rig.words()
    assert (sitting.table.heat.level, sitting.table.heat.stage) == (2, 1)
    while not sitting.table.tense:
        sitting.update()
    wait(sitting, 90)
    assert sitting.table.heat.stage == bustle.FRANTIC


def test_the_lamps_flash_as_a_wave_arrives(rig):
    sitting = start(rig)
    stages = []
    for ticks in (sitting.view.shift.next_wave - sitting.match.tick - 5, 10, 130):
        wait(sitting, ticks)
        with patch.object(bustle, "draw_lamps") as lamps:
            sitting.table.heat.draw_under(rig.stage.canvas)
        stages.append(lamps.call_args.args[1])
    assert stages == [0, bustle.FRANTIC, 1]


def test_an_order_shows_the_seats_that_are_one_fruit_away(rig):
    sitting = halves(rig)
    assert set(sitting.table.queue.close.values()) == {(sitting.players[1].seat.colour,)}
