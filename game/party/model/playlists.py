"""The nights that can be chosen, and how long each takes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import cycle, islice
from typing import Annotated

from msgspec import Meta, Struct

from game.core.files import read_toml
from game.core.game import Game
from game.core.setup import MAX_SEATS
from game.core.shapes import shaped
from game.core.text import Words, tr
from game.paths import LEVELS
from game.registry import find_game

VERSION = 1
MAX_GAMES = 12
OWN = "own"
"""The key of the night that the host edited."""
_MINUTES_BETWEEN_GAMES = 1
_MOST_OVERRUN = 1.1


class _NightFile(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    about: str
    games: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MAX_GAMES)]
    picture: str = "icons/party"
    minutes: Annotated[int, Meta(ge=0)] = 0
    gentle: bool = False
    options: dict[str, str] = {}


@dataclass(frozen=True)
class Playlist:
    title: Words
    about: Words
    games: tuple[str, ...]
    picture: str = "icons/party"
    key: str = OWN
    """For a shipped night, its file's name."""
    minutes: int = 0
    """If set, the games are taken in turn until they fill this time."""
    gentle: bool = False
    options: tuple[tuple[str, str], ...] = ()
    """House rules, for each game that has them."""

    def games_for(self, guests: int, suit: Callable[[Game], Game] = lambda game: game) -> list[str]:
        """`suit` gives what each game would become for these guests."""
        if not self.minutes:
            return list(self.games)
        chosen: list[str] = []
        for key in islice(cycle(self.games), MAX_GAMES * len(self.games)):
            longer = estimate(
                [suit(find_game(each)).key for each in (*chosen, key)], guests, dict(self.options)
            )
            if len(chosen) < MAX_GAMES and (not chosen or longer <= self.minutes * _MOST_OVERRUN):
                chosen.append(key)
        return chosen


@cache
def shipped() -> tuple[Playlist, ...]:
    paths = sorted((LEVELS / "nights").glob("*.toml"))
    files = {path.stem: shaped(read_toml(path, VERSION), _NightFile, path.name) for path in paths}
    return tuple(
        Playlist(
            tr(file.title),
            tr(file.about),
            file.games,
            file.picture,
            key,
            file.minutes,
            file.gentle,
            tuple(file.options.items()),
        )
        for key, file in files.items()
    )


def own_playlist(games: Sequence[str]) -> Playlist:
    return Playlist(tr("Your own night"), tr("The playlist you last edited."), tuple(games))


def find_playlist(key: str) -> Playlist:
    """A night whose file has gone is called by its key."""
    known = (own_playlist(()), *shipped())
    return next((each for each in known if each.key == key), Playlist(key, "", (), key=key))


def adapted(game: Game, guests: int) -> Game:
    """The game itself, or its stand-in if it cannot seat this many."""
    seats = min(max(guests, game.seats[0]), MAX_SEATS)
    return find_game(game.stand_in) if game.stand_in and seats not in game.seats else game


def estimate(keys: Sequence[str], guests: int, options: Mapping[str, str]) -> int:
    """In minutes, for people."""
    games = [adapted(find_game(key), guests) for key in keys]
    return round(
        sum(
            game.minutes(min(max(guests, game.seats[0]), game.seats[-1]), options)
            + _MINUTES_BETWEEN_GAMES
            for game in games
        )
    )
