"""The lobby shows its lesser choices only to whoever comes to them."""

from game.party.model.series import Series
from tests import tour
from tests.rig import AWKWARD_NAMES


def open_lobby(rig):
    tour._lobby(rig, Series(tour.roster_of(rig, 2), "blend-off"))
    return rig.scene


def test_a_cursor_unfolds_what_it_comes_to(rig):
    lobby = open_lobby(rig)
    assert "Options" in rig.words() and "House rules" not in rig.words()
    rig.tap(rig.pads[0], "dpup")
    assert str(lobby.cursor(rig.stage.devices.pads[0]).label) in rig.words()
    assert "Options" in rig.words()
    rig.tap(rig.pads[0], "dpup")
    assert "House rules" in rig.words() and "Options" not in rig.words()
    rig.check_text()


def test_the_mouse_unfolds_what_it_comes_to(rig):
    lobby = open_lobby(rig)
    rig.click(next(cell for cell in lobby.cells if cell.key == "even").area.center)
    assert "House rules" in rig.words()
    rig.click(next(cell for cell in lobby.cells if cell.choice.key == "child").area.center)
    assert "Small child" in rig.words()


def test_at_rest_each_place_shows_a_name_and_one_line(rig):
    open_lobby(rig)
    under = [piece.text for piece in rig.written() if 700 < piece.area.centery < 1010]
    words = [text for text in under if len(text) > 1]
    assert words == [
        AWKWARD_NAMES[0], "Ready?", AWKWARD_NAMES[1], "Ready?", "Add a bot",
    ]  # fmt: skip


def test_going_up_from_the_end_of_the_bar_leads_to_the_options_and_not_to_back(rig):
    lobby = open_lobby(rig)
    rig.tap(rig.pads[0], "dpup", "dpup")
    assert lobby.cursor(rig.stage.devices.pads[0]).key == "mode"
    rig.tap(rig.pads[0], "dpleft")
    assert lobby.cursor(rig.stage.devices.pads[0]).key == "back"
