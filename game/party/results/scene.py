"""After a match: who won, and what next."""

from collections.abc import Sequence

from pygame import FRect

from game.core.challenge import Challenge
from game.core.game import BEST_OF
from game.core.match import Result, ticks
from game.core.recording import Recording
from game.core.text import Words, joined, tr
from game.input.buttons import Button
from game.party.model import scoring
from game.party.model.programme import Programme
from game.party.model.series import Series
from game.party.model.solo import Solo
from game.party.widgets.cast import draw_cast
from game.party.widgets.celebration import Celebration
from game.party.widgets.figures import WIDEST_BLOCK, draw_badge, draw_podium, names
from game.party.widgets.wording import amount_in
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, CREAM, DARK_TEAL, GOLD, HEADING, INK, SIGN, TEAL, box
from game.stage.motion.easing import TICK, ease_out, overshoot
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import GAP, Item, Menu, draw_footer

_STAGE = FRect(110, 300, 1200, 650)
_BOOTH = FRect(1330, 470, 540, 470)
_TALLY = FRect(160, 24, 1600, 84)
_ROW = 74
_DEAF_TICKS = ticks(1.0)
"""People are still mashing the confirm button when a match ends."""
_STAR_TICKS = (ticks(0.6), ticks(0.9), ticks(1.2))


def _wins(wins: Sequence[tuple[str, int]]) -> Words:
    return joined([tr("{name} {wins}", name=name, wins=won) for name, won in wins])


class ResultsScene(Scene):
    def __init__(
        self,
        stage: Stage,
        programme: Programme,
        recording: Recording,
        result: Result,
        items: Sequence[Item],
    ) -> None:
        super().__init__(stage)
        self.result, self._programme, self._game = result, programme, recording.game
        self._seats = programme.credited
        self._booth = FRect(_BOOTH.topleft, (_BOOTH.w, len(items) * (_ROW + GAP) + 50))
        self._booth.bottom = _BOOTH.bottom
        self.menu = Menu(stage, items, self._booth.inflate(-84, -52).move(4, 2), row=_ROW)
        self._age = 0
        challenge = self._challenge = programme.challenge if isinstance(programme, Solo) else None
        self._stars = challenge.stars_for(challenge.score(result)) if challenge else 0
        self._festive = not challenge or self._stars > 0
        self._celebration = Celebration(stage, festive=self._festive)
        self.headline, self._detail = self._words(recording)
        self.figures = self._figures() if isinstance(programme, Series) else ()
        self.tally = self._tally(programme) if isinstance(programme, Series) else ""

    def _words(self, recording: Recording) -> tuple[Words, Words]:
        series, result = self._programme, self.result
        if self._challenge:
            verdicts = (tr("Not this time"), tr("Passed!"), tr("Well blended!"), tr("Perfect!"))
            return verdicts[self._stars], tr(self._challenge.title)
        best_of = int(recording.setup.options[BEST_OF.name])
        if best_of == 1 or not isinstance(series, Series):
            return self._win(result.winners, series=False), self._game.note(result)
        tally = _wins([(seat.name, series.series_wins(n)) for n, seat in enumerate(self._seats)])
        champions = series.winners(recording.setup)
        headline = self._win(champions or result.winners, series=bool(champions))
        return headline, tr("Best of {count}: {tally}", count=best_of, tally=tally)

    def _figures(self) -> tuple[Words, ...]:
        """Something that each seat did well."""
        played = self._programme.rounds[-1]
        return tuple(won[0].caption for won in scoring.awards([played], played.guests))

    @staticmethod
    def _tally(series: Series) -> Words:
        wins = [(guest.name, won) for guest, won in series.tally() if won]
        return tr("Wins so far: {tally}", tally=_wins(wins)) if wins and series.rounds[1:] else ""

    def _win(self, winners: Sequence[int], *, series: bool) -> Words:
        if len(winners) in (0, len(self._seats)):
            return tr("It's a draw!")
        who, count = names([self._seats[seat] for seat in winners]), len(winners)
        if series:
            return tr("{names} wins the series!", "{names} win the series!", names=who, count=count)
        return tr("{names} wins!", "{names} win!", names=who, count=count)

    @property
    def listening(self) -> bool:
        return self._age > _DEAF_TICKS

    def update(self) -> None:
        self._age += 1
        self._celebration.update()
        if self._age in _STAR_TICKS[: self._stars]:
            self.stage.sound.play("star")
        if self.listening:
            self.menu.update()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("backdrops/podium")
        self._celebration.draw(canvas)
        age = self._age * TICK
        duel = len(self._seats) == 2 and len(self.result.winners) == 1
        x = _STAGE.centerx + duel * WIDEST_BLOCK / 2  # over the winner
        headline = box((x, 178), 2 * (_STAGE.right - x), 104)
        canvas.text(self.headline, headline, 96, GOLD, outline=INK, alpha=age / 0.3)
        canvas.text(self._detail, box((x, 254), headline.w, 48), BODY, CREAM, outline=INK)
        canvas.text(self.tally, _TALLY, BODY, CREAM, outline=INK)
        if self._challenge:
            self._draw_stars(canvas, self._challenge)
        else:
            captions = [self._game.amount(score) for score in self.result.scores]
            draw_podium(
                canvas,
                _STAGE,
                self._seats,
                self.result.places,
                captions,
                age,
                self.stage.sway,
                self.figures,
            )
        booth, risen = self._booth, ease_out(age / 0.6)
        xs = booth.x + 136, booth.right - 130
        draw_cast(canvas, xs, booth.y + 4, self.stage.sway, risen, cheering=self._festive)
        canvas.panel(booth, DARK_TEAL, SIGN, radius=30)
        if self.listening:
            self.menu.draw(canvas)
            draw_footer(canvas, self.stage, [(Button.SOUTH, tr("Choose"))], self.menu.current.about)

    def _draw_stars(self, canvas: Canvas, challenge: Challenge) -> None:
        x = _STAGE.centerx
        for index, needed in enumerate(challenge.stars):
            centre = x + (index - 1) * 290, 440 - 40 * (index == 1)
            canvas.sprite("icons/star-empty", centre, 230)
            if index < self._stars:
                pop = overshoot((self._age - _STAR_TICKS[index]) * TICK / 0.3)
                canvas.sprite("icons/star", centre, 230, zoom=pop)
            label = box((centre[0], centre[1] + 140), 200, 50)
            canvas.text(tr("for {amount}", amount=needed), label, 46, CREAM, outline=INK)
        plinth = box((x, _STAGE.bottom - 90), 760, 180)
        canvas.panel(plinth, TEAL, radius=22, stroke=6, lip=14)
        canvas.panel(box((x, plinth.y + 12), plinth.w + 40, 40), radius=16, stroke=6)
        draw_badge(canvas, self._seats[0], (x, plinth.y - 80), 190)
        score = tr("Score: {amount}", amount=amount_in(challenge, challenge.score(self.result)))
        canvas.text(score, box((x, plinth.centery + 10), 660, 76), HEADING, CREAM, outline=INK)
