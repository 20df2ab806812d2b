"""A player's character: it acts out what its seat does, and shows what befalls it."""

import math
from collections.abc import Callable, Iterator
from functools import cache
from itertools import product

from game.core.setup import Colour
from game.stage.cast.acts import REST, Act
from game.stage.cast.body import (
    STATURE,
    Part,
    Paws,
    Pose,
    Sit,
    figure,
    holding,
    paws,
    touching,
    warm_figure,
)
from game.stage.cast.head import AHEAD, Gaze, Head, Mess, Mood
from game.stage.cast.manners import manner, nodding, routine
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point
from game.stage.draw.pictures import Art
from game.stage.motion.easing import TICK, TICKS_A_DRAWING, between, ease_in_out

_SETTLE_SECONDS = 0.16
_BLINK_EVERY, _BLINK_TICKS = 222, 7
_ARM_STEP, _FOOT_STEP = 20, 10
_LEAN_STEP = 10
_EYE_LEVEL = 0.7
_SIDEWAYS = AHEAD, (1, 0), (-1, 0)
_MOODS_IN_A_MESS = Mood.SHOCK, Mood.SULK, Mood.KEEN, Mood.IDLE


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
        self._routine = routine(avatar, Act.WAVE)
        self._manner = manner(avatar)
        self._watched: Point | None = None
        self._touched: Point | None = None
        self._grip: Point | None = None
        self._watch_left = 0.0
        self._shown: tuple[object, ...] = ()
        self._parts: tuple[Part, ...] = ()
        # Seats blink and fidget out of step.
        self._ticks = 54 * list(Colour).index(colour) + _BLINK_TICKS

    def act(self, act: Act | None, touch: Point | None = None) -> None:
        """Starts at once, from whatever pose the last act had reached. None stops acting.

        A take, a slam or a reach puts its paw on `touch`, which should be on the side it faces.
        """
        self.doing, self._from, self._step, self._into = act, self._pose, 0, 0
        self._held, self._touched = 0, touch
        if act:
            self._routine = routine(self.avatar, act)

    def hold(self, point: Point | None = None) -> None:
        """Keeps its front paw on a point of the screen, whatever else it does. None lets go."""
        self._grip = point

    def watch(self, point: Point | None, seconds: float = 1.2) -> None:
        """Turns its eyes and head to a point of the screen. None looks ahead again."""
        self._watched, self._watch_left = point, seconds

    def update(self) -> None:
        if self.mess is Mess.FROZEN:
            return
        self._ticks += 1
        self._into += TICK
        if self._watched:
            self._watch_left -= TICK
            if self._watch_left <= 0:
                self._watched = None
        if self.doing is None and self.habit:
            self.act(self.habit)
        if self.doing is None:
            if self._pose is not REST:
                self._move(REST, _SETTLE_SECONDS, REST)
            return
        steps = self._routine.steps
        seconds, pose = steps[self._step]
        self._move(pose, seconds, self._routine.calm)
        if self._into >= seconds:
            self._from, self._step, self._into = self._pose, self._step + 1, 0
            if self._step == len(steps):
                self.act(self.habit, self._touched)

    def _move(self, goal: Pose, seconds: float, calm: Pose) -> None:
        self._held += 1
        if self.calm:
            self._pose = calm
        elif self._into >= seconds:
            self._pose, self._held = goal, TICKS_A_DRAWING - 1
        elif self._held % TICKS_A_DRAWING and self._from is not goal:
            self._pose = _eased(self._from, goal, self._into / seconds)

    def warm(
        self,
        canvas: Canvas,
        height: float,
        acts: tuple[Act, ...],
        *,
        flips: bool = True,
        later: tuple[Act, ...] = (),
        messes: tuple[Mess, ...] = (),
        sit: Sit | None = None,
    ) -> None:
        """For a scene's `warm`: the pictures of these acts, facing either way if it `flips`.

        Those of the `later` acts, and its faces with these `messes`, are made in spare time.
        """
        if later:
            canvas.later(_rehearse, self.avatar, self.colour, height, later, messes, self.calm, sit)
        warm_figure(
            canvas,
            self.avatar,
            self.colour,
            _poses(self.avatar, acts, self.calm),
            height,
            flips,
            sit,
        )

    def paws(self, feet: Point, height: float, *, flip: bool = False) -> Paws:
        """Where on the screen `draw` would put them now."""
        unit = height / STATURE
        across, pose = -unit if flip else unit, self._look(feet, height, flip)[0]
        return Paws(*((feet[0] + x * across, feet[1] + y * unit) for x, y in paws(pose)))

    def draw(
        self,
        canvas: Canvas,
        feet: Point,
        height: float,
        *,
        flip: bool = False,
        legs: bool = True,
        sit: Sit | None = None,
        held: Callable[[Canvas, Paws], None] | None = None,
    ) -> None:
        """It faces right unless flipped, and reaches about half its height to either side.

        `feet` is on the floor. Keep `height` steady: each new one is drawn afresh.
        `held` draws what is in its paws, over its body and, unless it rests, under its fingers.
        """
        pose, mood, gaze = self._look(feet, height, flip)
        shown = pose, mood, gaze, self.mess, height, flip, legs, sit, self.avatar, self.colour
        if shown != self._shown:
            head = Head(self.avatar, self.colour, mood, self.mess, gaze)
            self._shown, self._parts = shown, figure(head, pose, height, flip, legs, sit)
            self._manner = manner(self.avatar)
        (x, y), parts = feet, self._parts
        for part in parts:
            # Its arms are the last two parts, unless they are in one picture with its body.
            if held and len(parts) > 2 and part is parts[-2]:
                held(canvas, self.paws(feet, height, flip=flip))
            art, (right, down), width, flipped, angle, squash = part
            at = x + right, y + down
            canvas.sprite(art, at, width, flip=flipped, angle=angle, squash=squash)
        if held and len(parts) == 2:
            held(canvas, self.paws(feet, height, flip=flip))

    def _look(self, feet: Point, height: float, flip: bool) -> tuple[Pose, Mood, Gaze]:
        pose, (x, y) = self._pose, feet
        beat, fidgets, _ = self._manner
        if pose is REST:
            pose = fidgets[0]
        mood, gaze = pose.mood or self.mood, pose.gaze
        if self.mess is Mess.FROZEN:
            mood = Mood.SHOCK
        elif self._watched:
            right, down = self._watched[0] - x, self._watched[1] - y + _EYE_LEVEL * height
            gaze = _gaze(-right if flip else right, down)
            if pose.resting:
                pose = _craning(pose, gaze)
        elif pose.resting and not self.calm:
            pose = fidgets[self._ticks // beat % len(fidgets)]
            if mood is Mood.IDLE and self._ticks % _BLINK_EVERY < _BLINK_TICKS:
                mood = Mood.BLINK
        if pose.touches and self._touched:
            pose = touching(pose, _local(self._touched, feet, height, flip))
        if self._grip:
            pose = holding(pose, _local(self._grip, feet, height, flip))
        return pose, mood, gaze


def _local(point: Point, feet: Point, height: float, flip: bool) -> Point:
    """A point of the screen, in a body's own units."""
    right, down, unit = point[0] - feet[0], point[1] - feet[1], height / STATURE
    return (-right if flip else right) / unit, down / unit


def _rehearse(
    canvas: Canvas,
    avatar: str,
    colour: Colour,
    height: float,
    acts: tuple[Act, ...],
    messes: tuple[Mess, ...],
    calm: bool,
    sit: Sit | None,
) -> Iterator[None]:
    """Facing right and upright only, since a flip or a turn is quickly made from that."""

    stance = manner(avatar).fidgets[0]

    def looks() -> Iterator[tuple[Pose, Mood, Mess | None, Gaze]]:
        for act in acts:
            for pose in _poses(avatar, (act,), calm):
                yield pose, pose.mood or Mood.IDLE, None, pose.gaze
        for mood, gaze in product(Mood, _SIDEWAYS):
            yield stance, mood, None, gaze
        for mess, gaze, mood in product(messes, _SIDEWAYS[:2], _MOODS_IN_A_MESS):
            yield stance, mood, mess, gaze

    made: set[Art] = set()
    for pose, mood, mess, gaze in looks():
        head = Head(avatar, colour, mood, mess, gaze)
        for art, _, width, *_ in figure(head, pose, height, False, True, sit):
            if art not in made:
                made.add(art)
                canvas.sprite(art, (0, 0), width)
                yield
        yield


def _gaze(right: float, down: float) -> Gaze:
    """One of eight ways, since each is a picture."""
    far = 1.1 * math.hypot(right, down)
    return (round(right / far), round(down / far)) if far else AHEAD


@cache
def _craning(stance: Pose, gaze: Gaze) -> Pose:
    return nodding(stance, (7 * gaze[0], 3 * gaze[1]), stance.tilt)


@cache
def _poses(avatar: str, acts: tuple[Act, ...], calm: bool) -> frozenset[Pose]:
    """Each act is begun from rest."""
    actor, stance = Actor(avatar, Colour.RED, calm=calm), manner(avatar).fidgets[0]
    poses = {stance, stance._replace(mood=Mood.BLINK)}
    for act in acts:
        actor.act(act)
        while actor.doing or actor._pose != REST:
            actor.update()
            poses.add(actor._pose)
    return frozenset(poses - {REST})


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
        lean=_notch(start.lean, end.lean, share),
        crouch=_notch(start.crouch, end.crouch, share),
    )


def _notch(start: float, end: float, share: float) -> float:
    return end + round((start - end) * (1 - share) / _LEAN_STEP) * _LEAN_STEP


def _reach(start: Point, end: Point, share: float, step: int = _ARM_STEP) -> Point:
    """Each reach is a picture, so those on the way are rounded."""
    x, y = between(start, end, share)
    if math.dist((x, y), end) < step / 2:
        return end
    return round(x / step) * step, round(y / step) * step
