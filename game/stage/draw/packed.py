"""A picture, compressed. Flat colours take an eighth of the room, and unpack at once."""

from typing import Any, NamedTuple

import lz4.block
import pygame
from pygame import Surface

_SLICE_BYTES = 1 << 17
"""A large picture goes a slice at a time, so that it is never in memory twice."""


class Packed(NamedTuple):
    slices: tuple[bytes, ...]
    kind: type[Surface]
    layout: tuple[tuple[int, int], int, int, tuple[int, int, int, int]]
    """Its size, flags, depth and masks."""
    attributes: dict[str, Any]

    @property
    def weight(self) -> int:
        return sum(map(len, self.slices))

    def unpack(self) -> Surface:
        surface = self.kind(*self.layout)
        pixels = surface.get_buffer()
        for index, each in enumerate(self.slices):
            pixels.write(lz4.block.decompress(each), index * _SLICE_BYTES)
        for name, value in self.attributes.items():
            setattr(surface, name, value)
        return surface


def pack(surface: Surface) -> Packed:
    flags = surface.get_flags() & pygame.SRCALPHA
    layout = surface.size, flags, surface.get_bitsize(), surface.get_masks()
    # Text and cut-outs come with longer rows than a new surface has, and a copy does not.
    padded = surface.get_pitch() != surface.width * surface.get_bytesize()
    buffer: Any = (surface.copy() if padded else surface).get_buffer()
    with memoryview(buffer) as pixels:
        starts = range(0, len(pixels), _SLICE_BYTES)
        slices = tuple(lz4.block.compress(pixels[at : at + _SLICE_BYTES]) for at in starts)
    return Packed(slices, type(surface), layout, getattr(surface, "__dict__", {}))
