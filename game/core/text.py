"""Sentences for the player. They are values, and become words only when they are drawn."""

from collections.abc import Sequence
from functools import lru_cache
from gettext import NullTranslations

from msgspec import Struct, structs

_ENGLISH = NullTranslations()
_catalogue = _ENGLISH


class Text(Struct, frozen=True, cache_hash=True):
    """Made by `tr`. `str` gives its English, for the command line and logs."""

    message: str
    plural: str
    context: str
    arguments: tuple[tuple[str, "Words | float"], ...]

    def __str__(self) -> str:
        return _worded(self, _ENGLISH)


Words = Text | str
"""A plain string is shown as it is, so it is for names and figures alone."""


def tr(message: str, plural: str = "", /, *, context: str = "", **arguments: Words | float) -> Text:
    """A whole sentence. `context` tells apart two meanings of the same English.

    >>> str(tr("{name} has {count} star", "{name} has {count} stars", name="Zoë", count=2))
    'Zoë has 2 stars'

    With no arguments braces mean nothing, so a title from a file may be given as the message.
    """
    return Text(message, plural, context, tuple(arguments.items()))


def with_count(text: Text, count: float) -> Text:
    """A sentence that was declared before its figure was known.

    >>> str(with_count(tr("{count} star", "{count} stars"), 1.0))
    '1 star'
    """
    figure = int(count) if float(count).is_integer() else count
    return structs.replace(text, arguments=(*text.arguments, ("count", figure)))


def listed(items: Sequence[Words]) -> Words:
    """
    >>> str(listed(["Fox", "Pig", "Bear"]))
    'Fox, Pig and Bear'
    """
    *others, last = items
    if not others:
        return last
    return tr("{others} and {last}", others=joined(others), last=last)


def joined(items: Sequence[Words], between: str = ", ") -> Words:
    """Whole sentences or names, one after another. Long lists nest by halves, to stay shallow."""
    if len(items) < 2:
        return items[0] if items else ""
    half = len(items) // 2
    first, second = joined(items[:half], between), joined(items[half:], between)
    return Text("", "", "", (("first", first), ("between", between), ("second", second)))


def translated(words: Words, language: NullTranslations | None = None) -> str:
    """What is drawn, in the present language unless its reader has another."""
    return words if isinstance(words, str) else _worded(words, language or _catalogue)


def catalogue() -> NullTranslations:
    return _catalogue


def use_catalogue(chosen: NullTranslations) -> None:
    global _catalogue
    _catalogue = chosen


@lru_cache(maxsize=2048)
def _worded(text: Text, language: NullTranslations) -> str:
    arguments = {
        name: _worded(value, language) if isinstance(value, Text) else value
        for name, value in text.arguments
    }
    if not text.message:
        return "".join(map(str, arguments.values()))
    if text.plural:
        count = _plural_count(arguments["count"])
        if text.context:
            wording = language.npgettext(text.context, text.message, text.plural, count)
        else:
            wording = language.ngettext(text.message, text.plural, count)
    elif text.context:
        wording = language.pgettext(text.context, text.message)
    else:
        wording = language.gettext(text.message)
    return wording.format_map(arguments) if arguments else wording


def _plural_count(count: str | float) -> int:
    """Catalogues know whole numbers alone. A fraction takes the form that two takes."""
    figure = abs(float(count))
    return int(figure) if figure.is_integer() else 2
