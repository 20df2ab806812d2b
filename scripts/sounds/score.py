"""Notation, and the desk that mixes a tune into a seamless loop.

Music is written in bars of four beats, parted by `|`. A bar's steps share it equally: `.` rests
and `-` holds the note before.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from scipy import fft, ndimage

from game.stage.audio.sound_bank import RATE
from scripts.sounds import synth
from scripts.sounds.instruments import Instrument, frequency, key, pitch_class
from scripts.sounds.synth import Wave, chance, decibels, frames

BEATS = 4
LOUDNESS = -19
PEAK = 0.78
LOOSE_SECONDS = 0.004
STRUM_SECONDS = 0.007
# The file starts just before the first beat, so that the seam does not fall in an attack.
LEAD_IN_SECONDS = 0.03
STROKES = {"X": 1.0, "x": 0.65, "o": 0.35}
# Rhythms for a whole section: a stroke at its start, and silence until its last bar.
FIRST_BEAT = "X" + "|." * 7
LAST_BAR = ".|" * 7
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m6": (0, 3, 7, 9),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
}


class Chord(NamedTuple):
    root: int
    intervals: tuple[int, ...]

    @classmethod
    def named(cls, name: str) -> "Chord":
        root, quality = re.findall(r"([A-G][#b]?)(.*)", name)[0]
        return cls(pitch_class(root), QUALITIES[quality])

    def above(self, lowest: int) -> list[int]:
        """Its notes in the octave from `lowest`, which keeps each voice near where it was."""
        return sorted(lowest + (self.root + step - lowest) % 12 for step in self.intervals)


class Section(NamedTuple):
    chords: str
    melody: str


class Part:
    """One player's track. What rings past the end of the loop comes round at its start."""

    def __init__(self, score: "Score", level: float, pan: float, reverb: float) -> None:
        self.score, self.level, self.pan, self.reverb = score, level, pan, reverb
        self.wave = np.zeros(score.frames)

    def melody(self, instrument: Instrument, *sections: int, shift: int = 0) -> None:
        for beat, length, note in self._melody(sections):
            self._note(instrument, beat, length, key(note) + shift)

    def harmony(self, instrument: Instrument, *sections: int, shift: int = 0) -> None:
        """The melody's rhythm, on the chord's nearest note a third or more below."""
        for beat, length, note in self._melody(sections):
            below = self.score.chord_at(beat).above(key(note) - 14)[-1]
            self._note(instrument, beat, length, below + shift)

    def chords(self, instrument: Instrument, lowest: str, rhythm: str, *sections: int) -> None:
        for beat, length, stroke in self._repeated(rhythm, sections):
            for string, note in enumerate(self.score.chord_at(beat).above(key(lowest))):
                self._note(instrument, beat, length, note, STROKES[stroke], string * STRUM_SECONDS)

    def arpeggio(self, instrument: Instrument, lowest: str, figure: str, *sections: int) -> None:
        """Steps count the chord's notes upward from `lowest`."""
        for beat, length, place in self._repeated(figure, sections):
            chord = self.score.chord_at(beat)
            notes = chord.above(key(lowest)) + chord.above(key(lowest) + 12)
            self._note(instrument, beat, length, notes[int(place) - 1])

    def bass(self, instrument: Instrument, figure: str, *sections: int) -> None:
        """Steps are 1, 3, 5 and 8 of the chord, or `>` to lead into the next from below."""
        lowest = key("A1")
        for beat, length, degree in self._repeated(figure, sections):
            chord = self.score.chord_at(beat + 1 if degree == ">" else beat)
            if beat % BEATS == 2 and chord != self.score.chord_at(beat - 1):
                degree = "1"
            step = {"1": 0, "3": chord.intervals[1], "5": chord.intervals[2], "8": 12, ">": -1}
            self._note(instrument, beat, length, lowest + (chord.root - lowest) % 12 + step[degree])

    def drum(self, hit: Callable[[], Wave], rhythm: str, *sections: int) -> None:
        """Steps are X, x and o, from hard to soft, and need no spaces."""
        hits = [hit() for _ in range(4)]
        for beat, _, stroke in self._repeated(" ".join(rhythm), sections):
            self._place(beat, hits[chance.randint(len(hits))] * STROKES[stroke])

    def _melody(self, sections: tuple[int, ...]) -> Iterator[tuple[float, float, str]]:
        for section in sections or range(len(self.score.form)):
            yield from self._repeated(self.score.form[section].melody, (section,))

    def _repeated(self, text: str, sections: tuple[int, ...]) -> list[tuple[float, float, str]]:
        """The beat, length and name of each note of `text`, repeated to fill the sections."""
        bars = [bar.split() for bar in text.split("|")]
        notes: list[tuple[float, float, str]] = []
        for section in sections or range(len(self.score.form)):
            for count, bar in enumerate(self.score.bars[section]):
                steps = bars[count % len(bars)]
                length = BEATS / len(steps)
                for place, step in enumerate(steps):
                    if step == "-":
                        notes[-1] = (notes[-1][0], notes[-1][1] + length, notes[-1][2])
                    elif step != ".":
                        notes.append((bar * BEATS + place * length, length, step))
        return notes

    def _note(
        self,
        instrument: Instrument,
        beat: float,
        length: float,
        note: int,
        force: float = 1,
        late: float = 0,
    ) -> None:
        hold = 0.88 * (self.score.seconds_at(beat + length) - self.score.seconds_at(beat))
        self._place(beat, force * self.score.played(instrument, note, round(hold, 3)), late)

    def _place(self, beat: float, wave: Wave, late: float = 0) -> None:
        start = self.score.seconds_at(beat) + late + chance.uniform(0, LOOSE_SECONDS)
        span = (frames(start + LEAD_IN_SECONDS) + np.arange(len(wave))) % len(self.wave)
        self.wave[span] += wave * chance.uniform(0.85, 1)

    def levelled(self) -> Wave:
        """At its level while it plays, however long it rests between."""
        power = ndimage.uniform_filter1d(synth.weighted(self.wave) ** 2, frames(1), mode="wrap")
        return self.wave * decibels(self.level) / np.sqrt(power[power > power.max() / 10].mean())


class Score:
    def __init__(self, tempo: float, form: list[Section], swing: float = 0.5) -> None:
        """`swing` is the share of a beat that its first half takes."""
        self.tempo, self.form, self.swing = tempo, form, swing
        self.parts: list[Part] = []
        self._notes: dict[tuple[Instrument, int, float], Wave] = {}
        self.bars: list[range] = []
        self._chords: list[list[Chord]] = []
        for section in form:
            bars = [[Chord.named(name) for name in b.split()] for b in section.chords.split("|")]
            self.bars.append(range(len(self._chords), len(self._chords) + len(bars)))
            self._chords += bars
        # The tempo gives a little, for a length whose spectrum is quick to take.
        beats = len(self._chords) * BEATS
        self.frames = fft.next_fast_len(frames(self.seconds_at(beats)))
        self.tempo = beats * 60 * RATE / self.frames

    def part(self, level: float, pan: float = 0, reverb: float = 0.2) -> Part:
        """`level` is in dB against the other parts."""
        self.parts.append(Part(self, level, pan, reverb))
        return self.parts[-1]

    def played(self, instrument: Instrument, note: int, hold: float) -> Wave:
        if (instrument, note, hold) not in self._notes:
            self._notes[instrument, note, hold] = instrument(frequency(note), hold)
        return self._notes[instrument, note, hold]

    def seconds_at(self, beat: float) -> float:
        return (beat // 1 + np.interp(beat % 1, (0, 0.5, 1), (0, self.swing, 1))) * 60 / self.tempo

    def chord_at(self, beat: float) -> Chord:
        bar = self._chords[int(beat // BEATS) % len(self._chords)]
        return bar[int(beat % BEATS / BEATS * len(bar))]

    def mixed(self) -> Wave:
        """Every stage treats time as a circle, so the seam is like any other moment."""
        dry, send = np.zeros((2, self.frames)), np.zeros(self.frames)
        for part in self.parts:
            wave, angle = part.levelled(), (part.pan + 1) * np.pi / 4
            dry += np.outer((np.cos(angle), np.sin(angle)), wave)
            send += part.reverb * wave
        hall = fft.rfft([synth.echoes(1.3), synth.echoes(1.3)], self.frames)
        hertz = fft.rfftfreq(self.frames, 1 / RATE)
        no_rumble = 1 - 1 / (1 + (hertz / 38) ** 4)
        presence = np.interp(hertz, (1500, 4000, 8000), (1, 1.5, 1.15))
        spectrum = (fft.rfft(dry) + 0.45 * hall * fft.rfft(send)) * no_rumble * presence
        loop = fft.irfft(spectrum, self.frames).T
        loop *= decibels(LOUDNESS) / np.sqrt(np.mean(synth.weighted(loop) ** 2))
        return _limited(loop)


def _limited(loop: Wave) -> Wave:
    gain = PEAK / np.maximum(PEAK, np.abs(loop).max(axis=1))
    gain = ndimage.minimum_filter1d(gain, frames(0.02), mode="wrap")
    return loop * ndimage.uniform_filter1d(gain, frames(0.015), mode="wrap")[:, None]
