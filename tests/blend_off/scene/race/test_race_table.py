from itertools import combinations, pairwise

import pytest

from game.blend_off.rules.actions import Blend, Dump
from game.blend_off.scene.race.board import grids, slip_areas
from game.blend_off.scene.race.layout import Lane, Pit, Track
from game.core.match import ticks
from game.stage.cast.acts import Act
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


def test_orders_that_the_blender_cannot_make_stay_in_sight_as_dim_slips(sitting):
    board = sitting.table.racers[0].board
    assert [need.recipe for need in board.tickets] == list(COURSE)
    fill(sitting, 0, 0, ["banana"])
    assert [len(need.missing) for need in board.tickets] == [1, 2]
    assert [(need.recipe, need.missing) for need in board.slips] == [(COURSE[1], None)]
    fill(sitting, 0, 0, ["strawberry"])
    assert [need.recipe for need in board.tickets] == [COURSE[2]]
    assert [(need.recipe, need.missing) for need in board.slips] == [(r, None) for r in COURSE[:2]]
    act(sitting, 0, Dump(0))
    assert ([need.recipe for need in board.tickets], board.slips) == (list(COURSE), ())


def test_a_showdown_shows_three_of_its_twelve_orders_large_and_the_rest_bright(rig):
    for racer in seat_table(rig, "showdown-race", ["hard"] * 2).table.racers:
        assert len(racer.board.tickets) == 3
        assert [need.missing is not None for need in racer.board.slips] == [True] * 9


@pytest.mark.parametrize("racers", [2, 3, 4])
def test_with_reduced_motion_a_lane_shows_each_lap_as_soon_as_it_is_served(rig, racers):
    rig.stage.settings.reduced_motion = True
    sitting = seat_table(rig, "race", ["human"] * racers, scenario={"rolls": ["any"] * 99})
    wait(sitting, 200)
    racer = sitting.table.racers[0]
    while orders := sitting.view.seats[0].orders:
        laps = racer.laps + 1
        fill(sitting, 0, 0, ["banana" if face == "any" else face for face in orders[0].recipe])
        act(sitting, 0, Blend())
        while len(sitting.view.seats[0].filled) < laps:
            sitting.update()
        assert racer.laps == laps
        needs = [*racer.board.tickets, *racer.board.slips]
        assert len(needs) == (len(orders) - 1 or racers - 1)
        assert all(need.missing for need in needs)
        wait(sitting, 60)
        assert racer.runner.feet[0] == racer.lane.mark(laps)


@pytest.mark.parametrize("sitting", [False], ids=["lively"], indirect=True)
def test_a_hurdle_stands_until_the_runner_is_in_the_air_over_it_which_is_soon(sitting):
    racer = sitting.table.racers[0]
    fill(sitting, 0, 0, COURSE[2])
    act(sitting, 0, Blend())
    while not sitting.view.seats[0].filled:
        sitting.update()
    assert [need.recipe for need in racer.board.tickets] == list(COURSE[:2])
    served = sitting.match.tick
    while not racer.laps:
        sitting.update()
    assert racer.runner.feet[0] >= racer.lane.hurdle(0)
    assert racer.runner.lift > racer.lane.hurdle_width * 0.8
    assert sitting.match.tick - served <= ticks(0.8)
    wait(sitting, 90)
    assert (racer.runner.feet[0], racer.runner.lift) == (racer.lane.mark(1), 0)


def test_of_two_neighbours_on_one_lap_one_drops_back_until_either_goes_on(sitting):
    far, near, _ = sitting.table.racers
    serve(sitting, COURSE[0])
    fill(sitting, 1, 0, COURSE[0])
    act(sitting, 1, Blend(), 200)
    assert far.runner.feet[0] == far.lane.mark(1)
    assert near.lane.mark(0) < near.runner.feet[0] < near.lane.mark(1)
    serve(sitting, COURSE[1])
    wait(sitting, 120)
    assert near.runner.feet[0] == near.lane.mark(1)


def test_the_finals_hang_in_the_pit_of_whoever_qualifies_and_stay_through_the_blend(sitting):
    table = sitting.table
    assert not table.finals_open
    serve(sitting, *COURSE)
    assert table.finals_open
    assert [need.place for need in table.racers[0].board.tickets] == [1, 2]
    assert [need.place for need in table.racers[1].board.tickets] == [None] * 3
    fill(sitting, 0, 0, sitting.view.orders[0].recipe)
    act(sitting, 0, Blend(), 5)
    assert table.racers[0].board.tickets[0].missing == ()


def test_a_runner_gains_with_each_fruit_and_goes_back_on_a_dump(sitting):
    runner = sitting.table.racers[0].runner
    start = runner.feet
    fill(sitting, 0, 0, ["banana"])
    wait(sitting, 60)
    assert runner.feet[0] > start[0]
    act(sitting, 0, Dump(0), 60)
    assert runner.feet == start


def test_the_soot_of_a_wrong_blend_reaches_the_runner_who_then_runs_on(sitting):
    actor = sitting.table.racers[0].runner.actor
    fill(sitting, 0, 0, ["banana"])
    act(sitting, 0, Blend(), 12)
    assert actor.mess is None
    wait(sitting, 30)
    assert actor.mess is Mess.SOOT
    wait(sitting, 200)
    assert actor.mess is None
    assert actor.doing in (Act.POISE, Act.LOOK_DOWN)


@pytest.mark.parametrize("racers", [1, 2, 3, 4])
@pytest.mark.parametrize(("orders", "fruit"), [(1, 8), (2, 2), (6, 6), (6, 8), (12, 6), (12, 8)])
def test_tickets_and_slips_keep_to_their_board_without_touching(racers, orders, fruit):
    pit = Pit(Track(racers), 0)
    row = grids(pit.pegs, [fruit] * min(3, orders))
    assert sum(grid.size[0] for grid in row) <= pit.pegs.w
    assert all(grid.size[1] <= pit.pegs.h and grid.across * grid.down >= fruit for grid in row)
    shelf = pit.board.clip(pit.board.move(0, pit.pegs.h + 10))
    _, areas = slip_areas(shelf, [fruit] * (orders - 1))
    assert all(shelf.contains(area) for area in areas)
    assert not any(one.colliderect(other) for one, other in combinations(areas, 2))


@pytest.mark.parametrize("racers", [1, 2, 3, 4])
@pytest.mark.parametrize("orders", [1, 2, 6, 12])
def test_hurdles_stand_apart_ahead_of_their_marks_and_short_of_the_tape(racers, orders):
    for lane in (Lane(Track(racers), seat, orders + 1) for seat in range(racers)):
        hurdles = [lane.hurdle(lap) for lap in range(orders)]
        assert all(x > lane.mark(lap, 1) for lap, x in enumerate(hurdles))
        assert all(far - near > lane.hurdle_width for near, far in pairwise(hurdles))
        assert max(hurdles[-1], lane.mark(orders, 1)) < lane.tape_reached < lane.finish


@pytest.mark.parametrize("racers", [2, 3, 4])
def test_a_tray_is_at_least_three_dice_wide(rig, racers):
    for seat in seat_table(rig, "race", ["hard"] * racers).table.play.seats:
        assert seat.tray.felt.w >= 3 * seat.plan.edge


def test_the_place_waits_for_the_tape(sitting, rig):
    runner, tape = sitting.table.racers[0].runner, sitting.table.racers[0].lane.tape_reached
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
    runners = [racer.runner for racer in sitting.table.racers]
    serve(sitting, COURSE[0])
    wait(sitting, 60)
    assert [runner.rank for runner in runners] == [1, None, None]
    fill(sitting, 1, 0, COURSE[0])
    act(sitting, 1, Blend(), 120)
    assert [runner.rank for runner in runners] == [None, None, None]
    fill(sitting, 1, 0, COURSE[1])
    act(sitting, 1, Blend(), 120)
    assert [runner.rank for runner in runners] == [2, 1, None]
