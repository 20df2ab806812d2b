from collections import Counter

import pytest

from game.core.setup import Colour, Seat
from game.kittens.box import KITTENS
from game.kittens.rules.cards import Trick


def cards(seats, **more):
    setup = KITTENS.set_up([Seat("normal", colour) for colour in list(Colour)[:seats]], 1, **more)
    unseen = KITTENS.start(setup).view(None).unseen
    return Counter(getattr(card, "colour", card) for card in unseen)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_short_game_has_half_of_every_kind_of_card(seats):
    short = cards(seats, options={"length": "short"})
    assert short + short == cards(seats)


def test_a_short_game_keeps_a_single_card_and_leaves_a_tiny_deck_whole(tmp_path):
    deck = tmp_path / "deck.toml"
    deck.write_text("[cards]\nblend = 1\nblend-pulse = 0\n")
    assert cards(2, deck=deck, options={"length": "short"})[Trick.BLEND] == 1
    kittens = "".join(f'{colour} = ["A", "B"]\n' for colour in Colour)
    others = "".join(f"{card} = 0\n" for card in Trick if card is not Trick.BLEND)
    deck.write_text(f"[kittens]\n{kittens}[cards]\nblend = 16\n{others}")
    assert cards(4, deck=deck, options={"length": "short"}) == cards(4, deck=deck)


def test_a_puzzle_is_the_same_at_either_length():
    puzzle = {"hands": [["blend"]], "pile": ["red"] * 12}
    assert cards(2, scenario=puzzle, options={"length": "short"}) == cards(2, scenario=puzzle)
