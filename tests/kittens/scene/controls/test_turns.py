import pytest

from game.core.recording import Playback
from game.core.setup import Colour
from game.kittens.rules.cards import Zone
from game.kittens.rules.events import Blended, HandsPassed, Pulsed, TurnBegan
from game.kittens.scene import layout
from game.kittens.scene.controls.people import Verb
from game.kittens.scene.controls.phase import Phase
from tests.kittens.scene.pad_player import PadPlayer
from tests.kittens.scene.seating import (
    SPARE,
    check_text,
    drag,
    happened,
    pixels,
    settle,
    showing,
    sit,
)

RIGHT_BUTTON = 3


def colours(table, zone):
    return [kitten.colour for kitten in table.match.view(None).zones[zone]]


def click_button(rig, table, verb):
    rig.click(dict(table.buttons())[verb].center)


def test_three_people_play_a_whole_match_on_pads_with_a_pulse_and_a_dog(rig):
    table = sit(rig, "hhh", seed=4)
    players = [PadPlayer(pad, seat) for seat, pad in enumerate(rig.pads)]
    for frame in range(30_000):
        if table.match.result:
            break
        for player in players:
            player.act(table)
        rig.step()
        if frame % 97 == 0:
            patched = pixels(rig)
            check_text(rig, table)  # which paints everything afresh
            assert patched == pixels(rig)
    assert happened(rig, Pulsed) and happened(rig, HandsPassed)
    assert sum(player.presses for player in players) / len(happened(rig, TurnBegan)) <= 6
    rig.until(lambda: table.finished)
    assert table.shown.view == table.match.view(None)
    for zone, kittens in table.props.bodies.zones.items():
        assert set(kittens) == set(table.shown.view.zones[zone])


def test_a_kitten_starts_aimed_at_the_box_if_it_is_mine_and_the_blender_if_not(rig):
    table = sit(rig, "hn", hands=[["red", "blue", *SPARE]])
    rig.tap(rig.pads[0], "a", "a", "a", "a")
    assert (colours(table, Zone.BOX), colours(table, Zone.BLENDER)) == (["red"], ["blue"])


@pytest.mark.parametrize(("kinds", "cursor"), [("hn", 2), ("hh", 0)])
def test_the_cursor_starts_on_my_kitten_unless_that_would_give_it_away(rig, kinds, cursor):
    assert sit(rig, kinds, hands=[["blend", "blue", "red"]]).choice.cursor == cursor


def test_a_pick_shows_its_effect_and_can_be_put_back(rig):
    table = sit(rig, "hn", blender=["blue"], box=["red", "red"], hands=[["blend", *SPARE]])
    rig.tap(rig.pads[0], "a")
    for words in ("Blend 1, save 2 and tip in 0?", "1 to blend", "2 to save", "+4"):
        assert words in rig.words()
    rig.tap(rig.pads[0], "b")
    assert "to save" not in rig.words()
    assert not rig.scene.live.log
    assert table.choice.picked is None


def test_a_move_card_is_undone_step_by_step_back_to_its_place_in_the_hand(rig):
    table = sit(rig, "hn", blender=["red"], hands=[["blend", "move-3", "move-1"]])
    pad, before = rig.pads[0], table.faces(0)
    rig.tap(pad, "dpright", "a", "a", "a")
    assert colours(table, Zone.BOX) == ["red"]
    rig.tap(pad, "b", "b", "b")
    assert colours(table, Zone.BLENDER) == ["red"]
    assert table.faces(0) == before


def test_left_and_right_reach_every_kind_of_step(rig):
    table = sit(rig, "hn", blender=["own"], counter=["own", "own"], box=["own"], hands=[SPARE])
    rig.tap(rig.pads[0], "a")
    places, reached = table.shown.view.places, set()
    for _ in range(8):
        step = table.choice.aim
        reached.add((step.kitten.colour, places[step.kitten], step.zone))
        rig.tap(rig.pads[0], "dpleft")
    assert len(reached) == 8


def test_a_rivals_pad_plays_no_card(rig):
    sit(rig, "hh", hands=[["own", *SPARE]])
    rig.tap(rig.pads[1], "a", "a", "y")
    assert not rig.scene.live.log


def test_one_keyboard_seat_needs_only_its_six_keys(rig):
    table = sit(rig, "hh", pads=False, hands=[["own", "blend", "move-1"], ["blend-pulse", *SPARE]])
    rig.key("S")
    rig.step(70)
    assert showing(table) == [0]
    rig.key("E", "A", "Q", "E", "A", "E")
    assert colours(table, Zone.COUNTER) == ["red"]
    assert showing(table) == []
    rig.key("E", "E")
    rig.key("UP")
    assert happened(rig, Pulsed) == [Pulsed(1, 0)]


def test_the_mouse_plays_kittens_steps_and_colours(rig):
    hands = [["blue", "move-1", "blend"], ["colour-to-blender", *SPARE]]
    table = sit(rig, "hh", pads=False, counter=["red"], hands=hands)
    cats = table.props.bodies.cats
    red = next(iter(cats))
    rig.click(layout.card_place(0, 3))
    rig.click(layout.MIDDLES[Zone.BOX])
    assert colours(table, Zone.BOX) == ["blue"]
    rig.click(layout.card_place(0, 2))
    rig.click(layout.MIDDLES[Zone.BOX], RIGHT_BUTTON)
    assert table.shown.view.moving is None
    rig.click(layout.card_place(0, 2))
    rig.click(cats[red].at)
    rig.click(layout.MIDDLES[Zone.BLENDER])
    assert colours(table, Zone.BLENDER) == ["red"]
    settle(rig, table)
    rig.click(layout.card_place(0, 4))
    rig.click(next(cat.at for cat in cats.values() if cat.zone is Zone.BOX))
    assert set(colours(table, Zone.BLENDER)) == {Colour.RED, Colour.BLUE}


@pytest.mark.parametrize("colour", ["red", "blue"])
def test_the_mouse_names_a_colour_by_its_player_or_takes_the_one_on_offer(rig, colour):
    table = sit(rig, "hn", pads=False, box=["own"], hands=[["colour-to-blender", *SPARE]])
    rig.click(layout.card_place(0, 4))
    rig.click(table.places[0].area.center if colour == "red" else layout.MIDDLES[Zone.BLENDER])
    assert colours(table, Zone.BLENDER) == [colour]


def test_people_who_pass_the_mouse_are_asked_together(rig):
    table = sit(rig, "hhh", pads=False, hands=[["blend", *SPARE], SPARE, ["blend-pulse"]])
    rig.click(layout.card_place(0, 4))
    click_button(rig, table, Verb.CONFIRM)
    rig.step(400)
    assert "Anyone Pulse?" in rig.words()
    rig.click(table.places[2].area.center)
    rig.step(70)
    assert showing(table) == [2]
    click_button(rig, table, Verb.PULSE)
    assert happened(rig, Pulsed) == [Pulsed(2, 0)]


def test_a_press_hurries_an_animation_and_picks_no_card(rig):
    lengths = []
    for presses in ((), ("a",)):
        table = sit(rig, "hn", counter=["own"] * 3, hands=[["all-to-box", *SPARE]])
        rig.tap(rig.pads[0], "a", "a")
        began = rig.stage.seconds
        rig.tap(rig.pads[0], *presses)
        rig.until(lambda table=table: not table.director.busy)
        lengths.append(rig.stage.seconds - began)
        rig.tap(rig.pads[0], *presses)
        assert (table.shown.view.cards_played, table.choice.picked) == (1, None)
    assert lengths[1] < lengths[0] / 3


def test_a_bots_card_stays_up_long_enough_to_read(rig):
    table = sit(rig, "nh", hands=[["all-to-box", "blend"], SPARE])
    rig.until(lambda: table.props.effects.showcased)
    card, tick = table.props.effects.showcased, table.match.tick
    rig.step(45)
    assert (table.props.effects.showcased, table.match.tick) == (card, tick)


@pytest.mark.parametrize("window", ["normal", "wait"])
def test_fast_forward_is_offered_once_every_kitten_is_scored(rig, window):
    hands = [["blend", "move-1", "blend", "blend"], ["move-2", "blend", "blend"]]
    table = sit(rig, "hn", box=["red"], hands=hands, options={"pulse-window": window})
    assert "Fast-forward" not in rig.words()
    rig.tap(rig.pads[0], "a", "a")
    rig.until(lambda: table.shown.view.all_scored and table.phase is Phase.CHOOSING)
    assert "Fast-forward" in rig.words()
    rig.tap(rig.pads[0], "y")
    rig.until(lambda: table.match.result, frames=500)
    recording = rig.scene.live.recording()
    playback = Playback(recording)
    playback.run_to(recording.end)
    assert playback.match.result == table.match.result


def test_the_pulse_waits_for_a_small_child_and_any_answer_moves_on(rig):
    table = sit(rig, "hh", hands=[["blend", *SPARE], SPARE])
    table.players[1].child = True
    assert showing(table) == [1]
    rig.tap(rig.pads[0], "a", "a")
    rig.step(300)
    assert not happened(rig, Blended)
    rig.tap(rig.pads[1], "y")
    rig.until(lambda: happened(rig, Blended), frames=200)


def test_a_kitten_is_thrown_out_of_its_card_with_the_mouse(rig):
    table = sit(rig, "hn", pads=False, hands=[["red", *SPARE]])
    drag(rig, layout.card_place(0, 4), (800, 500), (680, 480))
    assert colours(table, Zone.BLENDER) == ["red"]


def test_a_thrown_kitten_takes_its_step(rig):
    table = sit(rig, "hn", pads=False, counter=["blue"], hands=[SPARE])
    (cat,) = table.props.bodies.cats.values()
    rig.click(layout.card_place(0, 3))
    drag(rig, cat.at, (1500, 400), (1500, 400))
    assert colours(table, Zone.BOX) == ["blue"]


@pytest.mark.parametrize("card", [None, 0])
def test_a_throw_that_the_rules_do_not_allow_sends_the_kitten_back(rig, card):
    table = sit(rig, "hn", pads=False, blender=["red"], hands=[SPARE])
    (cat,) = table.props.bodies.cats.values()
    if card is not None:
        rig.click(layout.card_place(card, 3))
    drag(rig, cat.at, (1500, 400), (1500, 400))
    assert layout.zone_at(cat.at) is Zone.BOX
    rig.step(60)
    assert (layout.zone_at(cat.at), colours(table, Zone.BLENDER)) == (Zone.BLENDER, ["red"])
