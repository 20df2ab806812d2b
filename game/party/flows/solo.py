"""A challenge, which leads back to the ladder."""

from functools import partial

from game.core.setup import Setup
from game.core.text import tr
from game.party.flows.flow import Exits, Flow
from game.party.model.solo import Solo
from game.stage.scene import Stage
from game.stage.ui.menu import Item


class SoloFlow(Flow):
    def __init__(self, stage: Stage, solo: Solo, exits: Exits) -> None:
        super().__init__(stage, solo, exits)
        self._solo = solo

    def to_lobby(self) -> None:
        self._exits.challenges(self._solo.guest)

    @property
    def _teaches(self) -> bool:
        return False

    def _hosting_in_match(self, setup: Setup) -> list[Item]:
        return [Item(tr("Start again"), partial(self._restart, setup), icon="icons/again")]

    def _after_match(self, setup: Setup, replay: Item) -> list[Item]:
        again = Item(tr("Try again"), partial(self._restart, setup), icon="icons/play")
        return [again, replay, *self._ways_out(tr("Challenges"))]
