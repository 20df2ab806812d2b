"""Where everything stands in a race."""

import math
from dataclasses import dataclass

from pygame import FRect

from game.blend_off.rules.view import View
from game.blend_off.scene.orders.fruit_art import grid_places
from game.blend_off.scene.tables.layout import (
    BASE_HEIGHT,
    JAR_HEIGHT,
    JAR_SINKS,
    WIDEST_MAT,
    JarPlan,
    Layout,
    StationPlan,
    die_plan,
    plate_above,
    standing,
    station_areas,
)
from game.stage.draw.look import WIDTH, Point, box, columns

TRACK = FRect(0, 176, WIDTH, 280)
KIOSK = FRect(14, 140, 176, 40)
_START, _FINISH = 330, 1570
_SLANT = 0.55
"""Nearer lanes lie further right, but all of them together by less than a lap."""
LARGEST_FRUIT = 84
_RAIL = 44
"""Left clear under the tray, for the prompts."""


@dataclass(frozen=True)
class Course:
    lanes: int
    laps: int

    def at(self, laps: float, y: float) -> Point:
        x = _START + (_FINISH - _START) * laps / self.laps
        return x + (y - TRACK.centery) * _SLANT, y

    def feet(self, seat: int, laps: float) -> Point:
        return self.at(laps, TRACK.y + TRACK.h * (seat + 0.8) / self.lanes)

    def middle(self, seat: int, laps: float) -> Point:
        return self.at(laps, TRACK.y + TRACK.h * (seat + 0.5) / self.lanes)

    @property
    def stature(self) -> float:
        """Short enough that no runner hides the face of one in the lane behind."""
        return {4: 128, 3: 150}.get(self.lanes, 176)


def lay_out_race(view: View) -> Layout:
    blenders = len(view.seats[0].blenders)
    return Layout(
        stations=tuple(_station(area, blenders) for area in station_areas(len(view.seats), 466)),
        tickets=tuple(columns(box((WIDTH / 2, 58), 1380, 84), view.slots, 12, widest=460)),
        becca=standing(KIOSK.centerx, KIOSK.y + 6, 132),
        kevin=standing(KIOSK.centerx, KIOSK.y, 132),
        shout=(WIDTH / 2, 130),
        count_level=TRACK.centery - 20,
        winner_stays=True,
        glass=80,
        rope=False,
        backdrop="backdrops/boardwalk",
    )


def _station(area: FRect, blenders: int) -> StationPlan:
    """The die is on top, with the blender beneath it on the left and the board on the right."""
    area = box(area.center, min(area.w, WIDEST_MAT), area.h)
    plate = plate_above(area).move(0, area.h - plate_above(area).h)
    wide = area.w > 900
    tray = FRect(area.x + 2, area.y, 400 if wide else area.w - 4, 180 if wide else 160)
    top = tray.bottom + _RAIL
    beneath = FRect(area.x + 6, top, tray.w if wide else area.w * 0.31 // 1, plate.y - top - 6)
    jars: list[JarPlan] = []
    for column in columns(beneath, blenders):
        height = JAR_HEIGHT - JAR_SINKS + BASE_HEIGHT
        scale = round(min(column.h / height, column.w / 190), 2)
        jars.append(JarPlan((column.centerx, column.bottom - height * scale), scale, flip=not jars))
    die = die_plan(tray, 100 if wide else 88)
    return StationPlan(
        area=area,
        plate=plate,
        jars=tuple(jars),
        feet=jars[0].base,
        stature=0,
        note=die.roll,
        glass=(beneath.centerx + 150, beneath.bottom - 80),
        die=die,
        bare=24 if wide else 120,
    )


def board_of(plan: StationPlan) -> FRect:
    assert plan.die
    tray, left = plan.die.tray, plan.jars[-1].area.right + 4
    top = tray.bottom + _RAIL
    if tray.w < plan.area.w / 2:
        left, top = tray.right + 10, plan.mat.y + 16
    return FRect(left, top, plan.area.right - 12 - left, plan.plate.y - 6 - top)


def slip_places(board: FRect, count: int, longest: int) -> list[FRect]:
    """In as many columns as show the longest recipe largest."""

    def fruit_size(across: int) -> float:
        height = board.h / math.ceil(count / across)
        plot = FRect(0, 0, board.w / across - 20, height - 12)
        return grid_places(plot, longest, LARGEST_FRUIT)[0]

    across = max((1, 2), key=fruit_size) if count > 3 else 1
    down = max(1, math.ceil(count / across))
    height, width = board.h // down, board.w // across
    top = board.centery - height * down // 2
    return [
        FRect(board.x + index // down * width, top + index % down * height, width, height)
        for index in range(count)
    ]
