"""What is chalked on the board over the bar: the game, its options, or the countdown."""

from collections.abc import Sequence

from pygame import FRect

from game.core.text import Words, tr
from game.party.lobby.cells import CHALKBOARD
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import text_width
from game.stage.draw.look import BODY, CHIP, CREAM, GOLD, LARGE, SKY, SMALL, Point, box

_LOGO, _ICON = 330, 48
_SLATE = "#173538"


def paint_game(canvas: Canvas, logo: str, name: Words, blurb: Words, icons: Sequence[str]) -> None:
    """`icons` are those of the folded options."""
    board = CHALKBOARD
    canvas.sprite(logo, (board.x + 16 + _LOGO / 2, board.centery), _LOGO)
    words = FRect(board.x + _LOGO + 44, board.y + 8, board.w - _LOGO - 64, board.h - 72)
    if name:
        canvas.text(name, FRect(words.topleft, (words.w, 66)), LARGE + 14, GOLD)
        words.y, words.h = words.y + 66, words.h - 66
    canvas.text(blurb, words, BODY if name else LARGE, CREAM)
    if icons:
        width = text_width(tr("Options"), BODY) + 14
        x, y = words.centerx - (width + _ICON * len(icons)) / 2, board.bottom - 34
        canvas.text(tr("Options"), FRect(x, y - 24, width, 48), BODY, SKY, align="left")
        for number, icon in enumerate(icons):
            canvas.sprite(icon, (x + width + _ICON * (number + 0.5), y), _ICON - 6)


def paint_choice(
    canvas: Canvas, size: Point, label: Words, icon: str, chalk: str, chosen: bool
) -> None:
    area = box((0, 0), *size)
    if chosen:
        canvas.panel(area, _SLATE, CHIP, radius=20, edge=chalk)
    canvas.sprite(icon, (0, area.y + 44), 68)
    canvas.text(label, box((0, area.bottom - 40), area.w - 16, 70), SMALL + 2, chalk)


def paint_countdown(canvas: Canvas, words: Words) -> None:
    canvas.text(words, CHALKBOARD.inflate(-60, -20), 96, GOLD)
