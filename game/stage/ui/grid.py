"""A cursor over rows of boxes, for a pad, the keys or the mouse."""

from collections.abc import Iterable, Sequence

from pygame import FRect

from game.input.buttons import Button
from game.input.device import Device
from game.stage.scene import Stage

Rows = Sequence[Sequence[FRect]]


def nudge(devices: Iterable[Device]) -> tuple[int, int]:
    """The step, right and down, that anyone asks for on this tick."""
    for device in devices:
        right = device.repeated(Button.RIGHT) - device.repeated(Button.LEFT)
        down = device.repeated(Button.DOWN) - device.repeated(Button.UP)
        if right or down:
            return right, down
    return 0, 0


class GridCursor:
    """It wraps round both ways. Rows may differ in length, and may change between ticks."""

    def __init__(self, stage: Stage, row: int = 0, column: int = 0) -> None:
        self._stage, self.row, self.column = stage, row, column

    @property
    def place(self) -> tuple[int, int]:
        return self.row, self.column

    def keep_within(self, rows: Rows) -> None:
        self.row = min(self.row, len(rows) - 1)
        self.column = min(self.column, len(rows[self.row]) - 1)

    def move(self, rows: Rows, right: int, down: int) -> None:
        if right or down:
            x = rows[self.row][self.column].centerx
            self.row = (self.row + down) % len(rows)
            boxes = rows[self.row]
            under = min(range(len(boxes)), key=lambda column: abs(boxes[column].centerx - x))
            self.column = (under + right) % len(boxes)
            self._stage.sound.play("move")

    def follow_mouse(self, rows: Rows) -> bool:
        """Whether the mouse has just moved onto a box, or clicked one."""
        mouse = self._stage.devices.mouse
        for row, boxes in enumerate(rows if mouse.moved or mouse.clicked else ()):
            for column, area in enumerate(boxes):
                if area.collidepoint(self._stage.pointer):
                    self.row, self.column = row, column
                    return True
        return False

    def chosen(self, rows: Rows) -> bool:
        """Whether its box was confirmed or clicked on this tick."""
        pointed = self.follow_mouse(rows)
        return self._stage.pressed(Button.SOUTH) or (pointed and self._stage.devices.mouse.clicked)
