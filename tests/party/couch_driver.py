"""Steering the party's screens with pad buttons alone."""

from game.party.front.shelf import Shelf
from game.party.lobby.scene import LobbyScene
from game.party.navigation import title_scene
from game.party.play.briefing import BriefingScene
from game.party.play.match import MatchScene
from game.party.play.unscored import LessonScene
from game.party.results.scene import ResultsScene


def launch(rig, pads=1):
    rig.app.open(title_scene(rig.stage))
    plugged = [rig.plug() for _ in range(pads)]
    rig.step(30)
    return plugged


def choose(rig, pad, label):
    """Move through a menu to the item that starts with `label`, and press it."""
    rig.until(lambda: not rig.app.curtain.closing and rig.scene.menu)
    rig.until(lambda: not isinstance(rig.scene, ResultsScene) or rig.scene.listening)
    menu = rig.scene.menu
    for _ in range(120):
        if str(menu.current.label).startswith(label):
            rig.tap(pad, "a")
            return
        rig.tap(pad, "dpright" if isinstance(menu, Shelf) else "dpdown")
    raise AssertionError(f"no {label} among {[str(item.label) for item in menu.items]}")


def press_cell(rig, pad, label, nth=0):
    """Walk this pad's cursor through the lobby to a button, and press it."""
    lobby = rig.reach(LobbyScene)
    device = rig.stage.devices.pads[[p for p in rig.pads if p.instance_id >= 0].index(pad)]
    mine = lobby.reach(device)
    goal = [cell for cell in mine if str(cell.label).startswith(label)][nth]
    ways = {"dpleft": (-1, 0), "dpright": (1, 0), "dpup": (0, -1), "dpdown": (0, 1)}
    routes = [(lobby.cursor(device), ())]
    for cell, route in routes:
        if cell.key == goal.key:
            rig.tap(pad, *route, "a")
            return
        seen = {each.key for each, _ in routes}
        for button, way in ways.items():
            if (following := cell.neighbour(way, mine)) and following.key not in seen:
                routes.append((following, (*route, button)))
    raise AssertionError(f"{label} cannot be reached")


def past_the_card(rig, pads):
    """Skip a lesson if there is one, and let everyone say that they are ready."""
    if isinstance(rig.reach((LessonScene, BriefingScene)), LessonScene):
        for pad in pads:
            rig.tap(pad, "start")
    rig.reach(BriefingScene)
    for pad in pads:
        rig.tap(pad, "a")
    return rig.reach(MatchScene)


def seat_everyone(rig, pads):
    """The first pad chose the game, so it is seated already."""
    rig.reach(LobbyScene)
    for pad in pads[1:]:
        rig.tap(pad, "a")


def ready_up(rig, pads):
    for pad in pads:
        press_cell(rig, pad, "Ready")
    return past_the_card(rig, pads)
