"""The types of batch.wasm, and the way from an address in its memory to a struct."""

from ctypes import c_float, c_int8, c_int32
from typing import Any, TypeAlias

import numba

from idiot.bots.kernel.layout import struct
from idiot.bots.kernel.source.compiling import TYPES, dtype_of
from idiot.bots.kernel.source.vectors import intrinsic
from idiot.lab.kernel import layout

Batch: TypeAlias = Any
Game: TypeAlias = Any
Observation: TypeAlias = Any

# A row is as long as the batch says. No bounds are checked, so this length need only be enough.
_LONGEST_ROW = 1 << 16
_STRUCTS = (
    *(layout.Batch, layout.Game, layout.Status),
    struct("Observation", (c_float * _LONGEST_ROW, "values")),
    struct("Mask", (c_int8 * _LONGEST_ROW, "values")),
    struct("History", (c_int32 * layout.MOST_RECORDED, "moves")),
)
TYPES.update({kind.__name__: numba.from_dtype(dtype_of(kind)) for kind in _STRUCTS})


def _struct_at(name: str) -> Any:
    def typed(_: Any, address: Any) -> Any:
        def emit(context: Any, builder: Any, __: Any, given: Any) -> Any:
            return builder.inttoptr(given[0], context.get_value_type(TYPES[name]))

        return TYPES[name](numba.int64), emit

    return intrinsic(typed)


game_at, status_at, history_at = map(_struct_at, ("Game", "Status", "History"))
observation_at, mask_at = map(_struct_at, ("Observation", "Mask"))
