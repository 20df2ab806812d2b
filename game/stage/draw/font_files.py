"""Font files: where the system keeps them, and which letters each has.

SDL cannot say whether a font has a letter, and may not be used off the main thread, so the
file's own table of letters is read.
"""

import os
import re
import struct
import sys
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import BinaryIO

_SUFFIXES = ".ttf", ".ttc", ".otf"
_MOST_FILES = 5000
_MOST_TABLE_BYTES = 4 << 20
_COLOUR_TABLES = b"CBDT", b"COLR", b"sbix"
_UNICODE_MAPS = (3, 10), (0, 4), (3, 1), (0, 3), (0, 1)
"""Platform and encoding, with those that reach beyond U+FFFF first."""
_FAVOURITES = re.compile(
    r"emoji|seguiemj|notosans(cjk|hebrew|thai)|msyh|yugoth|malgun|segoeui|leela"
    r"|pingfang|hiragino|applesdgothic|arialhb|thonburi"
)
_BOLD = re.compile(r"bold|bd$|(goth|ui)b$")
_FANCY = re.compile(r"italic|oblique|serif|mono|condensed|light|thin")


@dataclass(frozen=True)
class FontFile:
    path: Path
    in_colour: bool = field(compare=False)
    _map: bytes = field(compare=False, repr=False)
    """Its cmap subtable, of format 4 or 12."""

    def has(self, letter: str) -> bool:
        try:
            return bool((_format_12 if self._map[1] == 12 else _format_4)(self._map, ord(letter)))
        except struct.error:
            return False


def _numbers(data: bytes, at: int, layout: str = "H") -> tuple[int, ...]:
    return struct.unpack_from(f">{layout}", data, at)


def _format_4(table: bytes, code: int) -> int:
    (size,) = _numbers(table, 6)
    at = 2 * bisect_left(range(0, size, 2), code, key=lambda at: _numbers(table, 14 + at)[0])
    if at == size:
        return 0
    start, delta, offset = (_numbers(table, 16 + size * n + at)[0] for n in (1, 2, 3))
    if code < start:
        return 0
    if offset:
        return _numbers(table, 16 + size * 3 + at + offset + 2 * (code - start))[0]
    return (code + delta) & 0xFFFF


def _format_12(table: bytes, code: int) -> int:
    (count,) = _numbers(table, 12, "I")
    group = bisect_left(range(count), code, key=lambda n: _numbers(table, 20 + 12 * n, "I")[0])
    if group == count:
        return 0
    start, _, glyph = _numbers(table, 16 + 12 * group, "III")
    return glyph + code - start if code >= start else 0


def read_font(path: Path) -> FontFile | None:
    """The first font in the file. None if it is unreadable, damaged or not for Unicode."""
    try:
        with path.open("rb") as file:
            tables = _tables(file)
            start, length = tables[b"cmap"]
            file.seek(start)
            cmap = file.read(min(length, _MOST_TABLE_BYTES))
        entries = (_numbers(cmap, 4 + 8 * n, "HHI") for n in range(_numbers(cmap, 2)[0]))
        maps = {(system, code): at for system, code, at in entries}
        for kind in _UNICODE_MAPS:
            if kind in maps and _numbers(cmap, maps[kind])[0] in (4, 12):
                return FontFile(path, any(map(tables.get, _COLOUR_TABLES)), cmap[maps[kind] :])
    except (OSError, KeyError, struct.error):
        return None
    return None


def _tables(file: BinaryIO) -> dict[bytes, tuple[int, int]]:
    head = file.read(16)
    file.seek(_numbers(head, 12, "I")[0] if head.startswith(b"ttcf") else 0)
    (count,) = _numbers(file.read(12), 4)
    entries = struct.iter_unpack(">4sIII", file.read(16 * count))
    return {tag: (start, length) for tag, _, start, length in entries}


def system_folders() -> list[Path]:
    own = os.path.expanduser("~")  # noqa: PTH111 (never raises)
    if sys.platform == "win32":
        folders = [
            os.environ.get("WINDIR", "C:/Windows") + "/Fonts",
            os.environ.get("LOCALAPPDATA", own) + "/Microsoft/Windows/Fonts",
        ]
    elif sys.platform == "darwin":
        folders = ["/System/Library/Fonts", "/Library/Fonts", f"{own}/Library/Fonts"]
    else:
        shared = os.environ.get("XDG_DATA_DIRS", "").split(":")
        mine = os.environ.get("XDG_DATA_HOME") or f"{own}/.local/share"
        roots = filter(None, (mine, *shared, "/usr/local/share", "/usr/share", "/run/host"))
        folders = [*(f"{root}/fonts" for root in roots), f"{own}/.fonts"]
    return list(dict.fromkeys(map(Path, folders)))


def system_fonts() -> list[Path]:
    """Those most like the game's own lettering come first."""

    def likeness(path: Path) -> tuple[bool, bool, bool, str]:
        name = re.sub(r"[ _-]", "", path.stem.lower())
        return not _FAVOURITES.search(name), bool(_FANCY.search(name)), not _BOLD.search(name), name

    return sorted(islice(_font_paths(), _MOST_FILES), key=likeness)


def _font_paths() -> Iterator[Path]:
    for folder in system_folders():
        for root, _, names in os.walk(folder):
            paths = (Path(root, name) for name in names if name.lower().endswith(_SUFFIXES))
            yield from filter(os.path.isfile, paths)
