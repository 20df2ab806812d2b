"""What version 2 stored must open whole for ever. Mend the code, never these samples.

They are the save at the kill, and the history at the end, of tests/party/test_six_guests.py.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import astuple
from pathlib import Path

import msgspec
import pytest

from game.party.model.restore import restore
from game.party.model.roster import Roster
from game.storage.history import Placing
from tests.storage.samples import load

SAMPLES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def home(launch, data_folder):
    shutil.copytree(SAMPLES / "v2", data_folder)
    yield (home := launch())
    assert not home.notices


def holds(whole, part):
    """A later version may add fields, but must lose none."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def rows(path, sql):
    with closing(sqlite3.connect(path)) as file:
        return file.execute(sql).fetchall()


def test_a_night_for_six_opens_whole(home):
    (path,) = (SAMPLES / "v2" / "saves").iterdir()
    stored = json.loads(path.read_text("utf-8").partition("\n")[0])["save"]
    assert (stored.pop("format"), stored.pop("version")) == ("blend-night-save", 2)
    evening, recording = load(home.autosave)
    night = restore(Roster(), evening, recording.game)
    assert (len(night.roster.present), len(night.waiting), night.leg) == (6, 2, 1)
    assert holds(json.loads(msgspec.json.encode(night.evening())), stored)


def test_a_finished_night_opens_whole(home, data_folder):
    stored = rows(data_folder / "history.sqlite3", "SELECT * FROM placings ORDER BY place")
    (night,) = home.history.nights(5)
    assert (night.games, len(stored)) == (3, 6)
    assert [astuple(each) for each in night.placings] == [row[1:] for row in stored]


def test_a_version_1_history_gains_nights_and_loses_no_row(launch, data_folder):
    shutil.copytree(SAMPLES / "v1" / "home", data_folder)
    path, tables = data_folder / "history.sqlite3", ("profiles", "matches", "seats", "attempts")
    before = [rows(path, f"SELECT * FROM {table}") for table in tables]
    home = launch()
    bo, zoe = home.history.profiles()
    for _ in range(2):
        home.history.record_night("once", "own", 2, [Placing(bo.id, "Old name", "", 1, 7.5)])
    home.history.note_lessons(zoe.id, ["race"])
    home.history.set_child(zoe.id, True)
    home.close()
    assert rows(path, "PRAGMA user_version") == [(2,)]
    assert [rows(path, f"SELECT * FROM {table}") for table in tables] == before
    history = launch().history
    assert history.champions(5) == [("Bo", "avatars/pig", 1)]
    assert history.lessons_of(zoe.id) == {"race", "kittens"}
    assert (history.is_child(zoe.id), history.is_child(bo.id)) == (True, False)
