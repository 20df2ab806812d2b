"""What the table says to people at each moment, and which buttons it offers them."""

from collections.abc import Sequence

from game.core.match import Result
from game.core.words import counted
from game.input.buttons import Glyph
from game.kittens.rules.cards import Card
from game.kittens.rules.view import View
from game.kittens.scene.controls.answering import Answers
from game.kittens.scene.controls.choosing import Choice
from game.kittens.scene.controls.peeking import Peeking
from game.kittens.scene.controls.people import Company, Verb, buttons
from game.kittens.scene.controls.turns import Controls
from game.kittens.scene.hud import wording
from game.kittens.scene.hud.banner import Hint, Notice
from game.kittens.scene.hud.plates import Tag
from game.kittens.scene.playback.director import Director
from game.stage.draw.look import DARK_PLUM, PINK, SEAT_COLOURS, TEAL, seat_shape


class Guide:
    def __init__(
        self,
        company: Company,
        peeking: Peeking,
        answers: Answers,
        choice: Choice,
        director: Director,
        controls: Controls,
    ) -> None:
        self._company, self._peeking, self._answers = company, peeking, answers
        self._choice, self._director, self._controls = choice, director, controls

    def notice(self, view: View, faces: Sequence[Card | None], result: Result | None) -> Notice:
        """`faces` is the hand at the front, as it is drawn."""
        if view.over and result:
            return self._verdict(view, result)
        return self._in_play(view, faces)._replace(cards_left=view.cards_left)

    def _in_play(self, view: View, faces: Sequence[Card | None]) -> Notice:
        name, peeking = self._company.name, self._peeking
        if (peeker := peeking.peeker) is not None:
            line = f"Only {name(peeker)} may look at these cards."
            if peeker == view.turn and not (view.window or self._director.busy) and any(faces):
                line = self._task(view, faces)
            return Notice("Everyone else, look away!", line, DARK_PLUM, "icons/eye")
        if (borrower := peeking.borrower) is not None:
            line = "Pass it over for a look. Everyone else, look away!"
            return self._for(view, borrower, f"{name(borrower)}'s hand", line)
        if self._controls.rushing:
            return Notice("Fast-forward", "Playing out the last cards.", TEAL, "icons/play")
        if news := self._director.news:
            return self._for(view, *news)
        if view.window:
            return self._window(view)
        line = self._task(view, faces) if view.turn in self._company.people else self._rest(view)
        heading = f"{name(view.turn)}'s turn"
        return self._for(view, view.turn, heading, line)

    def hints(self, view: View, seat: int) -> list[Hint]:
        """For the person whose buttons the bottom row shows."""
        if self._controls.rushing:
            return [Hint(Verb.BACK, "Play on")]
        if self._director.busy or self._director.news:
            return [Hint(Verb.CONFIRM, "Hurry"), *self._peek_hint(seat)]
        choice, peek = self._choice, self._peek_hint(seat)
        if self._peeking.borrower is not None:
            return [*peek, Hint(Verb.BACK, "Next hand"), Hint(Verb.CONFIRM, "Done")]
        if seat in self._answers.pending(view):
            let_go = [Hint(Verb.CONFIRM, "Let it blend")] * self._answers.needs_answer(view, seat)
            return [Hint(Verb.PULSE, "Pulse"), *let_go, *peek]
        if view.window or seat != view.turn:
            return peek
        if choice.offers:
            other = [Hint(Verb.NEXT, "Change")] * (len(choice.offers) > 1)
            undo = "Undo" if view.moving and view.moving.made else "Put back"
            confirm = "Move" if view.moving else "Play"
            return [*other, Hint(Verb.CONFIRM, confirm), Hint(Verb.BACK, undo)]
        hints = [Hint(Verb.NEXT, "Choose"), Hint(Verb.CONFIRM, "Pick"), *peek]
        if view.all_scored:
            hints.append(Hint(Verb.PULSE, "Fast-forward"))
        elif peek and len(self._company.holders(self._company.players[seat].device)) > 1:
            hints.append(Hint(Verb.BACK, "Other hand"))
        return hints

    def tag(self, view: View, seat: int) -> Tag | None:
        company, window = self._company, view.window
        if self._peeking.peeker not in (None, seat) and seat in company.people:
            return Tag("Look away!", urgent=True)
        if window is None or self._director.busy:
            return None
        if seat in window.answered and (window.closes is None or seat in company.people):
            return Tag("Lets it go")
        glyph = self._pulse_glyph(view, seat)
        return Tag("Pulse?", glyph, urgent=True) if glyph else None

    def pulse_glyphs(self, view: View) -> tuple[Glyph, ...]:
        """The buttons of everyone who is being invited to Pulse, each once."""
        glyphs = (self._pulse_glyph(view, seat) for seat in self._answers.pending(view))
        return tuple(dict.fromkeys(filter(None, glyphs)))

    def _pulse_glyph(self, view: View, seat: int) -> Glyph | None:
        device = self._company.players[seat].device
        waiting = self._director.busy or self._controls.rushing or self._controls.closed
        if device is None or waiting or seat not in self._answers.pending(view):
            return None
        if self._company.passes(seat) and seat != self._answers.asked(view):
            return None
        return device.glyph(buttons(device, Verb.PULSE)[0])

    def _peek_hint(self, seat: int) -> list[Hint]:
        device = self._company.players[seat].device
        if device is None or not self._peeking.needed:
            return []
        if self._peeking.toggles(device):
            return [Hint(Verb.PEEK, "Peek" if self._peeking.peeker is None else "Hide")]
        return [Hint(Verb.PEEK, "Hold to peek")]

    def _for(self, view: View, seat: int, heading: str, line: str) -> Notice:
        colour = view.seat_colours[seat]
        return Notice(heading, line, SEAT_COLOURS[colour], seat_shape(colour))

    def _task(self, view: View, faces: Sequence[Card | None]) -> str:
        choice = self._choice
        if choice.aim and choice.effect:
            line = wording.question(choice.aim, choice.effect)
            if view.moving:
                made = len(view.moving.made)
                return f"Step {made + 1} of {made + view.moving.steps_left}\n{line}"
            return line
        if view.all_scored:
            return "Every kitten is scored. Only Blend cards matter now, to break a tie."
        play = (
            "Play 1 more card."
            if view.cards_played
            else f"Play {counted(view.cards_left, 'card')}."
        )
        if choice.cursor < len(faces) and (card := faces[choice.cursor]):
            return f"{play} {wording.about(card)}"
        return f"{play} When you peek, everyone else looks away."

    def _rest(self, view: View) -> str:
        if view.moving:
            return f"{counted(view.moving.steps_left, 'step')} to go…"
        return f"Thinking… {counted(view.cards_left, 'card')} to play."

    def _window(self, view: View) -> Notice:
        assert view.window is not None
        name = self._company.name
        if (asked := self._answers.asked(view)) is not None:
            line = f"Stop {name(view.window.seat)}'s Blend, or let it go and pass this on."
            return self._for(view, asked, f"{name(asked)}: Pulse?", line)
        line = "A rival with a Pulse can stop it now!"
        if view.window.closes is None:
            line = "Every rival must answer: Pulse, or let it blend?"
        return Notice(f"{name(view.window.seat)} blends!", line, PINK, "icons/blend")

    def _verdict(self, view: View, result: Result) -> Notice:
        if len(view.scores) == 1:
            return self._for(view, 0, "That's the puzzle", f"You scored {view.scores[0]}.")
        first, *level = result.winners
        heading = "A shared win!" if level else f"{self._company.name(first)} wins!"
        line = result.note or f"With {counted(result.scores[first], 'point')}."
        return self._for(view, first, heading, line)._replace(icon="icons/crown")
