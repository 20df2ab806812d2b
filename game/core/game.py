"""What a game tells the rest of the program about itself."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct, structs

from game.core.errors import BadInput, unknown
from game.core.match import Bot, Entry, Match, Result
from game.core.setup import Kind, OpenSetup, Seat, Setup

ON_OFF = ("off", "on")
_SYNONYMS = dict.fromkeys(("true", "yes", "1"), "on") | dict.fromkeys(("false", "no", "0"), "off")


@dataclass(frozen=True)
class Option:
    """A house rule for the whole table."""

    name: str
    label: str
    about: str
    default: str
    choices: tuple[str, ...] = ON_OFF

    def parse(self, text: str) -> str:
        value = _word(text)
        if self.choices == ON_OFF:
            value = _SYNONYMS.get(value, value)
        if value not in self.choices:
            raise BadInput(unknown(f"value of {self.name}", text, self.choices))
        return value


@dataclass(frozen=True)
class Assist:
    """A help for one seat."""

    name: str
    label: str
    about: str
    for_last_place: bool = False
    """Whether it is offered to whoever came last in the match before."""


BEST_OF = Option(
    "best-of", "Best of", "Keep playing until someone wins the series.", "1", ("1", "3", "5")
)


class Feat(Struct, frozen=True):
    """A seat's figure from one match, from which the night's awards are drawn."""

    seat: int
    title: str
    """The award that the best figure earns, such as "Quick Hands"."""
    caption: str
    """With {} for the figure and (s) for a plural's ending, such as "Rolled {} time(s)"."""
    value: float
    best: Literal["most", "highest", "lowest"]
    """Figures add up over a night for "most"; otherwise the single best one stands."""
    picture: str = ""
    """A name in assets/art."""


@dataclass(frozen=True, kw_only=True)
class Game:
    """One way to play: a game or a variant of it."""

    key: str
    title: str
    blurb: str
    box: str
    """The title of the tabletop game that it comes from."""
    logo: str
    icon: str
    """Both are names in assets/art: 640 by 360, and square."""
    seats: range
    score_unit: str
    options: tuple[Option, ...]
    assists: tuple[Assist, ...]
    rules_version: int
    actions: Any
    """The union of its Action classes."""
    decks: Path | None
    """The folder of shipped decks, if the lobby offers a choice."""
    content: Callable[[Path | None, Mapping[str, Any]], dict[str, Any]]
    """Setup.content from a deck file (None for the usual one) and a scenario (often empty)."""
    describe_deck: Callable[[Path], tuple[str, str]]
    """A deck's name and a one-line summary. Raises BadInput if this game cannot use it."""
    start: Callable[[Setup], Match[Any, Any]]
    """Raises BadInput for content that is malformed or cannot be played by these seats."""
    bot: Callable[[Kind, OpenSetup, random.Random], Bot[Any, Any]]
    open_content: Callable[[Mapping[str, Any]], dict[str, Any]] = lambda _: {}
    """The part of Setup.content that a bot may know."""
    feats: Callable[[Setup, Sequence[Entry]], list[Feat]]
    deciding_moment: Callable[[Sequence[Entry], Result], range]
    """The ticks that an instant replay shows."""

    def open_setup(self, setup: Setup) -> OpenSetup:
        content = self.open_content(setup.content)
        return OpenSetup(
            rules=setup.rules, seats=setup.seats, options=setup.options, content=content
        )

    def settle_options(self, chosen: Mapping[str, str]) -> dict[str, str]:
        """A value for every option: the chosen one, or else the default."""
        known = {option.name: option for option in (*self.options, BEST_OF)}
        values = {name: option.default for name, option in known.items()}
        for name, text in chosen.items():
            if _word(name) not in known:
                raise BadInput(unknown(f"{self.key} option", name, known))
            values[_word(name)] = known[_word(name)].parse(text)
        return values

    def settle_seat(self, seat: Seat) -> Seat:
        known = [assist.name for assist in self.assists]
        for name in seat.assists:
            if _word(name) not in known:
                raise BadInput(unknown(f"{self.key} help", name, known))
        chosen = set(map(_word, seat.assists))
        return structs.replace(seat, assists=tuple(name for name in known if name in chosen))

    def set_up(
        self,
        seats: Sequence[Seat],
        seed: int,
        *,
        first: int = 0,
        options: Mapping[str, str] | None = None,
        deck: Path | None = None,
        scenario: Mapping[str, Any] | None = None,
    ) -> Setup:
        """A checked setup. A scenario (a challenge or a lesson) may seat one player alone."""
        if not scenario and len(seats) not in self.seats:
            fewest, most = self.seats[0], self.seats[-1]
            wanted = f"{fewest} to {most}" if fewest < most else f"exactly {most}"
            raise BadInput(f"{self.title} takes {wanted} seats, not {len(seats)}")
        return Setup(
            rules=self.rules_version,
            game=self.key,
            seats=tuple(map(self.settle_seat, seats)),
            seed=seed,
            first=first,
            options=self.settle_options(options or {}),
            content=self.content(deck, scenario or {}),
        )


def _word(text: str) -> str:
    return text.strip().casefold().replace("_", "-")
