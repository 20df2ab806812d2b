"""Reading text and TOML as people really save it."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.core.errors import BadInput, NewerFormat, quoted

MAX_TOML_BYTES = 256 * 1024
MAX_NESTING = 12

T = TypeVar("T")

_NUMBER_BITS = 64
_CURLY_QUOTES = "“”‘’„«»"
_STRING_OR_COMMENT = re.compile(r'"(?:[^"\\\n]|\\.)*"?|\'[^\'\n]*\'?|#[^\n]*')
_ODD_SPACES = str.maketrans({"\u00a0": " ", "\u202f": " ", "\u200b": None, "\ufeff": None})


def read_text(path: Path, max_bytes: int) -> str:
    """The file's text with plain line ends, from UTF-8, UTF-16 or Windows-1252."""
    try:
        if path.exists() and not path.is_file():
            raise BadInput(f"{path.name or path}: this is not a file")
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise BadInput(f"{path}: cannot be read ({error.strerror})") from None
    if len(data) > max_bytes:
        raise BadInput(f"{path.name}: larger than the limit of {max_bytes // 1024:,} KiB")
    text = _decode(data)
    if text is None or "\0" in text:
        raise BadInput(f"{path.name}: this is not a text file")
    if not text.strip():
        raise BadInput(f"{path.name}: the file is empty")
    return text.replace("\r\n", "\n").replace("\r", "\n")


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


def read_toml(path: Path, version: int) -> dict[str, Any]:
    """A TOML file with its keys in lower case, less its `version`, which defaults to 1."""
    text = read_text(path, MAX_TOML_BYTES).translate(_ODD_SPACES)
    bare = _STRING_OR_COMMENT.sub("", text)
    _check_nesting(path, bare)
    try:
        table: dict[str, Any] = _fold_keys(path, tomllib.loads(text))
    except ValueError as error:
        for number, line in enumerate(bare.split("\n"), start=1):
            if curly := next((mark for mark in line if mark in _CURLY_QUOTES), None):
                raise BadInput(
                    f'{path.name}: line {number} has a curly quote ({curly}); type a straight " '
                    "in its place"
                ) from None
        cause = error if isinstance(error, tomllib.TOMLDecodeError) else "a number is too large"
        raise BadInput(f"{path.name}: not valid TOML: {cause}") from None
    found = table.pop("version", 1)
    if type(found) is not int or found < 1:
        raise BadInput(f"{path.name}: version must be a whole number, not {quoted(found)}")
    if found > version:
        raise NewerFormat(path.name, found, version)
    return table


def _check_nesting(path: Path, bare: str) -> None:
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


def shaped(data: object, shape: type[T], source: str) -> T:
    """Plain data checked against a type. `source` names it in the message."""
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        raise BadInput(f"{source}: {error}") from None
