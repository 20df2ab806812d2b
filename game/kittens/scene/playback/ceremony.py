"""The start and the finish, which fill the screen."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.core.setup import Colour, Seat
from game.core.text import Text, tr
from game.kittens.rules.cards import Kitten
from game.kittens.scene.art.kitten import LARGEST, KittenMood, draw_kitten
from game.kittens.scene.hud import wording
from game.kittens.scene.hud.banner import draw_verdict
from game.kittens.scene.layout import BELOW_BAR
from game.stage.cast.actor import Actor
from game.stage.cast.acts import HOORAY, Act
from game.stage.cast.body import draw_parts, figure
from game.stage.cast.head import Head, Mood
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BLEED, WIDTH, Point
from game.stage.moments.crown import draw_crown
from game.stage.moments.headline import Headline
from game.stage.moments.spotlight import draw_spotlight
from game.stage.motion.easing import TICK, TICKS_A_DRAWING, between, overshoot, wave
from game.stage.scene import Stage

START, FINISH = tr("Save your kittens!"), tr("Finish!")
HEADLINE_SECONDS = 1.4

_HEADLINE_Y = 540
_PEEPER_PITCH, _PEEP_DELAY, _PEEP_TICKS = 250, 12, 52
_DROP_TICKS = 22
_GROWING = 0.625, 0.75, 0.875
"""A winner's size on the way down from the bar."""
_BOUND_TICKS, _BOUNDS_APART, _BOUND = 24, 4, 190
_BEAM_TICKS = 3
"""The beam and the rays each come a little after the lettering changes, to spread the work."""
_FLOOR, _HEIGHT, _PITCH = 1040, 440, 480
_KITTEN_PITCH, _KITTENS_SHOWN = 185, 6


class Ceremony:
    def __init__(self, stage: Stage, colours: Sequence[Colour]) -> None:
        self._stage, self._colours = stage, colours
        self._headline_ticks = 0
        self._headline: Headline | None = None
        self.dark = False
        self._called: Sequence[Seat] = ()
        self._ticks = 0
        """Since the winners were called."""
        self._leaps: list[tuple[int, Point]] = []
        """When each winner left the bar, and from where."""
        self._winners: list[Actor] = []
        self._saved: Sequence[Kitten] = ()
        self._named_at = self._gathered_at = math.inf

    @property
    def announcing(self) -> bool:
        """Whether the result is still being kept back."""
        return self._headline is not None or (self.dark and self._ticks < self._named_at)

    @property
    def called(self) -> bool:
        """Whether the winners have left the bar, and taken the crown."""
        return bool(self._called)

    def announce(self, words: Text) -> None:
        calm = self._stage.settings.reduced_motion
        self._headline = _headline(words, calm=calm)

    def call(self, winners: Sequence[Seat]) -> None:
        self._headline, self._called = None, winners

    def step_up(self, winner: Seat, feet: Point) -> None:
        actor = Actor(winner.avatar, winner.colour, calm=self._stage.settings.reduced_motion)
        actor.habit, actor.mood = Act.WIN, Mood.GLEE
        self._winners.append(actor)
        self._leaps.append((self._ticks, feet))

    def beaten(self, colour: Colour) -> bool:
        return bool(self._called) and all(seat.colour is not colour for seat in self._called)

    def has_left(self, colour: Colour) -> bool:
        """Whether this seat has sprung from the bar towards the beam."""
        return any(actor.colour is colour for actor in self._winners)

    def name_winners(self) -> None:
        self._named_at = self._ticks

    def gather(self, saved: Sequence[Kitten]) -> None:
        """The winners stand among the kittens that they saved."""
        colours = {actor.colour for actor in self._winners}
        self._saved = [kitten for kitten in saved if kitten.colour in colours][:_KITTENS_SHOWN]
        self._gathered_at = self._ticks

    def update(self, pace: int) -> None:
        self._ticks += pace * bool(self._called)
        for _ in range(pace):
            if self._headline:
                self._headline.update()
                self._headline_ticks += 1
                self._headline = None if self._headline.done else self._headline
        for actor in self._winners:
            actor.update()

    def draw_headline(self, canvas: Canvas) -> None:
        if self._headline is None:
            return
        if self._headline.words is START:
            self._draw_peepers(canvas)
        self._headline.draw(canvas)

    def _draw_peepers(self, canvas: Canvas) -> None:
        """A kitten of each colour bobs up from behind the words."""
        places = _row(len(self._colours), _PEEPER_PITCH)
        with canvas.clipped(FRect(0, 0, WIDTH, _HEADLINE_Y)):
            for index, (colour, x) in enumerate(zip(self._colours, places, strict=True)):
                age = self._headline_ticks - _PEEP_DELAY - 3 * index
                if 0 < age < _PEEP_TICKS:
                    up = min(overshoot(age / 10), (_PEEP_TICKS - age) / 6)
                    y = _HEADLINE_Y + 100 - 230 * (self._stage.settings.reduced_motion or up)
                    draw_kitten(canvas, colour, index, (x, y), LARGEST, KittenMood.CHEERING)

    def draw_beams(self, canvas: Canvas) -> None:
        if self._ticks == 2 * _BEAM_TICKS:
            canvas.unpack(_lay_glory)
        for x in _row(len(self._called), _PITCH) if self._ticks > _BEAM_TICKS else ():
            canvas.cached(_lay_beam, at=(x, 0))
            if self._ticks > self._named_at + _BEAM_TICKS:
                canvas.cached(_lay_glory, at=(x, _FLOOR - 270))

    def draw_winners(self, canvas: Canvas) -> None:
        places = _row(len(self._called), _PITCH)
        for actor, x, (left, start) in zip(self._winners, places, self._leaps, strict=False):
            if not actor.calm and (flown := (self._ticks - left) / _DROP_TICKS) < 1:
                at = between(start, (x, _FLOOR), flown)[0], between(start, (x, _FLOOR), flown**2)[1]
                zoom = _GROWING[int(flown**2 * len(_GROWING))]
                canvas.cached(_paint_leaping, actor.avatar, actor.colour, at=at, zoom=zoom)
                continue
            actor.draw(canvas, feet := (x, _FLOOR), _HEIGHT)
            if len(self._colours) > 1:
                draw_crown(canvas, actor.head(feet, _HEIGHT), _HEIGHT)
        for index, kitten in enumerate(self._saved):
            if place := self._kitten_place(index):
                draw_kitten(
                    canvas, kitten.colour, kitten.number, place, LARGEST, KittenMood.CHEERING
                )

    def _kitten_place(self, index: int) -> Point | None:
        """One after another they bound in from the wings, the nearest to the winner first."""
        side, age = (-1) ** index, self._ticks - self._gathered_at - _BOUNDS_APART * index
        x, y = WIDTH / 2 + side * (250 + index // 2 * _KITTEN_PITCH), _FLOOR - 86
        if self._stage.settings.reduced_motion:
            return x, y
        if age < _BOUND_TICKS:
            wings = WIDTH / 2 + side * (BLEED.w + LARGEST) / 2, y
            return between(wings, (x, y), age / _BOUND_TICKS, _BOUND) if age > 0 else None
        landed = (age - _BOUND_TICKS) // TICKS_A_DRAWING * TICKS_A_DRAWING
        return x, y - 60 * max(0, wave(landed * TICK, 0.6, 0.5))


def _paint_leaping(canvas: Canvas, avatar: str, colour: Colour) -> None:
    parts = figure(Head(avatar, colour, Mood.GLEE), HOORAY, _HEIGHT, False, True, None)
    draw_parts(canvas, parts, (0, 0))


def _headline(words: Text, *, calm: bool = False) -> Headline:
    size = 190 if words is START else 280
    return Headline(words, HEADLINE_SECONDS, y=_HEADLINE_Y, size=size, dims=False, calm=calm)


def _lay_beam(canvas: Canvas) -> None:
    """It comes from under the bar, so that it crosses nobody who is left there."""
    with canvas.clipped(BELOW_BAR):
        draw_spotlight(canvas, (0, _FLOOR))


def _lay_glory(canvas: Canvas) -> None:
    canvas.sprite("kittens/glory", (0, 0), 1200)


def _row(count: int, pitch: float) -> list[float]:
    return [WIDTH / 2 + (index - (count - 1) / 2) * pitch for index in range(count)]


def warm(canvas: Canvas, seats: Sequence[Seat]) -> None:
    verdicts = [wording.SHARED_WIN, *(wording.wins(seat.name) for seat in seats)]
    for verdict in verdicts if len(seats) > 1 else [wording.PUZZLE_OVER]:
        draw_verdict(canvas, verdict, "")
    for seat in seats:
        champion = Actor(seat.avatar, seat.colour, calm=True)
        champion.warm(canvas, _HEIGHT, (Act.WIN,), flips=False)
    draw_crown(canvas, (0, 0), _HEIGHT)
    for words in (START, FINISH):
        _headline(words).warm(canvas)
    _lay_beam(canvas)
    _lay_glory(canvas)
