"""A tray, and the dice that tumble in it."""

import math
from collections.abc import Sequence

from pygame import FRect
from pymunk import Body, Vec2d

from game.blend_off.rules.fruit import Face
from game.blend_off.scene.dice import cube
from game.blend_off.scene.tables.effects import BlendEffects
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point
from game.stage.motion.easing import Spring
from game.stage.motion.physics import Pen

_RIM = 0.09
"""The share of the tray's height that its wooden rim takes."""
_REACH = 0.6
"""The radius of a die's body, in edges."""
_THROW_SPEED = 1500
_BRAKING = 0.55
"""The share of a throw after which a die slows to a stop, clear of the rim."""
_HOPS = 2.5
_SLIDE = 9


class TrayDie:
    def __init__(self, body: Body, face: Face) -> None:
        self.body = body
        self.jolt = Spring(stiffness=520, damping=22)
        self._poses: Sequence[cube.CubePose] = (cube.resting(face),)
        self._age = self._ticks = 1

    @property
    def progress(self) -> float:
        return min(1, self._age / self._ticks)

    @property
    def pose(self) -> cube.CubePose:
        return self._poses[max(0, math.ceil(self.progress * len(self._poses)) - 1)]

    @property
    def height(self) -> float:
        """Of its hops above the felt, in edges."""
        progress = self.progress
        return 0.5 * abs(math.sin(math.pi * _HOPS * progress)) * (1 - progress)

    def tumble(self, face: Face, ticks: int, age: int) -> None:
        self._poses = cube.tumble(self.pose.face, face, ticks)
        self._ticks, self._age = ticks, age

    def land(self) -> None:
        self._age = self._ticks

    def update(self) -> None:
        self._age += 1
        self.jolt.update()


class Tray:
    def __init__(self, area: FRect, edge: float, faces: Sequence[Face], fx: BlendEffects) -> None:
        self.area, self._edge, self._fx = area, edge, fx
        self.felt = felt = area.inflate(-2 * _RIM * area.h, -2 * _RIM * area.h)
        corners = felt.topleft, felt.topright, felt.bottomright, felt.bottomleft
        self._pen = Pen(corners, damping=0.5, bounce=0.85)
        pitch = felt.w / len(faces)
        self.places = [(felt.x + pitch * (n + 0.5), felt.centery) for n in range(len(faces))]
        """Where several dice line up once they have landed."""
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
        if flick is None:
            across = 0 if die.body.position.x < self.felt.centerx else math.pi
            way = Vec2d(1, 0).rotated(across + chance.choice((-1, 1)) * chance.uniform(0.3, 0.9))
            push = way * chance.uniform(0.75, 1)
        else:
            push = Vec2d(*flick) * (1.4 * math.hypot(*flick))
        die.body.velocity = push * (_THROW_SPEED * self.felt.h / 180)
        self._pen.stir()

    def update(self) -> None:
        lying = all(die.progress == 1 for die in self.dice)
        for die, place in zip(self.dice, self.places, strict=True):
            die.update()
            if die.progress == 1 and len(self.dice) > 1:
                self._line_up(die, place, lying)
            elif _BRAKING < die.progress < 1:
                inwards = (Vec2d(*place) - die.body.position) * _SLIDE
                die.body.velocity = die.body.velocity.interpolate_to(inwards, 0.3)
        if lying and len(self.dice) == 1:
            return
        for knock in self._pen.update():
            if not lying and knock.strength > 0.25:
                self._fx.play("die-hit", knock.body.position, knock.strength * 0.7)

    def _line_up(self, die: TrayDie, place: Point, ghostly: bool) -> None:
        """Once all have landed they pass through each other, or two might jam."""
        gap = Vec2d(*place) - die.body.position
        for shape in die.body.shapes:
            shape.sensor = ghostly and abs(gap) > 1
        die.body.velocity = gap * _SLIDE
        if abs(gap) > 1:
            self._pen.stir()

    def warm(self, canvas: Canvas, ticks: int) -> None:
        for pose in cube.every_pose(ticks):
            canvas.sprite(pose, self.area.center, self._edge * cube.SPAN)

    def draw(self, canvas: Canvas, spent: Sequence[int] = ()) -> None:
        edge = self._edge
        for index, die in sorted(enumerate(self.dice), key=lambda pair: pair[1].body.position.y):
            x, y = die.body.position
            canvas.sprite("fx/shadow", (x + edge * 0.04, y + edge * 0.4), edge * 1.4, edge * 0.6)
            pale = index in spent and die.progress == 1
            pose = cube.resting(die.pose.face, spent=True) if pale else die.pose
            canvas.sprite(pose, (x, y - edge * die.height - abs(die.jolt.value)), edge * cube.SPAN)
