"""The diner's door, and the shelf over it. Each walk-out knocks a glass off, which is a life."""

from collections.abc import Callable

from msgspec import Struct

from game.blend_off.rules.view import Shift
from game.blend_off.scene.bar.decor import COUNTER
from game.blend_off.scene.rush_hour.layout import DOOR, LIVES
from game.blend_off.scene.tables.effects import BlendEffects
from game.core.match import ticks
from game.stage.cast.ink import line, oval, picture, shape
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    ALERT,
    INK,
    PINK,
    SKY,
    TILE,
    WOOD,
    Point,
    box,
    columns,
)

_RATTLE = (12, -10, -10, 8, 8, -5, -5)
_FALL, _BURST = ticks(0.25), ticks(0.6)
_FALLING = (96, 110, 124, 150)
"""The width of a glass as it tumbles towards the eye."""
_SPLAT, _WRECK = (250, 230), 170
_SMASH = DOOR.centerx - 6, COUNTER - 92


class _Doorway(Struct, frozen=True, cache_hash=True):
    open: bool

    def svg(self) -> str:
        leaf = (
            '<path fill="#e2413e" d="M182 14L152 34V244H182Z"/>'
            if self.open
            else '<path fill="#e2413e" d="M14 14H182V244H14Z"/>'
            '<circle cx="98" cy="86" r="50" fill="#e4ecf4"/>'
            '<circle cx="98" cy="86" r="38" fill="#ffc98a"/>'
            '<path stroke="#ffffff" d="M78 90L102 66M94 100L114 80"/>'
            '<rect x="28" y="160" width="140" height="20" rx="10" fill="#e4ecf4"/>'
            '<path fill="#e4ecf4" d="M14 208H182V244H14Z"/>'
        )
        return (
            f'<svg viewBox="0 0 196 240"><g stroke="{INK}" stroke-width="5" stroke-linecap="round" '
            'stroke-linejoin="round"><path fill="#e4ecf4" d="M3 3H193V244H3Z"/>'
            '<path fill="#35508c" d="M14 14H182V244H14Z"/>'
            '<path fill="#243260" stroke="none" d="M17 160H50V120H92V180H126V140H180V244H17Z"/>'
            f'<circle cx="60" cy="60" r="20" fill="#fff2a8" stroke="none"/>{leaf}</g></svg>'
        )


class _Shard(Struct, frozen=True, cache_hash=True):
    def svg(self) -> str:
        return picture(
            60, 60, shape("M8 50L26 6L52 36Z", "#d9f4fc", 4), line("M21 38l6-15", 4, SKY)
        )


class _Wreck(Struct, frozen=True, cache_hash=True):
    """What is left of a glass."""

    def svg(self) -> str:
        return picture(
            120,
            110,
            shape("M8 96Q4 84 30 84H92Q118 86 110 98Q104 106 90 102Q60 110 30 103Z", PINK, 4),
            oval(60, 92, 28, 8, "#d9f4fc", 4),
            shape("M53 92V68H67V92Z", "#d9f4fc", 4),
            shape("M26 22L42 40L52 14L66 42L80 26L86 42L96 32Q96 72 60 72T26 22Z", "#d9f4fc", 5),
        )


class Door:
    def __init__(self, shift: Shift, fx: BlendEffects, smashed: Callable[[Point], None]) -> None:
        self._fx, self._most, self._smashed = fx, shift.most_walk_outs, smashed
        self.lost = shift.walk_outs
        """The glasses that have left the shelf."""
        self.open = False
        self._clock = 0
        self._slammed = self._knocked = -_FALL - _BURST

    def lose_glass(self) -> None:
        self._knocked, self.lost = self._clock, min(self._most, self.lost + 1)

    def slam(self) -> None:
        self._slammed = self._clock
        self._fx.play("expire", DOOR.center)

    @property
    def settled(self) -> bool:
        return (
            self._clock - self._knocked >= _FALL + _BURST and self._clock - self._slammed >= _FALL
        )

    def update(self) -> None:
        self._clock += 1
        if self._clock - self._knocked == _FALL:
            fx, at = self._fx, _SMASH
            fx.play("crash", at, 0.7)
            self._smashed(at)
            for heading in () if fx.calm else (-70, -130):
                fx.particles.burst(
                    _Shard(), at, 4, size=64, speed=700, heading=heading, spread=30, life=0.45
                )

    def warm(self, canvas: Canvas) -> None:
        canvas.sprite(_Doorway(open=True), (0, 0), DOOR.w)
        canvas.cached(_paint_smash)
        for step in range(len(_FALLING)):
            _draw_falling(canvas, (0, 0), step)

    def _shake(self) -> int:
        age = self._clock - self._slammed
        return _RATTLE[age] if age < len(_RATTLE) and not self._fx.calm else 0

    def draw(self, canvas: Canvas) -> None:
        canvas.sprite(_Doorway(self.open), (DOOR.centerx + self._shake(), DOOR.centery), DOOR.w)

    def draw_lives(self, canvas: Canvas) -> None:
        """The last one trembles."""
        falling = self._clock - self._knocked < _FALL
        standing = self._most - self.lost + (falling and self._fx.calm)
        lean = 0
        if standing == 1 and not self._fx.calm:
            lean = (0, 6, 0, -6)[self._clock // 5 % 4]
        wrecks = self.lost - falling
        canvas.cached(_paint_lives, wrecks, standing, self._most, lean, at=(0, self._shake() // 2))

    def draw_glass(self, canvas: Canvas) -> None:
        age = self._clock - self._knocked
        if age < _FALL and not self._fx.calm:
            share, (x, y) = age / _FALL, _places(self._most)[self.lost - 1]
            at = x + (_SMASH[0] - x) * share, y + (_SMASH[1] - y) * share**2
            _draw_falling(canvas, at, int(share * len(_FALLING)))
        elif _FALL <= age < _FALL + _BURST:
            canvas.cached(_paint_smash, at=_SMASH)


def _draw_falling(canvas: Canvas, at: Point, step: int) -> None:
    canvas.sprite("bar/glass", at, _FALLING[step], tint=PINK, angle=-30 * (step + 1))


def _paint_smash(canvas: Canvas) -> None:
    canvas.sprite("fx/splat", (0, 0), *_SPLAT, tint=PINK)
    canvas.sprite(_Wreck(), (0, 4), _WRECK)


def _places(most: int) -> list[Point]:
    return [place.center for place in columns(LIVES, most)]


def _paint_lives(canvas: Canvas, wrecks: int, standing: int, most: int, lean: int) -> None:
    size, places = min(LIVES.w // most, 72), _places(most)
    canvas.panel(box((LIVES.centerx, LIVES.bottom + 4), LIVES.w, 16), WOOD, TILE, radius=6)
    for x, _ in places[:wrecks]:
        canvas.sprite(_Wreck(), (x, LIVES.bottom - size * 0.42), size)
        canvas.sprite("icons/cross", (x, LIVES.y + 32), 62, tint=ALERT)
    for x, _ in places[most - standing :]:
        canvas.sprite("bar/glass", (x, LIVES.bottom - size * 0.8), size, tint=PINK, angle=lean)
