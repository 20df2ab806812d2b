"""Handing a blender's fruit to a neighbour: one press, on the button that calls elsewhere."""

from pygame import FRect

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move, Pass
from game.blend_off.rules.advice.team_plan import helpful_pass, pass_choice
from game.blend_off.rules.view import View
from game.blend_off.scene.controls.keycaps import Chip, draw_chip
from game.blend_off.scene.controls.real_time import is_busy
from game.blend_off.scene.controls.schemes import scheme
from game.blend_off.scene.tables.part import TablePart
from game.blend_off.scene.tables.real_time import RealTimePlay
from game.blend_off.scene.tables.table import BlendTable
from game.core.match import Event
from game.core.text import tr
from game.stage.cast.acts import Act
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import INK, WHITE
from game.stage.motion.easing import between

_DOT_GAP, _MARCH_STEPS = 44, 4
_PASSES_TO_LEARN = 3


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
        taker.character.act(Act.TAKE, source.plan.mouth)
        for station in (giver, taker):
            station.rumble(0.2, 0.5, 0.15)
        self._table.fx.play("swoosh", source.plan.centre)
        self._table.fx.sparkle(goal.plan.mouth, 6)

    def draw_over(self, canvas: Canvas) -> None:
        table = self._table
        for seat, way in self.offers.items():
            station, device = table.stations[seat], table.players[seat].device
            if device is None or table.view.phase != "play" or station.state.blending:
                continue
            source = station.jars[way.side].plan
            goal = table.stations[way.to].jars[way.into].plan
            self._draw_way(canvas, source.row, goal.row, station.colour)
            if station.jars[way.side].scoring:
                continue
            glyphs = self._play.seats[seat].prompter.keycaps.of(device, scheme(device).call)
            label = tr("Pass") if self._made[seat] < _PASSES_TO_LEARN else ""
            chip = Chip(glyphs, label, "" if label else "icons/pass", urged=True)
            draw_chip(canvas, chip, source.at(100, 164), station.plan.area)

    def _draw_way(self, canvas: Canvas, source: FRect, goal: FRect, colour: str) -> None:
        """Along the foot of the stations, where it hides nothing."""
        start, end = source.midbottom, goal.midbottom
        dots = max(3, round(abs(end[0] - start[0]) / _DOT_GAP))
        march = int(self._table.fx.sway * 10) % _MARCH_STEPS / _MARCH_STEPS
        for dot in range(dots):
            canvas.cached(_paint_dot, colour, at=between(start, end, (dot + march) / dots))
        canvas.sprite("icons/arrow", (end[0], end[1] + 16), 52, tint=colour, angle=-90)


def _paint_dot(canvas: Canvas, colour: str) -> None:
    for radius, ink in ((12, WHITE), (10, INK), (7, colour)):
        canvas.dot((0, 0), radius, ink)
