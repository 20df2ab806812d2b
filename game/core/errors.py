"""Faults that are the player's to mend, worded for the player."""

from collections.abc import Iterable, Sequence

from game.core.text import Text, Words, joined, tr

_LONGEST_QUOTE = 60


class BadInput(Exception):
    """A file, argument or choice that cannot be used. Its `str` names the cause in English."""

    def __init__(self, words: Words) -> None:
        super().__init__(words)
        self.words = words
        self.clause = words
        """Without a full stop, to go inside a longer notice."""


class ManyFaults(BadInput):
    """Every fault that was found, one to a line."""

    def __init__(self, faults: Sequence[Words]) -> None:
        super().__init__(joined(faults, "\n"))
        self.faults = faults


def faults_of(error: BadInput) -> Sequence[Words]:
    return error.faults if isinstance(error, ManyFaults) else [error.words]


class Unreadable(BadInput):
    """The system would not hand a file over, which says nothing of what the file holds."""


class NewerFormat(BadInput):
    """A file written by a later release. It is not damaged, so it must be left as it is."""

    def __init__(self, name: str, version: int, known: int) -> None:
        clause = tr(
            "{file} is from a newer Blend Night (version {version}; this one reads up to "
            "{known}). Update the game to open it",
            file=name,
            version=version,
            known=known,
        )
        super().__init__(sentence(clause))
        self.clause = clause


def about(place: Words, fault: Words) -> Text:
    """A fault, after the file or the line that has it."""
    return tr("{place}: {fault}", place=place, fault=fault)


def sentence(clause: Words) -> Text:
    return tr("{clause}.", clause=clause)


def one_line(text: object, longest: int) -> str:
    """Text from a file, with nothing in it that a terminal would act on."""
    whole = str(text)
    shown = "".join(letter if letter.isprintable() else "?" for letter in whole[:longest])
    return shown + "..." * (len(whole) > longest)


def quoted(text: object) -> str:
    """A player's word as it may appear in a one-line message."""
    return f'"{one_line(text, _LONGEST_QUOTE)}"'


def unknown(kind: Words, word: object, choices: Iterable[str]) -> Text:
    """Say that a word is not one of the choices, and suggest the nearest.

    `kind` is a whole phrase such as tr("unknown fruit"), since the two words may have to agree.
    """
    words, given = list(choices), quoted(word)
    import difflib  # Late: every launch would pay for it.

    near = difflib.get_close_matches(str(word)[:_LONGEST_QUOTE].casefold(), words, n=1)
    if near:
        return tr(
            "{unknown} {word}; did you mean {near}?", unknown=kind, word=given, near=quoted(near[0])
        )
    known = ", ".join(words) or tr("none here")
    return tr("{unknown} {word}; choose from: {known}", unknown=kind, word=given, known=known)
