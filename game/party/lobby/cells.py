"""The lobby's buttons, and where they are."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.core.text import Words
from game.input.device import Device
from game.party.model.guest import Guest
from game.stage.draw.look import box, columns
from game.storage.evening import MAX_GUESTS

TOP_BUTTONS = FRect(270, 20, 1626, 112)
MENUS = FRect(24, 560, 1872, 412)
"""All of it is used only by a page, such as the letters of a name."""
COUNTER = 690
_SLOTS = 4, 5, MAX_GUESTS
_ROWS, _GAP = 5, 4
_WIDEST_TAB, _WIDEST_ROW = 226, 350
_UPPER_ROW, _LOWER_ROW = (794, 62), (868, 88)
"""Each one's top and height."""


class Choice(NamedTuple):
    key: str
    label: Words
    act: Callable[[Device], None]
    icon: str = ""
    lit: bool = False
    token: bool = False
    """Shown as its icon alone, and named only while somebody points at it."""
    tally: int = 0
    """Shown on a token."""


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
        if way[0] and (beside := [cell for cell in ahead if cell.area.y == self.area.y]):
            return min(beside, key=offsets)
        if way[1] and self.guest and (own := [cell for cell in ahead if cell.guest is self.guest]):
            return min(own, key=offsets)
        return min(ahead, key=lambda cell: offsets(cell)[0] + 4 * offsets(cell)[1], default=None)


def places(count: int) -> list[FRect]:
    """Where the menus of this many guests hang below the bar."""
    # Every banner is drawn afresh when its width changes, so there are only a few widths.
    slots = next(slots for slots in _SLOTS if slots >= count)
    return columns(MENUS, slots, 10, widest=440)


def top_cells(choices: Sequence[Choice]) -> list[Cell]:
    strip = TOP_BUTTONS.copy()
    strip.w = min(strip.w, len(choices) * (_WIDEST_TAB + 8))
    strip.right = TOP_BUTTONS.right
    areas = columns(strip, len(choices), 8)
    return [Cell(each.key, area, each) for each, area in zip(choices, areas, strict=True)]


def page_cells(place: FRect, rows: Sequence[Row], guest: Guest) -> list[Cell]:
    """For a page that fills the place, such as the letters of a name."""
    pitch = place.h / max(_ROWS, len(rows))
    cells = []
    for number, row in enumerate(rows):
        middle = place.centerx, place.y + (number + 0.5) * pitch
        strip = box(middle, min(place.w - 12, _WIDEST_ROW + 18), pitch - _GAP)
        for choice, area in zip(row, columns(strip, len(row), 2), strict=True):
            cells.append(Cell((guest, choice.key), area, choice, guest))
    return cells


def _row(place: FRect, top: float, height: float) -> FRect:
    return box((place.centerx, top + height / 2), min(place.w - 8, _WIDEST_ROW), height)


def token_row(place: FRect) -> FRect:
    return _row(place, *_UPPER_ROW)


def menu_cells(place: FRect, rows: Sequence[Row], guest: Guest | None) -> list[Cell]:
    """The last choice is in the lower row. Above it are the tokens, or one more choice."""
    choices = [choice for row in rows for choice in row]
    tokens, big = [c for c in choices if c.token], [c for c in choices if not c.token]
    upper = token_row(place)
    areas = [box(each.center, each.w, each.w) for each in columns(upper, len(tokens), 2, upper.h)]
    areas += [upper, _row(place, *_LOWER_ROW)][-len(big) :]
    pairs = zip((*tokens, *big), areas, strict=True)
    return [Cell((guest, choice.key), area, choice, guest) for choice, area in pairs]
