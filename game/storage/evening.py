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

    @property
    def adds_up(self) -> bool:
        """Whether every seat and leg that it mentions is there."""
        return (
            (not self.playlist or self.leg <= len(self.playlist))
            and set(self.shared) <= set(range(len(self.seats)))
            and all(
                len(played.seats) == len(played.result.scores) == len(played.result.places)
                and all(0 <= feat.seat < len(played.seats) for feat in played.feats)
                for played in self.rounds
            )
        )
