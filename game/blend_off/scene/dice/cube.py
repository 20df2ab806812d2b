"""The die as a solid cube, and the poses that it tumbles through.

Every throw turns from its old face into one shared spin, and from that onto its new face. So the
cube is never swapped, and about a hundred pictures serve every throw.
"""

import math
import re
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

from msgspec import Struct

from game.blend_off.rules.fruit import FACES, Face
from game.blend_off.scene.orders.fruit_art import art
from game.stage.cast.ink import inside
from game.stage.draw.look import INK, PAPER, WHITE, mix
from game.stage.draw.pictures import markup
from game.stage.motion.easing import clamp

Vector = tuple[float, float, float]
"""Right, down, and away from the eye."""

SPAN = 1.8
"""The width of a pose's picture, in edges of the cube."""
_LAUNCH_POSES, _SPIN_POSES, _SETTLE_POSES = 4, 11, 15
TWISTS = (-12, 0, 12)
"""The angles at which a die comes to rest."""
_HALF, _OUTLINE = 50, 40
_LIGHT: Vector = (-0.25, -0.5, -0.83)
_SQUARE_ON = 0.6
"""A side that faces the eye less than this is shaded, so that at rest the top one stands out."""
_DEEPEST_SHADE, _UNLIT = 0.8, 0.24
_SHADOW = "#8f6a9c"
_ARROW = (
    '<path fill="none" stroke="#aa00aa" stroke-width="11" stroke-linecap="round" '
    'd="M24 6A25 25 0 1 1 14-21"/><path fill="#aa00aa" d="M32-6L4-9L24-35Z"/>'
)
_BEVEL = "#e3cdc4"


class Rotation(NamedTuple):
    """A rotation, as a unit quaternion."""

    w: float
    x: float
    y: float
    z: float

    def after(self, first: "Rotation") -> "Rotation":
        (a, b, c, d), (e, f, g, h) = self, first
        return Rotation(
            a * e - b * f - c * g - d * h,
            a * f + b * e + c * h - d * g,
            a * g - b * h + c * e + d * f,
            a * h + b * g - c * f + d * e,
        )

    @property
    def undone(self) -> "Rotation":
        return Rotation(self.w, -self.x, -self.y, -self.z)

    def of(self, vector: Vector) -> Vector:
        return self.after(Rotation(0, *vector)).after(self.undone)[1:]


def _about(axis: Vector, degrees: float) -> Rotation:
    half = math.radians(degrees) / 2
    x, y, z = (part * math.sin(half) / math.hypot(*axis) for part in axis)
    return Rotation(math.cos(half), x, y, z)


def _towards(start: Rotation, end: Rotation, share: float, *, long_way: bool = False) -> Rotation:
    gap = end.after(start.undone)
    degrees = math.degrees(2 * math.acos(max(-1, min(1, gap.w))))
    if (degrees > 180) != long_way:
        degrees -= 360
    return _about(gap[1:], degrees * share).after(start)


_SIDES: dict[Face, Rotation] = dict(
    zip(
        FACES,
        [_about((0, 1, 0), 90 * n) for n in range(4)] + [_about((1, 0, 0), n) for n in (90, -90)],
        strict=True,
    )
)
"""What takes the side that faces the eye to each face's place on the cube."""
_AT_REST = _about((1, 0, 0), -14).after(_about((0, 1, 0), 10))
_MID_AIR = _about((1, 1, 0), 55).after(_about((0, 1, 0.3), 170))


@cache
def _picture(face: Face) -> str:
    body = inside(markup(art(face)))
    return re.sub(r'(id="|url\(#)', rf"\g<1>{face}", body)


def _rounded(corners: list[list[float]]) -> str:
    """The path round these corners, grown as far as the die's outline."""
    points = []
    for degrees in range(0, 360, 5):
        across, down = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        _, x, y = max((x * across + y * down, x, y) for x, y in corners)
        points.append(f"{x + across * _OUTLINE / 2:.1f} {y + down * _OUTLINE / 2:.1f}")
    return f"M{'L'.join(points)}Z"


class CubePose(Struct, frozen=True, cache_hash=True, dict=True):
    turn: Rotation
    shadow: bool = False
    """Only the shade that lies over a die with nothing to give."""
    again: bool = False
    """In place of that shade, an arrow over the fruit, which says to roll again."""

    @cached_property
    def face(self) -> Face:
        """The one that is turned most towards the eye."""
        return min(FACES, key=lambda face: self.turn.after(_SIDES[face]).of((0, 0, -1))[2])

    def svg(self) -> str:
        middle = _HALF * SPAN
        # The picture is no taller than this pose, since a table keeps more than a hundred.
        reach = sum(abs(self.turn.of(axis)[1]) for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1)))
        tall = math.ceil(0.8 * _HALF * reach + _OUTLINE / 2) + 1
        outlines, bevels, faces, every_corner = [], [], [], []
        for face, side in _SIDES.items():
            turn = self.turn.after(side)
            out, right, down = turn.of((0, 0, -1)), turn.of((1, 0, 0)), turn.of((0, 1, 0))
            if out[2] > -0.02:
                continue
            corners = [
                [middle + 0.8 * _HALF * (out[n] + u * right[n] + v * down[n]) for n in (0, 1)]
                for u, v in ((-1, -1), (1, -1), (1, 1), (-1, 1))
            ]
            every_corner += corners
            path = '<path d="M' + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners) + 'Z"'
            outlines.append(f'{path} stroke="{INK}" stroke-width="{_OUTLINE}"/>')
            bevels.append(f'{path} fill="{_BEVEL}" stroke="{_BEVEL}" stroke-width="26"/>')
            lit = clamp(sum(a * b for a, b in zip(out, _LIGHT, strict=True)))
            gloom = round(0.62 * (1 - lit) ** 1.1, 2)
            matrix = (*right[:2], *down[:2], middle + _HALF * out[0], middle + _HALF * out[1])
            square = '<rect x="-45" y="-45" width="90" height="90" rx="17"'
            veil = _DEEPEST_SHADE * clamp(1.5 * (1 + out[2] / _SQUARE_ON))
            blank = f'{square} fill="{mix(WHITE, _SHADOW, gloom)}"'
            fruit = (
                f'<g transform="translate(-46 -46) scale(0.72)">{_picture(face)}</g>'
                f'{blank} opacity="{veil:.2f}"/>'
            )
            group = f'<g transform="matrix({" ".join(f"{part:.3f}" for part in matrix)})">'
            faces.append(f"{group}{blank}/>{fruit}</g>")
            if face == self.face:
                cover = f'{group}{square} fill="{PAPER}"/>{_ARROW}</g>'
        body = "".join(outlines + bevels + faces)
        if self.shadow:
            shade = f'<path d="{_rounded(every_corner)}" fill="{INK}" opacity="{_UNLIT}"/>'
            body = cover if self.again else shade
        return (
            f'<svg viewBox="0 0 {2 * middle} {2 * tall}">'
            f'<g stroke-linejoin="round" transform="translate(0 {tall - middle})">'
            f"{body}</g></svg>"
        )


@cache
def resting(face: Face, *, twist: int = 0) -> CubePose:
    """`twist` is in degrees on the felt."""
    return CubePose(_about((0, 0, 1), twist).after(_AT_REST).after(_SIDES[face].undone))


@cache
def unlit(twist: int, again: bool) -> CubePose:
    """One picture serves every face."""
    return CubePose(resting(FACES[0], twist=twist).turn, shadow=True, again=again)


@cache
def _launch(face: Face) -> tuple[CubePose, ...]:
    shares = (step / _LAUNCH_POSES for step in range(1, _LAUNCH_POSES))
    return (
        *(CubePose(_towards(resting(face).turn, _MID_AIR, s)) for s in shares),
        CubePose(_MID_AIR),
    )


@cache
def spin() -> tuple[CubePose, ...]:
    turns = (_about((1, 0.6, 0.2), 360 * n / _SPIN_POSES) for n in range(1, _SPIN_POSES + 1))
    return tuple(CubePose(turn.after(_MID_AIR)) for turn in turns)


@cache
def settle(face: Face) -> tuple[CubePose, ...]:
    """It slows all the way, so the face is plain a moment before it counts."""
    shares = (1 - (1 - step / _SETTLE_POSES) ** 1.7 for step in range(1, _SETTLE_POSES))
    end = resting(face)
    return (*(CubePose(_towards(_MID_AIR, end.turn, s, long_way=True)) for s in shares), end)


def tumble(old: Face, new: Face, ticks: int) -> tuple[CubePose, ...]:
    """A throw that lasts about this long."""
    spins = max(0, round((ticks - _LAUNCH_POSES - _SETTLE_POSES) / _SPIN_POSES))
    return _launch(old) + spin() * spins + settle(new)


@cache
def every_pose(ticks: int) -> set[CubePose]:
    """Of a throw, and at rest."""
    thrown = {pose for old, new in product(FACES, FACES) for pose in tumble(old, new, ticks)}
    lying = {resting(face, twist=twist) for face, twist in product(FACES, TWISTS)}
    return thrown | lying | {unlit(twist, False) for twist in TWISTS}
