"""A podium's blocks, which are giant cups: where each stands, and how it looks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.core.setup import Seat
from game.core.text import Words, joined, listed
from game.stage.cast.ink import line, oval, picture, shape
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CREAM,
    FLAT,
    GOLD,
    INK,
    LARGE,
    SEAT_COLOURS,
    TEAL,
    WHITE,
    Point,
    box,
    columns,
    light,
    mix,
    shade,
)

_WIDEST = 320
_EACH_OF_A_TEAM, _NARROWEST_ALONE = 270, 700
_HEIGHTS = (300, 266, 240, 220)
_LID, _TAPER, _LINE, _SCORE = 30, 8, 40, 48
_METALS = GOLD, "#d5dcec", "#e39a5c", CREAM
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
        height = _HEIGHTS[min(placings[index].place, len(_HEIGHTS)) - 1]
        height -= (0 if placings[index].caption else _SCORE) + 50 * (count == 1)
        found[index] = FRect(x, area.bottom - height, each + extra * (index == 0), height)
        x = found[index].right
    return [found[index] for index in range(count)]


@dataclass(frozen=True)
class _Cup:
    """Only its two sides and the lid's ends are shaped, so it suits any width."""

    width: float
    height: float
    drink: str
    lid: str

    def svg(self) -> str:
        w, h, drink = self.width, self.height, self.drink
        foot = w - 2 * _TAPER - 48
        cup = f"M12 {_LID}H{w - 12}L{w - 12 - _TAPER} {h - 22}q-2 12-12 12h{-foot}q-10 0-12-12Z"
        waves = round(w / 56)
        step = (w - 30) / waves
        froth = f"M{w - 15} {_LID + 16}V{_LID}H15v16" + f"q{step / 2} 20 {step} 0" * waves
        return picture(
            w,
            h,
            oval(w / 2, h - 12, w / 2 - 4, 12, INK, opacity=0.45),
            shape(cup, drink),
            shape(f"M{w - 44} {_LID}h32L{w - 12 - _TAPER} {h - 12}h-28Z", shade(drink), 0, 0.7),
            shape(f"{froth}Z", light(drink)),
            line(f"M34 {_LID + 46}l5 {h * 0.2}", 9, light(drink)),
            line(cup, 6),
            shape(f"M16 4H{w - 16}a13 13 0 0 1 0 26H16a13 13 0 0 1 0-26Z", self.lid, 6),
            line(f"M24 13H{w * 0.4}", 5, mix(self.lid, WHITE, 0.6)),
        )


def paint_bare_block(canvas: Canvas, size: Point, drink: str, lid: str) -> None:
    """About the middle of its top."""
    width, height = size[0], size[1] + 14
    canvas.sprite(_Cup(width, height, drink, lid), (0, height / 2 - 6), width)


def paint_block(
    canvas: Canvas, size: Point, placing: Placing, among: Sequence[Words], ranked: bool
) -> None:
    """About the middle of its top. `among` is the other blocks' captions."""
    (width, height), seats, best = size, placing.seats, placing.place == 1
    colour = SEAT_COLOURS[seats[0].colour] if len(seats) == 1 else TEAL
    paint_bare_block(canvas, size, colour, GOLD if best else CREAM)
    name = listed([seat.name for seat in seats])
    tall = _LINE + _SCORE * bool(placing.caption)
    band = FRect(26 - width / 2, height - 14 - tall, width - 52, tall)
    above = FRect(band.x + 8, _LID, band.w - 16, band.y - _LID)
    canvas.well(band, INK, radius=14)
    score = FRect(band.x + 6, band.bottom - _SCORE - 2, band.w - 12, _SCORE)
    canvas.text(placing.caption, score, LARGE, GOLD, among=among)
    canvas.text(name, FRect(band.x + 8, band.y + 2, band.w - 16, _LINE), BODY - 2, CREAM)
    if ranked:
        side = 136 if best else 84
        medal = box(above.center, side, side)
        canvas.dot(medal.center, side / 2 + 12 * best, CREAM)
        canvas.panel(medal, _METALS[min(placing.place, len(_METALS)) - 1], FLAT, radius=side / 2)
        canvas.text(placing.label, medal.inflate(-16, -16), round(side * 0.46), INK)
    else:
        canvas.text(
            placing.label,
            above.inflate(-60, 0),
            min(150, round(above.h * 0.92)),
            CREAM,
            outline=INK,
        )


def chips(area: FRect, count: int) -> list[FRect]:
    """A row in front of the blocks, for those who have none."""
    row = FRect(area.x - 110, area.bottom + 72, area.w + 220, _CHIP_HEIGHT)
    return columns(row, count, 10, 430)


def paint_chip(canvas: Canvas, size: Point, placing: Placing) -> None:
    """Its left end is for the character to stand at."""
    plate = FRect(150 - size[0] / 2, -54, size[0] - 160, 92)
    canvas.panel(plate, INK, FLAT, radius=16, edge=SEAT_COLOURS[placing.seats[0].colour])
    words = FRect(plate.x + 16, plate.y + 6, plate.w - 26, 38)
    canvas.text(placing.seats[0].name, words, BODY, CREAM, align="left", outline=INK)
    place = joined([each for each in (placing.label, placing.caption) if each])
    canvas.text(place, words.move(0, 40), BODY, GOLD, align="left", outline=INK)
