"""A store of pictures that never outgrows its budget."""

import math
from collections import OrderedDict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from pygame import Surface

from game.stage.draw.packed import Packed, pack

_OVERHEAD = 512
"""The bytes that a picture's key and its records take."""
_MOST_REMEMBERED = 4000


class SurfaceStore:
    """Holds the most recently used pictures ready to paint, and several times as many packed.

    Packing costs half as much as turning or composing a picture, so such a one is packed only once
    it has had to be made twice.
    """

    def __init__(self, ready_bytes: int, packed_bytes: int) -> None:
        self._ready_room, self._packed_room = ready_bytes, packed_bytes
        self._ready: dict[Hashable, Surface] = {}
        self._ages: OrderedDict[Surface, Hashable] = OrderedDict()
        """From the least recently used. A surface is far quicker to hash than its key."""
        self._dropped: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        """What lies still on screen is not asked for, so it ages out while it is still alive."""
        self._packed: OrderedDict[Hashable, Packed] = OrderedDict()
        self._reserved: dict[Hashable, Packed] = {}
        self._dear: set[Hashable] = set()
        """Art is slow to rasterise, so it goes round the queue twice before it is dropped."""
        self._reserving = False
        self._made: set[int] = set()
        self._budget, self._made_ready = ready_bytes, 0

    def get(self, key: Hashable) -> Surface | None:
        if surface := self._ready.get(key):
            self._ages.move_to_end(surface)
        elif surface := self._dropped.pop(key, None) or self._unpack(key):
            self._make_ready(key, surface)
        if self._reserving and surface:
            self._pack(key, surface)
        return surface

    def put(self, key: Hashable, surface: Surface, *, rasterised: bool = False) -> Surface:
        """Both the key and the surface must be new."""
        self._make_ready(key, surface)
        if rasterised:
            self._dear.add(key)
        if rasterised or self._reserving or self._was_made(key):
            self._pack(key, surface)
        return surface

    @contextmanager
    def reserving(self) -> Iterator[None]:
        """Whatever is used inside is kept until `release`, however seldom it is used again."""
        self._reserving = True
        try:
            yield
        finally:
            self._reserving = False

    def release(self) -> None:
        self._packed.update(self._reserved)
        self._reserved = {}

    def put_away(self) -> None:
        self._shed(math.inf)

    @property
    def turnover(self) -> float:
        """How many times over the ready pictures have been replaced."""
        return self._made_ready / (self._budget or 1)

    def _was_made(self, key: Hashable) -> bool:
        """Before this time, that is."""
        if (mark := hash(key)) in self._made:
            return True
        if len(self._made) >= _MOST_REMEMBERED:
            self._made.clear()
        self._made.add(mark)
        return False

    def _make_ready(self, key: Hashable, surface: Surface) -> None:
        weight = _weight(surface)
        # What is being reserved is not wanted yet, and making it takes memory too.
        self._shed(weight + (self._budget * 0.8 if self._reserving else 0))
        self._ready_room -= weight
        self._made_ready += weight
        self._ready[key], self._ages[surface] = surface, key

    def _shed(self, room: float) -> None:
        while self._ready_room < room and self._ages:
            oldest, its_key = self._ages.popitem(last=False)
            self._dropped[its_key] = self._ready.pop(its_key)
            self._ready_room += _weight(oldest)

    def _pack(self, key: Hashable, surface: Surface) -> None:
        if key in self._reserved:
            return
        if (packed := self._packed.pop(key, None)) is None:
            packed = pack(surface)
            self._packed_room -= packed.weight + _OVERHEAD
        (self._reserved if self._reserving else self._packed)[key] = packed
        while self._packed_room < 0 and self._packed:
            oldest, packed = self._packed.popitem(last=False)
            if oldest in self._dear:
                self._dear.remove(oldest)
                self._packed[oldest] = packed
            else:
                self._packed_room += packed.weight + _OVERHEAD

    def _unpack(self, key: Hashable) -> Surface | None:
        if packed := self._packed.get(key):
            self._packed.move_to_end(key)
        else:
            packed = self._reserved.get(key)
        return packed.unpack() if packed else None


def _weight(surface: Surface) -> int:
    return 4 * surface.width * surface.height + _OVERHEAD
