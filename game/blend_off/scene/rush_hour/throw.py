"""A pass in the air: the wind-up, the arc from one cook to the other, and the catch."""

import math
from dataclasses import dataclass

from game.blend_off.rules.fruit import Mix
from game.blend_off.scene.orders.fruit_art import art
from game.blend_off.scene.tables.layout import JarPlan, StationPlan
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import WHITE, Point
from game.stage.motion.easing import between, clamp, ease_out

LETS_GO, CAUGHT, DROPPED = 10, 25, 30
"""In ticks from the press."""
FRUIT_SIZE = 136
_LIFTS, _ARC, _SPREAD = 5, 56, 40
_TRAIL = (22, 18, 14, 10, 7)
"""The radius of the dot that is each further tick behind."""


@dataclass
class Throw:
    fruit: Mix
    giver: StationPlan
    source: JarPlan
    goal: JarPlan
    colour: str
    age: int = 0

    def place(self, age: float) -> Point:
        (x, y), stature = self.giver.feet, self.giver.stature
        caught = self.goal.mouth
        wound = x - math.copysign(0.52 * stature, caught[0] - x), y - 0.8 * stature
        if age < LETS_GO:
            return between(self.source.centre, wound, ease_out(clamp(age / _LIFTS)))
        return between(wound, caught, clamp((age - LETS_GO) / (CAUGHT - LETS_GO)), _ARC)

    def draw_trail(self, canvas: Canvas) -> None:
        for lag, radius in enumerate(_TRAIL, 1):
            if LETS_GO <= self.age - lag < CAUGHT:
                at = self.place(self.age - lag)
                canvas.dot(at, radius + 4, WHITE)
                canvas.dot(at, radius, self.colour)

    def draw(self, canvas: Canvas) -> None:
        x, y = self.place(self.age)
        for index, fruit in enumerate(self.fruit):
            turn, out = math.tau * index / len(self.fruit), _SPREAD * (len(self.fruit) > 1)
            at = x + out * math.cos(turn), y + out * math.sin(turn) / 2
            canvas.sprite(art(fruit), at, FRUIT_SIZE)
