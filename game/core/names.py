"""What may stand in a name that a player typed."""

import re
import unicodedata

_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def is_plain(letter: str) -> bool:
    """Not a control, a direction override, half a surrogate pair or a line break.

    Joiners pass, as Persian and emoji need them, and so do letters newer than Python's tables.
    """
    return letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs", "Zl", "Zp")


def has_visible_letter(name: str) -> bool:
    return any(
        is_plain(letter)
        and unicodedata.category(letter)[0] not in "MZ"
        and letter not in _JOINERS + _BLANK_LETTERS
        for letter in name
    )


def is_name(name: str) -> bool:
    """Something in it shows, and nothing in it disturbs the text around it."""
    return has_visible_letter(name) and all(map(is_plain, name))


def tidy_name(name: str) -> str:
    """Plain letters with single spaces, or "" if nothing would show."""
    spaced = (" " if unicodedata.category(c) == "Cc" or c.isspace() else c for c in name)
    whole = re.sub("[\ud800-\udfff]", "?", "".join(spaced))
    tidy = " ".join(unicodedata.normalize("NFC", "".join(filter(is_plain, whole))).split())
    return tidy if has_visible_letter(tidy) else ""
