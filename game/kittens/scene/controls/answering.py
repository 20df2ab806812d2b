"""The Pulse window. Nothing here but the Pulse itself depends on who holds one."""

from collections.abc import Collection

from game.core.match import ticks
from game.kittens.rules.actions import KittensAction, LetGo, Pulse
from game.kittens.rules.view import View
from game.kittens.scene.controls.choosing import Legal
from game.kittens.scene.controls.people import People, Verb
from game.stage.audio.sound import Sound

_DEAF_TICKS = ticks(0.35)
"""A press meant for what came before must not answer a new question."""
_REV_TICKS = ticks(2.3)
_RUMBLE_TICKS = ticks(0.5)


class PulseAnswers:
    def __init__(self, sound: Sound, people: People, legal: Legal) -> None:
        self._sound, self._people, self._legal = sound, people, legal
        self._question: tuple[int, int | None] | None = None
        self._asked_for = self._revved = 0

    @property
    def listening(self) -> bool:
        return self._asked_for >= _DEAF_TICKS

    def pending(self, view: View) -> list[int]:
        """The people who may still answer, from the blender's left."""
        if (window := view.window) is None or window.closes == window.opened:
            return []
        seats, people = len(view.scores), self._people.seats
        rivals = ((window.seat + offset) % seats for offset in range(1, seats))
        return [seat for seat in rivals if seat in people and seat not in window.answered]

    def asked(self, view: View) -> int | None:
        """Whose turn it is with the shared device. The clock waits for them."""
        return next(filter(self._people.passes, self.pending(view)), None)

    def needs_answer(self, view: View, seat: int) -> bool:
        return view.window is not None and (view.window.closes is None or seat == self.asked(view))

    def answer(self, view: View, seat: int, verbs: Collection[Verb]) -> KittensAction | None:
        if self._people.passes(seat) and not (self.listening and seat == self.asked(view)):
            return None
        if Verb.PULSE in verbs and Pulse() in self._legal(seat):
            return Pulse()
        if Verb.CONFIRM in verbs and self.listening and self.needs_answer(view, seat):
            return LetGo() if LetGo() in self._legal(seat) else None
        return None

    def update(self, view: View, *, revving: bool, busy: bool) -> None:
        question = None if busy or not view.window else (view.window.opened, self.asked(view))
        self._asked_for = self._asked_for + 1 if question and question == self._question else 0
        self._question = question
        if revving:
            if self._revved % _REV_TICKS == 0:
                self._sound.play("rev", -0.4, 0.6 if self._revved else 1)
            if self._revved % _RUMBLE_TICKS == 0:
                self._people.rumble(0.35, 0.15, 0.55)
        self._revved = self._revved + 1 if revving else 0
