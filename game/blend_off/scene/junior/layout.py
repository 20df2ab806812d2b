"""Where everything stands in Junior: one seat is on the rug with the dice, and the rest wait."""

from dataclasses import replace

from pygame import FRect

from game.blend_off.rules.view import View
from game.blend_off.scene.tables.layout import GAP, Layout, StationPlan, jar_plans, standing
from game.stage.draw.look import WIDTH, box, columns

TRAY = FRect(480, 292, 960, 300)
DIE = 150
CHOICES = FRect(700, 632, 740, 170)
CHORES = FRect(1452, 700, 204, 100)
"""For pouring and dumping, at the foot of a blender."""
DONE = box((1790, 700), 170, 170)
GUEST = FRect(28, 478, 208, 260)
_BENCH = FRect(10, 816, WIDTH - 20, 258)


def lay_out_junior(view: View) -> Layout:
    assert view.turn
    return Layout(
        stations=station_plans(view, view.turn.seat),
        tickets=tuple(columns(FRect(226, 22, 1468, 212), view.slots, GAP, widest=380)),
        becca=standing(1806, 400, 210),
        kevin=standing(114, 400, 210),
        shout=(WIDTH / 2, TRAY.centery),
        glass=150,
        backdrop="backdrops/picnic",
    )


def station_plans(view: View, playing: int) -> tuple[StationPlan, ...]:
    """Each seat keeps its mat and its plate. Its character and blenders go up to the dice."""
    blenders = len(view.seats[0].blenders)
    plans = [_waiting(area, blenders) for area in columns(_BENCH, len(view.seats), GAP, widest=760)]
    plans[playing] = replace(
        plans[playing],
        jars=jar_plans((366, WIDTH - 366)[:blenders], 300, 0.96),
        feet=(580, 806),
        stature=240,
        note=(TRAY.centerx, TRAY.bottom),
        glass=(TRAY.centerx, TRAY.centery + 90),
    )
    return tuple(plans)


def _waiting(area: FRect, blenders: int) -> StationPlan:
    x, reach = area.centerx, min(200, area.w / 2 - 80)
    return StationPlan(
        area=area,
        plate=box((x, area.bottom - 33), min(560, area.w - 16), 66),
        jars=jar_plans((x - reach, x + reach)[:blenders], area.y + 4, 0.54),
        feet=(x, area.bottom - 70),
        stature=164,
        note=(x, area.y + 10),
        glass=area.center,
        bare=0,
    )
