"""A setting that a box adds to the settings screen."""

from dataclasses import dataclass

from game.core.text import Text


@dataclass(frozen=True)
class Switch:
    """Off until it is turned on. It changes how a game looks or sounds, never its rules."""

    key: str
    """Its field in settings.json."""
    label: Text
    about: Text
    icon: str = "icons/gear"
    off_picture: str = "icons/cross"
    on_picture: str = "icons/check"
    """The settings screen shows an arrow from the icon to one of these two."""
