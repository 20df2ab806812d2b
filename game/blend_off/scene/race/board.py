"""A racer's orders: all that the blender can still make, on the back wall of their stall."""

from collections.abc import Sequence
from itertools import product

from game.blend_off.rules.cards import Order
from game.blend_off.rules.fruit import FACES, lacking
from game.blend_off.rules.view import Station
from game.blend_off.scene.orders.fruit_art import art, in_order
from game.blend_off.scene.race.layout import Pit
from game.blend_off.scene.race.slips import SIZES, Need, Slip, draw_tick, lay_out_slips, paint_slip
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import ALERT, PAPER, TILE, box


class Board:
    """It changes only when the blender or the orders do."""

    def __init__(self, pit: Pit) -> None:
        self._pit = pit
        self.slips: list[Slip] = []
        self.spoilt = False
        """The blender can make none of the orders, so the board shows a bin."""
        self._seen: object = None

    def follow(self, state: Station, finals: Sequence[Order]) -> None:
        orders: Sequence[Order] = state.orders or (finals if state.playing else ())
        mix, claimed = state.blenders[0].fruit, state.blending and state.blending.order
        if (orders, mix, claimed) == self._seen:
            return
        self._seen = orders, mix, claimed
        needs = [
            Need(recipe, order.place, missing)
            for order in orders
            if claimed in (None, order.id)
            and (missing := lacking(mix, recipe := in_order(order.recipe))) is not None
        ]
        self.slips = lay_out_slips(self._pit, needs, len(mix)) if needs else []
        self.spoilt = bool(orders and mix and not needs)

    def warm(self, canvas: Canvas) -> None:
        canvas.cached(_paint_bin)
        for face, size in product(FACES, SIZES):
            canvas.sprite(art(face), (0, 0), size)
            draw_tick(canvas, (0, 0), size)

    def draw(self, canvas: Canvas) -> None:
        for slip in self.slips:
            canvas.cached(paint_slip, slip.need, slip.grid, at=slip.at)
        if self.spoilt:
            canvas.cached(_paint_bin, at=self._pit.niche)


def _paint_bin(canvas: Canvas) -> None:
    sign = box((0, 0), 150, 140)
    canvas.panel(sign, ALERT, TILE, radius=24)
    canvas.well(sign.inflate(-28, -30).move(0, -2), PAPER, radius=14)
    canvas.sprite("icons/bin", (0, -2), 96)
