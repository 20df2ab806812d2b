"""Lessons and matches, played on pads with parts missing by the pictures that they are shown."""

import pytest

from game.blend_off.rules.actions import Blend, Dump, Spill
from game.blend_off.scene.intro.coach import LessonGoal
from game.input.buttons import Button
from game.kittens.rules.events import Pulsed
from game.kittens.scene.controls.people import Verb, buttons
from game.party.navigation import title_scene
from game.party.settings.pad_buttons import PadScene
from tests.blend_off.scene.seating import seat_table
from tests.kittens.scene.pad_player import PadPlayer
from tests.kittens.scene.seating import happened, showing, sit
from tests.kittens.scene.test_lesson import begin
from tests.pad_shapes import REPRESENTATIVES, BareJoystick, KittensHands, PromptedPlayer, ShapedPad


@pytest.fixture(params=[*REPRESENTATIVES, "unknown joystick"])
def small(rig, request):
    """Two pads of one shape, each with the device that it shows up as."""
    rig.draw_every = 10_000
    rig.app.open(title_scene(rig.stage))
    for _ in range(2):
        shape = REPRESENTATIVES.get(request.param)
        rig.pads.append(ShapedPad(shape) if shape else BareJoystick(3))
        rig.pads[-1].plug()
        rig.step()
    return list(zip(rig.pads, rig.stage.devices.pads, strict=True))


def test_the_blend_off_lesson_can_be_finished(rig, small):
    sitting = seat_table(rig, "blend-off", ["human"], lesson=True)
    player = PromptedPlayer(*small[0], 0, sitting.table)
    rig.until(lambda: player.act(sitting.match) or sitting.table.coach.goals == [LessonGoal.DONE])
    rig.check_text()


def test_orders_are_filled_and_the_spill_is_played_in_a_match(rig, small):
    sitting = seat_table(rig, "blend-off", ["human", "human"], assists=("spill",))
    player = PromptedPlayer(*small[0], 0, sitting.table)
    rig.until(lambda: player.act(sitting.match) or sitting.view.seats[0].stars)
    assert Blend() in sitting.actions()
    rig.check_text()
    for _ in PromptedPlayer(*small[1], 1, sitting.table)._do(Spill(), sitting.view):
        rig.step()
    assert sitting.actions(1) == [Spill()]


def test_either_blender_can_be_dumped(rig, small):
    sitting = seat_table(rig, "blend-off", ["human", "human"])
    rig.until(lambda: not sitting.view.countdown)
    player = PromptedPlayer(*small[0], 0, sitting.table)
    for side in (0, 1):
        for _ in player._do(Dump(side), sitting.view):
            rig.step()
    assert sitting.actions() == [Dump(0), Dump(1)]


def test_the_kittens_lesson_can_be_finished(rig, small):
    table, done = begin(rig, len(small))
    hands = [KittensHands(*pair) for pair in small]
    players = [PadPlayer(each, seat) for seat, each in enumerate(hands)]

    def play():
        for player, each in zip(players, hands, strict=True):
            player.act(table)
            each.move()
        return done

    rig.until(play)
    assert len(happened(rig, Pulsed)) == 1


def test_a_hand_of_kittens_can_be_peeked_at(rig, small):
    table, (pad, device) = sit(rig, "hh"), small[0]
    assert showing(table) == []
    pad.work(device.glyph(buttons(device, Verb.PEEK)[0]), down=True)
    rig.step(70)
    assert showing(table) == [0]


def test_the_settings_list_only_the_buttons_that_the_pad_has(rig, small):
    _, device = small[0]
    rig.app.open(PadScene(rig.stage, device))
    values = [item.value() for item in rig.scene.menu.items[3:]]
    assert len(values) == len(device.controls.keys() & set(Button))
    assert "None" not in values
    rig.check_text()
