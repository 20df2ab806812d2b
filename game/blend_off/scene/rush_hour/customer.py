"""One customer. They step up out of the crowd, and leave behind the others' backs."""

import math
from abc import ABC, abstractmethod
from typing import NamedTuple

from msgspec import Struct
from pygame import FRect

from game.blend_off.scene.bar.decor import COUNTER, through
from game.blend_off.scene.rush_hour import figure
from game.blend_off.scene.rush_hour.figure import Figure, Pose
from game.blend_off.scene.rush_hour.layout import DOOR, PASS
from game.blend_off.scene.station.pour import draw_drained
from game.blend_off.scene.station.rays import Rays
from game.core.match import ticks
from game.stage.cast.customers import Temper, customer
from game.stage.cast.ink import picture, shape
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import ALERT, BLEED, GOLD, Point
from game.stage.motion.easing import clamp

ROOM = FRect(PASS.right + 14, BLEED.y, BLEED.right - PASS.right, COUNTER - 2 - BLEED.y)
"""All that is seen of anyone."""
STEPS_UP, SLAMS, FUMES = ticks(0.25), ticks(0.2), ticks(0.45)
"""The ticks that a newcomer takes, and those until someone who gives up thumps, and goes."""
CHEERS = ticks(0.25)
"""The ticks for which someone who is served jumps for joy where they ordered."""
_GLASS, _WIDTH = 106, 210
_POSED = _WIDTH * figure.WIDTH / 320
_LEVEL, _BACK_LEVEL = COUNTER - 81, COUNTER - 58
_FADE, _GLARE = ticks(0.12), ticks(0.25)
_GRAB, _SIP, _GO = ticks(0.15), ticks(0.6), ticks(0.15)
_PACE, _STRIDE = 50, 6
_FAR = 0.7
"""The size of anyone behind the row."""
_RAYS = 340


class Spot(NamedTuple):
    """Where someone waits for their glass: in the doorway, or in a booth behind the row."""

    x: float
    zoom: float = _FAR

    @property
    def glass_width(self) -> int:
        return round(_GLASS * self.zoom)


DOORWAY = Spot(DOOR.centerx + 8, 1)


class _Rage(Struct, frozen=True, cache_hash=True):
    """A blast that rises from the counter, behind someone who has had enough."""

    def svg(self) -> str:
        def spikes(reach: float) -> str:
            turns = ((math.pi * n / 18, reach * (1 - n % 2 * 0.24)) for n in range(19))
            return through((210 + r * math.cos(a), 212 - r * math.sin(a)) for a, r in turns) + "Z"

        return picture(420, 212, shape(spikes(204), ALERT, 6), shape(spikes(160), GOLD))


class Customer:
    """Someone who waits under their order."""

    def __init__(self, face: int, x: float, age: int, gives_way: int = 0) -> None:
        """Neither they nor their order is seen until `age` is 0.

        They follow their order by `gives_way` ticks, while the last customer cheers.
        """
        self.face, self.x, self.age = face, x, age
        self.held_back, self._gives_way = age < 0, gives_way
        self.temper: Temper = "happy"

    @property
    def arrived(self) -> bool:
        return self.age >= self._gives_way + STEPS_UP

    def draw(self, canvas: Canvas, *, urgent: bool, calm: bool) -> None:
        """With reduced motion nobody walks: they fade in and out where they stand."""
        x, y, age = self.x, _LEVEL, self.age - self._gives_way
        if age < 0:
            return
        if not (calm or self.arrived):
            share = age / STEPS_UP
            at = x - 70 * (1 - share), y + 30 * (1 - share) - _hop(share * 2, 22)
            zoom = _FAR if share < 0.5 else 1
            _draw_posed(canvas, self.face, Pose.STEP, at, zoom=zoom, alpha=clamp((age + 1) / 4))
            return
        if urgent and self.temper == "cross" and not calm:
            raised = age // 15 % 2
            _draw_posed(
                canvas, self.face, Pose.FISTS if raised else Pose.SLAM, (x, y + 8 - 8 * raised)
            )
            return
        y += 0 if calm else 4 * ((age + 17 * self.face) // 34 % 2)
        picture, alpha = customer(self.face, self.temper), clamp(age / _FADE)
        canvas.sprite(picture, (x, y), _WIDTH, flip=_is_mirrored(self.face), alpha=alpha)


class Leaver(ABC):
    """Someone whose order is over. After `stays` ticks they run to a `spot`, behind the row."""

    def __init__(self, was: Customer, spot: Spot, stays: int) -> None:
        self.face, self.x, self.spot = was.face, was.x, spot
        self._from, self._stays = was.x, stays
        self._arrives = stays + max(2 * _STRIDE, round(abs(spot.x - was.x) / _PACE))
        self.age = 0
        self.gone = False

    @property
    def running(self) -> bool:
        return self._stays <= self.age < self._arrives

    @property
    def at_door(self) -> bool:
        return self.spot == DOORWAY and self.age >= self._arrives - _STRIDE

    def update(self) -> None:
        self.age += 1
        share = clamp((self.age - self._stays) / (self._arrives - self._stays))
        self.x = self._from + (self.spot.x - self._from) * share

    def _draw_running(self, canvas: Canvas, pose: Pose) -> None:
        at = self.x, _BACK_LEVEL - _hop(self.age / _STRIDE, 18)
        _draw_posed(canvas, self.face, pose, at, zoom=_FAR)

    @abstractmethod
    def draw(self, canvas: Canvas, *, calm: bool) -> None: ...


class Served(Leaver):
    """They cheer, reach for the glass, grab it, drain it, and go."""

    def __init__(self, was: Customer, spot: Spot) -> None:
        super().__init__(was, spot, CHEERS)
        self.drink: str | None = None
        self._tossed, self._held = False, 0

    @property
    def hand(self) -> Point:
        """Where their glass comes to."""
        return self._place(-84, -8)

    def _place(self, right: float, down: float) -> Point:
        x, zoom = self.spot
        return x + right * zoom, COUNTER + (_LEVEL - COUNTER + down) * zoom

    def reach(self, flight: int) -> None:
        self._tossed = True

    def take(self, drink: str) -> None:
        self.drink = drink

    def update(self) -> None:
        super().update()
        self._held += self.drink is not None
        self.gone = self._held >= _SIP + _GO

    def draw(self, canvas: Canvas, *, calm: bool) -> None:
        if self.age < CHEERS and not calm:
            canvas.sprite(Rays(), (self.x, _LEVEL), _RAYS)
            at: Point = self.x, _LEVEL + 8 - _hop(self.age // 3 / 5, 26)
            _draw_posed(canvas, self.face, Pose.CHEER, at)
            return
        if self.running and not calm:
            self._draw_running(canvas, Pose.CHEER)
            return
        held, away = self._held, clamp((self._held - _SIP) / _GO)
        sipping = held >= _GRAB
        pose = Pose.SIP if sipping else Pose.GRAB if self._tossed else Pose.CHEER
        down = 0 if calm else round(220 * away**2) + (8 if sipping else 0)
        if pose is Pose.CHEER and not calm:
            down = 14 - _hop(self.age // 3 / 6, 20)
        if 0 < held < _SIP and self.spot == DOORWAY:
            canvas.sprite(Rays(), self._place(0, 0), _RAYS)
        alpha = min(1 - away, self.age / _FADE) if calm else 1
        at, zoom = self._place(0, down), self.spot.zoom
        _draw_posed(canvas, self.face, pose, at, zoom=zoom, alpha=alpha)
        if self.drink and not (calm and away):
            left = 1 - min(4, max(0, held - _GRAB) // 5) / 4
            at = self._place(-66, down + 24) if sipping else self.hand
            draw_drained(canvas, at, self.spot.glass_width, self.drink, left)


class WalkOut(Leaver):
    """They thump the counter, storm off, and shake their fists from the doorway."""

    def __init__(self, was: Customer) -> None:
        super().__init__(was, DOORWAY, FUMES)

    def update(self) -> None:
        super().update()
        self.gone = self.age >= self._arrives + _GLARE

    def draw(self, canvas: Canvas, *, calm: bool) -> None:
        age, x, y, pose = self.age, self.x, _LEVEL, Pose.FISTS
        if self.running:
            if not calm:
                self._draw_running(canvas, Pose.STOMP)
            return
        if age < FUMES:
            _draw_rage(canvas, x)
        if not calm and age < SLAMS:
            y -= _hop(age / SLAMS, 26)
        elif not calm:
            x += 8 * (age // 3 % 2)
            pose, y = (Pose.SLAM, y + 14) if age < FUMES else (pose, y)
        _draw_posed(canvas, self.face, pose, (x, y))


def warm(canvas: Canvas, face: int) -> None:
    _draw_rage(canvas, 0)
    canvas.sprite(Rays(), (0, 0), _RAYS)
    for temper in ("happy", "impatient", "cross"):
        canvas.sprite(customer(face, temper), (0, 0), _WIDTH, flip=_is_mirrored(face))
    for pose in Pose:
        if pose is not Pose.STOMP:
            _draw_posed(canvas, face, pose, (0, 0))
        if pose not in (Pose.FISTS, Pose.SLAM):
            _draw_posed(canvas, face, pose, (0, 0), zoom=_FAR)


def _hop(hops: float, height: float) -> int:
    return round(height * abs(math.sin(math.pi * hops)))


def _draw_posed(
    canvas: Canvas, face: int, pose: Pose, at: Point, *, zoom: float = 1, alpha: float = 1
) -> None:
    """A glass comes from the left."""
    flip = pose in (Pose.GRAB, Pose.SIP)
    canvas.sprite(Figure(face, pose), at, _POSED * zoom, flip=flip, alpha=alpha)


def _draw_rage(canvas: Canvas, x: float) -> None:
    canvas.sprite(_Rage(), (x, COUNTER - 90), 360)


def _is_mirrored(face: int) -> bool:
    """So that a queue does not all wave alike."""
    return face % 2 == 1
