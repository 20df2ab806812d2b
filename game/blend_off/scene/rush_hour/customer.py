"""One customer: in by the door, and then to a booth with a drink, or back out in a rage."""

import math

from msgspec import Struct
from pygame import FRect

from game.blend_off.scene.rush_hour.layout import DOOR, PASS
from game.blend_off.scene.station.pour import draw_drained
from game.blend_off.scene.station.rays import Rays
from game.blend_off.scene.tables.decor import COUNTER, through
from game.core.match import ticks
from game.stage.cast.customers import Temper, customer
from game.stage.cast.ink import picture, shape
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import ALERT, BLEED, GOLD, Point
from game.stage.motion.easing import TICK, clamp

ROOM = FRect(PASS.right + 14, BLEED.y, BLEED.right - PASS.right, COUNTER - 2 - BLEED.y)
"""All that is seen of anyone."""
WIDTH = 210
_SHAPE = 400 / 320
_STROLL, _WALK, _STORM = 420 * TICK, 1400 * TICK, 1420 * TICK
_SIP, _FUME, _FADE = ticks(0.7), ticks(0.7), ticks(0.12)
_BEHIND, _FORWARD = 0.875, 1.25
"""The zoom of someone who walks behind the queue, and of someone who leans over the counter."""
_TO_BOOTH = 190
"""How far someone who has been served goes, as they sit down out of sight."""
_STEP, _GLASS = 0.125, 120


class _Rage(Struct, frozen=True, cache_hash=True):
    """A blast that rises from the counter, behind someone who has had enough."""

    def svg(self) -> str:
        def spikes(reach: float) -> str:
            turns = ((math.pi * n / 18, reach * (1 - n % 2 * 0.24)) for n in range(19))
            return through((210 + r * math.cos(a), 212 - r * math.sin(a)) for a, r in turns) + "Z"

        return picture(420, 212, shape(spikes(204), ALERT, 6), shape(spikes(160), GOLD))


class Customer:
    def __init__(self, face: int, place: float, *, inside: bool) -> None:
        self.face, self.place = face, place
        self.x = place if inside else DOOR.centerx
        self.shown = _FADE * inside
        """For how many ticks they have been in the room, until they are wholly there."""
        self.temper: Temper = "happy"
        self.served = self.gone = False
        self.drink: str | None = None
        self.leaves_in: int | None = None
        self._zoom = 1 if inside else _BEHIND
        self._clock = 0

    @property
    def arrived(self) -> bool:
        return self.x == self.place

    @property
    def going(self) -> bool:
        return self.leaves_in == 0

    @property
    def has_made_room(self) -> bool:
        return self.going and self.place - self.x > _TO_BOOTH / 2

    @property
    def raging(self) -> bool:
        return self.leaves_in is not None and not self.served

    @property
    def depth(self) -> float:
        return self._zoom

    @property
    def hand(self) -> Point:
        """Where their glass comes to."""
        return self.place + 104, COUNTER - 76

    def serve(self) -> None:
        self.served, self.temper = True, "happy"

    def take(self, drink: str) -> None:
        self.drink, self.leaves_in = drink, _SIP

    def give_up(self) -> None:
        self.temper, self.leaves_in = "cross", _FUME

    def update(self, *, calm: bool) -> None:
        """With reduced motion nobody walks: they fade in and out where they stand."""
        self._clock += 1
        goal = self.place
        if self.going:
            goal = DOOR.centerx if self.raging else self.place - _TO_BOOTH
        elif self.leaves_in:
            self.leaves_in -= 1
        if calm:
            self.x = self.place
        else:
            stride = _STORM if self.raging else _STROLL if self.drink else _WALK
            self.x = clamp(goal, self.x - stride, self.x + stride)
        out = self.going and (calm or self.x == goal)
        self.shown = max(0, self.shown - 1) if out else min(_FADE, self.shown + 1)
        self.gone = out and not self.shown
        zoom = _BEHIND if not self.arrived else 1 + _STEP * self.served
        zoom = _FORWARD if self.raging and self.x < DOOR.left - WIDTH / 2 else zoom
        self._zoom = zoom if calm else clamp(zoom, self._zoom - _STEP, self._zoom + _STEP)

    def draw(self, canvas: Canvas, lift: float, *, calm: bool) -> None:
        zoom, alpha, clock = self._zoom, self.shown / _FADE, self._clock
        # Whoever leans forward comes lower too, so that their hat keeps clear of the orders.
        x, y = self.x, COUNTER - WIDTH * _SHAPE / 2 + 50 - lift + 80 * abs(1 - zoom)
        if self.served and self.going:
            y += round(250 * ((self.place - self.x) / _TO_BOOTH) ** 2)
        lean = 0
        if not calm:
            if not self.arrived:
                y, lean = y - round(14 * abs(math.sin(clock * 0.35))), 10 if self.raging else -5
            elif self.temper == "cross":
                x += (8 if self.raging else 3) * (clock // 3 % 2)
            else:
                y += 4 * ((clock + 17 * self.face) // (10 if self.served else 34) % 2)
        if self.served and self.arrived:
            canvas.sprite(Rays(), (self.x, COUNTER - 90), 440, alpha=alpha)
        elif self.raging and self.arrived:
            draw_rage(canvas, self.x, alpha)
        canvas.sprite(
            customer(self.face, self.temper), (x, y), WIDTH, flip=is_mirrored(self.face),
            angle=lean, zoom=zoom, alpha=alpha,
        )  # fmt: skip
        if self.drink:
            left = 1 - min(3, (_SIP - (self.leaves_in or 0)) // 10) / 4
            draw_drained(canvas, (x + 96, y - 4), _GLASS, self.drink, left, flip=True)


def draw_rage(canvas: Canvas, x: float, alpha: float = 1) -> None:
    canvas.sprite(_Rage(), (x, COUNTER - 106), 420, alpha=alpha)


def is_mirrored(face: int) -> bool:
    """So that a queue does not all wave alike."""
    return face % 2 == 1
