"""A night between its games, and at its end."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from pygame import FRect

from game.core.match import ticks
from game.core.setup import Seat
from game.core.text import Words, tr
from game.input.buttons import Button
from game.party.model import night
from game.party.model.party import Party
from game.party.widgets.celebration import Celebration
from game.party.widgets.figures import draw_badge, draw_podium, names, paint_cover
from game.party.widgets.menu_scene import LOUNGE
from game.party.widgets.wording import ORDINALS
from game.registry import find_game, find_presentation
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
from game.stage.motion.easing import TICK, ease_out
from game.stage.scene import Scene, Stage
from game.stage.table import Picture
from game.stage.ui.menu import Item, Menu, draw_footer, draw_heading

_BOARD = FRect(60, 170, 1090, 750)
_COVER = FRect(1252, 196, 576, 360)
_MENU = FRect(1220, 584, 640, 360)
_CHART = FRect(60, 150, 1800, 440)
_AWARDS = FRect(60, 616, 1800, 372)
_LEVEL_POINTS = tr("On equal points, the better last game wins.")
_PODIUM_TICKS = ticks(1.5)


class StandingsScene(Scene):
    def __init__(self, stage: Stage, party: Party, items: Callable[[], Sequence[Item]]) -> None:
        super().__init__(stage)
        self._party, self._items = party, items
        self.menu = Menu(stage, items(), _MENU, row=74)
        self._age = 0

    def uncover(self) -> None:
        self.menu.replace(self._items())

    def update(self) -> None:
        self.stage.sound.music("menu")
        self._age += 1
        if self._age == ticks(0.4):
            self.stage.sound.play("tally")
        self.menu.update()

    def draw(self, canvas: Canvas) -> None:
        party = self._party
        canvas.backdrop(LOUNGE)
        draw_heading(
            canvas,
            tr(
                "{night}: after game {number} of {count}",
                night=party.night_title,
                number=party.leg,
                count=len(party.playlist),
            ),
        )
        canvas.cached(_paint_next, find_presentation(party.game).cover)
        seats, rounds = party.couch.seats, party.rounds
        places = night.standings(rounds, seats)
        most = night.POINTS[0] * len(party.playlist)
        grown = ease_out((self._age * TICK - 0.4) / 0.8)
        pitch = _BOARD.h / len(seats)
        for row, index in enumerate(sorted(range(len(seats)), key=places.__getitem__)):
            seat = seats[index]
            now, before = night.points(rounds, seat.colour), night.points(rounds[:-1], seat.colour)
            area = box((_BOARD.centerx, _BOARD.y + pitch * (row + 0.5)), _BOARD.w, 166)
            canvas.cached(_paint_standing, area, seat, places[index], now - before)
            shown = before + (now - before) * grown
            track = FRect(area.x + 290, area.y + 88, area.w - 480, 48)
            bar = FRect(track.topleft, (48 + (track.w - 48) * shown / most // 8 * 8, track.h))
            canvas.panel(bar, SEAT_COLOURS[seat.colour], radius=24, stroke=4, lip=6, shadow=0)
            canvas.text(str(round(shown)), FRect(area.right - 170, area.y + 28, 150, 104), 92)
        self.menu.draw(canvas)
        draw_footer(canvas, self.stage, [(Button.SOUTH, tr("Choose"))], self.menu.current.about)


def _paint_next(canvas: Canvas, cover: Picture) -> None:
    paint_cover(canvas, cover, _COVER)
    ribbon = box((_COVER.x + 110, _COVER.y), 230, 64)
    canvas.panel(ribbon, PINK, radius=32, shadow=4)
    canvas.text(tr("Up next"), ribbon.move(0, -3), LARGE - 4, CREAM, outline=INK)


def _paint_standing(canvas: Canvas, area: FRect, seat: Seat, place: int, gained: int) -> None:
    canvas.panel(area, GOLD if place == 1 else CREAM)
    canvas.text(ORDINALS[place - 1], FRect(area.x + 16, area.y + 50, 110, 60), LARGE + 6)
    draw_badge(canvas, seat, (area.x + 200, area.centery - 4), 128)
    name = FRect(area.x + 294, area.y + 22, area.w - 600, 56)
    canvas.text(seat.name, name, LARGE, align="left")
    if gained:
        extra = FRect(name.right, name.y, 110, name.h)
        canvas.text(f"+{gained}", extra, LARGE, DARK_TEAL, align="right")
    canvas.well(FRect(area.x + 290, area.y + 88, area.w - 480, 48), SAND, radius=24)


def _draw_rosette(canvas: Canvas, picture: str, seat: Seat, centre: Point) -> None:
    """The picture's name comes from a save, so it may not be one of ours."""
    picture = picture if picture in art_names() else "icons/trophy"
    canvas.panel(box(centre, 100, 100), SEAT_COLOURS[seat.colour], FLAT, radius=50)
    canvas.well(box(centre, 78, 78), CREAM, radius=39)
    across, down = extent(picture)
    canvas.sprite(picture, centre, 62 * min(1, across / down), tint=PINK)


class PodiumScene(Scene):
    """The champion first; then, on a press, the chart of the night and the awards."""

    def __init__(self, stage: Stage, party: Party, done: Callable[[], None]) -> None:
        super().__init__(stage)
        self._party, self._done = party, done
        self._seats = party.couch.seats
        self.places = night.standings(party.rounds, self._seats)
        self.awards = night.awards(party.rounds, self._seats)
        self._celebration = Celebration(stage, volleys=5)
        self._age = 0
        self._reviewing = False

    def update(self) -> None:
        self._age += 1
        self._celebration.update()
        if self._reviewing and self.stage.backed_out:
            self._reviewing = False
        elif self._age > _PODIUM_TICKS and self.stage.confirmed:
            self.stage.sound.play("confirm" if self._reviewing else "award")
            if self._reviewing:
                self._done()
            self._reviewing = True

    def draw(self, canvas: Canvas) -> None:
        if self._reviewing:
            self._draw_review(canvas)
            draw_footer(
                canvas, self.stage, [(Button.SOUTH, tr("Good night!")), (Button.EAST, tr("Podium"))]
            )
            return
        canvas.backdrop("backdrops/podium")
        self._celebration.draw(canvas)
        seats, rounds = self._seats, self._party.rounds
        champions = [seat for seat, place in zip(seats, self.places, strict=True) if place == 1]
        draw_heading(
            canvas, tr("Champion of the night", "Champions of the night", count=len(champions))
        )
        name, age = box((WIDTH / 2, 204), 1560, 110), self._age * TICK
        canvas.text(names(champions), name, 104, GOLD, outline=INK, alpha=(age - 0.9) / 0.3)
        points = [night.points(rounds, seat.colour) for seat in seats]
        captions = [tr("{count} point", "{count} points", count=total) for total in points]
        level = len(set(points)) < len(set(self.places))
        area = FRect(260, 300, 1400, 640)
        draw_podium(canvas, area, seats, self.places, captions, age, self.stage.sway)
        draw_footer(
            canvas, self.stage, [(Button.SOUTH, tr("Awards"))], _LEVEL_POINTS if level else ""
        )

    def _draw_review(self, canvas: Canvas) -> None:
        rounds, seats = self._party.rounds, self._seats
        titles = tuple(find_game(played.game).title for played in rounds)
        totals = tuple(
            tuple(night.points(rounds[:leg], seat.colour) for leg in range(len(rounds) + 1))
            for seat in seats
        )
        canvas.backdrop("backdrops/podium")
        draw_heading(canvas, tr("How the night went"))
        canvas.cached(_paint_chart, seats, titles, totals)
        canvas.cached(_paint_awards, seats, self.places, tuple(map(tuple, self.awards)))


def _paint_awards(
    canvas: Canvas,
    seats: Sequence[Seat],
    places: Sequence[int],
    awards: Sequence[Sequence[night.WonAward]],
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
            top = card.y + 116 + index * 122
            _draw_rosette(canvas, award.picture, seat, (card.x + 62, top + 50))
            words = FRect(card.x + 120, top, card.w - 140, 42)
            canvas.text(award.title, words, BODY, DARK_TEAL, align="left")
            canvas.text(award.caption, FRect(words.x, top + 44, words.w, 68), SMALL, align="left")


def _paint_chart(
    canvas: Canvas, seats: Sequence[Seat], titles: Sequence[Words], totals: Sequence[Sequence[int]]
) -> None:
    """Points so far after each game. Lines are set a little apart, so that ties show."""
    canvas.panel(_CHART)
    plot = FRect(_CHART.x + 110, _CHART.y + 50, _CHART.w - 380, _CHART.h - 160)
    most = max(1, *(points[-1] for points in totals))
    pitch = plot.w / max(1, len(titles))
    for value in sorted({0, most // 2, most}):
        y = plot.bottom - plot.h * value / most
        canvas.line((plot.x, y), (plot.right, y), SAND, 4)
        canvas.text(str(value), box((plot.x - 56, y), 70, 36), SMALL, MUTED)
    for leg, title in enumerate(titles, start=1):
        label = box((plot.x + pitch * leg, plot.bottom + 56), min(240, pitch - 8), 70)
        canvas.text(title, label, SMALL, MUTED)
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
