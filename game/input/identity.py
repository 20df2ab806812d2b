"""How a device is known again, after a dropout or on another day."""

from enum import IntEnum

from msgspec import Struct

PHONE = "phone-"
"""How a phone's identity begins."""


class Likeness(IntEnum):
    NONE = 0
    MODEL = 1
    NUMBER = 2
    SERIAL = 3


class Mark(Struct, frozen=True):
    """What is remembered of a device that may be gone."""

    identity: str
    serial: str = ""

    @property
    def is_phone(self) -> bool:
        return self.identity.startswith(PHONE)

    def likeness(self, other: "Mark") -> Likeness:
        if self.identity.partition("/")[0] != other.identity.partition("/")[0]:
            return Likeness.NONE
        if self.serial and other.serial:
            # A path may change with the port, so a different one rules nothing out.
            return Likeness.SERIAL if self.serial == other.serial else Likeness.MODEL
        return Likeness.NUMBER if self.identity == other.identity else Likeness.MODEL
