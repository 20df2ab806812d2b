"""A champion, who is crowned and dances with the trophy's foot in one paw."""

from pygame import Vector2

from game.core.setup import Seat
from game.stage.cast.body import STATURE, Pose, draw_parts, figure, grip, head_place, paws
from game.stage.cast.head import Head, Mood
from game.stage.cast.limbs import Paw
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point
from game.stage.moments.crown import draw_crown
from game.stage.motion.easing import wave

_TROPHY, _TROPHY_WIDTH, _TILT = "fx/smoothie-trophy", 0.56, 10
_CORNER = 0.17, 0.65
"""From the trophy's middle to where a paw holds its foot, as shares of its width."""
_UP = Pose((90, -8), (50, -40), front_foot=(10, 30), back_foot=(10, 30), mood=Mood.GLEE)
_LEAPING = _UP._replace(back=(50, -50), back_paw=Paw.OPEN, front_foot=(30, 10), shift=(0, -16))
GRASPING = _UP._replace(
    front=(90, 6), back=(50, 10), front_foot=(20, 30), back_foot=(20, 30), crouch=10
)
STEPS = GRASPING, _UP, _LEAPING
_BEAT = 0.6


def dance(seconds: float) -> Pose:
    return STEPS[round(1 + wave(seconds, _BEAT))]


def _placed(point: Point, feet: Point, height: float, flip: bool) -> Point:
    unit = height / STATURE
    return feet[0] + point[0] * (-unit if flip else unit), feet[1] + point[1] * unit


def trophy_foot(
    pose: Pose, feet: Point, height: float, *, flip: bool = False, tilt: float = 0
) -> Point:
    """Its middle. The front paw has the near corner, which keeps the cup clear of any beak."""
    reach = Vector2(STATURE * _TROPHY_WIDTH * _CORNER[0], 0).rotate(tilt) + paws(pose).front
    return _placed((reach.x, reach.y), feet, height, flip)


def draw_trophy(canvas: Canvas, foot: Point, height: float, tilt: float = 0) -> None:
    """`height` is that of its champion."""
    width = height * _TROPHY_WIDTH
    x, y = Vector2(0, -width * _CORNER[1]).rotate(tilt)
    canvas.sprite(_TROPHY, (foot[0] + x, foot[1] + y), width, angle=tilt)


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
    tilt = _TILT * raised
    foot = trophy_foot(pose, feet, height, flip=flip, tilt=tilt)
    draw_trophy(canvas, foot, height, -tilt if flip else tilt)
    draw_posed(canvas, seat, pose, feet, height, flip=flip)
    paw = _placed(paws(pose).front, feet, height, flip)
    draw_parts(canvas, (grip(seat.avatar, paw, height, flip),), (0, 0))


def crown(canvas: Canvas, pose: Pose, feet: Point, height: float, *, flip: bool = False) -> None:
    draw_crown(canvas, _placed(head_place(pose), feet, height, flip), height)


def draw_dancing(canvas: Canvas, seat: Seat, feet: Point, height: float, seconds: float) -> None:
    draw_holding(canvas, seat, dance(seconds), feet, height)
    crown(canvas, dance(seconds), feet, height)


def warm(canvas: Canvas, seat: Seat, height: float, *, flip: bool = False) -> None:
    draw_crown(canvas, (0, 0), height)
    for pose in STEPS:
        draw_holding(canvas, seat, pose, (0, 0), height, flip=flip)
