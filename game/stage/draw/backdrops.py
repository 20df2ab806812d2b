"""Backdrops. One takes several frames' time to rasterise, so it can be done on a thread."""

import threading

from pygame import Rect, Surface

from game.stage.draw import pictures
from game.stage.draw.look import INK
from game.stage.draw.packed import Packed, pack
from game.stage.draw.pictures import Art

_THREAD = "scenery"
_MOST_PACKED = 3
_PIXELS_QUICK_TO_UNPACK = 1280 * 800


class Backdrops:
    """The last few are kept packed, so that going back to a screen is quick."""

    def __init__(self, window: Rect, whole: Rect) -> None:
        """`whole` is where a backdrop lies, in the window's pixels."""
        self._window, self._whole = window, whole
        self._small = window.w * window.h <= _PIXELS_QUICK_TO_UNPACK
        self._current: dict[Art, Surface] = {}
        """In a large window the last two, so that pausing and resuming are both instant."""
        self._packed: dict[Art, Packed] = {}
        self._painter: tuple[Art, threading.Thread] | None = None

    def get(self, art: Art) -> Surface:
        if art not in self._current:
            finish()
        image = self._current.pop(art, None) or self._paint(art)
        self._current[art] = image
        return image

    def put_away(self) -> None:
        """Keep only packed ones, since making the next takes twice its size."""
        self._current = {}

    def arrives(self, art: Art, seconds: float) -> bool:
        """Whether it is ready within this time. If not, work on it goes on."""
        if not self._at_hand(art) and self._painter is None:
            self._painter = art, threading.Thread(target=self._paint, args=(art,), name=_THREAD)
            self._painter[1].start()
        if self._painter is None:
            return True
        painting, thread = self._painter
        thread.join(seconds)
        if thread.is_alive():
            return False
        self._painter = None
        return painting == art or self._at_hand(art)

    def _at_hand(self, art: Art) -> bool:
        return art in self._current or (self._small and art in self._packed)

    def _paint(self, art: Art) -> Surface:
        self._current = {} if self._small else dict(list(self._current.items())[-1:])
        packed = self._packed.pop(art, None)
        image = packed.unpack() if packed else self._render(art)
        self._packed = dict([*self._packed.items(), (art, packed or pack(image))][-_MOST_PACKED:])
        self._current[art] = image
        return image

    def _render(self, art: Art) -> Surface:
        whole, seen = self._whole, self._whole.clip(self._window)
        picture = pictures.render_opaque(art, *whole.size, seen.move(-whole.x, -whole.y))
        image = Surface(self._window.size)
        if seen != self._window:
            image.fill(INK)
        image.blit(picture, seen)
        return image


def finish() -> None:
    """Wait for any backdrop that is being painted. SDL must outlive that."""
    for thread in threading.enumerate():
        if thread.name == _THREAD:
            thread.join()
