"""Where everything stands in Junior."""

from pygame import FRect

from game.blend_off.rules.view import View
from game.blend_off.scene.tables.layout import (
    Layout,
    StationPlan,
    behind_the_bar,
    jar_plans,
    plate_above,
    station_areas,
)

JUNIOR_TRAY = FRect(14, 478, 656, 222)
JUNIOR_CHOICES = FRect(684, 478, 1222, 222)
JUNIOR_DIE = 92


def lay_out_junior(view: View) -> Layout:
    blenders, areas = len(view.seats[0].blenders), station_areas(len(view.seats), 712)
    return behind_the_bar(view, [_junior_station(area, blenders) for area in areas])


def _junior_station(area: FRect, blenders: int) -> StationPlan:
    x, y = area.centerx, area.y
    if area.w > 900:
        jars = jar_plans((x - 326, x + 326)[:blenders], y + 30, 0.69, (272, 72))
        plate = plate_above(area, 470)
        return StationPlan(
            area=area,
            plate=plate,
            jars=jars,
            note=(x, y + 100),
            feet=(x, y + 340),
            stature=220,
            action=(x, y + 300),
            glass=(x, y + 240),
        )
    reach = area.w / 4 - 2
    jars = jar_plans((x - reach, x + reach)[:blenders], y + 70, 0.58, (area.w / 2 - 14, 72))
    return StationPlan(
        area=area,
        plate=plate_above(area),
        jars=jars,
        note=(x, y + 100),
        feet=(x, y + 274),
        stature=150,
        action=(x, y + 250),
        glass=(x, y + 250),
    )
