"""A store of pictures that never outgrows its budget."""

import math
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pygame import Surface

from game.stage.draw.cutouts import Cutout, Key
from game.stage.draw.packed import pack

_OVERHEAD = 512
"""The bytes that a picture's key and its records take."""
_MOST_REMEMBERED = 4000

_Queue = OrderedDict[Cutout, int]
"""Each with its uses when it joined. One that has been used since then goes round again."""


class PictureStore:
    """Holds the pictures in use ready to paint, and several times as many packed.

    Packing costs half as much as turning or composing a picture, so such a one is packed only once
    it has had to be made twice, and packing waits for `pack_one` or until the room is needed. A
    picture that has left the store can still be painted.
    """

    def __init__(self, ready_bytes: int, packed_bytes: int) -> None:
        self._budget = self._ready_room = ready_bytes
        self._packed_room = packed_bytes
        self._pictures: dict[Key, Cutout] = {}
        self._ready: _Queue = OrderedDict()
        self._packed: _Queue = OrderedDict()
        self._to_pack: dict[Cutout, None] = {}
        self._reserved: set[Cutout] = set()
        self._on_reserving: Callable[[], None] | None = None
        self._made: set[int] = set()

    def get(self, key: Key) -> Cutout | None:
        if picture := self._pictures.get(key):
            picture.uses += 1
            if self._on_reserving and picture not in self._reserved:
                self._pack(picture)
                self._on_reserving()
        return picture

    def put(self, key: Key, picture: Cutout, *, rasterised: bool = False) -> Cutout:
        """Both the key and the picture must be new."""
        picture.key, picture.dear = key, rasterised
        self._make_ready(picture)
        self._pictures[key] = picture
        if self._on_reserving:
            self._pack(picture)
        elif rasterised or self._was_made(key):
            self._to_pack[picture] = None
        return picture

    def pack_one(self) -> bool:
        """For spare time. Returns whether any was waiting."""
        if picture := next(iter(self._to_pack), None):
            self._pack(picture)
        return picture is not None

    def pixels(self, picture: Cutout) -> Surface:
        if picture.surface is None:
            assert picture.packed is not None
            self._make_ready(picture)
            picture.surface = picture.packed.unpack()
        return picture.surface

    @contextmanager
    def reserving(self, after_each: Callable[[], None]) -> Iterator[None]:
        """Whatever is used inside is kept until `release`, however seldom it is used again."""
        self._on_reserving = after_each
        try:
            yield
        finally:
            self._on_reserving = None

    def release(self) -> None:
        self._packed.update((picture, picture.uses) for picture in self._reserved)
        self._reserved.clear()

    def put_away(self) -> None:
        self._shed(math.inf)

    def _was_made(self, key: Key) -> bool:
        """Before this time, that is."""
        if (mark := hash(key)) in self._made:
            return True
        if len(self._made) >= _MOST_REMEMBERED:
            self._made.clear()
        self._made.add(mark)
        return False

    def _make_ready(self, picture: Cutout) -> None:
        weight = _weight(picture)
        # What is being reserved is not wanted yet, and making it takes memory too.
        self._shed(weight + (self._budget * 0.8 if self._on_reserving else 0))
        self._ready_room -= weight
        self._ready[picture] = picture.uses

    def _shed(self, room: float) -> None:
        while self._ready_room < room and self._ready:
            oldest = _take_oldest(self._ready)
            self._ready_room += _weight(oldest)
            if oldest in self._to_pack:
                self._pack(oldest)
            if oldest.packed:
                oldest.surface = None
            else:
                self._forget(oldest)

    def _pack(self, picture: Cutout) -> None:
        self._to_pack.pop(picture, None)
        self._packed.pop(picture, None)
        if picture.packed is None:
            picture.packed = pack(self.pixels(picture))
            self._packed_room -= picture.packed.weight + _OVERHEAD
        while self._packed_room < 0 and self._packed:
            oldest = _take_oldest(self._packed)
            assert oldest.packed is not None
            self._packed_room += oldest.packed.weight + _OVERHEAD
            if oldest.surface:
                oldest.packed = None
            else:
                self._forget(oldest)
        if self._on_reserving:
            self._reserved.add(picture)
        else:  # Art is slow to make, so it goes round the queue twice.
            self._packed[picture] = picture.uses - picture.dear

    def _forget(self, picture: Cutout) -> None:
        del self._pictures[picture.key]


def _take_oldest(queue: _Queue) -> Cutout:
    while True:
        picture, uses = queue.popitem(last=False)
        if picture.uses == uses:
            return picture
        queue[picture] = picture.uses


def _weight(picture: Cutout) -> int:
    width, height = picture.size
    return 4 * width * height + _OVERHEAD
