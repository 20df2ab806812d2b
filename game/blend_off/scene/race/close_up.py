"""The winner's finish once more, from close by and with their rivals looking on."""

import math
from collections.abc import Iterator, Sequence

from msgspec import Struct
from pygame import FRect

from game.blend_off.scene.race.arch import arch
from game.blend_off.scene.race.props import TAPE_FRAMES, NearPost, Tape, paint_cup, paint_near_deck
from game.blend_off.scene.race.scenery import pier
from game.blend_off.scene.tables.effects import BlendEffects
from game.core.setup import Seat
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.cast.head import Mood
from game.stage.cast.ink import oval, picture, placed, shape
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BLEED, GOLD, PAPER, SCREEN, TILE, WIDTH, box, columns
from game.stage.motion.particles import Particles

_HORIZON, _FLOOR = 760, 990
_HERO, _JOINT_HERO, _RIVAL = 600, 340, 300
_RUN, _PAST, _SPEED = 22, 16, 30
"""The ticks to the tape and beyond it, and the pixels in each."""
_TAPE_DRAWING, _REHEARSED = 6, 100
_RIVALS = 1580, 1800, 140
_ARCH, _PIER = (1240, 730), 300
_STRIP, _SEA, _RAYS = 164, 160, 630
_SUN, _HALO = (WIDTH / 2, _HORIZON - 130), 470
_GLOW = "#ffe9a8"
_ARCH_PARTS = (0, 0, _ARCH[0], 250), (30, 246, 80, 484), (_ARCH[0] - 110, 246, 80, 484)
"""Its banner and its posts, without the empty space between them."""
_PLINTH, _GRAB = 0.3, 8
"""The height of the cup's stand, in statures, and the ticks that a paw rests on the cup there."""
_LAYERS = 7
"""Of the scenery. One comes on each frame, since together they take longer than a frame."""
_BARE = 1
"""Nobody stands in it until the deck has come."""


class _Dusk(Struct, frozen=True):
    """One upright strip of the sky, and of the sea under it."""

    def svg(self) -> str:
        sky, hues = _HORIZON - BLEED.y, ("#6a3a9a", "#d0559a", "#ff8f7a", "#ffcf8a")
        stops = "".join(f'<stop offset="{n / 3}" stop-color="{c}"/>' for n, c in enumerate(hues))
        return picture(
            _STRIP,
            sky + _SEA,
            '<linearGradient id="sky" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" '
            f'y2="{sky}">{stops}</linearGradient>',
            shape(f"M0 0H{_STRIP}V{sky + 2}H0Z", "url(#sky)"),
            shape(f"M0 {sky}H{_STRIP}v{_SEA}H0Z", "#b46cb0"),
        )


class _Sun(Struct, frozen=True):
    def svg(self) -> str:
        halo = oval(_HALO, _HALO, _HALO, _HALO, _GLOW, opacity=0.3)
        return picture(2 * _HALO, _HALO + 130, halo, oval(_HALO, _HALO, 410, 410, "#fff0b0"))


class _Rays(Struct, frozen=True):
    """Those to the right of the sun's middle."""

    def svg(self) -> str:
        def far(degrees: float) -> str:
            turn = math.radians(degrees)
            return f"L{_RAYS * math.cos(turn):.0f} {_RAYS - _RAYS * math.sin(turn):.0f}"

        rays = "".join(f"M0 {_RAYS}{far(angle)}{far(angle + 9)}Z" for angle in range(4, 90, 18))
        return picture(
            _RAYS,
            _RAYS,
            f'<radialGradient id="ray" gradientUnits="userSpaceOnUse" cx="0" cy="{_RAYS}" '
            f'r="{_RAYS}"><stop offset="0.6" stop-color="{_GLOW}" stop-opacity="0.5"/>'
            f'<stop offset="1" stop-color="{_GLOW}" stop-opacity="0"/></radialGradient>',
            shape(rays, "url(#ray)"),
        )


class _Arch(Struct, frozen=True):
    part: tuple[int, int, int, int]

    def svg(self) -> str:
        x, y, width, height = self.part
        whole = arch(FRect(10, 10, _ARCH[0] - 20, _ARCH[1] - 24), 1.9)
        return picture(width, height, placed(-x, -y, whole))


class _Pier(Struct, frozen=True):
    def svg(self) -> str:
        return picture(_PIER, 210, pier(_PIER))


class _Winner:
    def __init__(self, seat: Seat, x: float, stature: float, fx: BlendEffects) -> None:
        self.x, self._stature, self._fx = x, stature, fx
        self._actor = Actor(seat.avatar, seat.colour, calm=fx.calm)
        self._actor.habit, self._actor.mood = Act.RUN, Mood.GLEE
        self._age = _RUN + _PAST + _TAPE_DRAWING * TAPE_FRAMES if fx.calm else 0
        self.confetti = Particles(sparse=fx.calm)
        """It falls behind everyone."""
        self._aloft = x + stature * 0.9, _FLOOR - stature * 0.95
        self._stem = x + stature * 0.44, _FLOOR - stature * (_PLINTH + 0.11)
        self.tape = x - stature * 0.68, _FLOOR - stature * 0.42

    @property
    def through(self) -> bool:
        return self._age > _RUN + _TAPE_DRAWING

    def update(self) -> None:
        self.move()
        self.confetti.update()
        if self._age == _RUN:
            count = round(self._stature / 26)
            for side in (-1, 1):
                at = self.x + side * self._stature, _FLOOR - self._stature
                self.confetti.confetti(at, count, heading=-90 + 40 * side, speed=1300)
            self._fx.play("firework", self.tape)

    def move(self) -> None:
        self._age += 1
        if self._age == _RUN + _PAST - 7:
            self._actor.act(Act.SKID)
        if self._age >= _RUN + _PAST and self._actor.habit is Act.RUN:
            self._actor.habit = Act.CHEER
            self._actor.act(Act.CHEER)
            self._actor.hold(self._stem)
        if self._age >= _RUN + _PAST + _GRAB:
            self._actor.hold(self._aloft)
        self._actor.update()

    def warm(self, canvas: Canvas) -> None:
        for frame in range(TAPE_FRAMES):
            canvas.cached(_paint_tape, frame, self._stature)
        canvas.sprite(NearPost(), self.tape, self._stature * 1.2)
        self.draw_furniture(canvas)
        for act, length in ((Act.RUN, _RUN), (Act.SKID, 1), (Act.CHEER, 1)):
            self._actor.act(act)
            for _ in range(length):
                self._actor.update()
                self._actor.draw(canvas, (self.x, _FLOOR), self._stature)

    def draw_furniture(self, canvas: Canvas) -> None:
        frame = max(0, min(TAPE_FRAMES - 1, 1 + (self._age - _RUN) // _TAPE_DRAWING))
        canvas.cached(_paint_tape, frame, self._stature, at=self.tape)
        canvas.cached(_paint_plinth, self._stature, at=(self._stem[0], _FLOOR - 16))

    def draw(self, canvas: Canvas) -> None:
        to_go = max(0, _RUN + _PAST - self._age)
        tall = self._stature
        feet = self.x - to_go * _SPEED, _FLOOR
        lifted = self._age >= _RUN + _PAST + _GRAB
        x, y = self._actor.paws(feet, tall).front if lifted else self._stem
        self._actor.draw(canvas, feet, tall)
        canvas.cached(paint_cup, tall * 0.4, at=(x + tall * 0.02, y + tall * 0.11))
        if lifted:
            self._actor.draw_fingers(canvas, feet, tall)
        if to_go:
            canvas.sprite(NearPost(), self.tape, tall * 1.2)


class CloseUp:
    def __init__(self, seats: Sequence[Seat], rivals: Sequence[Seat], fx: BlendEffects) -> None:
        """The `rivals` are in the order that they finished."""
        self._age = 0
        stature = _HERO if len(seats) == 1 else _JOINT_HERO
        self._winners = [
            _Winner(seat, place.centerx, stature, fx)
            for seat, place in zip(seats, columns(SCREEN, len(seats)), strict=True)
        ]
        self._rivals = [Actor(seat.avatar, seat.colour, calm=fx.calm) for seat in rivals]
        for rival in self._rivals:
            rival.habit = Act.SLUMP if rival is self._rivals[-1] else Act.WAVE
            rival.act(rival.habit)

    @property
    def through(self) -> bool:
        return self._winners[0].through

    def update(self) -> None:
        self._age += 1
        for winner in self._winners:
            winner.update()
        for rival in self._rivals:
            rival.update()

    def warm(self, canvas: Canvas) -> None:
        """Its largest pictures."""
        _paint_scenery(canvas, (0,), _LAYERS)
        canvas.cached(paint_cup, _HERO * 0.4)
        for winner in self._winners:
            winner.warm(canvas)
        for rival in self._rivals:
            rival.update()
            rival.draw(canvas, (0, 0), _RIVAL, flip=True)

    def rehearse(self, canvas: Canvas) -> Iterator[None]:
        """Runs it through in silence, for the pictures of its poses. It is spent afterwards."""
        for _ in range(_REHEARSED):
            for winner in self._winners:
                winner.move()
                winner.draw(canvas)
                yield
        for _ in range(_REHEARSED):
            for rival in self._rivals:
                rival.update()
                rival.draw(canvas, (0, 0), _RIVAL, flip=True)
                yield

    def draw(self, canvas: Canvas) -> None:
        """Straight after the boardwalk's backdrop, so that its scenery is furniture."""
        lines = tuple(winner.tape[0] for winner in self._winners)
        canvas.cached(_paint_scenery, lines, min(_LAYERS, self._age))
        if self._age <= _BARE:
            return
        for winner in self._winners:
            winner.draw_furniture(canvas)
        for winner in self._winners:
            winner.confetti.draw(canvas)
        for rival, x in zip(self._rivals[: self._age - _BARE], _RIVALS, strict=False):
            rival.draw(canvas, (x, _FLOOR - 40), _RIVAL, flip=x > WIDTH / 2)
        for winner in self._winners:
            winner.draw(canvas)


def _paint_plinth(canvas: Canvas, stature: float) -> None:
    """About the middle of its foot."""
    wide, high = stature * 0.26, stature * _PLINTH - 16
    canvas.panel(box((stature * 0.02, -high / 2), wide, high), PAPER, TILE, radius=8)
    canvas.panel(box((stature * 0.02, 14 - high), wide + 24, 32), GOLD, TILE, radius=8)


def _paint_tape(canvas: Canvas, frame: int, stature: float) -> None:
    canvas.sprite(Tape(frame), (0, 0), stature * 1.2)


def _paint_scenery(canvas: Canvas, lines: tuple[float, ...], layers: int) -> None:
    for x in range(int(BLEED.x), int(BLEED.right) + _STRIP, _STRIP - 4):
        canvas.sprite(_Dusk(), (x, (BLEED.y + _HORIZON + _SEA) / 2), _STRIP)
    for side in (-1, 1)[: max(0, layers - 5)]:
        at = _SUN[0] + side * _RAYS / 2, _SUN[1] - _RAYS / 2
        canvas.sprite(_Rays(), at, _RAYS, flip=side < 0)
    if layers > 2:
        canvas.sprite(_Sun(), (_SUN[0], _HORIZON - (_HALO + 130) / 2), 2 * _HALO)
        for row, half in enumerate((380, 300, 230, 150)):
            canvas.well(
                box((WIDTH / 2, _HORIZON + 22 + 32 * row), 2 * half, 14), "#ffd9a0", radius=7
            )
    if layers > 3:
        canvas.sprite(_Pier(), (WIDTH - 330, _HORIZON - 170), 2.3 * _PIER)
    if layers > 1:
        paint_near_deck(canvas, _FLOOR, lines)
    for part in _ARCH_PARTS if layers > 4 and len(lines) == 1 else ():
        area = FRect(part).move(WIDTH / 2 - 90 - _ARCH[0] / 2, _FLOOR - 60 - _ARCH[1])
        canvas.sprite(_Arch(part), area.center, area.w)
