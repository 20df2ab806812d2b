"""A lock between copies of the game. The system lets go of it when its holder dies."""

import errno
import os
import sys
import time
from pathlib import Path

_RETRY_SECONDS = 0.01
_HELD_BY_ANOTHER = (errno.EAGAIN, errno.EACCES, errno.EDEADLK)

if sys.platform == "win32":
    import msvcrt

    def _seize(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _seize(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Lock:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._descriptor: int | None = None

    def take(self, patience: float = 0) -> bool:
        """False if another copy still holds it after `patience` seconds. May raise OSError."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o666)
        deadline = time.monotonic() + patience
        while True:
            try:
                _seize(self._descriptor)
            except OSError as error:
                if error.errno not in _HELD_BY_ANOTHER:
                    return True  # A file system without locks is no reason not to save.
                if time.monotonic() >= deadline:
                    self.release()
                    return False
                time.sleep(_RETRY_SECONDS)
            else:
                return True

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None
