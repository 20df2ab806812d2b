"""What a seat has in a game without turns: its die, its Spill card and its penalties."""

from collections.abc import Sequence

from game.blend_off.rules.actions import Move
from game.blend_off.rules.fruit import FRUITS
from game.blend_off.rules.view import Die, View
from game.blend_off.scene.controls.keycaps import draw_glyphs, glyphs_width
from game.blend_off.scene.controls.prompter import Prompter
from game.blend_off.scene.controls.real_time import Controls
from game.blend_off.scene.dice.face import draw_face, draw_wheel, paint_coaster
from game.blend_off.scene.dice.tray import Tray
from game.blend_off.scene.schemes import scheme
from game.blend_off.scene.station.shutter import Notice, draw_notice, notice_for
from game.blend_off.scene.station.station import Counter
from game.blend_off.scene.tables.effects import Flourishes, pop
from game.input.device import Device
from game.input.keyboard import Keyboard
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import SMALL, box, shade
from game.stage.table import Player

_NOTICE_FADE = 8
_NOTICE_WAIT = 4
"""It is painted a few frames after the shout and the new ticket that come with it."""
_SPILL_CARD = 40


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
        holds = "hold-to-roll" in counter.player.seat.assists
        self.controls = Controls(counter.index, keyboard, hold_to_roll=holds)
        self.prompter = Prompter(counter, self.plan, self.controls, view)
        self._view, self._tick = view, tick
        self._die: Die | None = counter.station.die
        face = self._die.face if self._die else FRUITS[counter.index]
        self.tray = Tray(self.plan.tray, self.plan.edge, [face], fx)
        if self._die and self._die.outcome is None:
            self._throw(self._die)
        self._notice = notice_for(counter.station, players)
        self._notice_age = _NOTICE_WAIT + _NOTICE_FADE

    def moves(self, view: View, tick: int) -> list[Move]:
        controls, jars = self.controls, self.counter.jars
        chosen = controls.wheel and controls.wheel.chosen
        moves = controls.moves(self.counter.player.device, view, tick)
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
        die, before = self.counter.station.die, self._die
        if die and (before is None or die.rolled != before.rolled):
            self._throw(die)
        if die and die.outcome:
            self.tray.dice[0].land()
        self._die = die
        notice = notice_for(self.counter.station, self._players)
        if notice != self._notice:
            self._notice, self._notice_age = notice, 0
        self.prompter.follow(view)

    def _throw(self, die: Die) -> None:
        age = self._tick - die.rolled - 1
        self.tray.throw(0, die.face, die.lands - die.rolled, self.controls.flick, age)

    def update(self, tick: int) -> None:
        self._tick = tick
        self._notice_age += 1
        self.tray.update()
        self.prompter.update()

    def paint_back(self, canvas: Canvas) -> None:
        tray = self.plan.tray
        canvas.sprite("bar/tray", tray.center, tray.w, tray.h, tint=shade(self.counter.colour))
        paint_coaster(canvas, self.counter.player.seat.colour, self.plan.face, self.plan.face_size)

    def draw(self, canvas: Canvas, *, shouted_at: bool) -> None:
        self.tray.draw(canvas, spent=(0,) if self._die is None or self._die.spent else ())
        counter, device = self.counter, self.counter.player.device
        if not counter.pouring:
            self._draw_face(canvas)
        if device and self._notice is None:
            self.prompter.draw(canvas, device, self._fx.sway)
        elif not counter.plan.shelves and (device is None or counter.station.place):
            counter.draw_served(canvas, self.plan.prompts)
        if self._notice:
            if (age := self._notice_age - _NOTICE_WAIT) > 0:
                alpha = min(1, age / _NOTICE_FADE)
                draw_notice(canvas, self._notice, self.plan.notice, self._tick, alpha)
            if not shouted_at:
                self._draw_penalty(canvas, self._notice, device)
        elif counter.station.spill == "ready" and not (self._view.tied or self.controls.wheel):
            self._draw_spill(canvas, device)

    def draw_over(self, canvas: Canvas) -> None:
        """Play goes on while a smoothie is poured, so the pour may not hide the next roll."""
        if self.counter.pouring:
            self._draw_face(canvas)

    def _draw_penalty(self, canvas: Canvas, notice: Notice, device: Device | None) -> None:
        plan, station = self.plan, self.counter.station
        at = plan.face[0], plan.face[1] + self.prompter.dip
        if device and station.out and not station.frozen:
            disc = box(at, plan.face_size, plan.face_size)
            canvas.panel(disc, radius=disc.w / 2, lip=0, shadow=0)
            self.prompter.draw_call(canvas, device, at)
        else:
            canvas.sprite(notice.icon, at, plan.face_size * 0.8, tint=notice.colour)

    def _draw_face(self, canvas: Canvas) -> None:
        die, plan, wheel = self._die, self.plan, self.controls.wheel
        if self._notice or die is None or die.offer is None or self._view.phase == "over":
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
        label = "Hold: Spill" if device and scheme(device).holds_spill else "Spill"
        canvas.text(label, box((x, y + 44), 144, 32), SMALL)
