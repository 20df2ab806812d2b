"""Pads with parts missing, and players who press only what the game shows them."""

import ctypes
import zlib

import pygame

from game.blend_off.rules.actions import Blend, Call, Dump, Pour, Roll, Spill, Take, Throw
from game.blend_off.scene.controls.real_time import LATE, SPILL_HOLD
from game.blend_off.scene.controls.schemes import scheme
from game.blend_off.scene.dice import wheel
from game.input.buttons import Button
from game.input.sdl import sdl
from game.input.virtual_pad import BUTTONS, XBOX, VirtualPad
from game.kittens.scene.controls.people import Verb, buttons
from tests.blend_off.scene.pad_player import PadPlayer

AXES = ("leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger")
FACE, D_PAD = {"a", "b", "x", "y"}, {"dpup", "dpdown", "dpleft", "dpright"}
STICK, RIGHT_STICK = {"leftx", "lefty"}, {"rightx", "righty"}
BUMPERS, TRIGGERS = {"leftshoulder", "rightshoulder"}, {"lefttrigger", "righttrigger"}
WHOLE = FACE | D_PAD | STICK | RIGHT_STICK | BUMPERS | TRIGGERS | {"back", "start"}
REPRESENTATIVES = {
    "no triggers or sticks": WHOLE - TRIGGERS - STICK - RIGHT_STICK,
    "one bumper": WHOLE - {"leftshoulder", "back"},
    "no Select": WHOLE - {"back"},
    "single Joy-Con": FACE | STICK | BUMPERS | {"start"},
    "no shoulders": FACE | D_PAD | {"back", "start"},
    "stick and two odd buttons": STICK | {"x", "y", "start"},
}
_XBOX_LABELS = {
    "A": "a", "B": "b", "X": "x", "Y": "y", "LB": "leftshoulder", "RB": "rightshoulder",
    "LT": "lefttrigger", "RT": "righttrigger", "Back": "back", "Start": "start",
}  # fmt: skip
_LEANS = {"left": (0, -1), "right": (0, 1), "up": (1, -1), "down": (1, 1)}


def built_in_shapes():
    """Each different set of controls among the mappings of the SDL that is running."""
    mapping_at = sdl().SDL_GameControllerMappingForIndex
    mapping_at.restype = ctypes.c_char_p
    shapes = set()
    for index in range(sdl().SDL_GameControllerNumMappings()):
        parts = (part.partition(":") for part in mapping_at(index).decode().split(",")[2:])
        shapes.add(frozenset(name.lstrip("+-") for name, _, source in parts if source) & WHOLE)
    return shapes


def is_playable(shape):
    moves = shape >= D_PAD or shape >= STICK or shape >= RIGHT_STICK
    return moves and len(shape & FACE) >= 2 and bool(shape & {"start", "back"})


class _Guid(ctypes.Structure):
    _fields_ = (("data", ctypes.c_uint8 * 16),)


class ShapedPad(VirtualPad):
    """It has Xbox letters, and only the controls that `shape` names."""

    def __init__(self, shape):
        product = zlib.crc32(" ".join(sorted(shape)).encode()) & 0xFFFF
        super().__init__("Small pad", (XBOX[0], product))
        self.shape = shape

    def plug(self):
        super().plug()
        guid_of = sdl()["SDL_JoystickGetDeviceGUID"]
        guid_of.restype = _Guid
        sources = {name: f"b{n}" for n, name in enumerate(BUTTONS)}
        sources |= {name: f"a{n}" for n, name in enumerate(AXES)}
        parts = "".join(f"{name}:{sources[name]}," for name in self.shape)
        mapping = f"{bytes(guid_of(self.device_index).data).hex()},{self.name},{parts}"
        assert sdl().SDL_GameControllerAddMapping(mapping.encode()) >= 0, pygame.get_error()

    def work(self, glyph, *, down):
        """Find the control by its picture, as a person would."""
        if glyph.shape == "stick":
            axis, way = _LEANS[glyph.symbol]
            axis += 0 if self.shape >= STICK else 2
            assert AXES[axis] in self.shape, glyph
            self.axis(axis, way * down)
            return
        name = f"dp{glyph.symbol}" if glyph.shape == "dpad" else _XBOX_LABELS[glyph.label]
        assert name in self.shape, glyph
        if name in TRIGGERS:
            self.trigger(name.removesuffix("trigger"), down)
        else:
            (self.press if down else self.release)(name)


class BareJoystick(VirtualPad):
    """One that SDL does not know, with a stick and some numbered buttons."""

    def __init__(self, count):
        super().__init__("Bare joystick", (0x1234, count), mapped=False)
        self._axes, self._buttons, self._hats = [0, 0], [0] * count, []

    def work(self, glyph, *, down):
        if glyph.shape == "stick":
            axis, way = _LEANS[glyph.symbol]
            self.axis(axis, way * down)
        else:
            (self.press if down else self.release)(int(glyph.label) - 1)


def press_in_turn(pad, device, presses, frames=1):
    for button in presses:
        pad.work(device.glyph(button), down=True)
        yield from [None] * frames
        pad.work(device.glyph(button), down=False)
        yield


class PromptedPlayer(PadPlayer):
    """Plays Blend Off! by the pictures of its own device's scheme."""

    def __init__(self, pad, device, seat, table):
        super().__init__(pad, seat)
        self._device, self._controls = device, table.play.seats[seat].controls

    def let_go(self):
        """Every gesture ends with its own release."""

    def _do(self, move, view):
        keys = scheme(self._device)
        if isinstance(move, Take | Throw) and wheel.choices(view, self.seat):
            choice = move if isinstance(move, Throw) else move.fruit
            yield from [None] * (LATE + 1)
            while self._controls.wheel and self._controls.wheel.chosen != choice:
                yield from press_in_turn(self.pad, self._device, keys.wheel[1:])
        if isinstance(move, Take | Throw | Dump):
            presses = (keys.dump if isinstance(move, Dump) else keys.take)[move.side]
        else:
            plain = {Roll: keys.roll, Blend: keys.blend, Call: keys.call, Pour: keys.pour}
            presses = (plain | {Spill: keys.spill})[type(move)]
        held = isinstance(move, Spill) and keys.holds_spill
        yield from press_in_turn(self.pad, self._device, presses, SPILL_HOLD if held else 1)


class KittensHands:
    """Lets the Kittens pad player, who knows a whole pad's names, hold a small one."""

    def __init__(self, pad, device):
        self._pad, self._device, self._gesture = pad, device, iter(())

    def tap(self, name):
        plain = {"a": Button.SOUTH, "dpleft": Button.LEFT, "dpright": Button.RIGHT}
        button = plain.get(name) or buttons(self._device, Verb.PULSE)[0]
        self._gesture = press_in_turn(self._pad, self._device, [button])

    def move(self):
        next(self._gesture, None)
