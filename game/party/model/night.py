"""A party night's playlists, points and awards."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from game.core.files import read_toml, shaped
from game.core.game import Feat, Game
from game.core.match import rank
from game.core.setup import Colour, Seat
from game.core.words import counted
from game.paths import LEVELS
from game.registry import games
from game.storage.evening import Round

VERSION = 1
MAX_GAMES = 8
OWN_TITLE = "Your own night"
POINTS = (5, 3, 2, 1)
"""For first to fourth place."""
_AWARDS_EACH = 2


class Playlist(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    about: str
    games: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MAX_GAMES)]
    picture: str = "icons/party"


class Award(NamedTuple):
    title: str
    caption: str
    picture: str


def playlists() -> list[Playlist]:
    files = sorted((LEVELS / "nights").glob("*.toml"))
    return [shaped(read_toml(path, VERSION), Playlist, path.name) for path in files]


def adapted(game: Game, seats: int) -> Game:
    """The game itself, or else its nearest relative that seats this many."""
    relatives = (other for other in games() if other.box == game.box and seats in other.seats)
    return min(
        relatives,
        key=lambda other: (other is not game, other.score_unit != game.score_unit),
        default=game,
    )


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


def awards(rounds: Sequence[Round], seats: Sequence[Seat]) -> list[list[Award]]:
    """One or two for each seat. Whoever leads in nothing gets their best runner-up figure."""
    figures: dict[str, dict[Colour, float]] = defaultdict(dict)
    kinds: dict[str, Feat] = {}
    for played in rounds:
        for feat in played.feats:
            kinds[feat.title] = feat
            _count(figures[feat.title], played.seats[feat.seat].colour, feat)
    claims = []
    for title, by_colour in figures.items():
        sign = -1 if kinds[title].best == "lowest" else 1
        places = rank([sign * value for value in by_colour.values()])
        for (colour, value), place in zip(by_colour.items(), places, strict=True):
            claims.append((place, places.count(place), colour, title, value))
    won: dict[Colour, list[Award]] = {seat.colour: [] for seat in seats}
    given: set[str] = set()
    for held in range(_AWARDS_EACH):
        for place, _, colour, title, value in sorted(claims, key=lambda claim: claim[:2]):
            wanting = colour in won and len(won[colour]) == held
            if wanting and (title not in given if place == 1 else not held):
                caption = _worded(kinds[title].caption, value)
                name = title if place == 1 else f"Nearly {title}"
                won[colour].append(Award(name, caption, kinds[title].picture))
                given.update([title] if place == 1 else [])
    return [won[seat.colour] or [_for_turning_up(rounds, seat.colour)] for seat in seats]


def _worded(caption: str, value: float) -> str:
    figure = f"{round(value, 1):g}"
    return caption.replace("{}", figure).replace("(s)", "" if figure == "1" else "s")


def _count(figures: dict[Colour, float], colour: Colour, feat: Feat) -> None:
    values = [figures[colour], feat.value] if colour in figures else [feat.value]
    figures[colour] = {"most": sum(values), "highest": max(values), "lowest": min(values)}[
        feat.best
    ]


def _for_turning_up(rounds: Sequence[Round], colour: Colour) -> Award:
    played = sum(seat.colour == colour for each in rounds for seat in each.seats)
    return Award("Good Company", f"Played {counted(played, 'game')}", "icons/people")
