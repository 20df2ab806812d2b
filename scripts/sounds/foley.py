"""The noises that effects are built from, and the list of effects."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from scripts.sounds import synth
from scripts.sounds.instruments import bell, drum, frequency
from scripts.sounds.synth import (
    Wave,
    band,
    burst,
    chance,
    clock,
    curve,
    dying,
    edged,
    mix,
    noise,
    scatter,
    tone,
    unit,
)

EFFECT_PEAK = 0.5
# Each take's pitch, in semitones. Tuneful cues move by whole steps, to stay near the music's key.
ONCE = (0,)
TUNEFUL = (0, 2)
PAIR = (-0.6, 0.6)
FEW = (-1.2, 0, 1.2)
MANY = (-2, -1, 0, 1, 2)


class Effect(NamedTuple):
    make: Callable[[], Wave]
    level: float
    pitches: tuple[float, ...]

    def takes(self) -> list[Wave]:
        """Each is made afresh, so that takes differ in grain as well as pitch."""
        waves = (band(synth.transposed(self.make(), step), 45, 13000) for step in self.pitches)
        return [synth.at_loudness(synth.trimmed(wave), self.level, EFFECT_PEAK) for wave in waves]


EFFECTS: dict[str, Effect] = {}


def effect(level: float, pitches: tuple[float, ...]) -> Callable[[Callable[[], Wave]], Effect]:
    """List a function as the cue of its name. `level` is its loudness in dB."""

    def listed(make: Callable[[], Wave]) -> Effect:
        cue = make.__name__.strip("_").replace("_", "-")
        EFFECTS[cue] = Effect(make, level, pitches)
        return EFFECTS[cue]

    return listed


def bubble(hertz: float, life: float = 0.02) -> Wave:
    """A bubble's pitch rises as it nears the surface."""
    return dying(tone(hertz * (1 + 0.3 * clock(life * 5) / life)), life, 0.002)


def bubbles(seconds: float, count: int, start: float, end: float) -> Wave:
    def one(share: float) -> Wave:
        hertz = (start + (end - start) * share) * 2 ** chance.uniform(-0.6, 0.6)
        return bubble(hertz, 0.45 / hertz**0.5)

    return unit(scatter(seconds, count, one))


def squelch(seconds: float, start: float, end: float) -> Wave:
    grain = np.abs(noise(seconds, 25, 110))
    return unit(dying(synth.wind(seconds, start, end, octaves=0.6) * grain, seconds / 3.5))


def water(seconds: float) -> Wave:
    return noise(seconds, 900, 6000) * (0.5 + np.abs(noise(seconds, 10, 70)))


def glass(hertz: float, life: float = 0.06) -> Wave:
    modes = [(1, 1, life), (1.007, 0.4, life), (2.32, 0.5, life / 2), (4.25, 0.25, life / 4)]
    return synth.struck(life * 5, hertz, modes)


def sparkle(seconds: float, count: int) -> Wave:
    def glint(share: float) -> Wave:
        return (1 - 0.75 * share) * bell(frequency(chance.choice((96, 98, 100, 103, 105))), 0.05)

    return scatter(seconds, count, glint)


def slide(seconds: float, *hertz: float) -> Wave:
    """A slide whistle."""
    pitch = curve(seconds, *hertz) * synth.wobble(seconds, 7, 0.012)
    air = 0.12 * synth.wind(seconds, *(2 * each for each in hertz))
    return edged(tone(pitch, (1, 0.1, 0.08)) + air, 0.015, seconds / 3)


def boing(seconds: float, start: float, end: float) -> Wave:
    spring = 1 + 0.22 * np.exp(-clock(seconds) / 0.2) * np.sin(2 * np.pi * 19 * clock(seconds))
    return dying(tone(curve(seconds, start, end) * spring, (1, 0.5, 0.3, 0.15)), seconds / 3.5)


def bump(hertz: float) -> Wave:
    return mix(drum(hertz, 0.035, 0.9), 0.6 * burst(0.014, 200, 1100))


def flick() -> Wave:
    """A card's edge."""
    return mix(burst(0.006, 1600, 7000), 0.5 * burst(0.008, 350, 1100))


def blades(speed: Wave) -> Wave:
    """A blender's motor. `speed` is 1 at full power."""
    seconds = len(speed) / synth.RATE
    turns = (25 + 165 * speed) * (1 + 0.025 * noise(seconds, 4, 30))
    hum = band(synth.saw(turns, 30), 130, 3200)
    whine = tone(turns * 7, (0.16, 0.06, 0.025))
    air = noise(seconds, 600, 5000) * (0.6 + 0.4 * tone(turns / 2))
    return (hum + whine + 0.7 * air * speed) * speed**0.6


def honk(hertz: float, seconds: float) -> Wave:
    reed = synth.saw(hertz * curve(seconds, 1.03, 1, 1, 0.95), 14)
    return edged(band(reed, 170, 1700), 0.006, 0.04)
