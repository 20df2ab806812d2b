"""Pictures that are no larger than what is drawn on them. A clear pixel costs as much as any."""

import pygame
from pygame import Surface, Vector2

from game.stage.draw.packed import Packed

Key = tuple[object, ...]


class Cutout:
    """A picture, and where it lies. The store may keep its pixels packed until they are painted."""

    __slots__ = ("dear", "key", "left", "packed", "shades", "size", "surface", "top", "uses")

    def __init__(self, surface: Surface, left: float, top: float, *, shades: bool = False) -> None:
        """`left` and `top` are in pixels from the origin that it was drawn about.

        One that `shades` darkens what lies beneath it, as coloured glass does.
        """
        self.surface: Surface | None = surface
        self.packed: Packed | None = None
        self.size, self.left, self.top, self.shades = surface.size, left, top, shades
        self.key: Key = ()
        self.uses = 0
        self.dear = False
        """Whether it would be slow to make again."""


def centred(image: Surface) -> Cutout:
    return Cutout(image, image.width / -2, image.height / -2)


def trimmed(image: Surface) -> Cutout:
    inside, corner = _trim(image)
    return Cutout(inside, *corner)


def _trim(image: Surface) -> tuple[Surface, Vector2]:
    """With its corner from the old middle. A clear rim is left, which keeps its edges smooth."""
    area = image.get_bounding_rect().inflate(2, 2).clip(image.get_rect())
    inside = Surface(area.size, pygame.SRCALPHA)
    # Unlike a plain paste, this keeps the colour of clear pixels, which resampling blends in.
    inside.blit(image, (0, 0), area, pygame.BLEND_RGBA_MAX)
    return inside, Vector2(area.x - image.width / 2, area.y - image.height / 2)


def mirrored(plain: Cutout, pixels: Surface) -> Cutout:
    return Cutout(pygame.transform.flip(pixels, True, False), -plain.left - pixels.width, plain.top)


def posed(plain: Cutout, pixels: Surface, angle: int, across: float, down: float) -> Cutout:
    """Turned first and scaled second, so that a squash is always against the floor."""
    middle = Vector2(plain.left + pixels.width / 2, plain.top + pixels.height / 2).rotate(angle)
    if angle:
        pixels, corner = _trim(pygame.transform.rotozoom(pixels, -angle, 1))
        middle += corner + Vector2(pixels.size) / 2
    if across != 1 or down != 1:
        size = int(pixels.width * across) or 1, int(pixels.height * down) or 1
        pixels = pygame.transform.smoothscale(pixels, size)
    return Cutout(pixels, middle.x * across - pixels.width / 2, middle.y * down - pixels.height / 2)
