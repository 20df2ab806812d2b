"""Drawing in logical units. Everything is rasterised at the window's own size, and cached."""

import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.stage import lettering, pictures
from game.stage.collage import Area, Collage, Piece, merged, paste
from game.stage.ground import Ground
from game.stage.lettering import Align
from game.stage.look import BLEED, BODY, CREAM, HEIGHT, INK, LARGE, WIDTH, Point
from game.stage.pictures import Art, PanelStyle
from game.stage.scenery import Scenery
from game.stage.store import SurfaceStore

Paint = Callable[["Canvas"], None]

ANGLE_STEP = 5
ZOOM_STEPS = 32
_LARGE_TEXT = 1.2
_GROUP_FRAMES = 120
_SECONDS_A_TRY, _MOST_TRIES = 0.016, 60
_STORE_BYTES_AT_1080P = 46 << 20
_FEWEST_STORE_BYTES = 23 << 20


class _OutOfTime(Exception):
    pass


class Written(NamedTuple):
    """A piece of text as it was drawn, for checks of fit."""

    text: str
    area: FRect
    size: int
    cut: bool


class Patch(NamedTuple):
    """Something that lies still on a backdrop. The key holds all that its picture depends on."""

    key: Hashable
    area: FRect
    paint: Paint


class Canvas:
    """A surface seen as 1920x1080 logical units.

    Drawing calls share these keywords: `angle` in degrees clockwise, `zoom` for a passing pop,
    `squash` (0.2 is a fifth wider and flatter) and `alpha` from 0 to 1. Angle, zoom and squash are
    rounded and cached, so animate with them. A changing width redraws the art at every size.
    """

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.scale = max(0.01, min(surface.width / WIDTH, surface.height / HEIGHT))
        self.large_text = False
        self.written: list[Written] | None = None
        """Set to a list to collect all text as it is drawn, layers included."""
        self._x = round((surface.width - WIDTH * self.scale) / 2)
        self._y = round((surface.height - HEIGHT * self.scale) / 2)
        budget = round(_STORE_BYTES_AT_1080P * self.scale**2)
        self._store = SurfaceStore(max(_FEWEST_STORE_BYTES, budget))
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
        self._clip: Area | None = None

    def to_logical(self, pixel: Point) -> Point:
        return (pixel[0] - self._x) / self.scale, (pixel[1] - self._y) / self.scale

    def to_pixels(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.scale) + self._x, round(point[1] * self.scale) + self._y

    def _span(self, length: float) -> int:
        return round(length * self.scale) or 1

    def sprite(
        self,
        art: Art,
        centre: Point,
        width: float,
        height: float | None = None,
        *,
        tint: str | None = None,
        flip: bool = False,
        angle: float = 0,
        zoom: float = 1,
        squash: float = 0,
        alpha: float = 1,
    ) -> None:
        """Art about its centre. Without a height it keeps its shape."""
        key = (art, width, height, tint, flip)
        image = self._store.get(key)
        if image is None:
            across, down = pictures.extent(art)
            size = self._span(width), self._span(height or width * down / across)
            image = pictures.render(art, *size, tint)
            image = self._keep(key, pygame.transform.flip(image, True, False) if flip else image)
        self._place(key, image, centre, angle, zoom, squash, alpha)

    def panel(
        self,
        area: FRect,
        fill: str = CREAM,
        *,
        radius: float = 26,
        edge: str | None = INK,
        stroke: float = 5,
        lip: float = 8,
        shadow: float = 8,
        zoom: float = 1,
        alpha: float = 1,
    ) -> None:
        """A rounded plate with an outline, a shaded lower lip and a shadow beneath."""
        key = (area.w, area.h, fill, radius, edge, stroke, lip, shadow)
        image = self._store.get(key)
        if image is None:
            lengths = (stroke if edge else 0, lip, shadow)
            rim, under, drop = (self._span(length) if length else 0 for length in lengths)
            style = PanelStyle(fill, self._span(radius), edge, rim, under, drop)
            image = pictures.render_panel(style, self._span(area.w), self._span(area.h) + drop)
            self._store.put(key, image)
        self._place(key, image, (area.centerx, area.centery + shadow / 2), 0, zoom, 0, alpha)

    def well(self, area: FRect, fill: str, *, radius: float = 18, alpha: float = 1) -> None:
        """A flat rounded patch, to set something off inside a panel."""
        self.panel(area, fill, radius=radius, edge=None, lip=0, shadow=0, alpha=alpha)

    def text(
        self,
        text: str,
        area: FRect,
        size: int = BODY,
        colour: str = INK,
        *,
        align: Align = "centre",
        outline: str | None = None,
        angle: float = 0,
        zoom: float = 1,
        alpha: float = 1,
    ) -> None:
        """Text centred in the height of `area`, wrapped or shrunk (down to SMALL) to stay in it."""
        if not text:
            return
        if self.large_text and size <= LARGE:
            size = round(size * _LARGE_TEXT)
        fitted = lettering.fit(text, area.w, area.h, size)
        key = (fitted, colour, outline, align)
        image = self._store.get(key)
        if image is None:
            image = lettering.render_text(fitted, self.scale, colour, outline, align)
            self._keep(key, image)
        x = area.centerx
        if align != "centre":
            x += (area.w - fitted.width) / (2 if align == "right" else -2)
        if self.written is not None and alpha > 0:
            height = fitted.size * (lettering.LINE_HEIGHT * (len(fitted.lines) - 1) + 0.7)
            used = FRect(x - fitted.width / 2, area.centery - height / 2, fitted.width, height)
            self.written.append(Written(text, used, fitted.size, fitted.cut))
        self._place(key, image, (x, area.centery), angle, zoom, 0, alpha)

    def layer(
        self,
        key: Hashable,
        area: FRect,
        paint: Paint,
        *,
        centre: Point | None = None,
        angle: float = 0,
        zoom: float = 1,
        squash: float = 0,
        alpha: float = 1,
    ) -> None:
        """Many things as one picture: `paint` draws inside `area`, and runs once for each key.

        The key must hold everything that the picture depends on. With `centre`, the picture is
        shown there instead, so a moving thing can be painted about the origin.
        """
        key = (key, area.w, area.h, self.large_text)
        image = self._store.get(key)
        already = len(self.written or ())
        if image is None or self.written is not None:
            fresh = Surface((self._span(area.w), self._span(area.h)), pygame.SRCALPHA)
            with self._onto(fresh, -round(area.x * self.scale), -round(area.y * self.scale)):
                paint(self)
            image = image or self._store.put(key, fresh)
        if self.written is not None:
            if alpha <= 0:
                del self.written[already:]
            for index, written in enumerate(self.written[already:], start=already):
                self.written[index] = written._replace(
                    cut=written.cut or not area.contains(written.area)
                )
                if centre is not None:
                    written.area.move_ip(centre[0] - area.centerx, centre[1] - area.centery)
        self._place(key, image, centre or area.center, angle, zoom, squash, alpha)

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
        if pieces is None or self.written is not None:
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
        self._store.put(key, image, rasterised=True)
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

    def line(self, start: Point, end: Point, colour: str, width: float) -> None:
        """A smooth line with round ends."""
        self._paste_pieces()
        ends = self.to_pixels(start), self.to_pixels(end)
        self._drew(pygame.draw.aaline(self.surface, colour, *ends, self._span(width)))
        self.dot(start, width / 2, colour)
        self.dot(end, width / 2, colour)

    def polygon(self, corners: Sequence[Point], colour: str) -> None:
        """Its edges are not smoothed, so draw an outline over them."""
        self._paste_pieces()
        if len(corners) > 2:
            pixels = list(map(self.to_pixels, corners))
            self._drew(pygame.draw.polygon(self.surface, colour, pixels))

    def dot(self, centre: Point, radius: float, colour: str) -> None:
        self._paste_pieces()
        at = self.to_pixels(centre)
        self._drew(pygame.draw.aacircle(self.surface, colour, at, radius * self.scale))

    def _drew(self, area: Rect) -> None:
        if self.surface is self._collage.window:
            self._collage.soil(area)

    @contextmanager
    def clipped(self, area: FRect) -> Iterator[None]:
        before, outer = self.surface.get_clip(), self._clip
        inside = Rect(self.to_pixels(area.topleft), (self._span(area.w), self._span(area.h)))
        inside = inside.clip(before)
        self.surface.set_clip(inside)
        self._clip = inside.x, inside.y, inside.w, inside.h
        try:
            yield
        finally:
            self.surface.set_clip(before)
            self._clip = outer

    @contextmanager
    def _onto(self, surface: Surface, x: int, y: int) -> Iterator[None]:
        before = self.surface, self._x, self._y, self._pieces
        self.surface, self._x, self._y, self._pieces = surface, x, y, None
        try:
            yield
        finally:
            self.surface, self._x, self._y, self._pieces = before

    def _place(
        self,
        key: Hashable,
        image: Surface,
        centre: Point,
        angle: float,
        zoom: float,
        squash: float,
        alpha: float,
    ) -> None:
        if alpha <= 0:
            return
        if self._pinning and self.surface is self._collage.window:
            self._store.pin(key)
        if angle or squash or zoom != 1:
            pose = (
                round(angle / ANGLE_STEP) * ANGLE_STEP % 360,
                round(zoom * (1 + squash) * ZOOM_STEPS),
                round(zoom * (1 - squash) * ZOOM_STEPS),
            )
            if pose[1] <= 0 or pose[2] <= 0:
                return
            if pose != (0, ZOOM_STEPS, ZOOM_STEPS):
                key = (key, pose)
                image = self._store.get(key) or self._store.put(key, _posed(image, *pose))
        width, height = image.size
        corner = (
            round(centre[0] * self.scale - width / 2) + self._x,
            round(centre[1] * self.scale - height / 2) + self._y,
        )
        if self._pieces is None:
            self._drew(paste(self.surface, image, corner, alpha))
        else:
            self._pieces.append((image, corner, min(alpha, 1), self._clip))


def _posed(image: Surface, angle: int, across: int, down: int) -> Surface:
    """Turned first and squashed second, so that a squash is always against the floor."""
    if angle:
        image = pygame.transform.rotozoom(image, -angle, 1)
    if across != ZOOM_STEPS or down != ZOOM_STEPS:
        size = image.width * across // ZOOM_STEPS or 1, image.height * down // ZOOM_STEPS or 1
        image = pygame.transform.smoothscale(image, size)
    return image
