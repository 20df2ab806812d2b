from itertools import pairwise

import pytest

from game.blend_off.rules.actions import Blend, Dump
from game.blend_off.scene.race.layout import LEGS, TAPE, Lane, board_size, footings
from game.core.match import ticks
from game.stage.cast.head import Mess
from tests.blend_off.scene.crowded import act, fill, wait
from tests.blend_off.scene.seating import lettering, seat_table

COURSE = (("banana", "mango"), ("orange", "orange"), ("banana", "strawberry", "mango"))
SCENARIO = {"cards": [{"name": "Slip", "fruit": list(f)} for f in COURSE], "rolls": ["any"] * 99}


@pytest.fixture(params=[False, True], ids=["lively", "calm"])
def sitting(rig, request):
    rig.stage.settings.reduced_motion = request.param
    sitting = seat_table(rig, "race", ["human"] * 3, pads=False, scenario=SCENARIO)
    wait(sitting, 200)
    return sitting


def serve(sitting, *recipes):
    for recipe in recipes:
        fill(sitting, 0, 0, recipe)
        act(sitting, 0, Blend(), 60)


def test_only_hurdles_that_the_blender_can_make_show_their_fruit_until_it_is_empty(sitting):
    hurdles = sitting.table.piers[0].hurdles
    assert [sign.recipe for sign in hurdles.signs] == list(COURSE)
    fill(sitting, 0, 0, ["banana"])
    assert [sign and len(sign.missing) for sign in hurdles.signs] == [1, 2, None]
    fill(sitting, 0, 0, ["strawberry"])
    assert [sign and sign.recipe for sign in hurdles.signs] == [COURSE[2], None, None]
    act(sitting, 0, Dump(0))
    assert [sign.recipe for sign in hurdles.signs] == list(COURSE)


@pytest.mark.parametrize("racers", [2, 3, 4])
def test_with_reduced_motion_a_lane_shows_each_lap_as_soon_as_it_is_served(rig, racers):
    rig.stage.settings.reduced_motion = True
    sitting = seat_table(rig, "race", ["human"] * racers, scenario={"rolls": ["any"] * 99})
    wait(sitting, 200)
    pier = sitting.table.piers[0]
    while orders := sitting.view.seats[0].orders:
        laps = len(pier.won) + 1
        fill(sitting, 0, 0, ["banana" if face == "any" else face for face in orders[0].recipe])
        act(sitting, 0, Blend())
        while len(sitting.view.seats[0].filled) < laps:
            sitting.update()
        assert len(pier.won) == laps
        assert len(pier.hurdles.signs) == (len(orders) - 1 or racers - 1)
        assert all(pier.hurdles.signs)
        wait(sitting, 60)
        assert pier.runner.feet[0] == pier.lane.mark(laps)


@pytest.mark.parametrize("sitting", [False], ids=["lively"], indirect=True)
def test_a_blended_hurdle_stands_until_the_runner_reaches_it_which_is_soon(sitting):
    pier = sitting.table.piers[0]
    fill(sitting, 0, 0, COURSE[2])
    act(sitting, 0, Blend())
    while not sitting.view.seats[0].filled:
        sitting.update()
    assert pier.hurdles.signs[0].recipe == COURSE[2]
    crouched, served = pier.runner.feet[0], sitting.match.tick
    while len(pier.hurdles.signs) == 3:
        sitting.update()
    assert pier.runner.feet[0] > crouched
    assert sitting.match.tick - served <= ticks(0.4)
    assert [sign.recipe for sign in pier.hurdles.signs] == list(COURSE[:2])
    wait(sitting, 90)
    assert pier.runner.feet[0] == pier.lane.mark(1)


def test_the_finals_stand_in_the_lane_of_whoever_qualifies_and_stay_through_the_blend(sitting):
    table = sitting.table
    assert not table.finals_open
    serve(sitting, *COURSE)
    assert table.finals_open
    assert [sign.place for sign in table.piers[0].hurdles.signs] == [1, 2]
    assert [sign.place for sign in table.piers[1].hurdles.signs] == [None] * 3
    fill(sitting, 0, 0, sitting.view.orders[0].recipe)
    act(sitting, 0, Blend(), 5)
    assert table.piers[0].hurdles.signs[0].missing == ()


def test_a_runner_gains_with_each_fruit_and_goes_back_on_a_dump(sitting):
    runner = sitting.table.piers[0].runner
    start = runner.feet
    fill(sitting, 0, 0, ["banana"])
    wait(sitting, 60)
    assert runner.feet[0] > start[0]
    act(sitting, 0, Dump(0), 60)
    assert runner.feet == start


def test_the_soot_of_a_wrong_blend_reaches_the_runner_who_then_runs_on(sitting):
    actor = sitting.table.piers[0].runner.actor
    gait = actor.doing
    fill(sitting, 0, 0, ["banana"])
    act(sitting, 0, Blend(), 12)
    assert actor.mess is None
    wait(sitting, 30)
    assert actor.mess is Mess.SOOT
    wait(sitting, 200)
    assert (actor.mess, actor.doing) == (None, gait)


@pytest.mark.parametrize("racers", [1, 2, 3, 4])
@pytest.mark.parametrize(("orders", "fruit"), [(1, 8), (2, 2), (6, 6), (6, 8), (12, 6), (12, 8)])
def test_hurdles_stand_between_the_runner_and_the_tape_without_touching(racers, orders, fruit):
    finals = (6, 5, 4)[: max(1, racers - 1)]
    lane = Lane(racers, 0, orders + 1, finals)
    for done in range(orders + 1):
        room, every = lane.ahead(done), [fruit] * (orders - done) or list(finals)
        for shown in range(len(every) + 1):
            counts, edges = every[:shown] + [0] * (len(every) - shown), [room.left]
            for count, footing in zip(counts, footings(room, counts, lane.bare), strict=True):
                width, height = board_size(count, *footing[1:]) if count else (0, 0)
                edges += footing.x - width / 2, footing.x + width / 2
                assert height + LEGS <= room.h
            assert all(left <= right for left, right in pairwise([*edges, TAPE]))


@pytest.mark.parametrize("racers", [2, 3, 4])
def test_a_tray_is_at_least_three_dice_wide(rig, racers):
    for seat in seat_table(rig, "race", ["hard"] * racers).table.play.seats:
        assert seat.tray.felt.w >= 3 * seat.plan.edge


def test_the_place_waits_for_the_tape(sitting, rig):
    runner, tape = sitting.table.piers[0].runner, sitting.table.piers[0].lane.tape_reached
    serve(sitting, *COURSE)
    fill(sitting, 0, 0, sitting.view.orders[0].recipe)
    act(sitting, 0, Blend())
    seen = set()
    for _ in range(150):
        sitting.update()
        seen.add((sitting.view.seats[0].place, runner.feet[0] >= tape, runner.medal))
    assert seen == {(None, False, None), (1, False, None), (1, True, 1)}
    assert lettering(rig) == ["1st place!"]
    sitting.rebuild()
    assert lettering(rig) == ["1st place!"]


def test_a_race_ends_on_a_close_up_of_its_winner(rig):
    sitting = seat_table(rig, "race", ["human"] * 2, pads=False, scenario=SCENARIO)
    wait(sitting, 200)
    serve(sitting, *COURSE, sitting.view.orders[0].recipe)
    assert "Jonas" in rig.words()
    while not sitting.table.finished:
        sitting.update()
    assert "Jonas" not in rig.words()
    assert lettering(rig) == ["Maya wins!"]


def test_runners_who_have_done_a_lap_show_where_they_lie_unless_they_share_the_lead(sitting):
    runners = [pier.runner for pier in sitting.table.piers]
    serve(sitting, COURSE[0])
    wait(sitting, 60)
    assert [runner.rank for runner in runners] == [1, None, None]
    fill(sitting, 1, 0, COURSE[0])
    act(sitting, 1, Blend(), 120)
    assert [runner.rank for runner in runners] == [None, None, None]
    fill(sitting, 1, 0, COURSE[1])
    act(sitting, 1, Blend(), 120)
    assert [runner.rank for runner in runners] == [2, 1, None]
