"""The belt along the front of the worktop, by which fruit goes from cook to cook."""

import math
from bisect import bisect
from functools import lru_cache
from itertools import accumulate

from pygame import FRect

from game.blend_off.scene.tables.layout import JarPlan
from game.stage.draw.look import Point
from game.stage.motion.easing import between, clamp

DEPTH = 34
_RIDES, _BEND, _STEPS = 30, 70, 8
"""How far above the belt's middle a fruit's is, and the radius and pieces of a turn in its way."""


def belt_along(first: FRect, last: FRect) -> FRect:
    """From one ledge to another."""
    return FRect(first.left, first.bottom - 10, last.right - first.left, DEPTH)


def ride(source: JarPlan, goal: JarPlan, belt: FRect, share: float) -> Point:
    """At an even pace: down from one jar, along the belt below the faces, and up to the other."""
    way, gone = _way(source.centre, goal.mouth, belt.centery - _RIDES)
    distance = gone[-1] * clamp(share)
    leg = min(bisect(gone, distance), len(way) - 1)
    return between(way[leg - 1], way[leg], (distance - gone[leg - 1]) / (gone[leg] - gone[leg - 1]))


@lru_cache(maxsize=64)
def _way(start: Point, end: Point, level: float) -> tuple[list[Point], list[float]]:
    """Its corners, and how far along it each is."""
    bend = math.copysign(_BEND, end[0] - start[0])
    turns = [math.pi / 2 * step / _STEPS for step in range(_STEPS + 1)]
    curve = [(bend * (1 - math.cos(a)), level - _BEND * (1 - math.sin(a))) for a in turns]
    down = [(start[0] + x, y) for x, y in curve]
    way = [start, *down, *((end[0] - x, y) for x, y in reversed(curve)), end]
    return way, [0, *accumulate(map(math.dist, way, way[1:]))]
