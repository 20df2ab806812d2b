"""Drawing in logical units. Everything is rasterised at the window's own size, and cached."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, Self

import pygame
from pygame import FRect, Rect, Surface

from game.stage import lettering, pictures
from game.stage.collage import Area, Piece
from game.stage.lettering import Align
from game.stage.look import BODY, CREAM, HEIGHT, INK, LARGE, WIDTH, Point
from game.stage.pictures import Art, PanelStyle
from game.stage.store import SurfaceStore

ANGLE_STEP = 5
ZOOM_STEPS = 32
_LARGE_TEXT = 1.2
_STORE_BYTES_AT_1080P = 46 << 20
_FEWEST_STORE_BYTES = 23 << 20


class Written(NamedTuple):
    """A piece of text as it was drawn, for checks of fit."""

    text: str
    area: FRect
    size: int
    cut: bool


class Brush(ABC):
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
        self._clip: Area | None = None

    @abstractmethod
    def _show(self, key: Hashable, piece: Piece) -> None:
        """Put on `surface` the picture that is stored under this key, or a pose of it."""

    @abstractmethod
    def _stroke(self, draw: Callable[..., Rect], *arguments: object) -> None:
        """Call a function of pygame.draw on `surface`."""

    def _keep(self, key: Hashable, image: Surface) -> Surface:
        return self._store.put(key, image, rasterised=True)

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
        paint: Callable[[Self], None],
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

    def line(self, start: Point, end: Point, colour: str, width: float) -> None:
        """A smooth line with round ends."""
        ends = self.to_pixels(start), self.to_pixels(end)
        self._stroke(pygame.draw.aaline, colour, *ends, self._span(width))
        self.dot(start, width / 2, colour)
        self.dot(end, width / 2, colour)

    def polygon(self, corners: Sequence[Point], colour: str) -> None:
        """Its edges are not smoothed, so draw an outline over them."""
        if len(corners) > 2:
            self._stroke(pygame.draw.polygon, colour, list(map(self.to_pixels, corners)))

    def dot(self, centre: Point, radius: float, colour: str) -> None:
        self._stroke(pygame.draw.aacircle, colour, self.to_pixels(centre), radius * self.scale)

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
        before = self.surface, self._x, self._y
        self.surface, self._x, self._y = surface, x, y
        try:
            yield
        finally:
            self.surface, self._x, self._y = before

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
        if angle or squash or zoom != 1:
            pose = (
                round(angle / ANGLE_STEP) * ANGLE_STEP % 360,
                round(zoom * (1 + squash) * ZOOM_STEPS),
                round(zoom * (1 - squash) * ZOOM_STEPS),
            )
            if pose[1] <= 0 or pose[2] <= 0:
                return
            if pose != (0, ZOOM_STEPS, ZOOM_STEPS):
                posed = key, pose
                image = self._store.get(posed) or self._store.put(posed, _posed(image, *pose))
        width, height = image.size
        corner = (
            round(centre[0] * self.scale - width / 2) + self._x,
            round(centre[1] * self.scale - height / 2) + self._y,
        )
        self._show(key, (image, corner, min(alpha, 1), self._clip))


def _posed(image: Surface, angle: int, across: int, down: int) -> Surface:
    """Turned first and squashed second, so that a squash is always against the floor."""
    if angle:
        image = pygame.transform.rotozoom(image, -angle, 1)
    if across != ZOOM_STEPS or down != ZOOM_STEPS:
        size = image.width * across // ZOOM_STEPS or 1, image.height * down // ZOOM_STEPS or 1
        image = pygame.transform.smoothscale(image, size)
    return image
