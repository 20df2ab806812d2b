"""The announcer: a speech model's words, given a caller's tune and checked by a listening model."""

import re
from typing import NamedTuple

import numpy as np
import parselmouth
from huggingface_hub import hf_hub_download
from parselmouth.praat import call
from piper import PiperVoice, SynthesisConfig
from scipy import signal
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from game.stage.audio.sound_bank import RATE
from scripts.sounds import synth
from scripts.sounds.synth import Wave

VOICES = "rhasspy/piper-voices"
VOICE = "en/en_GB/cori/high/en_GB-cori-high.onnx"
LISTENER = "openai/whisper-base"
LISTENER_RATE = 16_000
ATTEMPTS = 90
TAKES_A_HEARING = 7
LOUDNESS = -13
PEAK = 0.55
COUNT_IN_SECONDS = 0.65


# Pitch in hertz, spread evenly over the voiced part. The model alone reads like an audiobook.
CHEER = (220, 310, 320, 270, 200)
CRY = (270, 320, 280, 190)
BUILD = (205, 245, 230, 220, 310, 285, 205)
WARN = (215, 260, 255, 300, 285, 235, 215)
SCOLD = (205, 250, 275, 240, 205, 175)
GROAN = (260, 275, 235, 215, 225, 170)
COAX = (230, 215, 235, 280, 255, 225)


class Shout(NamedTuple):
    words: str
    tune: tuple[int, ...]
    slowness: float = 1.05


# A line has a take for each of its shouts.
SHOUTS = {
    "ready": [Shout("Ready!", (200, 240, 235, 250), 1), Shout("Ready!", (235, 225, 255, 275), 1)],
    "set": [Shout("Set!", (245, 270, 260), 1), Shout("Set!", (270, 290, 285), 1)],
    "blend": [Shout("Blend!", CHEER, 1.15), Shout("Blend!", CRY, 1.15)],
    "blunderer": [Shout("Blunderer!", SCOLD), Shout("Caught you!", WARN), Shout("Oh dear!", GROAN)],
    "spill": [Shout("Spill!", CRY, 1.15), Shout("What a mess!", GROAN)],
    "last-order": [Shout("Last order!", WARN), Shout("Final order!", BUILD)],
    "pulse": [Shout("Pulse!", CRY, 1.15), Shout("Pulse!", CHEER), Shout("Not so fast!", WARN)],
    "winner": [Shout("We have a winner!", BUILD), Shout("What a win!", CHEER)],
    "finish": [Shout("Finish!", CRY, 1.15), Shout("That's it!", CHEER)],
    "times-up": [Shout("Time's up!", WARN), Shout("Out of time!", GROAN)],
    "lead-change": [
        Shout("New leader!", CHEER), Shout("Into the lead!", BUILD), Shout("Out in front!", WARN),
    ],
    "champion": [Shout("Tonight's champion!", BUILD), Shout("Our champion!", CHEER)],
    "look-away": [Shout("Look away!", COAX), Shout("No peeking!", SCOLD)],
    "look-back": [Shout("Look back!", CHEER), Shout("Eyes open!", COAX)],
    "dog": [Shout("It's the dog!", BUILD), Shout("Here he comes!", WARN)],
    "cheese": [Shout("Cheese!", CRY, 1.15), Shout("Say cheese!", COAX), Shout("Stinky!", GROAN)],
    "tiebreak": [Shout("Tie break!", WARN), Shout("It's a tie!", BUILD)],
    "walk-out": [Shout("Too slow!", GROAN), Shout("We lost one!", SCOLD)],
    "rush": [Shout("Faster!", CRY), Shout("Here they come!", WARN)],
    "new-best": [Shout("A new record!", BUILD), Shout("Best ever!", CHEER)],
}  # fmt: skip
COUNT_IN = ("ready", "set", "blend")


class Announcer:
    def __init__(self) -> None:
        hf_hub_download(VOICES, f"{VOICE}.json")
        self._voice = PiperVoice.load(hf_hub_download(VOICES, VOICE))
        self._ears = WhisperProcessor.from_pretrained(LISTENER)
        self._listener = WhisperForConditionalGeneration.from_pretrained(LISTENER)

    def record(self) -> dict[str, list[Wave]]:
        kept = self._understood([shout for shouts in SHOUTS.values() for shout in shouts])
        takes = {line: [kept[shout] for shout in shouts] for line, shouts in SHOUTS.items()}
        takes["ready-set-blend"] = [
            synth.mix(*((beat * COUNT_IN_SECONDS, word) for beat, word in enumerate(words)))
            for words in zip(*(takes[word] for word in COUNT_IN), strict=True)
        ]
        return takes

    def hear(self, waves: list[Wave]) -> str:
        """The listener takes as long over one word as over half a minute, so it hears several."""
        spaced = [np.pad(wave, synth.frames(0.4)) for wave in waves]
        reel = signal.resample_poly(np.concatenate(spaced), LISTENER_RATE, RATE)
        heard = self._ears(reel, sampling_rate=LISTENER_RATE, return_tensors="pt")
        tokens = self._listener.generate(heard.input_features, language="en", max_new_tokens=60)
        return self._ears.batch_decode(tokens, skip_special_tokens=True)[0].strip()

    def _understood(self, shouts: list[Shout]) -> dict[Shout, Wave]:
        """Every rendering differs, and some are mumbled."""
        kept: dict[Shout, Wave] = {}
        for _ in range(ATTEMPTS):
            # No two have the same words, so that one take cannot vouch for another.
            waiting = list({shout.words: shout for shout in shouts if shout not in kept}.values())
            if not waiting:
                return kept
            takes = {shout: self._shouted(shout) for shout in waiting[:TAKES_A_HEARING]}
            heard = self.hear(list(takes.values()))
            print(*(shout.words for shout in takes), "was heard as", heard, flush=True)
            phrases = [_letters(phrase) for phrase in re.split("[.,!?]", heard)]
            kept |= {each: take for each, take in takes.items() if _letters(each.words) in phrases}
        missing = [shout.words for shout in shouts if shout not in kept]
        raise SystemExit(f"No take of {missing} was understood in {ATTEMPTS} hearings.")

    def _shouted(self, shout: Shout) -> Wave:
        (spoken,) = self._voice.synthesize(
            shout.words, SynthesisConfig(length_scale=shout.slowness)
        )
        sung = _retuned(parselmouth.Sound(spoken.audio_float_array, spoken.sample_rate), shout.tune)
        wave = synth.band(signal.resample_poly(sung, RATE, spoken.sample_rate), 130, 11000)
        # Presence and a little drive carry a voice over the music, as effort does in a real shout.
        wave = np.tanh(1.5 * synth.unit(wave + 0.9 * synth.band(wave, 2000, 5000)))
        wave = synth.room(synth.trimmed(wave, -34), 0.45, 0.07)
        return synth.at_loudness(synth.trimmed(wave, -36), LOUDNESS, PEAK)


def _retuned(speech: parselmouth.Sound, tune: tuple[int, ...]) -> Wave:
    pitch = speech.to_pitch(pitch_floor=110, pitch_ceiling=450)
    voiced = pitch.xs()[pitch.selected_array["frequency"] > 0]
    tier = call("Create PitchTier", "tune", 0, speech.duration)
    for time, hertz in zip(np.linspace(voiced[0], voiced[-1], len(tune)), tune, strict=True):
        call(tier, "Add point", time, hertz)
    manipulation = call(speech, "To Manipulation", 0.01, 110, 450)
    call([tier, manipulation], "Replace pitch tier")
    return call(manipulation, "Get resynthesis (overlap-add)").values[0]


def _letters(text: str) -> str:
    return re.sub("[^a-z]", "", text.lower())
