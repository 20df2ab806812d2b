"""Measure what the mixer really put out, as recorded by SDL's disk audio driver.

    python -m scripts.check_mix --storm 30

records four players at full tilt and checks that. To check a real match:

    SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=match.raw blend-night play blend-off \\
        --seats hard,hard,hard,hard --frames 7200
    python -m scripts.check_mix match.raw

Exits 1 if a sample clipped, a cue was dropped or the recording is silent.
"""

import argparse
import math
import os
import random
import sys
import tempfile
import time
from array import array
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import pygame

from game.stage.audio.sound import Sound
from game.stage.audio.sound_bank import FRAME_BYTES, RATE, files

BAR_CUES = (
    "throw", "die-hit", "land", "wild", "blank", "take", "plop", "wheel", "dump", "pour", "blend",
    "serve", "ticket", "special", "expire", "faulty", "smoke", "call", "caught", "false-call",
    "release", "cheese", "splat", "spill", "alarm", "rinse", "turn",
)  # fmt: skip

FULL_SCALE = 32_768
TICKS_A_SECOND = 60
SEAT_PANS = (-0.9, -0.3, 0.3, 0.9)
ROLL = {0: "throw", 6: "die-hit", 11: "die-hit", 15: "die-hit", 19: "land", 22: "take", 29: "plop"}
ROLL_TICKS = 30
OTHER_CUES_A_SECOND = 3
LINE_TICKS = 150


class Mix(NamedTuple):
    seconds: float
    # Shares of full scale.
    peak: float
    rms: float
    clipped: int

    def __str__(self) -> str:
        if not self.peak:
            return f"{self.seconds:.1f} s of silence"
        peak, rms = (20 * math.log10(level) for level in (self.peak, self.rms))
        return (
            f"{self.seconds:.1f} s, peak {peak:.1f} dBFS, RMS {rms:.1f} dBFS, "
            f"{self.clipped} clipped samples"
        )


def analyse(recording: Path) -> Mix:
    """`recording` is bare 16-bit stereo at the game's rate."""
    data = recording.read_bytes()
    frames = len(data) // FRAME_BYTES
    samples = array("h", data[: frames * FRAME_BYTES])
    return Mix(
        seconds=frames / RATE,
        peak=max(map(abs, samples), default=0) / FULL_SCALE,
        rms=math.sqrt(sum(sample * sample for sample in samples) / (2 * frames or 1)) / FULL_SCALE,
        clipped=samples.count(FULL_SCALE - 1) + samples.count(-FULL_SCALE),
    )


def storm(sound: Sound, seconds: float) -> int:
    """Four seats roll in step without a pause, every volume at its top. Returns the cues played."""
    chance = random.Random(1)
    played = 0
    began = time.monotonic()
    for tick in range(round(seconds * TICKS_A_SECOND)):
        sound.music("blend-off", tense=tick > seconds * TICKS_A_SECOND / 2)
        for pan in SEAT_PANS:
            cues = [ROLL[tick % ROLL_TICKS]] if tick % ROLL_TICKS in ROLL else []
            if chance.random() < OTHER_CUES_A_SECOND / TICKS_A_SECOND:
                cues.append(chance.choice(BAR_CUES))
            if tick % LINE_TICKS == TICKS_A_SECOND:
                cues += ["blend", "serve", "caught", "spill"]
            for cue in cues:
                sound.play(cue, pan)
            played += len(cues)
        if tick % LINE_TICKS == TICKS_A_SECOND:
            sound.say(chance.choice(list(files("voice"))))
        sound.update(1 / TICKS_A_SECOND)
        time.sleep(max(0, began + (tick + 1) / TICKS_A_SECOND - time.monotonic()))
    return played


def record_storm(recording: Path, seconds: float) -> tuple[int, int]:
    """Returns the cues played and the cues dropped."""
    pygame.mixer.quit()
    with mock.patch.dict(os.environ, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(recording)):
        sound = Sound()
        sound.load()
        played = storm(sound, seconds)
        sound.close()
        pygame.mixer.quit()
    return played, sound.dropped


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("recording", nargs="?", type=Path)
    source.add_argument("--storm", type=float, metavar="SECONDS")
    arguments = parser.parse_args()
    dropped = 0
    with tempfile.TemporaryDirectory() as folder:
        recording = arguments.recording or Path(folder) / "storm.raw"
        if not arguments.recording:
            played, dropped = record_storm(recording, arguments.storm)
            print(f"{played} cues played, {dropped} dropped")
        try:
            mix = analyse(recording)
        except OSError as error:
            parser.error(f"{recording}: cannot be read ({error.strerror})")
    print(mix)
    return int(bool(mix.clipped or dropped or not mix.peak))


if __name__ == "__main__":
    sys.exit(main())
