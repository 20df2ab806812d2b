"""Where everything stands in the kitchen. The backdrop is drawn to match."""

from pygame import FRect

from game.kittens.rules.cards import Zone
from game.stage.draw.look import WIDTH, Point, box, columns

PENS: dict[Zone, tuple[Point, ...]] = {
    Zone.BLENDER: ((94, 256), (566, 256), (522, 588), (138, 588)),
    Zone.COUNTER: ((690, 300), (1230, 300), (1230, 664), (690, 664)),
    Zone.BOX: ((1352, 276), (1828, 276), (1828, 610), (1352, 610)),
}
"""What holds each zone's kittens in, clockwise from the top left."""
ZONE_AREAS = {
    Zone.BLENDER: FRect(20, 190, 615, 575),
    Zone.COUNTER: FRect(635, 190, 650, 575),
    Zone.BOX: FRect(1285, 190, 615, 575),
}
MIDDLES: dict[Zone, Point] = {
    Zone.BLENDER: (330, 424),
    Zone.COUNTER: (960, 500),
    Zone.BOX: (1590, 456),
}
SIGNS: dict[Zone, Point] = {zone: (x, 732) for zone, (x, _) in MIDDLES.items()}
WORKTOP = 660

RIBBON_Y, RIBBON_Y_UNDER_RACKS = 240, 290
CALL = box((975, 410), 600, 126)
SECOND_CALL = box((960, 726), 520, 84)
"""In the place of the Counter's sign, where it hides no kitten."""
LETTERING: Point = (1200, 320)
"""Beside the blender, which stays in view, and above the other kittens."""

LEAD_FEET: Point = (128, 1062)
LEAD_HEIGHT = 280
"""Whoever's turn it is comes down to the front."""
SHOWCASE: Point = (296, 892)

CARD_WIDTH, CARD_HEIGHT = 180, 230
MAT = FRect(362, 780, 1196, 296)
HAND_Y = 892
PROMPTS_Y = 1042
BLENDS_LEFT = FRect(1566, 780, 342, 82)
PILE_SIZE = 0.82
DECK: Point = (1646, 972)
DISCARDS: Point = (1822, 972)
LAST_PLAYS = FRect(1534, 754, 384, 326)

_CARD_PITCH = 190
_PLATES = FRect(14, 8, WIDTH - 28, 126)
_CORNER = 236
"""Room for the Skip or Play prompt of a lesson or a demo."""


def plates(count: int, *, free_corner: bool) -> list[FRect]:
    row = FRect(_PLATES)
    if free_corner and count > 2:
        row.w -= _CORNER
    return columns(row, count, 14, widest=560)


def card_place(index: int, count: int) -> Point:
    return WIDTH / 2 + (index - (count - 1) / 2) * _CARD_PITCH, HAND_Y


def zone_at(point: Point) -> Zone | None:
    return next((zone for zone, area in ZONE_AREAS.items() if area.collidepoint(point)), None)
