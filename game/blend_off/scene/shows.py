"""How each way to play is introduced: its pictures, its rules in brief and its buttons."""

from dataclasses import replace

from game.blend_off.scene import posters
from game.blend_off.scene.controls import scheme
from game.blend_off.scene.rush import Rush
from game.core.setup import Seat
from game.input.device import Device
from game.stage.table import Control, Show, Step


def _rush_controls(device: Device, seat: Seat, *, race: bool = False) -> list[Control]:
    keys = scheme(device)
    left, right = keys.dump
    dump = Control("Dump", left + right)
    if len(left) > 1:
        dump = Control("Dump" if race else "Dump left", left, in_turn=True)
    controls = [
        Control("Roll", keys.roll),
        Control("Take fruit", keys.take[0] + keys.take[1]),
        Control("Choose wild", keys.wheel),
        Control("Blend!", keys.blend),
        dump,
    ]
    if not race:
        controls += [Control("Pour", keys.pour, in_turn=True), Control("Blunderer!", keys.call)]
    if "spill" in seat.assists:
        controls.append(
            Control("Spill!" if device.is_keyboard else "Hold: Spill!", keys.spill, True)
        )
    return controls


_ROLLING = (
    "There are no turns. Roll as often as you like, and take the fruit you roll if you want it. "
    "A wild is any fruit."
)
_STANDARD = Show(
    table=Rush,
    cover=posters.standard_cover,
    steps=(
        Step(posters.roll_and_take, "Roll, and take the fruit that an order needs."),
        Step(posters.match_and_blend, "Match a ticket, then Blend to win its stars."),
        Step(posters.blunder, "A mix that fits no order is a blunder. Call it!"),
    ),
    rules=(
        _ROLLING,
        "When a blender holds exactly an order's fruit, Blend to win its stars. The most stars "
        "win when the orders run out.",
        "Dump a blender or pour it into the other at any time, for free.",
        "Taking fruit so that a mix fits no order is a blunder, and so is a wrong blend. If a "
        "rival calls it, you lose that fruit and sit out. A false call freezes the caller.",
        "Roll a sold-out fruit and you may throw the Cheese fruit to empty a rival's blender.",
        "Add and Hold cards change an order. Its ticket always shows what you need.",
    ),
    controls=_rush_controls,
    music="blend-off",
)

SHOWS = {
    "blend-off": _STANDARD,
    "showdown": replace(_STANDARD, cover=posters.showdown_cover, lesson=None),
}
