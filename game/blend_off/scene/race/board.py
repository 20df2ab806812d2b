"""A racer's orders: all that the blender can still make, on the back wall of their stall."""

from collections.abc import Sequence
from itertools import product

from pygame import FRect

from game.blend_off.rules.cards import Order
from game.blend_off.rules.fruit import FACES, Fruit, lacking
from game.blend_off.rules.view import Station
from game.blend_off.scene.orders.fruit_art import in_order
from game.blend_off.scene.race.layout import Pit
from game.blend_off.scene.race.slips import (
    SIZES,
    Need,
    Slip,
    draw_held,
    draw_wanted,
    lay_out_slips,
    paint_slip,
)
from game.core.text import tr
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import ALERT, BODY, INK, TILE, WHITE

_DIMMED = 0.62


class Board:
    """It changes only when the blender or the orders do."""

    def __init__(self, pit: Pit) -> None:
        self._pit = pit
        self.slips: list[Slip] = []
        self.spoilt = False
        """The blender can make none of the orders, so all of them are dimmed, beside a sign."""
        self._seen: object = None

    def follow(self, state: Station, finals: Sequence[Order]) -> None:
        orders: Sequence[Order] = state.orders or (finals if state.playing else ())
        mix, claimed = state.blenders[0].fruit, state.blending and state.blending.order
        if (orders, mix, claimed) == self._seen:
            return
        self._seen = orders, mix, claimed
        needs = _needs([order for order in orders if claimed in (None, order.id)], mix)
        self.spoilt = bool(orders and mix and not needs)
        if self.spoilt:
            needs = _needs(orders, ())
        self.slips = lay_out_slips(self._pit, needs) if needs else []

    def warm(self, canvas: Canvas) -> None:
        canvas.cached(_paint_sign, self._pit.jar.area.w)
        for face, size in product(FACES, SIZES):
            draw_wanted(canvas, face, (0, 0), size)
            draw_held(canvas, face, (0, 0), size)

    def draw(self, canvas: Canvas) -> None:
        alpha = _DIMMED if self.spoilt else 1
        for slip in self.slips:
            canvas.cached(paint_slip, slip.need, slip.grid, at=slip.at, alpha=alpha)
        if self.spoilt:
            jar = self._pit.jar.area
            canvas.cached(_paint_sign, jar.w, at=(jar.centerx + 2, jar.y + 30))


def _needs(orders: Sequence[Order], mix: tuple[Fruit, ...]) -> list[Need]:
    return [
        Need(recipe, order.place, missing)
        for order in orders
        if (missing := lacking(mix, recipe := in_order(order.recipe))) is not None
    ]


def _paint_sign(canvas: Canvas, jar: float) -> None:
    """It hangs on the rim of a jar so wide, clear of the slips."""
    sign = FRect(-jar / 2 - 3, -46, jar + 6, 62)
    canvas.panel(sign, ALERT, TILE, radius=20)
    canvas.text(tr("Dump"), sign.inflate(-12, -8).move(0, -2), BODY, WHITE, outline=INK)
