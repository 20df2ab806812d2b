"""Printing to a reader who may have gone, or a disk that may be full."""

import os
from contextlib import suppress
from typing import IO


class OutputLost(Exception):
    def __init__(self, error: OSError) -> None:
        super().__init__(f"the output could not be written ({error.strerror})")
        self.reader_left = isinstance(error, BrokenPipeError)


def write_line(text: str, stream: IO[str] | None) -> None:
    if stream is None:
        return
    try:
        print(text, file=stream, flush=True)
    except OSError as error:
        # Python flushes again as it exits, and would fail aloud.
        with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), stream.fileno())
        raise OutputLost(error) from None
