"""A seat's juice cart, which joins all that is theirs.

From the back: a board for the prompts, the tray sunk in the roof, the hatch in which the cook
stands, the ledge that the blenders stand on, and a striped skirt for the name.
"""

from typing import NamedTuple

from pygame import FRect

from game.blend_off.scene.bar.decor import NIGHT, fade, faint, glow, through
from game.blend_off.scene.dice.tray import cloth
from game.blend_off.scene.tables.layout import BOARD, SKIRT, JarPlan, StationPlan
from game.core.setup import Colour
from game.stage.cast.ink import inside, line, oval, placed, shape
from game.stage.draw.look import CREAM, INK, SEAT_COLOURS, WHITE, columns, light, mix, seat_shape
from game.stage.draw.pictures import extent, markup

_SLAB, _STRIPE, _WHEEL = 14, 42, 43
_SHOULDER = 12
"""How far the body reaches beyond each side of the tray."""


class Cart(NamedTuple):
    colour: Colour
    ledge: tuple[float, ...]
    tray: tuple[float, ...]
    jars: tuple[JarPlan, ...]

    @classmethod
    def at(cls, plan: StationPlan, colour: Colour) -> "Cart":
        assert plan.ledge and plan.die
        return cls(colour, tuple(plan.ledge), tuple(plan.die.tray), plan.jars)

    def svg(self, trim: str) -> str:
        ledge, tray, paint = FRect(self.ledge), FRect(self.tray), SEAT_COLOURS[self.colour]
        return (
            _shadow(ledge, tray)
            + _body(ledge, tray, paint)
            + _hatch(ledge, tray, paint)
            + _tray(tray, self.colour, trim)
            + _front(ledge, paint, trim)
            + "".join(map(_jar_shadow, self.jars))
        )


def _slab(area: FRect, radius: float, fill: str, stroke: float = 0) -> str:
    edge = f' stroke="{INK}" stroke-width="{stroke}"' if stroke else ""
    place = f'x="{area.x}" y="{area.y}" width="{area.w}" height="{area.h}"'
    return f'<rect {place} rx="{radius}" fill="{fill}"{edge}/>'


def _outline(ledge: FRect, tray: FRect) -> str:
    """The body widens towards the eye."""
    left, right = tray.left - _SHOULDER, tray.right + _SHOULDER
    corners = (left, tray.y - 8), (right, tray.y - 8), ledge.topright, ledge.topleft
    return f"{through(corners)}Z"


def _shadow(ledge: FRect, tray: FRect) -> str:
    floor = ledge.bottom + SKIRT
    cast = _outline(ledge.inflate(14, 0).move(0, floor - ledge.y), tray.inflate(26, 0).move(0, 20))
    return shape(cast, NIGHT, opacity=0.3) + oval(
        ledge.centerx, floor, ledge.w * 0.54, 26, NIGHT, opacity=0.4
    )


def _body(ledge: FRect, tray: FRect, paint: str) -> str:
    name, board = f"body{tray.x:.0f}", FRect(tray.x, tray.y - BOARD, tray.w, BOARD + 30)
    board.inflate_ip(2 * _SHOULDER, 0)
    shades = (0, paint, 1), (0.45, paint, 1), (1, mix(paint, INK, 0.15), 1)
    return (
        _slab(board, 26, paint, 6)
        + _slab(board.inflate(-18, -16), 19, mix(paint, INK, 0.6))
        + fade(name, tray.midtop, ledge.midtop, *shades)
        + shape(_outline(ledge, tray.move(0, 4)), f"url(#{name})", 6)
    )


def _hatch(ledge: FRect, tray: FRect, paint: str) -> str:
    """Dark, to set off the fruit in the jars, with a lamp behind the cook."""
    top, x = tray.bottom + 26, ledge.centerx
    near = ledge.w / 2 - 18
    far = near - (ledge.w - tray.w - 2 * _SHOULDER) / 2 * (ledge.y - top) / (ledge.y - tray.y)
    opening = (
        f"M{x - near} {ledge.y}L{x - far} {top + 30}q3-30 33-30"
        f"H{x + far - 33}q30 0 33 30L{x + near} {ledge.y}Z"
    )
    wall = FRect(x - far, top + 4, 2 * far, ledge.y - top)
    planks = "".join(f"M{p.x} {p.top}V{ledge.y}" for p in columns(wall, round(far / 24))[1:])
    return (
        shape(opening, mix(paint, NIGHT, 0.66), 5)
        + glow(x, top + 120, far * 0.8, 116, light(paint), 0.6)
        + faint(0.25, line(planks, 3, NIGHT))
    )


def _tray(tray: FRect, colour: Colour, trim: str) -> str:
    felt, bed, (x, y) = cloth(colour), tray.inflate(-22, -22), tray.center
    mark = 110 / extent(seat_shape(colour))[0]
    return (
        _slab(tray.move(0, 7), 34, mix(trim, INK, 0.4), 5)
        + _slab(tray, 34, trim, 5)
        + _slab(bed, 24, mix(felt, INK, 0.62), 4)
        + _slab(FRect(bed.x + 3, bed.y + 18, bed.w - 6, bed.h - 20), 22, mix(felt, INK, 0.3))
        + glow(x, y + 8, bed.w * 0.48, bed.h * 0.42, felt, 1)
        + f'<g opacity="0.2" transform="translate({x - 55} {y - 40}) '
        f'scale({mark} {mark * 0.8})">{inside(markup(seat_shape(colour)))}</g>'
    )


def _front(ledge: FRect, paint: str, trim: str) -> str:
    body = FRect(ledge.x + 8, ledge.bottom, ledge.w - 16, SKIRT - 20)
    spokes = line("M-30 0H30M0-30V30M-21-21L21 21M21-21L-21 21", 5, trim)
    wheel = oval(0, 0, _WHEEL, _WHEEL, INK) + oval(0, 0, 33, 33, trim)
    wheel += oval(0, 0, 27, 27, mix(paint, INK, 0.6)) + spokes + oval(0, 0, 9, 9, paint, 3)
    stripes = (
        shape(
            f"M{s.left} {s.top}H{s.right}V{s.bottom - 12}q{-s.w / 2} 24 {-s.w} 0Z",
            CREAM if number % 2 else paint,
            4,
        )
        for number, s in enumerate(columns(body, round(body.w / _STRIPE) // 2 * 2 + 1))
    )
    axle = ledge.bottom + SKIRT - _WHEEL + 8
    return (
        "".join(placed(x, axle, wheel) for x in (body.left + 52, body.right - 52))
        + "".join(stripes)
        + faint(0.3, _slab(FRect(body.topleft, (body.w, _SLAB + 12)), 0, NIGHT))
        + _slab(FRect(ledge.topleft, (ledge.w, ledge.h + _SLAB)), 12, mix(trim, INK, 0.4), 6)
        + _slab(ledge, 12, trim, 4)
        + faint(0.6, line(f"M{ledge.x + 16} {ledge.bottom - 6}H{ledge.right - 16}", 3, WHITE))
    )


def _jar_shadow(jar: JarPlan) -> str:
    x, y = jar.area.midbottom
    return oval(x, y - 8, 96 * jar.scale, 14 * jar.scale, NIGHT, opacity=0.3)
