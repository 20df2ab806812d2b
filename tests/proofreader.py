"""A canvas that lays text out and paints nothing, so that a screen can be read many times over."""

from contextlib import nullcontext

import pygame

from game.stage.draw.canvas import Canvas
from game.stage.draw.cutouts import centred
from game.stage.draw.store import PictureStore


class _HasEverything(PictureStore):
    _BLANK = centred(pygame.Surface((1, 1)))

    def get(self, key):
        return self._BLANK


def _nothing(*_, **__):
    pass


class Proofreader(Canvas):
    backdrop = repeat = _place = _stroke = _cover = _lay = _nothing

    def __init__(self, size):
        super().__init__(pygame.Surface(size), _HasEverything(0, 0))

    def frame(self):
        return nullcontext()

    def read(self, app, *, large_text=False):
        self.written, self.large_text = [], large_text
        self._begin()
        app.draw_on(self)
        return self.written
