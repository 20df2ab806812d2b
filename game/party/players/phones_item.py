"""The way to phones from any menu."""

from game.core.text import tr
from game.stage.scene import Stage
from game.stage.ui.menu import Item


def use_phones(stage: Stage) -> None:
    """Imported late: with phones off, none of their code is loaded."""
    from game.party.phones.invitation import invite

    invite(stage)


USE_PHONES = tr("Use phones")


def phones_item(stage: Stage) -> Item:
    return Item(USE_PHONES, lambda: use_phones(stage), icon="icons/phone", key="phones")
