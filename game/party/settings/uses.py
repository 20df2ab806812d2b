"""What each button does at the table, for someone deciding where to put it."""

from collections.abc import Iterator

from game.core.setup import Colour, Seat
from game.input.buttons import DIRECTIONS, Button
from game.input.device import Device
from game.party.settings.layout import SLOT_NAMES
from game.registry import boxes, find_presentation
from game.stage.table import Control

_SAME_EVERYWHERE = (Button.SOUTH, Button.EAST, Button.START)
_SIDES = {
    **dict.fromkeys((Button.LEFT, Button.LB, Button.LT), "left"),
    **dict.fromkeys((Button.RIGHT, Button.RB, Button.RT), "right"),
}


def _controls(device: Device) -> Iterator[tuple[str, dict[Button, list[Control]]]]:
    """For the first game of each box, the controls that begin with each button."""
    for game in boxes():
        helped = Seat("human", Colour.RED, assists=tuple(assist.name for assist in game.assists))
        begun: dict[Button, list[Control]] = {}
        for control in find_presentation(game).controls(device, helped):
            for button in control.buttons[:1] if control.in_turn else control.buttons:
                begun.setdefault(button, []).append(control)
        yield game.box, begun


def uses(device: Device) -> dict[str, str]:
    """For each button that has a use, a line about each box."""
    lines: dict[Button, list[str]] = {}
    for box, begun in _controls(device):
        for button, controls in begun.items():
            labels = ", ".join(str(control.label) for control in controls)
            lines.setdefault(button, []).append(f"{box}  –  {labels}")
    return {button: "\n".join(each) for button, each in lines.items()}


def action_names(device: Device) -> dict[str, str]:
    """For each slot, the chief thing that it does on this device."""
    names: dict[str, str] = {}
    for _, begun in _controls(device):
        for button, controls in begun.items():
            control = min(controls, key=lambda control: len(control.buttons))
            verb = str(control.label).removeprefix("Hold: ").split()[0]
            sided = len(control.buttons) > 1 and button in _SIDES
            names.setdefault(button, f"{verb} {_SIDES[button]}" if sided else verb)
    spare = {b: "Spare" for b in Button if device.has(b) and b not in DIRECTIONS}
    return SLOT_NAMES | spare | names | {b: SLOT_NAMES[b] for b in _SAME_EVERYWHERE}
