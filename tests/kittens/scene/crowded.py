"""The kitchen at its fullest and in each set piece, as a tour for tests/tour.py."""

from game.kittens.rules.cards import Trick
from game.kittens.scene.controls.phase import Phase
from tests.kittens.scene.pad_player import PadPlayer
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
    rig.step(90)
    yield "kitchen-peek"
    rig.tap(pad, "a")
    pad.trigger("right", 0)
    rig.step(20)
    yield "kitchen-blend-preview"
    rig.tap(pad, "a")
    rig.step(70)
    yield "kitchen-pulse-window"
    rig.until(lambda: table.props.kitchen.whirling)
    rig.step(20)
    yield "kitchen-whirl"
    rig.until(lambda: not table.props.kitchen.whirling)
    rig.step(14)
    yield "kitchen-puff"
    settle(rig, table)
    table = sit(rig, "hnn", hands=[["dog-left", *SPARE]], **_SPREAD)
    rig.tap(pad, "a", "a")
    rig.step(40)
    yield "kitchen-dog"
    table = sit(rig, "hh", hands=[["dog-right", *SPARE]], **_SPREAD)
    for player in table.players:
        player.lessons = set()
    rig.tap(pad, "a", "a")
    rig.step(50)
    rig.tap(pad, "a")
    rig.step(30)
    yield "kitchen-dog-lesson"
    table = sit(rig, "hhh", shared=True, names=NAMES, hands=hands[:3], **_SPREAD)
    rig.tap(pad, "a", "a")
    rig.step(50)
    yield "kitchen-anyone-pulse"
    table = sit(rig, "hn", hands=[["own", *tricks[2:7]]], pile=SPARE, **_SPREAD)
    table.players[0].child = True
    rig.step(2)
    yield "kitchen-child"
    table = sit(rig, "hnnn", seed=2)
    player = PadPlayer(pad, 0)
    rig.until(
        lambda: (
            (table.phase is Phase.CHOOSING and len(table.shown.view.recent) > 7)
            or player.act(table)
        )
    )
    rig.step(40)
    yield "kitchen-second-round"
    rig.tap(pad, "x")
    yield "kitchen-last-plays"
    table = sit(rig, "hn", hands=[["blend"], ["move-1"]], box=["red"] * 5)
    rig.tap(pad, "a", "a")
    rig.until(lambda: table.shown.view.over)
    rig.step(130)
    yield "kitchen-winner"
