"""The lobby's still pictures: stools, signs, names and buttons."""

from dataclasses import dataclass

from pygame import FRect

from game.core.setup import Colour
from game.core.text import Words
from game.input.buttons import Glyph
from game.party.lobby.cells import FLOOR, SEAT
from game.stage.cast.ink import line, oval, picture, shape, tube
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import text_width
from game.stage.draw.look import (
    AMBER,
    BODY,
    CHIP,
    CREAM,
    DARK_PLUM,
    FLAT,
    GOLD,
    INK,
    LARGE,
    MUTED,
    PINK,
    PLUM,
    SAND,
    SEAT_COLOURS,
    SMALL,
    THIN,
    TILE,
    WHITE,
    WOOD,
    Point,
    box,
    mix,
    shade,
)
from game.stage.ui.prompts import draw_glyph, glyph_width

PLATE_HEIGHT = 80
_ROOM_FOR_AN_ICON = 250
_EMPTY_SEAT = mix(PLUM, PINK, 0.3)
_CHROME, _LAMPLIGHT = "#cdbfdc", "#ffe08a"
_LAMP_Y, _UNLIT = 338, "#2a1640"


@dataclass(frozen=True)
class _Stool:
    """Its cushion takes the tint."""

    def svg(self) -> str:
        return picture(
            220,
            180,
            oval(110, 160, 100, 18, "#150a22", opacity=0.5),
            oval(110, 156, 58, 13, _CHROME, 5),
            tube("M110 60V150", 18, _CHROME) + line("M105 84V146", 4, WHITE),
            tube("M68 118q42 20 84 0", 6, _CHROME, 4),
            shape("M8 30v22q102 44 204 0V30Z", "#aa00aa", 5) + oval(110, 30, 102, 25, "#ff00ff", 5),
            line("M30 28q20-12 56-13", 5, "#ff88ff"),
        )


@dataclass(frozen=True)
class _Lamp:
    """Its bulb takes the tint."""

    def svg(self) -> str:
        hood = shape("M6 44Q10 12 42 10V3H58V10Q90 12 94 44Z", AMBER, 5)
        return picture(100, 64, oval(50, 44, 22, 16, "#ff00ff", 4), hood)


@dataclass(frozen=True)
class _Light:
    """From a lamp to the floor."""

    def svg(self) -> str:
        def cone(top: int, foot: int) -> str:
            path = f"M{200 - top} 0h{2 * top}L{200 + foot} 500a{foot} 26 0 0 1 {-2 * foot} 0Z"
            return shape(path, "#ff00ff", opacity=0.26)

        pool = oval(200, 500, 200, 26, "#ff00ff", opacity=0.4)
        return picture(400, 526, cone(44, 200), cone(30, 156), pool)


def paint_stool(canvas: Canvas, height: int, colour: Colour | None, lit: bool) -> None:
    """With its lamp, about its foot. `height` is that of whoever sits there."""
    tint = SEAT_COLOURS[colour] if colour else _EMPTY_SEAT
    drop, spread = FLOOR - _LAMP_Y, height * 0.98
    if colour:
        glow, alpha = (_LAMPLIGHT, 1) if lit else (tint, 0.5)
        canvas.sprite(_Light(), (0, 6 - drop / 2), spread, drop - 8, tint=glow, alpha=alpha)
    canvas.sprite(_Lamp(), (0, -drop), 100, tint=WHITE if lit else tint if colour else PLUM)
    canvas.sprite(_Stool(), (0, (SEAT - FLOOR) / 2 - 12), height * 0.58, 180, tint=tint)


@dataclass(frozen=True)
class _Tail:
    def svg(self) -> str:
        return picture(60, 40, shape("M6 0L30 34L54 0Z", CREAM), line("M7 5L30 34L53 5", 5))


def paint_vacancy(canvas: Canvas) -> None:
    paint_bubble(canvas, (110, 100), "", "")
    canvas.sprite("icons/plus", (0, 0), 62)


def paint_bubble(canvas: Canvas, size: Point, words: Words, more: Words) -> None:
    """It points down, at a stool, and has room for buttons between its two lines."""
    canvas.panel(box((0, 0), *size), CREAM, FLAT, radius=36)
    canvas.sprite(_Tail(), (0, size[1] / 2 + 12), 60)
    canvas.text(words, box((0, 44 - size[1] / 2), size[0] - 40, 72), BODY)
    canvas.text(more, box((0, size[1] / 2 - 42), size[0] - 24, 68), SMALL, PLUM)


def draw_plaque(canvas: Canvas, area: FRect, name: str, colour: Colour, *, ready: bool) -> None:
    """The name is on its upper part. The lower is for one line, and lights up."""
    canvas.panel(area, CREAM if ready else _UNLIT, FLAT, radius=22, edge=WHITE if ready else INK)
    band = FRect(area.x, area.y - 12, area.w, 84)
    canvas.panel(band, SEAT_COLOURS[colour], TILE, radius=22)
    size = BODY if area.w < _ROOM_FOR_AN_ICON else LARGE - 2
    canvas.text(name, band.inflate(-32, -18).move(0, -1), size, WHITE, outline=INK)


def draw_free_plaque(canvas: Canvas, area: FRect) -> None:
    canvas.panel(area, _UNLIT, THIN, radius=22, edge=MUTED)


def draw_state(
    canvas: Canvas, area: FRect, label: Words, mark: Glyph | str, colour: str, *, ringed: bool
) -> None:
    """The one line under a name, after a button or an icon."""
    if isinstance(mark, Glyph):
        room = glyph_width(mark) + 10
    else:
        room = 56 * (bool(mark) and text_width(label, SMALL) + 56 < area.w)
    width = min(area.w - room - 16, text_width(label, BODY) + 2)
    words = FRect(area.centerx + (room - width) / 2, area.y, width, area.h)
    if ringed:
        ring = box(area.center, width + room + 36, area.h + 4)
        canvas.panel(ring, DARK_PLUM, CHIP, radius=ring.h / 2, edge=WHITE)
    at = words.x - room / 2 - 5, area.centery
    if isinstance(mark, Glyph):
        draw_glyph(canvas, mark, at)
    elif room:
        canvas.dot(at, 24, CREAM)
        canvas.sprite(mark, at, 40)
    canvas.text(label, words, BODY, colour, outline=None if colour == INK else INK)


def paint_sign(canvas: Canvas, size: Point, label: Words, icon: str, chosen: bool) -> None:
    sign = box((0, 0), *size)
    for x in (sign.x + 36, sign.right - 36):
        for colour, width in ((INK, 11), (SAND, 5)):
            canvas.line((x, sign.y - 120), (x, sign.y + 6), colour, width)
    canvas.panel(sign, GOLD if chosen else shade(WOOD), TILE, radius=16)
    canvas.sprite(icon, (sign.x + 42, -2), 54)
    words = FRect(sign.x + 74, sign.y + 4, sign.w - 86, sign.h - 12)
    canvas.text(label, words, BODY, CREAM, outline=INK)


def paint_page(canvas: Canvas, width: float, name: str, colour: Colour, drop: float) -> None:
    """A name, and a backing for a page of choices that hangs so far below it."""
    plate, fill = box((0, 0), width, PLATE_HEIGHT), SEAT_COLOURS[colour]
    canvas.panel(FRect(plate.x, 0, width, drop), DARK_PLUM, CHIP, edge=fill, radius=20)
    canvas.panel(plate, fill, TILE, radius=20)
    canvas.text(name, plate.inflate(-28, -8).move(0, -2), LARGE + 4, CREAM, outline=INK)


def paint_notice(canvas: Canvas, width: float, words: Words) -> None:
    plate = box((0, 0), min(width, text_width(words, BODY) + 60), 72)
    canvas.panel(plate, DARK_PLUM, CHIP, edge=GOLD, radius=20)
    canvas.text(words, plate.inflate(-24, -4), BODY, CREAM)


def paint_token(canvas: Canvas, side: float, icon: str, count: int, fill: str) -> None:
    canvas.panel(box((0, 0), side, side), fill, THIN, radius=side / 2)
    canvas.sprite(icon, (0, 0), side * 0.7)
    if count:
        canvas.text(str(count), box((0, 2), 40, 40), SMALL, CREAM, outline=INK)


def rounding(size: Point) -> float:
    return min(22, size[0] / 5)


def draw_button(canvas: Canvas, area: FRect, label: Words, icon: str, fill: str) -> None:
    canvas.panel(area, fill, TILE if area.w > area.h else THIN, radius=rounding(area.size))
    words = area.inflate(-min(24, area.w / 8), -4).move(0, -1)
    if room := 56 * (bool(icon) and area.w >= _ROOM_FOR_AN_ICON):
        canvas.sprite(icon, (area.x + 38, area.centery - 2), 44)
    words.x, words.w = words.x + room, words.w - room
    height = round(min(area.h * 0.55, area.w * 0.8))
    if area.w < _ROOM_FOR_AN_ICON:
        height = min(height, BODY if area.w > area.h else LARGE)
    canvas.text(label, words, max(SMALL, height), INK)
