"""The cards, and the three places where a kitten can be."""

from enum import StrEnum

from msgspec import Struct

from game.core.setup import Colour

HAND_SIZE = 6
CARDS_A_TURN = 2
KITTENS_A_COLOUR = 16


class Zone(StrEnum):
    BLENDER = "blender"
    COUNTER = "counter"
    BOX = "box"


class Kitten(Struct, frozen=True, order=True, gc=False):
    """A card in a hand, and the same kitten on the table."""

    colour: Colour
    number: int
    """From 0 to 15 within its colour."""
    name: str


class Trick(StrEnum):
    """Every card that is not a kitten."""

    MOVE_1 = "move-1"
    MOVE_2 = "move-2"
    MOVE_3 = "move-3"
    BLEND = "blend"
    BLEND_PULSE = "blend-pulse"
    DOG_LEFT = "dog-left"
    DOG_RIGHT = "dog-right"
    ALL_TO_BLENDER = "all-to-blender"
    COLOUR_TO_BLENDER = "colour-to-blender"
    ALL_TO_COUNTER = "all-to-counter"
    ALL_TO_BOX = "all-to-box"


Card = Kitten | Trick

ZONES = tuple(Zone)
NEIGHBOURS = {
    Zone.BLENDER: (Zone.COUNTER,),
    Zone.COUNTER: (Zone.BLENDER, Zone.BOX),
    Zone.BOX: (Zone.COUNTER,),
}

BLENDS = frozenset({Trick.BLEND, Trick.BLEND_PULSE})
STEPS = {Trick.MOVE_1: 1, Trick.MOVE_2: 2, Trick.MOVE_3: 3}
DOGS = {Trick.DOG_LEFT: 1, Trick.DOG_RIGHT: -1}
"""How many seats along each hand goes. The seat to the left is the next to play."""
SWEEPS = {
    Trick.ALL_TO_BLENDER: Zone.BLENDER,
    Trick.COLOUR_TO_BLENDER: Zone.BLENDER,
    Trick.ALL_TO_COUNTER: Zone.COUNTER,
    Trick.ALL_TO_BOX: Zone.BOX,
}
"""Cards that move kittens wholesale, and where to."""
