"""A challenge, which leads back to the ladder."""

from functools import partial

from game.core.challenge import Challenge
from game.core.daily import day_and_box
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
        (self._exits.specials if self._is_special else self._exits.challenges)(self._solo.guest)

    @property
    def _is_special(self) -> bool:
        return day_and_box(self._solo.challenge.key) is not None

    @property
    def _teaches(self) -> bool:
        return False

    def _hosting_in_match(self, setup: Setup) -> list[Item]:
        return [Item(tr("Start again"), partial(self._restart, setup), icon="icons/again")]

    def _after_match(self, setup: Setup, replay: Item) -> list[Item]:
        ways = [Item(tr("Try again"), partial(self._restart, setup), icon="icons/again")]
        if rung := self._solo.next_rung:
            about = tr("Next: {challenge}", challenge=tr(rung.title))
            onward = Item(tr("Next"), partial(self._climb, rung), icon="icons/play", about=about)
            ways.insert(0 if self._solo.stars else 1, onward)
        back = tr("Today's special") if self._is_special else tr("Challenges")
        return [*ways, replay, *self._ways_out(back)]

    def _climb(self, rung: Challenge) -> None:
        guest = self._solo.guest
        if guest.stand_in:
            self.to_lobby()
        else:
            SoloFlow(self._stage, Solo(self._roster, guest, rung), self._exits).begin()
