from itertools import combinations

import pytest
from pygame import FRect

from game.blend_off.rules.actions import Blend, Dump
from game.blend_off.scene.race.layout import TRACK, slip_places
from tests.blend_off.scene.crowded import act, fill, wait
from tests.blend_off.scene.seating import seat_table

COURSE = (("banana", "mango"), ("orange", "orange"), ("banana", "strawberry", "mango"))
SCENARIO = {"cards": [{"name": "Slip", "fruit": list(f)} for f in COURSE], "rolls": ["any"] * 99}


@pytest.fixture
def sitting(rig):
    sitting = seat_table(rig, "race", ["human"] * 3, pads=False, scenario=SCENARIO)
    wait(sitting, 200)
    return sitting


def serve(sitting, *recipes):
    for recipe in recipes:
        fill(sitting, 0, 0, recipe)
        act(sitting, 0, Blend(), 50)


def test_slips_that_the_blender_cannot_make_are_set_aside(sitting):
    board = sitting.table.boards[0]
    fill(sitting, 0, 0, ["banana"])
    assert [slip.state for slip in board.slips] == ["open", "aside", "open"]
    fill(sitting, 0, 0, ["mango"])
    assert [slip.state for slip in board.slips] == ["ready", "aside", "open"]
    assert board.slips[2].missing == ("strawberry",)


def test_a_finished_slip_leaves_its_room_to_the_rest(sitting):
    board = sitting.table.boards[0]
    height = board.slips[1].size[1]
    serve(sitting, COURSE[0])
    assert [slip.size[1] > height for slip in board.slips] == [True, True]


def test_the_finals_come_to_the_board_of_whoever_qualifies_and_stay_through_the_blend(sitting):
    table = sitting.table
    assert not table.finals_open
    serve(sitting, *COURSE)
    assert table.finals_open
    assert [slip.place for slip in table.boards[0].slips] == [1, 2]
    assert [slip.place for slip in table.boards[1].slips] == [None] * 3
    fill(sitting, 0, 0, sitting.view.orders[0].recipe)
    act(sitting, 0, Blend(), 5)
    assert table.boards[0].slips[0].state == "ready"


def test_a_runner_gains_with_each_fruit_and_goes_back_on_a_dump(sitting):
    runner = sitting.table.track.runners[0]
    start = runner.feet
    fill(sitting, 0, 0, ["banana"])
    wait(sitting, 120)
    assert runner.feet[0] > start[0] + 50
    act(sitting, 0, Dump(0), 120)
    assert runner.feet == start


def test_the_finish_leaves_the_track_as_bright_as_it_was(rig):
    sitting = seat_table(rig, "race", ["human"] * 2, pads=False, scenario=SCENARIO)
    wait(sitting, 200)
    canvas = rig.stage.canvas

    def colours():
        rig.app.draw()
        spots = (1100, TRACK.bottom - 20), (1000, 1060)
        return [canvas.surface.get_at(canvas.to_pixels(spot)) for spot in spots]

    track, floor = colours()
    serve(sitting, *COURSE, sitting.view.orders[0].recipe)
    wait(sitting, 70)
    assert colours()[0] == track
    assert colours()[1] != floor


@pytest.mark.parametrize("count", range(1, 13))
def test_slips_fit_their_board_without_touching(count):
    board = FRect(10, 20, 540, 520)
    places = slip_places(board, count, 6)
    assert all(board.contains(place) for place in places)
    assert not any(one.colliderect(other) for one, other in combinations(places, 2))


def test_the_medal_waits_for_the_tape(sitting):
    track = sitting.table.track
    runner, line = track.runners[0], track.course.feet(0, track.course.laps)[0]
    serve(sitting, *COURSE)
    fill(sitting, 0, 0, sitting.view.orders[0].recipe)
    act(sitting, 0, Blend())
    seen = set()
    for _ in range(150):
        sitting.update()
        seen.add((sitting.view.seats[0].place, runner.feet[0] >= line, runner.medal))
    assert seen == {(None, False, None), (1, False, None), (1, True, 1)}


def test_only_a_runner_who_is_a_lap_ahead_wears_the_crown(sitting):
    runners = sitting.table.track.runners
    serve(sitting, COURSE[0])
    wait(sitting, 60)
    assert [runner.leading for runner in runners] == [True, False, False]
    fill(sitting, 1, 0, COURSE[0])
    act(sitting, 1, Blend(), 110)
    assert not any(runner.leading for runner in runners)
