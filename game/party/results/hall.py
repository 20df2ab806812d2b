"""The hall of champions: who has won the most nights, and how each night ended."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.core.text import Words, tr
from game.party.model.guest import known_avatar, shown_name
from game.party.model.playlists import find_playlist
from game.party.widgets.menu_scene import ASIDE, MenuScene, draw_note
from game.party.widgets.progress import prepared
from game.party.widgets.wording import day_of, ordinal, points_of
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, DARK_TEAL, LARGE, box
from game.stage.draw.pictures import art_names
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import Item
from game.storage.history import PastNight

_MOST_NIGHTS, _MOST_LINES = 200, 10
_Line = tuple[Words, str, str, Words]
"""A place, an avatar, a name and a figure."""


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
        )
        for name, avatar, won in champions
    )
    items = [
        Item(tr("Most nights won"), icon="icons/crown"),
        *(
            Item(find_playlist(each.night).title, value=partial(day_of, each.when))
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


def _night(night: PastNight) -> tuple[Words, tuple[_Line, ...]]:
    lines = tuple(
        (ordinal(each.place), each.avatar, shown_name(each.name), points_of(each.points))
        for each in night.placings[:_MOST_LINES]
    )
    return tr("After {count} game", "After {count} games", count=night.games), lines


def _paint_lines(canvas: Canvas, title: Words, lines: Sequence[_Line]) -> None:
    canvas.panel(ASIDE)
    canvas.text(title, box((ASIDE.centerx, ASIDE.y + 56), 700, 60), LARGE, DARK_TEAL)
    pitch = min(110, (ASIDE.h - 130) / max(1, len(lines)))
    for row, (place, avatar, name, amount) in enumerate(lines):
        y = ASIDE.y + 100 + pitch * (row + 0.5)
        canvas.text(place, box((ASIDE.x + 76, y), 90, 50), BODY, DARK_TEAL)
        face = avatar if avatar in art_names() else known_avatar(avatar)
        canvas.sprite(face, (ASIDE.x + 186, y), pitch - 10)
        canvas.text(name, FRect(ASIDE.x + 256, y - 25, 360, 50), LARGE, align="left")
        canvas.text(amount, FRect(ASIDE.right - 236, y - 25, 200, 50), BODY, align="right")
