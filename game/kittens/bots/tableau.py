"""Cards and kittens as small integers, so that a search can try thousands of plays.

Kittens of one colour are alike to a bot, so a table is twelve counts packed into one integer: a
byte for each zone and colour. A seat's colour has the seat's index.
"""

from collections.abc import Iterable

from game.kittens.rules.cards import Trick

COLOURS = 4
"""Cards 0 to 3 are kittens, and the tricks follow: Moves, Blends, Dogs, then the rest."""
CODES = {trick: COLOURS + index for index, trick in enumerate(Trick)}
MOVE_1, MOVE_3 = CODES[Trick.MOVE_1], CODES[Trick.MOVE_3]
BLEND, BLEND_PULSE = CODES[Trick.BLEND], CODES[Trick.BLEND_PULSE]
DOG_LEFT, DOG_RIGHT = CODES[Trick.DOG_LEFT], CODES[Trick.DOG_RIGHT]
COLOUR_TO_BLENDER = CODES[Trick.COLOUR_TO_BLENDER]

BLENDER, COUNTER, BOX = range(3)
CELLS = 3 * COLOURS
ONE = tuple(1 << 8 * cell for cell in range(CELLS))
"""One kitten in each cell, which is zone * COLOURS + colour."""
STEPS = tuple(
    (source * COLOURS + colour, target * COLOURS + colour)
    for source, target in ((BLENDER, COUNTER), (COUNTER, BOX), (BOX, COUNTER), (COUNTER, BLENDER))
    for colour in range(COLOURS)
)

_ZONE_BITS = 8 * COLOURS
_ZONE_MASK = (1 << _ZONE_BITS) - 1
_COLOUR_MASKS = tuple(0xFF * sum(ONE[colour::COLOURS]) for colour in range(COLOURS))
_SWEPT_TO = {
    CODES[Trick.ALL_TO_BLENDER]: BLENDER,
    CODES[Trick.ALL_TO_COUNTER]: COUNTER,
    CODES[Trick.ALL_TO_BOX]: BOX,
}

Play = tuple[int, int]
"""A card and the table that it leaves. For a Blend, the table before the blades turn."""


def counts(table: int) -> bytes:
    return table.to_bytes(CELLS, "little")


def after_blend(table: int) -> int:
    return table >> _ZONE_BITS & _ZONE_MASK


def outcomes(table: int, card: int, colours: Iterable[int]) -> list[int]:
    """The tables that any card but a Move can leave: by zone for a kitten, else by colour."""
    if card < COLOURS:
        return [table + one for one in ONE[card::COLOURS]]
    if card == COLOUR_TO_BLENDER:
        gathered = _gathered(table)
        masks = [_COLOUR_MASKS[colour] for colour in colours]
        return [table & ~mask | gathered & mask for mask in masks]
    if card in _SWEPT_TO:
        return [_gathered(table) << _ZONE_BITS * _SWEPT_TO[card]]
    return [table]


def _gathered(table: int) -> int:
    """With every kitten in the Blender."""
    return (table + (table >> _ZONE_BITS) + (table >> 2 * _ZONE_BITS)) & _ZONE_MASK


def distance(table: int, other: int) -> int:
    """The fewest steps between two tables of the same kittens. Each one changes an end zone."""
    ours, theirs = counts(table), counts(other)
    return sum(
        abs(ours[cell] - theirs[cell]) for cell in range(CELLS) if cell // COLOURS != COUNTER
    )
