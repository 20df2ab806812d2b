"""Junior, played from its pictures."""

from itertools import pairwise

import pygame

from game.blend_off.rules.actions import Blend, EndTurn, Reroll, Roll, Take
from game.blend_off.scene.junior.controls import JuniorChoice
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
    assert [choice.die for choice in sitting.table.controls.row[:4]] == [0, 3, 1, 2]


def test_a_seat_keeps_the_rug_until_its_fruit_has_landed(rig):
    sitting = start(rig, "banana", "banana", "orange", "mango")
    table = sitting.table
    plates = [station.plan.plate for station in table.stations]
    act(sitting, 0, Roll(), 70)
    act(sitting, 0, Take(0, "banana"))
    act(sitting, 0, EndTurn(), 5)
    assert table.holding
    wait(sitting, 40)
    assert not table.holding
    waiting, playing = (station.jars[0] for station in table.stations)
    assert playing.plan.scale > 1.5 * waiting.plan.scale
    assert waiting.fruit == ("banana",)
    assert [station.plan.plate for station in table.stations] == plates


def test_the_plates_lie_apart_in_the_order_that_the_hand_takes(rig):
    sitting = start(rig, *["any"] * 4)
    act(sitting, 0, Roll(), 70)
    act(sitting, 0, Take(0, "banana"), 5)
    table = sitting.table
    places = [table.choices.place_of(choice) for choice in table.controls.row]
    assert len(places) == 7
    assert all(one.right <= other.left for one, other in pairwise(places))


def test_the_guest_drinks_what_is_served(rig):
    sitting = start(rig, "banana", "banana", "mango", "mango")
    act(sitting, 0, Roll(), 70)
    for move in (Take(0, "banana"), Take(0, "mango"), Blend()):
        act(sitting, 0, move, 20)
    assert sitting.table.guest.drink is None
    rig.until(lambda: sitting.table.guest.drink, 200)
    assert sitting.table.stations[0].state.stars


def test_a_drag_of_the_mouse_throws_the_dice(rig):
    sitting = start(rig)
    for kind, x in ((pygame.MOUSEBUTTONDOWN, 700), (pygame.MOUSEBUTTONUP, 1000)):
        pos = rig.stage.canvas.to_pixels((x, 440))
        pygame.event.post(pygame.Event(kind, pos=pos, button=1))
        rig.step()
    assert sitting.actions() == [Roll()]
    assert sum(die.body.velocity.x for die in sitting.table.tray.dice) > 0
