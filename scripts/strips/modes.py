"""The moments of Junior and Rush Hour."""

from pathlib import Path

from pygame import Rect

from game.blend_off.rules.actions import Blend, EndTurn, Pass, Reroll, Roll, Take
from scripts.strips import strip
from tests.blend_off.scene.crowded import act, fill, wait
from tests.blend_off.scene.seating import LiveMatch, seat_table
from tests.rig import Rig

WHOLE = Rect(0, 0, 1920, 1080)
PAIR, TRIO = ("banana", "mango"), ("banana", "strawberry", "mango")
WILDS = ["any"] * 200
LONGEST_SHIFT = 60 * 240


def draw(rig: Rig, out: Path) -> None:
    for moments in (junior, rush_hour):
        moments(rig, out)


def junior(rig: Rig, out: Path) -> None:
    rolls = ["banana", "orange", "blueberry", "banana", "mango", "any"]
    scenario = {"cards": [{"name": "Pair", "fruit": list(PAIR)}] * 9, "rolls": rolls}
    sitting = seat_table(rig, "junior", ["human"] * 3, scenario=scenario)
    rig.step(200)
    act(sitting, 0, Roll())
    strip(rig, out / "junior-roll.png", Rect(340, 250, 1400, 830), every=5, across=4, down=4)
    act(sitting, 0, Reroll((1, 2)), 110)
    act(sitting, 0, Take(0, "banana"))
    strip(rig, out / "junior-take.png", Rect(340, 200, 1240, 880), every=4, across=4, down=3)
    act(sitting, 0, Take(0, "mango"), 40)
    act(sitting, 0, Blend())
    strip(rig, out / "junior-serve.png", WHOLE, every=15, across=4, down=4)
    wait(sitting, 40)
    act(sitting, 0, EndTurn())
    strip(rig, out / "junior-turn.png", WHOLE, every=6, across=3, down=4)


def rush_hour(rig: Rig, out: Path) -> None:
    scenario = {"cards": [{"name": "Trio", "fruit": list(TRIO)}] * 20, "rolls": WILDS}
    sitting = seat_table(rig, "rush-hour", ["human"] * 3, scenario=scenario)
    rig.step(200)
    fill(sitting, 0, 0, TRIO[:1])
    fill(sitting, 1, 1, TRIO[1:])
    rig.step(40)
    strip(rig, out / "rush-hour-offer.png", WHOLE, every=1, across=1, down=1)
    act(sitting, 0, Pass(0, 1, 1))
    strip(rig, out / "rush-hour-pass.png", Rect(0, 400, 1440, 680), every=3, across=3, down=4)
    act(sitting, 1, Blend(), 30)
    strip(rig, out / "rush-hour-serve.png", WHOLE, every=14, across=3, down=4)
    wait(sitting, sitting.view.shift.next_wave - 8 - sitting.match.tick)
    strip(rig, out / "rush-hour-wave.png", WHOLE, every=9, across=3, down=3)
    sitting = seat_table(rig, "rush-hour", ["human"] * 3, scenario=scenario)
    rig.step(200)
    due = min(order.expires for order in sitting.view.orders)
    wait(sitting, due - 6 - sitting.match.tick)
    strip(rig, out / "rush-hour-walk-out.png", WHOLE, every=12, across=3, down=4)
    for _ in range(2):
        fill(sitting, 0, 0, TRIO)
        act(sitting, 0, Blend(), 120)
    close(rig, sitting, out / "rush-hour-finish.png")
    scenario["cards"] = [{"name": "Trio", "fruit": list(TRIO), "stars": 9}] * 20
    sitting = seat_table(rig, "rush-hour", ["human"] * 2, scenario=scenario)
    rig.step(200)
    for _ in range(5):
        fill(sitting, 0, 0, TRIO)
        act(sitting, 0, Blend(), 120)
    close(rig, sitting, out / "rush-hour-good-finish.png")


def close(rig: Rig, sitting: LiveMatch, path: Path) -> None:
    # The match's own clock stops with the shift, so the wait is counted here.
    for _ in range(LONGEST_SHIFT):
        if sitting.match.result:
            break
        sitting.update()
    wait(sitting, 106)
    strip(rig, path, WHOLE, every=20, across=3, down=4)
