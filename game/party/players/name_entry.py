"""Typing a player's name and choosing an avatar."""

from collections.abc import Callable

from game.core.text import tr
from game.party.model.guest import AVATARS
from game.stage.scene import Stage
from game.stage.ui.text_entry import TextEntry
from game.storage.history import MAX_NAME


class NameScene(TextEntry):
    def __init__(
        self, stage: Stage, name: str, avatar: str, save: Callable[[str, str], None]
    ) -> None:
        super().__init__(
            stage,
            tr("Who are you?"),
            name,
            save,
            hint=tr("Your name"),
            longest=MAX_NAME,
            avatar=avatar,
            avatars=AVATARS,
        )
