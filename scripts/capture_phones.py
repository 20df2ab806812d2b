"""Remake docs/pictures/phones.jpg from the real game and real Chromium."""

import io
import os
import re
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pygame

from game.party.navigation import title_scene
from game.party.phones.invitation import InvitationScene, turn_on
from game.stage.draw.look import CREAM, INK
from tests.phones.browser import NAMED, Handset, chromium
from tests.phones.clients import wait_for
from tests.rig import Rig

SCREEN = 960, 540
PHONE = 266, 500
EDGE = 20


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        Rig(Path(home), SCREEN) as rig,
        chromium() as browser,
    ):
        rig.app.open(title_scene(rig.stage))
        reception = turn_on(rig.stage, NAMED._replace(port=None))
        rig.stage.push(InvitationScene(rig.stage, reception))
        handset, shots = Handset(browser), []
        handset.open(reception.board.invitation)

        def place(key: str) -> tuple[float, float]:
            return wait_for(lambda: handset.place(key), lambda: rig.step(6))

        def shoot() -> None:
            shots.append(pygame.image.load(io.BytesIO(handset.tab.screenshot())))

        def sit(key: str) -> None:
            scene = rig.play(key, ["human", "easy", "easy"], seed=3, first=0)
            scene.lineup.guests[0].take(reception.board.phones[0])

        place("go")
        handset.type("Zoë")
        shoot()
        rig.app.draw()
        screen = rig.stage.canvas.surface.copy()
        sit("kittens")
        wait_for(lambda: "flick box" in handset.key_names, lambda: rig.step(6))
        kittens = (name for name in handset.key_names if re.search(r" (red|blue|yellow)-", name))
        handset.tap(place(next(kittens)))
        place("aim box")
        shoot()
        sit("blend-off")
        rig.until(lambda: not rig.scene.match.view(0).countdown)
        handset.tap(place("roll"))
        wait_for(lambda: (die := rig.scene.match.view(0).seats[0].die) and die.outcome, rig.step)
        rig.step(6)
        handset.tab.wait_for_timeout(500)
        shoot()
        sheet = pygame.Surface((SCREEN[0] + 3 * (PHONE[0] + 2 * EDGE) + EDGE, SCREEN[1]))
        sheet.fill(CREAM)
        sheet.blit(screen)
        for number, shot in enumerate(shots):
            area = pygame.Rect(
                (SCREEN[0] + 1.5 * EDGE + number * (PHONE[0] + 2 * EDGE), EDGE), PHONE
            )
            pygame.draw.rect(sheet, INK, area.inflate(EDGE, EDGE), border_radius=EDGE)
            sheet.blit(pygame.transform.smoothscale(shot.convert(32), PHONE), area)
        pygame.image.save(sheet, ROOT / "docs" / "pictures" / "phones.jpg")


if __name__ == "__main__":
    main()
