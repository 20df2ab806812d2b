"""The moments of the standard game and Showdown."""

from pathlib import Path

from pygame import Rect

from game.blend_off.rules.actions import Blend, Call, Dump, Spill
from scripts.strips import strip
from tests.blend_off.scene.crowded import act, fill, roll_for
from tests.blend_off.scene.seating import seat_table
from tests.rig import Rig

WHOLE = Rect(0, 0, 1920, 1080)
LEFT_HALF, STATION = Rect(0, 200, 960, 880), Rect(0, 390, 480, 690)
TRIO = ("banana", "strawberry", "mango")


def draw(rig: Rig, out: Path) -> None:
    def moment(name: str, area: Rect, every: int, across: int = 3, down: int = 4) -> None:
        strip(rig, out / f"{name}.png", area, every=every, across=across, down=down)
        rig.step(100)

    extras = ((), (), (), ("blueberry",), ("banana", "mango"), ("strawberry",), ("blueberry",) * 2)
    names = ("Trio", "Sundowner", "Tide Pool", "Blue Lagoon", "Big Wave", "Red Sky", "Deep End")
    cards = [
        {"name": name, "fruit": [*TRIO, *more], "stars": 4 + len(more)}
        for name, more in zip(names, extras, strict=True)
    ]
    scenario = {"cards": cards * 2, "rolls": ["mango", *["any", "banana"] * 60], "supply": 3}
    sitting = seat_table(rig, "blend-off", ["human"] * 4, scenario=scenario)
    moment("start", WHOLE, 12, 4)
    rig.pads[0].tap("a")
    moment("die", STATION, 2, 7, 2)
    rig.pads[0].tap("leftshoulder")
    moment("take", STATION, 2, 7, 2)
    fill(sitting, 0, 0, TRIO[:2])
    rig.step(40)
    act(sitting, 0, Blend(), 20)
    moment("serve", Rect(0, 0, 960, 1080), 10, 6, 3)
    fill(sitting, 1, 0, TRIO)
    rig.step(40)
    act(sitting, 1, Blend(), 30)
    moment("pour", STATION.move(480, 0), 4, 7, 2)
    for seat in (1, 2, 3):
        fill(sitting, seat, seat % 2, TRIO)
    roll_for(sitting, 0, "cheese")
    rig.step(20)
    rig.pads[0].tap("dpright")
    rig.step(20)
    moment("aim", WHOLE, 1, 1, 1)
    rig.pads[0].tap("leftshoulder")
    moment("cheese", WHOLE, 6)
    for seat in (1, 3):
        act(sitting, seat, Dump(1), 40)
    for seat in (1, 2):
        fill(sitting, seat, 0, ["orange"])
    rig.step(130)
    act(sitting, 0, Call())
    moment("blunder", WHOLE, 5)
    act(sitting, 3, Call())
    moment("false-call", LEFT_HALF.move(960, 0), 4, 4, 2)
    fill(sitting, 0, 1, TRIO[:2])
    rig.step(40)
    act(sitting, 0, Dump(1))
    moment("dump", LEFT_HALF, 4, 5, 2)

    sitting = seat_table(rig, "blend-off", ["human"] * 4, scenario=scenario, assists=("spill",))
    sitting.match.skip()
    rig.step(50)
    for seat in (1, 2, 3):
        fill(sitting, seat, seat % 2, TRIO)
    rig.step(40)
    act(sitting, 0, Spill())
    moment("spill", WHOLE, 6)

    scenario = {"cards": cards[:2], "rolls": ["any"] * 60}
    sitting = seat_table(rig, "showdown", ["human"] * 2, scenario=scenario)
    sitting.match.skip()
    rig.step(50)
    for name, lead_in, every in (("last-order", 20, 14), ("finish", 110, 14)):
        fill(sitting, 1, 0, TRIO)
        rig.step(30)
        act(sitting, 1, Blend(), lead_in)
        moment(name, WHOLE, every, 4)
