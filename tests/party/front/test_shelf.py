"""The title's shelf, by pad, keys and mouse."""

import re
import subprocess
import sys

import pytest

from game.party.front.shelf import Poster, Shelf, Sign
from game.party.front.title import TitleScene, Ways
from game.party.navigation import title_scene
from game.registry import games
from game.stage.draw.look import SCREEN
from game.stage.ui.menu import Item


def stock(rig, posters=8):
    pressed = []

    def item(kind, label, **more):
        return kind(label, lambda: pressed.append(label), **more)

    items = [
        *(item(Poster, f"Game {n}", icon="fruit/mango", players="2") for n in range(posters)),
        *(item(Item, f"Button {n}", icon="icons/gear") for n in range(8)),
        item(Sign, "Left", detail="A night"),
        item(Sign, "Right", detail="A puzzle", side=1),
    ]
    rig.app.open(TitleScene(rig.stage, lambda: Ways(lambda: items, list, list, list)))
    rig.step(70)
    return rig.scene.menu, pressed


def test_every_way_to_play_has_a_poster_of_its_own(rig):
    rig.app.open(title_scene(rig.stage))
    rig.step(2)
    art = {item.key: item.icon for item in rig.scene.menu.items if isinstance(item, Poster)}
    assert all(art[game.key] == f"posters/{game.key}" for game in games())


def test_it_takes_input_before_the_posters_are_dealt(rig):
    rig.app.open(title_scene(rig.stage))
    rig.step(2)
    rig.key("D")
    assert isinstance(rig.scene.menu, Shelf)
    assert rig.scene.menu.current.key == "kittens"


def test_the_title_imports_no_other_screen():
    code = "import sys, game.party.front.stock; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "game.party.front.shelf" in loaded
    assert not re.search(r"pymunk|sqlite3|game\.party\.(lobby|play|flows|settings)", loaded)


def test_right_reaches_everything_and_down_changes_row(rig):
    shelf, pressed = stock(rig)
    pad = rig.plug()
    for _ in shelf.items:
        rig.tap(pad, "a", "dpright")
    assert sorted(pressed) == sorted(item.label for item in shelf.items)
    rig.tap(pad, "dpdown", "a", "dpdown", "a", "dpright", "dpdown", "a")
    assert pressed[-3:] == ["Button 1", "Left", "Game 5"]  # each is the nearest on screen


def test_a_click_presses_what_is_under_it(rig):
    shelf, pressed = stock(rig)
    for index, item in enumerate(shelf.items):
        shelf.select(index)  # It slides into view, and then something else is chosen.
        shelf.select(int(index == 0))
        assert SCREEN.contains(shelf.areas()[index])
        rig.click(shelf.areas()[index].center)
        assert pressed[-1] == item.label


@pytest.mark.parametrize("posters", [9, 14])
def test_the_chosen_poster_is_always_in_view(rig, posters):
    shelf, _ = stock(rig, posters)
    for _ in range(2 * len(shelf.items)):
        rig.key("D")
        assert SCREEN.contains(shelf.areas()[shelf.index])


def test_a_mouse_at_the_end_of_the_shelf_slides_it_and_presses_nothing(rig):
    shelf, pressed = stock(rig)
    last = max(index for index, item in enumerate(shelf.items) if isinstance(item, Poster))
    assert not SCREEN.contains(shelf.areas()[last])
    rig.click((SCREEN.right - 20, shelf.areas()[last].centery))
    rig.step(90)
    assert SCREEN.contains(shelf.areas()[last]) and not pressed
