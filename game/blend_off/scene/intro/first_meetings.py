"""The cheese, a blunder to call and a special order are each taught when a person first meets one.

The tip stands in place of their name, and is remembered once they have done as it says.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move
from game.blend_off.rules.advice import hints
from game.blend_off.rules.view import View
from game.blend_off.scene.controls.keycaps import Keycaps
from game.blend_off.scene.controls.schemes import Presses, scheme
from game.blend_off.scene.intro.tip_art import draw_hand, draw_tip, over_plate
from game.blend_off.scene.orders.fruit_art import CHEESE as CHEESE_ART
from game.blend_off.scene.tables.part import TablePart
from game.blend_off.scene.tables.table import BlendTable
from game.core.match import Event, Match, ticks
from game.core.text import Words, tr
from game.input.device import Device
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point
from game.stage.scene import Stage
from game.stage.table import MakeTable, Player

CHEESE, CALL, SPECIAL = "blend-off/cheese", "blend-off/call", "blend-off/special"
_LONGEST_LOOK = ticks(8)
"""A special order may go to a rival, so its tip also counts once it has shown for this long."""

MakeBlendTable = Callable[[Stage, Match[Move, View], Sequence[Player]], BlendTable]


class Meeting(NamedTuple):
    lesson: str
    words: Words
    picture: str
    presses: Presses = ()
    points_at: Point | None = None


class FirstMeetings(TablePart):
    def __init__(self, table: BlendTable) -> None:
        self._table = table
        self.showing: dict[int, Meeting] = {}
        self._keycaps = [Keycaps() for _ in table.players]
        self._looked = Counter[int]()
        self.follow(table.view)

    def answer(self, event: Event) -> None:
        match event:
            case ev.CheeseThrown(seat):
                self._table.players[seat].meet(CHEESE)
            case ev.Caught(int(seat)):
                self._table.players[seat].meet(CALL)
            case ev.Blended(seat, _, order) if order.specials:
                self._table.players[seat].meet(SPECIAL)

    def follow(self, view: View) -> None:
        self.showing = {}
        for seat, player in enumerate(self._table.players):
            playing = view.phase == "play" and (view.turn is None or view.turn.seat == seat)
            device = player.device if playing else None
            if device and (meeting := self._meeting(view, seat, player, device)):
                self.showing[seat] = meeting
            self._table.stations[seat].plate_covered = seat in self.showing

    def _meeting(self, view: View, seat: int, player: Player, device: Device) -> Meeting | None:
        station, turn = view.seats[seat], view.turn
        cheesy = station.die and station.die.offer == "cheese"
        if cheesy and player.is_new_to(CHEESE) and hints.cheese_targets(view, seat):
            words = tr("Sold out! Throw the cheese at a rival's mix.")
            return Meeting(CHEESE, words, CHEESE_ART, scheme(device).take[0])
        if player.is_new_to(CALL) and view.calls and not station.frozen:
            for blunder in view.blunders:
                if blunder.smoking and blunder.seat != seat:
                    jar = self._table.stations[blunder.seat].jars[blunder.side].plan
                    words = tr("That smoke is a blunder. Call it!")
                    return Meeting(CALL, words, "icons/megaphone", scheme(device).call, jar.centre)
        for order in view.orders if player.is_new_to(SPECIAL) and not turn else ():
            if order.specials:
                x, y = self._table.layout.tickets[order.slot].bottomleft
                words = tr("A special! Blend just what the ticket shows.")
                return Meeting(SPECIAL, words, "icons/cards", (), (x + 70, y - 10))
        return None

    def update(self) -> None:
        for seat, meeting in list(self.showing.items()):
            self._keycaps[seat].update()
            self._looked[seat] += meeting.lesson == SPECIAL
            if self._looked[seat] == _LONGEST_LOOK and meeting.lesson == SPECIAL:
                self._table.players[seat].meet(SPECIAL)
                self.follow(self._table.view)

    def draw_over(self, canvas: Canvas) -> None:
        for seat, meeting in self.showing.items():
            station, player = self._table.stations[seat], self._table.players[seat]
            if player.device is None:
                continue
            area = over_plate(station.plan.plate, station.plan.plate.w + 16)
            glyphs = self._keycaps[seat].of(player.device, meeting.presses)
            words = "" if player.child else meeting.words
            draw_tip(canvas, area, station.colour, words, glyphs, meeting.picture)
            if meeting.points_at:
                draw_hand(canvas, meeting.points_at, self._table.fx.sway)


def with_first_meetings(make_table: MakeBlendTable) -> MakeTable:
    def make(stage: Stage, match: Match[Move, View], players: Sequence[Player]) -> BlendTable:
        table = make_table(stage, match, players)
        table.add(FirstMeetings(table))
        return table

    return make
