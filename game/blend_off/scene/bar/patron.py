"""A place at the bar. Whoever is served catches the glass, drinks and ducks away."""

import math

from pygame import FRect, Vector2

from game.blend_off.scene.station.pour import draw_drained
from game.blend_off.scene.tables.layout import STEM
from game.core.match import ticks
from game.stage.cast.customers import (
    ARM_FRAME,
    CUSTOMER_WIDTH,
    CUSTOMERS,
    CustomerArm,
    Seated,
    Temper,
    customer,
)
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import SCREEN, WIDTH, Point
from game.stage.motion.easing import between, clamp

_CATCH, _DRAINED, _SIP, _DUCK = ticks(0.3), ticks(1), ticks(1.4), ticks(0.2)
_RAISING = 4
"""The ticks for which a glass is half way to their lips."""
_GULP, _GULPS = 8, 5
_NOD, _NOD_EVERY = 7, 37
_SCARE = ticks(1)
_RECOIL = (14,) * 4 + (6,) * 4
"""How far the weight of a glass takes them down, tick by tick."""

# In the units of a customer's picture.
_HEIGHT, _GLASS = 400, 170
_CAUGHT, _AT_LIPS, _TILT = (330, 200), (284, 284), 30
_RESTING = (254, 360), (244, 412)
_REACHING = (290, 310), (338, 252)
_ELBOW = 268, 366


def _glass_at(raised: float) -> Point:
    return between(_CAUGHT, _AT_LIPS, raised)


def _tilt(raised: float) -> int:
    return _TILT if raised == 1 else 0


def _holding(raised: float) -> tuple[Point, Point]:
    x, y = Vector2(0, _GLASS * STEM).rotate(-_tilt(raised)) + _glass_at(raised)
    return _ELBOW, (round(x), round(y))


class Patron:
    def __init__(self, area: FRect, number: int) -> None:
        self.area, self._number = area, number
        self._unit = area.w / CUSTOMER_WIDTH
        self.glass_size = round(_GLASS * self._unit)
        self._seen = FRect(0, 0, WIDTH, area.bottom)
        self.temper: Temper = "happy"
        self.expecting = 0
        self._drink: str | None = None
        self._age = _SIP + 2 * _DUCK
        self._startled_for = self._reaching_for = 0
        self._flip = area.centerx > WIDTH / 2

    def _place(self, spot: Point, sunk: float = 0) -> Point:
        out = (spot[0] - CUSTOMER_WIDTH / 2) * (-1 if self._flip else 1)
        return self.area.centerx + out * self._unit, self.area.top + spot[1] * self._unit + sunk

    @property
    def glass(self) -> Point:
        return self._place(_CAUGHT)

    @property
    def busy(self) -> bool:
        return bool(self.expecting) or self._age < _SIP + _DUCK

    def startle(self) -> None:
        self._startled_for = _SCARE

    def reach(self, length: int) -> None:
        """A glass is in the air, and arrives in this many ticks."""
        self._reaching_for = length

    def take(self, drink: str | None) -> None:
        """With no drink, they leave cross."""
        self._drink, self._age, self._reaching_for = drink, 0, 0
        self.expecting -= drink is not None
        self.temper = "happy" if drink else "cross"

    def update(self) -> None:
        self._age += 1
        self._startled_for -= 1
        self._reaching_for -= 1
        if self._age == _SIP + _DUCK:
            self._number, self._drink, self.temper = self._number + 1, None, "happy"

    def _sunk(self, away: float) -> int:
        age = self._age
        if away:
            return round(self.area.h * away**2)
        if self._drink and age < len(_RECOIL):
            return _RECOIL[age]
        if age < _SIP:
            return (6 if age < _DRAINED else 16) * (age // _GULP % 2)
        if self._reaching_for > 0:
            return 0
        return _NOD * ((age + 5 * self._number) // _NOD_EVERY % 2)

    def _raised(self, *, calm: bool) -> float:
        """From their hand to their lips and back."""
        inside = min(self._age - _CATCH, _DRAINED - self._age)
        return 1 if calm or inside >= 0 else 0.5 if inside >= -_RAISING else 0

    def warm(self, canvas: Canvas) -> None:
        width = self.area.w
        for number in range(len(CUSTOMERS)):
            canvas.sprite(Seated(number), (0, 0), width)
            canvas.sprite(customer(number, "cross"), (0, 0), width)

    def draw(self, canvas: Canvas, *, calm: bool) -> None:
        away, number = clamp(1 - abs(self._age - _SIP - _DUCK) / _DUCK), self._number
        sunk, fade = (0, 1 - away) if calm else (self._sunk(away), 1)
        drink = self._drink if self._age < _SIP + _DUCK * (not calm) else None
        reaching, raised = self._reaching_for > 0 and not drink, self._raised(calm=calm)
        temper = "happy" if drink or reaching else self.temper
        if self._startled_for > 0 and not (drink or reaching):
            temper = "cross"
        number %= len(CUSTOMERS)
        body = Seated(number) if temper == "happy" else customer(number, temper)
        with canvas.clipped(self._seen):
            at = self._place((CUSTOMER_WIDTH / 2, _HEIGHT / 2), sunk)
            canvas.sprite(body, at, self.area.w, flip=self._flip, alpha=fade)
        with canvas.clipped(SCREEN if drink and not away else self._seen):
            if drink:
                self._draw_drink(canvas, drink, sunk, raised)
            if temper == "happy":
                elbow, hand = _holding(raised) if drink else _REACHING if reaching else _RESTING
                left, top, width, height = ARM_FRAME
                at = self._place((left + width / 2, top + height / 2), sunk)
                arm = CustomerArm(number, elbow, hand, reaching)
                canvas.sprite(arm, at, width * self._unit, flip=self._flip, alpha=fade)

    def _draw_drink(self, canvas: Canvas, drink: str, sunk: int, raised: float) -> None:
        left = math.ceil(_GULPS * clamp((_DRAINED - self._age) / (_DRAINED - _CATCH))) / _GULPS
        at, tilt = self._place(_glass_at(raised), sunk), _tilt(raised)
        angle = tilt if self._flip else -tilt
        draw_drained(canvas, at, self.glass_size, drink, left, flip=not self._flip, angle=angle)
