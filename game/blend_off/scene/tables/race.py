"""The Race: each seat's own orders and fruit, the track, and the finals."""

from collections.abc import Sequence

from pygame import FRect

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move
from game.blend_off.rules.view import View
from game.blend_off.scene.orders.crates import Crates
from game.blend_off.scene.orders.fruit_art import smoothie_colour
from game.blend_off.scene.orders.rail import OrderRail
from game.blend_off.scene.orders.signs import draw_claim
from game.blend_off.scene.orders.tickets import MEDALS, paint_slip
from game.blend_off.scene.station.glow import draw_glow
from game.blend_off.scene.tables import shouts
from game.blend_off.scene.tables.race_layout import lay_out_race, slip_grid
from game.blend_off.scene.tables.real_time import RealTimePlay
from game.blend_off.scene.tables.table import BlendTable
from game.blend_off.scene.tables.track import Track
from game.core.match import Event, Match
from game.core.text import tr
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import CHIP, DARK_WOOD, SAND, THIN, WOOD, Point, box, columns
from game.stage.scene import Stage
from game.stage.table import Player

_PLANK = 60
_MEDAL = 110


class RaceTable(BlendTable):
    def __init__(self, stage: Stage, match: Match[Move, View], players: Sequence[Player]) -> None:
        super().__init__(stage, match, players, lay_out_race(match.view(0)))
        self.play = RealTimePlay(self)
        self.add(self.play)
        view, plans = self.view, self.layout.stations
        assert self.layout.track
        self.track = Track(self.layout.track, view, self.players)
        self._boards = [plan.board for plan in plans if plan.board]
        self._slips = [slip_grid(board, view.laps - 1) for board in self._boards]
        self._final_slips = [slip_grid(board, view.slots) for board in self._boards]
        self._rails = [
            OrderRail(slips, station.orders, slips=True)
            for slips, station in zip(self._slips, view.seats, strict=True)
        ]
        self._stocks = [
            Crates(plan.stock, station.supply)
            for plan, station in zip(plans, view.seats, strict=True)
            if plan.stock
        ]
        self._follow()

    @property
    def tense(self) -> bool:
        return super().tense or not all(station.orders for station in self.view.seats)

    def _follow(self) -> None:
        super()._follow()
        self.track.follow(self.view)
        for seat, station in enumerate(self.view.seats):
            self._stocks[seat].supply = station.supply
            if station.orders:
                self._rails[seat].follow(station.orders)
            else:
                finals = self.view.orders if station.playing else ()
                self._rails[seat].follow(finals, self._final_slips[seat])

    def _crates_of(self, seat: int) -> Crates:
        return self._stocks[seat]

    def _rail_of(self, seat: int, order: int) -> OrderRail:
        return self.rail if self.rail.area(order) else self._rails[seat]

    def _answer(self, event: Event) -> None:
        match event:
            case ev.LastOrder(seat):
                self.shout(shouts.LAST_ORDER)
                self.stations[seat].note(tr("Go for a final!"))
            case ev.Placed(seat):
                self.fx.particles.confetti(self.stations[seat].plan.area.center, 16, speed=1000)
                self.fx.play("award", self.stations[seat].plan.note)
            case _:
                super()._answer(event)

    def update(self) -> None:
        super().update()
        self.track.update()
        for rail, stock in zip(self._rails, self._stocks, strict=True):
            rail.update()
            stock.update()

    def warm(self, canvas: Canvas) -> None:
        super().warm(canvas)
        self._rails[0].warm(canvas)
        for order in self.view.orders:
            paint_slip(canvas, order, box((0, 0), *self._final_slips[0][order.slot].size))
            canvas.sprite("icons/medal", (0, 0), _MEDAL, tint=MEDALS[order.slot + 1])

    def _draw_furniture(self, canvas: Canvas) -> None:
        super()._draw_furniture(canvas)
        self.track.draw_furniture(canvas)
        for board in self._boards:
            canvas.cached(_paint_board, board)

    def _draw_play(self, canvas: Canvas) -> None:
        self.track.draw_stars(canvas)
        if all(station.orders for station in self.view.seats):
            for order in self.view.orders:
                ticket = self.layout.tickets[order.slot]
                canvas.well(ticket.inflate(-12, -24).move(0, -6), SAND, radius=10, alpha=0.3)
                canvas.sprite("icons/lock", (ticket.right - 12, ticket.bottom - 2), 54)
        for seat, station in enumerate(self.view.seats):
            if station.place:
                x, y = self.layout.tickets[station.place - 1].center
                canvas.sprite("icons/medal", (x + 96, y + 30), _MEDAL, tint=MEDALS[station.place])
                draw_claim(canvas, self.players[seat].seat, (x, y - 10), 150)
            self._stocks[seat].draw(canvas)
            slips, rail = self._slips[seat], self._rails[seat]
            for order in station.filled if station.orders else ():
                slip, colour = slips[order.slot], smoothie_colour(order.recipe)
                canvas.cached(_paint_served, colour, slip.size, at=slip.center)
            for blender in station.blenders:
                if blender.match is not None and (area := rail.area(blender.match)):
                    draw_glow(canvas, area.inflate(12, 14).move(0, -2), 14)
            rail.draw(canvas)
        super()._draw_play(canvas)

    def _draw_moving(self, canvas: Canvas) -> None:
        self.track.draw(canvas, self.stage.sway)
        for rail in self._rails:
            rail.draw_leaving(canvas)
        super()._draw_moving(canvas)


def _paint_board(canvas: Canvas, board: FRect) -> None:
    wall = board.inflate(10, 12).move(0, -3)
    canvas.panel(wall, DARK_WOOD, CHIP, radius=14)
    for plank in columns(wall.inflate(-12, -12), round(wall.w / _PLANK), 4):
        canvas.well(plank, WOOD, radius=6)


def _paint_served(canvas: Canvas, colour: str, size: Point) -> None:
    """The smoothie, on a shelf where its slip hung."""
    area = box((0, 0), *size)
    canvas.panel(FRect(area.x + 10, area.bottom - 13, area.w - 20, 12), DARK_WOOD, THIN, radius=6)
    height = area.h - 8
    canvas.sprite("bar/glass", (-height * 0.3, area.y + height / 2), height * 0.6, tint=colour)
    canvas.sprite("icons/check", (height * 0.3, -4), min(56, height * 0.6))
