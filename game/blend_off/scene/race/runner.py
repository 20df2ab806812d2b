"""A seat's character on its pier. It jogs while its blender fills, and dashes on each smoothie."""

import math
from functools import partial

from game.blend_off.rules.fruit import fits
from game.blend_off.rules.view import Station
from game.blend_off.scene.orders.tickets import PLACES
from game.blend_off.scene.race.layout import Lane
from game.blend_off.scene.race.pier_art import Slipstream
from game.blend_off.scene.station.character import SeatCharacter
from game.blend_off.scene.tables.effects import BlendEffects
from game.blend_off.scene.tables.mishap_art import SOOT
from game.stage.cast.acts import Act
from game.stage.cast.head import Mess, Mood
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BLEED, CREAM, GOLD, INK, LARGE, TILE, Point, box
from game.stage.motion.easing import TICK
from game.stage.table import Player

_JOG, _EAGERNESS, _DASH, _SKID = 70, 4, 1100, 300
"""Speeds. Each pixel still to go adds `_EAGERNESS` to that of a jog."""
_RUN_UP, _OVERSHOOT, _SKID_LENGTH = 80, 56, 70
_HIT_STOP = 3
_DUST_EVERY = 50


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
        """Where it lies in the race, once it has done a lap, unless it shares the lead."""
        self.announced = False
        """Whether its lane's news has the place of that badge."""
        self._drink: str | None = None
        """The smoothie that it is dashing on."""
        self._skidding, self._stopped_for = False, 0

    def _mark(self, state: Station) -> float:
        if state.place:
            return self._lane.finish
        if state.blending or not self._away:
            return max(self._lane.mark(len(state.filled)) - _RUN_UP, self._lane.blocks)
        return self._lane.creeping(*_laps_run(state))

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
        self.dash(CREAM)

    def dash(self, drink: str) -> None:
        self._drink, self._skidding = drink, False

    @property
    def dashing(self) -> bool:
        return self._drink is not None

    def hit(self) -> None:
        self._stopped_for = _HIT_STOP

    @property
    def _gait(self) -> Act:
        if self._drink:
            return Act.SKID if self._skidding else Act.RUN
        if self._state.place:
            return Act.WIN
        return Act.JOG if self._away and not self._state.blending else Act.GET_SET

    def update(self) -> None:
        if self._stopped_for:
            self._stopped_for -= 1
            return
        actor, gait = self.actor, self._gait
        if actor.habit is not gait:
            actor.habit = gait
            if actor.doing is not Act.SUFFER:
                actor.act(gait)
        if self._drink:
            self._dash_on()
        elif gap := self.goal - self.feet[0]:
            step = (_JOG + _EAGERNESS * abs(gap)) * TICK
            x = self.goal if abs(gap) <= step else self.feet[0] + math.copysign(step, gap)
            self.feet = x, self.feet[1]
        super().update()

    def _dash_on(self) -> None:
        """It skids past its mark, and jogs back."""
        (x, y), calm = self.feet, self._fx.calm
        end = self.goal + (0 if calm or self._state.place else _OVERSHOOT)
        self._skidding = end - x < _SKID_LENGTH and not calm
        self.feet = min(max(x, end), x + (_SKID if self._skidding else _DASH) * TICK), y
        if self.feet[0] >= end:
            self._drink = None
        if x // _DUST_EVERY != self.feet[0] // _DUST_EVERY and not calm:
            self._fx.particles.burst(
                "fx/puff", (x - 30, y - 16), 1, tints=(CREAM,), size=56, speed=90, heading=200,
                spread=40, gravity=-60, life=0.4,
            )  # fmt: skip

    def warm(self, canvas: Canvas) -> None:
        gaits = Act.RUN, Act.JOG, Act.GET_SET, Act.SKID, Act.WIN
        self.actor.warm(canvas, self.stature, gaits, flips=False)
        canvas.cached(_paint_rank, self._lane.seat + 1)

    def draw(self, canvas: Canvas, shake: float = 0) -> None:
        (x, y), tall = self.feet, self.stature
        if self._drink and not self._fx.calm:
            with canvas.clipped(BLEED.move(self._lane.stall.right - BLEED.x, 0)):
                at = x - tall * 0.72, y - tall * 0.36
                fade = 0.5 if self._skidding else 1
                trail = Slipstream(int(x // 40) % 2)
                canvas.sprite(trail, at, tall * 1.4, tint=self._drink, alpha=fade)
        canvas.sprite("fx/shadow", (x - 6, y - 2), tall * 0.62, tall * 0.13)
        if self.rank and not (self.medal or self.announced) and self.actor.habit is Act.JOG:
            canvas.cached(_paint_rank, self.rank, at=(x - tall * 0.34 - 54, y - tall * 0.64))
        super().draw(canvas, shake)


def _paint_rank(canvas: Canvas, rank: int) -> None:
    if rank == 1:
        canvas.sprite("icons/crown", (0, -34), 58)
    canvas.panel(box((0, 0), 98, 56), GOLD if rank == 1 else CREAM, TILE, radius=28)
    canvas.text(PLACES[rank], box((0, -1), 84, 54), LARGE, INK)
