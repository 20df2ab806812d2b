"""The one bar that every cook works at, painted into the backdrop so that it costs no frame time.

From the back: the view, the bar with a tray on it for each seat, and the floor on which the cooks
stand, each in a pool of their own light between their blenders.
"""

from typing import NamedTuple

from msgspec import Struct

from game.blend_off.scene.dice.tray import cloth
from game.blend_off.scene.tables.decor import NIGHT, Decor, faint, glow, receding, through
from game.blend_off.scene.tables.layout import JarPlan
from game.core.setup import Colour
from game.stage.cast.ink import inside, oval
from game.stage.draw.look import (
    BLEED,
    INK,
    SEAT_COLOURS,
    WHITE,
    WIDTH,
    Point,
    light,
    mix,
    seat_shape,
)
from game.stage.draw.pictures import extent, markup

_HORIZON = -2400
_WALL = 46
"""The height of a tray's near side, which carries its prompts."""
_FITTING = 440
"""The room that one needs beside a tray."""


class Berth(NamedTuple):
    """One seat's stretch of the bar."""

    colour: Colour
    tray: tuple[float, ...]
    feet: Point
    jars: tuple[JarPlan, ...]


class Room(Struct, frozen=True, cache_hash=True):
    view: str
    """A backdrop, of which all above the bar is seen."""
    decor: Decor
    berths: tuple[Berth, ...]

    def svg(self) -> str:
        decor, berths = self.decor, self.berths
        ends = [0, *(x for b in berths for x in (b.tray[0], b.tray[0] + b.tray[2])), WIDTH]
        gaps = [((a + b) / 2, b - a) for a, b in zip(ends[::2], ends[1::2], strict=True)]
        layers = (
            decor.floor(),
            decor.front(),
            *map(_pool, berths),
            decor.top(),
            *(decor.fitting(x) for x, room in gaps if room > _FITTING),
            *(_tray(berth, decor.RIM) for berth in berths),
            decor.foreground(),
            *(_shadow(jar) for berth in berths for jar in berth.jars),
        )
        return (
            f'<svg viewBox="0 0 {BLEED.w} {BLEED.h}">{inside(markup(self.view))}'
            f'<g transform="translate({-BLEED.x} {-BLEED.y})" stroke-linejoin="round" '
            f'stroke-linecap="round">{"".join(layers)}</g></svg>'
        )


def _tray(berth: Berth, rim: str) -> str:
    left, top, width, height = berth.tray
    x, bottom, felt = left + width / 2, top + height, cloth(berth.colour)

    def slab(inset: float, far: float, near: float, ink: str) -> str:
        """Its sides run away from the eye, and its stroke rounds its corners."""
        reach, back, front = width / 2 - 24, top + 30, bottom - 38
        far_left, far_right, near_right, near_left = (
            receding(x + side * reach, top + height / 2, y, _HORIZON)
            for side, y in ((-1, back), (1, back), (1, front), (-1, front))
        )
        corners = [(cx, cy + far) for cx, cy in (far_left, far_right)]
        corners += [near_right, *((cx, cy + near) for cx, cy in (near_right, near_left)), near_left]
        paint = f'fill="{ink}" stroke="{ink}" stroke-width="{56 - 2 * inset}"'
        return f'<path d="{through(corners)}Z" {paint}/>'

    shape = seat_shape(berth.colour)
    mark = 100 / extent(shape)[0]
    return (
        faint(0.3, slab(-12, 24, _WALL + 8, NIGHT))
        + slab(-4, 0, _WALL, INK)
        + slab(1, 0, _WALL, mix(SEAT_COLOURS[berth.colour], INK, 0.58))
        + slab(-3, 0, 0, INK)
        + slab(1, 0, 0, rim)
        + slab(10, 0, 0, INK)
        + slab(13, 0, 0, mix(felt, INK, 0.55))
        + slab(13, 20, 0, mix(felt, INK, 0.2))
        + glow(x, bottom - 72, width * 0.44, 46, felt, 1)
        + f'<g opacity="0.16" transform="translate({x - 50} {bottom - 108}) '
        f'scale({mark} {mark * 0.72})">{inside(markup(shape))}</g>'
    )


def _pool(berth: Berth) -> str:
    (x, y), colour = berth.feet, SEAT_COLOURS[berth.colour]
    reach = abs(berth.jars[0].top[0] - x) + 74
    return (
        glow(x, y - 150, reach * 0.95, 210, mix(colour, WHITE, 0.2), 0.62)
        + glow(x, y - 6, reach * 1.3, 124, colour, 0.9)
        + oval(x, y, reach, 74, light(colour), opacity=0.4)
        + oval(x, y - 4, 84, 18, NIGHT, opacity=0.35)
    )


def _shadow(jar: JarPlan) -> str:
    x, y = jar.area.midbottom
    return oval(x, y - 6, 112 * jar.scale, 22 * jar.scale, NIGHT, opacity=0.35)
