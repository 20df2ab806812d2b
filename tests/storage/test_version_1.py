"""What version 1 stored must open whole for ever. Mend the code, never these samples."""

import json
import shutil
from pathlib import Path

import pytest

from game.core.recording import Playback, read_recording
from game.core.steps import at_once
from game.input.bindings import PadBindings
from game.kittens.rules.options import GENTLE
from game.party.model import scoring
from game.party.model.playlists import OWN, find_playlist
from game.registry import find_game
from game.storage.history import Best, Record, Rivalry
from game.storage.version_1 import with_keys
from tests.storage.samples import load

SAMPLES = Path(__file__).parents[1] / "fixtures" / "v1"
RESULTS = json.loads((SAMPLES / "results.json").read_text())
AS_RELEASED = {"race-finals": "The final order that you blend is your place"}
"""The notes that version 1 stored in other words than today's."""


@pytest.fixture
def home(launch, data_folder):
    shutil.copytree(SAMPLES / "home", data_folder)
    yield (home := launch())
    assert not home.notices


def result_of(recording):
    playback = Playback(recording)
    playback.run_to(recording.end)
    return playback.match.result


@pytest.mark.parametrize("key", RESULTS)
def test_a_recording_plays_to_the_same_result(key):
    result = result_of(read_recording(SAMPLES / "recordings" / f"{key}.jsonl", find_game))
    assert {"scores": list(result.scores), "places": list(result.places)} == RESULTS[key]


def test_settings_open_whole(home):
    settings = home.settings
    assert (settings.music, settings.effects, settings.voice, settings.rumble) == (3, 4, 5, False)
    assert settings.fullscreen and settings.large_text
    assert settings.reduced_motion and settings.on(GENTLE)
    assert settings.bindings.holder(21) == (0, "south")
    controls = {"south": "button 2", "east": "axis 4+", "up": "hat 0 up", "stick-right": "axis 0-"}
    assert settings.bindings.pads == {
        "03000000341200007856000000000000/1": PadBindings(controls, "nintendo")
    }
    assert settings.options == {"kittens": {"best-of": "3"}}
    assert settings.decks == {"blend-off": "decks/mine.toml"}
    assert (settings.lessons_seen, settings.playlist) == (["kittens"], ["kittens", "blend-off"])


def test_history_opens_whole_and_takes_more(home, launch):
    bo, zoe = home.history.profiles()
    assert (bo.name, bo.avatar, zoe.name, zoe.avatar) == ("Bo", "avatars/pig", "Zoë", "avatars/fox")
    assert home.history.record_of(bo.id) == {"kittens": Record(1, 1, 7)}
    assert at_once(home.history.comparing(zoe.id)) == [Rivalry(bo, 0, 1, 0)]
    assert home.history.challenge_bests() == {"01-first-shift": Best(9, 2, "Zoë")}
    added = home.history.add_profile("Al", "frog")
    home.flush()
    assert launch().history.profiles() == [added, bo, zoe]


def test_a_save_opens_whole(home):
    evening, recording = load(home.autosave)
    assert [guest.seat.name for guest in evening.guests] == ["Zoë", "Bo"]
    assert (evening.night, evening.playlist) == ("1-quick", ["kittens", "blend-off"])
    (played,) = evening.rounds
    assert (played.game, played.result.scores, len(played.feats)) == ("kittens", (-4, 7), 18)
    assert (recording.game.key, recording.end, result_of(recording)) == ("blend-off", 600, None)


def test_a_replay_opens_whole(home):
    (info,) = home.replays.list()
    assert (info.game, info.names, info.winners) == ("kittens", ("Zoë", "Bo"), (1,))
    assert result_of(home.replays.open(info, find_game)).scores == (-4, 7)


def test_a_deck_opens_whole(home):
    (deck,) = home.decks.list()
    assert find_game("blend-off").describe_deck(deck)[0] == "Little Sips"


def test_a_saves_english_becomes_keys_that_are_worded_again(home):
    evening, _ = load(home.autosave)
    assert str(find_playlist(evening.night).title) == "Quick night"
    (played,) = evening.rounds
    assert {feat.award for feat in played.feats} == set(find_game("kittens").awards) - {
        "good-neighbour"
    }
    assert str(scoring.awards(evening.rounds, played.guests)[0][0].caption) == "Lost 8 kittens"


@pytest.mark.parametrize("key", ["blend-off", "kittens"])
def test_every_note_and_award_of_version_1_finds_its_key(key):
    game = find_game(key)
    feats = [{"title": str(award.title)} for award in game.awards.values()]
    notes = [AS_RELEASED.get(name, str(note)) for name, note in game.notes.items()]
    rounds = [{"game": key, "result": {"note": note}, "feats": feats} for note in notes]
    save = with_keys({"version": 1, "title": "Your own night", "rounds": rounds})
    assert save["night"] == OWN
    assert [played["result"]["note"] for played in save["rounds"]] == list(game.notes)
    assert [feat["award"] for feat in save["rounds"][0]["feats"]] == list(game.awards)
