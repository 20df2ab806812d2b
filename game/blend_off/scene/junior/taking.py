"""A fruit's way from its pair of dice: up between the player and the blender, and over the rim."""

from dataclasses import dataclass

from game.blend_off.rules.fruit import Fruit
from game.blend_off.scene.orders.fruit_art import art
from game.blend_off.scene.station.character import SeatCharacter
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.effects import BlendEffects
from game.blend_off.scene.tables.layout import JarPlan
from game.blend_off.scene.tables.part import TablePart
from game.core.match import ticks
from game.stage.cast.acts import Act
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point
from game.stage.motion.easing import between

_RISE, _DUNK = ticks(0.18), ticks(0.22)
_SIZE = 104


@dataclass
class _Taken:
    fruit: Fruit
    start: Point
    jar: JarPlan
    taker: SeatCharacter
    age: int = 0

    @property
    def place(self) -> Point:
        beside = self.jar.at(214 if self.jar.flip else -14, 60)
        if self.age < _RISE:
            share = self.age / _RISE
            return between(self.start, beside, share**0.5)[0], between(self.start, beside, share)[1]
        return between(beside, self.jar.mouth, (self.age - _RISE) / _DUNK, 110)


class Taking(TablePart):
    def __init__(self, fx: BlendEffects) -> None:
        self._fx = fx
        self._taken: list[_Taken] = []

    def take(self, station: StationDisplay, side: int, fruit: Fruit, start: Point) -> None:
        jar = station.jars[side]
        jar.expect(fruit, 1 if self._fx.calm else _RISE + _DUNK)
        if self._fx.calm:
            station.character.act(Act.TAKE, jar.plan.mouth)
        else:
            self._taken.append(_Taken(fruit, start, jar.plan, station.character))
        station.rumble(0, 0.35, 0.05)
        self._fx.play("take", start)

    def update(self) -> None:
        for taken in list(self._taken):
            taken.age += 1
            if taken.age >= _RISE + _DUNK:
                self._taken.remove(taken)
                taken.taker.hold()
            else:
                x, y = taken.place
                taken.taker.hold((x, min(y + 30, taken.jar.base[1] - 40)))

    def draw_over(self, canvas: Canvas) -> None:
        for taken in self._taken:
            canvas.sprite(art(taken.fruit), taken.place, _SIZE)
            taken.taker.draw_fingers(canvas)
