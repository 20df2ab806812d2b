"""The player's own decks."""

from contextlib import suppress
from pathlib import Path

from game.core.errors import BadInput
from game.core.files import MAX_TOML_BYTES, read_text
from game.core.text import tr
from game.storage.folder import Folder, cause, files_in, is_file, numbered, write_whole

_SUFFIX = ".toml"


class Decks:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.path = folder.path / "decks"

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
