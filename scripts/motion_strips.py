"""Draw consecutive frames of each thing that moves, side by side, to judge its motion.

python scripts/motion_strips.py OUT
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import pygame
from pygame import Rect

from tests.kittens.scene.seating import SPARE, sit
from tests.rig import Rig

SHEET_WIDTH = 1920
STATION, KITCHEN = Rect(0, 300, 960, 780), Rect(0, 130, 1920, 640)


def strip(rig: Rig, path: Path, area: Rect, *, every: int, across: int, down: int) -> None:
    """Left to right, then top to bottom, with `every` ticks between pictures."""
    cell = Rect(0, 0, SHEET_WIDTH // across, area.h * (SHEET_WIDTH // across) // area.w)
    sheet = pygame.Surface((cell.w * across, cell.h * down))
    for index in range(across * down):
        rig.app.draw()
        picture = rig.stage.canvas.surface.subsurface(area)
        corner = index % across * cell.w, index // across * cell.h
        sheet.blit(pygame.transform.smoothscale(picture, (cell.w - 3, cell.h - 3)), corner)
        rig.step(every)
    pygame.image.save(sheet, path)


def bar(rig: Rig, out: Path) -> None:
    recipe = ["banana", "strawberry", "mango"]
    scenario = {"cards": [{"name": "Trio", "fruit": recipe}] * 9, "rolls": recipe}
    scene = rig.play("blend-off", ["human", "human"], scenario=scenario)
    scene.match.skip()
    rig.step(60)
    pad, tray = rig.pads[0], scene.table.play.seats[0].plan.tray
    pad.tap("a")
    strip(rig, out / "die.png", Rect(tray.inflate(40, 80)), every=1, across=6, down=4)
    for button in ("leftshoulder", "a", "leftshoulder", "a"):
        rig.step(40)
        pad.tap(button)
    rig.step(40)
    pad.tap("leftshoulder")
    strip(rig, out / "take.png", STATION, every=2, across=5, down=4)
    pad.tap("y")
    strip(rig, out / "blend-and-pour.png", STATION, every=4, across=5, down=4)


def kitchen(rig: Rig, out: Path) -> None:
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    out = parser.parse_args().out
    out.mkdir(parents=True, exist_ok=True)
    for moments in (bar, kitchen):
        with tempfile.TemporaryDirectory() as home, Rig(Path(home), (1920, 1080)) as rig:
            moments(rig, out)


if __name__ == "__main__":
    main()
