"""The start of a race, and the winner's finish once more from close by."""

import math
from collections.abc import Sequence

from game.blend_off.scene.race.pier_art import TAPE_FRAMES, Tape, paint_cup
from game.blend_off.scene.tables.ceremony import Ceremony
from game.blend_off.scene.tables.effects import BlendEffects
from game.core.setup import Seat
from game.core.text import Words, tr
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.cast.head import Mood
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, SCREEN, SKY, columns
from game.stage.moments.headline import Headline
from game.stage.moments.spotlight import draw_spotlight

_FLOOR = 980
_HERO, _JOINT_HERO = 600, 340
_SKY_LETTERS, _GO_SECONDS = 170, 0.7
_RUN, _PAST, _SPEED = 24, 13, 30
"""The ticks to the tape and beyond it, and the pixels in each."""
_TAPE_DRAWING = 6


class _Victory:
    """A runner comes into the light and breaks the tape."""

    def __init__(self, seat: Seat, x: float, stature: float, fx: BlendEffects) -> None:
        self._x, self._stature, self._fx = x, stature, fx
        self._actor = Actor(seat.avatar, seat.colour, calm=fx.calm)
        self._actor.habit, self._actor.mood = Act.RUN, Mood.GLEE
        self._age = _RUN + _PAST + _TAPE_DRAWING * TAPE_FRAMES if fx.calm else 0
        self._tape = x - _PAST * _SPEED, _FLOOR - stature * 0.42

    def update(self) -> None:
        self._age += 1
        if self._age == _RUN:
            self._fx.particles.confetti(self._tape, 20, heading=-55, speed=1900)
            self._fx.play("firework", self._tape)
        if self._age >= _RUN + _PAST and self._actor.habit is Act.RUN:
            self._actor.habit = Act.CHEER
            self._actor.act(Act.CHEER)
        self._actor.update()

    def warm(self, canvas: Canvas) -> None:
        """Its largest pictures. The limbs come a few at a time."""
        tall, actor = self._stature, self._actor
        draw_spotlight(canvas, (self._x, _FLOOR), tall)
        canvas.cached(paint_cup, 1, tall // 2)
        for frame in range(TAPE_FRAMES):
            canvas.sprite(Tape(frame), self._tape, tall * 1.2)
        for act in (Act.RUN, Act.CHEER):
            actor.act(act)
            actor.update()
            actor.draw(canvas, (self._x, _FLOOR), tall)

    def draw(self, canvas: Canvas) -> None:
        tall, to_go = self._stature, max(0, _RUN + _PAST - self._age)
        draw_spotlight(canvas, (self._x, _FLOOR), tall)
        frame = max(0, min(TAPE_FRAMES - 1, 1 + (self._age - _RUN) // _TAPE_DRAWING))
        canvas.sprite(Tape(frame), self._tape, tall * 1.2)
        canvas.cached(paint_cup, 1, tall // 2, at=(self._x + tall * 0.62, _FLOOR + 10))
        self._actor.draw(canvas, (self._x - to_go * _SPEED, _FLOOR), tall)


class RaceCeremony(Ceremony):
    """From the second word of the count, the hurdles are lit and clear, to be read."""

    _victories: Sequence[_Victory] = ()

    @property
    def has_the_screen(self) -> bool:
        return self.showing or bool(self._victories)

    def _in_the_sky(self, words: Words, seconds: float, colour: str) -> Headline:
        y, calm = self._layout.shout[1] - 22, self._fx.calm
        return Headline(
            words, seconds, colour=colour, y=y, size=_SKY_LETTERS, dims=False, calm=calm
        )

    def _counting(self, line: str) -> Headline:
        if line == "set":
            return self._in_the_sky(tr("Set..."), math.inf, SKY)
        return super()._counting(line)

    def _go(self) -> Headline:
        return self._in_the_sky(tr("Blend!"), _GO_SECONDS, GOLD)

    def _crown(self, winners: Sequence[int]) -> None:
        super()._crown(winners)
        seats = [station.player.seat for station in self._stations if station.on_show]
        stature = _HERO if len(seats) == 1 else _JOINT_HERO
        self._victories = [
            _Victory(seat, place.centerx, stature, self._fx)
            for seat, place in zip(seats, columns(SCREEN, len(seats)), strict=True)
        ]

    def update(self) -> None:
        super().update()
        for victory in self._victories:
            victory.update()

    def warm(self, canvas: Canvas) -> None:
        super().warm(canvas)
        for station in self._stations:
            _Victory(station.player.seat, 0, _HERO, self._fx).warm(canvas)

    def draw_shade(self, canvas: Canvas) -> None:
        if not (self.counting_in and self._beat and self._beat[1]):
            super().draw_shade(canvas)
        for victory in self._victories:
            victory.draw(canvas)
