"""What every part of the table shares to answer an action: sound, splashes and flying things."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product

from game.core.match import ticks
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, WHITE, Point, pan
from game.stage.draw.pictures import Art
from game.stage.motion.easing import between, ease_in_out
from game.stage.motion.particles import Particles
from game.stage.scene import Stage

_TURN_STEP = 30


@dataclass(slots=True)
class _FlyingArt:
    art: Art
    size: float
    start: Point
    end: Point
    ticks: int
    age: int
    arc: float
    spin: float
    tint: str | None
    arrive: Callable[[], None] | None
    grows: bool


class BlendEffects:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.chance = random.Random(0)
        self.particles = Particles(sparse=self.calm)
        self._flights: list[_FlyingArt] = []
        self._waiting: list[tuple[int, Callable[[], None]]] = []
        self._clock = 0

    @property
    def calm(self) -> bool:
        """Nothing may shake, flash or fly."""
        return self._stage.settings.reduced_motion

    @property
    def large_text(self) -> bool:
        return self._stage.settings.large_text

    @property
    def sway(self) -> float:
        return self._stage.sway

    def play(self, cue: str, at: Point, volume: float = 1) -> None:
        self._stage.sound.play(cue, pan(at[0]), volume)

    def splash(self, at: Point, colour: str, count: int = 5, speed: float = 380) -> None:
        self.particles.burst(
            "fx/drop", at, count, tints=(colour,), size=26, speed=speed, spread=130, life=0.45
        )

    def puff(self, at: Point, colour: str, count: int = 1, speed: float = 130) -> None:
        self.particles.burst(
            "fx/puff", at, count, tints=(colour,), size=64, speed=speed, spread=70 * count,
            gravity=-120, life=0.9,
        )  # fmt: skip

    def say(self, line: str) -> None:
        self._stage.sound.say(line)

    def after(self, seconds: float, effect: Callable[[], None]) -> None:
        """An effect waits for its cause to be seen. The rules never do."""
        self._waiting.append((self._clock + ticks(seconds), effect))

    def sparkle(self, at: Point, count: int = 6) -> None:
        self.particles.burst(
            "fx/sparkle", at, count, tints=(GOLD, WHITE), size=36, gravity=200, drag=3
        )

    def fly(
        self,
        art: Art,
        size: float,
        start: Point,
        end: Point,
        seconds: float = 0.4,
        *,
        wait: float = 0,
        arc: float = 80,
        spin: float = 0,
        tint: str | None = None,
        arrive: Callable[[], None] | None = None,
        grows: bool = False,
    ) -> None:
        """`spin` is in degrees over the whole flight. One that `grows` sets out small.

        It is unseen while it waits, and with reduced motion if it travels. It arrives all the same.
        """
        spin = 0 if self.calm else spin
        length, age = ticks(seconds), -ticks(wait)
        self._flights.append(
            _FlyingArt(art, size, start, end, length, age, arc, spin, tint, arrive, grows)
        )

    def update(self) -> None:
        self.particles.sparse = self.calm
        self.particles.update()
        self._clock += 1
        waiting, self._waiting = self._waiting, []
        for due, effect in waiting:
            if due <= self._clock:
                effect()
            else:
                self._waiting.append((due, effect))
        flights, self._flights = self._flights, []
        for flight in flights:
            flight.age += 1
            if flight.age <= flight.ticks:
                self._flights.append(flight)
            elif flight.arrive:
                flight.arrive()

    def draw(self, canvas: Canvas) -> None:
        for flight in self._flights:
            if flight.age >= 0 and (flight.start == flight.end or not self.calm):
                share = flight.age / flight.ticks
                canvas.sprite(
                    flight.art,
                    between(
                        flight.start,
                        flight.end,
                        share if flight.arc else ease_in_out(share),
                        flight.arc,
                    ),
                    flight.size,
                    tint=flight.tint,
                    zoom=min(4, 1 + int(share * 5)) / 4 if flight.grows else 1,
                    angle=flight.spin * share // _TURN_STEP * _TURN_STEP,
                )
        self.particles.draw(canvas)


def warm_each(
    canvas: Canvas,
    arts: Sequence[Art],
    size: float,
    tints: Sequence[str | None] = (None,),
    *,
    spins: bool = False,
) -> None:
    """In every tint, and with `spins` at every angle of something that flies or tumbles."""
    for art, tint, angle in product(arts, tints, range(0, 360, _TURN_STEP) if spins else (0,)):
        canvas.sprite(art, (0, 0), size, tint=tint, angle=angle)


def pop(age: int) -> float:
    """The zoom of something that has just appeared, in steps few enough to cache."""
    return (0.625, 0.875, 1.125, 1.125, 1.125)[age] if 0 <= age < 5 else 1
