"""The position that a match starts from: a shuffled deck, or a scenario."""

import random
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.core.errors import BadInput, about, quoted, unknown
from game.core.setup import MAX_SEATS, Colour
from game.core.text import tr
from game.kittens.rules.cards import BLENDS, HAND_SIZE, Card, Kitten, Trick, Zone
from game.kittens.rules.terms import FEWEST_SEATS, Deck, Scenario

OWN = "own"
"""In a scenario: a kitten of the holder's colour or, outside a hand, one for every seat."""

_TRICKS = {trick.value: trick for trick in Trick}
_COLOURS = {colour.value: colour for colour in Colour}


class Deal(NamedTuple):
    hands: list[list[Card]]
    pile: list[Card]
    """The top card is the last."""
    places: dict[Kitten, Zone]


def halved(deck: Deck) -> Deck:
    """Half of everything, rounded up so that no card goes missing.

    A deck whose half could not be dealt is short already, and stays whole.
    """
    half = replace(
        deck,
        kittens={colour: names[: (len(names) + 1) // 2] for colour, names in deck.kittens.items()},
        cards={card: (copies + 1) // 2 for card, copies in deck.cards.items()},
    )
    return half if half.size(MAX_SEATS) >= HAND_SIZE * MAX_SEATS else deck


def shuffled(deck: Deck, colours: Sequence[Colour], chance: random.Random) -> Deal:
    if len(colours) < FEWEST_SEATS:
        raise BadInput(
            tr("Kittens in a Blender takes at least {fewest} seats", fewest=FEWEST_SEATS)
        )
    pile: list[Card] = [
        Kitten(colour, number, name)
        for colour in colours
        for number, name in enumerate(deck.kittens[colour])
    ]
    for trick in Trick:
        pile += [trick] * deck.cards.get(trick, 0)
    chance.shuffle(pile)
    return Deal([[pile.pop() for _ in range(HAND_SIZE)] for _ in colours], pile, {})


def arranged(deck: Deck, scenario: Scenario, colours: Sequence[Colour]) -> Deal:
    litters = {colour: list(enumerate(names))[::-1] for colour, names in deck.kittens.items()}

    def kitten(colour: Colour) -> Kitten:
        if not litters[colour]:
            raise BadInput(
                tr(
                    "scenario: the deck has only {found} {colour} kittens",
                    found=len(deck.kittens[colour]),
                    colour=colour,
                )
            )
        return Kitten(colour, *litters[colour].pop())

    def cards(words: Iterable[str], owners: Sequence[Colour]) -> list[Card]:
        found: list[Card] = []
        for word in words:
            if word in _TRICKS:
                found.append(_TRICKS[word])
            elif word in _COLOURS:
                found.append(kitten(_COLOURS[word]))
            elif word == OWN:
                found += map(kitten, owners)
            else:
                raise BadInput(
                    about("scenario", unknown(tr("unknown card"), word, [*_COLOURS, OWN, *_TRICKS]))
                )
        return found

    places = {}
    for zone, words in zip(Zone, (scenario.blender, scenario.counter, scenario.box), strict=True):
        for card in cards(words, colours):
            if not isinstance(card, Kitten):
                raise BadInput(
                    tr(
                        "scenario: only kittens go in the {key}, not {card}",
                        key=zone,
                        card=quoted(card),
                    )
                )
            places[card] = zone
    given = scenario.hands * len(colours) if len(scenario.hands) == 1 else scenario.hands
    if len(given) < len(colours):
        raise BadInput(
            tr(
                "scenario: {hands} hands are too few for {seats} seats",
                hands=len(given),
                seats=len(colours),
            )
        )
    hands = [cards(words, [colour]) for colour, words in zip(colours, given, strict=False)]
    pile = cards(scenario.pile, colours)[::-1]
    if BLENDS.isdisjoint(card for held in (*hands, pile) for card in held):
        raise BadInput(tr("scenario: with no blend or blend-pulse card, nothing could be scored"))
    return Deal(hands, pile, places)
