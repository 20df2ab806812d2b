"""A podium's blocks: where each stands, and how it looks."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.setup import Seat
from game.core.text import Words, listed, tr
from game.party.widgets.figures import draw_badge
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CHIP,
    CREAM,
    DARK_TEAL,
    GOLD,
    INK,
    LARGE,
    SEAT_COLOURS,
    SMALL,
    TEAL,
    Point,
    Relief,
    box,
    columns,
)

_WIDEST = 340
_EACH_OF_A_TEAM, _NARROWEST_ALONE = 270, 700
_HEIGHTS = (290, 240, 214, 196)
_CAP = 30
_PLATE = 100
_CHIP_HEIGHT = 80


class Placing(NamedTuple):
    """One block, for one seat or for a team."""

    seats: tuple[Seat, ...]
    place: int
    label: Words
    """In large letters, such as "1st"."""
    caption: Words
    """Such as "12 stars"."""
    note: Words = ""
    """A line on the floor in front."""


def blocks(area: FRect, placings: Sequence[Placing], trophy: float) -> list[FRect]:
    """For placings in order, best first. The best is in the middle, and wider by `trophy`."""
    count = len(placings)
    each = min(_WIDEST, (area.w - trophy) // count)
    if count == 1:
        each = max(_NARROWEST_ALONE - trophy, _EACH_OF_A_TEAM * len(placings[0].seats))
    x, found = area.centerx - (each * count + trophy) / 2, {}
    for index in (*range(1, count, 2)[::-1], *range(0, count, 2)):
        height = _HEIGHTS[min(placings[index].place, len(_HEIGHTS)) - 1 if count > 1 else 2]
        found[index] = FRect(x, area.bottom - height, each + trophy * (index == 0), height)
        x = found[index].right
    return [found[index] for index in range(count)]


def paint_block(canvas: Canvas, size: Point, placing: Placing, among: Sequence[Words]) -> None:
    """About the middle of its top. `among` is the other blocks' captions."""
    block, seats = FRect((-size[0] / 2, 0), size), placing.seats
    colour = SEAT_COLOURS[seats[0].colour] if len(seats) == 1 else TEAL
    canvas.panel(block.inflate(-14, 0), colour, Relief(6, 12, 0), radius=14)
    cap = FRect(block.x + 1, -4, block.w - 2, _CAP)
    canvas.panel(cap, GOLD if placing.place == 1 else CREAM, Relief(5, 6, 0), radius=13)
    plate = FRect(block.x + 22, block.bottom - _PLATE - 18, block.w - 44, _PLATE)
    label = box((0, (cap.bottom + plate.y) / 2), plate.w, min(110, plate.y - cap.bottom))
    canvas.text(placing.label, label, round(label.h * 0.95), CREAM, outline=INK)
    canvas.panel(plate, CREAM, CHIP, radius=16)
    name = listed([seat.name for seat in seats])
    canvas.text(name, box((0, plate.y + 28), plate.w - 16, 44), BODY)
    line = box((0, plate.y + 70), plate.w - 16, 46)
    canvas.text(placing.caption, line, LARGE - 4, DARK_TEAL, among=among)


def chips(area: FRect, count: int) -> list[FRect]:
    """A row in front of the blocks, for those who have none."""
    return columns(FRect(area.x, area.bottom + 8, area.w, _CHIP_HEIGHT), count, 10, 420)


def paint_chip(canvas: Canvas, size: Point, placing: Placing) -> None:
    chip = box((0, 0), *size)
    canvas.panel(chip, CREAM, CHIP, radius=22)
    draw_badge(canvas, placing.seats[0], (chip.x + 42, -6), 84)
    words = FRect(chip.x + 96, chip.y + 5, chip.w - 108, 36)
    canvas.text(placing.seats[0].name, words, SMALL, align="left")
    line = tr("{place}, {points}", place=placing.label, points=placing.caption)
    canvas.text(line, words.move(0, 34), SMALL, DARK_TEAL, align="left")
