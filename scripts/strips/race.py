"""The moments of the Race."""

from pathlib import Path

from pygame import Rect

from game.blend_off.rules.actions import Blend
from scripts.strips import strip
from tests.blend_off.scene.crowded import act, fill
from tests.blend_off.scene.seating import seat_table
from tests.rig import Rig

WHOLE = Rect(0, 0, 1920, 1080)
PAIR, TRIO = ("banana", "mango"), ("banana", "strawberry", "mango")
WILDS = ["any"] * 200


def draw(rig: Rig, out: Path) -> None:
    cards = [{"name": "Slip", "fruit": list(fruit)} for fruit in (PAIR, TRIO, ("orange",) * 2)]
    scenario = {"cards": cards, "rolls": WILDS, "clocks": False}
    sitting = seat_table(rig, "race", ["human"] * 3, scenario=scenario)
    strip(rig, out / "race-start.png", WHOLE, every=24, across=3, down=2)
    for name, fruit in (("race-lap", PAIR), ("", TRIO), ("race-qualifies", ("orange",) * 2)):
        fill(sitting, 0, 0, fruit)
        act(sitting, 0, Blend(), 30)
        if name:
            strip(rig, out / f"{name}.png", Rect(0, 0, 1440, 1080), every=9, across=4, down=3)
        rig.step(20)
    for card in cards:
        fill(sitting, 1, 0, card["fruit"])
        act(sitting, 1, Blend(), 60)
    for seat, name, every in ((0, "race-first", 14), (1, "race-finish", 30)):
        fill(sitting, seat, 0, sitting.view.orders[0].recipe)
        act(sitting, seat, Blend(), 30)
        strip(rig, out / f"{name}.png", WHOLE, every=every, across=3, down=3)
