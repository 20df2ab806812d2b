"""Buttons into actions, for the games without turns: a pad, or six keys under one hand."""

import math
from typing import Literal, NamedTuple

from game.blend_off.rules import advice
from game.blend_off.rules.actions import Blend, Call, Dump, Move, Roll, Spill, Take, Throw
from game.blend_off.rules.view import Die, Station, View
from game.blend_off.scene.wheel import Wheel, choices
from game.core.match import ticks
from game.input.bindings import SECOND_CONFIRM
from game.input.buttons import DIRECTIONS, Button
from game.input.device import Device
from game.input.keyboard import Keyboard, KeyboardSeat
from game.input.pad import Pad
from game.stage.look import Point

BUFFER = ticks(0.15)
"""How early a press may be. It is shorter than a face stays, so no Roll outlives a landing."""
SPILL_HOLD = ticks(0.4)
ARMED = ticks(1.5)
"""How long the Dump key waits for the key that follows it."""
LATE = ticks(0.25)
"""For this long after a wheel opens or closes, a key may have been meant for what was before."""
_POINTING = 0.45

Intent = Literal["roll", "take", "blend", "call", "dump", "pour", "spill", "arm"]
Presses = tuple[Button, ...]


class Scheme(NamedTuple):
    """The buttons for each action, in the order in which they are pressed."""

    roll: Presses
    take: tuple[Presses, Presses]
    blend: Presses
    call: Presses
    dump: tuple[Presses, Presses]
    pour: Presses
    spill: Presses
    wheel: Presses
    """One turns it back and the other on."""


B = Button
PAD = Scheme(
    (B.SOUTH,), ((B.LB,), (B.RB,)), (B.NORTH,), (B.EAST,), ((B.LT,), (B.RT,)), (B.WEST,),
    (B.BACK,), (B.LEFT, B.RIGHT),
)  # fmt: skip
SIX_KEYS = Scheme(
    (B.DOWN,), ((B.LEFT,), (B.RIGHT,)), (B.UP,), (B.SOUTH,), ((B.EAST, B.LEFT), (B.EAST, B.RIGHT)),
    (B.EAST, B.EAST), (B.EAST, B.SOUTH), (B.UP, B.SOUTH),
)  # fmt: skip
ROOMY_KEYS = SIX_KEYS._replace(dump=PAD.dump, pour=PAD.pour, spill=(B.BACK, B.BACK))

_DIRECT: dict[Button, tuple[Intent, int]] = {
    B.LT: ("dump", 0), B.RT: ("dump", 1), B.WEST: ("pour", 0),
}  # fmt: skip
_ON_A_PAD: dict[Button, tuple[Intent, int]] = {
    B.SOUTH: ("roll", 0), B.LB: ("take", 0), B.RB: ("take", 1), B.NORTH: ("blend", 0),
    B.EAST: ("call", 0), **_DIRECT,
}  # fmt: skip
_ON_KEYS: dict[Button, tuple[Intent, int]] = {
    B.DOWN: ("roll", 0), B.LEFT: ("take", 0), B.RIGHT: ("take", 1), B.UP: ("blend", 0),
    B.SOUTH: ("call", 0), B.EAST: ("arm", 0), B.BACK: ("arm", 0), **_DIRECT,
}  # fmt: skip
_SECOND_KEY: dict[tuple[Button | None, Button], tuple[Intent, int]] = {
    (B.EAST, B.LEFT): ("dump", 0), (B.EAST, B.RIGHT): ("dump", 1), (B.EAST, B.EAST): ("pour", 0),
    (B.EAST, B.SOUTH): ("spill", 0), (B.BACK, B.BACK): ("spill", 0),
}  # fmt: skip


def scheme(device: Device) -> Scheme:
    if not device.is_keyboard:
        return PAD
    return ROOMY_KEYS if device.has(B.LT) else SIX_KEYS


def is_busy(view: View, station: Station) -> bool:
    return bool(view.countdown or station.blending or station.out or station.frozen)


def has_match(station: Station) -> bool:
    return any(blender.match is not None for blender in station.blenders)


class Controls:
    """One seat's hands."""

    def __init__(self, seat: int, keyboard: Keyboard, *, hold_to_roll: bool = False) -> None:
        self._seat, self._keyboard, self._hold_to_roll = seat, keyboard, hold_to_roll
        self.wheel: Wheel | None = None
        self.armed: Button | None = None
        """The first key of two, while it waits for the second."""
        self.pressed: list[tuple[Intent, int]] = []
        """What was asked for on this tick and on which side, whether or not it could be done."""
        self.flick: Point | None = None
        """Of the throw that is waiting, or has just been made."""
        self.spill_held = 0.0
        """From 0 to 1."""
        self._early: list[tuple[Move, int]] = []
        self._armed_until = self._wheel_closed = -LATE
        self._seen: View | None = None
        self._wheel_die: Die | None = None
        self._stops_rolling: bool | None = None

    def moves(self, device: Device | None, view: View, tick: int) -> list[Move]:
        self.pressed, self.spill_held = [], 0
        station = view.seats[self._seat]
        if device is None or not station.playing or view.phase == "over":
            self.wheel, self.armed, self._seen, self._early = None, None, None, []
            return []
        self._follow(view, tick)
        if device.is_keyboard:
            self._read_keys(device, view, tick)
        else:
            self._read_pad(device, station)
        asked = [self._move(intent, side, view) for intent, side in self.pressed]
        spent = asked if has_match(station) else [*asked, Blend()]
        waiting = [(move, until) for move, until in self._early if move not in spent]
        waiting += [(move, tick + BUFFER) for move in asked if move]
        due = [move for move, _ in waiting if self._is_due(move, view, tick)]
        self._early = [(move, until) for move, until in waiting if move not in due and tick < until]
        if not waiting and self._keeps_rolling(device, view, tick):
            self.flick = None
            return [Roll()]
        # A waiting Roll goes last, or it would throw away a fruit that is taken on its tick.
        return sorted(due, key=lambda move: isinstance(move, Roll))

    def _follow(self, view: View, tick: int) -> None:
        if view is not self._seen:
            self._seen, self._stops_rolling = view, None
            die = view.seats[self._seat].die
            if not choices(view, self._seat):
                self._wheel_closed = tick if self.wheel else self._wheel_closed
                self.wheel = None
            elif self.wheel and die == self._wheel_die:
                self.wheel.follow(view)
            else:
                self.wheel, self._wheel_die = Wheel(view, self._seat), die
        if self.wheel:
            self.wheel.age += 1

    def _read_pad(self, pad: Device, station: Station) -> None:
        self.pressed = [_ON_A_PAD[button] for button in pad.presses if button in _ON_A_PAD]
        if pad.flick or pad.pressed(B.SOUTH):
            self.flick = pad.flick
        if pad.flick and not pad.pressed(B.SOUTH):
            self.pressed.append(("roll", 0))
        if station.spill == "ready":
            self.spill_held = min(1, pad.held_ticks(B.BACK) / SPILL_HOLD)
            if pad.held_ticks(B.BACK) == SPILL_HOLD:
                self.pressed.append(("spill", 0))
        if self.wheel and isinstance(pad, Pad):
            steer(self.wheel, pad)

    def _read_keys(self, device: Device, view: View, tick: int) -> None:
        self.flick = None
        if tick > self._armed_until:
            self.armed = None
        for button in device.presses:
            if button is B.SOUTH and self._big_key(device) in self._keyboard.presses:
                button = B.DOWN
            armed, self.armed = self.armed, None
            if second := _SECOND_KEY.get((armed, button)):
                self.pressed.append(second)
            elif button in _ON_KEYS:
                intent, side = _ON_KEYS[button]
                if intent == "arm":
                    self.armed, self._armed_until = button, tick + ARMED
                if intent not in ("blend", "call") or self._means_it(intent, view, tick):
                    self.pressed.append((intent, side))

    @staticmethod
    def _big_key(device: Device) -> int | None:
        """Space or Enter. People reach for it to roll, and as Call it would freeze them."""
        return device.keys.get(SECOND_CONFIRM) if isinstance(device, KeyboardSeat) else None

    def _means_it(self, intent: Intent, view: View, tick: int) -> bool:
        """Blend and Call also turn the wheel. Where that is in doubt, do only what cannot hurt."""
        station = view.seats[self._seat]
        if intent == "blend" and has_match(station):
            return True
        taken = any(earlier == "take" for earlier, _ in self.pressed)
        if self.wheel and self.wheel.age > LATE and not taken:
            self.wheel.turn(-1 if intent == "blend" else 1)
            return False
        if self.wheel or tick - self._wheel_closed < LATE:
            return intent == "call" and any(b.seat != self._seat for b in view.blunders)
        return True

    def _move(self, intent: Intent, side: int, view: View) -> Move | None:
        station = view.seats[self._seat]
        side = min(side, len(station.blenders) - 1)
        match intent:
            case "roll":
                return Roll()
            case "take":
                return self._take(station, side)
            case "blend":
                # A second tap during a blend must not spoil the other blender when that one ends.
                return Blend() if has_match(station) or not is_busy(view, station) else None
            case "call":
                return Call() if view.calls and not (view.countdown or station.frozen) else None
            case "dump":
                return Dump(side)
            case "pour" if len(station.blenders) > 1:
                return advice.pour_choice(view, self._seat)
            case "spill" if station.spill == "ready":
                return Spill()
        return None

    def _take(self, station: Station, side: int) -> Move | None:
        if station.die and station.die.outcome is None:
            return None  # Nobody takes a fruit that they have not seen.
        if self.wheel is None:
            return Take(side)
        chosen = self.wheel.chosen
        return chosen if isinstance(chosen, Throw) else Take(side, chosen)

    def _is_due(self, move: Move, view: View, tick: int) -> bool:
        station = view.seats[self._seat]
        if isinstance(move, Call):
            return not station.blending
        if is_busy(view, station):
            return False
        if isinstance(move, Roll) and station.die:
            return station.die.outcome is not None and tick >= station.die.ready
        return True

    def _keeps_rolling(self, device: Device, view: View, tick: int) -> bool:
        if not self._hold_to_roll:
            return False
        held = device.held(scheme(device).roll[0]) or self._big_key(device) in self._keyboard.held
        if not (held and self._is_due(Roll(), view, tick)):
            return False
        if self._stops_rolling is None:
            self._stops_rolling = advice.stops_rolling(view, self._seat)
        return not self._stops_rolling


def steer(wheel: Wheel, pad: Pad) -> None:
    """The D-pad steps round the wheel, and the stick points at a choice."""
    d_pad = {way: pad.controls.get(way) for way in DIRECTIONS}
    steps = [way for way, control in d_pad.items() if control in pad.control_presses]
    for way in steps:
        wheel.turn(1 if way in (B.RIGHT, B.DOWN) else -1)
    on_d_pad = steps or not pad.controls_held.isdisjoint(d_pad.values())
    if not on_d_pad and math.hypot(*pad.stick) > _POINTING:
        wheel.point(pad.stick)
