"""A row of the network as one value, which stays in the processor's vector registers.

A plain loop would be vectorised too, but would add through memory. The numbers are 16-bit integers,
so the sums are the same on every machine.
"""

from collections.abc import Callable
from functools import reduce
from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.extending import models, register_model

from idiot.bots.kernel.source.compiling import UNITS

intrinsic: Callable[[Callable[..., Any]], Any] = extending.intrinsic

# A row is several short vectors, because LLVM would split one long vector into scalars.
_LANES = 16
_PART = ir.VectorType(ir.IntType(16), _LANES)
_ROW, _ZERO = ir.ArrayType(_PART, UNITS // _LANES), ir.Constant(_PART, None)


class _RowType(types.Type):
    pass


_VECTOR = _RowType("Row")


@register_model(_RowType)
class _RowModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _ROW)  # type: ignore[no-untyped-call]


def _address(context: Any, builder: Any, signature: Any, given: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, given[0])
    return builder.gep(builder.bitcast(array.data, _ROW.as_pointer()), [given[1]], True)


def _parts(builder: Any, *rows: Any) -> list[list[Any]]:
    return [[builder.extract_value(row, index) for row in rows] for index in range(_ROW.count)]


def _joined(builder: Any, parts: list[Any]) -> Any:
    row = ir.Constant(_ROW, None)
    for index, part in enumerate(parts):
        row = builder.insert_value(row, part, index)
    return row


def _lanes(builder: Any, vector: Any, lanes: range) -> Any:
    chosen = ir.Constant(ir.VectorType(ir.IntType(32), len(lanes)), list(lanes))
    return builder.shuffle_vector(vector, vector, chosen)


@intrinsic
def load(_: Any, rows: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        return builder.load(_address(context, builder, signature, given), align=2)

    return _VECTOR(rows, types.int64), emit


@intrinsic
def store_positive(_: Any, rows: Any, row: Any, vector: Any) -> Any:
    """Store a row, with each negative number replaced by 0."""

    def emit(context: Any, builder: Any, signature: Any, given: Any) -> None:
        parts = [part for [part] in _parts(builder, given[2])]
        kept = [builder.select(builder.icmp_signed(">", p, _ZERO), p, _ZERO) for p in parts]
        builder.store(_joined(builder, kept), _address(context, builder, signature, given), align=2)

    return types.void(rows, types.int64, vector), emit


@intrinsic
def add(_: Any, one: Any, other: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        return _joined(builder, [builder.add(*pair) for pair in _parts(builder, *given)])

    return _VECTOR(one, other), emit


@intrinsic
def dot(_: Any, one: Any, other: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        # Eight products added into four sums are one instruction.
        four, eight = (ir.VectorType(ir.IntType(32), lanes) for lanes in (4, 8))
        name, sums = "llvm.vector.partial.reduce.add.v4i32.v8i32", ir.Constant(four, None)
        add_into = builder.module.declare_intrinsic(name, fnty=ir.FunctionType(four, [four, eight]))
        for pair in _parts(builder, *given):
            for first in range(0, _LANES, 8):
                halves = (_lanes(builder, part, range(first, first + 8)) for part in pair)
                products = builder.mul(*(builder.sext(half, eight) for half in halves))
                sums = builder.call(add_into, [sums, products])
        lanes = (builder.extract_element(sums, four.element(lane)) for lane in range(4))
        return reduce(builder.add, lanes)

    return types.int32(one, other), emit


@intrinsic
def count_bits(_: Any, number: Any) -> Any:
    return number(number), lambda _, builder, __, given: builder.ctpop(given[0])
