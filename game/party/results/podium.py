"""The end of a night."""

import math
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise

from pygame import FRect

from game.core.setup import MAX_SEATS, Seat
from game.core.text import Words, tr
from game.input.buttons import Button
from game.party.model import scoring
from game.party.model.night import Night, Standing
from game.party.results.blocks import Placing
from game.party.results.reveal import AFTER_A_NIGHT, Reveal
from game.party.widgets.figures import draw_badge, names
from game.party.widgets.wording import ordinal, points_of
from game.registry import find_game
from game.stage.cast.head import Head
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CREAM,
    DARK_TEAL,
    FLAT,
    GOLD,
    INK,
    INSET,
    LARGE,
    MUTED,
    PINK,
    SAND,
    SEAT_COLOURS,
    SMALL,
    WIDTH,
    Point,
    box,
    columns,
    seat_shape,
)
from game.stage.draw.pictures import Art, extent
from game.stage.motion.easing import TICK
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import draw_footer, draw_heading
from game.stage.ui.prompts import draw_prompts

_BACKDROP = "backdrops/podium"
_CHART = FRect(60, 150, 1800, 440)
_AWARDS = FRect(60, 616, 1800, 340)
_STAGE = FRect(100, 0, 1720, 884)
_NAME, _NAME_SIZE = box((WIDTH / 2, 96), 1600, 170), 160
_ROOM_FOR_A_TITLE = 170
_LEVEL_POINTS = tr("On equal points, the better last game wins.")
_BY_FINAL = tr("The final settles the first four places.")
_DEAF_SECONDS = 0.7


def _draw_rosette(canvas: Canvas, picture: str, seat: Seat, centre: Point) -> None:
    canvas.panel(box(centre, 100, 100), SEAT_COLOURS[seat.colour], FLAT, radius=50)
    canvas.well(box(centre, 78, 78), CREAM, radius=39)
    across, down = extent(picture)
    canvas.sprite(picture, centre, 62 * min(1, across / down), tint=PINK)


class PodiumScene(Scene):
    """The champion first; then, a press at a time, the chart and the awards of four guests."""

    def __init__(self, stage: Stage, night: Night, done: Callable[[], None]) -> None:
        super().__init__(stage)
        self._done = done
        self.standings = night.standings()
        self.awards = night.awards()
        self._seats = tuple(standing.guest.seat for standing in self.standings)
        self._places = tuple(standing.place for standing in self.standings)
        self._titles = tuple(find_game(played.game).title for played in night.rounds)
        self._totals = tuple(
            (0.0, *map(float, accumulate(scoring.points_by_game(night.rounds, each.guest.id))))
            for each in self.standings
        )
        level = len({standing.points for standing in self.standings}) < len(set(self._places))
        self._about = _BY_FINAL if night.rounds[-1].final else _LEVEL_POINTS if level else ""
        placings = [_placing(standing, self._places.count(1)) for standing in self.standings]
        self.reveal = Reveal(stage, placings, _STAGE, AFTER_A_NIGHT, line="champion")
        self._champions = names(self._seats[: self._places.count(1)])
        self._age = self._page = 0
        self._last_page = -(-len(self.standings) // MAX_SEATS)

    @property
    def listening(self) -> bool:
        """A press that was meant to skip the reveal must not skip the champion too."""
        return self.reveal.since_crowning > _DEAF_SECONDS

    def update(self) -> None:
        self._age += 1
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
                self.stage.sound.play("award")
                self._page += 1

    @property
    def _wants_on(self) -> bool:
        return self.stage.confirmed or self.stage.pressed(Button.START)

    def warm(self, canvas: Canvas) -> None:
        self.reveal.warm(canvas)
        canvas.logo_text(self._champions, _NAME, _NAME_SIZE, GOLD)
        for page in range(self._last_page):
            canvas.backdrop(_BACKDROP)
            self._draw_review(canvas, page + 1)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(_BACKDROP)
        if self._page:
            self._draw_review(canvas, self._page)
            return
        reveal = self.reveal
        reveal.draw(canvas)
        if reveal.crowned:
            canvas.logo_text(self._champions, _NAME.move(0, reveal.drop), _NAME_SIZE, GOLD)
            canvas.text(self._about, box((WIDTH / 2, 996), 1760, 40), SMALL, GOLD, outline=INK)
        elif reveal.rolling:
            canvas.text(tr("And the champion is…"), _NAME, 96, CREAM, outline=INK)
        if self.listening or not reveal.crowned:
            prompt = Button.SOUTH, tr("Awards") if reveal.crowned else tr("Skip")
            draw_prompts(canvas, self.stage.last_used, [prompt], (WIDTH / 2, 1046))

    def _draw_review(self, canvas: Canvas, page: int) -> None:
        shown = slice((page - 1) * MAX_SEATS, page * MAX_SEATS)
        awards = tuple(map(tuple, self.awards.values()))
        draw_heading(canvas, tr("How the night went"))
        canvas.cached(_paint_chart, self._seats[shown], self._titles, self._totals[shown])
        canvas.cached(_paint_awards, self._seats[shown], self._places[shown], awards[shown])
        onward = tr("What next?") if page == self._last_page else tr("More awards")
        draw_footer(canvas, self.stage, [(Button.SOUTH, onward), (Button.EAST, tr("Back"))])


def _placing(standing: Standing, champions: int) -> Placing:
    seat, place, points = standing.guest.seat, standing.place, points_of(standing.points)
    crown = tr("Champion of the night") if champions == 1 else tr("Champion")
    return Placing((seat,), place, crown if place == 1 else ordinal(place), points)


def _paint_awards(
    canvas: Canvas,
    seats: Sequence[Seat],
    places: Sequence[int],
    awards: Sequence[Sequence[scoring.WonAward]],
) -> None:
    cards = columns(_AWARDS, len(seats), 20, widest=640)
    for seat, place, won, card in zip(seats, places, awards, cards, strict=True):
        canvas.panel(card)
        header = FRect(card.x, card.y, card.w, 96)
        canvas.panel(header, SEAT_COLOURS[seat.colour], INSET)
        draw_badge(canvas, seat, (card.x + 56, card.y + 46), 76)
        if place == 1:
            canvas.sprite("icons/crown", (card.x + 30, card.y + 2), 66, angle=-25)
        name = FRect(card.x + 110, card.y + 18, card.w - 126, 56)
        canvas.text(seat.name, name, LARGE, CREAM, outline=INK, align="left")
        for index, award in enumerate(won):
            top = card.y + 106 + index * 114
            _draw_rosette(canvas, award.picture, seat, (card.x + 62, top + 50))
            words = FRect(card.x + 120, top, card.w - 140, 42)
            canvas.text(award.title, words, BODY, DARK_TEAL, align="left")
            canvas.text(award.caption, FRect(words.x, top + 44, words.w, 68), SMALL, align="left")


def _paint_chart(
    canvas: Canvas,
    seats: Sequence[Seat],
    titles: Sequence[Words],
    totals: Sequence[Sequence[float]],
) -> None:
    """Points so far after each game. Lines are set a little apart, so that ties show."""
    canvas.panel(_CHART)
    plot = FRect(_CHART.x + 110, _CHART.y + 50, _CHART.w - 380, _CHART.h - 160)
    most = math.ceil(max(1, *(points[-1] for points in totals)))
    pitch = plot.w / max(1, len(titles))
    for value in sorted({0, most // 2, most}):
        y = plot.bottom - plot.h * value / most
        canvas.line((plot.x, y), (plot.right, y), SAND, 4)
        canvas.text(str(value), box((plot.x - 56, y), 70, 36), SMALL, MUTED)
    for leg, title in enumerate(titles, start=1):
        label = box((plot.x + pitch * leg, plot.bottom + 56), min(240, pitch - 8), 70)
        canvas.text(title if pitch >= _ROOM_FOR_A_TITLE else str(leg), label, SMALL, MUTED)
    marks: list[tuple[Art, Point, int]] = []
    ends: list[float] = []
    for index, seat in enumerate(seats):
        apart = index - (len(seats) - 1) / 2
        spots = [
            (plot.x + pitch * leg + apart * 26 * bool(leg), plot.bottom - plot.h * points / most)
            for leg, points in enumerate(totals[index])
        ]
        for colour, width in ((INK, 14), (SEAT_COLOURS[seat.colour], 8)):
            for start, end in pairwise(spots):
                canvas.line(start, end, colour, width)
        marks += [(seat_shape(seat.colour), spot, 46) for spot in spots[1:]]
        near = sum(abs(y - spots[-1][1]) < 56 for y in ends)
        ends.append(spots[-1][1])
        head = Head(seat.avatar, seat.colour)
        marks.append((head, (plot.right + 100 + 70 * near, ends[-1]), 82))
    for mark in marks:
        canvas.sprite(*mark)
