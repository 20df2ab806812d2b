"""history.sqlite3, with a copy in memory.

Queries go to the copy, so they never wait for the disk, and a night on a read-only disk still
has its profiles. Every change is made to the copy at once and to the file by the writer.
"""

import os
import sqlite3
import threading
from collections.abc import Sequence
from contextlib import closing
from typing import Any, NamedTuple

from game.core.errors import BadInput, NewerFormat
from game.core.text import tr
from game.storage.folder import Folder, cause, is_file, patiently
from game.storage.history_cells import COLUMNS, mend

VERSION = 2
_FIRST_SCHEMA = """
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
PRAGMA user_version = 1;
"""
_UPGRADE = (
    "CREATE TABLE IF NOT EXISTS receipts (key TEXT PRIMARY KEY) WITHOUT ROWID",
    """CREATE TABLE IF NOT EXISTS nights (
        id INTEGER PRIMARY KEY, night TEXT NOT NULL, games INTEGER NOT NULL, played REAL NOT NULL
    )""",
    """CREATE TABLE IF NOT EXISTS placings (
        night INTEGER NOT NULL, profile INTEGER, name TEXT NOT NULL, avatar TEXT NOT NULL,
        place INTEGER NOT NULL, points REAL NOT NULL
    )""",
    """CREATE TABLE IF NOT EXISTS lessons (
        profile INTEGER NOT NULL, lesson TEXT NOT NULL, PRIMARY KEY (profile, lesson)
    )""",
    "CREATE TABLE IF NOT EXISTS children (profile INTEGER NOT NULL UNIQUE)",
    f"PRAGMA user_version = {VERSION}",
)
"""Every change begins with these, so the file is upgraded with its first one, or not at all."""
_QUICK_LOOKUPS = """
CREATE INDEX IF NOT EXISTS copy_by_profile ON seats (profile, match, place, score);
CREATE INDEX IF NOT EXISTS copy_by_match ON seats (match, profile, place);
"""
_OUT_OF_REACH = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
}
"""Faults of the disk or of the moment, which say nothing against the file."""
_PATIENCE_SECONDS = 3
_READING_PATIENCE_SECONDS = 0.5
_FAILURE = tr("Could not save profiles and history")

Statement = tuple[str, Sequence[object]]


class _Change(NamedTuple):
    statements: Sequence[Statement]
    once: str = ""


class Database:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / "history.sqlite3"
        self._memory = _in_memory()
        self._memory.executescript(_FIRST_SCHEMA)
        _run(self._memory, [])
        self.unsaved: list[_Change] = []
        """The writer's, unless it is idle."""
        self.share_read = 0.0
        self._may_write = True
        self._out_of_reach = False
        self._reader = threading.Thread(target=self._load, name="history", daemon=True)
        self._reader.start()

    def ready(self, patience: float) -> bool:
        self._reader.join(patience)
        return not self._reader.is_alive()

    def query(self, sql: str, *values: object) -> list[Any]:
        self._reader.join()
        if self._out_of_reach:
            self._folder.writer.flush()
            if self._within_reach():
                self._load()
        return self._memory.execute(sql, values).fetchall()

    def change(self, *statements: Statement, once: str = "") -> None:
        """As one transaction, which is passed over if one with the same `once` has been made."""
        self._reader.join()
        change = _Change(statements, once)
        _run(self._memory, [change])
        self._submit(change)

    def close(self) -> None:
        self._reader.join()
        self._out_of_reach = False  # The last try is a patient one.
        self._submit()
        self._memory.close()

    def _submit(self, *changes: _Change) -> None:
        if self._may_write:
            self._folder.writer.submit(_FAILURE, lambda: self._save(changes))

    def _within_reach(self) -> bool:
        try:
            with closing(sqlite3.connect(self._path, timeout=0)) as file:
                file.execute("PRAGMA user_version")
        except (sqlite3.Error, OSError) as error:
            return not _may_pass(error)
        return True

    def _load(self) -> None:
        self._out_of_reach = False
        if not os.path.lexists(self._path):
            return
        copy = _in_memory()
        try:
            if not is_file(self._path):
                raise BadInput(tr("{file}: this is not a file", file=self._path.name))
            self._copy_into(copy)
            repairs, cells = mend(copy)
            self.share_read = 0.7
            copy.executescript(_QUICK_LOOKUPS)
            _run(copy, self.unsaved)
        except BadInput as error:
            self._may_write = self._folder.refuse(self._path, error)
        except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
            if _may_pass(error):
                self._out_of_reach = True
                self._folder.tell(
                    tr(
                        "Could not open profiles and history: {cause}. The game will keep trying.",
                        cause=cause(error),
                    )
                )
            else:
                self._may_write = self._folder.refuse(self._path, self._damaged())
        else:
            self._memory, copy = copy, self._memory
            if repairs:
                notice = tr(
                    "One value in {file} made no sense. All else is kept",
                    "{count} values in {file} made no sense. All else is kept",
                    count=cells,
                    file=self._path.name,
                )
                self._folder.mended(self._path, notice)
                self._submit(_Change(repairs))
            elif self.unsaved:
                self._submit()
        copy.close()

    def _damaged(self) -> BadInput:
        return BadInput(tr("{file}: cut short or damaged", file=self._path.name))

    def _copy_into(self, copy: sqlite3.Connection) -> None:
        with closing(sqlite3.connect(self._path, timeout=_READING_PATIENCE_SECONDS)) as file:
            file.execute("BEGIN")  # One snapshot, whatever another copy of the game writes.
            self._check_version(file)
            file.backup(copy)
        self.share_read = 0.1
        if copy.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
            raise self._damaged()
        _run(copy, [])
        for table, columns in COLUMNS.items():
            if [row[1] for row in copy.execute(f"PRAGMA table_info({table})")] != list(columns):
                raise self._damaged()
        self.share_read = 0.4

    def _check_version(self, file: sqlite3.Connection) -> None:
        (version,) = file.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise NewerFormat(self._path.name, version, VERSION)
        if version < 1:
            raise self._damaged()

    def _save(self, changes: Sequence[_Change]) -> None:
        """What fails, as on a full disk, is tried again with the next change."""
        self.unsaved += changes
        if not self.unsaved:
            return
        with self._folder.locked("history"):
            if not self._path.exists():
                self._create()
            patience = 0 if self._out_of_reach else _PATIENCE_SECONDS  # Queries wait for us then.
            with closing(sqlite3.connect(self._path, timeout=patience)) as file:
                self._check_version(file)
                _run(file, self.unsaved)
        self.unsaved.clear()

    def _create(self) -> None:
        """Under another name first, so that a kill never leaves half a database."""
        draft = self._path.with_name(f".{self._path.name}.unfinished")
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(draft)) as file:
            file.executescript(f"PRAGMA journal_mode = OFF; BEGIN; {_FIRST_SCHEMA} COMMIT;")
        patiently(lambda: draft.replace(self._path))


def _in_memory() -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:", check_same_thread=False)
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _may_pass(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, OSError) or code in _OUT_OF_REACH


def _run(connection: sqlite3.Connection, changes: Sequence[_Change]) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for sql in _UPGRADE:
            connection.execute(sql)
        for statements, once in changes:
            receipt = "INSERT OR IGNORE INTO receipts VALUES (?)"
            if not once or connection.execute(receipt, (once,)).rowcount:
                for sql, values in statements:
                    connection.execute(sql, values)
