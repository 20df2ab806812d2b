"""How the title's posters, signs and buttons look."""

from collections.abc import Sequence

from pygame import FRect

from game.core.text import Words
from game.party.front import acting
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
    SIGN,
    TEAL,
    THIN,
    TILE,
    WHITE,
    WOOD,
    Point,
    Relief,
    box,
)
from game.stage.draw.pictures import extent

_PICTURE = 300, 340
_FRAME = 11
_CAPTION = 88
_ROPE = 66
_SLATE, _PLANK = "#1d4445", "#8a4f38"
MOST_PIECES = 6
"""A chosen poster's ground and figures."""


def _picture_size(width: float) -> Point:
    return width - 2 * _FRAME, round((width - 2 * _FRAME) * _PICTURE[1] / _PICTURE[0])


def poster_height(width: float) -> float:
    return _picture_size(width)[1] + _FRAME + _CAPTION + 8


def warm_poster(canvas: Canvas, width: float, art: str) -> None:
    canvas.sprite(art, acting.OFF_SCREEN, _picture_size(width)[0])


def warm_chosen(canvas: Canvas, width: float, art: str, piece: int) -> None:
    acting.warm_piece(canvas, art, piece, _picture_size(width)[0])


def draw_figures(
    canvas: Canvas, width: float, art: str, foot: Point, seconds: float, zoom: float
) -> None:
    """Over the chosen poster, which stands at `foot`."""
    sill = foot[0], foot[1] - (_CAPTION + 8) * zoom
    acting.draw_figures(canvas, art, sill, _picture_size(width)[0], seconds, zoom)


def paint_poster(
    canvas: Canvas,
    width: float,
    title: Words,
    art: str,
    players: Words,
    chosen: bool,
    among: Sequence[Words],
) -> None:
    """About the middle of its foot."""
    card = FRect(-width / 2, -poster_height(width), width, poster_height(width))
    if chosen:
        canvas.panel(card.inflate(16, 16), WHITE, CHIP, radius=28)
    canvas.panel(card, GOLD if chosen else PLUM, Relief(5, 8, 0), radius=20)
    picture = FRect((card.x + _FRAME, card.y + _FRAME), _picture_size(width))
    canvas.well(picture.inflate(6, 6), INK, radius=8)
    if extent(art) == _PICTURE:
        canvas.sprite(acting.ground(art) if chosen else art, picture.center, picture.w)
    else:
        canvas.well(picture, TEAL, radius=6)
        canvas.sprite("fx/rays", picture.center, picture.w)
        canvas.sprite(art, picture.center, picture.w * 0.8, tint=PINK)
    caption = FRect(card.x + 18, picture.bottom + 5, width - 36, _CAPTION - 8)
    if chosen:
        caption.h -= 12
    size, ink = (LARGE, INK) if chosen else (BODY, CREAM)
    canvas.text(title, caption, size, ink, among=() if chosen else among)
    if chosen and players:
        tag = box((0, card.bottom + 8), 170, 52)
        canvas.panel(tag, DARK_PLUM, CHIP, radius=26, edge=WHITE)
        canvas.sprite("icons/people", (tag.x + 38, tag.centery - 1), 42)
        canvas.text(players, FRect(tag.x + 62, tag.y + 4, 96, 42), BODY, CREAM)


def paint_sign(
    canvas: Canvas, size: Point, title: Words, detail: Words, icon: str, chosen: bool
) -> None:
    sign = box((0, 0), *size)
    for x in (sign.x + 60, sign.right - 60):
        for colour, width in ((INK, 13), (SAND, 6)):
            canvas.line((x, sign.y - _ROPE), (x, sign.y + 10), colour, width)
    if chosen:
        canvas.panel(sign.inflate(16, 16), WHITE, CHIP, radius=34)
    canvas.panel(sign, GOLD if chosen else WOOD, SIGN)
    slate = sign.inflate(-28, -30).move(0, -2)
    canvas.panel(slate, _SLATE, THIN, radius=12)
    canvas.sprite(icon, (slate.x + 46, slate.centery), 72, tint=PINK)
    words = FRect(slate.x + 88, slate.y + 4, slate.w - 98, 48)
    canvas.text(title, words, BODY + 2, GOLD)
    canvas.text(detail, FRect(words.bottomleft, (words.w, slate.h - 56)), BODY - 2, CREAM)


def paint_more(canvas: Canvas, left: bool) -> None:
    canvas.panel(box((0, 0), 72, 68), DARK_PLUM, CHIP, radius=22, edge=WHITE)
    canvas.sprite("icons/arrow", (0, 0), 50, tint=GOLD, flip=left)


def paint_button(
    canvas: Canvas,
    size: Point,
    label: Words,
    icon: str | None,
    chosen: bool,
) -> None:
    pill = box((0, 0), *size)
    canvas.panel(pill, GOLD if chosen else _PLANK, TILE, radius=12, edge=WHITE if chosen else INK)
    for x in (pill.x + 13, pill.right - 13):
        canvas.dot((x, pill.y + 14), 3.5, INK)
    width = min(pill.w - 92, text_width(label, BODY))
    words = FRect(26 - width / 2, pill.y + 1, width + 1, pill.h - 4)
    if icon:
        canvas.sprite(icon, (words.x - 30, -2), 46, tint=PINK)
    canvas.text(label, words, BODY, INK if chosen else CREAM)
