"""All that the game says to a phone. page/types.js describes the same shapes."""

from collections.abc import Sequence
from gettext import NullTranslations
from typing import Literal

from msgspec import Raw, json, structs

from game.core.text import Words, tr, translated
from game.input.glyphs import PAD_GLYPHS
from game.stage.draw.pictures import Art, markup, tinted
from game.stage.page import Field, Key, Layer, Page

GLYPHS = PAD_GLYPHS["xbox"]
"""A key wears its button's letter, so that prompts on the big screen fit a phone too."""

Ending = Literal["replaced", "removed", "full"]

_NOTICES: dict[str, Words] = {
    "lost": tr("Looking for the game. Is this phone on the same Wi-Fi?"),
    "replaced": tr("The game is open in another tab."),
    "removed": tr("This phone has left the party. Scan the code to join again."),
    "full": tr("Too many phones are trying to join."),
    "retry": tr("Play here"),
}
"""What the page must be able to say when it has no link."""


class Encoder:
    """For one link, in its phone's language. Each picture travels once, with its first page.

    Pictures are not files, since which of them the server held would give the hands away.
    """

    def __init__(self, language: NullTranslations) -> None:
        self._language = language
        self._numbers: dict[tuple[Art, str | None], int] = {}
        self._fresh: dict[int, str] = {}
        self._keys: dict[str, tuple[Key, Raw]] = {}

    def welcome(self, token: str) -> bytes:
        notices = {name: self._words(words) for name, words in _NOTICES.items()}
        language = self._language.info().get("language", "en").replace("_", "-")
        return json.encode(
            {"type": "welcome", "token": token, "language": language, "notices": notices}
        )

    def ending(self, why: Ending) -> bytes:
        said, retry = self._words(_NOTICES[why]), self._words(_NOTICES["retry"])
        return json.encode({"type": "end", "why": why, "notice": said, "retry": retry})

    def buzz(self, seconds: float) -> bytes:
        return json.encode({"type": "buzz", "milliseconds": round(seconds * 1000)})

    def page(self, page: Page) -> bytes:
        self._fresh = {}
        shown = {
            "heading": self._words(page.heading),
            "line": self._words(page.line),
            "colour": page.colour,
            "emblem": self._picture(page.emblem),
            "corner": page.corner and self._key(page.corner),
            "field": page.field and self._field(page.field),
            "panels": [
                {"area": panel.area, "shape": panel.shape, "keys": list(map(self._key, panel.keys))}
                for panel in page.panels
            ],
            "layout": page.layout,
            "realTime": page.real_time,
        }
        return json.encode({"type": "page", "art": self._fresh, "page": shown})

    def _words(self, words: Words) -> str:
        return translated(words, self._language)

    def _field(self, field: Field) -> dict[str, object]:
        return structs.asdict(field) | {"label": self._words(field.label)}

    def _key(self, key: Key) -> Raw:
        """Most keys of a page are as they were on the last."""
        known = self._keys.get(key.name)
        if known is None or known[0] != key:
            self._keys[key.name] = known = key, Raw(json.encode(self._described(key)))
        return known[1]

    def _described(self, key: Key) -> dict[str, object]:
        glyph = GLYPHS[key.button] if key.button else None
        return {
            "name": key.name,
            "label": self._words(key.label),
            "figure": self._words(key.figure),
            "picture": self._picture(key.picture),
            "fill": key.fill,
            "glyph": glyph.label if glyph and not glyph.symbol else "",
            "active": key.button is not None or key.value is not None,
            "lit": key.lit,
            "dim": key.dim,
        }

    def _picture(self, layers: Sequence[Layer]) -> list[tuple[float, ...]]:
        return [
            (self._number(layer), layer.size, layer.x, layer.y, layer.angle, layer.flip)
            for layer in layers
        ]

    def _number(self, layer: Layer) -> int:
        which = layer.art, layer.tint
        if which not in self._numbers:
            self._numbers[which] = number = len(self._numbers)
            self._fresh[number] = tinted(markup(layer.art), layer.tint)
        return self._numbers[which]
