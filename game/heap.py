"""Keeping the C heap small on Linux."""

import ctypes
import sys

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_OWN_PAGES_FROM = 1 << 20


def keep_compact() -> None:
    """By default glibc holds on to freed window-sized pictures, in a heap for each thread."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, _OWN_PAGES_FROM)
        mallopt(_M_ARENA_MAX, 1)
