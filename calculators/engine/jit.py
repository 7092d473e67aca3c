"""Numba's decorators with the project's options: cached on disk, and releasing the GIL to other requests."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.cpython.unsafe.numbers import trailing_zeros as _trailing_zeros
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])
KERNELS: list[Any] = []
trailing_zeros: Callable[[Any], Any] = _trailing_zeros


def kernel(function: Function) -> Function:
    compiled = numba.njit(cache=True, nogil=True, error_model="numpy")(function)
    KERNELS.append(compiled)
    return cast(Function, compiled)


def inline(function: Function) -> Function:
    return cast(Function, numba.njit(forceinline=True, error_model="numpy")(function))


def _count_bits(_typing: Any, integer: Any) -> Any:
    return integer(integer), lambda _context, builder, _signature, values: builder.ctpop(values[0])


count_bits: Callable[[Any], Any] = intrinsic(_count_bits)
