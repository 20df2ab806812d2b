"""A third game needs one line in the registry, and nothing else outside its folder."""

import json

import pygame
import pytest

from game import registry
from game.party.lobby.scene import LobbyScene
from game.party.navigation import title_scene
from game.party.play.match import MatchScene
from game.party.results.podium import PodiumScene
from game.party.results.scene import ResultsScene
from game.party.results.standings import StandingsScene
from game.paths import asset_folders
from game.stage.draw.look import CREAM, PINK, WIDTH
from tests.example.box import BOX, LAST_SIP, PINK_MILK
from tests.party.couch_driver import (
    choose,
    launch,
    past_the_card,
    press_cell,
    ready_up,
    seat_everyone,
)
from tests.playthrough import check_playthrough, seats


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setattr(registry, "PACKAGES", [*registry.PACKAGES, "tests.example"])
    assert registry.box_of(registry.find_game("last-sip")) is BOX
    yield
    asset_folders.remove(BOX.assets)


def sip_to_the_end(rig, pads):
    """With single sips, the first and last glasses go to whoever began."""
    scene = rig.reach(MatchScene)
    for _ in range(21):
        rig.tap(pads[scene.match.view(0).turn], "a")
    assert sorted(rig.reach(ResultsScene).result.scores) == [1, 2]


def test_it_plays_from_the_title_to_the_results_in_its_own_units(rig):
    pads = launch(rig, 2)
    rig.check_text()
    choose(rig, pads[0], "Last Sip")
    seat_everyone(rig, pads)
    ready_up(rig, pads)
    sip_to_the_end(rig, pads)
    rig.step(120)
    assert {"1 glass", "2 glasses"} <= {piece.text for piece in rig.written()}


def test_it_plays_in_a_night_although_it_has_no_house_rules_and_no_awards(rig):
    rig.stage.settings.playlist = ["last-sip", "last-sip"]
    pads = launch(rig, 2)
    choose(rig, pads[0], "Party night")
    choose(rig, pads[0], "Your own night")
    seat_everyone(rig, pads)
    if any(str(cell.label).startswith("House rules") for cell in rig.reach(LobbyScene).cells):
        press_cell(rig, pads[0], "House rules")
        rig.app.draw()
        if not isinstance(rig.scene, LobbyScene):
            rig.tap(pads[0], "dpdown", "b")
    ready_up(rig, pads)
    sip_to_the_end(rig, pads)
    choose(rig, pads[0], "Standings")
    rig.reach(StandingsScene)
    rig.step(300)
    choose(rig, pads[0], "Play Last Sip")
    past_the_card(rig, pads)
    sip_to_the_end(rig, pads)
    choose(rig, pads[0], "To the podium")
    rig.reach(PodiumScene)
    rig.until(lambda: rig.scene.listening)
    rig.tap(pads[0], "a")
    rig.step(240)
    assert "Played 2 games" in rig.words()


def test_its_own_sound_is_heard(rig):
    assert rig.stage.sound.load() == []
    rig.play("last-sip", ["human", "human"])
    rig.step(30)
    pygame.mixer.stop()
    rig.tap(rig.pads[0], "a")
    playing = (pygame.mixer.Channel(n).get_sound() for n in range(pygame.mixer.get_num_channels()))
    assert pytest.approx(0.15, abs=0.01) in [sound.get_length() for sound in playing if sound]


def test_its_own_setting_is_listed_and_stored_and_changes_its_own_picture(rig, data_folder):
    def milk():
        rig.play("last-sip", ["human", "human"])
        canvas = rig.stage.canvas
        return canvas.surface.get_at(canvas.to_pixels((WIDTH / 2, 600)))

    assert milk() == pygame.Color(CREAM)
    rig.app.open(title_scene(rig.stage))
    choose(rig, rig.pads[0], "Settings")
    choose(rig, rig.pads[0], "Pink milk")
    rig.check_text()
    rig.stage.home.flush()
    assert json.loads((data_folder / "settings.json").read_text())[PINK_MILK.key] is True
    assert milk() == pygame.Color(PINK)


@pytest.mark.parametrize("count", LAST_SIP.seats)
def test_it_survives_any_presses_and_replays(count, tmp_path):
    check_playthrough(LAST_SIP, LAST_SIP.set_up(seats(*["normal"] * count), count), tmp_path)
