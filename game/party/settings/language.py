"""Choosing the language, for someone who may not be able to read the present one."""

from functools import partial

from game.core import languages
from game.core.text import tr
from game.party.model.guest import dress, without_default_name
from game.party.model.roster import Roster
from game.party.widgets.menu_scene import MenuScene
from game.stage.scene import Stage
from game.stage.ui.menu import Item


def language_menu(stage: Stage) -> MenuScene:
    codes = ["", *languages.codes()]
    present = languages.matching(stage.passing_language or stage.settings.language) or ""
    items = [
        Item(
            languages.name_of(code) if code else tr("Same as the computer"),
            partial(_choose, stage, code),
            icon="icons/check" if code == present else "icons/globe",
        )
        for code in codes
    ]
    return MenuScene(stage, tr("Language"), lambda: items, start=codes.index(present))


def _choose(stage: Stage, code: str) -> None:
    """Those who go by their animal's name, and the bots, are renamed with it."""
    guests = stage.lasting(Roster).guests
    for guest in guests:
        guest.seat = without_default_name(guest.seat)
    stage.settings.language, stage.passing_language = code, ""
    stage.apply_settings()
    for guest in guests:
        guest.seat = dress(guest.seat, [other.seat for other in guests if other is not guest])
    stage.pop()
