"""A champion, who is crowned and dances with the trophy's stem in one paw."""

from pygame import Vector2

from game.core.setup import Seat
from game.stage.cast.body import STATURE, Pose, draw_parts, figure, grip, head_place, paws
from game.stage.cast.head import Head, Mood
from game.stage.cast.limbs import Paw
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point
from game.stage.moments.crown import draw_crown
from game.stage.motion.easing import wave

_TROPHY, _TROPHY_WIDTH, _TILT = "fx/smoothie-trophy", 0.7, -20
_STEM, _FOOT = 0.39, 0.65
"""How far each is below the trophy's middle, as a share of its width."""
_UP = Pose((50, -40), (94, 8), front_foot=(10, 30), back_foot=(10, 30), mood=Mood.GLEE)
_LEAPING = _UP._replace(front=(50, -50), front_paw=Paw.OPEN, front_foot=(30, 10), shift=(0, -16))
GRASPING = _UP._replace(front=(50, 10), front_foot=(20, 30), back_foot=(20, 30), crouch=10)
STEPS = GRASPING, _UP, _LEAPING
_BEAT = 0.6


def dance(seconds: float) -> Pose:
    return STEPS[round(1 + wave(seconds, _BEAT))]


def _placed(point: Point, feet: Point, height: float, flip: bool) -> Point:
    unit = height / STATURE
    return feet[0] + point[0] * (-unit if flip else unit), feet[1] + point[1] * unit


def paw(pose: Pose, feet: Point, height: float, *, flip: bool = False) -> Point:
    """The one that holds the trophy. It is the back one, clear of any beak."""
    return _placed(paws(pose).back, feet, height, flip)


def foot_below(stem: Point, height: float) -> float:
    """The level on which a trophy stands. `height` is always that of its champion."""
    return stem[1] + height * _TROPHY_WIDTH * (_FOOT - _STEM)


def draw_trophy(canvas: Canvas, stem: Point, height: float, tilt: float = 0) -> None:
    width = height * _TROPHY_WIDTH
    x, y = Vector2(0, -width * _STEM).rotate(tilt)
    canvas.sprite(_TROPHY, (stem[0] + x, stem[1] + y), width, angle=tilt)


def draw_posed(
    canvas: Canvas, seat: Seat, pose: Pose, feet: Point, height: float, *, flip: bool = False
) -> None:
    head = Head(seat.avatar, seat.colour, pose.mood or Mood.IDLE)
    draw_parts(canvas, figure(head, pose, height, flip, True, None), feet)


def draw_holding(
    canvas: Canvas, seat: Seat, pose: Pose, feet: Point, height: float, *, flip: bool = False,
    raised: bool = True,
) -> None:  # fmt: skip
    """The trophy is upright until it is `raised`."""
    stem = paw(pose, feet, height, flip=flip)
    draw_posed(canvas, seat, pose, feet, height, flip=flip)
    draw_trophy(canvas, stem, height, raised * (-_TILT if flip else _TILT))
    draw_parts(canvas, (grip(seat.avatar, stem, height, not flip),), (0, 0))


def crown(canvas: Canvas, pose: Pose, feet: Point, height: float, *, flip: bool = False) -> None:
    draw_crown(canvas, _placed(head_place(pose), feet, height, flip), height)


def draw_dancing(canvas: Canvas, seat: Seat, feet: Point, height: float, seconds: float) -> None:
    draw_holding(canvas, seat, dance(seconds), feet, height)
    crown(canvas, dance(seconds), feet, height)


def warm(canvas: Canvas, seat: Seat, height: float, *, flip: bool = False) -> None:
    draw_crown(canvas, (0, 0), height)
    for pose in STEPS:
        draw_holding(canvas, seat, pose, (0, 0), height, flip=flip)
