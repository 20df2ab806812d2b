"""settings.json, which two copies of the game may both change."""

import os
from collections.abc import Callable, Collection
from typing import Any

import msgspec

from game.core.errors import BadInput
from game.core.files import read_text
from game.core.text import tr
from game.input.bindings import Bindings, Scancode, default_keys
from game.storage.folder import Folder, write_whole
from game.storage.salvage import UNUSABLE, losses, salvaged
from game.storage.settings import Settings
from game.storage.stamp import Stamp, json_object

STAMP = Stamp("blend-night-settings", 1)
MAX_BYTES = 1024 * 1024
_FAILURE = tr("Could not save the settings")
_SHARED_FIELDS = {*Stamp.__struct_fields__, *Settings.__struct_fields__}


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


def _usable_keys(stored: Any, lost: list[str]) -> list[dict[str, int]]:
    """Every button needs a key of its own, so a bad one is replaced and not just dropped."""
    usual, bindings = default_keys(), Bindings()
    if not isinstance(stored, list):
        lost.append("keyboards")
        return usual
    wanted = []
    for seat, slots in enumerate(usual):
        keys = stored[seat] if seat < len(stored) and isinstance(stored[seat], dict) else {}
        for slot in slots:
            place = f"keyboard {seat + 1} {slot}"
            if (key := salvaged(keys.get(slot), Scancode, lost, place)) is not UNUSABLE:
                wanted.append((key != slots[slot], seat, slot, key, place))
    taken = set()
    for _, seat, slot, key, place in sorted(wanted):  # A key's usual button has first claim.
        if key in taken:
            lost.append(place)
        else:
            taken.add(key)
            bindings.bind_key(seat, slot, key)
    return bindings.keyboards


class SettingsFile:
    def __init__(self, folder: Folder, switch_keys: Callable[[], Collection[str]]) -> None:
        self._folder, self._switch_keys = folder, switch_keys
        self._path = folder.path / "settings.json"
        self._mended = False
        self.settings = self._read() or Settings()
        self._saved = self._asked = STAMP.on(self.settings)
        if self._mended:
            self.save()

    def save(self) -> None:
        snapshot = self._asked = STAMP.on(self.settings)
        self._folder.writer.submit(_FAILURE, lambda: self._write(snapshot))

    def close(self) -> None:
        """A last try at a change that the disk refused."""

        def job() -> None:
            if self._asked != self._saved:
                self._write(self._asked)

        self._folder.writer.submit(_FAILURE, job)

    def _read(self) -> Settings | None:
        """None if there is a file that can be neither used nor replaced."""
        if not os.path.lexists(self._path):
            return Settings()
        try:
            data = json_object(read_text(self._path, MAX_BYTES), self._path.name)
            STAMP.check(data, self._path.name)
        except BadInput as error:
            return Settings() if self._folder.refuse(self._path, error) else None
        lost: list[str] = []
        if isinstance(bindings := data.get("bindings"), dict) and "keyboards" in bindings:
            bindings["keyboards"] = _usable_keys(bindings["keyboards"], lost)
        data["switches"] = self._switches(data, lost)
        settings: Settings = salvaged(data, Settings, lost)
        if lost:
            self._mended = True
            notice = tr(
                "In {file}, the value of {fields} made no sense and was reset. "
                "All else is as you set it",
                file=self._path.name,
                fields=losses(lost),
            )
            self._folder.mended(self._path, notice)
        return settings

    def _switches(self, data: dict[str, Any], lost: list[str]) -> dict[str, bool]:
        """Every other true or false field is kept, since its box may be missing only for now."""
        switches = {}
        for key in (key for key in data if key not in _SHARED_FIELDS):
            if (value := salvaged(data[key], bool, [])) is not UNUSABLE:
                switches[key] = value
            elif key in self._switch_keys():
                lost.append(key)
        return switches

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
            flat = {key: data[key] for key in data if key != "switches"} | data["switches"]
            write_whole(self._path, msgspec.json.format(msgspec.json.encode(flat)) + b"\n")
            self._saved = snapshot
