"""First across the line: the tape snaps, and the winner is hailed while the others play on."""

from msgspec import Struct

from game.blend_off.scene.race.arch import SNAPPING, paint_flag, paint_tape
from game.blend_off.scene.race.layout import Lane, Track
from game.blend_off.scene.race.runner import MOUNTING
from game.blend_off.scene.station.rays import Rays
from game.blend_off.scene.tables.effects import BlendEffects
from game.core.match import ticks
from game.core.text import tr
from game.stage.cast.ink import picture, placed, tube
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import FESTIVE, GOLD, WHITE, box
from game.stage.motion.particles import Particles

OVATION = 4
"""In seconds."""
_RAYS, _FLASH, _FLASHING = 400, 360, 8
_TAPE_DRAWING = 5
_VOLLEYS = 3, 12, 90
"""The ticks after the winner lands that confetti is fired."""
_WORDS, _LETTERS, _SKY = (670, 190), 150, 84
_SLAM = -34, -34, 14, 14, -6, -6
"""How far below its place the lettering is, tick by tick."""


class _Streamer(Struct, frozen=True, cache_hash=True):
    """It does not spin, since each turn would be a picture to make during play."""

    side: int

    def svg(self) -> str:
        curl = tube("M-14-14q16-2 14 14t14 14", 8, "#ff00ff", 2.5)
        return picture(46, 46, placed(23, 23, curl, flip=self.side < 0))


class Finish:
    def __init__(self, track: Track, fx: BlendEffects, *, crossed: bool) -> None:
        self._track, self._fx = track, fx
        self._first: Lane | None = None
        self._age = ticks(OVATION) if crossed else None
        """Since the tape broke."""
        self._confetti = Particles(sparse=fx.calm)
        """It falls behind the runners."""

    def cross(self, first: Lane) -> None:
        self._first, self._age = first, 0
        self._fx.play("firework", first.tape)

    def update(self) -> None:
        if self._age is None:
            return
        self._age += 1
        self._confetti.update()
        if self._age - MOUNTING in _VOLLEYS:
            x, y = self._track.spot(1).feet
            for side in (-1, 1):
                self._confetti.burst(
                    _Streamer(side), (x + side * 70, y - 60), 7, tints=FESTIVE, size=46,
                    speed=1150, heading=-100 + 26 * side, spread=80, gravity=520, drag=2.4,
                    life=1.7,
                )  # fmt: skip

    @property
    def _hailing(self) -> bool:
        """The winner is on the podium."""
        return self._age is not None and MOUNTING * (not self._fx.calm) <= self._age < ticks(
            OVATION
        )

    def warm(self, canvas: Canvas) -> None:
        for drawing in range(SNAPPING):
            canvas.cached(paint_tape, self._track, drawing)
        canvas.sprite(Rays(), (0, 0), _RAYS)
        canvas.sprite("fx/sparkle", (0, 0), _FLASH, tint=WHITE)
        canvas.cached(_paint_words)

    def draw_furniture(self, canvas: Canvas) -> None:
        drawing = 0 if self._age is None else SNAPPING - 1
        if self._age is not None and not self._fx.calm:
            drawing = min(drawing, 1 + self._age // _TAPE_DRAWING)
        canvas.cached(paint_flag, self._track)
        canvas.cached(paint_tape, self._track, drawing)

    def draw_behind(self, canvas: Canvas) -> None:
        x, y = self._track.spot(1).feet
        if self._hailing:
            canvas.sprite(Rays(), (x, y - _RAYS / 2), _RAYS)
        elif self._first and self._age is not None and self._age < _FLASHING:
            canvas.sprite("fx/sparkle", self._first.tape, _FLASH, tint=WHITE)
        self._confetti.draw(canvas)

    def draw_words(self, canvas: Canvas) -> None:
        """In the sky, between the clock and the flag."""
        if self._hailing and self._age is not None:
            since = self._age - MOUNTING
            drop = _SLAM[since] if since < len(_SLAM) and not self._fx.calm else 0
            canvas.cached(_paint_words, at=(self._track.tape - 40 - _WORDS[0] / 2, _SKY + drop))


def _paint_words(canvas: Canvas) -> None:
    canvas.logo_text(tr("1st place!"), box((0, 0), *_WORDS), _LETTERS, GOLD)
