"""A champion, who hoists the trophy overhead on a tray."""

from dataclasses import dataclass

from game.core.setup import Seat
from game.stage.cast.body import STATURE, Pose, figure
from game.stage.cast.head import Head, Mood
from game.stage.cast.ink import line, picture, shape
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import WHITE, Point
from game.stage.motion.easing import wave

REACH = 1.95
"""From the feet to the trophy's top, in heights."""
_TROPHY, _TROPHY_WIDTH, _TRAY_WIDTH = "fx/smoothie-trophy", 0.6, 0.74
_SHOULDERS = 112
_UP = Pose((30, -170), (30, -170), front_foot=(10, 30), back_foot=(10, 30))
_HOISTS = (
    _UP._replace(front_foot=(20, 30), back_foot=(20, 30), crouch=10, tilt=-10),
    _UP,
    _UP._replace(front_foot=(30, 10), shift=(0, -10), tilt=10),
)
_BEAT = 0.6


@dataclass(frozen=True)
class _Tray:
    def svg(self) -> str:
        dish = shape("M4 4H196q-4 18-26 18H30Q8 22 4 4Z", "#cdbfdc", 5)
        return picture(200, 26, dish, line("M26 11H90", 3.5, WHITE))


def _pose(seconds: float) -> Pose:
    return _HOISTS[round(1 + wave(seconds, _BEAT))]


def overhead(feet: Point, height: float, seconds: float) -> Point:
    """Where the tray rests on the paws."""
    pose = _pose(seconds)
    up = _SHOULDERS - pose.front[1] - pose.shift[1] - 1.35 * pose.crouch + 6
    return feet[0], feet[1] - up * height / STATURE


def draw_trophy(canvas: Canvas, foot: Point, height: float) -> None:
    """`height` is that of its champion."""
    (x, y), width = foot, height * _TROPHY_WIDTH
    canvas.sprite(_TROPHY, (x, y - height * 0.07 - width * 0.64), width)
    canvas.sprite(_Tray(), (x, y - height * 0.045), height * _TRAY_WIDTH)


def _draw_pose(canvas: Canvas, seat: Seat, pose: Pose, feet: Point, height: float) -> None:
    """The head comes last, so that the raised arms do not cross the face."""
    head = Head(seat.avatar, seat.colour, Mood.GLEE)
    parts = sorted(figure(head, pose, height, False, True, None), key=lambda part: part[0] == head)
    for art, (right, down), width, flip, angle, squash in parts:
        at = feet[0] + right, feet[1] + down
        canvas.sprite(art, at, width, flip=flip, angle=angle, squash=squash)


def draw_hoisting(canvas: Canvas, seat: Seat, feet: Point, height: float, seconds: float) -> None:
    _draw_pose(canvas, seat, _pose(seconds), feet, height)


def warm_hoisting(canvas: Canvas, seat: Seat, height: float) -> None:
    for pose in _HOISTS:
        _draw_pose(canvas, seat, pose, (0, 0), height)
