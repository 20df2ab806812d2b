"""Arms, wings, tentacles and legs. Each starts at the origin, with outward to the right."""

import math
from enum import StrEnum, auto
from itertools import pairwise

from game.stage.cast.ink import line, oval, placed, shape
from game.stage.cast.species import Build, Species
from game.stage.draw.look import INK, Point, shade

_ARM = 62
"""An arm bends its elbow to reach nearer than this, and stretches to reach further."""
_EDGE = 5
_JOINT = "#6f7396"

Joint = tuple[float, float, float]
"""A place along a limb, and the limb's radius there."""
Bone = tuple[Joint, Joint]


class Paw(StrEnum):
    FIST = auto()
    OPEN = auto()
    POINTING = auto()


_FINGERS = {
    Paw.FIST: ((-80, 13),),
    Paw.OPEN: ((-88, 18), (-34, 21), (2, 23), (38, 20)),
    Paw.POINTING: ((-32, 29), (-118, 20)),
}
"""The angle of each from the forearm, and its length."""


def _taper(*joints: Joint) -> list[Bone]:
    return list(pairwise(joints))


def _path(bones: list[Bone], swell: float = 0) -> str:
    path = ""
    for (x, y, wide), (to_x, to_y, narrow) in bones:
        way, wide, narrow = math.atan2(to_y - y, to_x - x), wide + swell, narrow + swell
        across, down = math.sin(way), -math.cos(way)
        path += (
            f"M{x - across * wide:.1f} {y - down * wide:.1f}"
            f"A{wide:.1f} {wide:.1f} 0 0 1 {x + across * wide:.1f} {y + down * wide:.1f}"
            f"L{to_x + across * narrow:.1f} {to_y + down * narrow:.1f}"
            f"A{narrow:.1f} {narrow:.1f} 0 0 1"
            f" {to_x - across * narrow:.1f} {to_y - down * narrow:.1f}Z"
        )
    return path


def _joined(*patches: tuple[list[Bone], str]) -> str:
    """Bones and their colours in one outline. It is a swollen fill, since strokes are slower."""
    outline = shape("".join(_path(bones, _EDGE) for bones, _ in patches), INK)
    return outline + "".join(shape(_path(bones), colour) for bones, colour in patches)


def _towards(start: Point, degrees: float, length: float) -> Point:
    turn = math.radians(degrees)
    return start[0] + length * math.cos(turn), start[1] + length * math.sin(turn)


def _way(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def _elbow(end: Point) -> tuple[Point, int]:
    """It bows outward and down. With it comes the side that it is on: 1 is clockwise."""
    (x, y), far = end, math.hypot(*end)
    side = 1 if x > y else -1
    bow = max(min(23, math.sqrt(max(0, _ARM**2 - far**2)) / 2), min(14, far * 0.16))
    return _towards((x / 2, y / 2), _way((0, 0), end) + 90 * side, bow), side


def arm(kind: Species, end: Point, paw: Paw) -> str:
    return bent_arm(kind, *_elbow(end), end, paw)


def bent_arm(kind: Species, elbow: Point, side: int, end: Point, paw: Paw) -> str:
    """`side` is 1 if the elbow is clockwise of the straight way to `end`, and otherwise -1."""
    way = _way(elbow, end)
    fingers = [(way + side * angle, length) for angle, length in _FINGERS[paw]]
    # It hides the outline where the arm grows from the trunk.
    shoulder = oval(-5, 4, 10, 10, kind.fur)
    if kind.build is Build.OCTOPUS:
        return _tentacle(kind, elbow, end, curls=paw is not Paw.POINTING) + shoulder
    if kind.build is Build.BIRD:
        return _wing(kind, elbow, end, side, paw) + shoulder
    tip = 7.5 if kind.build is Build.FROG else 6
    hand = _taper((*end, 14), (*end, 14))
    hand += [((*end, 12.5 - tip), (*_towards(end, *finger), tip)) for finger in fingers]
    if paw is Paw.OPEN:
        marks = oval(*end, 7, 7, shade(kind.paw), opacity=0.45)
    else:
        knuckles = 45 * side if paw is Paw.POINTING else 0
        marks = placed(*end, line("M9-4h6M8 5h6", 3), angle=way + knuckles)
    if kind.build is Build.ROBOT:
        cuff = _towards(end, way, -12)
        rod = _joined((_taper((0, 0, 7), (*elbow, 7)), _JOINT))
        forearm = _joined((_taper((*elbow, 9), (*cuff, 13)), kind.fur))
        plate = shape("M-12 8V-6Q-10-16 2-15Q20-12 19 8Z", kind.fur, 5) + oval(4, -2, 3, 3, _JOINT)
        return rod + forearm + plate + _joined((hand, kind.paw)) + marks
    thick = 5 + 7 * kind.girth
    limb = _taper((0, 0, thick), (*elbow, thick - 0.5), (*end, thick - 1.5))
    if math.hypot(*end) < _ARM * 0.6:  # Folded, the paw lies over its own arm.
        return _joined((limb, kind.fur)) + shoulder + _joined((hand, kind.paw)) + marks
    return _joined((limb, kind.fur), (hand, kind.paw)) + shoulder + marks


def fingers(kind: Species) -> str:
    """Curled round something to the right, about where they cross it."""
    if kind.build is Build.OCTOPUS:
        coil = _taper((-14, 5, 9.5), (2, 4, 9), (15, -1, 7.5), (21, -9, 5))
        return _joined((coil, kind.fur)) + line("M-8 5h.1M3 4h.1M14-1h.1", 7, kind.paw)
    bird = kind.build is Build.BIRD
    palm, tips = (kind.fur, kind.plumes) if bird else (kind.paw, (kind.paw,) * 2)
    curls = "".join(
        _joined((_taper((-6, y * 0.8, 6), (reach, y, 5.5)), tips[n % 2]))
        for n, (y, reach) in enumerate(((11, 8), (0, 13), (-11, 10)))
    )
    return oval(-11, 0, 15, 16, palm, 5) + curls + oval(-11, 0, 12, 13.5, palm)


def _wing(kind: Species, elbow: Point, end: Point, side: int, paw: Paw) -> str:
    way, spread = _way(elbow, end), 30 if paw is Paw.OPEN else 17
    wrist = _towards(end, way, -16)
    feathers = ""
    for number, length in (2, 36), (1, 38), (0, 48 if paw is Paw.POINTING else 36):
        root = _towards(wrist, way, -8 * number)
        tip = _towards(root, way + side * spread * number, length - 4)
        feathers += _joined((_taper((*root, 9), (*tip, 8)), kind.plumes[number % 2]))
    return feathers + _joined((_taper((0, 0, 10), (*elbow, 11), (*wrist, 12)), kind.fur))


def _tentacle(kind: Species, bend: Point, end: Point, *, curls: bool = True) -> str:
    """It passes near `bend`, and its tip curls outward and up."""
    pull = 2 * bend[0] - end[0] / 2, 2 * bend[1] - end[1] / 2
    joints: list[Joint] = []
    for share in 0, 0.25, 0.5, 0.75, 1:
        x, y = (2 * share * (1 - share) * pull[n] + share**2 * end[n] for n in (0, 1))
        joints.append((x, y, 14 - 5 * share))
    at, way = end, _way(pull, end)
    for radius in 8, 6.5, 5:
        way -= 48 * curls
        at = _towards(at, way, 10)
        joints.append((*at, radius))
    suckers = "".join(f"M{x:.0f} {y:.0f}h.1" for x, y, _ in joints[2:6])
    return _joined((_taper(*joints), kind.fur)) + line(suckers, 7, kind.paw)


_FEET = {
    Build.BEAST: ("M-14 9Q-19-9-2-11Q22-12 25 3Q25 9 19 9Z", "M8 2v7M17 2v7"),
    Build.FROG: ("M-12 9Q-14-8 0-8L24-9Q33-6 26-1Q40 3 31 9Q20 12 16 7Q8 13 3 8Z", "M14 0L26-1"),
    Build.BIRD: ("M-14 9Q-17 2-5-3H5L24-5Q30-1 21 2Q33 6 26 9Z", "M8 3L21 2"),
    Build.ROBOT: ("M-16 9V-4Q-16-11-8-11H8Q25-9 25 9Z", "M-16 2H23"),
}
"""An outline and its toes."""


def bent_leg(kind: Species, knee: Point, end: Point, tilt: float) -> str:
    """From the hip to a foot at `end`."""
    if kind.build is Build.OCTOPUS:
        return _tentacle(kind, (knee[0] - 4, knee[1] + 4), (end[0] + 12, end[1] - 2))
    outline, toes = _FEET[kind.build]
    foot = placed(*end, shape(outline, kind.paw, 5), line(toes, 3), angle=tilt)
    thick, ankle = 16 * kind.girth, (end[0], end[1] - 4)
    if kind.build in (Build.BIRD, Build.ROBOT):
        shin = _taper((*knee, 6), (*ankle, 5)), _JOINT if kind.shell else kind.paw
        return _joined(shin) + _joined((_taper((0, 0, 15), (*knee, 12)), kind.fur)) + foot
    return _joined((_taper((0, 0, thick), (*knee, thick - 2), (*ankle, 10)), kind.fur)) + foot


def leg(kind: Species, end: Point) -> str:
    x, y = end
    bow = 12 if kind.build is Build.FROG else 2 if y >= 30 else 9
    return bent_leg(kind, (x / 2 + bow, y / 2 - 1), end, max(-70, min(0, y - 30) * x / 18))


def dangling(kind: Species) -> str:
    """Both legs about the middle of a seat, the knees to the right."""
    far = placed(22, -2, bent_leg(kind, (32, 4), (27, 38), -4))
    return far + placed(-26, 2, bent_leg(kind, (36, 11), (24, 44), 26))


def outstretched(kind: Species) -> str:
    """Both legs of one who sits on the ground, about the middle of its seat."""
    if kind.build is Build.OCTOPUS:
        one = placed(16, 2, _tentacle(kind, (18, 14), (46, 10)))
        return one + placed(0, 0, one, flip=True)
    sole = oval(0, 0, 18, 23, kind.paw, 5)
    if kind.build is Build.BEAST:
        pads = oval(0, 7, 9, 9, shade(kind.paw)) + line(
            "M-9-8h.1M0-13h.1M9-8h.1", 7, shade(kind.paw)
        )
        sole += pads
    elif kind.build is Build.ROBOT:
        sole += line("M-9-9H9M-11 0H11M-9 9H9", 3.5, _JOINT)
    else:
        toes: list[Bone] = [((0, 12, 9), (x, y, 6.5)) for x, y in ((-16, -11), (0, -19), (16, -11))]
        sole = _joined((toes, kind.paw))
    thigh = _joined((_taper((28, 2, 16), (48, 6, 14)), kind.fur))
    far = placed(0, 0, thigh, placed(50, 3, sole, angle=8), flip=True)
    return far + thigh + placed(53, 1, sole, angle=28)
