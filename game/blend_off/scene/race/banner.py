"""What a stall says of its racer: their name, their face, their place and their prize."""

from game.blend_off.scene.orders.tickets import MEDALS, PLACES
from game.blend_off.scene.race.layout import Pit
from game.blend_off.scene.race.props import paint_cup
from game.core.setup import Colour, Seat
from game.core.text import Words, tr
from game.stage.cast.head import AHEAD, Head, Mess, Mood
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CREAM,
    DARK_PLUM,
    GOLD,
    INK,
    SEAT_COLOURS,
    TILE,
    WHITE,
    Point,
    box,
    light,
)

_PORTRAIT, _RANK_WIDTH = 38, 84
_LOOKS = (
    *((mood, None) for mood in (Mood.IDLE, Mood.KEEN, Mood.GLEE, Mood.SULK)),
    (Mood.SHOCK, Mess.SOOT),
)
_RUNNERS_UP = {2: tr("2nd place!"), 3: tr("3rd place!")}


def paint_banner(canvas: Canvas, pit: Pit, colour: Colour, name: str, rank: int | None) -> None:
    """With no name it is dark, for other lettering to stand on."""
    banner = pit.banner
    canvas.panel(banner, SEAT_COLOURS[colour] if name else DARK_PLUM, TILE, radius=10)
    plot = banner.inflate(-90 - _RANK_WIDTH, 0).move(39 - _RANK_WIDTH / 2, -2)
    canvas.text(name, plot, BODY, WHITE, outline=INK, align="left")
    if rank:
        tag = box((banner.right - _RANK_WIDTH / 2, banner.centery), _RANK_WIDTH, banner.h)
        canvas.panel(tag, GOLD if rank == 1 else CREAM, TILE, radius=10)
        canvas.text(PLACES[rank], tag.inflate(-8, 0).move(0, -2), BODY, INK)


def portrait_at(pit: Pit) -> Point:
    return pit.banner.x + _PORTRAIT - 4, pit.banner.bottom - _PORTRAIT + 2


def paint_portrait(
    canvas: Canvas, avatar: str, colour: Colour, mood: Mood, mess: Mess | None
) -> None:
    canvas.dot((0, 0), _PORTRAIT + 4, INK)
    canvas.dot((0, 0), _PORTRAIT, light(SEAT_COLOURS[colour]))
    canvas.sprite(Head(avatar, colour, mood, mess, AHEAD), (0, 0), _PORTRAIT * 2.6)


def warm_portraits(canvas: Canvas, seat: Seat) -> None:
    for looks in _LOOKS:
        canvas.cached(paint_portrait, seat.avatar, seat.colour, *looks)


def paint_news(canvas: Canvas, words: Words, colour: str, banner: float) -> None:
    """For a banner so wide, beside its portrait."""
    canvas.logo_text(words, box((0, 0), banner - 80, 92), 76, colour)


def paint_prize(canvas: Canvas, place: int, wall: float) -> None:
    """About the middle of a wall so wide. The winner has been named on the track."""
    if words := _RUNNERS_UP.get(place):
        canvas.logo_text(words, box((0, -88), wall - 30, 104), 86, MEDALS[place])
    canvas.cached(paint_cup, 150 if words else 220, place, at=(-wall * 0.15, 128))
