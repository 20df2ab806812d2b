"""A frame that is kept, and painted again only where its pictures have changed."""

from collections.abc import Sequence

from pygame import Rect, Surface

Area = tuple[int, int, int, int]
Piece = tuple[Surface, tuple[int, int], float, Area | None]
"""A picture, its top left corner, its alpha and its clip."""


def paste(target: Surface, image: Surface, corner: tuple[int, int], alpha: float) -> None:
    if alpha >= 1:
        target.blit(image, corner)
    else:
        image.set_alpha(round(alpha * 255))
        target.blit(image, corner)
        image.set_alpha(255)


class Collage:
    def __init__(self, ground: Surface) -> None:
        self._ground = ground
        self._surface = ground.copy()
        self._areas: dict[Piece, Rect] = {}

    def arrange(self, pieces: Sequence[Piece]) -> Surface:
        """The ground with these on it, in order. A mere swap of order is not noticed."""
        before = self._areas
        self._areas = {piece: before.get(piece) or _area(piece) for piece in pieces}
        changed = [area for piece, area in before.items() if piece not in self._areas]
        changed += [area for piece, area in self._areas.items() if piece not in before]
        areas = [self._areas[piece] for piece in pieces] if changed else []
        for patch in _merged(changed):
            self._surface.set_clip(patch)
            self._surface.blit(self._ground, patch, patch)
            for index in patch.collidelistall(areas):
                self._surface.set_clip(patch.clip(areas[index]))
                paste(self._surface, *pieces[index][:3])
        return self._surface


def _area(piece: Piece) -> Rect:
    image, corner, _, clip = piece
    area = Rect(corner, image.size)
    return area.clip(clip) if clip else area


def _merged(areas: list[Rect]) -> list[Rect]:
    """Areas that touch become one, unless that is more to paint than both."""
    patches: list[Rect] = []
    for area in sorted(areas, key=_pixels, reverse=True):
        for index in area.collidelistall(patches):
            union = area.union(patches[index])
            if _pixels(union) <= _pixels(area) + _pixels(patches[index]):
                patches[index] = union
                break
        else:
            patches.append(area)
    return patches


def _pixels(area: Rect) -> int:
    return area.w * area.h
