"""Each module here has `draw(rig, out)`, which saves a strip for each of its moments."""

from pathlib import Path

import pygame
from pygame import Rect

from game.core.match import TICKS_PER_SECOND
from tests.rig import Rig

SHEET_WIDTH = 1920


def strip(rig: Rig, path: Path, area: Rect, *, every: int, across: int, down: int) -> None:
    """Left to right, then top to bottom, with `every` ticks between pictures. Each is timed."""
    cell = Rect(0, 0, SHEET_WIDTH // across, area.h * (SHEET_WIDTH // across) // area.w)
    sheet = pygame.Surface((cell.w * across, cell.h * down))
    font = pygame.Font(None, 20)
    for index in range(across * down):
        rig.app.draw()
        picture = rig.stage.canvas.surface.subsurface(area)
        corner = index % across * cell.w, index // across * cell.h
        sheet.blit(pygame.transform.smoothscale(picture, (cell.w - 3, cell.h - 3)), corner)
        label = f" {index * every / TICKS_PER_SECOND:.2f} s "
        sheet.blit(font.render(label, True, "white", "black"), corner)
        rig.step(every)
    pygame.image.save(sheet, path)
