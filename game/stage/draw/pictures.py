"""Vector art turned into surfaces."""

import io
import re
from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Protocol

import pygame
from pygame import Rect, Surface

from game.paths import asset_folders
from game.stage.draw.look import INK, WHITE, light, shade

_VIEW_BOX = re.compile(r'viewBox="0 0 ([\d.]+) ([\d.]+)"')
_SIZING = re.compile(r'\s(?:width|height|viewBox)="[^"]*"')
_SVG_TAG = re.compile(r"<svg\b[^>]*>")


class Drawing(Hashable, Protocol):
    """Art made by code. Equal drawings share a cached surface, so use a frozen dataclass."""

    def svg(self) -> str:
        """Markup whose viewBox starts at 0 0."""


Art = str | Drawing
"""A drawing, or the name of a file in assets/art, or in a box's own art, without its .svg."""


def art_names() -> list[str]:
    return sorted(
        path.relative_to(folder / "art").with_suffix("").as_posix()
        for folder in asset_folders
        for path in (folder / "art").rglob("*.svg")
    )


@lru_cache(maxsize=32)
def markup(art: Art) -> str:
    if isinstance(art, str):
        paths = [folder / "art" / f"{art}.svg" for folder in asset_folders]
        return next((path for path in paths if path.exists()), paths[0]).read_text(encoding="utf-8")
    return art.svg()


@lru_cache(maxsize=512)
def extent(art: Art) -> tuple[float, float]:
    found = _VIEW_BOX.search(markup(art))
    if found is None:
        raise ValueError(f"{art} has no viewBox that starts at 0 0")
    return float(found[1]), float(found[2])


def tinted(svg: str, tint: str | None) -> str:
    """Its three magentas become the tint, its shade and its light."""
    colour = tint or WHITE
    svg = svg.replace("#ff00ff", colour).replace("#aa00aa", shade(colour))
    return svg.replace("#ff88ff", light(colour))


def render(art: Art, width: int, height: int, tint: str | None = None) -> Surface:
    """Art at exactly this size."""
    return _rasterise(art, width, height, tint, Rect(0, 0, width, height)).convert_alpha()


def render_opaque(art: Art, width: int, height: int, crop: Rect) -> Surface:
    """A part of some art, with ink behind it."""
    ink = f'<rect width="{crop.w}" height="{crop.h}" fill="{INK}"/>'
    image = _rasterise(art, width, height, None, crop, ink)
    image.set_alpha(None)
    return image


def _rasterise(
    art: Art, width: int, height: int, tint: str | None, crop: Rect, behind: str = ""
) -> Surface:
    across, down = extent(art)
    # SDL keeps the aspect ratio of an SVG, so a stretch has to be part of the drawing.
    opening = (
        f'<svg width="{crop.w}" height="{crop.h}" viewBox="0 0 {crop.w} {crop.h}">{behind}'
        f'<g transform="translate({-crop.x} {-crop.y}) scale({width / across} {height / down})">'
    )
    text = markup(art)
    tag = _SVG_TAG.search(text)
    assert tag is not None
    inherited = _SIZING.sub("", tag[0])
    body = text[tag.end() : text.rindex("</svg>")]
    text = tinted(f"{opening}<g{inherited[4:]}{body}</g></g></svg>", tint)
    return pygame.image.load_sized_svg(io.BytesIO(text.encode()), crop.size)


class PanelStyle(NamedTuple):
    """A chunky cartoon plate. Lengths are in pixels."""

    fill: str
    radius: int
    edge: str | None
    stroke: int
    lip: int
    shadow: int

    @property
    def corner(self) -> int:
        return self.radius + self.stroke + self.lip + self.shadow + 1


@dataclass(frozen=True)
class _Plate:
    style: PanelStyle
    width: int
    height: int

    def svg(self) -> str:
        fill, radius, edge, stroke, lip, shadow = self.style
        width, height = self.width, self.height - shadow

        def slab(inset: float, top: float, bottom: float, paint: str) -> str:
            across, down = max(1, width - 2 * inset), max(1, bottom - top)
            bend = max(0, min(radius - inset, across / 2, down / 2))
            size = f'width="{across}" height="{down}"'
            return f'<rect x="{inset}" y="{top}" {size} rx="{bend}" {paint}/>'

        slabs = [slab(0, shadow, height + shadow, f'fill="{INK}" opacity="0.25"')] if shadow else []
        if edge:
            slabs.append(slab(0, 0, height, f'fill="{edge}"'))
        if lip:
            slabs.append(slab(stroke, stroke, height - stroke, f'fill="{shade(fill)}"'))
            slabs.append(slab(stroke, stroke, height - stroke - lip, f'fill="{light(fill)}"'))
        slabs.append(slab(stroke, stroke + lip / 2, height - stroke - lip, f'fill="{fill}"'))
        return f'<svg viewBox="0 0 {self.width} {self.height}">{"".join(slabs)}</svg>'


def render_panel(style: PanelStyle, width: int, height: int) -> Surface:
    """Only the corners are rasterised; the rest is stretched, which is far quicker."""
    side = 2 * style.corner + 1
    size = min(width, side), min(height, side)
    small = render(_Plate(style, *size), *size)
    wide = _stretch(small, width, style.corner, axis=0)
    return _stretch(wide, height, style.corner, axis=1)


def _stretch(source: Surface, length: int, corner: int, axis: int) -> Surface:
    have, breadth = source.size[axis], source.size[1 - axis]
    if length <= have:
        return source

    def along(position: int, other: int) -> tuple[int, int]:
        return (other, position) if axis else (position, other)

    result = Surface(along(length, breadth), pygame.SRCALPHA)
    for start, taken, at, given in (
        (0, corner, 0, corner),
        (corner, 1, corner, length - 2 * corner),
        (have - corner, corner, length - corner, corner),
    ):
        strip = source.subsurface(along(start, 0), along(taken, breadth))
        target = result.subsurface(along(at, 0), along(given, breadth))
        pygame.transform.scale(strip, target.size, target)
    return result
