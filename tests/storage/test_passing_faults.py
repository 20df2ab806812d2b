"""Files that are held for a moment, clocks that jump, and kills at the end of a match."""

import errno
import os
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from game.storage import replays
from game.storage.history import Attempt, Outcome
from game.storage.writer import Writer
from tests.storage.samples import (
    RESULT,
    SEATS,
    evening,
    fill,
    filled,
    keep_replay,
    load,
    read_all,
    recording,
    reseeded,
)


def refuse(monkeypatch, method, times):
    real, left = getattr(Path, method), [times]

    def held(path, *args, **more):
        left[0] -= 1
        if left[0] >= 0:
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return real(path, *args, **more)

    monkeypatch.setattr(Path, method, held)


def test_a_file_that_cannot_be_read_just_now_is_never_set_aside(launch, data_folder, monkeypatch):
    fill(home := launch())
    home.close()
    with monkeypatch.context() as patch:
        refuse(patch, "open", 1000)
        home = launch()
        assert read_all(home)[2:] == (None, [])
    assert home.autosave.look_again()
    assert read_all(home)[1:] == filled()[1:]
    home.close()
    assert read_all(launch()) == filled()
    assert not (data_folder / "damaged").exists()


def test_a_write_that_is_refused_for_a_moment_is_tried_again(launch, monkeypatch):
    refuse(monkeypatch, "replace", 2)
    fill(home := launch())
    home.close()
    assert not home.notices
    assert read_all(launch()) == filled()


def test_a_history_that_was_locked_at_first_use_recovers(launch, data_folder):
    fill(home := launch())
    home.close()
    with closing(sqlite3.connect(data_folder / "history.sqlite3")) as other:
        other.execute("BEGIN EXCLUSIVE")
        home = launch()
        assert home.history.profiles() == []
        home.history.add_profile("Al", "fox")
    assert [profile.name for profile in home.history.profiles()] == ["Al", "Zoë"]
    home.close()
    assert read_all(launch())[1] == ["Al", "Zoë"]


def test_no_change_of_clock_deletes_the_newest_replay(launch, monkeypatch):
    monkeypatch.setattr(replays, "MAX_REPLAYS", 3)
    home, now = launch(), time.time()
    for seed, days in enumerate((0, 900, 0, -1, -1, -2)):
        monkeypatch.setattr(time, "time", lambda days=days: now + days * 86400)
        keep_replay(home, reseeded(seed))
    assert [match.setup.seed for match in read_all(home)[3]] == [5, 4, 3]


@pytest.mark.parametrize("following", [None, evening("Next")])
@pytest.mark.parametrize("row", [Outcome("blend-off", SEATS, RESULT), Attempt("rush", None, 7, 1)])
def test_a_match_is_stored_exactly_once_wherever_its_end_is_cut_off(
    launch, data_folder, tmp_path, monkeypatch, row, following
):
    """The folder is copied before each change to it, which is what a kill there would leave."""
    home, moments = launch(), []
    home.autosave.begin(evening(), recording())
    home.flush()

    def copying(real):
        def act(*args):
            moments.append(shutil.copytree(data_folder, tmp_path / f"killed-{len(moments)}"))
            return real(*args)

        return act

    with monkeypatch.context() as patch:
        for owner, name in ((os, "replace"), (os, "unlink"), (Writer, "_run")):
            patch.setattr(owner, name, copying(getattr(owner, name)))
        home.finished.keep(recording(), RESULT, row, following)
        home.close()
    seen = set()
    for folder in (*moments, data_folder):
        launch(folder).close()
        home = launch(folder)
        rows = home.history._database.query(
            "SELECT id FROM matches UNION ALL SELECT id FROM attempts"
        )
        saved = load(home.autosave)
        seen.add((saved and saved[0].night, len(home.replays.list()), len(rows)))
        assert not home.notices
        assert {path.suffix for path in folder.glob("saves/[!.]*")} <= {".jsonl"}
    assert seen == {("1-quick", 0, 0), (following and "Next", 1, 1)}


def test_another_copys_save_is_offered_once_that_copy_has_gone(launch):
    first, second = launch(), launch()
    first.autosave.begin(evening("Theirs"))
    first.flush()
    assert not second.autosave.look_again()
    first.close()
    assert second.autosave.look_again()
    assert load(second.autosave)[0].night == "Theirs"


def test_a_failed_export_keeps_the_old_file_and_names_the_cause(launch, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    home, path = launch(), tmp_path / "match.jsonl"
    home.export(path, b"old")
    monkeypatch.setattr(os, "fsync", full)
    home.export(path, b"new")
    assert path.read_bytes() == b"old"
    assert "the disk is full" in str(home.export_failure)
