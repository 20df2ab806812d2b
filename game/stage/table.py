"""What a game's scene package hands to the party: its table, and how to introduce it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic

from pygame import FRect

from game.core.game import Game
from game.core.match import A, Entry, Match, V
from game.core.setup import Seat, Setup
from game.core.text import Words
from game.input.buttons import Button
from game.input.device import Device
from game.input.player import Player as Player
from game.stage.draw.canvas import Canvas
from game.stage.page import Page
from game.stage.scene import Scene, Stage


class Table(ABC, Generic[A, V]):
    """A match on screen. It turns buttons into actions and events into motion.

    It may be built around a match at any moment of play. On each tick the match screen calls
    `moves`, steps the match unless `holding`, then calls `show` and `update`. Start and Escape
    belong to the match screen, which pauses.
    """

    def __init__(self, stage: Stage, match: Match[A, V], players: Sequence[Player]) -> None:
        self.stage, self.match, self.players = stage, match, players

    @abstractmethod
    def moves(self) -> list[tuple[int, A]]:
        """This tick's (seat, action) pairs from the people at the table."""

    @abstractmethod
    def show(self, entries: Sequence[Entry]) -> None:
        """Set in motion what has just happened, refusals included."""

    @abstractmethod
    def update(self) -> None: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def warm(self, canvas: Canvas) -> None:
        """See Scene.warm."""

    def page(self, seat: int) -> Page | None:
        """What that seat's own screen shows. With None it is a plain pad."""
        return None

    @property
    def holding(self) -> bool:
        """While true, the match's clock and its bots wait, unless `moves` returns something."""
        return False

    @property
    def skips_waits(self) -> bool:
        """While true, the match's clock jumps to just before each timer, as in a fast-forward."""
        return False

    @property
    def tense(self) -> bool:
        """Whether the end is near, for the music."""
        return False

    @property
    @abstractmethod
    def finished(self) -> bool:
        """Whether the match (or the lesson) is over and its last flourish has been seen."""


MakeTable = Callable[[Stage, Match[Any, Any], Sequence[Player]], Table[Any, Any]]
"""The party holds any game's table, so only here are its actions and views of no one type."""
TryDeck = Callable[[Game, dict[str, Any]], None]
"""Push a match that counts for nothing, with this as its Setup.content. It pops itself."""
Picture = Callable[[Canvas, FRect], None]
"""A still picture that fills the box it is given. It goes to `Canvas.cached`, so it is a function
of a module's top level, or a frozen dataclass that can be called."""


@dataclass(frozen=True)
class HowTo:
    """One third of the picture card shown before a game. Its picture is 500 by 300."""

    picture: Picture
    caption: Words


@dataclass(frozen=True)
class Control:
    label: Words
    """Two words at most."""
    buttons: tuple[Button, ...]
    """Several buttons are alternatives, unless `in_turn`."""
    in_turn: bool = False
    brief: tuple[Words, ...] = ()
    """What the settings call each of its buttons, such as "Take left", if not by the label."""

    def name_of(self, button: Button) -> Words:
        return self.brief[self.buttons.index(button)] if self.brief else self.label


@dataclass(frozen=True)
class Lesson:
    """A hands-on tutorial on the real rules. The match screen draws its Skip prompt top right."""

    set_up: Callable[[Game, Sequence[Seat]], Setup]
    """From the people's seats, which must come first in the setup. It may add bots."""
    table: MakeTable
    key: str = ""
    """What it is remembered by, if not by its game's key, as when several games share it."""


@dataclass(frozen=True, kw_only=True)
class Presentation:
    table: MakeTable
    cover: Picture
    """For the shelf of games, 640 by 400."""
    steps: tuple[HowTo, HowTo, HowTo]
    rules: tuple[Words, ...]
    """Up to six short paragraphs for the pause screen."""
    controls: Callable[[Device, Seat], Sequence[Control]]
    """Up to eight, for the picture card and the pause screen."""
    music: str
    takes_turns: bool = False
    """Whether people can share one device, or use the mouse."""
    lesson: Lesson | None = None
    deck_sample: Callable[[Path], Picture] | None = None
    """A few cards of a sound deck, 812 by 340."""
    deck_editor: Callable[[Stage, Game, TryDeck], Scene] | None = None
    """It is pushed over the lobby's list of decks, which reads them afresh afterwards."""


def sole_leader(scores: Sequence[int]) -> int | None:
    """Nobody leads who is level with another, or who plays alone."""
    best = max(scores)
    return scores.index(best) if scores.count(best) == 1 and len(scores) > 1 else None
