"""What each card does, and how turns and matches end."""

from collections import Counter

import pytest

from game.core.errors import BadInput
from game.core.setup import Colour
from game.core.simulation import play_out, rematch
from game.kittens.box import KITTENS
from game.kittens.rules import events as ev
from game.kittens.rules.actions import PlayKitten, PlayTrick, Reason, Step, Undo
from game.kittens.rules.cards import Kitten, Trick, Zone
from tests.kittens.tables import (
    BLENDER,
    BOX,
    COUNTER,
    SPARE,
    blend,
    dealt,
    do,
    every_card,
    play,
    put,
    refusal,
    step,
    table,
    words,
    zones,
)
from tests.playthrough import seats


@pytest.mark.parametrize(("players", "size"), [(2, 78), (3, 94), (4, 110)])
def test_the_deck_leaves_out_unpicked_colours_and_deals_six_each(players, size):
    match = dealt(players)
    cards, view = every_card(match), match.view(0)
    assert cards.total() == size
    assert Counter(card.colour for card in cards if isinstance(card, Kitten)) == dict.fromkeys(
        list(Colour)[:players], 16
    )
    assert [cards[trick] for trick in Trick] == [6, 6, 6, 8, 8, 2, 2, 2, 2, 2, 2]
    assert view.hand_sizes == (6,) * players
    assert (view.deck_size, view.blends_left) == (size - 6 * players, 16)


def test_all_sixty_four_kittens_have_different_names():
    assert len({card.name for card in every_card(dealt(4)) if isinstance(card, Kitten)}) == 64


def test_the_seed_decides_the_deal():
    assert dealt(3, seed=5).hands == dealt(3, seed=5).hands != dealt(3, seed=6).hands


def test_one_seat_alone_is_refused():
    with pytest.raises(BadInput, match="2 to 4 seats"):
        dealt(1)


def test_the_start_rotates_on_a_rematch():
    setup = dealt(3, first=2).setup
    assert [KITTENS.start(each).actors() for each in (setup, rematch(setup))] == [(2,), (0,)]


def test_a_turn_is_two_cards_then_a_draw_to_six_then_the_next_seat():
    match = table("red red red red red red", SPARE, SPARE, pile="move-1 move-2 move-3")
    put(match, "red", BOX)
    assert (match.actors(), match.view(0).cards_left) == ((0,), 1)
    assert put(match, "red", BOX)[1:] == [ev.Drew(0, 2), ev.TurnBegan(1)]
    assert words(match.hands[0]) == "red red red red move-1 move-2"


def test_only_the_active_seat_plays_and_only_from_its_hand():
    match = table("red", SPARE)
    assert refusal(match, 1, PlayTrick(Trick.BLEND)) == Reason.NOT_YOUR_TURN
    assert refusal(match, 0, PlayTrick(Trick.BLEND)) == Reason.NOT_IN_HAND
    assert refusal(match, 0, PlayKitten(Kitten(Colour.RED, 9, "Stray"), BOX)) == Reason.NOT_IN_HAND
    assert refusal(match, 0, Undo()) == Reason.NO_MOVE_CARD


def test_a_short_hand_plays_what_it_holds_and_an_empty_one_is_skipped():
    match = table("red", SPARE)
    assert match.view(0).cards_left == 1
    assert put(match, "red", BOX)[-1] == ev.TurnBegan(1)
    blend(match)
    play(match, "move-1")
    assert match.view(1).turn == 1
    assert match.view(1).cards_left == 2


def test_a_skipped_turn_is_announced_and_a_dog_brings_the_seat_back():
    match = table("red", "red red dog-left blend blend")
    put(match, "red", BOX)
    put(match, "red", BOX)
    assert put(match, "red", BOX)[1:] == [ev.Skipped(0), ev.TurnBegan(1)]
    assert play(match, "dog-left")[-1] == ev.TurnBegan(0)
    assert words(match.hands[0]) == "blend blend"


def test_a_short_deck_gives_what_is_left_and_is_never_reshuffled():
    match = table("move-1 move-1 red", SPARE, pile="blue")
    play(match, "move-1")
    assert ev.Drew(0, 1) in play(match, "move-1")
    play(match, "move-1")
    assert play(match, "move-1")[1:] == [ev.TurnBegan(0)]


@pytest.mark.parametrize(("zone", "after"), [(BLENDER, "b||"), (COUNTER, "|b|"), (BOX, "||b")])
def test_a_kitten_of_any_colour_goes_in_any_zone(zone, after):
    match = table("blue", SPARE)
    put(match, "blue", zone)
    assert zones(match) == after


def test_move_three_can_lift_three_kittens_from_the_blender():
    match = table("move-3", SPARE, blender="red red red")
    play(match, "move-3")
    for _ in range(3):
        step(match, "red", BLENDER, COUNTER)
    assert (zones(match), match.actors()) == ("|rrr|", (1,))


def test_move_three_can_box_one_kitten_and_push_a_rival_into_the_blender():
    match = table("move-3", SPARE, blender="red", counter="blue")
    play(match, "move-3")
    step(match, "red", BLENDER, COUNTER)
    step(match, "red", COUNTER, BOX)
    step(match, "blue", COUNTER, BLENDER)
    assert zones(match) == "b||r"


def test_every_step_must_be_used_one_space_at_a_time_and_may_go_back():
    match = table("move-2 blend", SPARE, box="red")
    play(match, "move-2")
    (kitten,) = match.places
    assert refusal(match, 0, Step(kitten, BLENDER)) == Reason.NOT_ONE_STEP
    assert refusal(match, 0, Step(kitten, BOX)) == Reason.NOT_ONE_STEP
    step(match, "red", BOX, COUNTER)
    assert refusal(match, 0, PlayTrick(Trick.BLEND)) == Reason.FINISH_THE_MOVE
    step(match, "red", COUNTER, BOX)
    assert (zones(match), match.view(0).moving) == ("||r", None)


def test_scored_kittens_never_move():
    match = table("blend move-1", SPARE, box="red", blender="blue", counter="red")
    blend(match)
    play(match, "move-1")
    for kitten in (*match.saved, *match.blended):
        assert refusal(match, 0, Step(kitten, COUNTER)) == Reason.NOT_ON_TABLE


def test_undo_takes_back_each_step_and_then_the_card():
    match = table("red move-3 blend", SPARE, blender="red blue")
    before = match.view(0)
    play(match, "move-3")
    step(match, "red", BLENDER, COUNTER)
    halfway = match.view(0)
    step(match, "red", COUNTER, BOX)
    do(match, 0, Undo())
    assert match.view(0) == halfway
    do(match, 0, Undo())
    assert do(match, 0, Undo()) == [ev.TakenBack(0, Trick.MOVE_3)]
    assert match.view(0) == before


def test_the_last_step_cannot_be_undone():
    match = table("move-1 blend", SPARE, blender="red")
    play(match, "move-1")
    step(match, "red", BLENDER, COUNTER)
    assert refusal(match, 0, Undo()) == Reason.NO_MOVE_CARD


@pytest.mark.parametrize("card", Trick)
def test_any_card_can_be_spent_on_an_empty_table(card):
    match = table(f"{card} red", SPARE)
    if card in ("blend", "blend-pulse"):
        blend(match, card)
    else:
        play(match, card, "blue" if card == "colour-to-blender" else None)
    view = match.view(0)
    assert (view.cards_left, view.moving, view.scores) == (1, None, (0, 0))


@pytest.mark.parametrize(
    ("card", "colour", "after"),
    [
        ("all-to-blender", None, "bbbrrr||"),
        ("all-to-counter", None, "|bbbrrr|"),
        ("all-to-box", None, "||bbbrrr"),
        ("colour-to-blender", "blue", "bbbr|r|r"),
        ("colour-to-blender", "red", "brrr|b|b"),
    ],
)
def test_cards_that_move_kittens_wholesale(card, colour, after):
    match = table(card, SPARE, **{zone.value: "red blue" for zone in Zone})
    play(match, card, colour)
    assert zones(match) == after


@pytest.mark.parametrize(
    "action",
    [
        PlayTrick(Trick.COLOUR_TO_BLENDER),
        PlayTrick(Trick.COLOUR_TO_BLENDER, Colour.GREEN),
        PlayTrick(Trick.ALL_TO_BOX, Colour.RED),
    ],
)
def test_only_a_colour_in_the_game_is_named_and_only_by_its_card(action):
    assert refusal(table("colour-to-blender all-to-box", SPARE), 0, action) == Reason.WRONG_COLOUR


@pytest.mark.parametrize("card", ["blend", "blend-pulse"])
def test_a_blend_saves_the_box_blends_the_blender_and_tips_the_counter_in_unharmed(card):
    match = table(card, SPARE, blender="blue blue red", counter="red blue", box="red red")
    blend(match, card)
    view = match.view(0)
    assert (words(view.saved), words(view.blended)) == ("red red", "blue blue red")
    assert (zones(match), view.scores, view.blend_cards) == ("br||", (3, -2), (1, 0))


def test_boxing_a_kitten_and_blending_at_once_scores_two():
    match = table("red blend", SPARE)
    put(match, "red", BOX)
    blend(match)
    assert match.view(0).scores == (2, 0)


@pytest.mark.parametrize(
    ("dog", "after"),
    [("dog-left", ["blend", "red", "blue"]), ("dog-right", ["blue", "blend", "red"])],
)
def test_a_dog_passes_every_hand_and_left_is_the_next_seat(dog, after):
    match = table(f"{dog} red", "blue", "blend")
    play(match, dog)
    assert list(map(words, match.hands)) == after


@pytest.mark.parametrize("dog", ["dog-left", "dog-right"])
def test_with_two_seats_either_dog_swaps_and_the_second_card_comes_from_the_new_hand(dog):
    match = table(dog, "blend blue")
    play(match, dog)
    assert (match.actors(), list(map(words, match.hands))) == ((0,), ["blend blue", ""])
    put(match, "blue", BOX)
    assert match.view(0).cards_played == 0


def test_a_dog_refills_from_the_active_seat_round_and_ends_the_turn_as_a_second_card():
    match = table("blend", "move-1 dog-left red", "blue", pile="yellow " * 7, first=1)
    play(match, "move-1")
    assert play(match, "dog-left")[2:] == [ev.Drew(1, 5), ev.Drew(2, 2), ev.TurnBegan(2)]


def test_the_last_blend_ends_the_match_mid_turn_and_unscored_kittens_count_nothing():
    match = table("blend red", "blue", counter="red red", blender="red")
    assert blend(match)[-1] == ev.Ended((-1, 0), (2, 1))
    assert (match.actors(), match.legal(0), match.view(0).cards_left) == ((), (), 0)


def test_a_tie_goes_to_the_most_blend_cards_among_the_tied():
    match = table("blend blend", "blend", "move-1", blender="red")
    for _ in range(3):
        blend(match)
    assert (match.result.scores, match.result.places) == ((-1, 0, 0), (3, 1, 2))
    assert "most Blend cards" in str(KITTENS.note(match.result))


def test_a_tie_on_blend_cards_too_is_a_shared_win():
    match = table("blend", "blend")
    blend(match)
    blend(match)
    assert match.result.winners == (0, 1)


def test_play_goes_on_when_every_kitten_is_scored():
    match = table("blend red", "blend blend", box="blue")
    blend(match)
    assert not match.view(0).all_scored
    put(match, "red", BOX)
    blend(match)
    assert match.view(0).all_scored
    assert match.result is None


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_match_ends_on_the_sixteenth_blend_card(players):
    for seed in range(20):
        _, log = play_out(KITTENS, dealt(players, seed, "random").setup)
        events = [event for entry in log for event in entry.events]
        assert sum(isinstance(event, ev.Revved | ev.Pulsed) for event in events) == 16
        last = [entry for entry in log if not entry.refused][-1]
        assert isinstance(last.events[0], ev.Blended | ev.Pulsed)


def test_a_head_start_is_points_in_hand():
    people = [seats("human", assists=("head-start",))[0], seats("human", "human")[1]]
    assert KITTENS.start(KITTENS.set_up(people, 1)).view(1).scores == (4, 0)


@pytest.mark.parametrize(("length", "points"), [("full", 20), ("short", 12)])
def test_a_huge_head_start_suits_the_length_and_adds_to_the_other(length, points):
    helped = seats("human", assists=("head-start", "huge-head-start"))[0]
    setup = KITTENS.set_up([helped, seats("human", "human")[1]], 1, options={"length": length})
    assert KITTENS.start(setup).view(1).scores == (points, 0)


def test_a_tie_for_a_lower_place_is_explained_too():
    match = table("blend blend", "blend", "move-1", box="yellow")
    for _ in range(3):
        blend(match)
    assert (match.result.scores, match.result.places) == ((0, 0, 2), (2, 3, 1))
    assert "more Blend cards" in str(KITTENS.note(match.result))
