"""Something small that swells into view and shrinks out of it, rather than popping."""

from typing import Generic, TypeVar

Thing = TypeVar("Thing")

_SWELLING = 0.5, 0.5, 0.875, 0.875, 1.125, 1.125
_SHRINKING = 0.875, 0.875, 0.5, 0.5
"""Zooms, tick by tick. Each is a picture, so the two share theirs."""


def swelling(age: int) -> float:
    """The zoom of something that appeared this many ticks ago."""
    return _SWELLING[age] if age < len(_SWELLING) else 1


class Presence(Generic[Thing]):
    def __init__(self) -> None:
        self.shown: Thing | None = None
        self.zoom = 1.0
        self._present, self._age = False, 0

    def update(self, thing: Thing | None, *, calm: bool) -> None:
        """Once a tick. One thing takes another's place at full size, so that it is read at once."""
        if thing is None and self.shown is None:
            return
        present = thing is not None
        self._present, self._age = present, self._age + 1 if present == self._present else 0
        if present:
            self.shown, self.zoom = thing, 1 if calm else swelling(self._age)
        elif calm or self._age >= len(_SHRINKING):
            self.shown = None
        else:
            self.zoom = _SHRINKING[self._age]
