"""Writing an order deck as the ordinary TOML, and knowing such a file again."""

import json
import tomllib
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import structs

from game.blend_off.rules.cards import (
    MAX_CARDS,
    MAX_NAME,
    AddCard,
    Card,
    Deck,
    HoldCard,
    RecipeCard,
)
from game.blend_off.rules.fruit import ANY, SMALLEST_ORDER
from game.core.deck_reader import VERSION
from game.core.names import tidy_name

_HEADER = "# Made in Blend Night's deck editor. You can also edit it by hand.\n"


def deck_text(deck: Deck) -> str:
    """An unfinished deck is written as it stands, and `read_deck` then names its faults.

    Names must be tidy.
    """
    tables = [[("version", VERSION), ("name", deck.name)], *map(_keys, deck.cards)]
    # For numbers, tidy names and lists of words, JSON is TOML.
    return _HEADER + "\n[[card]]\n".join(
        "".join(f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in table)
        for table in tables
    )


def _keys(card: Card) -> Iterator[tuple[str, object]]:
    yield "name", card.name
    if isinstance(card, RecipeCard):
        yield "fruit", card.fruit
        yield "stars", card.stars
    else:
        yield ("add", card.fruit) if isinstance(card, AddCard) else ("hold", card.slot)
    if card.colour != "orange":
        yield "colour", card.colour
    if card.place:
        yield "place", card.place


def written_deck(text: str) -> Deck | None:
    """The deck, finished or not, for which `deck_text` gives exactly this text.

    None means that somebody wrote or changed the file by hand, and rewriting it would lose
    their comments or layout.
    """
    if not text.startswith(_HEADER):
        return None
    try:
        table = tomllib.loads(text)
        deck = Deck(table["name"], tuple(map(_card, table.get("card", ()))))
        names = [deck.name, *(card.name for card in deck.cards)]
        tidy = all(0 < len(name) <= MAX_NAME and name == tidy_name(name) for name in names)
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError):
        return None
    placed = all(card.colour == "orange" for card in deck.cards if card.place)
    sound = tidy and placed and len(deck.cards) <= MAX_CARDS
    return deck if sound and deck_text(deck) == text else None


def _card(table: dict[str, Any]) -> Card:
    if "add" in table:
        return msgspec.convert(table | {"fruit": table["add"]}, AddCard)
    if "hold" in table:
        return msgspec.convert(table | {"slot": table["hold"]}, HoldCard)
    fruit = table["fruit"]
    padded = fruit + [ANY] * (SMALLEST_ORDER - len(fruit))
    card = msgspec.convert(table | {"fruit": padded}, RecipeCard)
    return structs.replace(card, fruit=card.fruit[: len(fruit)])
