"""A podium that fills from last place to first.

Everyone waits on the floor, in an order that tells nothing. The last two wait out the drumroll.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.match import ticks
from game.core.setup import MAX_SEATS, Colour, Seat
from game.party.results.blocks import Placing, blocks, chips, paint_block, paint_chip
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.cast.head import Mood
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import CREAM, DARK_PLUM, SMALL, WIDTH, Point, box, columns, pan
from game.stage.moments.fireworks import Fireworks
from game.stage.moments.spotlight import draw_spotlight, lights_down
from game.stage.motion.easing import TICK, Spring, between, clamp, ease_out, overshoot, wave
from game.stage.motion.particles import Particles
from game.stage.scene import Stage

_RISE_SECONDS, _LEAP_SECONDS, _LEAP = 0.3, 0.45, 150
_DIM_SECONDS = 0.4
_SWING_SECONDS = 1.7
_VOLLEY_TICKS = ticks(1.6)
_TROPHY, _TROPHY_WIDTH, _TROPHY_FOOT = "fx/smoothie-trophy", 340, 214
_MOST_CHIPS = 4


class Pace(NamedTuple):
    """In seconds."""

    opening: float
    between_places: float
    all_places: float
    """The places before the drumroll are called faster, if that is needed to fit in this."""
    drumroll: float
    grand: bool


AFTER_A_MATCH = Pace(0.15, 0.22, 0.5, 0.7, grand=False)
AFTER_A_NIGHT = Pace(0.8, 1.0, 2.2, 3.0, grand=True)


class _Figure:
    def __init__(self, seat: Seat, block: int, *, calm: bool) -> None:
        self.seat, self.block = seat, block
        self.actor = Actor(seat.avatar, seat.colour, calm=calm)
        self.x = Spring(0, 90, 18)
        """Its place on the floor."""


class Reveal:
    def __init__(
        self,
        stage: Stage,
        placings: Sequence[Placing],
        area: FRect,
        pace: Pace,
        *,
        line: str | None,
    ) -> None:
        """`line` is the announcer's. With None there is nothing to celebrate."""
        self._stage, self._area, self._pace, self._line = stage, area, pace, line
        self._calm = stage.settings.reduced_motion
        ranked = sorted(placings, key=lambda placing: placing.place)[: MAX_SEATS + _MOST_CHIPS]
        self._placings, self._others = ranked[:MAX_SEATS], ranked[MAX_SEATS:]
        self._trophy_room = _TROPHY_WIDTH - 50 if pace.grand else 0
        self._blocks = blocks(area, self._placings, self._trophy_room)
        self._height = 330 if pace.grand else 290
        self._calls = _call_times([placing.place for placing in ranked], pace)
        self._crowning = self._calls[0]
        self._figures = [
            _Figure(seat, index, calm=self._calm)
            for index, placing in enumerate(self._placings)
            for seat in placing.seats
        ]
        self._figures.sort(key=lambda f: (list(Colour).index(f.seat.colour), f.seat.name))
        self._confetti = Particles()
        self._fireworks = Fireworks(calm=self._calm)
        self._age = 0
        self._line_up(at_once=True)

    @property
    def since_crowning(self) -> float:
        """Seconds. Until it is 0, nothing may name the winner."""
        return (self._age - self._crowning) * TICK

    @property
    def crowned(self) -> bool:
        return self._age >= self._crowning

    @property
    def rolling(self) -> bool:
        return -self._pace.drumroll <= self.since_crowning < 0

    @property
    def drop(self) -> float:
        """How far from its place the winner's name is, as it falls in from above."""
        return -200 * (1 - overshoot(self._since(0) / _RISE_SECONDS))

    def skip(self) -> None:
        """Call every place that is left on the next tick."""
        self._calls = [min(call, self._age + 1) for call in self._calls]
        self._crowning = self._calls[0]

    def update(self) -> None:
        self._age += 1
        sound, roll = self._stage.sound, "long-drumroll" if self._pace.grand else "drumroll"
        sound.music(None if not self.crowned else "podium" if self._line else "menu")
        if self._age == 1 and self._pace.grand:
            sound.play("spotlight")
        if self._line and self._age == self._crowning - ticks(self._pace.drumroll):
            sound.play(roll)
            for figure in self._waiting if self._pace.grand else ():
                figure.actor.habit = Act.HIDE_EYES
        if self._age in self._calls:
            self._call_places()
        if self._age == self._crowning and self._line:
            sound.stop(roll)
            sound.play("crash")
            sound.play("fanfare")
            sound.say(self._line)
        if self.crowned and self._line:
            self._celebrate()
        for figure in self._figures:
            figure.x.update()
            figure.actor.update()

    @property
    def _waiting(self) -> list[_Figure]:
        return [figure for figure in self._figures if self._age < self._calls[figure.block]]

    def _call_places(self) -> None:
        self._stage.sound.play("thud")
        last = max(placing.place for placing in (*self._placings, *self._others))
        for figure in self._figures:
            if self._calls[figure.block] == self._age:
                place, actor = self._placings[figure.block].place, figure.actor
                figure.x.target, figure.x.speed = figure.x.value, 0
                if place == 1 and self._line:
                    actor.habit = Act.CHEER
                elif place == last:
                    actor.habit = Act.SLUMP
                else:
                    actor.habit = None
                actor.act(actor.habit or Act.STEP_UP)
        self._line_up(at_once=self._calm)

    def _line_up(self, *, at_once: bool) -> None:
        """In the room that the blocks still to come will take."""
        if waiting := self._waiting:
            first, *rest = (self._blocks[figure.block] for figure in waiting)
            spots = columns(first.unionall(rest), len(waiting))
            for figure, spot in zip(waiting, spots, strict=True):
                figure.x.target = spot.centerx
                if at_once:
                    figure.x.value = spot.centerx

    def _celebrate(self) -> None:
        volley, into = divmod(self._age - self._crowning, _VOLLEY_TICKS)
        if not into and volley < 2 and not self._calm:
            self._stage.sound.play("confetti")
            self._confetti.confetti((60, self._area.bottom + 200), 36, heading=-62, speed=2900)
            self._confetti.confetti(
                (WIDTH - 60, self._area.bottom + 200), 36, heading=-118, speed=2900
            )
        self._confetti.update()
        if self._pace.grand and (burst := self._fireworks.update()):
            self._stage.sound.play("firework", pan(burst[0]), 1 if volley < 4 else 0.3)

    def _since(self, index: int) -> float:
        """Seconds since a place was called. Calm, it is at rest at once."""
        seconds = (self._age - self._calls[index]) * TICK
        return 60 if self._calm and seconds >= 0 else seconds

    def _stand(self, figure: _Figure) -> Point:
        """Its spot on its block."""
        block, seats = self._blocks[figure.block], self._placings[figure.block].seats
        room = FRect(block.topleft, (block.w - self._trophy_room * (figure.block == 0), 1))
        return columns(room, len(seats))[seats.index(figure.seat)].centerx, block.y + 4

    def _feet(self, figure: _Figure) -> Point:
        leapt = clamp(self._since(figure.block) / _LEAP_SECONDS)
        return between((figure.x.value, self._area.bottom), self._stand(figure), leapt, _LEAP)

    def warm(self, canvas: Canvas) -> None:
        for index in range(len(self._placings)):
            self._draw_block(canvas, index, 1)
        for figure in self._figures:
            for mood in (Mood.GLEE, Mood.SULK, Mood.BLINK):
                still = Actor(figure.seat.avatar, figure.seat.colour, calm=True)
                still.mood = mood
                still.draw(canvas, (0, 0), self._height)
        self._draw_beam(canvas, 0)
        if self._pace.grand:
            canvas.sprite(_TROPHY, (0, 0), _TROPHY_WIDTH)

    def draw(self, canvas: Canvas) -> None:
        grand = self._pace.grand
        if grand:
            lights_down(canvas, 1 if self._calm else self._age * TICK / _DIM_SECONDS)
            if self.crowned:
                self._fireworks.draw(canvas)
        if (x := self._beam_x()) is not None:
            self._draw_beam(canvas, x)
        self._confetti.draw(canvas)
        for index in range(len(self._placings)):
            if (since := self._since(index)) >= 0:
                self._draw_block(canvas, index, ease_out(since / _RISE_SECONDS))
        if grand and self.crowned:
            block, fall = self._blocks[0], 1 - clamp(self._since(0) / _LEAP_SECONDS) ** 2
            at = block.right - _TROPHY_WIDTH / 2, block.y - _TROPHY_FOOT - 900 * fall
            canvas.sprite(_TROPHY, at, _TROPHY_WIDTH)
        for figure in self._figures:
            figure.actor.draw(canvas, self._feet(figure), self._height)
        spots = chips(self._area, len(self._others))
        for number, (placing, spot) in enumerate(zip(self._others, spots, strict=True)):
            if (since := self._since(MAX_SEATS + number)) >= 0:
                at = spot.centerx, spot.centery + 60 * (1 - overshoot(since / _RISE_SECONDS))
                canvas.cached(paint_chip, spot.size, placing, at=at)

    def _beam_x(self) -> float | None:
        """On each who is called, then from one to the other who are left, then on the winner."""
        if not self._line or not (self._pace.grand or self.crowned):
            return None
        if self.crowned:
            winners = [f for f in self._figures if self._placings[f.block].place == 1]
            return self._feet(winners[0])[0] if len(winners) == 1 else None
        if not self.rolling:
            called = [figure for figure in self._figures if figure not in self._waiting]
            latest = max(called, key=lambda figure: self._calls[figure.block], default=None)
            return self._feet(latest)[0] if latest else None
        rolled = max(0, self._pace.drumroll + self.since_crowning)
        left, right = self._waiting[0].x.value, self._waiting[-1].x.value
        swing = 0 if self._calm else clamp(1.5 * wave(rolled**1.3, _SWING_SECONDS), -1, 1)
        return (left + right) / 2 + swing * (right - left) / 2

    def _draw_beam(self, canvas: Canvas, x: float) -> None:
        draw_spotlight(canvas, (x, self._area.bottom - 8), 440)

    def _draw_block(self, canvas: Canvas, index: int, risen: float) -> None:
        block, placing = self._blocks[index], self._placings[index]
        captions = tuple(each.caption for each in self._placings)
        at = block.centerx, block.y + block.h * (1 - risen)
        with canvas.clipped(FRect(0, 0, WIDTH, block.bottom + 2)):
            canvas.cached(paint_block, block.size, placing, captions, at=at)
        if risen >= 1 and placing.note:
            notes = [each.note for each in self._placings]
            line = box((block.centerx, block.bottom + 40), block.w - 14, 76)
            canvas.well(line, DARK_PLUM)
            canvas.text(placing.note, line.inflate(-12, -4), SMALL, CREAM, among=notes)


def _call_times(places: Sequence[int], pace: Pace) -> list[int]:
    """The tick on which each is called. The best two places are called together."""
    early = sorted(set(places), reverse=True)[:-2]
    step = min(pace.between_places, pace.all_places / max(1, len(early)))
    crowning = pace.opening + step * len(early) + pace.drumroll
    return [ticks(pace.opening + step * early.index(p) if p in early else crowning) for p in places]
