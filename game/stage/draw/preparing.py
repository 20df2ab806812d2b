"""Making pictures before they are shown, a slice of time at a go."""

import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import nullcontext
from typing import Self

from game.stage.draw.brush import Arguments, Brush
from game.stage.draw.cutouts import Cutout, Key
from game.stage.draw.store import PictureStore

_SECONDS_A_TRY, _MOST_TRIES = 0.012, 400
_SECONDS_OF_CHORES = 0.00025
_FINISHED = object()


class _OutOfTime(Exception):
    pass


class PreparingBrush(Brush):
    def __init__(self, size: tuple[int, int], store: PictureStore | None = None) -> None:
        super().__init__(size, store)
        self._chores: dict[Hashable, Iterator[object]] = {}
        self._awaited: list[Callable[[float], bool]] = []
        self._deadline: float | None = None

    def _begin(self) -> None:
        """Start a new list of pieces."""
        self._pieces = []

    def prepare(self, draw: Callable[[Self], None], *, keep: bool = False) -> Iterator[None]:
        """Make the pictures that `draw` needs, unseen, breaking off whenever a frame's time is up.

        Each try starts again and gets further. With `keep` they stay in the store, however seldom
        they are shown, until the next such call.
        """
        if keep:
            self._store.release()
            self._chores.clear()
        for _ in range(_MOST_TRIES):
            with self._store.reserving(self._mind_the_time) if keep else nullcontext():
                if self._manages(draw):
                    return
            yield

    def later(
        self, steps: Callable[[Self, *Arguments], Iterator[object]], *arguments: *Arguments
    ) -> None:
        """For a scene's `warm`: drawing that can wait for spare time in the first seconds of play.

        `steps(canvas, *arguments)` yields after each picture. Equal arguments count only once.
        """
        self._chores.setdefault((steps, arguments), steps(self, *arguments))

    def unpack(self, draw: Callable[[Self], None]) -> None:
        """Have large warmed pictures ready, unseen, ahead of a frame that has no time for it."""
        with self._aside(None):
            draw(self)
            for picture, *_ in self._pieces:
                self._store.pixels(picture)

    def do_chores(self) -> None:
        """Pack a picture or two, or make some of those left for later, each chore in its turn."""
        until = time.perf_counter() + _SECONDS_OF_CHORES
        while self._store.pack_one():
            if time.perf_counter() > until:
                return
        while self._chores:
            name = next(iter(self._chores))
            chore = self._chores.pop(name)
            with self._aside(None):
                if next(chore, _FINISHED) is not _FINISHED:
                    self._chores[name] = chore
            if time.perf_counter() > until:
                return

    def _manages(self, draw: Callable[[Self], None]) -> bool:
        self._begin()
        self._deadline = time.perf_counter() + _SECONDS_A_TRY
        try:
            self._awaited.clear()
            draw(self)
            for arrives in self._awaited:
                if not arrives(max(0, self._deadline - time.perf_counter())):
                    return False
        except _OutOfTime:
            return False
        finally:
            self._deadline = None
        return True

    def _keep(self, key: Key, picture: Cutout, *, rasterised: bool = True) -> Cutout:
        super()._keep(key, picture, rasterised=rasterised)
        self._mind_the_time()
        return picture

    def _mind_the_time(self) -> None:
        if self._deadline and time.perf_counter() > self._deadline:
            raise _OutOfTime

    def _goes_on_without(self, arrives: Callable[[float], bool]) -> bool:
        """A preparation waits for another thread's work only when it has done its own."""
        if self._deadline is None or arrives(0):
            return False
        self._awaited.append(arrives)
        return True
