"""The body seen from the side, for running. Its units are the head's, measured from the floor."""

import math
from typing import NamedTuple

from msgspec import Struct

from game.core.setup import Colour
from game.stage.cast.ink import badge, line, oval, picture, placed, shape, tube
from game.stage.cast.limbs import Paw, bent_arm, bent_leg
from game.stage.cast.species import Species, species
from game.stage.draw.look import CREAM, SEAT_COLOURS, Point, shade

FRAME = 260, 190
MIDDLE = -14, -70
"""The size of a body's picture, and where its middle is."""
_THIGH, _SHIN, _UPPER_ARM, _FOREARM = 31, 30, 32, 30
_SHOULDER, _NECK = 54, 122
"""From the hips."""
_PATTERNS = {
    "striped": "M-26-22V6M-12-22V9M14-62v20M26-54v12",
    "spotted": "M-25-19h.1M-24 4h.1M-10-10h.1M-6 9h.1M14-58h.1M28-42h.1M10-40h.1",
}

Bend = tuple[int, int]
"""A limb's upper and lower half, each in degrees forward of straight down."""


class Stride(NamedTuple):
    hips: int
    """Their height."""
    lean: int
    near_leg: Bend
    far_leg: Bend
    near_arm: Bend
    far_arm: Bend

    @property
    def other_foot(self) -> "Stride":
        return Stride(
            self.hips, self.lean, self.far_leg, self.near_leg, self.far_arm, self.near_arm
        )

    def up_the_spine(self, length: float) -> Point:
        return _step((-14, -self.hips), 180 - self.lean, length)

    @property
    def near_paw(self) -> Point:
        elbow = _step(self.up_the_spine(_SHOULDER), self.near_arm[0], _UPPER_ARM)
        return _step(elbow, self.near_arm[1], _FOREARM)

    @property
    def head(self) -> Point:
        return self.up_the_spine(_NECK)


HURDLING = Stride(42, 70, (-62, -84), (-92, -132), (44, 72), (84, 92))
"""A flat dive, which keeps its head on the screen in the farthest lane."""
_HALF_A_JOG = (
    Stride(42, 50, (70, -40), (30, -70), (-14, 76), (6, 96)),
    Stride(55, 40, (92, -6), (4, -44), (-70, 10), (62, 124)),
    Stride(64, 36, (122, 30), (-8, -14), (-104, -30), (96, 150)),
)
JOGGING = (*_HALF_A_JOG, *(stride.other_foot for stride in _HALF_A_JOG))
"""On the spot, with high knees."""
SPRAWLING = (
    Stride(40, -34, (112, 96), (76, 40), (-80, -120), (110, 150)),
    Stride(16, -20, (124, 112), (96, 92), (-40, -30), (-56, -40)),
    Stride(16, 4, (100, 88), (112, 104), (-30, -10), (30, 40)),
)
"""It is knocked off its feet, and sits dazed."""
SWIGGING = (
    Stride(44, 18, (70, -24), (30, -66), (78, 112), (-40, 10)),
    Stride(42, -16, (76, -14), (34, -66), (100, 140), (-64, -30)),
)
"""It catches a glass, and tips it back."""


def _step(start: Point, angle: float, length: float) -> Point:
    turn = math.radians(angle)
    return start[0] + length * math.sin(turn), start[1] + length * math.cos(turn)


def _joints(bend: Bend, upper: float, lower: float) -> tuple[Point, Point]:
    joint = _step((0, 0), bend[0], upper)
    return joint, _step(joint, bend[1], lower)


def _leg(stride: Stride, bend: Bend, kind: Species) -> str:
    knee, (x, y) = _joints(bend, _THIGH, _SHIN)
    return placed(*stride.up_the_spine(0), bent_leg(kind, knee, (x, y + 2), -0.8 * bend[1]))


def _arm(stride: Stride, bend: Bend, kind: Species) -> str:
    x, y = stride.up_the_spine(_SHOULDER)
    elbow, wrist = _joints(bend, _UPPER_ARM, _FOREARM)
    return placed(x - 4, y + 4, bent_arm(kind, elbow, 1, wrist, Paw.FIST))


def _tail(avatar: str, fur: str) -> str:
    """From the hips, streaming behind."""
    match avatar.removeprefix("avatars/"):
        case "fox":
            brush = "M-24-4Q-50-44-100-22Q-84 22-24 8Z"
            tip = shape("M-100-22Q-88-27-76-28L-68-14-76-8-70 5Q-92-2-100-22Z", CREAM)
            return shape(brush, fur) + tip + line(brush, 5)
        case "monkey":
            return tube("M-26 0Q-70 14-82-12T-62-32", 8, fur, 4.5)
        case "pig":
            return tube("M-28-4Q-56 2-52-14T-44-4Q-50 8-64 0", 5, fur, 4)
        case "parrot" | "toucan":
            return shape("M-24-12L-84-16-70-2-86 10-24 8Z", fur, 5)
        case "bear" | "panda" | "sloth":
            return oval(-36, -4, 12, 12, fur, 5)
    return ""


class SideOn(Struct, frozen=True, cache_hash=True):
    """All below the neck, going right."""

    avatar: str
    colour: Colour
    stride: Stride

    def svg(self) -> str:
        kind, cloth, stride = species(self.avatar), SEAT_COLOURS[self.colour], self.stride
        far = kind._replace(fur=shade(kind.fur), paw=shade(kind.paw))
        flutter = stride.near_leg[0] // 8
        trunk = "M-20-74H16Q40-60 40-22Q40 12 4 12Q-34 12-34-20Q-34-56-20-74Z"
        apron = "M6-70H22Q42-56 42-22L40 16Q0 24-36 10L-35-30H0Z"
        strings = f"M-34-28q-16 {-14 - flutter}-38-10M-34-28q-18 {6 + flutter}-34 4"
        hips = stride.up_the_spine(0)
        figure = placed(
            FRAME[0] / 2 - MIDDLE[0],
            FRAME[1] / 2 - MIDDLE[1],
            placed(*hips, _tail(self.avatar, kind.fur), angle=flutter),
            _arm(stride, stride.far_arm, far),
            _leg(stride, stride.far_leg, far),
            _leg(stride, stride.near_leg, kind),
            placed(
                *hips,
                tube(strings, 6, cloth, 3.5),
                shape(trunk, kind.fur, 6),
                shape(apron, cloth, 5),
                line(_PATTERNS[kind.apron], 7, CREAM) if kind.apron else "",
                badge(self.colour, 16, -12, 18),
                angle=stride.lean,
            ),
            _arm(stride, stride.near_arm, kind),
        )
        return picture(*FRAME, figure)
