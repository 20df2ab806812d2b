import random

import pytest
from msgspec.structs import replace

from game.input.player import Player
from game.kittens.rules.cards import Kitten
from game.kittens.rules.events import Answered, Blended, Pulsed
from game.kittens.scene import PRESENTATIONS
from game.kittens.scene.controls.phase import Phase
from tests.kittens.scene.pad_player import PadPlayer
from tests.kittens.scene.seating import SPARE, happened, pixels, plug, settle, showing, sit


def redeal(match, seats):
    """Shuffle the pile together with these seats' hands."""
    piles = [match.pile, *(match.hands[seat] for seat in seats)]
    cards = [card for pile in piles for card in pile]
    random.Random(5).shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]


def rebuilt(rig, table):
    fresh = PRESENTATIONS["kittens"].table(rig.stage, table.match, table.players)
    rig.scene.table = rig.scene.live.table = fresh
    return fresh


@pytest.mark.parametrize(
    ("kinds", "peeker", "seen"), [("hnn", None, {0}), ("hhn", None, set()), ("hhh", 1, {1})]
)
def test_shuffling_hidden_cards_changes_no_pixel_and_shuffling_seen_ones_does(
    rig, kinds, peeker, seen
):
    def screen(shuffled):
        table = sit(rig, kinds)
        redeal(table.match, shuffled)
        rebuilt(rig, table)
        rig.stage.seconds = 0
        if peeker is not None:
            rig.pads[peeker].trigger("left", 1)
        rig.step(120)
        picture = pixels(rig)
        rig.pads[peeker or 0].trigger("left", 0)
        return picture

    plain = screen([])
    assert screen({0, 1, 2} - seen) == plain
    assert (screen({0, 1, 2}) != plain) == bool(seen)


def test_the_others_are_told_to_look_away_before_a_held_peek_turns_the_cards(rig):
    table = sit(rig, "hh")
    rig.pads[0].trigger("right", 1)
    rig.step(5)
    assert "Look away!" in rig.words()
    rig.step(52)
    assert "Look away!" in rig.words() and showing(table) == []
    rig.step(8)
    assert showing(table) == [0]
    rig.step(120)
    assert "Look away!" in rig.words()
    rig.pads[0].trigger("right", 0)
    rig.step(2)
    assert showing(table) == [] and "Look away!" not in rig.words()


def pull(rig, pad):
    for amount in (1, 0):
        pad.trigger("right", amount)
        rig.step(40)


def test_a_toggled_peek_out_of_turn_stays_until_the_player_whose_turn_it_is_moves(rig):
    table = sit(rig, "hh", options={"hands": "toggle"})
    pull(rig, rig.pads[1])
    assert showing(table) == [1]
    rig.tap(rig.pads[0], "a")
    assert showing(table) == []


def test_a_toggled_peek_does_not_outlast_a_pause(rig):
    table = sit(rig, "hh", options={"hands": "toggle"})
    scene = rig.scene
    pull(rig, rig.pads[0])
    name = next(card.name for card in table.faces(0) if isinstance(card, Kitten))
    assert name in rig.words()
    rig.tap(rig.pads[0], "start")
    rig.step(30)
    rig.pads[0].tap("a")
    rig.until(lambda: rig.scene is scene)
    assert name not in rig.words()
    rig.step(70)
    assert showing(table) == []


def test_a_card_picked_face_down_is_the_only_one_that_turns(rig):
    table = sit(rig, "hh", hands=[["blend", "own", "dog-left"]])
    rig.tap(rig.pads[0], "dpright", "a")
    assert [face is not None for face in table.faces(0)] == [False, True, False]


def test_cards_stay_where_they_lay_when_one_of_a_pair_is_played(rig):
    table = sit(rig, "hn", hands=[["all-to-box", "blend", "all-to-box"]])
    rig.tap(rig.pads[0], "dpleft", "a", "a")
    assert table.faces(0) == ["all-to-box", "blend"]


def test_open_hands_show_every_card(rig):
    assert showing(sit(rig, "hhn", options={"hands": "open"})) == [0, 1, 2]


def test_losing_the_only_pad_does_not_turn_a_bots_cards_up(rig):
    table = sit(rig, "nh")
    table.players[1].device = None
    assert showing(table) == [1]


def test_a_trigger_held_while_a_shared_pad_is_passed_on_shows_nobodys_cards(rig):
    table = sit(rig, "hh", shared=True, hands=[["own", "own", *SPARE]])
    rig.pads[0].trigger("right", 1)
    rig.step(70)
    rig.tap(rig.pads[0], "a", "a", "a", "a")
    settle(rig, table)
    rig.step(60)
    assert (table.shown.view.turn, showing(table)) == (1, [])


def test_someone_who_shares_a_pad_can_look_again_out_of_turn(rig):
    table = sit(rig, "hhh", shared=True, options={"hands": "toggle"})
    pad = rig.pads[0]
    rig.tap(pad, "b", "b")
    pull(rig, pad)
    assert showing(table) == [2]
    rig.tap(pad, "a")
    assert (showing(table), table.hand.owner, table.choice.picked) == ([], 0, None)


@pytest.mark.parametrize(
    ("kinds", "window", "shared"),
    [
        ("hhh", "normal", False),
        ("hhh", "long", False),
        ("hhh", "wait", False),
        ("hhh", "normal", True),
        ("hnh", "wait", False),
    ],
)
def test_the_pulse_window_is_the_same_with_and_without_a_holder(
    rig, monkeypatch, kinds, window, shared
):
    def watch(card, in_the_pile):
        hands = [["blend", *SPARE], [card, *SPARE], [card, *SPARE]]
        position = {"blender": ["red"], "hands": hands, "pile": [in_the_pile] * 2}
        table = sit(rig, kinds, shared=shared, options={"pulse-window": window}, **position)
        rig.stage.seconds, frame, seen = 0, 0, []
        with monkeypatch.context() as spy:
            for method in ("play", "say", "stop"):
                spy.setattr(rig.stage.sound, method, lambda *heard: seen.append((frame, heard)))
            for seat, device in enumerate(table.people.devices):
                spy.setattr(
                    device, "rumble", lambda *felt, seat=seat: seen.append((frame, seat, felt))
                )
            rig.tap(rig.pads[0], "a", "a")
            for frame in range(900):
                if happened(rig, Blended):
                    return seen, frame
                if frame in (60, 120):
                    rig.tap(rig.pads[0 if shared else min(frame // 60, kinds.count("h") - 1)], "a")
                if frame % 16 == 0:
                    seen.append(hash(pixels(rig)))
                rig.step()
        raise AssertionError("the window never closed")

    assert watch("blend-pulse", "move-3") == watch("move-3", "blend-pulse")


def test_pressing_pulse_without_one_does_nothing(rig):
    def screen(*presses):
        sit(rig, "hh", hands=[["blend", *SPARE], SPARE])
        rig.stage.seconds = 0
        rig.tap(rig.pads[0], "a", "a")
        rig.step(40)
        rig.tap(rig.pads[1], *presses)
        return pixels(rig), len(rig.scene.live.log)

    assert screen("y") == screen("x")


def blend_on_one_pad(rig, **more):
    hands = [["blend", *SPARE], SPARE, ["blend-pulse"]]
    table = sit(rig, "hhh", shared=True, names=("Ada", "Bo", "Cy"), hands=hands, **more)
    rig.tap(rig.pads[0], "a", "a")
    rig.step(200)
    assert "Anyone Pulse?" in rig.words()
    return table, rig.pads[0]


def test_a_shared_pad_asks_the_whole_table_once_and_one_press_lets_it_blend(rig):
    _, pad = blend_on_one_pad(rig)
    rig.tap(pad, "a")
    assert {answer.seat for answer in happened(rig, Answered)} == {1, 2}
    rig.until(lambda: happened(rig, Blended), frames=200)


def test_a_shared_pad_goes_only_to_whoever_wants_to_pulse(rig):
    table, pad = blend_on_one_pad(rig)
    rig.tap(pad, "dpleft")
    assert "Cy: Pulse?" in rig.words()
    rig.tap(pad, "y")
    assert happened(rig, Pulsed) == [Pulsed(2, 0)]
    settle(rig, table)
    assert table.phase is Phase.CHOOSING


def test_a_double_press_on_a_shared_pad_spends_nobodys_pulse(rig):
    sit(rig, "hhh", shared=True, hands=[["blend", *SPARE], ["blend-pulse"], ["blend-pulse"]])
    rig.tap(rig.pads[0], "a", "a")
    rig.step(100)
    rig.tap(rig.pads[0], "y", "y")
    assert not happened(rig, Pulsed)


def test_a_peek_stops_the_pulse_clock_leaves_its_prompt_and_ends_with_a_sound(rig, monkeypatch):
    table = sit(rig, "hhh", hands=[["blend", *SPARE], SPARE, SPARE])
    rig.tap(rig.pads[0], "a", "a")
    rig.until(lambda: table.phase is Phase.ANSWERING)
    heard = []
    monkeypatch.setattr(rig.stage.sound, "play", lambda name, *_: heard.append(name))
    rig.pads[1].trigger("right", 1)
    rig.step(3)
    tick = table.match.tick
    for frames in (1, 200):
        rig.step(frames)
        assert "Pulse!" in rig.words()
    assert "look-back" not in heard
    rig.pads[1].trigger("right", 0)
    rig.step(20)
    assert (table.match.tick, heard.count("look-back")) == (tick, 1)
    rig.until(lambda: happened(rig, Blended), frames=250)


@pytest.mark.parametrize("kinds", ["hn", "hh"])
def test_a_hand_on_a_private_screen_never_shows_on_the_big_one(rig, kinds):
    table = sit(rig, kinds)
    table.players[0].paired = rig.stage.devices.keyboards[0]
    rig.pads[0].trigger("right", 1)
    rig.step(70)
    rig.click(table.places[0].area.center)
    rig.step(70)
    assert showing(table) == []
    assert "away" not in rig.words() and "peek" not in rig.words()


def test_a_latecomer_takes_over_a_bot_and_both_hands_are_hidden_from_then_on(rig):
    plug(rig, 2)
    table = sit(rig, "hn", hands=[["own", "own", *SPARE]])
    late = table.players[1]
    late.seat, late.device = replace(late.seat, kind="human"), rig.stage.devices.pads[1]
    rig.scene.live.seat_bots()
    assert showing(table) == []
    players = [PadPlayer(pad, seat) for seat, pad in enumerate(rig.pads)]
    rig.until(lambda: [player.act(table) for player in players] and table.match.result)
    assert players[1].presses


def test_a_pulse_counts_while_a_bots_blend_is_still_being_shown(rig):
    table = sit(rig, "nh", hands=[["blend"], ["blend-pulse", *SPARE]])
    rig.until(lambda: table.props.effects.showcased)
    rig.tap(rig.pads[0], "y")
    assert happened(rig, Pulsed) == [Pulsed(1, 0)]
    rig.until(lambda: table.phase is Phase.CHOOSING)
    assert table.shown.discards == ["blend", "blend-pulse"]


def test_one_pad_passed_round_plays_to_the_end(rig):
    hands = [["own", "dog-left", "blend", "move-2", "blend-pulse"]]
    table = sit(rig, "hhh", shared=True, hands=hands)
    players = [PadPlayer(rig.pads[0], seat) for seat in range(3)]
    rig.until(lambda: [player.act(table) for player in players] and table.match.result)
    assert happened(rig, Pulsed)


def test_with_no_devices_only_the_active_hand_shows(rig):
    table = sit(rig, "hhh")
    watched = PRESENTATIONS["kittens"].table(
        rig.stage, table.match, [Player(p.seat) for p in table.players]
    )
    rig.tap(rig.pads[0], "a")
    assert (showing(watched), watched.moves()) == ([0], [])


@pytest.mark.parametrize("card", ["move-2", "blend"])
def test_a_table_built_in_the_middle_of_a_card_says_the_same_and_plays_on(rig, card):
    hands = [[card, "own", "blend"], ["own", "blend"]]
    table = sit(
        rig, "hh", blender=["own"], counter=["own"], hands=hands, options={"pulse-window": "wait"}
    )
    rig.tap(rig.pads[0], "a", "a")
    settle(rig, table)
    words = rig.words()
    fresh = rebuilt(rig, table)
    rig.step()
    assert rig.words() == words
    assert fresh.props.kitchen.revving == (card == "blend")
    players = [PadPlayer(pad, seat) for seat, pad in enumerate(rig.pads)]
    rig.until(lambda: [player.act(fresh) for player in players] and fresh.match.result)
