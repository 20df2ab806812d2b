import copy
import random
import re
from pathlib import Path

import pytest
from msgspec import structs

from game.blend_off.content import levels
from game.blend_off.content.deck_file import read_deck
from game.blend_off.rules.cards import AddCard, plain_order
from game.blend_off.rules.deal import recipes
from game.blend_off.rules.fruit import FRUITS, most_of_a_kind
from game.core.errors import BadInput, NewerFormat
from game.core.recording import Recording, read_recording
from game.core.simulation import Bots, play_out
from tests.blend_off.tables import GAME, set_up
from tests.playthrough import seats

CLEAN = """name = "Café"

[[card]]
name = "Crème Soleil"
fruit = ["mango", "strawberry", "any"]
stars = 3

[[card]]
add = "blueberry"
colour = "red"

[[card]]
hold = 2
"""
ODD_VALUES = [None, True, -1, 0, 1, 9, 2**70, 0.01, 1e308, float("nan"), "", "any", [], {}, [[]]]


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        path = tmp_path / "mine.toml"
        path.write_bytes(text.encode(encoding))
        return path

    return save


def fault(path, key="blend-off"):
    with pytest.raises(BadInput) as raised:
        GAME[key].describe_deck(path)
    assert all(line.startswith(path.name) for line in str(raised.value).split("\n"))
    return str(raised.value)


@pytest.mark.parametrize("path", sorted(levels.DECKS.glob("*.toml")), ids=lambda path: path.stem)
@pytest.mark.parametrize("key", GAME)
def test_every_shipped_deck_suits_every_mode(key, path):
    game = GAME[key]
    assert game.start(set_up(key, game.seats[-1], deck=path)).view(0).orders


def test_a_deck_is_described_by_its_name_and_size():
    described = GAME["blend-off"].describe_deck(levels.USUAL_DECK)
    assert tuple(map(str, described)) == ("Classic", "27 recipes of 3 to 6 fruits, 9 specials")


def test_the_example_in_the_docs_is_a_deck_that_bots_finish(saved):
    docs = (Path(__file__).parents[3] / "docs" / "decks.md").read_text(encoding="utf-8")
    path = saved(re.findall(r"```toml\n(.*?)```", docs, re.DOTALL)[0])
    for game in (GAME["blend-off"], GAME["junior"]):
        result, _ = play_out(game, game.set_up(seats("easy", "hard"), 1, deck=path))
        assert sum(result.scores) > 5


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_deck_from_notepad_reads_like_a_clean_one(saved, encoding):
    assert read_deck(saved(CLEAN.replace("\n", "\r\n"), encoding)) == read_deck(saved(CLEAN))


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"mango", "strawberry", "any"', '" Mangoes", "STRAWBERRIES ", "?"'),
        ('["mango", "strawberry", "any"]', '"mangos, strawberry any"'),
        ('["mango", "strawberry", "any"]', '"mango + strawberry and wild"'),
        ('"mango", "strawberry", "any"', '"mango, strawberry, any"'),
        ("[[card]]", "  [[ Cards ]]"),
        ("fruit =", "Fruits="),
        ('colour = "red"', 'Color = "Red "'),
        ('"blueberry"', '["Blueberries"]'),
        ("hold = 2", 'HOLD = "2"'),
        ("stars = 3", "stars = 3.0"),
        ('"red"', '"ｒｅｄ"'),
        ('"Crème Soleil"', '" Cre\u0300me \\t Soleil "'),
    ],
)
def test_a_deck_as_people_type_it_reads_like_a_clean_one(saved, clean, typed):
    assert read_deck(saved(CLEAN.replace(clean, typed))) == read_deck(saved(CLEAN))


@pytest.mark.parametrize(
    ("clean", "typed", "message"),
    [
        ("mango", "mnago", 'card 1 ("Crème Soleil"): unknown fruit "mnago"; did you mean "mango"?'),
        ("stars", "strs", 'unknown key "strs"; did you mean "stars"?'),
        ("[[card]]", "[[crad]]", 'did you mean "card"?'),
        ('"red"', '"gren"', 'card 2: unknown colour "gren"; did you mean "green"?'),
        ('"blueberry"', '"any"', 'card 2: unknown fruit "any"'),
        ('"mango"', "“mango”", "line 5 has a curly quote (“)"),
        (
            '"mango", "s',
            '"mango”, “s',
            'card 1 ("Crème Soleil"): "mango”, “strawberry" has a curly',
        ),
        ('"mango", "strawberry", ', "", "a recipe takes 2 to 8 fruits, not 1"),
        ("stars = 3", "stars = true", "stars must be a whole number from 1 to 20"),
        ("stars = 3", "stars = 3\nstar = 2", "stars is given twice"),
        ("hold = 2", "hold = 0", "card 3: hold must be a whole number from 1 to 8"),
        ("hold = 2", 'hold = 2\nadd = "mango"', "exactly one of fruit, add and hold"),
        ("hold = 2", "hold = 2\nstars = 1", "a special has no stars"),
        ('name = "Crème Soleil"', "", "card 1: a recipe needs a name"),
        ("Crème Soleil", "x" * 201, "longer than the limit of 200"),
        ('"any"', '"mango", ' * 4, '"Crème Soleil" can never be filled: it needs mango 5 times'),
        ("stars = 3", 'colour = "red"', "blue against yellow would have no recipe"),
        (CLEAN, "[[card]]\nhold = 1", "the deck has only specials"),
        (CLEAN, 'name = "x"', "there are no cards"),
        (CLEAN, "[[card]]\nhold = 0x" + "f" * 9000, "number is too large"),
        (CLEAN, "[card]\nhold = 1", "in double brackets"),
        (CLEAN, "[[card]]\nhold = 1\n" * 301, "301 cards are more than the limit of 300"),
        (CLEAN, "card = " + "[" * 5000, "nested deeper than the limit"),
        (CLEAN, "#" * 300_000, "larger than the limit of 256 KiB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_names_the_file_the_card_and_the_cause(saved, clean, typed, message):
    assert message in fault(saved(CLEAN.replace(clean, typed)))


def test_every_fault_is_listed_up_to_twenty(saved):
    assert len(fault(saved(CLEAN.replace("berry", "bery"))).split("\n")) == 2
    assert len(fault(saved("[[card]]\nhold = 0\n" * 100)).split("\n")) == 21


@pytest.mark.parametrize(
    ("clean", "typed", "message"),
    [
        ('"green"', '"orange"', 'recipes with colour = "green", and the deck has none'),
        ('hold = 1\ncolour = "yellow"', "hold = 1", "red has 6 and 2, yellow has 6 and 1"),
        ("place = 3", "", "exactly one recipe with place = 3"),
        ('"banana", "orange", "orange"', '"orange", ' * 3, '"Early Bird" can never be filled'),
        ('add = "blueberry"\nplace = 2', 'add = "strawberry"\nplace = 1', "cannot go under"),
    ],
)
def test_a_deck_that_lacks_what_a_race_needs_is_refused_only_there(saved, clean, typed, message):
    path = saved(levels.USUAL_DECK.read_text(encoding="utf-8").replace(clean, typed))
    assert message in fault(path, "race")
    assert GAME["blend-off"].describe_deck(path)[0] == "Classic"


def test_a_deck_from_a_newer_release_says_so(saved):
    with pytest.raises(NewerFormat):
        read_deck(saved("version = 2\n" + CLEAN))


def test_a_name_that_looks_like_markup_stays_text(saved):
    name = "<b>{0} %s</b> '; DROP TABLE 🍓"
    assert read_deck(saved(CLEAN.replace("Crème Soleil", name))).cards[0].name == name


def test_a_recording_replays_after_its_deck_and_the_timings_are_gone(saved, monkeypatch):
    game, deck = GAME["blend-off"], saved(CLEAN)
    setup = game.set_up(seats("easy", "hard"), 1, deck=deck)
    _, log = play_out(game, setup)
    path = deck.with_suffix(".jsonl")
    path.write_bytes(Recording(game, setup, log, log[-1].tick + 1).encode())
    deck.unlink()
    monkeypatch.setattr(levels, "TIMINGS", deck)
    assert read_recording(path, GAME.get).entries == [entry for entry in log if not entry.refused]


@pytest.mark.parametrize(
    ("scenario", "message"),
    [
        ({"time_limt": 5}, 'did you mean "time_limit"'),
        ({"cards": ["Tide Poll"]}, 'did you mean "tide pool"'),
        ({"supply": 0}, "supply"),
        ({"supply": 1, "cards": ["Early Bird"]}, "can never be filled"),
        ({"cards": [{"hold": 1}]}, "no recipe"),
    ],
)
def test_a_scenario_that_cannot_be_played_is_refused(scenario, message):
    with pytest.raises(BadInput, match=message):
        GAME["blend-off"].start(set_up(scenario=scenario))


def test_a_mangled_deck_is_read_or_refused_and_one_that_is_read_can_be_dealt(saved):
    chance, outcomes = random.Random(1), set()
    values = ["0", "9", "1e999", "nan", "true", '""', '"any"', "[]", "[[1]]", "{}", "1979-05-27"]
    for _ in range(400):
        lines = CLEAN.split("\n")
        at = chance.randrange(len(lines))
        key = chance.choice(["name", "fruit", "add", "hold", "stars", "colour", "place", "card"])
        lines[at] = chance.choice(
            [f"{key} = {chance.choice(values)}", "", chance.choice(lines), lines[at][:-3]]
        )
        try:
            setup = set_up(deck=saved("\n".join(lines)))
        except BadInput:
            outcomes.add("refused")
        else:
            assert GAME["blend-off"].start(setup).view(0).orders
            outcomes.add("read")
    assert outcomes == {"read", "refused"}


def _mutate(content, chance):
    holder, key = content, chance.choice(list(content))
    while isinstance(holder[key], dict | list) and holder[key] and chance.random() < 0.9:
        holder = holder[key]
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    if chance.random() < 0.2:
        del holder[key]
    else:
        holder[key] = chance.choice(ODD_VALUES)


@pytest.mark.parametrize("key", GAME)
def test_a_match_on_mangled_content_is_refused_or_plays(key):
    game, chance, outcomes = GAME[key], random.Random(key), set()
    scenario = {"cards": ["Tide Pool", {"hold": 1}], "rolls": ["any"], "supply": 2, "row": 2}
    setups = [set_up(key), set_up(key, scenario=scenario | {"time_limit": 2, "blenders": 1})]
    for _ in range(150):
        content = copy.deepcopy(chance.choice(setups).content)
        _mutate(content, chance)
        chairs = tuple(seats(*["hard"] * chance.choice([1, 2, 2, 2, 4])))
        try:
            match = game.start(structs.replace(setups[0], content=content, seats=chairs))
        except BadInput:
            outcomes.add("refused")
            continue
        bots = Bots(game, match)
        match.skip()
        for _ in range(150):
            match.step(bots.moves())
        outcomes.add("played")
    assert outcomes == {"played", "refused"}


def test_the_classic_colours_are_one_pattern_with_the_fruits_renamed():
    def orders(colour, shift):
        """Each recipe plain, with the colour's Add and with its Hold, in yellow's fruit."""
        *plain, add, hold = (c for c in read_deck(levels.USUAL_DECK).cards if c.colour == colour)
        return [
            (order.stars, sorted((FRUITS.index(fruit) - shift) % 5 for fruit in order.recipe))
            for base in map(plain_order, plain)
            for order in (base, base.under(add, 4), base.under(hold, 4))
        ]

    yellow = orders("yellow", 0)
    assert [stars for stars, _ in yellow[::3]] == [2, 2, 3, 3, 4, 4]
    assert yellow == orders("blue", 1) == orders("red", 2) == orders("green", 3)


def test_no_stack_of_classic_adds_needs_more_than_three_of_a_fruit():
    cards = read_deck(levels.USUAL_DECK).cards
    assert sorted(card.fruit for card in cards if isinstance(card, AddCard)) == sorted(FRUITS)
    assert max(most_of_a_kind(card.fruit) for card in recipes(cards)) == 2


def test_every_colour_and_final_that_a_race_lacks_is_listed(saved):
    deck = saved('[[card]]\nname = "Duo"\nfruit = ["mango", "banana"]')
    assert len(fault(deck, "race").split("\n")) == 4 + 3
