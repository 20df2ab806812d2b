"""Players and games as they appear outside a match: badges, covers and podiums."""

from collections.abc import Sequence

from pygame import FRect

from game.core.setup import Colour, Seat
from game.core.text import Words, listed
from game.party.widgets.wording import ORDINALS
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CHIP,
    CREAM,
    FLAT,
    HEADING,
    INK,
    LARGE,
    SEAT_COLOURS,
    SMALL,
    WOOD,
    Point,
    box,
    columns,
    light,
    seat_shape,
)
from game.stage.motion.easing import ease_out, overshoot, wave
from game.stage.table import Picture

WIDEST_BLOCK = 350
_BLOCK_HEIGHTS = (370, 324, 290, 262)
_NOTE_HEIGHT = 60
_SECONDS_APART = 0.22


def draw_badge(canvas: Canvas, seat: Seat, centre: Point, size: float, *, zoom: float = 1) -> None:
    """An avatar on a disc of its seat's colour, with the colour's shape."""

    canvas.cached(_paint_badge, seat.avatar, seat.colour, size, at=centre, zoom=zoom)


def _paint_badge(canvas: Canvas, avatar: str, colour: Colour, size: float) -> None:
    canvas.panel(box((0, 0), size, size), light(SEAT_COLOURS[colour]), CHIP, radius=size / 2)
    canvas.sprite(avatar, (0, -size * 0.02), size * 0.9)
    canvas.sprite(seat_shape(colour), (size * 0.36, size * 0.34), max(30, size * 0.34))


def paint_cover(canvas: Canvas, cover: Picture, area: FRect) -> None:
    """A game's cover, in a frame that reaches 12 beyond `area`."""
    canvas.panel(area.inflate(24, 24), WOOD, FLAT, radius=30)
    canvas.well(area.inflate(8, 8), INK, radius=22)
    cover(canvas, area)


def names(seats: Sequence[Seat]) -> Words:
    return listed([seat.name for seat in seats])


def draw_podium(
    canvas: Canvas,
    area: FRect,
    seats: Sequence[Seat],
    places: Sequence[int],
    captions: Sequence[Words],
    age: float,
    sway: float,
    notes: Sequence[Words] = (),
) -> None:
    """Blocks that rise from the foot of `area`, last place first, with the winner in the middle.

    Each of the `notes` goes at the foot of its seat's block.
    """
    best_first = sorted(range(len(seats)), key=places.__getitem__)
    order = best_first[1::2][::-1] + best_first[::2]
    for index, column in zip(order, columns(area, len(seats), 0, widest=WIDEST_BLOCK), strict=True):
        seat, place = seats[index], places[index]
        since = age - _SECONDS_APART * (len(seats) - best_first.index(index))
        height = _BLOCK_HEIGHTS[place - 1] + (_NOTE_HEIGHT if notes else 0)
        block = FRect(column.x, area.bottom - height, column.w, height)
        block.y += (height + 20) * (1 - ease_out(since / 0.4))
        with canvas.clipped(FRect(area.x, 0, area.w, area.bottom + 4)):
            words = captions[index], notes[index] if notes else ""
            canvas.cached(_paint_block, block.size, seat, place, *words, at=block.center)
        hop = abs(wave(sway, 1.1)) * 26 if place == 1 else 3 * wave(sway, 2.4, index / 4)
        size = 240 if place == 1 else 170
        head = block.centerx, block.y - size * 0.44 - hop
        pop = overshoot((since - 0.3) / 0.3)
        draw_badge(canvas, seat, head, size, zoom=pop)
        if place == 1:
            canvas.sprite("icons/crown", (head[0] - 66, head[1] - 118), 130, angle=-30, zoom=pop)
            canvas.sprite("icons/trophy", (block.x + 34, block.y - 34), 104, zoom=pop)


def _paint_block(
    canvas: Canvas, size: Point, seat: Seat, place: int, caption: Words, note: Words
) -> None:
    block = box((0, 0), *size)
    canvas.sprite("podium-block", (0, 0), *size, tint=SEAT_COLOURS[seat.colour])
    top = block.y + block.h * 0.15
    canvas.text(ORDINALS[place - 1], box((0, top + 42), 200, 70), HEADING, CREAM, outline=INK)
    plate = FRect(block.x + 34, top + 84, block.w - 68, 108)
    canvas.panel(plate, CREAM, CHIP, radius=18)
    canvas.text(seat.name, box((0, plate.y + plate.h * 0.3), plate.w - 22, 40), BODY)
    canvas.text(caption, box((0, plate.y + plate.h * 0.7), plate.w - 22, 46), LARGE)
    foot = FRect(plate.x - 12, plate.bottom + 2, plate.w + 24, 76)
    canvas.text(note, foot, SMALL, CREAM, outline=INK)
