"""Lines, dots and polygons as small pictures. Lengths are in pixels, from a shape's first point."""

import math

import pygame
from pygame import Color, Surface

from game.stage.draw.cutouts import Cutout

Pixel = tuple[int, int]


def _blank(colour: str, points: tuple[Pixel, ...], reach: float) -> tuple[Surface, list[Pixel]]:
    """It is clear, yet of the shape's own colour, so that soft edges take no dark fringe.

    Also returns where the points lie on it.
    """
    margin, (xs, ys) = math.ceil(reach) + 2, zip(*points, strict=True)
    size = max(xs) - min(xs) + 2 * margin + 1, max(ys) - min(ys) + 2 * margin + 1
    image = Surface(size, pygame.SRCALPHA)
    image.fill((*Color(colour)[:3], 0))
    left, top = min(xs) - margin, min(ys) - margin
    return image, [(x - left, y - top) for x, y in points]


def _about(image: Surface, first: Pixel) -> Cutout:
    return Cutout(image, -first[0], -first[1])


def dot(colour: str, radius: float) -> Cutout:
    image, (centre,) = _blank(colour, ((0, 0),), radius)
    pygame.draw.aacircle(image, colour, centre, radius)
    return _about(image, centre)


def line(colour: str, end: Pixel, width: int, radius: float) -> Cutout:
    image, (start, end) = _blank(colour, ((0, 0), end), width)
    pygame.draw.aaline(image, colour, start, end, width)
    for point in (start, end):
        pygame.draw.aacircle(image, colour, point, radius)
    return _about(image, start)


def polygon(colour: str, *corners: Pixel) -> Cutout:
    image, inside = _blank(colour, corners, 0)
    pygame.draw.polygon(image, colour, inside)
    return _about(image, inside[0])
