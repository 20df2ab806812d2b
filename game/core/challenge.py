"""Solo challenges: the files of levels/challenges, in the order of their names."""

from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from game.core.files import read_toml
from game.core.game import Game
from game.core.match import Result
from game.core.setup import MAX_SEATS, MAX_SEED, Colour, Seat, Setup
from game.core.shapes import shaped
from game.paths import LEVELS

VERSION = 1


class Challenge(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    key: str
    """The file's name, under which bests are stored."""
    title: str
    about: str
    picture: str = "icons/trophy"
    """A name in assets/art."""
    game: str
    stars: tuple[int, int, int]
    """The player's scores that earn one, two and three stars."""
    unit: str
    """What the score counts: a key of its game's challenge_units."""
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)] = 0
    rivals: Annotated[
        tuple[Literal["easy", "normal", "hard", "expert", "champion"], ...],
        Meta(max_length=MAX_SEATS - 1),
    ] = ()
    options: dict[str, str] = {}
    scenario: Annotated[dict[str, Any], Meta(min_length=1)]

    def set_up(self, game: Game, player: Seat) -> Setup:
        """The player takes seat 0. Colours are fixed, so that everyone gets the same deal."""
        first, *others = Colour
        seats = [Seat(player.kind, first, player.name, (), player.avatar, player.profile)]
        seats += [Seat(kind, colour) for kind, colour in zip(self.rivals, others, strict=False)]
        return game.set_up(seats, self.seed, options=self.options, scenario=self.scenario)

    def stars_for(self, score: int) -> int:
        return sum(score >= needed for needed in self.stars)

    @staticmethod
    def score(result: Result) -> int:
        return result.scores[0]


def read_challenge(path: Path) -> Challenge:
    return shaped(read_toml(path, VERSION) | {"key": path.stem}, Challenge, path.name)


def ladder() -> list[Challenge]:
    return [read_challenge(path) for path in sorted((LEVELS / "challenges").glob("*.toml"))]
