"""A guest's character: it runs in, hops onto a stool, and raises its glass when it is ready."""

from pygame import FRect

from game.core.match import ticks
from game.core.setup import Colour
from game.party.lobby.cells import COUNTER, FLOOR, MENUS, SEAT
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.cast.body import SEAT_HEIGHT, Paws, Sit
from game.stage.cast.head import Mood
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import CREAM, SEAT_COLOURS, WIDTH, Point
from game.stage.motion.easing import TICK, Spring, between, clamp, ease_out, overshoot
from game.stage.motion.particles import Particles
from game.stage.ui.presence import swelling

_HEIGHTS = (420, 400), (340, 360), (0, 276)
"""The room that a guest needs, to be so tall."""
_CHIN = 0.42
"""As a share of the height. A page of letters reaches up to it."""
_PAGE_TOP = MENUS.y - 80
_GLASS, _GLASS_WIDTH = "bar/glass", 0.27
_GRIP, _FOOT = (0.26, 0.24), 0.78
"""How far in and down from a glass's middle it is held, and down to its foot, in its widths."""
_RESTS_AT, _RAISED_TO = 0.31, (0.37, -0.64)
"""Where the glass is held, from the feet, as shares of the height."""
_RUN_SPEED, _RUN_UP, _OFF_SCREEN = 2300, 170, 200
_HOP_SECONDS, _HOP = 0.25, 90
_TOAST_SECONDS, _TOAST_HOP = 0.25, 50
_NOTICE_TICKS, _FIRST_DANCE = 4, ticks(1)
_DANCE_EVERY, _DANCES_APART = ticks(11), ticks(2.6)


def height_for(place: FRect) -> int:
    return next(height for room, height in _HEIGHTS if place.w >= room)


def _side(place: FRect) -> int:
    """A guest has their glass towards the nearer end, clear of Becca."""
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
        self._noticed: tuple[int, Point] = 0, (0, 0)
        self._side, self._bits = _side(place), Particles()
        # The stools fill from the left, so only the first guest finds the way clear from there.
        self._comes_from = 1 if number else -1
        way = (WIDTH - place.centerx if number else place.centerx) + _OFF_SCREEN - _RUN_UP
        self._lands = ticks(way / _RUN_SPEED + _HOP_SECONDS) if new and not calm else -ticks(1)
        if new:
            self.actor.habit = None if calm else Act.RUN
            self.actor.act(self.actor.habit or Act.WAVE)

    @property
    def seated(self) -> bool:
        return self._age >= self._lands

    @property
    def stool_x(self) -> float:
        return self._x.value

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
        if self._age == self._noticed[0]:
            actor.watch(self._noticed[1])
        self._x.target, self._side = place.centerx, _side(place)
        self._lift.target = busy * (SEAT - _PAGE_TOP - self.height * (_CHIN - SEAT_HEIGHT))
        for spring in (self._x, self._lift):
            spring.update()
            if actor.calm:
                spring.value = spring.target
        if self._age == self._lands - ticks(_HOP_SECONDS):
            actor.habit = None
            actor.act(Act.WAVE)
            x, y = self._feet()
            self._bits.burst(
                "fx/puff", (x, y - 110), 7, tints=(CREAM,), size=130, gravity=0, life=0.35
            )
        if self._age == self._lands:
            actor.act(None)  # Its paw is wanted for the glass.
        if self.seated:
            self._sit(ready=ready, busy=busy)
        actor.update()
        self._bits.update()

    def _sit(self, *, ready: bool, busy: bool) -> None:
        actor, step = self.actor, 1 if self.actor.calm else TICK / _TOAST_SECONDS
        if ready and not actor.calm and self._raised < 1 <= self._raised + step:
            x, y = self._grip(1)
            rim, drink = (x, y - self.height * 0.16), (SEAT_COLOURS[actor.colour],)
            self._bits.burst("fx/drop", rim, 10, tints=drink, size=36, speed=620, spread=120)
        self._raised = clamp(self._raised + (step if ready else -step))
        into = (self._age + _DANCES_APART * self._number) % _DANCE_EVERY
        if self._raised and actor.doing:
            actor.act(None)
        elif into == _FIRST_DANCE and not (actor.doing or actor.calm or busy or self._raised):
            actor.act(Act.SHOW_OFF)
        actor.mood = Mood.GLEE if self._raised else Mood.IDLE
        if actor.doing or busy:
            actor.hold()
            return
        actor.hold(self._grip(overshoot(self._raised)))

    def _feet(self) -> Point:
        lift = self._lift.value + 4 * _TOAST_HOP * self._raised * (1 - self._raised)
        sitting = self._x.value, SEAT + self.height * SEAT_HEIGHT - lift
        if self.seated:
            return sitting
        left = (self._lands - self._age) * TICK
        x = sitting[0] + self._comes_from * (_RUN_UP + max(0, left - _HOP_SECONDS) * _RUN_SPEED)
        return between((x, FLOOR), sitting, clamp(1 - left / _HOP_SECONDS), _HOP)

    @property
    def _resting_grip(self) -> Point:
        above = self.height * _GLASS_WIDTH * (_FOOT - _GRIP[1])
        return self._x.value + _RESTS_AT * self._side * self.height, COUNTER - above

    def _grip(self, raised: float) -> Point:
        (x, y), height = self._feet(), self.height
        out = self._side * height
        return between(
            self._resting_grip, (x + _RAISED_TO[0] * out, y + _RAISED_TO[1] * height), raised
        )

    def draw(self, canvas: Canvas) -> None:
        actor, feet, flip = self.actor, self._feet(), self._side < 0
        if self.seated:
            actor.draw(canvas, feet, self.height, flip=flip, sit=Sit.STOOL, held=self._draw_glass)
        else:
            actor.draw(canvas, feet, self.height, flip=self._comes_from > 0)
        self._bits.draw(canvas)

    def draw_serving(self, canvas: Canvas, becca: float) -> None:
        """While it runs in, its drink slides down the bar to meet it."""
        if not self.seated:
            rest = self._resting_grip
            grip = between((becca, rest[1]), rest, ease_out(self._age / self._lands))
            self._draw_glass(canvas, Paws(grip, grip), swelling(self._age))

    def _draw_glass(self, canvas: Canvas, paws: Paws, zoom: float = 1) -> None:
        (x, y), angle = paws.front, 10 * self._side * (self._raised > 0)
        width, drink = round(self.height * _GLASS_WIDTH), SEAT_COLOURS[self.actor.colour]
        at = x + self._side * width * _GRIP[0], y - width * _GRIP[1]
        canvas.sprite(_GLASS, at, width, tint=drink, flip=self._side < 0, angle=angle, zoom=zoom)
