"""Who is being waited for, and what their presses come to."""

from collections.abc import Sequence

from pygame import FRect

from game.core.match import ticks
from game.kittens.rules.actions import KittensAction, LetGo, Pulse
from game.kittens.rules.cards import BLENDS, Card
from game.kittens.rules.view import View
from game.kittens.scene.controls.answering import Moves, PulseAnswers
from game.kittens.scene.controls.choosing import CardChoice, Legal, card_of
from game.kittens.scene.controls.peeking import Peeking
from game.kittens.scene.controls.people import Verb, verbs
from game.kittens.scene.controls.phase import Phase
from game.kittens.scene.controls.phone_page import touch
from game.kittens.scene.controls.pointing import MouseReader
from game.kittens.scene.playback.director import Director
from game.kittens.scene.playback.moments import DOG_LESSON
from game.stage.scene import Stage

_PLAYING = frozenset({Verb.CONFIRM, Verb.BACK, Verb.NEXT, Verb.PREVIOUS})
_DEAF_AFTER_HURRY = ticks(0.2)


class TurnControls:
    """It alone sets `phase`. `legal` gives what a seat may be offered."""

    def __init__(self, stage: Stage, director: Director, legal: Legal, hands_option: str) -> None:
        self._stage, self._director, self._legal = stage, director, legal
        self._props = props = director.props
        self._shown, self._people = props.shown, props.people
        self.peeking = Peeking(stage, self._people, hands_option)
        self.answers = PulseAnswers(stage.sound, self._people, legal)
        self.choice = CardChoice(stage.sound, legal, self._shown.view)
        self._mouse = MouseReader(props, self.peeking, self.choice)
        self.phase = self._natural_phase()
        self.reading_discards = False
        """Whether the discard pile lies open, as a list of the last plays."""
        self._deaf = 0
        self._card: object = None
        self._began: tuple[View, bool] | None = None

    @property
    def focus(self) -> int | None:
        """The person who is being waited for."""
        view = self._shown.view
        if view.window:
            asked, waiting = self.answers.asked(view), self.answers.pending(view)
            first = next(iter(self.answers.sharers(view) or waiting), None)
            return first if asked is None else asked
        return view.turn if view.turn in self._people.seats and not view.over else None

    @property
    def front(self) -> int:
        """Whose hand lies at the front of the table."""
        return self.peeking.front(self._shown.view.turn, self.answers.asked(self._shown.view))

    @property
    def listening(self) -> bool:
        """False just after a hurry, so that one press too many picks no card."""
        return not self._deaf

    def faces(self, seat: int) -> list[Card | None]:
        """A hand as it may be drawn. No card reaches the screen from a hand but through here."""
        view, hand = self._shown.view, self._shown.hands[seat]
        if self.peeking.face_up(seat, view.turn):
            return list(hand)
        picked = self.choice.cursor if self.choice.picked and seat == view.turn else None
        return [card if index == picked else None for index, card in enumerate(hand)]

    def _natural_phase(self) -> Phase:
        if self._director.busy:
            return Phase.TEACHING if self._props.dog_pupils else Phase.ACTING
        if self._shown.view.over:
            return Phase.OVER
        if (focus := self.focus) is None or not self._legal(focus):
            return Phase.WAITING
        return Phase.ANSWERING if self._shown.view.window else Phase.CHOOSING

    def follow(self) -> None:
        """Take up the phase that the position calls for, and drop a choice that it has outdated."""
        if self.phase is not Phase.RUSHING or self._shown.latest.over or self._props.dog_pupils:
            self.phase = self._natural_phase()
        view, choosing, began = self._shown.view, self.phase is Phase.CHOOSING, self._began
        if began is None or began[0] is not view or began[1] != choosing:
            self._began, self.reading_discards = (view, choosing), False
            self.choice.begin(view, active=choosing)
            card = view.turn, view.recent
            # Over a hidden hand, where the cursor starts would give a card away.
            if (
                choosing
                and not view.moving
                and self.peeking.always_up(view.turn)
                and card != self._card
            ):
                self._card = card
                self.choice.start_on_kitten(self._shown.hands[view.turn])

    def moves(self, buttons: Sequence[tuple[Verb, FRect]]) -> Moves:
        """`buttons` are those on screen, for the mouse."""
        people, focus = self._people, self.focus
        self.follow()
        self.peeking.update(focus, self._shown.view.turn)
        if self.peeking.peeker in self.answers.sharers(self._shown.view):
            self.answers.volunteer = self.peeking.peeker
        clicked, on_table = self._mouse.read(buttons)
        if focus is not None and self._stage.devices.mouse.clicked:
            people.note_click(focus)
        anyone = clicked.union(*map(verbs, people.devices or self._stage.devices.all))
        if self.phase is Phase.RUSHING:
            return self._rush(stop=Verb.BACK in anyone)
        if self.phase is Phase.TEACHING:
            self._teach(by_mouse=on_table or Verb.CONFIRM in clicked)
            return []
        if (
            thrown := self._mouse.drag(choosing=self.phase is Phase.CHOOSING)
        ) and focus is not None:
            return [(focus, thrown)]
        if anyone & _PLAYING or on_table:
            self._director.hurry()
        self._deaf = _DEAF_AFTER_HURRY if self._director.hurried else max(0, self._deaf - 1)
        if self._shown.latest.window:
            return self._answer(focus, clicked)
        if focus is None or self.phase is not Phase.CHOOSING:
            return []
        if (screen := people.players[focus].screen) and screen.taps:
            action = touch(screen.taps[0], self.choice, self._shown.view, self._shown.hands[focus])
            return [(focus, action)] if action else []
        pressed = people.verbs(focus) | clicked
        if self._deaf:
            pressed, on_table = pressed - {Verb.CONFIRM, Verb.BACK}, False
        action = self._choose(focus, pressed, click=on_table)
        if action or (self.choice.picked and (Verb.CONFIRM in pressed or on_table)):
            self.peeking.close_toggled()
        return [(focus, action)] if action else []

    def _teach(self, *, by_mouse: bool) -> None:
        """Each press gives the Dog one hand, so nobody can skip the lesson for the others."""
        pupils = self._props.dog_pupils
        givers = {
            self._people.players[seat].screen or self._people.players[seat].device: seat
            for seat in reversed(pupils)
            if Verb.CONFIRM in self._people.answer_verbs(seat)
        }
        for seat in list(givers.values()) or pupils[: int(by_mouse)]:
            pupils.remove(seat)
            self._people.players[seat].meet(DOG_LESSON)

    def _answer(self, focus: int | None, clicked: set[Verb]) -> Moves:
        """The mouse answers for the person in focus, and for all who pass it round with them."""
        people, view = self._people, self._shown.latest
        sharers = self.answers.sharers(view)
        by_mouse = sharers if focus in sharers else [focus]
        pressed = {
            seat: people.answer_verbs(seat) | (clicked if seat in by_mouse else set())
            for seat in self.answers.pending(view)
        }
        return self.answers.answer(view, pressed)

    def _choose(self, seat: int, pressed: set[Verb], *, click: bool) -> KittensAction | None:
        peeking = self.peeking
        if Verb.BACK in pressed and peeking.can_lend(seat) and not self.choice.offers:
            peeking.lend(seat)
        elif peeking.borrower is not None or peeking.peeker not in (None, seat):
            if click or pressed & _PLAYING:
                peeking.put_away()
        elif Verb.PULSE in pressed and self._shown.view.all_scored:
            self.phase = Phase.RUSHING
            peeking.put_away()
        elif Verb.LAST_PLAYS in pressed:
            self.reading_discards = not self.reading_discards
            self._stage.sound.play("card")
        elif pressed:
            self.reading_discards = False
            return self.choice.press(pressed, self._shown.hands[seat])
        elif click or self._stage.devices.mouse.moved:
            return self._mouse.choose(click=click)
        return None

    def _rush(self, *, stop: bool) -> Moves:
        """With every kitten scored, all that anyone can still gain is Blend cards."""
        if stop:
            self.phase = self._natural_phase()
            return []
        if self._director.busy:
            self._director.hurry()
            return []

        def merit(action: KittensAction) -> tuple[bool, bool]:
            return card_of(action) in BLENDS or action == Pulse(), action == LetGo()

        offered = ((seat, self._legal(seat)) for seat in self._people.seats)
        return [(seat, max(actions, key=merit)) for seat, actions in offered if actions]
