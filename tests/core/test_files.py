import pytest
from msgspec import Struct

from game.core.errors import BadInput, NewerFormat, quoted, unknown
from game.core.files import MAX_ITEMS, MAX_NESTING, MAX_TOML_BYTES, read_toml
from game.core.shapes import shaped

TEXT = 'version = 1\nname = "Crème brûlée"\n[[card]]\nsize = 2\n'
TABLE = {"name": "Crème brûlée", "card": [{"size": 2}]}


@pytest.fixture
def read(tmp_path):
    def read(data):
        path = tmp_path / "deck.toml"
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return read_toml(path, 1)

    return read


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(read, encoding, line_end):
    assert read(TEXT.replace("\n", line_end).encode(encoding)) == TABLE


def test_keys_are_read_in_any_letter_case(read):
    assert read("[[Card]]\nSIZE = 1\n[[card]]\nsize = 2") == {"card": [{"size": 1}, {"size": 2}]}


def test_brackets_and_dots_in_a_name_of_several_lines_are_text(read):
    assert read(f'name = """\n{"[." * 20}"""') == {"name": "[." * 20}


def test_a_wrong_shape_is_reported_on_one_short_line():
    class Card(Struct, forbid_unknown_fields=True):
        pass

    with pytest.raises(BadInput) as raised:
        shaped({"\x1b[2J\n" * 1000: 1}, Card, "deck.toml")
    assert str(raised.value).isprintable()
    assert len(str(raised.value)) < 250


def test_curly_quotes_inside_a_name_are_text(read):
    assert read('name = "Jo’s “best”"') == {"name": "Jo’s “best”"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        (b"\x89PNG\0\0\x01", "not a text file"),
        ("\nname = “Jo”", "line 2 has a curly quote"),
        ('\nname = "Jo”\nsize = 1', "line 2 has a curly quote"),
        ('a = """\n\n"""\nname = “Jo”', "line 4 has a curly quote"),
        ("name = ", "missing after the ="),
        ("name = 'Sam's best'", "apostrophe go in double quotes"),
        ("red = ['Pip', 'O'Malley']", "apostrophe go in double quotes"),
        ("name = 'Sam", "closing quote"),
        ('name = "The "Big" One"', "two ends only"),
        ('fruit = ("mango", "orange")', "square brackets"),
        ('fruit = {"mango", "orange"}', "square brackets"),
        ('fruit = "mango", "orange"', "square brackets"),
        ('name = "Jo",', "delete the comma"),
        ('name = "Jo";', "delete the mark"),
        ('name = "Jo" stars = 3', "line of its own"),
        ("stars = 3 stars", "number alone"),
        ("wait = 1,5", "a point"),
        ("wait = .5", "number plainly"),
        ("move 1 = 3", "in place of a space"),
        ("// mine", "comment with #"),
        ("[my kittens]", "one word in matching brackets"),
        (r"{\rtf1\ansi name}", "Make Plain Text"),
        ("size = 1\nname = Jo", r"line 2 \(name = Jo\): words go in quotes"),
        ('name = "Jo’s\nsize = 1', "line 1 .* closing quote"),
        ('name = "Jo', "line 1 .* closing quote"),
        ('a = ["b" "c"]', "a comma"),
        ("[[card]]\nsize = 1\nsize = 2", "line 3 .* heading in brackets"),
        ("[card]\n[card]", "line 2 .* double brackets"),
        ("```toml\nsize = 1\n```", "line 1 .* delete this line"),
        ("size: 1", "key = value"),
        (r'name = "AC\DC"', "backslash twice"),
        ('a = ["""\n""", ' + "[" * 50_000, f"limit of {MAX_NESTING}"),
        ("a = '''\n" + "]" * 9000 + "'''\nb = " + "[" * 9000, f"limit of {MAX_NESTING}"),
        ("a = [" + "1," * MAX_ITEMS + "]", "keys and values"),
        ("name = 1\nName = 2", "given twice"),
        ('version = "one"', "whole number"),
        ("size = " + "9" * 5000, "number is too large"),
        ("size = 0x" + "f" * 9000, "number is too large"),
        ("a = " + "[" * 50_000, f"limit of {MAX_NESTING}"),
        ("a." * 50_000 + "a = 1", f"limit of {MAX_NESTING}"),
        ("#" * (MAX_TOML_BYTES + 1), "larger than the limit"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_bad_file_is_refused_by_name_with_the_cause(read, data, cause):
    with pytest.raises(BadInput, match=f"deck.toml.*{cause}"):
        read(data)


def test_a_later_version_is_told_from_damage(read):
    with pytest.raises(NewerFormat, match="newer"):
        read("version = 2")


def test_a_folder_or_a_missing_file_is_refused(tmp_path):
    with pytest.raises(BadInput, match="not a file"):
        read_toml(tmp_path, 1)
    with pytest.raises(BadInput, match="cannot be read"):
        read_toml(tmp_path / "gone.toml", 1)
    with pytest.raises(BadInput, match="cannot be read"):
        read_toml(tmp_path / ("x" * 5000), 1)


def test_a_misspelt_word_gets_the_nearest_or_else_the_list():
    assert str(unknown("fruit", "Bananna", ["banana", "mango"])).endswith('did you mean "banana"?')
    assert str(unknown("fruit", "zzz", ["banana", "mango"])).endswith("choose from: banana, mango")


def test_a_quoted_word_stays_on_one_short_line():
    assert quoted("a\nb\x1b") == '"a?b?"'
    assert len(quoted("x" * 10_000)) < 70
