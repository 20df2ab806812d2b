"""The rising pace: a sign that counts the waves, and a room that fills with them."""

from collections.abc import Sequence

from pygame import FRect

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move
from game.blend_off.rules.view import View
from game.blend_off.scene.rush_hour import bustle
from game.blend_off.scene.rush_hour.layout import WAVE
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.effects import BlendEffects
from game.blend_off.scene.tables.part import TablePart
from game.core.match import Event, Match, ticks
from game.core.text import tr
from game.stage.cast.head import Mood
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    ALERT,
    AMBER,
    CHIP,
    CREAM,
    INK,
    SKY,
    SMALL,
    box,
    mix,
)

_WARM, _HOTTEST = 3, 7
"""The waves at which the cooks begin to sweat, and the room is as full as it gets."""
_FLASH, _SIREN_FLASH, _SIREN = 30, 15, ticks(2)
_FUSE = FRect(WAVE.x + 62, WAVE.bottom - 23, WAVE.w - 82, 15)
_FUSE_STEPS = 30
_SWEAT_EVERY = 200
"""Ticks, divided by the wave."""
_PANIC = 50
"""Ticks for which each cook in turn loses their head, on the last life."""
_ROOM_FOLLOWS = 1.4
"""Seconds after the sign. The crowd grows once the alarm has gone."""


class Heat(TablePart):
    def __init__(
        self, match: Match[Move, View], stations: Sequence[StationDisplay], fx: BlendEffects
    ) -> None:
        self._match, self._stations, self._fx = match, stations, fx
        self.follow(match.view(0))
        self.level = min(self._shift.wave, _HOTTEST)
        """The wave that the room shows."""
        self._clock = self._siren_ends = 0
        ledges = [station.plan.ledge for station in stations if station.plan.ledge]
        self._gaps, self._front = bustle.gaps_between(ledges), (ledges[0].left, ledges[-1].right)
        self.stage = self._stage_due()
        """How frantic the room looks."""

    @property
    def _on_last_life(self) -> bool:
        return self._shift.walk_outs >= self._shift.most_walk_outs - 1

    def _stage_due(self) -> int:
        return bustle.FRANTIC if self._on_last_life else self.level // 2

    def follow(self, view: View) -> None:
        assert view.shift
        self._shift = view.shift

    def answer(self, event: Event) -> None:
        if isinstance(event, ev.Quickened):
            self._siren_ends = self._clock + _SIREN
        if isinstance(event, ev.Quickened | ev.OrderExpired):
            self._fx.after(_ROOM_FOLLOWS, self._rise)

    def _rise(self) -> None:
        self.level = min(self._shift.wave, _HOTTEST)
        self.stage = self._stage_due()

    def update(self) -> None:
        self._clock += 1
        turn, wait = divmod(self._clock, _SWEAT_EVERY // self.level)
        if not (wait or self.level < _WARM or self._fx.calm or self._match.result):
            cook = self._stations[turn % len(self._stations)].character
            x, y = cook.face
            self._fx.splash((x + 90 * (turn // 3 % 2 * 2 - 1), y - 10), SKY, 2, 420)
        if self._on_last_life and not self._match.result:
            for station in self._stations:
                actor, panics = station.character.actor, (self._clock // _PANIC + station.index) % 2
                if actor.mood in (Mood.IDLE, Mood.KEEN, Mood.SHOCK):
                    actor.mood = Mood.SHOCK if panics else Mood.KEEN

    def warm(self, canvas: Canvas) -> None:
        for stage in range(bustle.FRANTIC + 1):
            bustle.paint_room(canvas, stage, self._gaps, self._front)
            bustle.draw_lamps(canvas, stage, (0, 0), 0)

    def draw_room(self, canvas: Canvas) -> None:
        canvas.cached(bustle.paint_room, self.stage, self._gaps, self._front)

    def draw_under(self, canvas: Canvas) -> None:
        siren = self._clock < self._siren_ends
        stage, flash = (bustle.FRANTIC, _SIREN_FLASH) if siren else (self.stage, _FLASH)
        beat = None if self._fx.calm else self._clock // flash
        bustle.draw_lamps(canvas, stage, self._gaps, beat)

    def draw_sign(self, canvas: Canvas) -> None:
        """Its fuse burns towards the next wave."""
        shift = self._shift
        if shift.next_wave is None:
            return
        canvas.cached(_paint_sign, shift.wave, at=WAVE.center)
        length = (shift.next_wave - shift.opened) / shift.wave
        burnt = max(0, 1 - (shift.next_wave - self._match.tick) / length)
        if steps := round(burnt * _FUSE_STEPS):
            lit = FRect(
                _FUSE.topleft, (_FUSE.h + (_FUSE.w - _FUSE.h) * steps // _FUSE_STEPS, _FUSE.h)
            )
            canvas.well(lit, AMBER, radius=8)


def _warmth(wave: int) -> float:
    return (min(wave, _HOTTEST) - 1) / (_HOTTEST - 1)


def _paint_sign(canvas: Canvas, wave: int) -> None:
    sign, colour = box((0, 0), *WAVE.size), mix(AMBER, ALERT, _warmth(wave))
    canvas.panel(sign, CREAM, CHIP, radius=22)
    canvas.sprite("blend-off/flame", (sign.x + 33, -1), 32 + 10 * _warmth(wave) // 1, tint=colour)
    words = FRect(sign.x + 58, sign.y + 1, sign.w - 74, 40)
    canvas.text(tr("Wave {number}", number=wave), words, SMALL)
    canvas.well(_FUSE.move(-WAVE.centerx, -WAVE.centery), INK, radius=8)
