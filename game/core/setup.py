"""Everything that decides a match before its first action."""

from enum import StrEnum
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from game.core.text import Words, tr

MAX_SEATS = 4
MAX_SEED = 2**63 - 1

Kind = Literal["human", "easy", "normal", "hard", "expert", "champion", "random"]
BOT_LEVELS: tuple[Kind, ...] = ("easy", "normal", "hard", "expert", "champion")
KINDS: tuple[Kind, ...] = ("human", *BOT_LEVELS, "random")
BOT_NAMES: dict[Kind, Words] = {
    "easy": tr("Easy bot"),
    "normal": tr("Normal bot"),
    "hard": tr("Hard bot"),
    "expert": tr("Expert bot"),
    "champion": tr("Champion bot"),
    "random": tr("Random bot"),
}


class Colour(StrEnum):
    RED = "red"
    BLUE = "blue"
    YELLOW = "yellow"
    GREEN = "green"


class Seat(Struct, frozen=True):
    kind: Kind
    colour: Colour
    name: Annotated[str, Meta(max_length=200)] = ""
    assists: tuple[str, ...] = ()
    avatar: str = ""
    profile: int | None = None


class Setup(Struct, frozen=True, kw_only=True):
    """With the log of actions, this is the whole match: rules read no file."""

    rules: Annotated[int, Meta(ge=1)]
    """The version of the game's rules. A match keeps the one that it began under."""
    game: str
    seats: Annotated[tuple[Seat, ...], Meta(min_length=1, max_length=MAX_SEATS)]
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    first: Annotated[int, Meta(ge=0, lt=MAX_SEATS)] = 0
    """Who starts, in a game with turns."""
    options: dict[str, str]
    """A value for each of the game's options."""
    content: dict[str, Any]
    """The deck, the timings and any scenario, as plain data in the game's own shape."""

    def on(self, option: str) -> bool:
        return self.options[option] == "on"


class OpenSetup(Struct, frozen=True, kw_only=True):
    """What anyone at the table knows of a setup. It has no seed, which would tell every card."""

    rules: int
    seats: tuple[Seat, ...]
    options: dict[str, str]
    content: dict[str, Any]
    """Only what the game declares to be open."""
