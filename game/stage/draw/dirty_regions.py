"""A surface that shows a list of pictures, and is repainted only where the list has changed."""

from collections.abc import Iterable, Sequence
from itertools import compress
from operator import is_not

import pygame
from pygame import Rect, Surface

from game.stage.draw.cutouts import Cutout
from game.stage.draw.store import PictureStore

Area = tuple[int, int, int, int]
Piece = tuple[Cutout, tuple[int, int], float, Area | None]
"""A picture, its top left corner, its alpha and its clip."""

_PIXELS_AN_AREA = 8000
"""Starting on one more area costs as much as painting this many pixels."""
_MOST_AREAS = 400
"""Past this many, it is quicker to paint everything."""


def _paste(target: Surface, piece: Piece, image: Surface) -> None:
    picture, corner, alpha, _ = piece
    if picture.shades:
        target.blit(image, corner, special_flags=pygame.BLEND_RGB_MULT)
    elif alpha >= 1:
        target.blit(image, corner)
    else:
        image.set_alpha(round(alpha * 255))
        target.blit(image, corner)
        image.set_alpha(255)


def composed(pieces: Sequence[Piece], store: PictureStore) -> Cutout:
    """Many pieces as one picture."""
    first, *others = [area for area in map(_area_of, pieces) if area] or [Rect(0, 0, 1, 1)]
    bounds = first.unionall(others)
    image = Surface(bounds.size, pygame.SRCALPHA)
    for piece in shifted(pieces, -bounds.x, -bounds.y):
        image.set_clip(piece[3])
        _paste(image, piece, store.pixels(piece[0]))
    image.set_clip(None)
    return Cutout(image, bounds.x, bounds.y)


def _area_of(piece: Piece) -> Rect:
    picture, corner, _, clip = piece
    area = Rect(corner, picture.size)
    return area.clip(clip) if clip else area


def shifted(pieces: Iterable[Piece], right: int, down: int) -> list[Piece]:
    return [
        (image, (x + right, y + down), alpha, clip and (clip[0] + right, clip[1] + down, *clip[2:]))
        for image, (x, y), alpha, clip in pieces
    ]


class DirtyRegions:
    def __init__(self, surface: Surface, store: PictureStore) -> None:
        self.surface, self._store = surface, store
        self._base: Surface | None = None
        self._areas: dict[Piece, Rect] = {}
        self._pieces: list[Piece] = []
        self._order: list[Rect] = []
        self._twins: list[Rect] = []
        """Where a piece was drawn twice, which deepens its soft edges."""

    def repaint_all(self) -> None:
        """The surface no longer holds what was last painted on it."""
        self._base = None

    def show(self, base: Surface, pieces: Sequence[Piece], dirty: Sequence[Rect]) -> list[Rect]:
        """Show these on `base`, the last on top. Returns the areas that were repainted.

        `dirty` is where the base itself has changed.
        """
        if base is self._base and not dirty and pieces == self._pieces:
            return []
        before, self._pieces = self._areas, list(pieces)
        areas: list[Rect] = []
        stayed: list[Rect] = []
        changes = [*dirty, *self._twins]
        for piece in pieces:
            if (area := before.pop(piece, None)) is None:
                changes.append(area := _area_of(piece))
            else:
                stayed.append(area)
            areas.append(area)
        changes += before.values()
        gone = set(map(id, before.values()))
        were = [area for area in self._order if id(area) not in gone] if gone else self._order
        changes += compress(stayed, map(is_not, were, stayed))
        self._areas = dict(zip(pieces, areas, strict=True))
        self._order = list(self._areas.values())
        listed = set(map(id, self._order)) if len(self._order) < len(pieces) else None
        self._twins = [area for area in areas if id(area) not in listed] if listed else []
        whole = self.surface.get_rect()
        stale = [whole]
        if base is self._base and len(changes) <= _MOST_AREAS:
            stale = _merged(_merged(changes))  # An area that has grown may touch others.
        if sum(map(_pixels, stale)) > _pixels(whole):  # They overlap.
            stale = [whole]
        self._base = base
        self._repaint(base, stale, areas)
        return stale

    def _repaint(self, base: Surface, stale: list[Rect], areas: list[Rect]) -> None:
        surface, pieces = self.surface, self._pieces
        blit, set_clip = surface.blit, surface.set_clip
        for area in stale:
            set_clip(area)
            blit(base, area, area)
            for index in area.collidelistall(areas):
                picture, corner, alpha, clip = piece = pieces[index]
                image = picture.surface or self._store.pixels(picture)
                if alpha < 1 or picture.shades:
                    set_clip(area.clip(areas[index]))
                    _paste(surface, piece, image)
                    set_clip(area)
                elif clip:
                    x, y, width, height = areas[index]
                    blit(image, (x, y), (x - corner[0], y - corner[1], width, height))
                else:
                    blit(image, corner)
        set_clip(None)


def _merged(areas: Iterable[Rect]) -> list[Rect]:
    """Areas that touch become one, unless that is more to paint than both."""
    unions: list[Rect] = []
    for area in sorted(areas, key=_pixels, reverse=True):
        for index in area.collidelistall(unions):
            other = unions[index]
            union = area.union(other)
            if union.w * union.h <= area.w * area.h + other.w * other.h + _PIXELS_AN_AREA:
                unions[index] = union
                break
        else:
            unions.append(area)
    return unions


def _pixels(area: Rect) -> int:
    return area.w * area.h
