"""Junior, played from its pictures."""

from game.blend_off.rules.actions import EndTurn, Reroll, Roll, Take
from game.blend_off.scene.junior.controls import JuniorChoice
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
