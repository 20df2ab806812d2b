"""Reading text and TOML as people really save it."""

import codecs
import errno
import re
import time
import tomllib
import unicodedata
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.core import typos
from game.core.errors import BadInput, NewerFormat, Unreadable, one_line, quoted

MAX_TOML_BYTES = 256 * 1024
MAX_NESTING = 12
MAX_ITEMS = 20_000

T = TypeVar("T")

_RETRY_SECONDS = 0.01, 0.02, 0.05
"""Antivirus and sync tools hold a file for some 50 ms."""
_LASTING = errno.ENOENT, errno.ENOTDIR, errno.ENAMETOOLONG, errno.ELOOP
_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_NUMBER_BITS = 64
_LONGEST_CAUSE = 200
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
            f"{path.name}: this is a formatted document or an archive. Save it as plain text "
            "(in TextEdit, choose Format, then Make Plain Text)"
        )
    if len(data) > max_bytes:
        raise BadInput(f"{path.name}: larger than the limit of {max_bytes // 1024:,} KiB")
    text = _decode(data)
    if text is None or "\0" in text:
        raise BadInput(f"{path.name}: this is not a text file")
    if not text.strip():
        raise BadInput(f"{path.name}: the file is empty")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _read_bytes(path: Path, most: int) -> bytes:
    pauses = iter(_RETRY_SECONDS)
    while True:
        try:
            if path.exists() and not path.is_file():
                raise BadInput(f"{path.name or path}: this is not a file")
            with path.open("rb") as file:
                return file.read(most)
        except OSError as error:
            if error.errno in _LASTING or (pause := next(pauses, None)) is None:
                raise Unreadable(f"{path}: cannot be read ({error.strerror or error})") from None
            time.sleep(pause)
        except ValueError:
            raise BadInput(f"{quoted(path)} cannot be a file's name") from None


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
        raise BadInput(f"{path.name}: {typos.advice(text, bare, str(error))}") from None
    except ValueError:
        raise BadInput(f"{path.name}: a number is too large") from None
    found = table.pop("version", 1)
    if type(found) is not int or found < 1:
        raise BadInput(f"{path.name}: version must be a whole number with no quotes, such as 1")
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
        raise BadInput(f"{path.name}: nested deeper than the limit of {MAX_NESTING} levels")
    if sum(map(bare.count, "[{.,=")) > MAX_ITEMS:
        raise BadInput(f"{path.name}: more than the limit of {MAX_ITEMS:,} keys and values")


def _fold_keys(path: Path, value: Any) -> Any:
    if isinstance(value, list):
        return [_fold_keys(path, item) for item in value]
    if isinstance(value, int) and value.bit_length() > _NUMBER_BITS:
        raise BadInput(f"{path.name}: a number is too large")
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
            raise BadInput(f"{path.name}: {quoted(name)} is given twice")
    return folded


def is_plain(letter: str) -> bool:
    """Not a control, a direction override, half a surrogate pair or a line break.

    Joiners pass, as Persian and emoji need them, and so do letters newer than Python's tables.
    """
    return letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs", "Zl", "Zp")


def has_visible_letter(name: str) -> bool:
    return any(
        is_plain(letter)
        and unicodedata.category(letter)[0] not in "MZ"
        and letter not in _JOINERS + _BLANK_LETTERS
        for letter in name
    )


def is_name(name: str) -> bool:
    """Something in it shows, and nothing in it disturbs the text around it."""
    return has_visible_letter(name) and all(map(is_plain, name))


def tidy_name(name: str) -> str:
    """Plain letters with single spaces, or "" if nothing would show."""
    spaced = (" " if unicodedata.category(c) == "Cc" or c.isspace() else c for c in name)
    whole = re.sub("[\ud800-\udfff]", "?", "".join(spaced))
    tidy = " ".join(unicodedata.normalize("NFC", "".join(filter(is_plain, whole))).split())
    return tidy if has_visible_letter(tidy) else ""


def shaped(data: object, shape: type[T], source: str) -> T:
    """Plain data checked against a type. `source` names it in the message."""
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        raise BadInput(f"{source}: {one_line(error, _LONGEST_CAUSE)}") from None
