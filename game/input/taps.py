"""What a device with a screen of its own reports, besides buttons."""

from typing import NamedTuple


class Tap(NamedTuple):
    value: object
    """What the page put on the key that was touched."""
    text: str = ""
    """What stood in the page's field."""
    flick: tuple[float, float] | None = None
    """The way that the key was flicked, if it was. Right and down are positive."""
