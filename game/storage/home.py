"""Everything that the game stores, behind one door that no fault of the disk comes through."""

import os
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from game.core.errors import BadInput
from game.storage.autosave import Autosave
from game.storage.decks import Decks
from game.storage.folder import Folder, is_file, unused, write_whole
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
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._files = Folder(folder)
        self.notices = self._files.notices
        """Sentences for the player about what could not be read or saved."""
        for name in _SUBFOLDERS:
            if is_file(folder / name):
                self._files.refuse(folder / name, BadInput(f"{name}: this is not a folder"))
        self._settings_file = SettingsFile(self._files)
        self.settings = self._settings_file.settings
        self.history = History(self._files)
        self.autosave = Autosave(self._files)
        self.replays = Replays(self._files)
        self.decks = Decks(self._files)

    def save_settings(self) -> None:
        self._settings_file.save()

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
        self.history.close()
        self._files.writer.close()
        self.autosave.close()
