"""Where everything stands in Rush Hour. The stations are those of the standard game."""

from dataclasses import replace

from pygame import FRect

from game.blend_off.rules.view import View
from game.blend_off.scene.rush_hour.kitchen import Kitchen
from game.blend_off.scene.tables.decor import COUNTER
from game.blend_off.scene.tables.layout import Layout, lay_out
from game.stage.draw.look import WIDTH, columns

SCORE = FRect(4, 8, 240, 88)
PASS = FRect(6, 112, 236, COUNTER - 106)
"""The rack where the crates stand."""
BOARD = FRect(WIDTH - 236, 10, 228, 156)
WAVE = FRect(BOARD.topleft, (BOARD.w, 84))
WALK_OUTS = FRect(BOARD.x + 12, WAVE.bottom, BOARD.w - 24, 66)
DOOR = FRect(WIDTH - 215, COUNTER - 253, 162, 252)


def lay_out_rush_hour(view: View) -> Layout:
    return replace(
        lay_out(view, Kitchen()),
        tickets=tuple(columns(FRect(254, 10, 1420, 204), view.slots, 16, widest=400)),
        shout=(WIDTH / 2, 350),
        wings=(),
        crates=PASS,
        customers=(),
        rope=False,
        backdrop="backdrops/diner",
    )
