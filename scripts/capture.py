"""Remake the README's pictures from real play. Needs Pillow: pip install pillow

    python scripts/capture.py

Virtual pads play the people's seats, through the same driver that the tests use.
"""

import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

import pygame
from PIL import Image

from game.input.virtual_pad import PS5, SWITCH_PRO, XBOX
from game.party.navigation import title_scene
from tests.blend_off.scene.pad_player import PadPlayer as Blender
from tests.kittens.scene.pad_player import PadPlayer as CatLover
from tests.rig import Rig

OUT = ROOT / "docs" / "pictures"
SIZE, FILM_SIZE = (1280, 720), (720, 405)
TICKS_A_FRAME = 4


def picture(rig: Rig) -> Image.Image:
    rig.app.draw()
    return Image.frombytes("RGB", SIZE, pygame.image.tobytes(rig.stage.canvas.surface, "RGB"))


def film(
    rig: Rig, act: Callable[[], None], until: Callable[[], bool], seconds: float
) -> list[Image.Image]:
    """Play on until the moment comes, then shoot."""
    frames: list[Image.Image] = []
    rig.until(lambda: act() or until(), 40_000)
    for tick in range(round(seconds * 60)):
        act()
        rig.step()
        if tick % TICKS_A_FRAME == 0:
            frames.append(picture(rig))
    return frames


def blend_off(rig: Rig) -> list[Image.Image]:
    match = rig.play("blend-off", ["human"] * 4, seed=5).match
    players = [Blender(pad, seat) for seat, pad in enumerate(rig.pads)]

    def act() -> None:
        for player in players:
            player.act(match)

    def mid_blend() -> bool:
        blends = [seat.blending for seat in match.view(0).seats if seat.blending]
        return match.tick > 1300 and any(match.tick - blend.since == 24 for blend in blends)

    return film(rig, act, mid_blend, 6)


def kittens(rig: Rig) -> list[Image.Image]:
    scene = rig.play("kittens", ["human", "normal", "hard", "easy"], seed=2)
    player = CatLover(rig.pads[0], 0, hurries=False)

    def crowded() -> bool:
        view = scene.match.view(0)
        return (
            view.turn == 0 and sum(map(len, view.zones.values())) >= 9 and not scene.table.holding
        )

    rig.until(lambda: crowded() or player.act(scene.table), 40_000)
    rig.step(40)
    picture(rig).save(OUT / "kittens.jpg", quality=90)
    return film(rig, lambda: player.act(scene.table), lambda: bool(scene.match.view(0).window), 6)


def main() -> None:
    OUT.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home, Rig(Path(home), SIZE) as rig:
        rig.app.open(title_scene(rig.stage))
        for make in (XBOX, PS5, SWITCH_PRO, XBOX):
            rig.plug(make)
        clips = blend_off(rig), kittens(rig)
    clips[0][0].save(OUT / "blend-off.jpg", quality=90)
    frames = []
    for clip in clips:
        # One palette for a clip, and no dither, so that what stands still costs nothing.
        small = [frame.resize(FILM_SIZE, Image.Resampling.LANCZOS) for frame in clip]
        palette = small[len(small) // 2].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
        frames += [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in small]
    pace = round(1000 * TICKS_A_FRAME / 60, -1)
    frames[0].save(OUT / "play.gif", save_all=True, append_images=frames[1:], duration=pace, loop=0)


if __name__ == "__main__":
    main()
