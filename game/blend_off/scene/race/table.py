"""The Race: piers over the sea, with Becca and her customers watching from the roof."""

from collections.abc import Sequence

from pygame import FRect

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move
from game.blend_off.rules.fruit import Fruit
from game.blend_off.rules.view import View
from game.blend_off.scene.race.layout import lanes_of, lay_out_race
from game.blend_off.scene.race.pier import Pier
from game.blend_off.scene.race.victory import Victory
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.real_time import RealTimePlay
from game.blend_off.scene.tables.table import BlendTable
from game.core.match import Event, Match, ticks
from game.stage.cast.customers import customer
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import SCREEN, Point, columns
from game.stage.scene import Stage
from game.stage.table import Player

_CHEERING, _HOP = ticks(1), 7
_HERO, _JOINT_HERO = 560, 340


class RaceTable(BlendTable):
    def __init__(self, stage: Stage, match: Match[Move, View], players: Sequence[Player]) -> None:
        super().__init__(stage, match, players, lay_out_race(match.view(0)))
        self.piers = [
            Pier(station, lane, self.view, self.fx)
            for station, lane in zip(self.stations, lanes_of(self.view), strict=True)
        ]
        self.play = RealTimePlay(self)
        self._victories: list[Victory] = []
        self._cheering = 0
        for part in (*self.piers, self.play):
            self.add(part)
        self._follow()

    @property
    def finals_open(self) -> bool:
        return not all(station.orders for station in self.view.seats)

    @property
    def tense(self) -> bool:
        return super().tense or self.finals_open

    @property
    def _leading(self) -> int | None:
        return _alone_in_front([len(station.filled) for station in self.view.seats])

    def _source(self, seat: int, fruit: Fruit) -> Point:
        return self.play.seats[seat].die_place

    def _answer(self, event: Event) -> None:
        """A smoothie is for the runner, so its pier serves it."""
        if isinstance(event, ev.Blended):
            self.becca.react("happy", 1.5)
            self._cheering = _CHEERING
        else:
            super()._answer(event)

    def update(self) -> None:
        super().update()
        self._cheering = max(0, self._cheering - 1)
        leader = _alone_in_front([len(pier.won) for pier in self.piers])
        for seat, pier in enumerate(self.piers):
            pier.runner.leading = seat == leader
        if self.match.result and not self._victories:
            winners = [station.player.seat for station in self.stations if station.on_show]
            stature = _HERO if len(winners) == 1 else _JOINT_HERO
            for winner, place in zip(winners, columns(SCREEN, len(winners)), strict=True):
                self._victories.append(Victory(winner, place.centerx, stature, self.fx))
        for victory in self._victories:
            victory.update()

    def _warm_behind(self, canvas: Canvas) -> None:
        self.becca.warm(canvas)

    def _draw_furniture(self, canvas: Canvas) -> None:
        for pier in self.piers:
            pier.draw_deck(canvas)
            pier.draw_prize(canvas)
        super()._draw_furniture(canvas)

    def _draw_behind(self, canvas: Canvas) -> None:
        becca = self.layout.becca
        roof = FRect(0, becca.y, becca.x + 20, becca.h)
        hopping = self._cheering and not self.fx.calm and 1 + self._cheering // _HOP % 2
        canvas.cached(_paint_crowd, roof, hopping)
        self.becca.draw(canvas, self.stage.sway)
        for pier in self.piers:
            pier.draw_behind(canvas, news=not (self.ceremony.showing or self._victories))

    def _draw_orders(self, canvas: Canvas) -> None:
        """They stand on the piers."""

    def _draw_plate(self, canvas: Canvas, station: StationDisplay) -> None:
        """A name is on its awning, and the pier shows the score."""

    def _draw_shade(self, canvas: Canvas) -> None:
        """The count is the time to read the hurdles, so it dims nothing."""
        if not self.ceremony.counting_in:
            super()._draw_shade(canvas)
        for victory in self._victories:
            victory.draw(canvas)


def _alone_in_front(laps: list[int]) -> int | None:
    return laps.index(max(laps)) if laps.count(max(laps)) == 1 and len(laps) > 1 else None


def _paint_crowd(canvas: Canvas, roof: FRect, hopping: int) -> None:
    """While `hopping` is 1 or 2, every other one is off the ground."""
    width = roof.h * 0.72 // 1
    with canvas.clipped(roof.inflate(80, 0)):
        for number, place in enumerate(columns(roof, round(roof.w / width * 1.15))):
            up = 12 * (hopping == 1 + number % 2)
            at = place.centerx, roof.bottom - width * 0.625 + 12 - up
            canvas.sprite(customer(number, "happy"), at, width)
