"""Where everything stands in Junior: one seat is up behind the dice, and the rest sit round."""

import math

from pygame import FRect

from game.blend_off.rules.view import View
from game.blend_off.scene.tables.layout import Layout, StationPlan, jar_plans
from game.stage.draw.look import WIDTH, Point, box, columns

TRAY = FRect(464, 724, 992, 270)
DIE = 136
PAWS = WIDTH / 2, 570
"""Where the dice are held for a throw."""
AGAIN, DONE = box((1596, 900), 150, 150), box((1764, 900), 150, 150)
DUMP, POUR = box((156, 900), 140, 140), box((324, 900), 140, 140)
PROMPT = WIDTH / 2, 1028
CAPTION = FRect(24, 996, 730, 76)
GUESTS = box((96, 296), 116, 158), box((WIDTH - 96, 296), 116, 158)

_WING = FRect(30, 968, 700, 124)
"""For a shout, on the free edge of the blanket."""
_JAR_FOOT = 352
"""How far down a blender's picture it meets the ground."""
_ALONE, _FAR, _NEAR = (258, 690, 0.56), (372, 446, 0.52), (252, 716, 0.54)
"""A place on the left of the blanket, and the scale of its blenders."""
_SIDES = {0: (), 1: (_ALONE,), 2: (_NEAR, _FAR)}


def lay_out_junior(view: View) -> Layout:
    assert view.turn
    return Layout(
        stations=station_plans(view, view.turn.seat),
        tickets=tuple(columns(FRect(216, 26, 1560, 194), view.slots, 24, widest=400)),
        # The toys stand in for the staff: spilt fruit and stale orders go to them.
        becca=GUESTS[1],
        kevin=GUESTS[0],
        shout=(WIDTH / 2, 420),
        wings=(_WING, _WING.move(WIDTH - _WING.w - 2 * _WING.x, 0)),
        glass=140,
        backdrop="backdrops/picnic",
    )


def station_plans(view: View, playing: int | None) -> tuple[StationPlan, ...]:
    """The seats go clockwise round the blanket, and each keeps its own cushion."""
    seats, blenders = len(view.seats), len(view.seats[0].blenders)
    right = [(WIDTH - x, y, scale) for x, y, scale in reversed(_SIDES[seats // 2])]
    return tuple(
        _up(blenders) if seat == playing else _sitting((x, y), scale, blenders)
        for seat, (x, y, scale) in enumerate((*_SIDES[seats - seats // 2], *right))
    )


def spare_places(seats: int) -> tuple[Point, ...]:
    """At the back of the blanket, where nobody sits."""
    x, y, _ = _FAR
    return ((WIDTH - x - 20, y + 20), (x + 20, y + 30))[: max(0, 4 - seats)]


def _up(blenders: int) -> StationPlan:
    x, floor, scale = WIDTH / 2, 656, 0.95
    area = FRect(x - 384, 270, 768, 464)
    return StationPlan(
        area=area,
        plate=box((x, floor + 40), 490, 60),
        jars=jar_plans((x - 276, x + 276)[:blenders], floor - _JAR_FOOT * scale, scale),
        feet=(x, floor),
        stature=380,
        note=CAPTION.center,
        glass=(x + 176, floor - 290),
        spout=floor - 286,
    )


def _sitting(floor: Point, scale: float, blenders: int) -> StationPlan:
    (x, y), reach, top = floor, round(256 * scale), floor[1] - _JAR_FOOT * scale
    area = FRect(x - 356 * scale, top, 712 * scale, y + 60 - top)
    from_the_tray = math.copysign(24, x - TRAY.centerx) if area.bottom > TRAY.top else 0
    return StationPlan(
        area=area,
        plate=box((x + from_the_tray, y + 34), 420, 52),
        jars=jar_plans((x - reach, x + reach)[:blenders], top, scale),
        feet=(x, y + 4),
        stature=round(390 * scale),
        note=(x, top),
        glass=area.center,
    )
