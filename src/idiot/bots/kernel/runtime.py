"""Runs kernel.wasm with wasmtime. A browser runs the same file by the same convention:

the module has no imports, and exports `memory`, `address()` and `run()`. Copy a request's bytes to
`address()`, call `run()`, and copy as many bytes back.
"""

import atexit
import ctypes
import sys
import threading
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any, TypeVar

from idiot.bots.kernel.layout import FULL_SIZE, SHORT_SIZE
from idiot.bots.kernel.packing import Search

if TYPE_CHECKING:
    import wasmtime

_T = TypeVar("_T")
_PAGE = 65_536
_compiling = threading.Lock()
_thread = threading.local()


class Instance:
    """A kernel with memory of its own, for one thread at a time."""

    def __init__(self, compiled: "tuple[wasmtime.Engine, wasmtime.Module]", spare: int = 0) -> None:
        import wasmtime

        self._store = wasmtime.Store(compiled[0])
        exports: Any = wasmtime.Instance(self._store, compiled[1], []).exports(self._store)
        self._run, memory = exports["run"], exports["memory"]
        # The kernel never grows its memory, so these addresses stay valid.
        self.spare: int = memory.grow(self._store, -(-spare // _PAGE)) * _PAGE
        """Where the spare bytes begin in the kernel's memory."""
        self.memory: int = ctypes.addressof(memory.data_ptr(self._store).contents)
        self.address: int = self.memory + exports["address"](self._store)
        """`memory` and `address` are where the memory and the request begin in this process."""

    def run(self) -> None:
        """Answer the request that is at `address`, in place."""
        self._run(self._store)

    def call(self, request: bytes) -> bytes:
        if len(request) not in (SHORT_SIZE, FULL_SIZE):
            raise ValueError(f"A request is {SHORT_SIZE} or {FULL_SIZE} bytes, not {len(request)}.")
        ctypes.memmove(self.address, request, len(request))
        self.run()
        return ctypes.string_at(self.address, len(request))


def _address_space_is_limited() -> bool:
    """True under `ulimit -v`, which shared clusters often set."""
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY


def compile_module(wasm: bytes) -> "tuple[wasmtime.Engine, wasmtime.Module]":
    import wasmtime

    config = wasmtime.Config()
    if _address_space_is_limited():
        # wasmtime reserves 4 GB for each instance so that it need not check bounds. The checks
        # make the kernel take a third longer, so only a process with a limit has them.
        config.memory_reservation = config.memory_reservation_for_growth = 0
        config.memory_guard_size = _PAGE
        # The compiler would start a thread for each core, and each reserves a heap of its own.
        config.parallel_compilation = False
    engine = wasmtime.Engine(config)
    return engine, wasmtime.Module(engine, wasm)


@cache
def _shipped() -> "tuple[wasmtime.Engine, wasmtime.Module]":
    return compile_module(files("idiot.bots.kernel").joinpath("kernel.wasm").read_bytes())


@atexit.register
def _release() -> None:
    """Free wasmtime's objects early. Later in Python's shutdown, that fails with an error."""
    _shipped.cache_clear()
    vars(_thread).clear()


def warm_up() -> None:
    """Load the search kernel now, and not at the first move that needs it.

    That takes a fraction of a second. Raises `ImportError` if the installation is damaged.
    """
    if not hasattr(_thread, "instance"):
        try:
            with _compiling:
                _thread.instance = Instance(_shipped())
        except Exception as cause:
            raise ImportError(f"The search kernel cannot be loaded: {cause}") from cause


def call(request: bytes) -> bytes:
    """Answer one request. Any thread may call, and the GIL is released meanwhile."""
    warm_up()
    instance: Instance = _thread.instance
    return instance.call(request)


def run(search: Search[_T]) -> _T:
    """Answer every request of a search, and return its result."""
    try:
        request = next(search)
        while True:
            request = search.send(call(request))
    except StopIteration as finished:
        result: _T = finished.value
        return result
