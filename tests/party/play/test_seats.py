import ctypes
import itertools

import pygame
import pytest

from game.input.sdl import sdl
from game.input.virtual_pad import PS4, SWITCH_PRO, XBOX, VirtualPad
from game.party.lobby.scene import LobbyScene
from game.party.model.roster import Roster
from game.party.navigation import title_scene
from game.party.play.briefing import BriefingScene
from game.party.play.match import MatchScene
from game.party.play.pause import PauseScene
from game.party.play.unscored import LessonScene
from tests.party.couch_driver import choose, launch, seat_everyone
from tests.rig import Rig


def together(rig, pads, button, lag=1, hold=5):
    for frame in range(hold + lag * len(pads) + 6):
        for number, pad in enumerate(pads):
            (pad.press if 0 <= frame - number * lag < hold else pad.release)(button)
        rig.step()


def pad_seen_twice(rig):
    launch(rig, 0)
    return [rig.plug(PS4), rig.plug(XBOX)]


def held(table):
    return [str(player.device.name) for player in table.people]


def continued(rig, pad):
    """As after a fresh launch, when nobody is known."""
    rig.app.open(title_scene(rig.stage))
    rig.stage.lasting(Roster).guests.clear()
    choose(rig, pad, "Continue")
    rig.reach(PauseScene)
    return rig.stage.scenes[0].lineup


@pytest.mark.parametrize(("lag", "order"), [(0, 1), (1, 1), (2, 1), (2, -1)])
def test_a_pad_seen_twice_is_one_player_from_title_to_pause(rig, lag, order):
    rig.stage.settings.lessons_seen.append("blend-off")
    both = pad_seen_twice(rig)[::order]
    first = rig.scene.menu.index
    together(rig, both, "dpright", lag)
    assert rig.scene.menu.index == first + 1
    together(rig, both, "dpleft", lag)
    for screen in (LobbyScene, BriefingScene, MatchScene):
        together(rig, both, "a", lag)
        rig.reach(screen)
    assert len(rig.scene.lineup.people) == 1
    together(rig, both, "start", lag)
    assert isinstance(rig.scene, PauseScene)


@pytest.mark.parametrize("again", ["together", "alone"])
def test_two_who_join_on_one_press_keep_their_seats_unless_one_goes_on_echoing(rig, again):
    both = pad_seen_twice(rig)
    rig.key("E")
    table = rig.reach(LobbyScene).roster
    together(rig, both, "a")
    assert len(table.people) == 3
    together(rig, both if again == "together" else both[1:], "a")
    assert len(table.people) == (2 if again == "together" else 3)


def test_a_person_taken_for_an_echo_is_seated_once_either_acts_alone(rig):
    both = pad_seen_twice(rig)
    together(rig, both, "a")
    table = rig.reach(LobbyScene).roster
    together(rig, both, "a")
    together(rig, both[:1], "dpup")
    assert held(table) == ["Pad 1", "Pad 2"]


def test_under_play_an_echo_yields_its_seat(rig):
    both = pad_seen_twice(rig)
    third = rig.plug()
    table = rig.play("blend-off", ["human", "human"]).lineup
    for _ in range(2):
        together(rig, both, "a")
    rig.tap(third, "a")
    assert held(table) == ["Pad 1", "Pad 3"]


def test_under_play_pads_taken_for_echoes_go_back_to_their_own_seats(rig):
    pads = [*pad_seen_twice(rig), rig.plug(SWITCH_PRO)]
    table = rig.play("blend-off", ["human"] * 3).lineup
    for _ in range(2):
        together(rig, pads, "a")
    for pad in reversed(pads):
        rig.tap(pad, "x")
        rig.step(30)
    assert held(table) == ["Pad 1", "Pad 2", "Pad 3"]


def test_under_play_an_untouched_joystick_yields_its_seat_and_a_used_pad_does_not(rig):
    launch(rig, 0)
    _, pad = rig.plug(mapped=False), rig.plug()
    table = rig.play("blend-off", ["human", "easy"]).lineup
    rig.tap(pad, "a")
    rig.key("E")
    assert held(table) == ["Pad 2"]


def test_an_untouched_joystick_takes_no_seat_from_someone_who_clicks(rig):
    launch(rig, 0)
    rig.plug(mapped=False)
    rig.step(70)
    rig.click(next(piece for piece in rig.written() if piece.text == "Blend Off!").area.center)
    assert held(rig.reach(LobbyScene).roster) == ["Keyboard 1"]


@pytest.mark.parametrize("order", list(itertools.permutations(range(3))))
def test_pads_that_return_in_any_order_get_their_own_seats(rig, order):
    table = rig.play("kittens", ["human"] * 3).lineup
    for pad in rig.pads:
        pad.unplug()
    rig.step(2)
    for number in order:
        rig.pads[number].plug()
        rig.step()
        rig.tap(rig.pads[number], "a")
    assert held(table) == ["Pad 1", "Pad 2", "Pad 3"]
    assert not table.stranded


def test_identical_pads_are_told_apart_by_serial_on_another_day(data_folder, monkeypatch):
    serials = []
    monkeypatch.setattr("game.input.devices.serial_of", lambda _: serials.pop(0))

    def plug_twins(rig, *these):
        launch(rig, 0)
        serials.extend(these)
        for _ in these:
            rig.pads.append(VirtualPad("Twin", XBOX))
            rig.pads[-1].plug()
            rig.step()

    with Rig(data_folder) as rig:
        plug_twins(rig, "one", "two")
        rig.play("kittens", ["human", "human"])
    with Rig(data_folder) as rig:
        plug_twins(rig, "two", "one")
        table = continued(rig, rig.pads[0])
        for pad in rig.pads:
            rig.tap(pad, "a")
        assert [player.device.serial for player in table.people] == ["one", "two"]


def test_continue_gives_keyboard_seats_their_own(rig):
    rig.play("kittens", ["human", "human"], pads=False)
    table = continued(rig, rig.plug())
    rig.key("RETURN", "E")
    assert held(table) == ["Keyboard 1", "Keyboard 2"]


def test_a_player_can_pick_another_seat(rig):
    table = rig.play("kittens", ["human", "human"]).lineup
    rig.tap(rig.pads[0], "start")
    for label in ("Change seats", "Octopus"):
        choose(rig, rig.pads[0], label)
    assert held(table) == ["Pad 2", "Pad 1"]


def test_a_seat_is_taken_back_in_a_later_round_and_after_continue(rig):
    scene = rig.play("blend-off", ["human", "human"], options={"best-of": "3"})
    (first, second), began = rig.pads, scene.lineup.seats
    rig.tap(first, "start")
    for label in ("Bring in a bot", "Octopus", "Resume"):
        choose(rig, first, label)
    while scene.match.result is None:
        rig.app.frame(draw=False)
    rig.app.open(title_scene(rig.stage))
    choose(rig, first, "Continue")
    later = rig.reach(MatchScene)
    assert len(later.programme.rounds) == 1
    rig.tap(first, "start")
    for label in ("Take a seat back", "Octopus", "Resume"):
        choose(rig, first, label)
    assert later.lineup.seats == began
    rig.until(lambda: later.match.legal(1))
    rig.tap(second, "a")
    assert any(entry.seat == 1 and entry.action for entry in later.live.log)


def test_a_pad_that_dies_in_a_lesson_ends_nothing_and_can_return(rig):
    pads = launch(rig, 2)
    rig.tap(pads[0], "a")
    seat_everyone(rig, pads)
    table = rig.scene.roster
    for pad in pads:
        rig.tap(pad, "start")
    lesson = rig.reach(LessonScene)
    pads[1].unplug()
    rig.step(90)
    assert rig.scene is lesson
    pads[1].plug()
    rig.step()
    rig.tap(pads[1], "a")
    assert not table.stranded
    assert lesson.table.players[1].device is rig.stage.devices.pads[1]


def test_pads_do_nothing_while_another_window_has_focus(rig):
    scene = rig.play("blend-off", ["human", "easy"])
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    rig.reach(PauseScene, 3)
    rig.tap(rig.pads[0], "start")
    rig.pads[0].press("a")
    rig.step(2)
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSGAINED))
    rig.step(2)
    assert isinstance(rig.scene, PauseScene)
    rig.tap(rig.pads[0], "start")
    assert rig.scene is scene


@pytest.mark.parametrize(
    ("field", "hint", "when_on"),
    [
        ("rumble", "PS4_RUMBLE", 1),
        ("rumble", "PS5_RUMBLE", 1),
        ("single_joy_cons", "COMBINE_JOY_CONS", 0),
    ],
)
def test_sdl_is_told_the_pad_settings(rig, field, hint, when_on):
    ask = sdl().SDL_GetHint
    ask.restype = ctypes.c_char_p
    for on in (False, True):
        setattr(rig.stage.settings, field, on)
        rig.stage.apply_settings()
        assert int(ask(f"SDL_JOYSTICK_HIDAPI_{hint}".encode())) == (when_on if on else 1 - when_on)
