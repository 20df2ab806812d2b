"""A walled pen of pymunk bodies that nothing escapes. Physics is show: it decides nothing."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pymunk
from pymunk import Vec2d

from game.stage.draw.look import Point
from game.stage.motion.easing import TICK

_WALL = 60
_TOP_SPEED = 2400
_SOFTEST_KNOCK = 90
_HARDEST_KNOCK = 1100
_STILL_SPEED = 14
_TICKS_TO_SETTLE = 30
_LONGEST_STIR = 300
_CONFINING_PASSES = 4
"""In a sharp corner, coming back through one wall can cross the next."""


class Knock(NamedTuple):
    body: pymunk.Body
    strength: float
    """From 0 to 1, for the loudness of a sound or the depth of a squash."""


class Pen:
    """A convex outline, in logical units, given clockwise as seen on screen.

    A pen whose bodies have come to rest costs nothing until it is stirred.
    """

    def __init__(
        self,
        outline: Sequence[Point],
        *,
        gravity: float = 0,
        damping: float = 1,
        bounce: float = 0.4,
    ) -> None:
        self.space = pymunk.Space()
        self.space.gravity, self.space.damping = (0, gravity), damping
        self._bounce = bounce
        self._reach: dict[pymunk.Body, float] = {}
        self._sides: list[tuple[float, float, float]] = []
        self._still = self._since_stir = 0
        corners = [Vec2d(*corner) for corner in outline]
        self._middle = sum(corners, Vec2d.zero()) / len(corners)
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            inward = (end - start).perpendicular_normal()
            if inward.dot(self._middle - start) <= 0:
                raise ValueError(f"the outline {outline} does not run clockwise")
            self._sides.append((inward.x, inward.y, inward.dot(start)))
            back = inward * _WALL
            wall = pymunk.Segment(self.space.static_body, start - back, end - back, _WALL)
            wall.elasticity, wall.friction = 1, 0.7
            self.space.add(wall)

    @property
    def resting(self) -> bool:
        return self._still >= _TICKS_TO_SETTLE or self._since_stir >= _LONGEST_STIR

    def add(
        self, at: Point, radius: float, velocity: Point = (0, 0), *, square: bool = False
    ) -> pymunk.Body:
        """A ball, or a square whose half side is `radius`."""
        body = pymunk.Body(1, pymunk.moment_for_circle(1, 0, radius))
        body.position, body.velocity = at, velocity
        shape: pymunk.Shape = pymunk.Circle(body, radius)
        if square:
            shape = pymunk.Poly.create_box(body, (1.6 * radius, 1.6 * radius), 0.2 * radius)
        shape.elasticity, shape.friction = self._bounce, 0.7
        self.space.add(body, shape)
        self._reach[body] = radius
        self._confine(body)
        self.stir()
        return body

    def remove(self, body: pymunk.Body) -> None:
        self.space.remove(body, *body.shapes)
        del self._reach[body]
        self.stir()

    def stir(self) -> None:
        """Call after pushing a body by hand."""
        self._still = self._since_stir = 0

    def update(self) -> list[Knock]:
        """One tick. Returns the bodies that hit something."""
        if self.resting or not self._reach:
            return []
        before = [body.velocity for body in self._reach]
        self.space.step(TICK / 2)
        self.space.step(TICK / 2)
        knocks, fastest = [], 0.0
        for body, (was_x, was_y) in zip(self._reach, before, strict=True):
            velocity = x, y = body.velocity
            speed = math.hypot(x, y)
            if speed > fastest:
                fastest = speed
            if speed > _TOP_SPEED:
                body.velocity = velocity * (_TOP_SPEED / speed)
            jolt = math.hypot(x - was_x, y - was_y)
            if jolt > _SOFTEST_KNOCK:
                knocks.append(Knock(body, min(1, jolt / _HARDEST_KNOCK)))
            self._confine(body)
        self._still = self._still + 1 if fastest < _STILL_SPEED else 0
        self._since_stir += 1
        return knocks

    def _confine(self, body: pymunk.Body) -> None:
        """The walls do the work; this is the guarantee for a crush or a wild throw."""
        x, y = body.position
        allowed = self._reach[body] * 0.7
        for _ in range(_CONFINING_PASSES):
            was = x, y
            for normal_x, normal_y, offset in self._sides:
                short = allowed - (x * normal_x + y * normal_y - offset)
                if short > 0:
                    x, y = x + normal_x * short, y + normal_y * short
            if was == (x, y):
                return
            body.position = x, y
