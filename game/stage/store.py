"""A store of pictures that never outgrows its budget."""

from collections import OrderedDict
from collections.abc import Hashable

from pygame import Surface


class _Shelf:
    def __init__(self) -> None:
        self.keys: OrderedDict[Surface, Hashable] = OrderedDict()
        """From the least recently used. A surface is far quicker to hash than its key."""
        self.bytes = 0


class SurfaceStore:
    """Holds what is pinned, and the most recently used of the rest.

    Pictures that were rasterised are slow to make again, and those put together from them are many.
    So each kind has a shelf, and room is taken from the fuller one.
    """

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._rasterised, self._composed, self._pinned = _Shelf(), _Shelf(), _Shelf()
        self._index: dict[Hashable, tuple[Surface, _Shelf]] = {}

    def get(self, key: Hashable) -> Surface | None:
        found = self._index.get(key)
        if found is None:
            return None
        surface, shelf = found
        shelf.keys.move_to_end(surface)
        return surface

    def put(self, key: Hashable, surface: Surface, *, rasterised: bool = False) -> Surface:
        """Both the key and the surface must be new."""
        shelves, room = (self._rasterised, self._composed), self._budget - _weight(surface)
        while sum(shelf.bytes for shelf in shelves) > max(0, room - self._pinned.bytes):
            self._take(next(iter(max(shelves, key=lambda shelf: shelf.bytes).keys.values())))
        self._shelve(key, surface, self._rasterised if rasterised else self._composed)
        return surface

    def pin(self, key: Hashable) -> None:
        if key in self._index:
            self._shelve(key, self._take(key), self._pinned)

    def unpin_all(self) -> None:
        for key in list(self._pinned.keys.values()):
            self._shelve(key, self._take(key), self._composed)

    def _shelve(self, key: Hashable, surface: Surface, shelf: _Shelf) -> None:
        self._index[key], shelf.keys[surface] = (surface, shelf), key
        shelf.bytes += _weight(surface)

    def _take(self, key: Hashable) -> Surface:
        surface, shelf = self._index.pop(key)
        del shelf.keys[surface]
        shelf.bytes -= _weight(surface)
        return surface


def _weight(surface: Surface) -> int:
    return 4 * surface.width * surface.height + 512
