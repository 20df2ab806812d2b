"""Where everything stands in Rush Hour. The stations are those of the standard game."""

from dataclasses import replace

from pygame import FRect

from game.blend_off.rules.view import View
from game.blend_off.scene.tables.layout import GAP, Layout, lay_out
from game.stage.draw.look import WIDTH, columns

COUNTER = 436
SCORE = FRect(14, 12, 264, 104)
DOOR = FRect(1700, 130, 196, COUNTER - 130)
NEWS = 1690, 392
"""By the door, where it hides no order and no crate."""
WALK_OUTS = FRect(WIDTH - 250, 12, 236, 92)


def lay_out_rush_hour(view: View) -> Layout:
    return replace(
        lay_out(view),
        tickets=tuple(columns(FRect(292, 14, 1368, 186), view.slots, GAP, widest=380)),
        shout=(WIDTH / 2, 350),
        crates=FRect(10, 124, 276, 336),
        customers=(),
        rope=False,
        backdrop="backdrops/diner",
    )
