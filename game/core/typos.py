"""Advice on a mistyped line of TOML, for someone who has never heard of TOML."""

import re

from game.core.errors import one_line
from game.core.text import Text, tr

CURLY_QUOTES = "“”‘’„«»"

_LONGEST_LINE = 200
_VALUE = r"[^=]*=\s*"
_BY_LOOK = {
    r"\[(?!\s*[\"'])": (
        tr(
            "a heading is one word in matching brackets, alone on its line; "
            "a heading that is repeated takes double brackets"
        )
    ),
    r"(//|;|--|/\*)": tr("start a comment with #"),
    r"[\w -]+:": tr("type = in place of the colon, as in key = value"),
    r"[\w-]+ +[\w -]*\w\s*=": tr("the part before = is one word; type - in place of a space"),
    _VALUE + r"=": tr("type only one ="),
    _VALUE + r"(#|$)": tr("something is missing after the ="),
    _VALUE + r"[({]\s*[\"']": tr('a list goes in square brackets, like ["this", "that"]'),
    _VALUE + r"\d+,\d": tr("type a point in place of the comma, like 1.5"),
    _VALUE + r"(0\d|\.\d)": tr("write the number plainly, like 3 or 0.5"),
    _VALUE + r"\d[\d.]*\s*[^\d\s.#]": (
        tr('write the number alone, with nothing after it, or put words in quotes, like "this"')
    ),
    _VALUE + r"[^#]*[\"'\]]\s*[,;.]\s*$(?<![\"'],)": tr("delete the mark at the end of the line"),
    _VALUE + r"[^\"#]*'[^',]*\w'\w": (
        tr('words with an apostrophe go in double quotes, like "Sam\'s"')
    ),
    _VALUE + r"\"[^\"]*\"\s*,\s*$": tr("delete the comma at the end of the line"),
    _VALUE + r"\"[^\"]*\"\s*,\s*\"": tr('a list goes in square brackets, like ["this", "that"]'),
    _VALUE + r"\"[^\"]*\"\s*[\w-]+\s*=": tr("each key = value goes on a line of its own"),
    _VALUE + r"\"[^\"]*\"[^\"#]*\".*\"": (
        tr("keep double quotes at the two ends only, and use ' inside, like \"The 'Big' One\"")
    ),
}
"""By a pattern that the line begins with. The first to match wins."""
_BY_ERROR = {
    "Invalid value": tr('words go in quotes, like "this", with one comma between those of a list'),
    "Invalid statement": tr("delete this line, or make it a comment with #"),
    "Illegal character": tr("a closing quote may be missing"),
    "Unterminated string": tr("a closing quote may be missing"),
    "Expected \"'": tr("a closing quote may be missing"),
    "Found invalid character": tr("a closing quote may be missing; if not, type the line again"),
    "Unclosed array": tr("a comma or a ] is missing here, or on the line before"),
    "Cannot overwrite": tr(
        "this key is given twice; a heading in brackets may be missing above it"
    ),
    "Expected '='": tr("write key = value, and start a comment with #"),
    "Expected newline": tr("delete what follows the closing quote or bracket, or put # before it"),
    "Unescaped": tr("type a backslash twice"),
    "Invalid hex": tr("type a backslash twice"),
    "Escaped character": tr("type a backslash twice"),
}
"""By how the parser's message begins."""
_OTHERWISE = tr('type the line again in the form name = "Some words"')


def advice(text: str, bare: str, error: str) -> Text:
    """`bare` is the text less its strings and comments, and `error` is what the parser said."""
    lines = text.rstrip().split("\n")
    place = re.search(r"\(at line (\d+), column \d+\)$", error)
    at = min(int(place[1]), len(lines)) if place else len(lines)
    # A curly quote that should have closed a string lies inside it, as an apostrophe may.
    suspects = [*enumerate(bare.split("\n"), start=1), (at, re.sub(r"’(?=\w)", "", lines[at - 1]))]
    for number, line in suspects:
        if curly := next((mark for mark in line if mark in CURLY_QUOTES), None):
            return tr(
                'line {number} has a curly quote ({mark}); type a straight " in its place',
                number=number,
                mark=curly,
            )
    line = lines[at - 1].strip()
    tips = [tip for start, tip in _BY_ERROR.items() if error.startswith(start)]
    # After an unclosed list, or with a repeated key, the line itself is well formed.
    in_list = error.startswith("Unclosed array") and not re.match(_VALUE + r"\['", line)
    if not in_list and not (error.startswith("Cannot overwrite") and "=" in line):
        start = line[:_LONGEST_LINE]
        tips[:0] = [tip for look, tip in _BY_LOOK.items() if re.match(look, start)]
    tip = tips[0] if tips else _OTHERWISE
    return tr(
        "line {number} ({line}): {tip}", number=at, line=one_line(line, _LONGEST_LINE), tip=tip
    )
