"""Where everything stands in the kitchen. The backdrop is drawn to match.

From the back: the players at their bar, the three zones on the worktop, and the cards at its edge.
"""

from pygame import FRect

from game.kittens.rules.cards import Zone
from game.stage.draw.look import BLEED, HEIGHT, WIDTH, Point, box, columns

BAR_TOP, BAR_BOTTOM = 226, 290
BEHIND_BAR = FRect(BLEED.x, BLEED.y, BLEED.w, BAR_TOP - BLEED.y)
BELOW_BAR = FRect(BLEED.x, BAR_BOTTOM, BLEED.w, BLEED.bottom - BAR_BOTTOM)

PENS: dict[Zone, tuple[Point, ...]] = {
    Zone.BLENDER: ((94, 352), (566, 352), (522, 748), (138, 748)),
    Zone.COUNTER: ((664, 400), (1256, 400), (1256, 772), (664, 772)),
    Zone.BOX: ((1352, 390), (1828, 390), (1828, 752), (1352, 752)),
}
"""What holds each zone's kittens in, clockwise from the top left."""
ZONE_AREAS = {
    Zone.BLENDER: FRect(20, BAR_BOTTOM, 615, 560),
    Zone.COUNTER: FRect(635, BAR_BOTTOM, 650, 560),
    Zone.BOX: FRect(1285, BAR_BOTTOM, 615, 560),
}
MIDDLES: dict[Zone, Point] = {
    Zone.BLENDER: (330, 550),
    Zone.COUNTER: (960, 610),
    Zone.BOX: (1590, 580),
}
SIGNS: dict[Zone, Point] = {
    Zone.BLENDER: (326, 811),
    Zone.COUNTER: (960, 802),
    Zone.BOX: (1596, 800),
}
WORKTOP = 800
BOARD_TILT, BOARD_LIFT = 10, 44
"""When the Counter tips: the degrees that it turns, and how far its middle rises."""
CLOSE_UP: Point = (450, 660)
"""The middle of the jar while it whirls, when it is drawn a third larger."""

RIBBON: Point = (WIDTH / 2, 338)
CALL = box((WIDTH / 2, 512), 600, 126)
SECOND_CALL = box((WIDTH / 2, 812), 520, 84)
"""In the place of the Counter's sign, where it hides no kitten."""
LETTERING: Point = (1170, 436)
"""Beside the blender, which stays in view, and above the other kittens."""

CARD_WIDTH, CARD_HEIGHT = 180, 216
HAND: Point = (WIDTH / 2, 958)
HINTS: Point = (34, 1038)
"""The left end of the lowest. The others are stacked on it."""
BLENDS_LEFT = FRect(1590, 876, 300, 60)
PILE_SIZE = 0.5625
DECK: Point = (1676, 1008)
DISCARDS: Point = (1806, 1008)
LAST_PLAYS = FRect(1574, 836, 344, 244)

_FIRST_RAISED = 622
"""A full hand starts no further left, where a chosen card would hide the Blender's sign."""
_SEATS = FRect(10, 0, WIDTH - 20, BAR_BOTTOM)


def seats(count: int) -> list[FRect]:
    return columns(_SEATS, count, widest=640)


def card_place(index: int, count: int, *, raised: bool = True) -> Point:
    """In a fan, of which only the top shows over the edge of the screen unless it is `raised`."""
    out = index - (count - 1) / 2
    if raised:
        return max(HAND[0] + 172 * out, _FIRST_RAISED + 168 * index), HAND[1] + out**2
    return HAND[0] + 116 * out, HEIGHT - 20 + 3 * out**2


def card_angle(index: int, count: int, *, raised: bool) -> int:
    """Each angle is a picture, so there are few."""
    out = index - (count - 1) / 2
    return 5 * (round(out / 2.9) if raised else int(out))


def zone_at(point: Point) -> Zone | None:
    return next((zone for zone, area in ZONE_AREAS.items() if area.collidepoint(point)), None)
