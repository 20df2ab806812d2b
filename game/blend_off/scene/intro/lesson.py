"""The hands-on lesson: the real table, with a coach above each station."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game.blend_off.rules.actions import Blend, Call, Dump, Move, Pour, Roll, Take
from game.blend_off.rules.view import View
from game.blend_off.scene.controls.keycaps import Glyphs, draw_glyphs, glyphs_width
from game.blend_off.scene.controls.schemes import Presses, Scheme, scheme
from game.blend_off.scene.intro.coach import LessonGoal, Tip, reaches, tip
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.layout import Layout, lay_out
from game.blend_off.scene.tables.real_time import RealTimePlay
from game.blend_off.scene.tables.table import BlendTable
from game.core.match import Entry, Event, Match, ticks
from game.core.text import Words
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, DARK_WOOD, FLAT, GOLD, INK, PAPER, TILE, box
from game.stage.motion.easing import Spring
from game.stage.scene import Stage
from game.stage.table import Player

_LINGER = ticks(2.5)
_BUBBLE_HEIGHT = 104
_ABOVE_STATION = 4
_CRATES = FRect(440, 226, 1040, 118)


def _lay_out(view: View) -> Layout:
    """Shorter tickets and crates on a shelf leave room for the coach above each station."""
    layout = lay_out(view)
    tickets = tuple(FRect(slot.x, slot.y, slot.w, 200) for slot in layout.tickets)
    shout = _CRATES.centerx, _CRATES.centery - 10
    return replace(layout, tickets=tickets, crates=_CRATES, shout=shout, customers=())


def _presses(keys: Scheme, move: Move | None) -> Presses:
    match move:
        case Take(side):
            return keys.take[side]
        case Dump(side):
            return keys.dump[side]
    plain = {Roll: keys.roll, Blend: keys.blend, Pour: keys.pour, Call: keys.call}
    return next((presses for kind, presses in plain.items() if isinstance(move, kind)), ())


class BlendLessonTable(BlendTable):
    def __init__(self, stage: Stage, match: Match[Move, View], players: Sequence[Player]) -> None:
        super().__init__(stage, match, players, _lay_out(match.view(0)))
        self.play = RealTimePlay(self)
        self.add(self.play)
        self.goals = [LessonGoal.BLEND] * len(self.players)
        self.tips = [Tip("")] * len(self.players)
        self._nods = [Spring(stiffness=380, damping=16) for _ in self.players]
        self._done_for = 0
        self._follow()

    @property
    def finished(self) -> bool:
        return self._done_for >= _LINGER or super().finished

    def show(self, entries: Sequence[Entry]) -> None:
        before = list(self.goals)
        for entry in entries:
            # A call that is let off as already settled has still been learnt.
            seat, let_off = entry.seat, isinstance(entry.action, Call) and entry.refused
            if let_off and seat is not None and self.goals[seat] is LessonGoal.CALL:
                self._pass(seat)
        super().show(entries)
        if self.goals != before:
            self._follow()

    def _answer(self, event: Event) -> None:
        for seat, goal in enumerate(self.goals):
            if reaches(goal, seat, event, self.view):
                self._pass(seat)
        super()._answer(event)

    def _pass(self, seat: int) -> None:
        self.goals[seat] = LessonGoal(self.goals[seat] + 1)
        plate = self.stations[seat].plan.plate
        self.fx.sparkle(plate.center, 10)
        self.fx.play("award" if self.goals[seat] is LessonGoal.DONE else "confirm", plate.center)

    def _follow(self) -> None:
        super()._follow()
        for seat, goal in enumerate(self.goals):
            die = self.view.seats[seat].die
            rolling = die is not None and die.outcome is None
            new = tip(goal, self.view, seat)
            if new != self.tips[seat] and not (rolling and new.move == Roll()):
                self.tips[seat] = new
                self._nods[seat].kick(-160)

    def update(self) -> None:
        super().update()
        learners = (g for g, p in zip(self.goals, self.players, strict=True) if p.device)
        self._done_for += LessonGoal.DONE in self.goals and all(
            g is LessonGoal.DONE for g in learners
        )
        for nod in self._nods:
            nod.update()

    def _draw_furniture(self, canvas: Canvas) -> None:
        super()._draw_furniture(canvas)
        canvas.cached(_paint_shelf)

    def _draw_signs(self, canvas: Canvas) -> None:
        """A lesson has no clock, and its orders never run out."""

    def _draw_plate(self, canvas: Canvas, station: StationDisplay) -> None:
        seat, device, plate = station.index, station.player.device, station.plan.plate
        station.draw_plate(canvas)
        if device is None:
            return
        words, move = self.tips[seat]
        goal = self.goals[seat]
        glyphs = self.play.seats[seat].prompter.keycaps.of(device, _presses(scheme(device), move))
        area = box((0, 0), min(860, station.plan.area.w), _BUBBLE_HEIGHT)
        y = station.plan.area.y - _ABOVE_STATION - _BUBBLE_HEIGHT / 2 - abs(self._nods[seat].value)
        canvas.cached(_paint_tip, area, words, glyphs, goal, station.colour, at=(plate.centerx, y))


def _paint_shelf(canvas: Canvas) -> None:
    shelf = FRect(_CRATES.x, _CRATES.bottom - 4, _CRATES.w, 18)
    for x in (shelf.left + 10, shelf.right - 10):
        for colour, width in ((INK, 14), (DARK_WOOD, 7)):
            canvas.line((x, shelf.centery), (x, shelf.bottom + 96), colour, width)
    canvas.panel(shelf, DARK_WOOD, TILE, radius=8, shadow=4)


def _paint_tip(
    canvas: Canvas, area: FRect, words: Words, glyphs: Glyphs, goal: LessonGoal, colour: str
) -> None:
    canvas.panel(area, PAPER, FLAT, edge=colour, stroke=7)
    for step in range(LessonGoal.DONE):
        canvas.dot((area.x + 26, 19 * step - 28), 8, INK)
        canvas.dot((area.x + 26, 19 * step - 28), 5.5, GOLD if step < goal else PAPER)
    caps = glyphs_width(glyphs) if glyphs else 50
    canvas.text(words, FRect(area.x + 42, -42, area.w - 62 - caps, 84), BODY)
    draw_glyphs(canvas, glyphs, (area.right - 14 - caps / 2, 0))
    if goal is LessonGoal.DONE:
        canvas.sprite("icons/check", (area.right - 42, 0), 56)
