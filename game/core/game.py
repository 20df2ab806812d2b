"""What a game tells the rest of the program about itself."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from msgspec import structs

from game.core.awards import Award, Feat
from game.core.errors import BadInput, unknown
from game.core.match import Bot, Entry, Match, Result, ticks
from game.core.setup import BOT_LEVELS, MAX_SEATS, Kind, OpenSetup, Seat, Setup
from game.core.text import Text, Words, tr, with_count

if TYPE_CHECKING:
    from pathlib import Path

ON_OFF: Mapping[str, Words] = {"off": tr("Off"), "on": tr("On")}
_CLOSING_TICKS = ticks(6)
_SYNONYMS = dict.fromkeys(("true", "yes", "1"), "on") | dict.fromkeys(("false", "no", "0"), "off")


@dataclass(frozen=True)
class Option:
    """A house rule for the whole table."""

    name: str
    label: Text
    about: Text
    default: str
    labels: Mapping[str, Words] = field(default_factory=lambda: ON_OFF, hash=False)
    """For each value that it may take."""
    for_child: str = ""
    """The value that it takes with a small child at the table, if that matters."""

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(self.labels)

    def label_of(self, value: str) -> Words:
        return self.labels[value]

    def parse(self, text: str) -> str:
        value = _word(text)
        if self.choices == tuple(ON_OFF):
            value = _SYNONYMS.get(value, value)
        if value not in self.choices:
            raise BadInput(
                unknown(tr("unknown value of {option}", option=self.name), text, self.choices)
            )
        return value


@dataclass(frozen=True)
class Assist:
    """A help for one seat."""

    name: str
    label: Text
    about: Text
    for_last_place: bool = False
    """Whether it is offered to whoever came last in the match before."""
    for_child: bool = False
    """Whether a small child always has it."""


BEST_OF = Option(
    "best-of",
    tr("Best of"),
    tr("Keep playing until someone wins the series."),
    "1",
    {"1": "1", "3": "3", "5": "5"},
)
POINTS = tr("{count} point", "{count} points")


def _takes_no_deck(path: "Path") -> tuple[str, Words]:
    raise BadInput(tr("{file}: this game takes no deck", file=path.name))


def _scenario_alone(deck: "Path | None", scenario: Mapping[str, Any]) -> dict[str, Any]:
    if deck:
        _takes_no_deck(deck)
    return dict(scenario)


def _closing_seconds(log: Sequence[Entry], _: Result) -> range:
    end = log[-1].tick + 1 if log else 0
    return range(max(0, end - _CLOSING_TICKS), end)


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    """One way to play a box."""

    key: str
    title: Text
    blurb: Text
    actions: Any
    """The union of its Action classes."""
    start: Callable[[Setup], Match[Any, Any]]
    """Raises BadInput for content that is malformed or cannot be played by these seats."""
    bot: Callable[[Kind, OpenSetup, random.Random], Bot[Any, Any]]
    seats: range = range(2, MAX_SEATS + 1)
    cooperative: bool = False
    """The seats are one team: each has the team's score and first place."""
    levels: tuple[Kind, ...] = ("easy", "normal", "hard")
    """The bot levels that play differently, weakest first."""
    stand_in: str = ""
    """The key of the game that a night plays instead, when this one cannot seat everyone."""
    for_child: str = ""
    """If it is a race of reflexes, the key of what a small child plays with others instead."""
    minutes: Callable[[int, Mapping[str, str]], float] = lambda _seats, _options: 3
    """How long people take, from the number of seats and any house rules that are set."""
    unit: Text = POINTS
    """What its scores count."""
    challenge_units: Mapping[str, Text] = field(default_factory=dict)
    """What its challenges count, by the `unit` in their files."""
    options: tuple[Option, ...] = ()
    assists: tuple[Assist, ...] = ()
    help_steps: tuple[tuple[str, ...], ...] = ()
    """The helps that Even it out gives, weakest first. Each loss is two steps."""
    rules_version: int = 1
    decks: "Path | None" = None
    """The folder of shipped decks, if the lobby offers a choice."""
    content: Callable[["Path | None", Mapping[str, Any]], dict[str, Any]] = _scenario_alone
    """Setup.content from a deck file (None for the usual one) and a scenario (often empty)."""
    describe_deck: Callable[["Path"], tuple[str, Words]] = _takes_no_deck
    """A deck's name and a one-line summary. Raises BadInput if this game cannot use it."""
    open_content: Callable[[Mapping[str, Any]], dict[str, Any]] = lambda _: {}
    """The part of Setup.content that a bot may know."""
    notes: Mapping[str, Text] = field(default_factory=dict)
    """By the key in Result.note."""
    awards: Mapping[str, Award] = field(default_factory=dict)
    feats: Callable[[Setup, Sequence[Entry]], list[Feat]] = lambda _setup, _log: []
    deciding_moment: Callable[[Sequence[Entry], Result], range] = _closing_seconds
    """The ticks that an instant replay shows."""

    def amount(self, count: int, challenge_unit: str = "") -> Text:
        """A score with its unit, such as "3 stars"."""
        return with_count(self.challenge_units.get(challenge_unit, self.unit), count)

    def level_played(self, kind: Kind) -> Kind:
        """A level above this game's strongest plays as its strongest."""
        return self.levels[-1] if kind in BOT_LEVELS and kind not in self.levels else kind

    def note(self, result: Result) -> Words:
        return self.notes.get(result.note, "")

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
                raise BadInput(unknown(tr("unknown {game} option", game=self.key), name, known))
            values[_word(name)] = known[_word(name)].parse(text)
        return values

    def settle_seat(self, seat: Seat) -> Seat:
        known = [assist.name for assist in self.assists]
        for name in seat.assists:
            if _word(name) not in known:
                raise BadInput(unknown(tr("unknown {game} help", game=self.key), name, known))
        chosen = set(map(_word, seat.assists))
        return structs.replace(seat, assists=tuple(name for name in known if name in chosen))

    def set_up(
        self,
        seats: Sequence[Seat],
        seed: int,
        *,
        first: int = 0,
        options: Mapping[str, str] | None = None,
        deck: "Path | None" = None,
        scenario: Mapping[str, Any] | None = None,
    ) -> Setup:
        """A checked setup. A scenario (a challenge or a lesson) may seat one player alone."""
        if not scenario and len(seats) not in self.seats:
            raise BadInput(self._wrong_size(len(seats)))
        return Setup(
            rules=self.rules_version,
            game=self.key,
            seats=tuple(map(self.settle_seat, seats)),
            seed=seed,
            first=first,
            options=self.settle_options(options or {}),
            content=self.content(deck, scenario or {}),
        )

    def _wrong_size(self, given: int) -> Text:
        fewest, most = self.seats[0], self.seats[-1]
        if fewest < most:
            return tr(
                "{game} takes {fewest} to {most} seats, not {given}",
                game=self.title,
                fewest=fewest,
                most=most,
                given=given,
            )
        return tr(
            "{game} takes exactly {most} seats, not {given}",
            game=self.title,
            most=most,
            given=given,
        )


def _word(text: str) -> str:
    return text.strip().casefold().replace("_", "-")
