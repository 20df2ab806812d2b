"""Work that is too long for one frame: a slice on each, and a bar that shows how far it is."""

import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Generic, TypeVar

from pygame import FRect

from game.core.steps import Steps
from game.core.text import Words, tr
from game.input.buttons import Button
from game.party.widgets.menu_scene import LOUNGE
from game.registry import find_presentation, games
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import DARK_TEAL, HEIGHT, LARGE, PINK, SAND, WIDTH, box
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import draw_footer

T = TypeVar("T")

_FIRST_SLICE_SECONDS = 0.03
"""Work that fits in this is never shown as a bar."""
_SLICE_SECONDS = 0.01
"""Under a tick, or the loop would fall behind and run several slices in one frame."""


class Task(Generic[T]):
    """Starts at once. `outcome` is there when it is `done`."""

    outcome: T

    def __init__(self, steps: Steps[T]) -> None:
        self._steps = steps
        self.share = 0.0
        self.done = False
        self.advance(_FIRST_SLICE_SECONDS)

    def advance(self, seconds: float = _SLICE_SECONDS) -> None:
        deadline = time.perf_counter() + seconds
        while not self.done:
            try:
                self.share = next(self._steps)
            except StopIteration as end:
                self.outcome, self.share, self.done = end.value, 1, True
            if time.perf_counter() > deadline:
                return


def importing_screens(keys: Iterable[str], share: float) -> Steps[None]:
    """Import these games' screens on a thread, since an import cannot be cut into steps."""
    wanted = set(keys)
    pool = ThreadPoolExecutor(1)
    imports = [pool.submit(find_presentation, game) for game in games() if game.key in wanted]
    pool.shutdown(wait=False)
    while wait(imports, _SLICE_SECONDS).not_done:
        yield share


def draw_progress(canvas: Canvas, title: Words, share: float) -> None:
    plate = box((WIDTH / 2, HEIGHT / 2), 960, 250)
    track = box((plate.centerx, plate.bottom - 80), 800, 36)
    filled = FRect(track.x, track.y, max(track.h, 20 * round(track.w * share / 20)), track.h)
    canvas.panel(plate)
    canvas.text(title, box((plate.centerx, plate.y + 72), 880, 80), LARGE, DARK_TEAL)
    canvas.well(track, SAND, radius=18)
    canvas.well(filled, PINK, radius=18)
    canvas.sprite("fruit/strawberry", (filled.right - 8, track.centery), 80)


class ProgressScene(Scene, Generic[T]):
    restful = False

    def __init__(
        self,
        stage: Stage,
        title: Words,
        task: Task[T],
        then: Callable[[T], None],
        back: Callable[[], None],
    ) -> None:
        super().__init__(stage)
        self._title, self._task, self._then, self._back = title, task, then, back

    def update(self) -> None:
        if self.stage.backed_out:
            self._back()
        elif self._task.done:
            self._then(self._task.outcome)
        else:
            self._task.advance()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(LOUNGE)
        draw_progress(canvas, self._title, self._task.share)
        draw_footer(canvas, self.stage, [(Button.EAST, tr("Back"))])


def after(
    stage: Stage, title: Words, steps: Steps[T], then: Callable[[T], None], back: Callable[[], None]
) -> None:
    """Do the work and hand its outcome to `then`. Both `then` and `back` must change the scene."""
    task = Task(steps)
    if task.done:
        then(task.outcome)
    else:
        stage.go(ProgressScene(stage, title, task, then, back))


def prepared(
    stage: Stage,
    title: Words,
    steps: Steps[T],
    make: Callable[[T], Scene],
    back: Callable[[], None],
) -> Scene:
    """The scene made from the work's outcome, or a bar that leads to it."""
    task = Task(steps)
    if task.done:
        return make(task.outcome)
    return ProgressScene(stage, title, task, lambda outcome: stage.go(make(outcome)), back)
