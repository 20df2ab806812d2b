"""After a match: who won, and what next."""

from collections.abc import Sequence

from msgspec import structs
from pygame import FRect

from game.core.challenge import Challenge
from game.core.game import BEST_OF
from game.core.match import Result
from game.core.recording import Recording
from game.core.text import Words, joined, tr
from game.input.buttons import Button
from game.party.model import scoring
from game.party.model.programme import Programme
from game.party.model.series import Series
from game.party.model.solo import Solo
from game.party.results.blocks import Placing
from game.party.results.reveal import AFTER_A_MATCH, Reveal
from game.party.widgets.cast import draw_cast, warm_cast
from game.party.widgets.figures import names
from game.party.widgets.wording import amount_in, ordinal
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BLEED,
    BODY,
    CREAM,
    DARK_TEAL,
    GOLD,
    INK,
    LARGE,
    SIGN,
    SMALL,
    WIDTH,
    box,
)
from game.stage.motion.easing import TICK, ease_out, overshoot
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import GAP, Item, Menu, draw_footer

_STAGE = FRect(50, 0, 1260, 940)
_NOTES = 60
"""The room for a line under each block."""
_HEADLINE, _HEADLINE_SIZE = box((0, 84), 1100, 124), 116
_DETAIL = box((0, 178), 1100, 70)
_BOOTH = FRect(1330, 470, 540, 470)
_ABOUT = FRect(_BOOTH.x - 30, _BOOTH.bottom + 14, _BOOTH.w + 60, 72)
_WINGS = BLEED.right - _BOOTH.x + 40
"""How far off the booth waits."""
_ROW, _HOSTS = 74, 210
_SLIDE_SECONDS = 0.25
_DEAF_SECONDS = 0.7
"""After the crowning. People are still mashing the confirm button when a match ends."""
_STAR, _STAR_SECONDS = 140, 0.3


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
        challenge = self._challenge = programme.challenge if isinstance(programme, Solo) else None
        self._stars = challenge.stars_for(challenge.score(result)) if challenge else 0
        self._line: str | None = "winner" if not challenge or self._stars else None
        if self._game.cooperative and not challenge:
            self.headline, self._detail = self._team_words()
        else:
            self.headline, self._detail = self._words(recording)
        self.figures = self._figures() if isinstance(programme, Series) else ()
        self.tally = self._tally(programme) if isinstance(programme, Series) else ""
        placings = self._placings()
        noted = any(placing.note for placing in placings)
        area = FRect(_STAGE.topleft, (_STAGE.w, _STAGE.h - _NOTES * noted))
        self.reveal = Reveal(stage, placings, area, AFTER_A_MATCH, line=self._line)
        self._make_room()

    def _placings(self) -> list[Placing]:
        game, result, seats = self._game, self.result, self._seats
        if challenge := self._challenge:
            score = amount_in(challenge, challenge.score(result))
            return [Placing(seats[:1], 1, score, "")]
        if game.cooperative:
            return [Placing(seats, 1, game.amount(result.scores[0]), tr("Team score"))]
        notes = self.figures or ("",) * len(seats)
        return [
            Placing((seat,), place, ordinal(place), game.amount(score), note)
            for seat, place, score, note in zip(
                seats, result.places, result.scores, notes, strict=True
            )
        ]

    def _team_words(self) -> tuple[Words, Words]:
        """The history has this match already."""
        game, size, score = self._game, len(self._seats), self.result.scores[0]
        scores = self.stage.home.history.team_scores(game.key, size, 2)
        counted = any(seat.kind == "human" for seat in self._seats)
        is_best = counted and score > 0 and scores[:1] == [score] != scores[1:]
        self._line = "new-best" if is_best else "finish"
        headline = tr("A new best!") if is_best else tr("Shift over!")
        if not scores:
            return headline, game.note(self.result)
        amount = game.amount(scores[0])
        if size == 1:
            return headline, tr("Best on your own: {amount}", amount=amount)
        return headline, tr("Best for a team of {size}: {amount}", size=size, amount=amount)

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
        """Something that each seat did well, other than the score that its block shows."""
        played, scores = self._programme.rounds[-1], self.result.scores
        feats = [feat for feat in played.feats if feat.value != scores[feat.seat]]
        played = structs.replace(played, feats=feats)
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
        return self.reveal.since_crowning > _DEAF_SECONDS

    def _since_star(self, index: int) -> float:
        return self.reveal.since_crowning - _STAR_SECONDS * index

    def _make_room(self) -> None:
        """The podium has the middle of the stage, until the menu comes in and moves it over."""
        since = self.reveal.since_crowning - _DEAF_SECONDS + _SLIDE_SECONDS
        self._away = (
            0 if self.stage.settings.reduced_motion else 1 - ease_out(since / _SLIDE_SECONDS)
        )
        self.reveal.shift = (WIDTH / 2 - _STAGE.centerx) * self._away

    def update(self) -> None:
        self.reveal.update()
        self._make_room()
        if any(0 <= self._since_star(index) + TICK / 2 < TICK for index in range(self._stars)):
            self.stage.sound.play("star")
        if self.listening:
            self.menu.update()

    def warm(self, canvas: Canvas) -> None:
        self.reveal.warm(canvas)
        warm_cast(canvas, _HOSTS)
        canvas.logo_text(self.headline, _HEADLINE, _HEADLINE_SIZE, GOLD)
        self._draw_detail(canvas, 0)
        self._draw_booth(canvas, cheering=True)
        self.menu.draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("backdrops/podium")
        reveal = self.reveal
        reveal.draw(canvas)
        if self._challenge:
            self._draw_stars(canvas, self._challenge)
        if reveal.crowned:
            x = reveal.blocks[0].centerx + reveal.shift
            canvas.logo_text(self.headline, _HEADLINE.move(x, reveal.drop), _HEADLINE_SIZE, GOLD)
            if self.listening:
                self._draw_detail(canvas, x)
        self._draw_booth(canvas, cheering=reveal.crowned and self._line is not None)
        if self.listening or 0 < self._away < 1:
            self.menu.draw(canvas, _WINGS * self._away)
        if self.listening:
            draw_footer(canvas, self.stage, [(Button.SOUTH, tr("Choose"))])
            canvas.text(self.menu.current.about, _ABOUT, SMALL, GOLD, outline=INK)

    def _draw_detail(self, canvas: Canvas, x: float) -> None:
        words = joined([each for each in (self._detail, self.tally) if each], "\n")
        canvas.text(words, _DETAIL.move(x, 0), BODY, CREAM, outline=INK)

    def _draw_booth(self, canvas: Canvas, *, cheering: bool) -> None:
        booth = self._booth.move(_WINGS * self._away, 0)
        xs = booth.centerx - 96, booth.centerx + 96
        draw_cast(canvas, xs, booth.y + 4, self.stage.sway, size=_HOSTS, cheering=cheering)
        canvas.panel(booth, DARK_TEAL, SIGN, radius=30)

    def _draw_stars(self, canvas: Canvas, challenge: Challenge) -> None:
        for index, needed in enumerate(challenge.stars):
            centre = _STAGE.centerx + self.reveal.shift + (index - 1) * 200, 326 - 30 * (index == 1)
            canvas.sprite("icons/star-empty", centre, _STAR)
            if index < self._stars and (since := self._since_star(index)) >= 0:
                pop = 1 if self.stage.settings.reduced_motion else overshoot(since / _STAR_SECONDS)
                canvas.sprite("icons/star", centre, _STAR, zoom=pop)
            label = box((centre[0], centre[1] + 12), 100, 50)
            canvas.text(str(needed), label, LARGE, CREAM, outline=INK)
