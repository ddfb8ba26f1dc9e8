"""The kernel's types, and the decorators that compile a function for its annotations."""

import ctypes
from collections.abc import Callable
from ctypes import c_double, c_int8, c_int16, c_int32, c_int64, c_uint64
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np

from idiot.bots.kernel import layout
from idiot.bots.kernel.layout import MOST_CANDIDATES, SEATS, struct

# The network knows a rank by its role, so that what it has learnt carries over to house rules.
ROLES, UNITS, INPUTS, OUTPUTS = 20, 96, 1024, 320
# The network tells apart four styles of opponent, `BEGINNER` to `NETWORK`, and eight stock sizes.
STYLES, STOCK_STAGES = 4, 8
MOST_ROWS, MOST_OPTIONS, TRAITS, LONGEST_PATH = 128, 64, 5, 128
# With nine packs, each of 13 ranks has plays of up to 36 real cards and up to 18 jokers.
MOST_LEGAL = 13 * 37 * 19 + 64
# The network uses fixed-point integers, in which this stands for 1.
ONE = 512


def dtype_of(kind: Any) -> Any:
    """The NumPy dtype that matches a ctypes type."""
    shape: tuple[int, ...] = ()
    while issubclass(kind, ctypes.Array):
        shape, kind = (*shape, kind._length_), kind._type_
    if issubclass(kind, ctypes.Structure):
        kind = np.dtype([(name, dtype_of(inner)) for name, inner, *_ in kind._fields_], align=True)
    return np.dtype((kind, shape))


TABLE, REQUEST = dtype_of(layout.Table), dtype_of(layout.Request)
# There are two networks, the usual one and one for rules with naming. Each has two sets of inputs
# and outputs, one for while the stock lasts and one for after.
NETWORKS = 2
WEIGHTS = dtype_of(
    struct(
        "Weights",
        (c_int16 * UNITS * (NETWORKS * 2 * INPUTS), "inputs"),
        (c_int16 * UNITS * (NETWORKS * 2 * OUTPUTS), "outputs"),
        (c_int16 * ROLES * STOCK_STAGES * STYLES * NETWORKS, "hoarding"),
    )
)
SCRATCH = dtype_of(
    struct(
        "Scratch",
        (c_int16 * UNITS, "units"),
        (c_uint64, "random"),
        # A search pauses once `simulated`, which counts moves, reaches `pause_at`.
        (c_int64, "playouts simulated pause_at"),
        (layout.Table, "game root sample trial"),
        (layout.Race, "race"),
        (layout.Pickups, "pickups"),
        # The remembered choices of one playout in an ending: each move's key, position and seat.
        (c_int64 * LONGEST_PATH, "path path_positions path_seats"),
        (c_double * MOST_OPTIONS, "ratings"),
        (c_int32 * MOST_LEGAL, "moves"),
        (c_int32 * MOST_ROWS, "rows"),
        (c_int32 * MOST_OPTIONS, "options slots"),
        (c_int32 * TRAITS * MOST_OPTIONS, "traits"),
        (c_double * STYLES, "odds"),
        (c_int32 * MOST_CANDIDATES, "candidates"),
        (c_double * MOST_CANDIDATES, "prior latest scores"),
        (layout.Zone, "unseen"),
        (c_int8 * SEATS, "policies assumed"),
    )
)

Table: TypeAlias = Any
Request: TypeAlias = Any
Weights: TypeAlias = Any
Scratch: TypeAlias = Any
Zone: TypeAlias = Any
TYPES = {
    "Table": numba.from_dtype(TABLE),
    "Request": numba.from_dtype(REQUEST),
    "Weights": numba.from_dtype(WEIGHTS),
    "Scratch": numba.from_dtype(SCRATCH),
    "Zone": numba.int8[::1],
    "tuple[int, int]": numba.types.UniTuple(numba.int64, 2),  # type: ignore[no-untyped-call]
    "int": numba.int64,
    "float": numba.float64,
    "bool": numba.boolean,
    "None": numba.void,
}
_F = TypeVar("_F", bound=Callable[..., Any])


def compiled(function: _F, forceinline: bool = False) -> _F:
    """Compile for compiled callers only. Reference counting is off, as nothing allocates."""
    *given, returned = (TYPES[name] for name in function.__annotations__.values())
    options: Any = {"_nrt": False, "no_cfunc_wrapper": True, "no_cpython_wrapper": True}
    jit = numba.njit(returned(*given), error_model="numpy", forceinline=forceinline, **options)
    return cast(_F, jit(function))


def inline(function: _F) -> _F:
    return compiled(function, forceinline=True)
