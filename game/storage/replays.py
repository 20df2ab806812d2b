"""Finished matches, kept to be watched again."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.core.errors import BadInput
from game.core.files import shaped
from game.core.game import Game
from game.core.match import Result
from game.core.recording import Recording, read_recording
from game.core.setup import Seat, Setup
from game.storage.folder import Folder, files_in, write_whole
from game.storage.header import read_header, with_field

MAX_REPLAYS = 100
"""Beyond this the oldest are deleted, except those that the player renamed or put there."""

_OUR_NAMES = "match-????????-??????-??????-????.jsonl"
_FIELD = "replay"
_YEAR_3000 = 32_503_680_000


class _Summary(Struct):
    when: Annotated[float, Meta(ge=0, le=_YEAR_3000)]
    winners: tuple[int, ...]


@dataclass(frozen=True)
class ReplayInfo:
    path: Path
    game: str
    names: tuple[str, ...]
    winners: tuple[int, ...]
    """Seat numbers; empty for a recording that the player put in the folder."""
    when: float
    """Seconds since 1970."""


def name_of(seat: Seat) -> str:
    return seat.name or (seat.colour if seat.kind == "human" else f"{seat.kind} bot").capitalize()


class Replays:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / "replays"

    def add(self, recording: Recording, result: Result) -> None:
        summary = _Summary(time.time(), result.winners)
        frozen = replace(recording, entries=tuple(recording.entries))
        self._folder.writer.submit("the replay", lambda: self._write(frozen, summary))

    def open(self, info: ReplayInfo, find_game: Callable[[str], Game]) -> Recording | None:
        try:
            return read_recording(info.path, find_game)
        except BadInput as error:
            self._folder.refuse(info.path, error)
            return None

    def list(self) -> list[ReplayInfo]:
        """Newest first. Only the first line of each file is read."""
        self._folder.writer.flush()
        found = []
        for path in files_in(self._path, ".jsonl"):
            try:
                found.append(_describe(path))
            except BadInput as error:
                self._folder.refuse(path, error)
            except OSError:
                continue  # Another copy of the game has just deleted it.
        return sorted(found, key=lambda info: info.when, reverse=True)

    def _write(self, recording: Recording, summary: _Summary) -> None:
        moment = datetime.fromtimestamp(summary.when, UTC)
        path = self._path / f"match-{moment:%Y%m%d-%H%M%S-%f}-{os.urandom(2).hex()}.jsonl"
        write_whole(path, with_field(recording.encode(), _FIELD, summary))
        earlier = sorted(set(self._path.glob(_OUR_NAMES)) - {path}, reverse=True)
        for old in earlier[MAX_REPLAYS - 1 :]:
            with suppress(BadInput, OSError):
                _describe(old)  # A newer or damaged file is not ours to delete.
                old.unlink()


def _describe(path: Path) -> ReplayInfo:
    header = read_header(path)
    setup = shaped(header, Setup, path.name)
    plain = {"when": path.stat().st_mtime, "winners": ()}
    summary = shaped(header.get(_FIELD, plain), _Summary, path.name)
    winners = tuple(seat for seat in range(len(setup.seats)) if seat in summary.winners)
    return ReplayInfo(path, setup.game, tuple(map(name_of, setup.seats)), winners, summary.when)
