"""The window's frames: what is kept from one to the next, and what is made ready beforehand."""

import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.stage.brush import Brush
from game.stage.collage import Collage, Piece, merged, paste
from game.stage.ground import Ground
from game.stage.look import BLEED
from game.stage.scenery import Scenery

Paint = Callable[["Canvas"], None]

_GROUP_FRAMES = 120
_SECONDS_A_TRY, _MOST_TRIES = 0.016, 60


class _OutOfTime(Exception):
    pass


class Patch(NamedTuple):
    """Something that lies still on a backdrop. The key holds all that its picture depends on."""

    key: Hashable
    area: FRect
    paint: Paint


class Canvas(Brush):
    def __init__(self, surface: Surface) -> None:
        super().__init__(surface)
        whole = Rect(self.to_pixels(BLEED.topleft), (self._span(BLEED.w), self._span(BLEED.h)))
        self._scenery = Scenery(surface.get_rect(), whole)
        self._ground = Ground(surface.size)
        self._collage = Collage(surface)
        self._deadline: float | None = None
        self._pinning = False
        self._pieces: list[Piece] | None = None
        self._groups: dict[Hashable, list[Piece]] = {}
        self._last_groups = self._groups
        # Groups are drawn afresh now and then, or their pictures would age out of the store.
        self._trusted = cycle(range(_GROUP_FRAMES))

    def backdrop(self, art: str, key: Hashable = None, paint: Paint | None = None) -> None:
        """Fill the window with a backdrop and whatever `paint` adds to it, in one opaque copy.

        It is painted again only when the key changes, so put all that seldom moves in here.
        """
        if paint:
            self._lay(art, (art, key), [Patch(key, BLEED, paint)])
        self.surface.blit(self._ground.surface if paint else self.prepare_backdrop(art))
        self.spoil()

    def still(self) -> Surface:
        """A copy of the frame, for a scene that is leaving. It lasts until the next backdrop."""
        self._ground.forget()
        self._ground.surface.blit(self.surface)
        return self._ground.surface

    def spoil(self) -> None:
        """Call after drawing on `surface` directly, or that may outlast the frame."""
        self._collage.spoil()

    @contextmanager
    def steady(self, art: str, patches: Sequence[Patch] = ()) -> Iterator[None]:
        """A backdrop on which patches, and pictures drawn inside, cost little until they change.

        Later patches lie on top. Unlike layers, they take no room in the store. A line, polygon or
        dot inside the block ends the saving for the rest of it, so draw those last.
        """
        self._lay(art, art, patches)
        self._last_groups = self._groups if next(self._trusted) else {}
        self._pieces, self._groups = [], {}
        try:
            yield
        finally:
            self._paste_pieces()

    def group(self, key: Hashable, draw: Paint) -> None:
        """Inside `steady`, `draw` is skipped for as long as its key stays as on the last frame.

        The key must hold everything that it depends on, and it may draw no line, polygon or dot.
        """
        pieces = self._pieces
        if pieces is None or self.surface is not self._collage.window or self.written is not None:
            draw(self)
        elif (known := self._last_groups.get(key)) is None:
            start = len(pieces)
            draw(self)
            self._groups[key] = pieces[start:]
        else:
            pieces += known
            self._groups[key] = known

    def _paste_pieces(self) -> None:
        if self._pieces is not None:
            pieces, self._pieces = self._pieces, None
            self._collage.arrange(self._ground.surface, pieces)

    def _lay(self, art: str, key: Hashable, patches: Sequence[Patch]) -> None:
        """Bring the ground up to date. A new key paints all of it."""
        scenery, image = self.prepare_backdrop(art), self._ground.surface
        areas: dict[Hashable, FRect] = {(patch.key, *patch.area): patch.area for patch in patches}
        changes = self._ground.changes((key, self.large_text), areas)
        if changes is None or self.written is not None:
            stale, self._groups = [image.get_rect()], {}
        else:
            stale = merged(map(self._covering, changes))
        for area in stale:
            self._collage.soil(area)
            image.set_clip(area)
            image.blit(scenery)
            with self._onto(image, self._x, self._y):
                for patch in patches:
                    if area.colliderect(self._covering(patch.area)):
                        patch.paint(self)
            image.set_clip(None)

    def _covering(self, area: FRect) -> Rect:
        """The pixels of an area, and a margin for rounding."""
        size = self._span(area.w), self._span(area.h)
        return Rect(self.to_pixels(area.topleft), size).inflate(4, 4)

    def prepare_backdrop(self, art: str) -> Surface:
        if self._deadline and not self._scenery.arrives(art, self._deadline - time.perf_counter()):
            raise _OutOfTime
        return self._scenery.get(art)

    def piecemeal(self, draw: Callable[["Canvas"], object]) -> Iterator[None]:
        """Draw something new, breaking off whenever a frame's time has gone, and starting again.

        What was rasterised is kept, so each try gets further.
        """
        for _ in range(_MOST_TRIES):
            if self._manages(draw):
                break
            yield

    def _manages(self, draw: Callable[["Canvas"], object]) -> bool:
        self._deadline = time.perf_counter() + _SECONDS_A_TRY
        try:
            draw(self)
        except _OutOfTime:
            self._ground.forget()  # it may be half painted
            return False
        finally:
            self._deadline = None
        return True

    @contextmanager
    def pinning(self) -> Iterator[None]:
        """What is drawn inside stays in the store until the next such block, however seldom used.

        That holds for a layer, but not for what it is painted from.
        """
        self._store.unpin_all()
        self._pinning = True
        try:
            yield
        finally:
            self._pinning = False

    def _keep(self, key: Hashable, image: Surface) -> Surface:
        super()._keep(key, image)
        if self._deadline and time.perf_counter() > self._deadline:
            raise _OutOfTime
        return image

    def dim(self, amount: float = 0.6) -> None:
        """Darken the whole window. It costs a millisecond or two, so keep it out of play."""
        level = round(255 * (1 - amount))
        veil = Surface((self.surface.width, 16))
        veil.fill((level, round(level * 0.85), min(255, round(level * 1.15))))
        for y in range(0, self.surface.height, veil.height):
            self.surface.blit(veil, (0, y), special_flags=pygame.BLEND_RGB_MULT)
        self.spoil()

    def _show(self, key: Hashable, piece: Piece) -> None:
        if self.surface is not self._collage.window:
            paste(self.surface, *piece[:3])
            return
        if self._pinning:
            self._store.pin(key)
        if self._pieces is None:
            self._collage.soil(paste(self.surface, *piece[:3]))
        else:
            self._pieces.append(piece)

    def _stroke(self, draw: Callable[..., Rect], *arguments: object) -> None:
        if self.surface is self._collage.window:
            self._paste_pieces()
            self._collage.soil(draw(self.surface, *arguments))
        else:
            draw(self.surface, *arguments)
