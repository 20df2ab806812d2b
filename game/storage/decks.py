"""The player's own decks."""

import re
from contextlib import suppress
from pathlib import Path

from game.core.errors import BadInput
from game.core.files import MAX_TOML_BYTES, read_text
from game.core.text import Words, tr
from game.storage.folder import (
    Folder,
    cause,
    files_in,
    is_file,
    numbered,
    patiently,
    unused,
    write_whole,
)

_SUFFIX = ".toml"
_LONGEST_STEM = 40


class DeckFile:
    """A deck that is being edited. It is held here until the disk has taken it."""

    def __init__(self, folder: Folder, path: Path, found: bytes | None) -> None:
        """`found` is what the file held when it was opened, or None if there is to be a new one."""
        self._folder, self.path = folder, path
        self._on_disk = found
        self.text: str | None = None
        """The latest that was given to `save`."""
        self._written: str | None = None
        self.failure: Words | None = None
        """Why the last write failed, if it did."""

    @property
    def unsaved(self) -> bool:
        return self.text != self._written

    @property
    def on_disk(self) -> bool:
        return self._on_disk is not None

    def save(self, text: str) -> None:
        self.text = text
        self.retry()

    def retry(self) -> None:
        if self.unsaved:
            self._folder.writer.submit(tr("Could not save the deck"), self._write)

    def _write(self) -> None:
        if (text := self.text) is None or text == self._written:
            return
        try:
            with self._folder.locked("decks"):
                path = self.path if self._is_ours() else _free_name(self.path)
                write_whole(path, data := text.encode())
        except OSError as error:
            self.failure = cause(error)
            raise
        if self.on_disk and path != self.path:
            self._folder.tell(
                tr(
                    "{file} was changed outside the editor, so your edits are in {other}.",
                    file=self.path.name,
                    other=path.name,
                )
            )
        self.path, self._on_disk, self._written, self.failure = path, data, text, None

    def _is_ours(self) -> bool:
        return self.on_disk and is_file(self.path) and self.path.read_bytes() == self._on_disk


def _free_name(path: Path) -> Path:
    """Free in any letter case, so that the folder can be copied to any system."""
    taken = {other.name.casefold() for other in files_in(path.parent, _SUFFIX)}
    return next(name for name in numbered(path) if name.name.casefold() not in taken)


class Decks:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.path = folder.path / "decks"
        self._opened: list[DeckFile] = []

    def add(self, path: Path) -> Path:
        """Copy a file in, under a new name if its own is taken by a different deck."""
        read_text(path, MAX_TOML_BYTES)
        try:
            data = path.read_bytes()
            with self._folder.locked("decks"):
                return self._keep(path, data)
        except OSError as error:
            raise BadInput(
                tr("{file} could not be kept: {cause}", file=path.name, cause=cause(error))
            ) from None

    def create(self, name: str) -> DeckFile:
        """No file is made until the first save."""
        stem = "-".join(re.findall(r"\w+", name.lower()))[:_LONGEST_STEM]
        return self._track(self.path / f"{stem or 'deck'}{_SUFFIX}", None)

    def open(self, path: Path) -> DeckFile:
        try:
            return self._track(path, path.read_bytes())
        except OSError as error:
            raise BadInput(
                tr("{file}: cannot be read ({cause})", file=path.name, cause=cause(error))
            ) from None

    def _track(self, path: Path, found: bytes | None) -> DeckFile:
        self._opened.append(file := DeckFile(self._folder, path, found))
        return file

    def unsaved(self) -> tuple[DeckFile, ...]:
        """Edits that the disk has not taken yet."""
        return tuple(file for file in self._opened if file.unsaved)

    def retry(self) -> None:
        for file in self.unsaved():
            file.retry()

    def back_up(self, path: Path, *, remove: bool = False) -> Path:
        """Keep a deck as it is now, beside the others but under a name that the lobby ignores."""
        kept = unused(path.with_suffix(".bak"))
        try:
            if remove:
                patiently(lambda: path.rename(kept))
            else:
                write_whole(kept, path.read_bytes())
        except OSError as error:
            raise BadInput(
                tr("{file} could not be kept: {cause}", file=path.name, cause=cause(error))
            ) from None
        return kept

    def list(self) -> list[Path]:
        """Hidden files are left out."""
        return [
            path
            for path in files_in(self.path, _SUFFIX)
            if not path.name.startswith(".") and is_file(path)
        ]

    def _keep(self, path: Path, data: bytes) -> Path:
        taken = {deck.name.casefold(): deck for deck in files_in(self.path, _SUFFIX)}
        names = numbered(self.path / f"{path.stem.lstrip('.') or 'deck'}{_SUFFIX}")
        while other := taken.get((target := next(names)).name.casefold()):
            with suppress(OSError):
                if other.stat().st_size == len(data) and other.read_bytes() == data:
                    return other
        write_whole(target, data)
        return target
