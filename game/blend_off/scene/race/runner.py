"""A seat's character on the track. It jogs on the spot, and sprints on each smoothie."""

import math
from functools import partial

from game.blend_off.rules.fruit import fits
from game.blend_off.rules.view import Station
from game.blend_off.scene.orders.fruit_art import SMOOTHIES
from game.blend_off.scene.race.layout import Lane, Pit
from game.blend_off.scene.race.props import Dust, SpeedLines
from game.blend_off.scene.station.character import SeatCharacter
from game.blend_off.scene.tables.effects import BlendEffects
from game.blend_off.scene.tables.mishap_art import SOOT
from game.core.match import ticks
from game.stage.cast.acts import Act
from game.stage.cast.body import STATURE
from game.stage.cast.head import Mess, Mood
from game.stage.cast.runner import SWIGGING
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import WHITE, Point
from game.stage.motion.easing import TICK
from game.stage.table import Player

_SHUFFLE, _EAGERNESS, _DASH, _SKID = 60, 4, 480, 240
"""Speeds. Each pixel still to go adds `_EAGERNESS` to that of a shuffle."""
_RUN_UP, _SURGE, _SKID_LENGTH, _LEAP = 0.06, 0.2, 0.12, 0.56
"""As shares of its height. It is in the air for `_LEAP` either side of a hurdle."""
_LONGEST_DASH, _SURGE_SECONDS = 0.6, 0.22
"""The laps of a short course are long, so they are run faster."""
_RESTLESS = ticks(2.3)
_TIPPED = 4
"""The ticks from catching a glass to tipping it back."""
_ACTS = Act.RUN, Act.JOG, Act.GET_SET, Act.SKID, Act.HURDLE, Act.SWIG
LIMBERING = Act.BOX, Act.LOOK_BACK
"""What it does in turn, between spells of jogging."""


def _laps_run(station: Station) -> tuple[int, float]:
    """Whole laps, and how full its blender is for the next."""
    fruit = station.blenders[0].fruit
    shares = (len(fruit) / len(o.recipe) for o in station.targets if fits(fruit, o.recipe))
    return len(station.filled), max(shares, default=0)


class Runner(SeatCharacter):
    def __init__(
        self, player: Player, lane: Lane, state: Station, fx: BlendEffects, *, away: bool
    ) -> None:
        """It is `away` once the count is over."""
        self._lane, self._state, self._away = lane, state, away
        super().__init__(player, (self._mark(state), lane.floor), lane.stature, fx)
        self.goal, self._faces_left = self.feet[0], False
        self.medal = state.place
        """Its place, once it is through the tape."""
        self.rank: int | None = None
        """Where it lies in the race, once it has done a lap."""
        self.leads = False
        """It is ahead of all the others, and wears the crown."""
        self.lift = 0.0
        """How far its feet are off the track."""
        self.glass = round(lane.stature * 0.62)
        """The width of a smoothie."""
        self._speed = self._past = 0.0
        """That of its dash, while it lasts, and how far past its mark that takes it."""
        self._drink: str | None = None
        """The smoothie that it is drinking, or dashing on."""
        self._drinking_for: int | None = None
        self._hurdle: float | None = None
        self._skidding, self._clock = False, lane.seat * _RESTLESS * 3 // 8

    def _mark(self, state: Station) -> float:
        if state.place:
            return self._lane.finish
        if state.blending or not self._away:
            return self._lane.mark(len(state.filled)) - self._lane.stature * _RUN_UP // 1
        return self._lane.mark(*_laps_run(state))

    def act(self, act: Act, towards: Point | None = None) -> None:
        """The work is done in its pit. It surges on each fruit, and stops for a blow."""
        if act is Act.SUFFER:
            self._speed = self._speed if self._drink else 0
            self.actor.act(Act.SPRAWL)
        elif act is Act.TAKE and not (self._speed or self._drink or self._fx.calm):
            self._surge()
            self.actor.act(Act.RUN)

    def _surge(self) -> None:
        self._past = self.stature * _SURGE
        self._speed = self._past / _SURGE_SECONDS

    def suffer(self, mess: Mess, seconds: float = 2.5) -> None:
        """It is far from its blender, so the mess has to get there."""
        mouth = Pit(self._lane.track, self._lane.seat).jar.mouth
        hit = partial(super().suffer, mess, seconds)
        self._fx.fly("fx/splat", 110, mouth, self.face, 0.25, arc=50, tint=SOOT, arrive=hit)

    def follow(self, state: Station) -> None:
        """Its racer decides when the runner hears of a change, and calls `run_on`."""

    def run_on(self, state: Station) -> None:
        if state is not self._state:
            self._state, self.goal = state, self._mark(state)
            self.actor.mood = self._mood = Mood.SHOCK if state.blenders[0].stale else Mood.KEEN

    def start(self) -> None:
        self._away = True
        self.goal = self._mark(self._state)
        if not self._fx.calm:
            self._surge()

    def paw(self, *, tipped: bool = False) -> Point:
        """Where it holds a glass."""
        (x, y), unit = SWIGGING[tipped].near_paw, self.stature / STATURE
        return self.feet[0] + (x + (84 if tipped else 62)) * unit, self.feet[1] + (y - 26) * unit

    def swig(self, drink: str) -> None:
        self._drink, self._drinking_for, self._speed, self.lift = drink, 0, 0, 0

    def dash(self, drink: str, hurdle: float | None = None) -> None:
        self._speed = max(_DASH, (self.goal - self.feet[0]) / _LONGEST_DASH)
        self._drink, self._drinking_for, self._hurdle = drink, None, hurdle
        self._past, self._skidding = 0, False

    @property
    def _gait(self) -> Act:
        if self._drinking_for is not None:
            return Act.SWIG
        if self._speed:
            return Act.HURDLE if self.lift else Act.SKID if self._skidding else Act.RUN
        if self._state.place:
            return Act.WIN
        return Act.JOG if self._away and not self._state.blending else Act.GET_SET

    def update(self) -> None:
        if self._drinking_for is not None:
            self._drinking_for += 1
        elif self._speed:
            self._dash_on()
        elif gap := self.goal - self.feet[0]:
            step = (_SHUFFLE + _EAGERNESS * abs(gap)) * TICK
            x = self.goal if abs(gap) <= step else self.feet[0] + math.copysign(step, gap)
            self.feet = x, self.feet[1]
        actor, gait = self.actor, self._gait
        self._clock += 1
        if actor.habit is not gait:
            actor.habit = gait
            if actor.doing is not Act.SPRAWL or self._drink:
                actor.act(gait)
        elif self._clock % _RESTLESS == 0 and actor.doing is Act.JOG and not self._fx.calm:
            actor.act(LIMBERING[(self._clock // _RESTLESS + self._lane.seat) % len(LIMBERING)])
        super().update()

    def _dash_on(self) -> None:
        """If it lands past its mark, it shuffles back."""
        (x, y), tall, hurdle = self.feet, self.stature, self._hurdle
        end = self.goal + self._past
        if hurdle is not None:
            end = max(end, hurdle + tall * (_LEAP + _SKID_LENGTH))
        self._skidding = end - x < tall * _SKID_LENGTH and not (self._fx.calm or self._past)
        self.feet = min(max(x, end), x + (_SKID if self._skidding else self._speed) * TICK), y
        if hurdle is not None:
            arc = 1 - ((self.feet[0] - hurdle) / (tall * _LEAP)) ** 2
            self.lift = max(0, arc) * self._lane.leap
        if self.feet[0] >= end:
            self._speed, self._drink, self._hurdle = 0, None, None

    def warm(self, canvas: Canvas) -> None:
        self.actor.warm(
            canvas, self.stature, _ACTS, flips=False, later=(*LIMBERING, Act.SPRAWL, Act.WIN)
        )
        self._draw_crown(canvas, self.feet)
        for drink in SMOOTHIES if self._lane.seat == 0 else ():
            canvas.sprite("bar/glass", (0, 0), self.glass, tint=drink)

    def draw(self, canvas: Canvas, shake: float = 0) -> None:
        (x, y), tall = self.feet, self.stature
        canvas.sprite("fx/shadow", (x - 6, y + 2), tall * 0.74, tall * 0.17)
        y -= self.lift
        if self._speed and not (self._fx.calm or self._skidding):
            length = tall * (1.1 if self._drink else 0.6)
            at = x - tall * 0.26 - length / 2, y - tall * (0.2 if self.lift else 0.45)
            canvas.sprite(SpeedLines(self._clock // 4 % 2), at, length, tall * 0.6, tint=WHITE)
        elif self.actor.doing is Act.JOG and not self._fx.calm:
            canvas.sprite(Dust(self._clock // 5 % 3), (x - tall * 0.1, y - 6), tall * 0.9)
        self.actor.draw(canvas, (x + shake, y), tall)
        if self.leads:
            self._draw_crown(canvas, (x + shake, y))
        if self._drinking_for is not None:
            tipped = self._drinking_for > _TIPPED
            at, angle = self.paw(tipped=tipped), -60 * tipped
            canvas.sprite("bar/glass", at, self.glass, tint=self._drink, angle=angle)

    def _draw_crown(self, canvas: Canvas, feet: Point) -> None:
        (x, y), tall = self.actor.head(feet, self.stature), self.stature
        canvas.sprite("icons/crown", (x - tall * 0.05, y - tall * 0.27), tall * 0.32, angle=-10)
