"""Who is on the couch, and how far their night has come."""

from typing import Annotated

from msgspec import Meta, Struct

from game.core.game import Feat
from game.core.match import Result
from game.core.setup import MAX_SEATS, Seat

Seats = Annotated[tuple[Seat, ...], Meta(min_length=1, max_length=MAX_SEATS)]
Leg = Annotated[int, Meta(ge=0)]


class Round(Struct):
    """A finished match."""

    game: str
    seats: Seats
    result: Result
    feats: list[Feat] = []
    leg: Leg = 0
    """Its position in the playlist."""


class Evening(Struct):
    seats: Seats
    """As they are now: a seat may have been handed to a bot since the match began."""
    playlist: list[str] = []
    """Game keys; empty for a single game."""
    title: str = ""
    rounds: list[Round] = []
    leg: Leg = 0
    challenge: str | None = None
    deck: str | None = None
    shared: list[int] = []
    """The seats that pass one device around."""
