"""Buttons into actions, for the games without turns: what was pressed, and when it is due."""

import math

from game.blend_off.rules.actions import Blend, Call, Dump, Move, Roll, Spill, Take, Throw
from game.blend_off.rules.advice import hints
from game.blend_off.rules.view import Die, Station, View
from game.blend_off.scene.controls.drag import Drag
from game.blend_off.scene.controls.schemes import Intent, Scheme, scheme
from game.blend_off.scene.dice.wheel import Wheel, choices
from game.core.match import ticks
from game.input.buttons import DIRECTIONS, Button
from game.input.device import Device
from game.input.keyboard import Keyboard
from game.stage.draw.look import Point

BUFFER = ticks(0.15)
"""How early a press may be. It is shorter than a face stays, so no Roll outlives a landing."""
SPILL_HOLD = ticks(0.4)
ARMED = ticks(1.5)
"""How long the Dump key waits for the key that follows it."""
LATE = ticks(0.25)
"""For this long after a wheel opens or closes, a key may have been meant for what was before."""
_POINTING = 0.45


def is_busy(view: View, station: Station) -> bool:
    return bool(view.countdown or station.blending or station.out or station.frozen)


def has_match(station: Station) -> bool:
    return any(blender.match is not None for blender in station.blenders)


class RealTimeControls:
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

    def moves(self, device: Device | None, view: View, tick: int, drag: Drag) -> list[Move]:
        self.pressed, self.spill_held = [], 0
        station = view.seats[self._seat]
        if device is None or not station.playing or view.phase == "over":
            self.wheel, self.armed, self._seen, self._early = None, None, None, []
            return []
        self._follow(view, tick)
        keys = scheme(device)
        for tap in device.taps:
            if self.wheel:
                self.wheel.choose(tap.value)
        self._read_presses(device, keys, view, tick)
        if drag.released and ("roll", 0) not in self.pressed:
            self.flick = drag.flick
            self.pressed.append(("roll", 0))
        if keys.holds_spill and station.spill == "ready":
            self._read_spill(device.held_ticks(keys.spill[0]))
        if self.wheel and not keys.shares_wheel:
            steer(self.wheel, device)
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

    def _read_spill(self, held_ticks: int) -> None:
        self.spill_held = min(1, held_ticks / SPILL_HOLD)
        if held_ticks == SPILL_HOLD:
            self.pressed.append(("spill", 0))

    def _read_presses(self, device: Device, keys: Scheme, view: View, tick: int) -> None:
        if tick > self._armed_until:
            self.armed = None
        for button in device.presses:
            # People reach for Space or Enter to roll, and as Call it would freeze them.
            if button is Button.SOUTH and device.big_key in self._keyboard.presses:
                button = keys.roll[0]
            armed, self.armed = self.armed, None
            if armed and (second := keys.meanings.get((armed, button))):
                self.pressed.append(second)
            elif (button,) in keys.meanings:
                intent, side = keys.meanings[button,]
                if intent == "arm":
                    self.armed, self._armed_until = button, tick + ARMED
                in_doubt = keys.shares_wheel and intent in ("blend", "call")
                if not in_doubt or self._means_it(intent, view, tick):
                    self.pressed.append((intent, side))
            elif self.wheel and keys.shares_wheel and button is keys.wheel[1]:
                self.wheel.turn(1)
        rolled = ("roll", 0) in self.pressed
        if device.flick or rolled:
            self.flick = device.flick
        if device.flick and not rolled:
            self.pressed.append(("roll", 0))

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
                return hints.pour_choice(view, self._seat)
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
        held = device.held(scheme(device).roll[0]) or device.big_key in self._keyboard.held
        if not (held and self._is_due(Roll(), view, tick)):
            return False
        if self._stops_rolling is None:
            self._stops_rolling = hints.stops_rolling(view, self._seat)
        return not self._stops_rolling


def steer(wheel: Wheel, device: Device) -> None:
    """A stick points at a fruit. Otherwise the directions step round, or from jar to jar."""
    if not device.points or wheel.aiming:
        for way in filter(device.pressed, DIRECTIONS):
            wheel.turn(1 if way in (Button.RIGHT, Button.DOWN) else -1)
    elif math.hypot(*device.stick) > _POINTING:
        wheel.point(device.stick)
