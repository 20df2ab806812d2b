"""Oscillators, noise, filters and rooms. A wave is an array of samples between -1 and 1."""

import zlib
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal

from game.stage.audio.sound_bank import RATE

Wave = NDArray[np.float64]
# Partials above this would fold back down once a take is pitched up.
TOP_HZ = 0.42 * RATE

chance = np.random.RandomState()


def reseed(name: str) -> None:
    """Each sound has a seed of its own, so that changing one leaves the others as they were."""
    chance.seed(zlib.crc32(name.encode()))


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(frames(seconds)) / RATE


def decibels(level: float) -> float:
    return 10 ** (level / 20)


def curve(seconds: float, *points: float) -> Wave:
    """A line through evenly spaced points."""
    return np.interp(np.linspace(0, 1, frames(seconds)), np.linspace(0, 1, len(points)), points)


def edged(wave: Wave, attack: float = 0.001, release: float = 0.01) -> Wave:
    """Starts and ends on silence, and so cannot click."""
    time = np.arange(len(wave)) / RATE
    ramp = np.minimum(1, time / attack) * np.minimum(1, time[::-1] / release)
    return wave * np.sin(ramp * np.pi / 2) ** 2


def dying(wave: Wave, life: float, attack: float = 0.001) -> Wave:
    """Falls to about a third every `life` seconds."""
    return edged(wave * np.exp(-np.arange(len(wave)) / RATE / life), attack)


def wobble(seconds: float, hertz: float, depth: float) -> Wave:
    return 1 + depth * np.sin(2 * np.pi * hertz * clock(seconds))


def tone(hertz: Wave, harmonics: Sequence[float | Wave] = (1,)) -> Wave:
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    wave = np.zeros(len(hertz))
    for number, strength in enumerate(harmonics, start=1):
        audible = np.clip((TOP_HZ - hertz * number) / 500, 0, 1)
        wave += audible * strength * np.sin(number * phase)
    return wave


def saw(hertz: Wave, harmonics: int = 24) -> Wave:
    return tone(hertz, [0.6 / number for number in range(1, harmonics + 1)])


def struck(seconds: float, hertz: float, modes: Sequence[tuple[float, float, float]]) -> Wave:
    """A ringing body. Each mode is a ratio to the pitch, a strength and a life in seconds."""
    time = clock(seconds)
    wave = np.zeros(len(time))
    for ratio, strength, life in modes:
        if hertz * ratio < TOP_HZ:
            wave += strength * np.exp(-time / life) * np.sin(2 * np.pi * hertz * ratio * time)
    return edged(wave, 0.0008, min(0.06, seconds / 3))


def band(wave: Wave, low: float, high: float) -> Wave:
    return signal.sosfilt(signal.butter(2, (low, high), "band", fs=RATE, output="sos"), wave)


def unit(wave: Wave) -> Wave:
    return wave / np.abs(wave).max()


def noise(seconds: float, low: float, high: float) -> Wave:
    return unit(band(chance.randn(frames(seconds)), low, high))


def burst(life: float, low: float, high: float) -> Wave:
    return dying(noise(life * 6 + 0.012, low, high), life, 0.0004)


def wind(seconds: float, *centres: float, octaves: float = 0.5) -> Wave:
    """Noise whose band moves through the given centre frequencies."""
    hertz, times, spectrum = signal.stft(chance.randn(frames(seconds)), RATE, nperseg=256)
    path = np.interp(times, np.linspace(0, seconds, len(centres)), np.log2(centres))
    spectrum *= np.exp(-0.5 * ((np.log2(hertz + 1)[:, None] - path) / octaves) ** 2)
    spectrum /= np.sqrt(2**path)
    return unit(signal.istft(spectrum, RATE)[1][: frames(seconds)])


def whoosh(seconds: float, *centres: float) -> Wave:
    return edged(wind(seconds, *centres), seconds * 0.35, seconds * 0.65)


def throat(pitch: Wave, *formants: Wave) -> Wave:
    """A creature's voice: harmonics of `pitch`, shaped by moving resonances."""
    pitch = pitch * (1 + 0.012 * noise(len(pitch) / RATE, 8, 60))
    strengths = [
        sum(1 / (1 + ((pitch * number - formant) / (0.2 * formant)) ** 2) for formant in formants)
        / number**0.7
        for number in range(1, min(40, int(7000 / pitch.min())))
    ]
    return unit(tone(pitch, strengths))


def mix(*layers: Wave | tuple[float, Wave]) -> Wave:
    """Waves added together. A pair gives the second at which its wave begins."""
    placed = [layer if isinstance(layer, tuple) else (0.0, layer) for layer in layers]
    total = np.zeros(max(frames(start) + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[frames(start) : frames(start) + len(wave)] += wave
    return total


def scatter(seconds: float, count: int, grain: Callable[[float], Wave]) -> Wave:
    """Grains at loosely even times. Each is told how far along it lies, from 0 to 1."""
    shares = (np.arange(count) + chance.uniform(0, 0.8, count)) / count
    shares[0] = 0
    return mix(*((share * seconds, grain(share) * chance.uniform(0.55, 1)) for share in shares))


def echoes(seconds: float) -> Wave:
    """A room's answer to a click. Its treble dies first, as in a real one."""
    tail = dying(noise(seconds, 250, 2200), seconds / 6.5, 0.012)
    tail += 0.6 * dying(noise(seconds, 2200, 7000), seconds / 11, 0.012)
    return mix((0.012, tail / np.sqrt(np.sum(tail**2))))


def room(wave: Wave, seconds: float = 0.4, wet: float = 0.12) -> Wave:
    return mix(wave, wet * signal.fftconvolve(wave, echoes(seconds)))


def transposed(wave: Wave, semitones: float) -> Wave:
    """Played faster or slower, like a tape."""
    return signal.resample_poly(wave, 200, round(200 * 2 ** (semitones / 12)))


def weighted(wave: Wave) -> Wave:
    """Roughly what the ear makes of it: less bass and more treble."""
    no_bass = signal.lfilter(*signal.butter(1, 100, "high", fs=RATE), wave, axis=0)
    return no_bass + 0.5 * signal.lfilter(*signal.butter(1, 1700, "high", fs=RATE), no_bass, axis=0)


def at_loudness(wave: Wave, level: float, peak: float) -> Wave:
    """Its loudest tenth of a second at `level` dB, with peaks rounded off under `peak`."""
    window = frames(0.1)
    power = signal.fftconvolve(weighted(wave) ** 2, np.ones(window) / window).max()
    gain = min(decibels(level) / np.sqrt(power), 1.3 * peak / np.abs(wave).max())
    wave = wave * gain
    knee = 0.7 * peak
    over = np.maximum(0, np.abs(wave) - knee)
    return wave - np.sign(wave) * (over - (peak - knee) * np.tanh(over / (peak - knee)))


def trimmed(wave: Wave, floor: float = -42) -> Wave:
    """Less the silence at either end, since decoded silence costs as much memory as sound."""
    heard = np.flatnonzero(np.abs(wave) > np.abs(wave).max() * decibels(floor))
    wave = wave[max(0, heard[0] - frames(0.001)) : heard[-1] + frames(0.005)]
    return edged(wave, 0.0005, min(0.04, len(wave) / RATE / 4))
