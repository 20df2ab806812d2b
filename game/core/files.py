"""Reading text and TOML as people really save it."""

import codecs
import errno
import re
import time
import tomllib
from pathlib import Path
from typing import Any

from game.core import typos
from game.core.errors import BadInput, NewerFormat, Unreadable, about, quoted
from game.core.text import tr

MAX_TOML_BYTES = 256 * 1024
MAX_NESTING = 12
MAX_ITEMS = 20_000


_RETRY_SECONDS = 0.01, 0.02, 0.05
"""Antivirus and sync tools hold a file for some 50 ms."""
_LASTING = errno.ENOENT, errno.ENOTDIR, errno.ENAMETOOLONG, errno.ELOOP
_NUMBER_BITS = 64
_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|'[^'\n]*'?"
    r"|#[^\n]*"
)
_HEADING = re.compile(r"\s*+(\[\[?) *+([A-Za-z]++)[ _.-]*+(\d*+) *+\]\]?\s*+(#.*)?")
_NOT_PLAIN_TEXT = b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF"
_ODD_SPACES = str.maketrans({"\u00a0": " ", "\u202f": " ", "\u200b": None, "\ufeff": None})


def read_text(path: Path, max_bytes: int) -> str:
    """The file's text with plain line ends, from UTF-8, UTF-16 or Windows-1252."""
    data = _read_bytes(path, max_bytes + 1)
    if data.startswith(_NOT_PLAIN_TEXT):
        raise BadInput(
            tr(
                "{file}: this is a formatted document or an archive. Save it as plain text "
                "(in TextEdit, choose Format, then Make Plain Text)",
                file=path.name,
            )
        )
    if len(data) > max_bytes:
        raise BadInput(
            tr(
                "{file}: larger than the limit of {limit:,} KiB",
                file=path.name,
                limit=max_bytes // 1024,
            )
        )
    text = _decode(data)
    if text is None or "\0" in text:
        raise BadInput(tr("{file}: this is not a text file", file=path.name))
    if not text.strip():
        raise BadInput(tr("{file}: the file is empty", file=path.name))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _read_bytes(path: Path, most: int) -> bytes:
    pauses = iter(_RETRY_SECONDS)
    while True:
        try:
            if path.exists() and not path.is_file():
                raise BadInput(tr("{file}: this is not a file", file=path.name or str(path)))
            with path.open("rb") as file:
                return file.read(most)
        except OSError as error:
            if error.errno in _LASTING or (pause := next(pauses, None)) is None:
                raise Unreadable(
                    tr(
                        "{file}: cannot be read ({cause})",
                        file=str(path),
                        cause=error.strerror or str(error),
                    )
                ) from None
            time.sleep(pause)
        except ValueError:
            raise BadInput(tr("{path} cannot be a file's name", path=quoted(path))) from None


def _decode(data: bytes) -> str | None:
    encodings: tuple[str, ...] = ("utf-8-sig", "cp1252")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ("utf-16",)
    elif b"\0" in data[:2]:
        encodings = ("utf-16-be" if data[0] == 0 else "utf-16-le",)
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return None


def read_toml(path: Path, version: int, repeated: str = "") -> dict[str, Any]:
    """A TOML file with its keys in lower case, less its `version`, which defaults to 1.

    `repeated` is the heading that starts each entry of a list.
    """
    text = read_text(path, MAX_TOML_BYTES).translate(_ODD_SPACES)
    bare = _STRING_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)
    _check_limits(path, bare)
    text = _same_headings(text, bare, repeated)
    try:
        table: dict[str, Any] = _fold_keys(path, tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise BadInput(about(path.name, typos.advice(text, bare, str(error)))) from None
    except ValueError:
        raise BadInput(tr("{file}: a number is too large", file=path.name)) from None
    found = table.pop("version", 1)
    if type(found) is not int or found < 1:
        raise BadInput(
            tr("{file}: version must be a whole number with no quotes, such as 1", file=path.name)
        )
    if found > version:
        raise NewerFormat(path.name, found, version)
    return table


def _same_headings(text: str, bare: str, repeated: str) -> str:
    """[[Card]], [[cards]] and [card 2] all become [[card]], so that they keep their order."""
    lines = text.split("\n")
    for number, outside_strings in enumerate(bare.split("\n")):
        found = _HEADING.fullmatch(lines[number]) if "[" in outside_strings else None
        named = found and found[2].casefold() in (repeated, f"{repeated}s")
        if found and named and (found[1] == "[[" or found[3]):
            lines[number] = f"[[{repeated}]]"
    return "\n".join(lines)


def _check_limits(path: Path, bare: str) -> None:
    """Refuse before parsing: the parser's time grows with the square of a dotted key's length."""
    depth = 0
    for bracket in re.findall(r"[][{}]", bare):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_NESTING:
            break
    if depth > MAX_NESTING or any(
        part.count(".") > MAX_NESTING for part in re.split(r"[\n,=]", bare)
    ):
        raise BadInput(
            tr(
                "{file}: nested deeper than the limit of {limit} levels",
                file=path.name,
                limit=MAX_NESTING,
            )
        )
    if sum(map(bare.count, "[{.,=")) > MAX_ITEMS:
        raise BadInput(
            tr(
                "{file}: more than the limit of {limit:,} keys and values",
                file=path.name,
                limit=MAX_ITEMS,
            )
        )


def _fold_keys(path: Path, value: Any) -> Any:
    if isinstance(value, list):
        return [_fold_keys(path, item) for item in value]
    if isinstance(value, int) and value.bit_length() > _NUMBER_BITS:
        raise BadInput(tr("{file}: a number is too large", file=path.name))
    if not isinstance(value, dict):
        return value
    folded: dict[str, Any] = {}
    for key, item in value.items():
        name, item = key.strip().casefold(), _fold_keys(path, item)
        if name not in folded:
            folded[name] = item
        elif isinstance(item, list) and isinstance(folded[name], list):
            folded[name] += item  # [[Card]] and [[card]] in one file
        else:
            raise BadInput(tr("{file}: {key} is given twice", file=path.name, key=quoted(name)))
    return folded
