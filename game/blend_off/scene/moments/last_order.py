"""The last order at the bar: the room dims, and bulbs light up round its ticket."""

from msgspec import Struct
from pygame import FRect

from game.blend_off.scene.moments.shouts import LAST_ORDER, draw_within
from game.blend_off.scene.tables.effects import BlendEffects, pop
from game.blend_off.scene.tables.layout import Layout
from game.core.match import ticks
from game.stage.cast.ink import oval, picture, tube
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import ALERT, CREAM, GOLD, WIDTH, Point, box
from game.stage.moments.spotlight import lights_down

_PAYOFF = ticks(1.3)
"""It waits for the stars of the serve that left it alone."""
_OVER = ticks(LAST_ORDER.seconds)
_FADE = 7
_WORDS = 590
_FRAME, _BULBS_APART = 40, 44


class _Marquee(Struct, frozen=True, cache_hash=True):
    """Down the sides of a ticket and along its foot."""

    width: int
    height: int

    def svg(self) -> str:
        edge = _FRAME // 2 + 2
        right, foot = self.width - edge, self.height - edge
        across, down = round(right / _BULBS_APART), round(foot / _BULBS_APART)
        spots: list[Point] = [(edge + (right - edge) * n / across, foot) for n in range(across + 1)]
        spots += [(x, foot * n / down) for x in (edge, right) for n in range(1, down)]
        bulbs = (oval(x, y, 12, 12, GOLD, 3) + oval(x, y, 7, 7, CREAM) for x, y in spots)
        frame = tube(f"M{edge} {edge}V{foot}H{right}V{edge}", _FRAME - 8, ALERT)
        return picture(self.width, self.height, frame, *bulbs)


class LastOrder:
    def __init__(self, layout: Layout, fx: BlendEffects) -> None:
        self._fx, self._slot = fx, layout.tickets[0]
        self._age = _OVER

    def call(self) -> None:
        self._age = -_PAYOFF

    @property
    def just_called(self) -> bool:
        return self._age == 0

    def update(self) -> None:
        self._age += 1

    def warm(self, canvas: Canvas) -> None:
        _draw_marquee(canvas, self._slot)
        draw_within(canvas, LAST_ORDER, _beside(self._slot))

    def draw(self, canvas: Canvas, ticket: FRect) -> None:
        """Behind all that is needed for play, so that only the scenery dims."""
        age, calm = self._age, self._fx.calm
        if 0 <= age < _OVER:
            lights_down(canvas, 0.7 if calm or _FADE < age < _OVER - _FADE else 0.3)
            draw_within(canvas, LAST_ORDER, _beside(ticket), 1 if calm else min(1, pop(age)))
        if age >= 0:
            _draw_marquee(canvas, ticket)


def _beside(ticket: FRect) -> FRect:
    """On whichever side has more room."""
    away = (ticket.w + _WORDS) / 2 + _FRAME + 6
    x = ticket.centerx + (away if ticket.centerx < WIDTH / 2 + 1 else -away)
    return box((x, ticket.centery + 10), _WORDS, ticket.h)


def _draw_marquee(canvas: Canvas, ticket: FRect) -> None:
    width, height = round(ticket.w) + 2 * _FRAME, round(ticket.h) + _FRAME + 10
    canvas.sprite(_Marquee(width, height), (ticket.centerx, ticket.y - 10 + height / 2), width)
