"""Effects, announcer and music, mixed so that their sum cannot clip."""

import math
import random
import time
from dataclasses import dataclass, field

import pygame

from game.input.sdl import sdl
from game.stage.audio.music import Music
from game.stage.audio.sound_bank import FORMAT, Bank, Clip, remarks, solo_cues

CHANNELS = 96
BUFFER_FRAMES = 512
# Opening a device can be slow, so it waits until the first frame has been shown.
OPEN_AFTER_SECONDS = 0.1
# A television comes and goes several times as it wakes, and the system then picks its default.
SETTLE_SECONDS = 0.5
RETRY_SECONDS = 5
_SDL_INIT_AUDIO = 0x10

CEILING = 0.95
MUSIC_GAIN = 0.33
# The announcer comes first, but leaves this much of full scale, so that effects never vanish.
EFFECTS_SHARE = 0.3
TOP_VOLUME = 10
MIXER_STEPS = 255
VOLUME_CURVE = 1.5
# The far speaker keeps some of every cue: a couch is not a pair of headphones.
PAN_DEPTH = 0.7
DUCKED = 0.35
DUCK_SECONDS = 0.08
UNDUCK_SECONDS = 0.5
LIMITER_RECOVERY_SECONDS = 0.4
# How far the mixer may lag the clock. The limiter takes every cue to be this much younger.
LAG_SECONDS = 0.04

STOP_MILLISECONDS = 80
MAX_COPIES = 4
# Copies of a cue that are this close in time and place are heard as one.
TWIN_SECONDS = 0.025
TWIN_PAN = 0.25
REMARK_REST_SECONDS = 15


@dataclass(slots=True)
class _Playing:
    name: str
    take: Clip
    channel: pygame.mixer.Channel
    began: float
    pan: float
    volume: float
    spoken: bool
    stopping: bool = False
    left: float = field(init=False)
    right: float = field(init=False)
    steps_sent: tuple[int, int] | None = None

    def __post_init__(self) -> None:
        self.left = 1 - PAN_DEPTH * max(0.0, self.pan)
        self.right = 1 + PAN_DEPTH * min(0.0, self.pan)

    def stop(self) -> None:
        if not self.stopping:
            self.stopping = True
            self.channel.fadeout(STOP_MILLISECONDS)


class Sound:
    """Everything the game says and plays. With no device, every call is silent and harmless.

    A name that does not exist raises KeyError, device or not.
    """

    def __init__(self) -> None:
        self.dropped = 0
        self._bank = Bank()
        self._music = Music(self._bank)
        self._channels: list[pygame.mixer.Channel] = []
        self._playing: list[_Playing] = []
        self._last_takes: dict[tuple[bool, str], Clip] = {}
        self._said_at: dict[str, float] = {}
        self._waiting_line: str | None = None
        self._random = random.Random()
        self._tried = self._closed = self._listening = False
        self._reopen_at = math.inf
        self._muted = False
        self._age = 0.0
        self._music_gain = self._effects_gain = self._voice_gain = 1.0
        self._duck = 1.0
        self._limit = 1.0

    @property
    def available(self) -> bool:
        """Whether there is a device. Asking opens it, if that has not been tried yet."""
        self._open()
        return bool(self._channels)

    @property
    def muted(self) -> bool:
        """Effects and voice are off; the music plays on."""
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        if muted:
            self._waiting_line = None
            for playing in self._playing:
                playing.stop()

    def load(self) -> list[str]:
        """Open the device and wait for the files. Returns a message for each that failed."""
        self._open()
        self._bank.wait()
        self._music.wait()
        return list(self._bank.faults)

    def play(self, cue: str, pan: float = 0, volume: float = 1) -> None:
        """`pan` runs from -1 (left) to 1, and `volume` from 0 to 1."""
        if not self._bank.has("effects", cue):
            raise KeyError(cue)
        takes = self._bank.effects.get(cue)
        if not (takes and self._channels and self._effects_gain and volume > 0) or self._muted:
            return
        pan, volume = max(-1.0, min(1.0, pan)), min(1.0, volume)
        self._forget_finished()
        copies = self._copies(cue)
        now = time.monotonic()
        for copy in copies:
            if now - copy.began < TWIN_SECONDS and abs(pan - copy.pan) < TWIN_PAN:
                copy.volume = max(copy.volume, volume)
                return
        if len(copies) >= (1 if cue in solo_cues() else MAX_COPIES):
            copies[0].stop()
        self._start(cue, takes, pan, volume, spoken=False)

    def stop(self, cue: str) -> None:
        if not self._bank.has("effects", cue):
            raise KeyError(cue)
        for copy in self._copies(cue):
            copy.stop()

    def say(self, line: str) -> None:
        """The announcer has one mouth: a new line cuts the last one short.

        A remark cuts nothing short, and is dropped if it was made lately.
        """
        if not self._bank.has("voice", line):
            raise KeyError(line)
        if self._muted or not self._voice_gain:
            return
        takes = self._bank.voice.get(line)
        # A match begun from the command line calls its start before the files are in.
        self._waiting_line = None if takes else line
        if not (takes and self._channels):
            return
        self._forget_finished()
        speaking = [playing for playing in self._playing if playing.spoken]
        rested = self._age - self._said_at.get(line, -math.inf) >= REMARK_REST_SECONDS
        if line in remarks() and (speaking or not rested):
            return
        for playing in speaking:
            playing.stop()
        self._said_at[line] = self._age
        self._start(line, takes, 0.0, 1.0, spoken=True)

    def music(self, name: str | None, tense: bool = False) -> None:
        """Name the tune that should be playing. Naming it again changes nothing."""
        self._music.choose(name, tense)

    def set_volumes(self, music: int, effects: int, voice: int) -> None:
        self._music_gain, self._effects_gain, self._voice_gain = (
            math.pow(max(0, min(TOP_VOLUME, volume)) / TOP_VOLUME, VOLUME_CURVE)
            for volume in (music, effects, voice)
        )

    def devices_changed(self) -> None:
        """An output came or went. Sound moves to whichever is then the system's default."""
        self._reopen_at = self._age + SETTLE_SECONDS

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._age >= self._reopen_at and not self._closed:
            self._release()
            pygame.mixer.quit()
            self._tried = False
        if self._age > OPEN_AFTER_SECONDS:
            self._open()
        if not self._channels:
            if self._tried:
                self._waiting_line = None  # it would be stale by the time a device came
            return
        if self._waiting_line:
            self.say(self._waiting_line)
        self._forget_finished()
        if any(playing.spoken for playing in self._playing):
            self._duck = max(DUCKED, self._duck - seconds / DUCK_SECONDS)
        else:
            self._duck = min(1.0, self._duck + seconds / UNDUCK_SECONDS)
        self._music.update(seconds, MUSIC_GAIN * self._music_gain * self._duck)
        self._limit = min(1.0, self._limit + seconds / LIMITER_RECOVERY_SECONDS)
        self._balance()

    def close(self) -> None:
        self._tried = self._closed = True
        self._release()
        self._bank.effects.clear()
        self._bank.voice.clear()
        self._bank.playable.cache_clear()
        self._last_takes.clear()

    def _release(self) -> None:
        self._bank.wait()
        self._music.close()
        if pygame.mixer.get_init():
            for playing in self._playing:
                playing.channel.stop()
        self._playing.clear()
        self._channels.clear()
        if self._listening:
            self._listening = False
            sdl().SDL_QuitSubSystem(_SDL_INIT_AUDIO)

    def _open(self) -> None:
        """On the caller's thread: SDL's subsystems may not be started from another."""
        if self._tried:
            return
        self._tried, self._reopen_at = True, math.inf
        try:
            if pygame.mixer.get_init() != FORMAT:
                pygame.mixer.quit()
                pygame.mixer.init(*FORMAT, buffer=BUFFER_FRAMES, allowedchanges=0)
        except NotImplementedError:
            return
        except pygame.error:
            self._await_device()
            return
        finally:
            if pygame.display.get_init():
                # SDL announces every device as it starts, which would reopen the mixer for ever.
                pygame.event.clear(pygame.AUDIODEVICEADDED, pump=False)
        pygame.mixer.set_num_channels(CHANNELS)
        self._channels = [pygame.mixer.Channel(number) for number in range(CHANNELS)]
        # The mixer must outlive the threads that use it.
        pygame.register_quit(self.close)
        self._bank.start()

    def _await_device(self) -> None:
        """pygame stops SDL's audio when no device opens, but it must run to report a new one."""
        self._listening = sdl().SDL_InitSubSystem(_SDL_INIT_AUDIO) == 0
        if not self._listening:
            self._reopen_at = self._age + RETRY_SECONDS

    def _copies(self, cue: str) -> list[_Playing]:
        return [p for p in self._playing if p.name == cue and not (p.spoken or p.stopping)]

    def _forget_finished(self) -> None:
        self._playing = [playing for playing in self._playing if playing.channel.get_busy()]

    def _start(self, name: str, takes: list[Clip], pan: float, volume: float, spoken: bool) -> None:
        held = {playing.channel for playing in self._playing}
        channel = next((channel for channel in self._channels if channel not in held), None)
        if channel is None:
            self.dropped += 1
            return
        last = self._last_takes.get((spoken, name))
        take = self._random.choice([take for take in takes if take is not last] or takes)
        self._last_takes[spoken, name] = take
        self._playing.append(_Playing(name, take, channel, time.monotonic(), pan, volume, spoken))
        # Room is made first, since the mixer may run between any two lines.
        self._balance()
        channel.play(self._bank.playable(take))

    def _balance(self) -> None:
        """Turn cues down until the peaks still to come fit, even if all of them coincide."""
        now = time.monotonic() - LAG_SECONDS
        speech = left = right = 0.0
        for playing in self._playing:
            peak = playing.take.peak_after(now - playing.began) * playing.volume
            if playing.spoken:
                speech += peak * self._voice_gain
            else:
                left, right = left + peak * playing.left, right + peak * playing.right
        room, load = CEILING - self._music.peak, max(left, right) * self._effects_gain
        voice_limit = min(1.0, (room - min(load, EFFECTS_SHARE)) / speech) if speech else 1.0
        if load:
            self._limit = min(self._limit, (room - speech * voice_limit) / load)
        voice, effects = self._voice_gain * voice_limit, self._effects_gain * self._limit
        for playing in self._playing:
            gain = (voice if playing.spoken else effects) * playing.volume * MIXER_STEPS
            steps = int(gain * playing.left), int(gain * playing.right)
            if steps != playing.steps_sent:
                playing.steps_sent = steps
                playing.channel.set_volume(steps[0] / MIXER_STEPS, steps[1] / MIXER_STEPS)
