"""Which controls a pad really has, and a layout that asks for no others."""

from collections.abc import Collection, Mapping

from game.input.bindings import FLICK_SLOTS, GUESSED_PAD, STICK_SLOTS
from game.input.buttons import DIRECTIONS, Button

# In the order of SDL's numbers.
_SDL_BUTTONS = (
    "a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick", "leftshoulder",
    "rightshoulder", "dpup", "dpdown", "dpleft", "dpright", "misc1", "paddle1", "paddle2",
    "paddle3", "paddle4", "touchpad",
)  # fmt: skip
_SDL_AXES = ("leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger")
_STAND_INS: dict[str, tuple[str, ...]] = {
    Button.SOUTH: (Button.WEST, Button.NORTH),
    Button.EAST: (Button.WEST, Button.NORTH),
    Button.START: (Button.BACK,),
}
_GUESSED_BUTTONS = 10
_FEWEST_WITH_SELECT = 8
_FEWEST_WITH_START = 3


def _controls(buttons: Collection[int], axes: Collection[int], hats: int = 0) -> frozenset[str]:
    return frozenset(
        [f"button {number}" for number in buttons]
        + [f"axis {number}{sign}" for number in axes for sign in "+-"]
        + [f"hat {number} {way}" for number in range(hats) for way in DIRECTIONS]
    )


def mapped_controls(mapping: Mapping[str, str]) -> frozenset[str]:
    """Those of a pad that SDL knows. A mapping may give an axis in halves: "-leftx", "+leftx"."""
    names = {name.lstrip("+-") for name, source in mapping.items() if source}
    return _controls(
        [number for number, name in enumerate(_SDL_BUTTONS) if name in names],
        [number for number, name in enumerate(_SDL_AXES) if name in names],
    )


def counted_controls(buttons: int, axes: int, hats: int) -> frozenset[str]:
    """Those of a joystick that SDL does not know."""
    return _controls(range(buttons), range(axes), hats)


def guessed_layout(buttons: int) -> dict[str, str]:
    """On a small joystick, Select and Start are usually the last buttons."""
    if not _FEWEST_WITH_START <= buttons < _GUESSED_BUTTONS:
        return GUESSED_PAD
    last: dict[str, str] = {Button.START: f"button {buttons - 1}"}
    if buttons >= _FEWEST_WITH_SELECT:
        last[Button.BACK] = f"button {buttons - 2}"
    return {slot: c for slot, c in GUESSED_PAD.items() if c not in last.values()} | last


def fitted(layout: Mapping[str, str], present: Collection[str]) -> dict[str, str]:
    """The layout without what the pad lacks. Other controls fill in for those that menus need."""
    kept = {slot: control for slot, control in layout.items() if control in present}
    for needed, stand_ins in _STAND_INS.items():
        spare = next((slot for slot in stand_ins if slot in kept), None)
        if needed not in kept and spare:
            kept[needed] = kept.pop(spare)
    can_move = kept.keys() >= set(DIRECTIONS) or kept.keys() >= set(STICK_SLOTS)
    if not can_move and kept.keys() >= set(FLICK_SLOTS):
        kept.update(zip(STICK_SLOTS, [kept.pop(slot) for slot in FLICK_SLOTS], strict=True))
    return kept
