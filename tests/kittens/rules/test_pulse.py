"""The Pulse window."""

import pytest

from game.kittens.rules import events as ev
from game.kittens.rules.actions import LetGo, PlayTrick, Pulse, Reason
from game.kittens.rules.cards import Trick
from tests.kittens.tables import SPARE, blend, do, play, refusal, table, words, zones


@pytest.mark.parametrize("card", ["blend", "blend-pulse"])
def test_a_pulse_stops_either_blend_moves_nothing_and_both_cards_count(card):
    match = table(f"{card} blend", "blend-pulse", blender="blue", counter="red", box="red")
    play(match, card)
    assert do(match, 1, Pulse()) == [ev.Pulsed(1, 0)]
    view = match.view(0)
    assert (zones(match), view.scores) == ("b|r|r", (0, 0))
    assert (view.blend_cards, view.blends_left, match.next_timer()) == ((1, 1), 1, None)


def test_the_pulser_draws_at_once_and_the_second_card_may_be_another_blend():
    match = table(SPARE, "blend-pulse blend red red red red", pile="move-3", box="red")
    play(match, "blend")
    assert do(match, 1, Pulse())[1:] == [ev.Drew(1, 1)]
    blend(match)
    view = match.view(1)
    assert (view.scores, view.turn, view.cards_left) == ((2, 0), 1, 2)


def test_a_pulse_cannot_be_pulsed():
    match = table("blend blend-pulse", "blend-pulse", "blend-pulse")
    play(match, "blend")
    do(match, 1, Pulse())
    assert [refusal(match, seat, Pulse()) for seat in (0, 2)] == [Reason.NO_BLEND] * 2


def test_nobody_pulses_their_own_blend_or_another_card():
    match = table("all-to-box blend blend-pulse", "blend-pulse")
    play(match, "all-to-box")
    assert refusal(match, 1, Pulse()) == Reason.NO_BLEND
    play(match, "blend")
    assert refusal(match, 0, Pulse()) == Reason.OWN_BLEND


def test_the_active_seat_waits_for_the_blender():
    match = table(SPARE, SPARE)
    play(match, "blend")
    assert refusal(match, 0, PlayTrick(Trick.BLEND)) == Reason.BLENDER_RUNNING


@pytest.mark.parametrize(("active", "nearest"), [(0, 1), (1, 2), (2, 3), (3, 0)])
@pytest.mark.parametrize("order", [1, -1])
def test_of_pulses_on_one_tick_the_nearest_to_the_left_is_spent(active, nearest, order):
    match = table("blend blend-pulse", players=4, first=active)
    play(match, "blend")
    match.step([(seat, Pulse()) for seat in range(4)[::order]])
    assert [seat for seat in range(4) if "blend-pulse" not in match.hands[seat]] == [nearest]


def test_a_pulse_as_the_last_blend_card_ends_the_match_with_no_blend():
    match = table("blend red", "blend-pulse", box="red")
    play(match, "blend")
    do(match, 1, Pulse())
    assert match.result.scores == (0, 0)


@pytest.mark.parametrize(("length", "closes"), [("normal", 150), ("long", 300)])
@pytest.mark.parametrize("answer", [None, LetGo()])
def test_a_timed_window_looks_and_lasts_the_same_whoever_holds_a_pulse(length, closes, answer):
    seen = []
    for held, piled in (("blend-pulse", "move-1"), ("move-1", "blend-pulse")):
        match = table(SPARE, held, pile=piled, options={"pulse-window": length})
        log = match.step([(0, PlayTrick(Trick.BLEND))])
        assert (match.actors(), match.next_timer()) == ([1], closes)
        log += match.step([(1, answer)] if answer else [])
        views = match.view(0), match.view(None)
        while match.view(0).window:
            log += match.step()
        assert log[-1].tick == closes
        seen.append((log, views))
    assert seen[0] == seen[1]


def test_a_pulse_on_the_closing_tick_counts():
    match = table(SPARE, "blend-pulse")
    play(match, "blend")
    match.skip()
    assert do(match, 1, Pulse()) == [ev.Pulsed(1, 0)]


def test_pressing_with_no_pulse_does_nothing():
    match = table(SPARE, SPARE)
    play(match, "blend")
    before = match.view(1)
    assert refusal(match, 1, Pulse()) == Reason.NO_PULSE
    assert match.view(1) == before


def test_a_waiting_window_ends_when_every_rival_has_let_it_go():
    match = table(SPARE, "blend-pulse", "red", options={"pulse-window": "wait"})
    play(match, "blend")
    do(match, 1, LetGo())
    assert (match.next_timer(), match.actors()) == (None, [2])
    assert refusal(match, 1, Pulse()) == Reason.ALREADY_ANSWERED
    assert [type(event) for event in do(match, 2, LetGo())] == [ev.Answered, ev.Blended]
    assert words(match.hands[1]) == "blend-pulse"


@pytest.mark.parametrize("length", ["normal", "wait"])
@pytest.mark.parametrize(("rival", "waits"), [("blend-pulse", True), ("blend", False)])
def test_with_open_hands_a_blend_waits_only_if_a_rival_can_pulse(length, rival, waits):
    match = table("blend blend-pulse", rival, options={"hands": "open", "pulse-window": length})
    play(match, "blend")
    assert (match.view(0).window is not None) == waits
