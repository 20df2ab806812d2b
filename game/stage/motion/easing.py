"""Easing. Every update here is one tick long."""

import math

from game.core.match import TICKS_PER_SECOND
from game.stage.draw.look import Point

TICK = 1 / TICKS_PER_SECOND
TICKS_A_DRAWING = 2
"""As in a drawn cartoon. It halves both the repainting and the pictures that a movement needs."""


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return low if value < low else high if value > high else value


def ease_out(progress: float) -> float:
    return 1 - (1 - clamp(progress)) ** 3


def ease_in_out(progress: float) -> float:
    progress = clamp(progress)
    return progress * progress * (3 - 2 * progress)


def overshoot(progress: float) -> float:
    """From 0 to 1, a little past it on the way."""
    rest = clamp(progress) - 1
    return 1 + 2.7 * rest**3 + 1.7 * rest**2


def between(start: Point, end: Point, progress: float, arc: float = 0) -> Point:
    """A point on the way, lifted by `arc` at the middle."""
    return (
        start[0] + (end[0] - start[0]) * progress,
        start[1] + (end[1] - start[1]) * progress - 4 * arc * progress * (1 - progress),
    )


class Spring:
    """A number that chases its target, with a little bounce."""

    def __init__(self, value: float = 0, stiffness: float = 260, damping: float = 20) -> None:
        self.value = self.target = value
        self.speed = 0.0
        self._stiffness, self._damping = stiffness, damping

    def kick(self, speed: float) -> None:
        self.speed += speed

    def update(self) -> None:
        gap = self.target - self.value
        if abs(gap) < 0.002 and abs(self.speed) < 0.02:
            self.value, self.speed = self.target, 0
            return
        self.speed += (gap * self._stiffness - self.speed * self._damping) * TICK
        self.value += self.speed * TICK


def wave(seconds: float, period: float, phase: float = 0) -> float:
    """From -1 to 1 and back, once a period."""
    return math.sin(math.tau * (seconds / period + phase))
