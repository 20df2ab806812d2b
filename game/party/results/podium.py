"""The end of a night."""

from collections.abc import Callable

from pygame import FRect

from game.core.setup import MAX_SEATS
from game.core.text import Words, tr
from game.input.buttons import Button
from game.party.model.night import Night, Standing
from game.party.results.awards import Ceremony, Honours
from game.party.results.blocks import Placing
from game.party.results.reveal import AFTER_A_NIGHT, Reveal
from game.party.widgets.cast import draw_cast, warm_cast
from game.party.widgets.figures import names
from game.party.widgets.wording import BY_FINAL, ordinal, points_of
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CREAM,
    DARK_TEAL,
    GOLD,
    INK,
    INSET,
    LARGE,
    WIDTH,
    box,
)
from game.stage.motion.easing import TICK
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import draw_footer, draw_heading
from game.stage.ui.prompts import draw_prompts

_BACKDROP = "backdrops/podium"
_STAGE = FRect(200, 0, 1520, 980)
_FRONT_ROW = 130
"""The room taken by those who have no block."""
_DESK, _HOSTS = (300, 130), 190
_HEADLINE = box((WIDTH / 2, 72), 1400, 124)
_NAME_SIZE = 106
_CROWN = box((WIDTH / 2, 156), 1000, 56)
_FOOT = 1046
_ABOUT = FRect(190, _FOOT - 24, 1300, 48)
_LEVEL_POINTS = tr("On equal points, the better last game wins.")
_REVIEW = tr("How the night went")
_SUSPENSE = tr("And the champion is…")
_NAMED_AFTER = 0.75
"""Seconds. By then the crown has come down past the name's place."""
_DEAF_SECONDS, _SHOW_SECONDS = 0.7, 20


class PodiumScene(Scene):
    """The champion first; then, a press at a time, the awards of four guests."""

    restful = False

    def __init__(self, stage: Stage, night: Night, done: Callable[[], None]) -> None:
        super().__init__(stage)
        self._done = done
        self.standings = night.standings()
        self.awards = night.awards()
        places = [standing.place for standing in self.standings]
        level = len({standing.points for standing in self.standings}) < len(set(places))
        self._about = BY_FINAL if night.rounds[-1].final else _LEVEL_POINTS if level else ""
        placings = [_placing(each, night) for each in self.standings]
        self._floor = _STAGE.bottom - _FRONT_ROW * (len(placings) > MAX_SEATS)
        area = FRect(_STAGE.topleft, (_STAGE.w, self._floor))
        self.reveal = Reveal(stage, placings, area, AFTER_A_NIGHT, line="champion")
        blocks = self.reveal.blocks
        corner = max(block.right for block in blocks) + 24, self._floor - _DESK[1]
        self._desk = None if len(blocks) % 2 else FRect(corner, _DESK)
        self._crown = tr("Champion of the night") if places.count(1) == 1 else tr("Champion")
        self._champions = names([each.guest.seat for each in self.standings if each.place == 1])
        honours = [
            Honours(each.guest.seat, tuple(self.awards[each.guest])) for each in self.standings
        ]
        self.ceremonies = [
            Ceremony(stage, honours[first : first + MAX_SEATS])
            for first in range(0, len(honours), MAX_SEATS)
        ]
        self._age = self._page = 0
        self._last_page = len(self.ceremonies)

    @property
    def listening(self) -> bool:
        """A press that was meant to skip the reveal must not skip the champion too."""
        return self.reveal.celebrated > _DEAF_SECONDS / 2

    def update(self) -> None:
        self._age += 1
        self.restful = self._age * TICK > _SHOW_SECONDS
        if not self._page:
            self.reveal.update()
        if self._page and self.stage.backed_out:
            self._page -= 1
        elif not self.reveal.crowned:
            if self._age * TICK > _DEAF_SECONDS and self._wants_on:
                self.reveal.skip()
        elif self.listening and self._wants_on:
            if self._page == self._last_page:
                self.stage.sound.play("confirm")
                self._done()
            else:
                self._page += 1
        if self._page:
            self.ceremonies[self._page - 1].update()

    @property
    def _wants_on(self) -> bool:
        return self.stage.confirmed or self.stage.pressed(Button.START)

    def warm(self, canvas: Canvas) -> None:
        self.reveal.warm(canvas)
        warm_cast(canvas, _HOSTS)
        _draw_suspense(canvas, _SUSPENSE)
        _draw_suspense(canvas, _REVIEW)
        self._draw_champions(canvas)
        for ceremony in self.ceremonies:
            canvas.backdrop(_BACKDROP)
            draw_heading(canvas, _REVIEW)
            ceremony.warm(canvas)
        self._draw_review(canvas, 1)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(_BACKDROP)
        if self._page:
            self._draw_review(canvas, self._page)
            return
        reveal = self.reveal
        if not (reveal.crowned or reveal.seen_close):
            canvas.cached(_paint_hosts, self._desk, 0, False)
        reveal.draw(canvas)
        if reveal.celebrated >= 0:
            _paint_hosts(canvas, self._desk, self.stage.sway, True)
            canvas.text(self._about, _ABOUT, BODY, CREAM, align="left", outline=INK)
        if reveal.since_crowning > _NAMED_AFTER:
            self._draw_champions(canvas)
        elif not reveal.crowned:
            _draw_suspense(canvas, _SUSPENSE if reveal.rolling else _REVIEW)
        if self.listening or not reveal.crowned:
            prompt = Button.SOUTH, tr("Awards") if reveal.crowned else tr("Skip")
            draw_prompts(canvas, self.stage.last_used, [prompt], (WIDTH - 200, _FOOT))

    def _draw_champions(self, canvas: Canvas) -> None:
        canvas.logo_text(self._champions, _HEADLINE, _NAME_SIZE, GOLD)
        canvas.text(self._crown, _CROWN, LARGE + 6, CREAM, outline=INK)

    def _draw_review(self, canvas: Canvas, page: int) -> None:
        self.ceremonies[page - 1].draw(canvas)
        draw_heading(canvas, _REVIEW)
        onward = tr("What next?") if page == self._last_page else tr("More awards")
        prompts = [(Button.SOUTH, onward), (Button.EAST, tr("Back"))]
        draw_footer(canvas, self.stage, prompts)


def _draw_suspense(canvas: Canvas, words: Words) -> None:
    canvas.text(words, _HEADLINE, 96, CREAM, outline=INK)


def _paint_hosts(canvas: Canvas, desk: FRect | None, sway: float, cheering: bool) -> None:
    """They have a desk where it balances an even number of blocks."""
    if desk:
        xs = desk.x + 74, desk.right - 70
        draw_cast(canvas, xs, desk.y + 4, sway, size=_HOSTS, cheering=cheering)
        canvas.cached(_paint_desk, at=desk.center)


def _paint_desk(canvas: Canvas) -> None:
    canvas.panel(box((0, 0), *_DESK), DARK_TEAL, INSET, radius=16)
    canvas.sprite("logo", (0, -4), 200)


def _placing(standing: Standing, night: Night) -> Placing:
    """After a final no points are shown, since they did not settle the places."""
    seat, place = standing.guest.seat, standing.place
    caption = "" if night.rounds[-1].final else points_of(standing.points)
    return Placing((seat,), place, ordinal(place), caption)
