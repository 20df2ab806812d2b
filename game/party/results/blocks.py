"""A podium's blocks: where each stands, and how it looks."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.setup import Seat
from game.core.text import Words, listed, tr
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CHIP,
    CREAM,
    DARK_TEAL,
    GOLD,
    INK,
    SEAT_COLOURS,
    SMALL,
    TEAL,
    Point,
    Relief,
    box,
    columns,
)

_WIDEST = 320
_EACH_OF_A_TEAM, _NARROWEST_ALONE = 270, 700
_HEIGHTS = (320, 226, 198, 176)
_CAP, _LABEL, _PLATE = 26, 52, 86
_CHIP_HEIGHT = 84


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


def blocks(area: FRect, placings: Sequence[Placing], extra: float) -> list[FRect]:
    """For placings in order, best first. The best is among the others, and wider by `extra`."""
    count = len(placings)
    each = min(_WIDEST, (area.w - extra) // count)
    if count == 1:
        each = max(_NARROWEST_ALONE - extra, _EACH_OF_A_TEAM * len(placings[0].seats))
    x, found = area.centerx - (each * count + extra) / 2, {}
    for index in (*range(1, count, 2)[::-1], *range(0, count, 2)):
        height = _HEIGHTS[min(placings[index].place, len(_HEIGHTS)) - 1 if count > 1 else 2]
        found[index] = FRect(x, area.bottom - height, each + extra * (index == 0), height)
        x = found[index].right
    return [found[index] for index in range(count)]


def paint_bare_block(canvas: Canvas, size: Point, colour: str, cap: str) -> None:
    """About the middle of its top."""
    block = FRect((-size[0] / 2, 0), size)
    canvas.panel(block.inflate(-10, 0), colour, Relief(6, 8, 0), radius=14)
    canvas.panel(FRect(block.x + 1, -4, block.w - 2, _CAP), cap, Relief(5, 6, 0), radius=13)


def paint_block(canvas: Canvas, size: Point, placing: Placing, among: Sequence[Words]) -> None:
    """About the middle of its top. `among` is the other blocks' captions."""
    (width, height), seats, best = size, placing.seats, placing.place == 1
    colour = SEAT_COLOURS[seats[0].colour] if len(seats) == 1 else TEAL
    paint_bare_block(canvas, size, colour, GOLD if best else CREAM)
    plate = FRect(18 - width / 2, height - _PLATE - 14, width - 36, _PLATE)
    label = box((0, (_CAP - 4 + plate.y) / 2), plate.w - 16, plate.y - _CAP + 4)
    tall = min(130, round(label.h * 0.9)) if best else _LABEL
    canvas.text(placing.label, label, tall, CREAM, outline=INK)
    canvas.panel(plate, CREAM, CHIP, radius=16)
    name = listed([seat.name for seat in seats])
    line = box((0, plate.y + 25), plate.w - 28, 38)
    canvas.text(name, line if placing.caption else plate.inflate(-28, -8), BODY)
    canvas.text(placing.caption, line.move(0, 37), BODY, DARK_TEAL, among=among)


def chips(area: FRect, count: int) -> list[FRect]:
    """A row in front of the blocks, for those who have none."""
    return columns(FRect(area.x, area.bottom + 24, area.w, _CHIP_HEIGHT), count, 10, 420)


def paint_chip(canvas: Canvas, size: Point, placing: Placing) -> None:
    """Its left end is for the character to stand at."""
    chip = box((0, 0), *size)
    canvas.panel(chip, CREAM, CHIP, radius=22)
    chip.x, chip.w = chip.x + 14, chip.w - 14
    words = FRect(chip.x + 96, chip.y + 7, chip.w - 108, 36)
    canvas.text(placing.seats[0].name, words, SMALL, align="left")
    line = tr("{place}, {points}", place=placing.label, points=placing.caption)
    canvas.text(line, words.move(0, 34), SMALL, DARK_TEAL, align="left")
