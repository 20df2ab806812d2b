"""Today's special: the day's challenges, with one profile's bests and streak."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.core.challenge import Challenge
from game.core.text import Words, tr
from game.party.model.guest import Guest
from game.party.model.streak import days_passed, streak
from game.party.players.profiles import profile_picker
from game.party.widgets.menu_scene import ASIDE, MenuScene
from game.party.widgets.wording import amount_in, date_of, goal_of
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CHIP,
    CREAM,
    DARK_TEAL,
    GOLD,
    INK,
    LARGE,
    MUTED,
    SAND,
    SMALL,
    TEAL,
    box,
    columns,
)
from game.stage.scene import Stage
from game.stage.ui.menu import Item

_WEEK = 7
_INSIDE = ASIDE.inflate(-48, -48)


class DailyScene(MenuScene):
    def __init__(
        self,
        stage: Stage,
        guest: Guest,
        day: date,
        specials: Sequence[Challenge],
        *,
        play: Callable[[Guest, Challenge], None],
        back: Callable[[], None],
    ) -> None:
        self.stage, self._day, self._specials, self._play = stage, day, specials, play
        self._become(guest)
        passed = [each.key in self._bests and self._bests[each.key].stars for each in specials]
        start = next((index for index, done in enumerate(passed) if not done), 0)
        title = tr("Today's special: {date}", date=date_of(day))
        super().__init__(stage, title, self._rows, aside=self._draw_aside, back=back, start=start)

    def _become(self, guest: Guest) -> None:
        self._guest, self._bests = guest, self.stage.home.history.own_bests(guest.seat.profile)
        passed = days_passed(self._bests)
        self.streak = streak(passed, self._day)
        days = (self._day - timedelta(ago) for ago in reversed(range(_WEEK)))
        self._week = tuple((each.day, each in passed) for each in days)

    def _rows(self) -> list[Item]:
        stage, guest = self.stage, self._guest
        about = tr("Everyone gets the same deal today, so compare with your friends.")
        return [
            *(
                Item(
                    tr(each.title), partial(self._play, guest, each), icon=each.picture, about=about
                )
                for each in self._specials
            ),
            Item(
                tr("Playing as {name}", name=guest.name),
                lambda: stage.push(profile_picker(stage, guest, self._become)),
                icon=guest.seat.avatar,
                about=tr("Each profile has its own bests and its own streak."),
            ),
        ]

    def _draw_aside(self, canvas: Canvas, index: int) -> None:
        special = self._specials[min(index, len(self._specials) - 1)]
        line, stars = goal_of(special), 0
        if best := self._bests.get(special.key):
            line, stars = (
                tr("Your best: {amount}", amount=amount_in(special, best.score)),
                best.stars,
            )
        canvas.cached(_paint_special, special.picture, tr(special.about), line, stars)
        canvas.cached(_paint_streak, self.streak, self._week)


def _paint_special(canvas: Canvas, picture: str, about: Words, line: Words, stars: int) -> None:
    canvas.panel(ASIDE)
    window = FRect(_INSIDE.x, _INSIDE.y, _INSIDE.w, 250)
    canvas.well(window, TEAL)
    for art, width in (("fx/rays", 250), (picture, 180)):
        with canvas.clipped(window):
            canvas.sprite(art, (window.x + 150, window.centery), width, tint=CREAM)
    x = window.centerx + 130
    for star in range(3):
        art = "icons/star" if star < stars else "icons/star-empty"
        canvas.sprite(art, (x + 140 * (star - 1), window.y + 100 - 20 * (star == 1)), 130)
    canvas.text(line, box((x, window.bottom - 44), 520, 64), LARGE, CREAM, outline=INK)
    canvas.text(about, FRect(window.x + 10, window.bottom + 14, window.w - 20, 200), BODY)


def _paint_streak(canvas: Canvas, days: int, week: Sequence[tuple[int, bool]]) -> None:
    words = tr("{count} day in a row", "{count} days in a row", count=days)
    line = box((ASIDE.centerx, _INSIDE.bottom - 176), _INSIDE.w, 64)
    canvas.text(words if days else tr("Earn a star to start a streak"), line, LARGE, DARK_TEAL)
    strip = FRect(_INSIDE.x, _INSIDE.bottom - 134, _INSIDE.w, 124)
    for (number, passed), leaf in zip(week, columns(strip, _WEEK, 10), strict=True):
        canvas.panel(leaf, GOLD if passed else SAND, CHIP, radius=16)
        canvas.text(str(number), box((0, 0), 80, 38).move(leaf.centerx, leaf.y + 28), SMALL)
        if passed:
            canvas.sprite("icons/check", (leaf.centerx, leaf.y + 82), 64)
        else:
            canvas.dot((leaf.centerx, leaf.y + 82), 8, MUTED)
