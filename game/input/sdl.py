"""The SDL calls that pygame does not wrap."""

import ctypes
import functools
import sys

import pygame


@functools.cache
def sdl() -> ctypes.CDLL:
    """pygame's own SDL. A second copy would have its own devices and keyboard layout."""
    # On POSIX, a symbol look-up in an extension module also searches the libraries it links.
    library = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.joystick.__file__)
    library.SDL_GetError.restype = ctypes.c_char_p
    library.SDL_GetScancodeName.restype = ctypes.c_char_p
    library.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    return library


def serial_of(instance: int) -> str:
    """An open joystick's serial number, or else its path, or else nothing."""
    joystick = ctypes.c_void_p(sdl().SDL_JoystickFromInstanceID(instance))
    for ask in (sdl().SDL_JoystickGetSerial, sdl().SDL_JoystickPath):
        ask.restype = ctypes.c_char_p
        if answer := ask(joystick):
            return str(answer.decode(errors="replace"))
    return ""
