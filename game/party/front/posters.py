"""What stands on the title's shelf."""

from collections.abc import Callable
from functools import partial

from game.core.game import Game
from game.core.text import tr
from game.party.front.shelf import Poster
from game.paths import asset_folders
from game.registry import all_boxes, box_of


def posters(play: Callable[[Game], None], plan_night: Callable[[], None]) -> list[Poster]:
    """Each box's usual game, then the night, then the other ways, with those for two last."""
    usual = [box.games[0] for box in all_boxes()]
    others = [game for box in all_boxes() for game in box.games[1:]]
    others.sort(key=lambda game: -game.seats[-1])
    night = Poster(
        tr("Party night"),
        plan_night,
        icon="posters/night",
        about=tr("A few games in a row, points for every place, and one champion."),
        players="2–8",
    )
    return [*(_poster(g, play) for g in usual), night, *(_poster(g, play) for g in others)]


def _poster(game: Game, play: Callable[[Game], None]) -> Poster:
    """A game with no art of its own shows its box's icon."""
    art, seats = f"posters/{game.key}", game.seats
    if not any((folder / "art" / f"{art}.svg").exists() for folder in asset_folders):
        art = box_of(game).icon
    players = f"{seats[0]}–{seats[-1]}" if len(seats) > 1 else str(seats[0])
    act = partial(play, game)
    return Poster(game.title, act, icon=art, about=game.blurb, key=game.key, players=players)
