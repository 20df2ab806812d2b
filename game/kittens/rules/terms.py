"""Setup.content: the deck, the timings and any scenario. Its field names are stored."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.core.errors import BadInput, quoted
from game.core.names import is_name
from game.core.setup import MAX_SEATS, Colour
from game.core.shapes import shaped
from game.core.text import Words, joined, tr
from game.kittens.rules.cards import BLENDS, HAND_SIZE, KITTENS_A_COLOUR, Trick
from game.kittens.rules.table import Goal

FEWEST_SEATS = 2
LONGEST_KITTEN_NAME = 12
LONGEST_DECK_NAME = 60
MOST_OF_A_CARD = 32
LARGEST_HEAD_START = 32
SHORTEST_WAIT, LONGEST_WAIT = 0.1, 60.0
MOST_TURNS = 99
LONGEST_PILE = 200

_Seconds = Annotated[float, Meta(ge=SHORTEST_WAIT, le=LONGEST_WAIT)]
_Words = Annotated[tuple[str, ...], Meta(max_length=LONGEST_PILE)]
_Hand = Annotated[tuple[str, ...], Meta(min_length=1, max_length=HAND_SIZE)]


class Timings(Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    pulse_window: _Seconds
    long_pulse_window: _Seconds
    bot_margin: _Seconds
    """How long before a window closes the bots answer."""


class Deck(Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_DECK_NAME)]
    head_start: Annotated[int, Meta(ge=0, le=LARGEST_HEAD_START)]
    kittens: dict[Colour, tuple[str, ...]]
    cards: dict[Trick, Annotated[int, Meta(ge=0, le=MOST_OF_A_CARD)]]
    timings: Timings

    def size(self, seats: int) -> int:
        return seats * len(self.kittens[Colour.RED]) + sum(self.cards.values())

    @property
    def blends(self) -> int:
        return sum(self.cards.get(card, 0) for card in BLENDS)


class Scenario(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A fixed position. Each word is a trick, a kitten's colour, or "own"."""

    goal: Goal = Goal.POINTS
    turns: Annotated[int, Meta(ge=1, le=MOST_TURNS)] | None = None
    blender: _Words = ()
    counter: _Words = ()
    box: _Words = ()
    hands: Annotated[tuple[_Hand, ...], Meta(min_length=1, max_length=MAX_SEATS)]
    pile: _Words = ()


class Content(Struct, frozen=True, forbid_unknown_fields=True):
    deck: Deck
    scenario: Scenario | None = None


def read_content(data: Mapping[str, Any]) -> Content:
    content = shaped(data, Content, tr("the Kittens deck"))
    check_deck(content.deck, tr("the Kittens deck"))
    return content


def open_content(data: Mapping[str, Any]) -> dict[str, Any]:
    """The deck is printed on the box, but a scenario names the hands and the pile."""
    return {"deck": data["deck"]}


def check_deck(deck: Deck, source: Words) -> None:
    """Refuse a deck that is unfair to a colour, cannot be dealt, or could never end."""
    counts = {colour: len(deck.kittens.get(colour, ())) for colour in Colour}
    for colour, count in counts.items():
        if not 1 <= count <= KITTENS_A_COLOUR:
            raise BadInput(
                tr(
                    "{file}: {colour} needs 1 to {most} kittens, not {found}",
                    file=source,
                    colour=colour,
                    most=KITTENS_A_COLOUR,
                    found=count,
                )
            )
        for name in deck.kittens[colour]:
            # Wider than is_name, since old recordings may hold a name in which nothing shows.
            shows = is_name(name) or (name.strip() and name.isprintable())
            if not shows or len(name) > LONGEST_KITTEN_NAME:
                raise BadInput(
                    tr(
                        "{file}: the {colour} kitten {name} needs a name of 1 to {most} "
                        "printable characters",
                        file=source,
                        colour=colour,
                        name=quoted(name),
                        most=LONGEST_KITTEN_NAME,
                    )
                )
    if len(set(counts.values())) > 1:
        listed = joined([tr("{colour} has {found}", colour=c, found=n) for c, n in counts.items()])
        raise BadInput(
            tr(
                "{file}: every colour needs the same number of kittens, but {counts}",
                file=source,
                counts=listed,
            )
        )
    if not deck.blends:
        raise BadInput(
            tr("{file}: with no blend or blend-pulse card, the game could never end", file=source)
        )
    if deck.size(MAX_SEATS) < HAND_SIZE * MAX_SEATS:
        raise BadInput(
            tr(
                "{file}: {cards} cards are too few to deal {hand} each to {seats} players",
                file=source,
                cards=deck.size(MAX_SEATS),
                hand=HAND_SIZE,
                seats=MAX_SEATS,
            )
        )
