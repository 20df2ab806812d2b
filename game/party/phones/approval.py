"""The big screen asks the room before a phone gets in by a typed code, or gets someone's seat."""

from collections.abc import Callable

from game.core.match import ticks
from game.core.text import Words, tr
from game.party.phones.visit import Newcomer, Wish
from game.party.widgets.menu_scene import MenuScene, draw_note
from game.stage.scene import Stage
from game.stage.ui.menu import Item

_DEAF = ticks(1)
"""Long enough for the room to see it, and for presses meant for the screen before to stop."""


def _question(wish: Wish) -> Words:
    if isinstance(wish, Newcomer):
        return tr("This phone typed the code. Is its owner in the room?")
    return tr("Is it really theirs? It will see their cards.")


class ApprovalScene(MenuScene):
    def __init__(self, stage: Stage, wish: Wish, answer: Callable[[bool], None]) -> None:
        def say(yes: bool) -> None:
            stage.pop()
            answer(yes)

        items = [
            Item(tr("No"), lambda: say(False), icon="icons/cross"),
            Item(tr("Yes, let it in"), lambda: say(True), icon="icons/check"),
        ]
        name = wish.name or tr("A new guest")
        avatar = wish.avatar if isinstance(wish, Newcomer) else wish.seat.avatar
        super().__init__(
            stage,
            tr("A phone asks to come in"),
            lambda: items,
            aside=lambda canvas, _: draw_note(canvas, avatar, name, _question(wish)),
            back=lambda: say(False),
        )
        self._age = 0

    def update(self) -> None:
        self._age += 1
        if self._age > _DEAF:
            super().update()
