"""The frame that the screens for keys and pads share, and their names for the buttons."""

from pygame import FRect

from game.input.bindings import SECOND_CONFIRM
from game.input.buttons import Button
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, CREAM, DARK_TEAL, GOLD, INK, LARGE, PINK, SAND

MENU = FRect(80, 176, 620, 740)
PAGE = FRect(750, 176, 1120, 740)
PICTURE = FRect(PAGE.x + 24, PAGE.y + 24, PAGE.w - 48, 500)
_CAPTION = FRect(PAGE.x + 24, PICTURE.bottom + 14, PAGE.w - 48, PAGE.bottom - PICTURE.bottom - 44)

SLOT_NAMES: dict[str, str] = {
    Button.SOUTH: "Confirm",
    Button.EAST: "Back",
    Button.UP: "Move up",
    Button.DOWN: "Move down",
    Button.LEFT: "Move left",
    Button.RIGHT: "Move right",
    Button.WEST: "Pour",
    Button.NORTH: "Blend!",
    Button.LB: "Take left",
    Button.RB: "Take right",
    Button.LT: "Dump left",
    Button.RT: "Dump right",
    Button.BACK: "Spill!",
    Button.START: "Pause",
    SECOND_CONFIRM: "Confirm too",
    "stick-right": "the left stick",
    "stick-down": "the left stick",
    "flick-right": "the right stick",
    "flick-down": "the right stick",
}
"""What each slot does on a complete pad."""


def draw_page(canvas: Canvas, title: str, words: str, time_left: float | None = None) -> None:
    """The panel for a picture, with a caption. `time_left`, from 1 to 0, marks a question."""
    asking = time_left is not None

    def paint(canvas: Canvas) -> None:
        canvas.panel(PAGE, CREAM)
        canvas.well(_CAPTION, GOLD if asking else SAND)
        lines = _CAPTION.inflate(-40, 0)
        canvas.text(
            title, FRect(lines.x, lines.y + 8, lines.w, 56), LARGE, INK if asking else DARK_TEAL
        )
        canvas.text(words, FRect(lines.x, lines.y + 66, lines.w, 82), BODY - 2)

    canvas.layer(("page", title, words, asking), PAGE.inflate(4, 20), paint)
    if time_left is not None:
        y, reach = _CAPTION.bottom - 14, (_CAPTION.w / 2 - 30) * time_left
        canvas.line((_CAPTION.centerx - reach, y), (_CAPTION.centerx + reach, y), PINK, 10)
