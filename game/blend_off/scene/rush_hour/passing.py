"""Handing a blender's fruit to a neighbour: one press, on the button that calls elsewhere."""

import math
from dataclasses import dataclass
from functools import partial

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move, Pass
from game.blend_off.rules.advice.team_plan import helpful_pass, pass_choice
from game.blend_off.rules.fruit import Recipe
from game.blend_off.rules.view import View
from game.blend_off.scene.controls.keycaps import Chip
from game.blend_off.scene.controls.real_time import is_busy
from game.blend_off.scene.orders.fruit_art import draw_row, in_order
from game.blend_off.scene.tables.part import TablePart
from game.blend_off.scene.tables.real_time import RealTimePlay
from game.blend_off.scene.tables.table import BlendTable
from game.core.match import Event
from game.core.text import tr
from game.stage.cast.acts import Act
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import INK, PAPER, THIN, WHITE, box

_PASSES_TO_LEARN = 3
_CATCH = 0.25
_PASS = tr("Pass")
_RISE, _PAD, _UNDER_RAIL = 56, 30, 104


class Passing(TablePart):
    """It reads the presses that `play` has just noted, so it comes after that."""

    def __init__(self, table: BlendTable, play: RealTimePlay) -> None:
        self._table, self._play = table, play
        self.offers: dict[int, Pass] = {}
        """The pass that would help the team, for each person who has one."""
        self._judged: object = None
        self._made = [0] * len(table.players)

    def moves(self) -> list[tuple[int, Move]]:
        view, moves = self._table.match.view(0), list[tuple[int, Move]]()
        for seat, place in enumerate(self._play.seats):
            if ("call", 0) in place.controls.pressed and not is_busy(view, view.seats[seat]):
                if way := pass_choice(view, seat):
                    moves.append((seat, way))
                elif len(view.seats) > 1:
                    holds = any(blender.fruit for blender in view.seats[seat].blenders)
                    words = tr("No neighbour can use it") if holds else tr("Nothing to pass")
                    if place.display.note(words):
                        self._table.fx.play("refuse", place.plan.roll, 0.6)
        return moves

    def follow(self, view: View) -> None:
        people = [seat for seat, player in enumerate(self._table.players) if player.device]
        facts = people, view.orders, [(s.blenders, s.blending) for s in view.seats]
        if facts != self._judged:
            self._judged = facts
            self.offers = {}
            for seat in people:
                way = helpful_pass(view, seat)
                # Two who could pass to each other would both press, and swap for nothing.
                if way and self.offers.get(way.to) != Pass(way.into, seat, way.side):
                    self.offers[seat] = way

    def answer(self, event: Event) -> None:
        if not isinstance(event, ev.Passed):
            return
        giver, taker = (self._table.stations[seat] for seat in (event.seat, event.to))
        source, goal = giver.jars[event.side], taker.jars[event.into]
        for index, (fruit, place) in enumerate(source.empty()):
            goal.catch(fruit, place, wait=4 * index)
        self._made[event.seat] += 1
        giver.character.act(Act.FLING, goal.plan.mouth)
        taker.character.act(Act.REACH, goal.plan.mouth)
        for station in (giver, taker):
            station.rumble(0.2, 0.5, 0.15)
        self._table.fx.play("swoosh", source.plan.centre)
        self._table.fx.after(_CATCH, partial(self._table.fx.sparkle, goal.plan.mouth))

    def _offered(self, seat: int) -> Pass | None:
        table = self._table
        if table.view.phase != "play" or table.view.seats[seat].blending:
            return None
        return self.offers.get(seat)

    def update(self) -> None:
        for seat, place in enumerate(self._play.seats):
            prompter, device, way = place.prompter, place.display.player.device, self._offered(seat)
            prompter.suggestion = None
            if way and device:
                glyphs = prompter.keycaps.of(device, prompter.keycaps.scheme(device).call)
                label = _PASS if self._made[seat] < _PASSES_TO_LEARN else ""
                prompter.suggestion = Chip(glyphs, label, "" if label else "icons/pass", urged=True)
                self._table.stations[way.to].character.watch(place.display.plan.feet)

    def draw(self, canvas: Canvas) -> None:
        for seat in self.offers:
            if way := self._offered(seat):
                station = self._table.stations[seat]
                source = station.jars[way.side]
                x, y = source.plan.top[0], self._play.seats[seat].plan.roll[1] + _UNDER_RAIL
                gap = self._table.stations[way.to].jars[way.into].plan.top[0] - x
                inset = math.copysign(min(50 * source.plan.scale, abs(gap) / 8), gap)
                x, gap = x + inset, gap - 2 * inset
                fruit = in_order(source.blender.fruit)
                canvas.cached(_paint_way, round(gap), fruit, station.colour, at=(x, y))


@dataclass(frozen=True)
class _Arc:
    """An arrow from a jar to one on its right."""

    span: int

    def svg(self) -> str:
        end, foot = _PAD + self.span, _PAD + _RISE
        bend = min(90, self.span // 2)
        path = (
            f"M{_PAD} {foot}Q{_PAD} {_PAD} {_PAD + bend} {_PAD}"
            f"H{end - bend}Q{end} {_PAD} {end} {foot}"
            f"M{end - 18} {foot - 8}L{end} {foot + 14}L{end + 16} {foot - 10}Z"
        )
        lines = "".join(
            f'<path d="{path}" stroke="{ink}" stroke-width="{width}"/>'
            for ink, width in ((WHITE, 27), (INK, 21), ("#ff00ff", 12))
        )
        return (
            f'<svg viewBox="0 0 {end + _PAD} {foot + _PAD}">'
            f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{lines}</g></svg>'
        )


def _paint_way(canvas: Canvas, gap: int, fruit: Recipe, colour: str) -> None:
    width = abs(gap) + 2 * _PAD
    canvas.sprite(_Arc(abs(gap)), (gap / 2, -_RISE / 2), width, tint=colour, flip=gap < 0)
    load = box((gap / 2, -_RISE), min(abs(gap) - 50, 46 * len(fruit) + 18), 58)
    canvas.panel(load, PAPER, THIN, radius=29)
    draw_row(canvas, fruit, load.inflate(-14, 0), 44)
