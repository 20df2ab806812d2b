"""The boxes on the title screen. A new one is a folder, with `box` and `scene`, and a line here."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from game.core.errors import BadInput, unknown
from game.core.text import Words, tr
from game.paths import asset_folders

if TYPE_CHECKING:
    from game.core.box import Box
    from game.core.game import Game
    from game.stage.table import Presentation

PACKAGES = [
    "game.blend_off",
    "game.kittens",
]


@cache
def _box_in(package: str) -> "Box":
    """Imported on first use, so that commands which need no game do not wait for one."""
    box: Box = import_module(f"{package}.box").BOX
    return box


def all_boxes() -> list["Box"]:
    found = [_box_in(package) for package in PACKAGES]
    asset_folders.extend(b.assets for b in found if b.assets and b.assets not in asset_folders)
    return found


def games() -> list["Game"]:
    return [game for box in all_boxes() for game in box.games]


def _package_of(game: "Game") -> str:
    return next(p for p in PACKAGES if any(each.key == game.key for each in _box_in(p).games))


def box_of(game: "Game") -> "Box":
    return _box_in(_package_of(game))


def find_game(key: str) -> "Game":
    by_key = {game.key: game for game in games()}
    if (name := key.strip().casefold()) not in by_key:
        raise BadInput(unknown(tr("unknown game"), key, by_key))
    return by_key[name]


def title_of(key: str) -> Words:
    """For a stored key, which may name a game that this release does not have."""
    return next((game.title for game in games() if game.key == key), key)


def switch_keys() -> list[str]:
    return [switch.key for box in all_boxes() for switch in box.switches]


def find_presentation(game: "Game") -> "Presentation":
    """How a game looks on screen. This imports pygame and pymunk."""
    shown: Presentation = import_module(f"{_package_of(game)}.scene").PRESENTATIONS[game.key]
    return shown
