"""All that a phone may say. Anything else ends its link."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from game.phones.limits import MESSAGE_BYTES

_Secret = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{0,43}\Z")]
_Language = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9-]{1,35}\Z")]
_KeyName = Annotated[str, Meta(max_length=64)]
_Number = Annotated[int, Meta(ge=1, le=2**31)]
_Travel = Annotated[float, Meta(ge=-1, le=1)]


class _Message(Struct, frozen=True, forbid_unknown_fields=True, tag=str.lower):
    pass


class Hello(_Message, frozen=True):
    """The first message on every link, and only the first."""

    secret: _Secret = ""
    """From the QR code."""
    token: _Secret = ""
    """What this phone was given when it first came."""
    languages: Annotated[tuple[_Language, ...], Meta(max_length=8)] = ()


class Press(_Message, frozen=True):
    number: _Number
    """It rises along a link, so a request that the browser repeats presses nothing."""
    key: _KeyName
    text: Annotated[str, Meta(max_length=100)] = ""
    flick: tuple[_Travel, _Travel] | None = None


class Holding(_Message, frozen=True):
    """Every key that is still down. It is the heartbeat too, so a lost release mends itself."""

    keys: Annotated[tuple[_KeyName, ...], Meta(max_length=10)] = ()


Message = Hello | Press | Holding

_one = msgspec.json.Decoder(Message)
_several = msgspec.json.Decoder(Annotated[list[Message], Meta(max_length=16)])


class BadMessage(Exception):
    pass


def read_message(data: bytes) -> Message:
    message: Message = _read(_one, data)
    return message


def read_messages(data: bytes) -> list[Message]:
    """What one poll carries."""
    messages: list[Message] = _read(_several, data)
    return messages


def _read(decoder: "msgspec.json.Decoder[Any]", data: bytes) -> Any:
    if len(data) > MESSAGE_BYTES:
        raise BadMessage(f"{len(data)} bytes, and {MESSAGE_BYTES} is the limit")
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as fault:
        raise BadMessage(str(fault)) from None
