"""What may stand in a name that a player typed, and where its characters begin and end."""

import re
import unicodedata

_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_SELECTOR_OR_TAG = re.compile("[\ufe00-\ufe0f\U000e0020-\U000e007f\U000e0100-\U000e01ef]")
_EMOJI = re.compile("[\ufe0f\U0001f000-\U0001faff]")
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
_TRAILING = re.compile("[\u0e33\u0eb3\u1160-\u11ff\uff9e\uff9f\U0001f3fb-\U0001f3ff]")
"""Letters that finish the one before: Thai and Korean vowels, voicing marks and skin tones."""
_VIRAMAS = frozenset("\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d")
"""In the scripts of India, they join two consonants into one shape."""


def is_plain(letter: str) -> bool:
    """Not a control, a direction override, half a surrogate pair or a line break.

    Joiners pass, as Persian and emoji need them, and so do letters newer than Python's tables.
    """
    category = unicodedata.category(letter)
    return category not in ("Cc", "Cf", "Cs", "Zl", "Zp") or is_invisible(letter)


def has_visible_letter(name: str) -> bool:
    return any(
        is_plain(letter)
        and unicodedata.category(letter)[0] not in "MZ"
        and letter not in _BLANK_LETTERS
        and not is_invisible(letter)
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


def is_invisible(letter: str) -> bool:
    """It only steers the letters beside it, so a font need not have it."""
    return letter in _JOINERS or bool(_SELECTOR_OR_TAG.match(letter))


def is_emoji(character: str) -> bool:
    """Whether it is meant to be a colour picture."""
    first = character[0]
    wide = "\u2300" <= first < "\u2c00" and unicodedata.east_asian_width(first) == "W"
    return "\ufe0e" not in character and (wide or bool(_EMOJI.search(character)))


def characters(text: str) -> list[str]:
    """What a reader takes for single characters, such as a letter with its accents, or a flag.

    >>> characters("e\u0301🇫🇷👍🏽!") == ["e\u0301", "🇫🇷", "👍🏽", "!"]
    True
    """
    found: list[str] = []
    for letter in text:
        if found and letter >= "\u0300" and _continues(found[-1], letter):
            found[-1] += letter
        else:
            found.append(letter)
    return found


def _continues(character: str, letter: str) -> bool:
    last, category = character[-1], unicodedata.category(letter)
    if category[0] == "M" or is_invisible(letter) or _TRAILING.match(letter):
        return True
    if _FLAG.fullmatch(character + letter):
        return True
    if character.rstrip("\u200d")[-1:] in _VIRAMAS and category == "Lo":
        return ord(letter) >> 7 == ord(character[0]) >> 7
    return (
        last == "\u200d" and _EMOJI.search(character) is not None and category in ("So", "Sm", "Cn")
    )


def shortened(text: str, longest: int) -> str:
    """At most this many code points, and no part of a character."""
    kept = ""
    for character in characters(text[: longest + 1]):
        if len(kept) + len(character) > longest:
            break
        kept += character
    return kept


def without_last(text: str, count: int) -> str:
    return "".join(characters(text)[: -count or None])
