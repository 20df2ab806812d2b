"""The evening in progress. One file holds the evening and its match, so they always agree.

Each running copy of the game locks a numbered slot and writes only there.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from game.core.errors import BadInput
from game.core.game import Game
from game.core.recording import Recording, read_recording
from game.storage.evening import Evening
from game.storage.folder import Folder, write_whole
from game.storage.header import has_recording, read_header, with_field
from game.storage.lock import Lock
from game.storage.stamp import Stamp

STAMP = Stamp("blend-night-save", 1)
_FIELD = "save"
_WHAT = "the game in progress"
_SLOTS_SEARCHED = 8


class Autosave:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._lock: Lock | None = None
        self._passed_over: set[int] = set()
        self._slot = 1
        self.exists = False
        self._take_slot()
        # These three belong to the writer's thread, unless it is idle.
        self._evening: dict[str, Any] = {}
        self._recording = bytearray()
        self._in_step = False

    def begin(self, evening: Evening, opening: bytes = b"") -> None:
        """Replace the save. `opening` is the match's recording so far, or empty between games."""
        self._submit(evening, opening)

    def update(self, evening: Evening) -> None:
        """The same match, in an evening that has changed."""
        self._submit(evening, None)

    def append(self, lines: bytes) -> None:
        self._folder.writer.submit(_WHAT, lambda: self._append(lines))

    def clear(self) -> None:
        self.exists = False
        self._folder.writer.submit(_WHAT, self._remove)

    def load(self, find_game: Callable[[str], Game]) -> tuple[Evening, Recording | None] | None:
        self._folder.writer.flush()
        if not os.path.lexists(self._path):
            self.exists = False
            return None
        try:
            evening, recording = self._read(find_game)
        except BadInput as error:
            if self._folder.refuse(self._path, error):
                self.exists = False
            else:
                self._pass_over()
            return None
        self._evening = STAMP.on(evening)
        self._recording = bytearray(recording.encode() if recording else b"")
        self._in_step = False  # The file may end in half a line.
        return evening, recording

    def close(self) -> None:
        if self._lock is not None:
            self._lock.release()

    @property
    def _path(self) -> Path:
        return self._path_of(self._slot)

    def _path_of(self, slot: int) -> Path:
        return self._folder.path / "saves" / f"evening-{slot}.jsonl"

    def _take_slot(self) -> None:
        """The latest save that no running copy holds, or else an empty slot."""
        saved = {}
        for slot in range(1, _SLOTS_SEARCHED + 1):
            with suppress(OSError):
                saved[slot] = self._path_of(slot).stat().st_mtime
        latest_first = sorted(saved, key=saved.__getitem__, reverse=True)
        if not any(map(self._try_slot, latest_first)):
            next(slot for slot in count(1) if slot not in saved and self._try_slot(slot))
        self.exists = os.path.lexists(self._path)

    def _try_slot(self, slot: int) -> bool:
        if slot in self._passed_over:
            return False
        lock = self._folder.lock(f"evening-{slot}")
        with suppress(OSError):  # Where nothing can be written, a save can still be continued.
            if not lock.take():
                return False
        self._slot, self._lock = slot, lock
        try:
            if os.path.lexists(self._path):
                self._read_evening()
        except BadInput as error:
            if not self._folder.refuse(self._path, error):
                lock.release()
                return False
        return True

    def _pass_over(self) -> None:
        self._passed_over.add(self._slot)
        self.close()
        self._take_slot()

    def _read_evening(self) -> tuple[Evening, bool]:
        """The evening, and whether a match is under way."""
        header = read_header(self._path)
        return STAMP.read(header.get(_FIELD), Evening, self._path.name), has_recording(header)

    def _read(self, find_game: Callable[[str], Game]) -> tuple[Evening, Recording | None]:
        name = self._path.name
        evening, under_way = self._read_evening()
        if not evening.adds_up:
            raise BadInput(f"{name}: it names a seat or a game that is not there")
        try:
            for key in (*evening.playlist, *(played.game for played in evening.rounds)):
                find_game(key)
        except BadInput as error:
            raise BadInput(f"{name}: {error}") from None
        if not under_way:
            return evening, None
        recording = read_recording(self._path, find_game, may_be_cut=True)
        if len(recording.setup.seats) != len(evening.seats):
            raise BadInput(f"{name}: the match has other seats than the evening")
        return evening, recording

    def _submit(self, evening: Evening, opening: bytes | None) -> None:
        snapshot = STAMP.on(evening)
        self.exists = True

        def job() -> None:
            self._evening = snapshot
            if opening is not None:
                self._recording = bytearray(opening)
            self._rewrite()

        self._folder.writer.submit(_WHAT, job)

    def _rewrite(self) -> None:
        self._in_step = False
        write_whole(self._path, with_field(bytes(self._recording), _FIELD, self._evening))
        self._in_step = True

    def _append(self, lines: bytes) -> None:
        if not self._recording:
            return
        self._recording += lines
        if not (self._in_step and self._path.exists()):
            self._rewrite()  # An earlier write failed, and appending would leave a gap.
            return
        self._in_step = False
        with self._path.open("ab") as file:
            file.write(lines)
            file.flush()
            os.fsync(file.fileno())
        self._in_step = True

    def _remove(self) -> None:
        self._recording.clear()
        if os.path.lexists(self._path):
            self._path.unlink()
