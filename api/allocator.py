"""Keeping the memory of a server with many threads small."""

import ctypes
import platform

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


def share_one_heap() -> None:
    """glibc gives threads heaps of their own, and each keeps the room that its largest reply once took."""
    if platform.system() == "Linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_ARENA_MAX, 1)
        mallopt(_M_MMAP_THRESHOLD, 32 * 1024)  # Replies and articles then go back to the system when they are freed.
