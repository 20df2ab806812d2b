"""The lobby shows its lesser choices only to whoever comes to them."""

from game.party.model.series import Series
from tests import tour


def open_lobby(rig):
    tour._lobby(rig, Series(tour.roster_of(rig, 2), "blend-off"))
    return rig.scene


def test_a_cursor_unfolds_what_it_comes_to(rig):
    lobby = open_lobby(rig)
    assert "Options" in rig.words() and "House rules" not in rig.words()
    rig.tap(rig.pads[0], "dpup")
    assert str(lobby.cursor(rig.stage.devices.pads[0]).label) in rig.words()
    assert [piece.text for piece in rig.written()].count("Change") == 1
    rig.tap(rig.pads[0], "dpup")
    assert "House rules" in rig.words() and "Options" not in rig.words()
    rig.check_text()


def test_the_mouse_unfolds_what_it_comes_to(rig):
    lobby = open_lobby(rig)
    rig.click(next(cell for cell in lobby.cells if cell.key == "even").area.center)
    assert "House rules" in rig.words()
    rig.click(next(cell for cell in lobby.cells if cell.choice.key == "child").area.center)
    assert "Small child" in rig.words()
