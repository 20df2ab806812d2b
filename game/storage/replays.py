"""Finished matches, kept to be watched again."""

import os
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.core.errors import BadInput
from game.core.game import Game
from game.core.recording import Recording, reading
from game.core.setup import BOT_NAMES, Seat, Setup
from game.core.shapes import shaped
from game.core.steps import Steps, at_once
from game.core.text import Words, joined, tr
from game.storage.folder import Folder, files_in, is_damage, write_whole
from game.storage.header import read_header, with_field

MAX_REPLAYS = 100
"""Beyond this the oldest are deleted, except those that the player renamed or put there."""

_OUR_NAMES = "match-????????-??????-??????-????.jsonl"
_MOMENT = "match-%Y%m%d-%H%M%S-%f"
_FIELD = "replay"
_YEAR_3000 = 32_503_680_000


class _Summary(Struct):
    when: Annotated[float, Meta(ge=0, le=_YEAR_3000)]
    winners: tuple[int, ...]
    key: str = ""


@dataclass(frozen=True)
class ReplayInfo:
    path: Path
    game: str
    names: tuple[Words, ...]
    winners: tuple[int, ...]
    """Seat numbers; empty for a recording that the player put in the folder."""
    when: float
    """Seconds since 1970."""


_NAMELESS = {
    "red": tr("Red", context="a nameless player"),
    "blue": tr("Blue", context="a nameless player"),
    "yellow": tr("Yellow", context="a nameless player"),
    "green": tr("Green", context="a nameless player"),
}


def name_of(seat: Seat) -> Words:
    return seat.name or BOT_NAMES.get(seat.kind) or _NAMELESS[seat.colour]


class Replays:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / "replays"

    def write(self, recorded: bytes, winners: tuple[int, ...], when: float, key: str) -> None:
        """Now, unless the match with this key is there already."""
        earlier = sorted(filter(_named_moment, self._path.glob(_OUR_NAMES)), reverse=True)
        tag = f"{zlib.crc32(key.encode()) & 0xFFFF:04x}"
        if any(path.stem.endswith(tag) and _key_of(path) == key for path in earlier):
            return
        summary = _Summary(min(max(when, 0), _YEAR_3000), winners, key)
        moment = datetime.fromtimestamp(summary.when, UTC)
        # Names say which is oldest, so they only go forward, whatever the clock does.
        if earlier and (latest := _named_moment(earlier[0])):
            moment = max(moment, latest + timedelta(microseconds=1))
        path = self._path / f"{moment:{_MOMENT}}-{tag}.jsonl"
        write_whole(path, with_field(recorded, _FIELD, summary))
        for old in earlier[MAX_REPLAYS - 1 :]:
            with suppress(BadInput, OSError):
                _describe(old)  # A newer or damaged file is not ours to delete.
                old.unlink()

    def opening(
        self, info: ReplayInfo, find_game: Callable[[str], Game]
    ) -> Steps[Recording | None]:
        try:
            return (yield from reading(info.path, find_game))
        except BadInput as error:
            self._folder.refuse(info.path, error)
            return None

    def listing(self) -> Steps[list[ReplayInfo]]:
        """Newest first. Only the first line of each file is read."""
        self._folder.writer.flush()
        found, bad = [], []
        paths = files_in(self._path, ".jsonl")
        for number, path in enumerate(paths):
            try:
                info = _describe(path)
                moment = _named_moment(path)
                found.append((moment.timestamp() if moment else info.when, path.name, info))
            except BadInput as error:
                if os.path.lexists(path):
                    bad.append((path, error))
            except OSError:
                continue  # Another copy of the game has just deleted it.
            yield number / len(paths)
        yield from self._refusing(bad)
        return [info for *_, info in sorted(found, reverse=True)]

    def open(self, info: ReplayInfo, find_game: Callable[[str], Game]) -> Recording | None:
        return at_once(self.opening(info, find_game))

    def list(self) -> list[ReplayInfo]:
        return at_once(self.listing())

    def _refusing(self, bad: Sequence[tuple[Path, BadInput]]) -> Steps[None]:
        """With one notice, however many there are."""
        if len(bad) == 1:
            self._folder.refuse(*bad[0])
        elif bad:
            moved = 0
            for path, error in bad:
                moved += bool(is_damage(error) and self._folder.set_aside(path))
                yield 1
            told = [
                tr(
                    "{count} replay could not be opened, such as {fault}.",
                    "{count} replays could not be opened, such as {fault}.",
                    count=len(bad),
                    fault=bad[0][1].clause,
                )
            ]
            if moved:
                told.append(tr("Kept aside in damaged/: {number}.", number=moved))
            if left := len(bad) - moved:
                told.append(tr("Left untouched: {number}.", number=left))
            self._folder.tell(joined(told, " "))


def _named_moment(path: Path) -> datetime | None:
    """None unless the game gave the file its name."""
    if path.match(_OUR_NAMES):
        with suppress(ValueError):
            return datetime.strptime(path.stem[:-5], _MOMENT).replace(tzinfo=UTC)
    return None


def _key_of(path: Path) -> str:
    try:
        return shaped(read_header(path).get(_FIELD), _Summary, path.name).key
    except BadInput:
        return ""


def _describe(path: Path) -> ReplayInfo:
    header = read_header(path)
    try:
        setup = shaped(header, Setup, path.name)
    except BadInput:
        raise BadInput(
            tr("{file}: its first line does not describe a match", file=path.name)
        ) from None
    try:
        summary = shaped(header.get(_FIELD), _Summary, path.name)
    except BadInput:  # The match is whole without it.
        summary = _Summary(min(max(path.stat().st_mtime, 0), _YEAR_3000), ())
    winners = tuple(seat for seat in range(len(setup.seats)) if seat in summary.winners)
    return ReplayInfo(path, setup.game, tuple(map(name_of, setup.seats)), winners, summary.when)
