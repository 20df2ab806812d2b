"""A guest's character, which comes up from behind the bar and shuffles along it."""

from pygame import FRect

from game.core.match import ticks
from game.core.setup import Colour
from game.party.lobby.cells import COUNTER, MENUS
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.draw.canvas import Canvas
from game.stage.motion.easing import TICK, Spring, overshoot

_HEIGHTS = (420, 520), (350, 440), (0, 320)
"""The room that a guest needs, to be so tall."""
_WAIST, _CHIN = 0.12, 0.42
"""As shares of the height. The counter hides the first, and a page of letters the second."""
_PAGE_TOP = MENUS.y - 80
_RISE_SECONDS = 0.3
_DANCE_EVERY, _DANCES_APART = ticks(11), ticks(2.6)


def height_for(place: FRect) -> int:
    return next(height for room, height in _HEIGHTS if place.w >= room)


class Patron:
    def __init__(
        self, avatar: str, colour: Colour, place: FRect, number: int, *, calm: bool, new: bool
    ) -> None:
        """Only someone `new` makes an entrance. Each dances at a time of its own."""
        self.actor = Actor(avatar, colour, calm=calm)
        self.actor.act(Act.STEP_UP if new else None)
        self.height = height_for(place)
        self._x, self._lift = Spring(place.centerx, 160, 22), Spring(0, 160, 22)
        self._number, self._age = number, 0
        self._rises = new and not calm

    def update(self, place: FRect, *, ready: bool, busy: bool) -> None:
        actor, habit = self.actor, Act.CHEER if ready else None
        self._age += 1
        into = (self._age + _DANCES_APART * self._number) % _DANCE_EVERY
        if actor.habit is not habit:
            actor.habit = habit
            actor.act(habit)
        elif into == 1 and not (actor.doing or actor.calm or busy):
            actor.act(Act.SHOW_OFF)
        actor.update()
        self._x.target = place.centerx
        self._lift.target = busy * (COUNTER - _PAGE_TOP - self.height * (_CHIN - _WAIST))
        for spring in (self._x, self._lift):
            spring.update()
            if actor.calm:
                spring.value = spring.target

    def draw(self, canvas: Canvas) -> None:
        risen = overshoot(self._age * TICK / _RISE_SECONDS) if self._rises else 1
        hidden = _WAIST + (1 - _WAIST) * (1 - risen)
        feet = self._x.value, COUNTER + 6 + self.height * hidden - self._lift.value
        self.actor.draw(canvas, feet, self.height)
