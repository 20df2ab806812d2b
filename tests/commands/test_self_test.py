import os
import shutil
import sys

import pygame
import pytest

from game.cli import main
from game.commands import self_test
from game.kittens.scene.table import KittensTable
from game.paths import ASSETS
from game.registry import games
from game.stage.audio import sound_bank
from game.stage.draw import pictures


@pytest.fixture
def only(monkeypatch):
    def keep(*names):
        checks = self_test._checks()
        monkeypatch.setattr(self_test, "_checks", lambda: {name: checks[name] for name in names})

    return keep


def test_every_mode_passes_and_the_players_data_is_untouched(capsys, data_folder):
    status = main(["self-test"])
    said = capsys.readouterr().out
    assert status == 0, said
    for game in games():
        assert f"ok    {game.key} to its results" in said
    assert not data_folder.exists()


def test_a_picture_that_draws_nothing_is_named(only, capsys, tmp_path, monkeypatch):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "hollow.svg").write_text('<svg viewBox="0 0 10 10"></svg>')
    monkeypatch.setattr(pictures, "asset_folders", [tmp_path])
    only("art")
    assert main(["self-test"]) == 1
    assert "art/hollow.svg draws nothing" in capsys.readouterr().out


@pytest.mark.parametrize("file", ["effects/plop.ogg", "music/blend-off-tense.ogg"])
def test_a_damaged_sound_is_named(file, only, capsys, tmp_path, monkeypatch):
    sounds = shutil.copytree(ASSETS / "sounds", tmp_path / "sounds")
    (sounds / file).write_bytes(b"not a sound")
    monkeypatch.setattr(sound_bank, "FOLDER", sounds)
    only("sounds")
    assert main(["self-test"]) == 1
    assert f"sounds/{file}" in capsys.readouterr().out


def test_an_error_at_one_table_is_named_and_the_other_checks_still_run(only, capsys, monkeypatch):
    monkeypatch.setattr(KittensTable, "draw", lambda *_: 1 / 0)
    only("kittens to its results", "junior to its results")
    assert main(["self-test"]) == 1
    said = capsys.readouterr().out
    assert "FAIL  kittens to its results: ZeroDivisionError" in said
    assert "ok    junior to its results" in said


def test_a_table_that_draws_nothing_fails(only, capsys, monkeypatch):
    monkeypatch.setattr(KittensTable, "draw", lambda *_: None)
    only("kittens to its results")
    assert main(["self-test"]) == 1
    assert "MatchScene is blank" in capsys.readouterr().out


def test_dummy_drivers_stand_in_for_missing_devices_and_it_says_so(only, capsys, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none-such")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    only("physics")
    assert main(["self-test"]) == 0
    assert capsys.readouterr().out.count("dummy driver stands in") == 2
    assert os.environ["SDL_AUDIODRIVER"] == "dummy"


def test_frames_stops_it_early_with_a_screenshot_and_it_says_so(only, capsys, tmp_path):
    only("menus")
    shot = tmp_path / "last.png"
    assert main(["self-test", "--frames", "5", "--size", "480x270", "--screenshot", str(shot)]) == 0
    assert "Stopped early: menus" in capsys.readouterr().out
    assert pygame.image.load(shot).size == (480, 270)


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text: shown.append(text))
    return shown


def without_console(*arguments):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        return main(arguments)


def test_with_no_console_it_answers_by_exit_status_and_waits_in_no_dialog(only, boxes, monkeypatch):
    only("physics")
    assert without_console("self-test") == 0
    monkeypatch.setattr(self_test, "Pen", None)
    assert without_console("self-test") == 1
    assert not boxes


def test_with_no_console_a_refusal_is_shown_in_a_message_box(boxes):
    assert without_console("play", "chess") == 2
    assert "chess" in boxes[0]
