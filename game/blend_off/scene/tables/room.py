"""The one bar that every cook works at, painted into the backdrop so that it costs no frame time.

From the back: the view, a counter with the trays sunk in it, its shaded front with a pool of each
seat's light, and the bench on which the blenders stand.
"""

import random
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from game.blend_off.scene.dice.tray import cloth
from game.blend_off.scene.tables.layout import BENCH, COUNTER, Finish
from game.core.setup import Colour
from game.stage.cast.ink import inside, stops
from game.stage.draw.look import BLEED, INK, SEAT_COLOURS, WIDTH, mix, seat_shape
from game.stage.draw.pictures import extent, markup

_LIP, _UNDERSIDE = 620, 674
_BENCH_LIP = BENCH + 30
_SLAT = 64
_VANISHING = -3400
"""The height at which lines that run away from the eye would meet."""


class Berth(NamedTuple):
    """One seat's stretch of the bar."""

    colour: Colour
    tray: tuple[float, ...]
    width: float

    @property
    def x(self) -> float:
        return self.tray[0] + self.tray[2] / 2


@dataclass(frozen=True)
class Room:
    view: str
    """A backdrop, of which all above the counter is seen."""
    finish: Finish
    berths: tuple[Berth, ...]

    def svg(self) -> str:
        layers = (
            _counter(self.finish),
            *(_tray(berth, self.finish) for berth in self.berths),
            _front(self.finish),
            *map(_pool, self.berths),
            _edge(_LIP, _UNDERSIDE, self.finish),
            *(_post(*pair, self.finish) for pair in pairwise(self.berths)),
            _bench(self.finish),
            *map(_runner, self.berths),
        )
        return (
            f'<svg viewBox="0 0 {BLEED.w} {BLEED.h}">{inside(markup(self.view))}'
            f'<g transform="translate({-BLEED.x} {-BLEED.y})" stroke-linejoin="round" '
            f'stroke-linecap="round">{"".join(layers)}</g></svg>'
        )


def _band(top: float, bottom: float, fill: str, opacity: float = 1) -> str:
    size = f'width="{BLEED.w}" height="{bottom - top}"'
    return f'<rect x="{BLEED.x}" y="{top}" {size} fill="{fill}" opacity="{opacity}"/>'


def _fade(name: str, top: float, bottom: float, first: str, last: str) -> str:
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="0" y1="{top}" x2="0" '
        f'y2="{bottom}"><stop offset="0" stop-color="{first}"/>'
        f'<stop offset="1" stop-color="{last}"/></linearGradient>'
    ) + _band(top, bottom, f"url(#{name})")


def _glow(name: str, x: float, y: float, across: float, down: float, ink: str, most: float) -> str:
    shares = (0, 1), (0.45, 0.72), (0.8, 0.2), (1, 0)
    fade = stops(*((offset, ink, most * share) for offset, share in shares))
    return (
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="100">{fade}'
        f'</radialGradient><g transform="translate({x} {y}) scale({across / 100} {down / 100})">'
        f'<circle r="100" fill="url(#{name})"/></g>'
    )


def _counter(finish: Finish) -> str:
    chance, dark = random.Random(1), mix(finish.top, INK, 0.4)
    grain = "".join(
        f"M{chance.uniform(BLEED.left, BLEED.right):.0f} {chance.uniform(COUNTER + 14, _LIP):.0f}"
        f"q90 -5 {chance.uniform(140, 300):.0f} 0"
        for _ in range(60)
    )
    return (
        _fade("counter", COUNTER, _LIP, dark, finish.top)
        + f'<path d="{grain}" fill="none" stroke="{dark}" stroke-width="3" opacity="0.35"/>'
        + _band(COUNTER - 2, COUNTER + 3, INK)
        + _band(COUNTER + 3, COUNTER + 8, finish.trim, 0.7)
    )


def _tray(berth: Berth, finish: Finish) -> str:
    left, top, width, height = berth.tray
    x, bottom, felt = left + width / 2, top + height, cloth(berth.colour)

    def well(inset: float, drop: float, ink: str) -> str:
        """Its sides run away from the eye, and its stroke rounds its corners."""
        corners = (
            (x + side * (width / 2 - 22), y)
            for side, y in ((-1, top + 26 + drop), (1, top + 26 + drop), (1, bottom - 26),
                            (-1, bottom - 26))
        )  # fmt: skip
        depth = top + height / 2 - _VANISHING
        points = " ".join(
            f"{WIDTH / 2 + (cx - WIDTH / 2) * (y - _VANISHING) / depth},{y}" for cx, y in corners
        )
        paint = f'fill="{ink}" stroke="{ink}" stroke-width="{52 - 2 * inset}"'
        return f'<polygon points="{points}" {paint}/>'

    shape = seat_shape(berth.colour)
    mark = 110 / extent(shape)[0]
    return (
        well(0, 3, mix(finish.top, finish.trim, 0.55))
        + well(4, -3, mix(finish.top, INK, 0.75))
        + well(6, 17, mix(felt, INK, 0.5))
        + well(10, 24, mix(felt, INK, 0.16))
        + _glow(f"felt-{berth.colour}", x, bottom - 66, width * 0.47, 54, felt, 1)
        + f'<g opacity="0.16" transform="translate({x - 55} {bottom - 106}) '
        f'scale({mark} {mark * 0.72})">{inside(markup(shape))}</g>'
    )


def _front(finish: Finish) -> str:
    return _fade("front", _UNDERSIDE, BENCH, mix(finish.front, "#000000", 0.45), finish.front)


def _pool(berth: Berth) -> str:
    x, colour = berth.x, SEAT_COLOURS[berth.colour]
    return _glow(f"pool-{berth.colour}", x, BENCH - 70, berth.width * 0.56, 255, colour, 0.9)


def _edge(top: float, bottom: float, finish: Finish) -> str:
    """The counter's near edge, the slats beneath it, and the shadow that it casts on them."""
    slats = "".join(f"M{x} {bottom}V{BENCH}" for x in range(int(BLEED.x), int(BLEED.right), _SLAT))
    return (
        f'<path d="{slats}" stroke="#000000" stroke-width="4" opacity="0.16"/>'
        + "".join(_band(bottom, bottom + depth, "#000000", 0.14) for depth in (10, 22, 38))
        + _band(top, bottom, mix(finish.edge, INK, 0.6))
        + _band(top, top + 5, finish.trim)
    )


def _post(left: Berth, right: Berth, finish: Finish) -> str:
    """It holds up the counter, and parts one seat's blenders from the next's."""
    x = (left.x + right.x) / 2
    return "".join(
        f'<rect x="{x + offset}" y="{_UNDERSIDE}" width="{width}" height="{BENCH - _UNDERSIDE}" '
        f'fill="{ink}" opacity="{opacity}"/>'
        for offset, width, ink, opacity in (
            (-26, 52, "#000000", 0.35),
            (-15, 30, INK, 1),
            (-11, 22, mix(finish.edge, INK, 0.35), 1),
            (-8, 5, finish.trim, 0.6),
        )
    )


def _runner(berth: Berth) -> str:
    """A cloth of the seat's colour along its stretch of the bench."""
    reach, colour = min(berth.width / 2 - 22, 410), SEAT_COLOURS[berth.colour]
    return (
        f'<path d="M{berth.x - reach + 8} {BENCH + 4}H{berth.x + reach - 8}L{berth.x + reach} '
        f'{_BENCH_LIP + 3}H{berth.x - reach}Z" fill="{mix(colour, INK, 0.3)}"/>'
        f'<path d="M{berth.x - reach} {_BENCH_LIP + 2}h{2 * reach}" stroke="{colour}" '
        'stroke-width="6"/>'
    )


def _bench(finish: Finish) -> str:
    return (
        _fade("bench", BENCH, _BENCH_LIP, finish.top, mix(finish.top, finish.trim, 0.5))
        + _band(BENCH - 1, BENCH + 4, INK)
        + _band(_BENCH_LIP, BLEED.bottom, mix(finish.edge, INK, 0.78))
        + _band(_BENCH_LIP, _BENCH_LIP + 4, finish.trim)
    )
