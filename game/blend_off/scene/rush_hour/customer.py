"""One customer. They step up out of the crowd, and aside as soon as their order is over."""

import math
from abc import ABC, abstractmethod

from msgspec import Struct
from pygame import FRect

from game.blend_off.scene.rush_hour import figure
from game.blend_off.scene.rush_hour.figure import Figure, Pose
from game.blend_off.scene.rush_hour.layout import DOOR, PASS
from game.blend_off.scene.station.pour import draw_drained
from game.blend_off.scene.station.rays import Rays
from game.blend_off.scene.tables.decor import COUNTER, through
from game.core.match import ticks
from game.stage.cast.customers import Temper, customer
from game.stage.cast.ink import picture, shape
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import ALERT, BLEED, GOLD, Point
from game.stage.motion.easing import TICK, clamp, ease_out

ROOM = FRect(PASS.right + 14, BLEED.y, BLEED.right - PASS.right, COUNTER - 2 - BLEED.y)
"""All that is seen of anyone."""
STEPS_UP, SLAMS = ticks(0.25), ticks(0.3)
"""The ticks that a newcomer takes, and those until someone who gives up thumps the counter."""
GLASS_WIDTH, _WIDTH = 106, 210
_POSED = _WIDTH * figure.WIDTH / 320
_LEVEL = COUNTER - 81
_ASIDE, _FUME, _FADE = ticks(0.15), ticks(0.85), ticks(0.12)
_GRAB, _SIP, _SIT = ticks(0.2), ticks(0.8), ticks(0.4)
_STORM, _STRIDE = 1000 * TICK, 9
_FAR, _DUCK, _DUCKING = 0.75, 84, 4
_RAYS = 420


class _Rage(Struct, frozen=True, cache_hash=True):
    """A blast that rises from the counter, behind someone who has had enough."""

    def svg(self) -> str:
        def spikes(reach: float) -> str:
            turns = ((math.pi * n / 18, reach * (1 - n % 2 * 0.24)) for n in range(19))
            return through((210 + r * math.cos(a), 212 - r * math.sin(a)) for a, r in turns) + "Z"

        return picture(420, 212, shape(spikes(204), ALERT, 6), shape(spikes(160), GOLD))


class Customer:
    """Someone who waits under their order."""

    def __init__(self, face: int, x: float, *, inside: bool) -> None:
        self.face, self.x = face, x
        self.temper: Temper = "happy"
        self.age = STEPS_UP * 2 * inside
        self._ducked = 0

    @property
    def arrived(self) -> bool:
        return self.age >= STEPS_UP

    def update(self, *, ducking: bool) -> None:
        self.age += 1
        self._ducked = min(_DUCKING, self._ducked + 1) if ducking else max(0, self._ducked - 1)

    def draw(self, canvas: Canvas, *, urgent: bool, calm: bool) -> None:
        """With reduced motion nobody walks: they fade in and out where they stand."""
        x, y, age = self.x, _LEVEL + _DUCK * self._ducked / _DUCKING, self.age
        if calm:
            y = _LEVEL + _DUCK * bool(self._ducked)
        elif not self.arrived:
            share = age / STEPS_UP
            at = x - 70 * (1 - share), y + 30 * (1 - share) - _hop(share * 2, 22)
            zoom = _FAR if share < 0.5 else 1
            _draw_posed(canvas, self.face, Pose.STEP, at, zoom=zoom, alpha=clamp((age + 1) / 4))
            return
        elif urgent and self.temper == "cross" and not self._ducked:
            raised = age // 15 % 2
            _draw_posed(
                canvas, self.face, Pose.FISTS if raised else Pose.SLAM, (x, y + 8 - 8 * raised)
            )
            return
        else:
            y += 4 * ((age + 17 * self.face) // 34 % 2)
        temper = "impatient" if self._ducked and self.temper == "happy" else self.temper
        picture, alpha = customer(self.face, temper), clamp(age / _FADE)
        canvas.sprite(picture, (x, y), _WIDTH, flip=_is_mirrored(self.face), alpha=alpha)


class Leaver(ABC):
    """Someone whose order is over. They hop to a `spot` between two places."""

    def __init__(self, was: Customer, spot: float) -> None:
        self.face, self.x, self.spot = was.face, was.x, spot
        self._from = was.x
        self.age = 0
        self.gone = False

    def update(self, *, calm: bool) -> None:
        self.age += 1
        share = 1 if calm else ease_out(self.age / _ASIDE)
        self.x = self._from + (self.spot - self._from) * share

    @abstractmethod
    def draw_burst(self, canvas: Canvas) -> None:
        """Behind everyone."""

    @abstractmethod
    def draw(self, canvas: Canvas, *, calm: bool) -> None: ...


class Served(Leaver):
    """They cheer, reach for the glass, grab it, drain it, and sit down out of sight."""

    def __init__(self, was: Customer, spot: float) -> None:
        super().__init__(was, spot)
        self.drink: str | None = None
        self._tossed, self._held = False, 0

    @property
    def hand(self) -> Point:
        """Where their glass comes to."""
        return self.spot + 84, COUNTER - 84

    def reach(self, flight: int) -> None:
        self._tossed = True

    def take(self, drink: str) -> None:
        self.drink = drink

    def update(self, *, calm: bool) -> None:
        super().update(calm=calm)
        self._held += self.drink is not None
        self.gone = self._held >= _SIP + _SIT

    def draw_burst(self, canvas: Canvas) -> None:
        if 0 < self._held < _SIP:
            canvas.sprite(Rays(), (self.x, COUNTER - 80), _RAYS)

    def draw(self, canvas: Canvas, *, calm: bool) -> None:
        held, x, y = self._held, self.x, _LEVEL + 14.0
        if not self.drink:
            pose, hop = Pose.GRAB if self._tossed else Pose.CHEER, _hop(self.age // 2 / 9, 22)
            _draw_posed(canvas, self.face, pose, (x, y - hop * (not calm)))
            return
        away = clamp((held - _SIP) / _SIT)
        if not calm:
            y += round(420 * away**2 - 190 * away)
        sipping = held >= _GRAB
        y += 0 if calm else 6 * (held // 6 % 2) if sipping else -14
        _draw_posed(
            canvas, self.face, Pose.SIP if sipping else Pose.GRAB, (x, y), alpha=1 - away * calm
        )
        if not (calm and away):
            left = 1 - min(4, max(0, held - _GRAB) // 7) / 4
            at = x + (58 if sipping else 84), y + (12 if sipping else -8)
            draw_drained(canvas, at, GLASS_WIDTH, self.drink, left, flip=True)


class WalkOut(Leaver):
    """They shake their fists, thump the counter, and stomp to the door."""

    @property
    def stamps(self) -> bool:
        return self.age > _FUME and (self.age - _FUME) % (2 * _STRIDE) == _STRIDE

    def update(self, *, calm: bool) -> None:
        super().update(calm=calm)
        walked = max(0, self.age - _FUME)
        if calm:
            self.gone = walked >= _SIT
        else:
            self.x = min(DOOR.centerx, self.x + walked * _STORM)
            self.gone = self.x == DOOR.centerx

    def draw_burst(self, canvas: Canvas) -> None:
        if self.age < _FUME:
            _draw_rage(canvas, self.x)

    def draw(self, canvas: Canvas, *, calm: bool) -> None:
        age, x, y = self.age, self.x, float(_LEVEL)
        if calm:
            pose = Pose.FISTS
        elif age < SLAMS:
            pose, y = Pose.FISTS, y - _hop(age / SLAMS, 26)
        elif age < _FUME:
            pose, x, y = Pose.SLAM, x + 8 * (age // 3 % 2), y + 14
        elif (age - _FUME) // _STRIDE % 2:
            pose, y = Pose.STAMP, y + 20
        else:
            pose, y = Pose.STOMP, y - _hop((age - _FUME) / _STRIDE, 20)
        _draw_posed(canvas, self.face, pose, (x, y))


def warm(canvas: Canvas, face: int) -> None:
    _draw_rage(canvas, 0)
    canvas.sprite(Rays(), (0, 0), _RAYS)
    for temper in ("happy", "impatient", "cross"):
        canvas.sprite(customer(face, temper), (0, 0), _WIDTH, flip=_is_mirrored(face))
    for pose in Pose:
        _draw_posed(canvas, face, pose, (0, 0))
    _draw_posed(canvas, face, Pose.STEP, (0, 0), zoom=_FAR)


def _hop(hops: float, height: float) -> int:
    return round(height * abs(math.sin(math.pi * hops)))


def _draw_posed(
    canvas: Canvas, face: int, pose: Pose, at: Point, *, zoom: float = 1, alpha: float = 1
) -> None:
    canvas.sprite(Figure(face, pose), at, _POSED * zoom, alpha=alpha)


def _draw_rage(canvas: Canvas, x: float) -> None:
    canvas.sprite(_Rage(), (x, COUNTER - 100), 400)


def _is_mirrored(face: int) -> bool:
    """So that a queue does not all wave alike."""
    return face % 2 == 1
