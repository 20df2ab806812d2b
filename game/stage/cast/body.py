"""A figure in a pose, as pictures. Its units are the head's, measured from the floor."""

import math
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.core.setup import Colour
from game.stage.cast.head import AHEAD, FACE, MARGIN, Gaze, Head, Mood, Profile
from game.stage.cast.ink import picture, placed
from game.stage.cast.limbs import Paw, arm, dangling, leg, outstretched
from game.stage.cast.runner import FRAME, MIDDLE, SideOn, Stride
from game.stage.cast.species import species
from game.stage.cast.trunk import trunk
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point
from game.stage.draw.pictures import Art

STATURE = 275
"""From the floor to the top of the head."""
_HEAD_Y, _TRUNK_Y, _SEAT_Y = -191, -84, -30
SEAT_HEIGHT = -_SEAT_Y / STATURE
"""As a share of its height."""
_SHOULDER, _HIP = (44, -111), (22, -42)


class Sit(StrEnum):
    STOOL = auto()
    """Knees forward and feet dangling. The seat is `SEAT_HEIGHT` above where it would stand."""
    GROUND = auto()
    """Legs straight out, soles showing."""


class Paws(NamedTuple):
    front: Point
    """On the side that it faces."""
    back: Point


class Pose(NamedTuple):
    """Facing right. A paw's place is from its shoulder or hip: outward, then down."""

    front: Point = (20, 50)
    back: Point = (20, 50)
    front_paw: Paw = Paw.FIST
    back_paw: Paw = Paw.FIST
    front_foot: Point = (0, 30)
    back_foot: Point = (0, 30)
    shift: Point = (0, 0)
    """Of the whole figure."""
    nod: Point = (0, 0)
    """Of the head, on top of that."""
    tilt: float = 0
    mood: Mood | None = None
    stride: Stride | None = None
    """With one it is seen from the side, and only `shift`, `mood` and `gaze` count."""
    lean: float = 0
    """Degrees forward, from the hips."""
    crouch: float = 0
    """How far the hips sink, squashing the trunk. Less than 0 stretches."""
    gaze: Gaze = AHEAD
    touch: Point | None = None
    """The front paw is this far right and down of whatever the act is done to."""
    resting: bool = False
    """It is kept up for long, so all below the neck is one picture. It cannot crouch."""


_LONGEST_HOLD, _LONGEST_TOUCH, _LONGEST_LUNGE, _TOUCH_STEP = 100, 130, 40, 10
_LIMB_ROOM = 48
"""About a limb's two ends, for its elbow, fingers and feathers."""
_TRUNK_FRAME, _LAP_FRAME, _RESTING_FRAME = (216, 170), (210, 180), (230, 280)
_HEAD_WIDTH = FACE + 2 * MARGIN


def _framed(frame: Point, *parts: str) -> str:
    return picture(*frame, placed(frame[0] / 2, frame[1] / 2, *parts))


class _Trunk(Struct, frozen=True, cache_hash=True):
    avatar: str
    colour: Colour

    def svg(self) -> str:
        return _framed(_TRUNK_FRAME, trunk(self.avatar, self.colour))


class _Limb(Struct, frozen=True, cache_hash=True):
    """Reaching from its root to `end`, about the point half way."""

    avatar: str
    end: Point
    paw: Paw | None
    """None for a leg."""

    def svg(self) -> str:
        kind, (x, y) = species(self.avatar), self.end
        limb = arm(kind, self.end, self.paw) if self.paw else leg(kind, self.end)
        frame = abs(x) + 2 * _LIMB_ROOM, abs(y) + 2 * _LIMB_ROOM
        return _framed(frame, placed(-x / 2, -y / 2, limb))


def _lap(avatar: str, sit: Sit) -> str:
    return (dangling if sit is Sit.STOOL else outstretched)(species(avatar))


class _Lap(Struct, frozen=True, cache_hash=True):
    avatar: str
    sit: Sit

    def svg(self) -> str:
        return _framed(_LAP_FRAME, _lap(self.avatar, self.sit))


class _Resting(Struct, frozen=True, cache_hash=True):
    """All below the neck as one picture, about the trunk's middle."""

    avatar: str
    colour: Colour
    pose: Pose
    legs: bool
    sit: Sit | None

    def svg(self) -> str:
        kind, pose, (x, y) = species(self.avatar), self.pose, _SHOULDER
        parts = [
            placed(*_bent(pose, 0, _TRUNK_Y), trunk(self.avatar, self.colour), angle=pose.lean),
            placed(*_bent(pose, -x, y), arm(kind, pose.back, pose.back_paw), flip=True),
            placed(*_bent(pose, x, y), arm(kind, pose.front, pose.front_paw)),
        ]
        if self.sit:
            lap = placed(0, _SEAT_Y, _lap(self.avatar, self.sit))
            parts.insert(0 if self.sit is Sit.STOOL else 1, lap)
        elif self.legs:
            far = placed(-_HIP[0], _HIP[1], leg(kind, pose.back_foot), flip=True)
            parts.insert(0, far + placed(*_HIP, leg(kind, pose.front_foot)))
        return _framed(_RESTING_FRAME, placed(0, -_TRUNK_Y, *parts))


Part = tuple[Art, Point, float, bool, float, float]
"""A picture, its place from the feet, its width, whether it is flipped, its angle and squash."""


def draw_parts(canvas: Canvas, parts: tuple[Part, ...], feet: Point) -> None:
    x, y = feet
    for art, (right, down), width, flip, angle, squash in parts:
        canvas.sprite(art, (x + right, y + down), width, flip=flip, angle=angle, squash=squash)


def _bent(pose: Pose, x: float, y: float) -> Point:
    """Where a point of the upper body goes, as it leans and sinks about the hips."""
    turn, up = math.radians(pose.lean), (y - _HIP[1]) * (1 - pose.crouch / 200)
    sin, cos = math.sin(turn), math.cos(turn)
    return x * cos - up * sin, _HIP[1] + pose.crouch + x * sin + up * cos


def head_place(pose: Pose) -> Point:
    x, y = _bent(pose, 0, _HEAD_Y)
    return x + pose.shift[0] + pose.nod[0], y + pose.shift[1] + pose.nod[1]


def paws(pose: Pose) -> Paws:
    def paw(side: int, reach: Point) -> Point:
        x, y = _bent(pose, side * _SHOULDER[0], _SHOULDER[1])
        return x + pose.shift[0] + side * reach[0], y + pose.shift[1] + reach[1]

    return Paws(paw(1, pose.front), paw(-1, pose.back))


@lru_cache(maxsize=256)
def touching(pose: Pose, thing: Point) -> Pose:
    """With the front paw at `thing`. It lunges and springs for what its arm would not reach."""
    assert pose.touch
    goal = thing[0] + pose.touch[0], thing[1] + pose.touch[1]
    # Measured as if it stood still, so that a pose has one arm however it slides.
    pose = pose._replace(shift=(0, 0))
    x, y = paws(pose._replace(front=_reach_to(pose, goal, _LONGEST_HOLD))).front
    lunge, spring = (
        max(0, min(_LONGEST_LUNGE, round(short / _TOUCH_STEP) * _TOUCH_STEP))
        for short in (goal[0] - x, y - goal[1])
    )
    pose = pose._replace(shift=(lunge, -spring))
    return pose._replace(front=_reach_to(pose, goal, _LONGEST_TOUCH))


@lru_cache(maxsize=64)
def holding(pose: Pose, goal: Point) -> Pose:
    """It cannot reel or sink far from what it holds."""
    shift = max(0, pose.shift[0]), pose.shift[1]
    pose = pose._replace(shift=shift, lean=max(-10, pose.lean), crouch=min(10, pose.crouch))
    reach = _reach_to(pose, goal, _LONGEST_HOLD)
    return pose._replace(front=reach, front_paw=Paw.FIST, resting=False)


def _reach_to(pose: Pose, goal: Point, longest: float) -> Point:
    """What puts the front paw on `goal`, or as near as the arm stretches."""
    x, y = _bent(pose, *_SHOULDER)
    x, y = goal[0] - pose.shift[0] - x, goal[1] - pose.shift[1] - y
    steps = longest / max(longest, math.hypot(x, y)) / _TOUCH_STEP
    return round(x * steps) * _TOUCH_STEP, round(y * steps) * _TOUCH_STEP


def _facing(head: Head, flip: bool) -> tuple[Head, bool]:
    """A face that looks left is the mirror of one that looks right, whichever way it stands."""
    right, down = head.gaze
    if not species(head.avatar).turns:
        return head, flip
    return replace(head, gaze=(abs(right), down)), right > 0 if flip else right < 0


def figure(
    head: Head, pose: Pose, height: float, flip: bool, legs: bool, sit: Sit | None
) -> tuple[Part, ...]:
    """Six small pictures, each of which serves many poses, or two at rest or side-on."""
    assert head.colour is not None
    unit, facing = height / STATURE, -1 if flip else 1

    def at(x: float, y: float) -> Point:
        return (x + pose.shift[0]) * unit * facing, (y + pose.shift[1]) * unit

    def limb(root: Point, side: int, end: Point, paw: Paw | None) -> Part:
        x, y = end
        middle, width = at(root[0] + side * x / 2, root[1] + y / 2), abs(x) + 2 * _LIMB_ROOM
        return _Limb(head.avatar, end, paw), middle, width * unit, side != facing, 0, 0

    if stride := pose.stride:
        profile = Profile(head.avatar, head.colour, head.mood, head.mess)
        looking = profile if head.gaze == AHEAD else head
        side_on = SideOn(head.avatar, head.colour, stride)
        return (
            (side_on, at(*MIDDLE), FRAME[0] * unit, flip, 0, 0),
            (looking, at(*stride.head), _HEAD_WIDTH * unit, flip, 0, 0),
        )

    x, y = _bent(pose, 0, _HEAD_Y)
    place = at(x + pose.nod[0] + FACE / 2 - species(head.avatar).neck, y + pose.nod[1])
    turned, mirrored = _facing(head, flip)
    face: Part = turned, place, _HEAD_WIDTH * unit, mirrored, pose.tilt * facing, 0
    if pose.resting:
        headless = pose._replace(shift=(0, 0), nod=(0, 0), tilt=0, mood=None, gaze=AHEAD)
        body = _Resting(head.avatar, head.colour, headless, legs, sit)
        return (body, at(0, _TRUNK_Y), _RESTING_FRAME[0] * unit, flip, 0, 0), face

    back = limb(_bent(pose, -_SHOULDER[0], _SHOULDER[1]), -1, pose.back, pose.back_paw)
    front = limb(_bent(pose, *_SHOULDER), 1, pose.front, pose.front_paw)
    feet: tuple[Part, ...] = ()
    if legs and not sit:
        far_leg = limb((-_HIP[0], _HIP[1]), -1, pose.back_foot, None)
        feet = far_leg, limb(_HIP, 1, pose.front_foot, None)
    middle, squash = at(*_bent(pose, 0, _TRUNK_Y)), pose.crouch / 100
    art = _Trunk(head.avatar, head.colour)
    torso: Part = art, middle, _TRUNK_FRAME[0] * unit, flip, pose.lean * facing, squash
    if sit:
        lap: Part = _Lap(head.avatar, sit), at(0, _SEAT_Y), _LAP_FRAME[0] * unit, flip, 0, 0
        return (*((lap, torso) if sit is Sit.STOOL else (torso, lap)), face, back, front)
    return (*feet, torso, face, back, front)
