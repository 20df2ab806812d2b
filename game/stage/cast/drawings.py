"""An act tick by tick, as an animator's sheet of drawings.

Each shape of a limb, trunk or head is a picture to make, so an act has few: its key poses and up to
three between each pair. Those slide into place, with the head trailing and then swinging past.
"""

import math
from functools import cache, lru_cache

from game.core.match import TICKS_PER_SECOND
from game.stage.cast.acts import Routine
from game.stage.cast.body import Pose, head_place
from game.stage.draw.look import Point
from game.stage.motion.easing import TICKS_A_DRAWING, between, ease_in_out, ease_out

_TICKS_A_BREAKDOWN, _MOST_BREAKDOWNS = 8, 3
_ARM_STEP, _FOOT_STEP, _LEAN_STEP = 20, 10, 10
_TRAILING, _SWINGING = 0.3, 0.16
"""Shares of the head's way from one key to the next."""
_FURTHEST_SWING = 10
_LEAVING, _DIP = 4, (6, 6, 3, 3, -2, -2)
"""The ticks on the way back to its stance, and then how far it sinks on each as it settles."""

Sheet = tuple[Pose, ...]
"""A pose for each tick. One that is held is the same object throughout."""


@cache
def sheet(routine: Routine, start: Pose) -> Sheet:
    poses: list[Pose] = []
    swing: Point = 0, 0
    for seconds, key in routine.steps:
        count = math.ceil(seconds * TICKS_PER_SECOND - 1e-6)
        if key.stride:
            poses += [key] * count
        elif key == start:
            poses += ([_nudged(key, swing)] * TICKS_A_DRAWING + [key] * count)[:count]
        else:
            poses += _reaching(start, key, count)
        start, swing = key, _head_way(start, key, _SWINGING)
    alike: dict[Pose, Pose] = {}
    return tuple(alike.setdefault(pose, pose) for pose in poses)


@lru_cache(maxsize=128)
def settling(last: Pose, stance: Pose) -> Sheet:
    # Upright, since that trunk is there already.
    on_the_way = _breakdown(last, stance, 0.6)._replace(resting=False, lean=0, crouch=0)
    dips = {down: _nudged(stance, (0, down))._replace(shift=(0, max(0, down))) for down in _DIP}
    return (*[on_the_way] * _LEAVING * (last.stride is None), *(dips[down] for down in _DIP))


def _reaching(start: Pose, end: Pose, count: int) -> list[Pose]:
    stages = 1 + min(_MOST_BREAKDOWNS, count // _TICKS_A_BREAKDOWN) * (start.stride is None)
    poses = []
    for tick in range(count):
        # Both ticks of a drawing are as far on as the second.
        progress = min(1, (tick // TICKS_A_DRAWING + 1) * TICKS_A_DRAWING / count)
        stage = tick // TICKS_A_DRAWING * TICKS_A_DRAWING * stages // count + 1
        pose = end if stage == stages else _breakdown(start, end, ease_in_out(stage / stages))
        # What rises slows at the top, and what falls gathers speed.
        share = ease_out(progress) if end.shift[1] <= start.shift[1] else progress
        pose = pose._replace(shift=_whole(between(start.shift, end.shift, share)))
        poses.append(_nudged(pose, _head_way(start, end, -_TRAILING * (1 - progress))))
    return poses


def _breakdown(start: Pose, end: Pose, share: float) -> Pose:
    return end._replace(
        front=_swung(start.front, end.front, share, _ARM_STEP),
        back=_swung(start.back, end.back, share, _ARM_STEP),
        front_foot=_swung(start.front_foot, end.front_foot, share, _FOOT_STEP),
        back_foot=_swung(start.back_foot, end.back_foot, share, _FOOT_STEP),
        shift=_whole(between(start.shift, end.shift, share)),
        nod=_whole(between(start.nod, end.nod, share)),
        lean=_notch(start.lean, end.lean, share),
        crouch=_notch(start.crouch, end.crouch, share),
        touch=end.touch if start.touch else None,
    )


def _swung(start: Point, end: Point, share: float, step: int) -> Point:
    """In an arc about the shoulder or hip, rounded so that acts share their pictures."""
    turn, length = between(
        (math.atan2(start[1], start[0]), math.hypot(*start)),
        (math.atan2(end[1], end[0]), math.hypot(*end)),
        share,
    )
    x, y = length * math.cos(turn), length * math.sin(turn)
    if math.dist((x, y), end) < step:
        return end
    return round(x / step) * step, round(y / step) * step


def _notch(start: float, end: float, share: float) -> float:
    value = start + (end - start) * share
    return end if abs(value - end) < _LEAN_STEP / 2 else round(value / _LEAN_STEP) * _LEAN_STEP


def _head_way(start: Pose, end: Pose, share: float) -> Point:
    (x, y), (to_x, to_y) = head_place(start), head_place(end)
    right, down = (to_x - x) * share, (to_y - y) * share
    kept = _FURTHEST_SWING / max(_FURTHEST_SWING, math.hypot(right, down))
    return _whole((right * kept, down * kept))


def _nudged(pose: Pose, by: Point) -> Pose:
    return pose._replace(nod=(pose.nod[0] + by[0], pose.nod[1] + by[1]))


def _whole(point: Point) -> Point:
    return round(point[0]), round(point[1])
