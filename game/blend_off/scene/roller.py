"""What a seat has in a game without turns: its die, its prompts, its hints and its penalties."""

from collections.abc import Sequence

from game.blend_off.rules import advice
from game.blend_off.rules.actions import Move, Throw
from game.blend_off.rules.fruit import ANY, FRUITS, Fruit, Mix
from game.blend_off.rules.view import Die, View
from game.blend_off.scene.controls import Controls, Intent, has_match, is_busy, scheme
from game.blend_off.scene.face import draw_face, draw_wheel, paint_saucer
from game.blend_off.scene.flourishes import Flourishes, pop
from game.blend_off.scene.fruit_art import draw_row
from game.blend_off.scene.jar import Jar
from game.blend_off.scene.keycaps import Keycaps, draw_glyphs, draw_prompt, glyphs_width
from game.blend_off.scene.notices import Notice, draw_notice, notice_for
from game.blend_off.scene.station import Counter
from game.blend_off.scene.tray import Tray
from game.input.buttons import Button
from game.input.device import Device
from game.input.keyboard import Keyboard
from game.stage.canvas import Canvas
from game.stage.look import GOLD, LEAF, PAPER, Point, box, shade
from game.stage.motion import wave
from game.stage.table import Player

_PRESS_TICKS = 6
_PRESS_DIP = 5
_NOTICE_FADE = 8
_SPILL_CARD = 52


class Roller:
    def __init__(
        self,
        counter: Counter,
        players: Sequence[Player],
        view: View,
        tick: int,
        keyboard: Keyboard,
        fx: Flourishes,
    ) -> None:
        assert counter.plan.die
        self.counter, self.plan, self._players, self._fx = counter, counter.plan.die, players, fx
        assists = counter.player.seat.assists
        self.controls = Controls(counter.index, keyboard, hold_to_roll="hold-to-roll" in assists)
        self.keycaps = Keycaps()
        self._hinted = "hint" in assists
        self._view, self._tick = view, tick
        self._die: Die | None = counter.station.die
        face = self._die.face if self._die else FRUITS[counter.index]
        self.tray = Tray(self.plan.tray, self.plan.edge, [face], fx)
        if self._die and self._die.outcome is None:
            self._throw(self._die)
        self._notice: Notice | None = None
        self._notice_age = _NOTICE_FADE
        self._pressed: dict[tuple[Intent, int], int] = {}
        self._wanted: list[Mix] = []
        self._fitting: dict[Fruit, tuple[int, ...]] = {}

    def moves(self, view: View, tick: int) -> list[Move]:
        controls = self.controls
        chosen = controls.wheel and controls.wheel.chosen
        moves = controls.moves(self.counter.player.device, view, tick)
        if chosen and controls.wheel and controls.wheel.chosen != chosen:
            self._fx.play("wheel", self.plan.face)
        for intent, side in controls.pressed:
            side = min(side, len(self.counter.jars) - 1)
            self._pressed[intent, side] = _PRESS_TICKS
            if intent == "roll":
                self.tray.dice[0].jolt.kick(200)
            elif intent in ("take", "dump"):
                self.counter.jars[side].bounce.kick(130)
            elif intent == "arm":
                self._fx.play("tick", self.plan.face, 0.6)
        return moves

    def follow(self, view: View, tick: int) -> None:
        self._view, self._tick = view, tick
        die, before = self.counter.station.die, self._die
        if die and (before is None or die.rolled != before.rolled):
            self._throw(die)
        if die and die.outcome:
            self.tray.dice[0].land()
        self._die = die
        notice = notice_for(self.counter.station, self._players)
        if notice != self._notice:
            self._notice, self._notice_age = notice, 0
        self._fitting.clear()
        if self._hinted:
            sides = range(len(self.counter.jars))
            self._wanted = [advice.fitting_fruit(view, self.counter.index, side) for side in sides]

    def _throw(self, die: Die) -> None:
        age = self._tick - die.rolled - 2
        self.tray.throw(0, die.face, die.lands - die.rolled, self.controls.flick, age)

    def update(self, tick: int) -> None:
        self._tick = tick
        self._notice_age += 1
        self.tray.update()
        self.keycaps.update()
        if self._pressed:
            self._pressed = {key: left - 1 for key, left in self._pressed.items() if left}

    def paint_back(self, canvas: Canvas) -> None:
        tray = self.plan.tray
        canvas.sprite("bar/tray", tray.center, tray.w, tray.h, tint=shade(self.counter.colour))
        paint_saucer(canvas, self.plan.face, self.plan.face_size)

    def draw(self, canvas: Canvas) -> None:
        self.tray.draw(canvas)
        device = self.counter.player.device
        if self._notice:
            self._draw_penalty(canvas, self._notice, device)
            return
        self._draw_face(canvas)
        if device is None:
            if not self.counter.plan.shelves:
                self.counter.draw_served(canvas, list(self.plan.prompts))
        else:
            self._draw_prompts(canvas, device)
            for side, jar in enumerate(self.counter.jars):
                self._draw_jar_prompts(canvas, device, side, jar)
        if self.counter.station.spill == "ready" and not self._view.tied:
            self._draw_spill(canvas, device)

    def _draw_penalty(self, canvas: Canvas, notice: Notice, device: Device | None) -> None:
        plan, station = self.plan, self.counter.station
        draw_notice(canvas, notice, plan.notice, self._tick, (self._notice_age + 1) / _NOTICE_FADE)
        dip = _PRESS_DIP * bool(self._pressed)
        at = plan.face[0], plan.face[1] + dip
        if device and station.out and not station.frozen:
            call = self.keycaps.of(device, scheme(device).call)
            draw_prompt(canvas, call, "Call", box(at, 110, 88), urged=self._smells_smoke)
        else:
            canvas.sprite(notice.icon, at, plan.face_size * 0.8, tint=notice.colour)

    @property
    def _smells_smoke(self) -> bool:
        return any(b.smoking and b.seat != self.counter.index for b in self._view.blunders)

    def _draw_face(self, canvas: Canvas) -> None:
        die, plan, wheel = self._die, self.plan, self.controls.wheel
        if die is None or die.offer is None:
            return
        zoom = pop(self._tick - die.lands) if self._view.phase != "over" else 1
        if wheel:
            draw_wheel(canvas, wheel, self._players, plan.face, plan.face_size, zoom)
            return
        draw_face(canvas, die.face, die.offer, plan.face, plan.face_size, zoom)
        if self._hinted and die.offer == "fruit":
            corner = plan.face[0] + plan.face_size * 0.32, plan.face[1] + plan.face_size * 0.32
            canvas.sprite("icons/check" if self._hint() else "icons/cross", corner, 60)

    def _hint(self) -> tuple[int, ...]:
        """The blenders that the fruit on offer fits, best first."""
        die, wheel = self._die, self.controls.wheel
        fruit = wheel.chosen if wheel else die.face if die and die.offer == "fruit" else ANY
        if fruit == "any" or isinstance(fruit, Throw):
            return ()
        if fruit not in self._fitting:
            self._fitting[fruit] = advice.fitting_sides(self._view, self.counter.index, fruit)
        return self._fitting[fruit]

    def _draw_prompts(self, canvas: Canvas, device: Device) -> None:
        keys, view, station = scheme(device), self._view, self.counter.station
        free, wheel = not is_busy(view, station), self.controls.wheel
        holds, matched = any(b.fruit for b in station.blenders), has_match(station) and free
        armed = self.controls.armed is Button.EAST
        turning = bool(wheel) and device.is_keyboard
        prompts: list[tuple[Intent, tuple[Button, ...], str, bool, bool]] = [
            ("roll", keys.roll, "Roll", free, free and station.die is None),
            ("blend", keys.blend, "Blend!", free and holds, matched),
        ]
        if turning and not matched:
            prompts[1] = "blend", keys.wheel, "Choose", True, True
        if len(station.blenders) > 1:
            pour = (Button.EAST,) if armed else keys.pour
            prompts.append(("pour", pour, "Pour", free and holds, armed))
        elif self.counter.plan.board:
            prompts.append(("dump", keys.dump[0], "Dump", free and holds, armed))
        if wheel and not turning:
            prompts[2:] = [("arm", keys.wheel, "Choose", True, True)]
        if view.calls and len(view.seats) > 1:
            live = not (turning or view.countdown)
            prompts.append(("call", keys.call, "Call", live, live and self._smells_smoke))
        for (intent, buttons, label, live, urged), place in zip(
            prompts, self.plan.prompts, strict=False
        ):
            dip = _PRESS_DIP * ((intent, 0) in self._pressed)
            glyphs = self.keycaps.of(device, buttons)
            draw_prompt(canvas, glyphs, label, place, live=live or dip > 0, urged=urged, dip=dip)

    def _draw_jar_prompts(self, canvas: Canvas, device: Device, side: int, jar: Jar) -> None:
        keys, station, plan = scheme(device), self.counter.station, jar.plan
        if is_busy(self._view, station):
            return
        armed = self.controls.armed is Button.EAST
        if self._hinted and jar.blender.fruit and (wanted := self._wanted[side]):
            area = box((0, 0), 124 * plan.scale + 14, 44)

            def paint(canvas: Canvas) -> None:
                canvas.panel(area, PAPER, radius=22, edge=LEAF, stroke=3, lip=0, shadow=0)
                draw_row(canvas, wanted, area.inflate(-8, 0), 36)

            canvas.layer(("wanted", wanted), area, paint, centre=plan.at(100, 104))
        offer = self._die and self._die.offer
        if offer and offer != "blank" and not armed:
            at = plan.at(100, 34)
            if self._hinted and self._hint()[:1] == (side,):
                canvas.panel(box(at, 84, 66), GOLD, radius=30, stroke=4, lip=0, shadow=0)
                arrow = at[0], at[1] + 46 + 4 * wave(self._fx.sway, 0.6)
                canvas.sprite("icons/arrow", arrow, 48, tint=GOLD, angle=90)
            draw_glyphs(canvas, self.keycaps.of(device, keys.take[side]), at)
        if jar.blender.fruit:
            dump = self.keycaps.of(device, keys.take[side] if armed else keys.dump[side])
            x, y = plan.base[0], plan.base[1] + 4
            width = glyphs_width(dump)
            if armed or jar.blender.stale or jar.smoking:
                canvas.panel(box((x, y), width + 54, 58), GOLD, stroke=3, lip=0, shadow=0)
            draw_glyphs(canvas, dump, (x - 19, y))
            canvas.sprite("icons/bin", (x + width / 2, y), 44)

    @property
    def spill_place(self) -> Point:
        x, y = self.plan.face
        if self.counter.plan.area.w > 900:
            return x + 152, y - 30
        return x, y + 134

    def _draw_spill(self, canvas: Canvas, device: Device | None) -> None:
        x, y = self.spill_place
        held = self.controls.spill_held or 0.5 * (self.controls.armed is not None)
        canvas.sprite("bar/spill-card", (x, y - 14), _SPILL_CARD, zoom=1 + round(held * 4) / 8)
        if device:
            draw_glyphs(canvas, self.keycaps.of(device, scheme(device).spill), (x, y + 24))
