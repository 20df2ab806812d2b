"""What a person can press now, in their own device's glyphs, and the hints that help them.

A prompt stands by the thing that it works, and only while it is of use. Once its button is known
it shows only when urgent, with a picture for its word.
"""

from pygame import FRect

from game.blend_off.rules.actions import Throw
from game.blend_off.rules.advice import hints
from game.blend_off.rules.fruit import CAPACITY, Fruit, Mix
from game.blend_off.rules.view import View
from game.blend_off.scene.controls.familiarity import Familiarity
from game.blend_off.scene.controls.keycaps import (
    Chip,
    Keycaps,
    draw_chip,
)
from game.blend_off.scene.controls.real_time import RealTimeControls, has_match, is_busy
from game.blend_off.scene.controls.schemes import Intent, Presses, Scheme, scheme
from game.blend_off.scene.orders.fruit_art import CHEESE, draw_row
from game.blend_off.scene.station.jar import Jar
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.layout import DiePlan
from game.core.match import ticks
from game.core.text import Words, tr
from game.input.buttons import Button
from game.input.device import Device
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, LEAF, PAPER, THIN, Point, box
from game.stage.motion.easing import wave

_PRESS_TICKS = 6
_PRESS_DIP = 5
_SLOW_CHOICE = ticks(1.2)
_PICK = tr("Pick")
_NAMES: dict[Intent, tuple[Words, str]] = {
    "roll": (tr("Roll"), "icons/die"),
    "take": (tr("Take"), "icons/plus"),
    "blend": (tr("Blend!"), "icons/blend"),
    "pour": (tr("Pour"), "icons/pour"),
    "call": (tr("Call"), "icons/megaphone"),
}


class Prompter:
    def __init__(
        self, station: StationDisplay, plan: DiePlan, controls: RealTimeControls, view: View
    ) -> None:
        self._station, self._plan, self._controls, self._view = station, plan, controls, view
        self.keycaps = Keycaps()
        self.familiarity = Familiarity()
        self._device = station.player.device
        self._smelt = False
        self._hinted = "hint" in station.player.seat.assists
        self._pressed: dict[Intent, int] = {}
        self._wanted: dict[int, Mix] = {}
        self._fitting: dict[Fruit, tuple[int, ...]] = {}

    def follow(self, view: View) -> None:
        self._view, self._wanted, self._fitting = view, {}, {}

    def update(self) -> None:
        if (device := self._station.player.device) is None:
            return
        self.keycaps.update()
        if device is not self._device:
            self._device, self.familiarity = device, Familiarity()
        if self._smells_smoke and not self._smelt:
            self._station.note("")  # It would stand in the way of the prompt to call.
        self._smelt = self._smells_smoke
        free = not is_busy(self._view, self._station.state)
        self.familiarity.update(pressed=bool(self._controls.pressed), free=free)
        self._pressed = {intent: left - 1 for intent, left in self._pressed.items() if left}
        self._pressed.update((intent, _PRESS_TICKS) for intent, _ in self._controls.pressed)

    @property
    def dip(self) -> float:
        """Even a seat that cannot play sees that its press arrived."""
        return _PRESS_DIP * bool(self._pressed)

    @property
    def _armed(self) -> bool:
        """Select leads only to a Spill, which has a prompt of its own."""
        return self._controls.armed not in (None, Button.BACK)

    @property
    def _smells_smoke(self) -> bool:
        return any(b.smoking and b.seat != self._station.index for b in self._view.blunders)

    def draw(self, canvas: Canvas, device: Device, die: Point, sway: float) -> None:
        view, state = self._view, self._station.state
        keys, free = scheme(device), not is_busy(view, state)
        room = self._station.plan.area.copy()
        may_call = view.calls and len(view.seats) > 1 and not state.frozen
        if may_call and (call := self._draw_call(canvas, device, keys)):
            room.w = call.x - room.x  # Long words push the prompt to roll aside.
        if view.countdown or free:
            self._draw_roll(canvas, device, keys, die, room)
        if free:
            if self._hinted:
                self._draw_hints(canvas, die, sway)
            self._draw_action(canvas, device, keys)
            for side, jar in enumerate(self._station.jars):
                if not jar.scoring:
                    self._draw_on_jar(canvas, device, keys, side, jar)

    def _show(
        self, canvas: Canvas, intent: Intent, chip: Chip, at: Point, room: FRect | None = None
    ) -> FRect:
        dip = _PRESS_DIP * (intent in self._pressed)
        return draw_chip(canvas, chip, at, room or self._station.plan.area, dip)

    def _offer(
        self,
        canvas: Canvas,
        device: Device,
        intent: Intent,
        buttons: Presses,
        at: Point,
        *,
        urged: bool,
        room: FRect | None = None,
    ) -> FRect | None:
        needed, (label, icon) = self.familiarity.needs(intent), _NAMES[intent]
        if needed or urged:
            glyphs = self.keycaps.of(device, buttons)
            chip = Chip(glyphs, label, urged=urged) if needed else Chip(glyphs, "", icon, urged)
            return self._show(canvas, intent, chip, at, room)
        return None

    def _draw_call(self, canvas: Canvas, device: Device, keys: Scheme) -> FRect | None:
        turning = self._controls.wheel and keys.shares_wheel
        if turning or self._view.countdown or self._station.noting:
            return None
        at = self._plan.call
        return self._offer(canvas, device, "call", keys.call, at, urged=self._smells_smoke)

    def _draw_roll(
        self, canvas: Canvas, device: Device, keys: Scheme, at: Point, room: FRect
    ) -> None:
        state, wheel = self._station.state, self._controls.wheel
        if wheel and (self.familiarity.needs("take") or wheel.age > _SLOW_CHOICE):
            tray = self._plan.tray
            x = tray.right if at[0] < tray.centerx else tray.left
            chip = Chip(self.keycaps.of(device, keys.wheel), _PICK)
            draw_chip(canvas, chip, (x, tray.centery + 16), tray.inflate(-16, 0))
        if self.familiarity.needs("roll") and not self._station.noting:
            dead = state.die is None or (state.die.outcome and state.die.offer in (None, "blank"))
            urged = bool(dead) and not (has_match(state) or self._view.countdown)
            self._offer(canvas, device, "roll", keys.roll, self._plan.roll, urged=urged, room=room)

    def _draw_action(self, canvas: Canvas, device: Device, keys: Scheme) -> None:
        state, at = self._station.state, self._station.plan.action
        sizes = [len(blender.fruit) for blender in state.blenders]
        if has_match(state) and not self._armed:
            self._offer(canvas, device, "blend", keys.blend, at, urged=True)
        elif len(sizes) > 1 and all(sizes) and sum(sizes) <= CAPACITY:
            pour = keys.pour[-1:] if self._armed else keys.pour
            self._offer(canvas, device, "pour", pour, at, urged=self._armed)

    def _draw_on_jar(
        self, canvas: Canvas, device: Device, keys: Scheme, side: int, jar: Jar
    ) -> None:
        die, armed = self._station.state.die, self._armed
        offer, mouth = die and die.offer, jar.plan.at(100, 84)
        if offer == "cheese" and not armed:
            wheel = self._controls.wheel
            if side == 0 and wheel and wheel.open:
                chip = Chip(self.keycaps.of(device, keys.take[0]), "", CHEESE, urged=True)
                self._show(canvas, "take", chip, mouth)
        elif offer in ("fruit", "wild") and not armed:
            self._offer(canvas, device, "take", keys.take[side], mouth, urged=False)
        urged = armed or jar.blender.stale or jar.smoking
        if jar.blender.fruit and (urged or self.familiarity.needs("dump")):
            dump = self.keycaps.of(device, keys.take[side] if armed else keys.dump[side][:1])
            self._show(canvas, "dump", Chip(dump, "", "icons/bin", urged), jar.plan.base)

    def _draw_hints(self, canvas: Canvas, at: Point, sway: float) -> None:
        """What each blender could take next, and where the fruit on offer should go."""
        seat, jars, die = self._station.index, self._station.jars, self._station.state.die
        for side, jar in enumerate(jars):
            if jar.blender.fruit and jar.blender.match is None:
                if side not in self._wanted:
                    self._wanted[side] = hints.fitting_fruit(self._view, seat, side)
                if wanted := self._wanted[side]:
                    canvas.cached(_paint_wanted, wanted, jar.plan.scale, at=jar.plan.at(100, 162))
        wheel = self._controls.wheel
        fruit = wheel.chosen if wheel else die.face if die else "any"
        if not die or die.offer not in ("fruit", "wild") or fruit == "any":
            return
        assert not isinstance(fruit, Throw)
        if fruit not in self._fitting:
            self._fitting[fruit] = hints.fitting_sides(self._view, seat, fruit)
        sides, (x, y), size = self._fitting[fruit], at, self._plan.edge * 1.5
        if not wheel:
            mark = "icons/check" if sides else "icons/cross"
            canvas.sprite(mark, (x + size * 0.32, y + size * 0.34), 60)
        if sides and not self._armed:
            x, y = jars[sides[0]].plan.top
            canvas.sprite("icons/arrow", (x, y + 4 * wave(sway, 0.6)), 64, tint=GOLD, angle=90)


def _paint_wanted(canvas: Canvas, wanted: Mix, scale: float) -> None:
    area = box((0, 0), min(200 * scale, 46 + 38 * len(wanted)), 46)
    canvas.panel(area, PAPER, THIN, radius=23, edge=LEAF)
    canvas.sprite("icons/plus", (area.x + 20, 0), 26)
    draw_row(canvas, wanted, area.inflate(-38, 0).move(13, 0), 36)
