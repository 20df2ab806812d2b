"""Lines, dots and polygons as small pictures. Lengths are in pixels, from a shape's first point."""

import math

import pygame
from pygame import Color, Surface

Pixel = tuple[int, int]


class Stroke(Surface):
    corner: Pixel
    """Where its top left lies, from the shape's first point."""

    def inside(self, point: Pixel) -> Pixel:
        return point[0] - self.corner[0], point[1] - self.corner[1]


def _blank(colour: str, points: tuple[Pixel, ...], reach: float) -> Stroke:
    """It is clear, yet of the shape's own colour, so that soft edges take no dark fringe."""
    margin, (xs, ys) = math.ceil(reach) + 2, zip(*points, strict=True)
    size = max(xs) - min(xs) + 2 * margin + 1, max(ys) - min(ys) + 2 * margin + 1
    image = Stroke(size, pygame.SRCALPHA)
    image.corner = min(xs) - margin, min(ys) - margin
    image.fill((*Color(colour)[:3], 0))
    return image


def dot(colour: str, radius: float) -> Stroke:
    image = _blank(colour, ((0, 0),), radius)
    pygame.draw.aacircle(image, colour, image.inside((0, 0)), radius)
    return image


def line(colour: str, end: Pixel, width: int, radius: float) -> Stroke:
    image = _blank(colour, ((0, 0), end), width)
    ends = image.inside((0, 0)), image.inside(end)
    pygame.draw.aaline(image, colour, *ends, width)
    for point in ends:
        pygame.draw.aacircle(image, colour, point, radius)
    return image


def polygon(colour: str, *corners: Pixel) -> Stroke:
    image = _blank(colour, corners, 0)
    pygame.draw.polygon(image, colour, list(map(image.inside, corners)))
    return image
