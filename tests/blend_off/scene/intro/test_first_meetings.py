from game.blend_off.rules.actions import Blend, Roll
from game.blend_off.scene.intro.first_meetings import CALL, CHEESE, SPECIAL
from tests.blend_off.scene.crowded import act, fill, roll_for, wait
from tests.blend_off.scene.seating import seat_table

PAIR = {"name": "Pair", "fruit": ["banana", "mango"]}


def start(rig, *cards, key="blend-off", rolls=("any", "banana") * 30, **scenario):
    """Only the first seat is a newcomer."""
    scenario |= {"cards": [*cards, *[PAIR] * 9], "rolls": list(rolls)}
    sitting = seat_table(rig, key, ["human"] * 2, scenario=scenario)
    sitting.players[0].lessons, sitting.players[1].lessons = set(), {CALL, CHEESE, SPECIAL}
    wait(sitting, 200)
    return sitting


def test_the_cheese_is_taught_until_it_has_been_thrown(rig):
    sitting = start(rig, supply=1)
    fill(sitting, 1, 0, ["banana"])
    roll_for(sitting, 0, "cheese")
    wait(sitting, 10)
    assert "Throw the cheese" in rig.words()
    rig.check_text()
    rig.tap(rig.pads[0], "leftshoulder")
    assert sitting.players[0].lessons == {CHEESE}
    assert "Throw the cheese" not in rig.words()


def test_a_true_call_is_taught_by_a_rival_s_smoke_and_only_to_a_newcomer(rig):
    sitting = start(rig)
    for seat in (0, 1):
        fill(sitting, seat, 0, ["orange"])
    assert "Call it!" not in rig.words()
    wait(sitting, 100)
    assert rig.words().count("Call it!") == 1
    rig.tap(rig.pads[0], "b")
    assert sitting.players[0].lessons == {CALL}


def test_a_special_is_taught_until_one_is_blended(rig):
    sitting = start(rig, {"add": "orange"}, rolls=["any"] * 3)
    assert "A special!" in rig.words()
    fill(sitting, 0, 0, ["banana", "mango", "orange"])
    act(sitting, 0, Blend(), 50)
    assert sitting.players[0].lessons == {SPECIAL}


def test_a_special_that_is_left_alone_does_not_nag(rig):
    sitting = start(rig, {"add": "orange"})
    wait(sitting, 480)
    assert "A special!" not in rig.words()
    assert "Maya" in rig.words()


def test_anyone_meets_junior_s_cheese_in_pictures(rig):
    sitting = start(rig, key="junior", rolls=["banana", "banana", "orange", "strawberry"], supply=1)
    sitting.players[1].lessons = set()
    act(sitting, 0, Roll(), 70)
    while sitting.view.turn.seat == 0:
        rig.tap(rig.pads[0], "a")
        wait(sitting, 70)
    act(sitting, 1, Roll(), 70)
    assert sitting.view.turn.cheese
    assert "cheese" not in rig.words()
    while CHEESE not in sitting.players[1].lessons:
        assert sitting.view.turn.seat == 1
        rig.tap(rig.pads[1], "a")
        wait(sitting, 70)
