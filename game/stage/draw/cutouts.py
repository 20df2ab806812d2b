"""Pictures that are no larger than what is drawn on them. A clear pixel costs as much as any."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.stage.draw.dirty_regions import Piece, area_of, paste_all, shifted
from game.stage.draw.look import Point


class Cutout(Surface):
    middle: Point
    """Where its centre lies, in pixels from the origin that it was drawn about."""


def middle_of(image: Surface) -> Point:
    return image.middle if type(image) is Cutout else (0, 0)


def _copy(image: Surface, area: Rect, middle: Point) -> Cutout:
    cutout = Cutout(area.size, pygame.SRCALPHA)
    # Unlike a plain paste, this keeps the colour of clear pixels, which resampling blends in.
    cutout.blit(image, (0, 0), area, pygame.BLEND_RGBA_MAX)
    cutout.middle = middle
    return cutout


def trimmed(image: Surface) -> Cutout:
    """A clear rim is left, so that its edges stay smooth when it is turned."""
    area = image.get_bounding_rect().inflate(2, 2).clip(image.get_rect())
    middle = area.x + (area.w - image.width) / 2, area.y + (area.h - image.height) / 2
    return _copy(image, area, middle)


def mirrored(image: Surface) -> Cutout:
    x, y = middle_of(image)
    return _copy(pygame.transform.flip(image, True, False), image.get_rect(), (-x, y))


def posed(image: Surface, angle: int, across: float, down: float) -> Cutout:
    """Turned first and scaled second, so that a squash is always against the floor."""
    x, y = pygame.Vector2(middle_of(image)).rotate(angle)
    if angle:
        image = pygame.transform.rotozoom(image, -angle, 1)
    if across != 1 or down != 1:
        size = int(image.width * across) or 1, int(image.height * down) or 1
        image = pygame.transform.smoothscale(image, size)
    return _copy(image, image.get_rect(), (x * across, y * down))


def composed(pieces: Sequence[Piece]) -> Cutout:
    """Many pieces as one picture."""
    first, *others = [area for area in map(area_of, pieces) if area] or [Rect(0, 0, 1, 1)]
    bounds = first.unionall(others)
    image = Cutout(bounds.size, pygame.SRCALPHA)
    image.middle = bounds.x + bounds.w / 2, bounds.y + bounds.h / 2
    paste_all(image, shifted(pieces, -bounds.x, -bounds.y))
    return image
