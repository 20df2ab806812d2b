"""An act tick by tick, as an animator's sheet of drawings.

Paws swing in arcs from key to key. They, the head and the tail trail the body and then swing past,
and the body sways throughout, so that no pose is ever held dead.
"""

import math
from functools import cache, lru_cache

from game.core.match import TICKS_PER_SECOND
from game.stage.cast.acts import Routine, keys
from game.stage.cast.body import Pose, head_place
from game.stage.draw.look import Point
from game.stage.motion.easing import TICKS_A_DRAWING, between, ease_in_out, ease_out, wave

_PULL, _DRAG = 0.5, 0.3
"""Of the spring by which a part follows, for each drawing."""
_SWAY, _SWAY_TICKS, _PAW_WOBBLE, _WAG = (4, 3), 34, 5, 14
_LONG_HOLD = 10
_LEAVING, _DIP = 6, 8
"""The ticks on the way back to its stance, and how far it sinks on arriving."""

Sheet = tuple[Pose, ...]
"""A pose for each tick. One that is held is the same object throughout."""


class _Follower:
    """A weight on a spring, hung from a point that moves."""

    def __init__(self, start: Point, share: float, furthest: float) -> None:
        self._at, self._speed = complex(*start), 0j
        self._share, self._furthest = share, furthest

    def lag(self, point: Point) -> Point:
        goal = complex(*point)
        self._speed += (goal - self._at) * _PULL - self._speed * _DRAG
        self._at += self._speed
        gap = (self._at - goal) * self._share
        gap *= self._furthest / max(self._furthest, abs(gap))
        return gap.real, gap.imag


@cache
def sheet(routine: Routine, start: Pose) -> Sheet:
    return _drawn(routine, start)


@lru_cache(maxsize=64)
def settling(last: Pose, stance: Pose) -> Sheet:
    landed = stance._replace(sway=(0, _DIP))
    return _drawn(keys(stance, (_LEAVING, landed)), last)


def _drawn(routine: Routine, start: Pose) -> Sheet:
    head = _Follower(head_place(start), 0.7, 11)
    front, back = _Follower(start.front, 0.35, 16), _Follower(start.back, 0.7, 30)
    poses: list[Pose] = []
    for seconds, key in routine.steps:
        count = math.ceil(seconds * TICKS_PER_SECOND - 1e-6)
        # A long hold only sways, so half as many drawings tell it.
        each = TICKS_A_DRAWING * (2 if key == start and count >= _LONG_HOLD else 1)
        for tick in range(count):
            if key.stride:
                poses.append(key)
            elif tick % each:
                poses.append(poses[-1])
            else:
                # Both ticks of a drawing are as far on as the second.
                share = 1 if start.stride else min(1, (tick + TICKS_A_DRAWING) / count)
                pose = _between(start, key, share)
                lags = head.lag(head_place(pose)), front.lag(pose.front), back.lag(pose.back)
                poses.append(_enlivened(pose, len(poses), *lags))
        start = key
    return tuple(poses)


def _between(start: Pose, end: Pose, progress: float) -> Pose:
    """The face and feet are those of a key, since each is a picture to make."""
    if progress == 1 or start == end or (start.resting and end.resting):
        return end
    share = (progress + ease_in_out(progress)) / 2
    # What rises slows at the top, and what falls gathers speed.
    height = ease_out(progress) if end.shift[1] < start.shift[1] else progress**2
    near, touch, slack = end if share >= 0.5 else start, end.touch or start.touch, 0.0
    if start.touch and end.touch:
        touch = between(start.touch, end.touch, share)
    elif touch:
        slack = share if start.touch else 1 - share
    return end._replace(
        front=_swung(start.front, end.front, share),
        back=_swung(start.back, end.back, share),
        front_foot=near.front_foot if not near.resting else end.front_foot,
        back_foot=near.back_foot if not near.resting else end.back_foot,
        shift=(
            between(start.shift, end.shift, share)[0],
            between(start.shift, end.shift, height)[1],
        ),
        nod=between(start.nod, end.nod, share),
        sway=between(start.sway, end.sway, share),
        tilt=end.tilt if near.tilt == end.tilt else 0,
        lean=start.lean + (end.lean - start.lean) * share,
        crouch=start.crouch + (end.crouch - start.crouch) * share,
        touch=touch,
        slack=slack,
        resting=False,
    )


def _swung(start: Point, end: Point, share: float) -> Point:
    """In an arc about the shoulder, unless that is the long way round."""
    turn, to_turn = math.atan2(start[1], start[0]), math.atan2(end[1], end[0])
    if abs(to_turn - turn) > math.pi:
        return between(start, end, share)
    turn, length = between((turn, math.hypot(*start)), (to_turn, math.hypot(*end)), share)
    return length * math.cos(turn), length * math.sin(turn)


def _enlivened(pose: Pose, tick: int, head: Point, front: Point, back: Point) -> Pose:
    slow, quick = wave(tick, _SWAY_TICKS), wave(tick, _SWAY_TICKS / 2)
    late = wave(tick, _SWAY_TICKS / 2, -0.25)
    return pose._replace(
        front=_moved(pose.front, front, (0, _PAW_WOBBLE * late)),
        back=_moved(pose.back, back, (_PAW_WOBBLE * slow, -_PAW_WOBBLE * late)),
        shift=_moved(pose.shift),
        wag=round(_WAG * slow + 2 * (head[0] - head[1])),
        nod=_moved(pose.nod, head, (0, 2 * late)),
        sway=_moved(pose.sway, (_SWAY[0] * slow, _SWAY[1] * quick)),
    )


def _moved(*ways: Point) -> Point:
    right, down = map(sum, zip(*ways, strict=True))
    return round(right), round(down)
