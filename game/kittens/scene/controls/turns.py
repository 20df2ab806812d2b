"""Who is being waited for, and what their presses come to."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect

from game.core.match import Match, ticks
from game.kittens.rules.actions import KittensAction, LetGo, Pulse
from game.kittens.rules.cards import BLENDS
from game.kittens.rules.view import View
from game.kittens.scene.controls.answering import Answers
from game.kittens.scene.controls.choosing import Choice, card_of
from game.kittens.scene.controls.peeking import Peeking
from game.kittens.scene.controls.people import Company, Verb, verbs
from game.kittens.scene.controls.pointing import Pointing
from game.kittens.scene.playback.director import Director
from game.kittens.scene.playback.told import Shown
from game.stage.scene import Stage

Moves = list[tuple[int, KittensAction]]

_PLAYING = frozenset({Verb.CONFIRM, Verb.BACK, Verb.NEXT, Verb.PREVIOUS})
_DEAF_AFTER_HURRY = ticks(0.2)
_RUSHED_WINDOW = ticks(0.5)
"""What fast-forward leaves of a Pulse window, for the bots to answer in."""


class Controls:
    def __init__(
        self,
        stage: Stage,
        match: Match[Any, Any],
        shown: Shown,
        company: Company,
        peeking: Peeking,
        answers: Answers,
        choice: Choice,
        director: Director,
        pointing: Pointing,
    ) -> None:
        self._stage, self._match, self._shown, self._company = stage, match, shown, company
        self._peeking, self._answers, self._choice = peeking, answers, choice
        self._director, self._pointing = director, pointing
        self.rushing = False
        """Fast-forward: people's last cards play themselves."""
        self.closed = False
        """People have nothing to choose or answer, whatever the rules would allow."""
        self._deaf = 0
        self._card: object = None
        self._began: tuple[View, bool] | None = None

    @property
    def focus(self) -> int | None:
        """The person who is being waited for."""
        view = self._shown.view
        if view.window:
            asked = self._answers.asked(view)
            return next(iter(self._answers.pending(view)), None) if asked is None else asked
        return view.turn if view.turn in self._company.people and not view.over else None

    @property
    def choosing(self) -> bool:
        waiting = self._director.busy or self.rushing or self.closed or self._shown.view.window
        return not waiting and self.focus is not None

    @property
    def listening(self) -> bool:
        """False just after a hurry, so that one press too many picks no card."""
        return not self._deaf

    def follow(self) -> None:
        """Drop a half-made choice once the position has changed."""
        view, choosing, began = self._shown.view, self.choosing, self._began
        if began is None or began[0] is not view or began[1] != choosing:
            self._began = view, choosing
            self._choice.begin(view, active=choosing)
            card = view.turn, view.recent
            # Over a hidden hand, where the cursor starts would give a card away.
            if choosing and not (view.moving or self._peeking.needed) and card != self._card:
                self._card = card
                self._choice.start_on_kitten(self._shown.hands[view.turn])

    def moves(self, buttons: Sequence[tuple[Verb, FRect]]) -> Moves:
        """`buttons` are those on screen, for the mouse."""
        company, director, focus = self._company, self._director, self.focus
        self.follow()
        self._peeking.update(focus, self._shown.view.turn)
        clicked, on_table = self._pointing.read(buttons)
        if focus is not None and self._stage.devices.mouse.clicked:
            company.note_click(focus)
        anyone = clicked.union(*map(verbs, company.devices or self._stage.devices.all))
        if self.rushing:
            self.rushing = Verb.BACK not in anyone and self._match.result is None
            return self._rush() if self.rushing else []
        director.hurried |= director.busy and bool(anyone & _PLAYING or on_table)
        self._deaf = _DEAF_AFTER_HURRY if director.hurried else max(0, self._deaf - 1)
        if self._shown.latest.window:
            return self._answer(focus, clicked)
        if focus is None or not self.choosing:
            return []
        pressed = company.verbs(focus) | clicked
        if self._deaf:
            pressed, on_table = pressed - {Verb.CONFIRM, Verb.BACK}, False
        action = self._choose(focus, pressed, click=on_table)
        if action or (self._choice.picked and (Verb.CONFIRM in pressed or on_table)):
            self._peeking.close_toggled()
        return [(focus, action)] if action else []

    def _answer(self, focus: int | None, clicked: set[Verb]) -> Moves:
        view, moves = self._shown.latest, []
        for seat in self._answers.pending(view):
            pressed = self._company.verbs(seat) | (clicked if seat == focus else set())
            if action := self._answers.answer(view, seat, pressed):
                moves.append((seat, action))
        return moves

    def _choose(self, seat: int, pressed: set[Verb], *, click: bool) -> KittensAction | None:
        peeking = self._peeking
        if Verb.BACK in pressed and peeking.needed and not self._choice.offers:
            peeking.lend(seat)
        elif peeking.borrower is not None or peeking.peeker not in (None, seat):
            if click or pressed & _PLAYING:
                peeking.put_away()
        elif Verb.PULSE in pressed and self._shown.view.all_scored:
            self.rushing = True
            peeking.put_away()
        elif pressed:
            return self._choice.press(pressed, self._shown.hands[seat])
        elif click or self._stage.devices.mouse.moved:
            return self._pointing.choose(click=click)
        return None

    def _rush(self) -> Moves:
        """With every kitten scored, all that anyone can still gain is Blend cards."""
        match = self._match
        self._director.hurried = True
        if self._director.busy:
            return []
        if (window := self._shown.latest.window) and window.closes is not None:
            match.skip(window.closes - _RUSHED_WINDOW)

        def merit(action: KittensAction) -> tuple[bool, bool]:
            return card_of(action) in BLENDS or action == Pulse(), action == LetGo()

        acting = (seat for seat in match.actors() if seat in self._company.people)
        return [(seat, max(match.legal(seat), key=merit)) for seat in acting]
