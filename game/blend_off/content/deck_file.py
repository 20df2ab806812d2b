"""Reading an order deck as a player types it, with every fault named."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from game.blend_off.rules.cards import (
    FINALS,
    MAX_CARDS,
    MAX_NAME,
    MAX_STARS,
    AddCard,
    Card,
    CardColour,
    Deck,
    HoldCard,
    RecipeCard,
)
from game.blend_off.rules.fruit import ANY, CAPACITY, FACES, FRUITS, SMALLEST_ORDER, Face, Recipe
from game.core.deck_reader import DeckReader
from game.core.errors import BadInput, quoted
from game.core.text import tr

_KINDS = ("fruit", "add", "hold")
_CARD_KEYS = ("name", *_KINDS, "stars", "colour", "place")
_OTHER_SPELLINGS = {
    "cards": "card",
    "fruits": "fruit",
    "star": "stars",
    "bananas": "banana",
    "oranges": "orange",
    "strawberries": "strawberry",
    "mangos": "mango",
    "mangoes": "mango",
    "blueberries": "blueberry",
    "?": ANY,
    "wild": ANY,
}
_WORDS = (
    tr("banana", context="in a deck file"),
    tr("orange", context="in a deck file"),
    tr("strawberry", context="in a deck file"),
    tr("mango", context="in a deck file"),
    tr("blueberry", context="in a deck file"),
    tr("any", context="in a deck file"),
    tr("and", context="in a deck file"),
)


def _recipe(reader: DeckReader, value: object) -> Recipe:
    if isinstance(value, list) and len(value) == 1 and isinstance(value[0], str):
        value = value[0]
    words = _listed(reader, value) if isinstance(value, str) else value
    if not isinstance(words, list):
        reader.note(
            tr('fruit must be a list such as ["banana", "mango"], not {value}', value=quoted(value))
        )
        return ()
    if not SMALLEST_ORDER <= len(words) <= CAPACITY:
        reader.note(
            tr(
                "a recipe takes {fewest} to {most} fruits, not {found}",
                fewest=SMALLEST_ORDER,
                most=CAPACITY,
                found=len(words),
            )
        )
    faces: list[Face | None] = [
        reader.word(tr("unknown fruit"), word, FACES) for word in words[:CAPACITY]
    ]
    return tuple(face or ANY for face in faces)


def _listed(reader: DeckReader, text: str) -> list[str]:
    return [word for word in re.findall(r"[^\s,+&]+", text) if reader.in_english(word) != "and"]


def _card(reader: DeckReader, number: int, table: object) -> Card | None:
    named = table.get("name") if isinstance(table, dict) else None
    reader.where = tr("card {number}", number=number)
    if isinstance(named, str):
        reader.where = tr("card {number} ({name})", number=number, name=quoted(named.strip()))
    if not isinstance(table, dict):
        reader.note(
            tr("this should be a table that starts with [[card]], not {value}", value=quoted(table))
        )
        return None
    given = reader.keys(table, _CARD_KEYS)
    name = reader.name(given["name"], MAX_NAME) if "name" in given else ""
    colours: Sequence[CardColour] = get_args(CardColour)
    colour = reader.word(tr("unknown colour"), given.get("colour", "orange"), colours) or "orange"
    place = reader.number("place", given["place"], FINALS) if "place" in given else None
    if place and colour != "orange":
        reader.note(tr("only an orange card can have a place"))
    kinds = [kind for kind in _KINDS if kind in given]
    if len(kinds) != 1:
        if kinds or len(given) == len(table):  # otherwise a misspelt key has been reported
            reader.note(tr("a card needs exactly one of fruit, add and hold"))
        return None
    if "fruit" in given:
        if not name:
            reader.note(tr("a recipe needs a name"))
        fruit = _recipe(reader, given["fruit"])
        stars = reader.number("stars", given.get("stars", max(1, len(fruit) - 1)), MAX_STARS)
        return RecipeCard(name=name, colour=colour, place=place, fruit=fruit, stars=stars)
    if "stars" in given:
        reader.note(tr("a special has no stars of its own: Add gives one and Hold takes one away"))
    if "hold" in given:
        slot = reader.number("hold", given["hold"], CAPACITY)
        return HoldCard(name=name or "Hold", colour=colour, place=place, slot=slot)
    words = given["add"] if isinstance(given["add"], list) else [given["add"]]
    if len(words) != 1:
        reader.note(tr("add takes one fruit, not {found}", found=len(words)))
    elif added := reader.word(tr("unknown fruit"), words[0], FRUITS):
        return AddCard(name=name or f"Add {added.title()}", colour=colour, place=place, fruit=added)
    return None


def _cards(reader: DeckReader, tables: object) -> tuple[Card, ...]:
    if not isinstance(tables, list):
        reader.note(tr("each card must start with [[card]], in double brackets"))
    elif not tables:
        reader.note(tr("there are no cards; start each one with [[card]]"))
    elif len(tables) > MAX_CARDS:
        reader.note(
            tr(
                "{found:,} cards are more than the limit of {limit}",
                found=len(tables),
                limit=MAX_CARDS,
            )
        )
    else:
        cards = [_card(reader, number, table) for number, table in enumerate(tables, start=1)]
        return tuple(card for card in cards if card)
    return ()


def read_deck(path: Path) -> Deck:
    reader = DeckReader(path.name, _OTHER_SPELLINGS, _WORDS)
    given = reader.read(path, ("name", "card"), MAX_NAME, repeated="card")
    cards = _cards(reader, given.get("card", []))
    reader.raise_any()
    return Deck(given["name"], cards)


def scenario_cards(entries: object, deck: Deck) -> tuple[Card, ...]:
    """Each entry is the name of one of the deck's cards, or a card written out in full."""
    if not isinstance(entries, list) or not 1 <= len(entries) <= MAX_CARDS:
        raise BadInput(tr("scenario: cards must be a list of 1 to {limit} cards", limit=MAX_CARDS))
    reader, cards = DeckReader("scenario", _OTHER_SPELLINGS, _WORDS), []
    by_name = {card.name.casefold(): card for card in reversed(deck.cards)}
    for number, entry in enumerate(entries, start=1):
        if isinstance(entry, str):
            reader.where = tr("card {number}", number=number)
            cards.append(by_name.get(reader.word(tr("unknown card"), entry, list(by_name)) or ""))
        else:
            cards.append(_card(reader, number, entry))
    reader.raise_any()
    return tuple(card for card in cards if card)
