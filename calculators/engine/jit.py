"""Numba's decorators with the project's options: cached on disk, and releasing the GIL to other requests."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.cpython.unsafe.numbers import trailing_zeros as _trailing_zeros
from numba.extending import intrinsic

from calculators.engine.kernel_cache import own_locators

Function = TypeVar("Function", bound=Callable[..., Any])
_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}  # nothing calls a kernel from C, so compile no wrapper
KERNELS: list[Any] = []
trailing_zeros: Callable[[Any], Any] = _trailing_zeros


def kernel(function: Function) -> Function:
    with own_locators():
        compiled = numba.njit(cache=True, nogil=True, **_OPTIONS)(function)
    KERNELS.append(compiled)
    return cast(Function, compiled)


def inline(function: Function) -> Function:
    return cast(Function, numba.njit(forceinline=True, **_OPTIONS)(function))


def _count_bits(_typing: Any, integer: Any) -> Any:
    return integer(integer), lambda _context, builder, _signature, values: builder.ctpop(values[0])


count_bits: Callable[[Any], Any] = intrinsic(_count_bits)
