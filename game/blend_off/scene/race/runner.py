"""A seat's character on its pier. It jogs while its blender fills, and dashes on each smoothie."""

import math
from functools import partial

from game.blend_off.rules.fruit import fits
from game.blend_off.rules.view import Station
from game.blend_off.scene.race.layout import TAPE, Lane
from game.blend_off.scene.race.pier_art import Slipstream
from game.blend_off.scene.station.character import SeatCharacter
from game.blend_off.scene.tables.effects import BlendEffects
from game.blend_off.scene.tables.mishap_art import SOOT
from game.core.match import ticks
from game.stage.cast.acts import Act
from game.stage.cast.head import Mess, Mood
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BLEED, CREAM, Point
from game.stage.motion.easing import TICK
from game.stage.table import Player

_JOG, _DASH, _EAGERNESS = 70, 420, 2.4
"""A runner's least speeds, and what each pixel still to go adds to them."""
_SPRINT = 1000
"""To the tape, with no slowing down."""
_RUN_UP = 22
_BOOST = ticks(0.35)
"""How long it lasts once the runner has reached its mark."""
_DUST_EVERY = 60
_CROWN = {Act.JOG: (0.04, 0.96), Act.RUN: (0.16, 0.91), Act.GET_SET: (0.24, 0.78)}
"""Where it sits in each gait, in statures forward and up."""


def _fullness(station: Station) -> float:
    fruit = station.blenders[0].fruit
    shares = (len(fruit) / len(o.recipe) for o in station.targets if fits(fruit, o.recipe))
    return max(shares, default=0)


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
        self.leading = False
        self._drink, self._boost = CREAM, 0

    def _mark(self, state: Station) -> float:
        if state.place:
            return TAPE
        if state.blending or not self._away:
            return self._lane.mark(len(state.filled)) - _RUN_UP
        return self._lane.creeping(len(state.filled), _fullness(state))

    def act(self, act: Act, towards: Point | None = None) -> None:
        """It leaves the work to the hut, and stops only for a blow."""
        if act is Act.SUFFER:
            super().act(act)

    def suffer(self, mess: Mess, seconds: float = 2.5) -> None:
        """It is far from its blender, so the mess has to get there."""
        mouth, hit = self._lane.station().jars[0].mouth, partial(super().suffer, mess, seconds)
        self._fx.fly("fx/splat", 110, mouth, self.face, 0.25, arc=50, tint=SOOT, arrive=hit)

    def follow(self, state: Station) -> None:
        """Its lane decides when the runner hears of a change, and calls `run_on`."""

    def run_on(self, state: Station) -> None:
        if state is not self._state:
            self._state, self.goal = state, self._mark(state)
            jar = state.blenders[0]
            self._mood = Mood.SHOCK if jar.stale else Mood.KEEN if jar.fruit else Mood.IDLE
            self.actor.mood = self._mood

    def start(self) -> None:
        self._away = True
        self.goal = self._mark(self._state)
        self.boost(CREAM)

    def boost(self, drink: str) -> None:
        self._drink, self._boost = drink, _BOOST

    @property
    def _gait(self) -> Act:
        if self._boost or (self._state.place and self.feet[0] != self.goal):
            return Act.RUN
        if self._state.place:
            return Act.CHEER
        return Act.JOG if self._away and not self._state.blending else Act.GET_SET

    def update(self) -> None:
        actor, gait = self.actor, self._gait
        if actor.habit is not gait:
            actor.habit = gait
            if actor.doing is not Act.SUFFER:
                actor.act(gait)
        if self.feet[0] != self.goal:
            self._run()
        elif self._boost:
            self._boost -= 1
        super().update()

    def _run(self) -> None:
        (x, y), gap = self.feet, self.goal - self.feet[0]
        step = ((_DASH if self._boost else _JOG) + _EAGERNESS * abs(gap)) * TICK
        if self._state.place:
            step = _SPRINT * TICK
        self.feet = self.goal if abs(gap) <= step else x + math.copysign(step, gap), y
        if self._boost and x // _DUST_EVERY != self.feet[0] // _DUST_EVERY and not self._fx.calm:
            self._fx.particles.burst(
                "fx/puff", (x - 40, y - 16), 1, tints=(CREAM,), size=56, speed=90, heading=200,
                spread=40, gravity=-60, life=0.4,
            )  # fmt: skip

    def warm(self, canvas: Canvas) -> None:
        gaits = Act.RUN, Act.JOG, Act.GET_SET, Act.CHEER
        self.actor.warm(canvas, self.stature, gaits, flips=False)

    def draw(self, canvas: Canvas, shake: float = 0) -> None:
        (x, y), tall = self.feet, self.stature
        if self._boost and not self._fx.calm:
            behind = self._lane.hut.right
            with canvas.clipped(BLEED.move(behind - BLEED.x, 0)):
                trail = Slipstream((self._boost // 3 + int(x // 40)) % 2)
                at = x - tall * 0.95, y - tall * 0.42
                canvas.sprite(trail, at, tall * 2, tint=self._drink, alpha=self._boost // 2 / 4)
        canvas.sprite("fx/shadow", (x - 6, y - 2), tall * 0.62, tall * 0.13)
        super().draw(canvas, shake)
        if self.leading and self.actor.doing in _CROWN:
            right, up = _CROWN[self.actor.doing]
            canvas.sprite("icons/crown", (x + tall * right, y - tall * up), tall * 0.34, angle=-10)
