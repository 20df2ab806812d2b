"""How a device is known again, after a dropout or on another day."""

import ctypes
from enum import IntEnum

from msgspec import Struct

from game.input.sdl import sdl


class Likeness(IntEnum):
    NONE = 0
    MODEL = 1
    NUMBER = 2
    SERIAL = 3


class Mark(Struct, frozen=True):
    """What is remembered of a device that may be gone."""

    identity: str
    serial: str = ""

    def likeness(self, other: "Mark") -> Likeness:
        if self.identity.partition("/")[0] != other.identity.partition("/")[0]:
            return Likeness.NONE
        if self.serial and other.serial:
            # A path may change with the port, so a different one rules nothing out.
            return Likeness.SERIAL if self.serial == other.serial else Likeness.MODEL
        return Likeness.NUMBER if self.identity == other.identity else Likeness.MODEL


def serial_of(instance: int) -> str:
    """An open joystick's serial number, or else its path, or else nothing."""
    joystick = ctypes.c_void_p(sdl().SDL_JoystickFromInstanceID(instance))
    for ask in (sdl().SDL_JoystickGetSerial, sdl().SDL_JoystickPath):
        ask.restype = ctypes.c_char_p
        if answer := ask(joystick):
            return str(answer.decode(errors="replace"))
    return ""
