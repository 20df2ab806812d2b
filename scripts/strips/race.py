"""The moments of the Race."""

from pathlib import Path

from pygame import Rect

from game.blend_off.rules.actions import Blend, Take
from game.blend_off.rules.fruit import Recipe
from scripts.strips import strip
from tests.blend_off.scene.crowded import act, fill, roll_for
from tests.blend_off.scene.seating import seat_table
from tests.rig import Rig

WHOLE = Rect(0, 0, 1920, 1080)
TRACK = Rect(200, 0, 1100, 620)


def draw(rig: Rig, out: Path) -> None:
    def moment(name: str, area: Rect, every: int, across: int = 3, down: int = 4) -> None:
        strip(rig, out / f"race-{name}.png", area, every=every, across=across, down=down)
        rig.step(40)

    def next_recipe(seat: int) -> Recipe:
        recipe = sitting.view.seats[seat].targets[-1 if sitting.view.seats[seat].orders else 0]
        return recipe.recipe if "any" not in recipe.recipe else ("banana", "mango") * 2

    def blend(seat: int, frames: int) -> None:
        jar, wanted = sitting.view.seats[seat].blenders[0], list(next_recipe(seat))
        fill(sitting, seat, 0, wanted[len(jar.fruit) :])
        rig.step(40)
        act(sitting, seat, Blend(), frames)

    scenario = {"rolls": ["any"] * 300, "clocks": False}
    sitting = seat_table(rig, "race", ["human"] * 4, scenario=scenario)
    moment("start", WHOLE, 16)
    for seat, laps in enumerate((2, 3, 1, 2)):
        for _ in range(laps):
            blend(seat, 70)
        fill(sitting, seat, 0, next_recipe(seat)[:2])
    rig.step(40)
    moment("poised", TRACK, 13)
    roll_for(sitting, 1, "wild")
    act(sitting, 1, Take(0, next_recipe(1)[2]))
    moment("step", TRACK, 3)
    blend(0, 34)
    moment("lap", Rect(0, 0, 1440, 1080), 6, 4, 4)
    blend(3, 54)
    moment("hurdle", Rect(400, 20, 1024, 576), 4, 4, 4)
    for _ in range(2):
        blend(0, 70)
    blend(0, 40)
    moment("qualifies", WHOLE, 9, 3, 4)
    act(sitting, 2, Blend())
    moment("wrong-blend", Rect(200, 200, 1400, 880), 6)
    blend(0, 66)
    moment("first", WHOLE, 7)
    for seat in (1, 3):
        while sitting.view.seats[seat].orders:
            blend(seat, 70)
        blend(seat, 150 if seat == 1 else 56)
    strip(rig, out / "race-finish.png", WHOLE, every=12, across=3, down=3)
    rig.step(1)
    moment("winner", WHOLE, 6)
