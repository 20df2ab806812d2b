"""The lobby's buttons, and where they are."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.core.text import Words
from game.input.device import Device
from game.party.model.guest import Guest
from game.stage.draw.look import columns

TOP_BUTTONS = FRect(40, 150, 1840, 78)
MENUS = FRect(24, 536, 1872, 428)
_FEWEST_PLACES = 4
_ROWS, _GAP = 6, 6


class Choice(NamedTuple):
    key: str
    label: Words
    act: Callable[[Device], None]
    icon: str = ""
    lit: bool = False


Row = Sequence[Choice]


@dataclass(frozen=True)
class Cell:
    key: Hashable
    area: FRect
    choice: Choice
    guest: Guest | None = None
    """Whose menu it is in."""

    @property
    def label(self) -> Words:
        return self.choice.label

    @property
    def owner(self) -> Device | None:
        """The only device that may use it, if it is not for everyone."""
        return self.guest.device if self.guest and not self.guest.empty_handed else None

    def neighbour(self, way: tuple[int, int], cells: Sequence["Cell"]) -> "Cell | None":
        """The nearest cell that way. Sideways stays along the bar, or along the top."""

        def offsets(other: Cell) -> tuple[float, float]:
            x, y = other.area.centerx - self.area.centerx, other.area.centery - self.area.centery
            return x * way[0] + y * way[1], abs(x * way[1] + y * way[0])

        level = self.area.y < MENUS.y
        ahead = [
            cell
            for cell in cells
            if offsets(cell)[0] > 1 and (way[1] or (cell.area.y < MENUS.y) == level)
        ]
        if way[1] and self.guest and (own := [cell for cell in ahead if cell.guest is self.guest]):
            return min(own, key=offsets)
        return min(ahead, key=lambda cell: offsets(cell)[0] + 4 * offsets(cell)[1], default=None)


def places(count: int) -> list[FRect]:
    """Where the menus of this many guests hang below the bar."""
    return columns(MENUS, max(count, _FEWEST_PLACES), 10, widest=400)


def top_cells(choices: Sequence[Choice]) -> list[Cell]:
    areas = columns(TOP_BUTTONS, len(choices), 16)
    return [Cell(each.key, area, each) for each, area in zip(choices, areas, strict=True)]


def menu_cells(place: FRect, rows: Sequence[Row], guest: Guest | None, *, low: bool) -> list[Cell]:
    """From the top of the place, or else `low` at its foot."""
    pitch = place.h / max(_ROWS - 1, len(rows))
    top = place.bottom - pitch * len(rows) if low else place.y
    cells = []
    for number, row in enumerate(rows):
        strip = FRect(place.x, top + number * pitch, place.w, pitch - _GAP)
        for choice, area in zip(row, columns(strip, len(row), 2), strict=True):
            cells.append(Cell((guest, choice.key), area, choice, guest))
    return cells
