"""The finishing arch: over the line as the track shows it, and from the front for the close-up."""

import math

from msgspec import Struct
from pygame import FRect

from game.blend_off.scene.race.layout import Track
from game.blend_off.scene.tables.decor import through
from game.stage.cast.ink import line, oval, picture, placed, shape
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import ALERT, FESTIVE, INK, PAPER, WHITE, Point

_SPAN, _SPARE = 168, 44
"""From the far post across to the near one, and the room around them."""
_TOP, _DEEP, _CHEQUERS = 34, 320, 9


class _Gantry(Struct, frozen=True, cache_hash=True):
    """The far post and the banner, which slopes towards the viewer."""

    track: Track

    def svg(self) -> str:
        far, drop = self.track.far + 6, _drop(self.track)

        def point(across: float, down: float) -> Point:
            bow = drop * across**2 - 22 * math.sin(math.pi * across)
            return _SPAN * across, _TOP + 16 + bow + down * (26 + 12 * across)

        def cells(left: int, top: int, wide: int, deep: int) -> str:
            upper = (point((left + n) / _CHEQUERS, top) for n in range(wide + 1))
            lower = (point((left + wide - n) / _CHEQUERS, top + deep) for n in range(wide + 1))
            return f"{through((*upper, *lower))}Z"

        shares = 0, 0.17, 0.34, 0.5, 0.64, 0.77, 0.89, 1
        parts = (
            _post((0, far), point(0, 0)[1], 18),
            shape(cells(0, 0, _CHEQUERS, 2), PAPER, 6),
            shape("".join(cells(x, x % 2, 1, 1) for x in range(_CHEQUERS)), INK),
            *(_balloon(point(s, -0.5), 17 + 5 * s, n) for n, s in enumerate(shares)),
        )
        return picture(_SPAN + 2 * _SPARE, _DEEP, placed(_SPARE, 0, *parts))


class _NearPost(Struct, frozen=True, cache_hash=True):
    length: float

    def svg(self) -> str:
        return picture(32, self.length + 16, _post((16, self.length), 3, 24))


def _drop(track: Track) -> float:
    return (track.near - track.far) * 0.24 // 1


def _far_post(track: Track) -> float:
    return track.at(track.tape, track.far)[0] + 6


def paint_arch(canvas: Canvas, track: Track) -> None:
    canvas.sprite(_Gantry(track), (_far_post(track) + _SPAN / 2, _DEEP / 2), _SPAN + 2 * _SPARE)


def draw_near_post(canvas: Canvas, track: Track) -> None:
    """After the runners, who pass behind it."""
    top = _TOP + 16 + _drop(track)
    length = track.near - 16 - top
    canvas.sprite(_NearPost(length), (_far_post(track) + _SPAN, top + length / 2 + 8), 32)


def _balloon(at: Point, wide: float, number: int) -> str:
    x, y = at
    glint = oval(x - wide * 0.3, y - wide * 0.4, wide * 0.2, wide * 0.28, WHITE, opacity=0.7)
    return oval(x, y, wide, wide * 1.1, FESTIVE[number % 4], 4) + glint


def _post(foot: Point, top: float, width: float) -> str:
    (x, y), half = foot, width / 2
    body = f"M{x - half} {top}h{width}V{y}q{-half} {half * 0.7} {-width} 0Z"
    stripes = "".join(
        f"M{x - half} {level}l{width} {-half}v{-width * 0.8}l{-width} {half}Z"
        for level in range(int(y - 6), int(top + width * 1.3), -int(width * 1.6))
    )
    shadow = shape(f"M{x + half * 0.3} {top}H{x + half}V{y}H{x + half * 0.3}Z", INK, opacity=0.18)
    return shape(body, PAPER) + shape(stripes, ALERT) + shadow + line(body, 5)


def arch(area: FRect, size: float) -> str:
    """A chequered banner, bowed between two posts, with balloons of this size along its top."""
    columns, balloons = round(area.w / size / 27), round(area.w / size / 38)

    def point(across: float, down: float) -> Point:
        x = area.x + 20 * size + (area.w - 40 * size) * across
        return x, area.y + size * (66 - 32 * math.sin(math.pi * across) + down * 50)

    def cells(left: int, top: int, wide: int, deep: int) -> str:
        upper = (point((left + n) / columns, top / 2) for n in range(wide + 1))
        lower = (point((left + wide - n) / columns, (top + deep) / 2) for n in range(wide + 1))
        return f"{through((*upper, *lower))}Z"

    posts = (area.left + 32 * size, area.right - 32 * size)
    return (
        "".join(_post((x, area.bottom), area.y + 80 * size, 24 * size) for x in posts)
        + shape(cells(0, 0, columns, 2), PAPER, 7)
        + shape("".join(cells(x, x % 2, 1, 1) for x in range(columns)), INK)
        + "".join(_balloon(point(n / balloons, -0.26), 17 * size, n) for n in range(balloons + 1))
    )
