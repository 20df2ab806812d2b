"""Play without turns: everyone rolls at once, blunders, and calls."""

from collections.abc import Sequence

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move, Throw
from game.blend_off.rules.advice import hints
from game.blend_off.rules.reasons import Reason
from game.blend_off.rules.terms import Terms
from game.blend_off.rules.view import View
from game.blend_off.scene.controls.phone_page import controller
from game.blend_off.scene.controls.schemes import Intent
from game.blend_off.scene.dice.wheel_art import draw_lob, draw_sights
from game.blend_off.scene.station.real_time_seat import RealTimeSeat
from game.blend_off.scene.tables.part import TablePart
from game.blend_off.scene.tables.table import BlendTable
from game.core.match import Event, Refusal
from game.core.text import tr
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, CREAM, box
from game.stage.page import Page

_LANDINGS = {"fruit": "land", "wild": "wild", "blank": "blank", "cheese": "wild"}
_LOB = 130
"""The height of an aim's arc, which keeps below the prompts."""
_SLIPS = (Reason.ROLL_FIRST, Reason.BLANK)


class RealTimePlay(TablePart):
    def __init__(self, table: BlendTable) -> None:
        self._table = table
        self.seats = [
            RealTimeSeat(
                station, table.players, table.view, table.match.tick, table.stage, table.fx
            )
            for station in table.stations
        ]
        self._on_bar = table.layout.counter is not None
        if not self._on_bar:
            table.parts.append(_Prompts(self.seats))

    def moves(self) -> list[tuple[int, Move]]:
        view, tick = self._table.match.view(0), self._table.match.tick
        return [
            (index, move)
            for index, seat in enumerate(self.seats)
            for move in seat.moves(view, tick)
        ]

    def page(self, seat: int) -> Page:
        table, wheel = self._table, self.seats[seat].controls.wheel
        return controller(table.match.view(seat), seat, [p.seat for p in table.players], wheel)

    def follow(self, view: View) -> None:
        for seat in self.seats:
            seat.follow(view, self._table.match.tick)

    def answer(self, event: Event) -> None:
        table = self._table
        fx, stations = table.fx, table.stations
        self._learn(event)
        match event:
            case ev.Rolled(seat):
                fx.play("throw", stations[seat].plan.note, self.seats[seat].volume)
            case ev.Landed(seat, _, outcome):
                fx.play(_LANDINGS[outcome], stations[seat].plan.note, self.seats[seat].volume)
                stations[seat].rumble(0.15, 0.5 if outcome in ("wild", "cheese") else 0, 0.05)
                aiming = outcome == "cheese" and table.players[seat].device
                if aiming and not hints.cheese_targets(table.match.view(0), seat):
                    stations[seat].note(tr("No mix to hit yet"))
                if outcome == "blank":
                    table.kevin.react("confused", 0.6)
            case ev.BlendBegan(seat, side) if stations[seat].plan.ledge:
                # The slam knocks the die clear of where the jar will be poured.
                self.seats[seat].tray.shove(1 if stations[seat].plan.jars[side].flip else -1)
            case ev.Smoked(seat):
                fx.play("smoke", stations[seat].plan.note)
            case ev.Released(seat) | ev.Thawed(seat):
                stations[seat].note(tr("Back in!"))
                stations[seat].rumble(0, 0.6, 0.1)
                fx.play("release", stations[seat].plan.note)
            case ev.RinseWarned():
                table.becca.react("cross", 2)
                fx.play("alarm", table.layout.shout)

    def _learn(self, event: Event) -> None:
        intent: Intent
        match event:
            case ev.Rolled(seat):
                intent = "roll"
            case ev.Took(seat):
                intent = "take"
            case ev.BlendBegan(seat):
                intent = "blend"
            case ev.Poured(seat):
                intent = "pour"
            case ev.Emptied(seat, cause="dump"):
                intent = "dump"
            case ev.Caught(int(seat)):
                intent = "call"
            case Refusal(seat, reason) if reason in _SLIPS:
                self.seats[seat].prompter.familiarity.slipped()
                return
            case _:
                return
        self.seats[seat].prompter.familiarity.used(intent)

    def update(self) -> None:
        for seat in self.seats:
            seat.update(self._table.match.tick)
            if aim := _aim(seat):
                self._table.stations[aim.victim].character.dread(seat.die_place)

    def warm(self, canvas: Canvas) -> None:
        terms = Terms(self._table.match.setup)
        self.seats[0].tray.warm(canvas, terms.ticks(terms.timings.roll))

    def draw_under(self, canvas: Canvas) -> None:
        if not self._on_bar:
            return
        self._draw_lobs(canvas)
        for seat in self.seats:
            seat.draw_rail(canvas)
            if not seat.in_front:
                seat.draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        if not self._on_bar:
            self._draw_lobs(canvas)
        for seat in self.seats:
            if seat.in_front or not self._on_bar:
                seat.draw(canvas)
            if self._on_bar:
                seat.draw_prompts(canvas)

    def _draw_lobs(self, canvas: Canvas) -> None:
        for seat in self.seats:
            if aim := _aim(seat):
                jar = self._table.stations[aim.victim].jars[aim.side].plan
                draw_lob(canvas, seat.die_place, jar.mouth, _LOB)

    def draw_over(self, canvas: Canvas) -> None:
        table = self._table
        for seat in self.seats:
            seat.draw_over(canvas)
            if aim := _aim(seat):
                jar = table.stations[aim.victim].jars[aim.side].plan
                draw_sights(canvas, jar.centre, jar.scale, seat.display.colour)
        if table.view.tied and table.view.phase == "tiebreak" and not table.ceremony.showing:
            banner = box(table.layout.shout, 1000, 84)
            canvas.panel(banner, CREAM)
            words = tr("Tiebreak! Your own fruit, and the first to blend wins.")
            canvas.text(words, banner.inflate(-40, -24), BODY)


class _Prompts(TablePart):
    """Away from the bar no cook stands before them, so they are the last of the parts."""

    def __init__(self, seats: Sequence[RealTimeSeat]) -> None:
        self._seats = seats

    def draw_over(self, canvas: Canvas) -> None:
        for seat in self._seats:
            seat.draw_rail(canvas)
            seat.draw_prompts(canvas)


def _aim(seat: RealTimeSeat) -> Throw | None:
    wheel = seat.controls.wheel
    if wheel and isinstance(aim := wheel.chosen, Throw) and aim in wheel.open:
        return aim
    return None
