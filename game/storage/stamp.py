"""JSON objects that name their format and version."""

from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from game.core.errors import BadInput, NewerFormat
from game.core.files import shaped

T = TypeVar("T")


class Stamp(Struct, frozen=True):
    format: str
    version: Annotated[int, Meta(ge=1)]

    def on(self, value: Struct) -> dict[str, Any]:
        """A snapshot of the value as plain data, stamped."""
        return {**msgspec.to_builtins(self), **msgspec.to_builtins(value)}

    def check(self, data: object, name: str) -> None:
        try:
            found = msgspec.convert(data, Stamp, strict=False)
        except msgspec.ValidationError:
            found = None
        if found is None or found.format != self.format:
            raise BadInput(f"{name}: this is not a {self.format} file")
        if found.version > self.version:
            raise NewerFormat(name, found.version, self.version)

    def read(self, data: object, shape: type[T], name: str) -> T:
        self.check(data, name)
        return shaped(data, shape, name)


def json_object(text: str, name: str) -> dict[str, Any]:
    try:
        data = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError):
        raise BadInput(f"{name}: cut short or damaged") from None
    if not isinstance(data, dict):
        raise BadInput(f"{name}: cut short or damaged")
    return data
