"""Rush Hour's table: the team behind the counter, and one score for all."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move
from game.blend_off.rules.view import Shift, View
from game.blend_off.scene.moments.serving import Recipient
from game.blend_off.scene.rush_hour.alarm import Alarm
from game.blend_off.scene.rush_hour.closing import Closing
from game.blend_off.scene.rush_hour.door import Door
from game.blend_off.scene.rush_hour.heat import Heat
from game.blend_off.scene.rush_hour.layout import SCORE, lay_out_rush_hour
from game.blend_off.scene.rush_hour.passing import Passing
from game.blend_off.scene.rush_hour.queue import Queue
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.real_time import RealTimePlay
from game.blend_off.scene.tables.table import BlendTable
from game.core.match import Event, Match
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, HEADING, INK, Point
from game.stage.scene import Stage
from game.stage.table import Player

_NEXT_COOK = 0.04


class RushHourTable(BlendTable):
    def __init__(self, stage: Stage, match: Match[Move, View], players: Sequence[Player]) -> None:
        super().__init__(stage, match, players, lay_out_rush_hour(match.view(0)))
        self.play = RealTimePlay(self)
        self.door = Door(self.shift, self.fx, self._wince)
        self.alarm = Alarm(self.fx)
        self.queue = Queue(match, players, self.layout.tickets, self.door, self.alarm, self.fx)
        for station in self.stations:
            station.score_goal = SCORE.x + 56, SCORE.centery
        self.passing = Passing(self, self.play)
        self.heat = Heat(match, self.stations, self.fx)
        self._closing = Closing(match, self.stations, self.layout, self.fx, self._is_quiet)
        self.ceremony = self._closing
        for part in (self.heat, self.queue, self.play, self.passing):
            self.add(part)
        self._follow()

    @property
    def shift(self) -> Shift:
        assert self.view.shift
        return self.view.shift

    @property
    def tense(self) -> bool:
        return self.shift.walk_outs == self.shift.most_walk_outs - 1

    def _frighten(self, source: Point, seconds: float) -> None:
        """One cook after another, since each fright is a large picture to make."""
        for station in self.stations:
            gasp = partial(station.character.gasp, source, seconds)
            self.fx.after(_NEXT_COOK * (station.index + 1), gasp)

    def _wince(self, smash: Point) -> None:
        self._frighten(smash, 0.8)
        for station in self.stations:
            station.rumble(0.7, 0.2, 0.3)
            station.rattle()

    def _is_quiet(self) -> bool:
        """Whether the last walk-out has been seen to its end, and the last stars paid."""
        return not (self.queue.in_uproar or any(station.owed for station in self.stations))

    def _recipient(self, event: ev.Blended) -> Recipient:
        return self.queue.recipient(event.order)

    def _answer(self, event: Event) -> None:
        match event:
            case ev.Quickened():
                self.alarm.faster()
                self._frighten(self.layout.shout, 0.6)
            case ev.OrderExpired(order):
                self.fx.play("refuse", self.layout.tickets[order.slot].center)
                self._frighten(self.layout.tickets[order.slot].center, 0.7)
            case _:
                super()._answer(event)

    def update(self) -> None:
        super().update()
        self.alarm.update()

    def _warm_behind(self, canvas: Canvas) -> None:
        self.door.warm(canvas)
        self.alarm.warm(canvas)

    def draw(self, canvas: Canvas) -> None:
        if self._closing.shut:
            canvas.backdrop(self._backdrop)
            self._closing.draw_shut(canvas)
        else:
            super().draw(canvas)

    def _draw_furniture(self, canvas: Canvas) -> None:
        self.heat.draw_room(canvas)
        super()._draw_furniture(canvas)

    def _draw_behind(self, canvas: Canvas) -> None:
        self.door.draw(canvas)
        self.queue.draw_customers(canvas)

    def _draw_orders(self, canvas: Canvas) -> None:
        self.queue.draw_orders(canvas)

    def _draw_signs(self, canvas: Canvas) -> None:
        shift = self.shift
        canvas.cached(_paint_score, sum(station.stars_shown for station in self.stations))
        self.heat.draw_sign(canvas)
        if shift.next_wave is not None:
            self.door.draw_lives(canvas)
        self.door.draw_glass(canvas)
        self.alarm.draw(canvas)

    def _draw_plate(self, canvas: Canvas, station: StationDisplay) -> None:
        if not self.alarm.showing:
            super()._draw_plate(canvas, station)


def _paint_score(canvas: Canvas, stars: int) -> None:
    canvas.sprite("icons/star", (SCORE.x + 56, SCORE.centery), 96)
    figure = FRect(SCORE.x + 104, SCORE.y, SCORE.w - 104, SCORE.h)
    canvas.text(str(stars), figure, HEADING + 12, GOLD, outline=INK, align="left")
