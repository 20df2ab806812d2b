"""The hall of champions: who has won the most nights, and how each night ended."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.core.text import Words, tr
from game.party.model.guest import known_avatar, shown_name
from game.party.model.playlists import find_playlist
from game.party.widgets.menu_scene import ASIDE, MenuScene, draw_note
from game.party.widgets.progress import prepared
from game.party.widgets.wording import BY_FINAL, day_of, ordinal, points_of
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, CHIP, CREAM, DARK_PLUM, GOLD, INK, LARGE, WOOD, box
from game.stage.draw.pictures import art_names
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import Item
from game.storage.history import PastNight

_MOST_NIGHTS, _MOST_LINES = 200, 10
_CUP = "fx/smoothie-trophy"
_Line = tuple[Words, str, Words, Words, int]
"""A place, an avatar, a name, a figure, and the cups beside it."""
_FEWEST_SHELVES, _MOST_CUPS = 3, 3


def hall(stage: Stage, back: Callable[[], None]) -> Scene:
    steps = stage.home.history.opening()
    return prepared(stage, tr("Opening the history"), steps, lambda _: _hall(stage, back), back)


def _hall(stage: Stage, back: Callable[[], None]) -> Scene:
    history, title = stage.home.history, tr("Hall of champions")
    nights, champions = history.nights(_MOST_NIGHTS), history.champions(_MOST_LINES)
    crowns: tuple[_Line, ...] = tuple(
        (
            ordinal(1 + sum(other[2] > won for other in champions)),
            avatar,
            shown_name(name),
            tr("{count} night", "{count} nights", count=won),
            won,
        )
        for name, avatar, won in champions
    )
    items = [
        Item(tr("Most nights won"), icon="icons/crown"),
        *(
            Item(
                find_playlist(each.night).title, value=partial(day_of, each.when), about=_note(each)
            )
            for each in nights
        ),
    ]

    def aside(canvas: Canvas, index: int) -> None:
        if index:
            canvas.cached(_paint_lines, *_night(nights[index - 1]))
        elif crowns:
            canvas.cached(_paint_lines, tr("Champions"), crowns)
        else:
            advice = tr("Finish a party night, and its winner is kept here.")
            draw_note(canvas, "icons/crown", tr("No champion yet"), advice)

    return MenuScene(stage, title, lambda: items, aside=aside, back=back)


def _note(night: PastNight) -> Words:
    """Only a final can put someone above a guest with more points."""
    points = [each.points for each in night.placings]
    return "" if points == sorted(points, reverse=True) else BY_FINAL


def _night(night: PastNight) -> tuple[Words, tuple[_Line, ...]]:
    lines = tuple(
        (
            ordinal(each.place),
            each.avatar,
            shown_name(each.name),
            points_of(each.points),
            int(each.place == 1),
        )
        for each in night.placings[:_MOST_LINES]
    )
    return tr("After {count} game", "After {count} games", count=night.games), lines


def _paint_lines(canvas: Canvas, title: Words, lines: Sequence[_Line]) -> None:
    """A cabinet, with a shelf for each line."""
    canvas.panel(ASIDE, WOOD)
    canvas.text(title, box((ASIDE.centerx, ASIDE.y + 46), 700, 60), LARGE, CREAM, outline=INK)
    count = max(_FEWEST_SHELVES, len(lines))
    pitch = (ASIDE.h - 104) / count
    shelves = [
        FRect(ASIDE.x + 20, ASIDE.y + 86 + pitch * row, ASIDE.w - 40, pitch - 10)
        for row in range(count)
    ]
    for shelf in shelves:
        canvas.panel(shelf, DARK_PLUM, CHIP, radius=10)
    for shelf in shelves[len(lines) :]:
        canvas.sprite(_CUP, shelf.center, shelf.h * 0.6, alpha=0.15)
    for shelf, (place, avatar, name, amount, cups) in zip(shelves, lines, strict=False):
        side, y = min(170, shelf.h), shelf.centery
        canvas.text(place, box((shelf.x + 52, y), 84, 50), BODY, GOLD)
        face = avatar if avatar in art_names() else known_avatar(avatar)
        canvas.sprite(face, (shelf.x + 100 + side / 2, y), side)
        words = FRect(shelf.x + 112 + side, y - 25, 320, 50)
        figure = FRect(words.right + 20, words.y, 190, 50)
        if shelf.h > 110:
            words, figure = words.move(0, -24), words.move(0, 26)
        canvas.text(name, words, LARGE, CREAM, align="left")
        canvas.text(amount, figure, BODY, GOLD, align="left")
        cup = shelf.h * 0.7
        for number in range(min(cups, _MOST_CUPS)):
            x = shelf.right - 10 - cup * (0.5 + 0.3 * number)
            canvas.sprite(_CUP, (x, shelf.bottom - cup * 0.66), cup)
