"""However a recording is mangled, it is read or refused in one line."""

import json
import random
from pathlib import Path

import pytest

from game.core.errors import BadInput
from game.core.recording import read_recording
from game.registry import find_game

SAMPLES = sorted((Path(__file__).parents[1] / "fixtures/v1/recordings").glob("*.jsonl"))
ODD_VALUES = (None, True, -1, 0, 3, 99, 2**31, 10**30, 0.5, 1e308, "", "red", "\n\0", [], {}, [[]])
LINES_KEPT = 12
ROUNDS = 120


def mangled(value, chance):
    """The value with one part, at any depth, replaced, dropped or doubled."""
    if not value or not isinstance(value, (dict, list)) or chance.random() < 0.05:
        return chance.choice(ODD_VALUES)
    keys = list(value) if isinstance(value, dict) else list(range(len(value)))
    key = "content" if "content" in keys and chance.random() < 0.6 else chance.choice(keys)
    value, roll = value.copy(), chance.random()
    if roll < 0.1:
        del value[key]
    elif roll < 0.2 and isinstance(value, list):
        value.insert(key, value[key])
    else:
        value[key] = mangled(value[key], chance)
    return value


def mangled_file(lines, chance):
    lines = list(lines)
    if chance.random() < 0.8:
        at = 0 if chance.random() < 0.6 else chance.randrange(len(lines))
        lines[at] = json.dumps(mangled(json.loads(lines[at]), chance)).encode()
        return b"\n".join(lines)
    data = b"\n".join(lines)
    at = chance.randrange(len(data))
    return (
        data[:at] + chance.randbytes(chance.randrange(3)) + data[at + chance.choice((1, 99_999)) :]
    )


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_mangled_recording_is_read_or_refused_in_one_line(sample, tmp_path):
    chance, path = random.Random(sample.stem), tmp_path / "match.jsonl"
    lines, refusals = sample.read_bytes().splitlines()[:LINES_KEPT], []
    for _ in range(ROUNDS):
        path.write_bytes(mangled_file(lines, chance))
        try:
            read_recording(path, find_game, may_be_cut=chance.random() < 0.5)
        except BadInput as error:
            refusals.append(str(error))
    assert len(refusals) > ROUNDS / 2
    assert [text for text in refusals if "match.jsonl" not in text or "\n" in text] == []
