import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.blend_off.box import GAMES
from game.blend_off.content.deck_file import read_deck
from game.blend_off.content.deck_writer import deck_text, written_deck
from game.blend_off.content.draft import NEEDS, Draft, faults, is_unfinished
from game.blend_off.content.levels import DECKS
from game.blend_off.rules.cards import MAX_CARDS, AddCard, Deck, HoldCard, RecipeCard
from game.blend_off.rules.fruit import FACES, FRUITS
from game.core.errors import BadInput
from game.core.names import tidy_name

AWKWARD = ('"""', "\\", "'''", "# [[card]]", "\\u0041", "[" * 40, "a." * 40, "美咲", "“x”", "👩‍🍳")
names = (st.text(max_size=30) | st.sampled_from(AWKWARD)).map(tidy_name).filter(bool)
SHARED = [{"colour": colour} for colour in ("red", "blue", "yellow", "green", "orange")]
DUO = RecipeCard(name="Duo", fruit=("mango", "banana"), stars=1)


@st.composite
def cards(draw):
    shared = {"name": draw(names), **draw(st.sampled_from([*SHARED, {"place": 1}, {"place": 3}]))}
    fruit = st.lists(st.sampled_from(FACES), max_size=8).map(tuple)
    kind, own = draw(
        st.sampled_from(
            [
                (RecipeCard, {"fruit": fruit, "stars": st.integers(1, 20)}),
                (AddCard, {"fruit": st.sampled_from(FRUITS)}),
                (HoldCard, {"slot": st.integers(1, 8)}),
            ]
        )
    )
    return kind(**shared, **{key: draw(value) for key, value in own.items()})


@settings(max_examples=120, derandomize=True, deadline=None)
@given(st.builds(Deck, names, st.lists(cards(), max_size=5).map(tuple)))
@example(Deck("All", tuple(RecipeCard(name=name, fruit=DUO.fruit, stars=3) for name in AWKWARD)))
def test_a_written_deck_reads_back_the_same(tmp_path_factory, deck):
    path = tmp_path_factory.getbasetemp() / "written.toml"
    path.write_bytes(deck_text(deck).encode())
    assert written_deck(deck_text(deck)) == deck
    if deck.cards and not any(map(is_unfinished, deck.cards)):
        assert read_deck(path) == deck
    else:
        with pytest.raises(BadInput, match=r"no cards|takes 2 to 8 fruits"):
            read_deck(path)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("stars = 1", "stars = 1  # too few?"),
        ("stars = 1", "stars = 999"),
        ("stars = 1", "stars = 1\nnote = 2"),
        ("stars = 1", 'stars = 1\ncolour = "red"\nplace = 1'),
        ("mango", "kiwi"),
        ('["mango", "banana"]', '"mango banana"'),
        ('"Mine"', "7"),
        ('"Duo"', '" "'),
        ("[[card]]", "[card]"),
        ("version = 1", "version = 2"),
        ("version = 1", "version ="),
    ],
)
def test_a_file_changed_by_hand_is_not_taken_for_the_editors(old, new):
    assert written_deck(deck_text(Deck("Mine", (DUO,))).replace(old, new)) is None


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.key)
def test_the_editor_and_the_lobby_agree_on_what_can_be_played(game, tmp_path):
    assert game.key in NEEDS
    classic, path = read_deck(DECKS / "classic.toml").cards, tmp_path / "deck.toml"
    heap = RecipeCard(name="Heap", fruit=("mango",) * 8, stars=1)
    for some in (classic, classic[:-2], classic[:8], classic[6:8], (DUO,), (heap,)):
        path.write_text(deck_text(deck := Deck("Some", some)))
        if faults(deck, game.key):
            with pytest.raises(BadInput):
                game.describe_deck(path)
        else:
            assert game.describe_deck(path)[0] == "Some"


def test_a_change_past_a_limit_is_refused_and_changes_nothing():
    long = RecipeCard(name="🍓" * 200, fruit=("strawberry",) * 8, stars=1)
    for card, count, cause in ((DUO, MAX_CARDS, "at most 300"), (long, 299, "too large")):
        saved = []
        draft = Draft(deck := Deck("Full", (card,) * count), saved.append)
        with pytest.raises(BadInput, match=cause):
            draft.insert(0, card)
        assert (draft.deck, saved) == (deck, [])
