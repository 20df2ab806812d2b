"""Reading stored data so that one bad value costs that value alone."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any, get_args, get_origin

import msgspec
from msgspec import Struct, structs

from game.core.errors import one_line
from game.core.text import Words, tr

_MOST_NAMED = 3
_LONGEST_NAME = 40
UNUSABLE: Any = object()


def salvaged(data: Any, shape: Any, lost: list[str], place: str = "") -> Any:
    """The data as that shape, less its bad values, whose places are added to `lost`.

    A value whose meaning is plain, such as "5" for 5, is not bad. UNUSABLE if nothing is left.
    """
    if shape is str and type(data) is int:
        return str(data)
    with suppress(msgspec.ValidationError):
        return msgspec.convert(data, shape, strict=False)
    within: list[str] = []
    try:
        value = msgspec.convert(_by_parts(data, shape, within, place), shape)
    except msgspec.ValidationError:
        lost.append(place.strip())
        return UNUSABLE
    lost += within
    return value


def _by_parts(data: Any, shape: Any, lost: list[str], place: str) -> Any:
    kind, inner = get_origin(shape), get_args(shape)
    if kind is Annotated or type(None) in inner:
        return _by_parts(data, inner[0], lost, place)
    if isinstance(data, list) and kind in (list, tuple):
        items = [salvaged(item, inner[0], lost, f"{place} {n}") for n, item in enumerate(data, 1)]
        # Tuples are indexed by seat, so a gap in one would hand a value to the wrong player.
        return items if kind is tuple else [item for item in items if item is not UNUSABLE]
    if isinstance(data, dict) and kind is dict:
        shapes = dict.fromkeys(data, inner[1])
    elif isinstance(data, dict) and isinstance(shape, type) and issubclass(shape, Struct):
        shapes = {field.name: field.type for field in structs.fields(shape) if field.name in data}
    else:
        return UNUSABLE
    parts = {key: salvaged(data[key], each, lost, f"{place} {key}") for key, each in shapes.items()}
    return {key: part for key, part in parts.items() if part is not UNUSABLE}


def losses(lost: Sequence[str]) -> Words:
    """The first few places, for a notice."""
    names = ", ".join(f'"{one_line(place, _LONGEST_NAME)}"' for place in lost[:_MOST_NAMED])
    more = len(lost) - _MOST_NAMED
    return tr("{names} and {count} more", names=names, count=more) if more > 0 else names
