"""The end of a shift: the shutter comes down, the stars are counted, and the crew reacts."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from pygame import FRect

from game.blend_off.rules.actions import Move
from game.blend_off.rules.view import View
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.ceremony import Ceremony
from game.blend_off.scene.tables.decor import COUNTER
from game.blend_off.scene.tables.effects import BlendEffects
from game.blend_off.scene.tables.layout import Layout
from game.core.match import Match, ticks
from game.core.text import tr
from game.stage.cast.acts import Act
from game.stage.cast.head import Mood
from game.stage.cast.ink import line, picture, shape
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    ALERT,
    BLEED,
    CREAM,
    GOLD,
    INK,
    PINK,
    SIGN,
    SKY,
    WIDTH,
    box,
    columns,
)
from game.stage.moments.spotlight import draw_spotlight
from game.stage.motion.easing import clamp
from game.stage.motion.particles import Particles

GOOD_SHIFT = 20
"""Stars for each cook. Teams of Easy bots make about 30."""
_ROLLS, _SHUT = ticks(0.25), ticks(0.65)
_COUNTS, _COUNTED, _OVER = ticks(1.1), ticks(2), ticks(4)
_NEXT_COOK = 0.07
_MOST_STEPS, _POOL, _DIGIT = 14, 260, 92
_PANEL, _DROP = 320, COUNTER + 8 - BLEED.top
_TALLY = WIDTH / 2, 268


class _Slats(Struct, frozen=True, cache_hash=True):
    """A length of the shutter. It joins up with the next."""

    def svg(self) -> str:
        slats = "".join(
            shape(f"M0 {y}H{_PANEL}v44H0Z", ("#2a8c8c", "#27807f")[y // 44 % 2])
            + line(f"M0 {y + 7}H{_PANEL}", 5, "#5cb8ac")
            + line(f"M0 {y + 42}H{_PANEL}", 5, "#154c58")
            for y in range(0, int(_DROP), 44)
        )
        foot = shape(f"M-9 {_DROP - 32}H{_PANEL + 9}v29H-9Z", "#e4ecf4", 6)
        checks = "".join(
            f"M{x} {_DROP - 76 + x // 20 % 2 * 20}h20v20h-20Z" for x in range(0, _PANEL, 20)
        )
        band = shape(f"M0 {_DROP - 76}H{_PANEL}v40H0Z", CREAM) + shape(checks, ALERT)
        return picture(_PANEL, _DROP, slats, band, foot)


class Closing(Ceremony):
    """It counts the players in as any ceremony does."""

    def __init__(
        self,
        match: Match[Move, View],
        stations: Sequence[StationDisplay],
        layout: Layout,
        fx: BlendEffects,
        is_quiet: Callable[[], bool],
    ) -> None:
        super().__init__(match, stations, layout, fx)
        self._played, self._is_quiet = match, is_quiet
        self._closed_for = 0
        self._confetti = Particles(sparse=fx.calm)
        self.counted = 0
        self.dancing = False

    @property
    def finished(self) -> bool:
        return self._closed_for >= _OVER

    @property
    def judging(self) -> bool:
        return self._closed_for >= _ROLLS

    @property
    def shut(self) -> bool:
        return self._closed_for >= _SHUT

    def update(self) -> None:
        if (result := self._played.result) is None:
            super().update()
            return
        self._confetti.update()
        self._closed_for += bool(self._closed_for) or self._is_quiet()
        age, fx, stars = self._closed_for, self.fx, result.scores[0]
        if age == _ROLLS:
            fx.say("finish")
        elif age == _SHUT:
            fx.play("thud", _TALLY)
            for station in self.stations:
                fx.after(_NEXT_COOK * (station.index + 1), partial(self._tire, station))
        elif age == _COUNTED and stars >= GOOD_SHIFT * len(self.stations):
            self._dance()
        steps = int(_MOST_STEPS * clamp((age - _COUNTS) / (_COUNTED - _COUNTS)))
        if (counted := math.ceil(stars * steps / _MOST_STEPS)) != self.counted:
            self.counted = counted
            fx.play("tally", _TALLY)

    def _tire(self, station: StationDisplay) -> None:
        actor = station.character.actor
        actor.habit, actor.mood = Act.SLUMP, Mood.SULK
        station.rumble(0.6, 0.2, 0.2)
        x, y = station.character.face
        for side in () if self.fx.calm else (-1, 1):
            self.fx.splash((x + 100 * side, y - 30), SKY, 2, 520)

    def _dance(self) -> None:
        self.dancing = True
        self.fx.play("confetti", _TALLY)
        for station in self.stations:
            self.fx.after(_NEXT_COOK * (station.index + 1), partial(self._join_in, station))

    def _join_in(self, station: StationDisplay) -> None:
        station.lit, station.character.actor.habit = True, Act.WIN
        station.character.actor.mood = Mood.GLEE
        station.character.act(Act.WIN)
        x, y = station.plan.feet
        overhead = x, y - station.plan.stature - 60
        self._confetti.confetti(overhead, 40 // len(self.stations), speed=900)

    def warm(self, canvas: Canvas) -> None:
        for headline in (self.counting("ready"), self.counting("set"), self.go()):
            headline.warm(canvas)
        canvas.sprite(_Slats(), (0, 0), _PANEL + 2, _DROP)
        canvas.cached(_paint_sign)
        _draw_glasses(canvas, 0)
        _draw_count(canvas, 1234567890)
        draw_spotlight(canvas, (0, 0), _POOL)

    def draw_shade(self, canvas: Canvas) -> None:
        if self._played.result is None:
            super().draw_shade(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        if self._played.result is None:
            super().draw_over(canvas)
            return
        age = self._closed_for
        down = self.shut if self.fx.calm else clamp((age - _ROLLS) / (_SHUT - _ROLLS)) ** 2
        if not down:
            return
        for station in self.stations:
            if station.lit and (ledge := station.plan.ledge):
                draw_spotlight(canvas, ledge.center, _POOL)
        self._confetti.draw(canvas)
        up, seen = round(_DROP * (down - 1)), canvas.visible
        for x in range(int(BLEED.left), int(BLEED.right), _PANEL):
            if seen.left - _PANEL < x < seen.right:
                at = x + _PANEL / 2, BLEED.top + _DROP / 2 + up
                canvas.sprite(_Slats(), at, _PANEL + 2, _DROP)
        canvas.cached(_paint_sign, at=(WIDTH / 2, 98 + up))
        _draw_glasses(canvas, up)
        if age >= _COUNTED:
            _draw_total(canvas, self.counted)
        elif age >= _COUNTS:
            _draw_count(canvas, self.counted)
        for station in self.stations:
            if station.lit:
                station.character.draw(canvas)


def _paint_sign(canvas: Canvas) -> None:
    for x in (-220, 220):
        canvas.line((x, -190), (x, -60), INK, 8)
    board = box((0, 0), 620, 144)
    canvas.panel(board, ALERT, SIGN, radius=30)
    canvas.text(tr("Closed"), board.inflate(-50, -12), 108, CREAM, outline=INK)


def _draw_glasses(canvas: Canvas, up: float) -> None:
    for side, tint in ((-1, PINK), (1, GOLD)):
        at = WIDTH / 2 + side * 560, 184 + up
        canvas.sprite("bar/glass", at, 170, tint=tint, angle=side * 12)


def _draw_star(canvas: Canvas, stars: int) -> FRect:
    """Returns the room for the figure beside it."""
    figure = box((_TALLY[0] + 80, _TALLY[1]), _DIGIT * len(str(stars)), 190)
    canvas.sprite("icons/star", (figure.x - 94, figure.centery - 4), 160)
    return figure


def _draw_count(canvas: Canvas, stars: int) -> None:
    """A digit at a time, so that counting makes no pictures."""
    digits = str(stars)
    for digit, place in zip(digits, columns(_draw_star(canvas, stars), len(digits)), strict=True):
        canvas.cached(_paint_digit, digit, at=place.center)


def _draw_total(canvas: Canvas, stars: int) -> None:
    canvas.text(str(stars), _draw_star(canvas, stars).inflate(60, 0), 164, GOLD, outline=INK)


def _paint_digit(canvas: Canvas, digit: str) -> None:
    canvas.text(digit, box((0, 0), 130, 170), 150, GOLD, outline=INK)
