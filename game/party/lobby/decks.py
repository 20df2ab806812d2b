"""The decks that the lobby offers: those we ship, and the player's own."""

from pathlib import Path

from game.core.errors import BadInput
from game.core.game import Game
from game.core.text import tr
from game.registry import games
from game.stage.scene import Stage
from game.stage.ui.notices import AllClear, Complaint
from game.storage.home import Home


def decks_for(home: Home, game: Game) -> dict[str, Path]:
    """By the name under which the choice is stored."""
    if game.decks is None:
        return {}
    shipped = {path.name: path for path in sorted(game.decks.glob("*.toml"))}
    return shipped | {_key(path): path for path in home.decks.list()}


def _key(own: Path) -> str:
    """A file's name may hold bytes that are no text, which the settings could not store."""
    return f"decks/{own.name}".encode(errors="backslashreplace").decode()


def chosen_deck(home: Home, game: Game) -> Path | None:
    """None is the usual deck, which also stands in for one that has gone."""
    return decks_for(home, game).get(home.settings.decks.get(game.key, ""))


def add_deck(stage: Stage, path: Path, playing: Game | None = None) -> None:
    """Keep a dropped file if any game can use it, and choose it if `playing` can."""
    takers = [game for game in games() if game.decks is not None]
    faults = []
    for game in sorted(takers, key=lambda game: game is not playing):
        try:
            name, _ = game.describe_deck(path)
            kept = stage.home.decks.add(path)
        except BadInput as fault:
            faults.append(Complaint(fault.words))
            continue
        if game is playing:
            stage.settings.decks[game.key] = _key(kept)
            stage.apply_settings()
        stage.sound.play("confirm")
        stage.tell(AllClear(tr("Added the deck {name}.", name=name)))
        if playing in takers and faults:
            stage.tell(faults[0])
        return
    stage.sound.play("refuse")
    stage.tell(faults[0])
