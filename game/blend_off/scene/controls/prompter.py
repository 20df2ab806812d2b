"""What a person can press now, in their own device's glyphs, and the hints that help them."""

from game.blend_off.rules.actions import Throw
from game.blend_off.rules.advice import hints
from game.blend_off.rules.fruit import Fruit, Mix
from game.blend_off.rules.view import View
from game.blend_off.scene.controls.keycaps import Keycaps, draw_glyphs, draw_prompt, glyphs_width
from game.blend_off.scene.controls.real_time import RealTimeControls, has_match, is_busy
from game.blend_off.scene.controls.schemes import Intent, Presses, scheme
from game.blend_off.scene.orders.fruit_art import draw_row
from game.blend_off.scene.station.glow import draw_glow
from game.blend_off.scene.station.jar import Jar
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.layout import DiePlan
from game.core.text import Words, tr
from game.input.buttons import Button
from game.input.device import Device
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import CREAM, GOLD, LEAF, PAPER, THIN, Point, box
from game.stage.motion.easing import wave

_PRESS_TICKS = 6
_PRESS_DIP = 5


class Prompter:
    def __init__(
        self, station: StationDisplay, plan: DiePlan, controls: RealTimeControls, view: View
    ) -> None:
        self._station, self._plan, self._controls, self._view = station, plan, controls, view
        self.keycaps = Keycaps()
        self._hinted = "hint" in station.player.seat.assists
        self._pressed: dict[Intent, int] = {}
        self._wanted: dict[int, Mix] = {}
        self._fitting: dict[Fruit, tuple[int, ...]] = {}

    def follow(self, view: View) -> None:
        self._view, self._wanted, self._fitting = view, {}, {}

    def update(self) -> None:
        self.keycaps.update()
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

    def draw(self, canvas: Canvas, device: Device, sway: float) -> None:
        for (intent, buttons, label, live, urged), place in zip(
            self._prompts(device), self._plan.prompts, strict=False
        ):
            dip = _PRESS_DIP * (intent in self._pressed)
            glyphs = self.keycaps.of(device, buttons)
            draw_prompt(canvas, glyphs, label, place, live=live or dip > 0, urged=urged, dip=dip)
        if not is_busy(self._view, self._station.state):
            if self._hinted:
                self._draw_hints(canvas, sway)
            for side, jar in enumerate(self._station.jars):
                self._draw_on_jar(canvas, device, side, jar)

    def draw_call(self, canvas: Canvas, device: Device, at: Point) -> None:
        call = self.keycaps.of(device, scheme(device).call)
        draw_prompt(canvas, call, tr("Call"), box(at, 110, 88), urged=self._smells_smoke)

    def _prompts(self, device: Device) -> list[tuple[Intent, Presses, Words, bool, bool]]:
        """For each: what it is, its buttons, its label, whether it works, whether it is urged."""
        keys, view, station = scheme(device), self._view, self._station.state
        free, wheel, armed = not is_busy(view, station), self._controls.wheel, self._armed
        holds, matched = any(b.fruit for b in station.blenders), has_match(station) and free
        turning = bool(wheel) and keys.shares_wheel
        prompts: list[tuple[Intent, Presses, Words, bool, bool]] = [
            ("roll", keys.roll, tr("Roll"), free, free and station.die is None),
            ("blend", keys.blend, tr("Blend!"), free and holds, matched),
        ]
        if wheel and not matched and (turning or len(self._plan.prompts) == len(prompts)):
            prompts[1] = "blend", keys.wheel, tr("Pick"), True, True
        if wheel and not turning:
            prompts.append(("arm", keys.wheel, tr("Pick"), True, True))
        elif len(station.blenders) > 1:
            pour = keys.pour[-1:] if armed and len(keys.pour) > 1 else keys.pour
            prompts.append(("pour", pour, tr("Pour"), free and holds, armed))
        else:
            prompts.append(("dump", keys.dump[0], tr("Dump"), free and holds, armed))
        if view.calls and len(view.seats) > 1:
            live = not (turning or view.countdown)
            prompts.append(("call", keys.call, tr("Call"), live, live and self._smells_smoke))
        return prompts

    def _draw_on_jar(self, canvas: Canvas, device: Device, side: int, jar: Jar) -> None:
        keys, die, armed = scheme(device), self._station.state.die, self._armed
        if die and die.offer not in (None, "blank") and not armed:
            draw_glyphs(canvas, self.keycaps.of(device, keys.take[side]), jar.plan.at(100, 34))
        if jar.blender.fruit:
            dump = self.keycaps.of(device, keys.take[side] if armed else keys.dump[side][:1])
            (x, y), width = jar.plan.base, glyphs_width(dump)
            if armed or jar.blender.stale or jar.smoking:
                draw_glow(canvas, box((x, y + 2), width + 60, 62))
            else:
                plate = box((x, y + 2), width + 52, 56)
                canvas.panel(plate, CREAM, radius=16, style=THIN)
            draw_glyphs(canvas, dump, (x - 19, y + 2))
            canvas.sprite("icons/bin", (x + width / 2 + 1, y + 2), 44)

    def _draw_hints(self, canvas: Canvas, sway: float) -> None:
        """What each blender could take next, and where the fruit on offer should go."""
        seat, jars, die = self._station.index, self._station.jars, self._station.state.die
        for side, jar in enumerate(jars):
            if jar.blender.fruit and jar.blender.match is None:
                if side not in self._wanted:
                    self._wanted[side] = hints.fitting_fruit(self._view, seat, side)
                if wanted := self._wanted[side]:
                    canvas.cached(_paint_wanted, wanted, jar.plan.scale, at=jar.plan.at(100, 108))
        wheel = self._controls.wheel
        fruit = wheel.chosen if wheel else die.face if die else "any"
        if not die or die.offer not in ("fruit", "wild") or fruit == "any":
            return
        assert not isinstance(fruit, Throw)
        if fruit not in self._fitting:
            self._fitting[fruit] = hints.fitting_sides(self._view, seat, fruit)
        sides, (x, y), size = self._fitting[fruit], self._plan.face, self._plan.face_size
        if not wheel:
            mark = "icons/check" if sides else "icons/cross"
            canvas.sprite(mark, (x + size * 0.32, y + size * 0.34), 60)
        if sides and not self._armed:
            x, y = jars[sides[0]].plan.at(100, 34)
            canvas.sprite("icons/arrow", (x, y + 48 + 4 * wave(sway, 0.6)), 52, tint=GOLD, angle=90)
            draw_glow(canvas, box((x, y), 84, 66), 30)


def _paint_wanted(canvas: Canvas, wanted: Mix, scale: float) -> None:
    area = box((0, 0), min(200 * scale, 46 + 38 * len(wanted)), 46)
    canvas.panel(area, PAPER, THIN, radius=23, edge=LEAF)
    canvas.sprite("icons/plus", (area.x + 20, 0), 26)
    draw_row(canvas, wanted, area.inflate(-38, 0).move(13, 0), 36)
