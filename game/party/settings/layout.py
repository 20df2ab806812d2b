"""The frame that the screens for keys and pads share, and their names for the buttons."""

from pygame import FRect

from game.core.text import Words, tr
from game.input.bindings import SECOND_CONFIRM
from game.input.buttons import Button
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, DARK_TEAL, GOLD, INK, LARGE, PINK, SAND

MENU = FRect(80, 176, 620, 740)
PAGE = FRect(750, 176, 1120, 740)
PICTURE = FRect(PAGE.x + 24, PAGE.y + 24, PAGE.w - 48, 500)
_CAPTION = FRect(PAGE.x + 24, PICTURE.bottom + 14, PAGE.w - 48, PAGE.bottom - PICTURE.bottom - 44)

SLOT_NAMES: dict[str, Words] = {
    Button.SOUTH: tr("Confirm"),
    Button.EAST: tr("Back"),
    Button.UP: tr("Move up"),
    Button.DOWN: tr("Move down"),
    Button.LEFT: tr("Move left"),
    Button.RIGHT: tr("Move right"),
    Button.WEST: tr("Pour"),
    Button.NORTH: tr("Blend!"),
    Button.LB: tr("Take left"),
    Button.RB: tr("Take right"),
    Button.LT: tr("Dump left"),
    Button.RT: tr("Dump right"),
    Button.BACK: tr("Spill!"),
    Button.START: tr("Pause"),
    SECOND_CONFIRM: tr("Confirm too"),
    "stick-right": tr("the left stick"),
    "stick-down": tr("the left stick"),
    "flick-right": tr("the right stick"),
    "flick-down": tr("the right stick"),
}
"""What each slot does on a complete pad."""


def draw_page(canvas: Canvas, title: Words, words: Words, time_left: float | None = None) -> None:
    """The panel for a picture, with a caption. `time_left`, from 1 to 0, marks a question."""
    canvas.cached(_paint_page, title, words, time_left is not None)
    if time_left is not None:
        y, reach = _CAPTION.bottom - 14, (_CAPTION.w / 2 - 30) * time_left
        canvas.line((_CAPTION.centerx - reach, y), (_CAPTION.centerx + reach, y), PINK, 10)


def _paint_page(canvas: Canvas, title: Words, words: Words, asking: bool) -> None:
    canvas.panel(PAGE)
    canvas.well(_CAPTION, GOLD if asking else SAND)
    lines = _CAPTION.inflate(-40, 0)
    ink = INK if asking else DARK_TEAL
    canvas.text(title, FRect(lines.x, lines.y + 8, lines.w, 56), LARGE, ink)
    canvas.text(words, FRect(lines.x, lines.y + 66, lines.w, 82), BODY - 2)
