"""A picture, compressed. Flat colours take an eighth of the room, and unpack at once."""

from typing import Any, NamedTuple

import lz4.block
import pygame
from pygame import Surface


class Packed(NamedTuple):
    pixels: bytes
    kind: type[Surface]
    layout: tuple[tuple[int, int], int, int, tuple[int, int, int, int]]
    """Its size, flags, depth and masks."""
    attributes: dict[str, Any]

    def unpack(self) -> Surface:
        surface = self.kind(*self.layout)
        surface.get_buffer().write(lz4.block.decompress(self.pixels))
        for name, value in self.attributes.items():
            setattr(surface, name, value)
        return surface


def pack(surface: Surface) -> Packed:
    flags = surface.get_flags() & pygame.SRCALPHA
    layout = surface.size, flags, surface.get_bitsize(), surface.get_masks()
    # Text and cut-outs come with longer rows than a new surface has, and a copy does not.
    padded = surface.get_pitch() != surface.width * surface.get_bytesize()
    pixels = lz4.block.compress((surface.copy() if padded else surface).get_buffer())
    return Packed(pixels, type(surface), layout, getattr(surface, "__dict__", {}))
