"""`LANES` 16-bit numbers as one value, which stays in the processor's vector registers.

A plain loop would be vectorised too, but would add through memory. Whole numbers give the same
sums on every machine.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numba.extending import models, register_model

intrinsic: Callable[[Callable[..., Any]], Any] = extending.intrinsic

LANES = 64
_NARROW, _WIDE = (ir.VectorType(ir.IntType(bits), LANES) for bits in (16, 32))
_ZERO = ir.Constant(_NARROW, None)


class _VectorType(types.Type):
    pass


_VECTOR = _VectorType("Vector")


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _NARROW)  # type: ignore[no-untyped-call]


def _address(context: Any, builder: Any, signature: Any, given: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, given[0])
    return builder.bitcast(builder.gep(array.data, [given[1]], True), _NARROW.as_pointer())


@intrinsic
def load(_: Any, array: Any, start: Any) -> Any:
    """From `start` on, counting through the whole array whatever its shape."""

    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        return builder.load(_address(context, builder, signature, given), align=2)

    return _VECTOR(array, types.int64), emit


@intrinsic
def store_positive(_: Any, array: Any, start: Any, vector: Any) -> Any:
    """Store with 0 in place of each negative number."""

    def emit(context: Any, builder: Any, signature: Any, given: Any) -> None:
        kept = builder.select(builder.icmp_signed(">", given[2], _ZERO), given[2], _ZERO)
        builder.store(kept, _address(context, builder, signature, given), align=2)

    return types.void(array, types.int64, vector), emit


@intrinsic
def add(_: Any, one: Any, other: Any) -> Any:
    return _VECTOR(one, other), lambda _, builder, __, given: builder.add(*given)


@intrinsic
def dot(_: Any, one: Any, other: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        products = builder.mul(*(builder.sext(vector, _WIDE) for vector in given))
        kind = ir.FunctionType(_WIDE.element, [_WIDE])
        name = f"llvm.vector.reduce.add.v{LANES}i32"
        total = cgutils.get_or_insert_function(builder.module, kind, name)  # type: ignore[no-untyped-call]
        return builder.call(total, [products])

    return types.int32(one, other), emit
