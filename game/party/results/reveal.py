"""A podium that fills from last place to first.

Everyone waits in front of the bare blocks, in an order that never tells who has won. The last two
wait out the drumroll, which at the end of a night is seen close up.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.match import ticks
from game.core.setup import MAX_SEATS, Colour, Seat
from game.core.text import Words
from game.party.results import champion, close_up
from game.party.results.blocks import (
    Placing,
    blocks,
    chips,
    paint_bare_block,
    paint_block,
    paint_chip,
)
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.cast.head import Mood
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BLEED,
    CREAM,
    DARK_PLUM,
    MUTED,
    PLUM,
    SKY,
    SMALL,
    Point,
    box,
    columns,
    mix,
    pan,
)
from game.stage.moments.fireworks import Fireworks
from game.stage.moments.spotlight import draw_spotlight, lights_down
from game.stage.motion.easing import TICK, Spring, between, clamp, ease_in_out, overshoot
from game.stage.motion.particles import Particles
from game.stage.scene import Stage

_RISE_SECONDS, _LEAP_SECONDS = 0.3, 0.45
_DASH_SECONDS, _HOP_SECONDS = 0.3, 0.3
_DASH, _HOP, _WINNERS_LEAP = 30, 110, 190
_VAULT, _VAULT_SIDEWAYS = 330, 0.75
"""How high a vault over the others goes, and the middle share of its time in which it crosses."""
_IN_FRONT, _GLANCE_TICKS = 30, 3
_CONFETTI_AFTER = 3
"""Ticks, so that it is not made on the frame that shows the winner."""
_VOLLEY_TICKS = ticks(1.6)
_SKY = FRect(340, 250, 1240, 120)
_BEHIND_THE_STAGE = FRect(BLEED.topleft, (BLEED.w, 760 - BLEED.y))
_EMPTY = mix(PLUM, SKY, 0.35)
"""A bare block is pale enough for a dark guest to show against it."""
_SMALL, _HEIGHT, _TALLEST = 144, 256, 430
_GRAND_EXTRA, _HEADROOM = 200, 268
_MOST_CHIPS = 4
_ACTS = Act.STEP_UP, Act.WAVE, Act.SLUMP


class Pace(NamedTuple):
    """In seconds."""

    opening: float
    between_places: float
    all_places: float
    """The places before the drumroll are called faster, if that is needed to fit in this."""
    drumroll: float
    grand: bool


AFTER_A_MATCH = Pace(0.25, 0.16, 0.32, 0.55, grand=False)
AFTER_A_NIGHT = Pace(0.8, 1.0, 2.2, 3.0, grand=True)


class _Figure:
    def __init__(self, seat: Seat, block: int, *, calm: bool) -> None:
        self.seat, self.block = seat, block
        self.actor = Actor(seat.avatar, seat.colour, calm=calm)
        self.x = Spring(0, 90, 18)
        """Its place on the floor."""
        self.glance = 0, 0.0
        """The tick on which it looks round, and to where. Each turned head is a picture to make."""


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
        self.blocks = blocks(area, self._placings, _GRAND_EXTRA if pace.grand else 0)
        if pace.grand:
            off = area.centerx - self.blocks[0].centerx
            self.blocks = [block.move(off, 0) for block in self.blocks]
        self.shift = 0.0
        """How far to the right of `area` it is drawn."""
        self._company = tuple(each.caption for each in self._placings), len(ranked) > 1
        self._chips = chips(area, len(self._others))
        self._small = [
            Actor(each.seats[0].avatar, each.seats[0].colour, calm=self._calm)
            for each in self._others
        ]
        self._height = _HEIGHT if len(ranked) > 1 else 300
        self._calls = _call_times([placing.place for placing in ranked], pace)
        self._crowning = self._calls[0]
        self._figures = [
            _Figure(seat, index, calm=self._calm)
            for index, placing in enumerate(self._placings)
            for seat in placing.seats
        ]
        self._figures.sort(key=lambda f: (list(Colour).index(f.seat.colour), f.seat.name))
        if not pace.grand:
            self._figures = self._near_their_blocks()
        self._floor = area.bottom + _IN_FRONT * (not self._others)
        winners = [f for f in self._figures if self._placings[f.block].place == 1]
        self._winner = winners[0] if len(winners) == 1 and line else None
        self._champions = winners if pace.grand else []
        finalists = [
            close_up.Finalist(figure.seat, figure in winners)
            for figure in self._figures
            if self._calls[figure.block] == self._crowning
        ]
        self._confetti = Particles()
        self._close_up = (
            close_up.CloseUp(finalists, self._confetti, calm=self._calm) if pace.grand else None
        )
        top = self.blocks[0].y
        self._winners_height = (
            round(min(_TALLEST, top - _HEADROOM)) if len(ranked) > 1 else self._height
        )
        self._beam = max(self.blocks[0].w + 90, self._winners_height)
        self._fireworks = Fireworks(_SKY, calm=self._calm)
        self._age = 0
        self._line_up(at_once=True)

    def _near_their_blocks(self) -> list[_Figure]:
        """A quick reveal has no time for crossing, so only those called last may be swapped."""
        last = [figure for figure in self._figures if self._calls[figure.block] == self._crowning]
        in_any_order = iter(last)
        row = sorted(self._figures, key=lambda figure: self.blocks[figure.block].x)
        return [next(in_any_order) if figure in last else figure for figure in row]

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
    def seen_close(self) -> bool:
        """Whether a close-up has taken the stage's place."""
        return bool(self._close_up and self._close_up.fills_the_screen(self.since_crowning))

    @property
    def celebrated(self) -> float:
        """Seconds for which the whole stage has been seen with its winner."""
        return self.since_crowning - close_up.ENDS * self._pace.grand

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
        if self._age in self._calls:
            self._call_places()
        if self._age == self._crowning and self._line:
            sound.stop(roll)
            sound.play("crash")
            sound.play("fanfare")
            sound.say(self._line)
        if ticks(self.celebrated) >= _CONFETTI_AFTER and self._line:
            self._celebrate()
        elif self._close_up and ticks(self.since_crowning - close_up.LIFTS) == _CONFETTI_AFTER:
            self._throw_confetti(20)
        self._confetti.update()
        for figure in self._figures:
            if figure.glance[0] == self._age:
                figure.actor.watch((figure.glance[1], self._area.bottom - 500), 2)
            figure.x.update()
            figure.actor.update()
        for actor in self._small:
            actor.update()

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
                    actor.habit, actor.mood = Act.WIN, Mood.GLEE
                elif place == last:
                    actor.habit = Act.SLUMP
                else:
                    actor.habit = None
                actor.act(actor.habit or Act.STEP_UP)
                for order, other in enumerate(self._figures, 1):
                    if other is not figure and (place == 1 or not self.crowned):
                        other.glance = self._age + _GLANCE_TICKS * order, self._stand(figure)[0]
        self._line_up(at_once=self._calm)

    def _line_up(self, *, at_once: bool) -> None:
        """In front of the blocks that are still bare."""
        if waiting := self._waiting:
            first, *rest = (self.blocks[figure.block] for figure in waiting)
            spots = columns(first.unionall(rest), len(waiting))
            for figure, spot in zip(waiting, spots, strict=True):
                figure.x.target = spot.centerx
                if at_once:
                    figure.x.value = spot.centerx

    def _throw_confetti(self, count: int) -> None:
        if self._calm:
            return
        self._stage.sound.play("confetti")
        self._confetti.fire_cannons(self._area.bottom + 200, count)

    def _celebrate(self) -> None:
        volley, into = divmod(ticks(self.celebrated) - _CONFETTI_AFTER, _VOLLEY_TICKS)
        if not into and volley < 2:
            self._throw_confetti(26 if self._close_up else 36)
        if self._pace.grand and not (volley or into):
            for actor in (*self._small, *(figure.actor for figure in self._figures)):
                actor.habit = actor.habit or Act.WAVE
        if self._pace.grand and (burst := self._fireworks.update()):
            self._stage.sound.play("firework", pan(burst[0]), 1 if volley < 4 else 0.3)

    def _since(self, index: int) -> float:
        """Seconds since a place was called. Calm, it is at rest at once."""
        seconds = (self._age - self._calls[index]) * TICK
        return 60 if self._calm and seconds >= 0 else seconds

    def _stand(self, figure: _Figure) -> Point:
        """Its spot on its block."""
        block, seats = self.blocks[figure.block], self._placings[figure.block].seats
        return block.x + block.w * (seats.index(figure.seat) + 0.5) / len(seats), block.y + 4

    def _right_of_the_best(self, figure: _Figure) -> bool:
        return self.blocks[figure.block].x > self.blocks[0].x

    def _feet(self, figure: _Figure) -> Point:
        """The best leap up, and a runner-up ducks under them. The rest vault whoever waits."""
        since, stand = self._since(figure.block), self._stand(figure)
        floor = figure.x.value, self._floor
        below = stand[0], floor[1]
        if self._placings[figure.block].place == 1:
            x, y = between(floor, stand, clamp(since / _LEAP_SECONDS), _WINNERS_LEAP)
        elif self._calls[figure.block] < self._crowning:
            flown = clamp(since / (_DASH_SECONDS + _HOP_SECONDS))
            height = clamp(abs(stand[0] - floor[0]), _HOP, _VAULT)
            across = ease_in_out(0.5 + (flown - 0.5) / _VAULT_SIDEWAYS)
            x, y = between(floor, stand, across)[0], between(floor, stand, flown, height)[1]
        elif since < _DASH_SECONDS:
            x, y = between(floor, below, ease_in_out(since / _DASH_SECONDS), _DASH)
        else:
            x, y = between(below, stand, clamp((since - _DASH_SECONDS) / _HOP_SECONDS), _HOP)
        return x + self.shift, y

    def _landed(self, index: int) -> bool:
        best = self._placings[index].place == 1
        return self._since(index) >= (_LEAP_SECONDS if best else _DASH_SECONDS + _HOP_SECONDS)

    def warm(self, canvas: Canvas) -> None:
        for block, placing in zip(self.blocks, self._placings, strict=True):
            canvas.cached(paint_block, block.size, placing, *self._company, at=block.midtop)
        for figure in self._figures:
            figure.actor.warm(canvas, self._height, _ACTS, flips=self._right_of_the_best(figure))
        for actor in self._small:
            actor.warm(canvas, _SMALL, (Act.WAVE,))
        for figure in self._champions:
            champion.warm(canvas, figure.seat, self._winners_height)
        if winner := self._winner:
            acts = () if self._champions else (Act.WIN,)
            winner.actor.warm(canvas, self._winners_height, acts, flips=False)
            draw_spotlight(canvas, self.blocks[0].midbottom, self._beam)
        if self._close_up:
            self._close_up.warm(canvas)

    def draw(self, canvas: Canvas) -> None:
        if not self.seen_close:
            self._draw_stage(canvas)
        else:
            self._ready_the_stage(canvas)
        if self._close_up:
            self._close_up.draw(canvas, self.since_crowning)

    def _ready_the_stage(self, canvas: Canvas) -> None:
        """In a close-up's last ticks, a part on each, since one frame has no time for all."""
        parts = (
            self._draw_others,
            self._draw_figures,
            self._draw_winners,
            self._draw_blocks,
            self._draw_beam,
        )
        if (left := ticks(-self.celebrated)) <= len(parts):
            canvas.unpack(parts[left - 1])

    def _draw_stage(self, canvas: Canvas) -> None:
        if self._pace.grand and self.crowned:
            with canvas.clipped(_BEHIND_THE_STAGE):
                self._fireworks.draw(canvas)
        elif self._pace.grand:
            lights_down(canvas)
        self._draw_beam(canvas)
        with canvas.clipped(_BEHIND_THE_STAGE):
            self._confetti.draw(canvas)
        self._draw_blocks(canvas)
        self._draw_figures(canvas)
        self._draw_winners(canvas)
        self._draw_others(canvas)

    def _draw_beam(self, canvas: Canvas) -> None:
        if self.crowned and self._winner:
            x, y = self.blocks[0].midbottom
            draw_spotlight(canvas, (x + self.shift, y), self._beam)

    def _draw_blocks(self, canvas: Canvas) -> None:
        for index in range(len(self._placings)):
            self._draw_block(canvas, index)

    def _draw_figures(self, canvas: Canvas) -> None:
        for figure in self._figures:
            if not (self.crowned and (figure is self._winner or figure in self._champions)):
                flip = self._since(figure.block) > 0 and self._right_of_the_best(figure)
                figure.actor.draw(canvas, self._feet(figure), self._height, flip=flip)

    def _draw_winners(self, canvas: Canvas) -> None:
        if self.crowned and self._champions:
            height, seconds = self._winners_height, 0 if self._calm else self.celebrated
            for figure in self._champions:
                champion.draw_dancing(canvas, figure.seat, self._stand(figure), height, seconds)
        elif self.crowned and (winner := self._winner):
            winner.actor.draw(canvas, self._feet(winner), self._winners_height)

    def _draw_others(self, canvas: Canvas) -> None:
        for number, (placing, spot) in enumerate(zip(self._others, self._chips, strict=True)):
            if (since := self._since(MAX_SEATS + number)) >= 0:
                y = spot.centery + 60 * (1 - overshoot(since / _RISE_SECONDS))
                canvas.cached(paint_chip, spot.size, placing, at=(spot.centerx, y))
                feet = spot.x + 80, y + spot.h / 2
                self._small[number].draw(canvas, feet, _SMALL, flip=True)

    def _draw_block(self, canvas: Canvas, index: int) -> None:
        """It lights up in its guest's colour when they land on it."""
        block, placing = self.blocks[index], self._placings[index]
        x = block.centerx + self.shift
        if not self._landed(index):
            canvas.cached(paint_bare_block, block.size, _EMPTY, MUTED, at=(x, block.y))
            return
        canvas.cached(paint_block, block.size, placing, *self._company, at=(x, block.y))
        if placing.note:
            notes = tuple(each.note for each in self._placings)
            canvas.cached(_paint_note, block.w - 14, placing.note, notes, at=(x, block.bottom + 44))


def _paint_note(canvas: Canvas, width: float, note: Words, among: Sequence[Words]) -> None:
    line = box((0, 0), width, 76)
    canvas.well(line, DARK_PLUM)
    canvas.text(note, line.inflate(-12, -4), SMALL, CREAM, among=among)


def _call_times(places: Sequence[int], pace: Pace) -> list[int]:
    """The tick on which each is called. The best two places are called together."""
    early = sorted(set(places), reverse=True)[:-2]
    step = min(pace.between_places, pace.all_places / max(1, len(early)))
    crowning = pace.opening + step * len(early) + pace.drumroll
    return [ticks(pace.opening + step * early.index(p) if p in early else crowning) for p in places]
