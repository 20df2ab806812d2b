"""The data folder: careful writes, files kept aside, and what the player is told about it."""

import errno
import os
import tempfile
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from game.core.errors import BadInput, NewerFormat
from game.storage.lock import Lock
from game.storage.writer import Writer

_KEPT_ASIDE = "damaged"
_UNFINISHED = ".unfinished"
_ABANDONED_AFTER_SECONDS = 3600
_LOCK_PATIENCE_SECONDS = 2
_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk is full",
    errno.EROFS: "the data folder is read-only",
    errno.EACCES: "the data folder is read-only",
    errno.EPERM: "the data folder is read-only",
}


def cause(error: Exception) -> str:
    if isinstance(error, OSError):
        return _CAUSES.get(error.errno or 0, (error.strerror or str(error)).lower())
    return str(error).rstrip(".")


def write_whole(path: Path, data: bytes) -> None:
    """Whenever the process or the power dies, the file is the old one or the new one."""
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
    """In order of name, whatever the letter case; none if the folder cannot be read."""
    try:
        found = [path for path in folder.iterdir() if path.suffix.casefold() == suffix]
    except OSError:
        return []
    return sorted(found, key=lambda path: path.name.casefold())


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: deque[str] = deque()
        self._told: set[str] = set()
        self.writer = Writer(self._failed)
        self.writer.submit("the data folder", self._sweep)

    def tell(self, notice: str) -> None:
        """Once only: a full disk fails a save twice a second."""
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def refuse(self, path: Path, error: BadInput) -> bool:
        """Tell the player of a file that cannot be used, and say whether its place is now free.

        A damaged file is moved aside. One that is newer, or locked away from us, is not damaged.
        """
        if isinstance(error, NewerFormat) or not os.access(path, os.R_OK):
            self.tell(str(error))
            return False
        problem = str(error).rstrip(".")
        aside = unused(self.path / _KEPT_ASIDE / path.name)
        try:
            aside.parent.mkdir(exist_ok=True)
            path.rename(aside)
        except OSError:
            self.tell(f"{problem}. It was left as it is.")
            return False
        self.tell(f"{problem}. It was kept aside as {_KEPT_ASIDE}/{aside.name}.")
        return True

    def lock(self, name: str) -> Lock:
        return Lock(self.path / "locks" / name)

    @contextmanager
    def locked(self, name: str) -> Iterator[None]:
        """Take turns with other copies of the game, but do not wait for one that is frozen."""
        lock = self.lock(name)
        lock.take(_LOCK_PATIENCE_SECONDS)
        try:
            yield
        finally:
            lock.release()

    def _failed(self, what: str, error: Exception) -> None:
        self.tell(f"Could not save {what}: {cause(error)}.")

    def _sweep(self) -> None:
        """Clear away what a kill left half written, sparing what another copy is writing now."""
        with suppress(OSError):
            for pattern in (f".*{_UNFINISHED}", f"*/.*{_UNFINISHED}"):
                for path in self.path.glob(pattern):
                    if time.time() - path.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                        path.unlink()
