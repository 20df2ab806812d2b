"""A tabletop game on the title screen: its look, its settings, and the ways to play it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from game.core.challenge import Challenge
from game.core.game import Game
from game.core.steps import Steps
from game.core.switch import Switch
from game.core.text import Text


@dataclass(frozen=True, kw_only=True)
class Box:
    key: str
    title: Text
    games: tuple[Game, ...]
    """The first is the usual way to play."""
    logo: str = "logo"
    """A name of art, 640 by 360."""
    icon: str = "icons/die"
    """A name of square art."""
    switches: tuple[Switch, ...] = ()
    special: Callable[[date], Steps[Challenge]] | None = None
    """Its challenge for a day, the same for everyone, under the day's `special_key`."""
    assets: Path | None = None
    """A folder of its own, with art/ and sounds/ laid out as in assets/."""
