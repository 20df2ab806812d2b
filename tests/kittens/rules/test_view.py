"""What a seat may see, and what a preview promises."""

import pickle
import random

import msgspec
import pytest

from game.core.match import Vantage
from game.kittens.box import KITTENS
from game.kittens.rules.actions import LetGo, PlayTrick, Pulse
from game.kittens.rules.cards import BLENDS, Kitten, Trick
from game.kittens.rules.events import Blended
from game.kittens.rules.view import preview
from tests.kittens.tables import BOX, SPARE, dealt, play, put, random_moments, table


def with_hidden_cards_shuffled(match, seat, chance):
    twin = pickle.loads(pickle.dumps(match))
    hidden = [twin.pile, *(hand for holder, hand in enumerate(twin.hands) if holder != seat)]
    cards = [card for held in hidden for card in held]
    chance.shuffle(cards)
    for held in hidden:
        held[:] = [cards.pop() for _ in held]
    return twin


def decision(kind, match, seat):
    """What a freshly seeded bot does, and when."""
    match = pickle.loads(pickle.dumps(match))
    bot = KITTENS.bot(kind, KITTENS.open_setup(match.setup), random.Random(7))
    while (action := bot.act(Vantage(match, seat))) is None:
        match.step()
    return match.tick, action


def test_a_seat_sees_its_own_hand_and_a_spectator_none():
    match = dealt(3)
    assert match.view(1).hands == (None, tuple(match.hands[1]), None)
    assert (match.view(None).hands, match.view(None).hand) == ((None, None, None), ())


def test_open_hands_are_seen_by_all_but_the_deck_is_not():
    match = dealt(3, options={"hands": "open"})
    assert match.view(1).hands == match.view(None).hands == tuple(map(tuple, match.hands))
    assert len(match.view(1).unseen) == len(match.pile)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_shuffling_hidden_cards_changes_no_view(players):
    match, chance = dealt(players), random.Random(players)
    for _ in random_moments(match, chance):
        seat = chance.choice([None, *range(players)])
        assert with_hidden_cards_shuffled(match, seat, chance).view(seat) == match.view(seat)


@pytest.mark.parametrize(("kind", "share"), [("easy", 0.5), ("normal", 0.5), ("hard", 0.15)])
def test_shuffling_hidden_cards_changes_no_seeded_bots_choice(kind, share):
    match, chance, tried = dealt(3), random.Random(3), 0
    for seat, _ in random_moments(match, chance):
        if chance.random() < share:
            twin = with_hidden_cards_shuffled(match, seat, chance)
            assert decision(kind, twin, seat) == decision(kind, match, seat)
            tried += 1
    assert tried > 15


def test_no_event_names_a_kitten_that_is_still_hidden():
    match, chance = dealt(4), random.Random(1)
    for move in random_moments(match, chance):
        twin = pickle.loads(pickle.dumps(match))
        told = msgspec.json.encode(twin.step([move])).decode()
        hidden = [card for held in (twin.pile, *twin.hands) for card in held]
        assert not [
            card for card in hidden if isinstance(card, Kitten) and f'"{card.name}"' in told
        ]


@pytest.mark.parametrize("players", [2, 4])
def test_a_preview_says_what_then_happens(players):
    match = dealt(players)
    for seat, action in random_moments(match, random.Random(players)):
        if action in (Pulse(), LetGo()):
            continue
        before, twin = match.view(seat), pickle.loads(pickle.dumps(match))
        promised = preview(before, action)
        twin.step([(seat, action)])
        if isinstance(action, PlayTrick) and action.card in BLENDS:
            twin.skip()
            tipped = tuple(hop.kitten for hop in promised.hops)
            expected = Blended(seat, promised.saved, promised.blended, tipped, promised.points)
            assert twin.step()[0].events[0] == expected
        after = twin.view(seat)
        assert {zone: set(kittens) for zone, kittens in promised.zones.items()} == {
            zone: set(kittens) for zone, kittens in after.zones.items()
        }
        assert promised.at_stake == preview(after, PlayTrick(Trick.BLEND)).points
        assert match.view(seat) == before


def test_the_view_lists_the_last_plays_oldest_first():
    match = table("red all-to-counter", SPARE)
    played = [put(match, "red", BOX)[0], play(match, "all-to-counter")[0]]
    assert list(match.view(None).recent) == played
