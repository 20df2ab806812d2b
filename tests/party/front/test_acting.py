"""The chosen poster's figures."""

import pygame
import pytest

from game.party.front import acting
from game.stage.draw.pictures import art_names, render
from tests.party.couch_driver import launch


@pytest.mark.parametrize("art", [name for name in art_names() if name.startswith("posters/")])
def test_a_posters_ground_and_figures_add_up_to_the_poster(rig, art):
    built = render(acting.ground(art), 300, 340)
    bare = built.copy()
    for figure in acting.figures(art):
        built.blit(render(figure.art, *map(int, figure.area.size)), figure.area)

    def share_alike(image):
        whole = render(art, 300, 340)
        return pygame.mask.from_threshold(image, 0, (24, 24, 24), whole).count() / (300 * 340)

    assert share_alike(bare) < 0.9 < 0.99 < share_alike(built)


@pytest.mark.parametrize("calm", [False, True])
def test_the_chosen_poster_acts_unless_motion_is_reduced(rig, calm):
    rig.stage.settings.reduced_motion = calm
    launch(rig)
    canvas, seen = rig.stage.canvas, set()
    x, y = canvas.to_pixels(rig.scene.menu.areas()[rig.scene.menu.index].center)
    for _ in range(3):
        rig.step(9)
        rig.app.draw()
        seen.add(pygame.image.tobytes(canvas.surface.subsurface(x - 30, y - 30, 60, 60), "RGB"))
    assert len(seen) == (1 if calm else 3)
