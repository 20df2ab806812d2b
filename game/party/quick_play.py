"""A match straight from the command line, with no menus before it."""

from pathlib import Path

from msgspec import structs

from game.core.game import Game
from game.core.setup import Setup
from game.party.model.couch import Couch
from game.party.model.party import Party
from game.party.navigation import Flow
from game.party.play.live_match import unplayed
from game.stage.scene import Scene, Stage


def quick_play(stage: Stage, game: Game, setup: Setup, record: Path | None = None) -> Scene:
    """People take the connected pads in order, then the keyboard's seats, until others are used."""
    couch = Couch(setup.seats)
    for player, device in zip(couch.people, stage.devices.all, strict=False):
        player.device, player.on_loan = device, True
    named = structs.replace(setup, seats=couch.seats)
    return Flow(stage, Party([game.key], couch)).match(unplayed(game, named), record)
