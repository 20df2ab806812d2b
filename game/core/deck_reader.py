"""Reading any game's deck as a player types it. A game declares only its own fields."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from game.core import languages
from game.core.errors import ManyFaults, about, quoted, unknown
from game.core.files import read_toml
from game.core.names import shortened, tidy_name
from game.core.text import Text, Words, tr, translated
from game.core.typos import CURLY_QUOTES

VERSION = 1
UNKNOWN_KEY = tr("unknown key")
_MOST_FAULTS = 20
_COLOURS = (
    # Translators: for each word "in a deck file", list all its spellings, with commas between.
    tr("red", context="in a deck file"),
    tr("blue", context="in a deck file"),
    tr("yellow", context="in a deck file"),
    tr("green", context="in a deck file"),
)

Word = TypeVar("Word", bound=str)


def plain_word(text: str) -> str:
    """The same for any letter case, for "move 1" and "move_1", and for "color" and "colour"."""
    folded = unicodedata.normalize("NFKC", text).strip().casefold()
    return re.sub(r"[\s_/]+", "-", folded).replace("color", "colour")


def _unaccented(word: str) -> str:
    letters = unicodedata.normalize("NFD", plain_word(word))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def _dictionary(words: tuple[Text, ...]) -> dict[str, str]:
    return {
        _unaccented(spelling): str(word)
        for code in reversed(languages.codes())
        for word in words
        for spelling in translated(word, languages.load(code)).split(",")
    }


class DeckReader:
    """Reads values, noting each fault and going on with a stand-in so that the rest are found."""

    def __init__(
        self, source: Words, spellings: Mapping[str, str] | None = None, words: Iterable[Text] = ()
    ) -> None:
        """`source` begins each message, and `spellings` maps other words to the game's own.

        `words` are those that may be written in any shipped language, as the colours may.
        """
        self._source, self._spellings = source, spellings or {}
        self._words = (*_COLOURS, *words)
        self._faults: list[Words] = []
        self.where: Words = ""

    def read(
        self, path: Path, keys: Iterable[str], longest_name: int, repeated: str = ""
    ) -> dict[str, Any]:
        """The top of a file, whose `name` is the file's own unless it gives another."""
        given = self.keys(read_toml(path, VERSION, repeated), [*keys, "version"])
        if "name" in given:
            return given | {"name": self.name(given["name"], longest_name)}
        return given | {"name": tidy_name(shortened(tidy_name(path.stem), longest_name)) or "Deck"}

    def note(self, cause: Words) -> None:
        self._faults.append(about(self.where, cause) if self.where else cause)

    def raise_any(self) -> None:
        causes = self._faults[:_MOST_FAULTS]
        if len(self._faults) > _MOST_FAULTS:
            causes.append(tr("there are more faults than these {limit}", limit=_MOST_FAULTS))
        if causes:
            raise ManyFaults([about(self._source, cause) for cause in causes])

    def word(self, kind: Words, value: object, choices: Iterable[Word]) -> Word | None:
        text, known = plain_word(str(value)), list(choices)
        for spelling in (str(value).casefold(), text, self._spellings.get(text)):
            for choice in known:
                if spelling in (choice, plain_word(choice)):
                    return choice
        english = self.in_english(text)
        if found := next((choice for choice in known if choice == english), None):
            return found
        if curly := next((mark for mark in CURLY_QUOTES if mark in text), None):
            self.note(
                tr(
                    '{word} has a curly quote ({mark}); type a straight " in its place',
                    word=quoted(value),
                    mark=curly,
                )
            )
        elif len(self._faults) <= _MOST_FAULTS:
            self.note(unknown(kind, str(value).strip(), map(str, known)))
        return None

    def in_english(self, word: str) -> str | None:
        return _dictionary(self._words).get(_unaccented(word))

    def keys(
        self, table: Mapping[str, Any], known: Iterable[str], kind: Words = UNKNOWN_KEY
    ) -> dict[str, Any]:
        names = list(map(str, known))
        values: dict[str, Any] = {}
        for name, value in table.items():
            if (key := self.word(kind, name, names)) in values:
                self.note(tr("{key} is given twice", key=key))
            elif key:
                values[key] = value
        return values

    def section(self, heading: str, value: object, known: Iterable[str]) -> dict[str, Any]:
        if isinstance(value, dict):
            return self.keys(value, known, tr("unknown key in [{heading}]", heading=heading))
        self.note(
            tr(
                "{heading} must be a table that starts with [{heading}], in single brackets",
                heading=heading,
            )
        )
        return {}

    def number(self, key: str, value: object, most: int, least: int = 1) -> int:
        text = str(value).strip().removesuffix(".0")
        if re.fullmatch(r"[0-9]{1,3}", text) and least <= int(text) <= most:
            return int(text)
        self.note(
            tr(
                "{key} must be a whole number from {least} to {most}, not {value}",
                key=key,
                least=least,
                most=most,
                value=quoted(value),
            )
        )
        return least

    def seconds(self, key: str, value: object, least: float, most: float) -> float:
        text = str(value).strip()
        if re.fullmatch(r"[0-9]+(\.[0-9]+)?", text) and least <= float(text) <= most:
            return float(text)
        self.note(
            tr(
                "{key} must be a number of seconds, {least:g} to {most:g}, not {value}",
                key=key,
                least=least,
                most=most,
                value=quoted(value),
            )
        )
        return least

    def name(self, value: object, longest: int) -> str:
        if not isinstance(value, str):
            self.note(tr("the name must be text in quotes, not {value}", value=quoted(value)))
        elif not (name := tidy_name(value)):
            self.note(tr("the name is empty; give it a letter that shows"))
        elif len(name) > longest:
            self.note(tr("the name is longer than the limit of {limit} characters", limit=longest))
        else:
            return name
        return "?"
