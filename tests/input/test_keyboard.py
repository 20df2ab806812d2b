import random
from types import SimpleNamespace

import msgspec
import pygame
import pytest

from game.input import glyphs
from game.input.bindings import SEAT_SLOTS, Bindings, default_keys
from game.input.buttons import Button
from game.input.device import REPEAT_DELAY
from game.input.keyboard import RESERVED_KEYS

SEATS = (
    "Q W E A S D",
    "PERIOD UP SLASH LEFT DOWN RIGHT",
    "T Y U G H J",
    "O P LEFTBRACKET L SEMICOLON APOSTROPHE",
)


def text(words):
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=words))


@pytest.mark.parametrize("roomy", [True, False])
def test_four_seats_share_the_keyboard_with_six_keys_each(room, roomy):
    room.devices.roomy = roomy
    for keys in SEATS:
        room.tap(*keys.split())
    room.frame()
    assert [seat.presses for seat in room.devices.keyboards] == [SEAT_SLOTS] * 4


def test_no_default_key_is_reserved_or_on_the_number_pad():
    keys = {key for seat in default_keys() for key in seat.values()}
    assert not keys & RESERVED_KEYS
    assert max(keys) < pygame.KSCAN_NUMLOCK


def test_the_extra_keys_work_only_while_there_is_room(room):
    first, second, third, _ = room.devices.keyboards
    room.tap("Z", "X", "C", "F", "SPACE", "RETURN")
    room.frame()
    assert first.presses == (Button.LT, Button.WEST, Button.RT, Button.BACK, Button.SOUTH)
    assert second.presses == (Button.SOUTH,)
    assert [seat.has(Button.LT) for seat in (first, second, third)] == [True, True, False]
    room.devices.roomy = False
    room.tap("Z", "SPACE", "RETURN")
    room.frame()
    assert first.presses == second.presses == ()
    assert not first.has(Button.LT)


def test_a_key_let_go_after_its_binding_has_gone_does_not_stick(room):
    room.key("Z")
    room.frame()
    room.devices.roomy = False
    room.key("Z", down=False)
    room.frame()
    assert not room.devices.keyboards[0].held(Button.LT)


def test_direction_keys_set_the_stick(room):
    room.key("W")
    room.key("D")
    room.frame()
    assert room.devices.keyboards[0].stick == pytest.approx((0.707, -0.707), abs=0.001)


def test_a_key_held_across_a_loss_of_focus_does_not_stick(room):
    seat = room.devices.keyboards[0]
    room.key("S")
    room.frame()
    room.devices.release_all()  # Its release goes to another window.
    assert room.count(60, lambda: seat.held(Button.DOWN) or seat.repeated(Button.DOWN)) == 0
    room.key("S")
    room.frame()
    assert seat.presses == (Button.DOWN,)


def test_system_shortcuts_press_nothing(room):
    room.tap("Q", mod=pygame.KMOD_LGUI)
    room.tap("RETURN", mod=pygame.KMOD_LALT)
    room.frame()
    assert not room.devices.active


def test_escape_shows_for_one_tick(room):
    room.tap("ESCAPE")
    assert room.count(5, lambda: room.devices.escape) == 1


@pytest.mark.parametrize(("letter", "label"), [("z", "Z"), ("ü", "Ü"), ("ß", "ß"), ("ц", "W")])
def test_another_layout_keeps_the_position_and_shows_its_own_letter(
    room, monkeypatch, letter, label
):
    layout = SimpleNamespace(
        SDL_GetKeyFromScancode=lambda _: ord(letter),
        SDL_GetScancodeName=glyphs.sdl().SDL_GetScancodeName,
    )
    monkeypatch.setattr(glyphs, "sdl", lambda: layout)
    room.tap("W", key=ord(letter))
    room.frame()
    seat = room.devices.keyboards[0]
    assert (seat.presses, seat.glyph(Button.UP).label) == ((Button.UP,), label)


@pytest.mark.parametrize(
    ("layout", "seat", "label"),
    [
        ({"H": "р", "SLASH": "."}, 1, "/"),
        ({"SEMICOLON": "m", "LEFTBRACKET": "\0"}, 3, "^"),
        ({}, 3, "["),
    ],
    ids=["russian", "french", "us"],
)
def test_a_sign_is_labelled_as_it_is_printed(room, monkeypatch, layout, seat, label):
    real = glyphs.sdl()
    codes = {getattr(pygame, f"KSCAN_{name}"): ord(letter) for name, letter in layout.items()}
    changed = SimpleNamespace(
        SDL_GetKeyFromScancode=lambda key: codes.get(key, real.SDL_GetKeyFromScancode(key)),
        SDL_GetScancodeName=real.SDL_GetScancodeName,
    )
    monkeypatch.setattr(glyphs, "sdl", lambda: changed)
    assert room.devices.keyboards[seat].glyph(Button.SOUTH).label == label


def test_every_key_has_a_label(room):
    assert all(glyphs.key_glyph(scancode).label for scancode in range(1, 512))
    assert room.devices.keyboards[0].glyph(Button.START).label == "Esc"


def test_typing_gives_text_instead_of_buttons_but_keeps_the_arrows(room):
    devices = room.devices
    devices.typing = True
    room.tap("E", "BACKSPACE", "BACKSPACE", "LEFT", "RETURN")
    text("é\t")
    room.frame()
    assert (devices.typed, devices.erased, devices.entered) == ("é", 2, True)
    assert [seat.presses for seat in devices.keyboards] == [(), (Button.LEFT,), (), ()]
    room.frame()
    assert (devices.typed, devices.erased, devices.entered) == ("", 0, False)
    room.key("BACKSPACE")
    assert room.count(REPEAT_DELAY + 1, lambda: devices.erased) == 2


def test_the_key_that_opened_the_name_box_does_not_type_in_it(room):
    room.key("E")
    room.frame()
    room.devices.typing = True
    text("e")
    room.key("E", down=False)
    text("A")
    room.frame()
    assert room.devices.typed == "A"


def test_any_run_of_rebinding_and_resetting_leaves_every_button_its_own_key():
    chance, bindings = random.Random(4), Bindings()
    for _ in range(300):
        seat = chance.randrange(4)
        slot, key = chance.choice(list(bindings.keyboards[seat])), chance.randrange(4, 60)
        bindings.bind_key(seat, slot, key)
        assert bindings.holder(key) == (seat, slot)
        assert msgspec.json.decode(msgspec.json.encode(bindings), type=Bindings) == bindings
    for seat in range(4):
        bindings.reset_keys(seat)
    assert bindings == Bindings()
