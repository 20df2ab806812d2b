"""The Race: runners on the track, the finals above it, and each racer's own board below."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move
from game.blend_off.rules.fruit import Fruit, Recipe
from game.blend_off.rules.view import View
from game.blend_off.scene.orders.fruit_art import draw_row, in_order
from game.blend_off.scene.orders.tickets import MEDALS
from game.blend_off.scene.race.board import Board, paint_medal
from game.blend_off.scene.race.layout import TRACK, board_of, lay_out_race
from game.blend_off.scene.race.track import Track
from game.blend_off.scene.race.track_art import paint_kiosk
from game.blend_off.scene.station.plate import score_place
from game.blend_off.scene.tables.effects import pop
from game.blend_off.scene.tables.real_time import RealTimePlay
from game.blend_off.scene.tables.serving import Recipient
from game.blend_off.scene.tables.table import BlendTable
from game.core.match import Event, Match
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BLEED, CREAM, DARK_WOOD, TILE, Point, box, light
from game.stage.moments.spotlight import draw_spotlight
from game.stage.scene import Stage
from game.stage.table import Player

_SMALL_FINAL, _OPEN_FINAL = 46, 56
"""The size of a final's fruit, before and after someone qualifies."""
_BELOW_THE_TRACK = FRect(BLEED.x, TRACK.bottom, BLEED.w, BLEED.bottom - TRACK.bottom)


class RaceTable(BlendTable):
    def __init__(self, stage: Stage, match: Match[Move, View], players: Sequence[Player]) -> None:
        super().__init__(stage, match, players, lay_out_race(match.view(0)))
        self.track = Track(players, self.view, self.fx)
        for station, runner in zip(self.stations, self.track.runners, strict=True):
            station.character = runner
        self.boards = [Board(board_of(plan), self.fx) for plan in self.layout.stations]
        self._finals: tuple[tuple[int, Recipe], ...] = ()
        self.play = RealTimePlay(self)
        self.add(self.track)
        self.add(self.play)
        self._follow()

    @property
    def finals_open(self) -> bool:
        return not all(station.orders for station in self.view.seats)

    @property
    def tense(self) -> bool:
        return super().tense or self.finals_open

    @property
    def _leading(self) -> int | None:
        laps = [len(station.filled) for station in self.view.seats]
        return laps.index(max(laps)) if laps.count(max(laps)) == 1 else None

    def _follow(self) -> None:
        super()._follow()
        self._finals = tuple((o.place, in_order(o.recipe)) for o in self.view.orders if o.place)
        for seat, board in enumerate(self.boards):
            finals = [order for order in self.view.orders if order.reserved_by in (None, seat)]
            board.follow(self.view.seats[seat], finals)

    def _source(self, seat: int, fruit: Fruit) -> Point:
        return self.play.seats[seat].die_place

    def _recipient(self, event: ev.Blended) -> Recipient:
        """It is counted on the racer's own plate, so no glass crosses the track."""
        x, y = score_place(self.stations[event.seat].plan.plate)
        return Recipient((x, y - 24), lambda colour: None)

    def _answer(self, event: Event) -> None:
        match event:
            case ev.Blended(seat, _, order):
                self.fx.sparkle(self.boards[seat].place_of(order.id), 8)
                super()._answer(event)
            case ev.LastOrder(seat):
                self.fx.after(0.6, partial(self.track.call_last_order, seat))
                self.becca.react("shout")
                self.stations[seat].rumble(0.3, 0.8, 0.3)
            case _:
                super()._answer(event)

    def update(self) -> None:
        super().update()
        for board in self.boards:
            board.update()

    def warm(self, canvas: Canvas) -> None:
        super().warm(canvas)
        self.boards[0].warm(canvas)
        canvas.cached(_paint_finals, self._finals, _OPEN_FINAL)

    def _draw_furniture(self, canvas: Canvas) -> None:
        super()._draw_furniture(canvas)
        for board in self.boards:
            board.draw_furniture(canvas)

    def _draw_behind(self, canvas: Canvas) -> None:
        self.becca.draw(canvas, self.stage.sway)
        canvas.cached(paint_kiosk)
        if not any(station.on_show for station in self.stations):
            self.track.draw_news(canvas)

    def _draw_orders(self, canvas: Canvas) -> None:
        if self._finals and not (self.ceremony.showing and self.view.phase == "play"):
            size = _OPEN_FINAL if self.finals_open else _SMALL_FINAL
            canvas.cached(_paint_finals, self._finals, size, at=(self.layout.shout[0], 50))

    def _draw_play(self, canvas: Canvas) -> None:
        for board, station, runner in zip(
            self.boards, self.stations, self.track.runners, strict=True
        ):
            board.draw(canvas)
            if runner.medal:
                width, zoom = min(board.area.size) * 0.8 // 1, pop(runner.medal_age)
                canvas.cached(
                    _paint_prize, runner.medal, width, at=board.area.center,
                    zoom=1 if self.fx.calm else zoom,
                )  # fmt: skip
            if station.on_show:
                draw_spotlight(canvas, runner.feet, runner.stature * 1.5)
                runner.draw(canvas)
        super()._draw_play(canvas)

    def _draw_shade(self, canvas: Canvas) -> None:
        """The count is the time to read the slips, and the finish the time to see the track."""
        if not self.ceremony.counting_in:
            with canvas.clipped(_BELOW_THE_TRACK):
                super()._draw_shade(canvas)


def _paint_prize(canvas: Canvas, place: int, width: float) -> None:
    canvas.sprite("icons/medal", (0, 0), width, tint=MEDALS[place])


def _paint_finals(canvas: Canvas, finals: tuple[tuple[int, Recipe], ...], size: int) -> None:
    widths = [min(460, 86 + size * len(recipe)) for _, recipe in finals]
    x = -(sum(widths) + 16 * (len(widths) - 1)) / 2
    for (place, recipe), width in zip(finals, widths, strict=True):
        sign = box((x + width / 2, 0), width, size + 28)
        fill = CREAM if size == _SMALL_FINAL else light(MEDALS[place])
        for post in (sign.x + 50, sign.right - 50):
            canvas.line((post, -110), (post, 0), DARK_WOOD, 6)
        canvas.panel(sign, fill, TILE, radius=20)
        paint_medal(canvas, place, (sign.x + 36, -2))
        draw_row(canvas, recipe, FRect(sign.x + 68, sign.y - 2, width - 80, sign.h), size)
        x += width + 16
