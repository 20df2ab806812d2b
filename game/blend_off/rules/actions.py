"""What a seat can do. A `side` is a blender: 0 is the left one (or the only one), 1 the right."""

from game.blend_off.rules.fruit import Fruit
from game.core.match import Action

LEFT, RIGHT = 0, 1


class Roll(Action, frozen=True):
    """Roll your die; in Junior, the turn's first throw of all four."""


class Take(Action, frozen=True, omit_defaults=True):
    side: int
    fruit: Fruit | None = None
    """Needed for a wild and in Junior. Otherwise leave it out, or name the fruit rolled."""


class Dump(Action, frozen=True):
    side: int


class Pour(Action, frozen=True):
    into: int


class Pass(Action, frozen=True):
    """In Rush Hour, hand all of one blender to a neighbour's."""

    side: int
    to: int
    into: int


class Blend(Action, frozen=True):
    """Claim the best order that either blender matches."""


class Call(Action, frozen=True):
    """Shout "Blunderer!" at the whole table."""


class Spill(Action, frozen=True):
    pass


class Throw(Action, frozen=True):
    """Throw the cheese fruit into a rival's blender."""

    victim: int
    side: int


class Reroll(Action, frozen=True):
    """Junior's second throw."""

    dice: tuple[int, ...]
    """The dice to throw again, each from 0 to 3."""


class EndTurn(Action, frozen=True):
    pass


Move = Roll | Take | Dump | Pour | Pass | Blend | Call | Spill | Throw | Reroll | EndTurn
