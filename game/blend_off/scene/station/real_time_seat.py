"""What a seat has in a game without turns: its die, its Spill card and its penalties."""

from collections.abc import Sequence

from msgspec import Struct

from game.blend_off.rules.actions import Move
from game.blend_off.rules.fruit import FRUITS
from game.blend_off.rules.view import Die, View
from game.blend_off.scene.controls.drag import Drag
from game.blend_off.scene.controls.prompter import Prompter
from game.blend_off.scene.controls.real_time import RealTimeControls
from game.blend_off.scene.dice.tray import Tray
from game.blend_off.scene.dice.wheel_art import draw_wheel
from game.blend_off.scene.orders.fruit_art import CHEESE
from game.blend_off.scene.station.shutter import draw_shutter, shutter_for
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.effects import BlendEffects, pop
from game.input.device import Device
from game.stage.cast.acts import Act
from game.stage.cast.ink import stops
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, INK, WHITE, Point
from game.stage.motion.easing import between, clamp, ease_out
from game.stage.scene import Stage
from game.stage.table import Player

_SHUTTER_DROP = 8
_BLOW = 18
"""The ticks that a shutter waits for the blow that brings it down."""
_SPILL_CARD = 62
_WHEEL = 1.95
"""Its width, in edges of the die."""
_WHEEL_SLIDE = 6
_RAIL = 36
"""How far the tallest prompt reaches above the middle of its rail."""
_BOT_VOLUME = 0.45
"""Dice never stop, so those of bots are quieter than a person's own."""


class RealTimeSeat:
    def __init__(
        self,
        display: StationDisplay,
        players: Sequence[Player],
        view: View,
        tick: int,
        stage: Stage,
        fx: BlendEffects,
    ) -> None:
        assert display.plan.die
        self.display, self.plan, self._players, self._fx = display, display.plan.die, players, fx
        holds = "hold-to-roll" in display.player.seat.assists
        self.controls = RealTimeControls(display.index, stage.devices.keyboard, hold_to_roll=holds)
        self.prompter = Prompter(display, self.plan, self.controls, view)
        self._stage, self._drag = stage, Drag(self.plan.tray)
        self._view, self._tick = view, tick
        self._die: Die | None = display.state.die
        face = self._die.face if self._die else FRUITS[display.index]
        self.tray = Tray(self.plan.tray, self.plan.edge, [face], fx)
        self._strike = self._under_die
        """Where the paw meets the die. It does not follow it across its own face."""
        if self._die and self._die.outcome is None:
            self._throw(self._die)
        self._shutter = shutter_for(display.state, players)
        self._shutter_age = _SHUTTER_DROP

    @property
    def die_place(self) -> Point:
        x, y = self.tray.dice[0].place
        return x, y

    @property
    def _under_die(self) -> Point:
        x, y = self.die_place
        return x, y + self.plan.edge * 0.42

    @property
    def in_front(self) -> bool:
        """Whether its die is needed while the cook, or what they lift, is before the tray."""
        live = self._die is not None and not self._die.spent and self._shutter is None
        return live and bool(self.display.carrying or self.controls.wheel)

    @property
    def volume(self) -> float:
        return 1 if self.display.player.device else _BOT_VOLUME

    def moves(self, view: View, tick: int) -> list[Move]:
        controls, jars, device = self.controls, self.display.jars, self.display.player.device
        if device and device.types:
            self._drag.update(self._stage.devices.mouse, self._stage.pointer)
        chosen = controls.wheel and controls.wheel.chosen
        moves = controls.moves(device, view, tick, self._drag)
        if chosen and controls.wheel and controls.wheel.chosen != chosen:
            self._fx.play("wheel", self.plan.roll)
        for intent, side in controls.pressed:
            jar = jars[min(side, len(jars) - 1)]
            if intent == "roll":
                self.tray.dice[0].jolt.kick(200)
            elif intent in ("take", "dump"):
                jar.nudge()
            elif intent == "arm":
                self._fx.play("tick", self.plan.roll, 0.6)
        return moves

    def follow(self, view: View, tick: int) -> None:
        self._view, self._tick = view, tick
        die, before = self.display.state.die, self._die
        if die and (before is None or die.rolled != before.rolled):
            self._throw(die)
        if die and die.outcome:
            self.tray.dice[0].land()
        self._die, self.tray.again = die, self.display.colour if die and die.spent else None
        shutter = shutter_for(self.display.state, self._players)
        if shutter != self._shutter:
            struck = self.display.state.out or self.display.state.frozen
            self._shutter, self._shutter_age = shutter, -_BLOW if struck else 0
        self.prompter.follow(view)

    def _throw(self, die: Die) -> None:
        age, self.tray.volume = self._tick - die.rolled - 1, self.volume
        self.tray.throw(0, die.face, die.lands - die.rolled, self.controls.flick, age)
        self.display.character.act(Act.SWAT, self._strike)

    def update(self, tick: int) -> None:
        self._tick = tick
        self._shutter_age += 1
        self.tray.update()
        self.prompter.update()
        self.display.fruit_source = self.die_place
        free = self.display.state.playing and self._shutter is None
        to_roll = free and (self._die is None or self._die.spent)
        if self.tray.dice[0].progress == 1:
            self._strike = self._under_die
        self.display.character.tend(self._strike, to_roll=to_roll)

    def draw(self, canvas: Canvas) -> None:
        shown = self._shutter_age / _SHUTTER_DROP
        if self.display.state.spill == "ready" and not (self._view.tied or self._shutter):
            self._draw_spill(canvas)
        if self._shutter is None or shown < 1:
            self._draw_die(canvas)
        if self._shutter and shown >= 0:
            area = self.plan.shutter.move(self.display.shake, self.prompter.dip)
            draw_shutter(canvas, self._shutter, area, self._tick, 1 if self._fx.calm else shown)

    @property
    def _prompted(self) -> Device | None:
        playing = self.display.state.playing and self._view.phase != "over"
        return self.display.player.device if playing else None

    def draw_rail(self, canvas: Canvas) -> None:
        if device := self._prompted:
            self.prompter.draw_rail(canvas, device)

    def draw_prompts(self, canvas: Canvas) -> None:
        if device := self._prompted:
            self.prompter.draw(canvas, device, self.die_place, self._fx.sway)

    def draw_over(self, canvas: Canvas) -> None:
        if self.display.player.device:
            self._drag.draw(canvas)

    def _draw_die(self, canvas: Canvas) -> None:
        die, edge, wheel, (x, y) = self._die, self.plan.edge, self.controls.wheel, self.die_place
        offer, tray = None if self._shutter else die and die.offer, self.plan.tray
        zoom = pop(self._tick - die.lands) if die and not self._fx.calm else 1
        if wheel and not wheel.aiming:
            # It opens over the die, and keeps clear of the prompts.
            size = round(edge * _WHEEL)
            inside = clamp(x, tray.x + size / 2, tray.right - size / 2)
            rail, level = self.plan.roll[1], tray.centery
            if rail > level:
                level = min(level, rail - _RAIL - size / 2)
            share = 1 if self._fx.calm else ease_out(wheel.age / _WHEEL_SLIDE)
            at = between((x, min(y, level)), (inside, level), share)
            draw_wheel(canvas, wheel, at, size, zoom)
            return
        if offer in ("fruit", "wild", "cheese"):
            canvas.sprite(_Halo(), (x, y), edge * 1.95)
        dead = (die and die.spent) or offer == "blank" or self._shutter
        self.tray.draw(canvas, spent=(0,) if dead else ())
        if offer == "cheese":
            canvas.dot((x, y - 4), edge * 0.62, INK)
            canvas.sprite(CHEESE, (x, y - 8), edge * 1.3, zoom=zoom)
        elif offer == "blank":
            canvas.sprite("icons/cross", (x, y - 6), edge * 0.62, zoom=zoom)

    def _draw_spill(self, canvas: Canvas) -> None:
        x, y = self.plan.spill
        held = self.controls.spill_held or 0.5 * (self.controls.armed is not None)
        canvas.sprite(
            "bar/spill-card", (x, y), _SPILL_CARD, zoom=1 + round(held * 4) / 8, angle=-10
        )


class _Halo(Struct, frozen=True, cache_hash=True):
    """Light on the felt round a die that has something to give."""

    def svg(self) -> str:
        fade = stops((0.76, WHITE, 1), (0.86, GOLD, 0.8), (1, GOLD, 0))
        return (
            '<svg viewBox="0 0 200 200"><radialGradient id="glow" gradientUnits="userSpaceOnUse" '
            f'cx="100" cy="100" r="100">{fade}</radialGradient>'
            '<circle cx="100" cy="100" r="100" fill="url(#glow)"/></svg>'
        )
