"""The oracle for all drawing: a canvas that caches nothing."""

import pygame

from game.stage.draw.canvas import Canvas
from game.stage.draw.store import PictureStore


class _KeepsNothing(PictureStore):
    def get(self, key):
        return None

    def put(self, key, picture, *, rasterised=False):
        return picture


def uncached(like):
    """For one frame. It has no earlier frame to build on, so it paints every pixel."""
    canvas = Canvas(pygame.Surface(like.surface.size), _KeepsNothing(0, 0))
    canvas.large_text = like.large_text
    return canvas


def pixels(canvas):
    return pygame.image.tobytes(canvas.surface, "RGB")


def is_fresh(rig):
    """Whether the next frame equals one for which nothing was kept."""
    oracle = uncached(rig.stage.canvas)
    rig.app.draw()
    rig.app.draw_on(oracle)
    return pixels(rig.stage.canvas) == pixels(oracle)


def bounds(draw, *arguments, size=(640, 360)):
    """The logical box round all that `draw` puts on a blank canvas."""
    canvas = Canvas(pygame.Surface(size))
    with canvas.frame():
        canvas.flood("#010203")
        draw(canvas, *arguments)
    mask = pygame.mask.from_threshold(canvas.surface, "#010203", (1, 1, 1))
    mask.invert()
    first, *others = mask.get_bounding_rects()
    drawn = first.unionall(others)
    return pygame.FRect(canvas.to_logical(drawn.topleft), [n / canvas.scale for n in drawn.size])
