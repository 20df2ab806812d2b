"""A disk that refuses, and a process that dies. These need a POSIX system."""

import errno
import os
import random
import signal
import tempfile
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest

from game.core.errors import BadInput
from game.core.recording import clock_line, entry_lines
from game.storage import replays
from game.storage.home import Home
from tests.storage.samples import (
    OUTCOME,
    RESULT,
    evening,
    fill,
    filled,
    read_all,
    record,
    recording,
    reseeded,
)

resource = pytest.importorskip("resource")
NOBODY = 65534


@pytest.fixture
def open_folder():
    """Unlike tmp_path, another user can reach it."""
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)


@contextmanager
def read_only(folder):
    """Permissions do not bind root, so root stands down for the while."""
    paths = [folder, *folder.rglob("*")]
    for path in paths:
        path.chmod(0o555)
    root = os.getuid() == 0
    if root:
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        if root:
            os.setresuid(0, 0, 0)
        for path in paths:
            path.chmod(0o755)


@contextmanager
def room_for(size):
    """Writes really stop part of the way through, as on a full disk."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_read_only_folder_still_opens_and_the_night_goes_on(launch, open_folder):
    fill(home := launch(open_folder))
    assert read_all(home) == filled()
    home.close()
    (deck := open_folder / "deck.toml").write_text("a = 1")
    before = contents(open_folder)
    with read_only(open_folder):
        home = launch(open_folder)
        assert read_all(home) == filled()
        assert not home.notices
        fill(home)
        fill(home)
        assert len(home.history.profiles()) == 3
        assert home.crash_log("text", None) is None
        with pytest.raises(BadInput, match="read-only"):
            home.decks.add(deck)
        home.close()
    assert len(home.notices) == 4
    assert all("read-only" in notice for notice in map(str, home.notices))
    assert contents(open_folder) == before


def test_a_damaged_file_in_a_read_only_folder_is_named_and_left(launch, open_folder):
    (open_folder / "settings.json").write_text("{")
    with read_only(open_folder):
        home = launch(open_folder)
        home.close()
    assert list(map(str, home.notices)) == [
        "settings.json: cut short or damaged. It was left as it is."
    ]


def test_a_folder_that_cannot_be_made_is_reported(launch, tmp_path):
    (tmp_path / "file").write_text("")
    fill(home := launch(tmp_path / "file" / "home"))
    assert read_all(home) == (3, ["Zoë"], None, [])
    assert len(home.notices) == 4


def test_a_full_disk_spoils_nothing_that_was_stored(launch, data_folder):
    fill(home := launch())
    before = contents(data_folder)
    with room_for(100):
        home.settings.effects = 0
        fill(home)
        home.close()
    assert len(home.notices) == 4
    assert contents(data_folder) == before
    assert read_all(launch()) == filled()


def test_a_full_disk_is_named_once(launch, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    home = launch()
    for _ in range(3):
        home.save_settings()
    home.flush()
    assert list(map(str, home.notices)) == ["Could not save the settings: the disk is full."]


def test_what_a_full_disk_refused_is_saved_once_there_is_room(launch, data_folder):
    home = launch()
    home.autosave.begin(evening(), recording(0).encode())
    home.flush()
    with room_for(next(data_folder.glob("saves/*")).stat().st_size + 30):
        home.autosave.append(entry_lines(recording().entries))
        home.history.add_profile("Zoë", "fox")
        home.flush()
    assert len(home.notices) == 2
    home.autosave.append(clock_line(recording().end))
    home.close()
    assert read_all(launch())[1:3] == filled()[1:3]


def save_for_ever(folder, chance, started):
    """Everything stored carries a number, by which a torn write would show."""
    home = Home(folder)
    profile = home.history.profiles()[0]
    for turn in count():
        number = chance.randrange(11)
        match = reseeded(number)
        home.settings.music = home.settings.effects = number
        saves = [
            home.save_settings,
            lambda m=match, n=number: home.autosave.begin(evening(str(n)), m.encode()),
            lambda: home.autosave.append(clock_line(0)),
            lambda: record(home.history, OUTCOME),
            lambda: home.history.change_profile(profile),
            lambda m=match, n=number: home.finished.keep(
                m, RESULT, None, evening(str(n)), m.encode()
            ),
        ]
        for save in chance.sample(saves, len(saves)):
            save()
        if turn == 0:
            os.write(started, b"!")
        home.flush()


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_everything_opens_whole_after_each_of_100_kills(data_folder, monkeypatch):
    monkeypatch.setattr(replays, "MAX_REPLAYS", 2)
    chance, titles = random.Random(7), set()
    home = Home(data_folder)
    home.history.add_profile("Zoë", "fox")
    home.settings.music = home.settings.effects = 0
    home.save_settings()
    home.autosave.begin(evening("0"), reseeded(0).encode())
    home.close()
    for kill in range(100):
        ready, started = os.pipe()
        if (child := os.fork()) == 0:
            try:
                save_for_ever(data_folder, random.Random(kill), started)
            finally:
                os._exit(1)
        os.close(started)
        os.read(ready, 1)
        os.close(ready)
        time.sleep(chance.uniform(0, 0.02))
        os.kill(child, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL

        home = Home(data_folder)
        music, names, saved, watched = read_all(home)
        unseated = home.history._database.query(
            "SELECT id FROM matches WHERE (SELECT count(*) FROM seats WHERE match = id) != 2"
        )
        home.close()
        assert not home.notices
        night, match = saved
        assert (music, names, int(night.night)) == (
            home.settings.effects,
            ["Zoë"],
            match.setup.seed,
        )
        assert all(watched)
        assert not unseated
        titles.add(night.night)
    assert len(titles) > 1, "the kills never let a save through"
