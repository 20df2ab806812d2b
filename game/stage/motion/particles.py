"""Splashes, puffs, sparkles and confetti."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from game.stage.draw.canvas import Canvas
from game.stage.draw.look import FESTIVE, INK, WIDTH, Point
from game.stage.draw.pictures import Art
from game.stage.motion.easing import TICK

_MOST = 160
_SIZE_STEPS, _SMALL, _SMALL_STEPS = 4, 30, 2
_TURN_STEP, _SHRUNK_TURN_STEP = 30, 90
_RIBBON, _RIBBON_TURN = 44, 180
"""Its size, and the turn after which it looks the same."""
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
    full_turn: int = 360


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
            _Ribbon(), at, count, tints=FESTIVE, size=_RIBBON, speed=speed, heading=heading,
            spread=100, gravity=520, drag=1.9, life=3.6, spin=600,
        )  # fmt: skip
        for bit in self._live[thrown:]:
            bit.full_turn = _RIBBON_TURN
            lead = self._chance.uniform(0, _HEAD_START)
            bit.x += bit.dx * lead + self._chance.uniform(-_MUZZLE, _MUZZLE)
            bit.y += bit.dy * lead
            bit.dx, bit.dy = (pace * (1 - bit.drag * lead) for pace in (bit.dx, bit.dy))

    def fire_cannons(self, level: float, count: int) -> None:
        """So much confetti from each side of the screen, up and inwards."""
        for x, heading in ((60, -62), (WIDTH - 60, -118)):
            self.confetti((x, level), count, heading=heading, speed=2900)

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
            steps = _SIZE_STEPS if bit.size > _SMALL else _SMALL_STEPS
            zoom = math.ceil(min(1, 2.5 * (1 - bit.age / bit.life)) * steps) / steps
            turn = _TURN_STEP if zoom == 1 else _SHRUNK_TURN_STEP
            angle = bit.spin * bit.age // turn * turn % bit.full_turn
            canvas.sprite(bit.art, (bit.x, bit.y), bit.size, tint=bit.tint, zoom=zoom, angle=angle)


def rehearse_confetti(canvas: Canvas) -> Iterator[None]:
    """For `Canvas.later`, shortly before it is thrown."""
    for tint, angle in product(FESTIVE, range(0, _RIBBON_TURN, _TURN_STEP)):
        canvas.sprite(_Ribbon(), (0, 0), _RIBBON, tint=tint, angle=angle)
        yield
