from itertools import combinations, product

import pygame
import pytest

from game.blend_off.scene.controls.schemes import scheme
from game.core.setup import Colour, Seat
from game.input.bindings import STANDARD_PAD, PadBindings
from game.input.buttons import DIRECTIONS, Button
from game.input.pad_shape import mapped_controls
from game.party.settings.uses import action_names
from game.registry import find_game, find_presentation
from tests.pad_shapes import (
    BUMPERS,
    D_PAD,
    FACE,
    RIGHT_STICK,
    STICK,
    TRIGGERS,
    WHOLE,
    BareJoystick,
    ShapedPad,
    built_in_shapes,
    is_playable,
    press_in_turn,
)

MENU_BUTTONS = {Button.SOUTH, Button.EAST, Button.START, *DIRECTIONS}


def plug(room, virtual):
    room.virtual.append(virtual)
    virtual.plug()
    room.frame()
    return room.devices.pads[-1]


def check_all_that_is_shown_can_be_pressed(room, virtual):
    pad, shown = plug(room, virtual), set(MENU_BUTTONS)
    for game in map(find_game, ("blend-off", "race", "junior", "kittens")):
        seat = Seat("human", Colour.RED, assists=tuple(assist.name for assist in game.assists))
        shown.update(*(control.buttons for control in find_presentation(game).controls(pad, seat)))
    keys = scheme(pad)
    actions = [keys.roll, keys.blend, keys.call, keys.pour, keys.spill, *keys.take, *keys.dump]
    assert len(set(actions)) == len(actions)
    assert not any(presses[:1] in actions for presses in actions if len(presses) > 1)
    for button in shown.union(keys.wheel, *actions):
        arrived = []
        for _ in press_in_turn(virtual, pad, [button]):
            room.frame()
            arrived += pad.presses
        assert arrived == [button]
    virtual.unplug()
    room.frame()


def test_every_shape_of_pad_that_sdl_knows_can_press_all_that_it_is_shown(room):
    shapes = list(filter(is_playable, built_in_shapes()))
    assert WHOLE in shapes
    assert any(shape.isdisjoint(TRIGGERS) for shape in shapes)
    for shape in shapes:
        check_all_that_is_shown_can_be_pressed(room, ShapedPad(shape))


def test_any_two_face_buttons_with_start_and_a_way_to_move_are_enough(room):
    """SDL holds only this system's mappings, so the other systems' shapes are made up here."""
    faces = [*map(set, combinations(sorted(FACE), 2)), FACE - {"a"}, FACE]
    shoulders = [set(), {"rightshoulder"}, {"lefttrigger"}, BUMPERS, TRIGGERS, BUMPERS | TRIGGERS]
    for parts in product(faces, shoulders, (D_PAD | {"back"}, STICK, RIGHT_STICK)):
        check_all_that_is_shown_can_be_pressed(room, ShapedPad({"start"}.union(*parts)))


@pytest.mark.parametrize("count", range(3, 13))
def test_an_unknown_joystick_is_shown_only_the_numbers_that_it_has(room, count):
    check_all_that_is_shown_can_be_pressed(room, BareJoystick(count))


def test_after_west_a_bumper_or_a_direction_names_the_blender_to_dump(room):
    meanings = scheme(plug(room, ShapedPad(WHOLE - TRIGGERS))).meanings
    for side, seconds in enumerate(((Button.LB, Button.LEFT), (Button.RB, Button.RIGHT))):
        assert {meanings[Button.WEST, second] for second in seconds} == {("dump", side)}


def test_an_axis_mapped_in_halves_counts_and_an_empty_entry_does_not():
    assert mapped_controls({"+leftx": "h0.2", "a": ""}) == {"axis 0+", "axis 0-"}


def test_a_stored_layout_loses_the_controls_that_the_pad_lacks(room):
    pad = plug(room, ShapedPad(WHOLE - TRIGGERS))
    room.bindings.pads[pad.identity] = PadBindings(dict(STANDARD_PAD))
    room.devices.rebind(room.bindings)
    assert not pad.has(Button.LT)


@pytest.mark.parametrize(
    ("usb_id", "name", "labels"),
    [
        ((0x57E, 0x2006), "Pad", "South SR -"),
        ((0x57E, 0x2007), "Nintendo Switch Joy-Con (R)", "South SR +"),
        ((0x57E, 0x0337), "Pad", "South Z Start"),
        ((0x20D6, 0xA711), "GameCube pad for Nintendo Switch", "South Z Start"),
        ((0x57E, 0x2019), "Pad", "South R1 Start"),
        ((0x57E, 0x2008), "Pad", "B R +"),
        ((0x57E, 0x2006), "Nintendo Switch Joy-Con (L/R)", "B R +"),
    ],
)
def test_nintendos_letters_are_shown_only_where_they_are_right(room, usb_id, name, labels):
    _, pad = room.plug(usb_id, name)
    assert [pad.glyph(b).label for b in (Button.SOUTH, Button.RB, Button.START)] == labels.split()


def test_a_first_pull_counts_though_sdl_took_its_middle_for_the_rest(room, monkeypatch):
    """SDL spares virtual pads this, so the silent half pull is played by hand."""
    virtual, pad = room.plug()

    class HalfPulled:
        def get_axis(self, number):
            return 16000 * (number == pygame.CONTROLLER_AXIS_TRIGGERRIGHT)

    with monkeypatch.context() as patch:
        patch.setattr(pad, "_controller", HalfPulled())
        patch.setattr(pad, "_unmoved", {pygame.CONTROLLER_AXIS_TRIGGERRIGHT})
        pad.tick()
    pull = {"instance_id": virtual.instance_id, "axis": pygame.CONTROLLER_AXIS_TRIGGERRIGHT}
    pad.handle(pygame.Event(pygame.CONTROLLERAXISMOTION, pull | {"value": 32767}))
    pad.tick()
    assert pad.presses == (Button.RT,)


def test_a_slot_is_named_for_what_it_does_on_that_device(room):
    keys = action_names(room.devices.keyboards[0])
    assert [str(keys[slot]) for slot in ("down", "left", "west", "rt")] == [
        "Roll", "Take left", "Pour", "Dump right",
    ]  # fmt: skip
    one_bumper = action_names(plug(room, ShapedPad(WHOLE - {"leftshoulder"})))
    assert [str(one_bumper[slot]) for slot in ("lt", "rb", "west")] == [
        "Take left",
        "Spare",
        "Dump",
    ]
