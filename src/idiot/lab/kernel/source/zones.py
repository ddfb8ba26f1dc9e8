"""Whole zones at once, in vector registers. Plain loops would take most of a step's time."""

from typing import Any

from llvmlite import ir
from numba import types

from idiot.bots.kernel.layout import RANKS
from idiot.bots.kernel.source.vectors import intrinsic

_ZONE = ir.VectorType(ir.IntType(8), RANKS)
_INTEGERS, _FLOATS = ir.VectorType(ir.IntType(32), 4), ir.VectorType(ir.FloatType(), 4)
# These runs of four ranks cover the 2 to the joker. The last two overlap.
_FIRST_RANKS = 2, 6, 10, 12


def _data(context: Any, builder: Any, signature: Any, given: Any, index: int) -> Any:
    return context.make_array(signature.args[index])(context, builder, given[index]).data


def _load(builder: Any, data: Any) -> Any:
    return builder.load(builder.bitcast(data, _ZONE.as_pointer()), align=1)


def _store(builder: Any, vector: Any, data: Any) -> None:
    builder.store(vector, builder.bitcast(data, vector.type.as_pointer()), align=1)


@intrinsic
def subtract(_: Any, result: Any, one: Any, other: Any) -> Any:
    """Set the zone `result` to `one` less `other`."""

    def emit(context: Any, builder: Any, signature: Any, given: Any) -> None:
        result, one, other = (_data(context, builder, signature, given, n) for n in range(3))
        _store(builder, builder.sub(_load(builder, one), _load(builder, other)), result)

    return types.void(result, one, other), emit


@intrinsic
def write_zone(_: Any, values: Any, at: Any, zone: Any) -> Any:
    """Write a zone's 14 counts, from the 2's, as the floats from `values[at]` on."""

    def emit(context: Any, builder: Any, signature: Any, given: Any) -> None:
        values, zone = (_data(context, builder, signature, given, n) for n in (0, 2))
        counts, start = _load(builder, zone), builder.gep(values, [given[1]], True)
        for rank in _FIRST_RANKS:
            four = builder.shuffle_vector(counts, counts, _INTEGERS([*range(rank, rank + 4)]))
            floats = builder.sitofp(builder.sext(four, _INTEGERS), _FLOATS)
            _store(builder, floats, builder.gep(start, [ir.IntType(32)(rank - 2)], True))

    return types.void(values, types.int64, zone), emit


@intrinsic
def write_zeros(_: Any, values: Any, at: Any) -> Any:
    """Write 14 zeros from `values[at]` on."""

    def emit(context: Any, builder: Any, signature: Any, given: Any) -> None:
        start = builder.gep(_data(context, builder, signature, given, 0), [given[1]], True)
        for rank in _FIRST_RANKS:
            _store(builder, _FLOATS(None), builder.gep(start, [ir.IntType(32)(rank - 2)], True))

    return types.void(values, types.int64), emit
