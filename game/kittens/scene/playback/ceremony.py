"""The start and the finish, which fill the screen."""

from collections.abc import Sequence

from game.core.setup import Colour, Seat
from game.core.text import Text, tr
from game.kittens.rules.cards import Kitten
from game.kittens.scene.art.kitten import KittenMood, draw_kitten
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.cast.head import Mood
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import WIDTH
from game.stage.moments.headline import Headline
from game.stage.moments.spotlight import draw_spotlight
from game.stage.motion.easing import wave
from game.stage.scene import Stage

START, FINISH = tr("Save your kittens!"), tr("Finish!")
HEADLINE_SECONDS = 1.4

_LETTERS = 280
_FLOOR, _HEIGHT, _PITCH = 930, 440, 460
_KITTEN_PITCH, _KITTENS_SHOWN = 150, 8


class Ceremony:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._headline: Headline | None = None
        self._beams = 0
        self._winners: list[Actor] = []
        self._saved: Sequence[Kitten] = ()
        self._named = False

    @property
    def dark(self) -> bool:
        return self._beams > 0

    @property
    def announcing(self) -> bool:
        """Whether the result is still being kept back."""
        return self._headline is not None or (self.dark and not self._named)

    def announce(self, words: Text) -> None:
        calm = self._stage.settings.reduced_motion
        self._headline = Headline(words, HEADLINE_SECONDS, size=_LETTERS, calm=calm)

    def darken(self, winners: int) -> None:
        self._headline, self._beams = None, winners

    def step_up(self, winner: Seat) -> None:
        actor = Actor(winner.avatar, winner.colour, calm=self._stage.settings.reduced_motion)
        actor.habit, actor.mood = Act.CHEER, Mood.GLEE
        self._winners.append(actor)

    def has_stepped_up(self, colour: Colour) -> bool:
        return any(actor.colour is colour for actor in self._winners)

    def name_winners(self) -> None:
        self._named = True

    def gather(self, saved: Sequence[Kitten]) -> None:
        """The winners stand among the kittens that they saved."""
        colours = {actor.colour for actor in self._winners}
        self._saved = [kitten for kitten in saved if kitten.colour in colours][:_KITTENS_SHOWN]

    def update(self, pace: int) -> None:
        for _ in range(pace):
            if self._headline:
                self._headline.update()
                self._headline = None if self._headline.done else self._headline
        for actor in self._winners:
            actor.update()

    def draw_headline(self, canvas: Canvas) -> None:
        if self._headline:
            self._headline.draw(canvas)

    def draw_winners(self, canvas: Canvas) -> None:
        places = _row(self._beams, _PITCH)
        for x in places:
            canvas.cached(_paint_beam, at=(x, 0))
        for actor, x in zip(self._winners, places, strict=False):
            actor.draw(canvas, (x, _FLOOR), _HEIGHT)
        for index, kitten in enumerate(self._saved):
            x = WIDTH / 2 + (-1) ** index * (220 + index // 2 * _KITTEN_PITCH)
            hop = max(0, wave(self._stage.sway, 0.6, index * 0.3))
            draw_kitten(
                canvas,
                kitten.colour,
                kitten.number,
                (x, _FLOOR + 10 - 44 * hop),
                mood=KittenMood.CHEERING,
            )


def _paint_beam(canvas: Canvas) -> None:
    draw_spotlight(canvas, (0, _FLOOR))


def _row(count: int, pitch: float) -> list[float]:
    return [WIDTH / 2 + (index - (count - 1) / 2) * pitch for index in range(count)]


def warm(canvas: Canvas) -> None:
    draw_spotlight(canvas, (WIDTH / 2, _FLOOR))
    for words in (START, FINISH):
        Headline(words, size=_LETTERS).warm(canvas)
