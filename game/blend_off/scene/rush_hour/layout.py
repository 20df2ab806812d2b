"""Where everything stands in Rush Hour. The stations are those of the standard game."""

from dataclasses import replace

from pygame import FRect

from game.blend_off.rules.view import View
from game.blend_off.scene.bar.decor import COUNTER
from game.blend_off.scene.rush_hour.kitchen import Kitchen
from game.blend_off.scene.tables.layout import Layout, lay_out
from game.stage.draw.look import WIDTH, columns

SCORE = FRect(10, 8, 234, 88)
PASS = FRect(26, 112, 212, COUNTER - 106)
"""The rack where the crates stand."""
QUEUE = FRect(256, 14, 1410, 198)
"""Where the orders are."""
WAVE = FRect(WIDTH - 242, 10, 228, 62)
LIVES = FRect(WAVE.x, WAVE.bottom + 6, WAVE.w, 116)
DOOR = FRect(WAVE.centerx - 86, COUNTER - 211, 172, 210)
_NAMES = 1012
"""The top of the cooks' names, which are below the lane of passes."""


def lay_out_rush_hour(view: View) -> Layout:
    layout = lay_out(view, Kitchen())
    return replace(
        layout,
        stations=tuple(replace(s, plate=s.plate.move_to(top=_NAMES)) for s in layout.stations),
        tickets=tuple(columns(QUEUE, view.slots, 22, widest=400)),
        shout=(WIDTH / 2, 350),
        wings=(),
        crates=PASS,
        customers=(),
        rope=False,
        backdrop="backdrops/diner",
        winner_stays=True,
    )
