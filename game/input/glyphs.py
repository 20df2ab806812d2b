"""What is printed on each key, and on each make of pad."""

import pygame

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
_LAST_LATIN = 0x17F
"""Keyboards of other scripts carry the US letters as well, and the game's font has only those."""
_ACCENT_KEYS = {
    (ord("m"), pygame.KSCAN_LEFTBRACKET): "^",
    (ord("ñ"), pygame.KSCAN_LEFTBRACKET): "`",
    (ord("ñ"), pygame.KSCAN_APOSTROPHE): "´",
}
"""On X11 SDL has no sign for an accent key. The key right of L tells French from Spanish."""

_VENDORS: dict[str, Family] = {"5e04": "xbox", "4c05": "playstation", "7e05": "nintendo"}
_NAME_HINTS: dict[Family, tuple[str, ...]] = {
    "xbox": ("xbox", "x-box", "xinput", "steam"),
    "playstation": ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"),
    "nintendo": ("nintendo", "switch", "joy-con"),
}


def _make(face: list[Glyph], others: str) -> dict[Button, Glyph]:
    shapes: list[Shape] = ["shoulder", "shoulder", "trigger", "trigger", "pill", "pill"]
    rest = [Glyph(label, shape) for label, shape in zip(others.split(), shapes, strict=True)]
    dpad = [Glyph(way.title(), "dpad", way.value) for way in DIRECTIONS]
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
            Glyph("Cross", "round", "cross", BLUE),
            Glyph("Circle", "round", "circle", RED),
            Glyph("Square", "round", "square", PINK),
            Glyph("Triangle", "round", "triangle", GREEN),
        ],
        "L1 R1 L2 R2 Share Options",
    ),
    "nintendo": _make([Glyph(letter, "round") for letter in "BAYX"], "L R ZL ZR - +"),
    "positional": _make(
        [
            Glyph("South", "round", "down"),
            Glyph("East", "round", "right"),
            Glyph("West", "round", "left"),
            Glyph("North", "round", "up"),
        ],
        "L1 R1 L2 R2 Select Start",
    ),
}


def family_of(guid: str, name: str) -> Family:
    """Tell the make from the USB vendor in SDL's GUID, or failing that from the name."""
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
        return Glyph(way.title(), "key", way.value)
    if letter := _letter(scancode):
        capital = letter.upper()
        return Glyph(capital if capital.lower() == letter else letter, "key")
    name = sdl().SDL_GetScancodeName(scancode).decode() or f"#{scancode}"
    brief = name.replace("Keypad ", "Num").replace("Left ", "L").replace("Right ", "R")
    return Glyph(_BRIEF_NAMES.get(name, brief), "key")
