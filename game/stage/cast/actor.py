"""A player's character: it acts out what its seat does, and shows what befalls it."""

import math
from functools import cache

from game.core.setup import Colour
from game.stage.cast.acts import REST, ROUTINES, Act
from game.stage.cast.body import Pose, draw_figure, warm_figure
from game.stage.cast.head import Head, Mess, Mood
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point
from game.stage.motion.easing import TICK, between, ease_in_out

_SETTLE_SECONDS = 0.16
_BLINK_EVERY, _BLINK_SECONDS = 3.7, 0.12
_BREATH_SECONDS, _BREATH_DEPTH = 0.7, 3
_TICKS_A_DRAWING = 2
"""As in a drawn cartoon. It halves both the repainting and the pictures that an act needs."""
_ARM_STEP, _FOOT_STEP = 20, 10


class Actor:
    def __init__(self, avatar: str, colour: Colour, *, calm: bool = False) -> None:
        """`calm` is for reduced motion: each act is then one still pose."""
        self.avatar, self.colour, self.calm = avatar, colour, calm
        self.mood = Mood.IDLE
        """Worn between acts."""
        self.mess: Mess | None = None
        """Worn until it is set to None. A frozen actor does not move."""
        self.habit: Act | None = None
        """Done over and over between other acts, as a racer runs or a champion cheers."""
        self.doing: Act | None = None
        self._pose = self._from = REST
        self._step = self._held = 0
        self._into = 0.0
        # Seats blink and breathe out of step.
        self._age = 0.9 * list(Colour).index(colour) + _BLINK_SECONDS

    def act(self, act: Act | None) -> None:
        """Starts at once, from whatever pose the last act had reached. None stops acting."""
        self.doing, self._from, self._step, self._into = act, self._pose, 0, 0
        self._held = 0

    def update(self) -> None:
        if self.mess is Mess.FROZEN:
            return
        self._age += TICK
        self._into += TICK
        if self.doing is None and self.habit:
            self.act(self.habit)
        if self.doing is None:
            self._move(REST, _SETTLE_SECONDS, REST)
            return
        routine = ROUTINES[self.doing]
        seconds, pose = routine.steps[self._step]
        self._move(pose, seconds, routine.calm)
        if self._into >= seconds:
            self._from, self._step, self._into = self._pose, self._step + 1, 0
            if self._step == len(routine.steps):
                self.act(self.habit)

    def _move(self, goal: Pose, seconds: float, calm: Pose) -> None:
        self._held += 1
        if self.calm:
            self._pose = calm
        elif self._into >= seconds:
            self._pose, self._held = goal, _TICKS_A_DRAWING - 1
        elif self._held % _TICKS_A_DRAWING:
            self._pose = _eased(self._from, goal, self._into / seconds)

    def warm(self, canvas: Canvas, height: float, acts: tuple[Act, ...]) -> None:
        """For a scene's `warm`: the pictures of these acts, facing either way."""
        warm_figure(canvas, self.avatar, self.colour, _poses(acts, self.calm), height)

    def draw(
        self, canvas: Canvas, feet: Point, height: float, *, flip: bool = False, legs: bool = True
    ) -> None:
        """It faces right unless flipped, and reaches about half its height to either side.

        `feet` is on the floor. Keep `height` steady: each new one is drawn afresh.
        """
        pose, mood = self._pose, self._pose.mood or self.mood
        if self.mess is Mess.FROZEN:
            mood = Mood.SHOCK
        elif self.doing is None and not self.calm:
            if mood is Mood.IDLE and self._age % _BLINK_EVERY < _BLINK_SECONDS:
                mood = Mood.BLINK
            if self._age // _BREATH_SECONDS % 2:
                pose = pose._replace(nod=(pose.nod[0], pose.nod[1] + _BREATH_DEPTH))
        head = Head(self.avatar, self.colour, mood, self.mess)
        draw_figure(canvas, head, pose, feet, height, flip=flip, legs=legs)


@cache
def _poses(acts: tuple[Act, ...], calm: bool) -> frozenset[Pose]:
    """Each act is begun from rest."""
    actor, poses = Actor("", Colour.RED, calm=calm), {REST._replace(mood=Mood.BLINK)}
    for act in acts:
        actor.act(act)
        while actor.doing or actor._pose != REST:
            actor.update()
            poses.add(actor._pose)
    return frozenset(poses)


def _eased(start: Pose, end: Pose, progress: float) -> Pose:
    if progress >= 1:
        return end
    share = ease_in_out(progress)
    return end._replace(
        front=_reach(start.front, end.front, share),
        back=_reach(start.back, end.back, share),
        front_foot=_reach(start.front_foot, end.front_foot, share, _FOOT_STEP),
        back_foot=_reach(start.back_foot, end.back_foot, share, _FOOT_STEP),
        shift=between(start.shift, end.shift, share),
        nod=between(start.nod, end.nod, share),
        tilt=end.tilt if share > 0.5 else start.tilt,
    )


def _reach(start: Point, end: Point, share: float, step: int = _ARM_STEP) -> Point:
    """Each reach is a picture, so those on the way are rounded."""
    x, y = between(start, end, share)
    if math.dist((x, y), end) < step / 2:
        return end
    return round(x / step) * step, round(y / step) * step
