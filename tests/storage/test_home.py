"""A data folder in good health, used by one copy of the game or two."""

import os
import subprocess
import sys
import threading

import pytest

from game.core.errors import BadInput
from game.core.files import MAX_TOML_BYTES
from game.core.recording import clock_line, entry_lines, read_recording
from game.core.text import tr
from game.kittens.rules.options import GENTLE
from game.registry import find_game
from game.storage import home as home_module
from game.storage import replays
from tests.storage.samples import (
    evening,
    fill,
    filled,
    keep_replay,
    load,
    read_all,
    recording,
    reseeded,
)


def lines(start, end):
    entries = [entry for entry in recording(end).entries if entry.tick >= start]
    return entry_lines(entries) + clock_line(end)


def test_everything_stored_is_there_at_the_next_launch(launch):
    fill(home := launch())
    home.close()
    home = launch()
    assert read_all(home) == filled()
    assert not home.notices


def test_the_folder_is_the_variable_or_else_the_platforms_own(monkeypatch, data_folder):
    assert home_module.data_folder() == data_folder
    monkeypatch.setenv("BLEND_NIGHT_HOME", "")
    assert home_module.data_folder().name == "blend-night"


def test_starting_up_does_not_load_sqlite(data_folder):
    code = (
        "import sys; from game.storage.home import *; Home(data_folder()).close();"
        "sys.exit('sqlite3' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_saving_returns_while_the_disk_is_still_busy(launch, monkeypatch):
    disk, waited = threading.Event(), []
    monkeypatch.setattr(os, "fsync", lambda _: waited.append(disk.wait(10)))
    home = launch()
    home.save_settings()
    home.autosave.begin(evening(), recording(0).encode())
    home.autosave.append(lines(0, 60))
    keep_replay(home, recording())
    profile = home.history.add_profile("Ann", "fox")
    assert home.history.profiles() == [profile]
    assert not waited
    disk.set()
    home.flush()
    assert waited == [True] * 5


def test_a_save_holds_the_evening_as_it_was_when_asked(launch):
    home, night = launch(), evening()
    home.autosave.begin(night)
    night.playlist.clear()
    assert load(home.autosave) == (evening(), None)


def test_a_save_grows_with_the_match_and_follows_the_evening(launch):
    save = launch().autosave
    assert not save.exists
    save.begin(evening(), recording(0).encode())
    save.append(lines(0, 100))
    save.update(evening("Changed"))
    save.append(lines(100, 240))
    assert save.exists
    assert load(save) == (evening("Changed"), recording(240))
    save.clear()
    save.append(lines(240, 300))
    assert (save.exists, load(save)) == (False, None)


def test_a_save_cut_in_mid_line_continues_and_can_grow_again(launch, data_folder):
    home = launch()
    home.autosave.begin(evening(), recording(100).encode())
    home.autosave.append(lines(100, 240)[:12])
    home.close()
    save = launch().autosave
    assert load(save) == (evening(), recording(100))
    save.append(lines(100, 240))
    assert load(save) == (evening(), recording(240))
    assert read_recording(data_folder / "saves/evening-1.jsonl", find_game) == recording(240)


def test_two_copies_keep_each_others_settings_profiles_and_replays(launch):
    launch().save_settings()
    one, other = launch(), launch()
    one.settings.music = 1
    other.settings.turn(GENTLE, True)
    same_key = 30
    for number, (home, game) in enumerate(((one, "kittens"), (other, "race"))):
        home.settings.options[game] = {"best-of": "3"}
        home.settings.lessons_seen.append(game)
        home.settings.bindings.bind_key(number, "south", same_key)
        home.save_settings()
        for name in range(10):
            home.history.add_profile(f"{game} {name}", "fox")
        keep_replay(home, reseeded(number))
    one.close()
    other.close()
    home = launch()
    assert (home.settings.music, home.settings.on(GENTLE)) == (1, True)
    assert set(home.settings.options) == set(home.settings.lessons_seen) == {"kittens", "race"}
    assert home.settings.bindings.holder(same_key)
    assert (len(home.history.profiles()), len(home.replays.list())) == (20, 2)
    assert not (one.notices or other.notices or home.notices)


def test_two_copies_each_keep_their_own_save_and_both_can_be_continued(launch):
    one = launch()
    one.autosave.begin(evening("One"))
    one.flush()
    other = launch()
    assert not other.autosave.exists
    other.autosave.begin(evening("Other"))
    one.close()
    other.close()
    titles = set()
    for _ in range(2):
        home = launch()
        titles.add(load(home.autosave)[0].night)
        home.autosave.clear()
        home.close()
    assert titles == {"One", "Other"}
    assert not launch().autosave.exists


def test_replays_list_newest_first_and_only_our_oldest_are_dropped(launch, monkeypatch):
    monkeypatch.setattr(replays, "MAX_REPLAYS", 3)
    home = launch()
    (own := home.folder / "replays" / "Best ever.JSONL").parent.mkdir(parents=True)
    own.write_bytes(reseeded(99).encode())
    os.utime(own, (1, 1))
    for seed in range(5):
        keep_replay(home, reseeded(seed))
    listed = home.replays.list()
    assert [home.replays.open(info, find_game).setup.seed for info in listed] == [4, 3, 2, 99]
    assert (listed[0].game, listed[0].names) == ("blend-off", ("Zoë", tr("Easy bot")))
    assert (listed[0].winners, listed[-1].winners) == ((0,), ())


def test_a_dropped_deck_never_overwrites_another_and_is_not_kept_twice(launch, tmp_path):
    decks, kept = launch().decks, []
    for name, text in (("Mine.TOML", "a = 1"), ("mine.toml", "a = 2"), ("MINE.toml", "a = 1")):
        (tmp_path / name).write_text(text)
        kept.append(decks.add(tmp_path / name))
    assert [path.name for path in kept] == ["Mine.toml", "mine-2.toml", "Mine.toml"]
    (by_hand := kept[0].with_name("ZED.TOML")).write_text("a = 3")
    kept[0].with_name("._Mine.toml").write_bytes(b"\0")
    assert set(decks.list()) == {*kept, by_hand}
    assert [path.read_text() for path in kept[:2]] == ["a = 1", "a = 2"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "cannot be read"),
        (b"", "empty"),
        (b"\x89PNG\0\0", "not a text file"),
        pytest.param(b"#" * (MAX_TOML_BYTES + 1), "larger than", id="huge"),
    ],
)
def test_a_file_that_cannot_be_a_deck_is_refused_with_the_cause(launch, tmp_path, data, cause):
    if data is not None:
        (tmp_path / "deck.toml").write_bytes(data)
    with pytest.raises(BadInput, match=cause):
        launch().decks.add(tmp_path / "deck.toml")


def test_each_crash_log_is_kept_with_the_recording_that_reproduces_it(launch):
    home = launch()
    first, second = home.crash_log("one \udc80", recording().encode()), home.crash_log("two", None)
    assert (first.read_text(), second.read_text()) == ("one \\udc80", "two")
    assert read_recording(first.with_suffix(".jsonl"), find_game) == recording()
