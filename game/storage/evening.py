"""Who has come, and how far their night, series or challenge has got."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.core.awards import Feat
from game.core.match import Result
from game.core.setup import MAX_SEATS, Colour, Kind, Seat
from game.input.identity import Mark

MAX_GUESTS = 8
"""At one time. Those who have left are kept as well."""
Occasion = Literal["night", "match", "challenge"]


class SavedGuest(Struct, frozen=True):
    id: int
    seat: Seat
    present: bool = True
    stand_in: Kind | None = None
    child: bool = False
    lessons: tuple[str, ...] | None = ()
    device: Mark | None = None
    paired: Mark | None = None


class Tip(Struct, frozen=True):
    guest: int
    favourite: int


class Round(Struct):
    """A finished match."""

    game: str
    guests: Annotated[tuple[int, ...], Meta(min_length=1, max_length=MAX_SEATS)]
    """Whose result each seat's is."""
    result: Result
    feats: list[Feat] = []
    waited: tuple[int, ...] = ()
    tips: list[Tip] = []
    final: bool = False

    def place_of(self, guest: int) -> int | None:
        return self.result.places[self.guests.index(guest)] if guest in self.guests else None


class Chair(Struct, frozen=True):
    """A seat at the match under way."""

    guest: int
    colour: Colour
    relieved: int | None = None
    """Whom a latecomer took it from."""
    since: int = 0
    """The tick on which they did."""


class Evening(Struct):
    guests: Annotated[list[SavedGuest], Meta(min_length=1)]
    playlist: Annotated[list[str], Meta(min_length=1)]
    """Game keys. Only a night has more than one."""
    night: str = ""
    """The night's key, if this is one."""
    rounds: list[Round] = []
    challenge: str | None = None
    table: Annotated[tuple[Chair, ...], Meta(max_length=MAX_SEATS)] = ()
    key: str = ""
    """Tells it from every other evening."""
    options: dict[str, str] = {}
    """A night's own house rules."""
    tips: list[Tip] = []
    final: bool = False
    """Whether the match under way is a night's final."""
    starter: int | None = None
    series_from: int = 0
    """How many of the rounds came before the series under way."""
    even_it_out: bool = False
    form: dict[int, Annotated[float, Meta(ge=-1e6, le=1e6)]] = {}
    """By guest: how far ahead or behind Even it out takes them to be."""

    @property
    def occasion(self) -> Occasion:
        return "night" if self.night else "challenge" if self.challenge else "match"

    @property
    def adds_up(self) -> bool:
        """Whether every guest, seat, place and game that it mentions is there."""
        ids = {guest.id for guest in self.guests}
        seated = [chair.guest for chair in self.table]
        return (
            (not self.night or len(self.rounds) <= len(self.playlist))
            and len(ids) == len(self.guests)
            and sum(guest.present for guest in self.guests) <= MAX_GUESTS
            and len({chair.colour for chair in self.table}) == len(ids & {*seated}) == len(seated)
            and all(chair.relieved in (None, *ids) for chair in self.table)
            and (bool(seated) or not self.challenge)
            and 0 <= self.series_from <= len(self.rounds)
            and len({len(played.guests) for played in self._series}) <= 1
            and all(
                len(ids & {*played.guests}) == len(played.guests) == len(played.result.places)
                and len(played.guests) == len(played.result.scores)
                and all(1 <= place <= len(played.guests) for place in played.result.places)
                and all(0 <= feat.seat < len(played.guests) for feat in played.feats)
                for played in self.rounds
            )
        )

    @property
    def _series(self) -> list[Round]:
        return [] if self.night else self.rounds[self.series_from :]
