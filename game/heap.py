"""Keeping the C heap small on Linux, and the garbage collector out of the way."""

import ctypes
import gc
import sys
from collections.abc import Callable
from functools import cache

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_OWN_PAGES_FROM = 400 << 10
_SPARE = 2 << 20
"""Less than this is not handed back during a scene, since each page is slow to get again."""
_COLLECT_AFTER = 5000, 10, 200


def collect_rarely() -> None:
    """A full pass takes two frames' time, and importing the game would set off dozens of others."""
    gc.set_threshold(*_COLLECT_AFTER)


def begin_play() -> None:
    """Have the full pass now. Until `end_play`, only what is new is looked at."""
    gc.collect()
    gc.freeze()


def sweep() -> None:
    """Often during play, or else a minute's garbage would come due in one frame."""
    gc.collect(0)
    gc.freeze()


def end_play() -> None:
    gc.unfreeze()


def keep_compact() -> None:
    """By default glibc holds on to freed window-sized pictures, in a heap for each thread."""
    if mallopt := _glibc("mallopt"):
        mallopt(_M_MMAP_THRESHOLD, _OWN_PAGES_FROM)
        mallopt(_M_ARENA_MAX, 1)
        mallopt(_M_TRIM_THRESHOLD, _SPARE)


def give_back() -> None:
    """Return the gaps that small pictures have left, before large ones are made elsewhere."""
    if malloc_trim := _glibc("malloc_trim"):
        malloc_trim(ctypes.c_size_t(0))


@cache
def _glibc(name: str) -> Callable[..., int] | None:
    return getattr(ctypes.CDLL(None), name, None) if sys.platform == "linux" else None
