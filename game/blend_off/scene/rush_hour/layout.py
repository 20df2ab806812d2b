"""Where everything stands in Rush Hour. The stations are those of the standard game."""

from dataclasses import replace

from pygame import FRect

from game.blend_off.rules.view import View
from game.blend_off.scene.tables.layout import GAP, Layout, lay_out, standing
from game.stage.draw.look import WIDTH, box, columns

COUNTER = 436
SCORE = FRect(14, 12, 264, 104)
NEWS = 226, 262
"""Over the queue, where it hides no order and no crate."""
WALK_OUTS = FRect(WIDTH - 250, 12, 236, 92)


def lay_out_rush_hour(view: View) -> Layout:
    return replace(
        lay_out(view),
        tickets=tuple(columns(FRect(292, 14, 1368, 186), view.slots, GAP, widest=380)),
        becca=standing(1800, COUNTER, 250),
        shout=(WIDTH / 2, 350),
        crates=box((WIDTH / 2, 436), 720, 82),
        customers=(),
        rope=False,
        backdrop="backdrops/diner",
    )
