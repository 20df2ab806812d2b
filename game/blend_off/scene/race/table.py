"""The Race: a track by the sea, with Becca and her customers watching from the grandstand."""

from collections.abc import Sequence

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move
from game.blend_off.rules.fruit import Fruit
from game.blend_off.rules.view import View
from game.blend_off.scene.orders.signs import draw_clock
from game.blend_off.scene.race.ceremony import RaceCeremony
from game.blend_off.scene.race.finish import OVATION, Finish
from game.blend_off.scene.race.grandstand import Grandstand
from game.blend_off.scene.race.layout import RACE_CLOCK, lanes_of, lay_out_race
from game.blend_off.scene.race.racer import Racer
from game.blend_off.scene.race.scenery import Boardwalk
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.layout import CLOCK
from game.blend_off.scene.tables.real_time import RealTimePlay
from game.blend_off.scene.tables.table import BlendTable
from game.core.match import Event, Match
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point
from game.stage.scene import Stage
from game.stage.table import Player, sole_leader

_OVERTAKING = 1.6
"""The seconds that the crowd is on its feet for a new leader."""


class RaceTable(BlendTable):
    def __init__(self, stage: Stage, match: Match[Move, View], players: Sequence[Player]) -> None:
        super().__init__(stage, match, players, lay_out_race(match.view(0)))
        lanes = lanes_of(self.view)
        self._backdrop = Boardwalk(tuple(player.seat.colour for player in players))
        self.racers = [
            Racer(station, lane, self.view, self.fx, self._gained)
            for station, lane in zip(self.stations, lanes, strict=True)
        ]
        self.play = RealTimePlay(self)
        self.ceremony: RaceCeremony = RaceCeremony(match, self.stations, self.layout, self.fx)
        self._grandstand = Grandstand(self.layout.becca, self.fx)
        crossed = any(station.place for station in self.view.seats)
        self._finish = Finish(lanes[0].track, self.fx, crossed=crossed)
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
            self._grandstand.cheer()
        else:
            super()._answer(event)

    def update(self) -> None:
        super().update()
        self._grandstand.update()
        self._finish.update()

    def _gained(self, racer: Racer) -> None:
        led = racer.runner.leads
        self._rank()
        self._grandstand.cheer()
        if racer.runner.medal == 1:
            self._finish.cross(racer.lane)
            self._grandstand.rise(OVATION)
        elif racer.runner.leads and not led:
            self._grandstand.rise(_OVERTAKING)

    def _rank(self) -> None:
        """A lap counts once the runner is over its hurdle. Those who are level share a place."""
        for racer in self.racers if len(self.racers) > 1 else ():
            ahead = sum(rival.way > racer.way for rival in self.racers)
            racer.runner.rank = 1 + ahead if racer.laps else None
            racer.runner.leads = all(r.way < racer.way for r in self.racers if r is not racer)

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
        self._grandstand.warm(canvas)
        self._finish.warm(canvas)

    def _draw_furniture(self, canvas: Canvas) -> None:
        """The trays are in the backdrop."""
        for racer in self.racers:
            racer.draw_lane(canvas)
        for station in self.stations:
            station.draw_furniture(canvas)
        self._finish.draw_furniture(canvas)

    def _draw_behind(self, canvas: Canvas) -> None:
        self.becca.draw(canvas, self.stage.sway)
        self._grandstand.draw(canvas)
        self._finish.draw_behind(canvas)

    def _draw_signs(self, canvas: Canvas) -> None:
        draw_clock(canvas, self.view, self.match.tick, (RACE_CLOCK.x - CLOCK.x, 0))

    def _draw_orders(self, canvas: Canvas) -> None:
        """A board's sign stands on its blender, so they are drawn with the play."""

    def _draw_play(self, canvas: Canvas) -> None:
        super()._draw_play(canvas)
        for racer in self.racers:
            racer.board.draw(canvas)
            racer.draw_news(canvas)
        if not self.match.result:
            self._finish.draw_words(canvas)

    def _draw_plate(self, canvas: Canvas, station: StationDisplay) -> None:
        """A name is on its banner, and the track shows the score."""
