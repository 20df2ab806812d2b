"""Which cards each way to play uses and how they are laid out, or why a deck cannot do."""

import random
from collections.abc import Iterable, Sequence

from msgspec import structs

from game.blend_off.rules.cards import (
    Card,
    Deck,
    HoldCard,
    Order,
    RecipeCard,
    Special,
    plain_order,
)
from game.blend_off.rules.fruit import ANY, FRUITS, most_of_a_kind
from game.blend_off.rules.parts.row import Row
from game.blend_off.rules.terms import Terms
from game.core.errors import BadInput, ManyFaults, quoted
from game.core.setup import Colour
from game.core.text import tr

PRIVATE_PILE = 2
LONGEST_COURSE = 6
"""Recipes of one colour in a race: what a racer's part of the screen can show."""
SHOWDOWN_HANDS = [[Colour.YELLOW, Colour.BLUE], [Colour.RED, Colour.GREEN]]
_JUNIOR_EXTRA_RECIPES = 3
_NONE = tr("none", context="no recipes")


def shared_pile(seats: int, *, cheese: bool) -> int:
    return seats + (2 if cheese else 4)


def recipes(cards: Iterable[Card]) -> list[RecipeCard]:
    return [card for card in cards if isinstance(card, RecipeCard)]


def specials(cards: Iterable[Card]) -> list[Special]:
    return [card for card in cards if not isinstance(card, RecipeCard)]


def _coloured(deck: Deck, *colours: str) -> list[Card]:
    return [card for card in deck.cards if card.colour in colours]


def check_supply(cards: Iterable[Card], pile: int) -> None:
    faults = [
        tr(
            "card {card} can never be filled: it needs {fruit} {needed} times, and the supply can "
            "be as small as {pile} of each fruit",
            card=quoted(card.name),
            fruit=max(FRUITS, key=card.fruit.count),
            needed=needed,
            pile=pile,
        )
        for card in recipes(cards)
        if (needed := most_of_a_kind(card.fruit)) > pile
    ]
    if faults:
        raise ManyFaults(faults)


def standard_cards(deck: Deck, colours: Sequence[Colour]) -> list[Card]:
    return _coloured(deck, "orange", *colours)


def junior_cards(deck: Deck, seats: int, chance: random.Random) -> list[Card]:
    """The colours are drawn from those that have recipes."""
    colours = [colour for colour in Colour if recipes(_coloured(deck, colour))]
    chance.shuffle(colours)
    cards = _coloured(deck, "orange", *colours[: 2 if seats == 4 else 1])
    if seats == 3:
        other = _coloured(deck, *colours[1:2])
        cards += chance.sample(recipes(other), min(_JUNIOR_EXTRA_RECIPES, len(recipes(other))))
        cards += [card for card in other if isinstance(card, HoldCard)][:1]
    if seats <= 2:
        surprises = [c for c in recipes(cards) if c.colour == "orange" and set(c.fruit) == {ANY}]
        if len(surprises) < len(recipes(cards)):
            cards = [card for card in cards if card not in surprises]
    return cards


def cards_in_play(terms: Terms, cards: Sequence[Card], pile: int) -> Sequence[Card]:
    """A scenario's cards replace these, and keep their order."""
    cards = terms.scenario.cards or cards
    if not terms.on("specials"):
        cards = recipes(cards)
    if not recipes(cards):
        raise BadInput(tr("the deck has no recipe for the colours at this table"))
    check_supply(cards, pile)
    return cards


def shuffled_row(terms: Terms, cards: list[Card], pile: int, chance: random.Random) -> Row:
    chance.shuffle(cards)
    return Row(cards_in_play(terms, cards, pile), terms.scenario.row or terms.seats + 1, pile)


def tiebreak_card(deck: Deck) -> RecipeCard:
    """The race's first final, or else the longest recipe."""
    return max(recipes(deck.cards), key=lambda card: (card.place == 1, len(card.fruit)))


def final(deck: Deck, place: int, pile: int) -> Order:
    cards = [card for card in deck.cards if card.place == place]
    if len(found := recipes(cards)) != 1:
        raise BadInput(
            tr(
                "a race needs exactly one recipe with place = {place}, and the deck has {found}",
                place=place,
                found=len(found) or _NONE,
            )
        )
    check_supply(found, pile)
    order = plain_order(found[0], slot=place - 1)
    for special in specials(cards):
        if not (changed := order.under(special, pile)):
            raise BadInput(
                tr(
                    "card {special} cannot go under {order} in a race, with {pile} of each fruit",
                    special=quoted(special.name),
                    order=quoted(order.name),
                    pile=pile,
                )
            )
        order = changed
    return structs.replace(order, place=place)


def check_courses(deck: Deck, colours: Sequence[Colour], pile: int) -> None:
    """A race is fair only between colours with as many cards of each sort."""
    first = _coloured(deck, colours[0])
    for colour in colours:
        cards = _coloured(deck, colour)
        count = len(recipes(cards))
        if not 1 <= count <= LONGEST_COURSE:
            raise BadInput(
                tr(
                    'a race needs 1 to {most} recipes with colour = "{colour}", and the deck '
                    "has {found}",
                    most=LONGEST_COURSE,
                    colour=colour,
                    found=count or _NONE,
                )
            )
        if (count, len(cards)) != (len(recipes(first)), len(first)):
            raise BadInput(
                tr(
                    "a race needs as many recipes and specials in each colour: {first} has "
                    "{first_recipes} and {first_specials}, {other} has {recipes} and {specials}",
                    first=colours[0],
                    first_recipes=len(recipes(first)),
                    first_specials=len(specials(first)),
                    other=colour,
                    recipes=count,
                    specials=len(specials(cards)),
                )
            )
        check_supply(cards, pile)


def race_courses(
    terms: Terms, hands: Sequence[Sequence[Colour]], pile: int, chance: random.Random
) -> list[list[Order]]:
    """Each seat's own orders."""
    if terms.scenario.cards:
        return [_scenario_course(terms, pile)] * len(hands)
    deck = terms.content.deck
    check_courses(deck, [colour for hand in hands for colour in hand], pile)
    courses: list[list[Order]] = [[] for _ in hands]
    for colours in zip(*hands, strict=True):
        suits = [_coloured(deck, colour) for colour in colours]
        if not terms.on("specials"):
            suits = [list(recipes(suit)) for suit in suits]
        for course, orders in zip(courses, _mirrored(suits, pile, chance), strict=True):
            course += orders
    return courses


def _scenario_course(terms: Terms, pile: int) -> list[Order]:
    cards = terms.scenario.cards if terms.on("specials") else recipes(terms.scenario.cards)
    if not 1 <= (count := len(recipes(cards))) <= 2 * LONGEST_COURSE:
        raise BadInput(
            tr(
                "a race's scenario needs 1 to {most} recipes, not {found}",
                most=2 * LONGEST_COURSE,
                found=count,
            )
        )
    check_supply(cards, pile)
    return list(Row(cards, count, pile).orders.values())


def _mirrored(suits: list[list[Card]], pile: int, chance: random.Random) -> list[list[Order]]:
    """Every colour's nth special goes under its recipe of one number, which all can take it."""
    courses = [[plain_order(card) for card in recipes(suit)] for suit in suits]
    free = list(range(len(courses[0])))
    for cards in zip(*map(specials, suits), strict=True):
        chance.shuffle(free)
        for number in free:
            tried = (c[number].under(card, pile) for c, card in zip(courses, cards, strict=True))
            if len(changed := [order for order in tried if order]) == len(courses):
                for course, order in zip(courses, changed, strict=True):
                    course[number] = order
                free.remove(number)
                break
    return courses
