"""The table without turns: everyone rolls at once, blunders, and calls."""

from collections.abc import Sequence
from typing import Any

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move, Throw
from game.blend_off.rules.advice import hints
from game.blend_off.rules.terms import Terms
from game.blend_off.scene.orders.fruit_art import CHEESE
from game.blend_off.scene.station.roller import Roller
from game.blend_off.scene.tables import shouts
from game.blend_off.scene.tables.table import Bar
from game.core.match import Event, Match
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, CREAM, MUTED, SKY, box
from game.stage.motion.easing import wave
from game.stage.scene import Stage
from game.stage.table import Player

_LANDINGS = {"fruit": "land", "wild": "wild", "blank": "blank", "cheese": "wild"}
_BOT_VOLUME = 0.55
"""Dice never stop, so those of bots are quieter than a person's own."""


class Rush(Bar):
    def __init__(self, stage: Stage, match: Match[Any, Any], players: Sequence[Player]) -> None:
        super().__init__(stage, match, players)
        self.rollers = [
            Roller(counter, players, self.view, match.tick, stage.devices.keyboard, self.fx)
            for counter in self.counters
        ]
        self._set_out()
        self._follow()

    def _set_out(self) -> None:
        """Add whatever a variant puts on the table."""

    def moves(self) -> list[tuple[int, Move]]:
        view, tick = self.match.view(0), self.match.tick
        return [
            (seat, move)
            for seat, roller in enumerate(self.rollers)
            for move in roller.moves(view, tick)
        ]

    def _follow(self) -> None:
        super()._follow()
        for roller in self.rollers:
            roller.follow(self.view, self.match.tick)

    def _volume(self, seat: int) -> float:
        return 1 if self.players[seat].device else _BOT_VOLUME

    def _answer(self, event: Event) -> None:
        fx, counters = self.fx, self.counters
        match event:
            case ev.Rolled(seat):
                fx.play("throw", counters[seat].plan.note, self._volume(seat))
            case ev.Landed(seat, _, outcome):
                fx.play(_LANDINGS[outcome], counters[seat].plan.note, self._volume(seat))
                counters[seat].rumble(0.15, 0.5 if outcome in ("wild", "cheese") else 0, 0.05)
                if outcome == "cheese" and self.players[seat].device:
                    targets = hints.cheese_targets(self.match.view(0), seat)
                    counters[seat].note("Throw the cheese!" if targets else "No mix to hit yet")
                if outcome == "blank":
                    self.kevin.react("confused", 0.6)
            case ev.BlendFailed(seat, side):
                counters[seat].note("Wrong blend!")
                counters[seat].rumble(0.8, 0.2, 0.3)
                fx.puff(counters[seat].jars[side].plan.mouth, MUTED, 6, 260)
                fx.play("faulty", counters[seat].plan.note)
                self.becca.react("cross")
            case ev.Smoked(seat):
                counters[seat].note("Blunder!")
                fx.play("smoke", counters[seat].plan.note)
            case ev.Caught(caller, blunders):
                self.shouts.shout(shouts.BLUNDERER, self.rollers[blunders[0].seat].plan.face)
                self.becca.react("cross", 1.5)
                if caller is not None:
                    counters[caller].note("Good call!")
                    fx.play("call", counters[caller].plan.note)
                for blunder in blunders:
                    counters[blunder.seat].rumble(1, 0.6, 0.4)
                    fx.play("caught", counters[blunder.seat].plan.note)
            case ev.FalseCall(seat):
                counters[seat].rumble(0.2, 1, 0.3)
                fx.splash(self.rollers[seat].plan.face, SKY, 10, 520)
                fx.play("false-call", counters[seat].plan.note)
                self.kevin.react("confused")
            case ev.Released(seat) | ev.Thawed(seat):
                counters[seat].note("Back in!")
                counters[seat].rumble(0, 0.6, 0.1)
                fx.play("release", counters[seat].plan.note)
            case ev.Spilled(seat):
                self._shout(shouts.SPILL, self.rollers[seat].plan.face)
                fx.play("spill", counters[seat].plan.note)
            case ev.RinseWarned():
                self.becca.react("cross", 2)
                fx.play("alarm", self.layout.shout)
            case ev.Rinsed():
                self._shout(shouts.RINSE)
                fx.play("rinse", self.layout.shout)
            case _:
                super()._answer(event)

    def update(self) -> None:
        super().update()
        for roller in self.rollers:
            roller.update(self.match.tick)

    def warm(self, canvas: Canvas) -> None:
        super().warm(canvas)
        terms = Terms(self.match.setup)
        self.rollers[0].tray.warm(canvas, terms.ticks(terms.timings.roll))

    def _paint_back(self, canvas: Canvas) -> None:
        super()._paint_back(canvas)
        for roller in self.rollers:
            roller.paint_back(canvas)

    def _draw_moving(self, canvas: Canvas) -> None:
        super()._draw_moving(canvas)
        for roller in self.rollers:
            roller.draw_over(canvas)

    def _draw_play(self, canvas: Canvas) -> None:
        for roller in self.rollers:
            roller.draw(canvas, shouted_at=self.shouts.is_at(roller.plan.face))
        for roller in self.rollers:
            wheel = roller.controls.wheel
            if wheel and isinstance(aim := wheel.chosen, Throw) and aim in wheel.open:
                x, y = self.counters[aim.victim].jars[aim.side].plan.centre
                canvas.sprite("fx/ring", (x, y), 150, tint=roller.counter.colour)
                canvas.sprite(CHEESE, (x, y - 20 + 6 * wave(self.stage.sway, 0.5)), 96)
        if self.view.tied and not self.shouts.showing:
            banner = box(self.layout.shout, 1000, 84)
            canvas.panel(banner, CREAM)
            words = "Tiebreak! Your own fruit, and the first to blend wins."
            canvas.text(words, banner.inflate(-40, -24), BODY)
