"""Buttons, named by their position on a pad, and how they are shown."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from game.core.text import Text, Words


class Button(StrEnum):
    """The values are stored in the settings file."""

    SOUTH = "south"
    EAST = "east"
    WEST = "west"
    NORTH = "north"
    LB = "lb"
    RB = "rb"
    LT = "lt"
    RT = "rt"
    BACK = "back"
    START = "start"
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"


DIRECTIONS = (Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT)

Shape = Literal["round", "key", "shoulder", "trigger", "pill", "dpad", "stick"]


@dataclass(frozen=True)
class Glyph:
    """What is printed on a button."""

    label: str
    shape: Shape
    symbol: str = ""
    """A picture drawn instead of the label: cross, circle, square, triangle, or a direction."""
    colour: str = ""
    """As hex, for a button that has a colour of its own."""

    wording: Text | None = None
    """For a label that is a word, such as Space."""

    @property
    def words(self) -> Words:
        return self.wording or self.label
