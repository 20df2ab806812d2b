"""Where everything stands in Rush Hour. The stations are those of the standard game."""

from dataclasses import replace

from pygame import FRect

from game.blend_off.rules.view import View
from game.blend_off.scene.tables.layout import COUNTER, Finish, Layout, lay_out
from game.stage.draw.look import WIDTH, columns

SCORE = FRect(14, 8, 264, 88)
PASS = FRect(10, 120, 270, COUNTER - 118)
"""The hatch to the kitchen, where the crates stand. The backdrop has its picture."""
BOARD = FRect(WIDTH - 258, 10, 246, 164)
WAVE = FRect(BOARD.topleft, (BOARD.w, 84))
WALK_OUTS = FRect(BOARD.x + 12, WAVE.bottom, BOARD.w - 24, 72)
DOOR = FRect(WIDTH - 215, COUNTER - 253, 162, 252)
_FORMICA = Finish("#f2c48c", "#fff6e3", "#3a1c34", "#ff2a3c")


def lay_out_rush_hour(view: View) -> Layout:
    return replace(
        lay_out(view),
        tickets=tuple(columns(FRect(300, 16, 1344, 178), view.slots, 22, widest=350)),
        shout=(WIDTH / 2, 350),
        wings=(),
        crates=PASS,
        counter=_FORMICA,
        customers=(),
        rope=False,
        backdrop="backdrops/diner",
    )
