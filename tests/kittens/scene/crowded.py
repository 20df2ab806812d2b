"""The kitchen at its fullest and in each set piece, as a tour for tests/tour.py."""

from game.kittens.rules.cards import Trick
from tests.kittens.scene.seating import SPARE, settle, sit
from tests.rig import AWKWARD_NAMES as NAMES

_SPREAD = {"blender": ["own"] * 2, "counter": ["own"], "box": ["own"]}


def crowded_kitchen(rig):
    tricks = [trick.value for trick in Trick]
    table = sit(rig, "hnn", hands=[["blue", *tricks[:5]]], **_SPREAD)
    pad = rig.pads[0]
    yield "kitchen-own-hand"
    rig.tap(pad, "a")
    rig.step(20)
    yield "kitchen-aiming"
    sit(
        rig,
        "hhhh",
        names=NAMES,
        options={"hands": "open"},
        hands=[tricks[5:]],
        pile=SPARE,
        **_SPREAD,
    )
    yield "kitchen-open-hands"
    for zone in ("blender", "counter", "box"):
        sit(rig, "hnnn", hands=[SPARE], **{zone: ["own"] * 16})
        rig.step(120)
        yield f"kitchen-all-in-{zone}"
    hands = [["blend", *SPARE], ["blend-pulse", *SPARE], SPARE, SPARE]
    table = sit(rig, "hhhh", names=NAMES, hands=hands, **_SPREAD)
    pad.trigger("right", 1)
    rig.step(40)
    yield "kitchen-peek"
    rig.tap(pad, "a")
    pad.trigger("right", 0)
    rig.step(20)
    yield "kitchen-blend-preview"
    rig.tap(pad, "a")
    rig.step(70)
    yield "kitchen-pulse-window"
    rig.until(lambda: table.director.kitchen.whirling)
    rig.step(20)
    yield "kitchen-whirl"
    rig.until(lambda: not table.director.kitchen.whirling)
    rig.step(14)
    yield "kitchen-puff"
    settle(rig, table)
    table = sit(rig, "hnn", hands=[["dog-left", *SPARE]], **_SPREAD)
    rig.tap(pad, "a", "a")
    rig.step(40)
    yield "kitchen-dog"
