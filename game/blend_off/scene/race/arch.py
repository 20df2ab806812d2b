"""The finish: a flag and a tape across the track, and an arch for the close-up."""

import math

from msgspec import Struct
from pygame import FRect

from game.blend_off.scene.bar.decor import through
from game.blend_off.scene.race.layout import Track
from game.blend_off.scene.race.props import ribbon
from game.stage.cast.ink import line, oval, picture, placed, shape
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import ALERT, FESTIVE, INK, PAPER, WHITE, Point

SNAPPING = 5
"""The drawings of the tape, from whole to fallen."""
_FLAG = 230
_AROUND = 70, 40, 170, 40
"""The room to the left of the tape's posts, above them, to their right and below them."""


class _Flag(Struct, frozen=True, cache_hash=True):
    """On the far post, which is so tall."""

    tall: float

    def svg(self) -> str:
        def cells(left: int, top: int, wide: int, deep: int) -> str:
            def point(column: int, row: int) -> Point:
                return _FLAG - 34 - 26 * column, 34 + 24 * row + 8 * math.sin(column * 0.9)

            upper = (point(left + n, top) for n in range(wide + 1))
            lower = (point(left + wide - n, top + deep) for n in range(wide + 1))
            return f"{through((*upper, *lower))}Z"

        dark = "".join(cells(x, y, 1, 1) for x in range(7) for y in range(x % 2, 3, 2))
        bunch = (-16, 32), (14, 34), (0, 20)
        return picture(
            _FLAG + 10,
            self.tall + 10,
            shape(cells(0, 0, 7, 3), PAPER, 6) + shape(dark, INK),
            _post((_FLAG - 28, self.tall), 30, 18),
            *(_balloon((_FLAG - 28 + x, y), 16, n) for n, (x, y) in enumerate(bunch)),
        )


class _WideTape(Struct, frozen=True, cache_hash=True):
    """Across all the lanes, with its near post."""

    track: Track
    drawing: int

    def svg(self) -> str:
        area, high = _tape_area(self.track), self.track.build.stature * 0.3
        (x, y), (u, v) = _tape_ends(self.track)
        far, near, long = f"M{x} {y}", f"M{u} {v}", (v - y) / 100
        lengths = (
            f"{far}Q{(x + u) / 2 - 6} {(y + v) / 2 + 16} {u} {v}",
            f"{far}q{40 * long} {34 * long} {80 * long} {36 * long}"
            f"{near}q{-14 * long} {-30 * long} {10 * long} {-52 * long}",
            f"{far}q{24 * long} {30 * long} {44 * long} {8 * long}t{36 * long} {-12 * long}"
            f"{near}q{-10 * long} {-26 * long} {14 * long} {-24 * long}t{20 * long} {-20 * long}",
            f"{far}q{10 * long} {26 * long} {26 * long} {12 * long}t{26 * long} {4 * long}"
            f"{near}q{10 * long} {-16 * long} {20 * long} {-4 * long}t{18 * long} 0",
            f"{far}q-30 30-14 {high * 0.8}t-40 {high * 0.5}{near}q-34 20-22 {high * 0.6}t-44 22",
        )[self.drawing]
        tape = ribbon(lengths, 20)
        post = _post((u, v + high), v - 10, 20) + _balloon((u, v - 18), 17, 0)
        return picture(*area.size, placed(-area.x, -area.y, tape, post))


def _tape_ends(track: Track) -> tuple[Point, Point]:
    high = track.build.stature * 0.3 // 1
    (x, y), (u, v) = (track.at(track.tape, level) for level in (track.far + 6, track.near - 4))
    return (x, y - high), (u, v - high)


def _tape_area(track: Track) -> FRect:
    (x, y), (u, _) = _tape_ends(track)
    left, top, right, bottom = _AROUND
    return FRect(x - left, y - top, u - x + left + right, track.near - y + top + bottom)


def paint_flag(canvas: Canvas, track: Track) -> None:
    x, tall = _tape_ends(track)[0][0], track.far + 6
    canvas.sprite(_Flag(tall), (x - 33 + _FLAG / 2, tall / 2 + 5), _FLAG + 10, flip=True)


def paint_tape(canvas: Canvas, track: Track, drawing: int) -> None:
    area = _tape_area(track)
    canvas.sprite(_WideTape(track, drawing), area.center, area.w)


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
