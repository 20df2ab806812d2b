"""A night between its games."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.core.match import ticks
from game.core.setup import Seat
from game.core.text import Words, joined, number, tr
from game.input.buttons import Button
from game.party.model import scoring
from game.party.model.night import Night
from game.party.widgets.figures import draw_badge, paint_cover
from game.party.widgets.menu_scene import LOUNGE
from game.party.widgets.wording import figure, ordinal
from game.registry import find_game, find_presentation
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    CREAM,
    DARK_TEAL,
    GOLD,
    INK,
    LARGE,
    MUTED,
    PINK,
    SAND,
    SEAT_COLOURS,
    SMALL,
    box,
)
from game.stage.motion.easing import TICK, ease_out
from game.stage.scene import Scene, Stage
from game.stage.table import Picture
from game.stage.ui.menu import Item, Menu, draw_footer, draw_heading

_BOARD = FRect(60, 170, 1090, 750)
_COVER = FRect(1348, 176, 384, 240)
_MENU = FRect(1220, 500, 640, 430)
_TALLEST_ROW, _MOST_ROWS = 166, 12
_ROOMY_ROW = 140
"""Below this height a row has its name beside its bar, and not above it."""


class StandingsScene(Scene):
    def __init__(self, stage: Stage, night: Night, items: Callable[[], Sequence[Item]]) -> None:
        super().__init__(stage)
        self._night, self._items = night, items
        self.menu = Menu(stage, items(), _MENU, row=60)
        self._age = 0
        self.uncover()

    def uncover(self) -> None:
        night = self._night
        self.menu.replace(self._items())
        self.standings = night.standings()[:_MOST_ROWS]
        self._before = [scoring.points(night.rounds[:-1], s.guest.id) for s in self.standings]
        self._cover = find_presentation(night.game).cover
        self._ribbon = tr("The final") if night.is_final(night.leg) else tr("Up next")
        self._time = tr(
            "About {count} minute to go", "About {count} minutes to go", count=night.minutes_left
        )
        self._heading: Words = tr(
            "{night}: after game {number} of {count}",
            night=night.title,
            number=night.leg,
            count=len(night.playlist),
        )
        if not night.leg:
            self._heading = night.title
        self._note = _note(night)
        self._most = scoring.POINTS[0] * len(night.playlist)

    def update(self) -> None:
        self.stage.sound.music("menu")
        self._age += 1
        if self._age == ticks(0.4):
            self.stage.sound.play("tally")
        self.menu.update()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(LOUNGE)
        draw_heading(canvas, self._heading)
        canvas.cached(_paint_next, self._cover, self._ribbon, self._time)
        grown = ease_out((self._age * TICK - 0.4) / 0.8)
        pitch = _BOARD.h / max(1, len(self.standings))
        for row, (guest, place, points) in enumerate(self.standings):
            centre = _BOARD.centerx, _BOARD.y + pitch * (row + 0.5)
            area = box(centre, _BOARD.w, min(_TALLEST_ROW, pitch - 8))
            before, gained = float(self._before[row]), figure(points - self._before[row])
            canvas.cached(_paint_standing, area, guest.seat, place, gained, guest.present)
            shown, track = before + (float(points) - before) * grown, _track(area)
            width = track.h + (track.w - track.h) * shown / self._most // 8 * 8
            bar, colour = FRect(track.topleft, (width, track.h)), SEAT_COLOURS[guest.seat.colour]
            canvas.panel(bar, colour, radius=track.h / 2, stroke=4, lip=6, shadow=0)
            total = FRect(area.right - 170, area.y + 4, 150, area.h - 14)
            words = number(figure(points) if grown >= 1 else round(shown))
            canvas.text(words, total, min(92, round(area.h * 0.6)))
        self.menu.draw(canvas)
        about = self.menu.current.about or self._note
        draw_footer(canvas, self.stage, [(Button.SOUTH, tr("Choose"))], about)


def _note(night: Night) -> Words:
    """Why the last game's points are not just those of its places."""
    if night.rounds and find_game(night.rounds[-1].game).cooperative:
        return tr("A game played as one team is worth the same to everyone.")
    if any(played.waited for played in night.rounds):
        return tr("A game that you sit out is worth the average of those that you play.")
    return ""


def _paint_next(canvas: Canvas, cover: Picture, label: Words, time: Words) -> None:
    paint_cover(canvas, cover, _COVER)
    ribbon = box((_COVER.x + 40, _COVER.y + 10), 230, 64)
    canvas.panel(ribbon, PINK, radius=32, shadow=4)
    canvas.text(label, ribbon.move(0, -3), LARGE - 4, CREAM, outline=INK)
    canvas.text(time, box((_COVER.centerx, _COVER.bottom + 40), 620, 40), SMALL, CREAM, outline=INK)


def _track(row: FRect) -> FRect:
    if row.h >= _ROOMY_ROW:
        return FRect(row.x + 290, row.centery + 5, row.w - 480, 48)
    return FRect(row.x + 660, row.centery - 20, row.w - 850, 34)


def _paint_standing(
    canvas: Canvas, area: FRect, seat: Seat, place: int, gained: float, present: bool
) -> None:
    canvas.panel(area, GOLD if place == 1 else CREAM if present else SAND)
    track, side = _track(area), min(128, area.h - 16)
    canvas.text(ordinal(place), box((area.x + 70, area.centery - 3), 110, 50), LARGE)
    draw_badge(canvas, seat, (area.x + 136 + side / 2, area.centery - 4), side)
    line = FRect(track.x, track.y - 62, track.w, 50)
    if area.h < _ROOMY_ROW:
        line = FRect(area.x + 148 + side, area.centery - 28, track.x - area.x - 160 - side, 50)
    name = FRect(line.topleft, (line.w - 100, line.h))
    canvas.text(seat.name, name, LARGE, INK if present else MUTED, align="left")
    if gained > 0:
        extra = FRect(name.topright, (100, name.h))
        canvas.text(joined(["+", number(gained)], ""), extra, LARGE, DARK_TEAL, align="right")
    canvas.well(track, SAND if present else CREAM, radius=track.h / 2)
