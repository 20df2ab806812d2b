"""What the table says at each moment. It says little to those who know what to do."""

from collections.abc import Sequence

from game.core.match import Result, ticks
from game.core.setup import Seat
from game.core.text import Words, joined, tr
from game.input.buttons import Glyph
from game.kittens.rules.cards import CARDS_A_TURN, Card
from game.kittens.rules.highlights import NOTES
from game.kittens.rules.view import View, Window
from game.kittens.scene.controls.people import Verb, buttons
from game.kittens.scene.controls.phase import Phase
from game.kittens.scene.controls.turns import TurnControls
from game.kittens.scene.hud import wording
from game.kittens.scene.hud.banner import BOLT, ActionCall, BannerText, ButtonHint, ribbon_of
from game.kittens.scene.hud.places import SeatTag
from game.kittens.scene.layout import CALL, SECOND_CALL
from game.kittens.scene.playback.props import Props
from game.stage.draw.look import AMBER, PINK, PLUM, TEAL

_HESITATION_TICKS = ticks(5)
_READING_TICKS = ticks(2)
_TOO_LATE = 0.15
"""With so little of the time to Pulse left, the lamps look out."""
_ROUTINE = frozenset({Verb.NEXT, Verb.CONFIRM, Verb.BACK, Verb.LAST_PLAYS})


class Guide:
    def __init__(self, props: Props, controls: TurnControls, *, teaching: bool) -> None:
        """While `teaching`, it never takes anything as known."""
        self._teaching = teaching
        self._props, self._people, self._controls = props, props.people, controls
        self._peeking, self._answers, self._choice = (
            controls.peeking,
            controls.answers,
            controls.choice,
        )
        self._practised: set[Seat] = set()
        """Those who have played a whole turn."""
        self._turn: int | None = None
        self._doing: tuple[Phase | None, int, object] = None, 0, None
        self._browsing = False
        """Whether they have read how many cards to play, and can be told about each."""
        self._idle = 0
        self._hesitated = False

    def update(self, view: View) -> None:
        if view.turn != self._turn:
            if self._turn in self._people.seats:
                self._practised.add(self._people.players[self._turn].seat)
            self._turn, self._hesitated = view.turn, False
        doing = self._controls.phase, self._choice.cursor, self._choice.aim
        choosing = doing[0] is Phase.CHOOSING and self._doing[0] is Phase.CHOOSING
        moved = doing[1] != self._doing[1] or self._idle > _READING_TICKS
        self._browsing = choosing and (self._browsing or moved)
        self._idle, self._doing = self._idle + 1 if doing == self._doing else 0, doing
        self._hesitated |= self._controls.phase is Phase.CHOOSING and self._idle > _HESITATION_TICKS

    def _coaching(self, view: View) -> bool:
        """In each person's first round, and for the rest of a turn in which they hesitate."""
        people = self._people
        concerned = [view.turn] if view.turn in people.seats else people.seats
        return (
            self._teaching
            or self._hesitated
            or any(people.players[seat].seat not in self._practised for seat in concerned)
        )

    def notice(
        self, view: View, faces: Sequence[Card | None], result: Result | None, time_left: float
    ) -> BannerText:
        """`faces` is the hand at the front, as it is drawn. `time_left` to Pulse starts at 1."""
        if view.over and result:
            return self._verdict(view, result)
        name, peeking, phase = self._people.name, self._peeking, self._controls.phase
        if (peeker := peeking.peeker) is not None:
            own_turn = peeker == view.turn and phase is Phase.CHOOSING and any(faces)
            own_turn &= not peeking.warning
            heading = tr("Only {name} looks!", name=name(peeker))
            return BannerText(
                heading, self._task(view, faces) if own_turn else "", PINK, "icons/eye"
            )
        if (borrower := peeking.borrower) is not None:
            return self._for(
                borrower, tr("{name}'s hand", name=name(borrower)), tr("Pass it over for a look.")
            )
        if phase is Phase.RUSHING:
            return BannerText(tr("Fast-forward"), "", TEAL, "icons/play")
        if view.window and not self._props.news:
            return self._window(view, view.window, time_left)
        if news := self._props.news:
            wanted = self._coaching(view) or phase is Phase.TEACHING
            notice = self._for(
                news.seat,
                news.heading or wording.turn_of(name(news.seat)),
                news.line if wanted else "",
            )
            return notice if news.heading else _with_pips(notice, view)
        line = self._task(view, faces) if phase is Phase.CHOOSING else ""
        return _with_pips(self._for(view.turn, wording.turn_of(name(view.turn)), line), view)

    def hints(self, view: View, seat: int) -> list[ButtonHint]:
        """Every button that does something for this person now."""
        phase, choice, peek = self._controls.phase, self._choice, self._peek_hint(seat)
        if phase is Phase.RUSHING:
            return [ButtonHint(Verb.BACK, tr("Play on"))]
        if phase is Phase.TEACHING:
            return [ButtonHint(Verb.CONFIRM, tr("Give"))] * (seat in self._props.dog_pupils)
        if phase is Phase.ACTING or self._props.news:
            return [ButtonHint(Verb.CONFIRM, tr("Hurry")), *peek]
        if self._peeking.borrower is not None:
            return [
                *peek,
                ButtonHint(Verb.BACK, tr("Next hand")),
                ButtonHint(Verb.CONFIRM, tr("Done")),
            ]
        if seat in self._answers.pending(view):
            return self._answer_hints(view, seat)
        if view.window or seat != view.turn:
            return peek
        if choice.offers:
            other = [ButtonHint(Verb.NEXT, tr("Change"))] * (len(choice.offers) > 1)
            undo = tr("Undo") if view.moving and view.moving.made else tr("Put back")
            confirm = tr("Move") if view.moving else tr("Play")
            return [*other, ButtonHint(Verb.CONFIRM, confirm), ButtonHint(Verb.BACK, undo)]
        hints = [
            ButtonHint(Verb.NEXT, tr("Choose")),
            ButtonHint(Verb.CONFIRM, tr("Pick", context="a card")),
            *peek,
        ]
        if view.all_scored:
            hints.append(ButtonHint(Verb.PULSE, tr("Fast-forward")))
        elif self._peeking.can_lend(seat):
            hints.append(ButtonHint(Verb.BACK, tr("Other hand")))
        elif view.recent:
            hints.append(ButtonHint(Verb.LAST_PLAYS, tr("Last plays")))
        return hints

    def worth_showing(self, view: View, hints: Sequence[ButtonHint]) -> list[ButtonHint]:
        """Routine buttons go once they are known, and those of the large calls are not repeated."""
        phase = self._controls.phase
        device = self._people.players[view.turn].device
        if self._props.kitchen.looming:
            return []  # They would lie over the blender.
        if phase is Phase.CHOOSING and device and device.has_screen:
            return []  # A phone has no such buttons, and its own page says what to tap.
        if called := {call.verb for call in self.calls(view) if call.verb}:
            return [hint for hint in hints if hint.verb not in called]
        unusual = phase in (Phase.RUSHING, Phase.ANSWERING) or self._peeking.borrower is not None
        coached = self._coaching(view) and not self._people.players[view.turn].child
        if unusual or coached or self._people.on_mouse(view.turn):
            return list(hints)
        return [hint for hint in hints if hint.verb not in _ROUTINE and phase is Phase.CHOOSING]

    def _answer_hints(self, view: View, seat: int) -> list[ButtonHint]:
        answers, peek = self._answers, self._peek_hint(seat)
        pulse, let_go = (
            ButtonHint(Verb.PULSE, tr("Pulse")),
            ButtonHint(Verb.CONFIRM, tr("Let it blend")),
        )
        if len(sharers := answers.sharers(view)) > 1 and seat in sharers:
            if answers.asked(view) is None:
                return [pulse, let_go]
            return [
                pulse,
                let_go,
                ButtonHint(Verb.NEXT, tr("Someone else")),
                *peek,
                ButtonHint(Verb.BACK, tr("Back")),
            ]
        return [pulse, *[let_go] * answers.needs_answer(view, seat), *peek]

    def calls(self, view: View) -> list[ActionCall]:
        """One or two things to do right now, the more urgent first."""
        if pupils := self._props.dog_pupils:
            glyphs = self._glyphs(pupils, Verb.CONFIRM)
            return [
                ActionCall(Verb.CONFIRM, tr("Give your cards!"), "icons/cards", AMBER, CALL, glyphs)
            ]
        if view.window is None and self._peeking.peeker is None:
            return []
        calls, invited = [], self._invited(view)
        if glyphs := self._glyphs(invited, Verb.PULSE):
            calls.append(ActionCall(Verb.PULSE, tr("Pulse!"), BOLT, TEAL, CALL, glyphs))
        waited_for = [seat for seat in invited if self._answers.needs_answer(view, seat)]
        look_away = ActionCall(None, tr("Look away!"), "icons/eye", PINK, SECOND_CALL)
        if self._peeking.warning:
            calls.append(look_away if calls else look_away._replace(area=CALL))
        elif glyphs := self._glyphs(waited_for, Verb.CONFIRM):
            calls.append(
                ActionCall(
                    Verb.CONFIRM, tr("Let it blend"), "icons/blend", PLUM, SECOND_CALL, glyphs
                )
            )
        elif self._peeking.peeker is not None:
            calls.append(look_away)
        return calls

    def tag(self, view: View, seat: int) -> SeatTag | None:
        if seat in self._props.dog_pupils:
            return SeatTag("kittens/dog-face", next(iter(self._glyphs([seat], Verb.CONFIRM)), None))
        if (window := view.window) is None:
            return None
        if seat in self._invited(view) and (glyphs := self._glyphs([seat], Verb.PULSE)):
            return SeatTag(BOLT, glyphs[0], urgent=True)
        if seat in window.answered and (window.closes is None or seat in self._people.seats):
            return SeatTag("icons/check")
        return None

    def _invited(self, view: View) -> list[int]:
        """Those who may Pulse now, if they can."""
        if self._controls.phase is not Phase.ANSWERING:
            return []
        answers = self._answers
        return [
            seat
            for seat in answers.pending(view)
            if not self._people.passes(seat) or answers.asked(view) in (None, seat)
        ]

    def _glyphs(self, seats: Sequence[int], verb: Verb) -> tuple[Glyph, ...]:
        devices = filter(None, (self._people.players[seat].device for seat in seats))
        return tuple(dict.fromkeys(device.glyph(buttons(device, verb)[0]) for device in devices))

    def _peek_hint(self, seat: int) -> list[ButtonHint]:
        device = self._people.players[seat].device
        if device is None or not self._peeking.needed(seat):
            return []
        if self._peeking.toggles(device):
            return [
                ButtonHint(Verb.PEEK, tr("Peek") if self._peeking.peeker is None else tr("Hide"))
            ]
        return [ButtonHint(Verb.PEEK, tr("Hold to peek"))]

    def _for(self, seat: int, heading: Words, line: Words) -> BannerText:
        return ribbon_of(self._people.players[seat].seat, heading, line)

    def _task(self, view: View, faces: Sequence[Card | None]) -> Words:
        choice, player = self._choice, self._people.players[view.turn]
        if view.all_scored and not choice.aim:
            return tr("Every kitten is scored. Only Blend cards matter now, to break a tie.")
        if player.child or not self._coaching(view):
            return ""
        if choice.aim and choice.effect:
            return wording.question(choice.aim, choice.effect)
        play = (
            tr("Play 1 more card.")
            if view.cards_played
            else tr("Play {count} card.", "Play {count} cards.", count=view.cards_left)
        )
        if choice.cursor < len(faces) and (card := faces[choice.cursor]):
            if self._hesitated:
                return joined([play, wording.about(card)], "\n")
            return wording.about(card) if self._browsing else play
        if player.screen:
            return joined([play, tr("Pick on your phone.")], " ")
        return joined([play, tr("When you peek, everyone else looks away.")], "\n")

    def _window(self, view: View, window: Window, time_left: float) -> BannerText:
        name = self._people.name
        if (asked := self._answers.asked(view)) is not None:
            return self._for(asked, tr("{name}: Pulse?", name=name(asked)), "")
        if self._answers.sharers(view):
            line = tr("Speak up to stop the Blend.")
            return BannerText(tr("Anyone Pulse?"), line, TEAL, BOLT)
        untold = self._coaching(view) and not self._invited(view) and time_left > _TOO_LATE
        why = tr("A rival with a Pulse can stop it now!") if untold else ""
        return self._for(window.seat, wording.blends(name(window.seat)), why)

    def _verdict(self, view: View, result: Result) -> BannerText:
        if len(view.scores) == 1:
            return self._for(
                0, wording.PUZZLE_OVER, tr("You scored {score}.", score=view.scores[0])
            )
        first, *level = result.winners
        heading = wording.SHARED_WIN if level else wording.wins(self._people.name(first))
        line = NOTES.get(result.note) or tr(
            "With {count} point.", "With {count} points.", count=result.scores[first]
        )
        return self._for(first, heading, line)


def _with_pips(notice: BannerText, view: View) -> BannerText:
    if moving := view.moving:
        steps = (False,) * len(moving.made) + (True,) * moving.steps_left
        return notice._replace(pips=steps, pip="kittens/paw")
    return notice._replace(
        pips=tuple(index < view.cards_left for index in range(CARDS_A_TURN))[::-1]
    )
