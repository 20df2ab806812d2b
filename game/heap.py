"""Keeping the C heap small on Linux, and the garbage collector out of the way."""

import ctypes
import gc
import sys

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_OWN_PAGES_FROM = 1 << 20
_COLLECT_AFTER = 5000, 10, 200


def collect_rarely() -> None:
    """A full pass takes two frames' time, and importing the game would set off dozens of others."""
    gc.set_threshold(*_COLLECT_AFTER)


def begin_play() -> None:
    """Have the full pass now. Until `end_play`, only what is new is looked at."""
    gc.collect()
    gc.freeze()


def after_frame_of_play() -> None:
    """A frame's garbage goes at once, or else many frames' would come due together."""
    gc.collect(0)
    gc.freeze()


def end_play() -> None:
    gc.unfreeze()


def keep_compact() -> None:
    """By default glibc holds on to freed window-sized pictures, in a heap for each thread."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, _OWN_PAGES_FROM)
        mallopt(_M_ARENA_MAX, 1)
