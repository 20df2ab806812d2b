"""A picture, compressed. Flat colours take an eighth of the room, and unpack at once."""

from typing import Any, NamedTuple

import lz4.block
import pygame
from pygame import Surface

_SLICE_BYTES = 1 << 18
"""A large picture goes a slice at a time, so that it is never in memory twice."""
_BGRA = pygame.SRCALPHA, 32, (0xFF0000, 0xFF00, 0xFF, 0xFF000000)


class Packed(NamedTuple):
    slices: tuple[bytes, ...]
    size: tuple[int, int]
    layout: tuple[int, int, tuple[int, ...]]
    """Its flags, depth and masks."""

    @property
    def weight(self) -> int:
        return sum(map(len, self.slices))

    def unpack(self) -> Surface:
        slices, size, layout = self
        if len(slices) == 1 and layout == _BGRA:  # Most are, and this saves a third of the time.
            whole = lz4.block.decompress(slices[0], return_bytearray=True)
            return pygame.image.frombuffer(whole, size, "BGRA")
        surface = Surface(size, *layout)
        pixels = surface.get_buffer()
        for index, each in enumerate(slices):
            pixels.write(lz4.block.decompress(each), index * _SLICE_BYTES)
        return surface


def pack(surface: Surface) -> Packed:
    masks = tuple(mask & 0xFFFFFFFF for mask in surface.get_masks())
    layout = surface.get_flags() & pygame.SRCALPHA, surface.get_bitsize(), masks
    # Text comes with longer rows than a new surface has, and a copy does not.
    padded = surface.get_pitch() != surface.width * surface.get_bytesize()
    buffer: Any = (surface.copy() if padded else surface).get_buffer()
    with memoryview(buffer) as pixels:
        starts = range(0, len(pixels), _SLICE_BYTES)
        slices = tuple(lz4.block.compress(pixels[at : at + _SLICE_BYTES]) for at in starts)
    return Packed(slices, surface.size, layout)
