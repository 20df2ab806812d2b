"""Backdrops. One takes several frames' time to rasterise, so it can be done on a thread."""

import threading

from pygame import Rect, Surface

from game.stage.draw import pictures
from game.stage.draw.look import INK
from game.stage.draw.pictures import Art

_THREAD = "scenery"


class Backdrops:
    """The last two are kept, so that pausing a match and resuming it are both instant."""

    def __init__(self, window: Rect, whole: Rect) -> None:
        """`whole` is where a backdrop lies, in the window's pixels."""
        self._window, self._whole = window, whole
        self._kept: dict[Art, Surface] = {}
        self._painter: threading.Thread | None = None

    def get(self, art: Art) -> Surface:
        if art not in self._kept:
            finish()
        image = self._kept.pop(art, None) or self._render(art)
        self._kept[art] = image
        return image

    def arrives(self, art: Art, seconds: float) -> bool:
        """Whether it is ready within this time. If not, work on it goes on."""
        if art not in self._kept and self._painter is None:
            self._painter = threading.Thread(target=self._paint, args=(art,), name=_THREAD)
            self._painter.start()
        if self._painter is not None:
            self._painter.join(seconds)
            if self._painter.is_alive():
                return False
            self._painter = None
        return True

    def _paint(self, art: Art) -> None:
        self._kept[art] = self._render(art)

    def _render(self, art: Art) -> Surface:
        self._kept = dict(list(self._kept.items())[-1:])
        whole, seen = self._whole, self._whole.clip(self._window)
        picture = pictures.render(art, *whole.size, crop=seen.move(-whole.x, -whole.y))
        image = Surface(self._window.size)
        image.fill(INK)
        image.blit(picture, seen)
        return image


def finish() -> None:
    """Wait for any backdrop that is being painted. SDL must outlive that."""
    for thread in threading.enumerate():
        if thread.name == _THREAD:
            thread.join()
