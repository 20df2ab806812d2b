from itertools import pairwise

import pytest

from game.blend_off.rules.actions import Blend, Dump
from game.blend_off.scene.race.layout import LEGS, TAPE, Lane, board_size, footings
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


def test_hurdles_that_the_blender_cannot_make_are_set_aside(sitting):
    hurdles = sitting.table.piers[0].hurdles
    fill(sitting, 0, 0, ["banana"])
    assert [slip.state for slip in hurdles.slips] == ["open", "aside", "open"]
    assert hurdles.slips[1].fruit < hurdles.slips[0].fruit
    fill(sitting, 0, 0, ["mango"])
    assert [slip.state for slip in hurdles.slips] == ["ready", "aside", "open"]
    assert hurdles.slips[2].missing == ("strawberry",)


def test_a_hurdle_steps_up_to_the_runner_and_stands_until_they_charge_it(sitting):
    pier = sitting.table.piers[0]
    fill(sitting, 0, 0, COURSE[2])
    act(sitting, 0, Blend(), 1)
    assert pier.hurdles.slips[0].recipe == COURSE[2]
    while len(pier.hurdles.slips) == 3:
        sitting.update()
    assert pier.runner.feet[0] > pier.lane.mark(0)
    assert [slip.recipe for slip in pier.hurdles.slips] == list(COURSE[:2])


def test_the_finals_stand_in_the_lane_of_whoever_qualifies_and_stay_through_the_blend(sitting):
    table = sitting.table
    assert not table.finals_open
    serve(sitting, *COURSE)
    assert table.finals_open
    assert [slip.place for slip in table.piers[0].hurdles.slips] == [1, 2]
    assert [slip.place for slip in table.piers[1].hurdles.slips] == [None] * 3
    fill(sitting, 0, 0, sitting.view.orders[0].recipe)
    act(sitting, 0, Blend(), 5)
    assert table.piers[0].hurdles.slips[0].state == "ready"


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
        room, counts = lane.ahead(done), [fruit] * (orders - done) or finals
        edges = [room.left]
        for count, footing in zip(counts, footings(room, counts), strict=True):
            width, height = board_size(count, footing.fruit, footing.across)
            edges += footing.x - width / 2, footing.x + width / 2
            assert height + LEGS <= room.h
        assert all(left <= right for left, right in pairwise([*edges, TAPE]))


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


def test_only_a_runner_who_is_a_lap_ahead_wears_the_crown(sitting):
    runners = [pier.runner for pier in sitting.table.piers]
    serve(sitting, COURSE[0])
    wait(sitting, 60)
    assert [runner.leading for runner in runners] == [True, False, False]
    fill(sitting, 1, 0, COURSE[0])
    act(sitting, 1, Blend(), 110)
    assert not any(runner.leading for runner in runners)
