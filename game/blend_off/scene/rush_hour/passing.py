"""Handing a blender's fruit to a neighbour: one press, on the button that calls elsewhere."""

from collections.abc import Iterator

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move, Pass
from game.blend_off.rules.advice.team_plan import helpful_pass, pass_choice
from game.blend_off.rules.fruit import FRUITS
from game.blend_off.rules.view import View
from game.blend_off.scene.controls.keycaps import Chip
from game.blend_off.scene.controls.real_time import is_busy
from game.blend_off.scene.orders.fruit_art import art
from game.blend_off.scene.rush_hour.kitchen import lane_along
from game.blend_off.scene.rush_hour.throw import CAUGHT, DROPPED, FRUIT_SIZE, LETS_GO, Throw
from game.blend_off.scene.station.jar import Jar
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.effects import warm_each
from game.blend_off.scene.tables.layout import JarPlan
from game.blend_off.scene.tables.part import TablePart
from game.blend_off.scene.tables.real_time import RealTimePlay
from game.blend_off.scene.tables.table import BlendTable
from game.core.match import Event
from game.core.text import tr
from game.stage.cast.acts import Act
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import CHIP, PAPER, WHITE, box

_PASSES_TO_LEARN = 3
_PASS = tr("Pass")
_BETWEEN_ARROWS, _MARCH = 52, 4


class Passing(TablePart):
    """It reads the presses that `play` has just noted, so it comes after that."""

    def __init__(self, table: BlendTable, play: RealTimePlay) -> None:
        self._table, self._play = table, play
        self.offers: dict[int, Pass] = {}
        """The pass that would help the team, for each person who has one."""
        self._judged: object = None
        self._made = [0] * len(table.players)
        self._throws: list[tuple[Throw, StationDisplay, Jar]] = []
        self._clock = 0
        ledges = [station.plan.ledge for station in table.stations if station.plan.ledge]
        self._lane = lane_along(ledges[0], ledges[-1])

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
        for each in fruit:
            goal.expect(each, 1 if fx.calm else DROPPED)
        throw = Throw(fruit, giver.plan, source.plan, goal.plan, giver.colour)
        self._throws.append((throw, taker, goal))
        self._made[event.seat] += 1
        giver.rumble(0.2, 0.5, 0.15)
        giver.character.act(Act.HURL, goal.plan.mouth)
        taker.character.watch(source.plan.mouth)

    def _fly(self, throw: Throw, taker: StationDisplay) -> None:
        fx, mouth = self._table.fx, throw.goal.mouth
        throw.age += 1
        if throw.age == LETS_GO:
            fx.play("swoosh", throw.source.centre)
        elif throw.age == LETS_GO + 4 and taker.character.actor.doing is None:
            taker.character.act(Act.REACH, throw.place(CAUGHT + 1))
        elif throw.age == CAUGHT:
            taker.rumble(0.2, 0.5, 0.15)
            fx.sparkle(mouth, 4)
            fx.play("confirm", mouth)

    def _offered(self, seat: int) -> Pass | None:
        table = self._table
        if table.view.phase != "play" or table.view.seats[seat].blending:
            return None
        return self.offers.get(seat)

    def update(self) -> None:
        self._clock += 1
        for throw, taker, _ in self._throws:
            self._fly(throw, taker)
        self._throws = [each for each in self._throws if each[0].age < DROPPED]
        for seat, place in enumerate(self._play.seats):
            prompter, device, way = place.prompter, place.display.player.device, self._offered(seat)
            prompter.suggestion = None
            if way and device:
                glyphs = prompter.keycaps.of(device, prompter.keycaps.scheme(device).call)
                label = _PASS if self._made[seat] < _PASSES_TO_LEARN else ""
                prompter.suggestion = Chip(glyphs, label, "" if label else "icons/pass", urged=True)
                self._table.stations[way.to].character.watch(place.display.plan.feet)

    def _ways(self) -> Iterator[tuple[str, JarPlan, JarPlan]]:
        stations = self._table.stations
        for seat in self.offers:
            if way := self._offered(seat):
                giver = stations[seat]
                yield giver.colour, giver.jars[way.side].plan, stations[way.to].jars[way.into].plan

    def warm(self, canvas: Canvas) -> None:
        warm_each(canvas, [art(fruit) for fruit in FRUITS], FRUIT_SIZE)

    def draw_under(self, canvas: Canvas) -> None:
        calm = self._table.fx.calm
        march = 0 if calm else self._clock // 5 % _MARCH / _MARCH
        for colour, source, goal in self._ways():
            self._draw_arrows(canvas, colour, source, goal, march)
            level = self._lane.centery + 4
            canvas.cached(
                _paint_badge, colour, 0 if goal.top > source.top else 180, at=(source.top[0], level)
            )
            canvas.cached(_paint_badge, colour, -90, at=(goal.top[0], level))
        for throw in self._in_the_air():
            throw.draw_trail(canvas)

    def _draw_arrows(
        self, canvas: Canvas, colour: str, source: JarPlan, goal: JarPlan, march: float
    ) -> None:
        """On the lane, and `march` of a gap further on."""
        start, length = source.top[0], goal.top[0] - source.top[0]
        way = 1 if length > 0 else -1
        for gone in range(round(_BETWEEN_ARROWS * march), int(abs(length)), _BETWEEN_ARROWS):
            canvas.cached(_paint_arrow, colour, way, at=(start + way * gone, self._lane.centery))

    def _in_the_air(self) -> list[Throw]:
        """A jar that is blended or emptied before the catch has had its fruit already."""
        return [each for each, _, jar in self._throws if jar.expecting and not self._table.fx.calm]

    def draw_over(self, canvas: Canvas) -> None:
        for throw in self._in_the_air():
            throw.draw(canvas)


def _paint_arrow(canvas: Canvas, colour: str, way: int) -> None:
    for width, ink in ((16, WHITE), (10, colour)):
        corners = (-8 * way, -10), (8 * way, 0), (-8 * way, 10)
        for corner in corners:
            canvas.line(corner, corners[1], ink, width)
            canvas.dot(corner, width / 2, ink)


def _paint_badge(canvas: Canvas, colour: str, angle: int) -> None:
    """Under each jar of a pass."""
    canvas.panel(box((0, 0), 64, 64), PAPER, CHIP, radius=32, edge=colour, stroke=6)
    canvas.sprite("icons/arrow", (0, 0), 44, tint=colour, angle=angle)
