"""A seat's choice of a wild's fruit, or of the jar that its cheese will hit."""

import math

from game.blend_off.rules.actions import Throw
from game.blend_off.rules.advice import hints
from game.blend_off.rules.fruit import FRUITS, Fruit
from game.blend_off.rules.view import View
from game.stage.draw.look import Point

WheelChoice = Fruit | Throw


def spoke(index: int, count: int) -> Point:
    """The way that a choice lies from the hub: the first straight up, then clockwise."""
    angle = math.tau * index / count
    return math.sin(angle), -math.cos(angle)


def choices(view: View, seat: int) -> tuple[WheelChoice, ...]:
    """Everything on the wheel, whether or not it can be had just now."""
    die = view.seats[seat].die
    if die and die.offer == "cheese":
        return tuple(
            Throw(victim, side)
            for victim, station in enumerate(view.seats)
            for side in range(len(station.blenders))
            if victim != seat
        )
    return FRUITS if die and die.offer == "wild" else ()


class Wheel:
    def __init__(self, view: View, seat: int) -> None:
        self._seat = seat
        self.choices = choices(view, seat)
        self.open: tuple[WheelChoice, ...] = ()
        """The choices that can be had."""
        self.age = 0
        self.chosen = self._useful(view) or self.choices[0]
        self.follow(view)

    @property
    def aiming(self) -> bool:
        return self.choices != FRUITS

    def _useful(self, view: View) -> WheelChoice | None:
        if self.choices == FRUITS:
            return hints.wild_choice(view, self._seat).fruit
        return hints.cheese_aim(view, self._seat)

    def follow(self, view: View) -> None:
        """A fruit that sells out stays chosen, so that nobody takes one they did not mean to."""
        if self.choices == FRUITS:
            self.open = tuple(fruit for fruit in FRUITS if view.seats[self._seat].supply[fruit])
            return
        self.open = hints.cheese_targets(view, self._seat)
        if self.chosen not in self.open:
            self.chosen = self._useful(view) or self.chosen

    def turn(self, way: int) -> None:
        start, count = self.choices.index(self.chosen), len(self.choices)
        ahead = (self.choices[(start + way * step) % count] for step in range(1, count))
        self.chosen = next((choice for choice in ahead if choice in self.open), self.chosen)

    def choose(self, wanted: object) -> None:
        self.chosen = next((choice for choice in self.open if choice == wanted), self.chosen)

    def point(self, stick: Point) -> None:
        def nearness(choice: WheelChoice) -> float:
            x, y = spoke(self.choices.index(choice), len(self.choices))
            return x * stick[0] + y * stick[1]

        self.chosen = max(self.open, key=nearness, default=self.chosen)
