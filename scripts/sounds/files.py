"""Writing the OGG files, and the index that the game reads."""

import math
from pathlib import Path

import numpy as np
import soundfile
from scipy import signal

from game.stage.audio.sound_bank import FOLDER, PEAK_STEP_SECONDS, RATE, Cut, Loop
from scripts.sounds.synth import Wave, frames

# From 0, the largest and cleanest Vorbis, to 1.
CUE_COMPRESSION = 0.75
MUSIC_COMPRESSION = 1
# Music at the mixer's own rate is half as large again, and would not fit the download.
MUSIC_RATE = 24_000
# Keeps the codec's ringing from one take out of the next.
GAP_SECONDS = 0.012
SEAM_SHIFTS = range(0, 600, 15)


def write_takes(kind: str, name: str, takes: list[Wave]) -> list[Cut]:
    """One file for all takes, since a Vorbis header outweighs a short sound."""
    takes = [np.pad(take, frames(GAP_SECONDS / 2)) for take in takes]
    decoded = _write(FOLDER / kind / f"{name}.ogg", np.concatenate(takes), RATE, CUE_COMPRESSION)
    ends = np.cumsum([len(take) for take in takes])
    return [Cut(len(take), _coming_peaks(take)) for take in np.split(decoded, ends[:-1])]


def write_tune(name: str, loop: Wave, bars: int) -> Loop:
    """The codec errs differently at a file's two ends, so the cut is moved until they agree."""
    loop = signal.resample(loop, round(len(loop) * MUSIC_RATE / RATE))
    for shift in SEAM_SHIFTS:
        turned = np.roll(loop, shift, axis=0)
        decoded = _write(FOLDER / "music" / f"{name}.ogg", turned, MUSIC_RATE, MUSIC_COMPRESSION)
        if _seamless(decoded):
            heard = signal.resample_poly(decoded, RATE, MUSIC_RATE)
            peak = math.ceil(100 * np.abs(heard).max()) / 100
            return Loop(len(decoded) / MUSIC_RATE, peak, bars)
    raise SystemExit(f"The tune {name} clicks at its seam wherever it is cut.")


def _seamless(loop: Wave) -> bool:
    reach = MUSIC_RATE // 100
    bends = np.abs(np.diff(np.concatenate([loop[-reach:], loop[:reach]]), 2, axis=0))
    return bool(np.all(bends[reach - 2 : reach] < np.percentile(bends, 98, axis=0)))


def _write(path: Path, wave: Wave, rate: int, compression: float) -> Wave:
    """Returns the wave as a player will hear it: the codec moves peaks."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", rate, wave.ndim, compression_level=compression) as file:
        # One long write overflows the encoder's stack.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])
    return soundfile.read(path)[0]


def _coming_peaks(wave: Wave) -> list[int]:
    coming = np.maximum.accumulate(np.abs(wave)[::-1])[::-1]
    return [math.ceil(100 * peak) for peak in coming[:: frames(PEAK_STEP_SECONDS)]]
