"""A deck in the making: changes to its cards, taking them back, and what it still lacks."""

from collections.abc import Callable

from msgspec import structs

from game.blend_off.content import levels
from game.blend_off.content.deck_writer import deck_text
from game.blend_off.rules.cards import (
    MAX_CARDS,
    MAX_STARS,
    AddCard,
    Card,
    CardColour,
    Deck,
    HoldCard,
    RecipeCard,
)
from game.blend_off.rules.fruit import CAPACITY, SMALLEST_ORDER, Fruit, Recipe
from game.core.errors import BadInput, faults_of
from game.core.files import MAX_TOML_BYTES
from game.core.text import Words, tr

_MOST_UNDOS = 1000

NEEDS: dict[str, levels.DeckCheck] = {
    "blend-off": levels.suits_standard,
    "rush-hour": levels.suits_showdown,
    "showdown": levels.suits_showdown,
    "race": levels.suits_race,
    "showdown-race": levels.suits_showdown_race,
    "junior": levels.suits_junior,
}


class Draft:
    """A deck that may have no cards yet, or recipes that are too short. Each change is saved."""

    def __init__(self, deck: Deck, save: Callable[[str], None]) -> None:
        self.deck, self._save = deck, save
        self._before: list[Deck] = []
        self._undone: list[Deck] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def rename(self, name: str) -> None:
        self._change(structs.replace(self.deck, name=name))

    def put(self, index: int, card: Card) -> None:
        """In place of a card, or after the last."""
        self._splice(index, index + 1, card)

    def insert(self, index: int, card: Card) -> None:
        self._splice(index, index, card)

    def remove(self, index: int) -> None:
        self._splice(index, index + 1)

    def _splice(self, start: int, stop: int, *new: Card) -> None:
        cards = (*self.deck.cards[:start], *new, *self.deck.cards[stop:])
        if len(cards) > MAX_CARDS:
            raise BadInput(tr("A deck holds at most {limit} cards.", limit=MAX_CARDS))
        self._change(structs.replace(self.deck, cards=cards))

    def _change(self, deck: Deck) -> None:
        if deck == self.deck:
            return
        if len((text := deck_text(deck)).encode()) > MAX_TOML_BYTES:
            raise BadInput(tr("The deck's file would be too large. Shorten some names."))
        self._before = [*self._before[-_MOST_UNDOS:], self.deck]
        self._undone.clear()
        self.deck = deck
        self._save(text)

    def undo(self) -> None:
        self._travel(self._before, self._undone)

    def redo(self) -> None:
        self._travel(self._undone, self._before)

    def _travel(self, source: list[Deck], keep: list[Deck]) -> None:
        if source:
            keep.append(self.deck)
            self.deck = source.pop()
            self._save(deck_text(self.deck))


def is_unfinished(card: Card) -> bool:
    return isinstance(card, RecipeCard) and len(card.fruit) < SMALLEST_ORDER


def faults(deck: Deck, game_key: str) -> tuple[Words, ...]:
    """What keeps a way to play from using the deck."""
    if not deck.cards:
        return (tr("the deck has no cards yet"),)
    found: list[Words] = [
        tr(
            "card {number} ({name}) needs at least {fewest} fruits",
            number=number,
            name=card.name,
            fewest=SMALLEST_ORDER,
        )
        for number, card in enumerate(deck.cards, start=1)
        if is_unfinished(card)
    ]
    try:
        NEEDS[game_key](deck)
    except BadInput as error:
        found += faults_of(error)
    return tuple(found)


def _usual_stars(fruit: Recipe) -> int:
    return max(1, len(fruit) - 1)


def with_fruit(card: RecipeCard, fruit: Recipe) -> RecipeCard:
    """The stars follow the fruit, unless they have been set to something else."""
    if len(fruit) > CAPACITY:
        raise BadInput(tr("An order holds at most {limit} fruits.", limit=CAPACITY))
    stars = _usual_stars(fruit) if card.stars == _usual_stars(card.fruit) else card.stars
    return structs.replace(card, fruit=fruit, stars=stars)


def with_stars(card: RecipeCard, step: int) -> RecipeCard:
    return structs.replace(card, stars=max(1, min(MAX_STARS, card.stars + step)))


def with_colour(card: Card, colour: CardColour) -> Card:
    """Only an orange card can be a final."""
    return structs.replace(card, colour=colour, place=card.place if colour == "orange" else None)


def with_place(card: Card, place: int | None) -> Card:
    return structs.replace(card, place=place, colour="orange" if place else card.colour)


def as_recipe(card: Card, name: str) -> RecipeCard:
    if isinstance(card, RecipeCard):
        return card
    return RecipeCard(name=name, colour=card.colour, place=card.place, fruit=(), stars=1)


def as_add(card: Card, fruit: Fruit) -> AddCard:
    """No table shows a special's name, so it gets the one that a file would give it."""
    return AddCard(name=f"Add {fruit.title()}", colour=card.colour, place=card.place, fruit=fruit)


def as_hold(card: Card, slot: int) -> HoldCard:
    return HoldCard(name="Hold", colour=card.colour, place=card.place, slot=slot)


def first_change(before: Deck, after: Deck, otherwise: int) -> int:
    """The index of the first card that differs."""
    if before.cards == after.cards:
        return otherwise
    pairs = list(zip(before.cards, after.cards, strict=False))
    return next((index for index, (old, new) in enumerate(pairs) if old != new), len(pairs))
