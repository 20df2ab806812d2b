"""What the table says to people at each moment, and which buttons it offers them."""

from collections.abc import Sequence

from game.core.match import Result
from game.core.text import Words, joined, tr
from game.input.buttons import Glyph
from game.kittens.rules.cards import Card
from game.kittens.rules.highlights import NOTES
from game.kittens.rules.view import View
from game.kittens.scene.controls.people import Verb, buttons
from game.kittens.scene.controls.phase import Phase
from game.kittens.scene.controls.turns import TurnControls
from game.kittens.scene.hud import wording
from game.kittens.scene.hud.banner import BannerText, ButtonHint
from game.kittens.scene.hud.plates import SeatTag
from game.kittens.scene.playback.director import Director
from game.stage.draw.look import DARK_PLUM, PINK, SEAT_COLOURS, TEAL, seat_shape


class Guide:
    def __init__(self, director: Director, controls: TurnControls) -> None:
        self._people, self._peeking, self._answers = (
            director.people,
            controls.peeking,
            controls.answers,
        )
        self._choice, self._director, self._controls = controls.choice, director, controls

    def notice(self, view: View, faces: Sequence[Card | None], result: Result | None) -> BannerText:
        """`faces` is the hand at the front, as it is drawn."""
        if view.over and result:
            return self._verdict(view, result)
        return self._in_play(view, faces)._replace(cards_left=view.cards_left)

    def _in_play(self, view: View, faces: Sequence[Card | None]) -> BannerText:
        name, peeking = self._people.name, self._peeking
        if (peeker := peeking.peeker) is not None:
            line: Words = tr("Only {name} may look at these cards.", name=name(peeker))
            if peeker == view.turn and not (view.window or self._director.busy) and any(faces):
                line = self._task(view, faces)
            return BannerText(tr("Everyone else, look away!"), line, DARK_PLUM, "icons/eye")
        if (borrower := peeking.borrower) is not None:
            line = tr("Pass it over for a look. Everyone else, look away!")
            return self._for(view, borrower, tr("{name}'s hand", name=name(borrower)), line)
        if self._controls.phase is Phase.RUSHING:
            return BannerText(
                tr("Fast-forward"), tr("Playing out the last cards."), TEAL, "icons/play"
            )
        if news := self._director.news:
            return self._for(view, *news)
        if view.window:
            return self._window(view)
        line = self._task(view, faces) if view.turn in self._people.seats else self._rest(view)
        heading = wording.turn_of(name(view.turn))
        return self._for(view, view.turn, heading, line)

    def hints(self, view: View, seat: int) -> list[ButtonHint]:
        """For the person whose buttons the bottom row shows."""
        if self._controls.phase is Phase.RUSHING:
            return [ButtonHint(Verb.BACK, tr("Play on"))]
        if self._director.busy or self._director.news:
            return [ButtonHint(Verb.CONFIRM, tr("Hurry")), *self._peek_hint(seat)]
        choice, peek = self._choice, self._peek_hint(seat)
        if self._peeking.borrower is not None:
            return [
                *peek,
                ButtonHint(Verb.BACK, tr("Next hand")),
                ButtonHint(Verb.CONFIRM, tr("Done")),
            ]
        if len(sharers := self._answers.sharers(view)) > 1 and seat in sharers:
            if self._answers.asked(view) is None:
                return [ButtonHint(Verb.PULSE, tr("Me!")), ButtonHint(Verb.CONFIRM, tr("Nobody"))]
            return [
                ButtonHint(Verb.PULSE, tr("Pulse")),
                ButtonHint(Verb.NEXT, tr("Someone else")),
                *peek,
                ButtonHint(Verb.BACK, tr("Back")),
            ]
        if seat in self._answers.pending(view):
            let_go = [ButtonHint(Verb.CONFIRM, tr("Let it blend"))] * self._answers.needs_answer(
                view, seat
            )
            return [ButtonHint(Verb.PULSE, tr("Pulse")), *let_go, *peek]
        if view.window or seat != view.turn:
            return peek
        if choice.offers:
            other = [ButtonHint(Verb.NEXT, tr("Change"))] * (len(choice.offers) > 1)
            undo = tr("Undo") if view.moving and view.moving.made else tr("Put back")
            confirm = tr("Move") if view.moving else tr("Play")
            return [*other, ButtonHint(Verb.CONFIRM, confirm), ButtonHint(Verb.BACK, undo)]
        hints = [ButtonHint(Verb.NEXT, tr("Choose")), ButtonHint(Verb.CONFIRM, tr("Pick")), *peek]
        if view.all_scored:
            hints.append(ButtonHint(Verb.PULSE, tr("Fast-forward")))
        elif self._peeking.can_lend(seat):
            hints.append(ButtonHint(Verb.BACK, tr("Other hand")))
        return hints

    def tag(self, view: View, seat: int) -> SeatTag | None:
        people, window = self._people, view.window
        if self._peeking.peeker not in (None, seat) and seat in people.seats:
            return SeatTag(tr("Look away!"), urgent=True)
        if window is None or self._director.busy:
            return None
        if seat in window.answered and (window.closes is None or seat in people.seats):
            return SeatTag(tr("Lets it go"))
        glyph = self._pulse_glyph(view, seat)
        return SeatTag(tr("Pulse?"), glyph, urgent=True) if glyph else None

    def pulse_glyphs(self, view: View) -> tuple[Glyph, ...]:
        """The buttons of everyone who is being invited to Pulse, each once."""
        glyphs = (self._pulse_glyph(view, seat) for seat in self._answers.pending(view))
        return tuple(dict.fromkeys(filter(None, glyphs)))

    def _pulse_glyph(self, view: View, seat: int) -> Glyph | None:
        device = self._people.players[seat].device
        waiting = self._controls.phase is not Phase.ANSWERING
        if device is None or waiting or seat not in self._answers.pending(view):
            return None
        if self._people.passes(seat) and self._answers.asked(view) not in (None, seat):
            return None
        return device.glyph(buttons(device, Verb.PULSE)[0])

    def _peek_hint(self, seat: int) -> list[ButtonHint]:
        device = self._people.players[seat].device
        if device is None or not self._peeking.needed(seat):
            return []
        if self._peeking.toggles(device):
            return [
                ButtonHint(Verb.PEEK, tr("Peek") if self._peeking.peeker is None else tr("Hide"))
            ]
        return [ButtonHint(Verb.PEEK, tr("Hold to peek"))]

    def _for(self, view: View, seat: int, heading: Words, line: Words) -> BannerText:
        colour = view.seat_colours[seat]
        return BannerText(heading, line, SEAT_COLOURS[colour], seat_shape(colour))

    def _task(self, view: View, faces: Sequence[Card | None]) -> Words:
        choice = self._choice
        if choice.aim and choice.effect:
            line = wording.question(choice.aim, choice.effect)
            if view.moving:
                made = len(view.moving.made)
                step = tr(
                    "Step {step} of {steps}", step=made + 1, steps=made + view.moving.steps_left
                )
                return joined([step, line], "\n")
            return line
        if view.all_scored:
            return tr("Every kitten is scored. Only Blend cards matter now, to break a tie.")
        play = (
            tr("Play 1 more card.")
            if view.cards_played
            else tr("Play {count} card.", "Play {count} cards.", count=view.cards_left)
        )
        if choice.cursor < len(faces) and (card := faces[choice.cursor]):
            return joined([play, wording.about(card)], " ")
        if self._people.players[view.turn].screen:
            return joined([play, tr("Pick on your phone.")], " ")
        return joined([play, tr("When you peek, everyone else looks away.")], " ")

    def _rest(self, view: View) -> Words:
        if view.moving:
            return tr("{count} step to go…", "{count} steps to go…", count=view.moving.steps_left)
        return tr(
            "Thinking… {count} card to play.",
            "Thinking… {count} cards to play.",
            count=view.cards_left,
        )

    def _window(self, view: View) -> BannerText:
        assert view.window is not None
        name = self._people.name
        if (asked := self._answers.asked(view)) is not None:
            line = tr("Stop {name}'s Blend, or let it go.", name=name(view.window.seat))
            return self._for(view, asked, tr("{name}: Pulse?", name=name(asked)), line)
        if self._answers.sharers(view):
            line = tr("Speak up to stop {name}'s Blend.", name=name(view.window.seat))
            return BannerText(tr("Anyone Pulse?"), line, TEAL, "kittens/bolt")
        line = tr("A rival with a Pulse can stop it now!")
        if view.window.closes is None:
            line = tr("Every rival must answer: Pulse, or let it blend?")
        return BannerText(
            tr("{name} blends!", name=name(view.window.seat)), line, PINK, "icons/blend"
        )

    def _verdict(self, view: View, result: Result) -> BannerText:
        if len(view.scores) == 1:
            return self._for(
                view, 0, tr("That's the puzzle"), tr("You scored {score}.", score=view.scores[0])
            )
        first, *level = result.winners
        heading = (
            tr("A shared win!") if level else tr("{name} wins!", name=self._people.name(first))
        )
        line = NOTES.get(result.note) or tr(
            "With {count} point.", "With {count} points.", count=result.scores[first]
        )
        return self._for(view, first, heading, line)._replace(icon="icons/crown")
