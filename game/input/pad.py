"""A gamepad or joystick: SDL's events become controls, and bindings make those buttons."""

import math

import pygame
from pygame._sdl2 import controller

from game.core.text import tr
from game.input.bindings import (
    FLICK_SLOTS,
    STANDARD_PAD,
    STICK_SLOTS,
    Bindings,
    Family,
    PadBindings,
)
from game.input.buttons import DIRECTIONS, Button, Glyph
from game.input.device import Device
from game.input.glyphs import PAD_GLYPHS, STICK_GLYPHS, family_of, pad_glyphs
from game.input.pad_shape import counted_controls, fitted, guessed_layout, mapped_controls

DEAD_ZONE = 0.35
STICK_PRESS, STICK_RELEASE = 0.6, 0.4
TRIGGER_PRESS, TRIGGER_RELEASE = 0.4, 0.25
_END_OF_TRAVEL = 0.9
_AXIS_RANGE = 32767
_LEFT_STICK_AXES = (0, 1)
_GUIDE = f"button {pygame.CONTROLLER_BUTTON_GUIDE}"

CONTROLLER_EVENTS = {
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
}
JOYSTICK_EVENTS = {
    pygame.JOYBUTTONDOWN,
    pygame.JOYBUTTONUP,
    pygame.JOYAXISMOTION,
    pygame.JOYHATMOTION,
}
_PRINTED = {control: Button(slot) for slot, control in STANDARD_PAD.items() if slot in set(Button)}
_STICK_CLICKS = {"button 7": Glyph("L3", "round"), "button 8": Glyph("R3", "round")}


def _printed_number(control: str) -> int:
    return int(control.removeprefix("button ")) + 1


def _past_dead_zone(x: float, y: float) -> tuple[float, float]:
    length = math.hypot(x, y)
    if length <= DEAD_ZONE:
        return 0.0, 0.0
    scale = (min(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length
    return x * scale, y * scale


class _Axis:
    """An axis counts only once it has been seen at rest, so a stuck stick does nothing."""

    def __init__(self, first: float, *, is_trigger: bool) -> None:
        self.is_trigger = is_trigger
        self._rest = round(first) if is_trigger and abs(first) > _END_OF_TRAVEL else 0
        self.press, self.release = (
            (TRIGGER_PRESS, TRIGGER_RELEASE) if is_trigger else (STICK_PRESS, STICK_RELEASE)
        )
        self.value = 0.0
        self._trusted = False

    def move(self, raw: float) -> None:
        value = (1 - raw * self._rest) / 2 if self._rest else raw
        self._trusted |= abs(value) < self.release
        self.value = value if self._trusted else 0.0

    def distrust(self) -> None:
        if abs(self.value) >= self.release:
            self._trusted, self.value = False, 0.0


class Pad(Device):
    def __init__(self, index: int, joystick: pygame.joystick.JoystickType, twin: int) -> None:
        """`twin` tells pads of one model apart: 1 for the first plugged in, and so on."""
        super().__init__(joystick.get_name())
        self.name = self.name or tr("Gamepad")
        self._joystick = joystick
        self._controller = controller.Controller(index) if controller.is_controller(index) else None
        self.known = self._controller is not None
        """Whether SDL knows where this model's buttons are."""
        if self._controller is not None:
            self._usual = STANDARD_PAD
            self._present = mapped_controls(self._controller.get_mapping())
        else:
            buttons = joystick.get_numbuttons()
            self._usual = guessed_layout(buttons)
            self._present = counted_controls(
                buttons, joystick.get_numaxes(), joystick.get_numhats()
            )
        self.model, self.twin = joystick.get_guid(), twin
        self.identity = f"{self.model}/{twin}"
        self.rumble_on = True
        self.family: Family = "positional"
        self.controls: dict[str, str] = {}
        """The control in each slot."""
        self.mapped = False
        """Whether `controls` are the player's own rather than the usual ones."""
        self.right_stick = (0.0, 0.0)
        self.control_presses: tuple[str, ...] = ()
        """The controls that went down for this tick, bound or not."""
        self.controls_held: set[str] = set()
        self._waiting_controls: list[str] = []
        self._buttons: dict[str, Button] = {}
        self._glyphs = PAD_GLYPHS[self.family]
        self._numbered = False
        self._axes: dict[int, _Axis] = {}
        self._unmoved = set(range(pygame.CONTROLLER_AXIS_MAX))
        self._leaning: Button | None = None
        self._flicked = False

    def rebind(self, bindings: Bindings) -> None:
        own = bindings.pads.get(self.identity, PadBindings())
        chosen = own.controls
        if not (chosen or self.known):  # Mapping one pad of an unknown model teaches its twins.
            mapped = (
                other.controls
                for identity, other in bindings.pads.items()
                if identity.startswith(self.model) and other.controls
            )
            chosen = next(mapped, None)
        self.controls = fitted(chosen or self._usual, self._present)
        self.mapped = self.controls != fitted(self._usual, self._present)
        self.family = own.family or family_of(self.model, str(self.name))
        self._glyphs = pad_glyphs(self.family, self.model, str(self.name))
        # Where a guessed button lies is unknown, but such pads tend to have their numbers on them.
        self._numbered = not (self.known or chosen or own.family)
        self._buttons = {self.controls[b]: b for b in Button if b in self.controls}

    @property
    def has_stick(self) -> bool:
        return all(slot in self.controls for slot in STICK_SLOTS)

    def has(self, button: Button) -> bool:
        return button in self.controls or (button in DIRECTIONS and self.has_stick)

    def glyph(self, button: Button) -> Glyph:
        control = self.controls.get(button)
        if control is None:
            return STICK_GLYPHS.get(button) or self._glyphs[button]
        if self.known:
            return self.control_glyph(control)
        if self._numbered and control.startswith("button "):
            return Glyph(str(_printed_number(control)), "round")
        return self._glyphs[button]

    def control_glyph(self, control: str) -> Glyph:
        if self.known and control in _PRINTED:
            return self._glyphs[_PRINTED[control]]
        if self.known and control in _STICK_CLICKS:
            return _STICK_CLICKS[control]
        if control.startswith("button "):
            return Glyph(f"Button {_printed_number(control)}", "pill")
        kind, number, *_ = control.split()
        wording = {
            "button": tr("Button {number}", number=number),
            "axis": tr("Axis {number}", number=number),
        }.get(kind)
        return Glyph(control.capitalize(), "pill", wording=wording)

    def rumble(self, low: float, high: float, seconds: float) -> None:
        if self.rumble_on and self.connected:
            # To SDL a duration of 0 means for ever.
            self._joystick.rumble(low, high, max(1, round(seconds * 1000)))

    def sample_rest(self) -> None:
        """See where a known pad's untouched axes stand: SDL sends no event for that."""
        if self._controller is not None:
            for number in self._unmoved:
                trigger = number >= pygame.CONTROLLER_AXIS_TRIGGERLEFT
                # A stick reads as centred until the pad first reports, so it is judged afresh.
                # A trigger is not: SDL takes the middle of its first pull for its rest, silently.
                if not (trigger and number in self._axes):
                    self._axes[number] = _Axis(0, is_trigger=trigger)
                self._axes[number].move(self._controller.get_axis(number) / _AXIS_RANGE)

    def handle(self, event: pygame.Event) -> None:
        if self.known != (event.type in CONTROLLER_EVENTS):
            return  # SDL reports a known pad twice, as a controller and as a joystick.
        if event.type == pygame.JOYHATMOTION:
            x, y = event.value
            for way, down in (("up", y > 0), ("down", y < 0), ("left", x < 0), ("right", x > 0)):
                self._set(f"hat {event.hat} {way}", down)
        elif event.type in (pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION):
            self._move(event.axis, event.value / _AXIS_RANGE if self.known else event.value)
        elif not (self.known and f"button {event.button}" == _GUIDE):
            down = event.type in (pygame.JOYBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
            self._set(f"button {event.button}", down)

    def _move(self, number: int, raw: float) -> None:
        if number not in self._axes:  # A joystick first reports where an axis stood at opening.
            trigger = number not in _LEFT_STICK_AXES and abs(raw) > _END_OF_TRAVEL
            self._axes[number] = _Axis(raw, is_trigger=trigger)
        self._unmoved.discard(number)
        axis = self._axes[number]
        axis.move(raw)
        for sign, travel in (("+", axis.value), ("-", -axis.value)):
            control = f"axis {number}{sign}"
            needed = axis.release if control in self.controls_held else axis.press
            self._set(control, travel >= needed)

    def _set(self, control: str, down: bool) -> None:
        if not down:
            self.controls_held.discard(control)
            self.lift(control)
        elif control not in self.controls_held:
            self.controls_held.add(control)
            self._waiting_controls.append(control)
            if control in self._buttons:
                self.push(control, self._buttons[control])

    def _travel(self, slot: str) -> float:
        control = self.controls.get(slot, "")
        if not control.startswith("axis "):
            return 0.0
        axis = self._axes.get(int(control.removeprefix("axis ")[:-1]))
        if axis is None or axis.is_trigger:
            return 0.0
        return axis.value if control.endswith("+") else -axis.value

    def tick(self) -> None:
        self.sample_rest()
        self.control_presses, self._waiting_controls = tuple(self._waiting_controls), []
        x, y = map(self._travel, STICK_SLOTS)
        self._lean(x, y)
        super().tick()
        if any(tilt := _past_dead_zone(x, y)):
            self.stick = tilt
        # A lone "stick" may be a D-pad that reports as axes, and could not point everywhere.
        d_pad = {self.controls[way] for way in DIRECTIONS if way in self.controls}
        self.points = bool(d_pad) and d_pad.isdisjoint((*self.control_presses, *self.controls_held))
        x, y = map(self._travel, FLICK_SLOTS)
        self.right_stick = _past_dead_zone(x, y)
        length = math.hypot(x, y)
        out = length >= (STICK_RELEASE if self._flicked else STICK_PRESS)
        scale = 1 / max(length, 1)
        self.flick = (x * scale, y * scale) if out and not self._flicked else None
        self._flicked = out

    def _lean(self, x: float, y: float) -> None:
        """The stick holds one direction at a time, so a sloppy diagonal is a single step."""
        travel = {Button.RIGHT: x, Button.LEFT: -x, Button.DOWN: y, Button.UP: -y}
        if self._leaning and travel[self._leaning] >= STICK_RELEASE:
            return
        self.lift("stick")
        furthest = max(travel, key=travel.__getitem__)
        self._leaning = furthest if travel[furthest] >= STICK_PRESS else None
        if self._leaning:
            self.push("stick", self._leaning)

    def flush(self) -> None:
        super().flush()
        self.control_presses, self._waiting_controls = (), []

    def release_all(self) -> None:
        super().release_all()
        self.controls_held.clear()
        for axis in self._axes.values():
            axis.distrust()

    def close(self) -> None:
        self.connected = False
        self._axes.clear()
        self._unmoved.clear()
        self.release_all()
        if self._controller is not None:
            self._controller.quit()
        self._joystick.quit()
