"""Rush Hour's table: the team behind the counter, and one score for all."""

from collections.abc import Sequence

from pygame import FRect

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move
from game.blend_off.rules.view import Shift, View
from game.blend_off.scene.rush_hour.layout import NEWS, SCORE, WALK_OUTS, lay_out_rush_hour
from game.blend_off.scene.rush_hour.passing import Passing
from game.blend_off.scene.rush_hour.queue import Queue
from game.blend_off.scene.tables.real_time import RealTimePlay
from game.blend_off.scene.tables.serving import Recipient
from game.blend_off.scene.tables.shouts import Shout
from game.blend_off.scene.tables.table import BlendTable
from game.core.match import Event, Match
from game.core.text import tr
from game.stage.cast.acts import Act
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    AMBER,
    CREAM,
    DARK_PLUM,
    HEADING,
    PINK,
    SIGN,
    WHITE,
    columns,
)
from game.stage.scene import Stage
from game.stage.table import Player

_FASTER = Shout(tr("Faster!"), AMBER, "rush", 1.3)
_WALK_OUT = Shout(tr("Walk-out!"), PINK, "walk-out", 1.4)


class RushHourTable(BlendTable):
    def __init__(self, stage: Stage, match: Match[Move, View], players: Sequence[Player]) -> None:
        super().__init__(stage, match, players, lay_out_rush_hour(match.view(0)))
        self.play = RealTimePlay(self)
        self.queue = Queue(match, players, self.layout.tickets, self.fx)
        self.passing = Passing(self, self.play)
        for part in (self.queue, self.play, self.passing):
            self.add(part)
        self._follow()

    @property
    def shift(self) -> Shift:
        assert self.view.shift
        return self.view.shift

    @property
    def tense(self) -> bool:
        return self.shift.walk_outs == self.shift.most_walk_outs - 1

    def _recipient(self, event: ev.Blended) -> Recipient:
        return self.queue.recipient(event.order)

    def _answer(self, event: Event) -> None:
        match event:
            case ev.Quickened():
                self.shout(_FASTER, NEWS)
            case ev.OrderExpired(order):
                self.shout(_WALK_OUT, NEWS)
                self.becca.react("cross", 2)
                self.fx.play("expire", self.layout.tickets[order.slot].center)
                for station in self.stations:
                    station.character.act(Act.HIDE_EYES)
                    station.rumble(0.7, 0.2, 0.3)
            case _:
                super()._answer(event)

    def warm(self, canvas: Canvas) -> None:
        super().warm(canvas)
        self.shouts.warm(canvas, (_FASTER, _WALK_OUT))

    def _draw_behind(self, canvas: Canvas) -> None:
        self.queue.draw_customers(canvas)
        self.becca.draw(canvas, self.stage.sway)

    def _draw_orders(self, canvas: Canvas) -> None:
        self.queue.draw_orders(canvas)

    def _draw_signs(self, canvas: Canvas) -> None:
        shift = self.shift
        canvas.cached(_paint_score, sum(station.stars_shown for station in self.stations))
        if shift.next_wave is not None:
            canvas.cached(_paint_walk_outs, shift.walk_outs, shift.most_walk_outs)


def _paint_score(canvas: Canvas, stars: int) -> None:
    canvas.panel(SCORE, DARK_PLUM, SIGN, radius=34)
    canvas.sprite("icons/star", (SCORE.x + 56, SCORE.centery - 5), 92)
    canvas.text(str(stars), FRect(SCORE.x + 104, SCORE.y, SCORE.w - 118, 96), HEADING + 8, WHITE)


def _paint_walk_outs(canvas: Canvas, gone: int, most: int) -> None:
    canvas.panel(WALK_OUTS, CREAM, SIGN, radius=30)
    for index, place in enumerate(columns(WALK_OUTS.inflate(-24, -10).move(0, -4), most)):
        size = min(place.w - 4, 66)
        canvas.sprite("icons/door", place.center, size, alpha=0.35 if index < gone else 1)
        if index < gone:
            canvas.sprite("icons/cross", place.center, size)
