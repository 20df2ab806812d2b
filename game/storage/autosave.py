"""The evening in progress. One file holds the evening and its match, so they always agree.

Each running copy of the game locks a numbered slot and writes only there.
"""

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from game.core.errors import BadInput, NewerFormat, Unreadable, about
from game.core.files import read_text
from game.core.game import Game
from game.core.recording import MAX_BYTES, SAVE_FIELD, Recording, reading
from game.core.shapes import shaped
from game.core.steps import Steps
from game.core.text import joined, tr
from game.storage.evening import Evening, Occasion
from game.storage.folder import Folder, is_damage, patiently, write_whole
from game.storage.header import has_recording, read_header, with_field
from game.storage.salvage import UNUSABLE, losses, salvaged
from game.storage.stamp import Stamp, json_object
from game.storage.version_1 import upgraded

STAMP = Stamp("blend-night-save", 2)
_FAILURE = tr("Could not save the game in progress")
_SLOTS_SEARCHED = 8
_ENDING = ".ending"


class _Ending(Struct):
    name: Annotated[str, Meta(pattern=r"^\w+\.\w+$")]
    save: str


class Autosave:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.folder = folder.path / "saves"
        self._lock = ExitStack()
        self._passed_over: set[int] = set()
        self._slot = 0
        """None is taken until one is needed, since the library for locks is slow to import."""
        self._exists = False
        self._occasion: Occasion | None = None
        """What this slot was last turned to."""
        # These three belong to the writer's thread, unless it is idle.
        self._evening: dict[str, Any] = {}
        self._recording = bytearray()
        self._in_step = False

    @property
    def exists(self) -> bool:
        self._need_slot()
        return self._exists

    def look_again(self) -> bool:
        """With no save of our own, take one that has come free. Returns whether one was taken."""
        if self.exists or not (others := [n for n in self._saved_slots() if n != self._slot]):
            return False
        self._folder.writer.flush()
        self.settle_endings()
        if any(map(self._try_slot, others)):
            self._exists = os.path.lexists(self._path)
        return self._exists

    def shelf(self) -> list[Evening]:
        """What can be continued: the latest night, match and challenge, the latest first."""
        if not self._slot and not self._saved_slots():
            return []
        return [evening for _, evening in self._shelved().values()]

    def turn_to(self, occasion: Occasion) -> None:
        """Use the slot that holds this kind of save, or else an empty one."""
        if occasion == self._occasion:
            return
        slot, _ = self._shelved().get(occasion, (0, None))
        if slot != self._slot and not (slot and self._try_slot(slot)) and self._exists:
            self._take_empty_slot()
        self._occasion, self._exists = occasion, os.path.lexists(self._path)

    def _shelved(self) -> dict[Occasion, tuple[int, Evening]]:
        self._need_slot()
        self._folder.writer.flush()
        found: dict[Occasion, tuple[int, Evening]] = {}
        for slot in self._saved_slots():
            lock = ExitStack() if slot == self._slot else self._lock_on(slot)
            if lock is not None:
                with lock, suppress(BadInput):
                    evening, _ = _read_evening(self._path_of(slot), [])
                    if slot == self._slot or evening.occasion not in found:
                        found[evening.occasion] = slot, evening
        return found

    def begin(self, evening: Evening, opening: Recording | bytes = b"") -> None:
        """Replace the save. `opening` is the match's recording so far, or empty between games."""
        self._submit(evening, opening)

    def end_match(
        self,
        name: str,
        note: Callable[[], dict[str, object]],
        following: Evening | None,
        opening: bytes,
    ) -> None:
        """Move the save on and leave a note beside it under `name`: both, or neither.

        The note is first written as the slot's ending, which says what the save becomes.
        """
        self._need_slot()
        ending = self._path.with_suffix(_ENDING)
        save = with_field(opening, SAVE_FIELD, STAMP.on(following)) if following else b""

        def announce() -> None:
            write_whole(ending, msgspec.json.encode(note() | {"name": name, "save": save.decode()}))

        def hand_on() -> None:
            if not os.path.lexists(ending):
                return  # The disk is full, so the save is all that there is of this match.
            if not following:
                self._remove()
            patiently(lambda: ending.replace(self.folder / name))

        self._folder.writer.submit(_FAILURE, announce)
        if following:
            self.begin(following, opening)
        else:
            self._exists = False
        self._folder.writer.submit(_FAILURE, hand_on)

    def settle_endings(self) -> None:
        """Finish the work of any copy that was killed in `end_match`."""
        for slot in range(1, _SLOTS_SEARCHED + 1):
            ending = self._path_of(slot).with_suffix(_ENDING)
            with suppress(OSError):
                if os.path.lexists(ending) and (lock := self._folder.lock(ending.stem)):
                    with lock:
                        self._settle(ending, self._path_of(slot))

    def _settle(self, ending: Path, path: Path) -> None:
        try:
            data = json_object(read_text(ending, 2 * MAX_BYTES), ending.name)
            note = shaped(data, _Ending, ending.name)
        except BadInput as error:
            self._folder.refuse(ending, error)
            return
        if note.save:
            write_whole(path, note.save.encode())
        else:
            patiently(lambda: path.unlink(missing_ok=True))
        patiently(lambda: ending.replace(self.folder / note.name))

    def update(self, evening: Evening) -> None:
        """The same match, in an evening that has changed."""
        self._submit(evening, None)

    def append(self, lines: bytes) -> None:
        self._folder.writer.submit(_FAILURE, lambda: self._append(lines))

    def clear(self) -> None:
        self._need_slot()
        self._exists = False
        self._folder.writer.submit(_FAILURE, self._remove)

    def loading(
        self, find_game: Callable[[str], Game]
    ) -> Steps[tuple[Evening, Recording | None] | None]:
        self._need_slot()
        self._folder.writer.flush()
        if not os.path.lexists(self._path):
            self._exists = False
            return None
        try:
            evening, recording = yield from self._reading(find_game)
        except Unreadable as error:
            self._folder.notices.append(
                tr("{fault}. Try Continue again in a moment.", fault=error.clause)
            )
            return None
        except BadInput as error:
            if self._folder.refuse(self._path, error):
                self._exists = False
            else:
                self._passed_over.add(self._slot)
                self._take_slot()
            return None
        snapshot = STAMP.on(evening)

        def adopt() -> None:
            self._evening = snapshot
            self._recording = bytearray(recording.encode() if recording else b"")
            self._in_step = False  # The file may end in half a line.

        self._folder.writer.submit(_FAILURE, adopt)
        return evening, recording

    def close(self) -> None:
        self._lock.close()

    @property
    def _path(self) -> Path:
        return self._path_of(self._slot)

    def _path_of(self, slot: int) -> Path:
        return self.folder / f"evening-{slot}.jsonl"

    def _saved_slots(self) -> list[int]:
        """Latest first."""
        saved = {}
        for slot in range(1, _SLOTS_SEARCHED + 1):
            with suppress(OSError):
                saved[slot] = self._path_of(slot).stat().st_mtime
        return sorted(saved, key=saved.__getitem__, reverse=True)

    def _need_slot(self) -> None:
        if not self._slot:
            self._take_slot()

    def _take_slot(self) -> None:
        """The latest save that no running copy holds, or else an empty slot."""
        if not any(map(self._try_slot, self._saved_slots())):
            self._take_empty_slot()
        self._exists = os.path.lexists(self._path)

    def _take_empty_slot(self) -> None:
        taken = (*self._saved_slots(), self._slot)
        next(slot for slot in count(1) if slot not in taken and self._try_slot(slot))

    def _lock_on(self, slot: int) -> ExitStack | None:
        """None if another copy of the game has it."""
        with suppress(OSError):  # Where nothing can be written, a save can still be continued.
            return self._folder.lock(self._path_of(slot).stem)
        return ExitStack()

    def _try_slot(self, slot: int) -> bool:
        if slot in self._passed_over:
            return False
        path = self._path_of(slot)
        if (lock := self._lock_on(slot)) is None:
            return False
        try:
            if os.path.lexists(path):
                _read_evening(path, [])
        except BadInput as error:
            if not self._folder.refuse(path, error):
                if isinstance(error, NewerFormat):
                    self._passed_over.add(slot)
                lock.close()
                return False
        self._lock.close()
        self._slot, self._lock, self._occasion = slot, lock, None
        return True

    def _reading(self, find_game: Callable[[str], Game]) -> Steps[tuple[Evening, Recording | None]]:
        path, name = self._path, self._path.name
        lost: list[str] = []
        evening, under_way = _read_evening(path, lost)
        if not evening.adds_up:
            raise BadInput(tr("{file}: it names a seat or a game that is not there", file=name))
        try:
            for key in (*evening.playlist, *(played.game for played in evening.rounds)):
                find_game(key)
        except BadInput as error:
            raise BadInput(about(name, error.words)) from None
        harm = (
            [tr("the value of {fields} made no sense and was left out", fields=losses(lost))]
            if lost
            else []
        )
        recording = None
        if under_way:
            wound_back = tr("part of the match is damaged, so it goes on from just before")
            try:
                recording = yield from reading(
                    path, find_game, on_damage=lambda: harm.append(wound_back)
                )
                if len(recording.setup.seats) != len(evening.table):
                    raise BadInput(
                        tr("{file}: the match has other seats than the evening", file=name)
                    )
            except BadInput as error:
                if not (is_damage(error) and evening.night and evening.rounds):
                    raise
                recording = None
                harm.append(tr("the match is damaged and starts again, but the night is kept"))
        if harm:
            whole = (
                harm[0]
                if len(harm) == 1
                else tr("{first}, and {last}", first=joined(harm[:-1]), last=harm[-1])
            )
            self._folder.mended(path, tr("In the saved game, {harm}", harm=whole))
        return evening, recording

    def _submit(self, evening: Evening, opening: Recording | bytes | None) -> None:
        self._need_slot()
        snapshot = STAMP.on(evening)
        self._exists = True
        if isinstance(opening, Recording):
            opening = replace(opening, entries=tuple(opening.entries))

        def job() -> None:
            self._evening = snapshot
            if opening is not None:
                self._recording = bytearray(
                    opening if isinstance(opening, bytes) else opening.encode()
                )
            self._rewrite()

        self._folder.writer.submit(_FAILURE, job)

    def _rewrite(self) -> None:
        self._in_step = False
        write_whole(self._path, with_field(bytes(self._recording), SAVE_FIELD, self._evening))
        self._in_step = True

    def _append(self, lines: bytes) -> None:
        if not self._recording:
            return
        self._recording += lines
        if not (self._in_step and self._path.exists()):
            self._rewrite()  # An earlier write failed, and appending would leave a gap.
            return
        self._in_step = False
        try:
            with self._path.open("ab") as file:
                file.write(lines)
                file.flush()
                os.fsync(file.fileno())
        except OSError:
            self._rewrite()
        self._in_step = True

    def _remove(self) -> None:
        self._recording.clear()
        if os.path.lexists(self._path):
            patiently(self._path.unlink)


def _read_evening(path: Path, lost: list[str]) -> tuple[Evening, bool]:
    """The evening, and whether a match is under way."""
    header = read_header(path)
    STAMP.check(header.get(SAVE_FIELD), path.name)
    save = header[SAVE_FIELD]
    if save["version"] in (1, "1"):
        evening = upgraded(save, header.get("seats"), lost)
    else:
        evening = salvaged(save, Evening, lost)
    if evening is None or evening is UNUSABLE:
        raise BadInput(tr("{file}: it does not say who was playing, or what", file=path.name))
    return evening, has_recording(header)
