"""A night between its games."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.core.match import ticks
from game.core.setup import Seat
from game.core.text import Words, joined, number, tr
from game.input.buttons import Button
from game.party.model import scoring
from game.party.model.night import Night, Standing
from game.party.widgets.figures import paint_cover
from game.party.widgets.menu_scene import LOUNGE
from game.party.widgets.wording import figure, ordinal
from game.registry import find_game, find_presentation
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    CHIP,
    CREAM,
    DARK_PLUM,
    DARK_TEAL,
    GOLD,
    INK,
    INSET,
    LARGE,
    MUTED,
    PINK,
    PLUM,
    SAND,
    SEAT_COLOURS,
    SMALL,
    TILE,
    box,
)
from game.stage.motion.easing import TICK, clamp
from game.stage.scene import Scene, Stage
from game.stage.table import Picture
from game.stage.ui.menu import Item, Menu, draw_footer, draw_heading

_BOARD = FRect(60, 170, 1090, 750)
_COVER = FRect(1348, 176, 384, 240)
_MENU = FRect(1220, 500, 640, 430)
_TALLEST_ROW, _MOST_ROWS = 176, 12
_START_SECONDS, _RUN_SECONDS = 0.4, 1.2


class _Runner:
    """A guest's lane, along which they run from their points before the game to those after."""

    def __init__(self, standing: Standing, before: float, area: FRect, *, calm: bool) -> None:
        self._standing, self._before, self._area = standing, before, area
        seat, self._points = standing.guest.seat, figure(standing.points)
        self._actor, self._track = Actor(seat.avatar, seat.colour, calm=calm), _track(area)
        self._gained = round(self._points - before, 1)

    def update(self, run: float) -> None:
        actor, running = self._actor, 0 < run < 1 and self._gained > 0
        habit = Act.RUN if running else None
        if actor.habit is not habit:
            actor.habit = habit
            actor.act(habit or (Act.SHOW_OFF if self._standing.place == 1 else None))
        actor.update()

    def draw_lane(self, canvas: Canvas) -> None:
        guest, place, _ = self._standing
        canvas.cached(_paint_lane, self._area, guest.seat, place, guest.present)

    def draw(self, canvas: Canvas, run: float, most: float) -> None:
        area, track = self._area, self._track
        shown = self._before + (self._points - self._before) * run
        width = 60 + (track.w - 110) * shown / most
        bar = FRect(track.topleft, (width // 12 * 12, track.h))
        canvas.panel(bar, SEAT_COLOURS[self._standing.guest.seat.colour], INSET, radius=24)
        height = round(area.h * 1.02)
        self._actor.draw(canvas, (track.x + width, area.bottom - 10), height)
        if self._gained > 0:
            extra = FRect(track.x + width - height * 0.3 - 100, track.y, 100, track.h)
            if extra.x < track.x - 30:
                extra.x = track.x + width + height * 0.3
            words = joined(["+", number(self._gained)], "")
            canvas.text(words, extra, LARGE, CREAM, outline=INK)
        total = FRect(area.right - 140, area.y + 4, 126, area.h - 14)
        words = number(self._points if run >= 1 else round(shown))
        canvas.text(words, total, min(92, round(area.h * 0.7)), CREAM, outline=INK)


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
        pitch = min(_TALLEST_ROW, _BOARD.h / max(1, len(self.standings)))
        self._runners = []
        for row, each in enumerate(self.standings):
            y = _BOARD.centery + pitch * (row - (len(self.standings) - 1) / 2)
            area = box((_BOARD.centerx, y), _BOARD.w, pitch - 8)
            before = figure(scoring.points(night.rounds[:-1], each.guest.id))
            calm = self.stage.settings.reduced_motion
            self._runners.append(_Runner(each, before, area, calm=calm))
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
        self._most = max([1.0, *(float(each.points) for each in self.standings)])

    @property
    def _run(self) -> float:
        if self.stage.settings.reduced_motion:
            return 1
        return clamp((self._age * TICK - _START_SECONDS) / _RUN_SECONDS)

    def update(self) -> None:
        self.stage.sound.music("menu")
        self._age += 1
        if self._age == ticks(_START_SECONDS):
            self.stage.sound.play("tally")
        for runner in self._runners:
            runner.update(self._run)
        self.menu.update()

    def warm(self, canvas: Canvas) -> None:
        canvas.backdrop(LOUNGE)  # The menus that open over it have no transition to hide behind.

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("backdrops/podium")
        draw_heading(canvas, self._heading)
        canvas.cached(_paint_next, self._cover, self._ribbon, self._time)
        for runner in self._runners:
            runner.draw_lane(canvas)
        for runner in self._runners:
            runner.draw(canvas, self._run, self._most)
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
    height = min(104, row.h - 14)
    return FRect(row.x + 390, row.bottom - height - min(16, row.h / 10), row.w - 540, height)


def _paint_lane(canvas: Canvas, area: FRect, seat: Seat, place: int, present: bool) -> None:
    canvas.panel(area, DARK_PLUM, CHIP, radius=22, edge=GOLD if place == 1 else INK)
    canvas.well(_track(area), PLUM, radius=24)
    tag = FRect(area.topleft, (376, area.h))
    canvas.panel(tag, GOLD if place == 1 else CREAM if present else SAND, TILE, radius=22)
    canvas.text(ordinal(place), box((area.x + 58, area.centery - 2), 96, 50), LARGE, DARK_TEAL)
    name = FRect(area.x + 114, area.y + 4, 248, area.h - 12)
    canvas.text(seat.name, name, LARGE, INK if present else MUTED, align="left")
