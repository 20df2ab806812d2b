import json
import os
import shutil
import subprocess
import sys

import pygame
import pytest

from game.cli import main
from game.paths import LEVELS
from game.registry import games


@pytest.fixture
def run(capsys):
    def run(line, *more):
        code = main([*line.split(), *map(str, more)])
        return code, *capsys.readouterr()

    return run


@pytest.mark.parametrize("key", [game.key for game in games()])
def test_simulate_gives_the_same_json_for_the_same_seed(run, key):
    line = f"simulate {key} --seats easy,normal --games 2 --seed 4 --json"
    first, second = (json.loads(run(line)[1]) for _ in range(2))
    assert first.pop("seconds") > 0
    assert second.pop("seconds") > 0
    assert first == second
    assert first["games"] == sum(first["wins"]) + first["ties"] == 2
    assert first["actions"] > 20


def test_options_and_helps_reach_the_rules_in_any_letter_case(run):
    def actions(extra):
        return json.loads(run(f"simulate Blend-Off --games 1 --seed 1 --json {extra}")[1])[
            "actions"
        ]

    assert actions("--option Specials=No") == actions("--option specials=off") != actions("")
    assert actions("--assist 1:Second_Wild") != actions("")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate kitens", 'did you mean "kittens"'),
        ("simulate kittens --seats easy", "2 to 4 seats"),
        ("simulate showdown --seats easy,easy,easy", "exactly 2"),
        ("simulate kittens --seats easy,easy,easy,easy,easy", "at most 4"),
        ("simulate kittens --seats easy,hrad", 'did you mean "hard"'),
        ("simulate kittens --seats human,easy", "bots only"),
        ("simulate kittens --games 0", "whole number"),
        ("simulate kittens --seed x", "whole number"),
        ("simulate race --option cheese=off", "unknown race option"),
        ("simulate race --option speed", "should look like"),
        ("simulate race --option speed=warp", "slow, normal, fast"),
        ("simulate race --assist 2:hint", "numbered 0 to 1"),
        ("simulate race --assist 0:hnit", 'did you mean "hint"'),
        ("simulate race --deck nowhere.toml", "cannot be read"),
        ("play race --size 10x10", "320x180"),
        ("play race --record no/such/folder.jsonl", "cannot be written"),
        ("--screenshot no/such/folder.png", "cannot be written"),
        ("replay nowhere.jsonl", "cannot be read"),
        ("check-deck nowhere.toml", "cannot be read"),
        ("dance", "invalid choice"),
    ],
)
def test_bad_input_exits_2_with_one_line_that_names_the_cause(run, line, cause):
    code, out, err = run(line)
    assert (code, out) == (2, "")
    assert cause in err
    assert err.count("\n") == 1


def test_check_deck_passes_every_deck_that_ships(run):
    for path in (LEVELS / "decks").glob("*.toml"):
        assert run("check-deck", path)[0] == 0
    assert run("check-deck --game kittens", LEVELS / "kittens.toml")[0] == 0


@pytest.mark.parametrize("line", ["", "play blend-off", "play kittens --seats human,human,hard"])
def test_a_window_command_saves_its_last_frame_at_the_size_asked_for(run, tmp_path, line):
    shot = tmp_path / "last frame.png"
    assert run(f"{line} --size 640x400 --frames 4 --screenshot", shot)[0] == 0
    image = pygame.image.load(shot)
    assert image.size == (640, 400)
    assert len({tuple(image.get_at((x, 200))) for x in range(640)}) > 10


def test_a_recording_outlives_its_deck_file(run, tmp_path):
    deck, record = tmp_path / "mine.toml", tmp_path / "match.jsonl"
    shutil.copy(LEVELS / "decks" / "classic.toml", deck)
    line = "play blend-off --seats hard,hard --size 320x180 --frames 20 --record"
    assert run(line, record, "--deck", deck)[0] == 0
    deck.unlink()
    code, out, _ = run("replay --check", record)
    assert (code, "unfinished" in out) == (0, True)
    assert run("replay --size 320x180 --frames 3", record)[0] == 0


def test_doctor_names_what_it_found(run, data_folder):
    code, out, _ = run("doctor")
    assert code == 0
    assert all(word in out for word in ("pygame-ce", "Display", "Audio", "Pads", str(data_folder)))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_there_is_a_one_line_message():
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in unset}
    done = subprocess.run(
        [sys.executable, "-m", "game", "--frames", "2"],
        env=env,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 2
    assert done.stderr.splitlines() == ["blend-night: cannot open a window: no display was found"]


def test_check_deck_names_the_game_that_a_deck_is_for(run):
    assert "--game kittens" in run("check-deck", LEVELS / "kittens.toml")[2]
    order_deck = LEVELS / "decks" / "classic.toml"
    assert "--game blend-off" in run("check-deck --game kittens", order_deck)[2]
