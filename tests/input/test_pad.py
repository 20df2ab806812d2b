import math
import os
import random

import pytest

from game.input.bindings import STANDARD_PAD, PadBindings
from game.input.buttons import Button
from game.input.device import MAX_WAITING_PRESSES, REPEAT_DELAY, REPEAT_EVERY
from game.input.virtual_pad import PS4, PS5, SWITCH_PRO, XBOX

NAMES = {
    "a": Button.SOUTH, "b": Button.EAST, "x": Button.WEST, "y": Button.NORTH,
    "leftshoulder": Button.LB, "rightshoulder": Button.RB, "back": Button.BACK,
    "start": Button.START, "dpup": Button.UP, "dpdown": Button.DOWN, "dpleft": Button.LEFT,
    "dpright": Button.RIGHT,
}  # fmt: skip
ODD = (0x1234, 0x5678)


def test_each_button_is_named_by_its_position_and_counted_once(room):
    virtual, pad = room.plug()
    for name, button in NAMES.items():
        virtual.tap(name)
        room.frame()
        assert pad.presses == (button,)
        room.frame()
        assert pad.presses == ()
        assert not pad.held(button)


def test_a_press_waits_through_a_frame_with_no_tick_and_shows_in_one_of_two(room):
    virtual, pad = room.plug()
    virtual.tap("a")
    room.frame(ticks=0)
    room.frame(ticks=0)
    room.devices.tick()
    assert pad.pressed(Button.SOUTH)
    room.devices.tick()
    assert not pad.pressed(Button.SOUTH)


def test_taps_that_share_a_frame_all_count_and_keep_their_order(room):
    virtual, pad = room.plug()
    for name in "yaab":
        virtual.tap(name)
    room.frame()
    assert pad.presses == (Button.NORTH, Button.SOUTH)
    room.frame()
    assert pad.presses == (Button.SOUTH, Button.EAST)


def test_mashing_through_a_freeze_does_not_play_on_for_long(room):
    virtual, pad = room.plug()
    for _ in range(200):
        virtual.tap("a")
    assert room.count(100, lambda: pad.presses) == MAX_WAITING_PRESSES


def test_four_pads_mashing_at_once_lose_nothing(room):
    chance = random.Random(1)
    pairs = [room.plug() for _ in range(4)]
    room.devices.seated = {pad for _, pad in pairs}
    sent, seen = [[] for _ in pairs], [[] for _ in pairs]
    for frame in range(330):
        for seat, (virtual, _) in enumerate(pairs):
            if frame < 300 and chance.random() < 0.5:
                virtual.tap(name := chance.choice(list(NAMES)))
                sent[seat].append(NAMES[name])
        room.frame(ticks=0)
        for _ in range(chance.randrange(3)):
            room.devices.tick()
            for seat, (_, pad) in enumerate(pairs):
                seen[seat] += pad.presses
    assert seen == sent


def test_a_held_button_counts_its_ticks_and_repeats_after_a_delay(room):
    virtual, pad = room.plug()
    virtual.press("dpdown")
    assert room.count(REPEAT_DELAY, lambda: pad.repeated(Button.DOWN)) == 1
    assert pad.held_ticks(Button.DOWN) == REPEAT_DELAY
    assert pad.stick == (0, 1)
    assert room.count(5 * REPEAT_EVERY, lambda: pad.repeated(Button.DOWN)) == 5


@pytest.mark.parametrize("how", ["consume", "flush"])
def test_a_used_press_neither_shows_again_nor_repeats(room, how):
    virtual, pad = room.plug()
    virtual.press("a")
    room.frame()
    if how == "consume":
        assert pad.consume(Button.SOUTH)
    else:
        room.devices.flush()
    assert not pad.consume(Button.SOUTH)
    assert room.count(90, lambda: pad.repeated(Button.SOUTH)) == 0
    assert pad.held(Button.SOUTH)


def test_a_trembling_trigger_is_one_press(room):
    virtual, pad = room.plug()
    presses = []
    for amount in (0.1, 0.3, 0.45, 0.35, 0.45, 0.3, 1, 0.1, 0.6):
        virtual.trigger("right", amount)
        room.frame()
        presses.append(pad.pressed(Button.RT))
    assert [step for step, pressed in enumerate(presses) if pressed] == [2, 8]


def test_a_trembling_diagonal_stick_is_one_step(room):
    virtual, pad = room.plug()
    presses = []
    for x, y in ((0.65, 0.6), (0.55, 0.7), (0.65, 0.6), (0.5, 0.75)):
        virtual.stick("left", x, y)
        room.frame()
        presses += pad.presses
    assert presses == [Button.RIGHT]


def test_stick_travel_starts_at_the_dead_zone_and_ends_at_one(room):
    virtual, pad = room.plug()
    lengths = []
    for amount in (0.2, 0.26, 0.5, 1):
        virtual.stick("left", amount, -amount)
        room.frame()
        lengths.append(math.hypot(*pad.stick))
    assert lengths == pytest.approx([0, 0.03, 0.55, 1], abs=0.01)
    assert pad.stick[1] < 0 < pad.stick[0]


def test_a_flick_shows_once_with_its_direction(room):
    virtual, pad = room.plug()
    virtual.stick("right", 0, -0.9)
    room.frame()
    assert pad.flick == pytest.approx((0, -0.9), abs=0.01)
    assert pad.presses == ()
    assert room.count(30, lambda: pad.flick) == 0


@pytest.mark.parametrize("mapped", [True, False])
@pytest.mark.parametrize("rest", [0.15, 0.45, 0.8, 0.98])
def test_a_stick_that_drifts_or_is_held_at_plug_in_does_nothing(room, rest, mapped):
    chance = random.Random(2)
    virtual = room.make(ODD, mapped=mapped)
    virtual.stick("left", 0, rest)
    virtual.stick("right", rest, 0)
    virtual.plug()
    for _ in range(120):
        room.frame()
        assert not room.devices.active
        assert room.devices.pads[0].stick == (0, 0)
        virtual.stick("left", 0, rest + chance.uniform(-0.02, 0.02))
    virtual.stick("left", 0, 0)
    room.frame()
    virtual.stick("left", 0, 1)
    room.frame()
    assert room.devices.pads[0].presses == (Button.DOWN,)


def test_what_is_held_across_a_loss_of_focus_is_dead_until_let_go(room):
    virtual, pad = room.plug()
    virtual.press("a")
    virtual.stick("left", 1, 0)
    virtual.trigger("left", 1)
    room.frame()
    room.devices.release_all()
    virtual.stick("left", 0.95, 0)
    virtual.trigger("left", 0.9)
    assert room.count(60, lambda: any(map(pad.held, Button)) or any(pad.stick)) == 0
    virtual.release("a")
    room.frame()
    virtual.press("a")
    room.frame()
    assert pad.presses == (Button.SOUTH,)


def test_an_unplugged_pad_holds_nothing_and_takes_rumble_quietly(room):
    virtual, pad = room.plug()
    virtual.press("a")
    virtual.stick("left", 0.8, 0)
    room.frame()
    virtual.unplug()
    room.frame()
    pad.rumble(1, 1, 1)
    pad.tick()
    assert (pad.connected, pad.stick, pad.held(Button.SOUTH)) == (False, (0, 0), False)
    assert room.devices.pads == []
    assert virtual.rumbles == []


def test_six_pads_keep_their_plug_order_and_their_own_presses(room):
    pairs = [room.plug() for _ in range(6)]
    pairs.pop(1)[0].unplug()
    pairs.append(room.plug())
    assert room.devices.pads == [pad for _, pad in pairs]
    for virtual, pad in pairs:
        virtual.tap("y")
        room.frame()
        assert [device for device in room.devices.all if device.presses] == [pad]


def test_pads_that_come_and_go_several_to_a_frame_are_all_found(room):
    chance = random.Random(3)
    pads = [room.make(ODD, f"Pad {n}", mapped=n < 5) for n in range(6)]
    for _ in range(500):
        for virtual in chance.choices(pads, k=chance.randrange(5)):
            virtual.plug() if virtual.device_index is None else virtual.unplug()
        room.frame()
        plugged = sorted((v for v in pads if v.instance_id >= 0), key=lambda v: v.instance_id)
        assert [pad.name for pad in room.devices.pads] == [virtual.name for virtual in plugged]
        if plugged:
            (virtual := chance.choice(plugged)).tap(0)
            room.frame()
            assert [pad.name for pad in room.devices.pads if pad.presses] == [virtual.name]


def test_rumble_reaches_its_own_pad_unless_switched_off(room):
    (first, pad), (second, other) = room.plug(), room.plug()
    pad.rumble(1, 0, 0.5)
    assert (first.rumbles, second.rumbles) == ([(65535, 0)], [])
    room.devices.rumble_on = False
    third, late = room.plug()
    other.rumble(1, 1, 0.5)
    late.rumble(1, 1, 0.5)
    assert second.rumbles == third.rumbles == []


@pytest.mark.parametrize(
    ("usb_id", "name", "south", "trigger"),
    [
        (XBOX, "Pad", "A", "RT"),
        (PS4, "Pad", "Cross", "R2"),
        (PS5, "Pad", "Cross", "R2"),
        (SWITCH_PRO, "Pad", "B", "ZR"),
        (ODD, "Cheap Switch pad", "B", "ZR"),
        (ODD, "Pad", "South", "R2"),
    ],
)
def test_glyphs_follow_the_make(room, usb_id, name, south, trigger):
    _, pad = room.plug(usb_id, name)
    assert (pad.glyph(Button.SOUTH).label, pad.glyph(Button.RT).label) == (south, trigger)
    assert os.environ["SDL_GAMECONTROLLER_USE_BUTTON_LABELS"] == "0"


def test_rebinding_one_pad_moves_its_glyph_and_spares_its_twin(room):
    (first, pad), (second, twin) = room.plug(), room.plug()
    swapped = STANDARD_PAD | {"south": "axis 5+", "rt": "button 0"}
    room.bindings.pads[pad.identity] = PadBindings(swapped, "playstation")
    room.devices.rebind(room.bindings)
    first.tap("a")
    second.tap("a")
    room.frame()
    assert (pad.presses, twin.presses) == ((Button.RT,), (Button.SOUTH,))
    assert (pad.glyph(Button.SOUTH).label, twin.glyph(Button.SOUTH).label) == ("R2", "A")


def test_an_unknown_pad_works_by_a_guess(room):
    virtual, pad = room.plug(ODD, mapped=False)
    assert not pad.known
    virtual.tap(0)
    virtual.tap(9)
    virtual.hat(0, 1)
    room.frame()
    assert pad.presses == (Button.SOUTH, Button.START, Button.UP)


def test_an_unknown_pads_trigger_rests_at_the_end_of_its_axis(room):
    virtual, pad = room.plug(ODD, mapped=False)
    controls = []
    for amount in (0, 0.5, 1, 0):
        virtual.trigger("left", amount)
        room.frame()
        controls += pad.control_presses
    assert controls == ["axis 4+"]


def test_mapping_an_unknown_pad_serves_others_of_its_model(room):
    _, pad = room.plug(ODD, mapped=False)
    room.bindings.pads[pad.identity] = PadBindings({"south": "button 7"})
    room.devices.rebind(room.bindings)
    virtual, twin = room.plug(ODD, mapped=False)
    virtual.tap(7)
    room.frame()
    assert twin.presses == (Button.SOUTH,)
    assert not twin.has(Button.NORTH)
