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
ATTEMPTS = 60
LOUDNESS = -13
PEAK = 0.55
COUNT_IN_SECONDS = 0.65


class Shout(NamedTuple):
    words: str
    slowness: float
    # Pitch in hertz, spread evenly over the voiced part. The model alone reads like an audiobook.
    tune: tuple[int, ...]


SHOUTS = {
    "ready": Shout("Ready!", 1.0, (200, 240, 235, 250)),
    "set": Shout("Set!", 1.0, (245, 270, 260)),
    "blend": Shout("Blend!", 1.15, (220, 310, 320, 270, 200)),
    "blunderer": Shout("Blunderer!", 1.05, (205, 250, 275, 240, 205, 175)),
    "spill": Shout("Spill!", 1.15, (270, 320, 280, 190)),
    "last-order": Shout("Last order!", 1.15, (215, 260, 255, 300, 285, 235, 215)),
    "pulse": Shout("Pulse!", 1.15, (265, 310, 270, 210)),
    "winner": Shout("We have a winner!", 1.15, (205, 245, 230, 220, 310, 285, 205)),
}


class Announcer:
    def __init__(self) -> None:
        hf_hub_download(VOICES, f"{VOICE}.json")
        self._voice = PiperVoice.load(hf_hub_download(VOICES, VOICE))
        self._ears = WhisperProcessor.from_pretrained(LISTENER)
        self._listener = WhisperForConditionalGeneration.from_pretrained(LISTENER)

    def record(self) -> dict[str, Wave]:
        takes = {line: self._understood(shout) for line, shout in SHOUTS.items()}
        count_in = enumerate(("ready", "set", "blend"))
        takes["ready-set-blend"] = synth.mix(
            *((beat * COUNT_IN_SECONDS, takes[word]) for beat, word in count_in)
        )
        return takes

    def hear(self, wave: Wave) -> str:
        padded = np.pad(signal.resample_poly(wave, LISTENER_RATE, RATE), LISTENER_RATE // 4)
        heard = self._ears(padded, sampling_rate=LISTENER_RATE, return_tensors="pt")
        tokens = self._listener.generate(heard.input_features, language="en", max_new_tokens=12)
        return self._ears.batch_decode(tokens, skip_special_tokens=True)[0].strip()

    def _understood(self, shout: Shout) -> Wave:
        """Every rendering differs, and some are mumbled."""
        for _ in range(ATTEMPTS):
            take = self._shouted(shout)
            heard = self.hear(take)
            print(f"{shout.words} was heard as {heard}", flush=True)
            if _letters(heard) == _letters(shout.words):
                return take
        raise SystemExit(f"No take of {shout.words!r} was understood in {ATTEMPTS} attempts.")

    def _shouted(self, shout: Shout) -> Wave:
        (spoken,) = self._voice.synthesize(
            shout.words, SynthesisConfig(length_scale=shout.slowness)
        )
        sung = _retuned(parselmouth.Sound(spoken.audio_float_array, spoken.sample_rate), shout.tune)
        wave = synth.band(signal.resample_poly(sung, RATE, spoken.sample_rate), 130, 11000)
        # Presence and a little drive carry a voice over the music, as effort does in a real shout.
        wave = np.tanh(1.5 * synth.unit(wave + 0.9 * synth.band(wave, 2000, 5000)))
        wave = synth.room(synth.trimmed(wave, -34), 0.45, 0.07)
        return synth.at_loudness(synth.trimmed(wave), LOUDNESS, PEAK)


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
