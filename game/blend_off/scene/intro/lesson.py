"""The hands-on lesson: the real table, with a coach above each name plate."""

from collections.abc import Sequence

from pygame import FRect

from game.blend_off.rules.actions import Blend, Call, Dump, Move, Pour, Roll, Take
from game.blend_off.scene.controls.keycaps import draw_glyphs, glyphs_width
from game.blend_off.scene.intro.coach import Goal, Tip, reaches, tip
from game.blend_off.scene.schemes import Presses, Scheme, scheme
from game.blend_off.scene.station.station import Counter
from game.blend_off.scene.tables.layout import LESSON_CRATES, Layout, lay_out_lesson
from game.blend_off.scene.tables.real_time import Rush
from game.core.match import Entry, Event, ticks
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, DARK_WOOD, GOLD, INK, PAPER, box
from game.stage.motion.easing import Spring

_LINGER = ticks(2.5)
_BUBBLE_HEIGHT = 104
_ABOVE_PLATE = 10


def _presses(keys: Scheme, move: Move | None) -> Presses:
    match move:
        case Take(side):
            return keys.take[side]
        case Dump(side):
            return keys.dump[side]
    plain = {Roll: keys.roll, Blend: keys.blend, Pour: keys.pour, Call: keys.call}
    return next((presses for kind, presses in plain.items() if isinstance(move, kind)), ())


class LessonTable(Rush):
    def _lay_out(self) -> Layout:
        return lay_out_lesson(self.view)

    def _set_out(self) -> None:
        self.goals = [Goal.BLEND] * len(self.players)
        self.tips = [Tip("")] * len(self.players)
        self._nods = [Spring(stiffness=380, damping=16) for _ in self.players]
        self._done_for = 0

    @property
    def finished(self) -> bool:
        return self._done_for >= _LINGER or super().finished

    def show(self, entries: Sequence[Entry]) -> None:
        before = list(self.goals)
        for entry in entries:
            # A call that is let off as already settled has still been learnt.
            seat, let_off = entry.seat, isinstance(entry.action, Call) and entry.refused
            if let_off and seat is not None and self.goals[seat] is Goal.CALL:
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
        self.goals[seat] = Goal(self.goals[seat] + 1)
        plate = self.counters[seat].plan.plate
        self.fx.sparkle(plate.center, 10)
        self.fx.play("award" if self.goals[seat] is Goal.DONE else "confirm", plate.center)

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
        self._done_for += Goal.DONE in self.goals and all(g is Goal.DONE for g in learners)
        for nod in self._nods:
            nod.update()

    def _paint_back(self, canvas: Canvas) -> None:
        super()._paint_back(canvas)
        shelf = FRect(LESSON_CRATES.x, LESSON_CRATES.bottom - 4, LESSON_CRATES.w, 18)
        for x in (shelf.left + 10, shelf.right - 10):
            for colour, width in ((INK, 14), (DARK_WOOD, 7)):
                canvas.line((x, shelf.centery), (x, shelf.bottom + 96), colour, width)
        canvas.panel(shelf, DARK_WOOD, radius=8, stroke=4, lip=4, shadow=4)

    def _draw_signs(self, canvas: Canvas) -> None:
        """A lesson has no clock, and its orders never run out."""

    def _draw_plate(self, canvas: Canvas, counter: Counter) -> None:
        seat, device, plate = counter.index, counter.player.device, counter.plan.plate
        counter.draw_plate(canvas)
        if device is None:
            return
        words, move = self.tips[seat]
        goal = self.goals[seat]
        glyphs = self.rollers[seat].prompter.keycaps.of(device, _presses(scheme(device), move))
        area = box((0, 0), min(860, counter.plan.area.w), _BUBBLE_HEIGHT)

        def paint(canvas: Canvas) -> None:
            canvas.panel(area, PAPER, edge=counter.colour, stroke=7, lip=0, shadow=0)
            for step in range(Goal.DONE):
                canvas.dot((area.x + 26, 19 * step - 28), 8, INK)
                canvas.dot((area.x + 26, 19 * step - 28), 5.5, GOLD if step < goal else PAPER)
            caps = glyphs_width(glyphs) if glyphs else 50
            canvas.text(words, FRect(area.x + 42, -42, area.w - 62 - caps, 84), BODY)
            draw_glyphs(canvas, glyphs, (area.right - 14 - caps / 2, 0))
            if goal is Goal.DONE:
                canvas.sprite("icons/check", (area.right - 42, 0), 56)

        at = (
            plate.centerx,
            plate.y - _ABOVE_PLATE - _BUBBLE_HEIGHT / 2 - abs(self._nods[seat].value),
        )
        canvas.layer(("coach", words, glyphs, goal, counter.player.seat), area, paint, centre=at)
