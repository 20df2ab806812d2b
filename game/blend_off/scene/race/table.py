"""The Race: a track by the sea, with Becca and her customers watching from the grandstand."""

from collections.abc import Sequence
from itertools import groupby

from pygame import FRect

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move
from game.blend_off.rules.fruit import Fruit
from game.blend_off.rules.view import View
from game.blend_off.scene.race.ceremony import RaceCeremony
from game.blend_off.scene.race.layout import GRANDSTAND, lanes_of, lay_out_race
from game.blend_off.scene.race.props import paint_ribbon
from game.blend_off.scene.race.racer import Racer
from game.blend_off.scene.race.scenery import Boardwalk
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.real_time import RealTimePlay
from game.blend_off.scene.tables.table import BlendTable
from game.core.match import Event, Match, ticks
from game.stage.cast.customers import customer
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point, columns
from game.stage.scene import Stage
from game.stage.table import Player, sole_leader

_CHEERING, _HOP = ticks(1.2), 7


class RaceTable(BlendTable):
    def __init__(self, stage: Stage, match: Match[Move, View], players: Sequence[Player]) -> None:
        super().__init__(stage, match, players, lay_out_race(match.view(0)))
        self._backdrop = Boardwalk(tuple(player.seat.colour for player in players))
        self.racers = [
            Racer(station, lane, self.view, self.fx)
            for station, lane in zip(self.stations, lanes_of(self.view), strict=True)
        ]
        self.play = RealTimePlay(self)
        self.ceremony: RaceCeremony = RaceCeremony(match, self.stations, self.layout, self.fx)
        self._cheering, self._hushed = 0, False
        becca = self.layout.becca
        self._front_row = becca.right, becca.y, GRANDSTAND.right - 30 - becca.right, becca.h
        for part in (*self.racers, self.play):
            self.add(part)
        self._follow()
        self._rank()

    @property
    def finals_open(self) -> bool:
        return not all(station.orders for station in self.view.seats)

    @property
    def tense(self) -> bool:
        return super().tense or self.finals_open

    @property
    def _leading(self) -> int | None:
        return sole_leader([len(station.filled) for station in self.view.seats])

    def _source(self, seat: int, fruit: Fruit) -> Point:
        return self.play.seats[seat].die_place

    def _answer(self, event: Event) -> None:
        """A smoothie is for the runner, so the racer serves it."""
        if isinstance(event, ev.Go | ev.Blended):
            self.becca.react("happy", 1.5)
            self._cheering = _CHEERING
        else:
            super()._answer(event)

    def update(self) -> None:
        super().update()
        if self.match.result and self.ceremony.showing:
            self._hushed = True
        if self._cheering:
            self._cheering -= 1
            self._rank()

    def _rank(self) -> None:
        """A lap counts once the runner has covered it. A shared lead is nobody's."""
        ways = [racer.way for racer in self.racers]
        for racer, way in zip(self.racers, ways, strict=True):
            rank = 1 + sum(other > way for other in ways)
            telling = rank > 1 or ways.count(way) == 1 < len(ways)
            racer.runner.rank = rank if telling and racer.laps else None
            racer.runner.chased = any(other < way for other in ways)
        for laps, level in groupby(self.racers, lambda racer: racer.laps):
            pack = list(level)
            for racer, short in zip(pack, pack[0].lane.fan(laps, len(pack)), strict=True):
                racer.runner.give_way(short)

    def draw(self, canvas: Canvas) -> None:
        if self.ceremony.close_up is None:
            super().draw(canvas)
            if (result := self.match.result) and result.winners:
                self.ceremony.rehearse(canvas, result.winners)
            return
        canvas.backdrop(self._backdrop)
        self.ceremony.close_up.draw(canvas)
        self.ceremony.draw_over(canvas)
        self.fx.draw(canvas)

    def _warm_behind(self, canvas: Canvas) -> None:
        self.becca.warm(canvas)
        for hopping in (1, 2):
            canvas.cached(_paint_crowd, self._front_row, hopping)

    def _draw_furniture(self, canvas: Canvas) -> None:
        """The trays are in the backdrop."""
        for racer in self.racers:
            racer.draw_lane(canvas)
        broken = any(racer.runner.medal for racer in self.racers)
        canvas.cached(paint_ribbon, self.racers[0].lane.track, broken)
        for station in self.stations:
            station.draw_furniture(canvas)

    def _draw_behind(self, canvas: Canvas) -> None:
        hopping = self._cheering and not self.fx.calm and 1 + self._cheering // _HOP % 2
        canvas.cached(_paint_crowd, self._front_row, hopping)
        self.becca.draw(canvas, self.stage.sway)

    def _draw_orders(self, canvas: Canvas) -> None:
        for racer in self.racers:
            racer.board.draw(canvas)

    def _draw_plate(self, canvas: Canvas, station: StationDisplay) -> None:
        """A name is on its banner, and the track shows the score."""
        if not self._hushed:
            self.racers[station.index].draw_news(canvas)


def _paint_crowd(canvas: Canvas, area: tuple[float, ...], hopping: int) -> None:
    """While `hopping` is 1 or 2, every other one is off the ground."""
    row = FRect(area)
    width = row.h * 0.72 // 1
    with canvas.clipped(row.inflate(80, 0)):
        for number, place in enumerate(columns(row, round(row.w / width * 1.15))):
            up = 12 * (hopping == 1 + number % 2)
            at = place.centerx, row.bottom - width * 0.625 + 12 - up
            canvas.sprite(customer(number, "happy"), at, width)
