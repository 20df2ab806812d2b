"""The track across the boardwalk. Every fruit that a racer collects is a few steps along it."""

from collections.abc import Sequence
from functools import partial

from game.blend_off.rules.fruit import fits
from game.blend_off.rules.view import Station, View
from game.blend_off.scene.orders.fruit_art import smoothie_colour
from game.blend_off.scene.orders.tickets import MEDALS
from game.blend_off.scene.race.layout import Course
from game.blend_off.scene.race.track_art import paint_lap, paint_tape, paint_track
from game.blend_off.scene.station.character import SeatCharacter
from game.blend_off.scene.tables.effects import BlendEffects, pop
from game.blend_off.scene.tables.part import TablePart
from game.core.match import ticks
from game.core.setup import Colour
from game.core.text import Words, tr
from game.stage.cast.acts import Act
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import ALERT, CREAM, PINK, Point, box
from game.stage.motion.easing import TICK, clamp
from game.stage.table import Player

_FULL_JAR = 0.7
"""The share of a lap that collecting its fruit earns. Blending earns the rest."""
_JOG, _EAGERNESS = 46, 1.6
"""A runner's least speed, and what each pixel still to go adds to it."""
_SPRINT, _DASH = 150, 330
_DUST_EVERY = 7
_BEHIND = 46
_PAST_THE_LINE = {1: 220, 2: 150, 3: 130, 4: 130}
_POURING = ticks(0.4)
"""The last dash waits for the smoothie that earns it."""
_LAST_ORDER, _NEWS_TICKS = tr("Last order!"), ticks(2)
_NEWS_SPOTS = (0.74, 0.5, 0.24)
"""As shares of the course."""
_ELBOW_ROOM = 360
_PLACES = {1: tr("1st place!"), 2: tr("2nd place!"), 3: tr("3rd place!"), 4: tr("4th place!")}


def laps_run(station: Station) -> float:
    shares = (
        len(blender.fruit) / len(order.recipe)
        for blender in station.blenders
        for order in station.targets
        if fits(blender.fruit, order.recipe)
    )
    return len(station.filled) + _FULL_JAR * max(shares, default=0)


class Runner(SeatCharacter):
    def __init__(
        self, seat: int, player: Player, course: Course, state: Station, fx: BlendEffects
    ) -> None:
        self._seat, self._course, self._state = seat, course, state
        super().__init__(player, self._place(state), course.stature, fx)
        self.goal, self._faces_left = self.feet, False
        self.medal = state.place
        """Its place, once it is through the tape."""
        self.medal_age = self._clock = ticks(1)
        self.leading = False
        self._line = course.feet(seat, course.laps)[0]
        self._waits_until = 0

    def _place(self, state: Station) -> Point:
        x, y = self._course.feet(self._seat, laps_run(state))
        return x + (_PAST_THE_LINE[state.place] if state.place else -_BEHIND), y

    def act(self, act: Act, towards: Point | None = None) -> None:
        """Its station is far below, so for the work done there it jogs on the spot."""
        if act in (Act.FLING, Act.TAKE, Act.SLAM):
            act = Act.JOG
        if act is Act.SUFFER or (self.feet == self.goal and act is not self.actor.doing):
            super().act(act)

    def step_aside(self, by: float, length: int) -> None:
        """No smoothie is poured on the track."""

    def follow(self, state: Station) -> None:
        if state is self._state:
            return
        if state.place and not self._state.place:
            self._waits_until = self._clock + _POURING
        super().follow(state)
        self._state, self.goal = state, self._place(state)

    def update(self) -> None:
        self._clock += 1
        self.medal_age += 1
        if self.feet != self.goal:
            if self.actor.doing not in (Act.RUN, Act.SUFFER):
                self.actor.act(Act.RUN)
            if self._clock >= self._waits_until:
                self._run()
        super().update()

    def _run(self) -> None:
        (x, y), place = self.feet, self._state.place
        gap = self.goal[0] - x
        speed = (_DASH if place else _JOG) + _EAGERNESS * abs(gap)
        self.feet = x + clamp(gap, -speed * TICK, speed * TICK), y
        self._faces_left = gap < 0
        if speed > _SPRINT and self._clock % _DUST_EVERY == 0 and not self._fx.calm:
            self._fx.particles.burst(
                "fx/puff", (x, y - 12), 1, tints=(CREAM,), size=44, speed=60, gravity=-60, life=0.4
            )
        if abs(gap) <= speed * TICK:
            self.feet, self._faces_left = self.goal, False
        if place and not self.medal and self.feet[0] >= self._line:
            self.medal, self.medal_age = place, 0
            chest = self._line, y - self.stature * 0.3
            self._fx.splash(chest, ALERT, 6, 520)
            self._fx.particles.confetti(chest, 24, speed=900)
            self._fx.play("award", chest)

    def warm(self, canvas: Canvas) -> None:
        self.actor.warm(canvas, self.stature, (Act.RUN, Act.JOG, Act.CHEER))

    def draw(self, canvas: Canvas, shake: float = 0) -> None:
        (x, y), tall = self.feet, self.stature
        canvas.sprite("fx/shadow", (x, y - 3), tall * 0.56, tall * 0.13)
        super().draw(canvas)
        if self.medal:
            fall = 0 if self._fx.calm else tall * (1 - clamp(self.medal_age / 14)) ** 2
            at = x, y - tall * 0.26 - fall
            canvas.sprite("icons/medal", at, tall * 0.38, tint=MEDALS[self.medal])
        elif self.leading:
            canvas.sprite("icons/crown", (x + 4, y - tall * 1.02), tall * 0.36)


class Track(TablePart):
    def __init__(self, players: Sequence[Player], view: View, fx: BlendEffects) -> None:
        self.course, self._fx = Course(len(players), view.laps), fx
        self._colours = tuple(player.seat.colour for player in players)
        self.runners = [
            Runner(seat, player, self.course, view.seats[seat], fx)
            for seat, player in enumerate(players)
        ]
        self._laps = self._laps_in(view)
        self._filled = [len(station.filled) for station in view.seats]
        self._news: list[tuple[Words, str, Point, int]] = []
        """What a lane says, in which colour, where, and since which tick."""
        self._clock = 0

    def _laps_in(self, view: View) -> list[tuple[str, ...]]:
        last = self.course.laps
        return [tuple(smoothie_colour(o.recipe) for o in s.filled[:last]) for s in view.seats]

    def follow(self, view: View) -> None:
        if (filled := [len(station.filled) for station in view.seats]) == self._filled:
            return
        for scorer, now, before in zip(self.runners, filled, self._filled, strict=True):
            for rival in self.runners if now > before else ():
                if rival is not scorer:
                    rival.actor.watch(scorer.face)
        self._filled = filled
        self._fx.after(0.6, partial(self._show_laps, view))

    def _show_laps(self, view: View) -> None:
        """Once the runner has covered the ground."""
        self._laps = self._laps_in(view)
        laps = list(map(len, self._laps))
        for runner, own in zip(self.runners, laps, strict=True):
            runner.leading = own == max(laps) and laps.count(own) == 1 and own < view.laps

    def call_last_order(self, seat: int) -> None:
        self._announce(seat, _LAST_ORDER, PINK)
        self._fx.say("last-order")

    def _announce(self, seat: int, words: Words, colour: str) -> None:
        """In the runner's own lane, as far as may be from everybody."""
        taken = [x for runner in self.runners for x in (runner.feet[0], runner.goal[0])]
        taken += (x for _, _, (x, _), _ in self._news)
        spots = (self.course.middle(seat, self.course.laps * share) for share in _NEWS_SPOTS)
        at = max(spots, key=lambda spot: min(_ELBOW_ROOM, *(abs(spot[0] - x) for x in taken)))
        self._news.append((words, colour, at, self._clock))

    def update(self) -> None:
        self._clock += 1
        for seat, runner in enumerate(self.runners):
            if runner.medal and runner.medal_age == 0:
                self._announce(seat, _PLACES[runner.medal], MEDALS[runner.medal])
        if self._news and self._clock - self._news[0][3] > _NEWS_TICKS:
            del self._news[0]

    def warm(self, canvas: Canvas) -> None:
        canvas.cached(_paint_news, _LAST_ORDER, PINK)
        for place in range(1, max(2, len(self.runners))):
            canvas.cached(_paint_news, _PLACES[place], MEDALS[place])

    def draw_furniture(self, canvas: Canvas) -> None:
        canvas.cached(paint_track, self.course, self._colours)
        for seat, runner in enumerate(self.runners):
            lane = seat, self._colours[seat], self._laps[seat], bool(runner.medal)
            canvas.cached(_paint_lane, self.course, *lane)

    def draw_news(self, canvas: Canvas) -> None:
        for words, colour, at, since in self._news:
            zoom = 1 if self._fx.calm else pop(self._clock - since)
            canvas.cached(_paint_news, words, colour, at=at, zoom=zoom)


def _paint_news(canvas: Canvas, words: Words, colour: str) -> None:
    canvas.logo_text(words, box((0, 0), 600, 132), 120, colour)


def _paint_lane(
    canvas: Canvas, course: Course, seat: int, colour: Colour, laps: tuple[str, ...], through: bool
) -> None:
    for lap, drink in enumerate(laps):
        canvas.cached(paint_lap, course, colour, drink, at=course.middle(seat, lap + 0.5))
    canvas.cached(paint_tape, course, through, at=course.middle(seat, course.laps))
