"""A frame that is kept, and painted again only where its pictures have changed."""

from collections.abc import Sequence

from pygame import Rect, Surface

Area = tuple[int, int, int, int]
Piece = tuple[Surface, tuple[int, int], float, Area | None]
"""A picture, its top left corner, its alpha and its clip."""


def paste(target: Surface, image: Surface, corner: tuple[int, int], alpha: float) -> Rect:
    if alpha >= 1:
        return target.blit(image, corner)
    image.set_alpha(round(alpha * 255))
    area = target.blit(image, corner)
    image.set_alpha(255)
    return area


class Collage:
    def __init__(self, ground: Surface) -> None:
        self._ground = ground
        self.surface = ground.copy()
        self._areas: dict[Piece, Rect] = {}

    def arrange(self, pieces: Sequence[Piece]) -> list[Rect]:
        """Show these on the ground, in order, and say where that changed `surface`.

        A mere swap of order is not noticed.
        """
        before = self._areas
        self._areas = {piece: before.get(piece) or _area(piece) for piece in pieces}
        changed = [area for piece, area in before.items() if piece not in self._areas]
        changed += [area for piece, area in self._areas.items() if piece not in before]
        areas = [self._areas[piece] for piece in pieces] if changed else []
        for patch in (patches := _merged(changed)):
            self.surface.set_clip(patch)
            self.surface.blit(self._ground, patch, patch)
            for index in patch.collidelistall(areas):
                self.surface.set_clip(patch.clip(areas[index]))
                paste(self.surface, *pieces[index][:3])
        return patches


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
