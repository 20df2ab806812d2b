"""Faults that are the player's to mend, worded for the player."""

import difflib
from collections.abc import Iterable

_LONGEST_QUOTE = 60


class BadInput(Exception):
    """A file, argument or choice that cannot be used. The message names the cause."""


class Unreadable(BadInput):
    """The system would not hand a file over, which says nothing of what the file holds."""


class NewerFormat(BadInput):
    """A file written by a later release. It is not damaged, so it must be left as it is."""

    def __init__(self, name: str, version: int, known: int) -> None:
        super().__init__(
            f"{name} is from a newer Blend Night (version {version}; this one reads up to "
            f"{known}). Update the game to open it."
        )


def one_line(text: object, longest: int) -> str:
    """Text from a file, with nothing in it that a terminal would act on."""
    whole = str(text)
    shown = "".join(letter if letter.isprintable() else "?" for letter in whole[:longest])
    return shown + "..." * (len(whole) > longest)


def quoted(text: object) -> str:
    """A player's word as it may appear in a one-line message."""
    return f'"{one_line(text, _LONGEST_QUOTE)}"'


def unknown(kind: str, word: object, choices: Iterable[str]) -> str:
    """Say that a word is not one of the choices, and suggest the nearest."""
    words = list(choices)
    near = difflib.get_close_matches(str(word)[:_LONGEST_QUOTE].casefold(), words, n=1)
    if near:
        return f"unknown {kind} {quoted(word)}; did you mean {quoted(near[0])}?"
    return f"unknown {kind} {quoted(word)}; choose from: {', '.join(words) or 'none here'}"
