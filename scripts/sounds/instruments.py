"""The band. A pitched instrument takes a frequency and how long its note is held."""

import re
from collections.abc import Callable

import numpy as np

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
    struck,
    tone,
    unit,
    wobble,
)

Instrument = Callable[[float, float], Wave]

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch_class(name: str) -> int:
    return SEMITONES[name[0]] + {"": 0, "#": 1, "b": -1}[name[1:]]


def key(note: str) -> int:
    """The MIDI number of a note such as F#4."""
    name, octave = re.findall(r"\D+|\d", note)
    return pitch_class(name) + 12 * (int(octave) + 1)


def frequency(number: float) -> float:
    return 440 * 2 ** ((number - 69) / 12)


def run(instrument: Instrument, notes: str, gap: float, hold: float = 0.2) -> Wave:
    """Notes one after another, `gap` seconds apart."""
    waves = (instrument(frequency(key(note)), hold) for note in notes.split())
    return mix(*((place * gap, wave) for place, wave in enumerate(waves)))


def marimba(hertz: float, hold: float) -> Wave:
    life = 0.17 * (440 / hertz) ** 0.6
    modes = [(1, 1, life), (4, 0.3, life / 3.5), (9.9, 0.09, life / 9)]
    return mix(struck(min(life * 5, hold + 0.3), hertz, modes), 0.12 * burst(0.003, 600, 3000))


def steel_pan(hertz: float, hold: float) -> Wave:
    """The octave and twelfth bloom just after the strike, which is what marks a pan."""
    seconds = min(1.3, hold + 0.35)
    time = clock(seconds)
    bloom = 1 - np.exp(-time / 0.018)
    pitch = hertz * (1 + 0.006 * np.exp(-time / 0.03))
    upper = [(0.85, 0.24), (0.4, 0.15), (0.2, 0.09), (0.09, 0.06), (0.05, 0.04)]
    body = tone(pitch, [np.exp(-time / 0.38), *(s * bloom * np.exp(-time / d) for s, d in upper)])
    beating = [(2.008, 0.22, 0.3), (3.015, 0.1, 0.16), (4.23, 0.07, 0.04), (6.4, 0.04, 0.02)]
    thump = 0.15 * burst(0.005, 250, 1500)
    return 0.7 * mix(edged(body, 0.003, 0.2), struck(seconds, hertz, beating), thump)


def vibes(hertz: float, hold: float) -> Wave:
    seconds = hold + 0.35
    bar = struck(seconds, hertz, [(1, 1, 1.1), (4, 0.22, 0.2), (10, 0.04, 0.04)])
    return edged(bar * wobble(seconds, 4.8, 0.22), 0.002, 0.35)


def bell(hertz: float, hold: float) -> Wave:
    modes = [(1, 1, hold), (2, 0.15, hold / 2), (2.76, 0.25, hold / 3), (5.4, 0.1, hold / 7)]
    return struck(hold * 4.5, hertz, modes)


def electric_piano(hertz: float, hold: float) -> Wave:
    time = clock(hold + 0.12)
    phase = 2 * np.pi * hertz * time
    body = np.sin(phase + (0.45 + 1.1 * np.exp(-time / 0.22)) * np.sin(phase))
    tine = 0.07 * np.exp(-time / 0.04) * np.sin(7 * phase)
    return edged((body + tine) * np.exp(-time / 1.1), 0.003, 0.12)


def _string(hertz: float, seconds: float, life: float, damping: float, slope: float) -> Wave:
    """Plucked a fifth of the way along. Higher harmonics die sooner."""
    modes = [
        (n * (1 + 5e-5 * n * n), np.sin(n * 0.6) / n**slope, life / (1 + damping * (n - 1)))
        for n in range(1, 19)
    ]
    return unit(struck(seconds, hertz, modes))


def guitar(hertz: float, hold: float) -> Wave:
    return mix(_string(hertz, hold + 0.06, 0.5, 0.4, 1.25), 0.06 * burst(0.004, 1500, 5000))


def pizzicato(hertz: float, hold: float) -> Wave:
    """Three players, never quite together, through a wooden body."""
    life = 0.13 * (330 / hertz) ** 0.4
    players = mix(
        *(
            (late, share * _string(hertz * detune, min(0.6, hold + 0.3), life, 0.38, 1.15))
            for late, detune, share in ((0, 1, 1), (0.007, 1.004, 0.4), (0.013, 0.996, 0.3))
        )
    )
    body = players + 0.7 * band(players, 380, 560) + 0.6 * band(players, 1900, 3000)
    return unit(mix(body, 0.15 * burst(0.006, 200, 1200)))


def upright_bass(hertz: float, hold: float) -> Wave:
    string = _string(hertz, hold + 0.05, 0.42, 0.5, 1.3)
    return edged(mix(string, 0.15 * burst(0.008, 120, 900)), 0.005)


def electric_bass(hertz: float, hold: float) -> Wave:
    return edged(np.tanh(1.4 * _string(hertz, hold + 0.04, 0.7, 0.6, 1.45)), 0.004)


def _breath(hertz: float, seconds: float, scoop: float) -> Wave:
    """A blown note's pitch: it slides up into tune, and gains vibrato as it is held."""
    time = clock(seconds)
    vibrato = 0.005 * np.minimum(1, time / 0.4) * np.sin(2 * np.pi * 5.3 * time)
    return hertz * (1 - scoop * np.exp(-time / 0.025) + vibrato)


def clarinet(hertz: float, hold: float) -> Wave:
    seconds = hold + 0.05
    reed = tone(_breath(hertz, seconds, 0.02), [1, 0.05, 0.5, 0.08, 0.24, 0.05, 0.09, 0.02, 0.03])
    swell = curve(seconds, 0.9, 1, 0.85, 0.65)
    return edged(0.7 * swell * (reed + 0.04 * noise(seconds, 1200, 4000)), 0.025, 0.06)


def flute(hertz: float, hold: float) -> Wave:
    seconds = hold + 0.07
    air = 0.1 * noise(seconds, hertz, hertz * 5) * (0.5 + np.exp(-clock(seconds) / 0.05))
    pipe = tone(_breath(hertz, seconds, 0.008), [1, 0.3, 0.12, 0.04])
    return edged((pipe + air) * curve(seconds, 0.85, 1, 0.9, 0.7), 0.04, 0.1)


def brass(hertz: float, hold: float) -> Wave:
    seconds = hold + 0.07
    time = clock(seconds)
    brightness = 250 + 1500 * (1 - np.exp(-time / 0.025)) * (0.65 + 0.5 * np.exp(-time / 0.12))
    harmonics = [np.exp(-n * hertz / brightness) / n**0.5 for n in range(1, 17)]
    pitch = _breath(hertz * chance.uniform(0.999, 1.001), seconds, 0.03)
    return edged(unit(tone(pitch, harmonics) + 0.5 * tone(pitch * 1.004, harmonics)), 0.014, 0.08)


def synth_lead(hertz: float, hold: float) -> Wave:
    """Two square waves, a hair apart."""
    seconds = hold + 0.08
    square = [1, 0, 0.33, 0, 0.18, 0, 0.1, 0, 0.05]
    pitch = _breath(hertz, seconds, 0.015)
    both = tone(pitch, square) + 0.6 * tone(pitch * 1.005, square)
    return edged(0.5 * both * curve(seconds, 1, 0.8, 0.7), 0.006, 0.08)


def synth_pluck(hertz: float, hold: float) -> Wave:
    """A sawtooth under a closing filter."""
    time = clock(hold + 0.05)
    cutoff = 2 * hertz + 1600 * np.exp(-time / 0.06)
    harmonics = [np.exp(-n * hertz / cutoff) / n for n in range(1, 15)]
    return dying(tone(np.full(len(time), hertz), harmonics), 0.3, 0.003)


def organ(hertz: float, hold: float) -> Wave:
    seconds = hold + 0.04
    pipes = tone(hertz * wobble(seconds, 6.4, 0.003), [1, 0.7, 0.5, 0.25, 0, 0.14, 0, 0.08])
    return edged(0.5 * pipes * wobble(seconds, 6.4, 0.12), 0.006, 0.04)


def twang(hertz: float, hold: float) -> Wave:
    """A surf guitar: bright, a little overdriven, with tremolo."""
    string = np.tanh(1.8 * _string(hertz, hold + 0.15, 0.8, 0.2, 1.05))
    return string * wobble(hold + 0.15, 7.5, 0.2)


def drum(hertz: float, life: float, bend: float) -> Wave:
    time = clock(life * 5.5)
    return dying(tone(hertz * (1 + bend * np.exp(-time / 0.018))), life)


def wood(hertz: float, life: float = 0.018) -> Wave:
    modes = [(1, 1, life), (1.58, 0.45, life * 0.6), (2.61, 0.3, life * 0.4), (4.1, 0.12, life / 4)]
    return mix(struck(life * 6, hertz, modes), 0.35 * burst(0.002, 1200, 7000))


def kick() -> Wave:
    return mix(drum(54, 0.075, 1.8), 0.15 * burst(0.004, 900, 3500))


def snare() -> Wave:
    return mix(0.5 * drum(190, 0.035, 0.3), burst(0.05, 900, 8000))


def rim() -> Wave:
    return mix(wood(1150, 0.011), 0.5 * drum(430, 0.012, 0.1))


def brush() -> Wave:
    return dying(noise(0.3, 1500, 8000), 0.065, 0.01)


def snap() -> Wave:
    return mix(burst(0.011, 1700, 3400), 0.3 * burst(0.02, 3000, 8000))


def clap() -> Wave:
    hands = ((late, 0.7 * burst(0.004, 900, 3200)) for late in (0, 0.009))
    return mix(*hands, (0.018, burst(0.028, 900, 3600)))


def shaker() -> Wave:
    return dying(noise(0.11, 4800, 11000), 0.02, 0.016)


def hat() -> Wave:
    return burst(0.022, 6500, 13000)


def cymbal(life: float = 0.35) -> Wave:
    modes = [(chance.uniform(1, 4), 1, life * chance.uniform(0.5, 1)) for _ in range(70)]
    return mix(0.6 * unit(struck(life * 5, 2900, modes)), burst(life * 0.8, 3500, 12000))


def ride() -> Wave:
    return band(cymbal(0.16), 4500, 13000)


def conga(hertz: float) -> Wave:
    skin = struck(0.15, hertz, [(1.59, 0.3, 0.03), (2.3, 0.2, 0.02)])
    return mix(drum(hertz, 0.06, 0.12), skin, 0.3 * burst(0.005, 700, 3500))


def cowbell() -> Wave:
    return struck(0.25, 587, [(1, 1, 0.05), (1.48, 0.8, 0.04), (3, 0.3, 0.02), (4.4, 0.25, 0.015)])
