import json

import pytest

from game.core.errors import BadInput, NewerFormat
from game.core.recording import MAX_TICK_LETTERS, Playback, Recording, read_recording
from game.core.simulation import play_out
from game.registry import find_game
from tests.playthrough import seats


@pytest.fixture(scope="module")
def played():
    game = find_game("blend-off")
    setup = game.set_up(seats("hard", "normal"), 5)
    result, log = play_out(game, setup)
    return Recording(game, setup, log, log[-1].tick + 1).encode().decode(), result


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8", **more):
        path = tmp_path / "match.jsonl"
        path.write_bytes(text.encode(encoding))
        return read_recording(path, find_game, **more)

    return read


def result_of(recording):
    playback = Playback(recording)
    playback.run_to(recording.end)
    return playback.match.result


def changed(text, number, **fields):
    lines = text.splitlines()
    lines[number] = json.dumps(json.loads(lines[number]) | fields)
    return "\n".join(lines)


def first_action(text):
    return next(n for n, line in enumerate(text.splitlines()) if json.loads(line).get("action"))


def test_a_recording_can_be_read_without_the_game(played):
    header, *lines = map(json.loads, played[0].splitlines())
    assert {"format", "version", "rules", "game", "options", "seats", "seed", "content"} <= set(
        header
    )
    assert all(list(line) == ["tick", "seat", "action", "events"] for line in lines)
    assert any(line["seat"] is None and line["events"] for line in lines)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_recording_saved_again_by_an_editor_gives_the_same_result(played, read, encoding):
    text, result = played
    assert result_of(read(text.replace("\n", "\r\n") + "\r\n", encoding)) == result


def test_reading_and_writing_again_changes_nothing(played, read):
    assert read(played[0]).encode().decode() == played[0]


@pytest.mark.parametrize("field", ["version", "rules"])
def test_a_recording_from_a_later_release_says_so(played, read, field):
    with pytest.raises(NewerFormat):
        read(changed(played[0], 0, **{field: 99}))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"events": [{"event": "won"}]}, "other events"),
        ({"seat": 3}, "no seat 3"),
        ({"action": {"do": "cheat"}}, "cheat"),
        ({"tick": 0}, "earlier"),
        ({"tick": 10**15}, "tick"),
    ],
)
def test_a_damaged_line_is_named(played, read, fields, cause):
    number = first_action(played[0])
    with pytest.raises(BadInput, match=f"line {number + 1}: .*{cause}"):
        read(changed(played[0], number, **fields))


def test_a_damaged_header_names_its_fault(played, read):
    with pytest.raises(BadInput, match=r"not a recording's header.*version"):
        read(changed(played[0], 0, version="1"))


def test_a_false_line_is_refused_without_reading_on(played, read):
    number = first_action(played[0])
    with pytest.raises(BadInput, match=f"line {number + 3}: the rules give other events"):
        read("\n \n" + changed(played[0], number, events=[]) + "\nnot JSON")


def test_a_lost_line_is_refused_even_after_a_crash(played, read):
    header, _, *rest = played[0].splitlines(keepends=True)
    with pytest.raises(BadInput, match="line 2: the rules give other events"):
        read(header + "".join(rest), may_be_cut=True)


def test_a_line_or_a_tick_past_the_limit_is_refused(played, read):
    lines = played[0].splitlines(keepends=True)
    action = lines[first_action(played[0])]
    with pytest.raises(BadInput, match="line 1: longer than the limit"):
        read(changed(played[0], 0, padding="x" * MAX_TICK_LETTERS))
    with pytest.raises(BadInput, match=r"tick \d+ is longer than the limit"):
        read(lines[0] + action * (2 * MAX_TICK_LETTERS // len(action)))


def test_half_a_last_line_is_damage_except_after_a_crash(played, read):
    cut = played[0][:-9]
    with pytest.raises(BadInput, match="cut short"):
        read(cut)
    assert len(read(cut, may_be_cut=True).entries) >= len(read(played[0]).entries) - 1


def test_seeking_reaches_the_same_state_as_stepping(played, read):
    recording = read(played[0])
    sought, stepped = Playback(recording), Playback(recording)
    sought.run_to(2000)
    for _ in range(2000):
        stepped.step()
    assert sought.match.tick == 2000
    assert sought.match.view(0) == stepped.match.view(0)
