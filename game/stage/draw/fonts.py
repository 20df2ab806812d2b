"""Which font draws a character: one of ours, or else one that a thread finds on the system."""

import threading
import time
import unicodedata
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import cache, lru_cache

from game.core.names import characters, is_emoji, is_invisible
from game.core.text import Text, tr
from game.paths import ASSETS
from game.stage.draw import font_files
from game.stage.draw.font_files import FontFile

MAIN = ASSETS / "fonts" / "Baloo2-ExtraBold.ttf"
CYRILLIC_AND_GREEK = MAIN.with_name("MPLUSRounded1c-ExtraBold.ttf")
ARABIC = MAIN.with_name("BalooBhaijaan2-ExtraBold.ttf")


class NoFont(Enum):
    SEEKING = auto()
    NOWHERE = auto()


Face = FontFile | NoFont


@cache
def bundled() -> tuple[FontFile, ...]:
    return tuple(filter(None, map(font_files.read_font, (MAIN, CYRILLIC_AND_GREEK, ARABIC))))


def _first_with(character: str, fonts: Iterable[FontFile]) -> FontFile | None:
    letters = [letter for letter in character if not is_invisible(letter)]
    return next((font for font in fonts if all(map(font.has, letters))), None)


@lru_cache(maxsize=1024)
def _bundled_face(character: str) -> FontFile | None:
    """A mark belongs with its letter, so it is tried both composed and apart."""
    if is_emoji(character):
        return None
    fonts = bundled()
    if unicodedata.name(character[0], "").startswith(("GREEK", "CYRILLIC")):
        fonts = fonts[1:]  # The main font has a few Greek letters, as signs for mathematics.
    forms = (character, *(unicodedata.normalize(form, character) for form in ("NFC", "NFD")))
    return next(filter(None, (_first_with(form, fonts) for form in forms)), None)


def _best(character: str, fonts: list[FontFile]) -> FontFile | None:
    """An emoji prefers a colour font, and anything else a plain one."""
    wanted = is_emoji(character)
    return _first_with(character, sorted(fonts, key=lambda font: font.in_colour != wanted))


class Finder:
    """Every method is for the main thread. What a search finds is used only after `collect`."""

    def __init__(self) -> None:
        self.edition = 0
        """Text that was measured or drawn in an earlier edition may be out of date."""
        self._faces: dict[str, Face] = {}
        self._found: list[FontFile] = []
        self._broken: set[FontFile] = set()
        self._wanted: set[str] = set()
        self._search: threading.Thread | None = None
        self._results: dict[str, Face] = {}

    def face(self, character: str) -> Face:
        if face := _bundled_face(character) or self._faces.get(character):
            return face
        known = _best(character, self._found)
        if known and known.in_colour == is_emoji(character):
            self._faces[character] = known
        else:
            self._faces[character] = NoFont.SEEKING
            self._wanted.add(character)
        return self._faces[character]

    def lacking(self, text: str) -> list[str]:
        """The characters that no font has. One that is still being sought is not among them."""
        return [each for each in characters(text) if self.face(each) is NoFont.NOWHERE]

    def reject(self, font: FontFile) -> None:
        """For a file that lists a letter and then cannot draw it."""
        self._broken.add(font)
        self._found = [other for other in self._found if other != font]
        for character in [each for each, face in self._faces.items() if face == font]:
            self._faces[character] = NoFont.SEEKING
            self._wanted.add(character)

    @property
    def busy(self) -> bool:
        return bool(self._wanted or self._search)

    def collect(self) -> list[str]:
        """Call between frames. Returns the characters that have just proved to have no font."""
        results: dict[str, Face] = {}
        if self._search and not self._search.is_alive():
            self._search, results, self._results = None, self._results, {}
            self._faces |= results
            fonts = (face for face in results.values() if isinstance(face, FontFile))
            self._found = list(dict.fromkeys((*self._found, *fonts)))
            self.edition += 1
        if self._wanted and not self._search:
            self._results, self._wanted = dict.fromkeys(self._wanted, NoFont.NOWHERE), set()
            work = self._results, frozenset(self._broken)
            self._search = threading.Thread(target=_seek, args=work, name="fonts", daemon=True)
            self._search.start()
        return [character for character, face in results.items() if face is NoFont.NOWHERE]


def _seek(results: dict[str, Face], broken: frozenset[FontFile]) -> None:
    open_cases = set(results)
    for path in font_files.system_fonts():
        if not open_cases:
            return
        if (font := font_files.read_font(path)) is None or font in broken:
            continue
        for character in list(open_cases):
            time.sleep(0)  # Hands the interpreter to the main thread, if that is waiting.
            if _first_with(character, [font]):
                if font.in_colour == is_emoji(character):
                    results[character] = font
                    open_cases.remove(character)
                elif results[character] is NoFont.NOWHERE:
                    results[character] = font


def no_font_for(lacking: Sequence[str]) -> Text:
    """The first is given by its number, since it cannot be shown."""
    return tr(
        "No font on this computer has the letter {code}, so it shows as a box.",
        code=" ".join(f"U+{ord(letter):04X}" for letter in lacking[0][:3]),
    )


finder = Finder()
