"""The moments of Kittens in a Blender, for motion_strips.py."""

from collections.abc import Iterator

from game.kittens.scene.layout import card_place
from tests.kittens.scene.seating import SPARE, drag, sit
from tests.rig import Rig

ZONES = {"blender": ["own"] * 2, "counter": ["own"], "box": ["own"]}


def moments(rig: Rig) -> Iterator[tuple[str, int]]:
    """Sets each one going, and yields its name and the ticks between its pictures."""
    rig.play("kittens", ["human", "normal", "easy", "hard"])
    yield "kitten-start", 6
    pad = rig.pads[0]
    for calm, suffix in ((False, ""), (True, "-calm")):
        rig.stage.settings.reduced_motion = calm
        for name, card, wait, every in (
            ("kitten-toss", "blue", 0, 3),
            ("kitten-blend", "blend", 140, 20),
            ("dog", "dog-left", 0, 9),
        ):
            sit(rig, "hnn", hands=[[card, *SPARE], SPARE, SPARE], **ZONES)
            rig.tap(pad, "a", "a")
            rig.step(wait)
            yield name + suffix, every
        sit(rig, "hh", hands=[["blend", *SPARE], ["blend-pulse", *SPARE]], **ZONES)
        rig.tap(pad, "a", "a")
        rig.step(80)
        rig.pads[1].tap("y")
        yield "pulse" + suffix, 5
        table = sit(rig, "hn", hands=[["blend"], ["move-1"]], box=["red"] * 5)
        rig.tap(pad, "a", "a")
        rig.until(lambda table=table: table.shown.view.over)
        yield "kitten-finish" + suffix, 12
    rig.stage.settings.reduced_motion = False
    sit(rig, "nh", hands=[["own", "all-to-box", "blend"], SPARE], **ZONES)
    yield "kitten-bot-turn", 14
    sit(rig, "hn", hands=[["blue", *SPARE]], **ZONES)
    drag(rig, card_place(0, 4), (760, 560), (600, 460))
    yield "kitten-mouse-throw", 3
