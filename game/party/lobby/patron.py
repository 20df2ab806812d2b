"""A guest's character: it runs in, hops onto a stool, and raises its glass when it is ready."""

from dataclasses import dataclass

from pygame import FRect

from game.core.match import ticks
from game.core.setup import Colour
from game.party.lobby.cells import COUNTER, FLOOR, MENUS, SEAT
from game.party.widgets.poses import draw_pose
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.cast.body import STATURE, Paw, Pose, touching
from game.stage.cast.head import AHEAD, Head, Mood
from game.stage.cast.ink import picture, shape, tube
from game.stage.cast.species import species
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import SEAT_COLOURS, WIDTH, Point
from game.stage.motion.easing import TICK, Spring, between, clamp, ease_out, overshoot, wave

_HEIGHTS = (420, 420), (340, 370), (0, 276)
"""The room that a guest needs, to be so tall."""
_HIPS, _CHIN = 0.14, 0.42
"""As shares of the height. The stool is under the first, and a page of letters the second."""
_PAGE_TOP = MENUS.y - 80
_GLASS, _GLASS_WIDTH, _STEM = "bar/glass", 0.27, 0.68
_RESTS_AT, _RAISED_TO = 0.42, (0.46, -0.62)
"""Where the glass is held, from the feet, as shares of the height."""
_RUN_SPEED, _RUN_UP, _OFF_SCREEN = 2300, 170, 200
_HOP_SECONDS, _HOP = 0.25, 90
_SERVE_SECONDS, _SERVED_FROM = 0.35, 160
_TOAST_SECONDS = 0.25
_NOTICE_TICKS, _FIRST_DANCE = 4, ticks(1)
_DANCE_EVERY, _DANCES_APART = ticks(11), ticks(2.6)


_BLINK_EVERY, _BLINK_TICKS, _NOD_TICKS, _GLANCE_TICKS = 222, 7, 44, 70
_IDLES = (
    Pose(back=(70, 0), back_paw=Paw.OPEN, lean=-5, tilt=-5),
    Pose(back=(-10, 60), lean=5, tilt=10),
    Pose(back=(30, -40), back_paw=Paw.OPEN, tilt=-10),
)
"""An arm along the bar, a paw in the lap, and a paw to the cheek. The other holds the glass."""
_TOAST = Pose(back=(50, -30), lean=-5, tilt=-10, crouch=-6)
_LEG_WIDTH, _KNEES = 130, (4, -34)


@dataclass(frozen=True)
class _Leg:
    """Bent over the edge of a stool, with its foot swung so far forward."""

    avatar: str
    swing: int

    def svg(self) -> str:
        kind, x = species(self.avatar), 66 + self.swing
        shoe = shape(f"M{x - 15} 86V76q1-10 16-10t24 13v7Z", kind.paw, 5.5)
        return picture(
            _LEG_WIDTH, 92, tube(f"M20 20H54q14 0 14 14L{x} 68", 22, kind.fur, 5.5), shoe
        )


def height_for(place: FRect) -> int:
    return next(height for room, height in _HEIGHTS if place.w >= room)


def _side(place: FRect) -> int:
    """A guest comes from the nearer end, and has their glass that way, clear of Becca."""
    return -1 if place.right < WIDTH / 2 else 1


class Patron:
    def __init__(
        self, avatar: str, colour: Colour, place: FRect, number: int, *, calm: bool, new: bool
    ) -> None:
        """Only someone `new` makes an entrance. Each dances at a time of its own."""
        self.actor = Actor(avatar, colour, calm=calm)
        self.height = height_for(place)
        self._x, self._lift = Spring(place.centerx, 160, 22), Spring(0, 160, 22)
        self._number, self._age, self._raised = number, 0, 0.0
        self._noticed: tuple[int, Point] = -_GLANCE_TICKS, (0, 0)
        self._side = _side(place)
        way = min(place.centerx, WIDTH - place.centerx) + _OFF_SCREEN - _RUN_UP
        self._lands = ticks(way / _RUN_SPEED + _HOP_SECONDS) if new and not calm else -ticks(1)
        if new:
            self.actor.habit = None if calm else Act.RUN
            self.actor.act(self.actor.habit or Act.WAVE)

    @property
    def seated(self) -> bool:
        return self._age >= self._lands

    def notice(self, point: Point) -> None:
        """One after another, since each turned head is a picture to make."""
        self._noticed = self._age + _NOTICE_TICKS * (self._number + 6), point

    def dress(self, avatar: str, colour: Colour) -> None:
        if (avatar, colour) != (self.actor.avatar, self.actor.colour):
            self.actor = Actor(avatar, colour, calm=self.actor.calm)
            self.actor.act(Act.WAVE)

    def update(self, place: FRect, *, ready: bool, busy: bool) -> None:
        actor = self.actor
        self._age += 1
        self._x.target, self._side = place.centerx, _side(place)
        self._lift.target = busy * (SEAT - _PAGE_TOP - self.height * (_CHIN - _HIPS))
        for spring in (self._x, self._lift):
            spring.update()
            if actor.calm:
                spring.value = spring.target
        if self._age == self._lands - ticks(_HOP_SECONDS):
            actor.habit = None
            actor.act(Act.WAVE)
        if self.seated:
            self._sit(ready=ready, busy=busy)
        actor.update()

    def _sit(self, *, ready: bool, busy: bool) -> None:
        actor, step = self.actor, 1 if self.actor.calm else TICK / _TOAST_SECONDS
        self._raised = clamp(self._raised + (step if ready else -step))
        into = (self._age + _DANCES_APART * self._number) % _DANCE_EVERY
        if self._raised and actor.doing:
            actor.act(None)
        elif into == _FIRST_DANCE and not (actor.doing or actor.calm or busy or self._raised):
            actor.act(Act.SHOW_OFF)

    def _feet(self) -> Point:
        sitting = self._x.value, SEAT + self.height * _HIPS - self._lift.value
        if self.seated:
            return sitting
        left = (self._lands - self._age) * TICK
        x = sitting[0] + self._side * (_RUN_UP + max(0, left - _HOP_SECONDS) * _RUN_SPEED)
        return between((x, FLOOR), sitting, clamp(1 - left / _HOP_SECONDS), _HOP)

    def _stem(self, raised: float) -> Point:
        (x, y), height = self._feet(), self.height
        out = self._side * height
        resting = x + _RESTS_AT * out, COUNTER - height * _GLASS_WIDTH * 0.15
        return between(resting, (x + _RAISED_TO[0] * out, y + _RAISED_TO[1] * height), raised)

    def draw_glass(self, canvas: Canvas) -> None:
        """On the counter, along which it slides to a newcomer."""
        if self.seated and not self._raised:
            served = ease_out((self._age - self._lands) * TICK / _SERVE_SECONDS)
            x, y = self._stem(0)
            self._draw_glass(canvas, (x - self._side * _SERVED_FROM * (1 - served), y), 0)

    def draw(self, canvas: Canvas) -> None:
        actor, feet, flip = self.actor, self._feet(), self._side < 0
        if not self.seated:
            actor.draw(canvas, feet, self.height, flip=not flip)
            return
        self._draw_legs(canvas, feet)
        if actor.doing:
            actor.draw(canvas, feet, self.height, flip=flip, legs=False)
            return
        stem, unit = self._stem(overshoot(self._raised)), self.height / STATURE
        if self._raised:
            self._draw_glass(canvas, stem, 10 * self._side)
        beat = 0 if actor.calm else self._age + 37 * self._number
        pose = _TOAST if self._raised else _IDLES[self._number % len(_IDLES)]
        pose = pose._replace(nod=(0, 3 * (beat // _NOD_TICKS % 2)))
        pose = touching(pose, (abs(stem[0] - feet[0]) / unit, (stem[1] - feet[1]) / unit))
        draw_pose(canvas, self._head(beat), pose, feet, self.height, flip=flip, legs=False)

    def _head(self, beat: int) -> Head:
        (since, (x, _)), gaze = self._noticed, AHEAD
        mood = Mood.BLINK if beat % _BLINK_EVERY >= _BLINK_EVERY - _BLINK_TICKS else Mood.IDLE
        if self._raised:
            mood = Mood.GLEE
        elif 0 <= self._age - since < _GLANCE_TICKS:
            mood, gaze = Mood.IDLE, (self._side if x > self._x.value else -self._side, 0)
        return Head(self.actor.avatar, self.actor.colour, mood, None, gaze)

    def _draw_legs(self, canvas: Canvas, feet: Point) -> None:
        unit, seconds = self.height / STATURE, self._age * TICK
        for leg, hip in enumerate(_KNEES):
            kick = wave(seconds, 0.7 if self._raised else 1.9, leg / 2 + self._number * 0.3)
            art = _Leg(self.actor.avatar, 0 if self.actor.calm else 6 * round(2 * kick))
            at = feet[0] + self._side * (hip + 32) * unit, feet[1] - (17 - 4 * leg) * unit
            canvas.sprite(art, at, _LEG_WIDTH * unit, flip=self._side < 0)

    def _draw_glass(self, canvas: Canvas, stem: Point, angle: float) -> None:
        width, drink = round(self.height * _GLASS_WIDTH), SEAT_COLOURS[self.actor.colour]
        at = stem[0] + angle, stem[1] - width * _STEM
        canvas.sprite(_GLASS, at, width, tint=drink, flip=self._side < 0, angle=angle)
