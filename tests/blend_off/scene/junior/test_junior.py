"""Junior, played from its pictures."""

from itertools import combinations, pairwise, permutations

import pygame
import pytest

from game.blend_off.rules.actions import Blend, EndTurn, Reroll, Roll, Take
from game.blend_off.scene.junior import layout
from game.blend_off.scene.junior.controls import AGAIN, WILD, JuniorChoice
from game.blend_off.scene.junior.layout import DIE, station_plans
from game.stage.draw.look import SCREEN, box
from tests.blend_off.scene.crowded import act, wait
from tests.blend_off.scene.pad_player import PadPlayer
from tests.blend_off.scene.seating import seat_table

CARDS = [{"name": "Pair", "fruit": ["banana", "mango"]}, {"name": "Two", "fruit": ["orange"] * 2}]


def start(rig, *rolls, **more):
    rig.draw_every = 100
    scenario = {"cards": CARDS, "rolls": list(rolls)}
    sitting = seat_table(rig, "junior", ["human"] * 2, scenario=scenario, **more)
    sitting.match.skip()
    rig.step(2)
    return sitting


def test_two_children_finish_with_one_button_of_one_shared_pad(rig):
    sitting = start(rig, options={"speed": "fast"})
    sitting.players[1].device = sitting.players[0].device
    rig.until(lambda: rig.pads[0].tap("a") or sitting.match.result, 6000)
    assert sum(sitting.match.result.scores) == 2
    assert sitting.actions(1)


def test_a_whole_turn_by_mouse(rig):
    sitting = start(rig, "banana", "blueberry", "orange", "strawberry", "banana", "mango")

    def click(*choice, **more):
        rig.click(sitting.table.choices.place_of(JuniorChoice(*choice, **more)).center)
        rig.until(lambda: not sitting.view.turn.tumbling)
        rig.check_text()

    click("roll")
    click("die", die=0)
    click("die", die=3)
    click("again")
    click("fruit", "banana")
    click("jar", jar=(0, 1))
    click("done")
    assert sitting.actions() == [Roll(), Reroll((1, 2)), Take(1, "banana"), EndTurn()]


def test_back_leaves_the_choice_of_a_blender(rig):
    sitting = start(rig, "banana", "banana", "orange", "orange", pads=False)
    rig.key("E")
    rig.until(lambda: sitting.view.turn.pairs)
    rig.key("E", "Q", "D", "E", "D", "E")
    assert sitting.actions() == [Roll(), Take(1, "orange")]


def test_only_the_seat_whose_turn_it_is_is_heard(rig):
    sitting = start(rig)
    rig.tap(rig.pads[1], "a")
    assert not any(entry.action for entry in sitting.entries)


def test_good_players_finish_with_nothing_refused(rig):
    sitting = start(rig, assists=("hint",), options={"speed": "fast"})
    players = [PadPlayer(pad, seat) for seat, pad in enumerate(rig.pads)]
    rig.until(lambda: any(p.act(sitting.match) for p in players) or sitting.match.result, 6000)
    assert sum(sitting.match.result.scores) == 2
    assert not any(entry.refused for entry in sitting.entries)


def test_the_four_dice_tumble_differently(rig):
    sitting = start(rig, *["banana"] * 4)
    act(sitting, 0, Roll())
    poses = []
    for _ in range(30):
        sitting.update()
        poses.append({die.pose for die in sitting.table.tray.dice})
    assert sum(len(shown) >= 3 for shown in poses) >= 27


def test_a_pair_slides_together_and_the_hand_follows_the_new_order(rig):
    sitting = start(rig, "banana", "orange", "blueberry", "banana")
    act(sitting, 0, Roll(), 130)
    xs = [die.body.position.x for die in sitting.table.tray.dice]
    assert sorted(range(4), key=xs.__getitem__) == [0, 3, 1, 2]
    assert xs[3] - xs[0] < xs[1] - xs[3] - 40
    assert [choice.die for choice in sitting.table.controls.open[:4]] == [0, 3, 1, 2]


def test_a_seat_stays_up_until_its_fruit_has_landed(rig):
    sitting = start(rig, "banana", "banana", "orange", "mango")
    table = sitting.table
    act(sitting, 0, Roll(), 70)
    act(sitting, 0, Take(0, "banana"))
    act(sitting, 0, EndTurn(), 5)
    assert table.holding
    wait(sitting, 40)
    assert not table.holding
    waiting, playing = (station.jars[0] for station in table.stations)
    assert playing.plan.scale > 1.25 * waiting.plan.scale
    assert waiting.fruit == ("banana",)


def test_the_choices_lie_apart_in_the_order_that_the_hand_takes(rig):
    sitting = start(rig, "banana", "banana", "any", "any")
    act(sitting, 0, Roll(), 70)
    act(sitting, 0, Take(0, "banana"), 5)
    table = sitting.table
    for kinds in (["dump", "wild", "done"], ["fruit"] * 5):
        assert [choice.kind for choice in table.controls.open] == kinds
        places = [table.choices.place_of(choice) for choice in table.controls.open]
        assert all(one.right <= other.left for one, other in pairwise(places))
        table.controls.pick(WILD)


def test_back_retraces_each_question_of_two_wilds(rig):
    sitting = start(rig, *["any"] * 4)
    act(sitting, 0, Roll(), 70)
    controls, asked = sitting.table.controls, []
    for button in "aabb":
        rig.tap(rig.pads[0], button)
        asked.append(controls.cursor.kind)
    assert asked == ["fruit", "jar", "fruit", "wild"]


def test_dice_that_are_kept_lead_on_to_their_pair(rig):
    sitting = start(rig, "banana", "orange", "blueberry", "banana")
    act(sitting, 0, Roll(), 70)
    assert sitting.table.controls.asking == AGAIN
    rig.tap(rig.pads[0], "dpright", "a", "a", "a")
    assert sitting.actions()[-1] == Take(0, "banana")


@pytest.mark.parametrize(
    "faces", [("orange", "any", "banana", "mango"), ("any", "banana", "any", "orange")]
)
def test_every_pair_can_be_pointed_at_and_stays_under_the_mouse(rig, faces):
    sitting = start(rig, *faces)
    act(sitting, 0, Roll(), 70)
    table, reached = sitting.table, set()
    table.controls.back()
    for x in (*range(560, 1400, 40), *range(1360, 520, -40)):
        pointed = []
        for nudge in (0, 2):
            pos = rig.stage.canvas.to_pixels((x, 850 + 9 * nudge))
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=pos, rel=(9, 9), buttons=()))
            rig.step(2)
            pointed.append(table.controls.cursor)
        assert pointed[0] == pointed[1]
        reached.add(pointed[0])
    assert reached >= set(table.controls.row[:3])


@pytest.mark.parametrize("leaver", range(4))
def test_two_who_change_places_pass_each_other(rig, leaver):
    sitters = seat_table(rig, "junior", ["human"] * 4).table.sitters
    for seat, sitter in enumerate(sitters):
        sitter.hop(up=seat == leaver, calm=True)
    going, coming = sitters[leaver], sitters[(leaver + 1) % 4]
    going.hop(up=False, calm=False)
    coming.hop(up=True, calm=False)
    while going.hopping:
        ((x, y), _), ((other_x, other_y), _) = going.way, coming.way
        assert abs(x - other_x) > 200 or abs(y - other_y) > 180
        going.update()
        coming.update()


def test_a_blend_whirrs_for_over_a_second(rig):
    sitting = start(rig, "banana", "banana", "mango", "mango")
    act(sitting, 0, Roll(), 70)
    for move in (Take(0, "banana"), Take(0, "mango"), Blend()):
        act(sitting, 0, move, 20)
    rig.step(45)
    assert sitting.table.stations[0].state.blending
    rig.step(12)
    assert sitting.table.stations[0].state.stars


def test_the_guest_drinks_what_is_served(rig):
    sitting = start(rig, "banana", "banana", "mango", "mango")
    act(sitting, 0, Roll(), 70)
    for move in (Take(0, "banana"), Take(0, "mango"), Blend()):
        act(sitting, 0, move, 20)
    assert sitting.table.guests[0].drink is None
    rig.until(lambda: sitting.table.guests[0].drink, 200)
    assert sitting.table.stations[0].state.stars
    assert not sitting.table.guests[0].is_home
    rig.until(lambda: sitting.table.guests[0].is_home, 200)


def test_a_drag_of_the_mouse_throws_the_dice(rig):
    sitting = start(rig)
    for kind, x in ((pygame.MOUSEBUTTONDOWN, 700), (pygame.MOUSEBUTTONUP, 1000)):
        pos = rig.stage.canvas.to_pixels((x, 840))
        pygame.event.post(pygame.Event(kind, pos=pos, button=1))
        rig.step()
    assert sitting.actions() == [Roll()]
    assert sum(die.body.velocity.x for die in sitting.table.tray.dice) > 0


def test_the_order_that_is_lit_is_one_that_the_pair_under_the_hand_helps(rig):
    sitting = start(rig, "banana", "banana", "orange", "orange")
    act(sitting, 0, Roll(), 70)
    lacks = []
    for button in ("dpleft", "dpright"):
        rig.tap(rig.pads[0], button)
        lacks.append(sorted(sitting.table.pictures.nearest[1]))
    assert lacks == [["banana", "mango"], ["orange", "orange"]]


@pytest.mark.parametrize("order", list(permutations(range(4)))[1::4])
def test_dice_hop_over_each_other_as_they_sort(rig, order):
    tray = start(rig).table.tray
    tray.arrange([(die,) for die in order])
    for _ in range(80):
        tray.update()
        for one, other in combinations(tray.dice, 2):
            across, up = abs(one.place[0] - other.place[0]), DIE * abs(one.height - other.height)
            assert max(across, up) >= DIE
    assert tray.is_settled(range(4), 0)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_no_blender_touches_a_button_a_name_or_the_edge_of_the_screen(rig, seats):
    plans = station_plans(seat_table(rig, "junior", ["human"] * seats).view, None)
    jars = [jar.area for plan in plans for jar in plan.jars]
    buttons = [layout.AGAIN, layout.DONE, layout.DUMP, layout.POUR]
    plates = [plan.plate for plan in plans]
    assert all(SCREEN.inflate(-100, 0).contains(jar) for jar in jars)
    assert all(jar.collidelist(buttons + plates) < 0 for jar in jars)
    assert all(plate.inflate(0, 40).collidelist(buttons) < 0 for plate in plates)


def test_a_shout_crosses_no_blender_and_no_die(rig):
    table = start(rig).table
    needed = [jar.plan.area for station in table.stations for jar in station.jars]
    needed += [box(place, DIE, DIE) for place in table.tray.places]
    assert table.layout.wings
    assert all(wing.collidelist(needed) < 0 for wing in table.layout.wings)


def test_an_orders_stars_are_at_the_other_end_from_its_stamps(rig):
    table = start(rig).table
    ticket = table.layout.tickets[0]
    (stars,) = (piece for piece in rig.written() if ticket.inflate(0, 80).contains(piece.area))
    assert stars.area.right < ticket.centerx
