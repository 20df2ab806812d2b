"""Saves and replays are recordings whose header has one field more, so `replay` opens them."""

from pathlib import Path
from typing import Any

import msgspec

from game.core import recording
from game.core.files import read_text
from game.storage.stamp import Stamp, json_object

_RECORDING = Stamp("blend-night-recording", recording.VERSION)


def with_field(recorded: bytes, name: str, value: object) -> bytes:
    """With no recording, the field stands alone on its line."""
    field = msgspec.json.encode({name: value})
    return field[:-1] + b"," + recorded[1:] if recorded else field + b"\n"


def has_recording(header: dict[str, Any]) -> bool:
    return "format" in header


def read_header(path: Path) -> dict[str, Any]:
    header = json_object(_first_line(path), path.name)
    if has_recording(header):
        _RECORDING.check(header, path.name)
    return header


def _first_line(path: Path) -> str:
    """Only a file that is not as we write them is read whole."""
    try:
        if path.is_file():
            with path.open("rb") as file:
                line = file.readline(recording.MAX_BYTES)
            if line.startswith(b'{"') and line.endswith(b"}\n"):
                return line.decode()
    except (OSError, UnicodeDecodeError):
        pass
    return read_text(path, recording.MAX_BYTES).lstrip().partition("\n")[0]
