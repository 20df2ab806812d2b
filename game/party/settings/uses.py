"""What each button does at the table, for someone deciding where to put it."""

from collections.abc import Iterator

from game.core.setup import Colour, Seat
from game.core.text import Words, joined, tr
from game.input.buttons import DIRECTIONS, Button
from game.input.device import Device
from game.party.settings.layout import SLOT_NAMES
from game.registry import all_boxes, find_presentation
from game.stage.table import Control

_SAME_EVERYWHERE = (Button.SOUTH, Button.EAST, Button.START)


def _controls(device: Device) -> Iterator[tuple[Words, dict[Button, list[Control]]]]:
    """For the first game of each box, the controls that begin with each button."""
    for box in all_boxes():
        game = box.games[0]
        helped = Seat("human", Colour.RED, assists=tuple(assist.name for assist in game.assists))
        begun: dict[Button, list[Control]] = {}
        for control in find_presentation(game).controls(device, helped):
            for button in control.buttons[:1] if control.in_turn else control.buttons:
                begun.setdefault(button, []).append(control)
        yield box.title, begun


def uses(device: Device) -> dict[str, Words]:
    """For each button that has a use, a line about each box."""
    lines: dict[Button, list[Words]] = {}
    for box, begun in _controls(device):
        for button, controls in begun.items():
            labels = joined([control.label for control in controls])
            lines.setdefault(button, []).append(joined([box, labels], "  –  "))
    return {button: joined(each, "\n") for button, each in lines.items()}


def action_names(device: Device) -> dict[str, Words]:
    """For each slot, the chief thing that it does on this device."""
    names: dict[str, Words] = {}
    for _, begun in _controls(device):
        for button, controls in begun.items():
            control = min(controls, key=lambda control: len(control.buttons))
            names.setdefault(button, control.name_of(button))
    spare = {b: tr("Spare") for b in Button if device.has(b) and b not in DIRECTIONS}
    return SLOT_NAMES | spare | names | {b: SLOT_NAMES[b] for b in _SAME_EVERYWHERE}
