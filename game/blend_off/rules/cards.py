"""The cards of a deck, and the orders that they make on the table."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from game.blend_off.rules.fruit import (
    CAPACITY,
    SMALLEST_ORDER,
    Fruit,
    Recipe,
    most_of_a_kind,
)

MAX_CARDS = 300
MAX_NAME = 200
MAX_STARS = 20
FINALS = 3

CardColour = Literal["red", "blue", "yellow", "green", "orange"]
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]


class _Card(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="kind"):
    name: Name
    colour: CardColour = "orange"
    """Orange cards are in every game; the others come with a seat of their colour."""
    place: Annotated[int, Meta(ge=1, le=FINALS)] | None = None
    """The place that this card's order wins in a race."""


class RecipeCard(_Card, frozen=True, kw_only=True, tag="recipe"):
    fruit: Annotated[Recipe, Meta(min_length=SMALLEST_ORDER, max_length=CAPACITY)]
    stars: Annotated[int, Meta(ge=1, le=MAX_STARS)]


class AddCard(_Card, frozen=True, kw_only=True, tag="add"):
    fruit: Fruit


class HoldCard(_Card, frozen=True, kw_only=True, tag="hold"):
    slot: Annotated[int, Meta(ge=1, le=CAPACITY)]
    """Of the printed recipe, counted from the left, from 1."""


Special = AddCard | HoldCard
Card = RecipeCard | AddCard | HoldCard


class Deck(Struct, frozen=True):
    name: Name
    cards: Annotated[tuple[Card, ...], Meta(min_length=1, max_length=MAX_CARDS)]


class Order(Struct, frozen=True, kw_only=True, omit_defaults=True, cache_hash=True):
    """A recipe card with its specials, face up."""

    id: int
    """Never reused in a match. Older orders have lower ids."""
    slot: int
    """Its position in its row, from 0. The order that replaces it takes the same slot."""
    since: int
    """The tick on which it was laid out or last changed."""
    card: RecipeCard
    specials: tuple[Special, ...] = ()
    recipe: Recipe
    """What a blender must hold: the printed fruit less those held, then those added."""
    stars: int
    owner: int | None = None
    """The only seat that may fill it, in a race."""
    place: int | None = None
    """The place that it wins, if it is one of a race's finals."""
    reserved_by: int | None = None
    expires: int | None = None
    """The tick on which it leaves unscored, once that clock is showing."""

    @property
    def name(self) -> str:
        return self.card.name

    @property
    def printed(self) -> Recipe:
        return self.card.fruit

    @property
    def held(self) -> tuple[int, ...]:
        """The indexes into `printed`, from 0, that are struck out."""
        return tuple(card.slot - 1 for card in self.specials if isinstance(card, HoldCard))

    @property
    def added(self) -> tuple[Fruit, ...]:
        return tuple(card.fruit for card in self.specials if isinstance(card, AddCard))

    @property
    def cards(self) -> tuple[Card, ...]:
        """In the order in which they were drawn."""
        return (*self.specials, self.card)

    def under(self, special: Special, pile: int) -> "Order | None":
        """This order with one more special, or None if it cannot take it.

        `pile` is how many of each fruit there are.
        """
        if isinstance(special, HoldCard) and (
            special.slot > len(self.printed) or special.slot - 1 in self.held
        ):
            return None
        order = structs.replace(self, specials=(*self.specials, special))
        kept = (face for index, face in enumerate(order.printed) if index not in order.held)
        recipe = (*kept, *order.added)
        if not SMALLEST_ORDER <= len(recipe) <= CAPACITY or most_of_a_kind(recipe) > pile:
            return None
        stars = max(1, order.card.stars + len(order.added) - len(order.held))
        return structs.replace(order, recipe=recipe, stars=stars)


def plain_order(card: RecipeCard, number: int = 0, slot: int = 0, since: int = 0) -> Order:
    return Order(id=number, slot=slot, since=since, card=card, recipe=card.fruit, stars=card.stars)
