"""A seat's character on the track. It gains a step on each fruit, and a lap on each smoothie."""

import math
from functools import partial

from game.blend_off.rules.view import Station
from game.blend_off.scene.moments.mishap_art import SOOT
from game.blend_off.scene.orders.fruit_art import SMOOTHIES
from game.blend_off.scene.race.layout import Lane, Pit
from game.blend_off.scene.race.props import Dust, SpeedLines
from game.blend_off.scene.station.character import SeatCharacter
from game.blend_off.scene.tables.effects import BlendEffects
from game.core.match import ticks
from game.stage.cast.actor import run_through
from game.stage.cast.acts import Act
from game.stage.cast.body import STATURE
from game.stage.cast.head import Mess, Mood
from game.stage.cast.runner import SWIGGING
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import WHITE, Point
from game.stage.motion.easing import TICK, between
from game.stage.table import Player

MOUNTING = ticks(0.3)
"""From the tape to the podium."""
_SHUFFLE, _EAGERNESS, _DASH, _SKID = 60, 4, 300, 160
"""Speeds. Each pixel still to go adds `_EAGERNESS` to that of a shuffle."""
_SKID_LENGTH, _BOUND = 0.04, 0.2
"""As shares of its height."""
_LONGEST_DASH, _STEP = 0.5, 0.28
"""In seconds. The laps of a short course are long, so they are run faster."""
_RESTLESS = ticks(4.6)
_TIPPED = 4
"""The ticks from catching a glass to tipping it back."""
_ACTS = Act.RUN, Act.JOG, Act.GET_SET, Act.SKID, Act.HURDLE, Act.SWIG


def _poised(state: Station) -> bool:
    return bool(state.blending) or state.blenders[0].match is not None


def _place_in_sight(state: Station) -> int | None:
    """That of the final that it is blending."""
    claimed = state.blending and state.blending.order
    return next((order.place for order in state.targets if order.id == claimed), state.place)


def _celebration(place: int) -> Act:
    return Act.WIN if place == 1 else Act.WAVE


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
        self._mounting, self._rehearsed = 0, False
        if self.medal:
            self.feet, self.stature = lane.track.spot(self.medal)
        self.rank: int | None = None
        """Where it lies in the race, once it has done a lap."""
        self.leads = False
        """It is ahead of all the others, and wears the crown."""
        self.lift = 0.0
        """How far its feet are off the track."""
        self.glass = round(lane.stature * 0.62)
        """The width of a smoothie."""
        self._speed = self._set_out = 0.0
        """That of its step or its dash, while it lasts, and where that began."""
        self._drink: str | None = None
        """The smoothie that it is drinking, or dashing on."""
        self._drinking_for: int | None = None
        self._hurdle: float | None = None
        self._splattering = False
        """Its blender has blown, and the soot is on its way."""
        self._skidding, self._clock = False, lane.seat * _RESTLESS * 3 // 8

    def _mark(self, state: Station) -> float:
        if state.place:
            return self._lane.tape_reached
        if _poised(state):
            return self._lane.take_off(len(state.filled))
        return self._lane.mark(len(state.filled), len(state.blenders[0].fruit))

    def act(self, act: Act, towards: Point | None = None) -> None:
        """The work is done in its pit, so it stops only for a blow."""
        if act is Act.SUFFER:
            self.actor.act(Act.SPRAWL)

    def hold(self, front: Point | None = None, back: Point | None = None) -> None:
        """Its blender is out of reach."""

    @property
    def looks(self) -> tuple[Mood, Mess | None]:
        """How it feels, for its portrait."""
        if self.actor.mess or self._splattering:
            return Mood.SHOCK, Mess.SOOT
        if self._drink or self.medal or self._state.blending:
            return Mood.GLEE, None
        if self._state.blenders[0].stale:
            return Mood.SULK, None
        return Mood.KEEN if _poised(self._state) else Mood.IDLE, None

    def suffer(self, mess: Mess, seconds: float = 2.5) -> None:
        """It is far from its blender, so the mess has to get there."""
        mouth = Pit(self._lane.track, self._lane.seat).jar.mouth
        self._splattering, hit = True, partial(self._splattered, mess, seconds)
        self._fx.fly("fx/splat", 110, mouth, self.face, 0.25, arc=50, tint=SOOT, arrive=hit)

    def _splattered(self, mess: Mess, seconds: float) -> None:
        self._splattering = False
        super().suffer(mess, seconds)
        self.actor.mess = mess

    def follow(self, state: Station) -> None:
        """Its racer decides when the runner hears of a change, and calls `run_on`."""

    def run_on(self, state: Station) -> None:
        if state is not self._state:
            self._state, self.goal = state, self._mark(state)
            self.actor.mood = self._mood = Mood.SHOCK if state.blenders[0].stale else Mood.KEEN
            gap = self.goal - self.feet[0]
            if gap > 0 and not (self._drink or self.medal or self._fx.calm):
                self._speed, self._set_out = gap / _STEP, self.feet[0]

    def start(self) -> None:
        self._away = True

    def finish(self, place: int) -> None:
        """It leaps from the tape to the podium."""
        self.medal, self._speed, self._drink = place, 0, None
        self._mounting = 1 if self._fx.calm else MOUNTING

    def paw(self, *, tipped: bool = False) -> Point:
        """Where it holds a glass."""
        (x, y), unit = SWIGGING[tipped].near_paw, self.stature / STATURE
        return self.feet[0] + (x + (84 if tipped else 62)) * unit, self.feet[1] + (y - 26) * unit

    def swig(self, drink: str) -> None:
        self._drink, self._drinking_for, self._speed, self.lift = drink, 0, 0, 0

    def dash(self, drink: str, hurdle: float | None = None) -> None:
        self._speed = max(_DASH, (self.goal - self.feet[0]) / _LONGEST_DASH)
        self._drink, self._drinking_for, self._hurdle = drink, None, hurdle
        self._set_out, self._skidding = self.feet[0], False

    @property
    def _gait(self) -> Act:
        if self._drinking_for is not None:
            return Act.SWIG
        if self.medal:
            return Act.HURDLE if self._mounting else _celebration(self.medal)
        if self._speed and self._drink:
            return Act.HURDLE if self.lift else Act.SKID if self._skidding else Act.RUN
        if self._speed:
            return Act.RUN
        return Act.JOG if self._away and not _poised(self._state) else Act.GET_SET

    def update(self) -> None:
        if self.medal:
            self._mount(self.medal)
        elif self._drinking_for is not None:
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
            actor.act(Act.LOOK_BACK)
        super().update()

    @property
    def prize(self) -> int | None:
        """Its place, once it has landed on the podium."""
        return None if self._mounting else self.medal

    def _mount(self, place: int) -> None:
        if self._mounting:
            self._mounting -= 1
            spot, tape = self._lane.track.spot(place), (self.goal, self._lane.floor)
            share = 1 - self._mounting / MOUNTING
            self.feet = between(tape, spot.feet, share)
            self.lift = 4 * share * (1 - share) * self._lane.leap
            self.stature = self.stature if self._mounting else spot.stature

    def _dash_on(self) -> None:
        """If it lands past its mark, it shuffles back."""
        (x, y), tall, hurdle, end = self.feet, self.stature, self._hurdle, self.goal
        if hurdle is not None:
            end = max(end, hurdle + self._lane.reach // 1 - 1)
        self._skidding = end - x < tall * _SKID_LENGTH and hurdle is not None
        x = min(max(x, end), x + (_SKID if self._skidding else self._speed) * TICK)
        self.feet = x, y
        if hurdle is not None:
            flight = self._lane.reach - tall * _SKID_LENGTH
            self.lift = max(0, 1 - ((x - hurdle) / flight) ** 2) * self._lane.leap
        elif x < end and not self._drink:
            share = (x - self._set_out) / (end - self._set_out)
            self.lift = 4 * share * (1 - share) * tall * _BOUND
        if x >= end:
            self._speed, self._drink, self._hurdle, self.lift = 0, None, None, 0

    def warm(self, canvas: Canvas) -> None:
        self.actor.warm(canvas, self.stature, _ACTS, flips=False, later=(Act.LOOK_BACK, Act.SPRAWL))
        self._draw_crown(canvas, self.feet)
        for drink in SMOOTHIES if self._lane.seat == 0 else ():
            canvas.sprite("bar/glass", (0, 0), self.glass, tint=drink)

    def _rehearse(self, canvas: Canvas, place: int) -> None:
        """The poses for the podium, while its final is blended."""
        who, tall = (self.actor.avatar, self.actor.colour), self._lane.track.spot(place).stature
        canvas.later(run_through, *who, _celebration(place), tall, False, self._fx.calm)

    def draw(self, canvas: Canvas, shake: float = 0) -> None:
        if not (self._rehearsed or self.medal) and (place := _place_in_sight(self._state)):
            self._rehearsed = True
            self._rehearse(canvas, place)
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
            canvas.sprite("bar/glass", at, self.glass, tint=self._drink, flip=tipped, angle=angle)

    def _draw_crown(self, canvas: Canvas, feet: Point) -> None:
        (x, y), tall = self.actor.head(feet, self.stature), self.stature
        back = -1 if self.actor.doing is Act.LOOK_BACK else 0 if self.actor.doing is Act.WIN else 1
        at = x - back * tall * 0.05, y - tall * 0.27
        canvas.sprite("icons/crown", at, tall * 0.32, angle=-10 * back)
