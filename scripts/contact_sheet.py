"""Draw every screen and busy moment at four window sizes, and lay them out on sheets.

    python scripts/contact_sheet.py OUT [--size 1280x720 ...] [--tour tables ...]

OUT gets a PNG for each screen and size, and sheets of them 480 px wide. With --colour-blind it also
gets the sheets as seen without each kind of cone.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import pygame

from game.core import languages
from tests.rig import Rig
from tests.tour import TOURS

SIZES = ("1280x720", "1280x800", "1920x1080", "2560x1080")
THUMB, ACROSS, DOWN = 480, 4, 4
# Machado, Oliveira and Fernandes (2009), at full severity. They apply to linear light.
CONE_LOSS = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
GAMMA = 2.2

Matrix = tuple[tuple[float, float, float], ...]


def as_seen(image: pygame.Surface, matrix: Matrix) -> pygame.Surface:
    data = pygame.image.tobytes(image, "RGB")
    pixels = [data[start : start + 3] for start in range(0, len(data), 3)]

    def seen(pixel: bytes) -> bytes:
        linear = [(channel / 255) ** GAMMA for channel in pixel]
        mixed = (sum(map(float.__mul__, row, linear)) for row in matrix)
        return bytes(round(255 * min(1, max(0, value)) ** (1 / GAMMA)) for value in mixed)

    table = {pixel: seen(pixel) for pixel in set(pixels)}
    return pygame.image.frombytes(b"".join(map(table.__getitem__, pixels)), image.size, "RGB")


def save_sheets(thumbs: list[pygame.Surface], stem: Path, *, colour_blind: bool) -> None:
    width, height = thumbs[0].width + 6, thumbs[0].height + 6
    for page, start in enumerate(range(0, len(thumbs), ACROSS * DOWN), start=1):
        some = thumbs[start : start + ACROSS * DOWN]
        sheet = pygame.Surface((width * ACROSS, height * -(-len(some) // ACROSS)))
        for index, thumb in enumerate(some):
            sheet.blit(thumb, (index % ACROSS * width + 3, index // ACROSS * height + 3))
        pygame.image.save(sheet, f"{stem}-{page}.png")
        for name, matrix in CONE_LOSS.items() if colour_blind else ():
            pygame.image.save(as_seen(sheet, matrix), f"{stem}-{page}-{name}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--size", action="append")
    parser.add_argument("--tour", action="append", choices=[tour.__name__ for tour in TOURS])
    parser.add_argument("--language", default="en", choices=languages.codes())
    parser.add_argument("--large-text", action="store_true")
    parser.add_argument("--colour-blind", action="store_true")
    args = parser.parse_args()
    for size in args.size or SIZES:
        width, height = map(int, size.split("x"))
        folder = args.out / size
        folder.mkdir(parents=True, exist_ok=True)
        for tour in (tour for tour in TOURS if tour.__name__ in (args.tour or [tour.__name__])):
            with tempfile.TemporaryDirectory() as home, Rig(Path(home), (width, height)) as rig:
                rig.stage.settings.large_text = args.large_text
                rig.stage.passing_language = args.language
                rig.stage.apply_settings()
                thumbs = []
                for name in tour(rig):
                    if "." not in name:  # the rest differ only in which row is chosen
                        rig.shot(folder / f"{name}.png")
                        small = THUMB, THUMB * height // width
                        thumbs.append(pygame.transform.smoothscale(rig.stage.canvas.surface, small))
                stem = args.out / f"sheet-{size}-{tour.__name__}"
                save_sheets(thumbs, stem, colour_blind=args.colour_blind)


if __name__ == "__main__":
    main()
