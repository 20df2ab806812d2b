"""Deck files and scenario tables as people write them, turned into Setup.content."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from game.core.deck_reader import DeckReader, plain_word
from game.core.errors import BadInput, quoted
from game.core.setup import MAX_SEATS, Colour
from game.core.shapes import shaped
from game.core.text import Words, tr
from game.kittens.rules.cards import Trick
from game.kittens.rules.table import Goal
from game.kittens.rules.terms import (
    FEWEST_SEATS,
    LARGEST_HEAD_START,
    LONGEST_DECK_NAME,
    LONGEST_KITTEN_NAME,
    LONGEST_WAIT,
    MOST_OF_A_CARD,
    SHORTEST_WAIT,
    Content,
    Deck,
    Scenario,
    Timings,
    check_deck,
)
from game.paths import LEVELS

STANDARD_DECK = LEVELS / "kittens.toml"


def _kittens(reader: DeckReader, colour: str, names: object) -> list[str]:
    if not isinstance(names, list):
        reader.note(
            tr('{colour} must be a list of names in quotes, like ["Pip", "Moss"]', colour=colour)
        )
        return []
    tidy = []
    for name in names:
        reader.where = tr("the {colour} kitten {name}", colour=colour, name=quoted(name))
        tidy.append(reader.name(name, LONGEST_KITTEN_NAME))
    reader.where = ""
    return tidy


_SECTIONS: dict[str, tuple[Iterable[str], Callable[[DeckReader, str, object], object]]] = {
    "kittens": (Colour, _kittens),
    "cards": (Trick, partial(DeckReader.number, least=0, most=MOST_OF_A_CARD)),
    "timings": (
        Timings.__struct_encode_fields__,
        partial(DeckReader.seconds, least=SHORTEST_WAIT, most=LONGEST_WAIT),
    ),
}
"""Each heading's keys, and how their values are read."""


def read_deck(path: Path) -> Deck:
    """Whatever the file leaves out is as in the standard deck."""
    table = _read(STANDARD_DECK)
    if path != STANDARD_DECK:
        own = _read(path)
        if own.keys().isdisjoint(_SECTIONS):
            raise BadInput(
                tr("{file}: a Kittens deck needs [kittens], [cards] or [timings]", file=path.name)
            )
        merged = {section: table[section] | own.get(section, {}) for section in _SECTIONS}
        table |= own | merged
    deck = shaped(table, Deck, path.name)
    check_deck(deck, path.name)
    return deck


def describe_deck(path: Path) -> tuple[str, Words]:
    deck = read_deck(path)
    return deck.name, tr(
        "{fewest} to {most} cards; kittens a colour: {kittens}; Blends: {blends}",
        fewest=deck.size(FEWEST_SEATS),
        most=deck.size(MAX_SEATS),
        kittens=len(deck.kittens[Colour.RED]),
        blends=deck.blends,
    )


def content(deck: Path | None, scenario: Mapping[str, Any]) -> dict[str, Any]:
    whole = Content(read_deck(deck or STANDARD_DECK), _scenario(scenario) if scenario else None)
    # Through JSON, so that it equals what a recording's header gives back.
    return msgspec.json.decode(msgspec.json.encode(whole), type=dict[str, Any])


def _read(path: Path) -> dict[str, Any]:
    reader = DeckReader(path.name)
    table = reader.read(path, Deck.__struct_encode_fields__, LONGEST_DECK_NAME)
    if "head-start" in table:
        table["head-start"] = reader.number(
            "head-start", table["head-start"], LARGEST_HEAD_START, least=0
        )
    for heading, (keys, read) in _SECTIONS.items():
        if heading in table:
            given = reader.section(heading, table[heading], keys)
            table[heading] = {key: read(reader, key, value) for key, value in given.items()}
    reader.raise_any()
    return table


def _scenario(table: Mapping[str, Any]) -> Scenario:
    reader = DeckReader("scenario")
    given = reader.keys(table, Scenario.__struct_fields__)
    reader.word(tr("unknown goal"), given.get("goal", Goal.POINTS), Goal)
    reader.raise_any()
    return shaped({key: _words(value) for key, value in given.items()}, Scenario, "scenario")


def _words(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_words(item) for item in value]
    return plain_word(value) if isinstance(value, str) else value
