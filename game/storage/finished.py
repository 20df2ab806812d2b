"""The end of a match changes three files: the save, a replay and the history.

A note of all three changes is written first, in one piece, and deleted last. Whoever finds a note
makes its changes again, which is harmless, so a kill at any point loses and doubles nothing.
"""

import os
import time
from contextlib import suppress
from dataclasses import replace

from msgspec import Struct

from game.core.errors import BadInput
from game.core.files import read_text
from game.core.match import Result
from game.core.recording import MAX_BYTES, Recording
from game.core.text import tr
from game.storage.autosave import Autosave
from game.storage.evening import Evening
from game.storage.folder import Folder, files_in, is_file, patiently
from game.storage.history import Attempt, History, Outcome
from game.storage.replays import Replays
from game.storage.stamp import Stamp, json_object

STAMP = Stamp("blend-night-finished", 1)
_SUFFIX = ".owed"
_FAILURE = tr("Could not save the replay")


class _Note(Struct):
    key: str
    when: float
    recording: str
    winners: tuple[int, ...]
    row: Outcome | Attempt | None


class FinishedMatches:
    def __init__(
        self, folder: Folder, autosave: Autosave, replays: Replays, history: History
    ) -> None:
        self._folder, self._autosave = folder, autosave
        self._replays, self._history = replays, history

    def keep(
        self,
        recording: Recording,
        result: Result,
        row: Outcome | Attempt | None,
        following: Evening | None,
        opening: bytes = b"",
    ) -> None:
        """`row` is for the history. The save becomes `following` and `opening`, or is cleared."""
        note = _Note(os.urandom(8).hex(), time.time(), "", result.winners, row)
        frozen = replace(recording, entries=tuple(recording.entries))

        def written() -> dict[str, object]:
            note.recording = frozen.encode().decode()
            return STAMP.on(note)

        self._autosave.end_match(f"{note.key}{_SUFFIX}", written, following, opening)
        self._pay(note, f"{note.key}{_SUFFIX}")

    def catch_up(self) -> None:
        """Store what a kill, a full disk or a locked history left unstored."""
        self._autosave.settle_endings()
        for path in files_in(self._autosave.folder, _SUFFIX):
            try:
                data = json_object(read_text(path, 2 * MAX_BYTES), path.name)
                note = STAMP.read(data, _Note, path.name)
                if isinstance(note.row, Outcome) and not note.row.adds_up:
                    raise BadInput(tr("{file}: cut short or damaged", file=path.name))
            except BadInput as error:
                if os.path.lexists(path):  # or else another copy has just dealt with it
                    self._folder.refuse(path, error)
            else:
                self._pay(note, path.name)

    def _pay(self, note: _Note, name: str) -> None:
        path = self._autosave.folder / name
        if note.row:
            self._history.record(note.row, note.when, note.key)

        def job() -> None:
            self._replays.write(note.recording.encode(), note.winners, note.when, note.key)
            if self._history.stored and is_file(path):
                with suppress(OSError):
                    patiently(path.unlink)

        self._folder.writer.submit(_FAILURE, job)
