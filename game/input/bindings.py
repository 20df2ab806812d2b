"""Which key or pad control does what, as plain data that the settings file stores.

A binding fills a *slot*: a Button's value, or one of the few names below. Keys are scancodes,
which name a position whatever the layout. A pad's controls read "button 3", "axis 4+" or
"hat 0 up".
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from game.input.buttons import Button

SECOND_CONFIRM = "confirm"
SEAT_SLOTS = (Button.EAST, Button.UP, Button.SOUTH, Button.LEFT, Button.DOWN, Button.RIGHT)
ROOMY_SLOTS = (Button.LT, Button.WEST, Button.RT, Button.BACK, SECOND_CONFIRM)
STICK_SLOTS = ("stick-right", "stick-down")
FLICK_SLOTS = ("flick-right", "flick-down")

Family = Literal["xbox", "playstation", "nintendo", "positional"]
Scancode = Annotated[int, Meta(ge=1, lt=512)]
PadControl = Annotated[
    str, Meta(pattern=r"^(button \d{1,3}|axis \d{1,3}[+-]|hat \d{1,3} (up|down|left|right))$")
]

# In the order of SEAT_SLOTS, then ROOMY_SLOTS. The comments give the letters of a US keyboard.
_SEAT_KEYS = (
    (20, 26, 8, 4, 22, 7, 29, 27, 6, 9, 44),  # Q W E, A S D; Z X C F Space
    (55, 82, 56, 80, 81, 79, 17, 16, 54, 14, 40),  # . Up /, Left Down Right; N M , K Enter
    (23, 28, 24, 10, 11, 13),  # T Y U, G H J
    (18, 19, 47, 15, 51, 52),  # O P [, L ; '
)


def _numbered(buttons: dict[Button, int]) -> dict[str, str]:
    sticks = {slot: f"axis {axis}+" for axis, slot in enumerate(STICK_SLOTS + FLICK_SLOTS)}
    face = {Button.SOUTH: 0, Button.EAST: 1, Button.WEST: 2, Button.NORTH: 3}
    return sticks | {button: f"button {number}" for button, number in (face | buttons).items()}


STANDARD_PAD = _numbered(
    {Button.BACK: 4, Button.START: 6, Button.LB: 9, Button.RB: 10}
    | {Button.UP: 11, Button.DOWN: 12, Button.LEFT: 13, Button.RIGHT: 14}
) | {Button.LT: "axis 4+", Button.RT: "axis 5+"}
"""SDL's numbering of a pad that it knows."""

GUESSED_PAD = _numbered(
    {Button.LB: 4, Button.RB: 5, Button.LT: 6, Button.RT: 7, Button.BACK: 8, Button.START: 9}
) | {way: f"hat 0 {way}" for way in (Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT)}
"""A common numbering among the pads that SDL does not know."""


def default_keys() -> list[dict[str, int]]:
    slots = [str(slot) for slot in SEAT_SLOTS + ROOMY_SLOTS]
    return [dict(zip(slots, keys, strict=False)) for keys in _SEAT_KEYS]


def slot_of(controls: dict[str, str], control: str) -> str | None:
    """The slot that uses a control. A stick uses both halves of its axis."""
    for slot, bound in controls.items():
        whole_axis = slot in STICK_SLOTS + FLICK_SLOTS
        if bound == control or (whole_axis and bound.rstrip("+-") == control.rstrip("+-")):
            return slot
    return None


class PadBindings(Struct):
    controls: dict[str, PadControl] | None = None
    """By slot; None for the usual layout."""
    family: Family | None = None
    """Whose glyphs to show; None to tell from the pad."""


class Bindings(Struct):
    keyboards: list[dict[str, Scancode]] = field(default_factory=default_keys)
    """For each keyboard seat, the key in each slot."""
    pads: dict[str, PadBindings] = {}
    """By Pad.identity."""

    def __post_init__(self) -> None:
        if [set(seat) for seat in self.keyboards] != [set(seat) for seat in default_keys()]:
            raise ValueError("each of the four keyboard seats needs a key for each of its buttons")
        keys = [key for seat in self.keyboards for key in seat.values()]
        if len(set(keys)) < len(keys):
            raise ValueError("one key is bound twice")

    def holder(self, key: int) -> tuple[int, str] | None:
        """The keyboard seat and slot that a key is bound to."""
        for seat, keys in enumerate(self.keyboards):
            for slot, bound in keys.items():
                if bound == key:
                    return seat, slot
        return None

    def bind_key(self, seat: int, slot: str, key: int) -> None:
        """A key that is in use trades places with the old one, so no button is left without."""
        if holder := self.holder(key):
            self.keyboards[holder[0]][holder[1]] = self.keyboards[seat][slot]
        self.keyboards[seat][slot] = key

    def reset_keys(self, seat: int) -> None:
        for slot, key in default_keys()[seat].items():
            self.bind_key(seat, slot, key)
