"""What a seat has in a game without turns: its die, its Spill card and its penalties."""

from collections.abc import Sequence

from pygame import FRect

from game.blend_off.rules.actions import Move
from game.blend_off.rules.fruit import FRUITS
from game.blend_off.rules.view import Die, View
from game.blend_off.scene.controls.keycaps import draw_glyphs, glyphs_width
from game.blend_off.scene.controls.prompter import Prompter
from game.blend_off.scene.controls.real_time import RealTimeControls
from game.blend_off.scene.controls.schemes import scheme
from game.blend_off.scene.dice.face import draw_face, draw_wheel, paint_coaster
from game.blend_off.scene.dice.tray import Tray
from game.blend_off.scene.station.shutter import Shutter, draw_shutter, shutter_for
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.effects import BlendEffects, pop
from game.core.text import tr
from game.input.device import Device
from game.input.keyboard import Keyboard
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import FLAT, SMALL, box, shade
from game.stage.table import Player

_SHUTTER_DROP = 8
_SPILL_CARD = 40


class RealTimeSeat:
    def __init__(
        self,
        display: StationDisplay,
        players: Sequence[Player],
        view: View,
        tick: int,
        keyboard: Keyboard,
        fx: BlendEffects,
    ) -> None:
        assert display.plan.die
        self.display, self.plan, self._players, self._fx = display, display.plan.die, players, fx
        holds = "hold-to-roll" in display.player.seat.assists
        self.controls = RealTimeControls(display.index, keyboard, hold_to_roll=holds)
        self.prompter = Prompter(display, self.plan, self.controls, view)
        self._view, self._tick = view, tick
        self._die: Die | None = display.state.die
        face = self._die.face if self._die else FRUITS[display.index]
        self.tray = Tray(self.plan.tray, self.plan.edge, [face], fx)
        if self._die and self._die.outcome is None:
            self._throw(self._die)
        self._shutter = shutter_for(display.state, players)
        self._shutter_age = _SHUTTER_DROP

    def moves(self, view: View, tick: int) -> list[Move]:
        controls, jars = self.controls, self.display.jars
        chosen = controls.wheel and controls.wheel.chosen
        moves = controls.moves(self.display.player.device, view, tick)
        if chosen and controls.wheel and controls.wheel.chosen != chosen:
            self._fx.play("wheel", self.plan.face)
        for intent, side in controls.pressed:
            if intent == "roll":
                self.tray.dice[0].jolt.kick(200)
            elif intent in ("take", "dump"):
                jars[min(side, len(jars) - 1)].bounce.kick(130)
            elif intent == "arm":
                self._fx.play("tick", self.plan.face, 0.6)
        return moves

    def follow(self, view: View, tick: int) -> None:
        self._view, self._tick = view, tick
        die, before = self.display.state.die, self._die
        if die and (before is None or die.rolled != before.rolled):
            self._throw(die)
        if die and die.outcome:
            self.tray.dice[0].land()
        self._die = die
        shutter = shutter_for(self.display.state, self._players)
        if shutter != self._shutter:
            self._shutter, self._shutter_age = shutter, 0
        self.prompter.follow(view)

    def _throw(self, die: Die) -> None:
        age = self._tick - die.rolled - 1
        self.tray.throw(0, die.face, die.lands - die.rolled, self.controls.flick, age)

    def update(self, tick: int) -> None:
        self._tick = tick
        self._shutter_age += 1
        self.tray.update()
        self.prompter.update()

    def draw_furniture(self, canvas: Canvas) -> None:
        plan, colour = self.plan, self.display.player.seat.colour
        canvas.cached(_paint_tray, plan.tray, self.display.colour)
        canvas.cached(paint_coaster, colour, plan.face, plan.face_size)

    def draw(self, canvas: Canvas, *, shouted_at: bool) -> None:
        self.tray.draw(canvas, spent=(0,) if self._die is None or self._die.spent else ())
        display, device = self.display, self.display.player.device
        if not display.pouring:
            self._draw_face(canvas)
        if device and self._shutter is None:
            self.prompter.draw(canvas, device, self._fx.sway)
        elif not display.plan.shelves and (device is None or display.state.place):
            display.draw_served(canvas, self.plan.prompts)
        if self._shutter:
            shown = min(1, self._shutter_age / _SHUTTER_DROP)
            draw_shutter(canvas, self._shutter, self.plan.shutter, self._tick, shown)
            if not shouted_at:
                self._draw_penalty(canvas, self._shutter, device)
        elif display.state.spill == "ready" and not (self._view.tied or self.controls.wheel):
            self._draw_spill(canvas, device)

    def draw_over(self, canvas: Canvas) -> None:
        """Play goes on while a smoothie is poured, so the pour may not hide the next roll."""
        if self.display.pouring:
            self._draw_face(canvas)

    def _draw_penalty(self, canvas: Canvas, shutter: Shutter, device: Device | None) -> None:
        plan, station = self.plan, self.display.state
        at = plan.face[0], plan.face[1] + self.prompter.dip
        if device and station.out and not station.frozen:
            disc = box(at, plan.face_size, plan.face_size)
            canvas.panel(disc, radius=disc.w / 2, style=FLAT)
            self.prompter.draw_call(canvas, device, at)
        else:
            canvas.sprite(shutter.icon, at, plan.face_size * 0.8, tint=shutter.colour)

    def _draw_face(self, canvas: Canvas) -> None:
        die, plan, wheel = self._die, self.plan, self.controls.wheel
        if self._shutter or die is None or die.offer is None or self._view.phase == "over":
            return
        zoom = pop(self._tick - die.lands)
        if wheel:
            draw_wheel(canvas, wheel, self._players, plan.face, plan.face_size, zoom)
        else:
            draw_face(canvas, die.face, die.offer, plan.face, plan.face_size, zoom)

    def _draw_spill(self, canvas: Canvas, device: Device | None) -> None:
        x, y = self.plan.spill
        held = self.controls.spill_held or 0.5 * (self.controls.armed is not None)
        glyphs = self.prompter.keycaps.of(device, scheme(device).spill) if device else ()
        card = x - glyphs_width(glyphs) / 2, y
        canvas.sprite("bar/spill-card", card, _SPILL_CARD, zoom=1 + round(held * 4) / 8)
        draw_glyphs(canvas, glyphs, (x + _SPILL_CARD / 2, y))
        label = tr("Hold: Spill") if device and scheme(device).holds_spill else tr("Spill")
        canvas.text(label, box((x, y + 44), 144, 32), SMALL)


def _paint_tray(canvas: Canvas, tray: FRect, colour: str) -> None:
    canvas.sprite("bar/tray", tray.center, tray.w, tray.h, tint=shade(colour))
