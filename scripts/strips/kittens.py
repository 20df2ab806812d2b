"""The moments of Kittens in a Blender."""

from collections.abc import Iterator
from pathlib import Path

from game.kittens.scene.layout import card_place
from scripts.strips import strip
from tests.kittens.scene.seating import SPARE, drag, sit
from tests.rig import Rig

ZONES = {"blender": ["own"] * 2, "counter": ["own"], "box": ["own"]}


def moments(rig: Rig) -> Iterator[tuple[str, int]]:
    """Sets each one going, and yields its name and the ticks between its pictures."""
    rig.play("kittens", ["human", "normal", "easy", "hard"])
    yield "start", 6
    pad = rig.pads[0]
    for name, card, every in (("toss", "blue", 4), ("dog", "dog-left", 9)):
        sit(rig, "hnn", hands=[[card, *SPARE], SPARE, SPARE], **ZONES)
        rig.tap(pad, "a", "a")
        yield name, every
    table = sit(rig, "hnn", hands=[["blend", *SPARE], SPARE, SPARE], **ZONES)
    rig.tap(pad, "a", "a")
    rig.step(156)
    yield "blend", 8
    rig.until(lambda: not table.props.grieving)
    yield "saved", 11
    sit(rig, "hhhh", **ZONES, hands=[["own", "blue", "dog-left", *SPARE]])
    pad.trigger("right", 1)
    yield "peek", 6
    pad.trigger("right", 0)
    sit(rig, "hh", hands=[["blend", *SPARE], ["blend-pulse", *SPARE]], **ZONES)
    rig.tap(pad, "a", "a")
    rig.step(80)
    rig.pads[1].tap("y")
    yield "pulse", 5
    table = sit(rig, "hn", hands=[["blend"], ["move-1"]], box=["red"] * 5)
    rig.tap(pad, "a", "a")
    rig.until(lambda: table.shown.view.over)
    rig.step(30)
    yield "finish", 10
    sit(rig, "nh", hands=[["own", "all-to-box", "blend"], SPARE], **ZONES)
    yield "bot-turn", 14
    sit(rig, "hn", hands=[["blue", *SPARE]], **ZONES)
    drag(rig, card_place(0, 4), (760, 560), (600, 460))
    yield "mouse-throw", 3


def draw(rig: Rig, out: Path) -> None:
    whole = rig.stage.canvas.surface.get_rect()
    for name, every in moments(rig):
        strip(rig, out / f"{name}.png", whole, every=every, across=4, down=4)
