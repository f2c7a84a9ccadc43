"""Numba values that hold a row of floats in vector registers.

CFR does many short sums. Written as loops over arrays, most of the time goes on loop set-up and
overlap checks. The compiler fits these vectors to any processor's registers. No operation is
reordered or fused, so the results do not depend on the processor.

A table is a C-ordered float32 array, read as rows of one vector each. Rows are not checked
against its size.
"""

import operator
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model
from numpy.typing import NDArray

LANES = 32
"""The width of `load`, `spread` and `zeros`. `of_width` gives any other power of two."""

Vector: TypeAlias = Any
Table: TypeAlias = NDArray[np.float32]

_CACHE_LINE = 64

# Numba's extension API is untyped.
_intrinsic: Callable[[Any], Any] = intrinsic
_overload: Any = overload
_Type: Any = types.Type


class _Vector(_Type):  # type: ignore[misc]
    def __init__(self, lanes: int) -> None:
        self.lanes = lanes
        super().__init__(name=f"Vector{lanes}")


class _Model(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector: Any) -> None:
        super().__init__(manager, vector, _floats(vector.lanes))


register_model(_Vector)(_Model)


def zeros(rows: int, lanes: int = LANES) -> Table:
    """A table that starts on a cache line."""
    spare = np.zeros(rows * lanes + _CACHE_LINE // 4, np.float32)
    start = -spare.ctypes.data % _CACHE_LINE // 4
    return spare[start : start + rows * lanes].reshape(rows, lanes)


def _floats(lanes: int) -> Any:
    return ir.VectorType(ir.FloatType(), lanes)


def _shuffle(builder: Any, one: Any, other: Any, picks: Iterable[int]) -> Any:
    order = list(picks)
    mask = ir.Constant(ir.VectorType(ir.IntType(32), len(order)), order)
    return builder.shuffle_vector(one, other, mask)


def _data(context: Any, builder: Any, kind: Any, array: Any) -> Any:
    return cgutils.create_struct_proxy(kind)(context, builder, value=array).data


def _address(builder: Any, data: Any, row: Any, lanes: int) -> Any:
    first = builder.gep(data, [builder.mul(row, row.type(lanes))])
    return builder.bitcast(first, _floats(lanes).as_pointer())


def _read(builder: Any, data: Any, row: Any, lanes: int) -> Any:
    return builder.load(_address(builder, data, row, lanes), align=4, typ=_floats(lanes))


def _write(builder: Any, data: Any, row: Any, vector: Any) -> None:
    builder.store(vector, _address(builder, data, row, vector.type.count), align=4)


def of_width(lanes: int) -> tuple[Any, Any]:
    """`load` and `spread` for vectors of this many floats. The other functions take any width."""

    @_intrinsic
    def load(_: Any, table: Any, row: Any) -> Any:
        """One row of a table."""

        def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            return _read(builder, _data(context, builder, table, args[0]), args[1], lanes)

        return _Vector(lanes)(table, types.intp), build

    @_intrinsic
    def spread(_: Any, number: Any) -> Any:
        """The same number in every lane."""

        def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            first = builder.insert_element(_floats(lanes)(None), args[0], ir.IntType(32)(0))
            return _shuffle(builder, first, first, [0] * lanes)

        return _Vector(lanes)(types.float32), build

    return load, spread


load, spread = of_width(LANES)


@_intrinsic
def store(_: Any, table: Any, row: Any, vector: Any) -> Any:
    """Overwrites one row of a table."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        _write(builder, _data(context, builder, table, args[0]), args[1], args[2])

    return types.void(table, types.intp, vector), build


@_intrinsic
def lane(_: Any, vector: Any, index: Any) -> Any:
    """The number in one lane."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.extract_element(*args)

    return types.float32(vector, types.intp), build


@_intrinsic
def total(_: Any, vector: Any) -> Any:
    """The sum of the lanes."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        sums, half = args[0], vector.lanes // 2
        while half:
            halves = range(half), range(half, 2 * half)
            sums = builder.fadd(*(_shuffle(builder, sums, sums, picks) for picks in halves))
            half //= 2
        return builder.extract_element(sums, ir.IntType(32)(0))

    return types.float32(vector), build


@_intrinsic
def running_total(_: Any, vector: Any) -> Any:
    """In each lane, the sum of that lane and those before it."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        sums, lanes, gap = args[0], vector.lanes, 1
        while gap < lanes:
            picks = [lanes] * gap + list(range(lanes - gap))
            sums = builder.fadd(sums, _shuffle(builder, sums, sums.type(None), picks))
            gap *= 2
        return sums

    return vector(vector), build


@_intrinsic
def if_positive(_: Any, test: Any, then: Any, otherwise: Any) -> Any:
    """Lane by lane, `then if test > 0 else otherwise`."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", args[0], args[0].type(None)), *args[1:])

    return test(test, test, test), build


@_intrinsic
def larger(_: Any, one: Any, other: Any) -> Any:
    """Lane by lane, the larger of two numbers."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", *args), *args)

    return one(one, one), build


def transposer(lanes: int, *, gathers: bool) -> Any:
    """Makes `transpose(table, picks, shift, square, first)`, for a square of `lanes` rows.

    One side is the rows `picks[i] + shift` of `table`, and the other the rows of `square` from
    `first` on. If it `gathers`, it reads `table` and writes `square`; otherwise the reverse.
    """

    @_intrinsic
    def transpose(_: Any, table: Any, picks: Any, shift: Any, square: Any, first: Any) -> Any:
        def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
            data = {n: _data(context, builder, signature.args[n], args[n]) for n in (0, 1, 3)}
            steps = [args[2].type(lane) for lane in range(lanes)]
            rows = [builder.load(builder.gep(data[1], [step])) for step in steps]
            picked = [(data[0], builder.add(row, args[2])) for row in rows]
            adjacent = [(data[3], builder.add(args[4], step)) for step in steps]
            sources, targets = (picked, adjacent) if gathers else (adjacent, picked)
            vectors = [_read(builder, *source, lanes) for source in sources]
            for target, vector in zip(targets, _transposed(builder, vectors), strict=True):
                _write(builder, *target, vector)

        return types.void(table, types.intp[::1], types.intp, square, types.intp), build

    return transpose


def _transposed(builder: Any, rows: list[Any]) -> list[Any]:
    """Swaps the off-diagonal blocks of every 2×2 square, then of every 4×4, and so on."""
    lanes, size = len(rows), 1
    while size < lanes:
        low = [lanes + lane - size if lane & size else lane for lane in range(lanes)]
        high = [lanes + lane if lane & size else lane + size for lane in range(lanes)]
        rows = [
            _shuffle(builder, rows[row & ~size], rows[row | size], high if row & size else low)
            for row in range(lanes)
        ]
        size *= 2
    return rows


def _define(symbols: tuple[Any, ...], instruction: str) -> None:
    @_intrinsic
    def apply(_: Any, left: Any, right: Any) -> Any:
        def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            return getattr(builder, instruction)(*args)

        return left(left, right), build

    def choose(left: Any, right: Any) -> Any:
        def implementation(left: Any, right: Any) -> Any:
            return apply(left, right)

        return implementation if isinstance(left, _Vector) and left == right else None

    for symbol in symbols:
        _overload(symbol)(choose)


_define((operator.add, operator.iadd), "fadd")
_define((operator.sub, operator.isub), "fsub")
_define((operator.mul, operator.imul), "fmul")
_define((operator.truediv,), "fdiv")
