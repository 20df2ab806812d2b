import errno
import subprocess
import sys

import pygame
import pytest
from msgspec import structs

from game.blend_off.content.deck_file import read_deck
from game.blend_off.content.deck_writer import written_deck
from game.blend_off.content.levels import DECKS
from game.blend_off.rules.cards import AddCard, HoldCard, RecipeCard
from game.blend_off.rules.fruit import FACES, FRUITS
from game.blend_off.scene.editor.deck_scene import SLOTS, DeckScene
from game.blend_off.scene.editor.desk import WAYS
from game.core.setup import Colour, Seat
from game.core.simulation import play_out
from game.input.buttons import Button
from game.party.lobby.choices import DeckMenu
from game.party.lobby.decks import chosen_deck
from game.party.lobby.scene import LobbyScene
from game.party.navigation import flow_for
from game.party.play.unscored import TrialScene
from game.registry import find_game
from game.storage import decks
from tests.blend_off.scene.editor.tour import choose, open_shelf
from tests.pad_shapes import BareJoystick
from tests.rig import Rig
from tests.tour import series_of

BY_HAND = '# From Gran\n[[card]]\nname = "One"\nfruit = "mango banana"\n'
FIVE = ("banana", "banana", "orange", "mango", "blueberry")


@pytest.fixture
def editor(rig):
    rig.draw_every = 10_000
    open_shelf(rig)
    return choose(rig, "new")


def stored(rig, name="my-deck.toml"):
    rig.stage.home.flush()
    return written_deck((rig.stage.home.decks.path / name).read_text(encoding="utf-8"))


def click(rig, label):
    (tile,) = (tile for row in rig.scene.rows for tile in row if str(tile.look.label) == label)
    rig.click(tile.area.center)


def two_buttons(fruit):
    at = 0
    for face in fruit:
        yield from ["dpright"] * (FACES.index(face) - at) + ["a"]
        at = FACES.index(face)


@pytest.mark.parametrize(
    ("presses", "fruit", "count"),
    [
        (
            ["leftshoulder", "x", "x", "y", "rightshoulder"],
            ("orange", *FRUITS[2:3], *FRUITS[2:]),
            7,
        ),
        (list(two_buttons(FIVE[:3] + FIVE[2:3] * 2)), FIVE[:3] + FIVE[2:3] * 2, 8),
        (list(two_buttons(FRUITS)), FRUITS, 11),
    ],
)
def test_presses_for_a_five_fruit_card_on_a_pad(rig, editor, presses, fruit, count):
    pad, whole = rig.plug(), ["a", *presses, "b"]
    rig.tap(pad, *whole, *whole)
    assert len(whole) == count
    assert [(card.fruit, card.stars) for card in stored(rig).cards] == [(fruit, 4)] * 2


def test_a_five_fruit_card_takes_seven_keys_or_clicks(rig, editor):
    rig.key("RETURN", "1", "1", "2", "4", "5", "ESCAPE")
    rig.click(SLOTS[1].center)
    for face in FIVE:
        rig.click(rig.scene.rows[1][FACES.index(face)].area.center)
    click(rig, "Done")
    assert rig.scene is editor
    assert [card.fruit for card in stored(rig).cards] == [FIVE, FIVE]


def test_every_field_can_be_set(rig, editor):
    rig.key("RETURN", "1", "2", "6")
    rig.click(rig.scene.rows[0][1].area.center)
    for label in ("+", "+", "–", "2nd", "Order 1"):
        click(rig, label)
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=' Zoë\'s "best" '))
    rig.key("RETURN")
    for label in ("Next", "Add", "Blue"):
        click(rig, label)
    rig.key("4")
    for label in ("Next", "Hold", "8", "Copy", "1st"):
        click(rig, label)
    assert stored(rig).cards == (
        RecipeCard(name='Zoë\'s "best"', fruit=("banana", "any"), stars=2, place=2),
        AddCard(name="Add Mango", fruit="mango", colour="blue"),
        HoldCard(name="Hold", slot=8, colour="blue"),
        HoldCard(name="Hold", slot=8, place=1),
    )


def test_two_buttons_reach_undo_and_redo(rig, editor):
    rig.key("RETURN", "1", "2")
    click(rig, "Remove")
    assert not stored(rig).cards
    pad = rig.plug()
    rig.tap(pad, "dpright", "dpup", "dpup", "a")
    assert stored(rig).cards[0].fruit == ("banana", "orange")
    rig.tap(pad, "dpright", "a")
    assert not stored(rig).cards


def test_faults_show_as_they_come_and_go(rig, editor):
    rig.key("RETURN", "1")
    assert "needs at least 2 fruits" in rig.words()
    rig.key("2")
    assert "Ready for Blend Off!" in rig.words()
    rig.key("ESCAPE")
    click(rig, "The Race")
    rig.stage.notices.clear()
    assert "To mend for The Race" in rig.words()
    rig.check_text()


def test_only_a_playable_deck_is_tried_and_it_is_the_one_on_screen(rig):
    tried = []
    open_shelf(rig, lambda *trial: tried.append(trial))
    choose(rig, "new")
    rig.key("RETURN", "1", "2", "ESCAPE")
    click(rig, "The Race")
    click(rig, "Blend Off!")
    ((game, content),) = tried
    setup = game.set_up([Seat("hard", colour) for colour in list(Colour)[:2]], 1)
    result, _ = play_out(game, structs.replace(setup, content=content))
    assert sorted(result.scores) == [0, 1]


def test_an_unfinished_card_is_on_disk_at_once_and_opens_again(rig, editor):
    rig.key("RETURN", "3")
    assert stored(rig).cards[0].fruit == ("strawberry",)
    open_shelf(rig)
    choose(rig, "my-deck.toml")
    rig.key("RETURN", "RETURN", "4")
    assert stored(rig).cards[0].fruit == ("strawberry", "mango")


def test_a_copy_has_every_card_and_looking_writes_nothing(rig):
    open_shelf(rig)
    choose(rig, "classic.toml")
    rig.key("ESCAPE")
    assert not rig.stage.home.decks.list()
    choose(rig, "classic.toml")
    rig.key("UP", "RETURN", "1", "2")
    assert stored(rig, "classic-copy.toml").cards[:-1] == read_deck(DECKS / "classic.toml").cards


@pytest.mark.parametrize("overwrite", [False, True])
def test_a_hand_written_file_is_replaced_only_by_choice_and_is_kept(rig, data_folder, overwrite):
    (path := data_folder / "decks" / "gran.toml").parent.mkdir(parents=True, exist_ok=True)
    path.write_text(BY_HAND)
    open_shelf(rig)
    choose(rig, "gran.toml")
    rig.key(*["DOWN"] * overwrite, "RETURN", "RETURN", "2")
    assert len(stored(rig, "gran.toml" if overwrite else "gran-copy.toml").cards[0].fruit) == 3
    assert (path.with_suffix(".bak") if overwrite else path).read_text() == BY_HAND


def test_a_file_changed_meanwhile_is_left_alone(rig, editor, data_folder):
    rig.key("RETURN", "1")
    rig.stage.home.flush()
    (path := data_folder / "decks" / "my-deck.toml").write_text(BY_HAND)
    rig.key("2", "3")
    assert len(stored(rig, "my-deck-2.toml").cards[0].fruit) == 3
    assert path.read_text() == BY_HAND


def test_a_removed_deck_is_kept(rig, editor, data_folder):
    rig.key("RETURN", "1", "2", "ESCAPE", "ESCAPE")
    choose(rig, "my-deck.toml")
    rig.key("UP", "RETURN")
    assert not rig.stage.home.decks.list()
    assert stored(rig, "my-deck.bak").cards


@pytest.mark.parametrize("then", ["wait", "quit"])
def test_edits_outlast_a_full_disk(data_folder, monkeypatch, then):
    def full(*_):
        raise OSError(errno.ENOSPC, "full")

    path = data_folder / "decks" / "my-deck.toml"
    with Rig(data_folder) as rig:
        rig.draw_every = 10_000
        open_shelf(rig)
        with monkeypatch.context() as patch:
            patch.setattr(decks, "write_whole", full)
            choose(rig, "new")
            rig.key("RETURN", "1", "2", "ESCAPE", "ESCAPE")
            choose(rig, "my-deck.toml")
            rig.key("RETURN")
            assert isinstance(rig.scene, DeckScene)
            assert "Not saved: the disk is full" in rig.words()
        if then == "wait":
            rig.step(200)
            assert stored(rig).cards
    assert read_deck(path).cards[0].fruit == ("banana", "orange")


@pytest.mark.parametrize("people", [1, 3])
def test_from_the_lobby_to_a_trial_of_each_way_and_back(rig, people):
    rig.draw_every = 10_000
    flow_for(rig.stage, series_of(rig, "blend-off", people)).to_lobby()
    lobby, pad = rig.reach(LobbyScene), rig.pads[0]
    rig.click(next(cell for cell in lobby.cells if cell.key == "deck").area.center)
    choose(rig, "edit")
    editor = choose(rig, "classic.toml")
    rig.key("RETURN", "6", "ESCAPE")
    for way in WAYS:
        click(rig, str(way.title))
        setup = rig.reach(TrialScene).match.setup
        assert (setup.game, setup.content["deck"]["cards"][0]["fruit"][-1]) == (way.key, "any")
        assert [seat.kind for seat in setup.seats].count("human") == min(people, way.seats[-1])
        rig.step(10)
        rig.tap(pad, "start")
        assert rig.scene is editor
    assert not rig.stage.home.autosave.exists
    rig.key("ESCAPE", "ESCAPE")
    rig.reach(DeckMenu)
    rig.step(8)
    rig.key("RETURN")
    assert chosen_deck(rig.stage.home, find_game("blend-off")).name == "classic-copy.toml"


def test_a_pad_without_start_leaves_a_trial_by_holding_back(rig):
    open_shelf(rig)
    rig.pads.append(pad := BareJoystick(2))
    pad.plug()
    rig.step()
    game, (device,) = find_game("blend-off"), rig.stage.devices.pads
    assert not device.has(Button.START)
    lineup = series_of(rig, game.key, 1).practice_table(game, takes_turns=False)
    under = rig.scene
    rig.stage.push(TrialScene(rig.stage, lineup, game.content(None, {})))
    trial = rig.reach(TrialScene)
    pad.press(1)
    rig.step(60)
    assert "Hold: Editor" in rig.words()
    assert rig.scene is trial
    rig.step(120)
    assert rig.scene is under


KILLED = """
import os, pathlib, sys, time
from tests.blend_off.scene.editor.tour import choose, open_shelf
from tests.rig import Rig
rig = Rig(pathlib.Path(sys.argv[1]))
open_shelf(rig)
file = choose(rig, "new").desk.file
rig.key("RETURN", "1", "2", "3")
while file.unsaved:
    time.sleep(0.01)
os._exit(9)
"""


def test_edits_are_on_disk_with_no_leaving_or_quitting(data_folder):
    done = subprocess.run([sys.executable, "-c", KILLED, data_folder], check=False, timeout=60)
    assert done.returncode == 9
    assert read_deck(data_folder / "decks" / "my-deck.toml").cards[0].fruit == FRUITS[:3]
