"""Where everything stands in Junior: one seat is on the rug with the dice, and the rest wait."""

from dataclasses import replace

from pygame import FRect

from game.blend_off.rules.view import View
from game.blend_off.scene.tables.layout import GAP, Layout, StationPlan, jar_plans, standing
from game.stage.draw.look import WIDTH, box, columns

TRAY = FRect(480, 292, 960, 300)
DIE = 150
CHOICES = FRect(TRAY.x + 20, 614, TRAY.w - 40, 150)
DRINKS = FRect(1700, 500, 204, 290)
_RUG = FRect(236, 300, WIDTH - 472, 506)
_BENCH = FRect(10, 822, WIDTH - 20, 250)


def lay_out_junior(view: View) -> Layout:
    assert view.turn
    return Layout(
        stations=station_plans(view, view.turn.seat),
        tickets=tuple(columns(FRect(226, 22, 1468, 212), view.slots, GAP, widest=380)),
        becca=standing(1796, 432, 250),
        kevin=standing(124, 432, 250),
        shout=(WIDTH / 2, TRAY.centery),
        backdrop="backdrops/picnic",
    )


def station_plans(view: View, playing: int) -> tuple[StationPlan, ...]:
    blenders = len(view.seats[0].blenders)
    waiting = columns(_BENCH, len(view.seats) - 1, GAP, widest=720)
    plans = [_waiting(area, blenders) for area in waiting]
    plans.insert(playing, _playing(blenders))
    return tuple(plans)


def _playing(blenders: int) -> StationPlan:
    jars = jar_plans((366, WIDTH - 366)[:blenders], 300, 0.96, (236, 72))
    jars = tuple(replace(jar, row=jar.row and jar.row.move(0, 26)) for jar in jars)
    return StationPlan(
        area=_RUG,
        plate=FRect(12, 748, 480, 66),
        jars=jars,
        feet=(134, 700),
        stature=280,
        note=(TRAY.centerx, TRAY.bottom),
        action=CHOICES.center,
        glass=(TRAY.centerx, TRAY.centery + 90),
        bare=_RUG.h,
    )


def _waiting(area: FRect, blenders: int) -> StationPlan:
    x, reach = area.centerx, area.w / 2 - 124
    jars = jar_plans((x - reach, x + reach)[:blenders], area.y + 10, 0.46, (228, 58))
    return StationPlan(
        area=area,
        plate=box((x, area.bottom - 33), min(560, area.w - 16), 66),
        jars=tuple(replace(jar, row=jar.row and jar.row.move(0, -52)) for jar in jars),
        feet=(x, area.bottom - 70),
        stature=176,
        note=(x, area.y + 10),
        action=(x, area.y),
        glass=area.center,
        bare=26,
    )
