"""Files that are damaged, resaved by an editor, or from a later release."""

import random
import sqlite3
from contextlib import closing

import pytest

from game.storage.settings import Settings
from tests.storage.samples import fill, filled, load, read_all

FILES = ("settings.json", "history.sqlite3", "saves/*.jsonl", "replays/*.jsonl")
TEXT_FILES = tuple(name for name in FILES if "json" in name)
NOTHING = (Settings().music, [], None, [])


@pytest.fixture
def stored(launch, data_folder):
    fill(home := launch())
    home.close()
    return lambda pattern: next(data_folder.glob(pattern))


def execute(path, sql):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(sql)


def edit(path, old, new):
    data = path.read_bytes()
    assert old in data
    path.write_bytes(data.replace(old, new))


def wrong_shape(path):
    if path.suffix == ".sqlite3":
        execute(path, "ALTER TABLE seats DROP COLUMN score")
    elif path.name == "settings.json":
        path.write_text("[3]")
    else:
        edit(path, b'"colour":"red"', b'"colour":7')


def all_but(pattern):
    return tuple(
        lost if name == pattern else kept
        for name, kept, lost in zip(FILES, filled(), NOTHING, strict=True)
    )


DAMAGE = {
    "empty": lambda path: path.write_bytes(b""),
    "cut": lambda path: path.write_bytes(path.read_bytes()[:150]),
    "binary": lambda path: path.write_bytes(random.Random(1).randbytes(5000)),
    "zeroed": lambda path: path.write_bytes(bytes(path.stat().st_size)),
    "nested": lambda path: path.write_bytes(b"[" * 100_000),
    "other json": lambda path: path.write_bytes(b'{"version": 1}\n'),
    "wrong shape": wrong_shape,
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("pattern", FILES)
def test_a_damaged_file_is_kept_aside_and_the_rest_goes_on(launch, stored, pattern, damage):
    DAMAGE[damage](path := stored(pattern))
    damaged = path.read_bytes()
    home = launch()
    assert read_all(home) == all_but(pattern)
    fill(home)
    home.close()
    (notice,) = map(str, home.notices)
    assert path.name in notice
    assert "kept aside" in notice
    assert stored("damaged/*").read_bytes() == damaged
    home = launch()
    assert read_all(home)[2] == filled()[2]
    assert not home.notices


@pytest.mark.parametrize("pattern", FILES)
def test_a_folder_where_a_file_belongs_is_kept_aside(launch, stored, pattern):
    (path := stored(pattern)).unlink()
    path.mkdir()
    home = launch()
    assert read_all(home) == all_but(pattern)
    assert "not a file" in str(home.notices[0])


def test_a_file_where_a_folder_belongs_is_kept_aside(launch, data_folder):
    data_folder.mkdir()
    for name in ("saves", "locks", "replays"):
        (data_folder / name).write_text("mine")
    fill(home := launch())
    assert read_all(home) == filled()
    assert [path.read_text() for path in data_folder.glob("damaged/*")] == ["mine"] * 3


def test_a_second_damaged_file_does_not_replace_the_first(launch, data_folder):
    data_folder.mkdir()
    for text in ("one", "two"):
        (data_folder / "settings.json").write_text(text)
        launch().close()
    assert {path.read_text() for path in data_folder.glob("damaged/*")} == {"one", "two"}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b'"seed":5', b'"seed":-1'),
        (b'"colour":"blue"', b'"colour":"red"'),
        (b'"playlist":["blend-off","kittens"]', b'"playlist":[]'),
        (b'"kittens"]', b'"chess"]'),
    ],
)
def test_a_save_that_does_not_add_up_is_kept_aside(launch, stored, old, new):
    edit(stored("saves/*"), old, new)
    home = launch()
    assert (load(home.autosave), home.autosave.exists) == (None, False)
    assert "kept aside" in str(home.notices[0])


def test_a_database_with_any_bytes_changed_opens_or_is_kept_aside(launch, stored):
    chance, path = random.Random(2), stored("history.sqlite3")
    whole, refused = path.read_bytes(), 0
    used = [at for at, byte in enumerate(whole) if byte]
    for _ in range(150):
        data = bytearray(whole)
        for at in chance.sample(used, 2):
            data[at] = chance.randrange(256)
        path.write_bytes(data)
        home = launch()
        for profile in home.history.profiles():
            assert isinstance(profile.name, str)
        refused += len(home.notices)
        home.close()
    assert refused > 75


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_resaved_by_notepad_read_like_clean_ones(launch, stored, encoding):
    for path in map(stored, TEXT_FILES):
        path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    home = launch()
    assert read_all(home) == filled()
    assert not home.notices


@pytest.mark.parametrize(
    ("pattern", "old", "new"),
    [
        ("settings.json", b'"version": 1', b'"version": 2, "music": []'),
        ("history.sqlite3", None, None),
        ("saves/*.jsonl", b'save","version":2', b'save","version":3'),
        ("saves/*.jsonl", b'recording","version":2', b'recording","version":3'),
        ("saves/*.jsonl", b'"rules":', b'"rules":99'),
        ("replays/*.jsonl", b'"version":2', b'"version":3'),
    ],
)
def test_a_newer_file_is_named_and_left_untouched(launch, stored, pattern, old, new):
    path = stored(pattern)
    edit(path, old, new) if old else execute(path, "PRAGMA user_version = 3")
    newer = path.read_bytes()
    home = launch()
    assert read_all(home) == all_but(pattern)
    fill(home)
    assert load(home.autosave) == filled()[2]
    home.autosave.clear()
    home.close()
    (notice,) = map(str, home.notices)
    assert f"{path.name} is from a newer Blend Night" in notice
    assert path.read_bytes() == newer
