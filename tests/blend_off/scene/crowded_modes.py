"""The busy moments of the Race, Junior and Rush Hour, as a tour for tests/tour.py."""

from game.blend_off.rules.actions import Blend, EndTurn, Roll, Take
from tests.blend_off.scene.crowded import FULL_JAR, act, fill, wait
from tests.blend_off.scene.seating import seat_table
from tests.rig import AWKWARD_NAMES as NAMES

_PAIR = {"name": "Pair", "fruit": ["banana", "mango"]}
_LOT = {"name": "The Lot", "fruit": list(FULL_JAR)}
_COURSE = (
    ("banana", "mango"),
    ("orange", "orange", "strawberry"),
    ("banana", "mango", "blueberry"),
    ("strawberry", "mango", "blueberry", "blueberry"),
    ("banana", "orange", "mango", "mango"),
    FULL_JAR,
)


def _seat(rig, key, size, **scenario):
    sitting = seat_table(rig, key, ["human"] * size, names=NAMES, scenario=scenario)
    for player in sitting.players:
        player.lessons = set()
    wait(sitting, 200)
    return sitting


def crowded_modes(rig):
    cards = [{"name": "Slip", "fruit": list(fruit)} for fruit in _COURSE]
    sitting = _seat(rig, "race", 4, cards=cards, rolls=["any"] * 99)
    for seat, laps in enumerate((6, 3, 2, 4)):
        for recipe in _COURSE[:laps]:
            fill(sitting, seat, 0, recipe)
            act(sitting, seat, Blend(), 60)
    for seat, mix in ((1, FULL_JAR), (2, ["blueberry"]), (3, ["orange"])):
        fill(sitting, seat, 0, mix)
    wait(sitting, 120)
    yield "race-finals"
    fill(sitting, 0, 0, sitting.view.orders[0].recipe)
    act(sitting, 0, Blend(), 200)
    yield "race-placed"

    rolls = ["banana", "banana", "any", "mango"]
    cards = [{"add": "orange"}, _PAIR, *[_PAIR] * 9]
    sitting = _seat(rig, "junior", 4, cards=cards, rolls=rolls, supply=1)
    act(sitting, 0, Roll(), 120)
    yield "junior-pairs"
    act(sitting, 0, Take(0, "banana"), 40)
    act(sitting, 0, EndTurn(), 40)
    act(sitting, 1, Roll(), 120)
    controls = sitting.table.controls
    controls.pick(next(choice for choice in controls.row if choice.kind == "cheese"))
    wait(sitting, 40)
    yield "junior-cheese"

    sitting = _seat(rig, "rush-hour", 4, cards=[_LOT, _PAIR] * 9, rolls=["any"] * 30)
    fill(sitting, 0, 0, FULL_JAR[:3])
    fill(sitting, 1, 1, FULL_JAR[3:])
    wait(sitting, 40)
    yield "rush-hour-pass"
    while not sitting.view.shift.walk_outs:
        sitting.update()
    wait(sitting, 24)
    yield "rush-hour-walk-out"
