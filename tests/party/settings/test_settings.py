import random

import pygame
import pytest

from game.input.bindings import Bindings
from game.input.buttons import Button
from game.input.virtual_pad import BUTTONS, PS5
from game.party.settings.devices import DevicesScene
from game.party.settings.key_test import STEADY, KeyTestScene
from game.party.settings.pad_buttons import PadScene
from game.party.settings.question import PATIENCE
from game.party.settings.scene import SettingsScene
from game.party.widgets.menu_scene import MenuScene
from game.stage.ui.menu import Item
from game.storage.home import Home

ODD = (0x1234, 0x5678)


@pytest.fixture(autouse=True)
def settings_open(rig):
    stage = rig.stage
    rig.draw_every = 200
    opener = Item("Settings", lambda: stage.push(SettingsScene(stage)))
    rig.app.open(MenuScene(stage, "Beneath", lambda: [opener]))
    rig.key("E")


def choose(rig, *labels, pad=None):
    """Walk the menus by pad, or else by the arrow keys and Enter."""
    for label in labels:
        for _ in rig.scene.menu.items:
            if str(rig.scene.menu.current.label) == label:
                break
            rig.tap(pad, "dpdown") if pad else rig.key("DOWN")
        assert str(rig.scene.menu.current.label) == label
        rig.tap(pad, "a") if pad else rig.key("RETURN")


def click(rig, words):
    rig.click(next(piece for piece in rig.written() if piece.text == words).area.center)


def stored(rig):
    rig.stage.home.flush()
    home = Home(rig.stage.home.folder)
    home.close()
    return home.settings


def sent_by(rig, virtual, control):
    """The buttons that a tap gives, without the screen acting on them."""
    devices = rig.stage.devices
    virtual.tap(control)
    for event in pygame.event.get():
        devices.handle(event)
    devices.tick()
    return devices.pads[rig.pads.index(virtual)].presses


@pytest.mark.parametrize("device", ["pad", "keyboard", "mouse"])
def test_every_volume_and_switch_changes_and_is_stored(rig, device):
    pad = rig.plug() if device == "pad" else None
    for item in rig.scene.menu.items[:-2]:
        click(rig, str(item.label)) if device == "mouse" else choose(rig, str(item.label), pad=pad)
    now = stored(rig)
    assert (now.music, now.effects, now.voice, now.rumble) == (7, 9, 9, False)
    assert now.fullscreen and now.large_text and now.reduced_motion and now.switches["gentle"]
    assert rig.stage.canvas.large_text
    assert not rig.stage.devices.rumble_on


def test_a_volume_stops_at_both_ends(rig):
    rig.key(*"A" * 12)
    assert stored(rig).music == 0
    rig.key(*"D" * 12)
    assert stored(rig).music == 10


def test_a_new_key_works_at_once_and_does_not_act_while_being_set(rig):
    choose(rig, "Keys and pads", "Keyboard 1", "Back")
    rig.key("R")
    assert "Back is now R." in rig.words()
    assert stored(rig).bindings.holder(pygame.KSCAN_R) == (0, "east")
    rig.key("Q", "R")
    assert isinstance(rig.scene, DevicesScene)


def test_a_row_says_what_its_key_does_in_each_game(rig):
    choose(rig, "Keys and pads", "Keyboard 3")
    assert "Blend Off!  –  Call" in rig.words()
    assert "Kittens in a Blender" in rig.words()


def test_a_key_in_use_is_named_and_traded_and_reset_undoes_both(rig):
    choose(rig, "Keys and pads", "Keyboard 1", "Blend!")
    rig.key("T")
    assert "That key was Back on Keyboard 3, which takes W instead." in rig.words()
    choose(rig, "Reset these keys")
    assert "Back on Keyboard 3 has moved to the T key" in rig.words()
    assert stored(rig).bindings == Bindings()


@pytest.mark.parametrize(("key", "why"), [("LSHIFT", "Sticky Keys"), ("LALT", "the system")])
def test_a_reserved_key_is_refused_with_the_reason(rig, key, why):
    choose(rig, "Keys and pads", "Keyboard 1", "Blend!")
    rig.key(key)
    assert why in rig.words()
    assert rig.stage.settings.bindings == Bindings()


@pytest.mark.parametrize("way_out", ["escape", "pad", "mouse", "wait"])
def test_asking_for_a_key_can_be_called_off(rig, way_out):
    pad = rig.plug()
    choose(rig, "Keys and pads", "Keyboard 1", "Blend!", pad=pad)
    assert "Press a key for Blend!" in rig.words()
    {
        "escape": lambda: rig.key("ESCAPE"),
        "pad": lambda: rig.tap(pad, "b"),
        "mouse": lambda: rig.click((10, 10)),
        "wait": lambda: rig.step(PATIENCE),
    }[way_out]()
    rig.key("R")
    assert str(rig.scene.menu.current.label) == "Blend!"
    assert rig.stage.settings.bindings == Bindings()


def test_a_pad_alone_can_trade_its_buttons_change_its_pictures_and_reset(rig):
    pad = rig.plug(PS5)
    choose(rig, "Keys and pads", "Pad 1", "Pictures", "Blend!", pad=pad)
    pad.stick("left", -1, 0)
    rig.step(2)
    assert "That is needed for the left stick." in rig.words()
    pad.stick("left", 0, 0)
    rig.tap(pad, "rightshoulder")
    assert "Blend! is now RB. That button was Take right, which takes Y instead." in rig.words()
    assert sent_by(rig, pad, "y") == (Button.RB,)
    (kept,) = stored(rig).bindings.pads.values()
    assert (kept.family, kept.controls["north"]) == ("xbox", "button 10")
    choose(rig, "Reset this pad", pad=pad)
    assert sent_by(rig, pad, "y") == (Button.NORTH,)
    assert rig.stage.devices.pads[0].glyph(Button.SOUTH).symbol == "cross"


def start_setup(rig):
    """With nothing but the unknown pad, by the game's guess at its buttons."""
    pad = rig.plug(ODD, mapped=False)
    pad.hat(0, 1)
    rig.step(2)
    pad.hat(0, 0)
    rig.tap(pad, 0)
    assert "does not know this pad" in rig.words()
    rig.tap(pad, 0, 0)
    return pad


def nudge(rig, move, *positions):
    for position in positions:
        move(*position)
        rig.step(2)


def test_an_unknown_pad_is_mapped_whole_and_remembered(rig):
    pad = start_setup(rig)
    rig.tap(pad, 2, 2)
    assert "That is Confirm already" in rig.words()
    rig.tap(pad, 1, 3, 0)
    nudge(rig, pad.hat, (0, 1), (0, 0), (0, -1), (0, 0), (-1, 0), (0, 0), (1, 0), (0, 0))
    rig.tap(pad, 10, 11)
    pad.press(6)  # This trigger is a button first, and then an axis too.
    nudge(rig, pad.trigger, ("left", 0.1), ("left", 1), ("left", 0))
    pad.release(6)
    nudge(rig, pad.trigger, ("right", 0), ("right", 1), ("right", 0))
    rig.step(PATIENCE)  # It has no Select.
    rig.tap(pad, 9, 8)
    assert "not a stick" in rig.words()
    for axis, way in ((1, 1), (0, -1), (3, 1), (2, 1)):
        nudge(rig, pad.axis, (axis, way), (axis, 0))
    assert isinstance(rig.scene, PadScene)
    (kept,) = stored(rig).bindings.pads.values()
    assert [kept.controls.get(slot) for slot in ("lt", "rt", "back", "start", "stick-down")] == [
        "button 6", "axis 5+", None, "button 9", "axis 0-",
    ]  # fmt: skip
    pad.unplug()
    rig.step()
    pad.plug()
    rig.step()
    assert sent_by(rig, pad, 2) == (Button.SOUTH,)


@pytest.mark.parametrize(("answers", "skipped"), [((), 1), ((5, 6), 16)])
def test_a_mapping_that_could_not_work_a_menu_is_not_kept(rig, answers, skipped):
    pad = start_setup(rig)
    rig.draw_every = 10_000
    rig.tap(pad, *answers)
    rig.step(skipped * PATIENCE + 2)
    assert isinstance(rig.scene, PadScene)
    assert "nothing was changed" in rig.words()
    assert rig.stage.settings.bindings.pads == {}


def test_unplugging_in_the_middle_of_mapping_leads_back_to_the_list(rig):
    start_setup(rig).unplug()
    rig.step(4)
    assert isinstance(rig.scene, DevicesScene)
    assert "Pad 1" not in rig.words()


def hold(rig, names, ticks):
    for name in names:
        rig.post_key(name, down=True)
    rig.step(ticks)
    words = rig.words()
    for name in names:
        rig.post_key(name, down=False)
    rig.step(2)
    return words


def test_the_key_test_names_the_key_that_never_came(rig):
    choose(rig, "Keys and pads", "Key test")
    assert "All four came through" in hold(rig, ["E", "SLASH", "U", "LEFTBRACKET"], 2)
    assert "Your keyboard dropped “T”" in hold(rig, ["Q", "PERIOD", "O"], STEADY + 2)
    assert isinstance(rig.scene, KeyTestScene)
    rig.key("ESCAPE")
    assert isinstance(rig.scene, DevicesScene)


def test_the_key_test_forgives_a_slow_finger(rig):
    choose(rig, "Keys and pads", "Key test")
    for name in ("E", "SLASH", "U"):
        rig.post_key(name, down=True)
    rig.step(STEADY + 2)
    assert "All four came through" in hold(rig, ["LEFTBRACKET"], 2)


@pytest.mark.parametrize("large", [False, True])
def test_all_text_fits_on_every_screen(rig, large):
    rig.stage.settings.large_text = large
    rig.stage.apply_settings()
    rig.plug(PS5)

    def check_each_row():
        for _ in rig.scene.menu.items:
            rig.check_text()
            rig.key("DOWN")

    check_each_row()
    choose(rig, "Keys and pads")
    check_each_row()
    for device, row in (("Pad 1", "Set every button"), ("Keyboard 2", "Dump right")):
        choose(rig, device)
        check_each_row()
        choose(rig, row)
        rig.check_text()
        rig.key("ESCAPE", "ESCAPE")
    choose(rig, "Key test")
    for pair in ("EU", "QT", "WY"):
        hold(rig, pair, STEADY + 2)
        rig.check_text()


def test_no_mashing_leaves_settings_that_the_next_launch_refuses(rig):
    chance, pads = random.Random(6), [rig.plug(), rig.plug(ODD, mapped=False)]
    choose(rig, "Keys and pads")
    rig.draw_every = 150
    for _ in range(1500):
        if isinstance(rig.scene, SettingsScene):
            rig.stage.push(DevicesScene(rig.stage))
            rig.step()
        elif (roll := chance.random()) < 0.4:
            rig.key(chance.choice([*"WSSEEDTYUGHJ12", "RETURN", "DOWN", "TAB", "ESCAPE"]))
        elif roll < 0.8:
            rig.tap(pads[0], chance.choice([*BUTTONS, "a", "dpdown", "dpdown"]))
        else:
            rig.tap(pads[1], chance.randrange(12))
    bindings = rig.stage.settings.bindings
    assert bindings.pads and bindings.keyboards != Bindings().keyboards
    assert stored(rig).bindings == bindings
