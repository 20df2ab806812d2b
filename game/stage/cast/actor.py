"""A player's character: it acts out what its seat does, and shows what befalls it."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import product

from game.core.setup import Colour
from game.stage.cast.acts import HABITS, Act
from game.stage.cast.body import (
    ARM_LENGTHS,
    ARM_WIDTH,
    STATURE,
    Arm,
    Part,
    Paws,
    Pose,
    Sit,
    Tail,
    draw_parts,
    figure,
    grip,
    head_place,
    holding,
    paws,
    touching,
)
from game.stage.cast.drawings import Sheet, settling, sheet
from game.stage.cast.head import AHEAD, Gaze, Head, Mess, Mood
from game.stage.cast.limbs import Paw
from game.stage.cast.manners import FIDGET_TICKS, manner, nodding, routine
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point
from game.stage.draw.pictures import Art, extent
from game.stage.motion.easing import TICK, TICKS_A_DRAWING

_BLINK_EVERY, _BLINK_TICKS = 222, 8
_TICKS_APART = 55
"""Between one seat's clock and the next. It is odd, so that neighbours change drawing in turn."""
_EYE_LEVEL = 0.7
_SEATS = tuple(Colour)
_WATCHFUL = Mood.IDLE, Mood.KEEN, Mood.SHOCK, Mood.SULK
_MOODS_IN_A_MESS = Mood.SULK, Mood.SHOCK, Mood.GLEE
"""Any other shows as the first."""

_Look = tuple[Pose, Mood, Mess | None, Gaze]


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
        self.eager = False
        """At rest it has a paw up, ready to strike."""
        self.doing: Act | None = None
        self._sheet: Sheet = ()
        self._into = 0
        """The ticks of the sheet that have gone by."""
        self._pose: Pose | None = None
        """None at rest."""
        self._fidget, self._blinking = 0, False
        self._watched: Point | None = None
        self._touched: Point | None = None
        self._aimed: Point | None = None
        self._grip: tuple[Point, Point | None, bool] | None = None
        self._watch_left = 0.0
        self._last_look: tuple[tuple[object, ...], _Look] | None = None
        self._shown: tuple[object, ...] = ()
        self._parts: tuple[Part, ...] = ()
        self._ticks = _TICKS_APART * _SEATS.index(colour) + _BLINK_TICKS

    @property
    def at_rest(self) -> bool:
        """It has settled from its last act."""
        return self._pose is None and self.doing is None

    def act(self, act: Act | None, touch: Point | None = None) -> None:
        """Starts at once. None stops acting.

        A take, a slam or a reach puts its paw on `touch`, which should be on the side it faces.
        """
        self._touched = self._aimed = touch
        self._begin(act, again=False)

    def _begin(self, act: Act | None, *, again: bool) -> None:
        self.doing, self._into = act, 0
        if act:
            self._sheet = _sheet(self.avatar, self.colour, act, self.calm, again)
        elif self._pose and not self.calm:
            self._sheet = settling(self._pose, _stance(self.avatar))
        else:
            self._sheet = ()

    def aim(self, touch: Point) -> None:
        """What its act touches has moved. Its next drawing goes there, unless it is calm."""
        if not self.calm:
            self._aimed = touch

    def hold(
        self, front: Point | None = None, back: Point | None = None, *, stretch: bool = False
    ) -> None:
        """Keeps its paws on points of the screen, whatever else it does. None lets go."""
        self._grip = (front, back, stretch) if front else None

    def watch(self, point: Point | None, seconds: float = 1.2) -> None:
        """Turns its eyes and head to a point of the screen. None looks ahead again."""
        self._watched, self._watch_left = point, seconds

    def update(self) -> None:
        if self.mess is Mess.FROZEN:
            return
        self._ticks += 1
        if self._watched:
            self._watch_left -= TICK
            if self._watch_left <= 0:
                self._watched = None
        if self.doing and self._into == len(self._sheet):
            self._pose = self._sheet[-1]
            self._begin(self.habit, again=self.habit is self.doing)
        elif self.habit and not self.doing:
            self.act(self.habit)
        its_turn = self._ticks % TICKS_A_DRAWING == 0
        if self._into < len(self._sheet):
            pose = self._sheet[self._into]
            # A press is answered at once, and a runner keeps its own time.
            if its_turn or pose.stride or (self._into == 0 and self.doing):
                self._pose, self._touched = pose, self._aimed if pose.touch else None
            self._into += 1
        elif self.calm:
            self._pose, self._fidget, self._blinking = None, 0, False
        elif its_turn:
            self._pose = self._touched = None
            self._fidget = self._ticks // FIDGET_TICKS
            self._blinking = self._ticks % _BLINK_EVERY < _BLINK_TICKS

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
        who = self.avatar, self.colour
        for act in later:
            _sheet(*who, act, self.calm, False)
        if later:
            canvas.later(_rehearse, *who, height, later, messes, self.calm, sit)
        draw_parts(canvas, _pictures(*who, height, acts, self.calm, flips, sit), (0, 0))

    def paws(self, feet: Point, height: float, *, flip: bool = False) -> Paws:
        """Where on the screen `draw` would put them now."""
        unit = height / STATURE
        across, pose = -unit if flip else unit, self._look(feet, height, flip)[0]
        return Paws(*((feet[0] + x * across, feet[1] + y * unit) for x, y in paws(pose)))

    def head(self, feet: Point, height: float, *, flip: bool = False) -> Point:
        """Where on the screen `draw` would put its middle now."""
        (x, y), unit = head_place(self._look(feet, height, flip)[0]), height / STATURE
        return feet[0] + (-x if flip else x) * unit, feet[1] + y * unit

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
        `held` draws what is in its paws, over its body and under its fingers.
        """
        look = self._look(feet, height, flip)
        shown = look, height, flip, legs, sit, self.avatar, self.colour
        if shown != self._shown:
            self._shown = shown
            reaches = self._grip or self._touched
            arrange = _figure if reaches else _usual_figure
            self._parts = arrange(self.avatar, self.colour, look, height, flip, legs, sit)
        draw_parts(canvas, self._parts, feet)
        if held:
            places = self.paws(feet, height, flip=flip)
            held(canvas, places)
            self._close_on(canvas, places, height, flip)

    def draw_fingers(
        self, canvas: Canvas, feet: Point, height: float, *, flip: bool = False
    ) -> None:
        """Over what it holds, if that is drawn apart from it."""
        self._close_on(canvas, self.paws(feet, height, flip=flip), height, flip)

    def _close_on(self, canvas: Canvas, places: Paws, height: float, flip: bool) -> None:
        parts = [grip(self.avatar, places.front, height, flip)]
        if self._grip and self._grip[1]:
            parts.append(grip(self.avatar, places.back, height, places.back[0] > places.front[0]))
        draw_parts(canvas, tuple(parts), (0, 0))

    def _look(self, feet: Point, height: float, flip: bool) -> _Look:
        aims = self._watched or self._touched or self._grip
        causes = (
            self._pose or (self._fidget, self._blinking, self.eager), self.mood, self.mess,
            aims and (feet, height, flip, self._watched, self._touched, self._grip), self.avatar,
        )  # fmt: skip
        if self._last_look is None or causes != self._last_look[0]:
            self._last_look = causes, self._new_look(feet, height, flip)
        return self._last_look[1]

    def _new_look(self, feet: Point, height: float, flip: bool) -> _Look:
        own = manner(self.avatar)
        fidgets = own.eager if self.eager else own.fidgets
        pose = self._pose or fidgets[self._fidget % len(fidgets)]
        mood, gaze = pose.mood or self.mood, pose.gaze
        if self.mess is Mess.FROZEN:
            mood, pose = Mood.SHOCK, pose._replace(shift=(0, 0), lean=0, nod=(0, 0))
        elif self._watched and pose.resting:
            right, down = self._watched[0] - feet[0], self._watched[1] - feet[1]
            gaze = _gaze(-right if flip else right, down + _EYE_LEVEL * height)
            pose = _craning(pose, gaze)
        elif self._blinking and mood is Mood.IDLE and self._pose is None:
            mood = Mood.BLINK
        if pose.touch and self._touched:
            pose = touching(pose, _local(self._touched, feet, height, flip))
        if self._grip:
            front, back, stretch = self._grip
            back = back and _local(back, feet, height, flip)
            pose = holding(pose, _local(front, feet, height, flip), back, stretch=stretch)
        return pose, mood, self.mess, gaze


def run_through(
    canvas: Canvas, avatar: str, colour: Colour, act: Act, height: float, flip: bool, calm: bool
) -> Iterator[None]:
    """For `canvas.later`: every drawing of one act, turns and all, which a large figure needs."""
    actor = Actor(avatar, colour, calm=calm)
    actor.act(act)
    while actor.doing:
        actor.update()
        actor.draw(canvas, (0, 0), height, flip=flip)
        yield


def _stance(avatar: str) -> Pose:
    return manner(avatar).fidgets[0]


@cache
def _sheet(avatar: str, colour: Colour, act: Act, calm: bool, again: bool) -> Sheet:
    """An act begins from rest, or `again` from its own end."""
    steps = routine(avatar, act, _SEATS.index(colour))
    poses = sheet(steps, steps.steps[-1][1] if again else _stance(avatar))
    return (steps.calm,) * len(poses) if calm else poses


def _figure(
    avatar: str, colour: Colour, look: _Look, height: float, flip: bool, legs: bool, sit: Sit | None
) -> tuple[Part, ...]:
    """A head is the largest picture, so moods, messes, gazes and tilts do not all combine."""
    pose, mood, mess, gaze = look
    if mess and not pose.stride:
        mood = mood if mood in _MOODS_IN_A_MESS else _MOODS_IN_A_MESS[0]
        pose, gaze = pose._replace(tilt=0), AHEAD
    elif pose.mood is None and mood not in (Mood.IDLE, Mood.BLINK):
        pose, gaze = pose._replace(tilt=0), gaze if mood in _WATCHFUL else AHEAD
    return figure(Head(avatar, colour, mood, mess, gaze), pose, height, flip, legs, sit)


_usual_figure = lru_cache(maxsize=512)(_figure)
"""For poses that come round again, as those that reach for a point do not."""


def _local(point: Point, feet: Point, height: float, flip: bool) -> Point:
    """A point of the screen, in a body's own units."""
    right, down, unit = point[0] - feet[0], point[1] - feet[1], height / STATURE
    return (-right if flip else right) / unit, down / unit


def _looks(avatar: str, colour: Colour, acts: Iterable[Act], calm: bool) -> Iterator[_Look]:
    stance = _stance(avatar)
    poses = [stance._replace(mood=Mood.BLINK), stance]
    poses += () if calm else manner(avatar).fidgets + manner(avatar).eager
    for act in acts:
        once = _sheet(avatar, colour, act, calm, False)
        poses += once
        if not calm:
            poses += _sheet(avatar, colour, act, calm, True) if act in HABITS else ()
            poses += settling(once[-1], stance)
    return ((pose, pose.mood or Mood.IDLE, None, pose.gaze) for pose in dict.fromkeys(poses))


@lru_cache(maxsize=16)
def _pictures(
    avatar: str,
    colour: Colour,
    height: float,
    acts: tuple[Act, ...],
    calm: bool,
    flips: bool,
    sit: Sit | None,
) -> tuple[Part, ...]:
    """Each only once, since a warming starts again on every frame until it is through.

    An arm or a tail is small and quick to turn, so only its upright picture is kept.
    """
    looks = product(_looks(avatar, colour, acts, calm), {False, flips})
    figures = (_figure(avatar, colour, look, height, flip, True, sit) for look, flip in looks)
    return tuple({
        (art, (0, 0), width, flip, 0 if isinstance(art, Arm | Tail) else angle, squash)
        for parts in figures
        for art, _, width, flip, angle, squash in parts
    })  # fmt: skip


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
    stance, aside = _stance(avatar), (1, 0)

    def keys(act: Act) -> Iterator[_Look]:
        steps = routine(avatar, act, _SEATS.index(colour))
        for pose in (steps.calm,) if calm else dict.fromkeys(pose for _, pose in steps.steps):
            yield pose, pose.mood or Mood.IDLE, None, pose.gaze

    def looks() -> Iterator[_Look]:
        yield from keys(acts[0])
        for mood, gaze in product((*_WATCHFUL, Mood.GLEE), (AHEAD, aside)):
            yield _craning(stance, gaze), mood, None, gaze
        for act in acts[1:]:
            yield from keys(act)
        for mess, mood in product(messes, _MOODS_IN_A_MESS):
            yield stance, mood, mess, AHEAD

    def arts() -> Iterator[tuple[Art, float]]:
        for look in looks():
            for art, _, width, *_ in _figure(avatar, colour, look, height, False, True, sit):
                yield art, width
        for length in () if calm else ARM_LENGTHS:
            yield Arm(avatar, length, Paw.OPEN), ARM_WIDTH * (height / STATURE)

    made: set[Art] = set()
    for art, width in arts():
        if art not in made:
            made.add(art)
            extent(art)  # Writing its markup is a third of the work, so that is a step too.
            yield
            canvas.sprite(art, (0, 0), width)
        yield


def _gaze(right: float, down: float) -> Gaze:
    """One of eight ways, since each is a picture."""
    far = 1.1 * math.hypot(right, down)
    return (round(right / far), round(down / far)) if far else AHEAD


@lru_cache(maxsize=256)
def _craning(stance: Pose, gaze: Gaze) -> Pose:
    return nodding(stance, (9 * gaze[0], 3 * gaze[1]), 0)
