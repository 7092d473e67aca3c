"""64 numbers of 16 bits as one value in a kernel. LLVM keeps it in whatever vector registers the processor has.

Numba vectorises a plain loop only through memory, and never turns a comparison into bits that can be counted.
Lanes are added, subtracted and multiplied with the usual signs, and wrap round on overflow. A *mask* is a 64-bit
integer with a bit for each lane. A *row* counts runs of 64 from the start of a contiguous array of any shape.
"""

import operator
from collections.abc import Callable
from math import prod
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from calculators.engine.arrays import Ints

LANES = 64
Lanes = Any
_VECTOR, _MASK = ir.VectorType(ir.IntType(16), LANES), ir.VectorType(ir.IntType(1), LANES)


class _LanesType(types.Type):  # type: ignore[misc]
    pass


_LANES = _LanesType("Lanes")
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def aligned_zeros(*shape: int, dtype: type = np.int16) -> Ints:
    """Lanes in a further axis, starting on a cache line so that no register's worth straddles two."""
    size = prod(shape) * LANES
    spare: Ints = np.zeros(size + LANES, dtype)
    return spare[-spare.ctypes.data % 64 // spare.itemsize :][:size].reshape(*shape, LANES)


def aligned(rows: Ints) -> Ints:
    copy = aligned_zeros(*rows.shape[:-1])
    copy[:] = rows
    return copy


def _operation(result: Any, *parameters: Any) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Make a kernel's function of one that writes LLVM code. An array arrives as the address of its first row."""

    def write(emit: Callable[..., Any], context: Any, builder: Any, signature: Any, values: Any) -> Any:
        def plain(kind: Any, value: Any) -> Any:
            if not isinstance(kind, types.Array):
                return value
            row = ir.VectorType(context.get_data_type(kind.dtype), LANES)
            return builder.bitcast(context.make_array(kind)(context, builder, value).data, row.as_pointer())

        found = emit(builder, *map(plain, signature.args, values))
        return context.get_dummy_value() if result == types.none else found

    def declare(emit: Callable[..., Any]) -> Callable[..., Any]:
        def signature(*given: Any) -> Any:
            if any(isinstance(kind, types.Array) and kind.layout != "C" for kind in given):
                return None
            kinds = [kind if wanted is types.Array else wanted for wanted, kind in zip(parameters, given, strict=True)]
            return result(*kinds), lambda *arguments: write(emit, *arguments)

        by_count = (lambda _, a: signature(a), lambda _, a, b: signature(a, b), lambda _, a, b, c: signature(a, b, c))
        return intrinsic(by_count[len(parameters) - 1])  # type: ignore[no-any-return]

    return declare


@_operation(_LANES, types.Array, types.int64)
def load(builder: Any, rows: Any, row: Any) -> Any:
    return builder.load(builder.gep(rows, [row]), align=2)


@_operation(types.none, types.Array, types.int64, _LANES)
def store(builder: Any, rows: Any, row: Any, lanes: Any) -> None:
    builder.store(lanes, builder.gep(rows, [row]), align=2)


@_operation(types.none, types.Array, types.int64, _LANES)
def add_to(builder: Any, rows: Any, row: Any, lanes: Any) -> None:
    """The array's integers may be wider than the lanes."""
    address = builder.gep(rows, [row])
    before = builder.load(address, align=2)
    builder.store(builder.add(before, builder.sext(lanes, before.type)), address, align=2)


@_operation(_LANES, types.int16)
def spread(builder: Any, number: Any) -> Any:
    first = builder.insert_element(_VECTOR(None), number, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))


@_operation(_LANES, _LANES, _LANES)
def higher(builder: Any, one: Any, other: Any) -> Any:
    return builder.select(builder.icmp_signed(">", one, other), one, other)


@_operation(types.int64, _LANES, _LANES)
def where_over(builder: Any, one: Any, other: Any) -> Any:
    return builder.bitcast(builder.icmp_signed(">", one, other), ir.IntType(LANES))


@_operation(_LANES, types.int64, _LANES)
def only(builder: Any, mask: Any, lanes: Any) -> Any:
    """Zero outside the mask."""
    return builder.select(builder.bitcast(mask, _MASK), lanes, _VECTOR(None))


def _define(sign: Callable[..., Any], instruction: str) -> None:
    type_callable(sign)(lambda _context: lambda one, other: _LANES if one == other == _LANES else None)
    lower_builtin(sign, _LanesType, _LanesType)(lambda _, builder, _types, pair: getattr(builder, instruction)(*pair))


for _sign, _instruction in (operator.add, "add"), (operator.sub, "sub"), (operator.mul, "mul"):
    _define(_sign, _instruction)
