"""The last order at the bar: the room dims, and the ticket glides into a light of its own."""

from pygame import FRect

from game.blend_off.scene.station.rays import Rays
from game.blend_off.scene.tables.effects import BlendEffects, pop
from game.blend_off.scene.tables.layout import Layout
from game.blend_off.scene.tables.shouts import LAST_ORDER, draw_within
from game.core.match import ticks
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import WIDTH, box
from game.stage.moments.spotlight import lights_down

_GLIDE = 14
"""The ticks until the ticket has made way for the words."""
_OVER = _GLIDE + ticks(LAST_ORDER.seconds)
_RAYS = 560


class LastOrder:
    def __init__(self, layout: Layout, fx: BlendEffects) -> None:
        self._fx, self._slot = fx, layout.tickets[0]
        self._words = FRect(750, self._slot.y + 10, 930, self._slot.h)
        self._age = _OVER + _GLIDE

    @property
    def ticket(self) -> FRect:
        """It makes way for the words, and then takes the middle."""
        return box((480 if self._age < _OVER else WIDTH / 2, self._slot.centery), *self._slot.size)

    @property
    def just_over(self) -> bool:
        return self._age == _OVER

    def call(self) -> None:
        self._age = 0
        self._fx.say("last-order")

    def update(self) -> None:
        self._age += 1

    def warm(self, canvas: Canvas) -> None:
        canvas.sprite(Rays(), self.ticket.center, _RAYS)
        draw_within(canvas, LAST_ORDER, self._words)

    def draw(self, canvas: Canvas) -> None:
        """Behind all that is needed for play, so that only the scenery dims."""
        age, calm = self._age, self._fx.calm
        if age < _OVER:
            lights_down(canvas, 0.7 if calm or _GLIDE / 2 < age < _OVER - _GLIDE / 2 else 0.3)
        settled = age - _GLIDE - _OVER * (age >= _OVER)
        if settled >= 0 or calm:
            zoom = 1 if calm else min(1, pop(settled))
            canvas.sprite(Rays(), self.ticket.center, _RAYS, zoom=zoom)
            if age < _OVER:
                draw_within(canvas, LAST_ORDER, self._words, zoom)
