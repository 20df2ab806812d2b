"""What is printed on each key, and on each make of pad."""

import pygame

from game.core.text import tr
from game.input.bindings import Family
from game.input.buttons import DIRECTIONS, Button, Glyph, Shape
from game.input.sdl import sdl

GREEN, RED, BLUE, YELLOW, PINK = "#6fd866", "#ff8f85", "#7dbbff", "#f5c027", "#f59ad0"

ARROW_KEYS = {
    pygame.KSCAN_UP: Button.UP,
    pygame.KSCAN_DOWN: Button.DOWN,
    pygame.KSCAN_LEFT: Button.LEFT,
    pygame.KSCAN_RIGHT: Button.RIGHT,
}
_BRIEF_NAMES = {
    "Return": "Enter",
    "Escape": "Esc",
    "Backspace": "Bksp",
    "Delete": "Del",
    "Insert": "Ins",
    "PageUp": "PgUp",
    "PageDown": "PgDn",
    "CapsLock": "Caps",
    "Application": "Menu",
}
_KEY_WORDS = {
    pygame.KSCAN_SPACE: tr("Space", context="key"),
    pygame.KSCAN_RETURN: tr("Enter", context="key"),
    pygame.KSCAN_ESCAPE: tr("Esc", context="key"),
    pygame.KSCAN_TAB: tr("Tab", context="key"),
    pygame.KSCAN_BACKSPACE: tr("Bksp", context="key"),
    pygame.KSCAN_DELETE: tr("Del", context="key"),
    pygame.KSCAN_INSERT: tr("Ins", context="key"),
    pygame.KSCAN_HOME: tr("Home", context="key"),
    pygame.KSCAN_END: tr("End", context="key"),
    pygame.KSCAN_PAGEUP: tr("PgUp", context="key"),
    pygame.KSCAN_PAGEDOWN: tr("PgDn", context="key"),
    pygame.KSCAN_CAPSLOCK: tr("Caps", context="key"),
    pygame.KSCAN_LCTRL: tr("LCtrl", context="key"),
    pygame.KSCAN_RCTRL: tr("RCtrl", context="key"),
    pygame.KSCAN_LSHIFT: tr("LShift", context="key"),
    pygame.KSCAN_RSHIFT: tr("RShift", context="key"),
}
_SYMBOL_WORDS = {
    "up": tr("Up"),
    "down": tr("Down"),
    "left": tr("Left", context="direction"),
    "right": tr("Right", context="direction"),
}
_LAST_LATIN = 0x17F
"""Keyboards of other scripts carry the US letters as well, and the game's font has only those."""
_ACCENT_KEYS = {
    (ord("m"), pygame.KSCAN_LEFTBRACKET): "^",
    (ord("ñ"), pygame.KSCAN_LEFTBRACKET): "`",
    (ord("ñ"), pygame.KSCAN_APOSTROPHE): "´",
}
"""On X11 SDL has no sign for an accent key. The key right of L tells French from Spanish."""

_VENDORS: dict[str, Family] = {"5e04": "xbox", "4c05": "playstation"}
_NAME_HINTS: dict[Family, tuple[str, ...]] = {
    "xbox": ("xbox", "x-box", "xinput", "steam"),
    "playstation": ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"),
    "nintendo": ("nintendo", "switch", "joy-con"),
}


def _make(face: list[Glyph], others: str) -> dict[Button, Glyph]:
    shapes: list[Shape] = ["shoulder", "shoulder", "trigger", "trigger", "pill", "pill"]
    rest = [Glyph(label, shape) for label, shape in zip(others.split(), shapes, strict=True)]
    dpad = [Glyph(way.title(), "dpad", way.value, wording=_SYMBOL_WORDS[way]) for way in DIRECTIONS]
    return dict(zip(Button, face + rest + dpad, strict=True))


PAD_GLYPHS: dict[Family, dict[Button, Glyph]] = {
    "xbox": _make(
        [
            Glyph(letter, "round", "", colour)
            for letter, colour in zip("ABXY", (GREEN, RED, BLUE, YELLOW), strict=True)
        ],
        "LB RB LT RT Back Start",
    ),
    "playstation": _make(
        [
            Glyph("Cross", "round", "cross", BLUE, wording=tr("Cross")),
            Glyph("Circle", "round", "circle", RED, wording=tr("Circle")),
            Glyph("Square", "round", "square", PINK, wording=tr("Square")),
            Glyph("Triangle", "round", "triangle", GREEN, wording=tr("Triangle")),
        ],
        "L1 R1 L2 R2 Share Options",
    ),
    "nintendo": _make([Glyph(letter, "round") for letter in "BAYX"], "L R ZL ZR - +"),
    "positional": _make(
        [
            Glyph("South", "round", "down", wording=tr("South")),
            Glyph("East", "round", "right", wording=tr("East")),
            Glyph("West", "round", "left", wording=tr("West")),
            Glyph("North", "round", "up", wording=tr("North")),
        ],
        "L1 R1 L2 R2 Select Start",
    ),
}
STICK_GLYPHS = {way: Glyph(way.title(), "stick", way.value) for way in DIRECTIONS}

_NINTENDO = "7e05"
_LETTERED_NINTENDOS = ("0920", "0820", "0e20")
"""The Pro pad, a pair of Joy-Cons, and a pair in their grip."""
_ODD_PADS = {
    "gamecube": ("3703", {Button.RB: "Z", Button.LT: "L", Button.RT: "R"}),
    "joy-con (l)": ("0620", {Button.LB: "SL", Button.RB: "SR", Button.START: "-"}),
    "joy-con (r)": ("0720", {Button.LB: "SL", Button.RB: "SR", Button.START: "+"}),
}
"""By a part of the name: Nintendo's product number, and the labels beside the face buttons."""
_OTHER_LETTERS = ("gamecube", "ngc", "n64", "nintendo 64", "genesis", "mega drive", "sidewinder")
"""Their letters are not where those of their maker's other pads are."""


def _is_pair(name: str) -> bool:
    return "(l/r)" in name.casefold()


def _odd_labels(guid: str, name: str) -> dict[Button, str]:
    for hint, (product, labels) in _ODD_PADS.items():
        by_number = (guid[8:12], guid[16:20]) == (_NINTENDO, product) and not _is_pair(name)
        if by_number or hint in name.casefold():
            return labels
    return {}


def pad_glyphs(family: Family, guid: str, name: str) -> dict[Button, Glyph]:
    glyphs = PAD_GLYPHS[family]
    labels = _odd_labels(guid, name) if family == "positional" else {}
    return glyphs | {button: Glyph(label, glyphs[button].shape) for button, label in labels.items()}


def family_of(guid: str, name: str) -> Family:
    """Tell the make from the USB vendor in SDL's GUID, or failing that from the name."""
    if _odd_labels(guid, name) or any(hint in name.casefold() for hint in _OTHER_LETTERS):
        return "positional"
    if guid[8:12] == _NINTENDO:
        return "nintendo" if guid[16:20] in _LETTERED_NINTENDOS or _is_pair(name) else "positional"
    if family := _VENDORS.get(guid[8:12]):
        return family
    for family, hints in _NAME_HINTS.items():
        if any(hint in name.casefold() for hint in hints):
            return family
    return "positional"


def _letter(scancode: int) -> str:
    """What the key types in a Latin layout, if anything."""
    code_of = sdl().SDL_GetKeyFromScancode
    if code_of(pygame.KSCAN_H) > _LAST_LATIN:
        return ""
    code = code_of(scancode)
    if ord(" ") < code <= _LAST_LATIN and chr(code).isprintable():
        return chr(code)
    return _ACCENT_KEYS.get((code_of(pygame.KSCAN_SEMICOLON), scancode), "")


def key_glyph(scancode: int) -> Glyph:
    """The key at this position, as the current layout labels it."""
    if way := ARROW_KEYS.get(scancode):
        return Glyph(way.title(), "key", way.value, wording=_SYMBOL_WORDS[way])
    if letter := _letter(scancode):
        capital = letter.upper()
        return Glyph(capital if capital.lower() == letter else letter, "key")
    name = sdl().SDL_GetScancodeName(scancode).decode() or f"#{scancode}"
    brief = name.replace("Keypad ", "Num").replace("Left ", "L").replace("Right ", "R")
    return Glyph(_BRIEF_NAMES.get(name, brief), "key", wording=_KEY_WORDS.get(scancode))
