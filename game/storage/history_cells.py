"""What each cell of the history may hold, and what stands in for one that makes no sense."""

import sqlite3
from collections.abc import Sequence

from game.core.names import is_name
from game.core.setup import MAX_SEATS

_Rule = tuple[str, str | None]
"""A test of the column `{0}`, and a stand-in. With none, the row means nothing and is dropped."""

_WHOLE = "typeof({0}) = 'integer'"
_TEXT = "typeof({0}) = 'text'"
_KEY: _Rule = (f"{_TEXT} AND {{0}} != ''", None)
_ID: _Rule = (_WHOLE, None)
_PROFILE: _Rule = ("typeof({0}) IN ('integer', 'null')", "NULL")
_TIME: _Rule = ("typeof({0}) IN ('integer', 'real') AND {0} BETWEEN 0 AND 32503680000", "0")
_PLACE_BY_SCORE = (
    f"min({MAX_SEATS}, 1 + (SELECT count(*) FROM seats AS other"
    " WHERE other.match = seats.match AND other.score > seats.score))"
)
COLUMNS: dict[str, dict[str, _Rule]] = {
    "profiles": {
        "id": _ID,
        "name": (f"{_TEXT} AND is_name(CAST({{0}} AS BLOB))", "'Player'"),
        "avatar": (_TEXT, "''"),
    },
    "matches": {"id": _ID, "game": _KEY, "played": _TIME},
    "seats": {
        "match": _ID,
        "seat": _ID,
        "profile": _PROFILE,
        "name": (_TEXT, "'Guest'"),
        "kind": (_TEXT, "'human'"),
        "score": (_WHOLE, "0"),
        "place": (f"{_WHOLE} AND {{0}} BETWEEN 1 AND {MAX_SEATS}", _PLACE_BY_SCORE),
    },
    "attempts": {
        "id": _ID,
        "challenge": _KEY,
        "profile": _PROFILE,
        "score": (_WHOLE, "0"),
        "stars": (f"{_WHOLE} AND {{0}} BETWEEN 0 AND 3", "0"),
        "played": _TIME,
    },
    "nights": {"id": _ID, "night": _KEY, "games": (_WHOLE, "0"), "played": _TIME},
    "placings": {
        "night": _ID,
        "profile": _PROFILE,
        "name": (_TEXT, "''"),
        "avatar": (_TEXT, "''"),
        "place": (f"{_WHOLE} AND {{0}} >= 1", None),
        "points": ("typeof({0}) IN ('integer', 'real') AND {0} BETWEEN 0 AND 1e6", "0"),
    },
    "lessons": {"profile": _ID, "lesson": _KEY},
    "children": {"profile": _ID},
}


def mend(copy: sqlite3.Connection) -> tuple[list[tuple[str, Sequence[object]]], int]:
    """Returns the statements that mend the file likewise, and the number of bad cells."""
    copy.create_function("is_name", 1, _is_name)
    repairs: list[tuple[str, Sequence[object]]] = []
    for table, columns in COLUMNS.items():
        for column, (test, stand_in) in columns.items():
            bad = copy.execute(f"SELECT rowid FROM {table} WHERE NOT ({test.format(column)})")
            repair = (
                f"UPDATE {table} SET {column} = {stand_in}" if stand_in else f"DELETE FROM {table}"
            )
            repairs += ((f"{repair} WHERE rowid = ?", row) for row in bad.fetchall())
    with copy:
        for sql, values in repairs:
            copy.execute(sql, values)
    cells = len(repairs)
    # Left behind, they would collide with the next match or night that is given the same id.
    for orphans in (
        "DELETE FROM seats WHERE match NOT IN (SELECT id FROM matches)",
        "DELETE FROM placings WHERE night NOT IN (SELECT id FROM nights)",
    ):
        with copy:
            if copy.execute(orphans).rowcount:
                repairs.append((orphans, ()))
    return repairs, cells or len(repairs)


def _is_name(data: bytes | None) -> bool:
    return is_name((data or b"").decode(errors="replace"))
