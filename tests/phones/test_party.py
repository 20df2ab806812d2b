"""How phones get in, sleep and come back."""

import subprocess
import sys

import pygame
import pytest

from game.cli import main
from game.party.lobby.scene import LobbyScene
from game.party.phones.invitation import InvitationScene
from game.party.play.match import MatchScene
from game.party.play.pause import PauseScene
from game.party.play.up_next import UpNextScene
from game.phones.addresses import Address
from tests.party.couch_driver import choose, launch, press_cell
from tests.phones.browser import scan
from tests.phones.room import Room
from tests.rig import AWKWARD_NAMES, Rig

pytestmark = pytest.mark.usefixtures("patient")


def hand(client):
    return [name for name in client.keys if name.startswith("card")]


def test_with_phones_off_none_of_their_code_is_loaded_and_no_socket_opened():
    script = """
import sys
sys.addaudithook(lambda event, _: event == "socket.__new__" and sys.exit("a socket"))
from game.cli import main
import game.party.navigation
assert main(["play", "kittens", "--frames", "3", "--size", "320x180"]) == 0
ours = ("game.phones", "game.party.phones", "websockets", "qrcode", "ifaddr", "asyncio")
sys.exit(" ".join(name for name in sys.modules if name.startswith(ours)) or 0)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    "words", ["--phones play kittens", "play --phones kittens", "play kittens --phones :0"]
)
def test_the_flag_prints_the_link_that_is_on_screen(words, tmp_path, capsys, monkeypatch):
    found = [Address("127.0.0.1", "127.0.0.1")]
    monkeypatch.setattr("game.phones.addresses.local_addresses", lambda: found)
    monkeypatch.setattr("game.phones.server.USUAL_PORT", 0)
    shot = tmp_path / "shot.png"
    assert main([*words.split(), "--frames=2", "--size=640x360", f"--screenshot={shot}"]) == 0
    assert capsys.readouterr().out.split() == [scan(pygame.image.load(shot))]


def test_a_port_that_is_taken_is_named(bench, capsys):
    place = bench.board.server.host
    assert main(["--phones", place, "--frames=1", "--size=320x180"]) == 2
    assert place in capsys.readouterr().err


def test_eight_guests_join_and_a_ninth_is_told_why_not(room):
    room.lobby()
    for name in (*AWKWARD_NAMES, "Al", "Bo", "Cy"):
        room.join(name)
    ninth = room.call()
    room.touch(ninth, "go", text="zoË")
    room.until(lambda: "here already" in ninth.page["line"])
    room.touch(ninth, "go", text="Di")
    room.until(lambda: "no room" in ninth.page["line"])
    assert len({guest.seat.avatar for guest in room.roster.people}) == 8
    room.rig.stage.notices.clear()
    room.rig.check_text()


@pytest.mark.parametrize(
    ("typed", "kept"), [("\0\ufe0f\u202e", "Toucan"), (" a\n\tb ", "a b"), ("W" * 99, "W" * 16)]
)
def test_a_name_is_made_fit_to_draw(room, typed, kept):
    room.lobby()
    client = room.call()
    room.touch(client, "avatars/toucan")
    room.touch(client, "go", text=typed)
    room.until(lambda: client.page["heading"] == kept)


def test_the_screen_helps_when_nobody_gets_through_and_offers_another_address(room):
    room.rig.addresses.append(Address("127.0.0.2", "127.0.0.2", 0))
    pad = room.lobby()
    room.rig.check_text()
    room.rig.stage.seconds += 21
    assert "firewall" in room.rig.words() and "Nobody getting through?" in room.rig.words()
    room.rig.check_text()
    choose(room.rig, pad, "Try another")
    assert "http://127.0.0.2:" in room.rig.words()
    room.join("Jo")


def test_with_no_network_the_lobby_says_so(room):
    room.rig.addresses.clear()
    (pad,) = launch(room.rig)
    choose(room.rig, pad, "Kittens")
    press_cell(room.rig, pad, "Use phones")
    assert room.rig.stage.phones is None and "no home network" in room.rig.app.notices.text


def test_a_typed_code_only_asks_and_a_stranger_learns_no_name(room):
    pad = room.lobby()
    room.join("Zoë")
    client = room.call(room.board.server.origin)
    room.touch(client, "go", text="AAAA")
    room.until(lambda: "not the code" in client.page["line"])
    assert "Zoë" not in "".join(client.received)
    room.touch(client, "go", text=room.board.code)
    for word, guests in (("No", 2), ("Yes", 3)):
        room.until(lambda: "avatars/fox" in client.keys)
        room.touch(client, "go", text="Jo")
        room.answer(pad, word)
        room.until(lambda: client.page["heading"] != "Nearly there")
        assert len(room.roster.people) == guests


def test_a_removed_phone_leaves_the_party_and_needs_the_new_code(room):
    pad = room.lobby()
    link, client = room.board.invitation, room.join("Jo")
    room.rig.step()
    choose(room.rig, pad, "Remove a phone")
    choose(room.rig, pad, "Jo")
    assert not room.guest("Jo").present
    assert room.call(link, client.token).page["field"]["name"] == "code"


def test_a_phone_that_backs_out_of_the_lobby_is_welcomed_back_as_the_same_guest(room):
    pad = room.lobby()
    client = room.join("Jo")
    choose(room.rig, pad, "Done")
    room.rig.reach(LobbyScene)
    jo = room.guest("Jo")
    room.touch(client, "east")
    room.until(lambda: not jo.present)
    room.touch(client, "go")
    room.until(lambda: jo.present and jo.device)


def test_a_pad_player_sees_their_hand_on_a_phone_once_the_big_screen_agrees(room):
    pad, _ = room.play("kittens", "Jo", pads=1)
    owner, table, client = room.roster.people[0], room.rig.scene.table, room.call()
    room.touch(client, "other")
    room.touch(client, f"guest {owner.id}")
    room.until(lambda: "Pause to answer" in " ".join(map(str, room.rig.app.notices.waiting)))
    assert not hand(client)
    room.rig.tap(pad, "start")
    room.answer(pad, "Yes")
    choose(room.rig, pad, "Resume")
    room.until(lambda: len(hand(client)) == 6 and not table.director.busy)
    pad.trigger("right", 1)
    room.rig.step(70)
    assert not any(table.faces(0)) and "look away" not in room.rig.words().lower()
    assert owner.device is room.rig.stage.devices.pads[0]


def test_a_paired_phone_offers_no_dead_keys_in_a_game_with_no_hand(room):
    pad, _ = room.play("blend-off", "Jo", pads=1)
    client = room.call()
    room.rig.tap(pad, "start")
    room.touch(client, "other")
    room.touch(client, f"guest {room.roster.people[0].id}")
    room.answer(pad, "Yes")
    choose(room.rig, pad, "Resume")
    room.rig.step(30)
    room.until(lambda: client.page["line"] == "Play with your pad or keys.")
    assert not room.roster.people[0].paired.real_time


def test_turns_wait_for_a_sleeping_phone_only_at_its_move_and_it_returns_by_itself(room):
    first, second = room.play("kittens", "Al", "Bo")
    cards = room.until(lambda: len(hand(second)) == 6 and hand(second))
    match = room.rig.scene.match
    room.doze(second, "Bo")
    for played in (1, 2):
        assert isinstance(room.rig.scene, MatchScene)
        room.until(lambda: "flick box" in first.keys)
        kitten = next(name for name in hand(first) if name.split()[2][:3] in ("red", "blu"))
        room.touch(first, kitten, flick=[0, -1])
        room.until(lambda n=played, k=kitten: len(match.places) == n and k not in first.keys)
    room.rig.reach(PauseScene)
    again = room.call(room.board.server.origin, second.token)
    room.touch(again, "south")
    room.until(lambda: hand(again) == cards)


def test_real_time_pauses_for_a_sleeping_phone_and_a_new_phone_must_be_approved(room):
    pad, old = room.play("blend-off", "Jo", pads=1)
    token, jo = old.token, room.guest("Jo")
    room.doze(old, "Jo")
    assert isinstance(room.rig.scene, PauseScene)
    new = room.call()
    room.touch(new, "other")
    room.touch(new, f"guest {jo.id}")
    room.answer(pad, "Yes")
    choose(room.rig, pad, "Resume")
    room.until(lambda: "roll" in new.keys)
    assert room.call(token=token).page["heading"] == "Join the party"


def test_after_continue_each_phone_has_its_own_seat_and_hand_again(data_folder):
    with Rig(data_folder) as rig:
        room = Room(rig)
        clients = room.play("kittens", "Al", "Bo")
        room.until(lambda: all(len(hand(client)) == 6 for client in clients))
        before = [(client.token, hand(client)) for client in clients]
    assert not any(
        token.encode() in path.read_bytes()
        for token, _ in before
        for path in data_folder.rglob("*")
        if path.is_file()
    )
    with Rig(data_folder) as rig:
        room = Room(rig)
        (pad,) = launch(rig)
        choose(rig, pad, "Continue")
        rig.reach(PauseScene)
        rig.scene.menu.select([item.key for item in rig.scene.menu.items].index("phones"))
        rig.scene.menu.current.act()
        rig.reach(InvitationScene)
        back = [room.call(room.board.server.origin, token) for token, _ in before[::-1]][::-1]
        for scene in (PauseScene, MatchScene):
            room.touch(back[0], "east")
            room.until(lambda scene=scene: isinstance(rig.scene, scene))
        room.until(lambda: [hand(client) for client in back] == [cards for _, cards in before])


def test_a_waiting_guest_sees_the_standings_and_tips_a_winner(room):
    pad = room.lobby("Party night")
    clients = {name: room.join(name) for name in ("Al", "Bo", "Cy", "Di", "Ed")}
    choose(room.rig, pad, "Done")
    room.rig.reach(LobbyScene)
    for guest in room.roster.people:
        guest.lessons = None
    room.rig.tap(pad, "start")
    for client in clients.values():
        client.press("start")
    room.until(lambda: isinstance(room.rig.scene, UpNextScene))
    night = room.roster.programme
    waiter = next(guest for guest in night.waiting if guest.name in clients)
    favourite, client = night.lineup.guests[1], clients[waiter.name]
    room.touch(client, f"tip {favourite.id}")
    room.until(lambda: night.tips == {waiter.id: favourite.id})
    assert sum(name.startswith("standing") for name in client.keys) == 6
