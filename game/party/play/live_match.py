"""A match being played at its table."""

from collections.abc import Sequence

from msgspec import structs

from game.core.game import Game
from game.core.match import Entry, ticks
from game.core.recording import Recording
from game.core.setup import Setup
from game.core.simulation import Bots
from game.input.device import Device
from game.stage.page import Page
from game.stage.scene import Stage
from game.stage.table import MakeTable, Player

_LEFT_FOR_BOTS = ticks(0.5)
"""Of a wait that is skipped, so that they can still answer."""


def unplayed(game: Game, setup: Setup) -> Recording:
    return Recording(game, setup, (), 0)


class LiveMatch:
    def __init__(
        self, stage: Stage, so_far: Recording, players: Sequence[Player], table: MakeTable
    ) -> None:
        self.game, self._players = so_far.game, players
        self.match, self.log = so_far.resume()
        self.table = table(stage, self.match, players)
        self.attempted: Sequence[Entry] = ()
        """The actions of a tick that is under way, so that a fault in it can be reproduced."""
        self.seat_bots()

    def seat_bots(self) -> None:
        """Call again when a seat has changed hands."""
        self._bots = Bots(self.game, self.match, [player.seat.kind for player in self._players])

    def page(self, device: Device) -> Page | None:
        seats = (seat for seat, player in enumerate(self._players) if player.screen is device)
        return None if (seat := next(seats, None)) is None else self.table.page(seat)

    def tick(self) -> None:
        table, match = self.table, self.match
        moves = table.moves()
        holding = table.holding
        if table.skips_waits and not holding and (timer := match.next_timer()) is not None:
            match.skip(timer - _LEFT_FOR_BOTS)
        if match.result is None and (moves or not holding):
            moves += [] if holding else self._bots.moves()
            self.attempted = [Entry(match.tick, seat, action, ()) for seat, action in moves]
            entries = match.step(moves)
            self.attempted = ()
            self.log += (entry for entry in entries if not entry.refused)
            table.show(entries)
        table.update()

    def recording(self) -> Recording:
        """A seat that has changed hands is named for whoever holds it now."""
        setup, played = self.match.setup, self.log[-1].tick + 1 if self.log else 0
        seats = tuple(
            seat if seat.kind == now.seat.kind else structs.replace(now.seat, assists=seat.assists)
            for seat, now in zip(setup.seats, self._players, strict=True)
        )
        return Recording(
            self.game, structs.replace(setup, seats=seats), self.log, max(self.match.tick, played)
        )
