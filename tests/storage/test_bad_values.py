"""One bad value costs that value alone."""

import json
import sqlite3
from contextlib import closing

import pytest

from game.core.recording import read_recording
from game.kittens.rules.options import GENTLE
from game.registry import find_game, switch_keys
from game.storage.evening import Round
from game.storage.home import Home
from game.storage.settings import Settings
from tests.storage.samples import IDS, RESULT, evening, fill, load, recording


def chosen():
    settings = Settings(music=5, voice=1, options={"kittens": {"best-of": "3", "strict": "on"}})
    settings.lessons_seen = ["race"]
    settings.bindings.bind_key(0, "left", 7)
    return settings


def store_with(launch, folder, place, value):
    home = launch()
    for name in Settings.__struct_fields__:
        setattr(home.settings, name, getattr(chosen(), name))
    home.save_settings()
    home.close()
    data = inner = json.loads((path := folder / "settings.json").read_text())
    for key in place[:-1]:
        inner = inner[key]
    inner[place[-1]] = value
    path.write_text(json.dumps(data))


@pytest.mark.parametrize(
    ("place", "value"),
    [
        (["music"], 5.0),
        (["music"], "5"),
        (["fullscreen"], 0),
        (["options", "kittens", "best-of"], 3),
    ],
)
def test_a_setting_whose_meaning_is_plain_simply_reads(launch, data_folder, place, value):
    store_with(launch, data_folder, place, value)
    home = launch()
    assert (home.settings, list(map(str, home.notices))) == (chosen(), [])


@pytest.mark.parametrize(
    ("place", "value"),
    [
        (["effects"], 11),
        (["rumble"], None),
        (["options", "kittens", "gentle"], []),
        (["options", "race"], "on"),
        (["lessons_seen"], ["race", {}]),
        (["bindings", "keyboards", 0, "up"], 8),
        (["bindings", "keyboards", 0, "up"], "W"),
        (["bindings", "keyboards", 3], None),
        (["bindings", "pads", "abc/0"], 7),
    ],
)
def test_a_bad_setting_costs_that_setting_alone_and_is_named_once(
    launch, data_folder, place, value
):
    store_with(launch, data_folder, place, value)
    before = (data_folder / "settings.json").read_bytes()
    home = launch()
    home.close()
    (notice,) = map(str, home.notices)
    assert home.settings == chosen()
    assert ("keyboard" if "keyboards" in place else place[-1]) in notice
    assert [path.read_bytes() for path in data_folder.glob("damaged/*")] == [before]
    assert not launch().notices


@pytest.mark.parametrize(
    "change",
    [
        "seats SET place = 5 WHERE seat = 1",
        "seats SET place = '' WHERE seat = 0",
        "matches SET played = 1e300",
        "profiles SET avatar = x'00'",
    ],
)
def test_a_bad_cell_costs_that_cell_alone(launch, data_folder, change):
    fill(home := launch())
    (zoe,) = home.history.profiles()
    home.close()
    with closing(sqlite3.connect(data_folder / "history.sqlite3")) as file:
        file.executescript(f"UPDATE seats SET profile = {zoe.id}; UPDATE {change}")
    for notices in (1, 0):
        home = launch()
        assert [profile.name for profile in home.history.profiles()] == ["Zoë"]
        played = home.history.recent(zoe.id, 9)
        assert sorted((each.place, each.score) for each in played) == [(1, 7), (2, 3)]
        assert all(each.when < 1e11 for each in played)
        home.close()
        assert len(home.notices) == notices


def saved_with(launch, folder, night, old, new):
    home = launch()
    home.autosave.begin(night, recording(900))
    home.close()
    (path,) = folder.glob("saves/*.jsonl")
    start, found, end = path.read_bytes().rpartition(old)
    assert found
    path.write_bytes(start + new + end)
    home = launch()
    return *load(home.autosave), list(map(str, home.notices))


def test_a_bad_line_winds_a_save_back_to_just_before_it(launch, data_folder):
    night, match, (notice,) = saved_with(launch, data_folder, evening(), b'"roll"', b'"rol"')
    whole = recording(900).entries
    assert night == evening()
    assert len(whole) / 2 < len(match.entries) < len(whole)
    assert match.resume()[0].tick == match.end
    assert "just before" in notice


def test_a_bad_award_figure_costs_neither_the_night_nor_its_match(launch, data_folder):
    before = evening(rounds=[Round("blend-off", IDS, RESULT)])
    night, match, (notice,) = saved_with(launch, data_folder, before, b'"feats":[]', b'"feats":[1]')
    assert (night, match) == (before, recording(900))
    assert "feats" in notice


def test_a_match_that_cannot_be_read_does_not_cost_its_night(launch, data_folder):
    before = evening(rounds=[Round("blend-off", IDS, RESULT)])
    night, match, (notice,) = saved_with(launch, data_folder, before, b'"seed":5', b'"seed":-1')
    assert (night, match) == (before, None)
    assert "night is kept" in notice


def test_a_save_with_half_a_last_line_reads_as_a_recording(launch, data_folder):
    fill(launch())
    (path,) = data_folder.glob("saves/*.jsonl")
    path.write_bytes(path.read_bytes() + b'{"tick":25')
    assert read_recording(path, find_game) == recording()


def test_many_bad_replays_get_one_notice_and_macos_twins_none(launch, data_folder):
    fill(home := launch())
    for number in range(20):
        (data_folder / "replays" / f"{number}.jsonl").write_text("no")
        (data_folder / "replays" / f"._{number}.jsonl").write_bytes(b"\0\5\26\7")
    assert len(home.replays.list()) == 1
    (notice,) = map(str, home.notices)
    assert notice.startswith("20 replays")
    assert len(list(data_folder.glob("replays/._*"))) == 20


@pytest.mark.parametrize(
    ("value", "on", "named"), [(True, True, 0), ("true", True, 0), ("soft", False, 1)]
)
def test_a_boxs_setting_reads_like_any_other(launch, data_folder, value, on, named):
    store_with(launch, data_folder, ["gentle"], value)
    home = Home(data_folder, switch_keys)
    home.close()
    assert (home.settings.on(GENTLE), home.settings.music) == (on, 5)
    assert ['"gentle"' in str(notice) for notice in home.notices] == [True] * named
