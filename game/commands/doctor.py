"""What the game finds on this machine."""

import os
import platform

import pygame
import pymunk

from game import __version__
from game.core.errors import BadInput
from game.display import start_video
from game.input.bindings import Bindings
from game.input.devices import Devices, prepare_sdl
from game.phones.addresses import local_addresses
from game.storage.home import data_folder


def doctor() -> str:
    prepare_sdl()
    sdl = ".".join(map(str, pygame.get_sdl_version()))
    try:
        return "\n".join(
            [
                f"Blend Night {__version__} on {platform.platform()}",
                f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}, "
                f"SDL {sdl}, pymunk {pymunk.version}",
                f"Display: {_display()}",
                f"Audio: {_audio()}",
                f"Pads: {_pads()}",
                f"Addresses for phones: {_addresses()}",
                f"Data folder: {_folder()}",
            ]
        )
    finally:
        pygame.quit()


def _display() -> str:
    try:
        start_video()
    except BadInput as fault:
        return f"none ({fault})"
    sizes = ", ".join(f"{width}x{height}" for width, height in pygame.display.get_desktop_sizes())
    return f"{pygame.display.get_driver()}, {sizes}"


def _audio() -> str:
    try:
        pygame.mixer.init()
    except pygame.error as error:
        return f"none, so the game is silent ({error})"
    return pygame.mixer.get_driver()


def _pads() -> str:
    if not pygame.display.get_init():
        return "not looked for, since that needs a display"
    devices = Devices(Bindings())
    found = ", ".join(str(pad.name) for pad in devices.pads)
    devices.close()
    return found or "none"


def _addresses() -> str:
    found = ", ".join(f"{address.ip} ({address.adapter})" for address in local_addresses())
    return found or "none, since this machine is on no home network"


def _folder() -> str:
    folder = data_folder()
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    writable = nearest.is_dir() and os.access(nearest, os.W_OK)
    return f"{folder} ({'writable' if writable else 'not writable, so nothing is saved'})"
