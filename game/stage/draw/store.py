"""A store of pictures that never outgrows its budget."""

from collections import OrderedDict
from collections.abc import Hashable
from weakref import WeakValueDictionary

from pygame import Surface


class _Shelf:
    def __init__(self) -> None:
        self.keys: OrderedDict[Surface, Hashable] = OrderedDict()
        """From the least recently used. A surface is far quicker to hash than its key."""
        self.bytes = 0


class SurfaceStore:
    """Holds what the scene asked for beforehand, and the most recently used of the rest.

    Pictures that were rasterised are slow to make again, and those put together from them are many.
    So each kind has a shelf, and room is taken from the fuller one.
    """

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._rasterised, self._composed, self._reserved = _Shelf(), _Shelf(), _Shelf()
        self._index: dict[Hashable, tuple[Surface, _Shelf]] = {}
        self._dropped: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        """What lies still on screen is not asked for, so it ages out while it is still alive."""

    def get(self, key: Hashable) -> Surface | None:
        found = self._index.get(key)
        if found is None:
            alive = self._dropped.pop(key, None)
            return alive and self.put(key, alive, rasterised=True)
        surface, shelf = found
        shelf.keys.move_to_end(surface)
        return surface

    def put(self, key: Hashable, surface: Surface, *, rasterised: bool = False) -> Surface:
        """Both the key and the surface must be new."""
        first, second = self._rasterised, self._composed
        room = max(0, self._budget - _weight(surface) - self._reserved.bytes)
        while first.bytes + second.bytes > room:
            oldest = next(iter((first if first.bytes >= second.bytes else second).keys.values()))
            self._dropped[oldest] = self._take(oldest)
        self._shelve(key, surface, first if rasterised else second)
        return surface

    def reserve(self, key: Hashable) -> None:
        """Keep a picture until `release`, however seldom it is used."""
        if key in self._index:
            self._shelve(key, self._take(key), self._reserved)

    def release(self) -> None:
        for key in list(self._reserved.keys.values()):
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
