"""Play without turns: everyone rolls at once, blunders, and calls."""

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move, Throw
from game.blend_off.rules.advice import hints
from game.blend_off.rules.terms import Terms
from game.blend_off.rules.view import View
from game.blend_off.scene.controls.phone_page import controller
from game.blend_off.scene.orders.fruit_art import CHEESE
from game.blend_off.scene.station.real_time_seat import RealTimeSeat
from game.blend_off.scene.tables import shouts
from game.blend_off.scene.tables.part import TablePart
from game.blend_off.scene.tables.table import BlendTable
from game.core.match import Event
from game.core.text import tr
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, CREAM, MUTED, SKY, box
from game.stage.motion.easing import wave
from game.stage.page import Page

_LANDINGS = {"fruit": "land", "wild": "wild", "blank": "blank", "cheese": "wild"}
_BOT_VOLUME = 0.55
"""Dice never stop, so those of bots are quieter than a person's own."""


class RealTimePlay(TablePart):
    def __init__(self, table: BlendTable) -> None:
        self._table, keyboard = table, table.stage.devices.keyboard
        self.seats = [
            RealTimeSeat(station, table.players, table.view, table.match.tick, keyboard, table.fx)
            for station in table.stations
        ]

    def moves(self) -> list[tuple[int, Move]]:
        view, tick = self._table.match.view(0), self._table.match.tick
        return [
            (index, move)
            for index, seat in enumerate(self.seats)
            for move in seat.moves(view, tick)
        ]

    def page(self, seat: int) -> Page:
        seats = [player.seat for player in self._table.players]
        return controller(
            self._table.match.view(seat), seat, seats, self.seats[seat].controls.wheel
        )

    def follow(self, view: View) -> None:
        for seat in self.seats:
            seat.follow(view, self._table.match.tick)

    def _volume(self, seat: int) -> float:
        return 1 if self._table.players[seat].device else _BOT_VOLUME

    def answer(self, event: Event) -> None:
        fx, stations = self._table.fx, self._table.stations
        match event:
            case ev.Rolled(seat):
                fx.play("throw", stations[seat].plan.note, self._volume(seat))
            case ev.Landed(seat, _, outcome):
                fx.play(_LANDINGS[outcome], stations[seat].plan.note, self._volume(seat))
                stations[seat].rumble(0.15, 0.5 if outcome in ("wild", "cheese") else 0, 0.05)
                if outcome == "cheese" and self._table.players[seat].device:
                    targets = hints.cheese_targets(self._table.match.view(0), seat)
                    stations[seat].note(
                        tr("Throw the cheese!") if targets else tr("No mix to hit yet")
                    )
                if outcome == "blank":
                    self._table.kevin.react("confused", 0.6)
            case ev.BlendFailed(seat, side):
                stations[seat].note(tr("Wrong blend!"))
                stations[seat].rumble(0.8, 0.2, 0.3)
                fx.puff(stations[seat].jars[side].plan.mouth, MUTED, 6, 260)
                fx.play("faulty", stations[seat].plan.note)
                self._table.becca.react("cross")
            case ev.Smoked(seat):
                stations[seat].note(tr("Blunder!"))
                fx.play("smoke", stations[seat].plan.note)
            case ev.Caught(caller, blunders):
                self._table.shouts.shout(shouts.BLUNDERER, self.seats[blunders[0].seat].plan.face)
                self._table.becca.react("cross", 1.5)
                if caller is not None:
                    stations[caller].note(tr("Good call!"))
                    fx.play("call", stations[caller].plan.note)
                for blunder in blunders:
                    stations[blunder.seat].rumble(1, 0.6, 0.4)
                    fx.play("caught", stations[blunder.seat].plan.note)
            case ev.FalseCall(seat):
                stations[seat].rumble(0.2, 1, 0.3)
                fx.splash(self.seats[seat].plan.face, SKY, 10, 520)
                fx.play("false-call", stations[seat].plan.note)
                self._table.kevin.react("confused")
            case ev.Released(seat) | ev.Thawed(seat):
                stations[seat].note(tr("Back in!"))
                stations[seat].rumble(0, 0.6, 0.1)
                fx.play("release", stations[seat].plan.note)
            case ev.Spilled(seat):
                self._table.shout(shouts.SPILL, self.seats[seat].plan.face)
                fx.play("spill", stations[seat].plan.note)
            case ev.RinseWarned():
                self._table.becca.react("cross", 2)
                fx.play("alarm", self._table.layout.shout)
            case ev.Rinsed():
                self._table.shout(shouts.RINSE)
                fx.play("rinse", self._table.layout.shout)

    def update(self) -> None:
        for seat in self.seats:
            seat.update(self._table.match.tick)

    def warm(self, canvas: Canvas) -> None:
        terms = Terms(self._table.match.setup)
        self.seats[0].tray.warm(canvas, terms.ticks(terms.timings.roll))

    def draw_furniture(self, canvas: Canvas) -> None:
        for seat in self.seats:
            seat.draw_furniture(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        for seat in self.seats:
            seat.draw_over(canvas)

    def draw(self, canvas: Canvas) -> None:
        for seat in self.seats:
            seat.draw(canvas, shouted_at=self._table.shouts.is_at(seat.plan.face))
        for seat in self.seats:
            wheel = seat.controls.wheel
            if wheel and isinstance(aim := wheel.chosen, Throw) and aim in wheel.open:
                x, y = self._table.stations[aim.victim].jars[aim.side].plan.centre
                canvas.sprite("fx/ring", (x, y), 150, tint=seat.display.colour)
                canvas.sprite(CHEESE, (x, y - 20 + 6 * wave(self._table.stage.sway, 0.5)), 96)
        if self._table.view.tied and not self._table.shouts.showing:
            banner = box(self._table.layout.shout, 1000, 84)
            canvas.panel(banner, CREAM)
            words = tr("Tiebreak! Your own fruit, and the first to blend wins.")
            canvas.text(words, banner.inflate(-40, -24), BODY)
