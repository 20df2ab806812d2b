"""The games on the shelf. A new game is a folder, with a `box` and a `scene`, and a line here."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from game.core.errors import BadInput, unknown

if TYPE_CHECKING:
    from game.core.game import Game
    from game.stage.table import Presentation

_FOLDERS = (
    "game.blend_off",
    "game.kittens",
)


@cache
def _shelf() -> dict[str, tuple["Game", str]]:
    """Imported on first use, so that the title screen opens without waiting for any game."""
    return {
        game.key: (game, folder)
        for folder in _FOLDERS
        for game in import_module(f"{folder}.box").GAMES
    }


def games() -> list["Game"]:
    return [game for game, _ in _shelf().values()]


def boxes() -> list["Game"]:
    """The first way to play each tabletop game."""
    return [game for game in games() if game.title == game.box]


def find_game(key: str) -> "Game":
    name = key.strip().casefold()
    if name not in _shelf():
        raise BadInput(unknown("game", key, _shelf()))
    return _shelf()[name][0]


def title_of(key: str) -> str:
    """For a stored key, which may name a game that this release does not have."""
    return _shelf()[key][0].title if key in _shelf() else key


def find_presentation(game: "Game") -> "Presentation":
    """How a game looks on screen. This imports pygame and pymunk."""
    show: Presentation = import_module(f"{_shelf()[game.key][1]}.scene").PRESENTATIONS[game.key]
    return show
