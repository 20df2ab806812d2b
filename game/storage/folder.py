"""The data folder: careful writes, files kept aside, and what the player is told about it."""

import errno
import os
import shutil
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from game.core.errors import BadInput, NewerFormat, Unreadable, about, sentence
from game.core.text import Text, Words, joined, tr
from game.storage.writer import Writer

_KEPT_ASIDE = "damaged"
_UNFINISHED = ".unfinished"
_ABANDONED_AFTER_SECONDS = 3600
_LOCK_PATIENCE_SECONDS = 2
_CAUSES = {
    errno.ENOSPC: tr("the disk is full"),
    errno.EDQUOT: tr("the disk is full"),
    errno.EROFS: tr("the folder is read-only"),
}
_LASTING = {*_CAUSES, errno.EFBIG, errno.ENOENT, errno.ENOTDIR, errno.EISDIR, errno.EEXIST}
_RETRY_SECONDS = 0.02, 0.05, 0.1, 0.2
"""Antivirus and sync tools hold a file for some 50 ms."""


def cause(error: Exception) -> Words:
    if isinstance(error, PermissionError):
        if _in_read_only_folder(error):
            return tr("the folder is read-only")
        return tr("the file is protected, or another program is using it")
    if isinstance(error, OSError):
        return _CAUSES.get(error.errno or 0, (error.strerror or str(error)).lower())
    return error.clause if isinstance(error, BadInput) else str(error).rstrip(".")


def _in_read_only_folder(error: OSError) -> bool:
    folders = filter(os.path.exists, Path(str(error.filename or "")).parents)
    return (nearest := next(folders, None)) is not None and not os.access(nearest, os.W_OK)


def patiently(act: Callable[[], object]) -> None:
    """Try again for a moment, after an error that may pass."""
    for pause in _RETRY_SECONDS:
        try:
            act()
        except OSError as error:
            if error.errno in _LASTING or _in_read_only_folder(error):
                raise
            time.sleep(pause)
        else:
            return
    act()


def write_whole(path: Path, data: bytes) -> None:
    """Whenever the process or the power dies, the file is the old one or the new one."""
    patiently(lambda: _swap_in(path, data))


def _swap_in(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, name = tempfile.mkstemp(_UNFINISHED, ".", path.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(descriptor)
        Path(name).replace(path)
    except OSError:
        Path(name).unlink(missing_ok=True)
        raise


def is_damage(error: BadInput) -> bool:
    return not isinstance(error, NewerFormat | Unreadable)


def numbered(path: Path) -> Iterator[Path]:
    """The path, then "name-2", "name-3" and so on."""
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem}-{number}")


def unused(path: Path) -> Path:
    return next(name for name in numbered(path) if not os.path.lexists(name))


def is_file(path: Path) -> bool:
    """Path.is_file raises inside a folder that may not be entered."""
    return os.path.isfile(path)  # noqa: PTH113


def files_in(folder: Path, suffix: str) -> list[Path]:
    """In order of name, whatever the letter case; none if the folder cannot be read.

    The "._" twins that macOS scatters over other systems' disks are left out.
    """
    try:
        found = [
            path
            for path in folder.iterdir()
            if path.suffix.casefold() == suffix and not path.name.startswith("._")
        ]
    except OSError:
        return []
    return sorted(found, key=lambda path: path.name.casefold())


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: deque[Words] = deque()
        self._told: set[Words] = set()
        self.writer = Writer(self._failed)
        self.writer.submit(tr("Could not save the data folder"), self._sweep)

    def tell(self, notice: Words) -> None:
        """Once only: a full disk fails a save twice a second."""
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def refuse(self, path: Path, error: BadInput) -> bool:
        """Tell the player of a file that cannot be used, and say whether its place is now free.

        A damaged file is moved aside. One that is newer, or locked away from us, is not damaged.
        """
        if not is_damage(error):
            self.tell(error.words)
            return False
        aside = self.set_aside(path)
        fate = (
            tr("It was kept aside as {file}.", file=aside) if aside else tr("It was left as it is.")
        )
        self.tell(joined([sentence(error.clause), fate], " "))
        return bool(aside)

    def set_aside(self, path: Path, *, copy: bool = False) -> str:
        """Where the file is now kept, or "" if it could not be."""
        aside = unused(self.path / _KEPT_ASIDE / path.name)
        try:
            aside.parent.mkdir(exist_ok=True)
            patiently(lambda: shutil.copyfile(path, aside) if copy else path.rename(aside))
        except OSError:
            return ""
        return f"{_KEPT_ASIDE}/{aside.name}"

    def mended(self, path: Path, what_happened: Words) -> None:
        """Tell the player what a file has lost, and keep a copy of it as it was."""
        if what_happened not in self._told:
            self._told.add(what_happened)
            aside = self.set_aside(path, copy=True)
            kept = [tr("The old file is kept as {file}.", file=aside)] if aside else []
            self.tell(joined([sentence(what_happened), *kept], " "))

    def lock(self, name: str, patience: float = 0) -> ExitStack | None:
        """Close it to let go. None if another copy of the game holds it. May raise OSError."""
        import filelock  # Late: it would add a tenth to the time until the first frame.

        path, held = self.path / "locks" / name, ExitStack()
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            held.enter_context(filelock.FileLock(path, timeout=patience, thread_local=False))
        except filelock.Timeout:
            return None
        except (NotImplementedError, OSError) as error:
            # A file system without locks is no reason not to save.
            if isinstance(error, OSError) and _in_read_only_folder(error):
                raise
        return held

    @contextmanager
    def locked(self, name: str) -> Iterator[None]:
        """Take turns with other copies of the game, but do not wait for one that is frozen."""
        with self.lock(name, _LOCK_PATIENCE_SECONDS) or ExitStack():
            yield

    def _failed(self, failure: Text, error: Exception) -> None:
        self.tell(sentence(about(failure, cause(error))))

    def _sweep(self) -> None:
        """Clear away what a kill left half written, sparing what another copy is writing now."""
        with suppress(OSError):
            for pattern in (f".*{_UNFINISHED}", f"*/.*{_UNFINISHED}"):
                for path in self.path.glob(pattern):
                    if time.time() - path.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                        path.unlink()
