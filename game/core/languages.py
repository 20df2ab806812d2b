"""The shipped languages. Each is found by its catalogue's file, and names itself."""

from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations

from game.core.text import ENGLISH, tr, translated
from game.paths import ASSETS

FOLDER = ASSETS / "languages"
SOURCE = "en"
"""The language that the code is written in. It needs no catalogue."""
# Translators: your language's name for itself, such as Deutsch.
_OWN_NAME = tr("English", context="this language's own name")


@cache
def codes() -> tuple[str, ...]:
    return SOURCE, *sorted(path.stem for path in FOLDER.glob("*.mo"))


@cache
def load(code: str) -> NullTranslations:
    if code == SOURCE:
        return ENGLISH
    with (FOLDER / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)


def name_of(code: str) -> str:
    return translated(_OWN_NAME, load(code))


def matching(tag: str) -> str | None:
    """The shipped language for a tag such as de, de-AT or pt_BR.UTF-8."""
    known = {code.casefold(): code for code in codes()}
    wanted = tag.strip().casefold().replace("-", "_").partition(".")[0]
    language = wanted.partition("_")[0]
    kindred = (code for key, code in known.items() if key.partition("_")[0] == language)
    return known.get(wanted) or next(kindred, None)


def first_known(tags: Iterable[str]) -> str | None:
    return next(filter(None, map(matching, tags)), None)
