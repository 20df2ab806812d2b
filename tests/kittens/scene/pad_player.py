"""Someone who plays Kittens in a Blender with nothing but a virtual pad's buttons."""

from game.kittens.rules.cards import DOGS
from game.kittens.scene.controls.phase import Phase


class PadPlayer:
    """Call `act(table)` once a frame. Several players may be given the same pad.

    It plays any Dog at once, takes the move that the table suggests, tries to Pulse every Blend,
    and hurries every animation unless `hurries` is off.
    """

    def __init__(self, pad, seat, *, hurries=True):
        self.pad, self.seat, self.hurries = pad, seat, hurries
        self.presses = 0
        """Those spent on its own turns."""
        self._frames = 0
        self._pulse_next = True

    def act(self, table):
        self._frames += 1
        if table.match.result is not None:
            return  # a press now could fall through to the next screen
        if self._frames % 2 == 0 and (button := self._button(table)):
            self.pad.tap(button)

    def _button(self, table):
        view = table.shown.view
        if table.phase is Phase.TEACHING:
            return "a"
        if table.director.busy:
            return "a" if self.hurries and not table.director.hurried else None
        if self.seat in table.answers.pending(view):
            return self._answer(table, view)
        if table.phase is not Phase.CHOOSING:
            return "a" if table.holding and not view.window else None  # the end of a lesson
        if view.turn != self.seat or not table.controls.listening:
            return None
        self.presses += 1
        return self._play(table, view)

    def _answer(self, table, view):
        answers = table.answers
        if self.seat in answers.sharers(view):
            if self.seat != table.controls.focus or not answers.listening:
                return None
            if answers.asked(view) is None:
                return "y"
        tried, self._pulse_next = not self._pulse_next, not self._pulse_next
        return "a" if tried and answers.needs_answer(view, self.seat) else "y"

    def _play(self, table, view):
        if table.choice.offers:
            return "a"
        if view.all_scored:
            return "y"
        hand, cursor = table.shown.hands[self.seat], table.choice.cursor
        allowed = [index for index in range(len(hand)) if index not in table.ruled_out()]
        wanted = next((index for index in allowed if hand[index] in DOGS), allowed[0])
        if wanted == cursor:
            return "a"
        return "dpright" if (wanted - cursor) % len(hand) <= len(hand) / 2 else "dpleft"
