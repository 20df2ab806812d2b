import json

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.phones.limits import MESSAGE_BYTES
from game.phones.messages import BadMessage, Message, read_message, read_messages

SOUND = (
    {"type": "hello", "secret": "a" * 22, "token": "b" * 22, "languages": ["de-AT"]},
    {"type": "press", "number": 1, "key": "roll", "text": "Zoë", "flick": [0, -1]},
    {"type": "holding", "keys": ["roll"]},
)
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=6,
)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)


def read_or_refuse(data):
    """Whatever is let through can be encoded again, so it holds no half of a character."""
    for read, text in ((lambda d: [read_message(d)], data), (read_messages, b"[" + data + b"]")):
        try:
            messages = read(text)
        except BadMessage:
            continue
        for message in messages:
            assert isinstance(message, Message)
            assert read_message(msgspec.json.encode(message)) == message


@pytest.mark.parametrize("sound", SOUND)
def test_what_the_page_says_is_read(sound):
    assert type(read_message(json.dumps(sound).encode())).__name__.lower() == sound["type"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "null",
        '{"type":"deal"}',
        '{"type":"hello","seat":1}',
        '{"type":"hello","secret":"é"}',
        '{"type":"hello","token":"abc\\n"}',
        '{"type":"hello","languages":["../de"]}',
        '{"type":"press","key":"a"}',
        '{"type":"press","number":0,"key":"a"}',
        '{"type":"press","number":true,"key":"a"}',
        '{"type":"press","number":1,"key":"a","text":"\\ud800"}',
        '{"type":"press","number":1,"key":"a","flick":[NaN,0]}',
        '{"type":"press","number":1,"key":"a","flick":[1e999,0]}',
        '{"type":"holding","keys":' + json.dumps(["a"] * 11) + "}",
        '{"keys":' + "[" * 1000,
        '{"type":"holding"}' + " " * MESSAGE_BYTES,
    ],
    ids=lambda text: text[:60],
)
def test_anything_else_is_refused(text):
    with pytest.raises(BadMessage):
        read_message(text.encode())


@seeded
@given(st.sampled_from(SOUND), st.integers(0, 90), st.integers(0, 8), st.binary(max_size=8))
def test_damaged_bytes_are_read_or_refused(sound, start, length, noise):
    data = json.dumps(sound, ensure_ascii=False).encode()
    read_or_refuse(data[:start] + noise + data[start + length :])


@seeded
@given(st.sampled_from([(sound, field) for sound in SOUND for field in sound]), ANY_JSON)
def test_any_value_in_any_field_is_read_or_refused(place, value):
    sound, field = place
    read_or_refuse(json.dumps(sound | {field: value}).encode())
