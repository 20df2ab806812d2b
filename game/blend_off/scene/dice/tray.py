"""A tray, and the dice that tumble in it."""

import math
from collections.abc import Sequence

from pygame import FRect
from pymunk import Body, Vec2d

from game.blend_off.rules.fruit import Face
from game.blend_off.scene.dice import cube
from game.blend_off.scene.tables.effects import BlendEffects
from game.core.setup import Colour
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    INK,
    SEAT_COLOURS,
    Point,
    mix,
)
from game.stage.motion.easing import Spring
from game.stage.motion.physics import Pen

_RIM = 17
_DYE = {Colour.RED: 0.42, Colour.BLUE: 0.22, Colour.YELLOW: 0.1, Colour.GREEN: 0.05}
"""How dark each felt is. Red and green differ in that, for those who cannot tell their hues."""
_REACH = 0.6
"""The radius of a die's body, in edges."""
_CROSSINGS_A_SECOND = 5.2
"""Of the felt, at the speed with which a full throw starts."""
_BRAKING = 0.5
"""The share of a throw after which a die slows to a stop."""
_HOPS = 2
_SLIDE, _ARRIVED = 9, 8
_MOST_KNOCKS = 2
_SQUASH, _SQUASH_TICKS = 0.15625, 3
_STRUCK = 0.14
"""The share of its throw for which a lone die hops in place, until its cook's paw gets there."""
_GLIDE_SECONDS = 0.16
"""A throw covers about what its first speed would in this time."""


class TrayDie:
    def __init__(self, body: Body, face: Face) -> None:
        self.body = body
        self.jolt = Spring(stiffness=520, damping=22)
        self._poses: Sequence[cube.CubePose] = (cube.resting(face),)
        self._age, self._ticks = 60, 1
        self.progress = 1.0
        """Of its throw."""
        self.strength = 1.0
        self.push: Vec2d | None = None
        """The velocity that it is about to be given."""
        self.resting_angle = 0
        self.place: Point = body.position
        """Where its body was at the last update. Asking pymunk is slow."""

    @property
    def pose(self) -> cube.CubePose:
        if self._age >= self._ticks:
            return self._poses[-1]
        return self._poses[max(0, math.ceil(self.progress * len(self._poses)) - 1)]

    @property
    def height(self) -> float:
        """Of its hops above the felt, in edges."""
        if (progress := self.progress) == 1:
            return 0
        return 0.55 * self.strength * abs(math.sin(math.pi * _HOPS * progress)) * (1 - progress)

    @property
    def squash(self) -> float:
        return _SQUASH if 0 <= self._age - self._ticks < _SQUASH_TICKS else 0

    def tumble(self, face: Face, ticks: int, age: int) -> None:
        self._poses = cube.tumble(self.pose.face, face, ticks)
        self._ticks = ticks
        self._reach(age)

    def set_off(self) -> None:
        if self.push is not None:
            self.body.velocity, self.push = self.push, None

    def land(self) -> None:
        self._reach(max(self._age, self._ticks))

    def _reach(self, age: int) -> None:
        self._age, self.progress = age, 1 if age >= self._ticks else age / self._ticks

    def update(self) -> None:
        self._reach(self._age + 1)
        self.jolt.update()


class Tray:
    def __init__(self, area: FRect, edge: float, faces: Sequence[Face], fx: BlendEffects) -> None:
        self.area, self._edge, self._fx = area, edge, fx
        self.felt = felt = area.inflate(-2 * _RIM, -2 * _RIM)
        corners = felt.topleft, felt.topright, felt.bottomright, felt.bottomleft
        self._pen = Pen(corners, damping=0.5, bounce=0.8)
        self._knocks_left = 0
        self._berth: Point | None = None
        """Where a lone die is sliding to."""
        self.volume = 1.0
        self.again: str | None = None
        """The colour of the arrow by which a spent die shows that it is to be rolled."""
        pitch = felt.w / len(faces)
        self.places = [(felt.x + pitch * (n + 0.5), felt.centery) for n in range(len(faces))]
        """Where several dice line up once they have landed."""
        if len(faces) == 1:
            # In a near corner, so that its first throw has the whole tray to cross.
            self.places = [(felt.right - edge * 0.8, max(felt.centery, felt.bottom - edge * 0.7))]
        self.dice = [
            TrayDie(self._pen.add(place, edge * _REACH), face)
            for place, face in zip(self.places, faces, strict=True)
        ]

    def throw(
        self, index: int, face: Face, ticks: int, flick: Point | None = None, age: int = 0
    ) -> None:
        """A flick gives the way and the strength. Neither has any say in the face."""
        die, chance = self.dice[index], self._fx.chance
        die.tumble(face, ticks, age)
        self._berth = None
        full_speed = _CROSSINGS_A_SECOND * self.felt.w
        if flick is None:
            push = self._across(die) / full_speed
        else:
            push = Vec2d(*flick) * (1.3 * math.hypot(*flick))
        die.strength, die.resting_angle = abs(push), chance.choice(cube.TWISTS)
        die.body.velocity, die.push = (0, 0), push * full_speed
        if flick or len(self.dice) > 1:
            die.set_off()
        self._knocks_left = _MOST_KNOCKS
        self._pen.stir()

    def shove(self, way: int) -> None:
        """A lone die at rest slides to the left or right end."""
        reach = self.felt.w / 2 - self._edge * _REACH - 2
        self._berth = self.felt.centerx + way * reach, self.places[0][1]

    def _slide(self, die: TrayDie, berth: Point) -> None:
        gap = Vec2d(*berth) - die.place
        if abs(gap) < _ARRIVED or self._fx.calm:
            gap, self._berth = Vec2d(0, 0), None
        die.place = die.body.position = berth - gap * 0.6

    def _across(self, die: TrayDie) -> Vec2d:
        """A velocity that takes it off the far rim, and on to the other end."""
        chance, (x, y), felt = self._fx.chance, die.body.position, self.felt
        free = felt.inflate(-2 * self._edge * _REACH, -2 * self._edge * _REACH)
        end, way = (free.right, 1) if x < felt.centerx else (free.left, -1)
        along = end - x + way * chance.uniform(20, 70)
        away = y - free.top + max(free.h, 20) * chance.uniform(1, 1.4)
        velocity = Vec2d(along, -away) / _GLIDE_SECONDS
        return velocity * min(1, _CROSSINGS_A_SECOND * felt.w / abs(velocity))

    def update(self) -> None:
        if len(self.dice) == 1 and self.dice[0].progress == 1:
            self.dice[0].update()
            if self._berth:
                self._slide(self.dice[0], self._berth)
            return
        for die, place in zip(self.dice, self.places, strict=True):
            die.update()
            if die.progress > _STRUCK:
                die.set_off()
            if die.progress == 1 and len(self.dice) > 1:
                self._line_up(die, place)
            elif _BRAKING < die.progress < 1 and len(self.dice) > 1:
                inwards = (Vec2d(*place) - die.body.position) * _SLIDE
                die.body.velocity = die.body.velocity.interpolate_to(inwards, 0.3)
            elif _BRAKING < die.progress < 1:
                die.body.velocity *= 0.74
        for knock in self._pen.update():
            if knock.strength > 0.5 and self._knocks_left:
                self._knocks_left -= 1
                self._fx.play("die-hit", knock.body.position, knock.strength * self.volume * 0.7)
        for die in self.dice:
            die.place = die.body.position

    def _line_up(self, die: TrayDie, place: Point) -> None:
        gap = Vec2d(*place) - die.body.position
        die.body.velocity = gap * _SLIDE
        if abs(gap) > 1:
            self._pen.stir()

    def warm(self, canvas: Canvas, ticks: int) -> None:
        for pose in cube.every_pose(ticks):
            canvas.sprite(pose, self.area.center, self._edge * cube.SPAN)

    def draw(self, canvas: Canvas, spent: Sequence[int] = ()) -> None:
        edge, dice = self._edge, list(enumerate(self.dice))
        if len(dice) > 1:
            dice.sort(key=lambda pair: pair[1].place[1])
        for index, die in dice:
            x, y = die.place
            canvas.sprite("fx/shadow", (x + edge * 0.04, y + edge * 0.4), edge * 1.4, edge * 0.6)
            pose, squash = die.pose, die.squash and (0 if self._fx.calm else die.squash)
            if still := die.progress == 1 and not squash:
                pose = cube.resting(pose.face, twist=die.resting_angle)
            at = x, y - edge * die.height - abs(die.jolt.value)
            canvas.sprite(pose, at, edge * cube.SPAN, squash=squash)
            if still and index in spent:
                cover = cube.unlit(die.resting_angle, bool(self.again))
                canvas.sprite(cover, at, edge * cube.SPAN, tint=self.again)


def cloth(colour: Colour) -> str:
    return mix(SEAT_COLOURS[colour], INK, _DYE[colour])
