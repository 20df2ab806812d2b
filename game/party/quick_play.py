"""A match straight from the command line, with no menus before it."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import structs

from game.core.game import Game
from game.core.setup import Seat, Setup
from game.party.model.guest import dressed
from game.party.model.lineup import Lineup, chairs_for
from game.party.model.roster import Roster
from game.party.model.series import Series
from game.party.navigation import flow_for
from game.party.play.live_match import unplayed
from game.stage.scene import Scene, Stage


def quick_play(
    stage: Stage, game: Game, setup: Setup, record: Path | None = None, *, phones: bool = False
) -> Scene:
    """People take the connected pads in order, then the keyboard's seats, until others are used.

    With `phones`, those who get no pad wait for one instead.
    """
    series = seated(stage, game, setup.seats)
    devices = stage.devices.pads if phones else stage.devices.all
    for guest, device in zip(series.lineup.people, devices, strict=False):
        guest.device, guest.on_loan = device, True
    named = structs.replace(setup, seats=series.lineup.stored_seats)
    return flow_for(stage, series).match(unplayed(game, named), record)


def seated(stage: Stage, game: Game, seats: Sequence[Seat]) -> Series:
    """These seats become the whole company. They are taught nothing."""
    roster = stage.lasting(Roster)
    roster.guests.clear()
    for seat in dressed(seats):
        roster.add(seat).lessons = None
    series = Series(roster, game.key)
    series.lineup = Lineup(roster, game, chairs_for(roster.present))
    return series
