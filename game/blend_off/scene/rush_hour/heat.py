"""The rising pace: a sign that counts the waves, and a room that fills and glows with them."""

import random
from collections.abc import Sequence

from pygame import FRect

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move
from game.blend_off.rules.fruit import FRUITS
from game.blend_off.rules.view import View
from game.blend_off.scene.orders.fruit_art import JUICE
from game.blend_off.scene.rush_hour.layout import DOOR, WAVE
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.decor import COUNTER
from game.blend_off.scene.tables.effects import BlendEffects
from game.blend_off.scene.tables.part import TablePart
from game.core.match import Event, Match, ticks
from game.core.text import tr
from game.stage.cast.head import Mood
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    ALERT,
    AMBER,
    BLEED,
    CHIP,
    CREAM,
    GOLD,
    INK,
    SKY,
    SMALL,
    WIDTH,
    box,
    mix,
)

_WARM, _HOTTEST = 3, 7
"""The waves at which the cooks begin to sweat, and the room is as full as it gets."""
_SHAPES = ("cap", "bun", "hat")
_CROWD = (
    (1650, 116), (1390, 104), (570, 110), (1110, 116), (840, 104), (330, 110), (1560, 94),
    (680, 94), (1270, 98), (450, 94), (990, 94), (1470, 100),
)  # fmt: skip
"""The place and width of each who waits behind, in the order that they come."""
_COATS = "#44528c", "#52609c", "#3c4a80"
_FUSE = FRect(WAVE.x + 62, WAVE.bottom - 19, WAVE.w - 82, 10)
_FUSE_STEPS = 30
_SWEAT_EVERY = 200
"""Ticks, divided by the wave."""
_PANIC = 50
"""Ticks for which each cook in turn loses their head, on the last life."""
_FLAMES, _FLAME_SPEED = range(int(DOOR.right), 0, -76), 44
_FLAME = (50, 80, 100, 100, 88, 100, 80, 50)
"""A new wave sets the counter's far edge alight from the door: each flame's width as it burns."""
_WIDEST_MESS = 130
_ROOM_FOLLOWS = 1.4
"""Seconds after the sign. With the flames, the room would be too much to repaint in one frame."""


class Heat(TablePart):
    def __init__(
        self, match: Match[Move, View], stations: Sequence[StationDisplay], fx: BlendEffects
    ) -> None:
        self._match, self._stations, self._fx = match, stations, fx
        self.follow(match.view(0))
        trays = [station.plan.die.tray for station in stations if station.plan.die]
        ends = [0, *(x for tray in trays for x in (tray.left, tray.right)), WIDTH]
        self._bare = [
            FRect(left, COUNTER + 20, min(right - left, _WIDEST_MESS), 190)
            for left, right in zip(ends[::2], ends[1::2], strict=True)
        ]
        """The stretches of the counter beside the trays."""
        self.level = min(self._shift.wave, _HOTTEST)
        """The wave that the room shows."""
        self._clock = 0
        self._quickened: int | None = None

    def follow(self, view: View) -> None:
        assert view.shift
        self._shift = view.shift

    def answer(self, event: Event) -> None:
        if isinstance(event, ev.Quickened):
            self._quickened = self._clock
            self._fx.after(_ROOM_FOLLOWS, self._rise)

    def _rise(self) -> None:
        self.level = min(self._shift.wave, _HOTTEST)

    def update(self) -> None:
        self._clock += 1
        turn, wait = divmod(self._clock, _SWEAT_EVERY // self.level)
        if not (wait or self.level < _WARM or self._fx.calm or self._match.result):
            cook = self._stations[turn % len(self._stations)].character
            x, y = cook.face
            self._fx.splash((x + 90 * (turn // 3 % 2 * 2 - 1), y - 10), SKY, 2, 420)
        if self._shift.walk_outs == self._shift.most_walk_outs - 1 and not self._match.result:
            for station in self._stations:
                actor, panics = station.character.actor, (self._clock // _PANIC + station.index) % 2
                if actor.mood in (Mood.IDLE, Mood.KEEN, Mood.SHOCK):
                    actor.mood = Mood.SHOCK if panics else Mood.KEEN

    def warm(self, canvas: Canvas) -> None:
        _paint_room(canvas, _HOTTEST)

    def draw_room(self, canvas: Canvas) -> None:
        canvas.cached(_paint_room, self.level)
        for area in self._bare:
            canvas.cached(_paint_mess, area, self.level)

    def draw_flames(self, canvas: Canvas) -> None:
        """Below the customers' faces, and behind the dice. Calm, they all stand still at once."""
        if self._quickened is None:
            return
        age = self._clock - self._quickened
        for index, x in enumerate(_FLAMES):
            step = age // 8 if self._fx.calm else (age - index * _FLAMES.step // -_FLAME_SPEED) // 4
            if 0 <= step < len(_FLAME):
                width = _FLAME[1 if self._fx.calm else step]
                at, tint = (x, COUNTER + 92 - width * 0.6), (ALERT, AMBER)[index % 2]
                canvas.sprite("blend-off/flame", at, width, tint=tint)
        if age > ticks(1.4):
            self._quickened = None

    def draw_sign(self, canvas: Canvas) -> None:
        """Its fuse burns towards the next wave."""
        shift = self._shift
        if shift.next_wave is None:
            return
        canvas.cached(_paint_sign, shift.wave, at=WAVE.center)
        length = (shift.next_wave - shift.opened) / shift.wave
        burnt = max(0, 1 - (shift.next_wave - self._match.tick) / length)
        if steps := round(burnt * _FUSE_STEPS):
            lit = FRect(_FUSE.topleft, (_FUSE.h + (_FUSE.w - _FUSE.h) * steps // _FUSE_STEPS, 10))
            canvas.well(lit, GOLD, radius=8)


def _warmth(wave: int) -> float:
    return (min(wave, _HOTTEST) - 1) / (_HOTTEST - 1)


def _paint_room(canvas: Canvas, level: int) -> None:
    canvas.sprite("blend-off/heat", (980, COUNTER / 2), 1400, alpha=_warmth(level))
    crowd = list(enumerate(_CROWD[: round(len(_CROWD) * _warmth(level))]))
    with canvas.clipped(FRect(BLEED.x, 0, BLEED.w, COUNTER - 2)):
        for number, (x, width) in reversed(crowd):
            shape, tint = _SHAPES[number % len(_SHAPES)], _COATS[number % len(_COATS)]
            at = x, COUNTER - width * 0.62
            canvas.sprite(f"blend-off/crowd-{shape}", at, width, tint=tint, flip=number % 2 == 1)


def _paint_mess(canvas: Canvas, area: FRect, level: int) -> None:
    """Each stretch has a large spill and a small one, from waves of its own."""
    chance, widest = random.Random(area.x), min(120, area.w - 12)
    rows = chance.sample((0.2, 0.72), 2)
    for share, row in zip((1, 0.6), rows, strict=True):
        since, size = chance.randint(2, _HOTTEST), round(widest * share)
        x = area.centerx + chance.uniform(-0.5, 0.5) * (widest - size)
        at = x, area.top + area.h * (row + chance.uniform(-0.1, 0.2))
        juice = JUICE[chance.choice(FRUITS)]
        if level >= since and size > 30:
            canvas.sprite("fx/splat", at, size, size * 0.7, tint=juice, flip=share < 1)


def _paint_sign(canvas: Canvas, wave: int) -> None:
    sign, colour = box((0, 0), *WAVE.size), mix(AMBER, ALERT, _warmth(wave))
    canvas.panel(sign, CREAM, CHIP, radius=22)
    canvas.sprite("blend-off/flame", (sign.x + 33, -1), 32 + 10 * _warmth(wave) // 1, tint=colour)
    words = FRect(sign.x + 58, sign.y + 4, sign.w - 74, 40)
    canvas.text(tr("Wave {number}", number=wave), words, SMALL)
    canvas.well(_FUSE.move(-WAVE.centerx, -WAVE.centery), INK, radius=8)
