"""A champion, who is crowned and dances with the trophy in one paw."""

from game.core.setup import Seat
from game.stage.cast.body import STATURE, Pose, draw_parts, figure, head_place, paws
from game.stage.cast.head import Head, Mood
from game.stage.cast.limbs import Paw
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point
from game.stage.moments.crown import draw_crown
from game.stage.motion.easing import wave

_TROPHY, _TROPHY_WIDTH, _TILT = "fx/smoothie-trophy", 0.7, -20
_BASE = 0.46
"""How far its stem is below the trophy's middle, as a share of its width."""
_UP = Pose((50, -40), (60, 10), front_foot=(10, 30), back_foot=(10, 30))
_STEPS = (
    _UP._replace(front=(50, 10), front_foot=(20, 30), back_foot=(20, 30), crouch=10),
    _UP,
    _UP._replace(
        front=(50, -50), back=(60, -10), front_paw=Paw.OPEN, front_foot=(30, 10), shift=(0, -16)
    ),
)
_BEAT = 0.6


def _pose(seconds: float) -> Pose:
    return _STEPS[round(1 + wave(seconds, _BEAT))]


def in_paw(feet: Point, height: float, seconds: float) -> Point:
    """The trophy's middle. It is in the back paw, clear of any beak."""
    (x, y), unit, base = paws(_pose(seconds)).back, height / STATURE, _width(height) * _BASE
    return feet[0] + x * unit - base * 0.36, feet[1] + y * unit - base


def standing_on(floor: Point, height: float) -> Point:
    return floor[0], floor[1] - _width(height) * 0.64


def _width(height: float) -> float:
    return height * _TROPHY_WIDTH


def draw_trophy(canvas: Canvas, at: Point, height: float, *, held: bool) -> None:
    """`height` is that of its champion."""
    canvas.sprite(_TROPHY, at, _width(height), angle=_TILT * held)


def _draw_pose(canvas: Canvas, seat: Seat, pose: Pose, feet: Point, height: float) -> None:
    head = Head(seat.avatar, seat.colour, Mood.GLEE)
    draw_parts(canvas, figure(head, pose, height, False, True, None), feet)
    x, y = (length * height / STATURE for length in head_place(pose))
    draw_crown(canvas, (feet[0] + x, feet[1] + y), height)


def draw_dancing(canvas: Canvas, seat: Seat, feet: Point, height: float, seconds: float) -> None:
    _draw_pose(canvas, seat, _pose(seconds), feet, height)


def warm(canvas: Canvas, seat: Seat, height: float) -> None:
    draw_trophy(canvas, (0, 0), height, held=True)
    for pose in _STEPS:
        _draw_pose(canvas, seat, pose, (0, 0), height)
