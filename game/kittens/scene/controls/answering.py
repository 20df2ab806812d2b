"""The Pulse window. Nothing here but the Pulse itself depends on who holds one."""

from collections.abc import Collection, Mapping, Sequence

from game.core.match import ticks
from game.kittens.rules.actions import KittensAction, LetGo, Pulse
from game.kittens.rules.view import View
from game.kittens.scene.controls.choosing import Legal
from game.kittens.scene.controls.people import People, Verb
from game.stage.audio.sound import Sound

Moves = list[tuple[int, KittensAction]]

_DEAF_TICKS = ticks(0.35)
"""A press meant for what came before must not answer a new question."""
_REV_TICKS = ticks(2.3)
_RUMBLE_TICKS = ticks(0.5)


class PulseAnswers:
    def __init__(self, sound: Sound, people: People, legal: Legal) -> None:
        self._sound, self._people, self._legal = sound, people, legal
        self.volunteer: int | None = None
        """Who has asked for the shared device, to Pulse or to look first."""
        self._question: tuple[int, int] | None = None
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

    def sharers(self, view: View) -> list[int]:
        """Those with no device in their own hands. They are asked once, all together."""
        return list(filter(self._people.passes, self.pending(view)))

    def asked(self, view: View) -> int | None:
        """The one person for whom the shared device speaks. With None, it is the whole table."""
        sharers = self.sharers(view)
        if len(sharers) == 1:
            return sharers[0]
        return self.volunteer if self.volunteer in sharers else None

    def waits(self, view: View) -> bool:
        """Whether the clock stands still for somebody's answer."""
        return any(map(self._unhurried, self.pending(view)))

    def _unhurried(self, seat: int) -> bool:
        return self._people.passes(seat) or self._people.players[seat].child

    def needs_answer(self, view: View, seat: int) -> bool:
        return view.window is not None and (view.window.closes is None or self._unhurried(seat))

    def answer(self, view: View, pressed: Mapping[int, Collection[Verb]]) -> Moves:
        """`pressed` is what came from the devices of each seat that may still answer."""
        sharers = self.sharers(view)
        own = (seat for seat in pressed if seat not in sharers)
        moves = [move for seat in own for move in self._answer_for(view, seat, pressed[seat])]
        if self.listening and (group := [seat for seat in sharers if pressed[seat]]):
            moves += self._answer_together(view, group, pressed[group[0]])
        return moves

    def _answer_for(self, view: View, seat: int, verbs: Collection[Verb]) -> Moves:
        if Verb.PULSE in verbs and Pulse() in self._legal(seat):
            return [(seat, Pulse())]
        # A small child cannot read why a press did nothing, so any answer moves the game on.
        gives_way = Verb.CONFIRM in verbs or (
            Verb.PULSE in verbs and self._people.players[seat].child
        )
        if gives_way and self.listening and self.needs_answer(view, seat):
            return [(seat, LetGo())] if LetGo() in self._legal(seat) else []
        return []

    def _answer_together(self, view: View, group: Sequence[int], verbs: Collection[Verb]) -> Moves:
        """`group` is those who share the device that was pressed."""
        if len(group) == 1:
            return self._answer_for(view, group[0], verbs)
        asked = self.volunteer if self.volunteer in group else None
        way = (Verb.NEXT in verbs) - (Verb.PREVIOUS in verbs)
        if way or (Verb.PULSE in verbs and asked is None):
            ring = [None, *group]
            self.volunteer = ring[(ring.index(asked) + (way or 1)) % len(ring)]
            self._sound.play("move")
            if not way:
                self._asked_for = 0  # a double press must not spend the card of whoever comes first
        elif Verb.BACK in verbs:
            self.volunteer = None
        else:
            seats = group if asked is None else [asked]
            return [move for seat in seats for move in self._answer_for(view, seat, verbs)]
        return []

    def update(self, view: View, *, revving: bool, busy: bool) -> None:
        if not view.window:
            self.volunteer = None
        question = (
            None if busy or not view.window else (view.window.opened, len(self.sharers(view)))
        )
        self._asked_for = self._asked_for + 1 if question and question == self._question else 0
        self._question = question
        if revving:
            if self._revved % _REV_TICKS == 0:
                self._sound.play("rev", -0.4, 0.6 if self._revved else 1)
            if self._revved % _RUMBLE_TICKS == 0:
                self._people.rumble(0.35, 0.15, 0.55)
        self._revved = self._revved + 1 if revving else 0
