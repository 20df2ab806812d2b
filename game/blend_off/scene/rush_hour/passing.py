"""Handing a blender's fruit to a neighbour: one press, on the button that calls elsewhere."""

from collections.abc import Iterator
from functools import partial

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move, Pass
from game.blend_off.rules.advice.team_plan import helpful_pass, pass_choice
from game.blend_off.rules.fruit import Recipe
from game.blend_off.rules.view import View
from game.blend_off.scene.controls.keycaps import Chip
from game.blend_off.scene.controls.real_time import is_busy
from game.blend_off.scene.orders.fruit_art import draw_grid, in_order
from game.blend_off.scene.station.jar import Jar
from game.blend_off.scene.tables.layout import JarPlan
from game.blend_off.scene.tables.part import TablePart
from game.blend_off.scene.tables.real_time import RealTimePlay
from game.blend_off.scene.tables.table import BlendTable
from game.core.match import Event
from game.core.text import tr
from game.stage.cast.acts import Act
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import CHIP, GOLD, INK, PAPER, box
from game.stage.motion.easing import between

_PASSES_TO_LEARN = 3
_CATCH = 0.25
_PASS = tr("Pass")
_BETWEEN_DOTS, _ARC, _CARGO = 40, 34, 60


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

    def _ways(self) -> Iterator[tuple[int, Pass, Jar, JarPlan]]:
        stations = self._table.stations
        for seat in self.offers:
            if way := self._offered(seat):
                yield seat, way, stations[seat].jars[way.side], stations[way.to].jars[way.into].plan

    def draw_trails(self, canvas: Canvas) -> None:
        """Before the cooks, so that they cross no face."""
        for _, _, source, goal in self._ways():
            x, y = source.plan.top
            canvas.cached(_paint_trail, round(goal.top[0] - x), round(goal.top[1] - y), at=(x, y))

    def draw_over(self, canvas: Canvas) -> None:
        """The fruit rides between the two cooks, where it hides neither."""
        stations = self._table.stations
        for seat, way, source, goal in self._ways():
            canvas.sprite("icons/arrow", goal.top, 76, tint=GOLD, angle=90)
            midway = (stations[seat].plan.feet[0] + stations[way.to].plan.feet[0]) / 2
            at = midway, source.plan.top[1] - 24
            canvas.cached(_paint_cargo, in_order(source.blender.fruit), at=at)


def _paint_trail(canvas: Canvas, right: int, down: int) -> None:
    dots = abs(right) // _BETWEEN_DOTS
    for dot in range(dots):
        for radius, ink in ((11, INK), (8, GOLD)):
            canvas.dot(between((0, 0), (right, down), dot / dots, _ARC), radius, ink)


def _paint_cargo(canvas: Canvas, fruit: Recipe) -> None:
    load = box((0, 0), _CARGO * min(3, len(fruit)) + 28, _CARGO * (1 + (len(fruit) > 3)) + 24)
    canvas.panel(load, PAPER, CHIP, radius=38, edge=GOLD, stroke=6)
    draw_grid(canvas, fruit, load.inflate(-20, -16), _CARGO)
