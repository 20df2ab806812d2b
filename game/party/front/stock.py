"""What the title offers. It imports no other screen, so that it takes input soon after launch."""

import threading
from collections.abc import Callable
from datetime import date
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from game.core.game import Game
from game.core.text import listed, tr
from game.party.front.posters import posters
from game.party.front.saves import save_progress, save_summary, save_title
from game.party.front.shelf import Sign
from game.party.front.title import Ways
from game.party.widgets.wording import date_of
from game.stage.scene import Stage
from game.stage.ui.menu import Item
from game.storage.evening import Evening


class Doors(NamedTuple):
    """The ways from the title to the other screens."""

    play: Callable[[Game], None]
    nights: Callable[[], None]
    specials: Callable[[], None]
    challenges: Callable[[], None]
    players: Callable[[], None]
    replays: Callable[[], None]
    language: Callable[[], None]
    settings: Callable[[], None]
    resume: Callable[[list[Evening]], None]
    demo: Callable[[], None]
    add_deck: Callable[[Path], None]


def title_ways(stage: Stage, doors: Callable[[], Doors]) -> Ways:
    """The first call of `doors` may import every screen, so a thread makes it in good time."""

    def import_the_rest() -> None:
        import_module("filelock")
        import_module("game.storage.database")
        doors()

    return Ways(
        partial(_items, stage, doors),
        lambda: doors().demo(),
        lambda path: doors().add_deck(path),
        lambda: threading.Thread(target=import_the_rest, name="screens").start(),
    )


def _items(stage: Stage, doors: Callable[[], Doors]) -> list[Item]:
    items = [
        *posters(lambda game: doors().play(game), lambda: doors().nights()),
        Sign(
            tr("Today's special"),
            lambda: doors().specials(),
            icon="icons/medal",
            detail=date_of(date.today()),
            about=tr("A fresh shift and a fresh puzzle for {date}", date=date_of(date.today())),
            side=1,
        ),
        Item(tr("Challenges"), lambda: doors().challenges(), icon="icons/trophy"),
        Item(tr("Players"), lambda: doors().players(), icon="icons/people"),
        Item(tr("Replays"), lambda: doors().replays(), icon="icons/film"),
        Item(tr("Language"), lambda: doors().language(), icon="icons/globe"),
        Item(tr("Settings"), lambda: doors().settings(), icon="icons/gear"),
        Item(tr("Quit"), stage.quit, icon="icons/door"),
    ]
    if saves := stage.home.autosave.shelf():
        sign = Sign(tr("Continue"), lambda: doors().resume(saves), key="continue")
        sign.detail = listed([save_title(evening) for evening in saves])
        if len(saves) == 1:
            sign.detail, sign.about = save_progress(saves[0]), save_summary(saves[0])
        items.insert(0, sign)
    return items
