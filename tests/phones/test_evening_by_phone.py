"""Three phones in real Chromium scan the big screen, and play whole matches by touch alone."""

import json
import random
import time

import pytest

from game.core.match import ticks
from game.party.lobby.scene import LobbyScene
from game.party.model.roster import Roster
from game.party.phones.invitation import InvitationScene
from game.party.play.briefing import BriefingScene
from game.party.play.match import MatchScene
from game.party.play.pause import PauseScene
from game.party.results.scene import ResultsScene
from game.phones import phone as phone_module
from game.phones.files import read_files
from game.phones.links import Link
from game.phones.phone import Phone
from tests.party.couch_driver import choose, launch, press_cell
from tests.phones.browser import NAMED, SIZES, Handset, scan
from tests.phones.clients import wait_for
from tests.phones.players import blend_off_keys, kittens_key

NAMES = ("Maximilian Große", "Zoë", "<b>&'Jo'</b>")
MOST_BYTES = 500_000
PRESS_SECONDS = 5


class Evening:
    """The game stands still while a finger travels, so that a slow machine plays the same."""

    def __init__(self, rig, browser, monkeypatch):
        self.rig, self.browser, self._patch = rig, browser, monkeypatch
        self.handsets, self.guests = [], []
        self.presses, self.art_bytes, self.pages = 0, {}, {}
        self.grace(1000)
        hear, send = Phone.hear, Link.send

        def count_presses(phone, message):
            self.presses += hasattr(message, "key")
            hear(phone, message)

        def keep_pages(link, data):
            if data.startswith(b'{"type":"page"'):
                self.pages[link] = data
                art = sum(map(len, json.loads(data)["art"].values()))
                self.art_bytes[link] = self.art_bytes.get(link, 0) + art
            send(link, data)

        monkeypatch.setattr(Phone, "hear", count_presses)
        monkeypatch.setattr(Link, "send", keep_pages)

    def grace(self, seconds):
        self._patch.setattr(phone_module, "GRACE_SECONDS", seconds)

    def serve(self):
        self.rig.stage.phones.listen()
        self.rig.stage.phones.show()

    def keys(self, seat):
        panels = json.loads(self.pages[self.guests[seat].device.link])["page"]["panels"]
        return {key["name"]: key for panel in panels for key in panel["keys"]}

    def tap(self, seat, key, slide=None):
        handset, before = self.handsets[seat], self.presses
        handset.tap(wait_for(lambda: handset.place(key), self.serve), slide)
        patience = time.monotonic() + PRESS_SECONDS  # A press is dropped during a reconnection.
        wait_for(lambda: self.presses > before or time.monotonic() > patience, self.serve)
        self.rig.step(2)

    def gather(self, game):
        rig = self.rig
        random.seed(1)  # for the deal
        rig.addresses = [NAMED]
        (pad,) = launch(rig)
        choose(rig, pad, game)
        press_cell(rig, pad, "Use phones")
        rig.reach(InvitationScene)
        rig.app.draw()
        link, roster = scan(rig.stage.canvas.surface), rig.stage.lasting(Roster)
        for seat, (name, size) in enumerate(zip(NAMES, SIZES, strict=True)):
            self.handsets.append(handset := Handset(self.browser, size, sockets=seat != 1))
            handset.open(link)
            wait_for(lambda handset=handset: handset.place("go") and not handset.flaws, rig.step)
            handset.type(name)
            self.tap(seat, f"avatars/{('panda', 'sloth', 'parrot')[seat]}")
            self.tap(seat, "go")
            self.guests.append(roster.people[-1])
        assert [guest.name for guest in self.guests] == list(NAMES)
        choose(rig, pad, "Done")
        rig.reach(LobbyScene)
        rig.tap(pad, "b")
        pad.unplug()
        for seat, guest in enumerate(self.guests):
            guest.lessons = None
            self.tap(seat, "start")
        rig.reach(BriefingScene)
        for seat in range(len(NAMES)):
            self.tap(seat, "south")
        rig.reach(MatchScene)
        rig.step(ticks(1))
        assert rig.scene.lineup.guests == self.guests
        return rig.scene

    def drop_out(self, seat):
        self.handsets[seat].tab.close()
        phone = self.guests[seat].device
        wait_for(lambda: not phone.link.open)
        phone.link.heard -= phone_module.GRACE_SECONDS
        self.rig.step(3)

    def come_back(self, seat):
        """By the bare address, with nothing but its stored token."""
        self.handsets[seat].open(self.rig.stage.phones.board.server.origin)
        wait_for(lambda: self.handsets[seat].place("south"), self.rig.step)
        self.tap(seat, "south")
        self.rig.reach(MatchScene)
        self.rig.step(12)

    def look(self):
        for seat, handset in enumerate(self.handsets):
            keys = self.keys(seat)
            wait_for(lambda h=handset, k=keys: set(h.key_names) >= set(k), self.serve)
            assert handset.flaws == []

    def check_the_end(self, scene):
        self.rig.reach(ResultsScene)
        assert {entry.seat for entry in scene.live.log} >= {0, 1, 2}
        files = sum(len(file.body) for file in read_files().values())
        assert files + max(self.art_bytes.values()) < MOST_BYTES
        assert [handset.faults for handset in self.handsets] == [[]] * len(NAMES)


@pytest.fixture
def evening(rig, browser, monkeypatch):
    rig.draw_every = 600
    evening = Evening(rig, browser, monkeypatch)
    yield evening
    for handset in evening.handsets:
        handset.context.close()


def test_three_phones_play_kittens_and_one_drops_out_and_returns(evening, rig):
    rig.stage.settings.options["kittens"] = {"length": "short", "pulse-window": "wait"}
    scene, chance, dropped = evening.gather("Kittens"), random.Random(1), False
    match = scene.match
    while match.result is None:
        rig.until(lambda: rig.scene is not scene or not scene.table.director.busy)
        rig.step(24)
        if not dropped and len(match.plays) > 4 and list(match.actors()) == [0]:
            dropped = True
            evening.look()
            evening.drop_out(2)
            assert rig.scene is scene, "its seat is not needed yet"
        if isinstance(rig.scene, PauseScene):
            assert 2 in match.actors()
            evening.come_back(2)
            assert sum(name.startswith("card") for name in evening.keys(2)) == len(match.hands[2])
        for seat in match.actors()[:1]:
            if key := kittens_key(evening.keys(seat), chance):
                flicked = key.startswith("card") and chance.random() < 0.85
                evening.tap(seat, key, (chance.randint(-60, 60), -60) if flicked else None)
        assert match.tick < 200_000
    assert dropped and len(evening.handsets[2].context.pages) == 1
    evening.check_the_end(scene)


def test_three_phones_play_blend_off_and_one_drops_out_and_returns(evening, rig):
    rig.stage.settings.decks["blend-off"] = "little-sips.toml"
    scene, dropped = evening.gather("Blend Off!"), False
    match = scene.match
    while match.result is None:
        for seat in range(len(NAMES)):
            for key in blend_off_keys(match, seat):
                rig.step()
                evening.tap(seat, key, (0, -30) if key == "roll" and seat == 0 else None)
                if match.result:
                    break
        rig.step(4)
        if not dropped and any(station.filled for station in match.view(0).seats):
            dropped = True
            evening.look()
            evening.drop_out(0)
            assert isinstance(rig.scene, PauseScene)
            evening.come_back(0)
    assert dropped
    evening.check_the_end(scene)
