"""The window as pictures on a ground, painted again only where something has changed."""

from collections.abc import Iterable, Sequence

from pygame import Rect, Surface

Area = tuple[int, int, int, int]
Piece = tuple[Surface, tuple[int, int], float, Area | None]
"""A picture, its top left corner, its alpha and its clip."""

_MOST_SOILED = 400
"""Past this many areas, it is quicker to paint the whole window."""
_PIXELS_AN_AREA = 2000
"""Starting on one more area costs as much as painting this many pixels."""


def paste(target: Surface, image: Surface, corner: tuple[int, int], alpha: float) -> Rect:
    if alpha >= 1:
        return target.blit(image, corner)
    image.set_alpha(round(alpha * 255))
    area = target.blit(image, corner)
    image.set_alpha(255)
    return area


class Collage:
    def __init__(self, window: Surface) -> None:
        self.window = window
        self._areas: dict[Piece, Rect] = {}
        self._soiled: list[Rect] | None = None
        """None is everywhere."""

    def soil(self, area: Rect) -> None:
        """Note that the window has been drawn on here, or that the ground has changed."""
        if self._soiled is not None:
            self._soiled.append(area)
            if len(self._soiled) > _MOST_SOILED:
                self.spoil()

    def spoil(self) -> None:
        self._areas, self._soiled = {}, None

    def arrange(self, ground: Surface, pieces: Sequence[Piece]) -> None:
        """Make the window show these on the ground, the last on top."""
        window, before = self.window, self._areas
        areas = [before.get(piece) or _area(piece) for piece in pieces]
        self._areas = dict(zip(pieces, areas, strict=True))
        stale = [window.get_rect()]
        if self._soiled is not None:
            stale = merged([*self._soiled, *_changes(before, self._areas)])
        self._soiled, outer = [], window.get_clip()
        for area in stale:
            window.set_clip(area)
            window.blit(ground, area, area)
            for index in area.collidelistall(areas):
                image, corner, alpha, clip = pieces[index]
                if clip:
                    window.set_clip(area.clip(clip))
                paste(window, image, corner, alpha)
                if clip:
                    window.set_clip(area)
        window.set_clip(outer)


def _area(piece: Piece) -> Rect:
    image, corner, _, clip = piece
    area = Rect(corner, image.size)
    return area.clip(clip) if clip else area


def _changes(before: dict[Piece, Rect], now: dict[Piece, Rect]) -> list[Rect]:
    """Where a piece has come, gone, or changed places in the order."""
    gone, come = before.keys() - now.keys(), now.keys() - before.keys()
    areas = [before[piece] for piece in gone] + [now[piece] for piece in come]
    stayed = (piece for piece in before if piece not in gone)
    staying = (piece for piece in now if piece not in come)
    return areas + [now[new] for old, new in zip(stayed, staying, strict=True) if old != new]


def merged(areas: Iterable[Rect]) -> list[Rect]:
    """Areas that touch become one, unless that is more to paint than both."""
    unions: list[Rect] = []
    for area in sorted(areas, key=_pixels, reverse=True):
        for index in area.collidelistall(unions):
            union = area.union(unions[index])
            if _pixels(union) <= _pixels(area) + _pixels(unions[index]) + _PIXELS_AN_AREA:
                unions[index] = union
                break
        else:
            unions.append(area)
    return unions


def _pixels(area: Rect) -> int:
    return area.w * area.h
