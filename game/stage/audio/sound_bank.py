"""What there is to hear, and its decoding. scripts/make_sounds.py writes the files."""

import threading
from typing import NamedTuple

import msgspec
import pygame

from game.paths import ASSETS

FOLDER = ASSETS / "sounds"
RATE = 32_000
# Samples a second, signed bits a sample, speakers: as `pygame.mixer.get_init` gives them.
FORMAT = (RATE, -16, 2)
FRAME_BYTES = 4
PEAK_STEP_SECONDS = 0.025

MENU_CUES = (
    "move", "confirm", "back", "refuse", "join", "leave", "pause", "swoosh", "type", "tick", "go",
    "star", "tally", "fanfare", "confetti", "award", "drumroll",
)  # fmt: skip
BAR_CUES = (
    "throw", "die-hit", "land", "wild", "blank", "take", "plop", "wheel", "dump", "pour", "blend",
    "serve", "ticket", "special", "expire", "faulty", "smoke", "call", "caught", "false-call",
    "release", "cheese", "splat", "spill", "alarm", "rinse", "turn",
)  # fmt: skip
KITCHEN_CUES = (
    "card", "deal", "peek", "toss", "thud", "meow", "mew-worried", "purr", "lid", "rev", "motor",
    "pulse", "puff", "saved", "tip", "bark", "scamper", "shuffle", "undo", "dizzy",
)  # fmt: skip
CUES = MENU_CUES + BAR_CUES + KITCHEN_CUES
LINES = (
    "ready-set-blend", "ready", "set", "blend", "blunderer", "spill", "last-order", "pulse",
    "winner",
)  # fmt: skip
TUNES = ("menu", "blend-off", "kittens", "podium")
TENSE_TUNES = ("blend-off", "kittens")


class Cut(msgspec.Struct, array_like=True):
    """One take in a file that holds a cue's takes end to end."""

    frames: int
    # For each step of time, the highest sample still to come, in hundredths of full scale.
    peaks: list[int]


class Loop(msgspec.Struct):
    seconds: float
    peak: float


class Index(msgspec.Struct):
    effects: dict[str, list[Cut]]
    voice: dict[str, list[Cut]]
    music: dict[str, Loop]


class Clip(NamedTuple):
    audio: pygame.mixer.Sound
    peaks: list[int]

    def peak_after(self, seconds: float) -> float:
        step = max(0, int(seconds / PEAK_STEP_SECONDS))
        return self.peaks[min(step, len(self.peaks) - 1)] / 100


class Bank:
    """Fills up on a thread of its own. What has not arrived yet, or cannot, is simply absent."""

    def __init__(self) -> None:
        self.effects: dict[str, list[Clip]] = {}
        self.voice: dict[str, list[Clip]] = {}
        self.music: dict[str, Loop] = {}
        self.faults: list[str] = []
        self._thread = threading.Thread(target=self._load, name="sound bank")

    def start(self) -> None:
        """Only the first call loads: what is decoded outlives the device."""
        if self._thread.ident is None:
            self._thread.start()

    def wait(self) -> None:
        if self._thread.is_alive():
            self._thread.join()

    def _load(self) -> None:
        try:
            index = msgspec.json.decode((FOLDER / "index.json").read_bytes(), type=Index)
        except (OSError, msgspec.DecodeError) as error:
            self.faults.append(f"sounds/index.json: {error}")
            return
        self.music = index.music
        self._decode("voice", index.voice, self.voice)
        self._decode("effects", index.effects, self.effects)

    def _decode(self, kind: str, files: dict[str, list[Cut]], shelf: dict[str, list[Clip]]) -> None:
        for name, cuts in files.items():
            try:
                whole = pygame.mixer.Sound(FOLDER / kind / f"{name}.ogg").get_raw()
            except (OSError, pygame.error) as error:
                self.faults.append(f"sounds/{kind}/{name}.ogg: {error}")
                continue
            if len(whole) < sum(cut.frames for cut in cuts) * FRAME_BYTES:
                self.faults.append(f"sounds/{kind}/{name}.ogg: shorter than index.json says")
                continue
            takes, start = [], 0
            for cut in cuts:
                end = start + cut.frames * FRAME_BYTES
                takes.append(Clip(pygame.mixer.Sound(buffer=whole[start:end]), cut.peaks))
                start = end
            shelf[name] = takes
