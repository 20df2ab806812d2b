"""The table of the standard game and of Showdown."""

from collections.abc import Sequence
from dataclasses import replace

from game.blend_off.rules.actions import Move
from game.blend_off.rules.view import View
from game.blend_off.scene.bar.islands import NightClub
from game.blend_off.scene.tables.layout import lay_out
from game.blend_off.scene.tables.real_time import RealTimePlay
from game.blend_off.scene.tables.table import BlendTable
from game.core.match import Match
from game.stage.scene import Stage
from game.stage.table import Player


class StandardTable(BlendTable):
    def __init__(
        self,
        stage: Stage,
        match: Match[Move, View],
        players: Sequence[Player],
        *,
        neon: bool = False,
    ) -> None:
        layout = lay_out(match.view(0))
        if neon:
            layout = replace(layout, backdrop="backdrops/neon", counter=NightClub())
        super().__init__(stage, match, players, layout)
        self.play = RealTimePlay(self)
        self.add(self.play)
        self._follow()
