"""Becca and Kevin, who watch from behind the bar and react."""

from pygame import FRect

from game.blend_off.scene.tables.layout import CAST_SHAPE
from game.core.match import ticks
from game.stage.draw.canvas import Canvas

BECCA_MOODS = ("idle", "blink", "happy", "shout", "cross")
KEVIN_MOODS = ("idle", "blink", "fetch", "happy", "confused")
_BLINK = ticks(0.12)
_HOP = (-7, -7, -7, -12, -12, -12, -12, -5, -5, -5)
_CROUCH = 14
"""They stand this far behind the counter, so that a hop never shows where the picture ends."""


class StaffMember:
    def __init__(self, name: str, moods: tuple[str, ...], area: FRect, blink_every: float) -> None:
        """Later moods are stronger: a weaker one never cuts them short."""
        self._name, self._moods, self.area = name, moods, area
        self._blink_every = ticks(blink_every)
        self._hop: tuple[int, ...] = ()
        self._clock = self._until = 0
        self.mood = "idle"

    def react(self, mood: str, seconds: float = 1) -> None:
        if self._moods.index(mood) >= self._moods.index(self.mood):
            if mood != self.mood and mood != "fetch":  # Kevin is fetching half of the time.
                self._hop = _HOP
            self.mood, self._until = mood, self._clock + ticks(seconds)

    def update(self) -> None:
        self._clock += 1
        self._hop = self._hop[1:]
        if self._clock >= self._until:
            self.mood = "blink" if self._clock % self._blink_every < _BLINK else "idle"

    def warm(self, canvas: Canvas) -> None:
        for mood in self._moods:
            canvas.sprite(f"cast/{self._name}-{mood}", self.area.center, self.area.w)

    def draw(self, canvas: Canvas, sway: float) -> None:
        lift = self._hop[0] if self._hop and sway else 0
        at = self.area.centerx, self.area.y + self.area.w * CAST_SHAPE / 2 + _CROUCH + lift
        with canvas.clipped(self.area):
            canvas.sprite(f"cast/{self._name}-{self.mood}", at, self.area.w)
