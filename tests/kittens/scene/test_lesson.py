import pytest

from game.core.setup import Colour, Seat
from game.kittens.rules.events import Blended, Moved, Pulsed
from game.kittens.scene import PRESENTATIONS
from game.party.play.unscored import LessonScene
from game.party.quick_play import seated
from game.registry import find_game
from tests.kittens.scene.pad_player import PadPlayer
from tests.kittens.scene.seating import check_text, happened, plug


def begin(rig, people, *, shared=False):
    plug(rig, people)
    seats = [Seat("human", colour) for colour in list(Colour)[-people:]]
    lineup, done = seated(rig.stage, find_game("kittens"), seats).lineup, []
    for guest, pad in zip(lineup.guests, rig.stage.devices.pads, strict=True):
        guest.device = rig.stage.devices.pads[0] if shared else pad
    lineup.refresh()
    lesson = PRESENTATIONS["kittens"].lesson
    rig.app.open(LessonScene(rig.stage, lesson, lineup, lambda: done.append(1)))
    return rig.scene.table, done


@pytest.mark.parametrize(
    ("people", "shared"), [(1, False), (2, True), (3, False), (4, False), (4, True)]
)
def test_everyone_saves_and_moves_a_kitten_and_sees_a_pulse_and_a_blend(rig, people, shared):
    table, done = begin(rig, people, shared=shared)
    players = [
        PadPlayer(rig.pads[0 if shared else seat], seat, hurries=False) for seat in range(people)
    ]
    for frame in range(30 * 60):
        if done:
            break
        for player in players:
            player.act(table)
        rig.step()
        if frame % 90 == 0:
            check_text(rig, table)
    assert done
    (blend,) = happened(rig, Blended)
    assert {kitten.colour for kitten in blend.saved} >= set(list(Colour)[-people:])
    assert {moved.seat for moved in happened(rig, Moved)} == set(range(people))
    assert len(happened(rig, Pulsed)) == 1


def test_only_the_card_that_is_being_taught_can_be_picked(rig):
    table, _ = begin(rig, 1)
    rig.step(40)
    rig.tap(rig.pads[0], "dpleft", "a", "a")
    assert table.choice.picked is None
    assert not rig.scene.live.log
