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


def _recipe(reader: DeckReader, value: object) -> Recipe:
    if isinstance(value, list) and len(value) == 1 and isinstance(value[0], str):
        value = value[0]
    words = _listed(value) if isinstance(value, str) else value
    if not isinstance(words, list):
        reader.note(f'fruit must be a list such as ["banana", "mango"], not {quoted(value)}')
        return ()
    if not SMALLEST_ORDER <= len(words) <= CAPACITY:
        reader.note(f"a recipe takes {SMALLEST_ORDER} to {CAPACITY} fruits, not {len(words)}")
    faces: list[Face | None] = [reader.word("fruit", word, FACES) for word in words[:CAPACITY]]
    return tuple(face or ANY for face in faces)


def _listed(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\s,+&]+", text) if word.casefold() != "and"]


def _card(reader: DeckReader, number: int, table: object) -> Card | None:
    named = table.get("name") if isinstance(table, dict) else None
    label = f" ({quoted(named.strip())})" if isinstance(named, str) else ""
    reader.where = f"card {number}{label}: "
    if not isinstance(table, dict):
        reader.note(f"this should be a table that starts with [[card]], not {quoted(table)}")
        return None
    given = reader.keys(table, _CARD_KEYS)
    name = reader.name(given["name"], MAX_NAME) if "name" in given else ""
    colours: Sequence[CardColour] = get_args(CardColour)
    colour = reader.word("colour", given.get("colour", "orange"), colours) or "orange"
    place = reader.number("place", given["place"], FINALS) if "place" in given else None
    if place and colour != "orange":
        reader.note("only an orange card can have a place")
    kinds = [kind for kind in _KINDS if kind in given]
    if len(kinds) != 1:
        if kinds or len(given) == len(table):  # otherwise a misspelt key has been reported
            reader.note("a card needs exactly one of fruit, add and hold")
        return None
    if "fruit" in given:
        if not name:
            reader.note("a recipe needs a name")
        fruit = _recipe(reader, given["fruit"])
        stars = reader.number("stars", given.get("stars", max(1, len(fruit) - 1)), MAX_STARS)
        return RecipeCard(name=name, colour=colour, place=place, fruit=fruit, stars=stars)
    if "stars" in given:
        reader.note("a special has no stars of its own: Add gives one and Hold takes one away")
    if "hold" in given:
        slot = reader.number("hold", given["hold"], CAPACITY)
        return HoldCard(name=name or "Hold", colour=colour, place=place, slot=slot)
    words = given["add"] if isinstance(given["add"], list) else [given["add"]]
    if len(words) != 1:
        reader.note(f"add takes one fruit, not {len(words)}")
    elif added := reader.word("fruit", words[0], FRUITS):
        return AddCard(name=name or f"Add {added.title()}", colour=colour, place=place, fruit=added)
    return None


def _cards(reader: DeckReader, tables: object) -> tuple[Card, ...]:
    if not isinstance(tables, list):
        reader.note("each card must start with [[card]], in double brackets")
    elif not tables:
        reader.note("there are no cards; start each one with [[card]]")
    elif len(tables) > MAX_CARDS:
        reader.note(f"{len(tables):,} cards are more than the limit of {MAX_CARDS}")
    else:
        cards = [_card(reader, number, table) for number, table in enumerate(tables, start=1)]
        return tuple(card for card in cards if card)
    return ()


def read_deck(path: Path) -> Deck:
    reader = DeckReader(path.name, _OTHER_SPELLINGS)
    given = reader.read(path, ("name", "card"), MAX_NAME, repeated="card")
    cards = _cards(reader, given.get("card", []))
    reader.raise_any()
    return Deck(given["name"], cards)


def scenario_cards(entries: object, deck: Deck) -> tuple[Card, ...]:
    """Each entry is the name of one of the deck's cards, or a card written out in full."""
    if not isinstance(entries, list) or not 1 <= len(entries) <= MAX_CARDS:
        raise BadInput(f"scenario: cards must be a list of 1 to {MAX_CARDS} cards")
    reader, cards = DeckReader("scenario", _OTHER_SPELLINGS), []
    by_name = {card.name.casefold(): card for card in reversed(deck.cards)}
    for number, entry in enumerate(entries, start=1):
        if isinstance(entry, str):
            reader.where = f"card {number}: "
            cards.append(by_name.get(reader.word("card", entry, list(by_name)) or ""))
        else:
            cards.append(_card(reader, number, entry))
    reader.raise_any()
    return tuple(card for card in cards if card)
