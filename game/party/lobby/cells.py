"""The lobby's buttons, and where they are."""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.core.text import Words
from game.input.device import Device
from game.party.model.guest import Guest
from game.stage.draw.look import box, columns
from game.storage.evening import MAX_GUESTS

CHALKBOARD = FRect(430, 56, 1060, 232)
SIGNS = {"back": FRect(90, 52, 250, 84), "phones": FRect(1570, 52, 310, 84)}
"""The table's other choices are on the chalkboard."""
MENUS = FRect(56, 590, 1808, 412)
"""All of it is used only by a page, such as the letters of a name."""
COUNTER, SEAT, FLOOR = 674, 738, 878
"""Where the glasses stand, where the guests sit, and where their stools stand."""
SLOTS = 4, 5, MAX_GUESTS
_ROWS, _TALL, _GAP, _APART = 5, 1.3, 4, 10
_TYPISTS_PLACE, _NARROWEST_PLACE = 336, 192
_WIDEST_TAB, _WIDEST_ROW = 250, 350
_TAB_HEIGHT, _TOKEN, _TOKENS_A_NARROW_ROW = 150, 70, 3
_UPPER_ROW, _LOWER_ROW = (804, _TOKEN), (954, 54)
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
    tall: bool = False
    """On a page, its row has room for two lines."""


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
        if way[1] and any(CHALKBOARD.contains(cell.area) for cell in ahead):
            ahead = [cell for cell in ahead if cell.key not in SIGNS]
        if way[0] and (beside := [cell for cell in ahead if level or cell.area.y == self.area.y]):
            return min(beside, key=offsets)
        if way[1] and self.guest and (own := [cell for cell in ahead if cell.guest is self.guest]):
            return min(own, key=offsets)
        return min(ahead, key=lambda cell: offsets(cell)[0] + 4 * offsets(cell)[1], default=None)


def places(count: int, typists: Collection[int] = ()) -> list[FRect]:
    """Where this many guests sit. At a crowded bar they move up for those who spell a name."""
    # Every banner is drawn afresh when its width changes, so there are only a few widths.
    slots = next(slots for slots in SLOTS if slots >= count)
    spots = columns(MENUS, slots, _APART, widest=440)
    if slots < MAX_GUESTS or not typists or len(typists) == slots:
        return spots
    room, others = spots[0].w * slots, slots - len(typists)
    wide = min(_TYPISTS_PLACE, (room - _NARROWEST_PLACE * others) // len(typists))
    narrow, x = (room - wide * len(typists)) // others, MENUS.x
    for number, spot in enumerate(spots):
        spot.x, spot.w = x, wide if number in typists else narrow
        x = spot.right + _APART
    return spots


def top_cells(choices: Sequence[Choice]) -> list[Cell]:
    chalked = [each for each in choices if each.key not in SIGNS]
    strip = box(CHALKBOARD.center, CHALKBOARD.w - 16, _TAB_HEIGHT)
    spots = iter(columns(strip, len(chalked), 8, _WIDEST_TAB))
    return [Cell(each.key, SIGNS.get(each.key) or next(spots), each) for each in choices]


def page_cells(place: FRect, rows: Sequence[Row], guest: Guest) -> list[Cell]:
    """For a page that fills the place, such as the letters of a name."""
    shares = [_TALL if row[0].tall else 1 for row in rows]
    cells, top = [], place.y
    for row, share in zip(rows, shares, strict=True):
        pitch = place.h * share / max(_ROWS, sum(shares))
        middle, top = (place.centerx, top + pitch / 2), top + pitch
        strip = box(middle, min(place.w - 12, _WIDEST_ROW + 18), pitch - _GAP)
        for choice, area in zip(row, columns(strip, len(row), 2), strict=True):
            cells.append(Cell((guest, choice.key), area, choice, guest))
    return cells


def _row(place: FRect, top: float, height: float) -> FRect:
    return box((place.centerx, top + height / 2), min(place.w - 8, _WIDEST_ROW), height)


def _token_areas(place: FRect, count: int) -> list[FRect]:
    """In a narrow place they take two rows, so as to stay large."""
    across = _TOKENS_A_NARROW_ROW if place.w < _WIDEST_ROW else max(1, count)
    row, areas = box((place.centerx, _UPPER_ROW[0] + _TOKEN / 2), place.w, _TOKEN), []
    for first in range(0, count, across):
        spots = columns(row, min(across, count - first), 2, _TOKEN)
        areas += [box(each.center, each.w, each.w) for each in spots]
        row.y -= _TOKEN + 2
    return areas


def menu_cells(place: FRect, rows: Sequence[Row], guest: Guest | None) -> list[Cell]:
    """The last choice is under the name. Above the name are the tokens, or one more choice."""
    choices = [choice for row in rows for choice in row]
    tokens, big = [c for c in choices if c.token], [c for c in choices if not c.token]
    areas = _token_areas(place, len(tokens))
    areas += [_row(place, *_UPPER_ROW), _row(place, *_LOWER_ROW)][-len(big) :]
    pairs = zip((*tokens, *big), areas, strict=True)
    return [Cell((guest, choice.key), area, choice, guest) for choice, area in pairs]
