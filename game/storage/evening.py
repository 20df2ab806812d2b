"""Who is on the couch, and how far their night has come."""

from typing import Annotated

from msgspec import Meta, Struct

from game.core.awards import Feat
from game.core.match import Result
from game.core.setup import MAX_SEATS, Seat
from game.input.identity import Mark

Seats = Annotated[tuple[Seat, ...], Meta(min_length=1, max_length=MAX_SEATS)]


class Round(Struct):
    """A finished match."""

    game: str
    seats: Seats
    result: Result
    feats: list[Feat] = []


class Absentee(Struct, frozen=True):
    """Someone who left their seat, or gave it to a bot."""

    seat: Seat
    device: Mark | None = None


class Evening(Struct):
    seats: Seats
    """As they are now: a seat may have been handed to a bot since the match began."""
    playlist: Annotated[list[str], Meta(min_length=1)]
    """Game keys. Only a night has more than one."""
    night: str = ""
    """The night's key, if this is one."""
    rounds: list[Round] = []
    challenge: str | None = None
    devices: Annotated[tuple[Mark | None, ...], Meta(max_length=MAX_SEATS)] = ()
    """What each seat was last played on."""
    away: Annotated[tuple[Absentee, ...], Meta(max_length=MAX_SEATS)] = ()

    @property
    def adds_up(self) -> bool:
        """Whether every seat, place and game that it mentions is there."""
        return (
            (not self.night or len(self.rounds) <= len(self.playlist))
            and len({seat.colour for seat in self.seats}) == len(self.seats)
            and all(
                len(played.seats) == len(played.result.scores) == len(played.result.places)
                and all(1 <= place <= len(played.seats) for place in played.result.places)
                and all(0 <= feat.seat < len(played.seats) for feat in played.feats)
                for played in self.rounds
            )
        )
