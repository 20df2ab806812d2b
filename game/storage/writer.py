"""One thread for all writing, so that a slow disk never holds up a frame."""

import queue
import threading
from collections.abc import Callable

from game.core.text import Text

Job = Callable[[], None]


class Writer:
    """Runs jobs in the order given."""

    def __init__(self, on_failure: Callable[[Text, Exception], None]) -> None:
        self._on_failure = on_failure
        self._jobs: queue.Queue[tuple[Text, Job] | None] = queue.Queue()
        self._thread = threading.Thread(target=self._work, name="writer", daemon=True)
        self._thread.start()

    def submit(self, failure: Text, job: Job) -> None:
        """`failure` tells the player what was not saved, should the job raise."""
        if self._thread.is_alive():
            self._jobs.put((failure, job))
        else:
            self._run(failure, job)

    def flush(self) -> None:
        self._jobs.join()

    def close(self) -> None:
        if self._thread.is_alive():
            self._jobs.put(None)
            self._thread.join()

    def _work(self) -> None:
        while (item := self._jobs.get()) is not None:
            self._run(*item)
            self._jobs.task_done()
        self._jobs.task_done()

    def _run(self, failure: Text, job: Job) -> None:
        try:
            job()
        except Exception as error:  # One failed save must not end the thread and all later ones.
            self._on_failure(failure, error)
