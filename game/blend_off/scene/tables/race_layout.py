"""Where everything stands in a race."""

import math
from dataclasses import replace

from pygame import FRect

from game.blend_off.rules.view import View
from game.blend_off.scene.tables.layout import (
    BASE_HEIGHT,
    GAP,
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
from game.stage.draw.look import box, columns


def lay_out_race(view: View) -> Layout:
    seats, blenders, finals = len(view.seats), len(view.seats[0].blenders), view.slots
    width = finals * (380 if finals < 3 else 326)
    tickets = columns(FRect(1706 - width, 22, width, 192), finals, GAP)
    track = FRect(216, 22, tickets[0].x - 232, min(228, 70 + 50 * seats))
    return Layout(
        stations=tuple(_race_station(area, blenders) for area in station_areas(seats, 266)),
        tickets=tuple(tickets),
        becca=standing(108, 290, 216),
        kevin=standing(1812, 290, 216),
        shout=(track.centerx, 136),
        track=track,
    )


def _race_station(area: FRect, blenders: int) -> StationPlan:
    """The orders hang in a list beside the blender, above the die and the crates."""
    area = box(area.center, min(area.w, WIDEST_MAT), area.h)
    x, y, inside = area.centerx, area.y, area.inflate(-24, 0)
    board = FRect(inside.x, y + 76, inside.w * 0.65 // 1, 444)
    beside = FRect(board.right + 8, board.y, inside.right - board.right - 8, board.h)
    jars = []
    for side, column in enumerate(columns(beside, blenders)):
        scale = min(1, column.w / 184)
        tall = 74 if column.w > 280 else 108 if column.w > 180 else 140
        row = FRect(column.x, column.bottom - tall - 6, column.w, tall)
        top = row.y - (JAR_HEIGHT - JAR_SINKS + BASE_HEIGHT) * scale - 4
        if top < board.y:
            scale, top = scale * (row.y - 4 - board.y) / (row.y - 4 - top), board.y
        jars.append(JarPlan((column.centerx, top), scale, row, flip=side < blenders - 1))
    tray = FRect(inside.x, y + 526, min(520, inside.w - 124), 172)
    return StationPlan(
        area=area,
        plate=plate_above(area),
        jars=tuple(jars),
        feet=((tray.right + inside.right) / 2, tray.bottom),
        stature=160,
        note=(x, tray.y),
        action=(inside.right - 80, tray.y),
        glass=(board.right - 60, y + 330),
        die=replace(die_plan(tray, 88), roll=(tray.centerx, tray.bottom - 14)),
        board=board,
        stock=box((x, y + 750), min(inside.w - 8, 640), 68),
    )


def slip_grid(board: FRect, count: int) -> list[FRect]:
    """The places of a racer's orders."""
    across = max(2 if board.w > 560 and count > 3 else 1, math.ceil(count / 8))
    down = math.ceil(count / across)
    height = min(148, board.h // down)
    top = board.centery - height * down / 2
    return [
        slip
        for row in range(down)
        for slip in columns(
            FRect(board.x, top + row * height, board.w, height - 4),
            min(across, count - row * across),
            gap=8,
            widest=min(440, (board.w + 8) / across - 8),
        )
    ]
