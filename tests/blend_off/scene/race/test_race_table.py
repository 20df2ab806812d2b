import io
from collections import Counter
from itertools import combinations, pairwise, permutations

import pygame
import pytest

from game.blend_off.rules.actions import Blend, Dump
from game.blend_off.rules.fruit import lacking
from game.blend_off.scene.orders.fruit_art import in_order
from game.blend_off.scene.race.layout import RACE_CLOCK, Lane, Pit, Track, lanes_of
from game.blend_off.scene.race.slips import Need, lay_out_slips
from game.core.match import ticks
from game.core.setup import Colour, Seat
from game.paths import ASSETS
from game.registry import find_game
from game.stage.cast.acts import ROUTINES, Act
from game.stage.cast.body import STATURE
from game.stage.cast.head import FACE, MARGIN, Mess, Mood, Profile
from tests.blend_off.scene.crowded import act, fill, wait
from tests.blend_off.scene.seating import lettering, seat_table

WAITING = Act.JOG, Act.GET_SET, Act.LOOK_BACK
AVATARS = [f"avatars/{path.stem}" for path in (ASSETS / "art/profiles").glob("*.svg")]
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


def shown(sitting, seat=0):
    needs = (slip.need for slip in sitting.table.racers[seat].board.slips)
    return sorted(needs, key=lambda n: (n.place or 0, len(n.recipe), n.recipe))


def assert_in_sight(pit, slips):
    areas = [slip.area for slip in slips]
    assert all(pit.area.contains(area) for area in areas)
    assert all(area.collidelist([pit.banner, pit.tray, pit.jar.area]) < 0 for area in areas)
    assert not any(one.colliderect(other) for one, other in combinations(areas, 2))


def test_a_board_shows_what_the_blender_can_make_or_else_every_order_and_a_sign(sitting, rig):
    board = sitting.table.racers[0].board
    assert [need.recipe for need in shown(sitting)] == list(COURSE)
    fill(sitting, 0, 0, ["banana"])
    assert [len(need.missing) for need in shown(sitting)] == [1, 2]
    fill(sitting, 0, 0, ["strawberry"])
    assert [need.recipe for need in shown(sitting)] == [COURSE[2]]
    assert board.slips[0].grid.fruit == 128
    fill(sitting, 0, 0, ["orange"])
    dimmed = board.slips
    assert board.spoilt
    assert "Dump" in rig.words()
    act(sitting, 0, Dump(0))
    assert board.slips == dimmed
    assert [len(need.missing) for need in shown(sitting)] == [2, 2, 3]
    assert not board.spoilt


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize(
    ("key", "racers"), [("race", 2), ("race", 3), ("race", 4), ("showdown-race", 2)]
)
def test_whatever_a_blender_holds_all_that_it_can_make_is_in_sight_and_large(key, racers, seed):
    game = find_game(key)
    seats = [Seat("hard", colour, "Maya") for colour in tuple(Colour)[:racers]]
    view = game.start(game.set_up(seats, seed)).view(0)
    for seat, state in enumerate(view.seats):
        pit = Pit(Track(racers), seat)
        for orders in (state.orders, view.orders):
            recipes = [in_order(order.recipe) for order in orders]
            known = [recipe for recipe in recipes if "any" not in recipe]
            for mix in {part for r in known for n in range(7) for part in combinations(r, n)}:
                needs = [
                    Need(recipe, order.place, missing)
                    for order, recipe in zip(orders, recipes, strict=True)
                    if (missing := lacking(mix, recipe)) is not None
                ]
                slips = lay_out_slips(pit, needs)
                assert Counter(slip.need for slip in slips) == Counter(needs)
                assert all(slip.grid.fruit >= 60 for slip in slips), (mix, needs)
                assert_in_sight(pit, slips)


@pytest.mark.parametrize(("key", "racers"), [("race", 4), ("showdown-race", 2)])
def test_a_board_shows_every_order_at_once_and_keeps_still(rig, key, racers):
    sitting = seat_table(rig, key, ["human"] * racers)
    board, orders = sitting.table.racers[0].board, sitting.view.seats[0].orders
    slips = list(board.slips)
    assert Counter(s.need.recipe for s in slips) == Counter(in_order(o.recipe) for o in orders)
    for _ in range(ticks(8)):
        sitting.update()
        assert board.slips == slips


@pytest.mark.parametrize("sitting", [False], ids=["lively"], indirect=True)
def test_a_board_outlasts_a_wrong_blend_until_the_jar_blows(sitting):
    fill(sitting, 0, 0, ["orange"])
    act(sitting, 0, Blend(), 1)
    assert [need.recipe for need in shown(sitting)] == [COURSE[1]]
    wait(sitting, 30)
    assert [need.recipe for need in shown(sitting)] == list(COURSE)


def test_a_runner_does_not_reach_for_the_jar_that_is_dumped_in_its_pit(sitting):
    fill(sitting, 0, 0, ["orange"])
    act(sitting, 0, Dump(0), 5)
    assert not sitting.table.racers[0].runner.holding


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
        needs, state = shown(sitting), sitting.view.seats[0]
        assert {need.recipe for need in needs} == {in_order(o.recipe) for o in state.targets}
        assert all(need.missing for need in needs)
        wait(sitting, 60)
        assert racer.runner.feet[0] == racer.lane.mark(laps)


@pytest.mark.parametrize("sitting", [False], ids=["lively"], indirect=True)
def test_a_hurdle_stands_until_the_runner_has_leapt_it_which_is_soon(sitting):
    racer = sitting.table.racers[0]
    fill(sitting, 0, 0, COURSE[2])
    act(sitting, 0, Blend())
    while not sitting.view.seats[0].filled:
        sitting.update()
    assert [need.recipe for need in shown(sitting)] == list(COURSE[:2])
    served, highest = sitting.match.tick, 0
    while not racer.laps:
        sitting.update()
        highest = max(highest, racer.runner.lift)
    assert racer.runner.feet[0] >= racer.lane.hurdle(0)
    assert highest > racer.lane.stature * 0.45
    assert sitting.match.tick - served <= ticks(1)
    wait(sitting, 90)
    assert (racer.runner.feet[0], racer.runner.lift) == (racer.lane.mark(1), 0)


@pytest.mark.parametrize(
    ("key", "racers"), [("race", 2), ("race", 3), ("race", 4), ("showdown-race", 2)]
)
def test_whoever_has_filled_more_is_plainly_further_right_whatever_the_jars_hold(key, racers):
    game = find_game(key)
    seats = [Seat("hard", colour, "Maya") for colour in tuple(Colour)[:racers]]
    lanes = lanes_of(game.start(game.set_up(seats, 0)).view(0))

    def stands(lane, filled):
        if filled == lane.laps:
            return [lane.track.spot(place).feet[0] for place in lane.track.places]
        return [lane.take_off(filled), *(lane.mark(filled, fruit) for fruit in range(12))]

    for ahead, behind in permutations(lanes, 2):
        for fewer, more in combinations(range(ahead.laps + 1), 2):
            assert min(stands(ahead, more)) - max(stands(behind, fewer)) >= 75


@pytest.mark.parametrize("racers", [2, 3, 4])
def test_a_level_runner_stays_well_below_the_middle_of_the_face_beyond(racers):
    build = Track(racers).build
    poses = [pose for act in (*WAITING, Act.RUN, Act.SKID) for _, pose in ROUTINES[act].steps]
    heads = [-pose.stride.head[1] for pose in poses]
    middle = build.depth * STATURE / build.stature + min(heads)
    for avatar in AVATARS:
        svg = Profile(avatar, Colour.RED, Mood.KEEN, None).svg().encode()
        head = pygame.image.load_sized_svg(io.BytesIO(svg), (FACE + 2 * MARGIN,) * 2)
        crown = head.get_height() / 2 - head.get_bounding_rect(128).top
        assert crown + max(heads) < middle - 20, avatar


def test_the_finals_hang_in_the_pit_of_whoever_qualifies_and_stay_through_the_blend(sitting):
    table = sitting.table
    assert not table.finals_open
    serve(sitting, *COURSE)
    assert table.finals_open
    wait(sitting, 60)
    assert [need.place for need in shown(sitting)] == [1, 2]
    assert [need.place for need in shown(sitting, 1)] == [None] * 3
    fill(sitting, 0, 0, sitting.view.orders[0].recipe)
    act(sitting, 0, Blend(), 5)
    assert table.racers[0].board.slips[0].need.missing == ()


@pytest.mark.parametrize("sitting", [False], ids=["lively"], indirect=True)
def test_the_finals_replace_the_last_order_as_soon_as_it_is_served(sitting):
    racer = sitting.table.racers[0]
    serve(sitting, *COURSE[:2])
    fill(sitting, 0, 0, COURSE[2])
    wait(sitting, 60)
    act(sitting, 0, Blend())
    while sitting.view.seats[0].orders:
        sitting.update()
    assert racer.laps == 2
    assert [need.place for need in shown(sitting)] == [1, 2]


@pytest.mark.parametrize("racers", [2, 3, 4])
def test_the_finals_are_all_in_sight_and_large_with_the_best_first(rig, racers):
    sitting = seat_table(rig, "race", ["human"] * racers, scenario=SCENARIO)
    wait(sitting, 200)
    serve(sitting, *COURSE)
    wait(sitting, 60)
    slips = sitting.table.racers[0].board.slips
    assert [slip.need.place for slip in slips] == list(range(1, racers))
    assert all(slip.grid.fruit >= 72 for slip in slips)


def test_a_runner_keeps_a_step_for_each_fruit_crouches_when_ready_and_goes_back_on_a_dump(sitting):
    runner = sitting.table.racers[0].runner
    start = runner.feet
    for fruit in COURSE[2]:
        assert runner.actor.habit is Act.JOG
        fill(sitting, 0, 0, [fruit])
        way = [runner.feet[0]]
        for _ in range(60):
            sitting.update()
            way.append(runner.feet[0])
        assert way == sorted(way)
        assert way[-1] - way[0] > 20
    assert runner.actor.habit is Act.GET_SET
    act(sitting, 0, Dump(0), 90)
    assert runner.feet == start


def test_a_portrait_follows_its_runners_fortunes(sitting, rig):
    runner = sitting.table.racers[0].runner
    assert runner.looks == (Mood.IDLE, None)
    fill(sitting, 0, 0, COURSE[0])
    assert runner.looks == (Mood.KEEN, None)
    fill(sitting, 0, 0, ["orange"])
    assert runner.looks == (Mood.SULK, None)
    act(sitting, 0, Blend(), 14)
    assert runner.actor.mess is None
    assert runner.looks == (Mood.SHOCK, Mess.SOOT)
    assert rig.words().count("Wrong blend!") == 1


def test_the_soot_of_a_wrong_blend_reaches_the_runner_who_then_runs_on(sitting):
    actor = sitting.table.racers[0].runner.actor
    fill(sitting, 0, 0, ["banana"])
    act(sitting, 0, Blend(), 12)
    assert actor.mess is None
    wait(sitting, 30)
    assert actor.mess is Mess.SOOT
    wait(sitting, 200)
    assert actor.mess is None
    assert actor.doing in WAITING


@pytest.mark.parametrize("racers", [1, 2, 3, 4])
@pytest.mark.parametrize(
    ("orders", "fruit"), [(1, 8), (2, 2), (3, 8), (6, 6), (6, 8), (12, 6), (12, 8)]
)
def test_the_longest_orders_of_a_home_made_deck_all_fit(racers, orders, fruit):
    pit = Pit(Track(racers), 0)
    needs = [Need(("mango",) * max(1, fruit - n % 3), None, ()) for n in range(orders)]
    slips = lay_out_slips(pit, needs)
    assert sorted(slip.need for slip in slips) == sorted(needs)
    assert_in_sight(pit, slips)


@pytest.mark.parametrize("racers", [1, 2, 3, 4])
@pytest.mark.parametrize("orders", [1, 2, 6, 12])
def test_hurdles_stand_apart_ahead_of_their_marks_and_short_of_the_tape(racers, orders):
    for lane in (Lane(Track(racers), seat, orders + 1) for seat in range(racers)):
        hurdles = [lane.hurdle(lap) for lap in range(orders)]
        assert all(x > lane.take_off(lap) >= lane.mark(lap, 8) for lap, x in enumerate(hurdles))
        assert all(far - near > lane.hurdle_width for near, far in pairwise(hurdles))
        assert max(hurdles[-1], lane.take_off(orders)) < lane.tape_reached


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
        assert not runner.prize or runner.feet == Track(3).spot(1).feet
    assert seen == {(None, False, None), (1, False, None), (1, True, 1)}
    assert lettering(rig) == ["1st place!"]
    (words,) = (piece for piece in rig.written() if piece.text == "1st place!")
    assert not words.area.inflate(30, 30).colliderect(RACE_CLOCK)
    wait(sitting, 120)
    assert lettering(rig) == ["1st place!"]
    assert runner.prize == 1
    spot = Track(3).spot(1)
    assert (runner.feet, runner.stature) == spot
    sitting.rebuild()
    runner = sitting.table.racers[0].runner
    assert (runner.feet, runner.stature) == spot


@pytest.mark.parametrize("racers", [2, 3, 4])
def test_finishers_stand_apart_beyond_the_line(racers):
    track = Track(racers)
    spots = [track.spot(place) for place in track.places]
    assert all(x - tall * 0.36 > track.at(track.tape, y)[0] for (x, y), tall in spots)
    for one, other in combinations(spots, 2):
        assert abs(one.feet[0] - other.feet[0]) > (one.stature + other.stature) * 0.3


def test_a_race_ends_on_a_close_up_of_its_winner(rig):
    sitting = seat_table(rig, "race", ["human"] * 2, pads=False, scenario=SCENARIO)
    wait(sitting, 200)
    serve(sitting, *COURSE, sitting.view.orders[0].recipe)
    assert "Jonas" in rig.words()
    while not sitting.table.finished:
        sitting.update()
    assert "Jonas" not in rig.words()
    assert lettering(rig) == ["Maya wins!"]


def test_runners_who_have_done_a_lap_show_where_they_lie_and_level_ones_share_a_place(sitting):
    runners = [racer.runner for racer in sitting.table.racers]
    serve(sitting, COURSE[0])
    wait(sitting, 60)
    assert [runner.rank for runner in runners] == [1, None, None]
    assert [runner.leads for runner in runners] == [True, False, False]
    fill(sitting, 1, 0, COURSE[0])
    act(sitting, 1, Blend(), 120)
    assert [runner.rank for runner in runners] == [1, 1, None]
    assert not any(runner.leads for runner in runners)
    fill(sitting, 1, 0, COURSE[1])
    act(sitting, 1, Blend(), 120)
    assert [runner.rank for runner in runners] == [2, 1, None]


@pytest.mark.parametrize("racers", [1, 2, 3, 4])
def test_a_leap_in_the_farthest_lane_stays_on_the_screen(racers):
    lane = Lane(Track(racers), 0, 7)
    head = FACE / 2 - ROUTINES[Act.HURDLE].calm.stride.head[1]
    assert lane.floor - lane.leap - head * lane.stature / STATURE > 0
