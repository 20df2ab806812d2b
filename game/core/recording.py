"""A match as JSON Lines: a header, then a line for each action. See docs/formats.md."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy, deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, structs

from game.core.errors import BadInput, NewerFormat, about
from game.core.files import read_text
from game.core.game import Game
from game.core.match import Entry, Match, ticks
from game.core.setup import MAX_SEATS, Setup
from game.core.shapes import shaped
from game.core.steps import Steps, at_once
from game.core.text import Text, Words, tr

VERSION = 2
"""The same lines as 1, but the header may name games, options and bot levels that 1 lacked."""
MAX_BYTES = 32 * 1024 * 1024
MAX_TICK_LETTERS = 1024 * 1024
"""In the header, or in the lines of one tick, which can only be checked together."""
MAX_TICK = ticks(30 * 24 * 3600)
SAVE_FIELD = "save"
"""In the header of a recording that was still being written."""
_STRIDE = ticks(5)


class _Stamp(Struct):
    """The part of the header that every version shares."""

    format: Literal["blend-night-recording"]
    version: Annotated[int, Meta(ge=1)]


class _Line(Struct):
    tick: Annotated[int, Meta(ge=0, le=MAX_TICK)]
    seat: Annotated[int, Meta(ge=0, lt=MAX_SEATS)] | None
    action: dict[str, Any] | None
    events: list[dict[str, Any]]


_decode_line = msgspec.json.Decoder(_Line).decode


def header_line(setup: Setup) -> bytes:
    stamp = {"format": "blend-night-recording", "version": VERSION}
    return msgspec.json.encode(stamp | structs.asdict(setup)) + b"\n"


def entry_lines(entries: Iterable[Entry]) -> bytes:
    """Refused actions change nothing, so they are left out."""
    return b"".join(msgspec.json.encode(entry) + b"\n" for entry in entries if not entry.refused)


def clock_line(tick: int) -> bytes:
    """Says that play reached this tick, even though nothing happened."""
    return entry_lines([Entry(tick, None, None, ())])


@dataclass(frozen=True)
class Recording:
    """A match, finished or not, that has been checked against the rules."""

    game: Game
    setup: Setup
    entries: Sequence[Entry]
    end: int
    """The first tick that was not played."""
    _proven: list[Match[Any, Any]] = field(
        default_factory=list, init=False, compare=False, repr=False
    )

    def resume(self) -> tuple[Match[Any, Any], list[Entry]]:
        """The match at the end, and its log. Reading it from a file has played it once already."""
        if self._proven:
            return self._proven.pop(), list(self.entries)
        playback = Playback(self)
        return playback.match, playback.run_to(self.end)

    def encode(self) -> bytes:
        last_action = self.entries[-1].tick + 1 if self.entries else 0
        clock = clock_line(self.end) if self.end > last_action else b""
        return header_line(self.setup) + entry_lines(self.entries) + clock


class Playback:
    """Feeds recorded actions to a fresh match."""

    def __init__(self, recording: Recording) -> None:
        self.match: Match[Any, Any] = recording.game.start(recording.setup)
        self._end = recording.end
        self._entries = recording.entries
        self._next = 0
        self._pass_timers()

    def fork(self) -> "Playback":
        """One that goes on from here by itself."""
        twin, setup = copy(self), self.match.setup
        twin.match = deepcopy(self.match, {id(setup): setup})
        return twin

    @property
    def finished(self) -> bool:
        return self.match.result is not None or self.match.tick >= self._end

    @property
    def next_action(self) -> int:
        """The tick of the next recorded action, or the end."""
        return self._entries[self._next].tick if self._next < len(self._entries) else self._end

    def step(self) -> list[Entry]:
        moves = []
        while self._next < len(self._entries) and self.next_action == self.match.tick:
            entry = self._entries[self._next]
            moves.append((entry.seat or 0, entry.action))
            self._next += 1
            self._pass_timers()
        return self.match.step(moves)

    def _pass_timers(self) -> None:
        while self._next < len(self._entries) and self._entries[self._next].seat is None:
            self._next += 1

    def run_to(self, tick: int) -> list[Entry]:
        log: list[Entry] = []
        while True:
            self.match.skip(min(tick, self.next_action))
            if self.finished or self.match.tick >= tick:
                return log
            log += self.step()

    def running_to(self, tick: int) -> Steps[None]:
        start = self.match.tick
        while not self.finished and self.match.tick < tick:
            self.run_to(min(tick, max(self.match.tick + _STRIDE, self.next_action)))
            yield (self.match.tick - start) / (tick - start)


def read_recording(
    path: Path, find_game: Callable[[str], Game], *, may_be_cut: bool = False
) -> Recording:
    return at_once(reading(path, find_game, may_be_cut=may_be_cut))


def reading(
    path: Path,
    find_game: Callable[[str], Game],
    *,
    may_be_cut: bool = False,
    on_damage: Callable[[], None] | None = None,
) -> Steps[Recording]:
    """Read a recording and prove it by playing it.

    From a save, or with `may_be_cut`, a half-written last line is dropped. With `on_damage`, a
    false line calls it and ends the recording there, provided that some play came before.
    """
    text = read_text(path, MAX_BYTES)
    yield 0
    if (first := next(_numbered(path, text), None)) is None:
        raise BadInput(tr("{file}: the file is empty", file=path.name))
    game, setup = _read_header(path, first[1], find_game)
    may_be_cut = may_be_cut or SAVE_FIELD in _json(first[1], path.name)
    if may_be_cut and "\n" in text:
        text = text[: text.rindex("\n")]
    lines, total = _numbered(path, text), text.count("\n") + 1
    next(lines, None)
    proof = _Proof(path.name, game, setup)
    try:
        for number, raw in lines:
            proof.read(number, raw)
            yield number / total
        proof.finish(may_be_cut)
    except BadInput:
        if on_damage is None or not proof.log:
            raise
        on_damage()
        recording = Recording(game, setup, proof.log, proof.log[-1].tick + 1)
        playback = Playback(recording)
        yield from playback.running_to(recording.end)
        match = playback.match
    else:
        recording, match = Recording(game, setup, proof.log, proof.end), proof.match
    recording._proven.append(match)
    return recording


def _at(name: str, number: int) -> Text:
    return tr("{file}, line {number}", file=name, number=number)


def _numbered(path: Path, text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank."""
    number, counted = 1, 0
    for found in re.finditer(r"\s*+([^\n]*)", text):
        start, end = found.span(1)
        number += text.count("\n", counted, start)
        counted = end
        if end - start > MAX_TICK_LETTERS:
            raise BadInput(about(_at(path.name, number), tr("longer than the limit of 1 MiB")))
        if end > start:
            yield number, found[1]


class _Proof:
    """Plays each tick as it is read, so that a false line is refused without reading on."""

    def __init__(self, name: str, game: Game, setup: Setup) -> None:
        self._name = name
        self._actions = game.actions
        try:
            self.match = game.start(setup)
        except BadInput as error:
            raise BadInput(about(name, error.words)) from None
        self.log: list[Entry] = []
        self.end = 0
        self._lines: list[tuple[Text, _Line]] = []
        self._moves: list[tuple[int, Any]] = []
        self._letters = 0

    def read(self, number: int, raw: str) -> None:
        where = _at(self._name, number)
        try:
            line = _decode_line(raw)
        except (msgspec.DecodeError, RecursionError):
            line = shaped(_json(raw, where), _Line, where)
        if line.tick < self.end - 1:
            raise BadInput(
                about(where, tr("tick {tick} is earlier than the line before", tick=line.tick))
            )
        if line.seat is None and not line.events:
            self.end = max(self.end, line.tick)
            return
        if self._lines and line.tick != self._lines[0][1].tick:
            self._play_tick()
        self.end = line.tick + 1
        self._lines.append((where, line))
        self._letters += len(raw)
        if self._letters > MAX_TICK_LETTERS:
            raise BadInput(
                about(where, tr("tick {tick} is longer than the limit of 1 MiB", tick=line.tick))
            )
        if line.seat is not None:
            if line.seat >= len(self.match.setup.seats):
                raise BadInput(about(where, tr("this match has no seat {seat}", seat=line.seat)))
            self._moves.append((line.seat, shaped(line.action, self._actions, where)))

    def finish(self, may_be_cut: bool) -> None:
        unwritten = self._play_tick(last=True) if self._lines else []
        idle = self._wait(self.end)
        self.log += idle
        if (missing := unwritten + idle) and not may_be_cut:
            raise BadInput(
                tr(
                    "{file}: cut short; the events of tick {tick} are missing",
                    file=self._name,
                    tick=missing[0].tick,
                )
            )

    def _wait(self, tick: int) -> list[Entry]:
        match = self.match
        log: list[Entry] = []
        while True:
            match.skip(tick)
            if match.result is not None or match.tick >= tick:
                return log
            log += match.step()

    def _play_tick(self, *, last: bool = False) -> list[Entry]:
        """Returns what happened beyond the tick's lines, which only the last tick may lack."""
        played = self._wait(self._lines[0][1].tick)
        if self.match.result is None:
            played += self.match.step(self._moves)
        for index, (where, line) in enumerate(self._lines):
            if index >= len(played) or _decode_line(msgspec.json.encode(played[index])) != line:
                raise BadInput(tr("{file}: the rules give other events than these", file=where))
        unwritten = played[len(self._lines) :]
        if unwritten and not last:
            raise BadInput(
                about(self._lines[-1][0], tr("the events that follow this line are missing"))
            )
        self.log += played
        self._lines, self._moves, self._letters = [], [], 0
        return unwritten


def _json(raw: str, where: Words) -> Any:
    try:
        return msgspec.json.decode(raw)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInput(
            about(where, tr("cut short or damaged ({cause})", cause=str(error)))
        ) from None


def _read_header(path: Path, raw: str, find_game: Callable[[str], Game]) -> tuple[Game, Setup]:
    wrong = tr("{file}: the first line is not a recording's header", file=path.name)
    header = _json(raw, wrong)
    stamp = shaped(header, _Stamp, wrong)
    if stamp.version > VERSION:
        raise NewerFormat(path.name, stamp.version, VERSION)
    setup = shaped(header, Setup, path.name)
    try:
        game = find_game(setup.game)
        if setup.rules > game.rules_version:
            raise NewerFormat(path.name, setup.rules, game.rules_version)
        if setup.first >= len(setup.seats):
            raise BadInput(tr("this match has no seat {seat} to go first", seat=setup.first))
        if len({seat.colour for seat in setup.seats}) < len(setup.seats):
            raise BadInput(tr("two seats have the same colour"))
        seats = tuple(map(game.settle_seat, setup.seats))
        return game, structs.replace(setup, seats=seats, options=game.settle_options(setup.options))
    except NewerFormat:
        raise
    except BadInput as error:
        raise BadInput(about(path.name, error.words)) from None
