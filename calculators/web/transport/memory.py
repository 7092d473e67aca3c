"""Keep a worker's memory near what it is using. Only glibc needs the help."""

import ctypes
import gc
import platform

M_ARENA_MAX = -8  # from malloc.h
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def share_one_heap() -> None:
    """glibc gives threads heaps of their own, and each stays as large as the largest request that it has served."""
    if _GLIBC:
        _GLIBC.mallopt(M_ARENA_MAX, 1)


def give_back_memory() -> None:
    """A heavy request's garbage is many bytes in few objects, too few to bring the collector."""
    gc.collect()
    if _GLIBC:
        _GLIBC.malloc_trim(0)
