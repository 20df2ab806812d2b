import json
import subprocess
import sys
import time

import pygame
import pytest

from game.core.match import ticks
from game.core.recording import Playback, read_recording
from game.party.front.fault import FaultScene
from game.party.front.title import TitleScene
from game.party.navigation import recover, title_scene
from game.party.play.match import MatchScene
from game.party.play.pause import PauseScene
from game.registry import find_game, games
from tests.party.couch_driver import choose, launch
from tests.rig import Rig
from tests.storage.samples import load


def test_pause_stops_the_clock_and_hides_the_orders(rig):
    scene = rig.play("blend-off", ["human", "hard"])
    rig.step(400)
    order = scene.match.view(0).orders[0].name
    assert order in rig.words()
    rig.tap(rig.pads[0], "start")
    stopped = scene.match.tick
    rig.step(100)
    assert order not in rig.words()
    assert scene.match.tick == stopped
    rig.tap(rig.pads[0], "start")
    assert scene.match.tick > stopped


def test_a_pad_that_drops_out_pauses_until_its_seat_is_reclaimed(rig):
    scene = rig.play("blend-off", ["human", "human"])
    first, second = rig.pads
    second.unplug()
    rig.step(2)
    rig.tap(first, "start", "a", "b")
    assert "has lost their pad" in rig.words()
    second.plug()
    rig.step()
    rig.tap(second, "a")
    assert isinstance(rig.scene, PauseScene)
    rig.tap(second, "a")
    rig.until(lambda: scene.match.legal(1))
    rig.tap(second, "a")
    assert [entry.seat for entry in scene.live.log if entry.action] == [1]


def test_a_seat_is_handed_to_a_bot_from_pause_and_stays_so_in_the_save(rig):
    scene = rig.play("blend-off", ["human", "human"])
    first, second = rig.pads
    second.unplug()
    rig.step(2)
    for label in ("Bring in a bot", scene.lineup.seats[1].name, "Resume"):
        choose(rig, first, label)
    rig.until(lambda: any(entry.seat == 1 for entry in scene.live.log))
    evening, _ = load(rig.stage.home.autosave)
    assert [guest.stand_in for guest in evening.guests] == [None, "normal"]


def test_losing_focus_pauses_and_lets_go_of_held_keys(rig):
    rig.play("blend-off", ["human", "easy"], pads=False, assists=("hold-to-roll",))
    scene = rig.scene
    rig.post_key("S", down=True)
    rig.step()
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    rig.reach(PauseScene, 3)
    rig.key("ESCAPE")
    rig.step(500)
    assert rig.scene is scene
    assert not any(entry.seat == 0 for entry in scene.live.log)


def test_a_laptop_that_slept_wakes_paused_where_it_was(rig):
    scene = rig.play("blend-off", ["human", "hard"])
    rig.step(300)
    rig.app.frame(8 * 3600)
    assert isinstance(rig.scene, PauseScene)
    assert scene.match.tick == 300


@pytest.mark.parametrize("key", ["blend-off", "kittens"])
def test_resizing_and_fullscreen_mid_match_change_nothing_in_it(rig, key):
    def log_of(meddle):
        scene = rig.play(key, ["normal", "normal"])
        for size in ((1280, 800), (1, 1), (321, 999), None, (900, 200), None, (640, 360)):
            if meddle and size:
                rig.app.display.resize(size)
            elif meddle:
                rig.post_key("F11", down=True)
            rig.step(60)
        return scene.live.log

    calm = log_of(meddle=False)
    assert calm
    assert log_of(meddle=True) == calm


def test_with_no_sound_device_the_match_is_played_in_silence(data_folder, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    with Rig(data_folder) as rig:
        scene = rig.play("blend-off", ["hard", "hard"])
        rig.step(500)
        assert not rig.stage.sound.available
        assert any(entry.action for entry in scene.live.log)


def test_a_data_folder_that_cannot_be_made_is_told_and_play_goes_on(tmp_path):
    (tmp_path / "file").write_text("in the way")
    with Rig(tmp_path / "file" / "home") as rig:
        scene = rig.play("blend-off", ["hard", "hard"])
        rig.stage.home.flush()
        rig.step(2)
        assert "Could not save" in rig.app.notices.text
        rig.step(298)
        assert scene.match.tick == 300


@pytest.mark.parametrize("key", [game.key for game in games()])
def test_save_and_leave_then_continue_gives_the_same_state(rig, key):
    before = rig.play(key, ["human", "normal"])
    rig.step(500)
    pad = rig.pads[0]
    rig.tap(pad, "start")
    choose(rig, pad, "Save and leave")
    rig.reach(TitleScene)
    choose(rig, pad, "Continue")
    rig.until(
        lambda: rig.stage.scenes[0] is not before and isinstance(rig.stage.scenes[0], MatchScene)
    )
    after = rig.stage.scenes[0]
    assert after.live.log == before.live.log
    assert after.match.view(0) == before.match.view(0)
    assert after.lineup.devices == rig.stage.devices.pads


def test_a_killed_process_continues_from_within_a_second_of_where_it_was(data_folder):
    script = (
        "import sys\n"
        "from game.cli import main\n"
        "from game.party.play.match import MatchScene\n"
        "update = MatchScene.update\n"
        "def report(self):\n"
        "    update(self)\n"
        "    print(self.match.tick, repr(self.match.view(0)), flush=True)\n"
        "MatchScene.update = report\n"
        "main('play blend-off --seats hard,hard,hard --seed 3 --size 320x180'.split())\n"
    )
    views = {}
    command = [sys.executable, "-c", script]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as game:
        try:
            for line in game.stdout:
                tick, _, view = line.strip().partition(" ")
                views[int(tick)] = view
                if int(tick) == 377:
                    game.kill()
        finally:
            game.kill()
    with Rig(data_folder) as rig:
        (pad,) = launch(rig)
        choose(rig, pad, "Continue")
        rig.until(lambda: isinstance(rig.stage.scenes[0], MatchScene))
        scene = rig.stage.scenes[0]
        assert max(views) - ticks(1) <= scene.match.tick <= max(views)
        assert repr(scene.match.view(0)) == views[scene.match.tick]
        assert any(entry.action for entry in scene.live.log)


def test_a_damaged_save_is_kept_aside_and_the_title_says_so(rig, data_folder):
    rig.play("blend-off", ["hard", "hard"])
    rig.step(300)
    (pad,) = launch(rig)
    rig.stage.home.flush()
    (save,) = (data_folder / "saves").iterdir()
    save.write_bytes(save.read_bytes().replace(b'"do":"roll"', b'"do":"what"'))
    choose(rig, pad, "Continue")
    rig.step(60)
    assert "Continue" not in [str(item.label) for item in rig.scene.menu.items]
    assert save.name in rig.app.notices.text
    assert any(
        b'"do":"what"' in path.read_bytes() for path in data_folder.rglob("*") if path.is_file()
    )


def test_a_fault_shows_a_plain_message_keeps_the_match_and_logs_how_to_reproduce_it(
    rig, data_folder, monkeypatch
):
    scene = rig.play("blend-off", ["hard", "hard"])
    rig.step(400)
    rules, apply, broke_at = type(scene.match), type(scene.match)._apply, []

    def faulty(match, seat, action):
        if match.tick > 400:
            broke_at.append(match.tick)
            raise ZeroDivisionError("planted")
        return apply(match, seat, action)

    with monkeypatch.context() as patch:
        patch.setattr(rules, "_apply", faulty)
        patch.setattr(time, "sleep", lambda _: None)
        patch.setattr(rig.app, "frame", lambda _, frame=rig.app.frame: frame(draw=False))
        rig.app.run(200, recover)
        assert isinstance(rig.scene, FaultScene)
        assert "choose Continue" in rig.words()
        (log,) = (data_folder / "crashes").glob("*.txt")
        assert "ZeroDivisionError: planted" in log.read_text()
        with pytest.raises(ZeroDivisionError):
            read_recording(log.with_suffix(".jsonl"), find_game)
    assert json.loads(log.with_suffix(".jsonl").read_text().splitlines()[-1])["tick"] == broke_at[0]
    _, saved = load(rig.stage.home.autosave)
    assert Playback(saved).run_to(saved.end) == scene.live.log


def test_a_stranded_seat_is_reclaimed_wherever_the_cursor_is(rig):
    scene = rig.play("race", ["human", "human"])
    rig.pads[1].unplug()
    rig.step(2)
    rig.key("S", "S", "E")
    assert [p.device for p in scene.lineup.players][1] is rig.stage.devices.keyboards[0]
    assert str(rig.scene.menu.current.label) == "Resume"


def test_a_stranded_seat_is_reclaimed_by_mouse(rig):
    scene = rig.play("kittens", ["human", "easy"])
    rig.pads[0].unplug()
    rig.step(2)
    rig.click((1300, 500))
    assert not scene.lineup.stranded


@pytest.mark.parametrize("key", ["blend-off", "kittens"])
def test_a_bot_is_offered_the_stranded_seat_first_and_gives_it_back(rig, key):
    scene = rig.play(key, ["human", "human"])
    (first, second), began = rig.pads, scene.lineup.seats
    second.unplug()
    rig.step(2)
    choose(rig, first, "Bring in a bot")
    rig.tap(first, "a")
    assert [seat.name for seat in scene.live.recording().setup.seats] == ["Fox", "Bolt"]
    for label in ("Take a seat back", "Octopus"):
        choose(rig, first, label)
    rig.key("E", "E")
    rig.step(600)
    assert rig.scene is scene
    assert scene.lineup.seats == scene.live.recording().setup.seats == began
    assert not any(entry.seat == 1 for entry in scene.live.log)


def test_a_match_closed_on_its_last_tick_is_remembered(rig):
    scene = rig.play("blend-off", ["hard", "hard"])
    while scene.match.result is None:
        rig.app.frame(draw=False)
    rig.app.open(title_scene(rig.stage))
    assert [played.result for played in scene.programme.rounds] == [scene.match.result]
    assert not rig.stage.home.autosave.exists
