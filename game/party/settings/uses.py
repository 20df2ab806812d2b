"""What each button does at the table, for someone deciding where to put it."""

from game.core.setup import Colour, Seat
from game.input.buttons import Button
from game.input.device import Device
from game.registry import boxes, find_show


def uses(device: Device) -> dict[str, str]:
    """For each button that has a use, a line about the first game of each box."""
    lines: dict[Button, list[str]] = {}
    for game in boxes():
        helped = Seat("human", Colour.RED, assists=tuple(assist.name for assist in game.assists))
        labels: dict[Button, list[str]] = {}
        for control in find_show(game).controls(device, helped):
            for button in control.buttons[:1] if control.in_turn else control.buttons:
                labels.setdefault(button, []).append(control.label)
        for button, words in labels.items():
            lines.setdefault(button, []).append(f"{game.box}  –  {', '.join(words)}")
    return {button: "\n".join(each) for button, each in lines.items()}
