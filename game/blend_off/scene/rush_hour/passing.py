"""Handing a blender's fruit to a neighbour: one press, on the button that calls elsewhere."""

import math
from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import accumulate

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move, Pass
from game.blend_off.rules.advice.team_plan import helpful_pass, pass_choice
from game.blend_off.rules.fruit import Mix
from game.blend_off.rules.view import View
from game.blend_off.scene.controls.keycaps import Chip
from game.blend_off.scene.controls.real_time import is_busy
from game.blend_off.scene.orders.fruit_art import art
from game.blend_off.scene.station.jar import Jar
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.layout import JarPlan
from game.blend_off.scene.tables.part import TablePart
from game.blend_off.scene.tables.real_time import RealTimePlay
from game.blend_off.scene.tables.table import BlendTable
from game.core.match import Event, ticks
from game.core.text import tr
from game.stage.cast.acts import Act
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import CHIP, GOLD, INK, PAPER, WHITE, Point, box
from game.stage.motion.easing import TICK, between, clamp

_PASSES_TO_LEARN = 3
_FLIGHT, _APART, _REACH = ticks(0.55), 4, 0.2
_GRAB, _LETS_GO = 6, 3
"""The ticks for which the fruit is in a paw before its flight, and then during it."""
_PASS = tr("Pass")
_BETWEEN_DOTS, _MARCH = 46, 4
_FLYING, _TAIL = 116, 10
"""The size of a fruit in the air, and the ticks of its way that its trail shows."""


@dataclass
class _Flight:
    fruit: Mix
    start: Point
    end: Point
    giver: StationDisplay
    age: int = -_GRAB


def lob(start: Point, end: Point, share: float) -> Point:
    """Half an ellipse: straight up out of one jar, over the heads, and down into the other."""
    turn = math.pi * clamp(share)
    x, y = between(start, end, (1 - math.cos(turn)) / 2)
    return x, y - min(270, 90 + abs(end[0] - start[0]) * 0.4) * math.sin(turn)


class Passing(TablePart):
    """It reads the presses that `play` has just noted, so it comes after that."""

    def __init__(self, table: BlendTable, play: RealTimePlay) -> None:
        self._table, self._play = table, play
        self.offers: dict[int, Pass] = {}
        """The pass that would help the team, for each person who has one."""
        self._judged: object = None
        self._made = [0] * len(table.players)
        self._flights: list[_Flight] = []
        self._clock = 0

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
        source, goal, fx = giver.jars[event.side], taker.jars[event.into], self._table.fx
        fruit = tuple(each for each, _ in source.empty())
        for index, each in enumerate(fruit):
            goal.expect(each, 1 if fx.calm else _GRAB + _FLIGHT + _APART * index)
        self._flights.append(_Flight(fruit, source.plan.mouth, goal.plan.mouth, giver))
        self._made[event.seat] += 1
        giver.rumble(0.2, 0.5, 0.15)
        taker.character.watch(source.plan.mouth)
        fx.play("swoosh", source.plan.centre)
        lands = (_GRAB + _FLIGHT) * TICK
        fx.after(lands - _REACH, partial(taker.character.hold, goal.plan.top))
        fx.after(lands, partial(self._catch, giver, taker, goal.plan.mouth))

    def _catch(self, giver: StationDisplay, taker: StationDisplay, mouth: Point) -> None:
        fx = self._table.fx
        taker.character.hold()
        taker.rumble(0.2, 0.5, 0.15)
        fx.sparkle(mouth, 8)
        fx.play("confirm", mouth)
        for station in (giver, taker):
            fx.after(_REACH / 2, partial(_cheer, station))

    def _offered(self, seat: int) -> Pass | None:
        table = self._table
        if table.view.phase != "play" or table.view.seats[seat].blending:
            return None
        return self.offers.get(seat)

    def update(self) -> None:
        self._clock += 1
        for flight in list(self._flights):
            flight.age += 1
            thrower = flight.giver.character
            if flight.age == _LETS_GO:
                thrower.hold()
                thrower.act(Act.POINT, flight.end)
            elif flight.age < _LETS_GO and not self._table.fx.calm:
                thrower.hold(lob(flight.start, flight.end, flight.age / _FLIGHT))
            elif flight.age >= _FLIGHT + _APART * len(flight.fruit):
                self._flights.remove(flight)
        for seat, place in enumerate(self._play.seats):
            prompter, device, way = place.prompter, place.display.player.device, self._offered(seat)
            prompter.suggestion = None
            if way and device:
                glyphs = prompter.keycaps.of(device, prompter.keycaps.scheme(device).call)
                label = _PASS if self._made[seat] < _PASSES_TO_LEARN else ""
                prompter.suggestion = Chip(glyphs, label, "" if label else "icons/pass", urged=True)
                self._table.stations[way.to].character.watch(place.display.plan.feet)

    def _ways(self) -> Iterator[tuple[StationDisplay, Jar, JarPlan]]:
        stations = self._table.stations
        for seat in self.offers:
            if way := self._offered(seat):
                giver = stations[seat]
                yield giver, giver.jars[way.side], stations[way.to].jars[way.into].plan

    def draw_trails(self, canvas: Canvas) -> None:
        """Before the dice and the prompts, so that they hide none."""
        calm = self._table.fx.calm
        march = 0 if calm else self._clock // 5 % _MARCH / _MARCH
        for giver, source, goal in self._ways():
            for at in _dots(source.plan.mouth, goal.mouth, march):
                canvas.cached(_paint_dot, giver.colour, 12, at=at)
        for flight in self._flights:
            if calm:
                for at in _dots(flight.start, flight.end, 0):
                    canvas.cached(_paint_dot, GOLD, 16, at=at)
            else:
                _draw_streak(canvas, flight)

    def draw_over(self, canvas: Canvas) -> None:
        for giver, source, goal in self._ways():
            canvas.sprite("icons/arrow", goal.top, 84, tint=giver.colour, angle=90)
            x, y = source.plan.top
            canvas.cached(_paint_badge, giver.colour, at=(x, y - 26))
        for flight in () if self._table.fx.calm else self._flights:
            for index, fruit in enumerate(flight.fruit):
                if (share := clamp((flight.age - _APART * index) / _FLIGHT)) < 1:
                    size = _FLYING if 0.12 < share < 0.88 else _FLYING * 0.75
                    at = lob(flight.start, flight.end, share)
                    canvas.sprite(art(fruit), at, size, angle=share * 360 // 45 * 45)


def _draw_streak(canvas: Canvas, flight: _Flight) -> None:
    """Dots so close that they run together, in a streak that tapers."""
    shares = ((step, (flight.age - step / 4) / _FLIGHT) for step in range(4 * _TAIL))
    streak = [
        (lob(flight.start, flight.end, share), 30 - step // 2)
        for step, share in shares
        if 0.08 < share < 0.92
    ]
    for ink, rim in ((WHITE, 5), (flight.giver.colour, 0)):
        for at, radius in streak:
            canvas.dot(at, radius + rim, ink)


def _cheer(station: StationDisplay) -> None:
    station.shine()
    if station.character.actor.doing in (None, Act.POINT):
        station.character.act(Act.CHEER)


@lru_cache(maxsize=64)
def _dots(start: Point, end: Point, march: float) -> list[Point]:
    """Evenly along the lob, and `march` of a gap further on."""
    way = [lob(start, end, step / 240) for step in range(241)]
    gone = list(accumulate(map(math.dist, way, way[1:])))
    marks = range(round(_BETWEEN_DOTS * (1 + march)), int(gone[-1]) - 50, _BETWEEN_DOTS)
    return [way[bisect(gone, mark)] for mark in marks]


def _paint_dot(canvas: Canvas, colour: str, radius: int) -> None:
    for rim, ink in ((7, INK), (4, WHITE), (0, colour)):
        canvas.dot((0, 0), radius + rim, ink)


def _paint_badge(canvas: Canvas, colour: str) -> None:
    """On the jar that would be emptied."""
    canvas.panel(box((0, 0), 76, 76), PAPER, CHIP, radius=38, edge=colour, stroke=6)
    canvas.sprite("icons/pass", (0, 0), 54)
