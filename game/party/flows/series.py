"""One game, with its rematches."""

from functools import partial

from game.core.game import BEST_OF
from game.core.setup import Setup
from game.core.text import tr
from game.party.flows.flow import Consolation, Exits, Flow
from game.party.model.series import Series
from game.stage.scene import Stage
from game.stage.ui.menu import Item


class SeriesFlow(Flow):
    def __init__(self, stage: Stage, series: Series, exits: Exits) -> None:
        super().__init__(stage, series, exits)
        self._series = series

    def to_lobby(self) -> None:
        self._series.begin_series()
        super().to_lobby()

    def _after_match(self, setup: Setup, replay: Item) -> list[Item]:
        series = self._series
        decided = bool(series.winners(setup))

        def again(consolation: Consolation | None = None) -> None:
            if decided:
                series.begin_series()
            if decided and series.waiting:
                self._roster.dismiss_stand_ins()
                self.begin(consolation)
            else:
                self._tell_of_helps(partial(self._play, series.rematch(setup), consolation))

        label = tr("Next table") if series.waiting else tr("Rematch")
        return [
            Item(label if decided else tr("Next round"), again, icon="icons/play"),
            *(self._offers(again) if setup.options[BEST_OF.name] == "1" else ()),
            replay,
            *self._ways_out(tr("Lobby")),
        ]
