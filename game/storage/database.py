"""history.sqlite3, with a copy in memory.

Queries go to the copy, so they never wait for the disk, and a night on a read-only disk still
has its profiles. Every change is made to the copy at once and to the file by the writer.
"""

import os
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from typing import Any

from game.core.errors import BadInput, NewerFormat
from game.core.files import shaped
from game.storage.folder import Folder, is_file

VERSION = 1
_SCHEMA = f"""
CREATE TABLE profiles (id INTEGER PRIMARY KEY, name TEXT NOT NULL, avatar TEXT NOT NULL);
CREATE TABLE matches (id INTEGER PRIMARY KEY, game TEXT NOT NULL, played REAL NOT NULL);
CREATE TABLE seats (
    match INTEGER NOT NULL, seat INTEGER NOT NULL, profile INTEGER, name TEXT NOT NULL,
    kind TEXT NOT NULL, score INTEGER NOT NULL, place INTEGER NOT NULL, PRIMARY KEY (match, seat)
);
CREATE INDEX seats_by_profile ON seats (profile);
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY, challenge TEXT NOT NULL, profile INTEGER, score INTEGER NOT NULL,
    stars INTEGER NOT NULL, played REAL NOT NULL
);
PRAGMA user_version = {VERSION};
"""
_ROWS: dict[str, Any] = {
    "profiles": list[tuple[int, str, str]],
    "matches": list[tuple[int, str, float]],
    "seats": list[tuple[int, int, int | None, str, str, int, int]],
    "attempts": list[tuple[int, str, int | None, int, int, float]],
}
_OUT_OF_REACH = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
}
"""Faults of the disk or of the moment, which say nothing against the file."""
_PATIENCE_SECONDS = 3
_WHAT = "profiles and history"

Statement = tuple[str, Sequence[object]]


class Database:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / "history.sqlite3"
        self._memory = sqlite3.connect(":memory:")
        self._memory.executescript(_SCHEMA)
        self._unsaved: list[Statement] = []
        self._may_write = self._load()

    def query(self, sql: str, *values: object) -> list[Any]:
        return self._memory.execute(sql, values).fetchall()

    def change(self, *statements: Statement) -> None:
        """As one transaction."""
        _run(self._memory, statements)
        if self._may_write:
            self._folder.writer.submit(_WHAT, lambda: self._save(statements))

    def close(self) -> None:
        self._folder.writer.submit(_WHAT, lambda: self._save(()))
        self._memory.close()

    def _load(self) -> bool:
        """False if there is a file that can be neither used nor replaced."""
        if not os.path.lexists(self._path):
            return True
        try:
            if not is_file(self._path):
                raise BadInput(f"{self._path.name}: this is not a file")
            with closing(sqlite3.connect(self._path, timeout=_PATIENCE_SECONDS)) as file:
                _run(self._memory, self._inserts(file))
        except BadInput as error:
            return self._folder.refuse(self._path, error)
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF not in _OUT_OF_REACH:
                return self._folder.refuse(self._path, self._damaged())
            self._folder.tell(f"Could not open {_WHAT}: {error}.")
            return False
        return True

    def _damaged(self) -> BadInput:
        return BadInput(f"{self._path.name}: cut short or damaged")

    def _inserts(self, file: sqlite3.Connection) -> list[Statement]:
        file.execute("BEGIN")  # One snapshot, whatever another copy of the game writes meanwhile.
        self._check_version(file)
        if file.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
            raise self._damaged()
        return [
            (f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
            for table, shape in _ROWS.items()
            for row in shaped(
                file.execute(f"SELECT * FROM {table}").fetchall(), shape, self._path.name
            )
        ]

    def _check_version(self, file: sqlite3.Connection) -> None:
        (version,) = file.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise NewerFormat(self._path.name, version, VERSION)
        if version < 1:
            raise self._damaged()

    def _save(self, statements: Sequence[Statement]) -> None:
        """What fails, as on a full disk, is tried again with the next change."""
        self._unsaved += statements
        if not self._unsaved:
            return
        with self._folder.locked("history"):
            if not self._path.exists():
                self._create()
            with closing(sqlite3.connect(self._path, timeout=_PATIENCE_SECONDS)) as file:
                self._check_version(file)
                _run(file, self._unsaved)
        self._unsaved.clear()

    def _create(self) -> None:
        """Under another name first, so that a kill never leaves half a database."""
        draft = self._path.with_name(f".{self._path.name}.unfinished")
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(draft)) as file:
            file.executescript(f"PRAGMA journal_mode = OFF; BEGIN; {_SCHEMA} COMMIT;")
        draft.replace(self._path)


def _run(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    with connection:
        for sql, values in statements:
            connection.execute(sql, values)
