"""What a night's awards are drawn from."""

from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from game.core.text import Text


@dataclass(frozen=True)
class Award:
    title: Text
    caption: Text
    """With {count} for the figure."""
    picture: str = "icons/trophy"
    best: Literal["most", "highest", "lowest"] = "most"
    """Figures add up over a night for "most"; otherwise the single best one stands."""


class Feat(Struct, frozen=True):
    """A seat's figure from one match. It is stored in saves."""

    seat: int
    award: str
    """A key of its game's awards."""
    value: float
