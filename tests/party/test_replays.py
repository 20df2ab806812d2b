import pytest

from game.core.recording import Playback
from game.party.flow import Flow
from game.party.menu_scene import MenuScene
from game.party.party import Party
from game.party.replay import ReplayScene
from game.party.results import ResultsScene
from game.registry import find_game, games
from tests.party.couch_driver import choose, launch
from tests.tour import bot_match, couch_of


def test_a_kept_match_is_watched_with_pause_speed_and_seeking(rig):
    recording, result = bot_match(find_game("blend-off"), couch_of(rig, 2))
    rig.stage.home.replays.add(recording, result)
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
    straight = Playback(recording)
    straight.run_to(start + 1200)
    assert scene.playback.match.view(0) == straight.match.view(0)
    rig.tap(pad, *["dpright"] * 40)
    assert scene.playback.match.result == result
    rig.tap(pad, "b")
    assert rig.reach(MenuScene).menu.current.label == "Blend Off!"


@pytest.mark.parametrize("game", games(), ids=lambda game: game.key)
def test_the_instant_replay_plays_the_deciding_moment_and_returns(rig, game):

    party = Party([game.key], couch_of(rig, 2))
    recording, result = bot_match(game, party.couch)
    party.remember(rig.stage.home, recording, result)
    Flow(rig.stage, party).to_results(recording, result)
    results = rig.reach(ResultsScene)
    choose(rig, rig.pads[0], "Instant replay")
    replay = rig.reach(ReplayScene)
    moment = game.deciding_moment(recording.entries, result)
    assert moment.start <= replay.playback.match.tick < moment.stop
    assert rig.reach(ResultsScene, 1800) is results
    assert replay.playback.match.tick >= min(moment.stop, recording.end)
