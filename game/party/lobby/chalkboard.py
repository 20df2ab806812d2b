"""What is chalked on the board over the bar: the game, its options, or the countdown."""

from pygame import FRect

from game.core.text import Words, tr
from game.party.lobby.cells import CHALKBOARD
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, CHIP, CREAM, GOLD, LARGE, SKY, SMALL, Point, box

_LOGO = 290
_SLATE, _PINK_CHALK = "#173538", "#ffd3e2"


def paint_game(
    canvas: Canvas, logo: str, name: Words, blurb: Words, warning: Words, options: bool
) -> None:
    board = CHALKBOARD
    x = board.x + 20 + _LOGO / 2
    canvas.sprite(logo, (x, board.centery - 32 * options), _LOGO)
    if options:
        button = box((x, board.bottom - 34), _LOGO - 30, 58)
        canvas.panel(button, _SLATE, CHIP, radius=29, edge=SKY)
        canvas.sprite("icons/gear", (button.x + 36, button.centery), 42)
        canvas.text(tr("Options"), FRect(button.x + 58, button.y + 4, button.w - 78, 50), BODY, SKY)
    words = FRect(board.x + _LOGO + 44, board.y + 4, board.w - _LOGO - 60, board.h - 8)
    if warning:
        words.h -= 70
        canvas.text(warning, FRect(words.bottomleft, (words.w, 70)), SMALL + 2, _PINK_CHALK)
    else:
        words.inflate_ip(0, -44)
    if name:
        canvas.text(name, FRect(words.topleft, (words.w, 66)), LARGE + 14, GOLD)
        words.y, words.h = words.y + 66, words.h - 66
    canvas.text(blurb, words, BODY if name else LARGE, CREAM)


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
