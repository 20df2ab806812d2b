"""The one streamed tune, and the fades between tunes."""

import threading
import time
from typing import NamedTuple

import pygame

from game.stage.audio.sound_bank import TENSE, Bank, files, path_of

FADE_OUT_SECONDS = 0.4
FADE_IN_SECONDS = 0.1
# A change of tension keeps its place in the phrase, so it needs only a breath.
TENSION_FADE_SECONDS = 0.15


class Tune(NamedTuple):
    name: str
    tense: bool

    @property
    def stem(self) -> str:
        return self.name + TENSE if self.tense else self.name


class Music:
    def __init__(self, bank: Bank) -> None:
        self.playing: Tune | None = None
        # The highest sample that the music can now put out, as a share of full scale.
        self.peak = 0.0
        self._bank = bank
        self._chosen: tuple[str | None, bool] = None, False
        self._wanted: Tune | None = None
        self._fade = self._level = 0.0
        self._began = 0.0
        self._opening: threading.Thread | None = None

    def choose(self, name: str | None, tense: bool) -> None:
        if (name, tense) == self._chosen:  # Scenes name their tune on every tick.
            return
        if name is not None and not self._bank.has("music", name):
            raise KeyError(name)
        self._chosen = name, tense
        self._wanted = (
            None if name is None else Tune(name, tense and name + TENSE in files("music"))
        )

    def update(self, seconds: float, gain: float) -> None:
        if self._opening and self._opening.is_alive():
            return
        wanted = self._wanted if self._wanted and self._wanted.stem in self._bank.music else None
        same_melody = bool(wanted and self.playing and wanted.name == self.playing.name)
        if wanted == self.playing:
            self._fade = min(1.0, self._fade + seconds / FADE_IN_SECONDS) if wanted else 0.0
        elif self._fade > 0:
            length = TENSION_FADE_SECONDS if same_melody else FADE_OUT_SECONDS
            self._fade = max(0.0, self._fade - seconds / length)
        else:
            self._change(wanted, same_melody)
            return
        level = self._fade * gain
        if level != self._level:  # Telling the mixer waits for its thread.
            pygame.mixer.music.set_volume(level)
            self._level = level
        self.peak = level * self._bank.music[self.playing.stem].peak if self.playing else 0.0

    def wait(self) -> None:
        if self._opening:
            self._opening.join()

    def close(self) -> None:
        self.wait()
        if self.playing and pygame.mixer.get_init():
            pygame.mixer.music.unload()
        self.playing, self.peak, self._fade = None, 0.0, 0.0

    def _change(self, tune: Tune | None, same_melody: bool) -> None:
        start = 0.0
        now = time.monotonic()
        if tune and self.playing and same_melody:
            loops = self._bank.music
            start = loops[tune.stem].place_of(loops[self.playing.stem], now - self._began)
        self.playing, self._began = tune, now - start
        pygame.mixer.music.set_volume(0)
        self._level = 0.0
        # Opening and seeking read the disk, which no frame should wait for.
        self._opening = threading.Thread(target=self._open, args=(tune, start), name="music")
        self._opening.start()

    def _open(self, tune: Tune | None, start: float) -> None:
        pygame.mixer.music.stop()
        if tune is None:
            return
        try:
            pygame.mixer.music.load(path_of("music", tune.stem))
            pygame.mixer.music.play(loops=-1, start=start)
        except (OSError, pygame.error) as error:
            self._bank.faults.append(f"sounds/music/{tune.stem}.ogg: {error}")
