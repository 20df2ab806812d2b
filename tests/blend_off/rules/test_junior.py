import random
from collections import Counter

import pytest
from msgspec import structs

from game.blend_off.content.deck_file import read_deck
from game.blend_off.content.levels import USUAL_DECK
from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import (
    Blend,
    Call,
    Dump,
    EndTurn,
    Reroll,
    Roll,
    Spill,
    Take,
    Throw,
)
from game.blend_off.rules.advice.junior_advice import dice_to_keep, next_step
from game.blend_off.rules.cards import HoldCard, RecipeCard
from game.blend_off.rules.deal import junior_cards
from game.blend_off.rules.fruit import FRUITS
from tests.blend_off.tables import ANY, BA, BL, FILLER, MA, OR, ST, Couch, recipe, set_up

CARDS = [recipe(BA, OR, ST), recipe(MA, MA, BA), FILLER, recipe(ST, ST)]


def rolled(*faces, cards=CARDS, **more):
    couch = Couch(cards, "junior", **more)
    couch.throw(0, Roll(), *faces)
    couch.wait(1)
    return couch


def pass_turn(couch):
    seat = couch.view.turn.seat
    couch.do(seat, Roll())
    couch.wait(1)
    couch.do(seat, EndTurn())


@pytest.mark.parametrize(("seats", "cards", "orders"), [(2, 11, 8), (3, 16, 12), (4, 20, 15)])
def test_the_deck_is_smaller_and_all_the_fruit_is_out(seats, cards, orders):
    couch = Couch(key="junior", seats=seats)
    row = couch.match.row
    dealt = [*row.deck, *row.discards, *(card for o in couch.view.orders for card in o.cards)]
    assert (len(dealt), sum(hasattr(card, "stars") for card in dealt)) == (cards, orders)
    assert ("Surprise Me" in [card.name for card in dealt]) == (seats > 2)
    assert (len(couch.view.orders), couch.view.supply) == (seats + 1, dict.fromkeys(FRUITS, 8))


def test_the_chosen_seat_starts_and_turns_go_round():
    couch = Couch(setup=structs.replace(set_up("junior", 3), first=2))
    assert couch.refusal(0, Roll()) == "not-your-turn"
    assert couch.refusal(2, EndTurn()) == "roll-first"
    pass_turn(couch)
    assert couch.events(ev.TurnBegan) == [ev.TurnBegan(2), ev.TurnBegan(0)]
    assert couch.view.turn.dice == ()


def test_any_dice_can_be_rerolled_once():
    couch = rolled(BA, ANY, OR, ST)
    assert couch.refusal(0, Roll()) == "already-rolled"
    assert couch.refusal(0, Reroll(())) == couch.refusal(0, Reroll((4,))) == "choose-dice"
    couch.throw(0, Reroll((3, 1)), MA, BA)
    assert (couch.refusal(0, Take(0, BA)), couch.view.turn.pairs) == ("rolling", {})
    couch.wait(1)
    assert couch.view.turn.dice == (BA, MA, OR, BA)
    assert couch.refusal(0, Reroll((0,))) == "no-reroll"


@pytest.mark.parametrize(
    ("dice", "taken", "then"),
    [
        ((BA, OR, ST, MA), [], []),
        ((BA, BA, BA, OR), [BA], []),
        ((BA, BA, BA, BA), [BA], [BA]),
        ((BA, ANY, OR, ST), [], [BA, OR, ST]),
        ((BA, ANY, OR, ST), [OR], []),
        ((ANY, BA, BA, OR), [BA], [OR]),
        ((ANY, ANY, BA, OR), [BL], []),
        ((ANY, ANY, BA, OR), [BA], [OR]),
        ((ANY, ANY, ANY, ANY), [BL], list(FRUITS)),
        ((ANY, ANY, ANY, ANY), [BL, MA], []),
    ],
)
def test_each_pair_gives_a_fruit_and_each_die_is_used_once(dice, taken, then):
    couch = rolled(*dice)
    for fruit in taken:
        couch.do(0, Take(0, fruit))
    assert (list(couch.view.turn.pairs), couch.held(0)[0]) == (then, taken)
    assert couch.view.turn.can_reroll == (not taken)


def test_a_player_may_dump_first_and_blend_between_two_fruits_even_a_new_order():
    couch = rolled(ST, ST, ST, ST)
    couch.stock(0, BL)
    couch.do(0, Dump(0))
    couch.stock(0, BA, OR)
    couch.stock(0, ST, side=1)
    couch.do(0, Take(0, ST))
    couch.blend(0)
    couch.do(0, Take(1, ST))
    couch.blend(0)
    assert (couch.seat(0).stars, couch.view.turn.seat) == (3, 0)


def test_a_pair_of_a_sold_out_fruit_earns_one_throw():
    couch = rolled(MA, MA, ANY, ANY)
    couch.stock(1, *[MA] * 8)
    couch.stock(1, BA, side=1)
    assert couch.view.turn.cheese == (0, 1)
    couch.do(0, Throw(1, 1))
    assert couch.held(1)[1] == []
    assert couch.refusal(0, Throw(1, 0)) == "no-cheese"


def test_there_are_no_blunders_and_a_wrong_blend_is_refused():
    couch = rolled(BA, BA, BL, BL)
    couch.do(0, Take(0, BA))
    couch.do(0, Take(0, BL))
    assert (couch.refusal(0, Blend()), couch.held(0)[0]) == ("no-match", [BA, BL])
    assert couch.refusal(0, Call()) == couch.refusal(0, Spill()) == "not-in-this-game"


@pytest.mark.parametrize(("strict", "expired"), [("off", 1), ("on", 0)])
def test_after_eight_rounds_without_a_blend_the_oldest_order_leaves(strict, expired):
    couch = Couch(CARDS, "junior", strict=strict)
    for _ in range(15):
        pass_turn(couch)
    assert (couch.view.turn.rounds_left, couch.events(ev.OrderExpired)) == (expired or None, [])
    pass_turn(couch)
    assert len(couch.events(ev.OrderExpired)) == expired


def test_it_ends_at_once_on_the_last_order_and_a_tie_is_shared():
    couch = Couch([FILLER, FILLER], "junior")
    couch.fill(0)
    pass_turn(couch)
    couch.fill(1)
    assert couch.match.result.places == (1, 1)


def test_the_guide_keeps_what_the_order_needs():
    couch = rolled(MA, BA, ANY, BL, cards=[recipe(BA, BA, OR)])
    assert dice_to_keep(couch.view) == (1, 2)
    assert next_step(couch.view) == Reroll((0, 3))


def test_the_guide_takes_two_good_pairs_as_they_lie():
    couch = rolled(OR, BA, BA, OR, cards=[recipe(BA, OR)])
    steps = []
    while not couch.match.result:
        steps.append(next_step(couch.view))
        couch.do(0, steps[-1])
        couch.wait(1)
    assert steps == [Take(0, BA), Take(0, OR), Blend()]


@pytest.mark.parametrize("seed", range(3))
def test_following_the_guide_finishes_a_match_with_no_refusal(seed):
    couch = Couch(key="junior", seed=seed, strict="on")
    while not couch.match.result:
        assert couch.view.turn.number < 200
        couch.do(couch.view.turn.seat, next_step(couch.view))
        couch.wait(1)


def test_three_players_get_one_random_colour_and_three_recipes_and_the_hold_of_another():
    deck, whole = read_deck(USUAL_DECK), set()
    for seed in range(20):
        cards = junior_cards(deck, 3, random.Random(seed))
        colours = Counter(card.colour for card in cards if card.colour != "orange")
        (first, _), (second, _) = colours.most_common()
        kinds = [type(card) for card in cards if card.colour == second]
        assert (colours[first], kinds) == (8, [RecipeCard] * 3 + [HoldCard])
        whole.add(first)
    assert len(whole) == 4


def test_nobody_blends_dumps_or_takes_out_of_turn():
    couch = rolled(BA, BA, OR, OR)
    couch.stock(1, *FILLER["fruit"])
    for action in (Blend(), Dump(0), Take(0, BA), EndTurn()):
        assert couch.refusal(1, action) == "not-your-turn"


def test_taking_is_optional_and_no_die_carries_over():
    couch = rolled(BA, BA, OR, OR)
    couch.do(0, Take(0, BA))
    couch.do(0, EndTurn())
    couch.throw(1, Roll(), MA, MA, ST, BL)
    couch.wait(1)
    assert couch.view.turn.pairs == {MA: (0, 1)}


def test_a_blend_starts_the_eight_rounds_again():
    couch = Couch(CARDS, "junior")
    for _ in range(10):
        pass_turn(couch)
    couch.fill(0)
    for _ in range(16):
        pass_turn(couch)
    assert not couch.events(ev.OrderExpired)
    pass_turn(couch)
    assert couch.events(ev.OrderExpired)
