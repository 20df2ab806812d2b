"""A party night's playlists, points and awards."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from game.core.awards import Award
from game.core.files import read_toml
from game.core.game import Game
from game.core.match import rank
from game.core.setup import Colour, Seat
from game.core.shapes import shaped
from game.core.text import Words, tr, with_count
from game.paths import LEVELS
from game.registry import box_of, find_game
from game.storage.evening import Round

VERSION = 1
MAX_GAMES = 8
OWN = "own"
"""The key of the night that the host edited."""
POINTS = (5, 3, 2, 1)
"""For first to fourth place."""
_AWARDS_EACH = 2
_AwardKey = tuple[str, str]
"""The key of a box, and that of one of its awards."""


class _NightFile(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    about: str
    games: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MAX_GAMES)]
    picture: str = "icons/party"


@dataclass(frozen=True)
class Playlist:
    title: Words
    about: Words
    games: tuple[str, ...]
    picture: str = "icons/party"
    key: str = OWN
    """For a shipped night, its file's name."""


class WonAward(NamedTuple):
    title: Words
    caption: Words
    picture: str


@cache
def _shipped() -> tuple[Playlist, ...]:
    paths = sorted((LEVELS / "nights").glob("*.toml"))
    files = {path.stem: shaped(read_toml(path, VERSION), _NightFile, path.name) for path in paths}
    return tuple(
        Playlist(tr(file.title), tr(file.about), file.games, file.picture, key)
        for key, file in files.items()
    )


def playlists() -> list[Playlist]:
    return list(_shipped())


def own_playlist(games: Sequence[str]) -> Playlist:
    return Playlist(tr("Your own night"), tr("The playlist you last edited."), tuple(games))


def night_title(key: str) -> Words:
    """A night whose file has gone is called by its key."""
    return next((each.title for each in (own_playlist(()), *_shipped()) if each.key == key), key)


def adapted(game: Game, seats: int) -> Game:
    """The game itself, or its stand-in if it cannot seat this many."""
    return find_game(game.stand_in) if game.stand_in and seats not in game.seats else game


def points(rounds: Sequence[Round], colour: Colour) -> int:
    """Points belong to a colour, so whoever takes over a seat takes them too."""
    return sum(
        POINTS[place - 1]
        for played in rounds
        for seat, place in zip(played.seats, played.result.places, strict=False)
        if seat.colour == colour
    )


def standings(rounds: Sequence[Round], seats: Sequence[Seat]) -> tuple[int, ...]:
    """Each seat's place. Level points are split by the latest game that splits them."""
    return rank(
        [
            (points(rounds, seat.colour), [points([each], seat.colour) for each in rounds[::-1]])
            for seat in seats
        ]
    )


def awards(rounds: Sequence[Round], seats: Sequence[Seat]) -> list[list[WonAward]]:
    """One or two for each seat. Whoever leads in nothing gets their best runner-up figure."""
    figures: dict[_AwardKey, dict[Colour, float]] = defaultdict(dict)
    kinds: dict[_AwardKey, Award] = {}
    for played in rounds:
        game = find_game(played.game)
        for feat in (feat for feat in played.feats if feat.award in game.awards):
            key = box_of(game).key, feat.award
            kinds[key] = game.awards[feat.award]
            _count(figures[key], played.seats[feat.seat].colour, feat.value, kinds[key])
    claims = []
    for key, by_colour in figures.items():
        sign = -1 if kinds[key].best == "lowest" else 1
        places = rank([sign * value for value in by_colour.values()])
        for (colour, value), place in zip(by_colour.items(), places, strict=True):
            claims.append((place, places.count(place), colour, key, value))
    won: dict[Colour, list[WonAward]] = {seat.colour: [] for seat in seats}
    given: set[_AwardKey] = set()
    for held in range(_AWARDS_EACH):
        for place, _, colour, key, value in sorted(claims, key=lambda claim: claim[:2]):
            wanting = colour in won and len(won[colour]) == held
            if wanting and (key not in given if place == 1 else not held):
                award = kinds[key]
                title = award.title if place == 1 else tr("Nearly {award}", award=award.title)
                caption = with_count(award.caption, round(value, 1))
                won[colour].append(WonAward(title, caption, award.picture))
                given.update([key] if place == 1 else [])
    return [won[seat.colour] or [_for_turning_up(rounds, seat.colour)] for seat in seats]


def _count(figures: dict[Colour, float], colour: Colour, value: float, award: Award) -> None:
    values = [figures[colour], value] if colour in figures else [value]
    figures[colour] = {"most": sum(values), "highest": max(values), "lowest": min(values)}[
        award.best
    ]


def _for_turning_up(rounds: Sequence[Round], colour: Colour) -> WonAward:
    played = sum(seat.colour == colour for each in rounds for seat in each.seats)
    caption = tr("Played {count} game", "Played {count} games", count=played)
    return WonAward(tr("Good Company"), caption, "icons/people")
