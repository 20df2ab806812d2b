"""Matches recorded under version 1 of the rules, each ended by a clock that has since changed."""

from pathlib import Path

import pytest
from msgspec import structs

from game.core.recording import Playback, Recording, read_recording
from tests.blend_off.tables import GAME

FOLDER = Path(__file__).parents[1] / "fixtures" / "rules-1"
PLACES = {
    "expiry-despite-progress": (1, 1),
    "one-racer-idle": (1, 2),
    "race-without-a-blend": (1, 1),
    "strict-tiebreak-times-out": (1, 1),
    "third-card-wins": (1, 2, 2, 2),
}


def recorded(name):
    return read_recording(FOLDER / f"{name}.jsonl", GAME.__getitem__)


@pytest.mark.parametrize("name", PLACES)
def test_a_match_ends_under_the_rules_that_it_began_with(name):
    recording = recorded(name)
    playback = Playback(recording)
    assert playback.run_to(recording.end) == recording.entries
    assert playback.match.result.places == PLACES[name]


@pytest.mark.parametrize("name", PLACES)
def test_the_same_presses_go_otherwise_under_todays_rules(name):
    old = recorded(name)
    setup = structs.replace(old.setup, rules=old.game.rules_version)
    assert Playback(Recording(old.game, setup, old.entries, old.end)).run_to(old.end) != old.entries
