"""The moments of Kittens in a Blender."""

from pathlib import Path

from pygame import Rect

from scripts.strips import strip
from tests.kittens.scene.seating import SPARE, sit
from tests.rig import Rig

KITCHEN = Rect(0, 130, 1920, 640)


def draw(rig: Rig, out: Path) -> None:
    zones = {"blender": ["own"] * 2, "counter": ["own"], "box": ["own"]}
    for name, card, wait, every in (
        ("kitten-toss", "blue", 0, 3),
        ("kitten-blend", "blend", 150, 12),
        ("dog", "dog-left", 0, 5),
    ):
        sit(rig, "hnn", hands=[[card, *SPARE], SPARE, SPARE], **zones)
        rig.tap(rig.pads[0], "a", "a")
        rig.step(wait)
        strip(rig, out / f"{name}.png", KITCHEN, every=every, across=3, down=7)
