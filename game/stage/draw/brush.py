"""What a scene draws with. It works in logical units, and rasterises at the window's own size."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, Self, TypeVarTuple

from pygame import FRect, Rect, Surface

from game.core.text import Words, catalogue, translated
from game.stage.draw import cutouts, fonts, lettering, pictures, strokes
from game.stage.draw.cache_key import check_unchanging
from game.stage.draw.cutouts import Cutout, Key, centred
from game.stage.draw.dirty_regions import Area, Piece, composed
from game.stage.draw.lettering import Align
from game.stage.draw.logo_text import render_logo_text
from game.stage.draw.look import (
    BODY,
    CREAM,
    FLAT,
    HEIGHT,
    INK,
    LARGE,
    RAISED,
    WIDTH,
    Point,
    Relief,
    box,
)
from game.stage.draw.pictures import Art, PanelStyle
from game.stage.draw.store import PictureStore

ANGLE_STEP = 5
ZOOM_STEPS = 32
_LARGE_TEXT = 1.2
_READY_BYTES_AT_1080P, _PACKED_BYTES_AT_1080P = 27 << 20, 26 << 20
_SMALLEST_STORE = 0.7
"""The scale below which the store shrinks no further."""
_BAND = 64
"""A colour that covers the window is a band this many pixels high, laid again and again."""

Arguments = TypeVarTuple("Arguments")
_Pose = tuple[int, int, int] | None
"""An angle, and a width and height in steps of zoom. None is upright, at its own size."""


class Written(NamedTuple):
    """A piece of text as it was drawn, for checks of fit."""

    text: str
    area: FRect
    size: int
    cut: bool


class Brush:
    """Turns drawing calls into a list of pieces, for a surface seen as 1920x1080 logical units.

    The calls share these keywords: `angle` in degrees clockwise, `zoom` for a passing pop,
    `squash` (0.2 is a fifth wider and flatter) and `alpha` from 0 to 1. Angle, zoom and squash are
    rounded and cached, so animate with them. A changing width redraws the art at every size.
    """

    def __init__(self, size: tuple[int, int], store: PictureStore | None = None) -> None:
        self._size = width, height = size
        self.scale = max(0.01, min(width / WIDTH, height / HEIGHT))
        self.large_text = False
        self.written: list[Written] | None = None
        """Set to a list to collect all text as it is drawn."""
        self._x = round((width - WIDTH * self.scale) / 2)
        self._y = round((height - HEIGHT * self.scale) / 2)
        # Small windows are held to less memory. A packed picture's size goes partly by outline.
        scale = max(_SMALLEST_STORE, self.scale)
        self._store = store or PictureStore(
            round(_READY_BYTES_AT_1080P * scale**2.45), round(_PACKED_BYTES_AT_1080P * scale**1.75)
        )
        self._clip: Area | None = None
        self._pieces: list[Piece] = []

    def _keep(self, key: Key, picture: Cutout, *, rasterised: bool = True) -> Cutout:
        return self._store.put(key, picture, rasterised=rasterised)

    def to_logical(self, pixel: Point) -> Point:
        return (pixel[0] - self._x) / self.scale, (pixel[1] - self._y) / self.scale

    def to_pixels(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.scale) + self._x, round(point[1] * self.scale) + self._y

    @property
    def visible(self) -> FRect:
        """All that the window shows, which is more than the logical screen unless it is 16:9."""
        return FRect(self.to_logical((0, 0)), [length / self.scale for length in self._size])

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
        pose = _pose(angle, zoom, squash) if angle or squash or zoom != 1 else None
        picture = self._store.get((art, width, height, tint, flip, pose))
        if picture is None:
            picture = self._posed(self._upright(art, width, height, tint, flip), pose)
        self._place(picture, centre, alpha)

    def _upright(
        self, art: Art, width: float, height: float | None, tint: str | None, flip: bool
    ) -> Cutout:
        key = art, width, height, tint, flip, None
        if picture := self._store.get(key):
            return picture
        if flip:
            plain = self._upright(art, width, height, tint, False)
            picture = cutouts.mirrored(plain, self._store.pixels(plain))
        else:
            across, down = pictures.extent(art)
            size = self._span(width), self._span(height or width * down / across)
            picture = cutouts.trimmed(pictures.render(art, *size, tint))
        return self._keep(key, picture, rasterised=not flip)

    def panel(
        self,
        area: FRect,
        fill: str = CREAM,
        style: Relief = RAISED,
        *,
        radius: float = 26,
        edge: str | None = INK,
        stroke: float | None = None,
        lip: float | None = None,
        shadow: float | None = None,
        zoom: float = 1,
        alpha: float = 1,
    ) -> None:
        """A rounded plate. `stroke`, `lip` and `shadow` are for one that departs from its style."""
        shadow = style.shadow if shadow is None else shadow
        key = area.w, area.h, fill, radius, edge, style, stroke, lip, shadow, None
        picture = self._store.get(key)
        if picture is None:
            stroke = style.stroke if stroke is None else stroke
            lengths = (stroke if edge else 0, style.lip if lip is None else lip, shadow)
            rim, under, drop = (self._span(length) if length else 0 for length in lengths)
            plate = PanelStyle(fill, self._span(radius), edge, rim, under, drop)
            image = pictures.render_panel(plate, self._span(area.w), self._span(area.h) + drop)
            picture = self._keep(key, centred(image), rasterised=False)
        centre = area.centerx, area.centery + shadow / 2
        self._place(self._posed(picture, _pose(0, zoom, 0)), centre, alpha)

    def well(self, area: FRect, fill: str, *, radius: float = 18, alpha: float = 1) -> None:
        """A flat rounded patch, to set something off inside a panel."""
        self.panel(area, fill, FLAT, radius=radius, edge=None, alpha=alpha)

    def text(
        self,
        words: Words,
        area: FRect,
        size: int = BODY,
        colour: str = INK,
        *,
        align: Align = "centre",
        outline: str | None = None,
        angle: float = 0,
        zoom: float = 1,
        alpha: float = 1,
        among: Sequence[Words] = (),
    ) -> None:
        """Text centred in the height of `area`, wrapped or shrunk (down to SMALL) to stay in it.

        `among` is its neighbours' text, in areas like its own. All shrink as far as any must.
        """
        if not (text := translated(words)):
            return
        if self.large_text and size <= LARGE:
            size = round(size * _LARGE_TEXT)
        if among:
            size = min(lettering.fit(each, area.w, area.h, size).size for each in among)
        fitted = lettering.fit(text, area.w, area.h, size)
        key = fitted, colour, outline, align, None
        picture = self._store.get(key) or self._keep(
            key, centred(lettering.render_text(fitted, self.scale, colour, outline, align))
        )
        x = area.centerx
        if align != "centre":
            x += (area.w - fitted.width) / (2 if align == "right" else -2)
        if alpha > 0:
            self._note(text, fitted, (x, area.centery))
        self._place(self._posed(picture, _pose(angle, zoom, 0)), (x, area.centery), alpha)

    def logo_text(self, words: Words, area: FRect, size: int, colour: str) -> None:
        """Text in the logo's style. A big one takes a frame's time to make, so warm it."""
        fitted = lettering.fit(translated(words), area.w, area.h, size)
        self._note(translated(words), fitted, area.center)
        key = (render_logo_text, fitted, colour)
        picture = self._store.get(key) or self._keep(
            key, centred(render_logo_text(fitted, self.scale, colour))
        )
        self._place(picture, area.center, 1)

    def _note(self, text: str, fitted: lettering.Fit, centre: Point) -> None:
        if self.written is not None:
            height = fitted.size * (lettering.LINE_HEIGHT * (len(fitted.lines) - 1) + 0.7)
            used = box(centre, fitted.width, height)
            self.written.append(Written(text, used, fitted.size, fitted.cut))

    def cached(
        self,
        paint: Callable[[Self, *Arguments], None],
        *arguments: *Arguments,
        at: Point = (0, 0),
        angle: float = 0,
        zoom: float = 1,
        squash: float = 0,
        alpha: float = 1,
    ) -> None:
        """Show what `paint(canvas, *arguments)` draws, as one picture that is painted only once.

        `paint` is a function of a module's top level, and the arguments are values that cannot
        change, or FRects. Anything else raises TypeError, so the picture can never go stale. Its
        origin is put `at` a point, about which it turns and zooms.
        """
        if alpha <= 0:
            return
        values: Sequence[object] = arguments
        if FRect in map(type, arguments):
            values = [(*each,) if type(each) is FRect else each for each in arguments]
        pose = _pose(angle, zoom, squash) if angle or squash or zoom != 1 else None
        key = (paint, self.large_text, catalogue(), fonts.finder.edition, *values, pose)
        if self.written is not None:
            self._collect_text(paint, arguments, at)
        if not self._pieces and alpha >= 1 and not pose and self._lay(key, paint, arguments, at):
            return
        picture = self._store.get(key)
        if picture is None:
            picture = self._posed(self._composed((*key[:-1], None), paint, arguments), pose)
        if picture:  # Its origin falls on a whole pixel, as it would on the ground.
            scale = self.scale
            corner = (
                round(at[0] * scale) + round(picture.left) + self._x,
                round(at[1] * scale) + round(picture.top) + self._y,
            )
            self._pieces.append((picture, corner, alpha if alpha < 1 else 1, self._clip))

    def _lay(
        self,
        key: Key,
        paint: Callable[..., None],
        arguments: Sequence[object],
        at: Point,
    ) -> bool:
        """Whether a cached picture was dealt with some other way than by composing it."""
        return False

    def _composed(
        self, key: Key, paint: Callable[..., None], arguments: Sequence[object]
    ) -> Cutout:
        return self._store.get(key) or self._keep(
            key, composed(self._record(key, paint, arguments), self._store), rasterised=False
        )

    def _record(
        self, key: Key, paint: Callable[..., None], arguments: Sequence[object]
    ) -> list[Piece]:
        """What `paint` draws, in pixels from its origin."""
        check_unchanging((paint, *key[3:]))
        with self._aside(None) as pieces:
            paint(self, *arguments)
        return pieces

    def _collect_text(
        self, paint: Callable[..., None], arguments: Sequence[object], at: Point
    ) -> None:
        assert self.written is not None
        inside: list[Written] = []
        with self._aside(inside):
            paint(self, *arguments)
        self.written += (each._replace(area=each.area.move(at)) for each in inside)

    @contextmanager
    def _aside(self, written: list[Written] | None) -> Iterator[list[Piece]]:
        """Drawing inside goes to a list of its own."""
        before = self._pieces, self._x, self._y, self._clip, self.written
        self._pieces, self._x, self._y, self._clip = [], 0, 0, None
        self.written = written
        try:
            yield self._pieces
        finally:
            self._pieces, self._x, self._y, self._clip, self.written = before

    def line(self, start: Point, end: Point, colour: str, width: float) -> None:
        """A smooth line with round ends."""
        (x, y), (far_x, far_y) = self.to_pixels(start), self.to_pixels(end)
        way, radius = (far_x - x, far_y - y), width / 2 * self.scale
        self._stroke((x, y), strokes.line, colour, way, self._span(width), radius)

    def polygon(self, corners: Sequence[Point], colour: str) -> None:
        """Its edges are not smoothed, so draw an outline over them."""
        if len(corners) > 2:
            pixels = list(map(self.to_pixels, corners))
            x, y = pixels[0]
            self._stroke((x, y), strokes.polygon, colour, *((a - x, b - y) for a, b in pixels))

    def dot(self, centre: Point, radius: float, colour: str) -> None:
        self._stroke(self.to_pixels(centre), strokes.dot, colour, radius * self.scale)

    def _stroke(self, at: strokes.Pixel, make: Callable[..., Cutout], *shape: Hashable) -> None:
        key = make, shape
        picture = self._store.get(key) or self._keep(key, make(*shape), rasterised=False)
        corner = at[0] + round(picture.left), at[1] + round(picture.top)
        self._pieces.append((picture, corner, 1, self._clip))

    def flood(self, colour: str, top: float = -math.inf) -> None:
        """Cover the whole window with one colour, or all of it below `top`."""
        level = self.to_pixels((0, max(top, self.visible.top)))[1]
        self._cover(colour, max(0, level), shades=False)

    def dim(self, amount: float = 0.6) -> None:
        """Darken all that has been drawn. A frame on which `amount` changes is wholly repainted."""
        level = round(255 * (1 - amount))
        self._cover((level, round(level * 0.85), min(255, round(level * 1.15))), 0, shades=True)

    def _cover(self, colour: str | tuple[int, int, int], top: int, *, shades: bool) -> None:
        (width, height), key = self._size, (colour, shades)
        if (band := self._store.get(key)) is None:
            image = Surface((width, _BAND))
            image.fill(colour)
            band = self._keep(key, Cutout(image, 0, 0, shades=shades), rasterised=False)
        self._pieces += ((band, (0, y), 1, self._clip) for y in range(top, height, _BAND))

    def clipped(self, area: FRect) -> "_Clipping":
        """For `with`: what is drawn inside shows only in this area."""
        (x, y), width, height = self.to_pixels(area.topleft), self._span(area.w), self._span(area.h)
        if self._clip:
            x, y, width, height = Rect(x, y, width, height).clip(self._clip)
        return _Clipping(self, (x, y, width, height), self._clip)

    def _place(self, picture: Cutout | None, centre: Point, alpha: float) -> None:
        if alpha > 0 and picture:
            scale = self.scale
            corner = (
                round(centre[0] * scale + picture.left) + self._x,
                round(centre[1] * scale + picture.top) + self._y,
            )
            self._pieces.append((picture, corner, alpha if alpha < 1 else 1, self._clip))

    def _posed(self, upright: Cutout, pose: _Pose) -> Cutout | None:
        """None if it has shrunk to nothing. A key ends with its picture's pose."""
        if pose is None:
            return upright
        angle, across, down = pose
        if across <= 0 or down <= 0:
            return None
        key = (*upright.key[:-1], pose)
        if picture := self._store.get(key):
            return picture
        pixels = self._store.pixels(upright)
        picture = cutouts.posed(upright, pixels, angle, across / ZOOM_STEPS, down / ZOOM_STEPS)
        return self._keep(key, picture, rasterised=False)


class _Clipping(NamedTuple):
    """A table clips several times a frame, and `contextmanager` takes thrice as long."""

    brush: Brush
    inside: Area
    outside: Area | None

    def __enter__(self) -> None:
        self.brush._clip = self.inside

    def __exit__(self, *_: object) -> None:
        self.brush._clip = self.outside


def _pose(angle: float, zoom: float, squash: float) -> _Pose:
    pose = (
        round(angle / ANGLE_STEP) * ANGLE_STEP % 360,
        round(zoom * (1 + squash) * ZOOM_STEPS),
        round(zoom * (1 - squash) * ZOOM_STEPS),
    )
    return None if pose == (0, ZOOM_STEPS, ZOOM_STEPS) else pose
