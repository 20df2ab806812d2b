"""Deck files and scenario tables as people write them, turned into Setup.content."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import msgspec

from game.core.errors import BadInput, quoted, unknown
from game.core.files import read_toml, shaped, tidy_name
from game.core.setup import MAX_SEATS, Colour
from game.kittens.rules.cards import Trick
from game.kittens.rules.content import (
    FEWEST_SEATS,
    LARGEST_HEAD_START,
    LONGEST_DECK_NAME,
    LONGEST_WAIT,
    MOST_OF_A_CARD,
    SHORTEST_WAIT,
    Content,
    Deck,
    Scenario,
    Timings,
    check_deck,
)
from game.kittens.rules.table import Goal
from game.paths import LEVELS

VERSION = 1
STANDARD_DECK = LEVELS / "kittens.toml"

_SECTIONS: dict[str, Iterable[str]] = {
    "kittens": Colour,
    "cards": Trick,
    "timings": Timings.__struct_encode_fields__,
}


def read_deck(path: Path) -> Deck:
    """Whatever the file leaves out is as in the standard deck."""
    table = _read(STANDARD_DECK)
    if path != STANDARD_DECK:
        own = _read(path)
        if own.keys().isdisjoint(_SECTIONS):
            raise BadInput(f"{path.name}: a Kittens deck needs [kittens], [cards] or [timings]")
        merged = {section: table[section] | own.get(section, {}) for section in _SECTIONS}
        table |= {"name": tidy_name(path.stem)[:LONGEST_DECK_NAME] or "Deck"} | own | merged
    deck = shaped(table, Deck, path.name)
    check_deck(deck, path.name)
    return deck


def describe_deck(path: Path) -> tuple[str, str]:
    deck = read_deck(path)
    return deck.name, (
        f"{deck.size(FEWEST_SEATS)} to {deck.size(MAX_SEATS)} cards; "
        f"kittens a colour: {len(deck.kittens[Colour.RED])}; Blends: {deck.blends}"
    )


def content(deck: Path | None, scenario: Mapping[str, Any]) -> dict[str, Any]:
    whole = Content(read_deck(deck or STANDARD_DECK), _scenario(scenario) if scenario else None)
    # Through JSON, so that it equals what a recording's header gives back.
    return msgspec.json.decode(msgspec.json.encode(whole), type=dict[str, Any])


def _read(path: Path) -> dict[str, Any]:
    table = read_toml(path, VERSION)
    try:
        table = _known_keys(table, Deck.__struct_encode_fields__, "key of a Kittens deck")
        for section, keys in _SECTIONS.items():
            if section in table:
                if not isinstance(table[section], dict):
                    raise BadInput(f"{section} must be a table that starts with [{section}]")
                table[section] = _known_keys(table[section], keys, f"key in [{section}]")
        _tidy_values(table)
    except BadInput as error:
        raise BadInput(f"{path.name}: {error}") from None
    return table


def _tidy_values(table: dict[str, Any]) -> None:
    """Done here because the type checker's messages cannot name a table's key."""
    if isinstance(table.get("name"), str):
        table["name"] = tidy_name(table["name"])
        if not 1 <= len(table["name"]) <= LONGEST_DECK_NAME:
            raise BadInput(f"the name needs 1 to {LONGEST_DECK_NAME} characters")
    for colour, names in table.get("kittens", {}).items():
        if not (isinstance(names, list) and all(isinstance(name, str) for name in names)):
            raise BadInput(f'{colour} must be a list of names in quotes, like ["Pip", "Moss"]')
        names[:] = map(tidy_name, names)
    _check_count("head-start", table.get("head-start", 0), LARGEST_HEAD_START)
    for card, count in table.get("cards", {}).items():
        _check_count(card, count, MOST_OF_A_CARD)
    for key, seconds in table.get("timings", {}).items():
        if type(seconds) not in (int, float) or not SHORTEST_WAIT <= seconds <= LONGEST_WAIT:
            raise BadInput(
                f"{key} must be a number of seconds, {SHORTEST_WAIT} to {LONGEST_WAIT:g}"
            )


def _check_count(key: str, count: object, most: int) -> None:
    if type(count) is not int or not 0 <= count <= most:
        raise BadInput(f"{key} must be a whole number from 0 to {most}, with no quotes")


def _scenario(table: Mapping[str, Any]) -> Scenario:
    try:
        tidy = _known_keys(table, Scenario.__struct_fields__, "key")
    except BadInput as error:
        raise BadInput(f"scenario: {error}") from None
    tidy = {key: _words(value) for key, value in tidy.items()}
    if tidy.get("goal", Goal.POINTS) not in tuple(Goal):
        raise BadInput(f"scenario: {unknown('goal', tidy['goal'], Goal)}")
    return shaped(tidy, Scenario, "scenario")


def _known_keys(table: Mapping[str, Any], keys: Iterable[str], kind: str) -> dict[str, Any]:
    known, tidy = [str(key) for key in keys], {}
    for key, value in table.items():
        if (word := _word(key)) not in known:
            raise BadInput(unknown(kind, key, known))
        if word in tidy:
            raise BadInput(f"{quoted(word)} is given twice")
        tidy[word] = value
    return tidy


def _words(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_words(item) for item in value]
    return _word(value) if isinstance(value, str) else value


def _word(text: str) -> str:
    return re.sub(r"[\s_/]+", "-", text.strip().casefold()).replace("color", "colour")
