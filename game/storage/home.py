"""Everything that the game stores, behind one door that no fault of the disk comes through."""

import os
import stat
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from game.core.errors import BadInput
from game.core.text import tr
from game.storage.autosave import Autosave
from game.storage.decks import Decks
from game.storage.finished import FinishedMatches
from game.storage.folder import Folder, cause, is_file, unused, write_whole
from game.storage.history import History
from game.storage.replays import Replays
from game.storage.settings_file import SettingsFile

_SUBFOLDERS = ("crashes", "decks", "locks", "replays", "saves")


def data_folder() -> Path:
    if chosen := os.environ.get("BLEND_NIGHT_HOME", "").strip():
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (never raises)
    import platformdirs

    return platformdirs.user_data_path("blend-night", appauthor=False)


class Home:
    def __init__(self, folder: Path, switch_keys: Callable[[], Collection[str]] = tuple) -> None:
        """`switch_keys` is asked only if settings.json holds a value that might be a bad switch."""
        self.folder = folder
        self._files = Folder(folder)
        self.notices = self._files.notices
        """Sentences for the player about what could not be read or saved."""
        for name in _SUBFOLDERS:
            if is_file(folder / name):
                self._files.refuse(
                    folder / name, BadInput(tr("{file}: this is not a folder", file=name))
                )
        self._settings_file = SettingsFile(self._files, switch_keys)
        self.settings = self._settings_file.settings
        self.history = History(self._files)
        self.autosave = Autosave(self._files)
        self.replays = Replays(self._files)
        self.decks = Decks(self._files)
        self.finished = FinishedMatches(self._files, self.autosave, self.replays, self.history)
        self.finished.catch_up()
        self.export_failure: BadInput | None = None
        """Why the last `export` failed, if it did."""

    def save_settings(self) -> None:
        self._settings_file.save()

    def export(self, path: Path, data: bytes) -> None:
        """Write a file of the player's choosing, now. If that fails, the old one is kept."""
        self.export_failure = None
        try:
            target = Path(os.path.realpath(path))
            if not os.access(target.parent, os.W_OK) or (path.exists() and not path.is_file()):
                path.write_bytes(data)  # Nothing can be swapped in for a pipe or a device.
                return
            mode = stat.S_IMODE(target.stat().st_mode) if target.exists() else 0o644
            write_whole(target, data)
            with suppress(OSError):  # Not every file system has modes.
                target.chmod(mode)
        except OSError as error:
            self.export_failure = BadInput(
                tr("{file}: cannot be written ({cause})", file=str(path), cause=cause(error))
            )
            self.notices.append(
                tr("{file} could not be written: {cause}.", file=path.name, cause=cause(error))
            )

    def crash_log(self, text: str, recording: bytes | None) -> Path | None:
        """Write the log now, with the recording beside it. None if there is nowhere to write."""
        log = unused(self.folder / "crashes" / f"crash-{datetime.now(UTC):%Y%m%d-%H%M%S}.txt")
        try:
            write_whole(log, text.encode(errors="backslashreplace"))
        except OSError:
            return None
        if recording:
            with suppress(OSError):
                write_whole(log.with_suffix(".jsonl"), recording)
        return log

    def flush(self) -> None:
        """Wait until everything asked for so far has been written."""
        self._files.writer.flush()

    def close(self) -> None:
        self._settings_file.close()
        self.decks.retry()
        self.history.close()
        self._files.writer.close()
        self.autosave.close()
