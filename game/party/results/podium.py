"""The end of a night."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.core.setup import MAX_SEATS
from game.core.text import Words, tr
from game.input.buttons import Button
from game.party.model import scoring
from game.party.model.night import Night, Standing
from game.party.results.awards import Ceremony, Honours
from game.party.results.blocks import Placing
from game.party.results.reveal import AFTER_A_NIGHT, Reveal
from game.party.widgets.cast import draw_cast, warm_cast
from game.party.widgets.figures import names
from game.party.widgets.wording import BY_FINAL, figure, ordinal, points_of
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import text_width
from game.stage.draw.look import (
    BODY,
    CREAM,
    DARK_TEAL,
    FLAT,
    GOLD,
    INK,
    INSET,
    LARGE,
    PINK,
    WIDTH,
    box,
    shade,
)
from game.stage.motion.easing import TICK
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import draw_footer, draw_heading
from game.stage.ui.prompts import draw_prompts

_BACKDROP = "backdrops/podium"
_STAGE = FRect(200, 0, 1520, 980)
_FRONT_ROW = 104
"""The room taken by those who have no block."""
_DESK, _HOSTS = (300, 130), 190
_NAME, _NAME_SIZE = box((WIDTH / 2, 96), 1400, 140), 128
_RIBBON_Y, _FOOT = 194, 1046
_LEVEL_POINTS = tr("On equal points, the better last game wins.")
_DEAF_SECONDS, _SHOW_SECONDS = 0.7, 20


class PodiumScene(Scene):
    """The champion first; then, a press at a time, the awards of four guests."""

    restful = False

    def __init__(self, stage: Stage, night: Night, done: Callable[[], None]) -> None:
        super().__init__(stage)
        self._done = done
        self.standings = night.standings()
        self.awards = night.awards()
        seats = [standing.guest.seat for standing in self.standings]
        places = [standing.place for standing in self.standings]
        level = len({standing.points for standing in self.standings}) < len(set(places))
        self._about = BY_FINAL if night.rounds[-1].final else _LEVEL_POINTS if level else ""
        placings = [_placing(each, places.count(1), night) for each in self.standings]
        self._floor = _STAGE.bottom - _FRONT_ROW * (len(placings) > MAX_SEATS)
        area = FRect(_STAGE.topleft, (_STAGE.w, self._floor))
        self.reveal = Reveal(stage, placings, area, AFTER_A_NIGHT, line="champion")
        self._crown = tr("Champion of the night") if places.count(1) == 1 else tr("Champion")
        self._champions = names(seats[: places.count(1)])
        honours = [_honours(each, self.awards[each.guest], night) for each in self.standings]
        most = max(1, *(sum(each.by_game) for each in honours))
        self.ceremonies = [
            Ceremony(stage, honours[first : first + MAX_SEATS], most)
            for first in range(0, len(honours), MAX_SEATS)
        ]
        self._age = self._page = 0
        self._last_page = len(self.ceremonies)

    @property
    def listening(self) -> bool:
        """A press that was meant to skip the reveal must not skip the champion too."""
        return self.reveal.since_crowning > _DEAF_SECONDS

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
        _draw_suspense(canvas)
        canvas.logo_text(self._champions, _NAME, _NAME_SIZE, GOLD)
        canvas.cached(_paint_ribbon, self._crown, at=_NAME.center)
        for ceremony in self.ceremonies:
            canvas.backdrop(_BACKDROP)
            draw_heading(canvas, tr("How the night went"))
            ceremony.warm(canvas)
        self._draw_review(canvas, 1)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(_BACKDROP)
        if self._page:
            self._draw_review(canvas, self._page)
            return
        reveal = self.reveal
        self._draw_hosts(canvas)
        reveal.draw(canvas)
        if reveal.crowned:
            canvas.cached(_paint_ribbon, self._crown, at=(WIDTH / 2, _RIBBON_Y + 1.3 * reveal.drop))
            canvas.logo_text(self._champions, _NAME.move(0, reveal.drop), _NAME_SIZE, GOLD)
            if self._about:
                canvas.cached(_paint_about, self._about, at=(WIDTH / 2, _FOOT))
        elif reveal.rolling:
            _draw_suspense(canvas)
        if self.listening or not reveal.crowned:
            prompt = Button.SOUTH, tr("Awards") if reveal.crowned else tr("Skip")
            draw_prompts(canvas, self.stage.last_used, [prompt], (WIDTH - 200, _FOOT))

    def _draw_hosts(self, canvas: Canvas) -> None:
        """They balance an even number of blocks."""
        blocks = self.reveal.blocks
        if len(blocks) % 2 == 0:
            desk = FRect((max(block.right for block in blocks) + 24, self._floor - _DESK[1]), _DESK)
            xs, cheering = (desk.x + 74, desk.right - 70), self.reveal.crowned
            draw_cast(canvas, xs, desk.y + 4, self.stage.sway, size=_HOSTS, cheering=cheering)
            canvas.cached(_paint_desk, at=desk.center)

    def _draw_review(self, canvas: Canvas, page: int) -> None:
        self.ceremonies[page - 1].draw(canvas)
        draw_heading(canvas, tr("How the night went"))
        onward = tr("What next?") if page == self._last_page else tr("More awards")
        prompts = [(Button.SOUTH, onward), (Button.EAST, tr("Back"))]
        draw_footer(canvas, self.stage, prompts, self._about if page == 1 else "")


def _draw_suspense(canvas: Canvas) -> None:
    canvas.text(tr("And the champion is…"), _NAME, 96, CREAM, outline=INK)


def _paint_about(canvas: Canvas, words: Words) -> None:
    line = box((0, 0), min(1160, text_width(words, BODY) + 60), 46)
    canvas.well(line, INK)
    canvas.text(words, line.inflate(-30, -2), BODY, CREAM)


def _paint_ribbon(canvas: Canvas, words: Words) -> None:
    band = box((0, 0), text_width(words, LARGE) + 90, 66)
    for side in (-1, 1):
        tail = box((side * (band.w / 2 + 14), 12), 90, 56)
        canvas.panel(tail, shade(PINK), FLAT, radius=8)
    canvas.panel(band, PINK, INSET, radius=12)
    canvas.text(words, band.inflate(-30, -6).move(0, -2), LARGE, CREAM, outline=INK)


def _paint_desk(canvas: Canvas) -> None:
    canvas.panel(box((0, 0), *_DESK), DARK_TEAL, INSET, radius=16)
    canvas.sprite("logo", (0, -4), 200)


def _placing(standing: Standing, champions: int, night: Night) -> Placing:
    """After a final no points are shown, since they did not settle the places."""
    seat, place = standing.guest.seat, standing.place
    caption = "" if night.rounds[-1].final else points_of(standing.points)
    return Placing((seat,), place, ordinal(place), caption, named=place > 1 or champions > 1)


def _honours(standing: Standing, awards: Sequence[scoring.WonAward], night: Night) -> Honours:
    by_game = tuple(map(figure, scoring.points_by_game(night.rounds, standing.guest.id)))
    return Honours(standing.guest.seat, tuple(awards), by_game, points_of(standing.points))
