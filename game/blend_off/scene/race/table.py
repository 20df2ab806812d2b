"""The Race: piers over the sea, with Becca and her customers watching from the roof."""

from collections.abc import Sequence

from pygame import FRect

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move
from game.blend_off.rules.fruit import Fruit
from game.blend_off.rules.view import View
from game.blend_off.scene.race.ceremony import RaceCeremony
from game.blend_off.scene.race.layout import lanes_of, lay_out_race
from game.blend_off.scene.race.pier import Pier
from game.blend_off.scene.race.pier_art import paint_flag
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
        self.piers = [
            Pier(station, lane, self.view, self.fx)
            for station, lane in zip(self.stations, lanes_of(self.view), strict=True)
        ]
        self.play = RealTimePlay(self)
        self.ceremony: RaceCeremony = RaceCeremony(match, self.stations, self.layout, self.fx)
        self._cheering, self._hushed = 0, False
        becca = self.layout.becca
        self._roof = 24, becca.y, becca.x - 4, becca.h
        for part in (*self.piers, self.play):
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
        """A smoothie is for the runner, so its pier serves it."""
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
        ways = [pier.way for pier in self.piers]
        for pier, way, station in zip(self.piers, ways, self.stations, strict=True):
            rank = 1 + sum(other > way for other in ways)
            telling = rank > 1 or ways.count(way) == 1 < len(ways)
            pier.runner.rank = rank if telling and pier.won and not station.plate_covered else None

    def draw(self, canvas: Canvas) -> None:
        if self.ceremony.close_up is None:
            super().draw(canvas)
            return
        canvas.backdrop(self.layout.backdrop)
        self.ceremony.close_up.draw(canvas)
        self.ceremony.draw_over(canvas)
        self.fx.draw(canvas)

    def _warm_behind(self, canvas: Canvas) -> None:
        self.becca.warm(canvas)
        for hopping in (1, 2):
            canvas.cached(_paint_crowd, self._roof, hopping)

    def _draw_furniture(self, canvas: Canvas) -> None:
        for pier in self.piers:
            pier.draw_deck(canvas)
        canvas.cached(paint_flag, self.piers[0].lane)
        super()._draw_furniture(canvas)

    def _draw_behind(self, canvas: Canvas) -> None:
        hopping = self._cheering and not self.fx.calm and 1 + self._cheering // _HOP % 2
        canvas.cached(_paint_crowd, self._roof, hopping)
        self.becca.draw(canvas, self.stage.sway)
        for pier in self.piers:
            pier.draw_behind(canvas, news=not self._hushed)

    def _draw_orders(self, canvas: Canvas) -> None:
        """They stand on the piers."""

    def _draw_plate(self, canvas: Canvas, station: StationDisplay) -> None:
        """A name is on its hut, and the pier shows the score."""


def _paint_crowd(canvas: Canvas, area: tuple[float, ...], hopping: int) -> None:
    """While `hopping` is 1 or 2, every other one is off the ground."""
    roof = FRect(area)
    width = roof.h * 0.72 // 1
    with canvas.clipped(roof.inflate(80, 0)):
        for number, place in enumerate(columns(roof, round(roof.w / width * 1.15))):
            up = 12 * (hopping == 1 + number % 2)
            at = place.centerx, roof.bottom - width * 0.625 + 12 - up
            canvas.sprite(customer(number, "happy"), at, width)
