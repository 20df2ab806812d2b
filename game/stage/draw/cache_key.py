"""What may name a cached picture: a plain function, and values that cannot change."""

import dataclasses
from collections.abc import Iterable
from enum import Enum
from pathlib import PurePath
from types import FunctionType, NoneType

from msgspec import Struct, structs

_PLAIN = frozenset({NoneType, bool, int, float, str, bytes, range})


def check_unchanging(value: object) -> None:
    """Raise TypeError for anything through which a picture could change while its key does not."""
    if type(value) not in _PLAIN:
        for part in _parts(value):
            check_unchanging(part)


def _parts(value: object) -> Iterable[object]:
    if isinstance(value, tuple | frozenset):
        return value
    if isinstance(value, Enum | PurePath):
        return ()
    if isinstance(value, FunctionType) and "<" not in value.__qualname__:
        return ()
    if isinstance(value, Struct) and value.__struct_config__.frozen:
        return structs.astuple(value)
    if dataclasses.is_dataclass(value) and vars(type(value))["__dataclass_params__"].frozen:
        return [getattr(value, field.name) for field in dataclasses.fields(value)]
    raise TypeError(
        f"{value!r} could change behind a cached picture: give a function of a module's top "
        "level, and numbers, text, tuples or frozen values"
    )
