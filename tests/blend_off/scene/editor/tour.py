"""The deck editor's screens."""

from game.blend_off.scene.editor.card_scene import CardScene
from game.blend_off.scene.editor.shelf import ShelfScene
from game.party.navigation import title_scene
from game.registry import find_game


def open_shelf(rig, try_deck=None, game="blend-off"):
    rig.app.open(title_scene(rig.stage))
    rig.step()
    rig.stage.push(ShelfScene(rig.stage, find_game(game), try_deck))
    rig.step(2)
    return rig.scene


def choose(rig, key):
    rig.scene.menu.select([item.key for item in rig.scene.menu.items].index(key))
    rig.key("RETURN")
    return rig.scene


def deck_editor(rig):
    open_shelf(rig)
    rig.key("DOWN")
    rig.step(30)
    yield "editor-shelf"
    shipped = {item.key for item in rig.scene.menu.items}
    deck = choose(rig, "classic.toml")
    yield "editor-deck"
    rig.key("UP")
    yield "editor-deck-end"
    rig.stage.push(CardScene(rig.stage, deck.desk, 36))
    rig.step(2)
    yield "editor-new-card"
    rig.key("1", "2", "2", "4", "6")
    rig.step(60)
    yield "editor-card"
    rig.key("DOWN", "RETURN")
    yield "editor-name"
    rig.key("ESCAPE")
    rig.click(rig.scene.rows[4][2].area.center)
    rig.step(60)
    yield "editor-special"
    rig.key("ESCAPE", "ESCAPE")
    choose(rig, "new")
    yield "editor-empty"
    rig.key("RETURN", "1", "ESCAPE", "RIGHT", "DOWN", "DOWN", "DOWN")
    yield "editor-faults"
    rig.key("ESCAPE")
    choose(rig, min(item.key for item in rig.scene.menu.items if item.key not in shipped))
    yield "editor-own-deck"
