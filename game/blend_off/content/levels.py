"""Gathering a match's content from levels/ and a deck file, and what each mode asks of a deck."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Any

import msgspec

from game.blend_off.content.deck_file import read_deck, scenario_cards
from game.blend_off.rules import deal
from game.blend_off.rules.cards import FINALS, Deck
from game.blend_off.rules.terms import Content, Habits, Scenario
from game.core.deck_reader import UNKNOWN_KEY
from game.core.errors import BadInput, ManyFaults, about, faults_of, unknown
from game.core.files import read_toml
from game.core.setup import Colour, Kind
from game.core.shapes import shaped
from game.core.text import Words, joined, tr
from game.paths import LEVELS

VERSION = 1
TIMINGS = LEVELS / "blend-off.toml"
DECKS = LEVELS / "decks"
USUAL_DECK = DECKS / "classic.toml"

DeckCheck = Callable[[Deck], None]
"""Raises BadInput unless every table of a mode can play the deck to its end."""


def suits_junior(deck: Deck) -> None:
    if not deal.recipes(deck.cards):
        raise BadInput(tr("the deck has only specials; it needs a card with fruit"))


def suits_showdown(deck: Deck) -> None:
    suits_junior(deck)
    deal.check_supply(deck.cards, deal.shared_pile(2, cheese=True))


def suits_standard(deck: Deck) -> None:
    suits_showdown(deck)
    for pair in combinations(Colour, 2):
        if not deal.recipes(deal.standard_cards(deck, pair)):
            raise BadInput(
                tr(
                    "{one} against {other} would have no recipe; a card without a colour is "
                    "in every game",
                    one=pair[0],
                    other=pair[1],
                )
            )


def suits_race(deck: Deck, finals: int = FINALS) -> None:
    """Each colour and each final is looked at alone first, so that all their faults are listed."""
    pile = deal.PRIVATE_PILE
    faults: list[Words] = []
    checks: tuple[Callable[[], object], ...] = (
        *(partial(deal.check_courses, deck, [colour], pile) for colour in Colour),
        *(partial(deal.final, deck, place, pile) for place in range(1, finals + 1)),
    )
    for check in checks:
        try:
            check()
        except BadInput as fault:
            faults += faults_of(fault)
    if faults:
        raise ManyFaults(faults)
    deal.check_courses(deck, list(Colour), pile)


def suits_showdown_race(deck: Deck) -> None:
    suits_race(deck, finals=1)


def _checked_deck(check: DeckCheck, path: Path) -> Deck:
    deck = read_deck(path)
    try:
        check(deck)
    except BadInput as error:
        raise ManyFaults([about(path.name, fault) for fault in faults_of(error)]) from None
    return deck


def describe_deck(check: DeckCheck, path: Path) -> tuple[str, Words]:
    deck = _checked_deck(check, path)
    sizes = [len(card.fruit) for card in deal.recipes(deck.cards)]
    fewest, most, specials = min(sizes), max(sizes), len(deck.cards) - len(sizes)
    recipes = tr(
        "{count} recipe of {most} fruits",
        "{count} recipes of {most} fruits",
        count=len(sizes),
        most=most,
    )
    if fewest < most:
        recipes = tr(
            "{count} recipe of {fewest} to {most} fruits",
            "{count} recipes of {fewest} to {most} fruits",
            count=len(sizes),
            fewest=fewest,
            most=most,
        )
    extras = (
        tr("{count} special", "{count} specials", count=specials) if specials else tr("no specials")
    )
    return deck.name, joined([recipes, extras])


def gather(check: DeckCheck, path: Path | None, scenario: Mapping[str, Any]) -> dict[str, Any]:
    """Setup.content, exactly as it reads back from a recording."""
    deck = _checked_deck(check, path or USUAL_DECK)
    parts = {"deck": deck, "scenario": _scenario(scenario, deck) if scenario else None}
    table = read_toml(TIMINGS, VERSION) | msgspec.to_builtins(parts)
    content: dict[str, Any] = msgspec.json.decode(
        msgspec.json.encode(shaped(table, Content, TIMINGS.name))
    )
    return content


def habits(kind: Kind, content: Content) -> Habits:
    """An old save can be handed to a level that it never knew, which then has today's habits."""
    known: Habits | None = getattr(content, kind)
    return known or shaped(read_toml(TIMINGS, VERSION).get(kind), Habits, TIMINGS.name)


def _scenario(table: Mapping[str, Any], deck: Deck) -> Scenario:
    known = Scenario.__struct_fields__
    for key in table:
        if key not in known:
            raise BadInput(about("scenario", unknown(UNKNOWN_KEY, key, known)))
    if "cards" in table:
        table = {**table, "cards": msgspec.to_builtins(scenario_cards(table["cards"], deck))}
    return shaped(dict(table), Scenario, "scenario")
