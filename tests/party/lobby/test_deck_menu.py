import os
import sys

import pytest

from game.party.lobby.choices import DeckMenu
from game.party.lobby.decks import add_deck, chosen_deck
from game.party.navigation import title_scene
from game.registry import find_game
from game.storage.home import Home

GAME = find_game("blend-off")
CARD = '[[card]]\nname = "One"\nfruit = "mango banana"\n'


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
@pytest.mark.parametrize("stem", [b"caf\xe9", b"\xef\xb8\x8f", b"x" * 250], ids=len)
def test_a_deck_with_any_file_name_is_kept_and_stays_chosen(rig, tmp_path, data_folder, stem):
    path = tmp_path / os.fsdecode(stem + b".toml")
    path.write_text(CARD)
    add_deck(rig.stage, path, GAME)
    rig.app.open(DeckMenu(rig.stage, GAME, None))
    rig.step(40)
    rig.stage.home.close()
    again = Home(data_folder)
    assert chosen_deck(again, GAME).name == path.name
    again.close()


def test_a_bad_decks_notice_goes_when_a_good_one_is_dropped(rig, tmp_path):
    rig.app.open(title_scene(rig.stage))
    path = tmp_path / "mine.toml"
    for text, notice in (("name = Mine", "words go in quotes"), (CARD, "Added")):
        path.write_text(text)
        rig.scene.drop(path)
        rig.step(2)
        assert notice in rig.app.notices.text


def test_only_the_decks_near_the_cursor_are_read(rig, data_folder):
    (data_folder / "decks").mkdir(parents=True, exist_ok=True)
    for number in range(200):
        (data_folder / "decks" / f"{number:03}.toml").write_text(f'name = "Deck {number}"\n{CARD}')
    rig.app.open(scene := DeckMenu(rig.stage, GAME, None))
    rig.step(30)
    assert sum(item.enabled for item in scene.menu.items if item.key != "edit") < 10
    rig.key("UP", "UP")
    assert str(scene.menu.current.label) == "Deck 199"
