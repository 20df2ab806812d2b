"""Deck files as people save them, and recordings' headers as they may be damaged."""

import copy
import random
import re

import pytest
from msgspec import structs

from game.core.errors import BadInput, NewerFormat
from game.core.names import is_name
from game.core.simulation import play_out
from game.kittens.box import KITTENS
from game.kittens.content.deck_file import STANDARD_DECK, read_deck
from game.kittens.rules.terms import read_content
from game.paths import LEVELS
from tests.kittens.tables import dealt

STANDARD = STANDARD_DECK.read_text(encoding="utf-8")
SIXTEEN = ', "Pip"' * 15
ODD_VALUES = [
    *(None, True, -1, 0, 1, 33, 10**30, 0.0, 1e308, float("nan"), float("inf")),
    *("", " ", "own", "red", "blend", "x" * 500, "\n", [], {}, [[]], ["blend"] * 999, {"red": 1}),
]


@pytest.fixture
def deck(tmp_path):
    def write(text, encoding="utf-8"):
        path = tmp_path / "mine.toml"
        path.write_bytes(text.encode(encoding))
        return path

    return write


def test_the_standard_deck_describes_itself():
    summary = "78 to 110 cards; kittens a colour: 16; Blends: 16"
    assert tuple(map(str, KITTENS.describe_deck(STANDARD_DECK))) == ("Standard", summary)


def test_the_manuals_example_is_a_deck_and_the_rest_stays_standard(deck):
    manual = (LEVELS.parent / "docs" / "kittens.md").read_text(encoding="utf-8")
    example = read_deck(deck(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1]))
    assert (example.name, example.blends, example.cards["move-1"]) == ("Quick dogs", 8, 6)


def test_a_deck_with_no_name_takes_its_files(deck):
    assert KITTENS.describe_deck(deck("[cards]\nblend = 1"))[0] == "mine"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_deck_from_notepad_with_loose_spelling_reads_like_a_clean_one(deck, encoding):
    clean = STANDARD.replace("Paprika", "Chloé")
    loose = clean.replace("\n", "\r\n").replace("[cards]", "[Cards]").replace("move-1", "Move_1")
    loose = loose.replace("colour-to", "color-to").replace('"Ember"', '" Ember "')
    assert read_deck(deck(loose, encoding)) == read_deck(deck(clean))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[cards]\nblnd = 1", 'did you mean "blend"'),
        ("[card]\nblend = 1", 'did you mean "cards"'),
        ("[cards]\nmove-1 = 1\nmove_1 = 2", "given twice"),
        ("name = ' '\n[cards]", "the name is empty"),
        (f"name = '{'x' * 61}'\n[cards]", "limit of 60 characters"),
        ("[kittens]\nred = ['\ufe0f']", "letter that shows"),
        ("[cards]\nblend = -1", "blend must be a whole number from 0 to 32"),
        ("[cards]\nblend = 'eight'", "blend must be a whole number"),
        ("[cards]\nblend = 0\nblend-pulse = 0", "could never end"),
        ("cards = 3", "must be a table"),
        ("name = 'x'", "a Kittens deck needs"),
        ("[kittens]\npurple = []", 'unknown key in .kittens. "purple"'),
        ("[kittens]\nred = 'Pip'", "red must be a list of names"),
        ("[kittens]\nred = ['Pip']", "red has 1, blue has 16"),
        (f"[kittens]\nred = ['A', 'B'{SIXTEEN}]", "1 to 16 kittens, not 17"),
        (f"[kittens]\nred = ['Sir Fluffington'{SIXTEEN}]", 'red kitten "Sir Fluffington"'),
        ("[timings]\npulse-window = nan", "pulse-window must be a number of seconds"),
        (re.sub(r"= [68]", "= 1", re.sub(r"\[\n[^]]*]", "['Pip']", STANDARD)), "too few to deal"),
    ],
    ids=lambda text: text[:24],
)
def test_a_fault_is_named_with_its_file(deck, text, message):
    with pytest.raises(BadInput, match=f"mine.toml: .*{message}"):
        KITTENS.describe_deck(deck(text))


def test_a_number_may_be_in_quotes(deck):
    quoted = read_deck(deck("[cards]\nblend = '7'\n[timings]\npulse-window = '2.5'"))
    assert quoted == read_deck(deck("[cards]\nblend = 7\n[timings]\npulse-window = 2.5"))


def test_a_deck_from_a_later_release_says_so(deck):
    with pytest.raises(NewerFormat):
        read_deck(deck("version = 2"))


def test_a_mangled_deck_is_refused_or_plays_to_the_end(deck):
    chance, played = random.Random(1), 0
    pieces = re.findall(r'"\w+"|[\w.-]+|\s+|.', STANDARD)
    for _ in range(300):
        mangled = pieces[:]
        for _ in range(chance.randint(1, 2)):
            other = chance.choice([*"[]=,0", "", "99", "1", '""', "{}", chance.choice(pieces)])
            mangled[chance.randrange(len(pieces))] = other
        try:
            setup = dealt(chance.randint(2, 4), kind="random", deck=deck("".join(mangled))).setup
        except BadInput as error:
            assert "mine.toml" in str(error)
            continue
        assert play_out(KITTENS, setup)[0].winners
        played += 1
    assert 10 < played < 290


def spots(value):
    """Every (container, key) within plain data. A list of names has only its first."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value))[:1]:
            yield value, key
            yield from spots(value[key])


@pytest.mark.parametrize(
    "scenario",
    [None, {"hands": [["own", "blend"], ["dog-left"]], "box": ["own"], "pile": ["blend-pulse"]}],
)
def test_mutated_content_is_refused_or_plays_to_the_end(scenario):
    chance, played = random.Random(2), 0
    clean = dealt(2, kind="random", scenario=scenario).setup
    for _ in range(600):
        content = copy.deepcopy(clean.content)
        container, key = chance.choice(list(spots(content)))
        if chance.random() < 0.2:
            del container[key]
        else:
            container[key] = chance.choice(ODD_VALUES)
        setup = structs.replace(
            clean, content=content, seats=clean.seats[: chance.choice((1, 2, 2))]
        )
        try:
            KITTENS.start(setup)
        except BadInput:
            continue
        assert play_out(KITTENS, setup)[0].winners
        played += 1
    assert 10 < played < 590


def test_a_decks_name_keeps_its_emoji_and_loses_its_control_characters(tmp_path):
    path = tmp_path / "deck.toml"
    path.write_text('name = "Cooks \U0001f469\u200d\U0001f373\\u001b"\n[cards]', encoding="utf-8")
    assert KITTENS.describe_deck(path)[0] == "Cooks \U0001f469\u200d\U0001f373"


@pytest.mark.parametrize("name", ["Zoë", "a\u200db", "\u2800", "\u200d", "\u0301", "a\u202eb"])
def test_a_stored_kittens_name_may_be_any_name_or_one_that_version_1_took(name):
    content = KITTENS.content(None, {})
    content["deck"]["kittens"]["red"][0] = name
    if is_name(name) or name.isprintable():
        assert read_content(content).deck.kittens["red"][0] == name
    else:
        with pytest.raises(BadInput, match="needs a name"):
            read_content(content)
