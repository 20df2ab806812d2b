"""The Race: each seat's own orders and fruit, the track, and the finals."""

from pygame import FRect

from game.blend_off.rules import events as ev
from game.blend_off.rules.cards import Order
from game.blend_off.scene.orders.crates import Crates
from game.blend_off.scene.orders.fruit_art import smoothie_colour
from game.blend_off.scene.orders.rail import Rail
from game.blend_off.scene.orders.signs import draw_claim
from game.blend_off.scene.orders.tickets import MEDALS, paint_slip
from game.blend_off.scene.station.glow import draw_glow
from game.blend_off.scene.tables import shouts
from game.blend_off.scene.tables.layout import slip_grid
from game.blend_off.scene.tables.real_time import Rush
from game.blend_off.scene.tables.track import Track
from game.core.match import Event
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import DARK_WOOD, SAND, WOOD, box, columns

_PLANK = 60
_MEDAL = 110


class Race(Rush):
    def _set_out(self) -> None:
        view, plans = self.view, self.layout.stations
        assert self.layout.track
        self.track = Track(self.layout.track, view, self.players)
        self._boards = [plan.board for plan in plans if plan.board]
        self._slips = [slip_grid(board, view.laps - 1) for board in self._boards]
        self._final_slips = [slip_grid(board, view.slots) for board in self._boards]
        self._rails = [
            Rail(slips, station.orders, slips=True)
            for slips, station in zip(self._slips, view.seats, strict=True)
        ]
        self._stocks = [
            Crates(plan.stock, station.supply)
            for plan, station in zip(plans, view.seats, strict=True)
            if plan.stock
        ]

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

    def _rail_of(self, seat: int, order: int) -> Rail:
        return self.rail if self.rail.area(order) else self._rails[seat]

    def _answer(self, event: Event) -> None:
        match event:
            case ev.LastOrder(seat):
                self._shout(shouts.LAST_ORDER)
                self.counters[seat].note("Go for a final!")
            case ev.Placed(seat):
                self.fx.particles.confetti(self.counters[seat].plan.area.center, 16, speed=1000)
                self.fx.play("award", self.counters[seat].plan.note)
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

    def _paint_back(self, canvas: Canvas) -> None:
        super()._paint_back(canvas)
        self.track.paint_back(canvas)
        for board in self._boards:
            wall = board.inflate(10, 12).move(0, -3)
            canvas.panel(wall, DARK_WOOD, radius=14, stroke=4, lip=0, shadow=0)
            for plank in columns(wall.inflate(-12, -12), round(wall.w / _PLANK), 4):
                canvas.well(plank, WOOD, radius=6)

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
                _draw_served(canvas, order, slips[order.slot])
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


def _draw_served(canvas: Canvas, order: Order, slip: FRect) -> None:
    """The smoothie, on a shelf where its slip hung."""
    area = box((0, 0), *slip.size)
    colour = smoothie_colour(order.recipe)

    def paint(canvas: Canvas) -> None:
        shelf = FRect(area.x + 10, area.bottom - 13, area.w - 20, 12)
        canvas.panel(shelf, DARK_WOOD, radius=6, stroke=3, lip=0, shadow=0)
        height = area.h - 8
        canvas.sprite("bar/glass", (-height * 0.3, area.y + height / 2), height * 0.6, tint=colour)
        canvas.sprite("icons/check", (height * 0.3, -4), min(56, height * 0.6))

    canvas.layer(("served", colour), area, paint, centre=slip.center)
