"""Every device in the room, fed with SDL's events."""

import ctypes
import os
import sys
from contextlib import suppress
from itertools import count

import pygame
from pygame._sdl2 import controller

from game.input.bindings import Bindings
from game.input.device import Device
from game.input.echoes import Echoes
from game.input.keyboard import Keyboard, KeyboardSeat
from game.input.mouse import Mouse
from game.input.pad import CONTROLLER_EVENTS, JOYSTICK_EVENTS, Pad
from game.input.sdl import sdl, serial_of

_HINTS = {
    # Nintendo pads by position like all others, not by the letter on the button.
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",
    # Otherwise whatever is held when the window regains focus arrives as a fresh press.
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    # Otherwise Windows hides an input method's list of candidates.
    "SDL_IME_SHOW_UI": "1",
}
# These put a Bluetooth pad in a mode that other programs cannot read until it is switched off.
_ENHANCED_MODE_HINTS = ("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", "SDL_JOYSTICK_HIDAPI_PS5_RUMBLE")
_FOCUS_EVENTS = {pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST}
_PLUG_EVENTS = {pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED}
_PAD_EVENTS = CONTROLLER_EVENTS | JOYSTICK_EVENTS
_MOUSE_EVENTS = {
    pygame.MOUSEMOTION,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEWHEEL,
}


def prepare_sdl(*, single_joy_cons: bool = False) -> None:
    """Call before pygame starts. A hint that the player has set stands."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    set_single_joy_cons(single_joy_cons)
    if sys.platform == "win32":
        # SDL unloads it on quitting, while under Wine a thread may still be running in it.
        with suppress(OSError):
            ctypes.WinDLL("XInput1_4.dll")


def _set_hint(name: str, *, on: bool) -> None:
    """SDL lets a variable that the player has set stand."""
    sdl().SDL_SetHint(name.encode(), b"1" if on else b"0")


def set_single_joy_cons(single: bool) -> None:
    """A pair that is already joined stays so until it is connected again."""
    _set_hint("SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS", on=not single)


class Devices:
    """Create it once pygame's display has started."""

    def __init__(self, bindings: Bindings) -> None:
        self._bindings = bindings
        self._roomy = True
        self._rumble_on = True
        self._pads: dict[int, Pad] = {}
        self._twins: dict[tuple[str, str], int] = {}
        """The number that each model and serial was given."""
        self._echoes = Echoes()
        self._elsewhere = False
        """Whether the focus has left for another window. One that never had it still plays."""
        self.seated: set[Device] = set()
        self.keyboard = Keyboard(bindings)
        self.mouse = Mouse()
        self.remote: list[Device] = []
        """Those that SDL knows nothing of, such as guests' phones."""
        pygame.joystick.init()
        controller.init()
        # A Controller that outlives pygame keeps a freed pointer, and crashes the next start.
        pygame.register_quit(self.close)
        self._rescan()

    @property
    def pads(self) -> list[Pad]:
        """In the order they were plugged in. A pad that comes back is a new Device."""
        return list(self._pads.values())

    @property
    def keyboards(self) -> list[KeyboardSeat]:
        return list(self.keyboard.seats)

    @property
    def all(self) -> list[Device]:
        awake = self.remote and [device for device in self.remote if device.connected]
        return [*self._pads.values(), *self.keyboard.seats, *awake]

    @property
    def escape(self) -> bool:
        return pygame.KSCAN_ESCAPE in self.keyboard.presses

    @property
    def active(self) -> bool:
        """Whether anybody touched anything for this tick. A drifting stick is nobody."""
        return (
            bool(self.keyboard.presses or self.typed or self.keyboard.composing)
            or self.mouse.active
            or any(pad.control_presses or pad.presses or pad.flick for pad in self._pads.values())
            or any(device.presses or device.taps for device in self.remote)
        )

    @property
    def roomy(self) -> bool:
        """Whether the first two keyboard seats have their extra keys."""
        return self._roomy

    @roomy.setter
    def roomy(self, roomy: bool) -> None:
        if roomy != self._roomy:
            self._roomy = roomy
            self.keyboard.rebind(self._bindings, roomy=roomy)

    @property
    def rumble_on(self) -> bool:
        return self._rumble_on

    @rumble_on.setter
    def rumble_on(self, on: bool) -> None:
        self._rumble_on = on
        for name in _ENHANCED_MODE_HINTS:
            _set_hint(name, on=on)
        for pad in self._pads.values():
            pad.rumble_on = on

    @property
    def typing(self) -> bool:
        """While true, keys give `typed`, `erased` and `entered`; only the arrows are buttons."""
        return self.keyboard.typing

    @typing.setter
    def typing(self, typing: bool) -> None:
        self.keyboard.set_typing(typing)

    @property
    def typed(self) -> str:
        return self.keyboard.typed

    @property
    def erased(self) -> int:
        return self.keyboard.erased

    @property
    def entered(self) -> bool:
        return self.keyboard.entered

    def rebind(self, bindings: Bindings) -> None:
        self._bindings = bindings
        self.keyboard.rebind(bindings, roomy=self._roomy)
        for pad in self._pads.values():
            pad.rebind(bindings)

    def handle(self, event: pygame.Event) -> None:
        if event.type in _PAD_EVENTS:
            if pad := self._pads.get(event.instance_id):
                pad.handle(event)
        elif event.type == pygame.KEYDOWN:
            self.keyboard.key_down(event.scancode, getattr(event, "mod", 0))
        elif event.type == pygame.KEYUP:
            self.keyboard.key_up(event.scancode)
        elif event.type == pygame.TEXTINPUT:
            self.keyboard.text(event.text)
        elif event.type == pygame.TEXTEDITING:
            self.keyboard.compose(event.text)
        elif event.type in _MOUSE_EVENTS:
            self.mouse.handle(event)
        elif event.type in _PLUG_EVENTS:
            self._rescan()
        elif event.type in _FOCUS_EVENTS:
            self._drop_background_input()
            self._elsewhere = event.type == pygame.WINDOWFOCUSLOST

    def _drop_background_input(self) -> None:
        if self._elsewhere:
            for pad in self._pads.values():
                pad.release_all()

    def tick(self) -> None:
        """Publish what came in since the last tick. Call once before each fixed step."""
        self._drop_background_input()
        devices = self.all
        for device in devices:
            device.tick()
        self.keyboard.tick()
        self.mouse.tick()
        self._echoes.sift(self.pads, self.seated)
        for device in devices:
            if device.presses and device.echo_of is None:
                device.touched = True

    def flush(self) -> None:
        """Forget presses, so that none falls through to the next scene."""
        for part in self._parts():
            part.flush()

    def release_all(self) -> None:
        """Let go of everything, as when the window loses focus."""
        for part in self._parts():
            part.release_all()

    def close(self) -> None:
        while self._pads:
            self._pads.popitem()[1].close()
        controller.quit()  # pygame.quit leaves it half running, deaf after a few restarts.

    def _parts(self) -> list[Device | Keyboard | Mouse]:
        return [*self.all, self.keyboard, self.mouse]

    def _rescan(self) -> None:
        """Ask SDL what is there: its events mislead when a plug and an unplug share a frame."""
        present = {}
        for index in range(pygame.joystick.get_count()):
            try:
                joystick = pygame.joystick.Joystick(index)
            except pygame.error:
                continue  # It left while we were counting, or another program holds it.
            present[joystick.get_instance_id()] = index, joystick
        for instance in self._pads.keys() - present.keys():
            self._pads.pop(instance).close()
        if arrivals := sorted(present.keys() - self._pads.keys()):
            for instance in arrivals:
                self._open(instance, *present[instance])
            pygame.event.pump()  # SDL reads a new pad's axes only in a pump.
            for instance in self._pads.keys() & arrivals:
                self._pads[instance].sample_rest()

    def _number(self, model: str, serial: str) -> int:
        """The number that this pad had before, or else the first that its model has free."""
        taken = {pad.twin for pad in self._pads.values() if pad.model == model}
        twin = self._twins.get((model, serial))
        if twin is None or twin in taken:
            twin = next(number for number in count(1) if number not in taken)
        if serial:
            self._twins[model, serial] = twin
        return twin

    def _open(self, instance: int, index: int, joystick: pygame.joystick.JoystickType) -> None:
        serial = serial_of(instance)
        try:
            pad = Pad(index, joystick, self._number(joystick.get_guid(), serial))
        except pygame.error:
            return
        pad.serial = serial
        pad.rumble_on = self._rumble_on
        pad.rebind(self._bindings)
        self._pads[instance] = pad
