"""Virtual gamepads for the tests and the self-test, attached inside the SDL that pygame loaded.

Like hardware, a pad is silent until the game opens it and is sampled once per event pump: pump
between press() and release(), or use tap(). Controls keep their position while unplugged.
"""

import ctypes as c
from typing import Literal

import pygame

from game.input.sdl import sdl

Side = Literal["left", "right"]
BUTTONS = (
    "a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick",
    "leftshoulder", "rightshoulder", "dpup", "dpdown", "dpleft", "dpright",
)  # fmt: skip
XBOX, PS4, PS5, SWITCH_PRO = (0x45E, 0x28E), (0x54C, 0x9CC), (0x54C, 0xCE6), (0x57E, 0x2009)
_Update = c.CFUNCTYPE(None, c.c_void_p)
_Rumble = c.CFUNCTYPE(c.c_int, c.c_void_p, c.c_uint16, c.c_uint16)
_plugged: set["VirtualPad"] = set()  # keeps callbacks alive for as long as SDL may call them


class _Desc(c.Structure):  # SDL_VirtualJoystickDesc, SDL 2.24 and later
    _fields_ = (
        *((n, c.c_uint16) for n in ("version", "type", "naxes", "nbuttons", "nhats")),
        *((n, c.c_uint16) for n in ("vendor_id", "product_id", "padding")),
        *((n, c.c_uint32) for n in ("button_mask", "axis_mask")),
        ("name", c.c_char_p),
        ("userdata", c.c_void_p),
        ("Update", _Update),
        ("SetPlayerIndex", c.c_void_p),
        ("Rumble", _Rumble),
        *((n, c.c_void_p) for n in ("RumbleTriggers", "SetLED", "SendEffect")),
    )


def _check(result: int) -> int:
    if result < 0:
        raise RuntimeError(sdl().SDL_GetError().decode(errors="replace"))
    return result


class VirtualPad:
    """A standard gamepad or, with mapped=False, an unknown joystick (12 buttons and a hat)."""

    def __init__(
        self, name: str = "Virtual Pad", usb_id: tuple[int, int] = (0, 0), *, mapped: bool = True
    ) -> None:
        self.name, self.usb_id, self.mapped = name, usb_id, mapped
        self.instance_id = -1  # assigned anew by each plug()
        self.rumbles: list[tuple[int, int]] = []  # (low, high) in 0..65535; (0, 0) is a stop
        self._axes = [0, 0, 0, 0, -32768, -32768]
        self._buttons = [0] * (len(BUTTONS) if mapped else 12)
        self._hats = [] if mapped else [0]
        self._callbacks = _Update(self._on_update), _Rumble(self._on_rumble)

    def plug(self) -> None:
        if not pygame.joystick.get_init():
            raise RuntimeError("call pygame.init() first")
        if self.device_index is not None:
            raise RuntimeError(f"{self.name} is already plugged in")
        desc = _Desc(version=1, type=int(self.mapped), name=self.name.encode())
        desc.naxes, desc.nbuttons, desc.nhats = map(len, (self._axes, self._buttons, self._hats))
        desc.vendor_id, desc.product_id = self.usb_id
        desc.Update, desc.Rumble = self._callbacks
        index = _check(sdl().SDL_JoystickAttachVirtualEx(c.byref(desc)))
        self.instance_id = _check(sdl().SDL_JoystickGetDeviceInstanceID(index))
        _plugged.add(self)

    def unplug(self) -> None:
        """Safe to repeat, and safe after pygame.quit()."""
        if (index := self.device_index) is not None:
            _check(sdl().SDL_JoystickDetachVirtual(index))
        self.instance_id = -1
        _plugged.discard(self)

    @property
    def device_index(self) -> int | None:
        """Position in SDL's device list, or None if unplugged. Shifts when other pads leave."""
        ids = [sdl().SDL_JoystickGetDeviceInstanceID(i) for i in range(sdl().SDL_NumJoysticks())]
        return ids.index(self.instance_id) if self.instance_id in ids else None

    def press(self, button: str | int) -> None:
        """Hold a button, given as a name from BUTTONS or as a raw index."""
        self._buttons[BUTTONS.index(button) if isinstance(button, str) else button] = 1

    def release(self, button: str | int) -> None:
        self._buttons[BUTTONS.index(button) if isinstance(button, str) else button] = 0

    def tap(self, button: str | int) -> None:
        """Queue a press and its release for the same frame. This samples every open pad."""
        for move in (self.press, self.release):
            move(button)
            sdl().SDL_JoystickUpdate()

    def axis(self, index: int, value: float) -> None:
        self._axes[index] = max(-32768, min(32767, round(value * 32768)))

    def stick(self, side: Side, x: float, y: float) -> None:
        """Both in -1..1; positive y is down."""
        first = 2 * ("left", "right").index(side)
        self.axis(first, x)
        self.axis(first + 1, y)

    def trigger(self, side: Side, amount: float) -> None:
        """From 0 (at rest) to 1 (fully pulled)."""
        self.axis(4 + ("left", "right").index(side), 2 * amount - 1)

    def hat(self, x: int, y: int) -> None:
        """Unmapped pads only; positive y is up, as in pygame's hat events."""
        self._hats[0] = (y > 0) | (x > 0) << 1 | (y < 0) << 2 | (x < 0) << 3

    def _on_update(self, _userdata: int | None) -> None:
        handle = c.c_void_p(sdl().SDL_JoystickFromInstanceID(self.instance_id))
        for kind, values in (("Axis", self._axes), ("Button", self._buttons), ("Hat", self._hats)):
            for index, value in enumerate(values):
                getattr(sdl(), f"SDL_JoystickSetVirtual{kind}")(handle, index, value)

    def _on_rumble(self, _userdata: int | None, low: int, high: int) -> int:
        self.rumbles.append((low, high))
        return 0
