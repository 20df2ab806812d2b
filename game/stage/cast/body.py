"""The one body that every head sits on. Its units are the head's, measured from the floor."""

import math
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from game.core.setup import Colour
from game.stage.cast.head import AHEAD, FACE, MARGIN, Gaze, Head, Mood, Profile
from game.stage.cast.ink import badge, inside, line, oval, picture, placed, shape, tube
from game.stage.cast.runner import FRAME, MIDDLE, SideOn, Stride
from game.stage.cast.species import species
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import CREAM, SEAT_COLOURS, Point, light, shade
from game.stage.draw.pictures import Art

STATURE = 275
"""From the floor to the top of the head."""
SEAT_HEIGHT = 30 / STATURE
"""As a share of its height."""
_HEAD_Y, _TRUNK_Y = -195, -84
_SHOULDER, _HIP = (42, -112), (22, -42)


class Paw(Enum):
    FIST = auto()
    OPEN = auto()
    POINTING = auto()
    FOOT = auto()


class Sit(Enum):
    STOOL = auto()
    """Knees forward and feet dangling. The seat is `SEAT_HEIGHT` above where it would stand."""
    GROUND = auto()
    """Legs straight out, soles showing."""


class Paws(NamedTuple):
    front: Point
    """On the side that it faces."""
    back: Point


_PAW_ROOM = {Paw.FIST: 22, Paw.OPEN: 35, Paw.POINTING: 42, Paw.FOOT: 28}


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
    """With one it is seen from the side, and only `shift` and `mood` count."""
    lean: float = 0
    """Degrees forward, from the hips."""
    crouch: float = 0
    """How far the hips sink, squashing the trunk. Less than 0 stretches."""
    gaze: Gaze = AHEAD
    touches: bool = False
    """The front paw is on whatever the act is done to."""


_STANDING = Pose()
_LONGEST_ARM, _TOUCH_STEP = 180, 10


_PATTERNS = {
    "striped": "M21 65V92M33 65V96M47 37v4M60 37v2M73 37v4M87 65V96M99 65V92",
    "spotted": "M25 68h.1M20 88h.1M36 94h.1M46 39h.1M74 39h.1M84 94h.1M95 68h.1M100 88h.1",
}


class _Trunk(Struct, frozen=True, cache_hash=True):
    colour: Colour
    pattern: str

    def svg(self) -> str:
        cloth = SEAT_COLOURS[self.colour]
        outline = "M40 8H80Q104 10 107 44L110 78Q110 102 86 102H34Q10 102 10 78L13 44Q16 10 40 8Z"
        apron = "M36 30H84L88 58H106L112 96Q60 114 8 96L14 58H32Z"
        return picture(
            120,
            112,
            shape(outline, CREAM),
            shape("M84 9Q104 12 107 44L110 78H92Q96 40 84 9Z", "#e8d4b8"),
            line(outline, 6),
            tube("M40 32L36 10M80 32L84 10", 7, cloth, 3.5),
            shape(apron, cloth),
            shape("M96 58H106L112 96Q60 114 8 96L10 86Q60 102 99 88Z", shade(cloth)),
            line(_PATTERNS[self.pattern], 7, CREAM)
            if self.pattern
            else line("M22 67l-2 14", 4, light(cloth)),
            line(apron, 5.5),
            badge(self.colour, 60, 68, 22),
        )


class _Limb(Struct, frozen=True, cache_hash=True):
    """Reaching from its root to `end`, on a picture no larger than it needs."""

    avatar: str
    end: Point
    paw: Paw

    def svg(self) -> str:
        kind, (x, y) = species(self.avatar), self.end
        if self.paw is Paw.FOOT:
            shoe = shape("M-15 9V0Q-14-10 2-10T24 4V9Z", kind.paw, 5.5)
            parts = tube(f"M0 0L{x} {y - 7}", 19, shade(kind.fur), 5.5), placed(x, y, shoe)
        else:
            # The elbow bows outward and down.
            elbow = x / 2 + 0.26 * abs(y), y / 2 + 0.2 * abs(x)
            arm = f"M0 0Q{elbow[0]} {elbow[1]} {x} {y}"
            way = math.degrees(math.atan2(y - elbow[1], x - elbow[0]))
            sleeve = tube(f"M-2 0L{elbow[0] * 0.25} {elbow[1] * 0.25}", 22, CREAM, 5)
            paw = placed(x, y, _paw(self.paw, kind.paw), angle=way)
            parts = tube(arm, 16, kind.fur, 5.5), sleeve + paw
        room = _PAW_ROOM[self.paw]
        root = room - min(0, x), room - min(0, y)
        return picture(abs(x) + 2 * room, abs(y) + 2 * room, placed(*root, *parts))


class _Lap(Struct, frozen=True, cache_hash=True):
    """A sitter's legs, about the middle of its seat."""

    avatar: str
    sit: Sit

    def svg(self) -> str:
        kind = species(self.avatar)
        if self.sit is Sit.GROUND:
            pads = oval(0, 7, 9, 10, kind.paw) + line("M-9-9h.1M0-14h.1M9-9h.1", 7, kind.paw)
            sole = placed(52, -2, oval(0, 0, 19, 25, kind.fur, 5), pads, angle=22)
            leg = tube("M26-6L48 2", 26, shade(kind.fur)) + sole
            legs = leg + placed(0, 0, leg, flip=True)
        else:
            foot = oval(4, 0, 19, 13, kind.paw, 5)
            legs = (
                tube("M40 0L42 34", 22, shade(kind.fur)) + placed(46, 42, foot, angle=-15)
                + tube("M22-8L42-2", 29, kind.fur)
                + tube("M-8 4L-12 44", 22, shade(kind.fur)) + placed(-9, 53, foot, angle=25)
                + tube("M-30-8L-8 1", 29, kind.fur)
            )  # fmt: skip
        return picture(160, 150, placed(80, 75, legs))


class _Standing(Struct, frozen=True, cache_hash=True):
    """All below the neck of a figure at rest, as one picture about the trunk's middle."""

    avatar: str
    colour: Colour
    legs: bool
    sit: Sit | None

    def svg(self) -> str:
        def pair(root: Point, end: Point, paw: Paw) -> str:
            room = _PAW_ROOM[paw]
            limb = inside(_Limb(self.avatar, end, paw).svg())
            right = placed(root[0] - room, root[1] - _TRUNK_Y - room, limb)
            return placed(0, 0, right, flip=True) + right

        legs = pair(_HIP, _STANDING.front_foot, Paw.FOOT) if self.legs and not self.sit else ""
        trunk = placed(-60, -56, inside(_Trunk(self.colour, species(self.avatar).apron).svg()))
        lap = placed(-80, -21, inside(_Lap(self.avatar, self.sit).svg())) if self.sit else ""
        arms = pair(_SHOULDER, _STANDING.front, Paw.FIST)
        return picture(180, 260, placed(90, 130, legs, trunk, lap, arms))


def _paw(paw: Paw, colour: str) -> str:
    """With its fingers to the right."""
    fingers = {Paw.OPEN: "M4 0H23M4-5L19-14M4 5L19 14M0-6L2-20", Paw.POINTING: "M4-5H31"}.get(paw)
    if fingers is None:
        palm = oval(0, 0, 16, 16, shade(colour), 5) + oval(-1, -1, 12, 12, colour)
        return palm + line("M8-5h7M8 5h7", 3)
    ink = line(fingers, 19) + oval(0, 0, 16, 16, colour, 5)
    return ink + line(fingers, 9.5, colour)


Part = tuple[Art, Point, float, bool, float, float]
"""A picture, its place from the feet, its width, whether it is flipped, its angle and squash."""


def warm_figure(
    canvas: Canvas,
    avatar: str,
    colour: Colour,
    poses: frozenset[Pose],
    height: float,
    flips: bool,
    sit: Sit | None,
) -> None:
    for art, width, flipped, angle, squash in _pictures(avatar, colour, poses, height, flips, sit):
        canvas.sprite(art, (0, 0), width, flip=flipped, angle=angle, squash=squash)


@lru_cache(maxsize=16)
def _pictures(
    avatar: str, colour: Colour, poses: frozenset[Pose], height: float, flips: bool, sit: Sit | None
) -> set[tuple[Art, float, bool, float, float]]:
    """Each only once, since a warming starts again on every frame until it is through."""
    return {
        (part[0], *part[2:])
        for pose in poses
        for head in [Head(avatar, colour, pose.mood or Mood.IDLE, None, pose.gaze)]
        for flip in {False, flips}
        for part in figure(head, pose, height, flip, True, sit)
    }


def _bent(pose: Pose, x: float, y: float) -> Point:
    """Where a point of the upper body goes, as it leans and sinks about the hips."""
    turn, up = math.radians(pose.lean), (y - _HIP[1]) * (1 - pose.crouch / 200)
    sin, cos = math.sin(turn), math.cos(turn)
    return x * cos - up * sin, _HIP[1] + pose.crouch + x * sin + up * cos


def paws(pose: Pose) -> Paws:
    def paw(side: int, reach: Point) -> Point:
        x, y = _bent(pose, side * _SHOULDER[0], _SHOULDER[1])
        return x + pose.shift[0] + side * reach[0], y + pose.shift[1] + reach[1]

    return Paws(paw(1, pose.front), paw(-1, pose.back))


def reach_to(pose: Pose, goal: Point, side: int = 1) -> Point:
    """What puts the front paw on `goal`, or as near as the arm stretches. Side -1 is the back."""
    x, y = _bent(pose, side * _SHOULDER[0], _SHOULDER[1])
    x, y = side * (goal[0] - pose.shift[0] - x), goal[1] - pose.shift[1] - y
    steps = _LONGEST_ARM / max(_LONGEST_ARM, math.hypot(x, y)) / _TOUCH_STEP
    return round(x * steps) * _TOUCH_STEP, round(y * steps) * _TOUCH_STEP


@lru_cache(maxsize=1024)
def figure(
    head: Head, pose: Pose, height: float, flip: bool, legs: bool, sit: Sit | None
) -> tuple[Part, ...]:
    """Six small pictures, each of which serves many poses, or two at rest or side-on."""
    assert head.colour is not None
    unit, facing = height / STATURE, -1 if flip else 1

    def at(x: float, y: float) -> Point:
        return (x + pose.shift[0]) * unit * facing, (y + pose.shift[1]) * unit

    def limb(root: Point, side: int, end: Point, paw: Paw) -> Part:
        x, y = end
        middle, width = at(root[0] + side * x / 2, root[1] + y / 2), abs(x) + 2 * _PAW_ROOM[paw]
        return _Limb(head.avatar, end, paw), middle, width * unit, side != facing, 0, 0

    if stride := pose.stride:
        profile = Profile(head.avatar, head.colour, head.mood, head.mess)
        side_on = SideOn(head.avatar, head.colour, stride)
        return (
            (side_on, at(*MIDDLE), FRAME[0] * unit, flip, 0, 0),
            (profile, at(*stride.head), (FACE + 2 * MARGIN) * unit, flip, 0, 0),
        )

    x, y = _bent(pose, 0, _HEAD_Y)
    place = at(x + pose.nod[0] + FACE / 2 - species(head.avatar).neck, y + pose.nod[1])
    face: Part = head, place, (FACE + 2 * MARGIN) * unit, flip, pose.tilt * facing, 0
    if pose._replace(shift=(0, 0), nod=(0, 0), tilt=0, mood=None, gaze=AHEAD) == _STANDING:
        body = _Standing(head.avatar, head.colour, legs, sit)
        return (body, at(0, _TRUNK_Y), 180 * unit, flip and bool(sit), 0, 0), face

    back = limb(_bent(pose, -_SHOULDER[0], _SHOULDER[1]), -1, pose.back, pose.back_paw)
    front = limb(_bent(pose, *_SHOULDER), 1, pose.front, pose.front_paw)
    feet: tuple[Part, ...] = ()
    if legs and not sit:
        far_leg = limb((-_HIP[0], _HIP[1]), -1, pose.back_foot, Paw.FOOT)
        feet = far_leg, limb(_HIP, 1, pose.front_foot, Paw.FOOT)
    middle, squash = at(*_bent(pose, 0, _TRUNK_Y)), pose.crouch / 100
    torso = _Trunk(head.colour, species(head.avatar).apron)
    trunk: Part = torso, middle, 120 * unit, False, pose.lean * facing, squash
    if sit:
        lap: Part = _Lap(head.avatar, sit), at(0, -30), 160 * unit, flip, 0, 0
        return trunk, lap, face, back, front
    return (*feet, trunk, face, back, front)
