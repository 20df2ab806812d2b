"""A fanfare and a few volleys of confetti."""

from game.core.match import ticks
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import HEIGHT, WIDTH
from game.stage.motion.particles import Particles
from game.stage.scene import Stage

_FIRST_VOLLEY = ticks(0.9)
_BETWEEN_VOLLEYS = ticks(1.6)


class Celebration:
    def __init__(self, stage: Stage, *, festive: bool = True, volleys: int = 2) -> None:
        self._stage = stage
        self._due = [_FIRST_VOLLEY + n * _BETWEEN_VOLLEYS for n in range(volleys if festive else 0)]
        self._confetti = Particles(sparse=stage.settings.reduced_motion)
        self._age = 0

    def update(self) -> None:
        sound = self._stage.sound
        sound.music("podium" if self._due else "menu")
        self._age += 1
        if self._due and self._age == 1:
            sound.play("drumroll")
        if self._age in self._due:
            if self._age == _FIRST_VOLLEY:
                sound.stop("drumroll")
                sound.play("fanfare")
                sound.say("winner")
            sound.play("confetti")
            self._confetti.confetti((60, HEIGHT), 40, heading=-62, speed=2900)
            self._confetti.confetti((WIDTH - 60, HEIGHT), 40, heading=-118, speed=2900)
        self._confetti.update()

    def draw(self, canvas: Canvas) -> None:
        self._confetti.draw(canvas)
