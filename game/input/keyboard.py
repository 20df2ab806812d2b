"""One keyboard, shared by four seats or lent to someone typing a name."""

import pygame

from game.core.names import is_plain
from game.core.text import Words, tr
from game.input.bindings import ROOMY_SLOTS, SECOND_CONFIRM, Bindings
from game.input.buttons import Button, Glyph
from game.input.device import Device, repeats
from game.input.glyphs import ARROW_KEYS, key_glyph

ARROW_SEAT = 1
_SHORTCUT_MODIFIERS = pygame.KMOD_LALT | pygame.KMOD_GUI
_ENTER_KEYS = {pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER}
_SHIFT_KEYS = {pygame.KSCAN_LSHIFT, pygame.KSCAN_RSHIFT}
_SYSTEM_KEYS = {pygame.KSCAN_LALT, pygame.KSCAN_RALT, pygame.KSCAN_LGUI, pygame.KSCAN_RGUI}
RESERVED_KEYS = {pygame.KSCAN_ESCAPE, pygame.KSCAN_F11} | _SHIFT_KEYS | _SYSTEM_KEYS
"""Keys that cannot be bound."""


def why_reserved(key: int) -> Words:
    name = key_glyph(key).words
    if key == pygame.KSCAN_ESCAPE:
        return tr("{key} pauses and goes back.", key=name)
    if key == pygame.KSCAN_F11:
        return tr("{key} switches fullscreen.", key=name)
    if key in _SHIFT_KEYS:
        return tr("{key} sets off Sticky Keys.", key=name)
    return tr("{key} belongs to the system.", key=name)


class KeyboardSeat(Device):
    icon = "icons/keyboard"
    types = True

    def __init__(self, number: int) -> None:
        super().__init__(f"Keyboard {number}")  # Saves hold this, so it is never translated.
        self.name = tr("Keyboard {number}", number=number)
        self.keys: dict[str, int] = {}
        """The key in each slot that works just now."""

    @property
    def big_key(self) -> int | None:
        return self.keys.get(SECOND_CONFIRM)

    def has(self, button: Button) -> bool:
        return button in self.keys

    def glyph(self, button: Button) -> Glyph:
        if button is Button.START:
            return key_glyph(pygame.KSCAN_ESCAPE)
        return key_glyph(self.keys[button]) if self.has(button) else Glyph("-", "key")

    def rumble(self, low: float, high: float, seconds: float) -> None:
        """A keyboard has no motors."""


class Keyboard:
    def __init__(self, bindings: Bindings) -> None:
        self.seats = [KeyboardSeat(n + 1) for n in range(len(bindings.keyboards))]
        self.presses: tuple[int, ...] = ()
        """The scancodes that went down for this tick, bound or not."""
        self.held: dict[int, int] = {}
        """For how many ticks each scancode has been down."""
        self.typing = False
        self.typed = ""
        self.composing = ""
        """What an input method has so far, and has not yet handed over."""
        self._waiting: list[int] = []
        self._waiting_text = ""
        self._held_before_typing: set[int] = set()
        self._routes: dict[int, tuple[KeyboardSeat, Button]] = {}
        self.rebind(bindings, roomy=True)
        self._switch_text_input()

    def rebind(self, bindings: Bindings, *, roomy: bool) -> None:
        self._routes = {}
        for seat, keys in zip(self.seats, bindings.keyboards, strict=True):
            seat.keys = {s: key for s, key in keys.items() if roomy or s not in ROOMY_SLOTS}
            for slot, key in seat.keys.items():
                self._routes[key] = seat, Button.SOUTH if slot == SECOND_CONFIRM else Button(slot)

    def set_typing(self, typing: bool) -> None:
        if typing != self.typing:
            self.typing, self.composing = typing, ""
            self.flush()
            self._held_before_typing = set(self.held)
            self._switch_text_input()

    def _switch_text_input(self) -> None:
        """Left on, text input lets an input method or an accent picker swallow players' keys."""
        if pygame.display.get_init():
            (pygame.key.start_text_input if self.typing else pygame.key.stop_text_input)()

    @property
    def entered(self) -> bool:
        return self.typing and not _ENTER_KEYS.isdisjoint(self.presses)

    @property
    def erased(self) -> int:
        key = pygame.KSCAN_BACKSPACE
        return self.presses.count(key) + repeats(self.held.get(key, 0)) if self.typing else 0

    def key_down(self, key: int, modifiers: int) -> None:
        if self.composing:
            return  # Enter, Escape, Backspace and the arrows belong to the input method.
        if key in self.held or (modifiers & _SHORTCUT_MODIFIERS and key not in RESERVED_KEYS):
            return
        if key in _ENTER_KEYS and modifiers & pygame.KMOD_ALT:
            return  # The right Alt is AltGr, which types letters, but with Enter it is a shortcut.
        self.held[key] = 0
        self._waiting.append(key)
        self._held_before_typing.clear()
        if self.typing:
            if key in ARROW_KEYS:
                self.seats[ARROW_SEAT].push(key, ARROW_KEYS[key])
        elif key in self._routes:
            seat, button = self._routes[key]
            seat.push(key, button)

    def key_up(self, key: int) -> None:
        self.held.pop(key, None)
        self._held_before_typing.discard(key)
        for seat in self.seats:
            seat.lift(key)

    def text(self, text: str) -> None:
        """The key that opened the name box repeats while it is down, and must not fill it."""
        if self.typing and not self._held_before_typing:
            self._waiting_text += "".join(filter(is_plain, text))
        self.composing = ""

    def compose(self, text: str) -> None:
        if self.typing:
            self.composing = "".join(filter(is_plain, text))
            self._held_before_typing.clear()

    def tick(self) -> None:
        self.presses, self._waiting = tuple(self._waiting), []
        self.typed, self._waiting_text = self._waiting_text, ""
        self.held = {key: count + 1 for key, count in self.held.items()}

    def flush(self) -> None:
        self.presses, self._waiting = (), []
        self.typed = self._waiting_text = ""

    def release_all(self) -> None:
        self.flush()
        self.composing = ""
        self.held.clear()
        self._held_before_typing.clear()
