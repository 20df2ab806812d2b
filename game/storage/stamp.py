"""JSON objects that name their format and version."""

from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from game.core.errors import BadInput, NewerFormat
from game.core.shapes import shaped
from game.core.text import tr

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
            raise BadInput(tr("{file}: this is not a {format} file", file=name, format=self.format))
        if found.version > self.version:
            raise NewerFormat(name, found.version, self.version)

    def read(self, data: object, shape: type[T], name: str) -> T:
        self.check(data, name)
        return shaped(data, shape, name)


def json_object(text: str, name: str) -> dict[str, Any]:
    try:
        data = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError):
        raise BadInput(tr("{file}: cut short or damaged", file=name)) from None
    if not isinstance(data, dict):
        raise BadInput(tr("{file}: cut short or damaged", file=name))
    return data
