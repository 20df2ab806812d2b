"""The end of a shift: the shutter comes down, and the crew watches its stars fill the tip jar."""

import math
from collections.abc import Callable, Sequence

from game.blend_off.rules.actions import Move
from game.blend_off.rules.view import View
from game.blend_off.scene.moments.ceremony import Ceremony
from game.blend_off.scene.rush_hour import tip_jar
from game.blend_off.scene.rush_hour.shutter import Light, draw_shutter, paint_sign, warm_shutter
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.effects import BlendEffects
from game.blend_off.scene.tables.layout import Layout
from game.core.match import Match, ticks
from game.stage.cast.actor import Actor, run_through
from game.stage.cast.acts import Act
from game.stage.cast.head import Mood
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BLEED, HEIGHT, WIDTH, Point
from game.stage.moments.spotlight import draw_spotlight
from game.stage.motion.easing import between, clamp

GOOD_SHIFT = 20
"""Stars for each cook. Teams of Easy bots make about 30."""
_ROLLS, _SHUT = ticks(0.1), ticks(0.55)
_COUNTS, _COUNTED, _OVER = ticks(1.1), ticks(2.3), ticks(4.6)
_NEXT_COOK, _LEAP, _FALL = 5, ticks(0.3), 14
_MOST_STEPS, _POOL = 14, 420
_FLOOR, _TALLY_LEVEL = 1030, 320
_SIZES = {1: (600, 540), 2: (580, 520), 3: (500, 440), 4: (450, 356)}
"""For each size of crew: a cook's height, and how far apart they stand."""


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
        self._is_quiet = is_quiet
        self._closed_for = 0
        self.counted = 0
        self.dancing = False
        self.crew: list[Actor] = []
        """Those who have come out in front of the shutter."""
        seats = len(stations)
        self._stature, apart = _SIZES[seats]
        self._places = [(WIDTH / 2 + apart * (n - seats / 2), _FLOOR) for n in range(seats + 1)]
        self._jar = self._places.pop((seats + 1) // 2)
        self._tally = self._jar[0], _TALLY_LEVEL
        self._crew_rehearsed = False

    @property
    def finished(self) -> bool:
        return self._closed_for >= _OVER

    @property
    def shut(self) -> bool:
        return self._closed_for >= _SHUT

    @property
    def _stars(self) -> int:
        return self._match.result.scores[0] if self._match.result else 0

    @property
    def _is_good(self) -> bool:
        return self._stars >= GOOD_SHIFT * len(self.stations)

    @property
    def _verdict(self) -> tuple[Act, Mood]:
        return (Act.WIN, Mood.GLEE) if self._is_good else (Act.SLUMP, Mood.SULK)

    def update(self) -> None:
        if self._match.result is None:
            super().update()
            return
        self._closed_for += bool(self._closed_for) or self._is_quiet()
        age, fx = self._closed_for, self.fx
        if age == _ROLLS:
            fx.say("finish")
        elif age == _SHUT:
            fx.play("thud", self._tally)
        elif age == _COUNTED and self._is_good:
            self.dancing = True
        elif age == _COUNTED + 2 and self.dancing:
            fx.play("confetti", self._tally)
            self._confetti.fire_cannons(HEIGHT, 22)
        self._direct(age)
        self._confetti.update()
        steps = int(_MOST_STEPS * clamp((age - _COUNTS) / (_COUNTED - _COUNTS)))
        if (counted := self._stars * steps // _MOST_STEPS) != self.counted:
            self.counted = counted
            fx.play("tally", self._tally)

    def _direct(self, age: int) -> None:
        """One cook after another, since each is a large picture to make."""
        for station in self.stations:
            own, seat = age - _NEXT_COOK * (station.index + 1), station.player.seat
            if own == _SHUT:
                self.crew.append(Actor(seat.avatar, seat.colour, calm=self.fx.calm))
                self.crew[-1].habit = Act.HOPE
                station.rumble(0.6, 0.2, 0.2)
            elif own == _COUNTED:
                actor = self.crew[station.index]
                actor.habit, actor.mood = self._verdict
                actor.act(actor.habit)
        for actor in self.crew:
            actor.update()

    def warm(self, canvas: Canvas) -> None:
        for headline in (self.counting("ready"), self.counting("set"), self.go()):
            headline.warm(canvas)
        warm_shutter(canvas)
        tip_jar.warm(canvas)
        draw_spotlight(canvas, self._jar, _POOL)

    def draw_shade(self, canvas: Canvas) -> None:
        if self._match.result is None:
            super().draw_shade(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        if self._match.result is None:
            super().draw_over(canvas)
            return
        if not self._crew_rehearsed:
            self._crew_rehearsed = True
            for act in (Act.HOPE, self._verdict[0]):
                for station, feet in zip(self.stations, self._places, strict=True):
                    seat, flip = station.player.seat, self._faces_left(feet)
                    who = seat.avatar, seat.colour
                    canvas.later(run_through, *who, act, self._stature, flip, self.fx.calm)
        if self._closed_for > _ROLLS and not self.fx.calm:
            down = ((self._closed_for - _ROLLS) / (_SHUT - _ROLLS)) ** 2
            draw_shutter(canvas, down)
            up = round(BLEED.h * (down - 1))
            canvas.cached(paint_sign, at=(0, up))
            for paint in (tip_jar.paint_back, tip_jar.paint_front):
                paint(canvas, (self._jar[0], self._jar[1] + up))

    def _faces_left(self, feet: Point) -> bool:
        return feet[0] > self._jar[0]

    def draw_shut(self, canvas: Canvas) -> None:
        """The whole screen, straight after a backdrop."""
        age, full = self._closed_for, 2 * GOOD_SHIFT * len(self.stations)
        pile = max(min(self.counted, 5), math.ceil(tip_jar.HOLDS * clamp(self.counted / full)))
        light = Light.PLAIN if age < _COUNTED else Light.PARTY if self.dancing else Light.GLOOM
        canvas.cached(draw_shutter, 1, light)
        for index, feet in enumerate(self._places if self.dancing else ()):
            if age >= _COUNTED + _NEXT_COOK * (index + 1) + 2:
                canvas.cached(draw_spotlight, feet, _POOL)
        canvas.cached(paint_sign)
        canvas.cached(tip_jar.paint_back, self._jar)
        for star in range(pile):
            canvas.cached(tip_jar.paint_star, self._jar, star)
        if not self.fx.calm:
            self._draw_pouring(canvas, tip_jar.level(self._jar, pile))
        canvas.cached(tip_jar.paint_front, self._jar)
        self._confetti.draw(canvas)
        for index, (actor, feet) in enumerate(zip(self.crew, self._places, strict=False)):
            leapt = 1 if self.fx.calm else clamp((age - _SHUT - _NEXT_COOK * (index + 1)) / _LEAP)
            at = between((feet[0], HEIGHT + self._stature), feet, leapt, 260)
            actor.draw(canvas, at, self._stature, flip=self._faces_left(feet))
        if age >= _COUNTED:
            tip_jar.draw_total(canvas, self._tally, self.counted)
        else:
            tip_jar.draw_count(canvas, self._tally, self.counted)

    def _draw_pouring(self, canvas: Canvas, level: float) -> None:
        """From the tally, down to the pile."""
        count = min(self._stars, 24)
        for star in range(count):
            lands = _COUNTS + (_COUNTED - _COUNTS) * (star + 1) // count
            if 0 <= (share := 1 - (lands - self._closed_for) / _FALL) < 1:
                x, y = self._jar[0] + (star * 3 % 5 - 2) * 30, _TALLY_LEVEL + 110
                at = x, y + (level - y) * share**2
                canvas.sprite("icons/star", at, tip_jar.STAR, angle=tip_jar.TILTS[star % 3])
