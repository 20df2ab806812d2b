"""What the table is doing, which settles what a press means and what the screen offers."""

from enum import Enum, auto


class Phase(Enum):
    ACTING = auto()
    """A move is being acted out. A press hurries it."""
    TEACHING = auto()
    """The Dog waits for those who have not met it to hand over their cards."""
    CHOOSING = auto()
    """A person is choosing a card, or where it goes."""
    ANSWERING = auto()
    """The blender revs, and a person may Pulse."""
    WAITING = auto()
    """For a bot or the clock."""
    RUSHING = auto()
    """Fast-forward: people's last cards play themselves."""
    OVER = auto()
