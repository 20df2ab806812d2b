"""Sentences for the player. They are values, and become words only when they are drawn."""

from collections.abc import Sequence
from functools import lru_cache
from gettext import NullTranslations

from msgspec import Struct, structs

ENGLISH = NullTranslations()
CARD_NAME = "the name on a card"
_catalogue = ENGLISH


class Text(Struct, frozen=True, cache_hash=True):
    """Made by `tr`. `str` gives its English, for the command line and logs."""

    message: str
    plural: str
    context: str
    arguments: tuple[tuple[str, "Words | float"], ...]

    def __str__(self) -> str:
        return _worded(self, ENGLISH)


Words = Text | str
"""A plain string is shown as it is, so it is for names and figures alone."""


def tr(message: str, plural: str = "", /, *, context: str = "", **arguments: Words | float) -> Text:
    """A whole sentence. `context` tells apart two meanings of the same English.

    >>> str(tr("{name} has {count} star", "{name} has {count} stars", name="Zoë", count=2))
    'Zoë has 2 stars'

    With no arguments braces mean nothing, so a title from a file may be given as the message.
    """
    return Text(message, plural, context, tuple(arguments.items()))


def card_name(name: str) -> Text:
    """An order's or a kitten's. A player's own is never taken for a word of the menus."""
    return tr(name, context=CARD_NAME)


def number(value: float) -> Text:
    """A figure alone, with the language's decimal mark."""
    return Text("", "", "", (("figure", int(value) if float(value).is_integer() else value),))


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


# Translators: what stands between the 2 and the 5 of two and a half.
_DECIMAL_MARK = tr(".", context="decimal mark")


class _Decimal(Struct):
    value: float
    mark: str

    def __format__(self, spec: str) -> str:
        return format(self.value, spec).replace(".", self.mark)


def _argument(value: Words | float, language: NullTranslations) -> object:
    if isinstance(value, float):
        return _Decimal(value, _worded(_DECIMAL_MARK, language))
    return _worded(value, language) if isinstance(value, Text) else value


@lru_cache(maxsize=2048)
def _worded(text: Text, language: NullTranslations) -> str:
    arguments = {name: _argument(value, language) for name, value in text.arguments}
    if not text.message:
        return "".join(map(format, arguments.values()))
    if text.plural:
        count = _plural_count(str(dict(text.arguments)["count"]))
        if text.context:
            wording = language.npgettext(text.context, text.message, text.plural, count)
        else:
            wording = language.ngettext(text.message, text.plural, count)
    elif text.context:
        wording = language.pgettext(text.context, text.message)
    else:
        wording = language.gettext(text.message)
    return wording.format_map(arguments) if arguments else wording


def _plural_count(count: str) -> int:
    """Catalogues know whole numbers alone. A fraction takes the form that two takes."""
    figure = abs(float(count))
    return int(figure) if figure.is_integer() else 2
