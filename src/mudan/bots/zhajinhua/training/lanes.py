"""A Numba value holding 32 floats, which lives in vector registers.

Training does a few dozen short sums at each decision. Written as loops over arrays, most of the
time goes on loop set-up and overlap checks. No operation here is reordered or fused, so the
results do not depend on the processor's vector width.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, overload, register_model
from numpy.typing import NDArray

# The number of buckets in the solution, and the width of the policy's network.
LANES = 32

Lanes: TypeAlias = Any
_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_ZEROS = ir.Constant(_VECTOR, None)

# Numba's extension API is untyped.
_intrinsic: Callable[[Any], Any] = intrinsic
_overload: Any = overload
_Type: Any = types.Type


class _Lanes(_Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(name=f"Lanes{LANES}")


class _Model(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes: Any) -> None:
        super().__init__(manager, lanes, _VECTOR)


register_model(_Lanes)(_Model)
_TYPE = _Lanes()


def zeros(rows: int) -> NDArray[np.float32]:
    """A table whose rows start on cache lines."""
    spare = np.zeros(rows * LANES + 16, np.float32)
    start = -spare.ctypes.data % 64 // 4
    return spare[start : start + rows * LANES].reshape(rows, LANES)


def _shuffle(builder: Any, vector: Any, order: range | list[int]) -> Any:
    mask = ir.Constant(ir.VectorType(ir.IntType(32), len(order)), list(order))
    return builder.shuffle_vector(vector, vector, mask)


def _address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    first = builder.mul(args[1], args[1].type(LANES))
    return builder.bitcast(builder.gep(data, [first]), _VECTOR.as_pointer())


@_intrinsic
def load(_: Any, table: Any, row: Any) -> Any:
    """One row of a C-ordered float32 table that is `LANES` wide."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, signature, args), align=4, typ=_VECTOR)

    return _TYPE(table, types.intp), build


@_intrinsic
def store(_: Any, table: Any, row: Any, lanes: Any) -> Any:
    """Overwrite one row of such a table."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _address(context, builder, signature, args), align=4)

    return types.void(table, types.intp, _TYPE), build


@_intrinsic
def spread(_: Any, number: Any) -> Any:
    """The same number in every lane."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        first = builder.insert_element(_ZEROS, args[0], ir.IntType(32)(0))
        return _shuffle(builder, first, [0] * LANES)

    return _TYPE(types.float32), build


@_intrinsic
def total(_: Any, lanes: Any) -> Any:
    """The sum of the lanes."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector, half = args[0], LANES // 2
        while half:
            low, high = range(half), range(half, 2 * half)
            vector = builder.fadd(_shuffle(builder, vector, low), _shuffle(builder, vector, high))
            half //= 2
        return builder.extract_element(vector, ir.IntType(32)(0))

    return types.float32(_TYPE), build


@_intrinsic
def if_positive(_: Any, test: Any, then: Any, otherwise: Any) -> Any:
    """Lane by lane, `then if test > 0 else otherwise`."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", args[0], _ZEROS), args[1], args[2])

    return _TYPE(_TYPE, _TYPE, _TYPE), build


def _define(symbols: tuple[Any, ...], instruction: str) -> None:
    @_intrinsic
    def apply(_: Any, left: Any, right: Any) -> Any:
        def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            return getattr(builder, instruction)(*args)

        return _TYPE(_TYPE, _TYPE), build

    def choose(left: Any, right: Any) -> Any:
        def implementation(left: Any, right: Any) -> Any:
            return apply(left, right)

        return implementation if left == right == _TYPE else None

    for symbol in symbols:
        _overload(symbol)(choose)


_define((operator.add, operator.iadd), "fadd")
_define((operator.sub,), "fsub")
_define((operator.mul,), "fmul")
_define((operator.truediv,), "fdiv")
