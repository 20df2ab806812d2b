import itertools

import pytest

from game.core.recording import Playback
from game.party.play.replay import ReplayScene
from game.party.results.scene import ResultsScene
from game.party.widgets import progress
from game.party.widgets.menu_scene import MenuScene
from game.party.widgets.progress import ProgressScene
from game.registry import games
from tests.party.couch_driver import choose, launch
from tests.storage.samples import keep_replay
from tests.tour import bot_match, series_of, to_results


def test_a_kept_match_is_watched_with_pause_speed_and_seeking(rig):
    recording, result = bot_match(series_of(rig, "blend-off", 2).lineup)
    keep_replay(rig.stage.home, recording, result)
    (pad,) = launch(rig)
    choose(rig, pad, "Replays")
    choose(rig, pad, "Blend Off!")
    scene = rig.reach(ReplayScene)

    def played_in(frames):
        before = scene.playback.match.tick
        rig.step(frames)
        return scene.playback.match.tick - before

    assert played_in(40) == 40
    rig.tap(pad, "dpup")
    assert played_in(40) == 80
    rig.tap(pad, "a")
    assert played_in(40) == 0
    start = scene.playback.match.tick
    rig.tap(pad, "dpright", "dpright", "dpright", "dpleft")
    rig.until(lambda: not scene.seeking)
    straight = Playback(recording)
    straight.run_to(start + 1200)
    assert scene.playback.match.view(0) == straight.match.view(0)
    rig.tap(pad, *["dpright"] * 40)
    rig.until(lambda: not scene.seeking)
    assert scene.playback.match.result == result
    rig.tap(pad, "b")
    assert str(rig.reach(MenuScene).menu.current.label) == "Blend Off!"


@pytest.mark.parametrize("game", games(), ids=lambda game: game.key)
def test_the_instant_replay_plays_the_deciding_moment_and_returns(rig, game):
    recording, result = to_results(rig, series_of(rig, game.key, 2))
    results = rig.reach(ResultsScene)
    choose(rig, rig.pads[0], "Instant replay")
    replay = rig.reach(ReplayScene)
    rig.until(lambda: not replay.seeking)
    moment = game.deciding_moment(recording.entries, result)
    assert moment.start <= replay.playback.match.tick < moment.stop
    assert rig.reach(ResultsScene, 1800) is results
    assert replay.playback.match.tick >= min(moment.stop, recording.end)


@pytest.mark.parametrize("game", games(), ids=lambda game: game.key)
def test_a_fork_of_a_playback_goes_on_alike_and_by_itself(rig, game):
    recording, result = bot_match(series_of(rig, game.key, 2).lineup)
    playback = Playback(recording)
    playback.run_to(recording.end // 2)
    fork, before = playback.fork(), playback.match.view(0)
    rest = fork.run_to(recording.end)
    assert (fork.match.result, playback.match.view(0)) == (result, before)
    assert playback.run_to(recording.end) == rest


def test_long_work_shows_its_progress_and_can_be_left(rig, monkeypatch):
    monkeypatch.setattr(progress.time, "perf_counter", itertools.count().__next__)
    steps, left = (done / 1000 for done in range(1000)), []
    rig.app.open(progress.prepared(rig.stage, "Working", steps, None, lambda: left.append(True)))
    monkeypatch.undo()
    assert isinstance(rig.scene, ProgressScene)
    assert "Working" in rig.words()
    rig.key("ESCAPE")
    assert left
