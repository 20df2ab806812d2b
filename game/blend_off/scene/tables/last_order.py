"""The last order at the bar: the room dims, and the ticket glides into a light of its own."""

from pygame import FRect

from game.blend_off.scene.station.rays import Rays
from game.blend_off.scene.tables.effects import BlendEffects, pop
from game.blend_off.scene.tables.layout import Layout
from game.blend_off.scene.tables.shouts import LAST_ORDER, draw_within
from game.core.match import ticks
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import box
from game.stage.moments.spotlight import lights_down

_GLIDE = 14
"""The ticks until the ticket has made way for the words."""
_OVER = _GLIDE + ticks(LAST_ORDER.seconds)
_RAYS = 600


class LastOrder:
    def __init__(self, layout: Layout, fx: BlendEffects) -> None:
        self._fx, slot = fx, layout.tickets[0]
        self.ticket = box((500, slot.centery), *slot.size)
        self._words = FRect(720, slot.y + 10, 970, slot.h)
        self._age = _OVER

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
        if age >= _GLIDE or calm:
            zoom = 1 if calm else min(1, pop(age - _GLIDE))
            canvas.sprite(Rays(), self.ticket.center, _RAYS, zoom=zoom)
            if age < _OVER:
                draw_within(canvas, LAST_ORDER, self._words, zoom)
