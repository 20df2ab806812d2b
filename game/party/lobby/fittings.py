"""The lobby's still pictures: signs, plates, buttons and free places."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.core.setup import Colour
from game.core.text import Words, tr
from game.input.buttons import Glyph
from game.party.lobby.cells import COUNTER, TOP_BUTTONS
from game.party.widgets.counter import paint_counter
from game.stage.cast.ink import line, oval, picture, shape
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import text_width
from game.stage.draw.look import (
    BODY,
    CHIP,
    CREAM,
    DARK_PLUM,
    GOLD,
    INK,
    LARGE,
    PINK,
    PLUM,
    SAND,
    SEAT_COLOURS,
    SMALL,
    THIN,
    TILE,
    WHITE,
    Point,
    box,
    light,
    mix,
    seat_shape,
    shade,
)
from game.stage.ui.prompts import draw_glyph, glyph_width

QUIET = mix(PLUM, WHITE, 0.1)
PLATE_HEIGHT = 80
_ROOM_FOR_AN_ICON = 250


@dataclass(frozen=True)
class _Nobody:
    """The outline of someone who is not there yet."""

    def svg(self) -> str:
        outline = (
            "M22 204Q22 150 72 138Q36 122 34 84Q34 68 41 56A24 24 0 1 1 73 29Q100 19 127 29"
            "A24 24 0 1 1 159 56Q166 68 166 84Q164 122 128 138Q178 150 178 204"
        )
        return picture(200, 200, shape(f"{outline}Z", INK, opacity=0.8), line(outline, 3, PINK))


@dataclass(frozen=True)
class _Stool:
    def svg(self) -> str:
        legs = "M56 50L36 196M144 50L164 196M46 136H154"
        side = "M16 32v20q84 40 168 0V32Z"
        return picture(
            200,
            206,
            line(legs, 19) + line(legs, 9, SAND),
            shape(side, shade(PINK), 5) + oval(100, 32, 84, 24, PINK, 5),
            line("M46 28q20-11 50-11", 5, light(PINK)),
        )


def paint_bar(canvas: Canvas, places: Sequence[tuple[float, int]], taken: int) -> None:
    """Each place is its middle, and the height of whoever stands there."""
    for number, (x, height) in enumerate(places):
        if number < taken:
            canvas.sprite("fx/rays", (x, COUNTER - height / 2), height)
        else:
            side = round(height * 0.8)
            at = x, COUNTER + 4 - side / 2
            canvas.sprite(_Nobody(), at, side, alpha=1 if number == taken else 0.45)
    paint_counter(canvas, COUNTER)
    for x, height in places[taken + 1 :]:
        canvas.sprite(_Stool(), (x, 884), min(200, height * 0.55), 200)


def paint_logo(canvas: Canvas, logo: str) -> None:
    canvas.sprite(logo, (134, 80), 236)


def paint_heading(canvas: Canvas, name: Words, blurb: Words, right: float) -> None:
    area = FRect(TOP_BUTTONS.topleft, (right - TOP_BUTTONS.x - 20, TOP_BUTTONS.h))
    canvas.panel(area, DARK_PLUM, CHIP, radius=24)
    area.inflate_ip(-48, -12)
    if name:
        title = FRect(area.topleft, (area.w, 54))
        canvas.text(name, title, LARGE, GOLD, align="left")
        area = FRect(title.bottomleft, (area.w, area.h - title.h))
    canvas.text(blurb, area, SMALL if name else BODY, CREAM, align="left")


def paint_plate(canvas: Canvas, width: float, name: str, colour: Colour, banner: float) -> None:
    """`banner` is how far a backing for a page of choices hangs below it."""
    plate = box((0, 0), width, PLATE_HEIGHT)
    if banner:
        backing = FRect(plate.x, 0, width, banner)
        canvas.panel(backing, DARK_PLUM, CHIP, edge=SEAT_COLOURS[colour], radius=20)
    canvas.panel(plate, SEAT_COLOURS[colour], TILE, radius=20)
    canvas.text(name, plate.inflate(-28, -8).move(0, -2), LARGE + 4, CREAM, outline=INK)
    if width >= _ROOM_FOR_AN_ICON:
        canvas.sprite(seat_shape(colour), (plate.x + 4, plate.y + 4), 44)


def paint_notice(canvas: Canvas, width: float, words: Words, colour: str) -> None:
    plate = box((0, 0), min(width, text_width(words, LARGE) + 60), PLATE_HEIGHT)
    canvas.panel(plate, DARK_PLUM, CHIP, edge=colour, radius=20)
    canvas.text(words, plate.inflate(-24, -8), LARGE - 4, CREAM)


def paint_folded(
    canvas: Canvas, size: Point, device: str, marks: Sequence[tuple[str, int]]
) -> None:
    """It stands for a guest's tokens, with a mark on the counter for each that is set."""
    row = box((0, 0), *size)
    canvas.panel(row, QUIET, TILE, radius=22)
    canvas.sprite(device, (row.x + 38, -2), 50)
    side = 66 if row.w >= _ROOM_FOR_AN_ICON else 8
    canvas.text(tr("Change"), FRect(row.x + 66, row.y + 6, row.w - 66 - side, 46), SMALL, CREAM)
    for number, (icon, count) in enumerate(marks):
        at = row.right - 20 - 46 * number, row.y - PLATE_HEIGHT - 26
        canvas.cached(paint_token, 44, icon, count, CREAM, at=at)


def paint_token(canvas: Canvas, side: float, icon: str, count: int, fill: str) -> None:
    canvas.panel(box((0, 0), side, side), fill, THIN, radius=side / 2)
    canvas.sprite(icon, (0, 0), side * 0.7)
    if count:
        canvas.text(str(count), box((0, 2), 40, 40), SMALL, CREAM, outline=INK)


def paint_tab(canvas: Canvas, size: Point, label: Words, icons: Sequence[str], fill: str) -> None:
    """A button along the top, with its pictures above its word."""
    area = box((0, 0), *size)
    canvas.panel(area, fill, TILE, radius=24)
    for number, icon in enumerate(icons):
        canvas.sprite(icon, (48 * (number - (len(icons) - 1) / 2), area.y + 34), 46)
    words = box((0, area.bottom - 30), area.w - 18, 42)
    canvas.text(label, words, SMALL, CREAM if fill == QUIET else INK)


def rounding(size: Point) -> float:
    return min(22, size[0] / 5)


def paint_button(
    canvas: Canvas, size: Point, label: Words, icon: str, glyph: Glyph | None, fill: str
) -> None:
    """With a `glyph`, it shows the button that presses it in place of its icon."""
    area = box((0, 0), *size)
    canvas.panel(area, fill, TILE if area.w > area.h else THIN, radius=rounding(size))
    words = area.inflate(-min(24, area.w / 8), -4).move(0, -1)
    room = 0.0
    if glyph and (room := glyph_width(glyph) + 6) < area.w / 3:
        draw_glyph(canvas, glyph, (words.x + room / 2, -2))
    elif room := 56 * (bool(icon) and area.w >= _ROOM_FOR_AN_ICON):
        canvas.sprite(icon, (area.x + 38, -2), 44)
    words.x, words.w = words.x + room, words.w - room
    height = round(min(area.h * 0.55, area.w * 0.8))
    if area.w < _ROOM_FOR_AN_ICON:
        height = min(height, BODY if area.w > area.h else LARGE)
    canvas.text(label, words, max(SMALL, height), CREAM if fill == QUIET else INK)
