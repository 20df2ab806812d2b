"""The hands-on lessons: each mode's own table, with a coach for every seat."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Blend, Call, Dump, Move, Pass, Pour, Roll, Take
from game.blend_off.rules.view import View
from game.blend_off.scene.controls.schemes import Presses, Scheme, scheme
from game.blend_off.scene.intro import coach
from game.blend_off.scene.intro.coach import LessonGoal, Tip
from game.blend_off.scene.intro.first_meetings import CALL
from game.blend_off.scene.intro.tip_art import draw_hand, draw_tip, over_plate
from game.blend_off.scene.junior.controls import Kind
from game.blend_off.scene.junior.layout import CAPTION
from game.blend_off.scene.junior.table import JuniorTable
from game.blend_off.scene.race.table import RaceTable
from game.blend_off.scene.rush_hour.table import RushHourTable
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.layout import BOARD
from game.blend_off.scene.tables.part import TablePart
from game.blend_off.scene.tables.real_time import RealTimePlay
from game.blend_off.scene.tables.standard import StandardTable
from game.blend_off.scene.tables.table import BlendTable
from game.core.match import Event, Match, Refusal, ticks
from game.core.text import Words, tr
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point, box
from game.stage.motion.easing import Spring
from game.stage.scene import Stage
from game.stage.table import Player

_LINGER = ticks(2.5)
_BUBBLE_HEIGHT = 104
_JUNIOR_TIPS: dict[Kind, Words] = {
    "roll": tr("Follow the hand. Roll the dice!"),
    "die": tr("Choose which dice to roll again."),
    "again": tr("Keep the pair, and roll the others again."),
    "keep": tr("Keep all four dice."),
    "wild": tr("Two wilds are any fruit you choose."),
    "fruit": tr("Two alike give you that fruit. Take it!"),
    "jar": tr("Choose a blender."),
    "blend": tr("It matches the order. Blend!"),
    "pour": tr("Pour one blender into the other."),
    "dump": tr("Dump fruit that no order wants."),
    "done": tr("That was your turn. Who is next?"),
}


class Progress(TablePart):
    """How far each seat has come. The lesson waits for everyone who has something to play on."""

    def __init__(self, table: BlendTable) -> None:
        self._table, self.course = table, coach.course(table.view)
        self.steps = [0] * len(table.players)
        self._done_for = 0

    @property
    def goals(self) -> list[LessonGoal]:
        return [(*self.course, LessonGoal.DONE)[step] for step in self.steps]

    @property
    def pupils(self) -> list[LessonGoal]:
        return [g for g, p in zip(self.goals, self._table.players, strict=True) if p.device]

    @property
    def finished(self) -> bool:
        return self._done_for >= _LINGER

    def answer(self, event: Event) -> None:
        table = self._table
        for seat, goal in enumerate(self.goals):
            if coach.reaches(goal, seat, event, table.view):
                self.steps[seat] += 1
                plate, done = table.stations[seat].plan.plate, self.steps[seat] == len(self.course)
                table.fx.sparkle(plate.center, 10)
                table.fx.play("award" if done else "confirm", plate.center)
        if isinstance(event, ev.Caught) and event.caller is not None:
            table.players[event.caller].meet(CALL)

    def update(self) -> None:
        self._done_for += set(self.pupils) == {LessonGoal.DONE}


class Coach(Progress):
    """For the games without turns."""

    def __init__(self, table: BlendTable, play: RealTimePlay) -> None:
        super().__init__(table)
        self._play, self._on_plates = play, table.view.mode in ("race", "rush-hour")
        self.tips = [Tip("")] * len(table.players)
        self._nods = [Spring(stiffness=380, damping=16) for _ in table.players]
        self.follow(table.view)

    def holds_back(self, seat: int) -> bool:
        """The last final ends a race, so the finals wait until every pupil has qualified."""
        return self.goals[seat] is LessonGoal.FINAL and LessonGoal.QUALIFY in self.pupils

    def answer(self, event: Event) -> None:
        super().answer(event)
        if isinstance(event, Refusal):
            self.follow(self._table.view)

    def follow(self, view: View) -> None:
        for seat, goal in enumerate(self.goals):
            die = view.seats[seat].die
            rolling = die is not None and die.outcome is None
            new = coach.WAIT if self.holds_back(seat) else coach.tip(goal, view, seat)
            if new != self.tips[seat] and not (rolling and new.move == Roll()):
                self.tips[seat] = new
                self._nods[seat].kick(0 if self._table.fx.calm else -160)

    def update(self) -> None:
        super().update()
        covers = self._on_plates and self._table.view.phase != "over"
        for station, nod in zip(self._table.stations, self._nods, strict=True):
            station.plate_covered = covers and station.player.device is not None
            nod.update()

    def _area(self, station: StationDisplay) -> FRect:
        area = station.plan.area
        if self._on_plates:
            return over_plate(station.plan.plate, area.w)
        tray = self._play.seats[station.index].plan.tray
        above = tray.centerx, tray.y - BOARD - 10 - _BUBBLE_HEIGHT / 2
        return box(above, min(480, area.w - 36), _BUBBLE_HEIGHT)

    def _subject(self, station: StationDisplay, move: Move | None) -> Point | None:
        if isinstance(move, Take | Dump | Pass):
            return station.jars[move.side].plan.at(110, 190)
        if isinstance(move, Roll) and station.state.die is None:
            x, y = self._play.seats[station.index].die_place
            return x + 48, y + 4
        return None

    def draw_over(self, canvas: Canvas) -> None:
        for seat, station in enumerate(self._table.stations):
            if (device := station.player.device) is None or self._table.view.phase == "over":
                continue
            (words, move), steps = self.tips[seat], (self.steps[seat], len(self.course))
            glyphs = self._play.seats[seat].prompter.keycaps.of(
                device, _presses(scheme(device), move)
            )
            area = self._area(station).move(0, -abs(self._nods[seat].value))
            picture = "icons/check" if steps[0] == steps[1] else ""
            draw_tip(canvas, area, station.colour, words, glyphs, picture, steps)
            if subject := self._subject(station, move):
                draw_hand(canvas, subject, self._table.fx.sway)


def _presses(keys: Scheme, move: Move | None) -> Presses:
    match move:
        case Take(side):
            return keys.take[side]
        case Dump(side):
            return keys.dump[side]
    plain = {Roll: keys.roll, Blend: keys.blend, Pour: keys.pour, Call: keys.call, Pass: keys.call}
    return next((presses for kind, presses in plain.items() if isinstance(move, kind)), ())


class _Lesson(BlendTable):
    coach: Progress

    @property
    def finished(self) -> bool:
        return self.coach.finished or super().finished


class _RealTimeLesson(_Lesson):
    """It comes before a mode's table among a lesson's bases, and takes that table's arguments."""

    play: RealTimePlay
    coach: Coach

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.coach = Coach(self, self.play)
        self.add(self.coach)


class StandardLesson(_RealTimeLesson, StandardTable):
    def _draw_signs(self, canvas: Canvas) -> None:
        """A lesson has no clock, and its orders never run out."""


class RushHourLesson(_RealTimeLesson, RushHourTable):
    pass


class RaceLesson(_RealTimeLesson, RaceTable):
    def moves(self) -> list[tuple[int, Move]]:
        return [(seat, move) for seat, move in super().moves() if not self.coach.holds_back(seat)]


class JuniorLesson(JuniorTable, _Lesson):
    """The table's own hand leads the way. The words are for whoever can read them."""

    def __init__(self, stage: Stage, match: Match[Move, View], players: Sequence[Player]) -> None:
        super().__init__(stage, match, players)
        self.coach = Progress(self)
        self.add(self.coach)

    def _draw_signs(self, canvas: Canvas) -> None:
        station, cursor = self.stations[self.turn.seat], self.controls.cursor
        if cursor and not (station.player.child or self.holding):
            draw_tip(canvas, CAPTION, station.colour, _JUNIOR_TIPS.get(cursor.kind, ""))
