"""A seat's character on the track. It waits poised, and sprints on each smoothie."""

import math
from functools import partial

from game.blend_off.rules.fruit import fits
from game.blend_off.rules.view import Station
from game.blend_off.scene.orders.fruit_art import SMOOTHIES
from game.blend_off.scene.race.layout import Lane, Pit
from game.blend_off.scene.race.props import Slipstream
from game.blend_off.scene.station.character import SeatCharacter
from game.blend_off.scene.tables.effects import BlendEffects
from game.blend_off.scene.tables.mishap_art import SOOT
from game.core.match import ticks
from game.stage.cast.acts import Act
from game.stage.cast.head import Mess, Mood
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import CREAM, Point
from game.stage.motion.easing import TICK
from game.stage.table import Player

_SHUFFLE, _EAGERNESS, _DASH, _SKID = 70, 6, 620, 260
"""Speeds. Each pixel still to go adds `_EAGERNESS` to that of a shuffle."""
_RUN_UP, _OVERSHOOT, _SKID_LENGTH = 56, 64, 44
_LEAP, _LEAP_HEIGHT = 105, 0.27
"""How far either side of a hurdle it is in the air, and how high as a share of its own height."""
_LONGEST_DASH = 0.5
"""In seconds. The laps of a short course are long, so they are run faster."""
_DUST_EVERY = 52
_TRAIL = 300
_GLANCE_EVERY = ticks(2.9)
_ACTS = (
    Act.RUN, Act.POISE, Act.GET_SET, Act.SKID, Act.HURDLE, Act.SPRING, Act.LOOK_BACK, Act.LOOK_DOWN,
)  # fmt: skip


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
        self._way = 0.0
        super().__init__(player, (self._mark(state), lane.floor), lane.stature, fx)
        self.goal, self._faces_left = self.feet[0], False
        self.medal = state.place
        """Its place, once it is through the tape."""
        self.rank: int | None = None
        """Where it lies in the race, once it has done a lap, unless it shares the lead."""
        self.chased = False
        """Whether anyone is behind it."""
        self.lift = 0.0
        """How far its feet are off the track."""
        self._speed = 0.0
        """That of its dash, while it lasts."""
        self._drink: str | None = None
        """The smoothie that it is dashing on."""
        self._hurdle: float | None = None
        self._skidding, self._clock = False, lane.seat * _GLANCE_EVERY * 3 // 5

    def _mark(self, state: Station) -> float:
        if state.place:
            return self._lane.finish
        if state.blending or not self._away:
            return self._lane.mark(len(state.filled)) - max(self._way, _RUN_UP)
        return self._lane.mark(*_laps_run(state)) - self._way

    def give_way(self, distance: float) -> None:
        """It stands this far short of its mark."""
        if distance != self._way:
            self._way = distance
            self.goal = self._mark(self._state)

    def act(self, act: Act, towards: Point | None = None) -> None:
        """The work is done in its pit. It springs forward on each fruit, and stops for a blow."""
        if act is Act.SUFFER:
            super().act(act)
        elif act is Act.TAKE and not self._speed:
            super().act(Act.SPRING)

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
        self.dash(None)

    def dash(self, drink: str | None, hurdle: float | None = None) -> None:
        self._speed = max(_DASH, (self.goal - self.feet[0]) / _LONGEST_DASH)
        self._drink, self._hurdle, self._skidding = drink, hurdle, False

    @property
    def _gait(self) -> Act:
        if self._speed:
            return Act.HURDLE if self.lift else Act.SKID if self._skidding else Act.RUN
        if self._state.place:
            return Act.WIN
        return Act.POISE if self._away and not self._state.blending else Act.GET_SET

    def update(self) -> None:
        if self._speed:
            self._dash_on()
        elif gap := self.goal - self.feet[0]:
            step = (_SHUFFLE + _EAGERNESS * abs(gap)) * TICK
            x = self.goal if abs(gap) <= step else self.feet[0] + math.copysign(step, gap)
            self.feet = x, self.feet[1]
        actor, gait = self.actor, self._gait
        self._clock += 1
        if actor.habit is not gait:
            actor.habit = gait
            if actor.doing is not Act.SUFFER:
                actor.act(gait)
        elif self._clock % _GLANCE_EVERY == 0 and actor.doing is Act.POISE and not self._fx.calm:
            gloats = self.chased and self._clock // _GLANCE_EVERY % 2
            actor.act(Act.LOOK_BACK if gloats else Act.LOOK_DOWN)
        super().update()

    def _dash_on(self) -> None:
        """It skids past its mark, and shuffles back."""
        (x, y), calm, hurdle = self.feet, self._fx.calm, self._hurdle
        end = self.goal + (0 if calm or self._state.place else _OVERSHOOT)
        if hurdle is not None:
            end = max(end, hurdle + _LEAP + _SKID_LENGTH)
        self._skidding = end - x < _SKID_LENGTH and not calm
        self.feet = min(max(x, end), x + (_SKID if self._skidding else self._speed) * TICK), y
        if hurdle is not None:
            arc = 1 - ((self.feet[0] - hurdle) / _LEAP) ** 2
            self.lift = max(0, arc) * _LEAP_HEIGHT * self.stature
        if self.feet[0] >= end:
            self._speed, self._drink, self._hurdle = 0, None, None
        if x // _DUST_EVERY != self.feet[0] // _DUST_EVERY and not (calm or self.lift):
            self._fx.particles.burst(
                "fx/puff", (x - 40, y - 16), 1, tints=(CREAM,), size=80, speed=160, heading=200,
                spread=40, gravity=-60, life=0.4,
            )  # fmt: skip

    def warm(self, canvas: Canvas) -> None:
        self.actor.warm(canvas, self.stature, _ACTS, flips=False, later=(Act.WIN,))
        for drink in SMOOTHIES if self._lane.seat == 0 else ():
            for frame in (0, 1):
                canvas.sprite(Slipstream(frame), (0, 0), _TRAIL, tint=drink)

    def draw(self, canvas: Canvas, shake: float = 0) -> None:
        (x, y), tall = self.feet, self.stature
        canvas.sprite("fx/shadow", (x - 6, y + 2), tall * 0.74, tall * 0.17)
        y -= self.lift
        if self._drink and not (self._fx.calm or self._skidding):
            at = x - _TRAIL * 0.56, y - tall * 0.3
            canvas.sprite(Slipstream(int(x // 40) % 2), at, _TRAIL, tint=self._drink)
        self.actor.draw(canvas, (x + shake, y), tall)
        if self.rank == 1 and self.actor.habit is Act.POISE:
            canvas.sprite("icons/crown", (x + tall * 0.12, y - tall * 0.9), 76, angle=-10)
