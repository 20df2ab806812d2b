"""Splashes, puffs, sparkles and confetti."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

from game.stage.draw.canvas import Canvas
from game.stage.draw.look import FESTIVE, INK, Point
from game.stage.draw.pictures import Art
from game.stage.motion.easing import TICK

_MOST = 160
_SIZE_STEPS = 4
_TURN_STEP = 30
_HEAD_START, _MUZZLE = 0.14, 110


@dataclass(frozen=True)
class _Ribbon:
    def svg(self) -> str:
        return (
            '<svg viewBox="0 0 64 64"><path d="M6 24Q20 8 32 21T56 16L59 40Q44 56 32 44T9 48Z" '
            f'fill="#ff00ff" stroke="{INK}" stroke-width="3.5" stroke-linejoin="round"/></svg>'
        )


@dataclass(slots=True)
class _Particle:
    art: Art
    tint: str | None
    size: float
    x: float
    y: float
    dx: float
    dy: float
    gravity: float
    drag: float
    life: float
    spin: float
    age: float = 0


class Particles:
    def __init__(self, *, sparse: bool = False) -> None:
        """`sparse` is for the reduced motion setting."""
        self.sparse = sparse
        self._chance = random.Random(0)
        self._live: list[_Particle] = []

    def burst(
        self,
        art: Art,
        at: Point,
        count: int,
        *,
        tints: Sequence[str | None] = (None,),
        size: float = 28,
        speed: float = 420,
        heading: float = -90,
        spread: float = 360,
        gravity: float = 1300,
        drag: float = 1,
        life: float = 0.6,
        spin: float = 0,
    ) -> None:
        """Throw `count` of something. Headings are degrees clockwise from the right."""
        uniform = self._chance.uniform
        for _ in range(
            min(math.ceil(count / 4) if self.sparse else count, _MOST - len(self._live))
        ):
            way = math.radians(heading + uniform(-spread, spread) / 2)
            pace = speed * uniform(0.45, 1)
            velocity = pace * math.cos(way), pace * math.sin(way)
            tint, span, turn = self._chance.choice(tints), life * uniform(0.7, 1), uniform(-1, 1)
            self._live.append(
                _Particle(art, tint, size, *at, *velocity, gravity, drag, span, spin * turn)
            )

    def confetti(self, at: Point, count: int, *, heading: float = -90, speed: float = 1500) -> None:
        """It is well on its way already, so that it is never a clump."""
        thrown = len(self._live)
        self.burst(
            _Ribbon(), at, count, tints=FESTIVE, size=44, speed=speed, heading=heading,
            spread=100, gravity=520, drag=1.9, life=3.6, spin=600,
        )  # fmt: skip
        for bit in self._live[thrown:]:
            lead = self._chance.uniform(0, _HEAD_START)
            bit.x += bit.dx * lead + self._chance.uniform(-_MUZZLE, _MUZZLE)
            bit.y += bit.dy * lead
            bit.dx, bit.dy = (pace * (1 - bit.drag * lead) for pace in (bit.dx, bit.dy))

    def update(self) -> None:
        for bit in self._live:
            keep = 1 - bit.drag * TICK
            bit.dx *= keep
            bit.dy = bit.dy * keep + bit.gravity * TICK
            bit.x += bit.dx * TICK
            bit.y += bit.dy * TICK
            bit.age += TICK
        self._live = [bit for bit in self._live if bit.age < bit.life]

    def draw(self, canvas: Canvas) -> None:
        for bit in self._live:
            # Coarse steps keep the number of cached poses small.
            left = min(1, 2.5 * (1 - bit.age / bit.life))
            canvas.sprite(
                bit.art,
                (bit.x, bit.y),
                bit.size,
                tint=bit.tint,
                zoom=math.ceil(left * _SIZE_STEPS) / _SIZE_STEPS,
                angle=bit.spin * bit.age // _TURN_STEP * _TURN_STEP,
            )
