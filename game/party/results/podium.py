"""The end of a night."""

import math
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise

from pygame import FRect

from game.core.match import ticks
from game.core.setup import MAX_SEATS, Seat
from game.core.text import Words, tr
from game.input.buttons import Button
from game.party.model import scoring
from game.party.model.night import Night
from game.party.widgets.celebration import Celebration
from game.party.widgets.figures import draw_badge, draw_podium, names
from game.party.widgets.wording import ordinal, points_of
from game.registry import find_game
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
from game.stage.draw.pictures import art_names, extent
from game.stage.motion.easing import TICK
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import draw_footer, draw_heading

_CHART = FRect(60, 150, 1800, 440)
_AWARDS = FRect(60, 616, 1800, 340)
_OTHERS = FRect(1500, 320, 390, 600)
_MOST_OTHERS = 8
_ROOM_FOR_A_TITLE = 170
_LEVEL_POINTS = tr("On equal points, the better last game wins.")
_BY_FINAL = tr("The final settles the first four places.")
_PODIUM_TICKS = ticks(1.5)


def _draw_rosette(canvas: Canvas, picture: str, seat: Seat, centre: Point) -> None:
    """The picture's name comes from a save, so it may not be one of ours."""
    picture = picture if picture in art_names() else "icons/trophy"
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
        self._celebration = Celebration(stage, volleys=5)
        self._age = self._page = 0
        self._last_page = -(-len(self.standings) // MAX_SEATS)

    def update(self) -> None:
        self._age += 1
        self._celebration.update()
        if self._page and self.stage.backed_out:
            self._page -= 1
        elif self._age > _PODIUM_TICKS and self.stage.confirmed:
            if self._page == self._last_page:
                self.stage.sound.play("confirm")
                self._done()
            else:
                self.stage.sound.play("award")
                self._page += 1

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("backdrops/podium")
        if self._page:
            self._draw_review(canvas)
            return
        self._celebration.draw(canvas)
        seats, places = self._seats, self._places
        champions = seats[: places.count(1)]
        draw_heading(
            canvas, tr("Champion of the night", "Champions of the night", count=len(champions))
        )
        name, age = box((WIDTH / 2, 204), 1560, 110), self._age * TICK
        canvas.text(names(champions), name, 104, GOLD, outline=INK, alpha=(age - 0.9) / 0.3)
        captions = tuple(points_of(standing.points) for standing in self.standings)
        others = tuple(zip(seats, places, captions, strict=True))[MAX_SEATS:]
        area, top = FRect(60 if others else 260, 300, 1400, 640), slice(MAX_SEATS)
        draw_podium(canvas, area, seats[top], places[top], captions[top], age, self.stage.sway)
        if others:
            canvas.cached(_paint_others, others[:_MOST_OTHERS])
        draw_footer(canvas, self.stage, [(Button.SOUTH, tr("Awards"))], self._about)

    def _draw_review(self, canvas: Canvas) -> None:
        shown = slice((self._page - 1) * MAX_SEATS, self._page * MAX_SEATS)
        awards = tuple(map(tuple, self.awards.values()))
        draw_heading(canvas, tr("How the night went"))
        canvas.cached(_paint_chart, self._seats[shown], self._titles, self._totals[shown])
        canvas.cached(_paint_awards, self._seats[shown], self._places[shown], awards[shown])
        onward = tr("What next?") if self._page == self._last_page else tr("More awards")
        draw_footer(canvas, self.stage, [(Button.SOUTH, onward), (Button.EAST, tr("Back"))])


def _paint_others(canvas: Canvas, others: Sequence[tuple[Seat, int, Words]]) -> None:
    """Those for whom the podium has no block."""
    pitch = min(120, _OTHERS.h / len(others))
    for row, (seat, place, points) in enumerate(others):
        y = _OTHERS.bottom - pitch * (len(others) - row - 0.5)
        canvas.panel(box((_OTHERS.centerx, y), _OTHERS.w, pitch - 2), CREAM, FLAT)
        draw_badge(canvas, seat, (_OTHERS.x + 46, y), 64)
        canvas.text(seat.name, FRect(_OTHERS.x + 92, y - 36, 286, 36), BODY, align="left")
        line = tr("{place}, {points}", place=ordinal(place), points=points)
        canvas.text(line, FRect(_OTHERS.x + 92, y, 286, 36), SMALL, DARK_TEAL, align="left")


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
    marks: list[tuple[str, Point, int]] = []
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
        marks.append((seat.avatar, (plot.right + 100 + 70 * near, ends[-1]), 72))
    for mark in marks:
        canvas.sprite(*mark)
