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
from game.stage.cast.limbs import Paw, arm, dangling, fingers, leg, outstretched
from game.stage.cast.runner import FRAME, MIDDLE, SideOn, Stride
from game.stage.cast.species import species
from game.stage.cast.trunk import tail, trunk
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point
from game.stage.draw.pictures import Art
from game.stage.motion.easing import between, clamp

STATURE = 275
"""From the floor to the top of the head."""
_HEAD_Y, _TRUNK_Y, _SEAT_Y = -191, -84, -30
SEAT_HEIGHT = -_SEAT_Y / STATURE
"""As a share of its height."""
_SHOULDER, _HIP, _RUMP = (44, -111), (22, -42), (-36, -52)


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
    """It is between acts, and so free to look about."""
    wag: float = 0
    """Degrees by which its tail is raised."""
    sway: Point = (0, 0)
    """Of all above the legs."""
    slack: float = 0
    """How far the front paw is on its way from `touch` back to `front`, from 0 to 1."""


_LONGEST_TOUCH, _LONGEST_HOLD, _OVERHEAD = 130, 100, 200
"""Lengths of an arm. Only what is carried over its head draws it out to the last."""
_LONGEST_LUNGE, _HIGHEST_SPRING = 44, 60
_ARM_STEP, _LEAN_STEP, _WAG_STEP = 20, 10, 15
_TURN_STEPS = {20: 45, 40: 30, 60: 20, 80: 20, 100: 15, 120: 15}
"""In degrees, by an arm's length. Any longer turns in tens."""
ARM_LENGTHS = range(_ARM_STEP, _OVERHEAD + 1, _ARM_STEP)
_LIMB_ROOM = 48
"""About an arm's two ends, for its elbow, fingers and feathers."""
_TRUNK_FRAME, _LAP_FRAME, _TAIL_FRAME = (216, 170), (210, 180), (170, 180)
ARM_WIDTH = 2 * _LIMB_ROOM
_LEGS_FRAME, _FINGERS_FRAME = (250, 120), (80, 60)
_HEAD_WIDTH = FACE + 2 * MARGIN
_CHIN = -24
"""From the shoulders."""


def _framed(frame: Point, *parts: str) -> str:
    return picture(*frame, placed(frame[0] / 2, frame[1] / 2, *parts))


class _Trunk(Struct, frozen=True, cache_hash=True):
    avatar: str
    colour: Colour

    def svg(self) -> str:
        return _framed(_TRUNK_FRAME, trunk(self.avatar, self.colour))


class Arm(Struct, frozen=True, cache_hash=True):
    """Straight up, about the point half way. It is turned to reach any other way."""

    avatar: str
    length: int
    paw: Paw

    def svg(self) -> str:
        limb = arm(species(self.avatar), (0, -self.length), self.paw)
        frame = ARM_WIDTH, self.length + 2 * _LIMB_ROOM
        return _framed(frame, placed(0, self.length / 2, limb))


class _Fingers(Struct, frozen=True, cache_hash=True):
    avatar: str

    def svg(self) -> str:
        return _framed(_FINGERS_FRAME, fingers(species(self.avatar)))


class _Lap(Struct, frozen=True, cache_hash=True):
    avatar: str
    sit: Sit

    def svg(self) -> str:
        legs = dangling if self.sit is Sit.STOOL else outstretched
        return _framed(_LAP_FRAME, legs(species(self.avatar)))


class _Legs(Struct, frozen=True, cache_hash=True):
    """Both, about the middle of the hips."""

    avatar: str
    front: Point
    back: Point

    def svg(self) -> str:
        kind = species(self.avatar)
        far = placed(-_HIP[0], 0, leg(kind, self.back), flip=True)
        return _framed(_LEGS_FRAME, far, placed(_HIP[0], 0, leg(kind, self.front)))


class Tail(Struct, frozen=True, cache_hash=True):
    """About its root."""

    avatar: str

    def svg(self) -> str:
        return _framed(_TAIL_FRAME, placed(-_RUMP[0], _TRUNK_Y - _RUMP[1], tail(self.avatar)))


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
    right, down = pose.sway
    return right + x * cos - up * sin, down + _HIP[1] + pose.crouch + x * sin + up * cos


def head_place(pose: Pose) -> Point:
    x, y = pose.stride.head if pose.stride else _bent(pose, 0, _HEAD_Y)
    return x + pose.shift[0] + pose.nod[0], y + pose.shift[1] + pose.nod[1]


def paws(pose: Pose) -> Paws:
    def paw(side: int, reach: Point) -> Point:
        x, y = _bent(pose, side * _SHOULDER[0], _SHOULDER[1])
        return x + pose.shift[0] + side * reach[0], y + pose.shift[1] + reach[1]

    return Paws(paw(1, pose.front), paw(-1, pose.back))


def touching(pose: Pose, thing: Point) -> Pose:
    """With the front paw at `thing`. It lunges and springs for what its arm would not reach."""
    assert pose.touch
    goal, pull = (thing[0] + pose.touch[0], thing[1] + pose.touch[1]), 1 - pose.slack
    pose = _springing(pose, goal, pull)
    return pose._replace(front=between(pose.front, _reach_to(pose, 1, goal, _LONGEST_TOUCH), pull))


def _springing(pose: Pose, goal: Point, pull: float) -> Pose:
    x, y = paws(pose._replace(front=_reach_to(pose, 1, goal, _LONGEST_HOLD))).front
    lunge, spring = clamp(goal[0] - x, 0, _LONGEST_LUNGE), clamp(y - goal[1], 0, _HIGHEST_SPRING)
    return pose._replace(shift=(pose.shift[0] + lunge * pull, pose.shift[1] - spring * pull))


def holding(pose: Pose, front: Point, back: Point | None, *, stretch: bool) -> Pose:
    """It cannot reel or sink far from what it holds."""
    longest = _OVERHEAD if stretch else _LONGEST_HOLD
    shift = max(0, pose.shift[0]), pose.shift[1]
    pose = pose._replace(shift=shift, lean=max(-10, pose.lean), crouch=min(10, pose.crouch))
    if back:
        reach = _reach_to(pose, -1, back, longest)
        pose = pose._replace(back=reach, back_paw=Paw.FIST)
    elif stretch:
        pose = _springing(pose, front, 1)
    return pose._replace(front=_reach_to(pose, 1, front, longest), front_paw=Paw.FIST)


def _reach_to(pose: Pose, side: int, goal: Point, longest: float) -> Point:
    """What puts a paw on `goal`, or as near as the arm stretches."""
    x, y = _bent(pose, side * _SHOULDER[0], _SHOULDER[1])
    x, y = goal[0] - pose.shift[0] - x, goal[1] - pose.shift[1] - y
    share = longest / max(longest, math.hypot(x, y))
    return side * x * share, y * share


def grip(avatar: str, at: Point, height: float, flip: bool) -> Part:
    """Fingers to lay over what a paw holds."""
    return _Fingers(avatar), at, _FINGERS_FRAME[0] * height / STATURE, flip, 0, 0


def _swing(reach: Point) -> tuple[int, int, Point]:
    """The length and turn of the nearest picture of an arm, and its middle from the paw.

    The paw is just where it should be, and the shoulder takes up the difference.
    """
    x, y = reach
    length = max(1, round(math.hypot(x, y) / _ARM_STEP + 0.2)) * _ARM_STEP
    step = _TURN_STEPS.get(length, 10)
    turn = round(math.degrees(math.atan2(x, -y)) / step) * step
    way = math.radians(turn)
    return length, turn, (-math.sin(way) * length / 2, math.cos(way) * length / 2)


def _is_behind(side: int, reach: Point) -> bool:
    """An arm that reaches out or up grows from behind the apron, and never hides the face."""
    clear_of_the_tail = side > 0 or reach[1] < -20
    return (reach[0] >= 34 and clear_of_the_tail) or reach[1] < -95


def _trunk_shape(pose: Pose) -> tuple[int, float]:
    """Its turn and squash, in coarse steps. Only a deep crouch has both."""
    lean = round(pose.lean / _LEAN_STEP) * _LEAN_STEP
    if pose.crouch >= 15:
        return lean, 0.2
    return lean, 0 if lean or -3 < pose.crouch < 5 else 0.1 if pose.crouch > 0 else -0.06


@lru_cache(maxsize=128)
def _facing(head: Head, flip: bool) -> tuple[Head, bool]:
    """A face that looks left is the mirror of one that looks right, whichever way it stands."""
    right, down = head.gaze
    if not species(head.avatar).turns:
        return head, flip
    return replace(head, gaze=(abs(right), down)), right > 0 if flip else right < 0


def figure(
    head: Head, pose: Pose, height: float, flip: bool, legs: bool, sit: Sit | None
) -> tuple[Part, ...]:
    """At most six small pictures, each of which serves many poses, or two side-on."""
    assert head.colour is not None
    avatar, unit, facing = head.avatar, height / STATURE, -1 if flip else 1
    across, (shift_x, shift_y) = unit * facing, pose.shift

    def at(x: float, y: float) -> Point:
        return (x + shift_x) * across, (y + shift_y) * unit

    if stride := pose.stride:
        profile = Profile(avatar, head.colour, head.mood, head.mess)
        return (
            (SideOn(avatar, head.colour, stride), at(*MIDDLE), FRAME[0] * unit, flip, 0, 0),
            (profile, at(*stride.head), _HEAD_WIDTH * unit, flip != (head.gaze[0] < 0), 0, 0),
        )

    art: Art = _Trunk(avatar, head.colour)
    middle, (lean, squash) = at(*_bent(pose, 0, _TRUNK_Y)), _trunk_shape(pose)
    parts: list[Part] = [(art, middle, _TRUNK_FRAME[0] * unit, flip, lean * facing, squash)]
    if sit:
        lap: Part = _Lap(avatar, sit), at(0, _SEAT_Y), _LAP_FRAME[0] * unit, flip, 0, 0
        parts.insert(sit is Sit.GROUND, lap)
    elif legs:
        art = _Legs(avatar, pose.front_foot, pose.back_foot)
        parts.insert(0, (art, at(0, _HIP[1]), _LEGS_FRAME[0] * unit, flip, 0, 0))
    if tail(avatar):
        root, wag = at(*_bent(pose, *_RUMP)), round(clamp(pose.wag / _WAG_STEP, -1)) * _WAG_STEP
        parts.insert(0, (Tail(avatar), root, _TAIL_FRAME[0] * unit, flip, wag * facing, 0))
    x, y = _bent(pose, 0, _HEAD_Y)
    place = at(x + pose.nod[0] + FACE / 2 - species(avatar).neck, y + pose.nod[1])
    turned, mirrored = _facing(head, flip)
    face: Part = turned, place, _HEAD_WIDTH * unit, mirrored, pose.tilt * facing, 0
    parts.append(face)
    for side, reach, paw in (-1, pose.back, pose.back_paw), (1, pose.front, pose.front_paw):
        x, y = _bent(pose, side * _SHOULDER[0], _SHOULDER[1])
        length, turn, (to_x, to_y) = _swing(reach)
        middle, way = at(x + side * (reach[0] + to_x), y + reach[1] + to_y), side * facing
        mirrored = (way < 0) == (-45 < turn < 135)  # Its elbow bows outward and down.
        limb = Arm(avatar, length, paw), middle, ARM_WIDTH * unit, mirrored, turn * way, 0
        if _is_behind(side, reach):
            parts.insert(0, limb)
        else:  # A shoulder lies under the chin, unless its paw is at the face.
            parts.insert(len(parts) if reach[1] < _CHIN else parts.index(face), limb)
    return tuple(parts)
