"""What a person can press now, in their own device's glyphs, and the hints that help them.

At most two prompts show, on a rail by the tray, and a blender's own button is on its base. Once
a button is known it shows only when urgent, with a picture for its word.
"""

from game.blend_off.rules.actions import Throw
from game.blend_off.rules.advice import hints
from game.blend_off.rules.fruit import CAPACITY, Fruit, Mix
from game.blend_off.rules.view import View
from game.blend_off.scene.controls.familiarity import Familiarity
from game.blend_off.scene.controls.keycaps import (
    Chip,
    Keycaps,
    draw_chip,
    fit,
    paint_keys,
    paint_rail,
)
from game.blend_off.scene.controls.real_time import RealTimeControls, has_match, is_busy
from game.blend_off.scene.controls.schemes import Intent, Presses, Scheme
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
_TURN = ticks(4)
"""Call and Spill share a place in the rail, for this long each."""
_PICK = tr("Pick")
_NAMES: dict[Intent, tuple[Words, str]] = {
    "roll": (tr("Roll"), "icons/die"),
    "take": (tr("Take"), "icons/plus"),
    "blend": (tr("Blend!"), "icons/blend"),
    "pour": (tr("Pour"), "icons/pour"),
    "call": (tr("Call"), "icons/megaphone"),
    "spill": (tr("Spill"), "bar/spill-card"),
}
_HOLD_SPILL = tr("Spill (hold)")


class Prompter:
    def __init__(
        self, station: StationDisplay, plan: DiePlan, controls: RealTimeControls, view: View
    ) -> None:
        self._station, self._plan, self._controls, self._view = station, plan, controls, view
        self.keycaps = Keycaps()
        self.familiarity = Familiarity()
        self._device = station.player.device
        self.suggestion: Chip | None = None
        """A way to play's own prompt, which takes the right of the rail."""
        self._clock = 0
        self._hinted = "hint" in station.player.seat.assists
        self._pressed_for = 0
        self._pressing = False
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
        self._clock += 1
        free = not is_busy(self._view, self._station.state)
        pressing = self._smells_smoke or (free and has_match(self._station.state))
        if pressing and not self._pressing:
            self._station.note("")  # It would stand in the way of the prompt to call or to blend.
        self._pressing = pressing
        self.familiarity.update(pressed=bool(self._controls.pressed), free=free)
        self._pressed_for = (
            _PRESS_TICKS if self._controls.pressed else max(0, self._pressed_for - 1)
        )

    @property
    def dip(self) -> float:
        """Even a seat that cannot play sees that its press arrived."""
        return _PRESS_DIP * bool(self._pressed_for)

    @property
    def _armed(self) -> bool:
        """Select leads only to a Spill, which has a prompt of its own."""
        return self._controls.armed not in (None, Button.BACK)

    @property
    def _smells_smoke(self) -> bool:
        return any(b.smoking and b.seat != self._station.index for b in self._view.blunders)

    def draw_rail(self, canvas: Canvas, device: Device) -> None:
        if self._station.noting:
            return
        keys, free = self.keycaps.scheme(device), not is_busy(self._view, self._station.state)
        left = self._next_step(device, keys) if free or self._view.countdown else None
        right = self._urgent_call(device, keys) or self._other_step(device, keys, free=free)
        if left or right:
            (x, y), tray = self._plan.roll, self._plan.tray.w
            room = self._plan.rail or tray
            if left and right and left.label is _PICK and not fit(canvas, left, right, room):
                left = left._replace(label="")
            canvas.cached(paint_rail, left, right, room, tray, at=(x, y + self.dip))

    def draw(self, canvas: Canvas, device: Device, die: Point, sway: float) -> None:
        keys, free = self.keycaps.scheme(device), not is_busy(self._view, self._station.state)
        if free:
            if self._hinted:
                self._draw_hints(canvas, die, sway)
            for side, jar in enumerate(self._station.jars):
                self._draw_on_base(canvas, device, keys, side, jar)

    def _chip(
        self, device: Device, intent: Intent, buttons: Presses, *, urged: bool = False
    ) -> Chip | None:
        needed, (label, icon) = self.familiarity.needs(intent), _NAMES[intent]
        if not (needed or urged):
            return None
        glyphs = self.keycaps.of(device, buttons)
        return Chip(glyphs, label, urged=urged) if needed else Chip(glyphs, "", icon, urged)

    def _next_step(self, device: Device, keys: Scheme) -> Chip | None:
        state = self._station.state
        if has_match(state) and not self._armed:
            ready = (jar for jar in self._station.jars if jar.blender.match is not None)
            in_the_air = all(jar.expecting for jar in ready)
            return None if in_the_air else self._chip(device, "blend", keys.blend, urged=True)
        wheel, new = self._controls.wheel, self.familiarity.needs("take")
        if wheel and len(wheel.open) > 1 and (wheel.aiming or new or wheel.age > _SLOW_CHOICE):
            return Chip(self.keycaps.of(device, keys.wheel), _PICK)
        if not self.familiarity.needs("roll"):
            return None
        dead = state.die is None or (state.die.outcome and state.die.offer in (None, "blank"))
        return self._chip(device, "roll", keys.roll, urged=bool(dead) and not self._view.countdown)

    def _can_call(self, keys: Scheme) -> bool:
        view, turning = self._view, self._controls.wheel and keys.shares_wheel
        stopped = turning or view.countdown or self._station.state.frozen
        return view.calls and len(view.seats) > 1 and not stopped

    def _urgent_call(self, device: Device, keys: Scheme) -> Chip | None:
        if self._smells_smoke and self._can_call(keys):
            return self._chip(device, "call", keys.call, urged=True)
        return None

    def _other_step(self, device: Device, keys: Scheme, *, free: bool) -> Chip | None:
        state, wheel, armed = self._station.state, self._controls.wheel, self._armed
        if not free:
            return self._chip(device, "call", keys.call) if self._can_call(keys) else None
        spills = state.spill == "ready" and not self._view.tied
        if spills and (self._controls.spill_held or self._controls.armed is Button.BACK):
            return self._spill(device, keys, urged=True)
        offer = None if armed or not state.die else state.die.offer
        if offer == "cheese" and wheel and wheel.open:
            return Chip(self.keycaps.of(device, keys.take[0]), "", CHEESE, urged=True)
        if self.suggestion:
            return self.suggestion
        if offer in ("fruit", "wild"):
            return self._chip(device, "take", sum(keys.take[: len(state.blenders)], ()))
        if has_match(state) and not armed:
            return None
        sizes = [len(blender.fruit) for blender in state.blenders]
        if len(sizes) > 1 and all(sizes) and sum(sizes) <= CAPACITY:
            return self._chip(device, "pour", keys.pour[-1:] if armed else keys.pour, urged=armed)
        calls = self._can_call(keys)
        if spills and self.familiarity.needs("spill") and (self._clock // _TURN % 2 or not calls):
            return self._spill(device, keys, urged=False)
        return self._chip(device, "call", keys.call) if calls else None

    def _spill(self, device: Device, keys: Scheme, *, urged: bool) -> Chip:
        label = _HOLD_SPILL if keys.holds_spill else _NAMES["spill"][0]
        return Chip(self.keycaps.of(device, keys.spill), label, urged=urged)

    def _draw_on_base(
        self, canvas: Canvas, device: Device, keys: Scheme, side: int, jar: Jar
    ) -> None:
        die, armed = self._station.state.die, self._armed
        urged = armed or jar.blender.stale or jar.smoking
        offered = die and die.offer in ("fruit", "wild")
        stuck = self.familiarity.hesitating and not offered and jar.blender.match is None
        if jar.blender.fruit and (urged or stuck):
            dump = self.keycaps.of(device, keys.take[side] if armed else keys.dump[side][:1])
            chip = Chip(dump, "", "icons/bin", urged)
            draw_chip(canvas, chip._replace(backed=True), jar.plan.base, self._station.plan.area)
        elif self.familiarity.needs("take") and not self._station.captioned:
            canvas.cached(paint_keys, self.keycaps.of(device, keys.take[side]), at=jar.plan.base)

    def _draw_hints(self, canvas: Canvas, at: Point, sway: float) -> None:
        """What each blender could take next, and where the fruit on offer should go."""
        seat, jars, die = self._station.index, self._station.jars, self._station.state.die
        for side, jar in enumerate(jars):
            if jar.blender.fruit and jar.blender.match is None:
                if side not in self._wanted:
                    self._wanted[side] = hints.fitting_fruit(self._view, seat, side)
                if wanted := self._wanted[side]:
                    canvas.cached(_paint_wanted, wanted, jar.plan.scale, at=jar.plan.at(100, 20))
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
