"""The bar at its most extreme, played out on the real rules, as a tour for tests/tour.py."""

from game.blend_off.rules.actions import Blend, Call, Dump, Roll, Spill, Take, Throw
from tests.blend_off.scene.seating import seat_table
from tests.rig import AWKWARD_NAMES as NAMES

LONG_NAME = "Grandmother Wilhelmina's Extraordinary Midsummer Fruit Punch"
"""No ticket holds it whole, so a check of text must allow it to be cut."""
FULL_JAR = ("banana", "orange", "strawberry") * 2 + ("mango", "blueberry")
_CARDS = [
    {"name": LONG_NAME, "fruit": list(FULL_JAR), "stars": 12},
    *({"add": "banana"}, {"hold": 2}, {"add": "orange"}, {"add": "strawberry"}, {"hold": 1}),
    {"name": "Five Specials", "fruit": ["blueberry"] * 4 + ["strawberry"]},
    *({"add": "orange"}, {"add": "blueberry"}, {"add": "blueberry"}),
    {"name": "Three Extras", "fruit": list(FULL_JAR[:5])},
    *[{"name": "The Lot", "fruit": list(FULL_JAR)}] * 6,
]
_SCENARIO = {"cards": _CARDS, "rolls": ["any", "banana"] * 60, "supply": 8, "clocks": False}


def wait(sitting, frames):
    for _ in range(frames):
        sitting.update()


def act(sitting, seat, move, frames=0):
    entries = sitting.match.step([(seat, move)])
    assert not any(entry.refused for entry in entries), entries
    sitting.table.show(entries)
    wait(sitting, frames)


def roll_for(sitting, seat, offer):
    while not (die := sitting.view.seats[seat].die) or die.offer != offer:
        if die:
            sitting.match.skip(die.ready)
        if not die or sitting.match.tick >= die.ready:
            act(sitting, seat, Roll())
        else:
            sitting.update()


def fill(sitting, seat, side, mix):
    for fruit in mix:
        roll_for(sitting, seat, "wild")
        act(sitting, seat, Take(side, fruit), 6)


def crowded_bar(rig):
    for size in (2, 3, 4):
        rig.stage.devices.roomy = False
        sitting = seat_table(
            rig, "blend-off", ["human"] * size, pads=size < 4, names=NAMES, scenario=_SCENARIO,
            assists=("spill",),
        )  # fmt: skip
        sitting.match.skip()
        wait(sitting, 60)
        for jar in range(4):
            fill(sitting, jar % size, jar // size, FULL_JAR)
        roll_for(sitting, 0, "cheese")
        wait(sitting, 90)
        act(sitting, size - 1, Blend(), 16)
        yield f"crowded-cheese-and-blend-{size}"
        wait(sitting, 90)
        act(sitting, 0, Throw(1, int(size == 2)), 90)
        act(sitting, 0, Dump(0), 30)
        fill(sitting, 0, 0, ["mango"] * 2)
        wait(sitting, 100)
        act(sitting, 1, Call(), 36)
        yield f"crowded-blunder-call-{size}"
        wait(sitting, 70)
        act(sitting, 1, Call(), 32)
        yield f"crowded-false-call-{size}"
        wait(sitting, 120)
        act(sitting, 1, Spill(), 16)
        yield f"crowded-spill-{size}"
