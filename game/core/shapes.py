"""Checking plain data against a type."""

from typing import TypeVar

import msgspec

from game.core.errors import BadInput, about, one_line
from game.core.text import Words

T = TypeVar("T")
_LONGEST_CAUSE = 200


def shaped(data: object, shape: type[T], source: Words) -> T:
    """Plain data checked against a type. `source` names it in the message."""
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        raise BadInput(about(source, one_line(error, _LONGEST_CAUSE))) from None
