"""settings.json, which two copies of the game may both change."""

import os
from typing import Any

import msgspec

from game.core.errors import BadInput
from game.core.files import read_text
from game.storage.folder import Folder, write_whole
from game.storage.settings import Settings
from game.storage.stamp import Stamp, json_object

STAMP = Stamp("blend-night-settings", 1)
MAX_BYTES = 1024 * 1024


def _merged(stored: Any, before: Any, now: Any) -> Any:
    """What is stored, with the changes from `before` to `now` made to it."""
    if now == before:
        return stored
    if not all(isinstance(value, dict) for value in (stored, before, now)):
        return now
    theirs = {key: value for key, value in stored.items() if key not in before}
    return theirs | {
        key: _merged(stored.get(key, value), before.get(key), value) for key, value in now.items()
    }


class SettingsFile:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / "settings.json"
        self.settings = self._read() or Settings()
        self._saved = STAMP.on(self.settings)

    def save(self) -> None:
        snapshot = STAMP.on(self.settings)
        self._folder.writer.submit("the settings", lambda: self._write(snapshot))

    def _read(self) -> Settings | None:
        """None if there is a file that can be neither used nor replaced."""
        if not os.path.lexists(self._path):
            return Settings()
        try:
            data = json_object(read_text(self._path, MAX_BYTES), self._path.name)
            return STAMP.read(data, Settings, self._path.name)
        except BadInput as error:
            return Settings() if self._folder.refuse(self._path, error) else None

    def _write(self, snapshot: dict[str, Any]) -> None:
        with self._folder.locked("settings"):
            if (stored := self._read()) is None:
                return
            data = snapshot
            if self._path.exists():
                merged = _merged(STAMP.on(stored), self._saved, snapshot)
                seen = dict.fromkeys(stored.lessons_seen + merged["lessons_seen"])
                forgotten = set(self._saved["lessons_seen"]) - set(snapshot["lessons_seen"])
                merged = merged | {"lessons_seen": [key for key in seen if key not in forgotten]}
                try:
                    data = STAMP.on(msgspec.convert(merged, Settings))
                except msgspec.ValidationError:  # Each copy gave the same key to another button.
                    data = merged | {"bindings": snapshot["bindings"]}
            write_whole(self._path, msgspec.json.format(msgspec.json.encode(data)) + b"\n")
            self._saved = snapshot
