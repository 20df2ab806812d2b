"""A language with one letter, in which any English that reaches the screen stands out."""

import re
from gettext import NullTranslations

from game.core import languages

LETTER = "ø"


def _blotted(message):
    return re.sub(r"(\{[^}]*\})|[^\W\d]", lambda found: found[1] or LETTER, message)


class Pseudo(NullTranslations):
    """It knows only the messages that the shipped catalogues have."""

    def __init__(self):
        super().__init__()
        keys = languages.load(languages.codes()[-1])._catalog
        self._known = {key if isinstance(key, str) else key[0] for key in keys}

    def pgettext(self, context, message):
        key = f"{context}\x04{message}" if context else message
        return _blotted(message) if key in self._known else message

    def gettext(self, message):
        return self.pgettext("", message)

    def npgettext(self, context, message, plural, count):
        return self.pgettext(context, message)

    def ngettext(self, message, plural, count):
        return self.pgettext("", message)


def unmarked(text, names):
    """The words that are neither translated nor one of `names`. A lone letter is a key's."""
    for name in sorted(names, key=len, reverse=True):
        text = text.replace(name, " ")
    return re.findall("[A-Za-z]{2,}", text)
