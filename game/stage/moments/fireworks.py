"""Rockets that climb, burst and fall."""

import math
import random
from dataclasses import dataclass

from pygame import FRect

from game.stage.cast.ink import line, picture, shape
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import AMBER, CREAM, GOLD, PINK, SKY, WIDTH, Point
from game.stage.motion.easing import TICK, between, ease_out

SKYLINE = FRect(180, 150, 1560, 330)
_COLOURS = (GOLD, PINK, SKY, "#8cf08a")
_EVERY, _CLIMB_SECONDS, _BURN_SECONDS = 0.45, 0.55, 1.4
_WINGS, _CLIMB, _TURN_STEP = 100, 170, 15
_REACH, _SAG = 230, 70
_RINGS = ((1.0, 18, 84), (0.6, 12, 60))
"""Each ring's share of the reach, its sparks and their length."""
_SIZE_STEPS = 4
_LANES = (0.0, 0.97, 0.05, 0.99, 0.02, 0.94)
"""Where rockets burst, across the sky. They take turns at the sides, clear of the middle."""


@dataclass(frozen=True)
class _Spark:
    def svg(self) -> str:
        return (
            '<svg viewBox="0 0 64 20"><path d="M0 10L52 1a9 9 0 1 1 0 18Z" fill="#ff00ff"/>'
            '<circle cx="53" cy="10" r="5" fill="#ffffff"/></svg>'
        )


@dataclass(frozen=True)
class _Climber:
    def svg(self) -> str:
        return picture(
            48,
            190,
            shape("M11 70H37Q38 110 24 188Q10 110 11 70Z", AMBER, opacity=0.8),
            shape("M16 70H32Q33 96 24 132Q15 96 16 70Z", CREAM),
            shape("M12 52L3 78 14 72H34L45 78 36 52Z", "#aa00aa", 3),
            shape("M12 28H36V72H12Z", CREAM, 3) + line("M14 46l20-7M14 63l20-7", 6, "#ff00ff"),
            shape("M7 30L24 3 41 30Z", "#ff00ff", 3),
        )


_SPARK, _CLIMBER = _Spark(), _Climber()


@dataclass(slots=True)
class _Rocket:
    at: Point
    colour: str
    age: float = 0


class Fireworks:
    def __init__(self, sky: FRect = SKYLINE, *, calm: bool = False) -> None:
        """They burst inside `sky`. With `calm`, a few bursts hang there and nothing moves."""
        self._sky, self._calm = sky, calm
        self._chance = random.Random(0)
        self._launched = 0
        self._wait = 0.0
        self._rockets: list[_Rocket] = []
        if calm:
            self._rockets = [self._rocket(_CLIMB_SECONDS + _BURN_SECONDS / 3) for _ in range(2)]

    def update(self) -> Point | None:
        """Where a rocket has just burst, if one has, for its bang."""
        if self._calm:
            return None
        self._wait -= TICK
        if self._wait <= 0:
            self._wait = _EVERY * self._chance.uniform(0.7, 1.3)
            self._rockets.append(self._rocket(0))
        bang = None
        for rocket in self._rockets:
            if rocket.age < _CLIMB_SECONDS <= rocket.age + TICK:
                bang = rocket.at
            rocket.age += TICK
        self._rockets = [r for r in self._rockets if r.age < _CLIMB_SECONDS + _BURN_SECONDS]
        return bang

    def draw(self, canvas: Canvas) -> None:
        for rocket in self._rockets:
            if rocket.age < _CLIMB_SECONDS:
                _draw_climb(canvas, rocket, rocket.age / _CLIMB_SECONDS)
            else:
                _draw_burst(canvas, rocket, (rocket.age - _CLIMB_SECONDS) / _BURN_SECONDS)

    def _rocket(self, age: float) -> _Rocket:
        number, sky = self._launched, self._sky
        self._launched += 1
        at = sky.x + sky.w * _LANES[number % len(_LANES)], sky.y + sky.h * self._chance.random()
        return _Rocket(at, _COLOURS[number % len(_COLOURS)], age)


def _draw_climb(canvas: Canvas, rocket: _Rocket, flown: float) -> None:
    """From the wings, since one that rose from the floor would seem to leave someone's head."""
    x, y = rocket.at
    start = -_WINGS if x < WIDTH / 2 else WIDTH + _WINGS, y + _CLIMB
    at = between(start, rocket.at, 1 - (1 - flown) ** 2)
    way = round(math.degrees(math.atan2(x - start[0], _CLIMB)) / _TURN_STEP) * _TURN_STEP
    canvas.sprite(_CLIMBER, at, 48, tint=rocket.colour, angle=way)


def _draw_burst(canvas: Canvas, rocket: _Rocket, burnt: float) -> None:
    x, y = rocket.at[0], rocket.at[1] + _SAG * burnt**2
    zoom = math.ceil(min(1, 2.2 * (1 - burnt)) * _SIZE_STEPS) / _SIZE_STEPS
    for share, count, length in _RINGS:
        reach = _REACH * share * ease_out(0.04 + burnt)
        for way in range(10, 360, 360 // count):
            at = x + reach * math.cos(math.radians(way)), y + reach * math.sin(math.radians(way))
            canvas.sprite(_SPARK, at, length, tint=rocket.colour, angle=way, zoom=zoom)
    if burnt < 0.12:
        canvas.sprite("fx/sparkle", (x, y), 150, tint=CREAM)
