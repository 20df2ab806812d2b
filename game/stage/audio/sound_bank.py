"""What there is to hear, and its decoding. A sound exists if its file does."""

import threading
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Literal

import msgspec
import pygame

from game.paths import ASSETS, asset_folders

FOLDER = ASSETS / "sounds"
RATE = 32_000
# Samples a second, signed bits a sample, speakers: as `pygame.mixer.get_init` gives them.
FORMAT = (RATE, -16, 2)
FRAME_BYTES = 4
PEAK_STEP_SECONDS = 0.025

TENSE = "-tense"
"""Ends the name of a tune's version for when the end is near."""
_SUFFIXES = (".ogg", ".wav")
_FULL_SCALE = 100
_MOST_PLAYABLE = 32

Shelf = Literal["effects", "voice", "music"]


def _folders() -> tuple[Path, ...]:
    return FOLDER, *(folder / "sounds" for folder in asset_folders[1:])


def files(shelf: Shelf) -> dict[str, Path]:
    """By name, from assets/sounds and from each box's own folder."""
    return _files(shelf, _folders())


@cache
def _files(shelf: Shelf, folders: tuple[Path, ...]) -> dict[str, Path]:
    found = (path for folder in folders[::-1] for path in sorted(folder.glob(f"{shelf}/*")))
    return {path.stem: path for path in found if path.suffix in _SUFFIXES}


def path_of(shelf: Shelf, name: str) -> Path:
    return files(shelf).get(name, FOLDER / shelf / f"{name}.ogg")


def solo_cues() -> frozenset[str]:
    """Those of which one copy plays at a time."""
    return _listed("solo.txt", _folders())


def remarks() -> frozenset[str]:
    """Lines that nobody needs in order to play, so that they may go unsaid."""
    return _listed("remarks.txt", _folders())


@cache
def _listed(file: str, folders: tuple[Path, ...]) -> frozenset[str]:
    lists = (path for folder in folders for path in folder.glob(file))
    return frozenset(name for path in lists for name in path.read_text("utf-8").split())


class Cut(msgspec.Struct, array_like=True):
    """One take in a file that holds a cue's takes end to end."""

    frames: int
    # For each step of time, the highest sample still to come, in hundredths of full scale.
    peaks: list[int]


class Loop(msgspec.Struct):
    seconds: float
    peak: float
    bars: int = 1

    def place_of(self, other: "Loop", seconds: float) -> float:
        """When this reaches the bar and beat that `other` has after `seconds`."""
        bar = seconds / other.seconds % 1 * other.bars
        return bar / self.bars % 1 * self.seconds


class Index(msgspec.Struct):
    effects: dict[str, list[Cut]]
    voice: dict[str, list[Cut]]
    music: dict[str, Loop]


class Clip:
    """One take. The mixer wants two channels, so a mono one is doubled only to be played."""

    def __init__(self, frames: bytes, peaks: list[int]) -> None:
        planes = [frames[byte::FRAME_BYTES] for byte in range(FRAME_BYTES)]
        self.planes = [planes[planes.index(plane)] for plane in planes]
        """The first byte of every frame, the second, and so on. Equal ones are held once."""
        self.peaks = peaks

    def for_mixer(self) -> pygame.mixer.Sound:
        frames = bytearray(len(self.planes[0]) * FRAME_BYTES)
        for byte, plane in enumerate(self.planes):
            frames[byte::FRAME_BYTES] = plane
        return pygame.mixer.Sound(buffer=frames)

    def peak_after(self, seconds: float) -> float:
        step = max(0, int(seconds / PEAK_STEP_SECONDS))
        return self.peaks[min(step, len(self.peaks) - 1)] / _FULL_SCALE


class Bank:
    """Fills up on a thread of its own. What has not arrived yet, or cannot, is simply absent."""

    def __init__(self) -> None:
        self.effects: dict[str, list[Clip]] = {}
        self.voice: dict[str, list[Clip]] = {}
        self.music: dict[str, Loop] = {}
        self.faults: list[str] = []
        self.playable = lru_cache(_MOST_PLAYABLE)(Clip.for_mixer)
        self._thread = threading.Thread(target=self._load, name="sound bank")

    def has(self, shelf: Shelf, name: str) -> bool:
        """A sound whose file has gone missing is still a name: it is silent, and no mistake."""
        return name in files(shelf) or name in getattr(self._indexed, shelf)

    @cached_property
    def _indexed(self) -> Index:
        whole = Index({}, {}, {})
        for path in (folder / "index.json" for folder in _folders()[::-1]):
            if path.parent != FOLDER and not path.exists():
                continue
            try:
                index = msgspec.json.decode(path.read_bytes(), type=Index)
            except (OSError, msgspec.DecodeError) as error:
                self.faults.append(f"sounds/index.json: {error}")
                continue
            whole.effects |= index.effects
            whole.voice |= index.voice
            whole.music |= index.music
        return whole

    def start(self) -> None:
        """Only the first call loads: what is decoded outlives the device."""
        if self._thread.ident is None:
            self._thread.start()

    def wait(self) -> None:
        if self._thread.is_alive():
            self._thread.join()

    def _load(self) -> None:
        """A file that no index describes is one take, and is taken to be as loud as can be."""
        index = self._indexed
        self.music = dict(index.music)
        self._cut("voice", index.voice, self.voice)
        self._cut("effects", index.effects, self.effects)
        for name in files("music").keys() - index.music.keys():
            if whole := self._decode("music", name):
                self.music[name] = Loop(len(whole) / FRAME_BYTES / RATE, 1)

    def _decode(self, shelf: Shelf, name: str) -> bytes:
        path = path_of(shelf, name)
        try:
            return pygame.mixer.Sound(path).get_raw()
        except (OSError, pygame.error) as error:
            self.faults.append(f"sounds/{shelf}/{path.name}: {error}")
            return b""

    def _cut(self, shelf: Shelf, index: dict[str, list[Cut]], into: dict[str, list[Clip]]) -> None:
        for name in {**index, **files(shelf)}:
            if not (whole := self._decode(shelf, name)):
                continue
            cuts = index.get(name) or [Cut(len(whole) // FRAME_BYTES, [_FULL_SCALE])]
            if len(whole) < sum(cut.frames for cut in cuts) * FRAME_BYTES:
                self.faults.append(f"sounds/{shelf}/{name}.ogg: shorter than index.json says")
                continue
            takes, start = [], 0
            for cut in cuts:
                end = start + cut.frames * FRAME_BYTES
                takes.append(Clip(whole[start:end], cut.peaks))
                start = end
            into[name] = takes
