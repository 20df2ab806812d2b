"""Waiting for a key or a button. While it waits, that device cannot say "never mind"."""

from collections.abc import Sequence

from game.core.match import ticks
from game.core.text import Words
from game.input.buttons import Button
from game.input.device import Device
from game.stage.scene import Stage

PATIENCE = ticks(5)


class Question:
    """So it also runs out by itself, which lets someone with only that device get away."""

    def __init__(self, slot: str) -> None:
        self.slot = slot
        self._ticks_left = PATIENCE
        self.objection: Words = ""
        """Why the last answer would not do."""

    @property
    def time_left(self) -> float:
        return self._ticks_left / PATIENCE

    def runs_out(self) -> bool:
        """Call once a tick."""
        self._ticks_left -= 1
        return self._ticks_left <= 0

    def refuse(self, stage: Stage, objection: Words) -> None:
        stage.sound.play("refuse")
        self.objection, self._ticks_left = objection, PATIENCE


def called_off(stage: Stage, bystanders: Sequence[Device]) -> bool:
    """Whether Escape, the mouse or a device that is not being asked says to stop."""
    mouse = stage.devices.mouse
    return (
        stage.devices.escape
        or mouse.clicked
        or mouse.right_clicked
        or any(device.pressed(Button.EAST) for device in bystanders)
    )
