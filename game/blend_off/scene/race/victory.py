"""The winner's finish once more, close up: they run into the light and break the tape."""

from game.blend_off.scene.race.pier_art import TAPE_FRAMES, Tape, paint_cup
from game.blend_off.scene.tables.effects import BlendEffects
from game.core.setup import Seat
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.cast.head import Mood
from game.stage.draw.canvas import Canvas
from game.stage.moments.spotlight import draw_spotlight

_FLOOR = 960
_RUN, _PAST, _SPEED = 24, 13, 30
"""The ticks to the tape and beyond it, and the pixels in each."""
_TAPE_DRAWING = 6


class Victory:
    def __init__(self, seat: Seat, x: float, stature: float, fx: BlendEffects) -> None:
        self._x, self._stature, self._fx = x, stature, fx
        self._actor = Actor(seat.avatar, seat.colour, calm=fx.calm)
        self._actor.habit, self._actor.mood = Act.RUN, Mood.GLEE
        self._age = _RUN + _PAST + _TAPE_DRAWING * TAPE_FRAMES if fx.calm else 0
        self._tape = x - _PAST * _SPEED, _FLOOR - stature * 0.42

    def update(self) -> None:
        self._age += 1
        if self._age == _RUN:
            self._fx.particles.confetti(self._tape, 30, heading=-55, speed=1900)
            self._fx.play("firework", self._tape)
        if self._age >= _RUN + _PAST and self._actor.habit is Act.RUN:
            self._actor.habit = Act.CHEER
            self._actor.act(Act.CHEER)
        self._actor.update()

    def draw(self, canvas: Canvas) -> None:
        tall, to_go = self._stature, max(0, _RUN + _PAST - self._age)
        draw_spotlight(canvas, (self._x, _FLOOR), tall)
        frame = max(0, min(TAPE_FRAMES - 1, 1 + (self._age - _RUN) // _TAPE_DRAWING))
        canvas.sprite(Tape(frame), self._tape, tall * 1.2)
        canvas.cached(paint_cup, 1, tall // 2, at=(self._x + tall * 0.62, _FLOOR + 10))
        self._actor.draw(canvas, (self._x - to_go * _SPEED, _FLOOR), tall)
