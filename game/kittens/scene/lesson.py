"""A minute at the real table, with one thing to do at a time."""

from collections.abc import Collection, Sequence

from game.core.game import Game
from game.core.match import Match, ticks
from game.core.setup import MAX_SEATS, Colour, Seat, Setup
from game.core.text import Words, tr
from game.input.player import Player
from game.kittens.rules.actions import KittensAction, LetGo, PlayKitten, PlayTrick, Pulse, Step
from game.kittens.rules.cards import BLENDS, Kitten, Trick, Zone
from game.kittens.rules.options import HANDS, PULSE_WINDOW
from game.kittens.rules.view import View
from game.kittens.scene.controls.answering import Moves
from game.kittens.scene.controls.choosing import card_of
from game.kittens.scene.controls.people import Verb
from game.kittens.scene.controls.phase import Phase
from game.kittens.scene.hud.banner import ActionCall, BannerText, ButtonHint
from game.kittens.scene.table import KittensTable
from game.stage.draw.look import TEAL
from game.stage.scene import Stage

_PUPIL_HAND = ["own", "move-1", "blend", "blend-pulse"]
_RIVAL_HAND = ["own", "blend"]
_REV_TICKS = ticks(1)
_FAREWELL_TICKS = ticks(4)


def set_up(game: Game, people: Sequence[Seat]) -> Setup:
    """A bot gives everyone a Blend to Pulse. On a full couch, the first player does."""
    seats = [Seat(seat.kind, seat.colour, seat.name, (), seat.avatar) for seat in people]
    hands = [_PUPIL_HAND] * len(seats)
    if len(seats) < MAX_SEATS:
        taken = {seat.colour for seat in seats}
        seats.append(Seat("easy", next(colour for colour in Colour if colour not in taken)))
        hands.append(_RIVAL_HAND)
    return game.set_up(
        seats,
        seed=0,
        options={HANDS.name: "peek", PULSE_WINDOW.name: "wait"},
        scenario={"blender": ["own", "own"], "hands": hands},
    )


def _pulsed(view: View) -> bool:
    """Whether the Blend that is there to be stopped has been."""
    return sum(view.blend_cards) > 1


class KittensLesson(KittensTable):
    is_lesson = True

    def __init__(
        self, stage: Stage, match: Match[KittensAction, View], players: Sequence[Player]
    ) -> None:
        super().__init__(stage, match, players)
        self._revved = self._lingered = 0

    @property
    def _over(self) -> bool:
        return bool(self.shown.view.saved) and not self.director.busy

    @property
    def finished(self) -> bool:
        return self._lingered > _FAREWELL_TICKS

    @property
    def holding(self) -> bool:
        return self._over or super().holding

    @property
    def tense(self) -> bool:
        return False

    def legal(self, seat: int) -> Sequence[KittensAction]:
        view = self.match.view(seat)
        own = view.seat_colours[seat]

        def taught(action: KittensAction) -> bool:
            if view.saved:
                return False
            if view.window:
                return action == Pulse() and not _pulsed(view)
            if view.moving:
                if not isinstance(action, Step):
                    return True
                return action.kitten.colour is own and view.places[action.kitten] is Zone.BLENDER
            if any(isinstance(card, Kitten) for card in view.hand):
                return isinstance(action, PlayKitten) and action.zone is Zone.BOX
            if Trick.MOVE_1 in view.hand:
                return action == PlayTrick(Trick.MOVE_1)
            return card_of(action) in BLENDS

        return list(filter(taught, super().legal(seat)))

    def moves(self) -> Moves:
        view = self.shown.view
        if self._over:
            self._lingered += (
                _FAREWELL_TICKS if self.stage.confirmed and self._lingered > _REV_TICKS else 1
            )
            return []
        if view.window and _pulsed(view) and not self.director.busy:
            self._revved += 1
            pending = self.answers.pending(view) if self._revved > _REV_TICKS else []
            return [(seat, LetGo()) for seat in pending]
        return super().moves()

    def notice(self) -> BannerText:
        notice, view = super().notice(), self.shown.view
        if self._over:
            line = tr("Most points after the last Blend wins. Play 2 cards a turn.")
            return BannerText(tr("That's the game!"), line, TEAL, "icons/check")
        if self.director.busy or self.peeking.borrower is not None:
            return notice
        if view.window and _pulsed(view):
            return BannerText(
                tr("Here it goes!"), tr("Nobody stops this one. Watch!"), TEAL, "icons/blend"
            )
        if view.window:
            return notice._replace(line=tr("Your kitten is in there! Pulse to stop the Blend."))
        return notice._replace(line=self._task(view)) if self.phase is Phase.CHOOSING else notice

    def _task(self, view: View) -> Words:
        hand = self.shown.hands[view.turn]
        if view.moving or (Trick.MOVE_1 in hand and view.cards_played):
            return tr("A blended kitten costs you 1 point. Move one of yours out!")
        if Trick.MOVE_1 not in hand:
            return tr("Play a Blend. It empties the Blender and saves the Box.")
        if self.peeking.needed(view.turn) and not any(self.faces(view.turn)):
            return tr("Peek at your cards while the others look away, then pick your kitten.")
        return tr("Put your kitten in the Box. A saved kitten is worth 2 points.")

    def hints(self, seat: int) -> list[ButtonHint]:
        view = self.shown.view
        if self._over:
            return [ButtonHint(Verb.CONFIRM, tr("Let's play"))]
        if view.window and not self.director.busy:
            return [] if _pulsed(view) else super().hints(seat)[:1]
        return super().hints(seat)

    def calls(self) -> list[ActionCall]:
        """The first Blend is there to be stopped."""
        return [call for call in super().calls() if call.verb is not Verb.CONFIRM]

    def ruled_out(self) -> Collection[int]:
        seat = self.hand.owner
        if self.phase is not Phase.CHOOSING or seat != self.shown.view.turn:
            return ()
        wanted = set(map(card_of, self.legal(seat)))
        return [index for index, card in enumerate(self.shown.hands[seat]) if card not in wanted]
