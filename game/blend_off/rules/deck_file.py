"""Reading an order deck as a player types it, with every fault named."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar, get_args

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
from game.core.errors import BadInput, quoted, unknown
from game.core.files import read_toml, tidy_name
from game.core.typos import CURLY_QUOTES

VERSION = 1
_MOST_FAULTS = 20
_DECK_KEYS = ("name", "card", "version")
_KINDS = ("fruit", "add", "hold")
_CARD_KEYS = ("name", *_KINDS, "stars", "colour", "place")
_OTHER_SPELLINGS = {
    "cards": "card",
    "fruits": "fruit",
    "color": "colour",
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

Word = TypeVar("Word", bound=str)


class _Faults:
    """Reads values, noting each fault and going on with a stand-in so that the rest are found."""

    def __init__(self) -> None:
        self.found: list[str] = []
        self.where = ""

    def note(self, cause: str) -> None:
        self.found.append(self.where + cause)

    def raise_any(self, source: str) -> None:
        lines = [f"{source}: {fault}" for fault in self.found[:_MOST_FAULTS]]
        if len(self.found) > _MOST_FAULTS:
            lines.append(f"{source}: there are more faults than these {_MOST_FAULTS}")
        if lines:
            raise BadInput("\n".join(lines))

    @property
    def enough(self) -> bool:
        return len(self.found) > _MOST_FAULTS

    def word(self, kind: str, value: object, choices: Sequence[Word]) -> Word | None:
        text = unicodedata.normalize("NFKC", str(value)).strip().casefold()
        for choice in choices:
            if choice in (text, _OTHER_SPELLINGS.get(text)):
                return choice
        if curly := next((mark for mark in CURLY_QUOTES if mark in text), None):
            self.note(
                f'{quoted(value)} has a curly quote ({curly}); type a straight " in its place'
            )
        elif not self.enough:
            self.note(unknown(kind, str(value).strip(), choices))
        return None

    def keys(self, table: Mapping[str, Any], known: Sequence[str]) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for name, value in table.items():
            if (key := self.word("key", name, known)) in values:
                self.note(f"{key} is given twice")
            elif key:
                values[key] = value
        return values

    def number(self, key: str, value: object, most: int) -> int:
        text = str(value).strip().removesuffix(".0")
        if re.fullmatch(r"[0-9]{1,3}", text) and 1 <= int(text) <= most:
            return int(text)
        self.note(f"{key} must be a whole number from 1 to {most}, not {quoted(value)}")
        return 1

    def name(self, value: object) -> str:
        if not isinstance(value, str):
            self.note(f"the name must be text in quotes, not {quoted(value)}")
        elif not (name := tidy_name(value)):
            self.note("the name is empty; give it a letter that shows")
        elif len(name) > MAX_NAME:
            self.note(f"the name is longer than the limit of {MAX_NAME} characters")
        else:
            return name
        return "?"

    def recipe(self, value: object) -> Recipe:
        if isinstance(value, list) and len(value) == 1 and isinstance(value[0], str):
            value = value[0]
        words = _listed(value) if isinstance(value, str) else value
        if not isinstance(words, list):
            self.note(f'fruit must be a list such as ["banana", "mango"], not {quoted(value)}')
            return ()
        if not SMALLEST_ORDER <= len(words) <= CAPACITY:
            self.note(f"a recipe takes {SMALLEST_ORDER} to {CAPACITY} fruits, not {len(words)}")
        faces: list[Face | None] = [self.word("fruit", word, FACES) for word in words[:CAPACITY]]
        return tuple(face or ANY for face in faces)


def _listed(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\s,+&]+", text) if word.casefold() != "and"]


def _card(faults: _Faults, number: int, table: object) -> Card | None:
    named = table.get("name") if isinstance(table, dict) else None
    label = f" ({quoted(named.strip())})" if isinstance(named, str) else ""
    faults.where = f"card {number}{label}: "
    if not isinstance(table, dict):
        faults.note(f"this should be a table that starts with [[card]], not {quoted(table)}")
        return None
    given = faults.keys(table, _CARD_KEYS)
    name = faults.name(given["name"]) if "name" in given else ""
    colours: Sequence[CardColour] = get_args(CardColour)
    colour = faults.word("colour", given.get("colour", "orange"), colours) or "orange"
    place = faults.number("place", given["place"], FINALS) if "place" in given else None
    if place and colour != "orange":
        faults.note("only an orange card can have a place")
    kinds = [kind for kind in _KINDS if kind in given]
    if len(kinds) != 1:
        if kinds or len(given) == len(table):  # otherwise a misspelt key has been reported
            faults.note("a card needs exactly one of fruit, add and hold")
        return None
    if "fruit" in given:
        if not name:
            faults.note("a recipe needs a name")
        fruit = faults.recipe(given["fruit"])
        stars = faults.number("stars", given.get("stars", max(1, len(fruit) - 1)), MAX_STARS)
        return RecipeCard(name=name, colour=colour, place=place, fruit=fruit, stars=stars)
    if "stars" in given:
        faults.note("a special has no stars of its own: Add gives one and Hold takes one away")
    if "hold" in given:
        slot = faults.number("hold", given["hold"], CAPACITY)
        return HoldCard(name=name or "Hold", colour=colour, place=place, slot=slot)
    words = given["add"] if isinstance(given["add"], list) else [given["add"]]
    if len(words) != 1:
        faults.note(f"add takes one fruit, not {len(words)}")
    elif added := faults.word("fruit", words[0], FRUITS):
        return AddCard(name=name or f"Add {added.title()}", colour=colour, place=place, fruit=added)
    return None


def _cards(faults: _Faults, tables: object) -> tuple[Card, ...]:
    if not isinstance(tables, list):
        faults.note("each card must start with [[card]], in double brackets")
    elif not tables:
        faults.note("there are no cards; start each one with [[card]]")
    elif len(tables) > MAX_CARDS:
        faults.note(f"{len(tables):,} cards are more than the limit of {MAX_CARDS}")
    else:
        cards = [_card(faults, number, table) for number, table in enumerate(tables, start=1)]
        return tuple(card for card in cards if card)
    return ()


def read_deck(path: Path) -> Deck:
    faults = _Faults()
    given = faults.keys(read_toml(path, VERSION, "card"), _DECK_KEYS)
    name = (
        faults.name(given["name"]) if "name" in given else tidy_name(path.stem)[:MAX_NAME] or "Deck"
    )
    cards = _cards(faults, given.get("card", []))
    faults.raise_any(path.name)
    return Deck(name, cards)


def scenario_cards(entries: object, deck: Deck) -> tuple[Card, ...]:
    """Each entry is the name of one of the deck's cards, or a card written out in full."""
    if not isinstance(entries, list) or not 1 <= len(entries) <= MAX_CARDS:
        raise BadInput(f"scenario: cards must be a list of 1 to {MAX_CARDS} cards")
    faults, cards = _Faults(), []
    by_name = {card.name.casefold(): card for card in reversed(deck.cards)}
    for number, entry in enumerate(entries, start=1):
        if isinstance(entry, str):
            faults.where = f"card {number}: "
            cards.append(by_name.get(faults.word("card", entry, list(by_name)) or ""))
        else:
            cards.append(_card(faults, number, entry))
    faults.raise_any("scenario")
    return tuple(card for card in cards if card)
